/* The sync test finds a counter that a game keeps outside its sim, on the first tick that uses it. */
#include <scrapcore/state.h>
#include <scrapcore/sync_test.h>

#include <stdio.h>

typedef struct tally {
    uint32_t score;
} tally;

typedef struct game {
    scrap_sim *sim;
    tally *tally;
    uint32_t streak; /* The mistake: a rollback does not bring this back. */
} game;

static scrap_result step(void *user, const void *input) {
    game *g = user;
    SCRAP_TRY(scrap_sim_begin_tick(g->sim));
    g->tally->score += *(const uint8_t *)input ? ++g->streak : 1;
    return scrap_sim_end_tick(g->sim);
}

int main(void) {
    static const scrap_field fields[] = {SCRAP_FIELD(tally, score, SCRAP_FIELD_U32)};
    scrap_sim_def sim = scrap_default_sim();
    scrap_state_def state = SCRAP_STATE_DEF("tally", tally, fields);
    game g = {0};
    void *block;
    if (scrap_sim_create(&sim, &g.sim) || scrap_block_create(g.sim, &state, &block))
        return 1;
    g.tally = block;

    scrap_sync_test_def def = scrap_default_sync_test();
    def.step = step;
    def.user = &g;
    def.input_size = sizeof(uint8_t);
    scrap_sync_test *test;
    scrap_result result = scrap_sync_test_create(g.sim, &def, &test);
    for (uint32_t tick = 0; tick < 100 && result == SCRAP_OK; tick++) {
        uint8_t scores_a_streak = tick == 57;
        result = scrap_sync_test_step(test, &scores_a_streak);
    }
    puts(scrap_sim_last_error(g.sim));
    bool found = result == SCRAP_ERROR_DESYNC && scrap_sync_test_failed_tick(test) == 57;

    scrap_sync_test_destroy(test);
    scrap_sim_destroy(g.sim);
    return found ? 0 : 1;
}
