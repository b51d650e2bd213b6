/* The side of kit_input that the runner and the menus use. */
#ifndef KIT_INPUT_DEVICES_H
#define KIT_INPUT_DEVICES_H

#include "kit/input.h"
#include "kit/input/controls.h"

#include <scrapcore/settings_file.h>

/* NULL when out of memory. The table must outlive it. */
kit_input *kit_input_create(const kit_action *actions, uint32_t count);
void kit_input_destroy(kit_input *input);
/* Deals the pads out to that many seats. */
void kit_input_set_seats(kit_input *input, uint32_t seats);
/* From now on, devices claim seats by a press. `second_keys` is as in kit_game. */
void kit_input_allow_joining(kit_input *input, const char *const *second_keys);
void kit_input_set_rumble(kit_input *input, float scale);
/* Mouse positions are in the canvas's real pixels. */
void kit_input_event(kit_input *input, const SDL_Event *event);
/* Once a frame, after its events. While a menu is open, actions are idle. */
void kit_input_frame(kit_input *input, float seconds, bool menu_open);
void kit_input_tick(kit_input *input);
/* True once after a pad that was in use is unplugged. */
bool kit_input_lost_pad(kit_input *input);
/* True if the latest input of anyone came from a pad. */
bool kit_input_pad_was_last(const kit_input *input);

/* What menus are steered by. */
typedef enum kit_command_kind {
    KIT_NO_COMMAND,
    KIT_GO_UP,
    KIT_GO_DOWN,
    KIT_GO_LEFT,
    KIT_GO_RIGHT,
    KIT_ACCEPT,
    KIT_BACK,   /* A pad's B. */
    KIT_ESCAPE, /* Back, or else pause. */
    KIT_START,
    KIT_POINT,
    KIT_CLICK,
    KIT_SCROLL_UP,
    KIT_SCROLL_DOWN,
    KIT_TYPE,
    KIT_ERASE,
    KIT_PASTE,
    KIT_CAPTURED /* Ends kit_input_capture(), as KIT_ESCAPE and KIT_ERASE do. */
} kit_command_kind;

typedef struct kit_command {
    kit_command_kind kind;
    kit_control control; /* What gave it. */
    scrap_vec2 at;
    bool dragging;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} kit_command;

/* The oldest one that waits. They queue, so a slow frame loses none. */
kit_command kit_input_next_command(kit_input *input);
/* Turns the next press on that device into KIT_CAPTURED. */
void kit_input_capture(kit_input *input, kit_device device);
void kit_input_end_capture(kit_input *input);

kit_control kit_binding(const kit_input *input, uint32_t action, kit_device device, int slot);
/* An action that had the control gets this slot's old one in exchange. KIT_NO_CONTROL clears the slot. */
void kit_bind(kit_input *input, uint32_t action, kit_device device, int slot, kit_control control);
void kit_reset_bindings(kit_input *input, kit_device device);
/* As the player's keyboard layout has it. */
const char *kit_control_label(const kit_input *input, kit_control control);
void kit_load_bindings(kit_input *input, scrap_settings *settings);
void kit_store_bindings(const kit_input *input, scrap_settings *settings);

#endif
