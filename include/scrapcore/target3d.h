/** @file
 * What a 3D behaviour knows and what it wants. It works as target.h does: fill in the senses, step, and act
 * on the intent.
 */
#ifndef SCRAPCORE_TARGET3D_H
#define SCRAPCORE_TARGET3D_H

#include <scrapcore/math3d.h>
#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** Something that can be chosen. Leave out of the list whatever is dead or out of sight. */
typedef struct scrap_target3 {
    uint32_t id;          /**< Not 0, and the same on every tick. */
    float radius;         /**< Ranges are measured to its surface. */
    scrap_vec3 position;  /**< Of its centre. */
    scrap_vec3 velocity;  /**< m/s. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_target3;

/** What an agent knows on one tick. */
typedef struct scrap_senses3 {
    uint32_t size;                /**< Set by scrap_default_senses3(). */
    uint32_t target_count;        /**< Entries in `targets`. */
    scrap_vec3 position;          /**< The agent's. */
    scrap_vec3 velocity;          /**< The agent's. */
    const scrap_target3 *targets; /**< Read during the call only. */
} scrap_senses3;

/** Writes the defaults, all zero, into the first `size` bytes. */
SCRAP_API void scrap_senses3_init(scrap_senses3 *senses, size_t size);

/** Senses at the origin, with no targets. */
static inline scrap_senses3 scrap_default_senses3(void) {
    scrap_senses3 senses;
    scrap_senses3_init(&senses, sizeof senses);
    return senses;
}

/** What an agent wants after a step. */
typedef struct scrap_intent3 {
    uint32_t events;       /**< SCRAP_INTENT_ bits. */
    uint32_t target_index; /**< An index into the senses' targets, or SCRAP_NO_TARGET. */
    scrap_vec3 velocity;   /**< To give the agent for this tick; its acceleration is already limited. */
    scrap_vec3 aim;        /**< The unit vector that it faces or fires along. */
    uint32_t reserved[4];  /**< Zero. */
} scrap_intent3;

/** scrap_intercept() in space. */
SCRAP_API scrap_vec3 scrap_intercept3(scrap_vec3 from, float speed, scrap_vec3 position, scrap_vec3 velocity);

SCRAP_END_DECLS

#endif
