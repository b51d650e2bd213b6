#include "view.h"

const kit_action brawl_actions[BRAWL_ACTION_COUNT] = {
    [BRAWL_UP] = {"up", "Swim up", "W", "Left stick up, D-pad up"},
    [BRAWL_LEFT] = {"left", "Swim left", "A", "Left stick left, D-pad left"},
    [BRAWL_DOWN] = {"down", "Swim down", "S", "Left stick down, D-pad down"},
    [BRAWL_RIGHT] = {"right", "Swim right", "D", "Left stick right, D-pad right"},
    [BRAWL_FIRE] = {"fire", "Fire", "Left click, Left Shift", "RT, X"},
    [BRAWL_HOOK] = {"hook", "Hook and throw", "Right click, Space", "LT, A"},
    [BRAWL_HINT] = {"hint", "Hint", "E, H", "Y, RB"},
    [BRAWL_OVERLAY] = {"overlay", "Show steering", "Tab", "Back"},
    [BRAWL_AIM_UP] = {"aim_up", "Aim up", "Up", "Right stick up"},
    [BRAWL_AIM_LEFT] = {"aim_left", "Aim left", "Left", "Right stick left"},
    [BRAWL_AIM_DOWN] = {"aim_down", "Aim down", "Down", "Right stick down"},
    [BRAWL_AIM_RIGHT] = {"aim_right", "Aim right", "Right", "Right stick right"},
};

/* The pointer or the aiming controls, whichever moved last. A pad's idle stick aims where Pem swims. */
static void read_aim(kit_app *app, scrap_vec2 move, numb_input *input) {
    brawl_view *view = app->view;
    const numb_game *game = app->run;
    scrap_vec2 pointer = kit_pointer(app->input);
    scrap_vec2 way =
        kit_direction(app->input, 0, BRAWL_AIM_LEFT, BRAWL_AIM_RIGHT, BRAWL_AIM_DOWN, BRAWL_AIM_UP);
    bool pad = kit_uses_pad(app->input, 0);
    if (pad || scrap_vec2_length(way) > 0)
        view->aims_by_pointer = false;
    else if (scrap_vec2_distance(pointer, view->last_pointer) > 0)
        view->aims_by_pointer = true;
    view->last_pointer = pointer;
    if (view->aims_by_pointer) {
        /* Not through the camera, so that a shake does not move the aim. */
        scrap_vec2 target = {pointer.x / BRAWL_SCALE, NUMB_HEIGHT - pointer.y / BRAWL_SCALE};
        way = scrap_vec2_sub(target, game->pem->position);
        input->reach = (uint8_t)kit_clamp(scrap_round_to_int(8 * scrap_vec2_length(way)), 1, UINT8_MAX);
    } else if (pad && scrap_vec2_length(way) == 0 && !kit_held(app->input, 0, BRAWL_FIRE)) {
        way = move;
    }
    if (scrap_vec2_length(way) > 0)
        view->aim = scrap_vec2_angle(way);
    input->aim = (uint16_t)scrap_round_to_int(view->aim / SCRAP_TAU * 65536);
}

void brawl_read_input(kit_app *app, uint32_t player, void *to) {
    const brawl_view *view = app->view;
    numb_input *input = to;
    scrap_vec2 move = kit_direction(app->input, player, BRAWL_LEFT, BRAWL_RIGHT, BRAWL_DOWN, BRAWL_UP);
    input->move_x = scrap_axis_pack(move.x);
    input->move_y = scrap_axis_pack(move.y);
    read_aim(app, move, input);
    input->buttons = (uint8_t)((kit_held(app->input, player, BRAWL_FIRE) ? NUMB_FIRE : 0) |
                               (kit_held(app->input, player, BRAWL_HOOK) ? NUMB_HOOK : 0) |
                               (kit_held(app->input, player, BRAWL_HINT) ? NUMB_HINT : 0) |
                               (view->restart ? NUMB_RESTART : 0));
}
