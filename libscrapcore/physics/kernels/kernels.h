/* The hot loops. The files of this folder are compiled once for each instruction set. */
#ifndef SCRAPCORE_PHYSICS_KERNELS_H
#define SCRAPCORE_PHYSICS_KERNELS_H

#include "physics/index.h"
#include "physics/tether_solver.h"

/* One worker's share of a loop. */
typedef struct sc_range {
    uint32_t first, end, share;
    uint32_t argument;
} sc_range;

typedef void sc_range_fn(scrap_world *world, sc_range range);

/* Fills in a manifold for a time from 0 to 1. Its points are left out if the shapes are farther apart
 * than `limit`, and its separation may then be too low. */
typedef void sc_collide_fn(const sc_mover *a, const sc_mover *b, float time, float limit,
                           sc_manifold *manifold);

/* Moves a manifold on in time until the separation is within `tolerance` of `aim`. False if it never is. */
typedef bool sc_sweep_fn(const sc_mover *a, const sc_mover *b, float aim, float tolerance,
                         sc_manifold *manifold);

typedef void sc_search_fn(const sc_index *index, sc_probe *probe);
typedef void sc_batch_fn(const scrap_world *world, sc_batch *batch);

/* False if no tether is reeling. */
typedef bool sc_row_load_fn(const scrap_world *world, sc_batch *batch);
typedef void sc_batch_store_fn(scrap_world *world, const sc_batch *batch);

/* False if the tethers needed no work. */
typedef bool sc_batch_solve_fn(const scrap_world *world, sc_batch *batch, sc_tether_pass pass,
                               uint32_t rounds);

#define SC_EACH_KERNEL(X)                                                                                    \
    X(sc_range_fn, forecast)          /* Over blocks of bodies. */                                           \
    X(sc_range_fn, advance)           /* Likewise. */                                                        \
    X(sc_range_fn, bound)             /* Over blocks of shapes. */                                           \
    X(sc_range_fn, count_rows)        /* Likewise. */                                                        \
    X(sc_range_fn, fill_rows)         /* Likewise. */                                                        \
    X(sc_range_fn, pair_with_resting) /* Likewise. */                                                        \
    X(sc_range_fn, pair_in_rows)      /* Over buckets. */                                                    \
    X(sc_range_fn, touch_pairs)       /* Over pairs. */                                                      \
    X(sc_range_fn, solve_contacts)    /* Over blocks; the argument is the pass. */                           \
    X(sc_collide_fn, collide)                                                                                \
    X(sc_sweep_fn, sweep)                                                                                    \
    X(sc_search_fn, search)                                                                                  \
    X(sc_row_load_fn, load_tethers)                                                                          \
    X(sc_batch_store_fn, store_tethers)                                                                      \
    X(sc_batch_fn, begin_tethers)                                                                            \
    X(sc_batch_solve_fn, solve_tethers)                                                                      \
    X(sc_batch_fn, end_tethers)

#define SC_KERNEL_FIELD(type, name) type *name; /* NOLINT(bugprone-macro-parentheses) */
typedef struct sc_kernels {
    SC_EACH_KERNEL(SC_KERNEL_FIELD)
} sc_kernels;

extern const sc_kernels sc_plain_table, sc_sse2_table, sc_avx2_table, sc_neon_table;

/* NULL if this build or this processor lacks the instruction set. */
const sc_kernels *sc_kernels_for(scrap_isa isa);

#endif
