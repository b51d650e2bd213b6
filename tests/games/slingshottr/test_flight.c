/* Flight, tethers, gravity and deposits. */
#include "table.h"

#include <math.h>

static void each_ship_has_its_mass_speed_health_and_drones(void **state) {
    (void)state;
    static const float expected[SLING_SHIP_COUNT][4] = {
        {100, 600, 100, 0}, {600, 300, 500, 0}, {85, 850, 75, 0}, {400, 600, 300, 1}};
    for (uint32_t ship = 0; ship < SLING_SHIP_COUNT; ship++) {
        table t = open_empty(1, ship);
        put(&t, t.players->body, -160, 80, 0, 0);
        t.inputs->thrust_x = 127;
        play(&t, 6);
        assert_near(scrap_body_mass(t.game->world, t.players->body), expected[ship][0], 0.01);
        assert_near(speed_of(&t, t.players->body) * SLING_UNITS_PER_METRE, expected[ship][1], 5);
        assert_near(t.players->health, expected[ship][2], 0);
        assert_int_equal(t.players->drones, (uint32_t)expected[ship][3]);
        close_game(&t);
    }
}

static void a_ship_faces_its_thrust_and_comes_to_rest_without_it(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    put(&t, t.players->body, 100, -100, 0, 0);
    *t.inputs = (sling_input){.thrust_x = -128, .thrust_y = 127};
    play(&t, 3);
    assert_near(scrap_body_angle(t.game->world, t.players->body), 0.75 * SCRAP_PI, 0.02);
    assert_between(speed_of(&t, t.players->body), 28, 30);
    *t.inputs = (sling_input){0};
    play_until(&t, !scrap_body_is_awake(t.game->world, t.players->body), 9);
    close_game(&t);
}

static void the_edge_of_the_sector_turns_ships_and_scrap_back_unhurt(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER_2);
    assert_near(2 * SLING_SECTOR_HALF * SLING_UNITS_PER_METRE, 7000, 0);
    scrap_body_id crate = add_scrap(&t, SLING_SCRAP_CRATE, 0, 0);
    put(&t, crate, 0, 150, 0, 80);
    t.inputs->thrust_x = 127;
    for (uint32_t tick = 0; tick < 900; tick++) {
        play_ticks(&t, 1);
        assert_true(sling_where(t.game, t.players->body).x < SLING_SECTOR_HALF);
        assert_true(sling_where(t.game, crate).y < SLING_SECTOR_HALF);
    }
    assert_true(sling_where(t.game, t.players->body).x > SLING_SECTOR_HALF - 4);
    assert_near(t.players->health, t.players->max_health, 0);
    close_game(&t);
}

static void the_tether_hooks_only_within_range_and_in_sight(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_body_id crate = add_scrap(&t, SLING_SCRAP_CRATE, 80, 50);
    put(&t, t.players->body, 60, 50, 0, 0);
    hook(&t, 0, crate);
    play_ticks(&t, 10);
    assert_true(SCRAP_ID_IS_NULL(t.players->tether));
    assert_int_equal(t.cues[SLING_CUE_TETHER_MISS], 1);

    put(&t, t.players->body, -38, 15, 0, 0);
    put(&t, crate, -23, 15, 0, 0);
    hook(&t, 0, crate);
    play_ticks(&t, 10);
    assert_true(SCRAP_ID_IS_NULL(t.players->tether));

    put(&t, t.players->body, 60, 50, 0, 0);
    put(&t, crate, 77, 50, 0, 0);
    play_ticks(&t, 1);
    assert_int_equal(sling_load_of(t.game, t.players).serial, crate.serial);
    assert_int_equal(t.cues[SLING_CUE_TETHER_ATTACH], 1);
    close_game(&t);
}

static void aim_assist_hooks_in_the_sticks_direction_or_the_nearest(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    put(&t, t.players->body, 60, 50, 0, 0);
    scrap_body_id near_by = add_scrap(&t, SLING_SCRAP_CRATE, 55, 50);
    scrap_body_id ahead = add_scrap(&t, SLING_SCRAP_CRATE, 74, 57);
    sling_input pad = {.buttons = SLING_BUTTON_ASSIST};
    assert_int_equal(sling_tether_target(t.game, 0, &pad).serial, near_by.serial);
    pad.aim_x = 32;
    assert_int_equal(sling_tether_target(t.game, 0, &pad).serial, ahead.serial);
    pad = (sling_input){.buttons = SLING_BUTTON_ASSIST, .aim_y = -32};
    assert_int_equal(sling_tether_target(t.game, 0, &pad).serial, 0);
    close_game(&t);
}

