/* Lets a game's bot play, on the core library alone. The build names the game's rules as RULES.
 *   bot TICKS   prints one hash of a run that long, and of a short one in each scene
 *   bot --soak  plays two hours of game time, and fails if the heap keeps growing */
#include "kit/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

extern const kit_rules RULES;

enum {
    SCENE_TICKS = 120,
    HASH_EVERY = 30,
    HOUR = 3600 * KIT_TICK_RATE,
    SKIPPED = 77
};

static void stop(const char *message) {
    (void)fprintf(stderr, "%s: %s\n", RULES.name, message);
    exit(1);
}

static void *begin(const char *scene, uint32_t seats) {
    void *game;
    scrap_result result = RULES.create(&(kit_setup){.seed = 1, .seats = seats, .scene = scene}, &game);
    if (result)
        stop(scrap_result_text(result));
    return game;
}

static void play(void *game, uint32_t seats, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        _Alignas(8) uint8_t inputs[KIT_MAX_SEATS * KIT_MAX_INPUT_SIZE] = {0};
        for (uint32_t seat = 0; seat < seats; seat++)
            RULES.bot(game, seat, inputs + seat * RULES.input_size);
        if (RULES.step(game, inputs))
            stop(scrap_sim_last_error(RULES.sim(game)));
    }
}

static uint64_t digest_run(uint64_t digest, const char *scene, uint32_t seats, uint32_t ticks) {
    void *game = begin(scene, seats);
    for (uint32_t tick = 0; tick < ticks; tick += HASH_EVERY) {
        play(game, seats, HASH_EVERY);
        digest = digest * 31 + scrap_sim_hash(RULES.sim(game));
    }
    RULES.destroy(game);
    return digest;
}

static int print_hash(uint32_t ticks) {
    uint64_t digest = digest_run(0, "", RULES.max_seats, ticks);
    for (uint32_t i = 0; i < RULES.scene_count; i++)
        digest = digest_run(digest, RULES.scenes[i], RULES.min_seats, SCENE_TICKS);
    printf("%016" PRIx64 "\n", digest);
    return 0;
}

/* Zero where it cannot be told, as under a sanitizer's allocator. */
static size_t heap_in_use(void) {
#ifdef __GLIBC__
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

/* A record number of contacts or events may still raise a high-water mark in the second hour. */
static int soak(void) {
    size_t before = heap_in_use();
    void *game = begin("", RULES.min_seats);
    if (heap_in_use() == before) {
        RULES.destroy(game);
        puts("The heap cannot be measured here.");
        return SKIPPED;
    }
    play(game, RULES.min_seats, HOUR);
    size_t first = heap_in_use() - before;
    play(game, RULES.min_seats, HOUR);
    size_t second = heap_in_use() - before;
    printf("%s: %zu bytes after one hour, %zu after two\n", RULES.name, first, second);
    RULES.destroy(game);
    return second <= first + first / 20 ? 0 : 1;
}

int main(int count, char **arguments) {
    const char *argument = count == 2 ? arguments[1] : "";
    if (strcmp(argument, "--soak") == 0)
        return soak();
    char *end;
    unsigned long ticks = strtoul(argument, &end, 10);
    if (*end == '\0' && ticks >= 1 && ticks <= HOUR)
        return print_hash((uint32_t)ticks);
    (void)fprintf(stderr, "Usage: bot TICKS | --soak\n");
    return 2;
}
