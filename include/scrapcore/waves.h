/** @file
 * Waves of enemies, with rests between them. The first come from a table of groups. Later ones are drawn
 * from a roster within a growing budget, or repeat the table with growing counts. The system says what to
 * spawn and when; the game spawns it, and says how many live.
 *
 * @code
 * static const scrap_wave_group groups[] = {
 *     {.wave = 1, .enemy = BAT, .count = 5},
 *     {.wave = 2, .enemy = BAT, .count = 8, .batch = 2, .interval = 1},
 *     {.wave = 2, .enemy = OGRE, .count = 1, .delay = 4},
 * };
 * static const scrap_roster_entry roster[] = {{.enemy = BAT, .weight = 3, .cost = 1},
 *                                          {.enemy = OGRE, .weight = 1, .cost = 5, .first_wave = 4}};
 * scrap_waves_start(waves, 1);
 * // On each tick:
 * scrap_waves_step(waves, enemy_count);
 * scrap_wave_event event;
 * for (uint32_t i = 0; scrap_waves_events(waves, i, &event, 1); i++)
 *     if (event.kind == SCRAP_WAVE_SPAWN)
 *         spawn(event.enemy, event.count);
 * @endcode
 *
 * Waves are numbered from 1. The pace of wave n is 1 + `pace_gain` x (n - 1), up to `max_pace`, and divides
 * every delay and interval within it.
 */
#ifndef SCRAPCORE_WAVES_H
#define SCRAPCORE_WAVES_H

#include <scrapcore/growth.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The schedule of waves. It lives as long as its sim. */
typedef struct scrap_waves scrap_waves;

/** The most groups in one wave of the table. */
#define SCRAP_MAX_WAVE_GROUPS 32

/** The most enemies in a group or a draw, and the highest number of a wave. */
#define SCRAP_MAX_WAVE_COUNT 1000000

/** A row of the table of groups. Rows are in the order of their waves, from 1 and with no gap. */
typedef struct scrap_wave_group {
    uint32_t wave;  /**< The wave that it belongs to. */
    uint32_t enemy; /**< The caller's kind of enemy. */
    uint32_t count; /**< How many, at least 1. */
    uint32_t batch; /**< How many appear together. 0 is all. */
    float delay;    /**< Seconds from the start of the wave to the first batch, to 1e5. */
    float interval; /**< Seconds between batches, to 1e5. */
    uint64_t user;  /**< Returned in its events, such as a gate or a layout. */
} scrap_wave_group;

/** A row of the roster. One draw brings `min_count` to `max_count` of a kind together. */
typedef struct scrap_roster_entry {
    uint32_t enemy;      /**< The caller's kind of enemy. */
    uint32_t cost;       /**< What each takes from the budget. 0 counts as 1. */
    float weight;        /**< Its share of the draws in its first wave, 0 to 1e6. */
    float weight_gain;   /**< Added with each later wave, -1e6 to 1e6. At 0 or less it is not drawn. */
    uint32_t first_wave; /**< It is not drawn before this wave. */
    uint32_t last_wave;  /**< Nor after this one, unless that is 0. */
    uint32_t min_count;  /**< 0 counts as 1. */
    uint32_t max_count;  /**< Below `min_count`, it counts as that. */
    uint64_t user;       /**< Returned in its events. */
} scrap_roster_entry;

/** How to create the waves. It needs groups, a roster or both. */
typedef struct scrap_waves_def {
    uint32_t size;         /**< Set by scrap_default_waves(). */
    uint32_t group_size;   /**< Set by scrap_default_waves(). */
    uint32_t entry_size;   /**< Set by scrap_default_waves(). */
    uint32_t group_count;  /**< 0 to 1024. */
    uint32_t roster_count; /**< 0 to 1024. With a roster, every wave after the table's is drawn. */
    /** With no roster, the table repeats from this wave. 0, the default, finishes with the table. */
    uint32_t repeat_from;
    uint32_t repeat_percent; /**< Each repeat adds this share of the table's counts. Default 25. */
    uint32_t draw_batch;     /**< A drawn wave makes 1 to this many draws at a time, to 1024. Default 3. */
    float draw_interval;     /**< Seconds between those. Default 2. */
    float pace_gain;         /**< 0 to 1e3. Default 0. */
    float max_pace;          /**< 1 to 1e3. Default 3. */
    /** Spawns wait while they would bring more than this alive, unless none is. 0, the default, is no limit.
     */
    uint32_t max_alive;
    uint32_t max_left;   /**< A wave ends once all have spawned and at most this many live. Default 0. */
    float max_linger;    /**< Or this many seconds after its last spawn. 0, the default, is never. */
    float pause_seconds; /**< Before each wave that follows no rest, the first too. Default 2. */
    float rest_seconds;  /**< The length of a rest, to 1e5. Default 8. */
    scrap_growth budget; /**< Of a drawn wave; n is 0 for the first after the table. Default 6 + 2n. */
    /** The waves from one rest to the next; n counts the rests so far. 0, the default, is no more rests. */
    scrap_growth waves_per_rest;
    const scrap_wave_group *groups;   /**< Copied. */
    const scrap_roster_entry *roster; /**< Copied. */
} scrap_waves_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_waves_def_init(scrap_waves_def *def, size_t size);

