/* A run of Space Smack with its inputs, for tests to play. */
#ifndef TESTS_SPACESMACK_TABLE_H
#define TESTS_SPACESMACK_TABLE_H

#include "support.h"

#include "rules/parts.h"

typedef struct table {
    smack_game *game;
    smack_sight sight;
    smack_input inputs[SMACK_SEATS]; /* For the seats that no bot plays. */
    uint32_t bots;                   /* A bit for each seat that the bot plays as a person would. */
    uint32_t cues[SMACK_CUE_KINDS];
} table;

table *open_table(const char *scene, uint32_t seats, uint64_t seed, smack_choices choices);
/* These many people, at the first tick of the minigame's play. */
table *open_minigame(smack_minigame minigame, uint32_t seats, uint64_t seed, smack_skill skill);
void close_table(table *t);

void run(table *t, uint32_t ticks);
/* Fails if the phase does not come in ten minutes. */
void run_until(table *t, scrap_contest_phase phase);
void press(table *t, uint32_t seat, uint16_t button);
/* Follows the pointer there, for two seconds. */
void point_at(table *t, uint32_t seat, scrap_vec2 place, uint16_t buttons);

/* A bit for each seat that has the SCRAP_SEAT_ flag. */
uint32_t seats_with(const table *t, uint32_t flag);
bool has_earned(const table *t, uint32_t seat, smack_achievement achievement);
smack_item *put(table *t, smack_thing_kind kind, scrap_vec2 at);

#endif
