/** @file
 * Grapple-and-throw, seen from above. A hook goes out to a target, its owner flies there and flings the
 * target behind, back along the flight. A thrown thing bounces off walls until it strikes something.
 *
 * @code
 * scrap_sight_aim(sim, &reach, &senses, &index); // perception.h
 * if (pressed && index != SCRAP_NO_TARGET)
 *     scrap_fling_begin(sim, &hero->fling, &senses, index);
 * scrap_fling_step(sim, &def, &hero->fling, &senses, &intent);
 * if (intent.events & SCRAP_INTENT_STRIKE) // leave an anchor where it is, and throw anything else
 *     throw_along(intent.target_index, intent.aim);
 * @endcode
 */
#ifndef SCRAPCORE_FLING_H
#define SCRAPCORE_FLING_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a hook is doing. */
typedef enum scrap_fling_mode {
    SCRAP_FLING_READY,     /**< It leaves its owner's velocity to the game, as do all modes but flying. */
    SCRAP_FLING_REACHING,  /**< On its way out. */
    SCRAP_FLING_FLYING,    /**< It holds, and pulls its owner in. */
    SCRAP_FLING_RECOVERING /**< After a throw or a loss. */
} scrap_fling_mode;

/** A hook's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_fling {
    uint32_t mode;        /**< A scrap_fling_mode. */
    uint32_t ticks;       /**< Since the mode began. */
    uint32_t target;      /**< The target's id, or 0. */
    scrap_vec2 hook;      /**< Its tip. */
    scrap_vec2 behind;    /**< The unit vector of the throw to come. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_fling;

/** A kind of hook. */
typedef struct scrap_fling_def {
    uint32_t size;         /**< Set by scrap_default_fling(). */
    float hook_speed;      /**< m/s. Default 60. */
    float fly_speed;       /**< m/s. Default 24. */
    float max_seconds;     /**< After which a reach or a flight that is stuck lets go. Default 1.5. */
    float recover_seconds; /**< Default 0.2. */
} scrap_fling_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_fling_def_init(scrap_fling_def *def, size_t size);

/** The default fling def. */
static inline scrap_fling_def scrap_default_fling(void) {
    scrap_fling_def def;
    scrap_fling_def_init(&def, sizeof def);
    return def;
}

/** Sends the hook at the senses' target of this index. SCRAP_ERROR_REFUSED unless it is ready. */
SCRAP_API scrap_result scrap_fling_begin(const scrap_sim *sim, scrap_fling *fling, const scrap_senses *senses,
                                         uint32_t target_index);

/** Advances a hook by one tick. Reports LATCHED, STRIKE when the owner touches the target and throws it along
 * `aim`, and LOST if the target goes or time runs out. */
SCRAP_API scrap_result scrap_fling_step(const scrap_sim *sim, const scrap_fling_def *def, scrap_fling *fling,
                                        const scrap_senses *senses, scrap_intent *intent);

/** A thing in flight. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_thrown {
    uint32_t ticks;       /**< Since the throw. */
    uint32_t bounces;     /**< Off walls. */
    uint32_t target;      /**< The id of what it homes on, or 0. The game sets it, and a bounce clears it. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_thrown;

/** How thrown things fly. */
typedef struct scrap_thrown_def {
    uint32_t size;        /**< Set by scrap_default_thrown(). */
    uint32_t max_bounces; /**< The wall after these stops it. Default 2. */
    float restitution;    /**< The share of its speed that a bounce leaves, 0 to 1. Default 0.8. */
    float turn_rate;      /**< rad/s towards its target. Default 2. */
    float seconds;        /**< Until it lands. Default 1.5. */
} scrap_thrown_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_thrown_def_init(scrap_thrown_def *def, size_t size);

/** The default thrown def. */
static inline scrap_thrown_def scrap_default_thrown(void) {
    scrap_thrown_def def;
    scrap_thrown_def_init(&def, sizeof def);
    return def;
}

/**
 * Sweeps a circle through one tick, so that it passes nothing at any speed. The senses are the thing's own,
 * and their targets what it can strike. Give it the intent's `position` and `velocity`. Reports CRASHED for
 * a bounce; STRIKE or LOST, for a landing, ends the flight.
 */
SCRAP_API scrap_result scrap_thrown_step(const scrap_sim *sim, const scrap_thrown_def *def,
                                         scrap_thrown *thrown, const scrap_senses *senses,
                                         scrap_intent *intent);

SCRAP_END_DECLS

#endif
