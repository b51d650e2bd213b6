#include "hands_rig.h"

static void each_stick_moves_its_hand_at_its_speed(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    hold(r, scrap_v2(0, 5), scrap_v2(0, 0.5f), 0, 10);
    assert_near(scrap_body_velocity(r->world, status_of(r).left).y, 8, 1e-3);
    assert_near(scrap_body_velocity(r->world, status_of(r).right).y, 4, 1e-3);
    hold(r, none, none, 0, 7);
    assert_still_for_ten_seconds(r);
    close_rig(r);
}

static void hands_pressed_into_a_wall_or_a_corner_do_not_shake(void **state) {
    (void)state;
    for (uint32_t way = 0; way < 8; way++) {
        for (uint32_t kind = 0; kind < 4; kind++) {
            rig *r = open_with_grip(kind == 0 ? SCRAP_GRIP_SINGLE : 0);
            if (kind == 3)
                pick_up(r);
            const scrap_vec2 ways[] = {{1, 0},  {1, 1},      {0, 1},  {-1, 0.6f},
                                       {-1, 0}, {-0.6f, -1}, {0, -1}, {1, -1}};
            hold(r, ways[way], ways[way], kind == 2 ? SCRAP_CONTROL_TOGETHER : 0, 200);
            scrap_vec2 center = status_of(r).center;
            assert_between(scrap_max(fabsf(center.x), fabsf(center.y)), 8, 9.6);
            assert_still_for_ten_seconds(r);
            close_rig(r);
        }
    }
}

static void a_hand_rests_in_a_wedge_of_any_angle(void **state) {
    (void)state;
    for (uint32_t degrees = 20; degrees <= 160; degrees += 20) {
        rig *r = open_with_grip(SCRAP_GRIP_SINGLE);
        scrap_vec2 tip = {5, 0.3f}, side = scrap_vec2_from_angle((float)degrees * SCRAP_PI / 360);
        add_wall(r, scrap_segment(tip, scrap_vec2_add_scaled(tip, scrap_v2(-side.x, side.y), 6)));
        add_wall(r, scrap_segment(tip, scrap_vec2_add_scaled(tip, side, -6)));
        hold(r, east, none, 0, 120);
        assert_near(status_of(r).center.x, tip.x - 0.42f / side.y, 0.01);
        assert_still_for_ten_seconds(r);
        close_rig(r);
    }
}

static void a_hand_slides_along_a_wall_and_pushes_what_is_loose(void **state) {
    (void)state;
    rig *r = open_with_grip(SCRAP_GRIP_SINGLE);
    scrap_body_id crate = add_crate(r, 0, 2, PICKABLE);
    hold(r, none, north, 0, 30);
    assert_true(at(r, crate).y > 4 && r->counts[SCRAP_HANDS_GRABBED] == 0);
    hold(r, east, none, 0, 90);
    hold(r, scrap_v2(0.8f, -0.6f), none, 0, 30);
    for (int tick = 0; tick < 60; tick++) {
        run(r, 1);
        assert_near(status_of(r).center.x, 9.58, 0.001);
        assert_near(scrap_body_velocity(r->world, status_of(r).left).y, -4.8, 0.05);
    }
    close_rig(r);
}

