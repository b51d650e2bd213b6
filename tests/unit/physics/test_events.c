#include "scene.h"

static void expect_party(const scrap_party *party, scrap_body_id body, scrap_shape_id shape, uint64_t user) {
    assert_same_id(party->body, body);
    assert_same_id(party->shape, shape);
    assert_int_equal(party->body_user, user);
    assert_int_equal(party->shape_user, user + 1);
}

static scrap_shape_id label(scrap_world *world, scrap_body_id body, uint64_t user) {
    assert_ok(scrap_body_set_user(world, body, user));
    assert_ok(scrap_shape_set_user(world, shape_of(world, body), user + 1));
    return shape_of(world, body);
}

static void a_bounce_is_a_begin_a_hit_and_an_end(void **state) {
    (void)state;
    for (int wall_first = 0; wall_first < 2; wall_first++) {
        scrap_world *world = make_space();
        scrap_body_id ball = add_body(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 1));
        if (!wall_first)
            add_shape(world, ball, scrap_circle(0.5f));
        scrap_body_id wall = add_wall(world, scrap_v2(3.5f, 0), 0.5f, 5);
        if (wall_first)
            add_shape(world, ball, scrap_circle(0.5f));
        scrap_shape_id ball_shape = label(world, ball, 10), wall_shape = label(world, wall, 20);
        set_surface(world, ball, 0, 1);
        launch(world, ball, 7, 0);
        tally seen = step_counting(world, 60);
        const uint32_t kinds[] = {SCRAP_WORLD_CONTACT_BEGIN, SCRAP_WORLD_HIT, SCRAP_WORLD_CONTACT_END};
        for (int i = 0; i < 3; i++) {
            const scrap_world_event *event = &seen.last[kinds[i]];
            assert_int_equal(seen.count[kinds[i]], 1);
            expect_party(wall_first ? &event->b : &event->a, ball, ball_shape, 10);
            expect_party(wall_first ? &event->a : &event->b, wall, wall_shape, 20);
            if (kinds[i] == SCRAP_WORLD_CONTACT_END)
                continue;
            assert_near(event->speed, 7, 0.01);
            assert_vec2(event->point, 3, 1, 0.03);
            assert_vec2(event->normal, wall_first ? -1 : 1, 0, 1e-5);
        }
        free_world(world);
    }
}

static void a_gentle_touch_or_a_rest_is_no_hit(void **state) {
    (void)state;
    scrap_world_def def = scrap_default_world();
    def.hit_speed = 5;
    scrap_world *world = make_world(&def);
    add_ground(world);
    add_crate(world, scrap_v2(0, 0.5f + 1));
    add_crate(world, scrap_v2(5, 0.5f + 1.8f));
    tally seen = step_counting(world, 300);
    assert_int_equal(seen.count[SCRAP_WORLD_HIT], 1);
    assert_near(seen.last[SCRAP_WORLD_HIT].speed, 6, 0.2);
    assert_int_equal(seen.count[SCRAP_WORLD_CONTACT_BEGIN], 2);
    assert_int_equal(seen.count[SCRAP_WORLD_CONTACT_END], 0);
    free_world(world);
}

static void a_plank_that_slams_down_is_a_hit_though_it_already_touched(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id plank = add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), scrap_box(2, 0.1f));
    assert_ok(scrap_body_set_pose(world, plank, scrap_v2(0, 2 * sinf(0.5f) + 0.1f * cosf(0.5f)), 0.5f));
    assert_int_equal(step_counting(world, 2).count[SCRAP_WORLD_CONTACT_BEGIN], 1);
    assert_true(step_counting(world, 120).count[SCRAP_WORLD_HIT] >= 1);
    free_world(world);
}

enum {
    DESTROY_BODY,
    DESTROY_SHAPE,
    TELEPORT,
    DISABLE,
    FILTER_OUT,
    IGNORE,
    WAYS_TO_PART
};

