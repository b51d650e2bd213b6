/** @file
 * A turret turns towards the nearest target, leads it and fires when lined up. A drone is a turret that
 * circles its owner. Neither makes the shot: SCRAP_INTENT_STRIKE says when. See target.h for the loop.
 */
#ifndef SCRAPCORE_TURRET_H
#define SCRAPCORE_TURRET_H

#include <scrapcore/draw.h>
#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** A turret's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_turret {
    uint32_t target;       /**< The target's id, or 0. */
    uint32_t reload_ticks; /**< Until it may fire. */
    float heading;         /**< Radians. May be set at the start. */
    uint32_t burst_shots;  /**< Fired so far in this burst. */
    uint32_t reserved[2];  /**< Zero. */
} scrap_turret;

/** A kind of turret. */
typedef struct scrap_turret_def {
    uint32_t size;         /**< Set by scrap_default_turret(). */
    uint32_t burst;        /**< Shots between reloads, at least 1. Default 1. */
    float range;           /**< Metres. Default 20. */
    float turn_rate;       /**< rad/s. Default 3. */
    float tolerance;       /**< Radians off its mark within which it fires. Default 0.05. */
    float shot_speed;      /**< m/s, for leading the target. 0 aims straight at it. Default 30. */
    float warning_seconds; /**< The least time from finding a target, with none before, to a shot. Default
                              0.5. */
    float burst_seconds;   /**< Between the shots of a burst. Default 0.1. */
    float reload_seconds;  /**< After a burst. Default 1. */
} scrap_turret_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_turret_def_init(scrap_turret_def *def, size_t size);

/** The default turret def. */
static inline scrap_turret_def scrap_default_turret(void) {
    scrap_turret_def def;
    scrap_turret_def_init(&def, sizeof def);
    return def;
}

/** Advances a turret by one tick. Reports TARGETED, LOST, WIND_UP and STRIKE. */
SCRAP_API scrap_result scrap_turret_step(const scrap_sim *sim, const scrap_turret_def *def,
                                         scrap_turret *turret, const scrap_senses *senses,
                                         scrap_intent *intent);

/** Draws the range, the heading and a line to the target. */
SCRAP_API scrap_result scrap_turret_draw(const scrap_sim *sim, const scrap_turret_def *def,
                                         const scrap_turret *turret, const scrap_senses *senses,
                                         const scrap_draw *draw);

/** A place in a ring of drones. */
typedef struct scrap_drone_def {
    uint32_t size;     /**< Set by scrap_default_drone(). */
    uint32_t slot;     /**< Which drone of the ring, below `count`. Default 0. */
    uint32_t count;    /**< Drones in the ring, which are evenly spaced. Default 1. */
    float radius;      /**< Metres from the owner. Default 3. */
    float lap_seconds; /**< For one turn anticlockwise; at least one tick. Default 3. */
} scrap_drone_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_drone_def_init(scrap_drone_def *def, size_t size);

/** The default drone def. */
static inline scrap_drone_def scrap_default_drone(void) {
    scrap_drone_def def;
    scrap_drone_def_init(&def, sizeof def);
    return def;
}

/**
 * Where a drone is, from its owner, at `fraction` (0 to 1) of the way through the sim's present tick. It
 * follows from the tick alone, so a view or a client needs no state. Zero for a bad def.
 */
SCRAP_API scrap_vec2 scrap_drone_offset(const scrap_sim *sim, const scrap_drone_def *def, float fraction);

/** Advances a drone's gun by one tick. The senses are the owner's, and the intent's `position` and
 * `velocity` are the drone's. */
SCRAP_API scrap_result scrap_drone_step(const scrap_sim *sim, const scrap_drone_def *def,
                                        const scrap_turret_def *gun, scrap_turret *turret,
                                        const scrap_senses *senses, scrap_intent *intent);

/** Draws the ring about the owner, and the drone's gun. */
SCRAP_API scrap_result scrap_drone_draw(const scrap_sim *sim, const scrap_drone_def *def,
                                        const scrap_turret_def *gun, const scrap_turret *turret,
                                        const scrap_senses *senses, const scrap_draw *draw);

SCRAP_END_DECLS

#endif
