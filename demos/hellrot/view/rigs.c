/* Turns the device in use into the rules' input, and the rules' pulses into its vibration. */
#include "hellrot/view/view.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define STEEPEST_LOOK 1.55f
#define RADIANS_A_COUNT 0.0022f
#define STICK_TURN_RATE 2.4f

enum {
    DEVICE_SCREEN,
    DEVICE_HEADSET
};

const kit_action hellrot_actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", "W", "Left stick up"},
    [ACTION_LEFT] = {"left", "Left", "A", "Left stick left"},
    [ACTION_BACK] = {"back", "Back", "S", "Left stick down"},
    [ACTION_RIGHT] = {"right", "Right", "D", "Left stick right"},
    [ACTION_JUMP] = {"jump", "Jump", "Space", "A, RB"},
    [ACTION_FIRE] = {"fire", "Fire", "Left click", "RT"},
    [ACTION_HOOK] = {"hook", "Hook (hold)", "Right click, Q", "LB"},
    [ACTION_PULL] = {"pull", "Wind in (hold)", "Left Shift, E", "LT"},
    [ACTION_LOOK_UP] = {"look_up", "Look up", "Up", "Right stick up"},
    [ACTION_LOOK_LEFT] = {"look_left", "Look left", "Left", "Right stick left"},
    [ACTION_LOOK_DOWN] = {"look_down", "Look down", "Down", "Right stick down"},
    [ACTION_LOOK_RIGHT] = {"look_right", "Look right", "Right", "Right stick right"},
};

static void turn(hellrot_view *view, float right, float up) {
    /* Every quarter of the slider doubles the speed. */
    float speed = exp2f((float)(view->settings.look_speed - 50) / 25);
    view->yaw = scrap_wrap_angle(view->yaw - right * speed);
    view->pitch = scrap_clamp(view->pitch + (view->settings.invert_look ? -up : up) * speed, -STEEPEST_LOOK,
                              STEEPEST_LOOK);
}

void hellrot_follow_mouse(kit_app *app) {
    scrap_vec2 motion = kit_take_mouse_motion(app->input);
    if (!app->paused && !kit_menu_is_open(app->ui))
        turn(app->view, motion.x * RADIANS_A_COUNT, -motion.y * RADIANS_A_COUNT);
}

/* Slow near the middle for aiming, and faster once it has been held over, for turning round. */
static void follow_stick(kit_app *app) {
    hellrot_view *view = app->view;
    scrap_vec2 stick =
        kit_direction(app->input, 0, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT, ACTION_LOOK_DOWN, ACTION_LOOK_UP);
    view->turning = fabsf(stick.x) > 0.9f ? scrap_min(view->turning + TICK_SECONDS, 0.5f) : 0;
    float step = scrap_vec2_length(stick) * STICK_TURN_RATE * TICK_SECONDS;
    turn(view, stick.x * step * (1 + view->turning), stick.y * step * 0.75f);
}

static uint16_t button_if(const kit_app *app, uint32_t action, uint16_t button) {
    return kit_held(app->input, 0, action) ? button : 0;
}

/* In a headset too, so that one without controllers can be played with a pad. */
static void read_keys_and_pad(kit_app *app, scrap_rig_input *input) {
    scrap_rig_hand *dominant = &input->hands[scrap_rig_side_of(SCRAP_RIG_DOMINANT, input->left_handed)];
    scrap_rig_hand *off_hand = &input->hands[scrap_rig_side_of(SCRAP_RIG_OFF_HAND, input->left_handed)];
    dominant->buttons |=
        button_if(app, ACTION_FIRE, SCRAP_RIG_TRIGGER) | button_if(app, ACTION_JUMP, SCRAP_RIG_PRIMARY);
    off_hand->buttons |=
        button_if(app, ACTION_HOOK, SCRAP_RIG_GRIP) | button_if(app, ACTION_PULL, SCRAP_RIG_TRIGGER);
    scrap_vec2 move = kit_direction(app->input, 0, ACTION_LEFT, ACTION_RIGHT, ACTION_BACK, ACTION_FORWARD);
    if (move.x != 0 || move.y != 0) {
        off_hand->stick[0] = scrap_axis_pack(move.x);
        off_hand->stick[1] = scrap_axis_pack(move.y);
    }
    float snap = kit_amount(app->input, 0, ACTION_LOOK_RIGHT) - kit_amount(app->input, 0, ACTION_LOOK_LEFT);
    if (input->device == DEVICE_HEADSET && snap != 0)
        dominant->stick[0] = scrap_axis_pack(snap);
}

