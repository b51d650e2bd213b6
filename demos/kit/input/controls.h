/* Every key, button and stick direction as one number, and its name. */
#ifndef KIT_INPUT_CONTROLS_H
#define KIT_INPUT_CONTROLS_H

#include <SDL.h>

#include <stdbool.h>

/* A key is its SDL scancode. */
typedef int kit_control;
enum {
    KIT_NO_CONTROL = 0,
    KIT_FIRST_MOUSE_BUTTON = SDL_NUM_SCANCODES, /* SDL's five, in its order. */
    KIT_WHEEL_UP = KIT_FIRST_MOUSE_BUTTON + 5,
    KIT_WHEEL_DOWN,
    KIT_FIRST_PAD_BUTTON, /* SDL's, up to the D-pad. */
    /* Two for each of SDL's axes: its negative half, then its positive one. */
    KIT_FIRST_PAD_AXIS = KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
    KIT_CONTROL_COUNT = KIT_FIRST_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX
};

typedef enum kit_device {
    KIT_KEYS, /* And the mouse. */
    KIT_PAD,
    KIT_SECOND_KEYS, /* A second player's, on the same keyboard. */
    KIT_DEVICE_COUNT
} kit_device;

enum {
    KIT_SLOTS = 2 /* Controls of one action on one device. */
};

static inline kit_device kit_device_of(kit_control control) {
    return control >= KIT_FIRST_PAD_BUTTON ? KIT_PAD : KIT_KEYS;
}

static inline bool kit_is_on(kit_device device, kit_control control) {
    return (kit_device_of(control) == KIT_PAD) == (device == KIT_PAD);
}

/* The same control on a pad's other side: sticks, bumpers and triggers have one. Others are themselves. */
kit_control kit_opposite_control(kit_control control);
/* As settings.ini spells it; "" for what cannot be bound. */
const char *kit_control_spelling(kit_control control);
/* Reads a list such as "W, Up", in any letter case. False, with `slots` unchanged, if it is wrong. */
bool kit_parse_controls(const char *text, kit_device device, kit_control slots[KIT_SLOTS]);

#endif
