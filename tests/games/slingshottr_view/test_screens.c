/* Drawing and the camera. */
#include "sitting.h"

#include "slingshottr/view/scene.h"

static void draw_now_and_then(kit_app *app, uint32_t tick) {
    if (tick % 200 == 0)
        expect_smooth_and_harmless_drawing(app);
}

static void every_scene_moves_between_ticks_and_drawing_changes_no_state(void **state) {
    (void)state;
    for (uint32_t i = 0; i < sling_rules.scene_count; i++) {
        char options[96];
        snprintf(options, sizeof options, "--bot --ticks 600 --scene %s --players %u", sling_rules.scenes[i],
                 1 + i % SLING_MAX_PLAYERS);
        sit_down(options, draw_now_and_then);
    }
}

static void look_up_sprites(kit_app *app, uint32_t tick) {
    (void)tick;
    for (uint32_t i = 0; i < SLING_SHIP_COUNT; i++)
        expect_sprite(app, sling_ship_types[i].sprite);
    for (uint32_t i = 0; i < SLING_SCRAP_COUNT; i++)
        expect_sprite(app, sling_scrap_types[i].sprite);
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
        expect_sprite(app, sling_upgrade_types[i].sprite);
    for (uint32_t i = 0; i < SLING_ACTOR_COUNT; i++)
        expect_sprite(app, sling_actor_types[i].sprite);
    for (uint32_t i = 0; i < SLING_PROP_COUNT; i++)
        expect_sprite(app, sling_prop_types[i].sprite);
    for (uint32_t i = 0; i < SLING_BIOME_COUNT; i++)
        expect_sprite(app, sling_biome_types[i].nebula_sprite);
}

static void every_sprite_that_the_content_names_exists(void **state) {
    (void)state;
    sit_down("--ticks 1", look_up_sprites);
}

static void fly_to_the_edge(kit_app *app, uint32_t tick) {
    const sling_game *game = game_of(app);
    const scrap_camera *camera = &((const sling_view *)app->view)->panes[0].camera;
    key(app->input, SDL_SCANCODE_D, true);
    scrap_vec2 ship = scrap_body_position(game->world, game->players[0].body);
    assert_true(scrap_camera_sees(camera, ship, 0));
    assert_true(scrap_camera_view(camera).max.x <= SLING_SECTOR_HALF + camera->offset.x + 0.01f);
    if (tick == 900) {
        assert_true(ship.x > SLING_SECTOR_HALF - 8);
        assert_true(camera->held & SCRAP_CAMERA_HELD_X);
    }
}

static void the_camera_follows_and_stops_at_the_edge(void **state) {
    (void)state;
    sit_down("--scene crab --ticks 900", fly_to_the_edge);
}

static void large_amounts_stay_short(void **state) {
    (void)state;
    assert_string_equal(view_amount(99999).text, "99999");
    assert_string_equal(view_amount(500004).text, "500k");
    assert_string_equal(view_amount(999999).text, "1M");
    assert_string_equal(view_amount(12345678).text, "12.3M");
    assert_string_equal(view_amount(INT64_MAX).text, "9.22E");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_moves_between_ticks_and_drawing_changes_no_state),
        cmocka_unit_test(every_sprite_that_the_content_names_exists),
        cmocka_unit_test(the_camera_follows_and_stops_at_the_edge),
        cmocka_unit_test(large_amounts_stay_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
