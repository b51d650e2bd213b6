#include "curves.h"

struct rig {
    scrap_sim *sim;
    scrap_splines *splines;
    scrap_spline_id curve, ring, line;
    uint32_t ends;
};

static scrap_result create_system(rig *r) {
    scrap_splines_def def = scrap_default_splines();
    def.max_followers = 100;
    return scrap_splines_create(r->sim, &def, &r->splines);
}

static scrap_result create(rig *r) {
    assert_ok(create_system(r));
    r->curve = add_spline(r->splines, uneven, 4, 0);
    r->ring = add_spline(r->splines, uneven, 4, SCRAP_SPLINE_CLOSED);
    r->line = add_line(r->splines, scrap_v2(0, 0), scrap_v2(1.05f, 0));
    return SCRAP_OK;
}

static scrap_follower_id follow(rig *r, scrap_spline_id spline, uint32_t mode, float speed) {
    scrap_follower_def def = scrap_default_follower();
    def.spline = spline;
    def.mode = mode;
    def.speed = speed;
    def.user = 77;
    scrap_follower_id follower;
    assert_ok(scrap_follower_create(r->splines, &def, &follower));
    return follower;
}

/* Positions go into the random stream, so that one that is not rewound changes the hash. */
static void play(rig *r, scrap_rng *rng) {
    uint32_t count = 0;
    for (scrap_follower_id id = {0}; scrap_follower_next(r->splines, &id); count++) {
        scrap_vec3 at = scrap_follower_position3(r->splines, id);
        rng->state += scrap_hash(&at, sizeof at);
        if (scrap_rng_chance(rng, 0.01f))
            assert_ok(scrap_follower_destroy(r->splines, id));
    }
    uint32_t choice = scrap_rng_below(rng, 6);
    if (count < 90)
        follow(r, choice % 2 ? r->curve : r->ring, choice / 2, scrap_rng_range(rng, -60, 60));
    assert_ok(scrap_splines_step(r->splines));
    scrap_follower_event event;
    r->ends += scrap_splines_events(r->splines, 0, &event, 1);
}

static const scenario plan = {sizeof(rig), NULL, create, play, NULL};

/* Returns the kind of the last event, or 0. */
static uint32_t step(rig *r, int ticks) {
    scrap_follower_event event = {0};
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_splines_step(r->splines));
        assert_ok(scrap_sim_end_tick(r->sim));
        if (scrap_splines_events(r->splines, 0, &event, 1))
            assert_int_equal(event.user, 77);
    }
    return event.kind;
}

static void every_tick_covers_the_same_arc(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_id id = follow(r, r->curve, SCRAP_FOLLOW_ONCE, 6);
    int ticks = 0;
    for (scrap_vec2 last = uneven[0]; step(r, 1) == 0; ticks++) {
        scrap_vec2 at = scrap_follower_position(r->splines, id);
        assert_near(scrap_vec2_distance(last, at), 0.1, 0.001);
        last = at;
    }
    assert_int_equal(ticks, (int)(scrap_spline_length(r->splines, r->curve) * 10));
    assert_in_range(ticks, 357, 375);
    assert_at(scrap_follower_position(r->splines, id), 21, 20);
    close_rig(r);
}

static void once_stops_until_it_is_turned_round(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_id id = follow(r, r->line, SCRAP_FOLLOW_ONCE, 6);
    assert_int_equal(step(r, 10), 0);
    assert_int_equal(step(r, 1), SCRAP_FOLLOWER_FINISHED);
    assert_ok(scrap_follower_set_speed(r->splines, id, 12));
    assert_int_equal(step(r, 5), 0);
    assert_true(scrap_follower_get_status(r->splines, id).finished);
    assert_ok(scrap_follower_set_speed(r->splines, id, -6));
    assert_int_equal(step(r, 5), 0);
    assert_at(scrap_follower_position(r->splines, id), 0.55f, 0);
    assert_int_equal(step(r, 6), SCRAP_FOLLOWER_FINISHED);
    assert_at(scrap_follower_position(r->splines, id), 0, 0);
    assert_ok(scrap_follower_set_distance(r->splines, id, 0.5f));
    step(r, 1);
    assert_near(scrap_follower_get_status(r->splines, id).distance, 0.4, 1e-5);
    close_rig(r);
}

static void laps_and_turns_lose_no_distance(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_id pacer = follow(r, r->line, SCRAP_FOLLOW_TO_AND_FRO, 6);
    assert_int_equal(step(r, 11), SCRAP_FOLLOWER_TURNED);
    assert_at(scrap_follower_position(r->splines, pacer), 1, 0);
    assert_near(scrap_follower_get_status(r->splines, pacer).heading.x, -1, 1e-6);
    step(r, 12);
    assert_at(scrap_follower_position(r->splines, pacer), 0.2f, 0);
    assert_ok(scrap_follower_set_speed(r->splines, pacer, 60 * (3 * 2.1f + 0.3f)));
    step(r, 1);
    assert_at(scrap_follower_position(r->splines, pacer), 0.5f, 0);
    assert_ok(scrap_follower_destroy(r->splines, pacer));

    for (int way = -1; way <= 1; way += 2) {
        scrap_follower_id id = follow(r, r->ring, SCRAP_FOLLOW_LOOP, 30 * (float)way);
        assert_int_equal(step(r, 400), SCRAP_FOLLOWER_LOOPED);
        scrap_vec2 expected = scrap_spline_point(r->splines, r->ring, 200 * (float)way);
        assert_at(scrap_follower_position(r->splines, id), expected.x, expected.y);
    }
    close_rig(r);
}

