// Watches a running scene and scores how well the engine simulates it.
#ifndef BENCH_QUALITY_H
#define BENCH_QUALITY_H

#include "engine.h"
#include "figures.h"

// Scores that a scene asks for, as bits. Stretch, escapes and sleep are scored wherever they apply.
enum {
    SCORE_ENERGY_LEFT = 1 << 0, // Of bodies that only drift and collide.
    SCORE_ENERGY_KEPT = 1 << 1, // Of bodies that hang from tethers.
    SCORE_TOP_BOX = 1 << 2      // The last dynamic body should stay where it starts.
};

typedef struct quality quality;

// Takes all the memory that it needs now, so that none of it counts as the engine's.
quality *quality_create(const scene *s, unsigned scores);

// Call it after each timed step.
void quality_sample(quality *q, const engine *e, const void *world);

// Adds the scores to `result` and frees `q`.
void quality_finish(quality *q, const engine *e, const void *world, figures *result);

void read_states(const scene *s, const engine *e, const void *world, body_state *states);

#endif
