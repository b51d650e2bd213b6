/* The substep solver. Only bodies with contacts, joints or tethers enter it, each in a slot. */
#ifndef SCRAPCORE_PHYSICS_SOLVER_H
#define SCRAPCORE_PHYSICS_SOLVER_H

#include "physics/collision.h"

typedef float sc_lanes[SC_LANES];

/* Kernels name a slot by its offset in floats. */
typedef struct sc_slot {
    float vx, vy, w, pad;
    float dx, dy, turn, pad_too; /* Since the step began. */
} sc_slot;

enum {
    SC_MAX_WORKERS = 32,
    SC_SLOT_FLOATS = 8,
    SC_SLOT_MOVE = 4,
    SC_IDLE_SLOT = 0, /* For the lanes of a block that are not in use. */
    SC_COLORS = 64    /* The last takes all that fit no other, one to a block. */
};

typedef struct sc_slot_info {
    float decay[4];
    float last[4]; /* The velocity when the last substep began. */
    uint32_t body; /* SC_NONE unless the solver moves it. */
    uint64_t colors;
} sc_slot_info;

/* A damped spring in the form that a substep needs. */
typedef struct sc_softness {
    float rate, mass_share, impulse_share;
} sc_softness;

typedef struct sc_contact_point {
    sc_lanes arm_a, arm_b, yield, mass, first_gap, gap, impulse, greatest_impulse, bounce;
} sc_contact_point;

/* Eight contacts that share no moving body. Two points on one face share one friction. */
typedef struct sc_contact_block {
    uint32_t slot_a[SC_LANES], slot_b[SC_LANES];
    sc_lanes inverse_mass_a, inverse_inertia_a, inverse_mass_b, inverse_inertia_b;
    sc_lanes nx, ny, anchored;
    sc_lanes shared_yield; /* How an impulse at one point moves the other. */
    sc_lanes friction, friction_arm_a, friction_arm_b, friction_mass, friction_impulse, first_slip, slip;
    sc_contact_point points[2];
    uint32_t point_count, bounces;
    uint32_t padding[6];
} sc_contact_block;

typedef enum sc_contact_pass {
    SC_PASS_PREPARE, /* Fills the blocks and applies the last step's impulses. */
    SC_PASS_PUSH,    /* Also pushes overlapping shapes apart. */
    SC_PASS_RELAX,   /* Takes back the speed that the push gave. */
    SC_PASS_BOUNCE,
    SC_PASS_FINISH /* Hands the impulses back. */
} sc_contact_pass;

typedef struct sc_solver {
    float h, substep_share;                          /* A substep in seconds, and as a share of the step. */
    sc_softness contact_softness[2], joint_softness; /* Contacts: between moving bodies, and anchored. */
    sc_array slots, infos;
    sc_array blocks, lane_touches; /* The touch in each lane of each block, or SC_NONE. */
    uint32_t color_ends[SC_COLORS], color_count;
    sc_array joints;
    uint8_t cut_short[SC_MAX_WORKERS]; /* By share: a tethered body was stopped short of its solved place. */
} sc_solver;

void sc_solver_init(scrap_world *world);
bool sc_solver_reserve(scrap_world *world, uint32_t pairs);
void sc_solver_free(scrap_world *world);

/* Replaces the forecast of each body in the solver by its solved motion. */
bool sc_solve(scrap_world *world);

/* A new slot for a body, or an empty one for SC_NONE. */
uint32_t sc_add_slot(scrap_world *world, uint32_t body);

bool sc_joints_load(scrap_world *world);

/* Points the joints' impulses the way that the bodies now lie. */
void sc_joints_aim(scrap_world *world);
void sc_joints_solve(scrap_world *world, bool push);

#endif
