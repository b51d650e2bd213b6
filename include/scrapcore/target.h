/** @file
 * What a behaviour knows and what it wants, and the choice of a target. All are plain values, so
 * behaviours need no world: fill in the senses, step, and act on the intent.
 *
 * @code
 * scrap_target ships[] = {{.id = 1, .position = {30, 0}}};
 * scrap_senses senses = scrap_default_senses();
 * senses.position = scrap_body_position(world, body);
 * senses.velocity = scrap_body_velocity(world, body);
 * senses.targets = ships;
 * senses.target_count = 1;
 * scrap_intent intent;
 * scrap_ram_step(sim, &def, &raider->ram, &senses, &intent);
 * scrap_body_set_velocity(world, body, intent.velocity);
 * @endcode
 */
#ifndef SCRAPCORE_TARGET_H
#define SCRAPCORE_TARGET_H

#include <scrapcore/math2d.h>
#include <scrapcore/random.h>
#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** The index that stands for no target. */
#define SCRAP_NO_TARGET UINT32_MAX

/** Something that can be chosen. Leave out of the list whatever is dead or out of sight. */
typedef struct scrap_target {
    uint32_t id;         /**< Not 0, and the same on every tick. Any handle's `serial` will do. */
    float radius;        /**< Ranges are measured to its surface. */
    scrap_vec2 position; /**< Of its centre. */
    scrap_vec2 velocity; /**< m/s. */
    float priority;      /**< Metres: in a choice by distance it seems this much nearer. */
    uint32_t reserved;   /**< Zero. */
} scrap_target;

/** A grid for paths; see grid.h. */
typedef struct scrap_grid scrap_grid;

/** What an agent knows on one tick. Only perception and the behaviours among walls read the last six. */
typedef struct scrap_senses {
    uint32_t size;               /**< Set by scrap_default_senses(). */
    uint32_t target_count;       /**< Entries in `targets`. */
    scrap_vec2 position;         /**< The agent's. */
    scrap_vec2 velocity;         /**< The agent's. */
    scrap_vec2 home;             /**< Where it heads, or stays near, with no target. */
    const scrap_target *targets; /**< Read during the call only. */
    scrap_rng *rng;              /**< The stream for its choices. Keep it in the sim's state. */
    float heading;               /**< Radians: where it looks or aims. */
    float radius;                /**< The agent's, 0 to 1e4. */
    uint32_t wall_mask; /**< The categories that are walls, and not its own. 0 is every static shape. */
    uint32_t reserved;  /**< Zero. */
    scrap_world *world; /**< Holds the walls. With NULL there are none. */
    scrap_grid *grid;   /**< For paths round the walls, or NULL. */
} scrap_senses;

/** Writes the defaults, all zero, into the first `size` bytes. */
SCRAP_API void scrap_senses_init(scrap_senses *senses, size_t size);

/** Senses at the origin, with no targets. */
static inline scrap_senses scrap_default_senses(void) {
    scrap_senses senses;
    scrap_senses_init(&senses, sizeof senses);
    return senses;
}

/** What happened in a behaviour's step, as bits. */
enum {
    SCRAP_INTENT_TARGETED = 1 << 0, /**< It chose a new target. */
    SCRAP_INTENT_LOST = 1 << 1,     /**< The target that it had is gone or out of range. */
    SCRAP_INTENT_WIND_UP = 1 << 2,  /**< It began to warn of an attack. */
    SCRAP_INTENT_LAUNCH = 1 << 3,   /**< It began a charge or a leap. */
    SCRAP_INTENT_STRIKE = 1 << 4,   /**< It fires along `aim`, or bites its target, now. */
    SCRAP_INTENT_LATCHED = 1 << 5,  /**< It took hold. */
    SCRAP_INTENT_SHAKEN = 1 << 6,   /**< It was shaken off. */
    SCRAP_INTENT_CRASHED = 1 << 7,  /**< It met a wall. */
    SCRAP_INTENT_CALMED = 1 << 8    /**< It called off the attack that it warned of. */
};

/** What an agent wants after a step. */
typedef struct scrap_intent {
    uint32_t events;       /**< SCRAP_INTENT_ bits. */
    uint32_t target_index; /**< An index into the senses' targets, or SCRAP_NO_TARGET. */
    scrap_vec2 velocity;   /**< To give the agent for this tick; its acceleration is already limited. */
    scrap_vec2 aim;        /**< The unit vector that it faces or fires along. */
    scrap_vec2 position;   /**< Where it is. Only a drone's and a thrown thing's differ from the senses'. */
    uint32_t reserved[4];  /**< Zero. */
} scrap_intent;

/** How a new target is picked from those in range. */
typedef enum scrap_target_rule {
    SCRAP_TARGET_NEAREST, /**< The least distance less priority; of equals, the first. */
    SCRAP_TARGET_RANDOM   /**< Any, with equal chances. Needs the senses' `rng`. */
} scrap_target_rule;

/** How to choose a target and when to give it up. */
typedef struct scrap_target_def {
    uint32_t size;       /**< Set by scrap_default_target(). */
    uint32_t rule;       /**< A scrap_target_rule. Default nearest. */
    float range;         /**< Metres within which one is picked. Default 20. */
    float keep_range;    /**< Metres within which it is kept; at least `range`. Default 25. */
    float switch_margin; /**< Nearest: another takes over once this much nearer. Negative is never, the
                            default. */
} scrap_target_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_target_def_init(scrap_target_def *def, size_t size);

/** The default target def. */
static inline scrap_target_def scrap_default_target(void) {
    scrap_target_def def;
    scrap_target_def_init(&def, sizeof def);
    return def;
}

/**
 * Keeps or picks a target. `*id` is the state: the present target's id, or 0. `*index` gets its place
 * in the senses' targets, or SCRAP_NO_TARGET.
 */
SCRAP_API scrap_result scrap_target_choose(const scrap_sim *sim, const scrap_target_def *def,
                                           const scrap_senses *senses, uint32_t *id, uint32_t *index);

/**
 * Where something that leaves `from` at `speed` m/s meets a target that holds its course. The target's
 * present position if it cannot be caught.
 */
SCRAP_API scrap_vec2 scrap_intercept(scrap_vec2 from, float speed, scrap_vec2 position, scrap_vec2 velocity);

SCRAP_END_DECLS

#endif