static void the_tether_goes_slack_never_pushes_and_pulls_both_ends(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_body_id safe = add_scrap(&t, SLING_SCRAP_SAFE, 68, 50);
    put(&t, t.players->body, 60, 50, 0, 0);
    hook(&t, 0, safe);
    play(&t, 0.2f);
    put(&t, t.players->body, 60, 50, 4, 0);
    play(&t, 2);
    assert_true(distance_between(&t, t.players->body, safe) < 5.5f);
    assert_near(speed_of(&t, safe), 0, 1e-4);

    put(&t, safe, 68, 50, 20, 0);
    for (uint32_t tick = 0; tick < 120; tick++) {
        play_ticks(&t, 1);
        assert_true(distance_between(&t, t.players->body, safe) < 8.05f);
    }
    assert_true(sling_where(t.game, t.players->body).x > 75);
    assert_true(speed_of(&t, safe) < 10);
    close_game(&t);
}

static void reeling_in_speeds_up_a_swing(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_BARGE);
    scrap_body_id crate = add_scrap(&t, SLING_SCRAP_CRATE, 0, 0);
    put(&t, t.players->body, 60, 50, 0, 0);
    put(&t, crate, 68, 50, 0, 9);
    hook(&t, 0, crate);
    t.inputs->buttons |= SLING_BUTTON_REEL;
    play(&t, 0.8f);
    assert_near(distance_between(&t, t.players->body, crate), 3.5, 0.1);
    assert_between(speed_of(&t, crate), 16, 21);
    close_game(&t);
}

static void a_fling_keeps_its_speed_and_lands_where_the_preview_says(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_body_id barrel = add_scrap(&t, SLING_SCRAP_BARREL, 160, 0);
    put(&t, t.players->body, 152, 0, 0, 0);
    hook(&t, 0, barrel);
    t.inputs->thrust_x = -127;
    play(&t, 2.5f);
    float speed = speed_of(&t, barrel), distance = sling_where(t.game, barrel).x;
    scrap_vec2 path[100];
    bool lands;
    uint32_t points = sling_coast_path(t.game, barrel, path, 100, &lands);
    assert_true(lands && speed > 22 && distance > 100);

    /* The ship only coasts, so its load has to pass through it. */
    *t.inputs = (sling_input){0};
    play_ticks(&t, 1);
    assert_near(speed_of(&t, barrel), speed, 0.005 * speed);
    play_ticks(&t, 6 * (points - 3));
    assert_true(exists(&t, barrel));
    play_until(&t, !exists(&t, barrel), 0.4f);
    assert_near(t.last[SLING_CUE_LONG_SHOT].value, distance - SLING_STATION_FIELD, 2);
    assert_int_equal(t.players->profile.counters[SLING_COUNTER_LONGEST_FLING],
                     (int64_t)t.last[SLING_CUE_LONG_SHOT].value);
    close_game(&t);
}

static void a_load_that_was_let_go_is_soon_solid_again(void **state) {
    (void)state;
    table t = open_empty(1, SLING_SHIP_LANDER);
    scrap_body_id barrel = add_scrap(&t, SLING_SCRAP_BARREL, 66, 50);
    put(&t, t.players->body, 60, 50, 0, 0);
    hook(&t, 0, barrel);
    play_ticks(&t, 2);
    *t.inputs = (sling_input){0};
    play(&t, 2.1f);
    put(&t, barrel, 66, 50, -10, 0);
    play_until(&t, t.cues[SLING_CUE_BUMP], 1);
    close_game(&t);
}

