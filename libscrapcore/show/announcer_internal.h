/* An announcer's tables, which never change, and its state. All times are in ticks. */
#ifndef SCRAPCORE_SHOW_ANNOUNCER_INTERNAL_H
#define SCRAPCORE_SHOW_ANNOUNCER_INTERNAL_H

#include <scrapcore/announcer.h>
#include <scrapcore/random.h>

#include "base/system.h"

typedef struct sc_line {
    const char *name, *text;
    uint32_t clip, duration, flags;
} sc_line;

typedef struct sc_category {
    const char *name;
    uint64_t *members; /* A bit for each line. */
    uint32_t line_count;
    int32_t priority;
    float chance;
    uint32_t patience, flags;
} sc_category;

/* A line that waits or runs. */
typedef struct sc_request {
    uint64_t user;
    uint32_t line, category;
    uint32_t patience; /* What is left of it. */
    uint32_t flags;
} sc_request;

typedef struct sc_recent_line {
    uint64_t fresh_at; /* On the announcer's clock. */
    uint32_t line, reserved;
} sc_recent_line;

typedef struct sc_idle {
    uint32_t category, min, max;
} sc_idle;

typedef struct sc_announcer_state {
    scrap_rng rng;
    uint64_t clock;     /* Steps so far. */
    sc_request running; /* Its line is SCRAP_NO_LINE in a silence. */
    uint32_t elapsed, serial, radio_open;
    uint32_t pause; /* Until a line may start or the radio close. */
    sc_idle idle;
    uint32_t idle_left;
} sc_announcer_state;

struct scrap_announcer {
    scrap_sim *sim;
    sc_line *lines;
    sc_category *categories;
    uint32_t line_count, category_count, max_queued;
    uint32_t repeat_delay, radio_delay, gap;

    sc_announcer_state now;
    sc_array queue;  /* sc_request, the next to start first. Never grows. */
    sc_array recent; /* sc_recent_line, the oldest first. Never grows. */

    uint64_t *candidates; /* Scratch for a choice: a bit for each line. */
    sc_events events;
};

static const sc_request sc_no_request = {.line = SCRAP_NO_LINE, .category = SCRAP_NO_CATEGORY};

#endif
