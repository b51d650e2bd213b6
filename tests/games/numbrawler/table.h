/* A game of Numbrawler on an empty field with no waves, for a test to set up and play.
 *
 * The arena is the first: blocks of 2 by 2 m from (8, 4), (22, 4), (8, 12) and (22, 12), bumpers at (4.5, 9),
 * (27.5, 9), (16, 4) and (16, 14), and Pem at (16, 9). */
#ifndef TESTS_NUMBRAWLER_TABLE_H
#define TESTS_NUMBRAWLER_TABLE_H

#include "rules/parts.h"
#include "support.h"

#include <math.h>

typedef struct table {
    numb_game *game;
    numb_input input;               /* Held until it is changed. */
    uint32_t cues[NUMB_CUE_COUNT];  /* How many of each so far. */
    scrap_cue last[NUMB_CUE_COUNT]; /* The latest of each. */
} table;

table start_game(uint64_t seed, const char *scene);
int open_table(void **state);
int close_table(void **state);
#define table_test(test) cmocka_unit_test_setup_teardown(test, open_table, close_table)

void play(table *t, uint32_t ticks);
void play_as_bot(table *t, uint32_t ticks);
/* The ticks until the next such cue. Fails if there is none within `limit`. */
uint32_t play_until(table *t, numb_cue cue, uint32_t limit);

numb_foe *put(table *t, uint32_t rank, float x, float y, float heading);
/* It stands still, does no harm and has no shields. */
numb_foe *put_dummy(table *t, uint32_t rank, float x, float y);
void move_pem(table *t, float x, float y);
void protect_pem(table *t);
void aim(table *t, scrap_vec2 at);
void press(table *t, uint32_t button);
void shoot_once(table *t, const numb_foe *foe);
/* Hooks it, and plays until it has been thrown. */
void fling(table *t, const numb_foe *foe);

uint32_t count_rank(const table *t, uint32_t rank);
float distance_to_pem(const table *t, const numb_foe *foe);

#endif
