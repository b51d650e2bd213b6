/* Two sims share nothing. The `threads` stage of .ci/run runs this under TSan. */
#include "session.h"
#include "support.h"

#include <pthread.h>

typedef struct outcome {
    uint64_t seed, hash;
    scrap_result result;
} outcome;

/* cmocka's checks are for the main thread alone. */
static void *play_all(void *argument) {
    outcome *own = argument;
    scenario_options options = default_scenario_options(own->seed);
    scenario game;
    scrap_result result = open_scenario(&game, &options);
    result = result ? result : fill_scenario(&game);
    result = result ? result : play_scenario(&game, FULL_RUN - 2 * SHORT_SESSION);
    for (session_kind kind = REPLICATED; kind <= ROLLED_BACK && !result; kind++) {
        session online;
        result = open_session(&online, &game, kind);
        result = result ? result : play_session(&online, SHORT_SESSION);
        own->hash += online.digest;
        close_session(&online);
    }
    /* The text of an error is the sim's own too. */
    scrap_body_destroy(game.world, (scrap_body_id){0});
    own->hash += scrap_sim_hash(game.sim) + scrap_hash(game.message, sizeof game.message);
    own->result = result;
    close_scenario(&game);
    return NULL;
}

/* The threads come first, so that anything which is set up on first use is raced for. */
static void two_threads_play_as_each_would_alone(void **state) {
    (void)state;
    outcome together[] = {{.seed = 1}, {.seed = 2}};
    pthread_t threads[COUNT_OF(together)];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, play_all, &together[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        outcome alone = {.seed = together[i].seed};
        play_all(&alone);
        assert_ok(together[i].result);
        assert_int_equal(together[i].hash, alone.hash);
    }
    assert_int_not_equal(together[0].hash, together[1].hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_threads_play_as_each_would_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
