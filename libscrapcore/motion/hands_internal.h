/* What the files of the hands share. */
#ifndef SCRAPCORE_MOTION_HANDS_INTERNAL_H
#define SCRAPCORE_MOTION_HANDS_INTERNAL_H

#include <scrapcore/hands.h>

#include "base/system.h"
#include "base/vec2.h"
#include "physics/restraint.h"

#include <scrapcore/body.h>
#include <scrapcore/query.h>
#include <scrapcore/timer.h>

enum {
    SC_LEFT_HAND,
    SC_RIGHT_HAND,
    SC_MAX_HAND_HITS = 32
};

#define SC_LEAST_HAND_MOVE 1e-5f /* m. */

typedef struct sc_grip {
    scrap_grip_def def;
    uint64_t load_user; /* Kept for the event, should the body be destroyed. */
    scrap_grip_id id;
    scrap_body_id hands[2];
    scrap_body_id load;
    scrap_body_id released; /* The last load, which passes through the hands until it is clear of them. */
    scrap_vec2 sticks[2];
    scrap_vec2 facing;
    uint32_t controls;
    scrap_timer lunge, cooldown, daze, guard, release;
} sc_grip;

/* A smack that landed on a grip in this step. */
typedef struct sc_blow {
    sc_grip *from, *to;
    scrap_vec2 point;
} sc_blow;

struct scrap_hands {
    scrap_sim *sim;
    scrap_world *world;
    scrap_pool *grips;
    sc_blow *blows; /* Scratch, one for each grip. */
    sc_events events;
    sc_restraint restraint;
};

/* The grip after `grip` in slot order; NULL starts and ends. */
sc_grip *sc_grip_after(const scrap_hands *hands, const sc_grip *grip);

static inline uint32_t sc_hand_count(const sc_grip *grip) {
    return grip->def.flags & SCRAP_GRIP_SINGLE ? 1 : 2;
}

static inline bool sc_grip_loaded(const sc_grip *grip) {
    return !SCRAP_ID_IS_NULL(grip->load);
}

scrap_vec2 sc_grip_center(const scrap_hands *hands, const sc_grip *grip);

/* The two sticks as one, no longer than the longer of them. */
scrap_vec2 sc_grip_joint_stick(const sc_grip *grip);

/* The grip that a body is a hand of, or NULL. */
sc_grip *sc_grip_of_hand(const scrap_hands *hands, scrap_body_id body);

/* `other` may be NULL and `body` null. */
scrap_result sc_grip_report(scrap_hands *hands, const sc_grip *grip, scrap_hands_event_kind kind,
                            const sc_grip *other, scrap_body_id body, scrap_vec2 point);

/* hands_hold.c */
scrap_aabb sc_grip_palm_box(const scrap_hands *hands, const sc_grip *grip, uint32_t side);
scrap_result sc_grip_let_go(scrap_hands *hands, sc_grip *grip, scrap_hands_event_kind kind,
                            const sc_grip *by);
scrap_result sc_grip_update_hold(scrap_hands *hands, sc_grip *grip);

/* hands_smack.c */
scrap_result sc_grip_knock(scrap_hands *hands, sc_grip *grip, scrap_vec2 velocity, float seconds,
                           const sc_grip *by);
scrap_result sc_hands_land_smacks(scrap_hands *hands);
scrap_result sc_grip_begin_smack(scrap_hands *hands, sc_grip *grip);

/* hands_move.c */
void sc_grip_move(scrap_hands *hands, const sc_grip *grip);
/* The part of a move that the walls leave to a hand at `at`. */
scrap_vec2 sc_hand_slide(const scrap_hands *hands, const sc_grip *grip, scrap_vec2 at, scrap_vec2 move);
/* What must be added to the end of a hand's move, if that has pressed it too far into a wall. */
scrap_vec2 sc_hand_wall_error(const scrap_hands *hands, const sc_grip *grip, scrap_vec2 from, scrap_vec2 to);

/* hands_spread.c */
/* Cuts the moves that a pair wishes for to what the walls and its limits allow. */
void sc_grip_keep_spread(const scrap_hands *hands, const sc_grip *grip, const scrap_vec2 *at,
                         scrap_vec2 *moves);
void sc_hands_restrain(void *hands);

#endif
