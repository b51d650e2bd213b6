/* The tether solver. Tethers that share bodies form a group, which Newton's method solves as a whole
 * through a sparse factorisation. Groups of the same form share a batch, one in each lane. A group too
 * dense to factorise, such as a net, is split into strands that take turns. See docs/architecture.md. */
#ifndef SCRAPCORE_PHYSICS_TETHER_SOLVER_H
#define SCRAPCORE_PHYSICS_TETHER_SOLVER_H

#include "physics/solver.h"

typedef struct sc_lanes2 {
    sc_lanes x, y;
} sc_lanes2;

/* A static surface that tension must not pull a body through. */
typedef struct sc_guard {
    sc_lanes2 normal;
    sc_lanes gap, arm, least_speed;
} sc_guard;

/* A body, in each lane. */
typedef struct sc_node {
    uint32_t slot[SC_LANES];
    bool levered; /* Some anchor is off its centre. */
    bool guarded;
    uint8_t used; /* The lanes that have a body. */
    char padding[29];
    sc_lanes inverse_mass;
    sc_lanes2 move;            /* Since the step began. */
    sc_lanes2 free_velocity;   /* Without this batch's tethers. */
    sc_lanes2 velocity, share; /* With them, and the difference. */
    sc_lanes2 impulse;
    sc_lanes spin;

    uint32_t body[SC_LANES];
    sc_lanes inverse_inertia, turned, free_spin, spin_share, moment, leverage;
    sc_lanes2 rotation, next_turn;
    sc_lanes yield_xx, yield_xy, yield_yy, yield_spin; /* The inverse mass that the guards leave. */
} sc_node;

typedef struct sc_row_end {
    sc_lanes2 local_arm, first_arm, arm;
    sc_lanes lever_along, lever_across;
} sc_row_end;

/* A tether, in each lane. What a plain rope needs comes first. */
typedef struct sc_row {
    uint8_t special; /* The lanes that wrap or can snap. */
    bool bent;       /* Some lane wraps. */
    char padding[30];
    sc_lanes live, active; /* Masks. */
    sc_lanes2 base;        /* Between the centres when the step began. */
    sc_lanes length, compliance, masses;
    sc_lanes recovery,
        recovery_speed; /* The share of an excess that a substep takes back, and a cap on it. */
    sc_lanes pull, total_pull, turn[2];
    sc_lanes2 span, heading, lag, impulse; /* The span is that at the start of the substep. */
    sc_lanes target, distance, grip;       /* `grip` is the pull when the axis was last measured. */
    sc_lanes2 axis, aim;            /* Along it at the end of the substep, and the way that it pulls. */
    sc_lanes d11, d12, d22, x1, x2; /* Its diagonal block, and its part of the right-hand side. */

    uint32_t motion_at[SC_LANES]; /* In floats. */
    sc_lanes give, softness;      /* The compliance for each metre, and on top of that. */
    uint32_t link[SC_LANES];      /* Twice the slot, plus the tether's end that is end 0 here. Or SC_NONE. */
    sc_row_end ends[2];
    sc_lanes wrapped;
    sc_lanes2 bend; /* Of a wrapped tether: from its way at end 0 to its way at end 1. */
} sc_row;

/* Couples the two directions of an earlier row (first digit) with those of a later one. */
typedef struct sc_block {
    sc_lanes a11, a12, a21, a22;
} sc_block;

typedef struct sc_row_form {
    uint32_t node[2];
    uint32_t first_block, block_end; /* Its couplings with earlier rows, the latest first. */
} sc_row_form;

typedef struct sc_coupling {
    uint32_t block, node, early_row, late_row;
    uint8_t early_end, late_end;
} sc_coupling;

/* A tether that winches, wraps or can snap, which scalar code looks after. */
typedef struct sc_special {
    uint32_t link, row, lane;
    bool flipped, snapped, winching;
    float stall_impulse, take, slack_compliance, held_target; /* The winch. */
    int32_t strain;
    scrap_vec2 anchor[2]; /* Where the wrapping last saw the ends. */
} sc_special;

