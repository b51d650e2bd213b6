#include <scrapcore/sync_test.h>

#include "base/system.h"

enum {
    MAX_DEPTH = 1024,
    MAX_INPUT_SIZE = 1 << 20
};

/* The state before a tick in the first run, and the input that followed. */
typedef struct frame {
    scrap_snapshot state;
    uint64_t hash;
    void *input;
} frame;

struct scrap_sync_test {
    scrap_sim *sim;
    scrap_sync_test_def def;
    uint64_t steps;    /* The present state is frame number `steps`. */
    uint32_t recorded; /* Ticks before it that can be run again. */
    uint64_t failed_tick;
    char failed_field[128];
    frame frames[]; /* A ring of depth + 1. */
};

static const scrap_sync_test_def default_def = {.depth = 8, .fresh_every = 30};

void scrap_sync_test_def_init(scrap_sync_test_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

scrap_result scrap_sync_test_create(scrap_sim *sim, const scrap_sync_test_def *def, scrap_sync_test **test) {
    SC_REQUIRE(sim, test, "test is NULL.");
    *test = NULL;
    SC_REQUIRE(sim, sim, "sim is NULL.");
    scrap_sync_test_def own = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE(sim, own.step, "step is NULL.");
    SC_REQUIRE(sim, own.depth >= 1 && own.depth <= MAX_DEPTH, "depth is %u; it must be 1 to %d.", own.depth,
               MAX_DEPTH);
    SC_REQUIRE(sim, own.input_size <= MAX_INPUT_SIZE, "input_size is %u; it must be at most 2^20.",
               own.input_size);
    SC_REQUIRE(sim, own.fresh_every >= 1, "fresh_every is 0; it must be 1 or more.");
    SC_REQUIRE(sim, !own.create_fresh == !own.destroy_fresh,
               "create_fresh and destroy_fresh must be set together.");

    scrap_sync_test *made = sc_alloc(sim, sizeof *made + (own.depth + 1) * sizeof(frame));
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->sim = sim;
    made->def = own;
    for (uint32_t i = 0; own.input_size > 0 && i <= own.depth; i++) {
        made->frames[i].input = sc_alloc(sim, own.input_size);
        if (!made->frames[i].input) {
            scrap_sync_test_destroy(made);
            return SCRAP_ERROR_MEMORY;
        }
    }
    *test = made;
    return SCRAP_OK;
}

void scrap_sync_test_destroy(scrap_sync_test *test) {
    if (!test)
        return;
    for (uint32_t i = 0; i <= test->def.depth; i++) {
        scrap_snapshot_release(test->sim, &test->frames[i].state);
        sc_free(test->sim, test->frames[i].input);
    }
    sc_free(test->sim, test);
}

static frame *frame_ago(scrap_sync_test *test, uint32_t ticks) {
    return &test->frames[(test->steps - ticks) % (test->def.depth + 1)];
}

static scrap_result record_present(scrap_sync_test *test) {
    frame *present = frame_ago(test, 0);
    scrap_result result = scrap_snapshot_take(test->sim, &present->state);
    present->hash = scrap_hash(present->state.bytes, present->state.size);
    return result;
}

static scrap_result run_again(scrap_sync_test *test, void *game, scrap_sim *sim) {
    const char *where = sim == test->sim ? "after a rollback" : "in a fresh sim";
    const scrap_snapshot *oldest = &frame_ago(test, test->recorded)->state;
    scrap_result result = scrap_sim_restore(sim, oldest->bytes, oldest->size);
    for (uint32_t ago = test->recorded; ago > 0 && result == SCRAP_OK; ago--) {
        uint64_t tick = scrap_sim_tick(sim);
        const frame *after = frame_ago(test, ago - 1);
        result = test->def.step(game, frame_ago(test, ago)->input);
        if (result != SCRAP_OK || scrap_sim_hash(sim) == after->hash)
            continue;
        result = scrap_sim_diff(sim, after->state.bytes, after->state.size, test->failed_field,
                                sizeof test->failed_field);
        if (result == SCRAP_ERROR_DESYNC) {
            test->failed_tick = tick;
            sc_log(test->sim, result, "scrap_sync_test_step", "tick %llu differs %s, first in %s.",
                   (unsigned long long)tick, where, test->failed_field);
            return result;
        }
    }
    if (result != SCRAP_OK)
        sc_log(test->sim, result, "scrap_sync_test_step", "running again %s failed (%s). %s", where,
               scrap_result_text(result), scrap_sim_last_error(sim));
    return result;
}

static scrap_result run_in_fresh_sim(scrap_sync_test *test) {
    void *game = NULL;
    scrap_sim *sim = NULL;
    scrap_result result = test->def.create_fresh(test->def.fresh_user, &game, &sim);
    if (result != SCRAP_OK)
        return SC_FAIL(test->sim, result, "create_fresh failed (%s).", scrap_result_text(result));
    result = run_again(test, game, sim);
    test->def.destroy_fresh(test->def.fresh_user, game);
    return result;
}

static scrap_result run_first_time(scrap_sync_test *test, const void *input) {
    frame *before = frame_ago(test, 0);
    if (test->recorded == 0 || scrap_sim_hash(test->sim) != before->hash) {
        test->recorded = 0;
        SC_TRY(record_present(test));
    }
    if (test->def.input_size > 0)
        memcpy(before->input, input, test->def.input_size);
    SC_TRY(test->def.step(test->def.user, before->input));
    test->steps++;
    test->recorded = sc_min_u32(test->recorded + 1, test->def.depth);
    return record_present(test);
}

scrap_result scrap_sync_test_step(scrap_sync_test *test, const void *input) {
    if (!test)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_BETWEEN_TICKS(test->sim));
    SC_REQUIRE(test->sim, input || test->def.input_size == 0, "input is NULL.");
    scrap_result result = run_first_time(test, input);
    if (result == SCRAP_OK)
        result = run_again(test, test->def.user, test->sim);
    if (result == SCRAP_OK && test->def.create_fresh && test->steps % test->def.fresh_every == 0)
        result = run_in_fresh_sim(test);
    if (result != SCRAP_OK)
        test->recorded = 0;
    if (result == SCRAP_ERROR_DESYNC) {
        const scrap_snapshot *present = &frame_ago(test, 0)->state;
        SC_TRY(scrap_sim_restore(test->sim, present->bytes, present->size));
    }
    return result;
}

uint64_t scrap_sync_test_failed_tick(const scrap_sync_test *test) {
    return test ? test->failed_tick : 0;
}

const char *scrap_sync_test_failed_field(const scrap_sync_test *test) {
    return test ? test->failed_field : "";
}
