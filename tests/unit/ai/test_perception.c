/* Sight, free spots and turns. */
#include "room.h"

static bool sees(rig *r, const scrap_sight_def *def, float x, float y) {
    r->senses.target_count = 0;
    put_target(r, x, y, 0.5f);
    return scrap_sight_sees(r->sim, def, &r->senses, 0);
}

static void range_cone_and_cover(void **state) {
    rig *r = *state;
    scrap_sight_def def = scrap_default_sight();
    assert_true(sees(r, &def, -10.4f, 0) && !sees(r, &def, -10.6f, 0) && sees(r, &def, 0, 0));
    def.half_angle = SCRAP_PI / 4;
    r->senses.heading = SCRAP_PI;
    assert_true(sees(r, &def, -5, 5.6f) && sees(r, &def, -5, -5.6f));
    assert_false(sees(r, &def, -5, 5.8f) || sees(r, &def, 5, 0));

    add_wall(r, -3, -9, -2, 0);
    assert_true(!sees(r, &def, -6, -0.7f) && sees(r, &def, -6, -0.3f));
    assert_true(sees(r, &def, -1.5f, -1));
    r->senses.wall_mask = 2;
    add_body(r, SCRAP_BODY_DYNAMIC, scrap_v2(-6, -2), scrap_circle(0.5f), 2);
    assert_true(sees(r, &def, -6, -2));
    add_body(r, SCRAP_BODY_DYNAMIC, scrap_v2(-3, -1), scrap_circle(0.5f), 2);
    assert_false(sees(r, &def, -6, -2));
}

static uint32_t watch(rig *r, scrap_sight *sight) {
    scrap_sight_def def = scrap_default_sight();
    assert_ok(scrap_sight_step(r->sim, &def, sight, &r->senses, &r->intent));
    return r->intent.events;
}

static void a_lost_target_is_remembered_for_three_seconds(void **state) {
    rig *r = *state;
    add_wall(r, -3, -9, -2, 9);
    scrap_sight sight = {0};
    assert_int_equal(watch(r, &sight), 0);
    scrap_target *far = put_target(r, 8, 0, 0.5f), *near = put_target(r, 4, 0, 0.5f);
    assert_int_equal(watch(r, &sight), SCRAP_INTENT_TARGETED);
    far->position.x = 1;
    assert_true(watch(r, &sight) == 0 && sight.target == near->id && r->intent.target_index == 1);
    near->position.x = -5;
    assert_true(watch(r, &sight) == SCRAP_INTENT_TARGETED && sight.target == far->id);
    far->position.x = 20;
    for (uint32_t tick = 1; tick < 180; tick++)
        assert_true(watch(r, &sight) == 0 && sight.target == far->id &&
                    r->intent.target_index == SCRAP_NO_TARGET);
    assert_at(sight.position, 1, 0, 0);

    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    scrap_sight_def def = scrap_default_sight();
    assert_ok(scrap_sight_draw(r->sim, &def, NULL, &r->senses, &pen));
    uint32_t circle = drawn.lines;
    def.half_angle = 1;
    assert_ok(scrap_sight_draw(r->sim, &def, &sight, &r->senses, &pen));
    assert_in_range(drawn.lines - circle, 4, circle - 1);
    assert_true(watch(r, &sight) == SCRAP_INTENT_LOST && sight.target == 0);
}

static uint32_t threat(rig *r, float *seconds) {
    scrap_sight_def def = scrap_default_sight();
    def.half_angle = 1;
    uint32_t index;
    assert_ok(scrap_sight_threat(r->sim, &def, &r->senses, &index, seconds));
    return index;
}

