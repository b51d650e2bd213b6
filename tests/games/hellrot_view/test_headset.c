/* Hands, grip, haptics and menus, through a scripted headset. */
#include "scripted_headset.h"
#include "sitting.h"

#include "hellrot/view/view.h"

#define LEFT (script.next.hands[KIT_LEFT_SIDE])
#define RIGHT (script.next.hands[KIT_RIGHT_SIDE])

static onlooker acting;

/* After each tick comes a frame's tracking, as in a window. */
static void wear(kit_app *app, uint32_t tick) {
    hellrot_vr *vr = &hellrot_view_of(app)->vr;
    if (tick == 1) {
        vr->open = open_scripted_headset;
        vr->wanted = true;
    } else {
        acting(app, tick);
    }
    hellrot_begin_frame(app);
}

static void play(const char *options, onlooker act) {
    acting = act;
    sit_at(&hellrot_program, GAME_ASSETS, options, wear);
    assert_false(script.open);
}

static scrap_transform part_of(const kit_app *app, scrap_rig_part part) {
    const hell_player *player = ((hell_game *)app->run)->player;
    return scrap_rig_pose(&player->rig, part, player->feet);
}

static scrap_vec3 ahead_of(const kit_app *app, scrap_rig_part part) {
    return scrap_quat_apply(part_of(app, part).rotation, FORWARDS);
}

static void fire_with_each_hand(kit_app *app, uint32_t tick) {
    hell_game *game = app->run;
    scrap_item_id shot = {0};
    if (tick == 5) {
        assert_near(part_of(app, SCRAP_RIG_HEAD).position.y - game->player->feet.y, HELL_EYE_HEIGHT, 0.002);
        RIGHT.pose.rotation = scrap_quat_from_euler(-0.5f, 0.9f, 0);
        LEFT.trigger = 1;
    } else if (tick == 10) {
        assert_int_equal(scrap_pool_count(game->shots), 0);
        LEFT.trigger = 0;
        /* Down and up between two ticks. */
        RIGHT.trigger = 1;
        hellrot_begin_frame(app);
        RIGHT.trigger = 0;
    } else if (tick == 12) {
        assert_true(scrap_pool_next(game->shots, &shot));
        scrap_vec3 velocity = ((hell_shot *)scrap_pool_get(game->shots, shot))->velocity;
        assert_near(scrap_vec3_angle(velocity, ahead_of(app, SCRAP_RIG_DOMINANT)), 0, 0.02);
        assert_true(scrap_vec3_angle(velocity, ahead_of(app, SCRAP_RIG_HEAD)) > 0.9f);
        assert_true(script.strongest[KIT_RIGHT_SIDE] > 0);
        assert_string_equal(hellrot_control_name(app, "fire").text, "Right trigger");
        assert_string_equal(hellrot_control_name(app, "hook").text, "Left grip");
        hellrot_view_of(app)->settings.left_handed = 1;
        app->preferences.rumble = 50;
    } else if (tick == 40) {
        assert_near(script.strongest[KIT_LEFT_SIDE], 0, 0);
        LEFT.trigger = 1;
    } else if (tick == 44) {
        assert_near(script.strongest[KIT_LEFT_SIDE], script.strongest[KIT_RIGHT_SIDE] / 2, 1e-6);
        assert_string_equal(hellrot_control_name(app, "fire").text, "Left trigger");
        assert_string_equal(hellrot_control_name(app, "move").text, "Right stick");
        app->preferences.rumble = 0;
        script.strongest[KIT_LEFT_SIDE] = 0;
    }
}

static void the_dominant_hand_fires_where_it_points_and_feels_it(void **state) {
    (void)state;
    play("--scene tutorial-1 --ticks 80", fire_with_each_hand);
    assert_near(script.strongest[KIT_LEFT_SIDE], 0, 0);
}

static void hook_the_floor(kit_app *app, uint32_t tick) {
    scrap_character_status status = hell_player_status(app->run);
    if (tick == 5) {
        LEFT.pose.rotation = scrap_quat_from_euler(0, -0.4f, 0);
        RIGHT.grip = 1;
    } else if (tick == 10) {
        assert_int_equal(status.grapple, SCRAP_GRAPPLE_IDLE);
        LEFT.grip = 0.6f;
    } else if (tick == 12) {
        assert_int_equal(status.grapple, SCRAP_GRAPPLE_LATCHED);
        scrap_vec3 rope = scrap_vec3_sub(status.anchor, part_of(app, SCRAP_RIG_OFF_HAND).position);
        assert_near(scrap_vec3_angle(rope, ahead_of(app, SCRAP_RIG_OFF_HAND)), 0, 0.01);
        assert_true(script.strongest[KIT_LEFT_SIDE] > 0);
        LEFT.grip = 0.45f; /* A grip that slackens a little still holds. */
        LEFT.trigger = 1;
    } else if (tick == 20) {
        assert_int_equal(status.grapple, SCRAP_GRAPPLE_PULLING);
        LEFT.grip = 0;
    } else if (tick == 22) {
        assert_int_equal(status.grapple, SCRAP_GRAPPLE_IDLE);
    }
}

