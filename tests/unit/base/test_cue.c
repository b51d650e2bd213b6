#include "support.h"

#include <scrapcore/scrapcore.h>

#include <math.h>
#include <string.h>

enum {
    FIRE,
    EXPLOSION,
    TICKS = 256,
    NEVER = 1000
};

/* A shot is born on tick `birth` and explodes ten ticks later. */
typedef struct range {
    test_heap heap;
    scrap_sim *sim;
    scrap_pool *shots;
    scrap_cue_reader *reader;
    scrap_snapshot before[TICKS];
    uint64_t birth;
    uint8_t extra_cues[TICKS]; /* Of the kind FIRE, all with one key. */
    scrap_item_id shot;
    int reports[2][3]; /* By kind and status. */
    scrap_cue latest;
} range;

static int open_range(void **state) {
    range *r = *state = test_calloc(1, sizeof *r);
    scrap_sim_def sim_def = counted_sim_def(&r->heap);
    assert_ok(scrap_sim_create(&sim_def, &r->sim));
    scrap_state_def def = scrap_default_state();
    def.item_size = sizeof(scrap_timer);
    assert_ok(scrap_pool_create(r->sim, &def, 4, &r->shots));
    scrap_cue_reader_def reader_def = scrap_default_cue_reader();
    assert_ok(scrap_cue_reader_create(r->sim, &reader_def, &r->reader));
    r->birth = 100;
    return 0;
}

static int close_range(void **state) {
    range *r = *state;
    for (int i = 0; i < TICKS; i++)
        scrap_snapshot_release(r->sim, &r->before[i]);
    scrap_sim_destroy(r->sim);
    assert_int_equal(r->heap.live_bytes, 0);
    test_free(r);
    return 0;
}

static void step(range *r) {
    uint64_t tick = scrap_sim_tick(r->sim);
    assert_ok(scrap_snapshot_take(r->sim, &r->before[tick]));
    assert_ok(scrap_sim_begin_tick(r->sim));
    for (scrap_item_id id = {0}; scrap_pool_next(r->shots, &id);) {
        if (scrap_timer_step(scrap_pool_get(r->shots, id))) {
            assert_ok(scrap_sim_cue(r->sim, EXPLOSION, id.serial, scrap_v2(3, 4), 0.5f));
            assert_ok(scrap_pool_remove(r->shots, id));
        }
    }
    if (tick == r->birth) {
        assert_ok(scrap_pool_add(r->shots, &r->shot));
        scrap_timer_start(scrap_pool_get(r->shots, r->shot), 10);
        assert_ok(scrap_sim_cue(r->sim, FIRE, r->shot.serial, scrap_v2(0, 0), 1));
    }
    for (int i = 0; i < r->extra_cues[tick]; i++)
        assert_ok(scrap_sim_cue(r->sim, FIRE, 99, scrap_v2(0, 0), 1));
    assert_ok(scrap_sim_end_tick(r->sim));
}

static void read_reports(range *r) {
    while (scrap_cue_reader_next(r->reader, &r->latest))
        r->reports[r->latest.kind][r->latest.status]++;
}

static void play_until(range *r, uint64_t tick) {
    read_reports(r);
    while (scrap_sim_tick(r->sim) < tick) {
        step(r);
        read_reports(r);
    }
}

static void rewind_to(range *r, uint64_t tick) {
    assert_ok(scrap_sim_restore(r->sim, r->before[tick].bytes, r->before[tick].size));
}

#define assert_reports(r, kind, played, cancelled, confirmed)                                                \
    do {                                                                                                     \
        assert_int_equal((r)->reports[kind][SCRAP_CUE_NEW], played);                                         \
        assert_int_equal((r)->reports[kind][SCRAP_CUE_CANCELLED], cancelled);                                \
        assert_int_equal((r)->reports[kind][SCRAP_CUE_CONFIRMED], confirmed);                                \
    } while (0)