static float hauled_by(uint32_t seats) {
    table t = open_empty(seats, SLING_SHIP_LANDER);
    scrap_body_id gold = add_scrap(&t, SLING_SCRAP_GOLD, -100, 80);
    for (uint32_t seat = 0; seat < seats; seat++) {
        put(&t, t.players[seat].body, -93, 77 + 3 * (float)((seat + 1) % 3), 0, 0);
        hook(&t, seat, gold);
        t.inputs[seat].thrust_x = 127;
    }
    play(&t, 4);
    float distance = sling_where(t.game, gold).x + 100;
    close_game(&t);
    return distance;
}

static void more_ships_move_a_load_faster(void **state) {
    (void)state;
    float alone = hauled_by(1), pair = hauled_by(2), three = hauled_by(3);
    assert_true(pair > 1.25f * alone && three > 1.08f * pair);
}

static void a_deposit_counts_once_releases_every_tether_and_names_the_depositor(void **state) {
    (void)state;
    table t = open_empty(3, SLING_SHIP_LANDER);
    scrap_body_id girder = add_scrap(&t, SLING_SCRAP_GIRDER, 0, 26);
    put(&t, t.players[1].body, -4, 20, 0, 0);
    put(&t, t.players[2].body, 4, 20, 0, 0);
    hook(&t, 1, girder);
    hook(&t, 2, girder);
    play_ticks(&t, 2);
    assert_false(SCRAP_ID_IS_NULL(t.players[1].tether) || SCRAP_ID_IS_NULL(t.players[2].tether));
    put(&t, girder, 0, 26, 0, -20);
    play(&t, 3);
    assert_false(exists(&t, girder));
    assert_true(SCRAP_ID_IS_NULL(t.players[1].tether) && SCRAP_ID_IS_NULL(t.players[2].tether));
    assert_int_equal(t.run->deposited, 3);
    assert_int_equal(t.run->counts[SLING_COUNT_DEPOSIT], 1);
    assert_int_equal(t.players[0].value_deposited, 0);
    assert_int_equal(t.players[1].value_deposited + t.players[2].value_deposited, 3);
    assert_int_equal(t.players[t.last[SLING_CUE_DEPOSIT].key].pieces_deposited, 1);
    close_game(&t);
}

static float fall_of(uint32_t ship) {
    table t = open_game(1, "black-hole", 1, ship);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    put(&t, t.players->body, hole.x - 20, hole.y, 0, 0);
    play_ticks(&t, 1);
    float speed = speed_of(&t, t.players->body);
    close_game(&t);
    return speed;
}

static void gravity_is_scaled_for_each_ship(void **state) {
    (void)state;
    assert_near(fall_of(SLING_SHIP_BARGE) / fall_of(SLING_SHIP_LANDER), 0.65, 0.005);
}

static void overlapping_fields_add_up(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 1, SLING_SHIP_LANDER);
    buy(&t, 0, SLING_UPGRADE_MAGNET, 1);
    scrap_vec2 hole = sling_find_prop(t.game, SLING_PROP_BLACK_HOLE)->position;
    scrap_vec2 at = scrap_v2(hole.x, hole.y - 20);
    put(&t, t.players->body, at.x + 8, at.y, 0, 0);
    scrap_body_id crate = add_scrap(&t, SLING_SCRAP_CRATE, at.x, at.y);
    play_ticks(&t, 1);
    scrap_vec2 pull = scrap_vec2_scale(scrap_body_velocity(t.game->world, crate), KIT_TICK_RATE);
    assert_near(pull.y, scrap_world_acceleration_at(t.game->world, at, FEELS_GRAVITY).y, 0.1);
    assert_near(pull.x, t.players->magnet / 2, 0.1);
    assert_true(pull.y > 5);
    close_game(&t);
}

static void a_black_hole_destroys_scrap_and_ships(void **state) {
    (void)state;
    table t = open_game(1, "black-hole", 1, SLING_SHIP_LANDER);
    uint32_t pieces = scrap_pool_count(t.game->scrap);
    play_until(&t, t.run->counts[SLING_COUNT_SCRAP_LOST] > 0, 10);
    assert_int_equal(scrap_pool_count(t.game->scrap), pieces - 1);
    play_until(&t, t.players->status == SLING_PLAYER_LOST, 20);
    assert_true(SCRAP_ID_IS_NULL(t.players->body));
    assert_int_equal(t.run->counts[SLING_COUNT_DEATH], 1);
    close_game(&t);
}