static void part(scrap_world *world, scrap_body_id body, scrap_body_id other, int way) {
    if (way == DESTROY_BODY)
        assert_ok(scrap_body_destroy(world, body));
    else if (way == DESTROY_SHAPE)
        assert_ok(scrap_shape_destroy(world, shape_of(world, body)));
    else if (way == TELEPORT)
        teleport(world, body, 0, 50);
    else if (way == DISABLE)
        assert_ok(scrap_body_set_enabled(world, body, false));
    else if (way == FILTER_OUT)
        assert_ok(scrap_shape_set_filter(world, shape_of(world, body), (scrap_filter){1, 0, 0}));
    else
        assert_ok(scrap_body_ignore(world, body, other, true));
}

/* Every way to part, done to either body, awake and asleep. */
static void expect_one_begin_and_one_end(bool sensor) {
    uint32_t begin = sensor ? SCRAP_WORLD_SENSOR_BEGIN : SCRAP_WORLD_CONTACT_BEGIN, end = begin + 1;
    for (int run = 0; run < 4 * WAYS_TO_PART; run++) {
        bool asleep = run & 1, move_the_fixture = run & 2;
        scrap_world *world = make_space();
        scrap_body_id fixture = add_pin(world, scrap_v2(0, 0));
        (sensor ? add_sensor : add_shape)(world, fixture, scrap_box(1, 1));
        scrap_body_id ball = add_ball(world, scrap_v2(0, 1.499f), sensor ? 1 : 0.5f);
        scrap_shape_id fixture_shape = label(world, fixture, 10), ball_shape = label(world, ball, 20);
        tally seen = step_counting(world, asleep ? 90 : 5);
        assert_int_equal(scrap_body_is_awake(world, ball), !asleep);
        assert_true(seen.count[begin] == 1 && seen.count[end] == 0);
        part(world, move_the_fixture ? fixture : ball, move_the_fixture ? ball : fixture, run / 4);
        seen = step_counting(world, 1);
        assert_true(seen.count[begin] == 0 && seen.count[end] == 1);
        expect_party(&seen.last[end].a, fixture, fixture_shape, 10);
        expect_party(&seen.last[end].b, ball, ball_shape, 20);
        seen = step_counting(world, 60);
        assert_true(seen.count[begin] == 0 && seen.count[end] == 0);
        free_world(world);
    }
}

static void a_sensor_visit_ends_however_it_is_broken_off(void **state) {
    (void)state;
    expect_one_begin_and_one_end(true);
}

static void a_contact_ends_however_it_is_broken_off(void **state) {
    (void)state;
    expect_one_begin_and_one_end(false);
}

static void a_change_of_type_ends_contacts_and_begins_those_that_still_apply(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
    step(world, 10);
    assert_ok(scrap_body_set_type(world, ground, SCRAP_BODY_KINEMATIC));
    tally seen = step_counting(world, 3);
    assert_true(seen.count[SCRAP_WORLD_CONTACT_END] == 1 && seen.count[SCRAP_WORLD_CONTACT_BEGIN] == 1);
    assert_ok(scrap_body_set_type(world, crate, SCRAP_BODY_STATIC));
    seen = step_counting(world, 3);
    assert_true(seen.count[SCRAP_WORLD_CONTACT_END] == 1 && seen.count[SCRAP_WORLD_CONTACT_BEGIN] == 0);
    free_world(world);
}

static void a_new_body_in_a_freed_slot_is_a_new_contact(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    add_ground(world);
    scrap_body_id old = add_crate(world, scrap_v2(0, 0.5f));
    step(world, 10);
    assert_ok(scrap_body_destroy(world, old));
    scrap_body_id heir = add_crate(world, scrap_v2(0, 0.5f));
    tally seen = step_counting(world, 2);
    assert_same_id(seen.last[SCRAP_WORLD_CONTACT_END].b.body, old);
    assert_same_id(seen.last[SCRAP_WORLD_CONTACT_BEGIN].b.body, heir);
    free_world(world);
}