/** The default waves def. */
static inline scrap_waves_def scrap_default_waves(void) {
    scrap_waves_def def;
    scrap_waves_def_init(&def, sizeof def);
    def.group_size = sizeof(scrap_wave_group);
    def.entry_size = sizeof(scrap_roster_entry);
    return def;
}

/** Creates the system, idle, between ticks. On failure `*waves` is NULL. */
SCRAP_API scrap_result scrap_waves_create(scrap_sim *sim, const scrap_waves_def *def, scrap_waves **waves);

/** Drops what runs, and begins the pause before `wave`. Rests fall where they would have from wave 1. */
SCRAP_API scrap_result scrap_waves_start(scrap_waves *waves, uint32_t wave);

/** Goes idle, with no event. */
SCRAP_API scrap_result scrap_waves_stop(scrap_waves *waves);

/** Ends the pause, the rest or the wave now; what a wave has not spawned is dropped. Else it does nothing. */
SCRAP_API scrap_result scrap_waves_move_on(scrap_waves *waves);

/** Counts one tick. `alive` is how many enemies the game has now. To hold the waves, skip the call. */
SCRAP_API scrap_result scrap_waves_step(scrap_waves *waves, uint32_t alive);

/** Where the waves are. */
typedef enum scrap_waves_phase {
    SCRAP_WAVES_IDLE,     /**< Not started, or stopped. */
    SCRAP_WAVES_PAUSE,    /**< The short wait before a wave. */
    SCRAP_WAVES_SPAWNING, /**< A wave runs, with more to come. */
    SCRAP_WAVES_FIGHTING, /**< All of it has spawned. */
    SCRAP_WAVES_REST,     /**< The long wait before a wave. */
    SCRAP_WAVES_FINISHED  /**< The last wave is over. */
} scrap_waves_phase;

/** All that a view needs. */
typedef struct scrap_waves_status {
    uint32_t phase;      /**< A scrap_waves_phase. */
    uint32_t wave;       /**< The latest that began; before the first, one less than that. */
    uint32_t spawned;    /**< Enemies that it has brought so far. */
    uint32_t to_come;    /**< Enemies that it has yet to bring; in a drawn wave, the budget left. */
    uint32_t rests;      /**< Rests begun. */
    uint32_t rest_after; /**< The wave that the next rest follows, or 0. */
    float pace;          /**< Of the wave, from 1. A game can speed its enemies up by it. */
    float seconds_left;  /**< Of a pause, a rest or `max_linger`; else 0. */
} scrap_waves_status;

/** See scrap_waves_get_status(). */
SCRAP_API void scrap_waves_get_status_sized(const scrap_waves *waves, scrap_waves_status *status,
                                            size_t size);

/** The status of the waves. */
static inline scrap_waves_status scrap_waves_get_status(const scrap_waves *waves) {
    scrap_waves_status status;
    scrap_waves_get_status_sized(waves, &status, sizeof status);
    return status;
}

/** What a scrap_wave_event reports. */
typedef enum scrap_wave_event_kind {
    SCRAP_WAVE_BEGAN = 1,  /**< A wave began. */
    SCRAP_WAVE_SPAWN,      /**< The game should now spawn `count` of `enemy`. */
    SCRAP_WAVE_ENDED,      /**< A wave ended. */
    SCRAP_WAVE_REST_BEGAN, /**< A rest follows that wave. */
    SCRAP_WAVE_LAST_ENDED  /**< No wave follows it. */
} scrap_wave_event_kind;

/** Something that the waves did. Only a spawn has more than `kind` and `wave`. */
typedef struct scrap_wave_event {
    uint32_t kind;  /**< A scrap_wave_event_kind. */
    uint32_t wave;  /**< Its number. */
    uint32_t enemy; /**< The `enemy` of the group or the draw. */
    uint32_t count; /**< How many. */
    uint32_t first; /**< How many of the group came before; 0 for a draw. */
    uint32_t total; /**< The size of the whole group or draw. */
    uint64_t user;  /**< That of the group or the draw. */
} scrap_wave_event;

/** See scrap_waves_events(). */
SCRAP_API uint32_t scrap_waves_events_sized(const scrap_waves *waves, uint32_t first,
                                            scrap_wave_event *events, uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_waves_events(const scrap_waves *waves, uint32_t first, scrap_wave_event *events,
                                          uint32_t capacity) {
    return scrap_waves_events_sized(waves, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
