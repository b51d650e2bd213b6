/** @file
 * Stats with stacking and timed modifiers. Each character has a sheet, with one value for each row of the
 * table:
 *
 *     (base + flat bonuses) x (1 + summed percentages) x multipliers
 *
 * Chance modifiers then join as independent tries: n copies of p on a base of 0 give 1 - (1 - p)^n. A value
 * is always worked out afresh from its base, so it returns exactly when its modifiers end.
 *
 * @code
 * scrap_modifier_def slow = scrap_default_modifier();
 * slow.stat = SPEED;
 * slow.op = SCRAP_MODIFY_MULTIPLY;
 * slow.value = 0.5f;
 * slow.seconds = 2;
 * scrap_modifier_add(stats, sheet, &slow, NULL);
 * float speed = scrap_stat_value(stats, sheet, SPEED);
 * @endcode
 */
#ifndef SCRAPCORE_STATS_H
#define SCRAPCORE_STATS_H

#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** All sheets and their modifiers. It lives as long as its sim. */
typedef struct scrap_stats scrap_stats;

/** Names one character's stats. Null when zeroed. */
typedef struct scrap_sheet_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_sheet_id;

/** Names a modifier. Null when zeroed. */
typedef struct scrap_modifier_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_modifier_id;

/** In place of a stat: none. */
#define SCRAP_NO_STAT UINT32_MAX

/** A row of the table of stats. */
typedef struct scrap_stat {
    float base; /**< What a new sheet starts with. */
    float min;  /**< The value is held within `min` and `max`, unless both are 0. */
    float max;  /**< See `min`. */
} scrap_stat;

/** How to create a stats system. */
typedef struct scrap_stats_def {
    uint32_t size;           /**< Set by scrap_default_stats(). */
    uint32_t stat_size;      /**< Set by scrap_default_stats(). */
    uint32_t stat_count;     /**< 1 to 1024. */
    uint32_t max_sheets;     /**< Default 256. */
    uint32_t max_modifiers;  /**< On all sheets together. Default 2048. */
    uint32_t reserved;       /**< Zero. */
    const scrap_stat *stats; /**< Copied. NULL starts every stat at 0, with no limits. */
    void *reserved_pointer;  /**< Zero. */
} scrap_stats_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_stats_def_init(scrap_stats_def *def, size_t size);

/** The default stats def. */
static inline scrap_stats_def scrap_default_stats(void) {
    scrap_stats_def def;
    scrap_stats_def_init(&def, sizeof def);
    def.stat_size = sizeof(scrap_stat);
    return def;
}

/** Creates the system, between ticks. On failure `*stats` is NULL. */
SCRAP_API scrap_result scrap_stats_create(scrap_sim *sim, const scrap_stats_def *def, scrap_stats **stats);

/** Ends the modifiers whose time is up. Call it first in a tick: one of 2 s added on tick 0 then holds on
 * ticks 0 to 119. */
SCRAP_API scrap_result scrap_stats_step(scrap_stats *stats);

/** Creates a sheet with the table's bases. */
SCRAP_API scrap_result scrap_sheet_create(scrap_stats *stats, uint64_t user, scrap_sheet_id *sheet);

/** Destroys a sheet and ends its modifiers. */
SCRAP_API scrap_result scrap_sheet_destroy(scrap_stats *stats, scrap_sheet_id sheet);

/** True while the sheet lives. */
SCRAP_API bool scrap_sheet_exists(const scrap_stats *stats, scrap_sheet_id sheet);

/** Ends every timed modifier of a sheet, as on a death. */
SCRAP_API scrap_result scrap_sheet_end_timed(scrap_stats *stats, scrap_sheet_id sheet);

/** Ends every modifier of a sheet that has this key. */
SCRAP_API scrap_result scrap_sheet_end_keyed(scrap_stats *stats, scrap_sheet_id sheet, uint32_t key);

/** A stat with its modifiers. It costs one look-up. */
SCRAP_API float scrap_stat_value(const scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat);

/** A stat without its modifiers. */
SCRAP_API float scrap_stat_base(const scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat);

/** Sets the base of one sheet's stat. */
SCRAP_API scrap_result scrap_stat_set_base(scrap_stats *stats, scrap_sheet_id sheet, uint32_t stat,
                                           float base);