static void a_sensor_sees_solids_pass_and_stops_nothing(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id ball = add_ball(world, scrap_v2(-3, 0), 0.5f);
    add_sensor(world, ball, scrap_circle(0.1f));
    scrap_shape_id gate = add_sensor(world, add_pin(world, scrap_v2(0, 0)), scrap_box(1, 1));
    add_wall(world, scrap_v2(0, 1.2f), 1, 0.5f);
    launch(world, ball, 6, 0);
    tally seen = step_counting(world, 30);
    assert_int_equal(seen.count[SCRAP_WORLD_SENSOR_BEGIN], 1);
    assert_same_id(seen.last[SCRAP_WORLD_SENSOR_BEGIN].a.shape, gate);
    scrap_hit visitors[2];
    assert_int_equal(scrap_sensor_visitors(world, gate, visitors, 2), 1);
    assert_same_id(visitors[0].party.body, ball);
    assert_int_equal(scrap_body_touching(world, ball, NULL, 0), 0);
    assert_int_equal(scrap_world_get_stats(world).contacts, 0);
    assert_int_equal(step_counting(world, 30).count[SCRAP_WORLD_SENSOR_END], 1);
    assert_int_equal(scrap_sensor_visitors(world, gate, NULL, 0), 0);
    assert_vec2(scrap_body_velocity(world, ball), 6, 0, 0);
    free_world(world);
}

static void a_moving_sensor_sees_static_and_sleeping_solids_and_wakes_none(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_wall(world, scrap_v2(5, 0), 0.5f, 0.5f);
    scrap_body_id sleeper = add_crate(world, scrap_v2(10, 0));
    step(world, 60);
    scrap_body_id probe = add_body(world, SCRAP_BODY_KINEMATIC, scrap_v2(0, 0));
    add_sensor(world, probe, scrap_circle(1));
    launch(world, probe, 30, 0);
    tally seen = step_counting(world, 30);
    assert_true(seen.count[SCRAP_WORLD_SENSOR_BEGIN] == 2 && seen.count[SCRAP_WORLD_SENSOR_END] == 2);
    assert_false(scrap_body_is_awake(world, sleeper));
    free_world(world);
}

static void a_sensor_put_over_a_sleeper_sees_it(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_crate(world, scrap_v2(0, 0));
    add_crate(world, scrap_v2(10, 0));
    step(world, 60);
    scrap_body_id zone = add_pin(world, scrap_v2(0, 0));
    add_sensor(world, zone, scrap_circle(2));
    assert_int_equal(step_counting(world, 60).count[SCRAP_WORLD_SENSOR_BEGIN], 1);
    teleport(world, zone, 10, 0);
    tally seen = step_counting(world, 2);
    assert_true(seen.count[SCRAP_WORLD_SENSOR_BEGIN] == 1 && seen.count[SCRAP_WORLD_SENSOR_END] == 1);
    free_world(world);
}

static void a_bullet_through_a_thin_sensor_is_seen(void **state) {
    (void)state;
    for (int trial = 0; trial < 20; trial++) {
        scrap_world *world = make_space();
        add_sensor(world, add_pin(world, scrap_v2(0, 0)), scrap_box(0.05f, 5));
        launch(world, add_ball(world, scrap_v2(-10 - 0.25f * (float)trial, 0), 0.05f), 300, 0);
        tally seen = step_counting(world, 10);
        assert_true(seen.count[SCRAP_WORLD_SENSOR_BEGIN] == 1 && seen.count[SCRAP_WORLD_SENSOR_END] == 1);
        free_world(world);
    }
}

static void a_world_reports_only_the_kinds_that_it_was_asked_for(void **state) {
    (void)state;
    const uint32_t bit_of_kind[] = {0,
                                    SCRAP_REPORT_CONTACTS,
                                    SCRAP_REPORT_CONTACTS,
                                    SCRAP_REPORT_SENSORS,
                                    SCRAP_REPORT_SENSORS,
                                    SCRAP_REPORT_HITS,
                                    SCRAP_REPORT_LINKS,
                                    SCRAP_REPORT_LINKS,
                                    SCRAP_REPORT_LINKS};
    for (uint32_t report = 0; report < 16; report++) {
        scrap_world_def def = scrap_default_world();
        def.report = report;
        scrap_world *world = make_world(&def);
        scrap_body_id ground = add_ground(world), ball = add_ball(world, scrap_v2(0, 3), 0.5f);
        add_sensor(world, ground, scrap_geometry_moved(scrap_box(1, 0.1f), scrap_v2(0, 3), 0));
        set_surface(world, ball, 0, 0.5f);
        assert_ok(
            scrap_tether_set_snap_tension(world, tie(world, add_pin(world, scrap_v2(0, 4)), ball, 1), 1));
        scrap_body_id doomed = add_weight(world, scrap_v2(9, 9), 1);
        tie(world, ground, doomed, 0);
        scrap_joint_def hinge = hinge_at(world, ground, doomed, scrap_v2(9, 9));
        create_joint(world, &hinge);
        assert_ok(scrap_body_destroy(world, doomed));
        tally seen = step_counting(world, 60);
        for (size_t kind = 1; kind < COUNT_OF(bit_of_kind); kind++)
            assert_int_equal(seen.count[kind], (report & bit_of_kind[kind]) != 0);
        step(world, 120);
        assert_int_equal(scrap_body_touching(world, ball, NULL, 0), 1);
        free_world(world);
    }
}

