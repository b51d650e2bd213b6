/* The inside of kit_input. */
#ifndef KIT_INPUT_STATE_H
#define KIT_INPUT_STATE_H

#include "kit/common.h"
#include "kit/input/devices.h"
#include "kit/rules.h"

enum {
    KIT_MAX_PADS = KIT_MAX_SEATS,
    KIT_COMMAND_QUEUE = 128,
    KIT_NO_SEAT = KIT_MAX_SEATS
};

/* An unplugged pad keeps its place, and so its seat. */
typedef struct kit_pad {
    SDL_GameController *handle; /* NULL while unplugged. */
    SDL_JoystickID id;
    SDL_JoystickGUID model;
    bool known;
    uint32_t seat;
    float axes[SDL_CONTROLLER_AXIS_MAX];
    float amounts[KIT_CONTROL_COUNT];
    bool down[KIT_CONTROL_COUNT];
} kit_pad;

typedef struct kit_action_state {
    bool down;   /* Now. */
    int presses; /* Not yet shown to a tick. */
    bool held, was_held;
    float amount;
} kit_action_state;

struct kit_input {
    const kit_action *actions;
    uint32_t action_count, seats;
    kit_control bindings[KIT_MAX_ACTIONS][KIT_DEVICE_COUNT][KIT_SLOTS];
    kit_action_state states[KIT_MAX_SEATS][KIT_MAX_ACTIONS];
    bool keys[KIT_FIRST_PAD_BUTTON];
    char key_labels[SDL_NUM_SCANCODES][24];
    kit_pad pads[KIT_MAX_PADS];
    const char *const *second_keys;
    bool mirrors_pads; /* `bindings` is always as it would be without. */
    bool joining, second_keys_were_last;
    uint32_t key_seats[2]; /* Of KIT_KEYS and KIT_SECOND_KEYS. */
    uint32_t in_play, idle_ticks[KIT_MAX_SEATS];
    bool first_seat_uses_pad, pad_was_last, lost_pad, menu_open;
    scrap_vec2 pointer, motion;
    bool dragging;
    float rumble;

    kit_command commands[KIT_COMMAND_QUEUE];
    int first_command, command_count;
    bool capturing;
    kit_device capture_device;
    kit_control repeating; /* A pad's direction that is being held. */
    float until_repeat;
};

/* actions.c: notes presses after any change to `keys` or a pad. */
void kit_input_refresh(kit_input *input);
/* bindings.c */
void kit_input_read_layout(kit_input *input);
/* commands.c */
void kit_input_queue(kit_input *input, kit_command command);
void kit_input_command_for(kit_input *input, kit_control control, bool repeat);
void kit_input_repeat(kit_input *input, float seconds);
/* pads.c */
void kit_input_pad_event(kit_input *input, const SDL_Event *event);
/* seats.c */
uint32_t kit_seat_for_new_pad(const kit_input *input);
bool kit_seat_is_in_play(const kit_input *input, uint32_t seat);
/* For a press of `control` on the device whose seat is kept at `seat`. */
void kit_claim_seat(kit_input *input, uint32_t *seat, kit_device device, kit_control control);

#endif
