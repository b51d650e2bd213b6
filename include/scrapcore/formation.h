/** @file
 * Formations in 2D. A flyer enters along a spline, takes its slot and sways with the rest. Now and then the
 * formation sends one to charge along another spline, after which it returns to its slot.
 *
 * @code
 * scrap_formation_def wedge = scrap_default_formation();
 * wedge.layout = SCRAP_LAYOUT_WEDGE;
 * wedge.slot_count = 7;
 * scrap_formation_create(formations, &wedge, &squad);
 *
 * scrap_flyer_def def = scrap_default_flyer();
 * def.formation = squad;
 * def.entrances[0] = swoop;
 * def.charges[0] = dive;
 * for (int i = 0; i < 7; i++, def.delay += 0.2f)
 *     scrap_flyer_create(formations, &def, &flyers[i]);
 *
 * scrap_formations_step(formations, player_position); // on each tick
 * scrap_vec2 at = scrap_flyer_get_status(formations, flyers[0]).position;
 * @endcode
 */
#ifndef SCRAPCORE_FORMATION_H
#define SCRAPCORE_FORMATION_H

#include <scrapcore/spline.h>

SCRAP_BEGIN_DECLS

/** All formations and their flyers. It lives as long as its sim. */
typedef struct scrap_formations scrap_formations;

/** Names a formation. Null when zeroed. */
typedef struct scrap_formation_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_formation_id;

/** Names a flyer. Null when zeroed. */
typedef struct scrap_flyer_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_flyer_id;

/** How to create a formation system. */
typedef struct scrap_formations_def {
    uint32_t size;           /**< Set by scrap_default_formations(). */
    uint32_t max_formations; /**< Default 32. */
    uint32_t max_flyers;     /**< Default 512. */
    uint32_t max_chargers;   /**< Of all formations together. 0, the default, is no limit. */
    scrap_aabb stage;        /**< What the player sees. Default: all within 1e6. */
    float hurry;             /**< Off the stage a flyer is this many times as fast, 1 to 1e3. Default 1. */
    uint32_t reserved;       /**< Zero. */
    scrap_splines *splines;  /**< Of the same sim. */
    void *reserved_pointer;  /**< Zero. */
} scrap_formations_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_formations_def_init(scrap_formations_def *def, size_t size);