static void the_off_hand_latches_by_its_grip_and_pulls_by_its_trigger(void **state) {
    (void)state;
    play("--scene tutorial-2 --ticks 22", hook_the_floor);
}

static void turn_and_walk(kit_app *app, uint32_t tick) {
    static scrap_vec3 facing;
    hellrot_view *view = app->view;
    if (tick == 5) {
        facing = ahead_of(app, SCRAP_RIG_HEAD);
        RIGHT.stick = scrap_v2(1, 0);
    } else if (tick == 20) {
        scrap_vec3 turned = scrap_quat_apply(scrap_quat_from_euler(-SCRAP_PI / 6, 0, 0), facing);
        assert_near(scrap_vec3_angle(ahead_of(app, SCRAP_RIG_HEAD), turned), 0, 0.002);
        view->settings.source = SCRAP_RIG_FROM_LEFT_HAND;
        LEFT.pose.rotation = scrap_quat_from_euler(SCRAP_PI / 6, 1, 0.5f);
        LEFT.stick = scrap_v2(0, 1);
    } else if (tick == 35) {
        assert_near(scrap_vec3_angle(hell_player_status(app->run).velocity, facing), 0, 0.02);
        facing = ahead_of(app, SCRAP_RIG_HEAD);
        view->yaw = 2;
        script.next.ended = true;
    } else if (tick == 38) {
        assert_null(view->vr.headset);
        assert_near(scrap_vec3_angle(ahead_of(app, SCRAP_RIG_HEAD), facing), 0, 0.002);
        assert_string_equal(hellrot_control_name(app, "fire").text, "Left click");
    }
}

static void sticks_snap_and_walk_and_a_lost_headset_leaves_the_screen_facing_the_same_way(void **state) {
    (void)state;
    play("--scene tutorial-1 --ticks 38", turn_and_walk);
}

static void frames(kit_app *app, int count) {
    for (int i = 0; i < count; i++) {
        hellrot_begin_frame(app);
        kit_input_frame(app->input, TICK_SECONDS, kit_menu_is_open(app->ui));
        show_frame(app, 1);
    }
}

static void pause_and_point(kit_app *app, uint32_t tick) {
    const kit_pointing *pointing = &hellrot_view_of(app)->vr.pointing;
    if (tick == 5) {
        LEFT.menu = true;
        frames(app, 4);
        assert_true(app->paused);
        LEFT.menu = false;
        /* The menu stays where it is when the head turns away. */
        scrap_transform sheet = pointing->sheet.pose;
        script.next.head.rotation = scrap_quat_from_euler(1, 0, 0);
        frames(app, 2);
        assert_memory_equal(&pointing->sheet.pose, &sheet, sizeof sheet);
        /* Down the middle of the sheet, pulling the trigger, until the first row takes it: Resume. */
        for (int step = 0; step < 20 && app->paused; step++) {
            scrap_vec3 goal = scrap_transform_apply(sheet, scrap_v3(0, 0.3f - 0.03f * (float)step, 0));
            RIGHT.pose.rotation = scrap_quat_look(scrap_vec3_sub(goal, RIGHT.pose.position), UPWARDS);
            RIGHT.trigger = 0;
            frames(app, 1);
            assert_near(pointing->at.x, KIT_WIDTH / 2.0, 0.1);
            RIGHT.trigger = 1;
            frames(app, 2);
        }
        assert_false(app->paused);
        frames(app, 2);
    } else if (tick == 10) {
        /* The pull that closed the menu is still held, and fires nothing. */
        assert_near(script.strongest[KIT_RIGHT_SIDE], 0, 0);
        script.next.focused = false;
        frames(app, 4);
        assert_true(app->paused);
        script.next.focused = RIGHT.button = true;
        RIGHT.tracked = false;
        frames(app, 3);
        assert_false(app->paused);
    }
}

static void menus_stand_in_the_room_and_are_worked_by_pointing(void **state) {
    (void)state;
    play("--scene tutorial-1 --ticks 10", pause_and_point);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_dominant_hand_fires_where_it_points_and_feels_it),
        SCRATCH_TEST(the_off_hand_latches_by_its_grip_and_pulls_by_its_trigger),
        SCRATCH_TEST(sticks_snap_and_walk_and_a_lost_headset_leaves_the_screen_facing_the_same_way),
        SCRATCH_TEST(menus_stand_in_the_room_and_are_worked_by_pointing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
