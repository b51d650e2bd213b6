/** @file
 * The simulation: it owns the memory, the tick and every system's state, and can be saved,
 * restored and hashed.
 *
 * @code
 * scrap_sim_def def = scrap_default_sim();
 * scrap_sim *sim;
 * scrap_sim_create(&def, &sim);
 * scrap_sim_begin_tick(sim);
 * scrap_world_step(world); // and the other systems, in the caller's order
 * scrap_sim_end_tick(sim);
 * @endcode
 *
 * A sim and its systems are used by one thread at a time. Two sims share nothing.
 */
#ifndef SCRAPCORE_SIM_H
#define SCRAPCORE_SIM_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** A simulation. Destroying it destroys every system, block and pool created in it. */
typedef struct scrap_sim scrap_sim;

/** How to create a sim. */
typedef struct scrap_sim_def {
    uint32_t size;              /**< Set by scrap_default_sim(). */
    uint32_t tick_rate;         /**< Ticks a second, 1 to 10000. Default 60. */
    uint64_t seed;              /**< Seeds the random streams. Default 0. */
    scrap_allocate_fn allocate; /**< NULL, with `release`, for malloc and free. */
    scrap_release_fn release;   /**< Set with `allocate`. */
    void *allocator_user;       /**< Passed to both. */
    scrap_log_fn log;           /**< NULL for none; see scrap_sim_last_error(). */
    void *log_user;             /**< Passed to `log`. */
    void *reserved;             /**< Zero. */
} scrap_sim_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_sim_def_init(scrap_sim_def *def, size_t size);

/** The default sim def. */
static inline scrap_sim_def scrap_default_sim(void) {
    scrap_sim_def def;
    scrap_sim_def_init(&def, sizeof def);
    return def;
}

/** Creates a sim at tick 0. On failure `*sim` is NULL. */
SCRAP_API scrap_result scrap_sim_create(const scrap_sim_def *def, scrap_sim **sim);

/** Frees a sim and all that lives in it. NULL is ignored. */
SCRAP_API void scrap_sim_destroy(scrap_sim *sim);

/**
 * Begins a tick: clears the last tick's events, and sets the thread's floating-point mode to the
 * IEEE default until the tick ends. SCRAP_ERROR_STATE inside a tick, or after a step that ran out of
 * memory and before a restore.
 */
SCRAP_API scrap_result scrap_sim_begin_tick(scrap_sim *sim);

/** Ends the tick, on the thread that began it, and adds one to the tick count. */
SCRAP_API scrap_result scrap_sim_end_tick(scrap_sim *sim);

/** The number of finished ticks, which is also the number of the tick that is running. */
SCRAP_API uint64_t scrap_sim_tick(const scrap_sim *sim);

/** Ticks a second. */
SCRAP_API uint32_t scrap_sim_tick_rate(const scrap_sim *sim);

/** The length of a tick in seconds. */
SCRAP_API float scrap_sim_tick_seconds(const scrap_sim *sim);

/** The seed of the random streams. It is state: a restore brings the snapshot's. */
SCRAP_API uint64_t scrap_sim_seed(const scrap_sim *sim);

/** The sentence of the latest failure, or "". It lasts until the next failure. */
SCRAP_API const char *scrap_sim_last_error(const scrap_sim *sim);

/**
 * Saves all state, between ticks. `*size` gets the snapshot's size, also when the result is
 * SCRAP_ERROR_TOO_SMALL (which is not logged). With a NULL buffer the call only measures.
 */
SCRAP_API scrap_result scrap_sim_save(scrap_sim *sim, void *buffer, size_t capacity, size_t *size);

/**
 * Restores a snapshot, between ticks, and clears all events. It may come from any sim with the same
 * behaviour version, tick rate and systems, created in the same order with the same defs; another
 * is SCRAP_ERROR_INCOMPATIBLE and the sim is untouched. Snapshots are trusted input, not a format
 * for disk or wire.
 */
SCRAP_API scrap_result scrap_sim_restore(scrap_sim *sim, const void *snapshot, size_t size);

/** scrap_hash() of the bytes that scrap_sim_save() would write. Between ticks; 0 on failure. */
SCRAP_API uint64_t scrap_sim_hash(scrap_sim *sim);

/**
 * Compares the present state with a snapshot. SCRAP_OK if they are equal; otherwise
 * SCRAP_ERROR_DESYNC, and `text` names the first field that differs, such as "ships[2].fuel".
 */
SCRAP_API scrap_result scrap_sim_diff(scrap_sim *sim, const void *snapshot, size_t size, char *text,
                                      size_t capacity);

/** A snapshot in a buffer that grows as needed. Zero it to start. */
typedef struct scrap_snapshot {
    void *bytes;     /**< From the sim's allocator. */
    size_t size;     /**< Bytes in use. */
    size_t capacity; /**< Bytes allocated. */
} scrap_snapshot;

/** scrap_sim_save() into a buffer that is reused and grown. Empty after a failure. */
SCRAP_API scrap_result scrap_snapshot_take(scrap_sim *sim, scrap_snapshot *snapshot);

/** Frees the buffer, before the sim that took it is destroyed. */
SCRAP_API void scrap_snapshot_release(scrap_sim *sim, scrap_snapshot *snapshot);

/** A fast 64-bit hash, the same on every platform. It is not cryptographic. */
SCRAP_API uint64_t scrap_hash(const void *bytes, size_t size);

SCRAP_END_DECLS

#endif
