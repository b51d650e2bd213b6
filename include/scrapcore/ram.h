/** @file
 * A rammer picks a target, gives a warning, charges, backs off after a hit and comes again until the
 * target is gone. It turns at a limited rate, so it can be dodged and baited. See target.h for the loop.
 */
#ifndef SCRAPCORE_RAM_H
#define SCRAPCORE_RAM_H

#include <scrapcore/draw.h>
#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** What a rammer is doing. */
typedef enum scrap_ram_mode {
    SCRAP_RAM_CRUISING,  /**< With no target, heading for home. */
    SCRAP_RAM_CLOSING,   /**< Cruising towards its target. */
    SCRAP_RAM_WARNING,   /**< Slowing and lining up. */
    SCRAP_RAM_CHARGING,  /**< At full speed. */
    SCRAP_RAM_RECOVERING /**< Backing off after a hit. */
} scrap_ram_mode;

/** A rammer's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_ram {
    uint32_t mode;        /**< A scrap_ram_mode. */
    uint32_t ticks;       /**< Since the mode began. */
    uint32_t target;      /**< The target's id, or 0. */
    float heading;        /**< Radians. May be set at the start. */
    uint32_t reserved[2]; /**< Zero. */
} scrap_ram;

/** A kind of rammer. */
typedef struct scrap_ram_def {
    uint32_t size;          /**< Set by scrap_default_ram(). */
    uint32_t rule;          /**< A scrap_target_rule. Default nearest. */
    float sight_range;      /**< Metres within which it picks a target, which it then keeps. Default 100. */
    float charge_range;     /**< Metres within which it warns and charges. Default 25. */
    float cruise_speed;     /**< m/s. Default 8. */
    float charge_speed;     /**< m/s. Default 20. */
    float acceleration;     /**< m/s^2. Default 20. */
    float turn_rate;        /**< rad/s. Default 2.5. */
    float charge_turn_rate; /**< rad/s in a charge. Default 0.8. */
    float warning_seconds;  /**< Default 1. */
    float charge_seconds;   /**< After which it gives up a charge that missed. Default 2.5. */
    float recover_seconds;  /**< Default 1.5. */
} scrap_ram_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_ram_def_init(scrap_ram_def *def, size_t size);

/** The default ram def. */
static inline scrap_ram_def scrap_default_ram(void) {
    scrap_ram_def def;
    scrap_ram_def_init(&def, sizeof def);
    return def;
}

/** Advances a rammer by one tick. Reports TARGETED, LOST, WIND_UP and LAUNCH. */
SCRAP_API scrap_result scrap_ram_step(const scrap_sim *sim, const scrap_ram_def *def, scrap_ram *ram,
                                      const scrap_senses *senses, scrap_intent *intent);

/** Tells a rammer that it hit something. True if that ends a charge, and so counts as a ram. */
SCRAP_API bool scrap_ram_hit(scrap_ram *ram);

/** Draws the charge range, the heading and a line to the target. */
SCRAP_API scrap_result scrap_ram_draw(const scrap_sim *sim, const scrap_ram_def *def, const scrap_ram *ram,
                                      const scrap_senses *senses, const scrap_draw *draw);

SCRAP_END_DECLS

#endif
