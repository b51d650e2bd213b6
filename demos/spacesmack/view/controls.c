/* From devices to the rules' input, and the names of the controls for prompts. */
#include "view.h"

#include "kit/online/peers.h"

#include <string.h>

const kit_action smack_actions[SMACK_ACTION_COUNT] = {
    [SMACK_DO_UP] = {"up", "action.up", "W", "Left stick up, D-pad up"},
    [SMACK_DO_LEFT] = {"left", "action.left", "A", "Left stick left, D-pad left"},
    [SMACK_DO_DOWN] = {"down", "action.down", "S", "Left stick down, D-pad down"},
    [SMACK_DO_RIGHT] = {"right", "action.right", "D", "Left stick right, D-pad right"},
    [SMACK_DO_OTHER_UP] = {"right_hand_up", "action.other_up", "I", "Right stick up"},
    [SMACK_DO_OTHER_LEFT] = {"right_hand_left", "action.other_left", "J", "Right stick left"},
    [SMACK_DO_OTHER_DOWN] = {"right_hand_down", "action.other_down", "K", "Right stick down"},
    [SMACK_DO_OTHER_RIGHT] = {"right_hand_right", "action.other_right", "L", "Right stick right"},
    [SMACK_DO_SMACK] = {"smack", "action.smack", "Space, Right click", "RB, RT"},
    [SMACK_DO_PINCH] = {"pinch", "action.pinch", "F, Left click", "LB, LT"},
    [SMACK_DO_CONFIRM] = {"confirm", "action.confirm", "E", "A"},
    [SMACK_DO_BACK] = {"back", "action.back", "Q", "B"},
    [SMACK_DO_ADD_BOT] = {"add_bot", "action.add_bot", "B", "Y"},
    [SMACK_DO_REMOVE_BOT] = {"remove_bot", "action.remove_bot", "V", "X"},
};

const char *const smack_second_keys[SMACK_ACTION_COUNT] = {
    [SMACK_DO_UP] = "Up",          [SMACK_DO_LEFT] = "Left",           [SMACK_DO_DOWN] = "Down",
    [SMACK_DO_RIGHT] = "Right",    [SMACK_DO_SMACK] = "M, Right Ctrl", [SMACK_DO_PINCH] = "N, Right Shift",
    [SMACK_DO_CONFIRM] = "Return", [SMACK_DO_BACK] = "Backspace",      [SMACK_DO_ADD_BOT] = "P",
    [SMACK_DO_REMOVE_BOT] = "O",
};

static scrap_vec2 stick(const kit_app *app, uint32_t player, uint32_t up) {
    return kit_direction(app->input, player, up + 1, up + 3, up + 2, up);
}

static bool is_pushed(scrap_vec2 direction) {
    return direction.x != 0 || direction.y != 0;
}

/* Keys move both hands at once, until the player reaches for the mouse or for the right hand's keys. */
static uint16_t steering_of(kit_app *app, uint32_t player) {
    smack_view *view = smack_view_of(app);
    uint16_t now = view->steering[player];
    if (kit_uses_pad(app->input, player) || is_pushed(stick(app, player, SMACK_DO_OTHER_UP)))
        return 0;
    if (kit_device_at(app->input, player) == KIT_SEAT_KEYS &&
        scrap_vec2_distance(kit_pointer(app->input), view->last_pointer) > 1.5f)
        return SMACK_POINTER;
    bool takes_over = now == SMACK_POINTER ? is_pushed(stick(app, player, SMACK_DO_UP))
                                           : kit_pressed(app->input, player, SMACK_DO_PINCH);
    return takes_over ? SMACK_ONE_STICK : now;
}

