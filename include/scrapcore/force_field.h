/** @file
 * Force fields: gravity wells, magnets and currents. A field accelerates each dynamic body whose
 * centre of mass is in its range, times the body's gravity scale. Fields add up.
 */
#ifndef SCRAPCORE_FORCE_FIELD_H
#define SCRAPCORE_FORCE_FIELD_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** The acceleration at a distance d from the field's position. Negative strength pushes away. */
typedef enum scrap_force_field_type {
    SCRAP_FORCE_CONSTANT,       /**< `strength`, towards the position. */
    SCRAP_FORCE_LINEAR,         /**< `strength` (1 - d / radius), towards it. Needs a radius. */
    SCRAP_FORCE_INVERSE_SQUARE, /**< `strength` d / (d^2 + softening^2)^1.5, towards it. */
    SCRAP_FORCE_DIRECTIONAL     /**< `strength` along `direction`. */
} scrap_force_field_type;

/** How to create a force field. */
typedef struct scrap_force_field_def {
    uint32_t size;        /**< Set by scrap_default_force_field(). */
    uint32_t type;        /**< A scrap_force_field_type. Default constant. */
    uint64_t user;        /**< The caller's. */
    scrap_body_id body;   /**< Null, or a body that carries the field and does not feel it. */
    scrap_vec2 position;  /**< In the world, or in the carrier's frame. */
    scrap_vec2 direction; /**< Directional: not zero, in the same frame. Default (1, 0). */
    scrap_vec2 half_size; /**< If not zero, the field also ends at this box along the world's axes. */
    float radius;         /**< Where the field ends. 0, the default, is nowhere. */
    float strength;       /**< m/s^2; m^3/s^2 for the inverse square. Default 10. */
    float softening;      /**< Inverse square: metres within which the pull eases off. Default 0. */
    uint32_t layers;      /**< It acts on bodies whose `field_layers` share a bit. Default all. */
} scrap_force_field_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_force_field_def_init(scrap_force_field_def *def, size_t size);

/** The default force field def. */
static inline scrap_force_field_def scrap_default_force_field(void) {
    scrap_force_field_def def;
    scrap_force_field_def_init(&def, sizeof def);
    return def;
}

/** Creates a field and wakes the bodies in it. `field` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_force_field_create(scrap_world *world, const scrap_force_field_def *def,
                                                scrap_force_field_id *field);

/** Destroys a field. */
SCRAP_API scrap_result scrap_force_field_destroy(scrap_world *world, scrap_force_field_id field);

/** True while the field lives. */
SCRAP_API bool scrap_force_field_exists(const scrap_world *world, scrap_force_field_id field);

/** The user value. */
SCRAP_API uint64_t scrap_force_field_user(const scrap_world *world, scrap_force_field_id field);

/** Moves a field. */
SCRAP_API scrap_result scrap_force_field_set_position(scrap_world *world, scrap_force_field_id field,
                                                      scrap_vec2 position);

/** Sets the strength; 0 turns the field off. */
SCRAP_API scrap_result scrap_force_field_set_strength(scrap_world *world, scrap_force_field_id field,
                                                      float strength);

/** Sets the radius as in the def. */
SCRAP_API scrap_result scrap_force_field_set_radius(scrap_world *world, scrap_force_field_id field,
                                                    float radius);

/** Gravity plus the fields on `layers` at a point, in m/s^2: for aiming and for drawing. */
SCRAP_API scrap_vec2 scrap_world_acceleration_at(const scrap_world *world, scrap_vec2 point, uint32_t layers);

SCRAP_END_DECLS

#endif
