/** @file
 * A charger sees a target, pauses to aim, and runs straight until it hits a wall. While a wall is in the way
 * it follows a path on the senses' grid, and aims again once the run is clear. See target.h for the loop.
 */
#ifndef SCRAPCORE_CHARGE_H
#define SCRAPCORE_CHARGE_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a charger is doing. */
typedef enum scrap_charge_mode {
    SCRAP_CHARGE_IDLE,     /**< It has no target, and leaves its velocity to the game. */
    SCRAP_CHARGE_STALKING, /**< On a path to its target. */
    SCRAP_CHARGE_AIMING,   /**< Standing and turning. */
    SCRAP_CHARGE_RUNNING,  /**< Straight ahead. */
    SCRAP_CHARGE_DAZED     /**< After a run. */
} scrap_charge_mode;

/** A charger's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_charge {
    uint32_t mode;        /**< A scrap_charge_mode. */
    uint32_t ticks;       /**< Since the mode began. */
    uint32_t target;      /**< The target's id, or 0. */
    float heading;        /**< Radians. While idle, the senses'. */
    scrap_vec2 waypoint;  /**< What a stalker heads for. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_charge;

/** A kind of charger. */
typedef struct scrap_charge_def {
    uint32_t size;        /**< Set by scrap_default_charge(). */
    float sight_range;    /**< Metres within which it notices a target, and aims. Default 10. */
    float stalk_speed;    /**< m/s. Default 3. */
    float charge_speed;   /**< m/s. Default 12. */
    float acceleration;   /**< m/s^2. Default 40. */
    float turn_rate;      /**< rad/s. Default 8. */
    float aim_seconds;    /**< Default 0.8. */
    float charge_seconds; /**< After which a run that met no wall ends. Default 5. */
    float dazed_seconds;  /**< Default 1.2. */
    float stalk_seconds;  /**< After which it gives up a target that it cannot get at. Default 8. */
} scrap_charge_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_charge_def_init(scrap_charge_def *def, size_t size);

/** The default charge def. */
static inline scrap_charge_def scrap_default_charge(void) {
    scrap_charge_def def;
    scrap_charge_def_init(&def, sizeof def);
    return def;
}

/** Advances a charger by one tick. Reports TARGETED, LOST, WIND_UP, LAUNCH and CRASHED. It finds a crash by
 * itself, from the senses' world and radius. */
SCRAP_API scrap_result scrap_charge_step(const scrap_sim *sim, const scrap_charge_def *def,
                                         scrap_charge *charge, const scrap_senses *senses,
                                         scrap_intent *intent);

/** Draws the range, the heading, a line to the target and a stalker's path. */
SCRAP_API scrap_result scrap_charge_draw(const scrap_sim *sim, const scrap_charge_def *def,
                                         const scrap_charge *charge, const scrap_senses *senses,
                                         const scrap_draw *draw);

SCRAP_END_DECLS

#endif
