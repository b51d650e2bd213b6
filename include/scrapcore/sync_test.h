/** @file
 * The sync test: finds state that a game keeps outside the sim. On every tick it rolls back, runs the
 * same inputs again and compares each tick with its first run. It does the same in a fresh sim.
 *
 * @code
 * scrap_sync_test_def def = scrap_default_sync_test();
 * def.user = game;
 * def.step = step_game;
 * def.input_size = sizeof input;
 * scrap_sync_test_create(sim, &def, &test);
 * // In place of step_game(game, &input):
 * if (scrap_sync_test_step(test, &input))
 *     puts(scrap_sim_last_error(sim)); // "... tick 57 differs after a rollback, first in ships[2].fuel."
 * @endcode
 */
#ifndef SCRAPCORE_SYNC_TEST_H
#define SCRAPCORE_SYNC_TEST_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** A sync test. It is no part of snapshots, hashes or set-up. */
typedef struct scrap_sync_test scrap_sync_test;

/** How to create a sync test. */
typedef struct scrap_sync_test_def {
    uint32_t size;        /**< Set by scrap_default_sync_test(). */
    uint32_t depth;       /**< Ticks to roll back, 1 to 1024. Default 8. */
    uint32_t input_size;  /**< Bytes in one tick's input, for all players, up to 2^20. Default 0. */
    uint32_t fresh_every; /**< Ticks between runs in a fresh sim, 1 or more. Default 30. */
    void *user;           /**< The game under test: passed to `step`. */
    /** Runs one whole tick of a game, from scrap_sim_begin_tick() to scrap_sim_end_tick(). */
    scrap_result (*step)(void *user, const void *input);
    /** Optional. Sets up another game, with a sim of its own, as the first one was set up. `step` then gets
     * `*game` as its `user`. */
    scrap_result (*create_fresh)(void *fresh_user, void **game, scrap_sim **sim);
    /** Destroys what `create_fresh` made, and is set with it. */
    void (*destroy_fresh)(void *fresh_user, void *game);
    void *fresh_user; /**< Passed to those two. */
    void *reserved;   /**< Zero. */
} scrap_sync_test_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_sync_test_def_init(scrap_sync_test_def *def, size_t size);

/** The default sync test def. */
static inline scrap_sync_test_def scrap_default_sync_test(void) {
    scrap_sync_test_def def;
    scrap_sync_test_def_init(&def, sizeof def);
    return def;
}

/** Creates a sync test. On failure `*test` is NULL. */
SCRAP_API scrap_result scrap_sync_test_create(scrap_sim *sim, const scrap_sync_test_def *def,
                                              scrap_sync_test **test);

/** Frees it, before its sim is destroyed. NULL is ignored. */
SCRAP_API void scrap_sync_test_destroy(scrap_sync_test *test);

/**
 * Runs one tick with `input`, which is copied, then rolls back and compares. The sim ends one tick on,
 * with that tick's events. SCRAP_ERROR_DESYNC if a tick differs: the log names the tick and the field,
 * and the sim has the state of the first run, without events. A callback's failure is passed on.
 *
 * If the caller has changed or restored the sim since the last step, rollbacks stop at that point.
 */
SCRAP_API scrap_result scrap_sync_test_step(scrap_sync_test *test, const void *input);

/** The tick that differed in the latest SCRAP_ERROR_DESYNC. */
SCRAP_API uint64_t scrap_sync_test_failed_tick(const scrap_sync_test *test);

/** The first field that differed then, as scrap_sim_diff() names it; "" if nothing has differed. */
SCRAP_API const char *scrap_sync_test_failed_field(const scrap_sync_test *test);

SCRAP_END_DECLS

#endif
