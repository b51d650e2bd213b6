#include "view.h"

const kit_action tide_actions[TIDE_ACTION_COUNT] = {
    [TIDE_UP] = {"up", "Swim up", "W", "Left stick up, D-pad up"},
    [TIDE_LEFT] = {"left", "Swim left", "A", "Left stick left, D-pad left"},
    [TIDE_DOWN] = {"down", "Swim down", "S", "Left stick down, D-pad down"},
    [TIDE_RIGHT] = {"right", "Swim right", "D", "Left stick right, D-pad right"},
    [TIDE_SQUIRT] = {"squirt", "Squirt ink", "Left click, Left Shift", "RT, X"},
    [TIDE_GRAB] = {"grab", "Grab and throw", "Right click, Space", "LT, A"},
    [TIDE_HINT] = {"hint", "Hint", "E, H", "Y, RB"},
    [TIDE_OVERLAY] = {"overlay", "Show steering", "Tab", "Back"},
    [TIDE_AIM_UP] = {"aim_up", "Aim up", "Up", "Right stick up"},
    [TIDE_AIM_LEFT] = {"aim_left", "Aim left", "Left", "Right stick left"},
    [TIDE_AIM_DOWN] = {"aim_down", "Aim down", "Down", "Right stick down"},
    [TIDE_AIM_RIGHT] = {"aim_right", "Aim right", "Right", "Right stick right"},
};

/* The pointer or the aiming controls, whichever moved last. A pad's idle stick aims where Inka swims. */
static void read_aim(kit_app *app, scrap_vec2 move, numb_input *input) {
    tide_view *view = app->view;
    const numb_game *game = app->run;
    scrap_vec2 pointer = kit_pointer(app->input);
    scrap_vec2 way = kit_direction(app->input, 0, TIDE_AIM_LEFT, TIDE_AIM_RIGHT, TIDE_AIM_DOWN, TIDE_AIM_UP);
    bool pad = kit_uses_pad(app->input, 0);
    if (pad || scrap_vec2_length(way) > 0)
        view->aims_by_pointer = false;
    else if (scrap_vec2_distance(pointer, view->last_pointer) > 0)
        view->aims_by_pointer = true;
    view->last_pointer = pointer;
    if (view->aims_by_pointer) {
        /* Not through the camera, so that a shake does not move the aim. */
        scrap_vec2 target = {pointer.x / TIDE_SCALE, NUMB_HEIGHT - pointer.y / TIDE_SCALE};
        way = scrap_vec2_sub(target, game->pem->position);
        input->reach = (uint8_t)kit_clamp(scrap_round_to_int(8 * scrap_vec2_length(way)), 1, UINT8_MAX);
    } else if (pad && scrap_vec2_length(way) == 0 && !kit_held(app->input, 0, TIDE_SQUIRT)) {
        way = move;
    }
    if (scrap_vec2_length(way) > 0)
        view->aim = scrap_vec2_angle(way);
    input->aim = (uint16_t)scrap_round_to_int(view->aim / SCRAP_TAU * 65536);
}

void tide_read_input(kit_app *app, uint32_t player, void *to) {
    const tide_view *view = app->view;
    numb_input *input = to;
    scrap_vec2 move = kit_direction(app->input, player, TIDE_LEFT, TIDE_RIGHT, TIDE_DOWN, TIDE_UP);
    input->move_x = kit_quantise(move.x);
    input->move_y = kit_quantise(move.y);
    read_aim(app, move, input);
    input->buttons = (uint8_t)((kit_held(app->input, player, TIDE_SQUIRT) ? NUMB_FIRE : 0) |
                               (kit_held(app->input, player, TIDE_GRAB) ? NUMB_HOOK : 0) |
                               (kit_held(app->input, player, TIDE_HINT) ? NUMB_HINT : 0) |
                               (view->restart ? NUMB_RESTART : 0));
}
