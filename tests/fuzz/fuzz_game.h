#ifndef TESTS_FUZZ_GAME_H
#define TESTS_FUZZ_GAME_H

#include "fuzz.h"
#include "kit/rules.h"

/* Content that a loader has accepted must make a run that the bot can play. */
static inline void expect_to_play(const kit_rules *rules, const void *content, const char *scene,
                                  uint32_t ticks) {
    void *game;
    REQUIRE(!rules->create(&(kit_setup){.seats = 1, .scene = scene, .content = content}, &game));
    for (uint32_t tick = 0; tick < ticks; tick++) {
        _Alignas(8) uint8_t input[KIT_MAX_INPUT_SIZE] = {0};
        rules->bot(game, 0, input);
        REQUIRE(!rules->step(game, input));
    }
    rules->destroy(game);
}

#endif
