#include "scene.h"

#include <scrapcore/sync_test.h>
#include <scrapcore/timer.h>

enum {
    CRATES = 50,
    LINKS = 12,
    TICKS = 600
};

typedef struct yard_state {
    scrap_timer cooldown;
    scrap_body_id player, crates[CRATES], hook;
    scrap_tether_id line;
    uint32_t kicks, hits;
} yard_state;

typedef struct yard {
    scrap_world *world;
    yard_state *state;
} yard;

static scrap_result create_empty_yard(void *user, void **game, scrap_sim **sim) {
    (void)user;
    yard *made = test_malloc(sizeof *made);
    made->world = make_earth();
    *sim = scrap_world_sim(made->world);
    *game = made;
    scrap_state_def def = scrap_default_state();
    def.item_size = sizeof(yard_state);
    void *block;
    scrap_result result = scrap_block_create(*sim, &def, &block);
    made->state = block;
    return result;
}

static void destroy_yard(void *user, void *game) {
    (void)user;
    free_world(((yard *)game)->world);
    test_free(game);
}

static yard *make_yard(void) {
    void *game;
    scrap_sim *sim;
    assert_ok(create_empty_yard(NULL, &game, &sim));
    scrap_world *world = ((yard *)game)->world;
    yard_state *state = ((yard *)game)->state;
    add_ground(world);
    for (int i = 0; i < CRATES; i++)
        state->crates[i] =
            add_crate(world, scrap_vec2_add(grid_point(i % 25, 5, 1), scrap_v2(i < 25 ? -12 : 4, 0.5f)));
    state->player = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 1),
                              scrap_capsule(scrap_v2(0, -0.5f), scrap_v2(0, 0.5f), 0.4f));
    assert_ok(scrap_body_set_flags(world, state->player, SCRAP_BODY_FIXED_ROTATION));
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = add_pin(world, scrap_v2(2, 9));
    rope.body_b = add_ball(world, scrap_v2(-4, 9), 0.8f);
    rope.link_count = LINKS;
    rope.radius = 0.1f;
    assert_ok(scrap_rope_create(world, &rope, NULL, NULL));
    add_wall(world, scrap_v2(20, 7), 0.3f, 0.3f);
    state->hook = add_ball(world, scrap_v2(26, 9), 0.2f);
    scrap_tether_def line = tether_between(add_pin(world, scrap_v2(20, 9)), state->hook, 6);
    line.flags = SCRAP_TETHER_WRAPS;
    state->line = create_tether(world, &line);
    assert_ok(scrap_tether_reel(world, state->line, 5, 0.15f));
    return game;
}

static scrap_result step_yard(void *game, const void *input) {
    scrap_world *world = ((yard *)game)->world;
    yard_state *state = ((yard *)game)->state;
    scrap_sim *sim = scrap_world_sim(world);
    assert_ok(scrap_sim_begin_tick(sim));
    assert_ok(scrap_body_apply_force(world, state->player, scrap_v2(*(const float *)input, 0)));
    scrap_timer_step(&state->cooldown);
    if (!scrap_timer_is_running(&state->cooldown)) {
        scrap_rng *rng = scrap_sim_rng(sim, 0);
        scrap_body_id crate = state->crates[scrap_rng_below(rng, CRATES)];
        assert_ok(scrap_body_apply_impulse(world, crate, scrap_rng_on_circle(rng, 6)));
        scrap_timer_start(&state->cooldown, 100 + scrap_rng_below(rng, 50));
        state->kicks++;
    }
    assert_ok(scrap_world_step(world));
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(world, i, &event, 1); i++)
        state->hits += event.kind == SCRAP_WORLD_HIT;
    return scrap_sim_end_tick(sim);
}

static void a_game_that_rewinds_on_every_tick_equals_its_straight_run(void **state) {
    (void)state;
    yard *straight = make_yard(), *rewound = make_yard();
    scrap_sim *sim = scrap_world_sim(rewound->world);
    scrap_sync_test_def def = scrap_default_sync_test();
    def.user = rewound;
    def.step = step_yard;
    def.input_size = sizeof(float);
    def.create_fresh = create_empty_yard;
    def.destroy_fresh = destroy_yard;
    def.fresh_every = 8;
    scrap_sync_test *test;
    assert_ok(scrap_sync_test_create(sim, &def, &test));
    int ticks_with_sleepers = 0, ticks_wrapped = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        float input = tick % 200 < 100 ? 15 : -15;
        assert_ok(step_yard(straight, &input));
        if (scrap_sync_test_step(test, &input))
            fail_msg("%s", scrap_sim_last_error(sim));
        assert_int_equal(hash_of(rewound->world), hash_of(straight->world));
        ticks_with_sleepers += scrap_world_get_stats(straight->world).awake_bodies < CRATES;
        ticks_wrapped += scrap_tether_path(straight->world, straight->state->line, NULL, 0) > 2;
    }
    assert_true(straight->state->kicks >= 4 && straight->state->hits > 0);
    assert_true(ticks_with_sleepers > 0 && ticks_wrapped > 0);
    scrap_sync_test_destroy(test);
    destroy_yard(NULL, straight);
    destroy_yard(NULL, rewound);
}

