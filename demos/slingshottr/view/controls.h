/* Keys, mouse and pads, as the rules' input. */
#ifndef SLING_CONTROLS_H
#define SLING_CONTROLS_H

#include "view.h"

enum {
    VIEW_FLY_UP,
    VIEW_FLY_LEFT,
    VIEW_FLY_DOWN,
    VIEW_FLY_RIGHT,
    VIEW_TETHER,
    VIEW_TETHER_NEAREST,
    VIEW_REEL,
    VIEW_BUY,
    VIEW_PREVIOUS_WARE,
    VIEW_NEXT_WARE,
    VIEW_CREW,
    VIEW_AIM_UP,
    VIEW_AIM_LEFT,
    VIEW_AIM_DOWN,
    VIEW_AIM_RIGHT,
    VIEW_ACTION_COUNT
};

extern const kit_action view_actions[VIEW_ACTION_COUNT];

/* kit_game's callback. */
void view_read_input(kit_app *app, uint32_t player, void *to);

#endif
