// What a run measures. docs/benchmark.md defines each figure.
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include <stdbool.h>

typedef enum figure {
    FIGURE_MS,
    FIGURE_MS_MIN,
    FIGURE_ONE_WORKER_MS,
    FIGURE_SPEEDUP,
    FIGURE_STEP_MS,
    FIGURE_SAVE_MS,
    FIGURE_RESTORE_MS,
    FIGURE_STRETCH,
    FIGURE_STRETCH_P99,
    FIGURE_STRETCH_TOTAL,
    FIGURE_ENERGY_KEPT,
    FIGURE_ENERGY_PEAK,
    FIGURE_ENERGY_LEFT,
    FIGURE_ESCAPES,
    FIGURE_SINK,
    FIGURE_DRIFT,
    FIGURE_ASLEEP,
    FIGURE_HITS,
    FIGURE_TUNNELS,
    FIGURE_TUNNELS_STATIC,
    FIGURE_TUNNELS_DYNAMIC,
    FIGURE_IDENTICAL,
    FIGURE_SNAPSHOT_BYTES,
    FIGURE_HEAP_BYTES,
    FIGURE_COUNT
} figure;

typedef enum figure_unit {
    UNIT_MS,
    UNIT_TIMES,
    UNIT_PERCENT,
    UNIT_METRES,
    UNIT_COUNT,
    UNIT_BYTES,
    UNIT_TRUTH
} figure_unit;

typedef struct figure_info {
    const char *key;   // In JSON.
    const char *label; // In the table.
    figure_unit unit;
} figure_info;

extern const figure_info figure_infos[FIGURE_COUNT];

// Zero it to start.
typedef struct figures {
    bool has[FIGURE_COUNT];
    double value[FIGURE_COUNT];
} figures;

void set_figure(figures *set, figure which, double value);

// One result from several rounds: times are medians, or the best; a truth must hold in every round;
// the rest is the same in each, since the engines are deterministic.
figures summarise_rounds(const figures *rounds, unsigned count, bool best_times);

#endif
