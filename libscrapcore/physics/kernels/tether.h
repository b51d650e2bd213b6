/* What the tether kernels share.
 *
 * Each tether has two unknowns. The one along it makes the length come out right at the end of the
 * substep. The one across it aims the pull halfway between where the tether was a substep ago and where it
 * will be. Such a pull does no work, so swings keep their energy and a taut rope of light links cannot
 * shake itself apart. A little more foresight damps any turn that the last two substeps do not agree on:
 * jitter dies down, and a steady whirl loses nothing. */
#ifndef SCRAPCORE_PHYSICS_KERNELS_TETHER_H
#define SCRAPCORE_PHYSICS_KERNELS_TETHER_H

#include "physics/kernels/kernel.h"

#define DAMPING 0.04f
#define FORESIGHT (0.5f + DAMPING)
#define LEAST_DISTANCE 1e-6f

/* Copied out of the world, since the compiler must assume that any vector store changes that. */
typedef struct job {
    sc_row *rows;
    const sc_row_form *forms;
    sc_node *nodes;
    float *slots;
    uint32_t row_count, node_count;
    float h;
    const float *foresight;
    bool plain; /* A constant in the copy of the solver that plain ropes get. */
} job;

SC_INLINE job job_for(const scrap_world *world, const sc_batch *batch) {
    const sc_tether_solver *solver = &world->tethers;
    return (job){sc_batch_rows(solver, batch),
                 sc_batch_forms(solver, batch),
                 sc_batch_nodes(solver, batch),
                 world->solver.slots.data,
                 batch->row_count,
                 batch->node_count,
                 world->solver.h,
                 batch->foresight,
                 false};
}

SC_INLINE sc_node *node_at(const job *j, uint32_t row, int end) {
    return &j->nodes[j->forms[row].node[end]];
}
SC_INLINE bool is_levered(const job *j, const sc_node *node) {
    return !j->plain && node->levered;
}
SC_INLINE bool is_guarded(const job *j, const sc_node *node) {
    return !j->plain && node->guarded;
}

/* A direction at end 0, as it is at end 1. */
SC_INLINE wide2 round_bend(const job *j, const sc_row *row, wide2 v) {
    return !j->plain && row->bent ? rotate2(get(&row->bend), v) : v;
}

SC_INLINE wide2 direction_of(wide2 v, wide *distance) {
    wide length = root(dot2(v, v)), tiny = below(length, splat(LEAST_DISTANCE));
    *distance = greater(length, splat(LEAST_DISTANCE));
    return pick2(tiny, splat2(1, 0), mul2(v, quotient(splat(1), *distance)));
}

#endif
