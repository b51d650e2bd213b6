#include "scene.h"

static void a_ray_reports_where_and_what_it_hit(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id ball = add_ball(world, scrap_v2(10, 0), 5);
    assert_ok(scrap_body_set_user(world, ball, 3));
    assert_ok(scrap_shape_set_user(world, shape_of(world, ball), 4));
    scrap_hit hit;
    assert_true(scrap_world_cast_ray(world, NULL, scrap_v2(0, 3), scrap_v2(20, 3), &hit));
    assert_same_id(hit.party.body, ball);
    assert_true(hit.party.body_user == 3 && hit.party.shape_user == 4);
    assert_vec2(hit.point, 6, 3, 1e-5);
    assert_vec2(hit.normal, -0.8, 0.6, 1e-5);
    assert_near(hit.fraction, 0.3, 1e-6);
    assert_near(hit.distance, 6, 1e-5);
    assert_false(scrap_world_cast_ray(world, NULL, scrap_v2(0, 3), scrap_v2(5.99f, 3), NULL));
    assert_false(scrap_world_cast_ray(world, NULL, scrap_v2(0, 3), scrap_v2(0, 3), NULL));
    free_world(world);
}

static void a_ray_leaves_the_shape_that_holds_its_start(void **state) {
    (void)state;
    const scrap_geometry kinds[] = {scrap_circle(1), scrap_box(1, 1),
                                    scrap_capsule(scrap_v2(-1, 0), scrap_v2(1, 0), 1)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        scrap_world *world = make_space();
        add_solid(world, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), kinds[i]);
        add_solid(world, SCRAP_BODY_STATIC, scrap_v2(5, 0), scrap_segment(scrap_v2(0, -1), scrap_v2(0, 1)));
        scrap_hit hits[2];
        assert_int_equal(
            scrap_world_cast_ray_all(world, NULL, scrap_v2(-0.9f, 0.1f), scrap_v2(9, 0.1f), hits, 2), 1);
        assert_vec2(hits[0].normal, -1, 0, 1e-6);
        assert_int_equal(
            scrap_world_cast_ray_all(world, NULL, scrap_v2(9, 0.1f), scrap_v2(-9, 0.1f), hits, 2), 2);
        assert_vec2(hits[0].normal, 1, 0, 1e-6);
        free_world(world);
    }
}

static void a_ray_lists_the_nearest_shapes_in_order(void **state) {
    (void)state;
    scrap_world *world = make_space();
    for (int i = 0; i < 200; i++)
        add_solid(world, (scrap_body_type)(i % 3), scrap_v2((float)(i * 37 % 200) * 2, 0),
                  scrap_box(0.5f, 0.5f));
    scrap_hit hits[150];
    assert_int_equal(scrap_world_cast_ray_all(world, NULL, scrap_v2(-1, 0), scrap_v2(1000, 0), hits, 150),
                     150);
    for (int i = 0; i < 150; i++)
        assert_near(hits[i].distance, 2 * i + 0.5, 1e-3);
    assert_int_equal(scrap_world_cast_ray_all(world, NULL, scrap_v2(-1, 0), scrap_v2(1000, 0), NULL, 0), 0);
    free_world(world);
}

static void no_ray_slips_through_a_seam(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_vec2 points[41];
    for (int i = 0; i <= 40; i++) {
        points[i] = scrap_v2((float)i, 10 + (float)(i % 2) * 0.3f);
        add_wall(world, scrap_v2((float)i + 0.5f, -0.5f), 0.5f, 0.5f);
    }
    scrap_shape_def def = scrap_default_shape();
    assert_ok(scrap_chain_create(world, add_pin(world, scrap_v2(0, 0)), &def, points, 41, false, NULL));
    for (int i = 1; i < 40; i++) {
        scrap_hit hit;
        assert_true(scrap_world_cast_ray(world, NULL, scrap_v2((float)i, 5), scrap_v2((float)i, -5), &hit));
        assert_vec2(hit.normal, 0, 1, 1e-6);
        scrap_vec2 from = scrap_v2((float)i + 0.37f, 5), beyond = scrap_vec2_lerp(from, points[i], 2);
        assert_true(scrap_world_cast_ray(world, NULL, from, beyond, &hit));
        assert_near(hit.fraction, 0.5, 1e-4);
    }
    free_world(world);
}

