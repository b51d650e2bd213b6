/** @file
 * Projectiles, straight and homing. They are not bodies: each step sweeps a circle through the world, so none
 * passes through a thin wall at any speed.
 *
 * @code
 * scrap_projectile_def rocket = scrap_default_projectile();
 * rocket.position = muzzle;
 * rocket.velocity = scrap_v2(20, 0);
 * rocket.shooter = ship;
 * rocket.turn_rate = 4;
 * rocket.seek_radius = 30;
 * rocket.seek_mask = ENEMIES;
 * scrap_projectile_fire(projectiles, &rocket, NULL);
 * @endcode
 *
 * A projectile passes through sensors, its shooter, bodies whose health is of its team, and the last 16
 * bodies that it has met.
 */
#ifndef SCRAPCORE_PROJECTILES_H
#define SCRAPCORE_PROJECTILES_H

#include <scrapcore/health.h>

SCRAP_BEGIN_DECLS

/** All projectiles. It lives as long as its sim. */
typedef struct scrap_projectiles scrap_projectiles;

/** Names a projectile. Null when zeroed. */
typedef struct scrap_projectile_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_projectile_id;

/** How to create a projectile system. All that it names is of the same sim. */
typedef struct scrap_projectiles_def {
    uint32_t size;              /**< Set by scrap_default_projectiles(). */
    uint32_t max_projectiles;   /**< Default 1024. */
    scrap_world *world;         /**< What they hit. With NULL they only fly. */
    scrap_healths *healths;     /**< What they hurt. With NULL a hit is only reported. */
    scrap_abilities *abilities; /**< For the `projectile_hit` hooks of owners, or NULL. */
    void *reserved;             /**< Zero. */
} scrap_projectiles_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_projectiles_def_init(scrap_projectiles_def *def, size_t size);

