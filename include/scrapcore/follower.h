/** @file
 * Followers move along splines at a constant speed: once, in laps, or to and fro.
 *
 * @code
 * scrap_follower_def def = scrap_default_follower();
 * def.spline = patrol;
 * def.speed = 6;
 * def.mode = SCRAP_FOLLOW_TO_AND_FRO;
 * scrap_follower_create(splines, &def, &guard);
 * scrap_splines_step(splines); // on each tick
 * scrap_vec2 at = scrap_follower_position(splines, guard);
 * @endcode
 *
 * A follower is at its spline's point, mirrored, plus its offset.
 */
#ifndef SCRAPCORE_FOLLOWER_H
#define SCRAPCORE_FOLLOWER_H

#include <scrapcore/spline.h>

SCRAP_BEGIN_DECLS

/** Names a follower. Null when zeroed. */
typedef struct scrap_follower_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_follower_id;

/** What a follower does at an end. */
typedef enum scrap_follow_mode {
    SCRAP_FOLLOW_ONCE,      /**< It stops there. */
    SCRAP_FOLLOW_LOOP,      /**< It goes on from the other end. */
    SCRAP_FOLLOW_TO_AND_FRO /**< It turns round. */
} scrap_follow_mode;

/** The coordinates of the spline that a follower negates, as bits. */
enum {
    SCRAP_MIRROR_X = 1 << 0, /**< Left for right. */
    SCRAP_MIRROR_Y = 1 << 1, /**< Up for down. */
    SCRAP_MIRROR_Z = 1 << 2  /**< Front for back. */
};

/** How to create a follower. */
typedef struct scrap_follower_def {
    uint32_t size;          /**< Set by scrap_default_follower(). */
    uint32_t mode;          /**< A scrap_follow_mode. Default once. */
    uint64_t user;          /**< Returned in events. */
    scrap_spline_id spline; /**< What it follows. */
    float distance;         /**< Where it starts. */
    float speed;            /**< m/s, within 1e5; negative is towards the start. Default 1. */
    scrap_vec3 offset;      /**< Within 1e6. */
    uint32_t mirror;        /**< SCRAP_MIRROR_ bits. */
} scrap_follower_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_follower_def_init(scrap_follower_def *def, size_t size);

/** The default follower def. */
static inline scrap_follower_def scrap_default_follower(void) {
    scrap_follower_def def;
    scrap_follower_def_init(&def, sizeof def);
    return def;
}

/** Creates a follower. `follower` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_follower_create(scrap_splines *splines, const scrap_follower_def *def,
                                             scrap_follower_id *follower);

/** Destroys a follower, with no event. */
SCRAP_API scrap_result scrap_follower_destroy(scrap_splines *splines, scrap_follower_id follower);

/** True until the follower is destroyed. */
SCRAP_API bool scrap_follower_exists(const scrap_splines *splines, scrap_follower_id follower);

/** Moves `*follower` to the next in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_follower_next(const scrap_splines *splines, scrap_follower_id *follower);

/** The number of followers. */
SCRAP_API uint32_t scrap_splines_follower_count(const scrap_splines *splines);

/** Sets the speed. One that has finished moves again if it now leads away from its end. */
SCRAP_API scrap_result scrap_follower_set_speed(scrap_splines *splines, scrap_follower_id follower,
                                                float speed);

/** Puts it at a distance from the start, not finished. */
SCRAP_API scrap_result scrap_follower_set_distance(scrap_splines *splines, scrap_follower_id follower,
                                                   float distance);

/** Sets the offset, as when the whole path rides on something. */
SCRAP_API scrap_result scrap_follower_set_offset(scrap_splines *splines, scrap_follower_id follower,
                                                 scrap_vec3 offset);

/** Moves every follower by one tick. */
SCRAP_API scrap_result scrap_splines_step(scrap_splines *splines);

/** Where a follower is; zero if its spline is gone. */
SCRAP_API scrap_vec2 scrap_follower_position(const scrap_splines *splines, scrap_follower_id follower);
/** The same in 3D. */
SCRAP_API scrap_vec3 scrap_follower_position3(const scrap_splines *splines, scrap_follower_id follower);

/** Copies the positions of the first `capacity` slots, so that a handle's `index` finds its own; a free
 * slot's is zero. It stops after the last slot in use, and returns how many it copied. Given NULL, it only
 * counts. */
SCRAP_API uint32_t scrap_splines_positions(const scrap_splines *splines, scrap_vec2 *positions,
                                           uint32_t capacity);
/** The same in 3D. */
SCRAP_API uint32_t scrap_splines_positions3(const scrap_splines *splines, scrap_vec3 *positions,
                                            uint32_t capacity);

/** A follower. */
typedef struct scrap_follower_status {
    uint64_t user;          /**< The caller's. */
    scrap_spline_id spline; /**< From the def. */
    scrap_vec3 position;    /**< Now. */
    scrap_vec3 heading;     /**< The unit vector that it moves along, or would. */
    scrap_vec3 up;          /**< That of the spline's frame, mirrored. */
    float distance;         /**< From the start of the spline. */
    float speed;            /**< Negative on the way back. */
    uint32_t finished;      /**< 1 once it has stopped at an end. */
} scrap_follower_status;

/** See scrap_follower_get_status(). */
SCRAP_API void scrap_follower_get_status_sized(const scrap_splines *splines, scrap_follower_id follower,
                                               scrap_follower_status *status, size_t size);

/** The status of a follower; zero for a stale handle. */
static inline scrap_follower_status scrap_follower_get_status(const scrap_splines *splines,
                                                              scrap_follower_id follower) {
    scrap_follower_status status;
    scrap_follower_get_status_sized(splines, follower, &status, sizeof status);
    return status;
}

/** What a scrap_follower_event reports. A follower has at most one in a step. */
typedef enum scrap_follower_event_kind {
    SCRAP_FOLLOWER_FINISHED = 1, /**< It stopped at an end. */
    SCRAP_FOLLOWER_LOOPED,       /**< It began another lap. */
    SCRAP_FOLLOWER_TURNED        /**< It turned round. */
} scrap_follower_event_kind;

/** A follower passed an end. */
typedef struct scrap_follower_event {
    uint32_t kind;              /**< A scrap_follower_event_kind. */
    uint32_t at_start;          /**< 1 if that end was the start. */
    scrap_follower_id follower; /**< Which. */
    uint64_t user;              /**< Its user value. */
} scrap_follower_event;

/** See scrap_splines_events(). */
SCRAP_API uint32_t scrap_splines_events_sized(const scrap_splines *splines, uint32_t first,
                                              scrap_follower_event *events, uint32_t capacity,
                                              size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_splines_events(const scrap_splines *splines, uint32_t first,
                                            scrap_follower_event *events, uint32_t capacity) {
    return scrap_splines_events_sized(splines, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
