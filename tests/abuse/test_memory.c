/* The scenario when memory is refused, and how little it asks for once it is under way. */
#include "heap.h"
#include "session.h"
#include "support.h"

static scenario_options options_on(picky_heap *heap) {
    scenario_options options = default_scenario_options(1);
    options.sim.allocate = allocate_pickily;
    options.sim.release = release_pickily;
    options.sim.allocator_user = heap;
    return options;
}

static void start(scenario *game, picky_heap *heap) {
    scenario_options options = options_on(heap);
    assert_ok(open_scenario(game, &options));
    assert_ok(fill_scenario(game));
}

static void finish(scenario *game, const picky_heap *heap) {
    close_scenario(game);
    assert_int_equal(heap->live_bytes, 0);
}

/* Refuses one call, and then all from that one on, for each call that `run` makes after it has set
 * `first_refused`. */
static void refuse_each_in_turn(scrap_result (*run)(picky_heap *heap, uint32_t number), uint32_t at_least) {
    uint32_t number = 1;
    for (bool was_refused = true; was_refused; number++) {
        for (uint32_t period = 0; period <= 1; period++) {
            picky_heap heap = {.period = period};
            scrap_result result = run(&heap, number);
            was_refused = heap.refusals > 0;
            if (result != (was_refused ? SCRAP_ERROR_MEMORY : SCRAP_OK) || heap.live_bytes != 0)
                fail_msg("With call %u refused: %s, and %zu bytes leaked.", number, scrap_result_text(result),
                         heap.live_bytes);
        }
    }
    assert_in_range(number, at_least, UINT32_MAX);
}

static scrap_result set_up_and_copy(picky_heap *heap, uint32_t number) {
    heap->first_refused = number;
    scenario_options options = options_on(heap);
    scenario game;
    scrap_result result = open_scenario(&game, &options);
    result = result ? result : fill_scenario(&game);
    result = result ? result : play_scenario(&game, 2);
    result = result ? result : copy_scenario_state(&game, &game);
    close_scenario(&game);
    return result;
}

static void set_up_survives_each_refusal(void **state) {
    (void)state;
    refuse_each_in_turn(set_up_and_copy, 200);
}

static scenario mid_game;

/* A fresh sim has to grow for what the snapshot holds. */
static scrap_result restore_into_fresh_sim(picky_heap *heap, uint32_t number) {
    scenario_options options = options_on(heap);
    scenario fresh;
    assert_ok(open_scenario(&fresh, &options));
    uint64_t before = scrap_sim_hash(fresh.sim);
    heap->first_refused = heap->calls + number;
    scrap_result result = copy_scenario_state(&mid_game, &fresh);
    heap->first_refused = 0;
    assert_int_equal(scrap_sim_hash(fresh.sim), result ? before : scrap_sim_hash(mid_game.sim));
    close_scenario(&fresh);
    return result;
}

static void a_refused_restore_changes_nothing(void **state) {
    (void)state;
    picky_heap heap = {0};
    start(&mid_game, &heap);
    assert_ok(play_scenario(&mid_game, 200));
    refuse_each_in_turn(restore_into_fresh_sim, 3);
    finish(&mid_game, &heap);
}

static session_kind kind_under_test;

/* The guest's own set-up has been tried above, so refusals start after it. */
static scrap_result connect_and_play(picky_heap *heap, uint32_t number) {
    scenario game;
    scenario_options options = options_on(heap);
    assert_ok(open_scenario(&game, &options));
    uint32_t calls_to_open = heap->calls;
    assert_ok(fill_scenario(&game));
    assert_ok(play_scenario(&game, 1));
    heap->first_refused = heap->calls + calls_to_open + number;
    session online;
    scrap_result result = open_session(&online, &game, kind_under_test);
    result = result ? result : play_session(&online, 30);
    close_session(&online);
    close_scenario(&game);
    return result;
}

static void sessions_survive_each_refusal(void **state) {
    (void)state;
    for (kind_under_test = REPLICATED; kind_under_test <= ROLLED_BACK; kind_under_test++)
        refuse_each_in_turn(connect_and_play, 20);
}

