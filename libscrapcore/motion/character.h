/* The inside of a character, and of one step of it. */
#ifndef SCRAPCORE_MOTION_CHARACTER_H
#define SCRAPCORE_MOTION_CHARACTER_H

#include "base/system.h"
#include "motion/planes.h"

#include <scrapcore/fsm.h>
#include <scrapcore/movement_state.h>
#include <scrapcore/state.h>

#define SC_CHARACTER_LIMIT 1e6f

/* Queries use a capsule this much thinner, which therefore glides over seams without meeting them. */
#define SC_SKIN 0.002f

enum {
    SC_MOVEMENT_STATES = SCRAP_MOVEMENT_FIRST_ADDED + SCRAP_MAX_ADDED_STATES,
    SC_MAX_TOUCHES = 24
};

enum {
    SC_TELEPORTED = 1 << 0,
    SC_MAYBE_BURIED = 1 << 1,
    SC_HOOK_SPENT = 1 << 2, /* It will not latch until its button has come up. */
    SC_ON_FLOOR = 1 << 3,
    SC_STATE_REQUESTED = 1 << 4
};

/* All zero while the character has room. */
typedef struct sc_crush {
    uint64_t solid; /* What pins it. 0 if no moving solid presses it against another. */
    uint64_t user;
    scrap_vec3 point, normal; /* Where that came in, in its own frame. */
    float depth;
    uint32_t is_floor; /* It stood on that solid, such as a cabin whose wall came in. */
} sc_crush;

typedef struct sc_character {
    scrap_character_def def;
    uint64_t support, support_user, hooked;
    sc_crush crush;
    scrap_transform support_pose;
    scrap_vec3 position, previous, velocity, carried, normal, force;
    scrap_vec3 anchor, local_anchor;
    scrap_character_input input;
    scrap_fsm movement, grapple;
    float floor_height; /* Of the point that it stands on, which on an edge is above its feet. */
    uint32_t was_held;
    uint32_t jump_ticks, ledge_ticks; /* Count down: a buffered press, and the right to a late jump. */
    uint32_t lost_ticks, away_ticks;  /* Count up on a wall: without contact, and steering away. */
    uint32_t requested;
    uint32_t flags;
} sc_character;

struct scrap_characters {
    scrap_sim *sim;
    scrap_space space;
    scrap_pool *pool;
    sc_events events;
    scrap_fsm_state states[SC_MOVEMENT_STATES];
    scrap_movement_state_def added[SCRAP_MAX_ADDED_STATES];
    uint32_t added_count;
    bool stepping;
};

typedef struct sc_step {
    scrap_characters *system;
    sc_character *body;
    const scrap_character_def *def;
    scrap_character_id id;
    float seconds;
    float floor_cosine;      /* A normal with this much height is a floor's. */
    scrap_vec3 own;          /* The velocity, less the platform's. */
    scrap_vec3 acceleration; /* The sum of the contributions. */
    scrap_vec3 anchor_velocity;
    float lost_speed;

    /* What the move found. */
    bool on_floor, can_land, wedged;
    scrap_hit3 floor;
    scrap_hit3 contacts[SC_MAX_PLANES];
    uint32_t contact_count;
    scrap_result result;
} sc_step;

/* The character of a call that changes it, or the logged reason why there is none. */
scrap_result sc_character_find(scrap_characters *characters, scrap_character_id id, const char *function,
                               sc_character **body);

void sc_step_report(sc_step *step, scrap_character_event event);

static inline scrap_vec3 sc_character_center(const sc_character *body) {
    return v3_add(body->position, v3(0, body->def.height / 2, 0));
}

static inline bool sc_is_pulling(const sc_character *body) {
    return body->grapple.state == SCRAP_GRAPPLE_PULLING;
}

/* A level vector, tilted to lie in a floor. */
static inline scrap_vec3 sc_along_floor(scrap_vec3 v, scrap_vec3 normal) {
    return v3(v.x, -(v.x * normal.x + v.z * normal.z) / normal.y, v.z);
}

/* feelers.c: the questions that a step asks of the space. */

/* What a hit would be like to stand on. */
typedef struct sc_footing {
    bool holds, is_edge;
    scrap_vec3 normal; /* On an edge, that of the face on top. */
} sc_footing;

bool sc_feel_cast(const sc_step *step, scrap_vec3 move, uint64_t ignore, scrap_hit3 *hit);
bool sc_feel_ray(const sc_step *step, scrap_vec3 from, scrap_vec3 move, scrap_hit3 *hit);
/* A floor just behind a hit, from `above` metres over it down. */
bool sc_feel_top(const sc_step *step, const scrap_hit3 *hit, float above, scrap_hit3 *top);
sc_footing sc_feel_footing(const sc_step *step, const scrap_hit3 *hit);
/* Fills in the contacts, without those that only a seam makes. */
void sc_feel_contacts(sc_step *step, float reach);
bool sc_feel_solid(const sc_step *step, uint64_t solid, scrap_solid_state *placement);
/* True if the capsule overlaps a solid, or is wholly inside its mesh. */
bool sc_feel_is_in(const sc_step *step, uint64_t solid);
/* The shortest way out of a solid that the capsule's centre is in, or zero. */
scrap_vec3 sc_feel_way_out(const sc_step *step);

static inline bool sc_solid_moves(const scrap_solid_state *placement) {
    return !v3_is_zero(placement->velocity) || !v3_is_zero(placement->spin);
}

static inline scrap_vec3 sc_velocity_at(const scrap_solid_state *placement, scrap_vec3 point) {
    return v3_add(placement->velocity, v3_cross(placement->spin, v3_sub(point, placement->pose.position)));
}

/* mover.c */

/* Slides the capsule along what it meets, and leaves the velocity alone. */
void sc_mover_shift(sc_step *step, scrap_vec3 move, uint64_t ignore);
/* Moves by the step's own velocity and by `stride`: over floors and steps, or through the air. */
void sc_mover_advance(sc_step *step, scrap_vec3 stride);
/* Finds the contacts within `reach`, and pushes the capsule out of them. True if that may have made
 * new ones. */
bool sc_mover_settle(sc_step *step, float reach);

/* crush.c */

/* In place of sc_mover_advance(), while it is pinned. */
void sc_crush_advance(sc_step *step);
/* Settles, and where there is no room for that, begins or keeps up a crush. */
void sc_crush_settle(sc_step *step, float reach);

/* movement.c */

void sc_movement_fill_states(scrap_characters *characters);
void sc_movement_change(sc_step *step, uint32_t state);
void sc_movement_update(sc_step *step);
/* After the move: goes to the state that the floor and the contacts call for. */
void sc_movement_classify(sc_step *step);
void sc_movement_add_weight(sc_step *step);
void sc_movement_report_jump(sc_step *step);
void sc_movement_announce(void *user, scrap_fsm *fsm);

/* wall.c */

void sc_wall_update(sc_step *step);
/* The contact that the character holds or may grab now, or NULL. */
const scrap_hit3 *sc_wall_find(const sc_step *step);

/* grapple.c */

void sc_grapple_update(sc_step *step);
void sc_grapple_let_go(sc_step *step);
void sc_grapple_pull(sc_step *step);

#endif
