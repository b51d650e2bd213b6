#include "figures.h"

#include "support.h"

#include <stdlib.h>

const figure_info figure_infos[FIGURE_COUNT] = {
    [FIGURE_MS] = {"ms", "ms", UNIT_MS},
    [FIGURE_MS_MIN] = {"ms_min", "best", UNIT_MS},
    [FIGURE_ONE_WORKER_MS] = {"one_worker_ms", "one worker", UNIT_MS},
    [FIGURE_SPEEDUP] = {"speedup", "speed-up", UNIT_TIMES},
    [FIGURE_STEP_MS] = {"step_ms", "step", UNIT_MS},
    [FIGURE_SAVE_MS] = {"save_ms", "save", UNIT_MS},
    [FIGURE_RESTORE_MS] = {"restore_ms", "restore", UNIT_MS},
    [FIGURE_STRETCH] = {"stretch", "stretch", UNIT_PERCENT},
    [FIGURE_STRETCH_P99] = {"stretch_p99", "p99", UNIT_PERCENT},
    [FIGURE_STRETCH_TOTAL] = {"stretch_total", "total", UNIT_PERCENT},
    [FIGURE_ENERGY_KEPT] = {"energy_kept", "energy kept", UNIT_PERCENT},
    [FIGURE_ENERGY_PEAK] = {"energy_peak", "peak", UNIT_PERCENT},
    [FIGURE_ENERGY_LEFT] = {"energy_left", "energy left", UNIT_PERCENT},
    [FIGURE_ESCAPES] = {"escapes", "escapes", UNIT_COUNT},
    [FIGURE_SINK] = {"sink", "sink", UNIT_METRES},
    [FIGURE_DRIFT] = {"drift", "drift", UNIT_METRES},
    [FIGURE_ASLEEP] = {"asleep", "asleep", UNIT_PERCENT},
    [FIGURE_HITS] = {"hits", "hits", UNIT_PERCENT},
    [FIGURE_TUNNELS] = {"tunnels", "tunnels", UNIT_COUNT},
    [FIGURE_TUNNELS_STATIC] = {"tunnels_static", "static", UNIT_COUNT},
    [FIGURE_TUNNELS_DYNAMIC] = {"tunnels_dynamic", "dynamic", UNIT_COUNT},
    [FIGURE_IDENTICAL] = {"identical", "identical", UNIT_TRUTH},
    [FIGURE_SNAPSHOT_BYTES] = {"snapshot_bytes_per_body", "snapshot", UNIT_BYTES},
    [FIGURE_HEAP_BYTES] = {"heap_bytes_per_body", "heap", UNIT_BYTES},
};

void set_figure(figures *set, figure which, double value) {
    set->has[which] = true;
    set->value[which] = value;
}

figures summarise_rounds(const figures *rounds, unsigned count, bool best_times) {
    figures summary = rounds[0];
    double *values = allocate(count, sizeof *values);
    for (figure which = 0; which < FIGURE_COUNT; which++) {
        figure_unit unit = figure_infos[which].unit;
        if (!rounds[0].has[which] || (unit != UNIT_MS && unit != UNIT_TRUTH))
            continue;
        for (unsigned round = 0; round < count; round++)
            values[round] = rounds[round].value[which];
        double middle = median(values, count), least = values[0];
        summary.value[which] = unit == UNIT_TRUTH || best_times ? least : middle;
        if (which == FIGURE_MS)
            set_figure(&summary, FIGURE_MS_MIN, least);
    }
    free(values);
    if (summary.has[FIGURE_ONE_WORKER_MS])
        set_figure(&summary, FIGURE_SPEEDUP, summary.value[FIGURE_ONE_WORKER_MS] / summary.value[FIGURE_MS]);
    return summary;
}