/** The default formations def. */
static inline scrap_formations_def scrap_default_formations(void) {
    scrap_formations_def def;
    scrap_formations_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*formations` is NULL. */
SCRAP_API scrap_result scrap_formations_create(scrap_sim *sim, const scrap_formations_def *def,
                                               scrap_formations **formations);

/** Sways the formations, picks the chargers and moves the flyers. `target` is what they charge at. */
SCRAP_API scrap_result scrap_formations_step(scrap_formations *formations, scrap_vec2 target);

/** Draws each flyer's slot and the rest of its path, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_formations_draw(const scrap_formations *formations, const scrap_draw *draw);

/** How slots are arranged. Lower slots are nearer the front. */
typedef enum scrap_layout {
    SCRAP_LAYOUT_GRID,      /**< Ranks of `width`, one behind the other. */
    SCRAP_LAYOUT_STAGGERED, /**< The same, with every second rank moved by half a place. */
    SCRAP_LAYOUT_WEDGE,     /**< Chevrons of `width` that point forwards. */
    SCRAP_LAYOUT_ARC,       /**< Curved ranks of `width`, with their ends forwards. */
    SCRAP_LAYOUT_RING       /**< Rings, from the outside in. `width` is not used. */
} scrap_layout;

/** The most slots in a formation. */
#define SCRAP_MAX_FORMATION_SLOTS 256

/** Options of a formation, as bits. */
enum {
    /** A charge may be mirrored across the line of `facing`: to the side on which it stays longer on the
     * stage or, where the two are about equal, to the one on which it passes nearer the target. */
    SCRAP_FORMATION_MIRRORS = 1 << 0,
    SCRAP_FORMATION_DISBANDS = 1 << 1 /**< It is destroyed with its last flyer. */
};

/** How to create a formation. Lengths are within 1e6, and times 0 to 1e5. */
typedef struct scrap_formation_def {
    uint32_t size;         /**< Set by scrap_default_formation(). */
    uint32_t flags;        /**< SCRAP_FORMATION_ bits. */
    uint64_t user;         /**< Returned in events. */
    uint32_t layout;       /**< A scrap_layout. Default grid. */
    uint32_t slot_count;   /**< 1 to SCRAP_MAX_FORMATION_SLOTS. Default 10. */
    uint32_t width;        /**< Slots in a rank, at least 1. Default 5. */
    float spacing;         /**< Between neighbours. Default 1. */
    scrap_vec2 anchor;     /**< The middle of the layout. */
    scrap_vec2 facing;     /**< Towards the front. Not zero; default -x. */
    scrap_vec2 sway;       /**< It swings this far to each side of the anchor. Default (0, 1). */
    float sway_seconds;    /**< For one swing there and back; 0 is no sway. Default 4. */
    uint32_t max_chargers; /**< Out at once, from the wind-up until seated again. Default 1. */
    float min_wait;        /**< Seconds from one charge to the next, at least. Default 1. */
    float max_wait;        /**< At most, if the caps allow. Default 3. */
    float wind_up;         /**< Seconds of warning in the slot before a charge. Default 0. */
    uint32_t reserved;     /**< Zero. */
} scrap_formation_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_formation_def_init(scrap_formation_def *def, size_t size);

/** The default formation def. */
static inline scrap_formation_def scrap_default_formation(void) {
    scrap_formation_def def;
    scrap_formation_def_init(&def, sizeof def);
    return def;
}

/** Where a slot of such a formation is, without sway. Zero for a bad def or slot. */
SCRAP_API scrap_vec2 scrap_formation_slot(const scrap_formation_def *def, uint32_t slot);

/** Creates an empty formation. On failure `*formation` is null. */
SCRAP_API scrap_result scrap_formation_create(scrap_formations *formations, const scrap_formation_def *def,
                                              scrap_formation_id *formation);

/** Destroys a formation and its flyers, with no event. */
SCRAP_API scrap_result scrap_formation_destroy(scrap_formations *formations, scrap_formation_id formation);

/** True until the formation is destroyed. */
SCRAP_API bool scrap_formation_exists(const scrap_formations *formations, scrap_formation_id formation);

/** Moves `*formation` to the next in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_formation_next(const scrap_formations *formations, scrap_formation_id *formation);

/** Moves the formation. Seated flyers go with it on the next step. */
SCRAP_API scrap_result scrap_formation_set_anchor(scrap_formations *formations, scrap_formation_id formation,
                                                  scrap_vec2 anchor);

/** A formation. */
typedef struct scrap_formation_status {
    uint64_t user;         /**< The caller's. */
    scrap_vec2 position;   /**< The anchor, swayed. */
    uint32_t flyers;       /**< How many it has. */
    uint32_t chargers;     /**< How many of them are out. */
    uint32_t max_chargers; /**< From the def. */
    float seconds_left;    /**< Until it may send the next. */
} scrap_formation_status;

/** See scrap_formation_get_status(). */
SCRAP_API void scrap_formation_get_status_sized(const scrap_formations *formations,
                                                scrap_formation_id formation, scrap_formation_status *status,
                                                size_t size);

/** The status of a formation; zero for a stale handle. */
static inline scrap_formation_status scrap_formation_get_status(const scrap_formations *formations,
                                                                scrap_formation_id formation) {
    scrap_formation_status status;
    scrap_formation_get_status_sized(formations, formation, &status, sizeof status);
    return status;
}

/** The most entrances of a flyer, and the most charges. */
#define SCRAP_MAX_FLYER_PATHS 8

/** In place of a slot: the lowest that is free. */
#define SCRAP_ANY_SLOT UINT32_MAX

/** How to create a flyer. Null handles among its splines are left out. */
typedef struct scrap_flyer_def {
    uint32_t size;                /**< Set by scrap_default_flyer(). */
    uint32_t slot;                /**< Default SCRAP_ANY_SLOT. */
    uint64_t user;                /**< Returned in events. */
    scrap_formation_id formation; /**< Whose it is. */
    float speed;                  /**< m/s, 0 to 1e5. Default 5. */
    float delay;                  /**< Seconds until it enters, to 1e5. */
    scrap_vec2 nudge;             /**< Added to its slot, for a layout of the caller's own. */
    /** It enters on one of these, at random. With none it appears in its slot. */
    scrap_spline_id entrances[SCRAP_MAX_FLYER_PATHS];
    /** Each charge is one of these, at random, moved to start where the flyer sits. With none it stays. */
    scrap_spline_id charges[SCRAP_MAX_FLYER_PATHS];
} scrap_flyer_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_flyer_def_init(scrap_flyer_def *def, size_t size);

/** The default flyer def. */
static inline scrap_flyer_def scrap_default_flyer(void) {
    scrap_flyer_def def;
    scrap_flyer_def_init(&def, sizeof def);
    return def;
}

/** Creates a flyer. SCRAP_ERROR_FULL if the slot is taken, or all are. `flyer` may be NULL, and is null on
 * failure. */
SCRAP_API scrap_result scrap_flyer_create(scrap_formations *formations, const scrap_flyer_def *def,
                                          scrap_flyer_id *flyer);

/** Destroys a flyer, with no event, and frees its slot and its place among the chargers. */
SCRAP_API scrap_result scrap_flyer_destroy(scrap_formations *formations, scrap_flyer_id flyer);

/** True until the flyer is destroyed. */
SCRAP_API bool scrap_flyer_exists(const scrap_formations *formations, scrap_flyer_id flyer);

/** Moves `*flyer` to the next in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_flyer_next(const scrap_formations *formations, scrap_flyer_id *flyer);

/** The number of flyers in all formations. */
SCRAP_API uint32_t scrap_formations_flyer_count(const scrap_formations *formations);

/** Sets the speed, as for a flyer that is slowed. */
SCRAP_API scrap_result scrap_flyer_set_speed(scrap_formations *formations, scrap_flyer_id flyer, float speed);

/** What a flyer is doing. */
typedef enum scrap_flyer_state {
    SCRAP_FLYER_WAITING,    /**< At the start of its entrance, for its delay. */
    SCRAP_FLYER_ENTERING,   /**< On its entrance. */
    SCRAP_FLYER_JOINING,    /**< Flying straight from the end of that to its slot. */
    SCRAP_FLYER_SEATED,     /**< In its slot. */
    SCRAP_FLYER_WINDING_UP, /**< Still there, and about to charge. */
    SCRAP_FLYER_CHARGING,   /**< On a charge. */
    SCRAP_FLYER_RETURNING   /**< Flying straight from the end of that to its slot. */
} scrap_flyer_state;

/** A flyer. */
typedef struct scrap_flyer_status {
    uint64_t user;                /**< The caller's. */
    scrap_formation_id formation; /**< From the def. */
    scrap_spline_id spline;       /**< Null, or what it is on. */
    scrap_vec2 position;          /**< Now. */
    scrap_vec2 previous;          /**< Before the last step, for drawing between ticks. */
    scrap_vec2 velocity;          /**< In the last step. */
    uint32_t state;               /**< A scrap_flyer_state. */
    uint32_t slot;                /**< Its place in the layout. */
} scrap_flyer_status;

/** See scrap_flyer_get_status(). */
SCRAP_API void scrap_flyer_get_status_sized(const scrap_formations *formations, scrap_flyer_id flyer,
                                            scrap_flyer_status *status, size_t size);

/** The status of a flyer; zero for a stale handle. */
static inline scrap_flyer_status scrap_flyer_get_status(const scrap_formations *formations,
                                                        scrap_flyer_id flyer) {
    scrap_flyer_status status;
    scrap_flyer_get_status_sized(formations, flyer, &status, sizeof status);
    return status;
}

/** What a scrap_flyer_event reports. */
typedef enum scrap_flyer_event_kind {
    SCRAP_FLYER_STATE_CHANGED = 1 /**< It went from `previous_state` to `state`. */
} scrap_flyer_event_kind;

/** Something that happened to a flyer. */
typedef struct scrap_flyer_event {
    uint32_t kind;                /**< A scrap_flyer_event_kind. */
    uint32_t slot;                /**< Its place in the layout. */
    uint32_t state;               /**< The scrap_flyer_state that it is now in. */
    uint32_t previous_state;      /**< The one that it left. */
    scrap_flyer_id flyer;         /**< Which. */
    scrap_formation_id formation; /**< Its formation. */
    uint64_t user;                /**< The flyer's user value. */
    uint64_t formation_user;      /**< The formation's. */
    scrap_vec2 position;          /**< Where. */
} scrap_flyer_event;

/** See scrap_formations_events(). */
SCRAP_API uint32_t scrap_formations_events_sized(const scrap_formations *formations, uint32_t first,
                                                 scrap_flyer_event *events, uint32_t capacity,
                                                 size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_formations_events(const scrap_formations *formations, uint32_t first,
                                               scrap_flyer_event *events, uint32_t capacity) {
    return scrap_formations_events_sized(formations, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
