/* Rollback peers on a simulated link, and a small game for them: each seat adds its input to a sum, and can
 * fire a shot that bursts ten ticks later. */
#ifndef TESTS_NET_CIRCLE_H
#define TESTS_NET_CIRCLE_H

#include "support.h"

#include <scrapcore/cue.h>
#include <scrapcore/link.h>
#include <scrapcore/rollback.h>
#include <scrapcore/state.h>

enum {
    CIRCLE_SEATS = 4,
    CIRCLE_ENDS = 5,
    CIRCLE_TICKS = 4096, /* For which a member remembers what it ran. */
    FIRE = 1 << 0,
    JAM = 1 << 1, /* Nobody can fire while somebody jams. */
    CUE_SHOT = 0,
    CUE_BURST = 1
};

typedef struct circle_input {
    uint8_t stick, buttons;
} circle_input;

typedef struct circle_state {
    uint32_t sums[CIRCLE_SEATS];
} circle_state;

typedef struct member {
    test_heap heap;
    scrap_sim *sim;
    circle_state *state;
    scrap_pool *shots;
    scrap_cue_reader *cues;
    scrap_rollback_def def;
    scrap_rollback *session;
    circle_input inputs[CIRCLE_SEATS];
    /* Sets `inputs` for a tick. By default the sticks change every few ticks. */
    void (*script)(struct member *self, uint64_t tick);
    uint32_t end;
    bool frozen, settles;
    uint64_t cheats_at; /* When not 0, that tick changes a value that it should not. */

    circle_input ran[CIRCLE_TICKS][CIRCLE_SEATS]; /* The inputs of each tick's latest run. */
    scrap_item_id last_shot;
    uint32_t reports[2][3]; /* By kind of cue and status. */
    uint32_t joins, departures, deepest;
} member;

typedef struct circle {
    scrap_sim *lender;
    scrap_link *link;
    member members[CIRCLE_ENDS];
} circle;

/* Every member has its game and its def, and none a session yet. */
circle *open_circle(float round_trip, float jitter, float loss, uint64_t seed);
void close_circle(circle *all);

/* The same over a link with some jitter, for games that stop at `last_tick`. */
circle *open_until(uint64_t last_tick, uint32_t window, float round_trip, float loss, uint64_t seed);

/* Member 0 hosts, and any other joins. */
member *enter(circle *all, uint32_t end);
/* Lets the first `count` members in, one after the other, and starts. */
void begin_play(circle *all, uint32_t count);
void run_updates(circle *all, uint32_t updates);
/* Runs until member 0 is at `tick`. */
void run_to(circle *all, uint64_t tick);
/* Runs until the first member who is still at play has agreed on `tick`, which the defs must name as the
 * last, and checks all who play with it. */
void run_to_agreement(circle *all, uint64_t tick);
void depart(member *self);

/* A script that leaves `inputs` as they are. */
void by_hand(member *self, uint64_t tick);
scrap_rollback_status status_of(const member *self);
scrap_result step_member(void *user, const void *given);
/* The hash of a fresh game that runs the member's inputs straight through. */
uint64_t straight_hash(const member *self, uint64_t ticks);

#endif
