/** @file
 * Cues: the sounds and effects that rules ask for, and a reader that plays each once, however often
 * its tick is simulated. Cues are not state. A looping sound is state, and no cue.
 *
 * @code
 * scrap_sim_cue(sim, CUE_EXPLOSION, shot_number, position, 1); // in the rules
 *
 * scrap_cue_reader_def def = scrap_default_cue_reader();       // in the view, once
 * scrap_cue_reader_create(sim, &def, &reader);
 *
 * for (scrap_cue cue; scrap_cue_reader_next(reader, &cue);)    // in each frame
 *     if (cue.status == SCRAP_CUE_NEW)
 *         play(cue.kind, cue.position);
 * @endcode
 *
 * The reader follows the sim's ticks and restores by itself.
 */
#ifndef SCRAPCORE_CUE_H
#define SCRAPCORE_CUE_H

#include <scrapcore/math3d.h>
#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** What a reader has to say. Each cue is reported as new, and later as one of the other two. */
typedef enum scrap_cue_status {
    SCRAP_CUE_NEW,       /**< Play it. */
    SCRAP_CUE_CANCELLED, /**< After a rollback it did not happen: stop or fade it. */
    SCRAP_CUE_CONFIRMED  /**< It is final: do what cannot be taken back, such as an achievement. */
} scrap_cue_status;

/** A cue. */
typedef struct scrap_cue {
    uint64_t key;        /**< The caller's: what the cue is about. */
    uint64_t tick;       /**< The tick that last gave it. */
    uint32_t kind;       /**< The caller's: which sound or effect. */
    uint32_t status;     /**< A scrap_cue_status. */
    scrap_vec2 position; /**< Where. */
    float z;             /**< The third coordinate, from scrap_sim_cue3(). */
    float value;         /**< The caller's: a loudness or a size. */
    uint64_t number;     /**< From a reader: counts from 1, and is the same in both reports. */
} scrap_cue;

/**
 * Gives a cue, inside a tick. `kind` and `key` say which cue it is when the tick runs again, so take
 * the key from something that a correction leaves alone, such as a player and a shot count. Cues may
 * share both.
 */
SCRAP_API scrap_result scrap_sim_cue(scrap_sim *sim, uint32_t kind, uint64_t key, scrap_vec2 position,
                                     float value);

/** scrap_sim_cue() at a point in space. */
SCRAP_API scrap_result scrap_sim_cue3(scrap_sim *sim, uint32_t kind, uint64_t key, scrap_vec3 position,
                                      float value);

/** See scrap_sim_cues(). */
SCRAP_API uint32_t scrap_sim_cues_sized(const scrap_sim *sim, uint32_t first, scrap_cue *cues,
                                        uint32_t capacity, size_t cue_size);

/** Copies up to `capacity` of the latest tick's cues, from number `first` on, and counts them. */
static inline uint32_t scrap_sim_cues(const scrap_sim *sim, uint32_t first, scrap_cue *cues,
                                      uint32_t capacity) {
    return scrap_sim_cues_sized(sim, first, cues, capacity, sizeof *cues);
}

/** Remembers the cues that may still be rolled back. It is no part of snapshots, hashes or set-up. */
typedef struct scrap_cue_reader scrap_cue_reader;

/** How to create a reader. */
typedef struct scrap_cue_reader_def {
    uint32_t size;        /**< Set by scrap_default_cue_reader(). */
    uint32_t shift_ticks; /**< How far a rollback may move a cue and leave it the same. Default 2. */
    /** Cues this old are confirmed unasked: at least the deepest rollback. Default 64. */
    uint32_t history_ticks;
    uint32_t reserve; /**< Cues to make room for; the reader grows beyond it. Default 256. */
} scrap_cue_reader_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_cue_reader_def_init(scrap_cue_reader_def *def, size_t size);

/** The default reader def. */
static inline scrap_cue_reader_def scrap_default_cue_reader(void) {
    scrap_cue_reader_def def;
    scrap_cue_reader_def_init(&def, sizeof def);
    return def;
}

/** Creates a reader of the ticks to come. A sim may have several, and destroys those that are left. */
SCRAP_API scrap_result scrap_cue_reader_create(scrap_sim *sim, const scrap_cue_reader_def *def,
                                               scrap_cue_reader **reader);

/** Frees a reader before its sim does. NULL is ignored. */
SCRAP_API void scrap_cue_reader_destroy(scrap_cue_reader *reader);

/** See scrap_cue_reader_next(). */
SCRAP_API bool scrap_cue_reader_next_sized(scrap_cue_reader *reader, scrap_cue *cue, size_t cue_size);

/**
 * Takes the next report; false when none is left. Reports wait until they are taken. A cue that came
 * and went between two readings is not reported at all.
 */
static inline bool scrap_cue_reader_next(scrap_cue_reader *reader, scrap_cue *cue) {
    return scrap_cue_reader_next_sized(reader, cue, sizeof *cue);
}

/** Says that the finished ticks below `tick` will not run again, so that their cues are confirmed. */
SCRAP_API void scrap_cue_reader_confirm(scrap_cue_reader *reader, uint64_t tick);

/**
 * Starts a new timeline, after a restore that the player is meant to live through again: the cues
 * that it undid are cancelled, and play anew if they recur. A restore to before a confirmed tick does
 * this by itself.
 */
SCRAP_API void scrap_cue_reader_restart(scrap_cue_reader *reader);

SCRAP_END_DECLS

#endif