typedef struct sc_batch {
    uint32_t row_count, node_count, first_row, first_node;
    uint32_t first_block, block_count, first_coupling, coupling_count, first_update;
    uint32_t first_special, special_count;
    uint32_t color; /* 0 for whole groups. Strands of one colour share no body. */
    sc_lanes group_mass;
    sc_lanes foresight; /* How much a pull leans towards the end of the substep, from 0.5 to 1. */
    bool uneven;        /* Its masses differ so much that it is worth a costly factorisation. */
    bool plain;         /* No node is levered or guarded, and no row is bent. */
    bool shaped;        /* Some node is levered, or some row bent. */
    bool jostled;       /* Some body has a contact or a joint. */
    bool has_specials, solved;
    uint32_t most_rounds;
} sc_batch;

typedef struct sc_tether_solver {
    bool planned;
    sc_array batches, rows, forms, nodes;
    sc_array guards, slot_guards; /* Two for each node, and for each slot. */
    sc_array blocks, block_rows, couplings, updates, specials;
    uint32_t whole_batches;      /* They come before the strands. */
    sc_array planning, analysis; /* Scratch. */
} sc_tether_solver;

typedef enum sc_tether_pass {
    SC_TETHERS_WARM,  /* Applies the last impulses. */
    SC_TETHERS_FIRST, /* The first solve of a substep. */
    SC_TETHERS_AGAIN, /* If something else has changed the velocities since. */
    SC_TETHERS_CHANGED
} sc_tether_pass;

/* Sorts the awake tethers into batches. The plan depends on the state alone, and is kept while it can be. */
bool sc_tethers_plan(scrap_world *world);
void sc_tethers_free(scrap_world *world);

/* Lays out the factorisation of a batch's forms. With `fits` it only finds out whether that is cheap enough.
 */
bool sc_tethers_analyse(scrap_world *world, sc_batch *batch, bool *fits);

/* Fills the lanes of a new batch with what stays the same from step to step. */
void sc_tethers_describe(const scrap_world *world, sc_batch *batch);

/* After the contacts and joints have their slots. */
bool sc_tethers_load(scrap_world *world);

/* The tethers' work before and after that of the contacts in a substep. */
void sc_tethers_lead(scrap_world *world, uint32_t substep);
void sc_tethers_follow(scrap_world *world);
void sc_tethers_store(scrap_world *world);

/* After the bodies have moved. */
scrap_result sc_tethers_snap(scrap_world *world);

/* The scalar side of a batch's special tethers, around each substep. */
bool sc_specials_load(scrap_world *world, sc_batch *batch, uint32_t row, uint32_t lane);
void sc_specials_begin(scrap_world *world, sc_batch *batch);
bool sc_specials_snap(const scrap_world *world, const sc_batch *batch);
void sc_specials_end(const scrap_world *world, const sc_batch *batch);
void sc_specials_store(scrap_world *world, const sc_batch *batch);

/* Between the rounds of a solve: lets winches slow down or stall. */
void sc_winches_adjust(const scrap_world *world, const sc_batch *batch);

static inline sc_row *sc_batch_rows(const sc_tether_solver *solver, const sc_batch *batch) {
    return (sc_row *)solver->rows.data + batch->first_row;
}
static inline const sc_row_form *sc_batch_forms(const sc_tether_solver *solver, const sc_batch *batch) {
    return (const sc_row_form *)solver->forms.data + batch->first_row;
}
static inline sc_node *sc_batch_nodes(const sc_tether_solver *solver, const sc_batch *batch) {
    return (sc_node *)solver->nodes.data + batch->first_node;
}
static inline sc_guard *sc_node_guards(const sc_tether_solver *solver, const sc_batch *batch, uint32_t node) {
    return (sc_guard *)solver->guards.data + 2 * (size_t)(batch->first_node + node);
}
static inline scrap_vec2 sc_lane(const sc_lanes2 *lanes, uint32_t lane) {
    return v2(lanes->x[lane], lanes->y[lane]);
}
static inline void sc_set_lane(sc_lanes2 *lanes, uint32_t lane, scrap_vec2 value) {
    lanes->x[lane] = value.x;
    lanes->y[lane] = value.y;
}
static inline void sc_set_mask_lane(float *mask, uint32_t lane, bool set) {
    memset(&mask[lane], set ? 0xFF : 0, sizeof mask[lane]);
}

#endif
