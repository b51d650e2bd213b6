/* Runs a game's whole program headless, with a test looking on after each tick. */
#ifndef TESTS_KIT_SITTING_H
#define TESTS_KIT_SITTING_H

#include "desk.h"

#include "kit/app.h"

/* `tick` counts from 1, and goes on counting on the title screen. */
typedef void (*onlooker)(kit_app *app, uint32_t tick);

/* Takes the options after --headless --seed 1, and expects exit status 0. `look` may be NULL. */
void sit_at(const kit_game *game, const char *assets, const char *options, onlooker look);

/* Replays "run.log" headless, and returns the exit status. `*said` gets what went to standard error, until
 * the next call. */
int replay_at(const kit_game *game, const char *assets, const char *options, const char **said);

/* Draws a frame as the window would, menus and all, and returns a hash of the picture. A menu acts on
 * one key a frame, from the second frame that shows it. */
uint64_t show_frame(kit_app *app, float alpha);
/* Taps a key for the menu that is due, and shows the frames that it takes to act. */
void press_in_menu(kit_app *app, SDL_Scancode code);
/* Fails unless two moments between the ticks give two pictures, and drawing changes no state. */
void expect_smooth_and_harmless_drawing(kit_app *app);
/* NULL passes. */
void expect_sprite(kit_app *app, const char *name);
void expect_sound(kit_app *app, const char *name);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch_folder, leave_scratch_folder)

#endif
