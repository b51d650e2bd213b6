/* Particles, shake, popups and banners, and the sound that goes with each. */
#ifndef SLING_EFFECTS_H
#define SLING_EFFECTS_H

#include "stage.h"

/* kit_game's callback. */
void view_cue(kit_app *app, const scrap_cue *cue);
/* What goes on for as long as a state does, such as exhaust. Once a tick. */
void view_emit_trails(kit_app *app);

#endif
