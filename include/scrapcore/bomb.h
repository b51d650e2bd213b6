/** @file
 * A swelling bomb floats at its target, swells when near, and bursts. Unhurt, it calms down when the target
 * leaves. Once hurt it cannot stop, and swells faster the nearer the harm began, so that blasts chain.
 *
 * @code
 * scrap_bomb_step(sim, &def, &enemy->bomb, &senses, &intent);
 * if (intent.events & SCRAP_INTENT_STRIKE)
 *     for (each other bomb within def.blast_radius)
 *         scrap_bomb_hurt(sim, &def, &other->bomb, its_distance);
 * @endcode
 */
#ifndef SCRAPCORE_BOMB_H
#define SCRAPCORE_BOMB_H

#include <scrapcore/draw.h>
#include <scrapcore/target3d.h>

SCRAP_BEGIN_DECLS

/** What a bomb is doing. */
typedef enum scrap_bomb_mode {
    SCRAP_BOMB_FLOATING, /**< Towards its target, if it has one, and shrinking back. */
    SCRAP_BOMB_SWELLING, /**< While its target stays near. */
    SCRAP_BOMB_DOOMED,   /**< Hurt: it swells until it bursts. */
    SCRAP_BOMB_BURST     /**< It does nothing more. */
} scrap_bomb_mode;

/** A bomb's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_bomb {
    uint32_t mode;        /**< A scrap_bomb_mode. */
    uint32_t target;      /**< The target's id, or 0. */
    float swell;          /**< From 0 at rest to 1 at the burst. */
    float haste;          /**< Once hurt: how many times as fast as usual it swells. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_bomb;

/** A kind of bomb. */
typedef struct scrap_bomb_def {
    uint32_t size;        /**< Set by scrap_default_bomb(). */
    float range;          /**< Metres within which it follows a target. Default 40. */
    float speed;          /**< m/s. Default 3. */
    float swelling_speed; /**< m/s while it swells. Default 1. */
    float acceleration;   /**< m/s^2. Default 6. */
    float swell_range;    /**< Metres within which it starts to swell. Default 3. */
    float calm_range;     /**< Metres beyond which it stops; at least `swell_range`. Default 4. */
    float swell_seconds;  /**< From rest to the burst, unhurt. Default 1.5. */
    float calm_seconds;   /**< From full size back to rest. Default 1. */
    float blast_radius;   /**< Metres. Harm from this far or further gives `far_haste`. Default 5. */
    float near_haste;     /**< For harm that began at the bomb itself; at least `far_haste`. Default 3. */
    float far_haste;      /**< Above 0. Default 1.2. */
} scrap_bomb_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_bomb_def_init(scrap_bomb_def *def, size_t size);

/** The default bomb def. */
static inline scrap_bomb_def scrap_default_bomb(void) {
    scrap_bomb_def def;
    scrap_bomb_def_init(&def, sizeof def);
    return def;
}

/** Advances a bomb by one tick. Reports TARGETED, LOST, WIND_UP when it starts to swell, CALMED, and STRIKE
 * once, when it bursts. */
SCRAP_API scrap_result scrap_bomb_step(const scrap_sim *sim, const scrap_bomb_def *def, scrap_bomb *bomb,
                                       const scrap_senses3 *senses, scrap_intent3 *intent);

/** Tells a bomb of harm that began `distance` metres away: 0 for a shot. It keeps the greatest haste. */
SCRAP_API scrap_result scrap_bomb_hurt(const scrap_sim *sim, const scrap_bomb_def *def, scrap_bomb *bomb,
                                       float distance);

/** Draws the range at which it swells, or its blast radius while it does, and a line to the target. */
SCRAP_API scrap_result scrap_bomb_draw(const scrap_sim *sim, const scrap_bomb_def *def,
                                       const scrap_bomb *bomb, const scrap_senses3 *senses,
                                       const scrap_draw *draw);

SCRAP_END_DECLS

#endif