/** How a modifier of n stacks changes its stat. */
typedef enum scrap_modifier_op {
    SCRAP_MODIFY_FLAT,     /**< Adds n x value to the base. */
    SCRAP_MODIFY_PERCENT,  /**< Adds n x value to the percentages; 0.05 is 5%. Their sum stops at -100%. */
    SCRAP_MODIFY_MULTIPLY, /**< Multiplies by value^n. */
    SCRAP_MODIFY_CHANCE    /**< n more tries at a chance of `value`, from 0 to 1. */
} scrap_modifier_op;

/** How to add a modifier. */
typedef struct scrap_modifier_def {
    uint32_t size;   /**< Set by scrap_default_modifier(). */
    uint32_t stat;   /**< Its row. */
    uint64_t user;   /**< Returned in its event. */
    uint32_t op;     /**< A scrap_modifier_op. Default flat. */
    float value;     /**< Of one stack. */
    float seconds;   /**< How long it lasts, to 1e5. 0, the default, is until it is removed. */
    uint32_t stacks; /**< 1 to 2^20. Default 1. */
    /** Below 2^31. If not 0 and the sheet has a modifier of this key, stat and op, that one gains the stacks
     * and takes the new value and time. */
    uint32_t key;
    uint32_t max_stacks; /**< 0, the default, is 2^20. With 1, adding again only renews. */
} scrap_modifier_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_modifier_def_init(scrap_modifier_def *def, size_t size);

/** The default modifier def. */
static inline scrap_modifier_def scrap_default_modifier(void) {
    scrap_modifier_def def;
    scrap_modifier_def_init(&def, sizeof def);
    return def;
}

/** Adds a modifier, which acts at once. `modifier` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_modifier_add(scrap_stats *stats, scrap_sheet_id sheet,
                                          const scrap_modifier_def *def, scrap_modifier_id *modifier);

/** Ends a modifier with all its stacks. */
SCRAP_API scrap_result scrap_modifier_remove(scrap_stats *stats, scrap_modifier_id modifier);

/** True until the modifier ends. */
SCRAP_API bool scrap_modifier_exists(const scrap_stats *stats, scrap_modifier_id modifier);

/** Moves `*modifier` to the sheet's next modifier, oldest first; a null handle starts. False at the end, or
 * if `*modifier` has ended. */
SCRAP_API bool scrap_sheet_next_modifier(const scrap_stats *stats, scrap_sheet_id sheet,
                                         scrap_modifier_id *modifier);

/** A modifier. */
typedef struct scrap_modifier_status {
    uint64_t user;      /**< The caller's. */
    uint32_t stat;      /**< Its row. */
    uint32_t op;        /**< A scrap_modifier_op. */
    float value;        /**< Of one stack. */
    uint32_t stacks;    /**< At least 1 while it lasts. */
    uint32_t key;       /**< From its def. An ability's is 2^31 plus the ability's row. */
    float seconds_left; /**< 0 if it is not timed. */
} scrap_modifier_status;

/** See scrap_modifier_get_status(). */
SCRAP_API void scrap_modifier_get_status_sized(const scrap_stats *stats, scrap_modifier_id modifier,
                                               scrap_modifier_status *status, size_t size);

/** The status of a modifier; zero once it has ended. */
static inline scrap_modifier_status scrap_modifier_get_status(const scrap_stats *stats,
                                                              scrap_modifier_id modifier) {
    scrap_modifier_status status;
    scrap_modifier_get_status_sized(stats, modifier, &status, sizeof status);
    return status;
}

/** What a scrap_modifier_event reports. Every modifier ends with exactly one. */
typedef enum scrap_modifier_event_kind {
    SCRAP_MODIFIER_EXPIRED = 1, /**< Its time was up. */
    SCRAP_MODIFIER_REMOVED      /**< A call ended it, or its sheet is gone. */
} scrap_modifier_event_kind;

/** The end of a modifier. */
typedef struct scrap_modifier_event {
    uint32_t kind;              /**< A scrap_modifier_event_kind. */
    uint32_t stat;              /**< Its row. */
    scrap_sheet_id sheet;       /**< Its sheet. */
    scrap_modifier_id modifier; /**< Stale by now. */
    uint64_t sheet_user;        /**< The sheet's user value. */
    uint64_t user;              /**< The modifier's user value. */
} scrap_modifier_event;

/** See scrap_stats_events(). */
SCRAP_API uint32_t scrap_stats_events_sized(const scrap_stats *stats, uint32_t first,
                                            scrap_modifier_event *events, uint32_t capacity,
                                            size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_stats_events(const scrap_stats *stats, uint32_t first,
                                          scrap_modifier_event *events, uint32_t capacity) {
    return scrap_stats_events_sized(stats, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
