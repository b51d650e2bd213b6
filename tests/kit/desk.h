/* A player's keyboard, mouse, pads and shell, and a folder for a test's files. */
#ifndef TESTS_KIT_DESK_H
#define TESTS_KIT_DESK_H

#include "support.h"

#include "kit/input/devices.h"

#include <stdio.h>

void key(kit_input *input, SDL_Scancode code, bool down);
void tap(kit_input *input, SDL_Scancode code);
/* In logical pixels. */
void move_mouse(kit_input *input, scrap_vec2 to);
void left_button(kit_input *input, bool down);

/* Virtual pads, whose events go through SDL. Pads that the machine really has are left out. */
SDL_Joystick *plug_pad(kit_input *input);
void unplug_pad(kit_input *input, SDL_Joystick *pad);
void pad_button(kit_input *input, SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
/* From -1 to 1, and for a trigger from 0. */
void pad_axis(kit_input *input, SDL_Joystick *pad, SDL_GameControllerAxis axis, float value);

/* Splits at spaces, after a program name. It lasts until the next call. */
char **command_line(const char *line, int *argc);

/* Fixtures: a new, empty working directory. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
void write_file(const char *path, const char *text);
/* Returns the size, and ends the bytes with a zero. */
size_t read_file(const char *path, char *bytes, size_t capacity);
/* Sends a stream to a file, until restore() gets what this returned. */
int redirect(FILE *stream, const char *path);
void restore(FILE *stream, int saved);

#endif
