/* A game of Slingshottr on the table: the real rules, inputs to set, and a tally of the cues given. */
#ifndef TESTS_SLINGSHOTTR_TABLE_H
#define TESTS_SLINGSHOTTR_TABLE_H

#include "rules/parts.h"
#include "support.h"

typedef struct table {
    sling_game *game;
    sling_run *run;
    sling_player *players;
    sling_input inputs[SLING_MAX_PLAYERS];
    bool bots;
    uint32_t cues[SLING_CUE_COUNT];
    scrap_cue last[SLING_CUE_COUNT];
    uint32_t said[SLING_SAY_COUNT]; /* Lines begun, by the category that they were posted in. */
} table;

/* Three lines of two seconds in each category. */
const sling_content *stand_in_script(void);

/* Everyone flies `ship`, and has the rank for it. */
table open_game(uint64_t seed, const char *scene, uint32_t seats, uint32_t ship);

/* Sector 5 with only the three stations: no event, no raids, no props, and its scrap parked in a corner. */
table open_empty(uint32_t seats, uint32_t ship);

/* Fails if the rules made any call that the library refused. */
void close_game(table *t);

void play_ticks(table *t, uint32_t ticks);
void play(table *t, float seconds);

/* Plays until the condition holds, and fails if that takes longer than `seconds`. */
#define play_until(t, condition, seconds)                                                                    \
    for (uint32_t waited = 0; !(condition); waited++, play_ticks(t, 1))                                      \
    assert_true((double)waited < (double)(seconds)*KIT_TICK_RATE)

void put(table *t, scrap_body_id body, float x, float y, float velocity_x, float velocity_y);
scrap_body_id add_scrap(table *t, uint32_t type, float x, float y);
sling_actor *add_actor(table *t, uint32_t kind, float x, float y);

/* The seat aims at a body and holds the tether button from now on. */
void hook(table *t, uint32_t seat, scrap_body_id body);

/* Buys copies at the merchant with money given for the purpose, and puts the ship back at rest. */
void buy(table *t, uint32_t seat, uint32_t upgrade, uint32_t copies);

/* Deposits scrap until the quota is met. */
void meet_quota(table *t);

float speed_of(const table *t, scrap_body_id body);
float distance_between(const table *t, scrap_body_id a, scrap_body_id b);
bool exists(const table *t, scrap_body_id body);
uint32_t count_actors(const table *t, uint32_t kind);
uint32_t count_props(const table *t, uint32_t kind);
sling_actor *find_actor(const table *t, uint32_t kind);

#endif
