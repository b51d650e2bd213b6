#include "controls.h"

#include "hud.h"

const kit_action view_actions[VIEW_ACTION_COUNT] = {
    [VIEW_FLY_UP] = {"fly_up", "Fly up", "W, Up", "Left stick up"},
    [VIEW_FLY_LEFT] = {"fly_left", "Fly left", "A, Left", "Left stick left"},
    [VIEW_FLY_DOWN] = {"fly_down", "Fly down", "S, Down", "Left stick down"},
    [VIEW_FLY_RIGHT] = {"fly_right", "Fly right", "D, Right", "Left stick right"},
    [VIEW_TETHER] = {"tether", "Tether", "Right click", "RT"},
    [VIEW_TETHER_NEAREST] = {"tether_nearest", "Tether the nearest", "Space", "A"},
    [VIEW_REEL] = {"reel", "Reel in", "Left click, Left Shift", "LT, B"},
    [VIEW_BUY] = {"buy", "Buy", "F, Return", "X"},
    [VIEW_PREVIOUS_WARE] = {"previous_upgrade", "Previous upgrade", "Q, Wheel up", "LB, D-pad left"},
    [VIEW_NEXT_WARE] = {"next_upgrade", "Next upgrade", "E, Wheel down", "RB, D-pad right"},
    [VIEW_CREW] = {"crew", "Show the crew", "Tab", "Back, Y"},
    [VIEW_AIM_UP] = {"aim_up", "Aim up", NULL, "Right stick up"},
    [VIEW_AIM_LEFT] = {"aim_left", "Aim left", NULL, "Right stick left"},
    [VIEW_AIM_DOWN] = {"aim_down", "Aim down", NULL, "Right stick down"},
    [VIEW_AIM_RIGHT] = {"aim_right", "Aim right", NULL, "Right stick right"},
};

static int16_t aim_steps(float metres) {
    return (int16_t)scrap_round_to_int(
        scrap_clamp(metres * SLING_AIM_STEPS_PER_METRE, -INT16_MAX, INT16_MAX));
}

/* A toggle holds from one press to the next, or until it has nothing to hold. */
static bool latch_tether(kit_app *app, uint32_t player, const sling_player *ship) {
    sling_view *view = app->view;
    view_pilot *pilot = &view->pilots[player];
    bool towing = !SCRAP_ID_IS_NULL(ship->tether);
    bool held =
        kit_held(app->input, player, VIEW_TETHER) || kit_held(app->input, player, VIEW_TETHER_NEAREST);
    if (!view->options.toggle_tether)
        return held;
    if (kit_pressed(app->input, player, VIEW_TETHER) || kit_pressed(app->input, player, VIEW_TETHER_NEAREST))
        pilot->latched = !towing;
    else if (!held && !towing)
        pilot->latched = false;
    return pilot->latched;
}

static void read_flight(kit_app *app, uint32_t player, const sling_player *ship, sling_input *input) {
    sling_view *view = app->view;
    scrap_vec2 thrust =
        kit_direction(app->input, player, VIEW_FLY_LEFT, VIEW_FLY_RIGHT, VIEW_FLY_DOWN, VIEW_FLY_UP);
    input->thrust_x = scrap_axis_pack(thrust.x);
    input->thrust_y = scrap_axis_pack(thrust.y);

    scrap_vec2 aim =
        kit_direction(app->input, player, VIEW_AIM_LEFT, VIEW_AIM_RIGHT, VIEW_AIM_DOWN, VIEW_AIM_UP);
    if (player > 0 || kit_uses_pad(app->input, player) || kit_held(app->input, player, VIEW_TETHER_NEAREST)) {
        input->buttons |= SLING_BUTTON_ASSIST;
        aim = scrap_vec2_scale(scrap_vec2_normalize(aim), ship->grapple_range);
    } else {
        /* The first pane starts at the screen's corner. */
        aim = scrap_vec2_sub(scrap_camera_to_world(&view->panes[0].camera, kit_pointer(app->input)),
                             view_pose(app, ship->body, 1).position);
    }
    input->aim_x = aim_steps(aim.x);
    input->aim_y = aim_steps(aim.y);
    if (latch_tether(app, player, ship))
        input->buttons |= SLING_BUTTON_TETHER;
    if (kit_held(app->input, player, VIEW_REEL))
        input->buttons |= SLING_BUTTON_REEL;
}

void view_read_input(kit_app *app, uint32_t player, void *to) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    const sling_player *ship = &game->players[app->seat_of[player]];
    view_pilot *pilot = &view->pilots[player];
    sling_input *input = to;
    if (view_has_ship(ship))
        read_flight(app, player, ship, input);
    if (pilot->shopping)
        view_read_shop(app, player, input);
    if (game->run->phase == SLING_PHASE_OVER) {
        input->ship = (uint8_t)(1 + pilot->next_ship);
        input->buttons = view->restart ? SLING_BUTTON_RESTART : 0;
    }
    pilot->input = *input;
}
