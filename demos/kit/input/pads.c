/* Pads: plugging, seats, dead zones and rumble. */
#include "kit/input/state.h"

#include <string.h>

#define STICK_DEAD_ZONE 0.2f
#define TRIGGER_DEAD_ZONE 0.1f
/* Apart, so that a stick that rests near one does not chatter. */
#define PRESS_AT 0.5f
#define RELEASE_AT 0.35f

uint32_t kit_pad_count(const kit_input *input) {
    uint32_t count = 0;
    for (int i = 0; i < KIT_MAX_PADS; i++)
        count += input->pads[i].handle != NULL;
    return count;
}

static kit_pad *pad_with_id(kit_input *input, SDL_JoystickID id) {
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++)
        if (pad->handle && pad->id == id)
            return pad;
    return NULL;
}

/* Its own old place if there is one, else that of any pad that was lost, else a new one. */
static kit_pad *place_for(kit_input *input, SDL_JoystickGUID model) {
    kit_pad *best = NULL;
    int best_fit = -1;
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++) {
        int fit = pad->known + (pad->known && memcmp(&pad->model, &model, sizeof model) == 0);
        if (!pad->handle && fit > best_fit) {
            best = pad;
            best_fit = fit;
        }
    }
    return best;
}

static void plug(kit_input *input, int index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
    kit_pad *pad = pad_with_id(input, id) ? NULL : place_for(input, model);
    SDL_GameController *handle = pad ? SDL_GameControllerOpen(index) : NULL;
    if (!handle)
        return;
    uint32_t seat = pad->known && pad->seat != KIT_NO_SEAT ? pad->seat : kit_seat_for_new_pad(input);
    *pad = (kit_pad){.handle = handle, .id = id, .model = model, .known = true, .seat = seat};
}

static void unplug(kit_input *input, kit_pad *pad) {
    SDL_GameControllerClose(pad->handle);
    pad->handle = NULL;
    input->repeating = KIT_NO_CONTROL;
    input->lost_pad |= kit_seat_is_in_play(input, pad->seat) && kit_uses_pad(input, pad->seat);
    pad->known &= pad->seat != KIT_NO_SEAT;
    kit_input_refresh(input);
}

bool kit_input_lost_pad(kit_input *input) {
    bool lost = input->lost_pad;
    input->lost_pad = false;
    return lost;
}

static void set_amount(kit_input *input, kit_pad *pad, kit_control control, float amount) {
    bool was_down = pad->down[control];
    pad->amounts[control] = amount;
    pad->down[control] = amount > (was_down ? RELEASE_AT : PRESS_AT);
    if (pad->down[control] && !was_down) {
        kit_claim_seat(input, &pad->seat, KIT_PAD, control);
        input->pad_was_last = true;
        input->first_seat_uses_pad |= pad->seat == 0;
        kit_input_command_for(input, control, false);
    } else if (was_down && !pad->down[control] && input->repeating == control) {
        input->repeating = KIT_NO_CONTROL;
    }
}

static void set_axis(kit_input *input, kit_pad *pad, int axis, float value) {
    set_amount(input, pad, KIT_FIRST_PAD_AXIS + 2 * axis, scrap_clamp(-value, 0, 1));
    set_amount(input, pad, KIT_FIRST_PAD_AXIS + 2 * axis + 1, scrap_clamp(value, 0, 1));
}

static float past(float dead_zone, float value) {
    return scrap_clamp((value - dead_zone) / (1 - dead_zone), 0, 1);
}

static void move_axis(kit_input *input, kit_pad *pad, int axis, float value) {
    pad->axes[axis] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_axis(input, pad, axis, past(TRIGGER_DEAD_ZONE, value));
        return;
    }
    /* The dead zone is round, so that it bends no direction. */
    int x = axis & ~1;
    scrap_vec2 stick = {pad->axes[x], pad->axes[x + 1]};
    stick = scrap_vec2_scale(scrap_vec2_normalize(stick), past(STICK_DEAD_ZONE, scrap_vec2_length(stick)));
    set_axis(input, pad, x, stick.x);
    set_axis(input, pad, x + 1, stick.y);
}

void kit_input_pad_event(kit_input *input, const SDL_Event *event) {
    kit_pad *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug(input, event->cdevice.which);
        return;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = pad_with_id(input, event->cdevice.which);
        if (pad)
            unplug(input, pad);
        return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = pad_with_id(input, event->cbutton.which);
        if (pad && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set_amount(input, pad, KIT_FIRST_PAD_BUTTON + event->cbutton.button,
                       event->type == SDL_CONTROLLERBUTTONDOWN ? 1.0f : 0.0f);
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = pad_with_id(input, event->caxis.which);
        if (pad && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            move_axis(input, pad, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
        break;
    default:
        return;
    }
    kit_input_refresh(input);
}

void kit_input_set_rumble(kit_input *input, float scale) {
    input->rumble = scale;
}

void kit_rumble(kit_input *input, uint32_t seat, float strength, float seconds) {
    Uint16 motors = (Uint16)(scrap_clamp(strength * input->rumble, 0, 1) * UINT16_MAX);
    for (kit_pad *pad = input->pads; pad < input->pads + KIT_MAX_PADS; pad++)
        if (pad->handle && pad->seat == seat && kit_uses_pad(input, seat))
            SDL_GameControllerRumble(pad->handle, motors, motors,
                                     (Uint32)(scrap_clamp(seconds, 0.001f, 10) * 1000));
}
