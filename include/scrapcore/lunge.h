/** @file
 * A lunger minds its own business until it is provoked, or until a target stays close for too long. Then it
 * winds up, darts a short way and recovers. See target.h for the loop.
 */
#ifndef SCRAPCORE_LUNGE_H
#define SCRAPCORE_LUNGE_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a lunger is doing. */
typedef enum scrap_lunge_mode {
    SCRAP_LUNGE_CALM,       /**< It leaves its velocity to the game. */
    SCRAP_LUNGE_WINDING_UP, /**< Standing, and facing its target. */
    SCRAP_LUNGE_DARTING,    /**< Straight ahead. */
    SCRAP_LUNGE_RECOVERING  /**< Slowing down. */
} scrap_lunge_mode;

/** A lunger's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_lunge {
    uint32_t mode;        /**< A scrap_lunge_mode. */
    uint32_t ticks;       /**< Since the mode began; when calm, since a target came close. */
    uint32_t target;      /**< The target's id, or 0. */
    float heading;        /**< Radians. While calm, the senses'. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_lunge;

/** A kind of lunger. */
typedef struct scrap_lunge_def {
    uint32_t size;     /**< Set by scrap_default_lunge(). */
    float close_range; /**< Metres within which a target in sight tries its patience. Default 0: never. */
    float patience_seconds; /**< Default 1. */
    float speed;            /**< m/s in the dart. Default 10. */
    float braking;          /**< m/s^2 before and after it. Default 40. */
    float wind_up_seconds;  /**< Default 0.4. */
    float dart_seconds;     /**< Default 0.4. */
    float recover_seconds;  /**< Default 0.6. */
} scrap_lunge_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_lunge_def_init(scrap_lunge_def *def, size_t size);

/** The default lunge def. */
static inline scrap_lunge_def scrap_default_lunge(void) {
    scrap_lunge_def def;
    scrap_lunge_def_init(&def, sizeof def);
    return def;
}

/** Advances a lunger by one tick. Reports WIND_UP, LAUNCH, and LOST if the target goes before the dart. */
SCRAP_API scrap_result scrap_lunge_step(const scrap_sim *sim, const scrap_lunge_def *def, scrap_lunge *lunge,
                                        const scrap_senses *senses, scrap_intent *intent);

/** Makes a calm lunger wind up at its next step, against the target of this id. False if it is not calm. */
SCRAP_API bool scrap_lunge_provoke(scrap_lunge *lunge, uint32_t target_id);

/** Draws the close range, the heading and a line to the target. */
SCRAP_API scrap_result scrap_lunge_draw(const scrap_sim *sim, const scrap_lunge_def *def,
                                        const scrap_lunge *lunge, const scrap_senses *senses,
                                        const scrap_draw *draw);

SCRAP_END_DECLS

#endif
