/* The canvas in a headset. As a HUD its sheet trails the head. While a menu is open it stands still in
 * the room, and the hands work it: point and pull a trigger, or use a stick and the main button.
 *
 *     kit_pointing_update(&pointing, app, &tracking, KIT_RIGHT_SIDE); // once a frame, before its ticks
 *     kit_overlay_draw_sheet(&overlay, &tracking.eyes[side], pointing.sheet);
 */
#ifndef KIT_GL_POINTING_H
#define KIT_GL_POINTING_H

#include "kit/app.h"
#include "kit/gl/headset.h"
#include "kit/gl/screen.h"

/* Starts zeroed. */
typedef struct kit_pointing {
    kit_sheet sheet; /* In the room. */
    scrap_vec2 at;   /* Where the hand points on the canvas. */
    float distance;  /* From the hand to there, or 0 if it misses or no menu is open. */
    scrap_vec2 sent;
    float seconds;
    uint32_t held;
    bool in_menu, was_focused;
} kit_pointing;

/* It also pauses a run when a menu button is pressed, or the headset's own menu takes the hands. */
void kit_pointing_update(kit_pointing *pointing, kit_app *app, const kit_tracking *tracking, int side);

#endif
