/* Runs the whole program headless, with a test looking on after each tick. */
#ifndef TESTS_SLINGSHOTTR_SITTING_H
#define TESTS_SLINGSHOTTR_SITTING_H

#include "../../kit/desk.h"

#include "slingshottr/view/view.h"

/* `tick` counts from 1. */
typedef void (*onlooker)(kit_app *app, uint32_t tick);

/* Takes the options after --headless, and expects exit status 0. `look` may be NULL. */
void sit_down(const char *options, onlooker look);
/* The same, with nothing for Clara to say. */
void sit_down_without_clara(const char *options, onlooker look);

static inline const sling_game *game_of(const kit_app *app) {
    return app->run;
}

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch_folder, leave_scratch_folder)

#endif
