/* Named actions from keys, the mouse and pads, for several local seats.
 *
 *     enum { UP, DOWN, FIRE };
 *     static const kit_action actions[] = {
 *         [UP] = {"up", "Fly up", "W, Up", "Left stick up, D-pad up"},
 *         [DOWN] = {"down", "Fly down", "S, Down", "Left stick down, D-pad down"},
 *         [FIRE] = {"fire", "Fire", "Left click, Space", "RT, A"},
 *     };
 *     input->fire = kit_held(app->input, seat, FIRE);
 *
 * Actions change once a tick. Every press is seen for at least one tick, and the release between two
 * presses too, however short they were. All read as idle while a menu is open.
 *
 * Keys and mouse play seat 0. In a game for one, so does every pad. Otherwise pads take a seat each,
 * from seat 1 if there are fewer pads than seats, and one that is plugged in again gets its seat back.
 *
 * In a game with `joining`, a run for several starts with its seats empty. The keys and mouse, a second
 * player's keys and each pad take the first empty one with their first press, which that seat also sees.
 */
#ifndef KIT_INPUT_H
#define KIT_INPUT_H

#include <scrapcore/math2d.h>

enum {
    KIT_MAX_ACTIONS = 32
};

/* An action is known by its index in the game's table. Esc, Start, F3 and F11 belong to the kit. */
typedef struct kit_action {
    const char *name;  /* Its key in settings.ini. */
    const char *label; /* For the settings page. */
    /* Up to two, with a comma between, or NULL: SDL's scancode names, "Comma", "Semicolon", "Left click",
     * "Middle click", "Right click", "Mouse 4", "Mouse 5", "Wheel up", "Wheel down". */
    const char *keys;
    /* The same from: A B X Y LB RB LT RT Back, "Left stick press", "D-pad up", "Right stick left"... */
    const char *pad;
} kit_action;

typedef struct kit_input kit_input;

bool kit_held(const kit_input *input, uint32_t seat, uint32_t action);
/* True for the one tick on which it became held. */
bool kit_pressed(const kit_input *input, uint32_t seat, uint32_t action);
/* 0 to 1: how far a stick or trigger is past its dead zone. */
float kit_amount(const kit_input *input, uint32_t seat, uint32_t action);
/* Four actions as one direction with y up, no longer than 1. */
scrap_vec2 kit_direction(const kit_input *input, uint32_t seat, uint32_t left, uint32_t right, uint32_t down,
                         uint32_t up);
/* The mouse, in logical pixels. */
scrap_vec2 kit_pointer(const kit_input *input);
/* How far the mouse has moved since the last call, in its own counts with y down. Menus use theirs up. */
scrap_vec2 kit_take_mouse_motion(kit_input *input);
/* True if the seat's latest input came from a pad. */
bool kit_uses_pad(const kit_input *input, uint32_t seat);
/* The action's present control on the device that the seat uses, such as "Right click" or "RT". */
const char *kit_control_name(const kit_input *input, uint32_t seat, uint32_t action);
/* For a left-handed player: exchanges the sticks, bumpers and triggers in all bindings and their names.
 * Menus are steered as before, and settings.ini keeps the right-handed layout. */
void kit_mirror_pads(kit_input *input, bool mirrors);
uint32_t kit_pad_count(const kit_input *input);
/* Shakes the seat's pad, if it uses one, at a strength from 0 to 1. */
void kit_rumble(kit_input *input, uint32_t seat, float strength, float seconds);

typedef enum kit_seat_device {
    KIT_SEAT_EMPTY,
    KIT_SEAT_KEYS, /* And the mouse. */
    KIT_SEAT_SECOND_KEYS,
    KIT_SEAT_PAD,
    KIT_SEAT_UNPLUGGED /* Kept for its pad. */
} kit_seat_device;

kit_seat_device kit_device_at(const kit_input *input, uint32_t seat);
/* As kit_control_name(), for a device that may have no seat yet. */
const char *kit_control_on(const kit_input *input, kit_seat_device device, uint32_t action);
/* On each tick, with `joining`: a bit for each seat that takes part. Any other is soon empty again, so that
 * a stray press holds no seat, and losing its pad pauses nothing. */
void kit_set_seats_in_play(kit_input *input, uint32_t seats);
/* With `joining`: empties a seat, such as one whose pad will not be back. */
void kit_release_seat(kit_input *input, uint32_t seat);

#endif
