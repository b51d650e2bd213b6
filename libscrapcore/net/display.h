/* Where a client shows the bodies that travel. A correction moves a body at once, and its picture by and
 * by: the picture keeps an offset, which fades. An interpolated body is shown between two past states. */
#ifndef SCRAPCORE_NET_DISPLAY_H
#define SCRAPCORE_NET_DISPLAY_H

#include "net/mirror.h"

enum {
    SC_SAMPLES = 8
};

typedef struct sc_picture {
    scrap_pose previous, current; /* As shown after the last two updates. */
    scrap_pose uncorrected;
    scrap_vec2 offset;
    float angle_offset;
    float correction;
    bool is_shown; /* False for a new body, which has no past to be smooth with. */
    uint32_t sample_count;
    struct sc_sample {
        uint64_t tick;
        scrap_pose pose;
    } samples[SC_SAMPLES];
    scrap_vec2 velocity; /* At the last sample. */
} sc_picture;

typedef struct sc_display {
    const sc_mirror *mirror;
    sc_picture *pictures; /* For each slot. */
    float fade;           /* What is left of an offset after an update. */
    float snap_distance;
    float delay;    /* Ticks by which interpolation should trail a state that has just come, */
    float trailing; /* and by which it does trail `tick`. */
    uint64_t tick;
    int32_t slip; /* These two are of the update that is ending. */
    bool was_corrected;
} sc_display;

/* Around a correction, with the sim at the same tick both times. */
void sc_display_begin_correction(sc_display *display);
void sc_display_end_correction(sc_display *display);

/* When the mirror has just been written. `afresh` says that its tick is unrelated to the last one. */
void sc_display_take_state(sc_display *display, bool afresh);

/* Ends an update. `slip` is the ticks that it left out (1) or put in (-1) to keep in step with the host. */
void sc_display_advance(sc_display *display, int32_t slip, bool was_corrected);

#endif
