/* The checks that every rules system must pass. Each suite defines `struct rig`, whose first member is its
 * sim, and says in a scenario how to fill it and play with it. */
#ifndef TESTS_RULES_HARNESS_H
#define TESTS_RULES_HARNESS_H

#include "support.h"

#include <math.h>
#include <scrapcore/random.h>
#include <scrapcore/state.h>
#include <scrapcore/sync_test.h>
#include <stdlib.h>
#include <string.h>

typedef struct rig rig;

typedef struct scenario {
    size_t rig_size;
    void (*prepare)(rig *r);              /* Optional: what the system under test needs. */
    scrap_result (*create)(rig *r);       /* That system alone. */
    void (*play)(rig *r, scrap_rng *rng); /* The inside of one tick. */
    scrap_result (*flood)(rig *r);        /* Optional: the same, with more events than are reserved. */
} scenario;

/* The call is refused with a sentence that has `word`, and changes nothing. Between ticks. */
#define assert_untouched(sim, call, result, word)                                                            \
    do {                                                                                                     \
        uint64_t hash_before = scrap_sim_hash(sim);                                                          \
        assert_refused(sim, call, result, word);                                                             \
        assert_true(hash_before != 0 && scrap_sim_hash(sim) == hash_before);                                 \
    } while (0)

#define assert_bad(sim, call, word) assert_untouched(sim, call, SCRAP_ERROR_ARGUMENT, word)
#define assert_stale(sim, call, word) assert_untouched(sim, call, SCRAP_ERROR_STALE_HANDLE, word)
#define assert_exactly(value, expected) assert_near(value, expected, 0)

/* Within four standard deviations of what `tries` at `chance` should give. */
#define assert_share(count, tries, chance)                                                                   \
    assert_near(count, (double)(tries) * (chance), 4 * sqrt((double)(tries) * (chance) * (1 - (chance))))

static inline scrap_sim *sim_of(rig *r) {
    return *(scrap_sim **)r;
}

static inline rig *prepare_rig(const scenario *plan, scrap_sim_def def) {
    rig *r = calloc(1, plan->rig_size);
    assert_ok(scrap_sim_create(&def, (scrap_sim **)r));
    if (plan->prepare)
        plan->prepare(r);
    return r;
}

static inline rig *open_rig(const scenario *plan, uint64_t seed) {
    scrap_sim_def def = scrap_default_sim();
    def.seed = seed;
    rig *r = prepare_rig(plan, def);
    assert_ok(plan->create(r));
    return r;
}

static inline void close_rig(rig *r) {
    scrap_sim_destroy(sim_of(r));
    free(r);
}

typedef struct rig_run {
    const scenario *plan;
    rig *rig;
} rig_run;

static inline scrap_result play_tick(void *game, const void *input) {
    (void)input;
    rig_run *run = game;
    assert_ok(scrap_sim_begin_tick(sim_of(run->rig)));
    run->plan->play(run->rig, scrap_sim_rng(sim_of(run->rig), 0));
    return scrap_sim_end_tick(sim_of(run->rig));
}

/* With another seed, so that whatever a system keeps from its creation shows. */
static inline scrap_result open_fresh(void *user, void **game, scrap_sim **sim) {
    rig_run *fresh = user;
    fresh->rig = open_rig(fresh->plan, 99);
    *game = fresh;
    *sim = sim_of(fresh->rig);
    return SCRAP_OK;
}

static inline void close_fresh(void *user, void *game) {
    (void)game;
    close_rig(((rig_run *)user)->rig);
}

/* Plays under the sync test, and returns the rig so that the caller can see that something happened. */
static inline rig *play_with_rollbacks(const scenario *plan, uint32_t ticks) {
    rig_run run = {plan, open_rig(plan, 7)}, fresh = {plan, NULL};
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = &run;
    def.step = play_tick;
    def.fresh_every = 11;
    def.create_fresh = open_fresh;
    def.destroy_fresh = close_fresh;
    def.fresh_user = &fresh;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(sim_of(run.rig), &def, &test));
    for (uint32_t tick = 0; tick < ticks; tick++)
        if (scrap_sync_test_step(test, NULL) != SCRAP_OK)
            fail_msg("%s", scrap_sim_last_error(sim_of(run.rig)));
    scrap_sync_test_destroy(test);
    return run.rig;
}

static inline scrap_result flood_tick(const scenario *plan, rig *r) {
    assert_ok(scrap_sim_begin_tick(sim_of(r)));
    scrap_result result = plan->flood(r);
    assert_int_equal(scrap_sim_end_tick(sim_of(r)), result);
    return result;
}

/* Refuses each allocation in turn: of the creation, which then leaves no trace, and of a flooded tick, after
 * which a restore brings the sim back. */
static inline void check_refused_memory(const scenario *plan) {
    test_heap heap = {0};
    rig *r = prepare_rig(plan, counted_sim_def(&heap)), *twin = open_rig(plan, 0);
    scrap_sim *sim = sim_of(r);
    uint64_t empty = scrap_sim_hash(sim);
    uint32_t refusals = 0;
    for (;; refusals++) {
        heap.fail_from = heap.allocations + refusals + 1;
        scrap_result result = plan->create(r);
        heap.fail_from = 0;
        if (result == SCRAP_OK)
            break;
        assert_refused(sim, result, SCRAP_ERROR_MEMORY, "refused");
        assert_true(scrap_sim_hash(sim) == empty);
    }
    assert_true(refusals >= 3 && scrap_sim_hash(sim) == scrap_sim_hash(sim_of(twin)));

    if (plan->flood) {
        scrap_snapshot before = {0};
        assert_ok(scrap_snapshot_take(sim, &before));
        for (refusals = 0;; refusals++) {
            heap.fail_from = heap.allocations + 1 + (refusals > 0);
            scrap_result result = flood_tick(plan, r);
            heap.fail_from = 0;
            if (result == SCRAP_OK)
                break;
            assert_true(result == SCRAP_ERROR_MEMORY && refusals < 100);
            assert_int_equal(scrap_sim_begin_tick(sim), SCRAP_ERROR_STATE);
            assert_ok(scrap_sim_restore(sim, before.bytes, before.size));
        }
        assert_ok(flood_tick(plan, twin));
        assert_true(refusals >= 1 && scrap_sim_hash(sim) == scrap_sim_hash(sim_of(twin)));
        scrap_snapshot_release(sim, &before);
    }
    close_rig(r);
    close_rig(twin);
    assert_int_equal(heap.live_bytes, 0);
}

/* Tries a snapshot of one sim in another. */
static inline scrap_result copy_state(scrap_sim *from, scrap_sim *to) {
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(from, &snapshot));
    scrap_result result = scrap_sim_restore(to, snapshot.bytes, snapshot.size);
    scrap_snapshot_release(from, &snapshot);
    return result;
}

#endif
