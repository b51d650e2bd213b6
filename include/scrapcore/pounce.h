/** @file
 * A pouncer lies in wait, winds up and leaps at a far target, and runs after a near one. A gaze gives
 * any creature eyes that follow, wander and blink. See target.h for the loop.
 */
#ifndef SCRAPCORE_POUNCE_H
#define SCRAPCORE_POUNCE_H

#include <scrapcore/draw.h>
#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a pouncer is doing. */
typedef enum scrap_pounce_mode {
    SCRAP_POUNCE_IDLE,    /**< Nobody is in range. */
    SCRAP_POUNCE_JUMPING, /**< The target is in the far range: it winds up, then leaps. */
    SCRAP_POUNCE_CHASING  /**< The target is in the near range. */
} scrap_pounce_mode;

/** A pouncer's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_pounce {
    uint32_t mode;        /**< A scrap_pounce_mode. */
    uint32_t leaping;     /**< In SCRAP_POUNCE_JUMPING: 0 during the wind-up, then 1. */
    uint32_t ticks;       /**< Since the mode or the leap began. */
    uint32_t target;      /**< The target's id, or 0. */
    float heading;        /**< Radians. May be set at the start. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_pounce;

/** A kind of pouncer. */
typedef struct scrap_pounce_def {
    uint32_t size;         /**< Set by scrap_default_pounce(). */
    float far_range;       /**< Metres; at least `near_range`. Default 20. */
    float near_range;      /**< Metres. A chase goes on to 1.25 times this. Default 8. */
    float chase_speed;     /**< m/s. Default 7. */
    float leap_speed;      /**< m/s at the start of a leap. Default 25. */
    float acceleration;    /**< m/s^2 when it runs or stops. Default 25. */
    float turn_rate;       /**< rad/s. Default 6. */
    float wind_up_seconds; /**< Default 1. */
    float leap_seconds;    /**< For which it coasts. Default 0.7. */
} scrap_pounce_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_pounce_def_init(scrap_pounce_def *def, size_t size);

/** The default pounce def. */
static inline scrap_pounce_def scrap_default_pounce(void) {
    scrap_pounce_def def;
    scrap_pounce_def_init(&def, sizeof def);
    return def;
}

/** Advances a pouncer by one tick. Reports TARGETED, LOST, WIND_UP and LAUNCH. */
SCRAP_API scrap_result scrap_pounce_step(const scrap_sim *sim, const scrap_pounce_def *def,
                                         scrap_pounce *pounce, const scrap_senses *senses,
                                         scrap_intent *intent);

/** Draws both ranges, the heading and a line to the target. */
SCRAP_API scrap_result scrap_pounce_draw(const scrap_sim *sim, const scrap_pounce_def *def,
                                         const scrap_pounce *pounce, const scrap_senses *senses,
                                         const scrap_draw *draw);

/** A pair of eyes. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_gaze {
    scrap_vec2 look;      /**< Where the pupils point, in the world; at most 1 long. */
    uint32_t closed;      /**< 1 during a blink. */
    uint32_t ticks_left;  /**< Until the eyes next close or open. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_gaze;

/** How eyes blink. */
typedef struct scrap_gaze_def {
    uint32_t size;          /**< Set by scrap_default_gaze(). */
    float blink_seconds;    /**< Default 0.1. */
    float min_open_seconds; /**< Default 3. */
    float max_open_seconds; /**< At least `min_open_seconds`. Default 8. */
} scrap_gaze_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_gaze_def_init(scrap_gaze_def *def, size_t size);

/** The default gaze def. */
static inline scrap_gaze_def scrap_default_gaze(void) {
    scrap_gaze_def def;
    scrap_gaze_def_init(&def, sizeof def);
    return def;
}

/** Advances eyes by one tick. They follow the senses' target of this index; with SCRAP_NO_TARGET
 * they look somewhere new after each blink. Needs the senses' `rng`. */
SCRAP_API scrap_result scrap_gaze_step(const scrap_sim *sim, const scrap_gaze_def *def, scrap_gaze *gaze,
                                       const scrap_senses *senses, uint32_t target_index);

SCRAP_END_DECLS

#endif