void hellrot_read_input(kit_app *app, uint32_t player, void *bytes) {
    (void)player;
    hellrot_view *view = app->view;
    hell_input *input = bytes;
    input->command = view->command;
    view->command = HELL_COMMAND_NONE;
    input->rig.left_handed = (uint8_t)view->settings.left_handed;
    input->rig.source = (uint8_t)view->settings.source;
    if (view->vr.headset) {
        input->rig.device = DEVICE_HEADSET;
        hellrot_read_headset(&view->vr, &input->rig);
    } else {
        hellrot_follow_mouse(app);
        follow_stick(app);
        hell_pose_for_screen(app->run, view->yaw, view->pitch, &input->rig);
        input->rig.device = DEVICE_SCREEN;
    }
    read_keys_and_pad(app, &input->rig);
}

void hellrot_send_haptics(kit_app *app) {
    const hell_game *game = app->run;
    kit_headset *headset = hellrot_view_of(app)->vr.headset;
    float strongest = 0;
    for (int side = 0; side < KIT_SIDES && kit_is_played(app); side++) {
        strongest = scrap_max(strongest, scrap_rig_haptic(&game->player->rig, (scrap_rig_side)side, 1));
        float strength =
            scrap_rig_haptic(&game->player->rig, (scrap_rig_side)side, (float)app->preferences.rumble / 100);
        if (headset && strength > 0)
            headset->vibrate(headset, side, strength, 2 * TICK_SECONDS);
    }
    /* The kit scales a pad's rumble by the same setting. */
    if (strongest > 0)
        kit_rumble(app->input, 0, strongest, 3 * TICK_SECONDS);
}

static const struct {
    const char *slot;
    uint32_t action;
    scrap_rig_part hand;
    const char *on_hand;
} controls[] = {
    {"move", ACTION_FORWARD, SCRAP_RIG_OFF_HAND, "stick"},
    {"look", ACTION_LOOK_UP, SCRAP_RIG_DOMINANT, "stick"},
    {"jump", ACTION_JUMP, SCRAP_RIG_DOMINANT, "thumb button"},
    {"fire", ACTION_FIRE, SCRAP_RIG_DOMINANT, "trigger"},
    {"hook", ACTION_HOOK, SCRAP_RIG_OFF_HAND, "grip"},
    {"pull", ACTION_PULL, SCRAP_RIG_OFF_HAND, "trigger"},
};

kit_label hellrot_control_name(const kit_app *app, const char *slot) {
    const hellrot_view *view = app->view;
    const kit_hand *hands = view->vr.tracking.hands;
    kit_label name = {0};
    for (size_t i = 0; i < SCRAP_COUNT_OF(controls); i++) {
        uint32_t action = controls[i].action;
        if (strcmp(slot, controls[i].slot) != 0)
            continue;
        bool left = scrap_rig_side_of(controls[i].hand, view->settings.left_handed) == SCRAP_RIG_LEFT;
        if (view->vr.headset && (hands[KIT_LEFT_SIDE].tracked || hands[KIT_RIGHT_SIDE].tracked))
            snprintf(name.text, sizeof name.text, "%s %s", left ? "Left" : "Right", controls[i].on_hand);
        else if (action == ACTION_LOOK_UP && !view->vr.headset && !kit_uses_pad(app->input, 0))
            kit_copy_text(name.text, sizeof name.text, "Mouse");
        else if (action == ACTION_FORWARD || action == ACTION_LOOK_UP)
            name = kit_direction_name(app, 0, action);
        else
            kit_copy_text(name.text, sizeof name.text, kit_control_name(app->input, 0, action));
    }
    return name;
}
