/* How a game's rules and bot plug into the kit. This header needs the core library alone.
 *
 *     KIT_DEFINE_USUAL_CALLS(pong)
 *     const kit_rules pong_rules = {
 *         .name = "pong", .version = 1, .min_seats = 1, .max_seats = 2, .input_size = sizeof(pong_input),
 *         .scenes = scenes, .scene_count = 2, .count_names = counts, .count_count = 1,
 *         .step = step, .bot = bot, KIT_USUAL_CALLS,
 *     };
 *
 * A run is a function of its set-up and its inputs. So whatever a player decides during one, such as
 * a purchase or a restart after death, is part of the input.
 */
#ifndef KIT_RULES_H
#define KIT_RULES_H

#include <scrapcore/draw.h>
#include <scrapcore/sim.h>

#include <string.h>

enum {
    KIT_TICK_RATE = 60,
    KIT_MAX_SEATS = 8,
    KIT_MAX_INPUT_SIZE = 64,
    KIT_MAX_BLOB_SIZE = 4096,
    KIT_MAX_COUNTS = 64
};

/* The nearest number of ticks, for a time that is not negative. */
static inline uint32_t kit_ticks(float seconds) {
    return (uint32_t)scrap_round_to_int(seconds * KIT_TICK_RATE);
}

/* What a run starts from. An input log keeps it, `content` as kit_game says. Pointers last for the call. */
typedef struct kit_setup {
    uint64_t seed;
    uint32_t seats;
    uint32_t blob_size;
    /* The game's own choices, such as ships and unlocks, in bytes that mean the same on every
     * platform. An empty blob asks for the defaults. It can come from a file: check it. */
    const void *blob;
    const char *scene;   /* One of the rules' scenes, or "" for the whole game. */
    const void *content; /* Tables that the game loaded from its assets, or NULL. Outlives the run. */
} kit_setup;

typedef struct kit_rules {
    const char *name; /* In lower case, as on the command line. */
    uint32_t version; /* Raise it when the same set-up and inputs give another run. */
    uint32_t min_seats, max_seats;
    /* Bytes in one seat's input: integers only, with no padding. All zero means "hands off". Inputs can
     * come from a file or a peer, so every bit pattern must be safe. Add members at the end, and older
     * logs still play. */
    uint32_t input_size;
    const void *gone_input; /* Optional: what a seat plays once its rollback peer has left. */
    const char *const *scenes;
    uint32_t scene_count;
    const char *const *count_names; /* For the report: lower-case letters, digits and underscores. */
    uint32_t count_count;

    /* A new run at tick 0, at KIT_TICK_RATE. The same set-up gives the same state. */
    scrap_result (*create)(const kit_setup *setup, void **game);
    void (*destroy)(void *game);
    /* The sim that holds all of the run's state: the kit saves, restores and hashes it between ticks. */
    scrap_sim *(*sim)(void *game);
    /* Begins a tick, steps it and ends it. `inputs` is an array with one input a seat. */
    scrap_result (*step)(void *game, const void *inputs);
    /* Fills a zeroed input as a player would, and restarts a lost run. It changes nothing in the sim,
     * its random streams included, because a replay runs without it. Its memory lives outside. */
    void (*bot)(void *game, uint32_t seat, void *input);
    int64_t (*score)(const void *game);
    /* The total for count_names[index], across restarts. It is state, so a rollback counts nothing twice. */
    uint64_t (*count)(const void *game, uint32_t index);
    /* Optional: what F3 shows. */
    void (*debug_draw)(void *game, const scrap_draw *draw);
} kit_rules;

/* The place of a scene among `count` names, or `count` if it is none of them. `name` may be NULL. */
static inline uint32_t kit_find_scene(const char *const *names, uint32_t count, const char *name) {
    for (uint32_t i = 0; name && i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return i;
    return count;
}

/* Defines the calls that only convert pointers, for a game with PREFIX_create(), PREFIX_destroy() and a
 * PREFIX_game that has `sim`, `run->score` and the array `run->counts`. */
#define KIT_DEFINE_USUAL_CALLS(prefix)                                                                       \
    static scrap_result usual_create(const kit_setup *setup, void **game) {                                  \
        prefix##_game *created;                                                                              \
        scrap_result result = prefix##_create(setup, &created);                                              \
        *game = created;                                                                                     \
        return result;                                                                                       \
    }                                                                                                        \
    static void usual_destroy(void *game) {                                                                  \
        prefix##_destroy(game);                                                                              \
    }                                                                                                        \
    static scrap_sim *usual_sim(void *game) {                                                                \
        return ((prefix##_game *)game)->sim;                                                                 \
    }                                                                                                        \
    static int64_t usual_score(const void *game) {                                                           \
        return ((const prefix##_game *)game)->run->score;                                                    \
    }                                                                                                        \
    static uint64_t usual_count(const void *game, uint32_t index) {                                          \
        const prefix##_game *own = game;                                                                     \
        return index < SCRAP_COUNT_OF(own->run->counts) ? own->run->counts[index] : 0;                       \
    }

/* Those calls, in the initialiser of a kit_rules. */
#define KIT_USUAL_CALLS                                                                                      \
    .create = usual_create, .destroy = usual_destroy, .sim = usual_sim, .score = usual_score,                \
    .count = usual_count

#endif