static void a_threat_is_seen_coming_and_would_hit(void **state) {
    rig *r = *state;
    r->senses.radius = 0.5f;
    put_target(r, -5, 0, 0.25f)->velocity = scrap_v2(20, 0);
    put_target(r, 5, 1.1f, 0.25f)->velocity = scrap_v2(-20, 0);
    scrap_target *rock = put_target(r, 9, 0, 0.25f);
    const float harmless_speeds[] = {20, 0, -7};
    for (size_t i = 0; i < COUNT_OF(harmless_speeds); i++) {
        rock->velocity.x = harmless_speeds[i];
        assert_int_equal(threat(r, NULL), SCRAP_NO_TARGET);
    }
    float seconds;
    rock->velocity.x = -16;
    assert_int_equal(threat(r, &seconds), 2);
    assert_near(seconds, 0.5, 1e-5);
    r->targets[1].position.y = 0.9f;
    assert_int_equal(threat(r, NULL), 1);
    add_wall(r, 2, -9, 3, 9);
    assert_int_equal(threat(r, NULL), SCRAP_NO_TARGET);
}

static void aim_picks_what_the_heading_misses_least(void **state) {
    rig *r = *state;
    scrap_sight_def def = scrap_default_sight();
    put_target(r, -2, 0, 0.5f);
    put_target(r, 3, 1, 0.5f);
    put_target(r, 8, -0.5f, 0.5f);
    put_target(r, 12, 0, 0.5f);
    uint32_t index;
    assert_ok(scrap_sight_aim(r->sim, &def, &r->senses, &index));
    assert_int_equal(index, 2);
    r->targets[1].priority = 1;
    assert_ok(scrap_sight_aim(r->sim, &def, &r->senses, &index));
    assert_int_equal(index, 1);
}

static void a_ring_point_is_the_first_free_one_from_its_own_side(void **state) {
    rig *r = *state;
    scrap_ring_def def = scrap_default_ring();
    def.count = 8;
    def.radius = 2;
    r->senses.position = scrap_v2(9, 0);
    r->senses.radius = 0.4f;
    const scrap_vec2 center = {0, 0};
    scrap_vec2 point;
    assert_ok(scrap_ring_point(r->sim, &def, &r->senses, center, &point));
    assert_at(point, 2, 0, 1e-5);
    add_wall(r, 2.3f, -9, 3, 9);
    assert_ok(scrap_ring_point(r->sim, &def, &r->senses, center, &point));
    assert_at(point, 1.4142f, 1.4142f, 1e-3);
    add_wall(r, -9, 0.5f, 9, 0.6f);
    assert_ok(scrap_ring_point(r->sim, &def, &r->senses, center, &point));
    assert_at(point, 1.4142f, -1.4142f, 1e-3);

    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_ring_draw(r->sim, &def, &r->senses, center, &pen));
    assert_true(drawn.green > 0 && drawn.green == drawn.red);
    enclose(r, 1);
    assert_untouched(r->sim, scrap_ring_point(r->sim, &def, &r->senses, center, &point),
                     SCRAP_ERROR_NOT_FOUND, "free");
    assert_at(point, 1.4142f, -1.4142f, 1e-3);
}

static void spawn_points_keep_clear_of_walls_and_targets(void **state) {
    rig *r = *state;
    add_wall(r, -6, -6, -2, 6);
    add_grid(r);
    r->senses.radius = 0.5f;
    put_target(r, 5, 5, 1);
    put_target(r, 5, -5, 0)->priority = 3;
    scrap_spawn_def def = scrap_default_spawn();
    def.area.max.x = 30;
    uint32_t above = 0;
    for (uint32_t i = 0; i < 500; i++) {
        scrap_vec2 point;
        assert_ok(scrap_spawn_point(r->sim, &def, &r->senses, &point));
        assert_true(scrap_aabb_contains(def.area, point) && point.x < 16 && wall_distance(r, point) >= 0.5f);
        assert_true(scrap_vec2_distance(point, r->targets[0].position) >= 3.5f);
        assert_true(scrap_vec2_distance(point, r->targets[1].position) >= 5.5f);
        above += point.y > 0;
    }
    assert_in_range(above, 240, 340);
}

static void the_last_free_corner_is_found_and_a_full_area_is_refused(void **state) {
    rig *r = *state;
    scrap_target *giant = put_target(r, -10, -10, 26);
    scrap_spawn_def def = scrap_default_spawn();
    scrap_vec2 point;
    assert_ok(scrap_spawn_point(r->sim, &def, &r->senses, &point));
    assert_at(point, 10, 10, 0.5);
    giant->radius = 27;
    assert_untouched(r->sim, scrap_spawn_point(r->sim, &def, &r->senses, &point), SCRAP_ERROR_NOT_FOUND,
                     "no point");
}

