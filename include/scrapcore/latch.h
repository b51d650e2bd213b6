/** @file
 * A latcher roams in erratic straight lines, darts at a target that comes very close, holds on and
 * bites. Speed shakes it off. It suits a body that collides with nothing. See target.h for the loop.
 */
#ifndef SCRAPCORE_LATCH_H
#define SCRAPCORE_LATCH_H

#include <scrapcore/draw.h>
#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a latcher is doing. */
typedef enum scrap_latch_mode {
    SCRAP_LATCH_ROAMING, /**< Flying a straight leg. */
    SCRAP_LATCH_DARTING, /**< Making for a target. */
    SCRAP_LATCH_HOLDING, /**< Riding on the target. */
    SCRAP_LATCH_STUNNED  /**< Shaken off, and blind for a while. */
} scrap_latch_mode;

/** A latcher's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_latch {
    uint32_t mode;        /**< A scrap_latch_mode. */
    uint32_t ticks_left;  /**< Of the leg or the stun, or until the next bite. */
    uint32_t target;      /**< The target's id, or 0. */
    float strain;         /**< 0 to 1, at which it is shaken off. */
    scrap_vec2 direction; /**< Of the leg; while it holds, from the target's centre to itself. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_latch;

/** A kind of latcher. */
typedef struct scrap_latch_def {
    uint32_t size;         /**< Set by scrap_default_latch(). */
    float roam_speed;      /**< m/s. Default 6. */
    float roam_radius;     /**< Metres from home beyond which each leg leads back. Default 50. */
    float min_leg_seconds; /**< Default 0.5. */
    float max_leg_seconds; /**< At least `min_leg_seconds`. Default 2. */
    float sense_range;     /**< Metres within which it darts. Default 5. */
    float dart_speed;      /**< m/s. Default 14. */
    float hold_distance;   /**< Metres from the target's surface at which it takes hold. Default 0.4. */
    float bite_seconds;    /**< Between bites. Default 0.5. */
    float shake_speed;   /**< m/s of the target above which the strain grows; below, it fades. Default 20. */
    float shake_seconds; /**< At that speed to shake it off. Default 1. */
    float stun_seconds;  /**< Default 2. */
} scrap_latch_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_latch_def_init(scrap_latch_def *def, size_t size);

/** The default latch def. */
static inline scrap_latch_def scrap_default_latch(void) {
    scrap_latch_def def;
    scrap_latch_def_init(&def, sizeof def);
    return def;
}

/** Advances a latcher by one tick. Needs the senses' `rng`. Reports TARGETED, LOST, LATCHED, STRIKE
 * and SHAKEN. */
SCRAP_API scrap_result scrap_latch_step(const scrap_sim *sim, const scrap_latch_def *def, scrap_latch *latch,
                                        const scrap_senses *senses, scrap_intent *intent);

/** Draws the sense range, the leg and a line to the target. */
SCRAP_API scrap_result scrap_latch_draw(const scrap_sim *sim, const scrap_latch_def *def,
                                        const scrap_latch *latch, const scrap_senses *senses,
                                        const scrap_draw *draw);

SCRAP_END_DECLS

#endif
