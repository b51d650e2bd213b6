/* Loops, music and Clara's voice. They follow the run's state, so an event's end cannot be missed. */
#ifndef SLING_SOUNDSCAPE_H
#define SLING_SOUNDSCAPE_H

#include "view.h"

/* Once a tick. */
void view_keep_sounding(kit_app *app);
/* An effect at a place, heard from the pane that is nearest. `key` is for kit_stop(), or 0. */
void view_play_at(kit_app *app, const char *name, scrap_vec2 at, float gain, uint64_t key);

#endif