void smack_read_input(kit_app *app, uint32_t player, void *input) {
    static const uint16_t buttons[SMACK_ACTION_COUNT] = {
        [SMACK_DO_SMACK] = SMACK_SMACK,     [SMACK_DO_PINCH] = SMACK_PINCH,
        [SMACK_DO_CONFIRM] = SMACK_CONFIRM, [SMACK_DO_BACK] = SMACK_BACK,
        [SMACK_DO_ADD_BOT] = SMACK_ADD_BOT, [SMACK_DO_REMOVE_BOT] = SMACK_REMOVE_BOT};
    kit_seat_device device = kit_device_at(app->input, player);
    if (device == KIT_SEAT_EMPTY || device == KIT_SEAT_UNPLUGGED) {
        smack_view_of(app)->steering[player] = SMACK_ONE_STICK;
        return;
    }
    smack_input *out = input;
    out->buttons = smack_view_of(app)->steering[player] = steering_of(app, player);
    for (uint32_t action = 0; action < SMACK_ACTION_COUNT; action++)
        out->buttons |= kit_held(app->input, player, action) ? buttons[action] : 0;
    scrap_vec2 left = stick(app, player, SMACK_DO_UP), right = stick(app, player, SMACK_DO_OTHER_UP);
    out->left_x = scrap_axis_pack(left.x);
    out->left_y = scrap_axis_pack(left.y);
    out->right_x = scrap_axis_pack(right.x);
    out->right_y = scrap_axis_pack(right.y);
    if (out->buttons & SMACK_POINTER) {
        /* The shake must not move the hands. */
        kit_set_camera(app->canvas, SMACK_CAMERA, SMACK_PIXELS_PER_METRE);
        scrap_vec2 at = kit_to_world(app->canvas, kit_pointer(app->input));
        out->pointer_x = (int16_t)scrap_round_to_int(at.x * SMACK_POINTER_STEPS);
        out->pointer_y = (int16_t)scrap_round_to_int(at.y * SMACK_POINTER_STEPS);
    }
}

uint32_t smack_local_player(const kit_app *app, uint32_t seat) {
    for (uint32_t player = 0; player < app->local_players; player++)
        if (app->seat_of[player] == seat && seat < SMACK_SEATS &&
            !smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_BOT))
            return player;
    return SMACK_NOBODY;
}

void smack_keep_seats(kit_app *app) {
    uint32_t in_play = 0;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (smack_local_player(app, seat) != SMACK_NOBODY &&
            smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_JOINED))
            in_play |= 1u << smack_local_player(app, seat);
    kit_set_seats_in_play(app->input, in_play);
    smack_view_of(app)->last_pointer = kit_pointer(app->input);
}

kit_seat_device smack_device_of(const kit_app *app, uint32_t seat) {
    return kit_is_played(app) ? kit_device_at(app->input, smack_local_player(app, seat)) : KIT_SEAT_EMPTY;
}

bool smack_is_gone(kit_app *app, uint32_t seat) {
    for (uint32_t i = 0; i < SCRAP_MAX_ROLLBACK_PEERS; i++) {
        scrap_rollback_peer peer = scrap_rollback_get_peer(kit_peers_session(app), i);
        if (seat >= peer.first_seat && seat < peer.first_seat + peer.seats)
            return !peer.present && !smack_seat_is(smack_sight_of(app), seat, SCRAP_SEAT_BOT);
    }
    return false;
}

void smack_seat_rows(kit_app *app) {
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        if (smack_device_of(app, seat) != KIT_SEAT_UNPLUGGED || app->local_players == 1)
            continue;
        if (kit_button(app->ui, KIT_FILL(app->canvas, "seat.free", {"name", smack_name(app, seat), 0}).text))
            kit_release_seat(app->input, smack_local_player(app, seat));
        kit_hint(app->ui, "seat.free_hint");
    }
}

/* A word that all four names start with is said once: "Keypad 8 4 2 6". */
kit_label smack_move_keys(const kit_app *app, kit_seat_device device) {
    kit_label label;
    const char *names[4];
    for (uint32_t i = 0; i < 4; i++)
        names[i] = kit_say_control(app->canvas, kit_control_on(app->input, device, SMACK_DO_UP + i));
    const char *space = strchr(names[0], ' ');
    size_t shared = space ? (size_t)(space + 1 - names[0]) : 0;
    for (uint32_t i = 1; i < 4; i++)
        shared = strncmp(names[i], names[0], shared) == 0 ? shared : 0;
    (void)snprintf(label.text, sizeof label.text, "%s %s %s %s", names[0], names[1] + shared,
                   names[2] + shared, names[3] + shared);
    if (device >= KIT_SEAT_PAD)
        kit_copy_text(label.text, sizeof label.text, kit_say(app->canvas, "sticks"));
    return label;
}

void smack_prompt_all(kit_app *app, float y, uint32_t action, const char *key) {
    char controls[128] = "";
    uint32_t named = 1u << KIT_SEAT_EMPTY | 1u << KIT_SEAT_UNPLUGGED;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        kit_seat_device device = smack_device_of(app, seat);
        size_t used = strlen(controls);
        if (!(named >> device & 1))
            (void)snprintf(controls + used, sizeof controls - used, "%s%s", used ? " / " : "",
                           kit_say_control(app->canvas, kit_control_on(app->input, device, action)));
        named |= 1u << device;
    }
    if (kit_is_played(app))
        kit_prompt(app->ui, scrap_v2(SMACK_MIDDLE, y), KIT_CENTER,
                   controls[0] ? controls : kit_control_on(app->input, KIT_SEAT_KEYS, action), key, 1);
}