/* The body that all four kinds of query find about the origin; they must agree. */
static scrap_body_id found_by_all(scrap_world *world, const scrap_query_def *query) {
    scrap_hit hits[4] = {0};
    scrap_world_cast_ray(world, query, scrap_v2(-5, 0), scrap_v2(5, 0), &hits[0]);
    scrap_world_cast_shape(world, query, scrap_circle(0.1f), scrap_pose_at(scrap_v2(-5, 0), 0),
                           scrap_v2(9, 0), &hits[1]);
    scrap_world_overlap(world, query, scrap_circle(0), scrap_pose_at(scrap_v2(0, 0), 0), &hits[2], 1);
    scrap_world_nearest(world, query, scrap_v2(-5, 0), 9, &hits[3]);
    for (int i = 1; i < 4; i++)
        assert_same_id(hits[i].party.body, hits[0].party.body);
    return hits[0].party.body;
}

static void queries_obey_their_def_and_give_ties_to_the_lower_slot(void **state) {
    (void)state;
    scrap_world *world = make_space();
    scrap_body_id zone = add_pin(world, scrap_v2(0, 0));
    add_sensor(world, zone, scrap_box(0.5f, 0.5f));
    scrap_body_id first = add_crate(world, scrap_v2(0, 0)), second = add_crate(world, scrap_v2(0, 0));
    scrap_body_id wall = add_wall(world, scrap_v2(0, 0), 0.5f, 0.5f), last = add_crate(world, scrap_v2(0, 0));
    assert_ok(scrap_shape_set_filter(world, shape_of(world, last), (scrap_filter){6, 0, 0}));
    assert_same_id(found_by_all(world, NULL), first);
    scrap_query_def query = scrap_default_query();
    query.ignore = first;
    assert_same_id(found_by_all(world, &query), second);
    query.flags = SCRAP_QUERY_STATIC_ONLY;
    assert_same_id(found_by_all(world, &query), wall);
    query.flags = SCRAP_QUERY_SENSORS;
    assert_same_id(found_by_all(world, &query), zone);
    query.mask = 4;
    assert_same_id(found_by_all(world, &query), last);
    query.mask = 8;
    assert_true(SCRAP_ID_IS_NULL(found_by_all(world, &query)));
    free_world(world);
}

static void queries_follow_each_change_at_once_and_change_no_state(void **state) {
    (void)state;
    for (scrap_body_type type = SCRAP_BODY_DYNAMIC; type <= SCRAP_BODY_STATIC; type++) {
        scrap_world *world = make_space();
        assert_true(SCRAP_ID_IS_NULL(found_by_all(world, NULL)));
        scrap_body_id body = add_solid(world, type, scrap_v2(0, 0), scrap_circle(1));
        uint64_t hash = hash_of(world);
        assert_same_id(found_by_all(world, NULL), body);
        assert_int_equal(hash_of(world), hash);
        teleport(world, body, 0, 50);
        assert_true(SCRAP_ID_IS_NULL(found_by_all(world, NULL)));
        assert_ok(scrap_shape_set_geometry(world, shape_of(world, body), scrap_box(1, 60)));
        assert_same_id(found_by_all(world, NULL), body);
        assert_ok(scrap_body_destroy(world, body));
        assert_true(SCRAP_ID_IS_NULL(found_by_all(world, NULL)));
        free_world(world);
    }
}

static void a_shape_cast_stops_at_the_surface(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_ground(world);
    scrap_hit hit;
    assert_true(scrap_world_cast_shape(world, NULL, scrap_box(1, 1),
                                       scrap_pose_at(scrap_v2(3, 10), SCRAP_PI / 4), scrap_v2(0, -20), &hit));
    assert_near(hit.distance, 10 - sqrt(2), 5e-4);
    assert_near(hit.fraction, (10 - sqrt(2)) / 20, 3e-5);
    assert_vec2(hit.point, 3, 0, 1e-3);
    assert_vec2(hit.normal, 0, 1, 1e-4);
    free_world(world);
}