static void asteroids_block_the_way_and_a_crash_hurts(void **state) {
    (void)state;
    table t = open_game(1, "asteroid-field", 1, SLING_SHIP_LANDER);
    scrap_vec2 rock = sling_find_prop(t.game, SLING_PROP_ASTEROID_HUGE)->position;
    put(&t, t.players->body, rock.x - 8, rock.y, 30, 0);
    play(&t, 0.5f);
    assert_true(sling_where(t.game, t.players->body).x < rock.x - 6);
    assert_between(t.players->health, 80, 95);
    assert_int_equal(t.cues[SLING_CUE_BUMP], 1);
    close_game(&t);
}

static void a_sentry_shoots_ships_and_destroys_moving_scrap(void **state) {
    (void)state;
    table t = open_game(1, "asteroid-field", 1, SLING_SHIP_LANDER);
    play_until(&t, t.players->health < 100, 5);
    assert_true(t.cues[SLING_CUE_SENTRY_SHOT] >= 1);
    put(&t, t.players->body, 20, 0, 0, 0);
    play(&t, 8);
    assert_int_equal(t.run->counts[SLING_COUNT_SCRAP_LOST], 0);

    scrap_vec2 sentry = sling_find_prop(t.game, SLING_PROP_SENTRY)->position;
    scrap_body_id gold = add_scrap(&t, SLING_SCRAP_GOLD, 0, 0);
    put(&t, gold, sentry.x - 6, sentry.y + 8, 4, 0);
    play_until(&t, !exists(&t, gold), 8);
    assert_int_equal(t.run->counts[SLING_COUNT_SCRAP_LOST], 1);
    close_game(&t);
}

static void the_ropes_hold_wrap_and_can_be_cut(void **state) {
    (void)state;
    table t = open_game(1, "ropes", 1, SLING_SHIP_LANDER);
    scrap_world *world = t.game->world;
    uint32_t tethers = scrap_world_get_stats(world).tethers, most_points = 0;
    assert_int_equal(tethers, 43);
    for (uint32_t tick = 0; tick < 600; tick++) {
        play_ticks(&t, 1);
        for (scrap_tether_id tether = {0}; scrap_tether_next(world, &tether);) {
            uint32_t points = scrap_tether_path(world, tether, NULL, 0);
            most_points = points > most_points ? points : most_points;
            assert_true(scrap_tether_span(world, tether) < 1.02f * scrap_tether_length(world, tether));
        }
    }
    assert_true(most_points > 4);
    put(&t, t.players->body, 48, 4, -30, 0);
    t.inputs->thrust_x = -127;
    play(&t, 0.7f);
    assert_true(scrap_world_get_stats(world).tethers < tethers);
    close_game(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ship_has_its_mass_speed_health_and_drones),
        cmocka_unit_test(a_ship_faces_its_thrust_and_comes_to_rest_without_it),
        cmocka_unit_test(the_edge_of_the_sector_turns_ships_and_scrap_back_unhurt),
        cmocka_unit_test(the_tether_hooks_only_within_range_and_in_sight),
        cmocka_unit_test(aim_assist_hooks_in_the_sticks_direction_or_the_nearest),
        cmocka_unit_test(the_tether_goes_slack_never_pushes_and_pulls_both_ends),
        cmocka_unit_test(reeling_in_speeds_up_a_swing),
        cmocka_unit_test(a_fling_keeps_its_speed_and_lands_where_the_preview_says),
        cmocka_unit_test(a_load_that_was_let_go_is_soon_solid_again),
        cmocka_unit_test(more_ships_move_a_load_faster),
        cmocka_unit_test(a_deposit_counts_once_releases_every_tether_and_names_the_depositor),
        cmocka_unit_test(gravity_is_scaled_for_each_ship),
        cmocka_unit_test(overlapping_fields_add_up),
        cmocka_unit_test(a_black_hole_destroys_scrap_and_ships),
        cmocka_unit_test(asteroids_block_the_way_and_a_crash_hurts),
        cmocka_unit_test(a_sentry_shoots_ships_and_destroys_moving_scrap),
        cmocka_unit_test(the_ropes_hold_wrap_and_can_be_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