/* The member whose turn comes next. */
static uint32_t next_turn(rig *r, scrap_turns *turns) {
    scrap_turns_def def = scrap_default_turns();
    def.min_seconds = 0.1f;
    def.max_seconds = 0.2f;
    uint32_t index = SCRAP_NO_TARGET, ticks = 0;
    for (; index == SCRAP_NO_TARGET && ticks < 100; ticks++)
        assert_ok(scrap_turns_step(r->sim, &def, turns, &r->senses, &index));
    assert_true(index == SCRAP_NO_TARGET || (ticks >= 6 && ticks <= 12));
    return index;
}

static void turns_go_round_at_random_and_never_twice_running(void **state) {
    rig *r = *state;
    scrap_turns turns = {0};
    assert_int_equal(next_turn(r, &turns), SCRAP_NO_TARGET);
    put_target(r, 0, 0, 0);
    assert_true(next_turn(r, &turns) == 0 && next_turn(r, &turns) == 0);
    for (uint32_t i = 0; i < 3; i++)
        put_target(r, 0, 0, 0);
    uint32_t follows[4][4] = {0};
    for (uint32_t i = 0, last = 0; i < 3000; i++) {
        uint32_t index = next_turn(r, &turns);
        follows[last][index]++;
        last = index;
    }
    for (uint32_t last = 0; last < 4; last++) {
        for (uint32_t next = 0; next < 4; next++)
            assert_share(follows[last][next], 3000, last == next ? 0 : 1.0 / 12);
    }
}

static void bad_calls_are_refused(void **state) {
    rig *r = *state;
    scrap_sim *sim = r->sim;
    scrap_vec2 point = {0, 0};
    uint32_t index;
    scrap_sight_def eyes = scrap_default_sight();
    assert_false(scrap_sight_sees(sim, &eyes, &r->senses, 0));
    assert_non_null(strstr(scrap_sim_last_error(sim), "0 targets"));
    assert_bad(sim, scrap_sight_step(sim, &eyes, NULL, &r->senses, &r->intent), "NULL");
    eyes.half_angle = NAN;
    assert_bad(sim, scrap_sight_aim(sim, &eyes, &r->senses, &index), "half_angle");

    scrap_ring_def ring = scrap_default_ring();
    assert_bad(sim, scrap_ring_point(sim, &ring, &r->senses, scrap_v2(NAN, 0), &point), "center");
    ring.count = 0;
    assert_bad(sim, scrap_ring_point(sim, &ring, &r->senses, point, &point), "count");
    scrap_spawn_def spawn = scrap_default_spawn();
    spawn.area.min.y = 11;
    assert_bad(sim, scrap_spawn_point(sim, &spawn, &r->senses, &point), "area");
    scrap_turns turns = {0};
    scrap_turns_def order = scrap_default_turns();
    r->senses.rng = NULL;
    assert_bad(sim, scrap_turns_step(sim, &order, &turns, &r->senses, &index), "rng");
    order.max_seconds = 1;
    assert_bad(sim, scrap_turns_step(sim, &order, &turns, &r->senses, &index), "max_seconds");
    r->senses.radius = -1;
    assert_bad(sim, scrap_turns_step(sim, &order, &turns, &r->senses, &index), "radius");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        room_test(range_cone_and_cover),
        room_test(a_lost_target_is_remembered_for_three_seconds),
        room_test(a_threat_is_seen_coming_and_would_hit),
        room_test(aim_picks_what_the_heading_misses_least),
        room_test(a_ring_point_is_the_first_free_one_from_its_own_side),
        room_test(spawn_points_keep_clear_of_walls_and_targets),
        room_test(the_last_free_corner_is_found_and_a_full_area_is_refused),
        room_test(turns_go_round_at_random_and_never_twice_running),
        room_test(bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