static void copy_state(scrap_world *from, scrap_world *to) {
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(scrap_world_sim(from), &snapshot));
    assert_ok(scrap_sim_restore(scrap_world_sim(to), snapshot.bytes, snapshot.size));
    scrap_snapshot_release(scrap_world_sim(from), &snapshot);
    assert_int_equal(hash_of(from), hash_of(to));
}

static void handles_rewind_and_the_previous_pose_becomes_the_present_one(void **state) {
    (void)state;
    scrap_world *world = make_earth(), *saved = make_earth();
    scrap_body_id old = add_crate(world, scrap_v2(0, 0));
    step(world, 10);
    copy_state(world, saved);
    assert_ok(scrap_body_destroy(world, old));
    scrap_body_id heir = add_ball(world, scrap_v2(5, 5), 1);
    step(world, 10);
    copy_state(saved, world);
    assert_true(scrap_body_exists(world, old) && !scrap_body_exists(world, heir));
    assert_vec2(scrap_body_previous_pose(world, old).position, 0, y_of(world, old), 0);
    assert_ok(scrap_body_destroy(world, old));
    scrap_body_id again = add_ball(world, scrap_v2(5, 5), 1);
    assert_same_id(again, heir);
    free_world(world);
    free_world(saved);
}

/* The two worlds hand out the same handles to different things, which no cache may confuse. */
static void a_restore_from_another_timeline_leaves_nothing_behind(void **state) {
    (void)state;
    scrap_world *worlds[] = {make_earth(), make_earth()};
    for (int i = 0; i < 2; i++) {
        float x = 50 * (float)i;
        add_solid(worlds[i], SCRAP_BODY_STATIC, scrap_v2(x, -1), i ? scrap_box(5, 1) : scrap_circle(1));
        add_solid(worlds[i], SCRAP_BODY_DYNAMIC, scrap_v2(x, 0.5f),
                  i ? scrap_box(0.5f, 0.5f) : scrap_circle(0.5f));
        step(worlds[i], 60);
        add_crate(worlds[i], scrap_v2(x + 0.6f, 3));
        assert_true(scrap_world_nearest(worlds[i], NULL, scrap_v2(x, 0), 1, NULL));
    }
    copy_state(worlds[1], worlds[0]);
    assert_false(scrap_world_nearest(worlds[0], NULL, scrap_v2(0, 0), 10, NULL));
    assert_int_equal(
        scrap_world_overlap(worlds[0], NULL, scrap_circle(5), scrap_pose_at(scrap_v2(50, 0), 0), NULL, 0), 3);
    step(worlds[0], 120);
    step(worlds[1], 120);
    assert_int_equal(hash_of(worlds[0]), hash_of(worlds[1]));
    free_world(worlds[0]);
    free_world(worlds[1]);
}

static void a_world_with_other_settings_refuses_the_snapshot(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(scrap_world_sim(world), &snapshot));
    scrap_world_def defs[6];
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        defs[i] = scrap_default_world();
    defs[0].max_bodies = 10;
    defs[1].max_wrapping_tethers = 1;
    defs[2].substeps = 5;
    defs[3].sleep_delay = 2;
    defs[4].tether_iterations = 3;
    defs[5].bounce_speed = 2;
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        scrap_world *other = make_world(&defs[i]);
        assert_int_equal(scrap_sim_restore(scrap_world_sim(other), snapshot.bytes, snapshot.size),
                         SCRAP_ERROR_INCOMPATIBLE);
        free_world(other);
    }
    scrap_snapshot_release(scrap_world_sim(world), &snapshot);
    free_world(world);
}

static void a_diff_names_what_differs(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_sim *sim = scrap_world_sim(world);
    scrap_body_id body = add_crate(world, scrap_v2(0, 0));
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(sim, &snapshot));
    launch(world, body, 1, 0);
    char text[128];
    assert_int_equal(scrap_sim_diff(sim, snapshot.bytes, snapshot.size, text, sizeof text),
                     SCRAP_ERROR_DESYNC);
    assert_non_null(strstr(text, "velocity"));
    scrap_snapshot_release(sim, &snapshot);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_rewinds_on_every_tick_equals_its_straight_run),
        cmocka_unit_test(handles_rewind_and_the_previous_pose_becomes_the_present_one),
        cmocka_unit_test(a_restore_from_another_timeline_leaves_nothing_behind),
        cmocka_unit_test(a_world_with_other_settings_refuses_the_snapshot),
        cmocka_unit_test(a_diff_names_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
