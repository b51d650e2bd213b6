/* A client's prediction: its sim at the tick of the host's last state, and the way from there to the present.
 */
#ifndef SCRAPCORE_NET_TIMELINE_H
#define SCRAPCORE_NET_TIMELINE_H

#include "net/cues.h"
#include "net/display.h"
#include "net/inputs.h"

enum {
    SC_MAX_PREDICTION = 100 /* Ticks. */
};

typedef struct sc_timeline {
    const scrap_replica *replica;
    bool predicts;
    uint32_t seat;
    uint32_t reach;           /* The most ticks from the confirmed one to the present. */
    scrap_snapshot confirmed; /* Empty until the first state, and without prediction. */
    uint64_t confirmed_tick;
    uint64_t present; /* The next tick to run. */
    sc_inputs own;    /* For the ticks up to it. */
} sc_timeline;

/* Goes back to the mirror's tick, writes it, and steps to the present again. With `afresh`, or when the
 * host's tick is outside what was predicted, that tick becomes the present. */
scrap_result sc_timeline_correct(sc_timeline *timeline, sc_mirror *mirror, sc_display *display, bool afresh);

/* How many new ticks may run. */
uint32_t sc_timeline_room(const sc_timeline *timeline);

/* Runs a new tick. With a NULL input the last is repeated. */
scrap_result sc_timeline_advance(sc_timeline *timeline, const void *input, sc_cue_filter *cues);

#endif
