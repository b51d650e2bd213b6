// A trial is a scene and a way to measure it.
#ifndef BENCH_TRIALS_H
#define BENCH_TRIALS_H

#include "engine.h"
#include "figures.h"

typedef struct trial trial;

// Runs one round in a new world. An engine that lacks what the trial needs gets no figures.
typedef figures measure_fn(const trial *t, const scene *s, const engine *e);

struct trial {
    const char *name;
    const char *summary;
    scene (*make_scene)(void); // NULL if the measure makes its own.
    measure_fn *measure;
    unsigned rounds;
    unsigned scores;    // SCORE_ bits.
    uint32_t rollbacks; // In each round.
    bool stiff_ropes;   // See engine_settings.
    bool best_times;    // The best round counts, not the median one.
    bool quality_only;  // The engines do unlike work, so their times are not compared.
};

extern const trial trials[];
extern const size_t trial_count;

measure_fn measure_steps, measure_rays, measure_workers, measure_bullets, measure_rollback;

#endif
