/** @file
 * What an agent can see: range, a cone of vision, cover behind walls, the memory of a lost target, and things
 * that fly at it. The eye is the senses' position and heading; see target.h for the loop.
 *
 * @code
 * scrap_sight_step(sim, &eyes, &guard->sight, &senses, &intent);
 * if (guard->sight.target)
 *     walk_to(guard->sight.position); // where it is, or was last seen
 * @endcode
 */
#ifndef SCRAPCORE_PERCEPTION_H
#define SCRAPCORE_PERCEPTION_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** A pair of eyes. */
typedef struct scrap_sight_def {
    uint32_t size;        /**< Set by scrap_default_sight(). */
    float range;          /**< Metres, to a target's surface. Default 10. */
    float half_angle;     /**< Radians to each side of the heading, up to pi, the default: all round. */
    float memory_seconds; /**< For which a target that is out of sight is kept. Default 3. */
    float threat_seconds; /**< How far ahead it foresees a hit. Default 1. */
    float threat_margin;  /**< Metres: a miss by less is a threat too. Default 0.25. */
} scrap_sight_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_sight_def_init(scrap_sight_def *def, size_t size);

/** The default sight def. */
static inline scrap_sight_def scrap_default_sight(void) {
    scrap_sight_def def;
    scrap_sight_def_init(&def, sizeof def);
    return def;
}

/** What an agent has seen. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_sight {
    uint32_t target;       /**< The id of what it sees or remembers, or 0. */
    uint32_t unseen_ticks; /**< 0 while that is in sight. */
    scrap_vec2 position;   /**< Where it was last seen. */
    scrap_vec2 velocity;   /**< How it then moved. */
    uint32_t reserved[2];  /**< Zero. */
} scrap_sight;

/** True if any of the senses' target of this index is in range and in the cone, and no wall hides both its
 * middle and its two edges. A bad argument is logged and sees nothing. */
SCRAP_API bool scrap_sight_sees(const scrap_sim *sim, const scrap_sight_def *def, const scrap_senses *senses,
                                uint32_t target_index);

/**
 * Watches for one tick. It keeps a target that it sees, or else takes the nearest in sight, or else
 * remembers. The intent's `target_index` is set only while it is in sight. Reports TARGETED, and LOST when
 * the memory ends.
 */
SCRAP_API scrap_result scrap_sight_step(const scrap_sim *sim, const scrap_sight_def *def, scrap_sight *sight,
                                        const scrap_senses *senses, scrap_intent *intent);

/** Of the targets in sight that come towards the agent and would hit it, `*index` gets the one that hits
 * first, or SCRAP_NO_TARGET. `seconds` may be NULL, or gets the time until then. */
SCRAP_API scrap_result scrap_sight_threat(const scrap_sim *sim, const scrap_sight_def *def,
                                          const scrap_senses *senses, uint32_t *index, float *seconds);

/** Aim assistance: `*index` gets the target in sight whose middle the heading misses by the fewest metres
 * less its priority, or SCRAP_NO_TARGET. */
SCRAP_API scrap_result scrap_sight_aim(const scrap_sim *sim, const scrap_sight_def *def,
                                       const scrap_senses *senses, uint32_t *index);

/** Draws the cone and, unless `sight` is NULL, a line to what it sees or remembers. */
SCRAP_API scrap_result scrap_sight_draw(const scrap_sim *sim, const scrap_sight_def *def,
                                        const scrap_sight *sight, const scrap_senses *senses,
                                        const scrap_draw *draw);

SCRAP_END_DECLS

#endif
