/* Runs the whole program headless, with a test looking on after each tick. */
#ifndef TESTS_SLINGSHOTTR_SITTING_H
#define TESTS_SLINGSHOTTR_SITTING_H

#include "../../kit/sitting.h"

#include "slingshottr/view/view.h"

/* Takes the options after --headless, and expects exit status 0. `look` may be NULL. */
void sit_down(const char *options, onlooker look);
/* The same, with nothing for Clara to say. */
void sit_down_without_clara(const char *options, onlooker look);

static inline const sling_game *game_of(const kit_app *app) {
    return app->run;
}

#endif