/* Every second call is refused, so each piece of growth fails once and is granted on the next try. */
static void a_tick_that_ran_out_is_restored_and_ends_the_same(void **state) {
    (void)state;
    picky_heap plenty = {0}, scarce = {.period = 2};
    scenario easy, hard;
    start(&easy, &plenty);
    start(&hard, &scarce);
    scrap_snapshot before = {0};
    scarce.first_refused = scarce.calls + 1;
    for (uint32_t tick = 0; tick < FULL_RUN; tick++) {
        assert_ok(scrap_snapshot_take(easy.sim, &before));
        assert_ok(play_scenario(&easy, 1));
        for (uint32_t tries = 0;; tries++) {
            assert_in_range(tries, 0, 200);
            uint32_t refusals = scarce.refusals;
            scrap_result result = play_scenario(&hard, 1);
            assert_int_equal(result, scarce.refusals > refusals ? SCRAP_ERROR_MEMORY : SCRAP_OK);
            if (result == SCRAP_OK)
                break;
            scarce.first_refused = 0;
            assert_ok(scrap_sim_restore(hard.sim, before.bytes, before.size));
            scarce.first_refused = scarce.calls + 2;
            hard.failure = SCRAP_OK;
        }
        scarce.first_refused = 0;
        assert_int_equal(scrap_sim_hash(hard.sim), scrap_sim_hash(easy.sim));
        scarce.first_refused = scarce.calls + 1;
    }
    assert_in_range(scarce.refusals, 20, UINT32_MAX);
    scrap_snapshot_release(easy.sim, &before);
    finish(&easy, &plenty);
    finish(&hard, &scarce);
}

/* Contacts come in bursts, so a game that must never allocate reserves for them. */
enum {
    PAIRS = 128
};

static void play_with_rewinds(scenario *game) {
    static uint8_t snapshot[1 << 17];
    size_t size;
    for (uint32_t tick = 0; tick < FULL_RUN; tick += 10) {
        assert_ok(scrap_sim_save(game->sim, snapshot, sizeof snapshot, &size));
        assert_ok(play_scenario(game, 2));
        assert_ok(scrap_sim_restore(game->sim, snapshot, size));
        assert_ok(play_scenario(game, 10));
        assert_int_not_equal(scrap_sim_hash(game->sim), 0);
    }
}

static void steady_ticks_saves_and_restores_allocate_nothing(void **state) {
    (void)state;
    picky_heap heap = {0};
    scenario game;
    start(&game, &heap);
    assert_ok(scrap_world_reserve(game.world, PAIRS));
    play_with_rewinds(&game);
    assert_null(idle_system(&game));
    uint32_t calls = heap.calls;
    play_with_rewinds(&game);
    assert_int_equal(heap.calls, calls);
    finish(&game, &heap);
}

static void steady_sessions_allocate_nothing(void **state) {
    (void)state;
    for (session_kind kind = REPLICATED; kind <= ROLLED_BACK; kind++) {
        picky_heap heap = {0};
        scenario game;
        start(&game, &heap);
        session online;
        assert_ok(open_session(&online, &game, kind));
        assert_ok(scrap_world_reserve(game.world, PAIRS));
        assert_ok(scrap_world_reserve(online.guest.world, PAIRS));
        assert_ok(play_session(&online, FULL_RUN / 2));
        uint32_t calls = heap.calls;
        assert_ok(play_session(&online, 300));
        assert_null(session_shortfall(&online));
        assert_int_equal(heap.calls, calls);
        close_session(&online);
        finish(&game, &heap);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(set_up_survives_each_refusal),
        cmocka_unit_test(a_refused_restore_changes_nothing),
        cmocka_unit_test(sessions_survive_each_refusal),
        cmocka_unit_test(a_tick_that_ran_out_is_restored_and_ends_the_same),
        cmocka_unit_test(steady_ticks_saves_and_restores_allocate_nothing),
        cmocka_unit_test(steady_sessions_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
