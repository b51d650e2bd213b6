/** @file
 * What a player keeps between runs: experience, rank, counters, and goals, which are both unlocks and
 * achievements.
 *
 * @code
 * static const scrap_counter counters[] = {{.name = "pirates_killed", .experience = 25}};
 * static const scrap_goal goals[] = {{.name = "barge", .rank = 3},
 *                                    {.name = "hunter", .counter = PIRATES_KILLED, .count = 10}};
 * scrap_progress_record(progress, player, PIRATES_KILLED, 1);
 *
 * // A profile is a list of names and whole numbers.
 * for (uint32_t i = 0; i < scrap_progress_entry_count(progress); i++)
 *     write(scrap_progress_entry_name(progress, i), scrap_progress_entry_value(progress, player, i));
 * scrap_progress_set_entry(progress, player, name, value);
 * @endcode
 *
 * Players are numbers below `player_count`. Amounts are from 0 to SCRAP_MAX_AMOUNT.
 */
#ifndef SCRAPCORE_PROGRESS_H
#define SCRAPCORE_PROGRESS_H

#include <scrapcore/growth.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The progress of all players. It lives as long as its sim. */
typedef struct scrap_progress scrap_progress;

/** How a counter takes an amount. */
typedef enum scrap_counter_type {
    SCRAP_COUNTER_TOTAL, /**< It adds it. */
    SCRAP_COUNTER_BEST   /**< It keeps the highest. */
} scrap_counter_type;

/** A row of the table of counters. */
typedef struct scrap_counter {
    uint32_t type;       /**< A scrap_counter_type. */
    uint32_t experience; /**< Earned for each unit by which it rises. */
    const char *name; /**< Its key in a profile, unlike any other in any letter case. Must outlive the sim. */
    const char *title; /**< For the caller's screens, or NULL. */
} scrap_counter;

/** A row of the table of goals. It is reached, for good, once both conditions hold; with neither, only by
 * scrap_progress_grant(). */
typedef struct scrap_goal {
    uint32_t rank;      /**< The rank needed, or 0. */
    uint32_t counter;   /**< The counter that `count` is of. */
    int64_t count;      /**< The count needed, or 0. */
    int64_t experience; /**< Earned on reaching it. */
    const char *name;   /**< Its key in a profile, as for a counter. */
    const char *title;  /**< For the caller's screens, or NULL. */
} scrap_goal;

/** How to create a progress system. */
typedef struct scrap_progress_def {
    uint32_t size;          /**< Set by scrap_default_progress(). */
    uint32_t counter_size;  /**< Set by scrap_default_progress(). */
    uint32_t goal_size;     /**< Set by scrap_default_progress(). */
    uint32_t counter_count; /**< 0 to 1024. */
    uint32_t goal_count;    /**< 0 to 1024. */
    uint32_t player_count;  /**< 1 to 1024. Default 1. */
    uint32_t max_rank;      /**< Ranks start at 1. At most 10000; default 100. */
    uint32_t reserved;      /**< Zero. */
    scrap_growth
        rank_cost; /**< At n, the experience from rank n + 1 to the next. At least 1; default 100 + 50 n. */
    const scrap_counter *counters; /**< Copied. */
    const scrap_goal *goals;       /**< Copied. */
} scrap_progress_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_progress_def_init(scrap_progress_def *def, size_t size);

/** The default progress def. */
static inline scrap_progress_def scrap_default_progress(void) {
    scrap_progress_def def;
    scrap_progress_def_init(&def, sizeof def);
    def.counter_size = sizeof(scrap_counter);
    def.goal_size = sizeof(scrap_goal);
    return def;
}

/** Creates the system, between ticks. On failure `*progress` is NULL. */
SCRAP_API scrap_result scrap_progress_create(scrap_sim *sim, const scrap_progress_def *def,
                                             scrap_progress **progress);

/** Adds experience. */
SCRAP_API scrap_result scrap_progress_earn(scrap_progress *progress, uint32_t player, int64_t experience);
/** Gives a counter an amount. */
SCRAP_API scrap_result scrap_progress_record(scrap_progress *progress, uint32_t player, uint32_t counter,
                                             int64_t amount);
/** Reaches a goal whatever its conditions. For one already reached it does nothing. */
SCRAP_API scrap_result scrap_progress_grant(scrap_progress *progress, uint32_t player, uint32_t goal);
/** Makes a player new again, with no event. */
SCRAP_API scrap_result scrap_progress_reset(scrap_progress *progress, uint32_t player);

/** The value of a counter. */
SCRAP_API int64_t scrap_progress_counter(const scrap_progress *progress, uint32_t player, uint32_t counter);
/** True once a goal is reached. */
SCRAP_API bool scrap_progress_has(const scrap_progress *progress, uint32_t player, uint32_t goal);
/** How near a goal is, from 0 to 1, by the condition that is furthest off. */
SCRAP_API float scrap_progress_towards(const scrap_progress *progress, uint32_t player, uint32_t goal);

/** A player's standing. */
typedef struct scrap_progress_status {
    int64_t experience; /**< In all. */
    int64_t into_rank;  /**< Of that, since this rank began. */
    int64_t rank_cost;  /**< From this rank to the next; 0 at the top. */
    uint32_t rank;      /**< From 1. */
    float fraction;     /**< into_rank / rank_cost; 1 at the top. */
} scrap_progress_status;

/** See scrap_progress_get_status(). */
SCRAP_API void scrap_progress_get_status_sized(const scrap_progress *progress, uint32_t player,
                                               scrap_progress_status *status, size_t size);

/** A player's standing. */
static inline scrap_progress_status scrap_progress_get_status(const scrap_progress *progress,
                                                              uint32_t player) {
    scrap_progress_status status;
    scrap_progress_get_status_sized(progress, player, &status, sizeof status);
    return status;
}

/** The number of entries in a profile: "experience", then each counter, then each goal. */
SCRAP_API uint32_t scrap_progress_entry_count(const scrap_progress *progress);
/** The name of an entry, or "". */
SCRAP_API const char *scrap_progress_entry_name(const scrap_progress *progress, uint32_t entry);
/** The value of an entry. A goal's is 1 or 0. */
SCRAP_API int64_t scrap_progress_entry_value(const scrap_progress *progress, uint32_t player, uint32_t entry);

/** Sets an entry by its name, in any letter case and any order, with no event and no reward. Goals whose
 * conditions then hold are reached, and none is taken away. SCRAP_ERROR_NOT_FOUND for an unknown name. */
SCRAP_API scrap_result scrap_progress_set_entry(scrap_progress *progress, uint32_t player, const char *name,
                                                int64_t value);

/** What a scrap_progress_event reports. */
typedef enum scrap_progress_event_kind {
    SCRAP_PROGRESS_RANK = 1, /**< A rank was reached. One for each, also when several come at once. */
    SCRAP_PROGRESS_GOAL      /**< A goal was reached. */
} scrap_progress_event_kind;

/** Something to announce. */
typedef struct scrap_progress_event {
    uint32_t kind;   /**< A scrap_progress_event_kind. */
    uint32_t player; /**< Whose. */
    uint32_t rank;   /**< The rank at that moment. */
    uint32_t goal;   /**< The goal's row. */
} scrap_progress_event;

/** See scrap_progress_events(). */
SCRAP_API uint32_t scrap_progress_events_sized(const scrap_progress *progress, uint32_t first,
                                               scrap_progress_event *events, uint32_t capacity,
                                               size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_progress_events(const scrap_progress *progress, uint32_t first,
                                             scrap_progress_event *events, uint32_t capacity) {
    return scrap_progress_events_sized(progress, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
