/* A headset whose head and hands a test moves, and which notes what the game sends it. */
#ifndef TESTS_HELLROT_SCRIPTED_HEADSET_H
#define TESTS_HELLROT_SCRIPTED_HEADSET_H

#include "kit/gl/headset.h"
#include "kit/gl/screen.h"

typedef struct scripted_headset {
    kit_headset headset;
    kit_tracking next; /* The eyes follow from the head. */
    float eye_offset;
    float strongest[KIT_SIDES]; /* Vibrations. */
    kit_target picture;
    bool open;
} scripted_headset;

extern scripted_headset script;

/* Seated, with the eyes at the origin and both hands held out. In place of kit_open_openxr(). */
kit_headset *open_scripted_headset(const char *title, char *why, size_t capacity);

#endif
