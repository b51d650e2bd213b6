/* From the state of the devices to actions that change once a tick. */
#include "kit/canvas.h"
#include "kit/input/state.h"

#include <stdlib.h>

enum {
    MAX_WAITING_PRESSES = 3
};

kit_input *kit_input_create(const kit_action *actions, uint32_t count) {
    kit_input *input = calloc(1, sizeof *input);
    if (!input)
        return NULL;
    input->actions = actions;
    input->action_count = SDL_min(count, KIT_MAX_ACTIONS);
    input->seats = 1;
    input->in_play = UINT32_MAX;
    input->rumble = 1;
    input->pointer = scrap_v2(KIT_WIDTH / 2.0f, KIT_HEIGHT / 2.0f);
    kit_reset_bindings(input, KIT_KEYS);
    kit_reset_bindings(input, KIT_PAD);
    kit_input_read_layout(input);
    return input;
}

void kit_input_destroy(kit_input *input) {
    for (int i = 0; input && i < KIT_MAX_PADS; i++)
        if (input->pads[i].handle)
            SDL_GameControllerClose(input->pads[i].handle);
    free(input);
}

/* True if it is down. */
static bool read_action(const kit_input *input, uint32_t seat, uint32_t action, float *amount) {
    bool down = false;
    *amount = 0;
    for (int slot = 0; slot < KIT_SLOTS; slot++) {
        if ((seat == input->key_seats[0] && input->keys[input->bindings[action][KIT_KEYS][slot]]) ||
            (seat == input->key_seats[1] && input->keys[input->bindings[action][KIT_SECOND_KEYS][slot]])) {
            *amount = 1;
            return true;
        }
        kit_control control = kit_binding(input, action, KIT_PAD, slot);
        for (const kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++) {
            if (pad->handle && pad->seat == seat) {
                down |= pad->down[control];
                *amount = scrap_max(*amount, pad->amounts[control]);
            }
        }
    }
    return down;
}

void kit_input_refresh(kit_input *input) {
    for (uint32_t seat = 0; seat < input->seats; seat++) {
        for (uint32_t action = 0; action < input->action_count; action++) {
            kit_action_state *state = &input->states[seat][action];
            float amount;
            bool down = read_action(input, seat, action, &amount);
            if (down && !state->down && state->presses < MAX_WAITING_PRESSES)
                state->presses++;
            state->down = down;
        }
    }
}

static void set_key(kit_input *input, kit_control control, bool down) {
    if (control <= KIT_NO_CONTROL || control >= KIT_FIRST_PAD_BUTTON)
        return;
    input->keys[control] = down;
    if (down) {
        kit_claim_seat(input, &input->key_seats[0], KIT_KEYS, control);
        kit_claim_seat(input, &input->key_seats[1], KIT_SECOND_KEYS, control);
    }
    kit_input_refresh(input);
    if (down) {
        input->first_seat_uses_pad = input->pad_was_last = false;
        kit_input_command_for(input, control, false);
    }
}

static void move_pointer(kit_input *input, int x, int y) {
    input->pointer = scrap_v2(scrap_clamp((float)x / KIT_SCALE, 0, KIT_WIDTH),
                              scrap_clamp((float)y / KIT_SCALE, 0, KIT_HEIGHT));
}

static void key_event(kit_input *input, const SDL_KeyboardEvent *key) {
    bool down = key->type == SDL_KEYDOWN;
    if (down && key->keysym.sym == SDLK_v && key->keysym.mod & (KMOD_CTRL | KMOD_GUI))
        kit_input_queue(input, (kit_command){.kind = KIT_PASTE});
    if (key->repeat)
        kit_input_command_for(input, (kit_control)key->keysym.scancode, true);
    else
        set_key(input, (kit_control)key->keysym.scancode, down);
}

