/** @file
 * Shapes give a body its outline, its mass and its surface.
 *
 * @code
 * scrap_shape_def def = scrap_default_shape();
 * def.geometry = scrap_box(0.5f, 0.5f);
 * scrap_shape_create(world, body, &def, NULL);
 * @endcode
 */
#ifndef SCRAPCORE_SHAPE_H
#define SCRAPCORE_SHAPE_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** The most corners of a polygon. */
#define SCRAP_MAX_POLYGON_POINTS 8

/**
 * The convex hull of some points, in any order, grown by a radius, in the body's frame. One point
 * is a circle, two a capsule or a segment, more a polygon. Points within 1 mm count as one, and a
 * point inside the hull is refused, since the outline was then meant to be concave.
 */
typedef struct scrap_geometry {
    uint32_t count;                              /**< 1 to SCRAP_MAX_POLYGON_POINTS. */
    float radius;                                /**< 0 for sharp corners. A circle's is at least 1 mm. */
    scrap_vec2 points[SCRAP_MAX_POLYGON_POINTS]; /**< The first `count` are used. */
} scrap_geometry;

/** A circle about the origin. */
SCRAP_API scrap_geometry scrap_circle(float radius);
/** All points within `radius` of the line from `a` to `b`. */
SCRAP_API scrap_geometry scrap_capsule(scrap_vec2 a, scrap_vec2 b, float radius);
/** A line, solid from both sides. It has no mass. */
SCRAP_API scrap_geometry scrap_segment(scrap_vec2 a, scrap_vec2 b);
/** A box about the origin, by half its width and height. */
SCRAP_API scrap_geometry scrap_box(float half_width, float half_height);
/** A convex polygon. With too many points, the call that is given the result refuses it. */
SCRAP_API scrap_geometry scrap_polygon(const scrap_vec2 *points, uint32_t count);
/** A regular polygon whose first corner is at (radius, 0). */
SCRAP_API scrap_geometry scrap_regular_polygon(uint32_t corners, float radius);
/** A geometry turned by `angle` and then moved by `offset`. */
SCRAP_API scrap_geometry scrap_geometry_moved(scrap_geometry geometry, scrap_vec2 offset, float angle);

/** Two shapes meet if each one's category shares a bit with the other's mask, unless they are in
 * the same group. */
typedef struct scrap_filter {
    uint32_t category; /**< What this shape is. Default 1. */
    uint32_t mask;     /**< What it meets. Default all. */
    uint32_t group;    /**< Shapes that share a group other than 0 never meet. */
} scrap_filter;

/** A surface. */
typedef struct scrap_material {
    float friction;    /**< 0 to 1000; a pair has the geometric mean. Default 0.6. */
    float restitution; /**< 0 to 1; a pair has the larger. Default 0. */
} scrap_material;

/** Options of a shape, as bits. */
enum {
    /** It reports the solid shapes that overlap it, and has no mass and no collisions. One of the two
     * bodies must be dynamic or kinematic. */
    SCRAP_SHAPE_SENSOR = 1 << 0
};

/** How to create a shape. */
typedef struct scrap_shape_def {
    uint32_t size;           /**< Set by scrap_default_shape(). */
    uint32_t flags;          /**< SCRAP_SHAPE_ bits. */
    uint64_t user;           /**< Returned in events and query hits. */
    scrap_geometry geometry; /**< Default: a circle of radius 0.5. */
    float density;           /**< kg/m^2, 0 to 1e9. Default 1. */
    scrap_material material; /**< The surface. */
    scrap_filter filter;     /**< What it meets. */
} scrap_shape_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_shape_def_init(scrap_shape_def *def, size_t size);

/** The default shape def. */
static inline scrap_shape_def scrap_default_shape(void) {
    scrap_shape_def def;
    scrap_shape_def_init(&def, sizeof def);
    return def;
}

/** Adds a shape to a body and updates its mass. `shape` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_shape_create(scrap_world *world, scrap_body_id body, const scrap_shape_def *def,
                                          scrap_shape_id *shape);

/**
 * Adds a chain of segments through `count` local points, solid from both sides, over whose joins
 * shapes slide without catching. Of the def's geometry nothing is used. Each segment is a shape:
 * `count` of them if `closed`, else one fewer. `shapes` may be NULL or has room for them.
 */
SCRAP_API scrap_result scrap_chain_create(scrap_world *world, scrap_body_id body, const scrap_shape_def *def,
                                          const scrap_vec2 *points, uint32_t count, bool closed,
                                          scrap_shape_id *shapes);

/** Removes a shape and updates its body's mass. */
SCRAP_API scrap_result scrap_shape_destroy(scrap_world *world, scrap_shape_id shape);

/** True while the shape lives. */
SCRAP_API bool scrap_shape_exists(const scrap_world *world, scrap_shape_id shape);

/** Moves `*shape` to the body's next shape, from the highest slot down; a null handle starts. False
 * at the end, or if `*shape` has been destroyed. */
SCRAP_API bool scrap_body_next_shape(const scrap_world *world, scrap_body_id body, scrap_shape_id *shape);

/** The shape's body. */
SCRAP_API scrap_body_id scrap_shape_body(const scrap_world *world, scrap_shape_id shape);
/** The outline in the body's frame, anticlockwise. */
SCRAP_API scrap_geometry scrap_shape_geometry(const scrap_world *world, scrap_shape_id shape);
/** The smallest box around the shape, in the world. */
SCRAP_API scrap_aabb scrap_shape_bounds(const scrap_world *world, scrap_shape_id shape);
/** The filter. */
SCRAP_API scrap_filter scrap_shape_filter(const scrap_world *world, scrap_shape_id shape);
/** The surface. */
SCRAP_API scrap_material scrap_shape_material(const scrap_world *world, scrap_shape_id shape);
/** The SCRAP_SHAPE_ bits. */
SCRAP_API uint32_t scrap_shape_flags(const scrap_world *world, scrap_shape_id shape);
/** The user value. */
SCRAP_API uint64_t scrap_shape_user(const scrap_world *world, scrap_shape_id shape);

/** Replaces the outline and updates the body's mass. A chain's segment becomes a plain shape. */
SCRAP_API scrap_result scrap_shape_set_geometry(scrap_world *world, scrap_shape_id shape,
                                                scrap_geometry geometry);
/** Replaces the filter. Pairs that it now keeps apart end with the next step. */
SCRAP_API scrap_result scrap_shape_set_filter(scrap_world *world, scrap_shape_id shape, scrap_filter filter);
/** Replaces the surface. */
SCRAP_API scrap_result scrap_shape_set_material(scrap_world *world, scrap_shape_id shape,
                                                scrap_material material);
/** Sets the user value. */
SCRAP_API scrap_result scrap_shape_set_user(scrap_world *world, scrap_shape_id shape, uint64_t user);

SCRAP_END_DECLS

#endif
