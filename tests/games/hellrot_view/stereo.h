/* Plays the game in a headset, reads both eyes' pictures back, and finds how far apart they were taken. */
#ifndef TESTS_HELLROT_STEREO_H
#define TESTS_HELLROT_STEREO_H

#include "kit/gl/headset.h"

typedef struct stereo_result {
    int status; /* The game's. */
    int width, height, hands_tracked;
    uint64_t frames_submitted;
    float reported_offset; /* Metres between the eyes, as the headset says. */
    /* The step to the right that best turns the left picture into the right one, given its depths. */
    float seen_offset;
    float mismatch, flat_mismatch; /* The mean difference of a colour channel at that step, and at none. */
} stereo_result;

/* Runs the program with those arguments until it has drawn `frames`. `picture` names a PNG for the last
 * pair, or is NULL. */
stereo_result watch_stereo(kit_headset *(*open)(const char *, char *, size_t), int argc, char **argv,
                           uint64_t frames, const char *picture);

#endif