static void offsets_and_mirrors_move_the_path(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_def def = scrap_default_follower();
    def.spline = r->curve;
    def.speed = 6;
    def.distance = 10;
    def.offset = scrap_v3(100, 50, 3);
    scrap_follower_id id;
    for (uint32_t i = 0; i < 11; i++) {
        def.mirror = i % 8;
        assert_ok(scrap_follower_create(r->splines, &def, &id));
    }
    step(r, 100);
    scrap_vec2 at = scrap_spline_point(r->splines, r->curve, 20), flat[12];
    scrap_vec3 deep[12];
    assert_int_equal(scrap_splines_follower_count(r->splines), 11);
    assert_int_equal(scrap_splines_follower_count(NULL), 0);
    assert_int_equal(scrap_splines_positions(r->splines, NULL, 0), 11);
    assert_int_equal(scrap_splines_positions(r->splines, flat, 9), 9);
    assert_int_equal(scrap_splines_positions3(r->splines, deep, 9), 9);
    assert_int_equal(scrap_splines_positions(r->splines, flat, 12), 11);
    assert_int_equal(scrap_splines_positions3(r->splines, deep, 12), 11);
    for (uint32_t i = 0; i < 11; i++) {
        assert_at(flat[i], 100 + (i & SCRAP_MIRROR_X ? -at.x : at.x),
                  50 + (i & SCRAP_MIRROR_Y ? -at.y : at.y));
        assert_true(deep[i].x == flat[i].x && deep[i].z == 3);
    }
    assert_near(scrap_follower_get_status(r->splines, id).heading.y,
                -scrap_spline_tangent(r->splines, r->curve, 20).y, 1e-3);
    assert_ok(scrap_follower_set_offset(r->splines, id, scrap_v3(0, 0, 0)));
    assert_at(scrap_follower_position(r->splines, id), at.x, -at.y);
    close_rig(r);
}

static void a_follower_climbs_in_3d(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_spline_def def = scrap_default_spline();
    def.points3 = (scrap_vec3[]){{0, 0, 0}, {5, 2, -9}, {0, 6, 4}};
    def.point_count = 3;
    scrap_spline_id rail;
    assert_ok(scrap_spline_create(r->splines, &def, &rail));
    scrap_follower_id id = follow(r, rail, SCRAP_FOLLOW_ONCE, 6);
    for (int tick = 1; step(r, 1) == 0; tick++)
        assert_near(scrap_vec3_distance(scrap_follower_position3(r->splines, id),
                                        scrap_spline_point3(r->splines, rail, (float)tick / 10)),
                    0, 1e-3);
    close_rig(r);
}

static void a_follower_outlives_its_spline(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_id id = follow(r, r->curve, SCRAP_FOLLOW_LOOP, 60);
    step(r, 20);
    assert_ok(scrap_spline_destroy(r->splines, r->curve));
    add_line(r->splines, uneven[1], uneven[2]);
    assert_int_equal(step(r, 100), 0);
    assert_at(scrap_follower_position(r->splines, id), 0, 0);
    assert_stale(r->sim, scrap_follower_set_distance(r->splines, id, 1), "spline");
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_follower_id id = follow(r, r->line, SCRAP_FOLLOW_ONCE, 1), gone = {id.index, id.serial + 1};
    scrap_follower_def def = scrap_default_follower();
    assert_stale(r->sim, scrap_follower_create(r->splines, &def, NULL), "spline");
    def.spline = r->line;
    def.mode = 3;
    assert_bad(r->sim, scrap_follower_create(r->splines, &def, NULL), "mode");
    def.mode = 0;
    assert_bad(r->sim, scrap_follower_set_speed(r->splines, id, NAN), "speed");
    assert_bad(r->sim, scrap_follower_set_distance(r->splines, id, INFINITY), "distance");
    assert_bad(r->sim, scrap_follower_set_offset(r->splines, id, scrap_v3(0, 0, NAN)), "offset");
    assert_stale(r->sim, scrap_follower_destroy(r->splines, gone), "follower");
    assert_int_equal(scrap_follower_get_status(r->splines, gone).user, 0);
    assert_int_equal(scrap_splines_step(r->splines), SCRAP_ERROR_STATE);
    assert_int_equal(scrap_splines_step(NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_splines_positions(NULL, NULL, 1) + scrap_splines_positions3(NULL, NULL, 1), 0);
    for (int i = 1; i < 100; i++)
        assert_ok(scrap_follower_create(r->splines, &def, NULL));
    assert_untouched(r->sim, scrap_follower_create(r->splines, &def, NULL), SCRAP_ERROR_FULL,
                     "max_followers");
    close_rig(r);
}

static void followers_rewind(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 300);
    assert_true(r->ends > 100);
    close_rig(r);
    check_refused_memory(&(scenario){sizeof(rig), NULL, create_system, NULL, NULL});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_covers_the_same_arc),
        cmocka_unit_test(once_stops_until_it_is_turned_round),
        cmocka_unit_test(laps_and_turns_lose_no_distance),
        cmocka_unit_test(offsets_and_mirrors_move_the_path),
        cmocka_unit_test(a_follower_climbs_in_3d),
        cmocka_unit_test(a_follower_outlives_its_spline),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(followers_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