/** The default projectiles def. */
static inline scrap_projectiles_def scrap_default_projectiles(void) {
    scrap_projectiles_def def;
    scrap_projectiles_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*projectiles` is NULL. */
SCRAP_API scrap_result scrap_projectiles_create(scrap_sim *sim, const scrap_projectiles_def *def,
                                                scrap_projectiles **projectiles);

/** Steers and moves each projectile, in slot order, and deals its hits. One that a hook fires meanwhile waits
 * for the next step. */
SCRAP_API scrap_result scrap_projectiles_step(scrap_projectiles *projectiles);

/** Removes every projectile, with no event. */
SCRAP_API void scrap_projectiles_clear(scrap_projectiles *projectiles);

/** The number in flight. */
SCRAP_API uint32_t scrap_projectiles_count(const scrap_projectiles *projectiles);

/** Draws each projectile and the line to its target, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_projectiles_draw(const scrap_projectiles *projectiles, const scrap_draw *draw);

/** How to fire a projectile. */
typedef struct scrap_projectile_def {
    uint32_t size;         /**< Set by scrap_default_projectile(). */
    uint32_t team;         /**< As in health.h. */
    uint64_t user;         /**< Returned in events: its look, for example. */
    uint64_t source;       /**< The source of its damage. */
    scrap_body_id shooter; /**< Null, or a body that it and its blast spare. */
    scrap_owner_id owner; /**< Null, or whose hooks run as it is fired and on a hit. It flies on through a hit
                             that they cancel. */
    scrap_body_id target; /**< Null, or the body that it homes on. */
    scrap_vec2 position;  /**< Where it starts. */
    scrap_vec2 velocity;  /**< m/s. */
    scrap_vec2 gravity;   /**< m/s^2, for an arc. Default none. */
    float radius;         /**< 0 to 1e4. Default 0.1. */
    float seconds;        /**< Until it expires. Above 0, to 1e5; default 5. */
    uint32_t mask;        /**< It hits shapes whose category shares a bit. Default all. */
    uint32_t pierce;      /**< How many bodies that have a health it passes through, hitting each once. */
    float damage;         /**< Default 1. */
    uint32_t damage_type; /**< Below SCRAP_MAX_DAMAGE_TYPES. */
    float impulse;        /**< N s on what it hits, along its flight. */
    float blast_radius;   /**< If not 0, a hit is also a blast, which fades to nothing at this radius. */
    float blast_damage;   /**< At the blast's centre. */
    float acceleration;   /**< m/s^2 along its flight. A negative one slows it to rest. */
    float max_speed;      /**< m/s, to 1e5. Default 1000. */
    float turn_rate;      /**< rad/s towards its target. 0, the default, flies straight. */
    float seek_radius;    /**< With no living target, it takes the nearest that it could hit within this. */
    uint32_t seek_mask;   /**< The categories that it seeks. Default all. With `healths`, it seeks only the
                             living that it can hurt. */
    /** 1 if its hits run no `special` hook. It is set for one that such a hook fires. */
    uint32_t special;
    uint32_t reserved; /**< Zero. */
} scrap_projectile_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_projectile_def_init(scrap_projectile_def *def, size_t size);

/** The default projectile def. */
static inline scrap_projectile_def scrap_default_projectile(void) {
    scrap_projectile_def def;
    scrap_projectile_def_init(&def, sizeof def);
    return def;
}

/** Fires a projectile, as its owner's `projectile_fired` hooks leave it; SCRAP_ERROR_REFUSED if one cancels.
 * `projectile` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_projectile_fire(scrap_projectiles *projectiles, const scrap_projectile_def *def,
                                             scrap_projectile_id *projectile);

/** Removes a projectile, with no event. */
SCRAP_API scrap_result scrap_projectile_destroy(scrap_projectiles *projectiles,
                                                scrap_projectile_id projectile);

/** True while it flies. */
SCRAP_API bool scrap_projectile_exists(const scrap_projectiles *projectiles, scrap_projectile_id projectile);

/** Moves `*projectile` to the next in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_projectile_next(const scrap_projectiles *projectiles, scrap_projectile_id *projectile);

/** Moves a projectile and sets its velocity: to deflect it, or to follow a host. */
SCRAP_API scrap_result scrap_projectile_set_motion(scrap_projectiles *projectiles,
                                                   scrap_projectile_id projectile, scrap_vec2 position,
                                                   scrap_vec2 velocity);

/** Sets the body that it homes on; null lets it seek again. */
SCRAP_API scrap_result scrap_projectile_set_target(scrap_projectiles *projectiles,
                                                   scrap_projectile_id projectile, scrap_body_id target);

/** A projectile. */
typedef struct scrap_projectile_status {
    uint64_t user;        /**< The caller's. */
    uint64_t source;      /**< From the def. */
    scrap_body_id target; /**< Null, or what it homes on. */
    scrap_vec2 position;  /**< Now. */
    scrap_vec2 previous;  /**< Before the last step, for drawing between ticks. */
    scrap_vec2 velocity;  /**< m/s. */
    float radius;         /**< From the def. */
    float seconds_left;   /**< Until it expires. */
    uint32_t team;        /**< From the def. */
    uint32_t damage_type; /**< From the def. */
} scrap_projectile_status;

/** See scrap_projectile_get_status(). */
SCRAP_API void scrap_projectile_get_status_sized(const scrap_projectiles *projectiles,
                                                 scrap_projectile_id projectile,
                                                 scrap_projectile_status *status, size_t size);

/** The status of a projectile; zero for a stale handle. */
static inline scrap_projectile_status scrap_projectile_get_status(const scrap_projectiles *projectiles,
                                                                  scrap_projectile_id projectile) {
    scrap_projectile_status status;
    scrap_projectile_get_status_sized(projectiles, projectile, &status, sizeof status);
    return status;
}

/** What a scrap_projectile_event reports. */
typedef enum scrap_projectile_event_kind {
    SCRAP_PROJECTILE_HIT = 1, /**< It hit a shape and is gone. */
    SCRAP_PROJECTILE_PIERCED, /**< It hit a shape and flies on. */
    SCRAP_PROJECTILE_EXPIRED  /**< Its time was up, or it passed SCRAP_MAX_DISTANCE. */
} scrap_projectile_event_kind;

/** Something that happened to a projectile. */
typedef struct scrap_projectile_event {
    uint32_t kind;                  /**< A scrap_projectile_event_kind. */
    float damage;                   /**< The points that the direct hit took. */
    scrap_projectile_id projectile; /**< Which. */
    uint64_t user;                  /**< Its user value. */
    uint64_t source;                /**< From its def. */
    scrap_party party;              /**< What it hit. */
    scrap_vec2 point;               /**< On that surface, or where it expired. */
    scrap_vec2 normal;              /**< Out of that surface. */
    scrap_vec2 velocity;            /**< At that moment. */
} scrap_projectile_event;

/** See scrap_projectiles_events(). */
SCRAP_API uint32_t scrap_projectiles_events_sized(const scrap_projectiles *projectiles, uint32_t first,
                                                  scrap_projectile_event *events, uint32_t capacity,
                                                  size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_projectiles_events(const scrap_projectiles *projectiles, uint32_t first,
                                                scrap_projectile_event *events, uint32_t capacity) {
    return scrap_projectiles_events_sized(projectiles, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