void kit_input_event(kit_input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        key_event(input, &event->key);
        break;
    case SDL_TEXTINPUT: {
        kit_command typed = {.kind = KIT_TYPE};
        kit_copy_text(typed.text, sizeof typed.text, event->text.text);
        kit_input_queue(input, typed);
        break;
    }
    case SDL_KEYMAPCHANGED:
        kit_input_read_layout(input);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        input->motion =
            scrap_vec2_add(input->motion, scrap_v2((float)event->motion.xrel, (float)event->motion.yrel));
        /* A window that opens under a resting mouse must not move a menu's focus. */
        if (event->motion.xrel == 0 && event->motion.yrel == 0 && !input->dragging)
            break;
        input->first_seat_uses_pad = input->pad_was_last = false;
        kit_input_queue(input, (kit_command){.kind = KIT_POINT});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(input, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            input->dragging = event->type == SDL_MOUSEBUTTONDOWN;
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_X2)
            set_key(input, KIT_FIRST_MOUSE_BUTTON + event->button.button - SDL_BUTTON_LEFT,
                    event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            kit_control wheel = event->wheel.y > 0 ? KIT_WHEEL_UP : KIT_WHEEL_DOWN;
            set_key(input, wheel, true);
            set_key(input, wheel, false);
        }
        break;
    default:
        kit_input_pad_event(input, event);
    }
}

/* What closes a menu must not go on to fire a gun. Other controls that are held carry on into play. */
static void swallow_menu_controls(kit_input *input) {
    input->keys[SDL_SCANCODE_RETURN] = input->keys[SDL_SCANCODE_KP_ENTER] = false;
    input->keys[SDL_SCANCODE_SPACE] = input->keys[KIT_FIRST_MOUSE_BUTTON] = false;
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++) {
        for (int button = SDL_CONTROLLER_BUTTON_A; button <= SDL_CONTROLLER_BUTTON_B; button++) {
            pad->down[KIT_FIRST_PAD_BUTTON + button] = false;
            pad->amounts[KIT_FIRST_PAD_BUTTON + button] = 0;
        }
    }
    kit_input_refresh(input);
    for (uint32_t seat = 0; seat < input->seats; seat++)
        for (uint32_t action = 0; action < input->action_count; action++)
            input->states[seat][action].presses = 0;
}

void kit_input_frame(kit_input *input, float seconds, bool menu_open) {
    input->menu_open = menu_open;
    if (menu_open) {
        input->motion = scrap_v2(0, 0);
        swallow_menu_controls(input);
        kit_input_repeat(input, seconds);
    }
}

void kit_input_tick(kit_input *input) {
    for (uint32_t seat = 0; seat < input->seats; seat++) {
        for (uint32_t action = 0; action < input->action_count; action++) {
            kit_action_state *state = &input->states[seat][action];
            state->was_held = state->held;
            state->held = state->presses > 0 ? !state->was_held : state->down;
            if (state->held && state->presses > 0)
                state->presses--;
            if (read_action(input, seat, action, &state->amount) != state->held)
                state->amount = state->held;
            if (input->menu_open) {
                state->held = false;
                state->amount = 0;
            }
        }
    }
}

static kit_action_state state_of(const kit_input *input, uint32_t seat, uint32_t action) {
    return seat < input->seats && action < input->action_count ? input->states[seat][action]
                                                               : (kit_action_state){0};
}

bool kit_held(const kit_input *input, uint32_t seat, uint32_t action) {
    return state_of(input, seat, action).held;
}

bool kit_pressed(const kit_input *input, uint32_t seat, uint32_t action) {
    kit_action_state state = state_of(input, seat, action);
    return state.held && !state.was_held;
}

float kit_amount(const kit_input *input, uint32_t seat, uint32_t action) {
    return state_of(input, seat, action).amount;
}

scrap_vec2 kit_direction(const kit_input *input, uint32_t seat, uint32_t left, uint32_t right, uint32_t down,
                         uint32_t up) {
    return scrap_vec2_limit(scrap_v2(kit_amount(input, seat, right) - kit_amount(input, seat, left),
                                     kit_amount(input, seat, up) - kit_amount(input, seat, down)),
                            1);
}

scrap_vec2 kit_pointer(const kit_input *input) {
    return input->pointer;
}

scrap_vec2 kit_take_mouse_motion(kit_input *input) {
    scrap_vec2 motion = input->motion;
    input->motion = scrap_v2(0, 0);
    return motion;
}

bool kit_input_pad_was_last(const kit_input *input) {
    return input->pad_was_last;
}