static void a_cue_is_new_at_once_and_confirmed_on_request(void **state) {
    range *r = *state;
    play_until(r, 111);
    scrap_cue played = r->latest;
    assert_true(played.kind == EXPLOSION && played.tick == 110 && played.key == r->shot.serial);
    assert_true(played.position.x == 3 && played.position.y == 4 && played.value == 0.5f);
    scrap_cue_reader_confirm(r->reader, 110);
    read_reports(r);
    assert_reports(r, FIRE, 1, 0, 1);
    assert_reports(r, EXPLOSION, 1, 0, 0);
    scrap_cue_reader_confirm(r->reader, UINT64_MAX);
    read_reports(r);
    assert_reports(r, EXPLOSION, 1, 0, 1);
    assert_int_equal(r->latest.number, played.number);
}

static void rewinding_twice_gives_one_shot_and_one_explosion(void **state) {
    range *r = *state;
    play_until(r, 112);
    scrap_item_id first = r->shot;
    rewind_to(r, 105);
    assert_non_null(scrap_pool_get(r->shots, first));
    play_until(r, 112);
    rewind_to(r, 95);
    play_until(r, 105);
    assert_int_equal(scrap_pool_count(r->shots), 1);
    assert_true(SCRAP_ID_EQUAL(r->shot, first));
    play_until(r, 200);
    assert_reports(r, FIRE, 1, 0, 1);
    assert_reports(r, EXPLOSION, 1, 0, 1);
}

static void a_shot_that_a_correction_removes_is_cancelled_once(void **state) {
    range *r = *state;
    play_until(r, 112);
    r->birth = NEVER;
    for (uint64_t now = 112; now < 120; now++) {
        rewind_to(r, 95);
        play_until(r, now);
    }
    play_until(r, 200);
    assert_reports(r, FIRE, 1, 1, 0);
    assert_reports(r, EXPLOSION, 1, 1, 0);
}

static void a_cue_that_a_correction_moves_a_little_plays_once(void **state) {
    range *r = *state;
    const uint64_t births[] = {100, 101, 99, 101, 102, 100};
    for (size_t i = 0; i < COUNT_OF(births); i++) {
        r->birth = births[i];
        play_until(r, 111);
        rewind_to(r, 95);
    }
    play_until(r, 200);
    assert_reports(r, FIRE, 1, 0, 1);
    assert_reports(r, EXPLOSION, 1, 0, 1);
}

static void a_cue_that_moves_far_is_another_cue(void **state) {
    range *r = *state;
    play_until(r, 120);
    r->birth = 103;
    rewind_to(r, 95);
    play_until(r, 120);
    r->birth = 100;
    rewind_to(r, 95);
    play_until(r, 200);
    assert_reports(r, EXPLOSION, 3, 2, 1);
}

static void a_cue_that_came_and_went_unread_is_silent(void **state) {
    range *r = *state;
    play_until(r, 100);
    step(r);
    r->birth = NEVER;
    rewind_to(r, 100);
    play_until(r, 200);
    assert_reports(r, FIRE, 0, 0, 0);
}

static void a_late_reading_loses_nothing(void **state) {
    range *r = *state;
    memset(r->extra_cues, 50, 20);
    while (scrap_sim_tick(r->sim) < 200)
        step(r);
    read_reports(r);
    assert_reports(r, FIRE, 1001, 0, 1001);
}

static void like_cues_are_confirmed_as_often_as_they_finally_happened(void **state) {
    range *r = *state;
    scrap_rng rng = scrap_rng_make(1);
    r->birth = NEVER;
    play_until(r, 10);
    for (uint32_t now = 10; now < 150; now++) {
        uint32_t corrected = now - 1 - scrap_rng_below(&rng, 8);
        r->extra_cues[now] = (uint8_t)scrap_rng_below(&rng, 3);
        r->extra_cues[corrected] = (uint8_t)scrap_rng_below(&rng, 3);
        rewind_to(r, corrected);
        play_until(r, now + 1);
    }
    play_until(r, 250);
    int happened = 0, cancelled = r->reports[FIRE][SCRAP_CUE_CANCELLED];
    for (int tick = 0; tick < TICKS; tick++)
        happened += r->extra_cues[tick];
    assert_true(cancelled > 0);
    assert_reports(r, FIRE, happened + cancelled, cancelled, happened);
}

