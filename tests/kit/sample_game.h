/* The smallest game that uses all of the kit: a dot that walks and fires. */
#ifndef TESTS_KIT_SAMPLE_GAME_H
#define TESTS_KIT_SAMPLE_GAME_H

#include "kit/online.h"

enum {
    SAMPLE_LEFT,
    SAMPLE_RIGHT,
    SAMPLE_DOWN,
    SAMPLE_UP,
    SAMPLE_FIRE,
    SAMPLE_ACTION_COUNT
};

extern const kit_action sample_actions[SAMPLE_ACTION_COUNT];
extern const kit_rules sample_rules;
extern const kit_game sample_game;

/* When not 0, the rules go astray on this tick, as those of a faulty build would. */
extern uint64_t sample_faulty_tick;
extern uint64_t sample_new_cues;

#endif