static void a_cast_that_starts_overlapped_may_slide_along_or_out(void **state) {
    (void)state;
    const scrap_geometry kinds[] = {scrap_circle(0.5f), scrap_box(0.5f, 0.5f)};
    scrap_world *world = make_space();
    add_ground(world);
    for (int i = 0; i < 4; i++) {
        scrap_pose sunk = scrap_pose_at(scrap_v2(0, i < 2 ? 0.499f : 0.2f), 0);
        scrap_hit hit;
        assert_true(scrap_world_cast_shape(world, NULL, kinds[i % 2], sunk, scrap_v2(1, -1), &hit));
        assert_near(hit.fraction, 0, 0);
        assert_vec2(hit.normal, 0, 1, 1e-4);
        assert_false(scrap_world_cast_shape(world, NULL, kinds[i % 2], sunk, scrap_v2(5, 0), NULL));
        assert_false(scrap_world_cast_shape(world, NULL, kinds[i % 2], sunk, scrap_v2(1, 1), NULL));
    }
    free_world(world);
}

static void the_nearest_shape_is_the_deepest_from_inside(void **state) {
    (void)state;
    scrap_world *world = make_space();
    add_ball(world, scrap_v2(0, -0.2f), 0.5f);
    scrap_body_id ground = add_ground(world);
    scrap_hit hit;
    assert_true(scrap_world_nearest(world, NULL, scrap_v2(0, -0.6f), 0, &hit));
    assert_same_id(hit.party.body, ground);
    assert_near(hit.distance, -0.6, 1e-5);
    assert_vec2(hit.point, 0, 0, 1e-4);
    assert_vec2(hit.normal, 0, 1, 1e-5);
    assert_true(scrap_world_nearest(world, NULL, scrap_v2(103, 4), SCRAP_MAX_DISTANCE, &hit));
    assert_vec2(hit.normal, 0.6, 0.8, 1e-5);
    assert_false(scrap_world_nearest(world, NULL, scrap_v2(103, 4), 4.99f, NULL));
    free_world(world);
}

static void a_body_knows_what_it_touches_awake_or_asleep(void **state) {
    (void)state;
    scrap_world *world = make_earth();
    scrap_body_id ground = add_ground(world), crate = add_crate(world, scrap_v2(0, 0.5f));
    scrap_body_id ball = add_ball(world, scrap_v2(0, 1.25f), 0.25f);
    for (int round = 0; round < 2; round++) {
        step(world, round ? 120 : 10);
        scrap_hit hits[2];
        assert_int_equal(scrap_body_touching(world, crate, hits, 1), 1);
        assert_int_equal(scrap_body_touching(world, crate, NULL, 0), 2);
        assert_int_equal(scrap_body_touching(world, crate, hits, 2), 2);
        int below = SCRAP_ID_EQUAL(hits[0].party.body, ground) ? 0 : 1;
        assert_same_id(hits[below].party.body, ground);
        assert_same_id(hits[1 - below].party.body, ball);
        assert_vec2(hits[below].normal, 0, 1, 1e-3);
        assert_vec2(hits[1 - below].normal, 0, -1, 1e-3);
        assert_vec2(hits[1 - below].point, 0, 1, 0.01);
        assert_int_equal(scrap_body_touching(world, ground, hits, 2), 1);
    }
    assert_ok(scrap_body_destroy(world, ball));
    assert_int_equal(scrap_body_touching(world, crate, NULL, 0), 1);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_reports_where_and_what_it_hit),
        cmocka_unit_test(a_ray_leaves_the_shape_that_holds_its_start),
        cmocka_unit_test(a_ray_lists_the_nearest_shapes_in_order),
        cmocka_unit_test(no_ray_slips_through_a_seam),
        cmocka_unit_test(queries_obey_their_def_and_give_ties_to_the_lower_slot),
        cmocka_unit_test(queries_follow_each_change_at_once_and_change_no_state),
        cmocka_unit_test(a_shape_cast_stops_at_the_surface),
        cmocka_unit_test(a_cast_that_starts_overlapped_may_slide_along_or_out),
        cmocka_unit_test(the_nearest_shape_is_the_deepest_from_inside),
        cmocka_unit_test(a_body_knows_what_it_touches_awake_or_asleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