static void a_grab_takes_all_three_volumes_and_a_pickable_body(void **state) {
    (void)state;
    const struct {
        scrap_vec2 left, right, crate;
        uint32_t category;
        bool grabbed;
    } cases[] = {{{-1.1f, 0}, {1.1f, 0}, {0, 0}, PICKABLE, true},
                 {{-1.1f, 0}, {1.1f, 0}, {0, 0}, 1, false},
                 {{-1.3f, 0}, {1.1f, 0}, {0, 0}, PICKABLE, false},
                 {{-1.1f, 0}, {1.3f, 0}, {0, 0}, PICKABLE, false},
                 {{-1.1f, 0}, {1.1f, 0}, {0, 0.88f}, PICKABLE, false},
                 {{-1.1f, 0}, {1.1f, 0}, {0, 0.8f}, PICKABLE, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig *r = open_with_grip(0);
        assert_ok(scrap_body_set_pose(r->world, status_of(r).left, cases[i].left, 0));
        assert_ok(scrap_body_set_pose(r->world, status_of(r).right, cases[i].right, 0));
        scrap_body_id crate = add_crate(r, cases[i].crate.x, cases[i].crate.y, cases[i].category);
        run(r, 30);
        assert_int_equal(holds(r, crate), cases[i].grabbed);
        if (cases[i].grabbed) {
            assert_between(scrap_vec2_distance(at(r, crate), status_of(r).center), 0, 0.001);
            assert_true(r->last[SCRAP_HANDS_GRABBED].body_user == CRATE_USER &&
                        r->last[SCRAP_HANDS_GRABBED].grip_user == 5);
        }
        close_rig(r);
    }
}

static void either_stick_moves_locked_hands_and_parting_them_drops_the_load(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    scrap_body_id crate = pick_up(r);
    scrap_vec2 spread = spread_of(r, r->grip);
    hold(r, west, none, 0, 30);
    hold(r, none, north, 0, 30);
    assert_true(holds(r, crate) && at(r, crate).x < -2 && at(r, crate).y > 2);
    assert_between(scrap_vec2_distance(spread_of(r, r->grip), spread), 0, 0.001);
    scrap_vec2 velocity = scrap_body_velocity(r->world, crate);
    assert_near(velocity.y, 8 / 1.1, 0.01);
    hold(r, west, east, 0, 25);
    assert_true(!holds(r, crate) && r->counts[SCRAP_HANDS_DROPPED] == 1);
    assert_between(scrap_vec2_distance(scrap_body_velocity(r->world, crate), velocity), 0, 1e-4);
    close_rig(r);
}

static void a_load_never_passes_through_a_wall(void **state) {
    (void)state;
    for (int i = 0; i < 20; i++) {
        rig *r = open_with_grip(0);
        scrap_body_id crate = pick_up(r);
        /* The hands pass to either side of it. */
        add_wall(r, scrap_segment(scrap_v2(-0.3f, 3 + (float)i / 100), scrap_v2(0.3f, 3 + (float)i / 100)));
        hold(r, north, north, 0, 0);
        for (int tick = 0; tick < 120; tick++) {
            run(r, 1);
            assert_true(at(r, crate).y < 2.55f + (float)i / 100);
        }
        assert_true(holds(r, crate) && status_of(r).center.y < 3);
        assert_ok(scrap_body_set_pose(r->world, crate, scrap_v2(0, -5), 0));
        run(r, 1);
        assert_true(!holds(r, crate) && r->counts[SCRAP_HANDS_LOST] == 1);
        close_rig(r);
    }
}

static void one_stick_and_a_pinch_grab_level_and_throw(void **state) {
    (void)state;
    rig *r = open_with_grip(SCRAP_GRIP_LEVELS);
    scrap_body_id crate = add_crate(r, 0, 0, PICKABLE);
    assert_ok(scrap_body_set_pose(r->world, crate, scrap_v2(0.1f, 0.2f), 1.2f));
    const uint32_t pinch = SCRAP_CONTROL_TOGETHER | SCRAP_CONTROL_PINCH;
    hold(r, none, none, pinch, 60);
    assert_true(holds(r, crate));
    assert_near(scrap_body_angle(r->world, crate), SCRAP_PI / 2, 0.001);
    hold(r, none, none, SCRAP_CONTROL_TOGETHER, 40);
    assert_true(!holds(r, crate));
    assert_near(spread_of(r, r->grip).x, 2.6, 0.01);
    hold(r, none, none, pinch, 30);
    hold(r, west, none, pinch | SCRAP_CONTROL_SMACK, 15);
    assert_true(!holds(r, crate) && r->counts[SCRAP_HANDS_LUNGED] == 0);
    assert_near(scrap_body_velocity(r->world, crate).x, -13, 0.01);
    close_rig(r);
}

static void a_smack_dazes_a_rival_and_knocks_its_load_loose(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    scrap_body_id crate = pick_up(r);
    scrap_grip_id rival = add_grip(r, -4, 0, SCRAP_GRIP_SINGLE);
    assert_ok(scrap_grip_control(r->hands, rival, east, none, SCRAP_CONTROL_SMACK));
    hold(r, none, none, 0, 10);
    assert_true(!holds(r, crate) && SCRAP_ID_EQUAL(r->last[SCRAP_HANDS_LOST].other, rival));
    assert_true(r->counts[SCRAP_HANDS_SMACKED] == 1 &&
                SCRAP_ID_EQUAL(r->last[SCRAP_HANDS_SMACKED].other, r->grip));
    assert_ok(scrap_grip_control(r->hands, rival, none, none, SCRAP_CONTROL_SMACK));
    hold(r, west, west, 0, 25);
    assert_true(status_of(r).daze_left > 0 && status_of(r).center.x > 1.5f &&
                r->counts[SCRAP_HANDS_LUNGED] == 1);
    hold(r, none, none, 0, 25);
    assert_true(status_of(r).daze_left == 0 && status_of(r).guard_left > 0);
    assert_ok(scrap_body_set_pose(r->world, scrap_grip_get_status(r->hands, rival).left,
                                  scrap_vec2_add(at(r, status_of(r).left), scrap_v2(-1.5f, 0)), 0));
    assert_ok(scrap_grip_control(r->hands, rival, east, none, SCRAP_CONTROL_SMACK));
    run(r, 10);
    assert_true(r->counts[SCRAP_HANDS_LUNGED] == 2 && r->counts[SCRAP_HANDS_SMACKED] == 1);
    close_rig(r);
}

static void two_smacks_at_once_both_land_unless_a_wall_is_between(void **state) {
    (void)state;
    for (uint32_t walled = 0; walled < 2; walled++) {
        rig *r = open_with_grip(SCRAP_GRIP_SINGLE);
        scrap_grip_id rival = add_grip(r, 3, 0, SCRAP_GRIP_SINGLE);
        if (walled)
            add_wall(r, scrap_segment(scrap_v2(1.5f, -2), scrap_v2(1.5f, 2)));
        assert_ok(scrap_grip_control(r->hands, rival, west, none, SCRAP_CONTROL_SMACK));
        hold(r, east, none, SCRAP_CONTROL_SMACK, 10);
        assert_int_equal(r->counts[SCRAP_HANDS_SMACKED], walled ? 0 : 2);
        close_rig(r);
    }
}

static void a_smack_bats_a_loose_body(void **state) {
    (void)state;
    rig *r = open_with_grip(SCRAP_GRIP_SINGLE);
    scrap_body_id crate = add_crate(r, 0, 2, 1);
    hold(r, north, none, SCRAP_CONTROL_SMACK, 10);
    assert_true(r->counts[SCRAP_HANDS_BATTED] == 1 && status_of(r).recharge < 0.2f);
    assert_near(scrap_body_velocity(r->world, crate).y, 13, 0.01);
    close_rig(r);
}

static void count_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)from;
    (void)to;
    *(uint32_t *)user += color != 0;
}

