/* From presses to the commands that steer menus. These controls are fixed, so no binding can lock a
 * player out of the settings. */
#include "kit/input/state.h"

#define FIRST_REPEAT 0.4f
#define NEXT_REPEAT 0.11f
#define BUTTON(name) (KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_##name)
#define LEFT_STICK(axis, half) (KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_LEFT##axis + (half))

static const struct {
    kit_command_kind kind;
    bool repeats;
    kit_control controls[4];
} meanings[] = {
    {KIT_GO_UP, true, {SDL_SCANCODE_UP, SDL_SCANCODE_W, BUTTON(DPAD_UP), LEFT_STICK(Y, 0)}},
    {KIT_GO_DOWN, true, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, BUTTON(DPAD_DOWN), LEFT_STICK(Y, 1)}},
    {KIT_GO_LEFT, true, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A, BUTTON(DPAD_LEFT), LEFT_STICK(X, 0)}},
    {KIT_GO_RIGHT, true, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, BUTTON(DPAD_RIGHT), LEFT_STICK(X, 1)}},
    {KIT_ACCEPT, false, {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE, BUTTON(A)}},
    {KIT_BACK, false, {BUTTON(B)}},
    {KIT_ESCAPE, false, {SDL_SCANCODE_ESCAPE}},
    {KIT_START, false, {BUTTON(START)}},
    {KIT_CLICK, false, {KIT_FIRST_MOUSE_BUTTON}},
    {KIT_SCROLL_UP, false, {KIT_WHEEL_UP}},
    {KIT_SCROLL_DOWN, false, {KIT_WHEEL_DOWN}},
    {KIT_ERASE, true, {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE}},
};

static kit_command *nth_command(kit_input *input, int nth) {
    return &input->commands[(input->first_command + nth) % KIT_COMMAND_QUEUE];
}

void kit_input_queue(kit_input *input, kit_command command) {
    command.at = input->pointer;
    command.dragging = input->dragging;
    kit_command *last = input->command_count > 0 ? nth_command(input, input->command_count - 1) : NULL;
    if (last && last->kind == KIT_POINT && command.kind == KIT_POINT && last->dragging == command.dragging)
        *last = command;
    else if (input->command_count < KIT_COMMAND_QUEUE)
        *nth_command(input, input->command_count++) = command;
}

kit_command kit_input_next_command(kit_input *input) {
    if (input->command_count == 0)
        return (kit_command){.kind = KIT_NO_COMMAND};
    kit_command command = *nth_command(input, 0);
    input->first_command = (input->first_command + 1) % KIT_COMMAND_QUEUE;
    input->command_count--;
    return command;
}

void kit_input_capture(kit_input *input, kit_device device) {
    input->capturing = true;
    input->capture_device = device;
    input->repeating = KIT_NO_CONTROL;
}

void kit_input_end_capture(kit_input *input) {
    input->capturing = false;
}

static void capture(kit_input *input, kit_control control) {
    kit_command_kind kind = KIT_CAPTURED;
    if (control == SDL_SCANCODE_ESCAPE || control == BUTTON(START))
        kind = KIT_ESCAPE;
    else if (control == SDL_SCANCODE_DELETE)
        kind = KIT_ERASE;
    else if (!kit_is_on(input->capture_device, control) || !kit_control_spelling(control)[0])
        return;
    input->capturing = false;
    kit_input_queue(input, (kit_command){.kind = kind, .control = control});
}

void kit_input_command_for(kit_input *input, kit_control control, bool repeat) {
    if (input->capturing) {
        if (!repeat)
            capture(input, control);
        return;
    }
    for (size_t i = 0; control && i < SCRAP_COUNT_OF(meanings); i++) {
        for (size_t j = 0; j < SCRAP_COUNT_OF(meanings[i].controls); j++) {
            /* Repeats must not pile up behind slow frames. */
            if (meanings[i].controls[j] != control ||
                (repeat && (!meanings[i].repeats || input->command_count > 0)))
                continue;
            kit_input_queue(input, (kit_command){.kind = meanings[i].kind, .control = control});
            if (meanings[i].repeats && kit_device_of(control) == KIT_PAD && input->menu_open) {
                input->repeating = control;
                input->until_repeat = repeat ? NEXT_REPEAT : FIRST_REPEAT;
            }
        }
    }
}

void kit_input_repeat(kit_input *input, float seconds) {
    input->until_repeat -= seconds;
    if (input->repeating && input->until_repeat <= 0)
        kit_input_command_for(input, input->repeating, true);
}
