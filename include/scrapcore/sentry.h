/** @file
 * A sentry is a turret in space: it locks on, turns its head and fires in bursts. With a cone of vision it
 * scans, and finds only what it looks at. It makes no shot: SCRAP_INTENT_STRIKE says when.
 *
 * @code
 * scrap_sentry_def def = scrap_default_sentry();
 * def.half_angle = 0.4f;
 * def.scan_rate = 1;
 * scrap_sentry_step(sim, &def, &enemy->sentry, &senses, &intent);
 * if (intent.events & SCRAP_INTENT_STRIKE)
 *     shoot(senses.position, intent.aim);
 * @endcode
 */
#ifndef SCRAPCORE_SENTRY_H
#define SCRAPCORE_SENTRY_H

#include <scrapcore/draw.h>
#include <scrapcore/target3d.h>

SCRAP_BEGIN_DECLS

/** A sentry's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_sentry {
    uint32_t target;       /**< The target's id, or 0. */
    uint32_t reload_ticks; /**< Until it may fire. */
    uint32_t burst_shots;  /**< Fired so far in this burst. */
    float yaw;             /**< Radians left of -z. May be set at the start. */
    float pitch;           /**< Radians up. */
    uint32_t reserved[3];  /**< Zero. */
} scrap_sentry;

/** A kind of sentry. */
typedef struct scrap_sentry_def {
    uint32_t size;         /**< Set by scrap_default_sentry(). */
    uint32_t burst;        /**< Shots between reloads, at least 1. Default 3. */
    float range;           /**< Its radius of vision, in metres. Default 20. */
    float half_angle;      /**< Radians off its aim within which it finds a target. Default pi: all round. */
    float scan_rate;       /**< rad/s at which it turns left with no target; negative for right. Default 0. */
    float scan_pitch;      /**< Radians up at which it scans, within pi / 2. Default 0. */
    float turn_rate;       /**< rad/s towards its target. Default 3. */
    float tolerance;       /**< Radians off its mark within which it starts a burst. Default 0.05. */
    float shot_speed;      /**< m/s, for leading the target. Default 0, which aims straight at it. */
    float warning_seconds; /**< The least time from finding a target, with none before, to a shot. Default
                              0.5. */
    float burst_seconds;   /**< Between the shots of a burst. Default 0.15. */
    float reload_seconds;  /**< After a burst. Default 1.5. */
} scrap_sentry_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_sentry_def_init(scrap_sentry_def *def, size_t size);

/** The default sentry def. */
static inline scrap_sentry_def scrap_default_sentry(void) {
    scrap_sentry_def def;
    scrap_sentry_def_init(&def, sizeof def);
    return def;
}

/** Advances a sentry by one tick. A target that it has found is kept while in range, in the cone or not.
 * Reports TARGETED, LOST, WIND_UP and STRIKE. */
SCRAP_API scrap_result scrap_sentry_step(const scrap_sim *sim, const scrap_sentry_def *def,
                                         scrap_sentry *sentry, const scrap_senses3 *senses,
                                         scrap_intent3 *intent);

/** Draws the range or the cone, the aim and a line to the target. */
SCRAP_API scrap_result scrap_sentry_draw(const scrap_sim *sim, const scrap_sentry_def *def,
                                         const scrap_sentry *sentry, const scrap_senses3 *senses,
                                         const scrap_draw *draw);

SCRAP_END_DECLS

#endif