static void a_new_timeline_plays_its_cues_again(void **state) {
    range *r = *state;
    play_until(r, 112);
    rewind_to(r, 105);
    scrap_cue_reader_restart(r->reader);
    play_until(r, 200);
    assert_reports(r, FIRE, 1, 0, 1);
    assert_reports(r, EXPLOSION, 2, 1, 1);
    rewind_to(r, 0);
    play_until(r, 112);
    assert_reports(r, EXPLOSION, 3, 1, 1);
}

static void readers_are_independent_and_no_part_of_the_state(void **state) {
    range *r = *state;
    uint64_t before = scrap_sim_hash(r->sim);
    scrap_cue_reader_def def = scrap_default_cue_reader();
    scrap_cue_reader *second, *third;
    assert_ok(scrap_cue_reader_create(r->sim, &def, &second));
    assert_ok(scrap_cue_reader_create(r->sim, &def, &third));
    scrap_cue_reader_destroy(second);
    assert_int_equal(scrap_sim_hash(r->sim), before);
    play_until(r, 101);
    scrap_cue cue;
    assert_true(scrap_cue_reader_next(third, &cue));
    assert_false(scrap_cue_reader_next(third, &cue));
    assert_reports(r, FIRE, 1, 0, 0);
}

static void the_sim_lists_one_ticks_cues_and_refuses_bad_ones(void **state) {
    scrap_sim *sim = ((range *)*state)->sim;
    scrap_cue cues[2];
    assert_refused(sim, scrap_sim_cue(sim, 1, 1, scrap_v2(0, 0), 0), SCRAP_ERROR_STATE, "no tick");
    assert_int_equal(scrap_sim_cue(NULL, 1, 1, scrap_v2(0, 0), 0), SCRAP_ERROR_ARGUMENT);
    assert_ok(scrap_sim_begin_tick(sim));
    assert_refused(sim, scrap_sim_cue(sim, 1, 1, scrap_v2(NAN, 0), 0), SCRAP_ERROR_ARGUMENT, "not finite");
    assert_ok(scrap_sim_cue3(sim, 1, 1, scrap_v3(1, 2, 3), 0));
    assert_ok(scrap_sim_end_tick(sim));
    assert_int_equal(scrap_sim_cues(sim, 0, cues, 2), 1);
    assert_near(cues[0].z, 3, 0);
    assert_int_equal(scrap_sim_cues(sim, 1, cues, 2), 0);

    memset(cues, 0xCD, sizeof cues);
    assert_int_equal(scrap_sim_cues_sized(sim, 0, cues, 1, offsetof(scrap_cue, kind)), 1);
    assert_true(cues[0].key == 1 && cues[0].kind == 0xCDCDCDCD);
    assert_int_equal(scrap_sim_cues_sized(sim, 0, cues, 1, sizeof cues), 1);
    assert_int_equal(cues[1].key, 0);

    assert_ok(scrap_sim_begin_tick(sim));
    assert_int_equal(scrap_sim_cues(sim, 0, cues, 2), 0);
    assert_false(scrap_cue_reader_next(NULL, cues));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_cue_is_new_at_once_and_confirmed_on_request, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(rewinding_twice_gives_one_shot_and_one_explosion, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(a_shot_that_a_correction_removes_is_cancelled_once, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(a_cue_that_a_correction_moves_a_little_plays_once, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(a_cue_that_moves_far_is_another_cue, open_range, close_range),
        cmocka_unit_test_setup_teardown(a_cue_that_came_and_went_unread_is_silent, open_range, close_range),
        cmocka_unit_test_setup_teardown(a_late_reading_loses_nothing, open_range, close_range),
        cmocka_unit_test_setup_teardown(like_cues_are_confirmed_as_often_as_they_finally_happened, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(a_new_timeline_plays_its_cues_again, open_range, close_range),
        cmocka_unit_test_setup_teardown(readers_are_independent_and_no_part_of_the_state, open_range,
                                        close_range),
        cmocka_unit_test_setup_teardown(the_sim_lists_one_ticks_cues_and_refuses_bad_ones, open_range,
                                        close_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
