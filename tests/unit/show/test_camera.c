#include "support.h"

#include <scrapcore/camera.h>

#include <math.h>
#include <string.h>

#define assert_point(point, expected_x, expected_y)                                                          \
    do {                                                                                                     \
        assert_near((point).x, expected_x, 1e-3);                                                            \
        assert_near((point).y, expected_y, 1e-3);                                                            \
    } while (0)

/* It shows 40 by 30 metres. */
static scrap_camera plain_camera(void) {
    return scrap_camera_make(scrap_v2(800, 600), 20);
}

static void follow(scrap_camera *camera, scrap_vec2 target, scrap_vec2 velocity, int frames, int rate) {
    for (int i = 0; i < frames; i++)
        assert_ok(scrap_camera_follow(camera, target, velocity, 1.0f / (float)rate));
}

static const scrap_vec2 still = {0, 0};

static void the_screen_has_y_down_and_maps_both_ways(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    assert_ok(scrap_camera_snap(&camera, scrap_v2(100, 50)));
    camera.offset = scrap_v2(1, 0);
    assert_point(scrap_camera_to_screen(&camera, scrap_v2(103, 53)), 440, 240);
    assert_point(scrap_camera_to_world(&camera, scrap_v2(440, 240)), 103, 53);
    assert_point(scrap_camera_view(&camera).min, 81, 35);
    assert_point(scrap_camera_view(&camera).max, 121, 65);
    assert_true(scrap_camera_sees(&camera, scrap_v2(124, 69), 5.1f));
    assert_false(scrap_camera_sees(&camera, scrap_v2(124, 69), 4.9f));
    assert_near(scrap_camera_zoom_to_fit(&camera, scrap_v2(10, 60)), 10, 1e-5);
    assert_near(scrap_camera_zoom_to_fit(&camera, still), 0, 0);
}

static void following_is_the_same_at_any_frame_rate_and_arrives(void **state) {
    (void)state;
    for (int rate = 30; rate <= 240; rate *= 2) {
        scrap_camera camera = plain_camera();
        follow(&camera, scrap_v2(10, -10), still, rate / 2, rate);
        assert_point(camera.position, 9.50213, -9.50213);
        follow(&camera, scrap_v2(10, -10), still, rate * 5, rate);
        assert_near(camera.position.x, 10, 0);
    }
}

static void the_dead_zone_and_the_look_ahead_shift_the_goal(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    camera.follow_rate = 0;
    camera.dead_zone = scrap_v2(2, 2);
    follow(&camera, scrap_v2(5, 1), still, 1, 60);
    assert_point(camera.position, 3, 0);

    camera = plain_camera();
    camera.look_ahead = 0.5f;
    camera.max_look_ahead = 5;
    follow(&camera, still, scrap_v2(4, 0), 600, 60);
    assert_point(camera.position, 2, 0);
    follow(&camera, still, scrap_v2(30, 40), 600, 60);
    assert_point(camera.position, 3, 4);
    assert_ok(scrap_camera_snap(&camera, still));
    assert_point(camera.lead, 0, 0);
}

static void the_view_stays_in_bounds_while_it_zooms(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    camera.bounds = (scrap_aabb){{-50, 0}, {50, 60}};
    camera.target_zoom = 9;
    for (int frame = 0; frame < 600; frame++) {
        follow(&camera, scrap_v2(500, 500), still, 1, 60);
        assert_between(scrap_camera_view(&camera).max.x, 0, 50.001);
    }
    assert_near(camera.zoom, 9, 0);
    assert_point(camera.position, 50 - 400.0 / 9, 30);
    assert_int_equal(camera.held, SCRAP_CAMERA_HELD_X | SCRAP_CAMERA_HELD_Y);
    follow(&camera, still, still, 1, 60);
    assert_int_equal(camera.held, SCRAP_CAMERA_HELD_Y);
}

static scrap_vec2 layer_origin(const scrap_camera *camera, float factor) {
    scrap_camera layer = scrap_camera_parallax(camera, scrap_v2(factor, factor));
    return scrap_camera_to_screen(&layer, still);
}