static void events_are_read_in_pages_and_last_until_the_next_tick(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_sim *sim = scrap_world_sim(world);
    scrap_body_id ground = add_ground(world);
    for (int i = 0; i < 900; i++)
        add_ball(world, scrap_v2(0.2f * (float)i - 90, 0.049f), 0.05f);
    step(world, 1);
    static scrap_world_event all[1000];
    scrap_world_event page[7];
    assert_int_equal(scrap_world_events(world, 0, all, 1000), 900);
    assert_ok(scrap_body_destroy(world, ground));
    assert_int_equal(count_events(world), 900);
    assert_int_equal(scrap_world_events(world, 895, page, 7), 5);
    assert_memory_equal(page, all + 895, 5 * sizeof page[0]);
    assert_int_equal(scrap_world_events(world, UINT32_MAX, page, 7), 0);
    assert_ok(scrap_sim_begin_tick(sim));
    assert_int_equal(count_events(world), 0);
    assert_ok(scrap_world_step(world));
    assert_ok(scrap_world_step(world));
    assert_ok(scrap_sim_end_tick(sim));
    assert_int_equal(count_events(world), 900);
    free_world(world);
}

static void an_end_that_is_still_to_come_is_part_of_a_snapshot(void **state) {
    (void)state;
    scrap_world *world = make_earth(), *fresh = make_earth();
    scrap_sim *sim = scrap_world_sim(world);
    add_ground(world);
    scrap_body_id crate = add_crate(world, scrap_v2(0, 0.499f));
    step(world, 1);
    assert_ok(scrap_body_destroy(world, crate));
    scrap_snapshot snapshot = {0};
    assert_ok(scrap_snapshot_take(sim, &snapshot));
    assert_ok(scrap_sim_restore(scrap_world_sim(fresh), snapshot.bytes, snapshot.size));
    tally seen = step_counting(fresh, 1);
    assert_same_id(seen.last[SCRAP_WORLD_CONTACT_END].b.body, crate);
    assert_ok(scrap_sim_restore(scrap_world_sim(fresh), snapshot.bytes, snapshot.size));
    assert_int_equal(count_events(fresh), 0);
    scrap_snapshot_release(sim, &snapshot);
    free_world(world);
    free_world(fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounce_is_a_begin_a_hit_and_an_end),
        cmocka_unit_test(a_gentle_touch_or_a_rest_is_no_hit),
        cmocka_unit_test(a_plank_that_slams_down_is_a_hit_though_it_already_touched),
        cmocka_unit_test(a_sensor_visit_ends_however_it_is_broken_off),
        cmocka_unit_test(a_contact_ends_however_it_is_broken_off),
        cmocka_unit_test(a_change_of_type_ends_contacts_and_begins_those_that_still_apply),
        cmocka_unit_test(a_new_body_in_a_freed_slot_is_a_new_contact),
        cmocka_unit_test(a_sensor_sees_solids_pass_and_stops_nothing),
        cmocka_unit_test(a_moving_sensor_sees_static_and_sleeping_solids_and_wakes_none),
        cmocka_unit_test(a_sensor_put_over_a_sleeper_sees_it),
        cmocka_unit_test(a_bullet_through_a_thin_sensor_is_seen),
        cmocka_unit_test(a_world_reports_only_the_kinds_that_it_was_asked_for),
        cmocka_unit_test(events_are_read_in_pages_and_last_until_the_next_tick),
        cmocka_unit_test(an_end_that_is_still_to_come_is_part_of_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