static void a_load_or_a_hand_may_be_destroyed(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    assert_ok(scrap_body_destroy(r->world, pick_up(r)));
    hold(r, west, east, 0, 30);
    assert_true(r->counts[SCRAP_HANDS_DROPPED] == 1 && r->last[SCRAP_HANDS_DROPPED].body_user == CRATE_USER);
    scrap_body_id crate = pick_up(r);
    uint32_t lines = 0;
    scrap_draw draw = scrap_default_draw();
    draw.line = count_line;
    draw.user = &lines;
    assert_ok(scrap_hands_draw(r->hands, &draw));
    assert_true(lines > 9);
    assert_ok(scrap_grip_drop(r->hands, r->grip));
    assert_false(holds(r, crate));
    assert_ok(scrap_body_destroy(r->world, status_of(r).left));
    assert_ok(scrap_grip_knock(r->hands, r->grip, east, 1));
    run(r, 1);
    assert_true(!scrap_grip_exists(r->hands, r->grip) && scrap_world_get_stats(r->world).bodies == 5);
    assert_int_equal(scrap_world_get_stats(r->world).joints, 0);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_with_grip(0);
    assert_bad(r->sim, scrap_grip_control(r->hands, r->grip, scrap_v2(NAN, 0), none, 0), "stick");
    assert_bad(r->sim, scrap_grip_control(r->hands, r->grip, none, none, 8), "controls");
    assert_bad(r->sim, scrap_grip_knock(r->hands, r->grip, scrap_v2(INFINITY, 0), 1), "velocity");
    assert_bad(r->sim, scrap_grip_knock(r->hands, r->grip, none, -1), "seconds");
    assert_stale(r->sim, scrap_grip_drop(r->hands, (scrap_grip_id){0}), "grip");
    assert_untouched(r->sim, scrap_hands_step(r->hands), SCRAP_ERROR_STATE, "tick");
    assert_int_equal(scrap_grip_destroy(NULL, r->grip), SCRAP_ERROR_ARGUMENT);
    assert_true(SCRAP_ID_IS_NULL(scrap_grip_holding(NULL, status_of(r).left)));
    scrap_grip_def def = scrap_default_grip();
    def.max_spread = 1;
    assert_bad(r->sim, scrap_grip_create(r->hands, &def, NULL), "max_spread");
    def = scrap_default_grip();
    def.position.x = NAN;
    assert_bad(r->sim, scrap_grip_create(r->hands, &def, NULL), "position");
    for (int i = 1; i < 4; i++)
        add_grip(r, 0, 2 * (float)i, 0);
    def.position.x = 0;
    assert_untouched(r->sim, scrap_grip_create(r->hands, &def, NULL), SCRAP_ERROR_FULL, "max_grips");
    scrap_hands_def system = scrap_default_hands();
    scrap_hands *other;
    assert_bad(r->sim, scrap_hands_create(r->sim, &system, &other), "world");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 900);
    assert_true(r->counts[SCRAP_HANDS_GRABBED] > 0 && r->counts[SCRAP_HANDS_SMACKED] > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stick_moves_its_hand_at_its_speed),
        cmocka_unit_test(hands_pressed_into_a_wall_or_a_corner_do_not_shake),
        cmocka_unit_test(a_hand_rests_in_a_wedge_of_any_angle),
        cmocka_unit_test(a_hand_slides_along_a_wall_and_pushes_what_is_loose),
        cmocka_unit_test(a_grab_takes_all_three_volumes_and_a_pickable_body),
        cmocka_unit_test(either_stick_moves_locked_hands_and_parting_them_drops_the_load),
        cmocka_unit_test(a_load_never_passes_through_a_wall),
        cmocka_unit_test(one_stick_and_a_pinch_grab_level_and_throw),
        cmocka_unit_test(a_smack_dazes_a_rival_and_knocks_its_load_loose),
        cmocka_unit_test(two_smacks_at_once_both_land_unless_a_wall_is_between),
        cmocka_unit_test(a_smack_bats_a_loose_body),
        cmocka_unit_test(a_load_or_a_hand_may_be_destroyed),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
