/* Seeded random calls of every exported function. See "Random calls" in docs/testing.md.
 *   test_abuse_calls [FIRST_SEED COUNT [--trace]] */
#include "episode.h"
#include "support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CALLS_AN_EPISODE = 2500,
    FLOOD = 40
};

static uint64_t first_seed = 1, seed_count = 20;
static bool has_succeeded[FUNCTION_COUNT];

static void call_and_count(const api_function *function) {
    running_call made = make_random_call(function);
    has_succeeded[function - functions] |= made.result == SCRAP_OK && !made.lacks_object;
}

/* A run of calls on one header goes deeper than scattered ones, and a run of one call fills a pool. */
static void make_a_run_of_calls(void) {
    const api_function *function = &functions[below(FUNCTION_COUNT)];
    bool floods = function->can_fail && !strstr(function->name, "s_create") && chance(0.1f);
    for (uint32_t i = floods ? FLOOD : 1 + below(24); i > 0; i--)
        call_and_count(floods ? function : function_of_header(function->header));
}

static void no_sequence_of_calls_breaks_a_rule(void **state) {
    (void)state;
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        printf("Seed %" PRIu64 "\n", seed);
        begin_episode(seed, ANY_FORM);
        while (episode.calls < CALLS_AN_EPISODE && !is_broken(episode.game.sim)) {
            make_a_run_of_calls();
            move_on();
        }
        end_episode();
    }
}

static void work_at(const api_function *function, uint64_t seed) {
    begin_episode(seed, ANY_FORM);
    for (uint32_t i = 0; i < 300 && !has_succeeded[function - functions]; i++) {
        call_and_count(function_of_header(function->header));
        call_and_count(function);
        if (i % 8 == 7)
            move_on();
    }
    end_episode();
}

/* Else its calls would only ever have tried its first check. */
static void every_function_has_succeeded_too(void **state) {
    (void)state;
    uint32_t missing = 0;
    for (uint32_t i = 0; i < FUNCTION_COUNT; i++) {
        for (uint64_t seed = 1; seed <= 12 && !has_succeeded[i]; seed++)
            work_at(&functions[i], seed);
        if (!has_succeeded[i])
            print_error("%s never succeeded. Its def may need a sample.\n", functions[i].name);
        missing += !has_succeeded[i];
    }
    assert_int_equal(missing, 0);
}

int main(int count, char **arguments) {
    const struct CMUnitTest sequences[] = {cmocka_unit_test(no_sequence_of_calls_breaks_a_rule)};
    const struct CMUnitTest reach[] = {cmocka_unit_test(every_function_has_succeeded_too)};
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    if (count >= 3) {
        first_seed = strtoull(arguments[1], NULL, 10);
        seed_count = strtoull(arguments[2], NULL, 10);
        episode.is_traced = count > 3;
    }
    /* A failed episode is left half done, so nothing can follow it. */
    return cmocka_run_group_tests(sequences, NULL, NULL) ||
           (count < 3 && cmocka_run_group_tests(reach, NULL, NULL));
}