static void parallax_stops_on_the_axis_that_the_edge_holds(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    camera.bounds = (scrap_aabb){{-50, -50}, {50, 50}};
    assert_ok(scrap_camera_snap(&camera, scrap_v2(35, 0)));
    assert_point(layer_origin(&camera, 0), 400, 300);
    assert_point(layer_origin(&camera, 0.5f), 100, 300);
    assert_point(layer_origin(&camera, 1.5f), -500, 300);
    follow(&camera, scrap_v2(49, 10), still, 600, 60);
    assert_int_equal(camera.held, SCRAP_CAMERA_HELD_X);
    assert_point(layer_origin(&camera, 0.5f), 100, 400);
    assert_point(layer_origin(&camera, 1.5f), -500, 600);
}

static void tiles_just_cover_the_view_and_stay_on_the_world_grid(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    for (int i = -50; i < 50; i++) {
        camera.position = scrap_v2((float)i * 1.37f, (float)i * -0.73f);
        scrap_tiling tiles = scrap_camera_tiling(&camera, scrap_v2(16, 8));
        assert_point(tiles.step, 320, 160);
        assert_between(tiles.origin.x, -320, 0);
        assert_between(tiles.origin.y, -160, 0);
        assert_between(tiles.origin.x + 320.0 * tiles.columns, 800, 800 + 320);
        assert_between(tiles.origin.y + 160.0 * tiles.rows, 600, 600 + 160);
        scrap_vec2 corner = scrap_camera_to_world(&camera, tiles.origin);
        assert_point(scrap_v2(remainderf(corner.x, 16), remainderf(corner.y, 8)), 0, 0);
    }
    assert_int_equal(scrap_camera_tiling(&camera, scrap_v2(1e-6f, 1)).columns, 4096);
    assert_int_equal(scrap_camera_tiling(&camera, scrap_v2(0, 1)).rows, 0);
}

static void lerp_goes_from_one_camera_to_the_other(void **state) {
    (void)state;
    scrap_camera a = plain_camera(), b = scrap_camera_make(a.viewport, 40);
    b.position = scrap_v2(8, 4);
    scrap_camera between = scrap_camera_lerp(&a, &b, 0.25f), end = scrap_camera_lerp(&a, &b, 1);
    assert_point(between.position, 2, 1);
    assert_near(between.zoom, 25, 0);
    assert_memory_equal(&end, &b, sizeof b);
}

static void bad_input_is_named_and_changes_nothing(void **state) {
    (void)state;
    scrap_camera camera = plain_camera();
    camera.look_ahead = 10;
    const scrap_camera before = camera;
    assert_null(scrap_camera_problem(&camera));
    assert_int_equal(scrap_camera_follow(&camera, scrap_v2(NAN, 0), still, 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_camera_follow(&camera, still, scrap_v2(3e38f, 0), 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_camera_follow(&camera, still, still, -1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_camera_snap(&camera, scrap_v2(0, INFINITY)), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_camera_snap(NULL, still), SCRAP_ERROR_ARGUMENT);
    assert_memory_equal(&camera, &before, sizeof camera);
    camera.bounds.min.x = 1;
    assert_non_null(strstr(scrap_camera_problem(&camera), "bounds"));
    camera.zoom = 0;
    assert_non_null(strstr(scrap_camera_problem(&camera), "zoom"));
    assert_point(scrap_camera_to_world(&camera, scrap_v2(1, 1)), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_has_y_down_and_maps_both_ways),
        cmocka_unit_test(following_is_the_same_at_any_frame_rate_and_arrives),
        cmocka_unit_test(the_dead_zone_and_the_look_ahead_shift_the_goal),
        cmocka_unit_test(the_view_stays_in_bounds_while_it_zooms),
        cmocka_unit_test(parallax_stops_on_the_axis_that_the_edge_holds),
        cmocka_unit_test(tiles_just_cover_the_view_and_stay_on_the_world_grid),
        cmocka_unit_test(lerp_goes_from_one_camera_to_the_other),
        cmocka_unit_test(bad_input_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
