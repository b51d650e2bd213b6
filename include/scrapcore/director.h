/** @file
 * The director of a game's random events, here called incidents. One runs at a time, through a lead-up, a
 * main stage and an end. Once the lead-up has begun the end runs exactly once, however the incident stops.
 *
 * @code
 * static const scrap_incident incidents[] = {
 *     {.weight = 1, .lead_up = {4, NO_MUSIC}, .main = {60, NO_MUSIC | FOG}, .on_stage = ghost_ship},
 * };
 * scrap_director_roll(director, sector); // on entering a sector
 * scrap_director_step(director);         // on each tick
 * bool foggy = scrap_director_get_status(director).effects & FOG;
 * @endcode
 *
 * What an incident changes is read from `effects`, so nothing has to be undone and no message can be lost.
 */
#ifndef SCRAPCORE_DIRECTOR_H
#define SCRAPCORE_DIRECTOR_H

#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The director. It lives as long as its sim. */
typedef struct scrap_director scrap_director;

/** In place of an incident: none. */
#define SCRAP_NO_INCIDENT UINT32_MAX

/** As the length of a stage: until scrap_director_move_on() or scrap_director_stop(). */
#define SCRAP_UNTIL_MOVED_ON (-1.0f)

/** Where the director is. */
typedef enum scrap_stage {
    SCRAP_STAGE_IDLE,    /**< No incident. */
    SCRAP_STAGE_WAITING, /**< One is chosen and has not begun. */
    SCRAP_STAGE_LEAD_UP, /**< The warning. */
    SCRAP_STAGE_MAIN,    /**< The thing itself. */
    SCRAP_STAGE_END      /**< The clearing up. */
} scrap_stage;

/** One stage of an incident. */
typedef struct scrap_stage_plan {
    float seconds;    /**< 0 to 1e5, or SCRAP_UNTIL_MOVED_ON. */
    uint32_t effects; /**< The caller's bits, which the status shows during this stage. */
} scrap_stage_plan;

/** Runs as the lead-up, the main stage or the end begins, when the status already shows it. It may move on or
 * stop the incident, which takes effect when it returns, but not start another. */
typedef void (*scrap_stage_fn)(void *user, uint32_t incident, scrap_stage stage);

/** A row of the table of incidents. */
typedef struct scrap_incident {
    uint32_t weight;          /**< Its share of the draws. With 0 only scrap_director_start() runs it. */
    uint32_t first_level;     /**< It is not drawn before this level. */
    scrap_stage_plan lead_up; /**< The first stage. */
    scrap_stage_plan main;    /**< The second. */
    scrap_stage_plan end;     /**< The third. */
    scrap_stage_fn on_stage;  /**< May be NULL. */
    const char *name;         /**< The caller's, or NULL. */
} scrap_incident;

/** Options of a director, as bits. */
enum {
    SCRAP_DIRECTOR_NO_REPEAT = 1 << 0 /**< The last incident that began is not drawn, if another can be. */
};

/** How to create a director. */
typedef struct scrap_director_def {
    uint32_t size;                   /**< Set by scrap_default_director(). */
    uint32_t incident_size;          /**< Set by scrap_default_director(). */
    uint32_t incident_count;         /**< 1 to 1024. */
    uint32_t flags;                  /**< SCRAP_DIRECTOR_ bits. Default SCRAP_DIRECTOR_NO_REPEAT. */
    float chance;                    /**< That a roll brings an incident, 0 to 1. Default 0.5. */
    float min_delay;                 /**< Seconds from a roll to the lead-up, at least. Default 10. */
    float max_delay;                 /**< At most. Default 30. */
    uint32_t reserved;               /**< Zero. */
    const scrap_incident *incidents; /**< Copied. */
    void *user;                      /**< Passed to every hook. */
} scrap_director_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_director_def_init(scrap_director_def *def, size_t size);

/** The default director def. */
static inline scrap_director_def scrap_default_director(void) {
    scrap_director_def def;
    scrap_director_def_init(&def, sizeof def);
    def.incident_size = sizeof(scrap_incident);
    return def;
}

/** Creates a director, between ticks. On failure `*director` is NULL. */
SCRAP_API scrap_result scrap_director_create(scrap_sim *sim, const scrap_director_def *def,
                                             scrap_director **director);

/** Counts one tick of the stage, and moves on when its time is up. */
SCRAP_API scrap_result scrap_director_step(scrap_director *director);

/** Stops what runs, then decides whether an incident will happen at this level, which, and when. */
SCRAP_API scrap_result scrap_director_roll(scrap_director *director, uint32_t level);

/** Stops what runs, then begins an incident after `delay` seconds; with 0, at once. */
SCRAP_API scrap_result scrap_director_start(scrap_director *director, uint32_t incident, float delay);

/** Moves on to the next stage now. When idle it does nothing. */
SCRAP_API scrap_result scrap_director_move_on(scrap_director *director);

/** Goes idle now, by way of the end if the incident has begun and has not had it. */
SCRAP_API scrap_result scrap_director_stop(scrap_director *director);

/** All that a view or a client needs. */
typedef struct scrap_director_status {
    uint32_t incident;  /**< Its row; SCRAP_NO_INCIDENT when idle. */
    uint32_t stage;     /**< A scrap_stage. */
    uint32_t effects;   /**< This stage's bits; 0 when idle or waiting. */
    uint32_t seed;      /**< New for each incident: for its direction, its path or its look. */
    uint32_t ticks;     /**< Steps since the stage began. */
    float seconds;      /**< The same in seconds. */
    float seconds_left; /**< 0 in a stage that lasts until moved on. */
    float fraction;     /**< Of the stage that has passed; 0 in one that lasts until moved on. */
} scrap_director_status;

/** See scrap_director_get_status(). */
SCRAP_API void scrap_director_get_status_sized(const scrap_director *director, scrap_director_status *status,
                                               size_t size);

/** The director's status. */
static inline scrap_director_status scrap_director_get_status(const scrap_director *director) {
    scrap_director_status status;
    scrap_director_get_status_sized(director, &status, sizeof status);
    return status;
}

/** Follows a host's status, on a client that does not step. A change of incident or seed stops the old one.
 * The hook of a stage that is new here runs, and those of skipped stages do not. An earlier stage of the same
 * run is ignored, and so is a run that has just ended. */
SCRAP_API scrap_result scrap_director_follow(scrap_director *director, uint32_t incident, scrap_stage stage,
                                             uint32_t ticks, uint32_t seed);

/** What a scrap_director_event reports. */
typedef enum scrap_director_event_kind {
    SCRAP_DIRECTOR_STAGE_BEGAN = 1 /**< The incident is now in `stage`. */
} scrap_director_event_kind;

/** Something that happened to an incident. */
typedef struct scrap_director_event {
    uint32_t kind;      /**< A scrap_director_event_kind. */
    uint32_t incident;  /**< Its row. */
    uint32_t stage;     /**< SCRAP_STAGE_LEAD_UP, SCRAP_STAGE_MAIN or SCRAP_STAGE_END. */
    uint32_t seed;      /**< The incident's. */
    uint32_t cut_short; /**< 1 for an end that a stop brought on. */
} scrap_director_event;

/** See scrap_director_events(). */
SCRAP_API uint32_t scrap_director_events_sized(const scrap_director *director, uint32_t first,
                                               scrap_director_event *events, uint32_t capacity,
                                               size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_director_events(const scrap_director *director, uint32_t first,
                                             scrap_director_event *events, uint32_t capacity) {
    return scrap_director_events_sized(director, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
