/** @file
 * Questions to the world: rays, shape casts, overlaps and the nearest shape.
 *
 * @code
 * scrap_query_def query = scrap_default_query();
 * query.ignore = ship;
 * scrap_hit hit;
 * if (scrap_world_cast_ray(world, &query, eye, target, &hit)) { ... hit.party.body ... }
 * @endcode
 *
 * `query` may be NULL for the defaults. Ties go to the shape in the lower slot. A bad argument is
 * logged and finds nothing. Queries change no state but fill caches, so they run one at a time.
 */
#ifndef SCRAPCORE_QUERY_H
#define SCRAPCORE_QUERY_H

#include <scrapcore/shape.h>

SCRAP_BEGIN_DECLS

/** Options of a query, as bits. */
enum {
    SCRAP_QUERY_SENSORS = 1 << 0,    /**< Find sensors too. */
    SCRAP_QUERY_STATIC_ONLY = 1 << 1 /**< Find only the shapes of static bodies. */
};

/** Which shapes a query sees. */
typedef struct scrap_query_def {
    uint32_t size;        /**< Set by scrap_default_query(). */
    uint32_t mask;        /**< Shapes whose category shares a bit. Default all. */
    uint32_t flags;       /**< SCRAP_QUERY_ bits. */
    scrap_body_id ignore; /**< Null, or a body to leave out. */
} scrap_query_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_query_def_init(scrap_query_def *def, size_t size);

/** The default query def. */
static inline scrap_query_def scrap_default_query(void) {
    scrap_query_def def;
    scrap_query_def_init(&def, sizeof def);
    return def;
}

/** What a query found. Overlap queries fill only `party`. */
typedef struct scrap_hit {
    scrap_party party; /**< The shape and its body. */
    scrap_vec2 point;  /**< On its surface. */
    scrap_vec2 normal; /**< Out of its surface. */
    float fraction;    /**< Casts: how far along, from 0 to 1. */
    float distance;    /**< Casts: metres travelled. Nearest: metres away, negative inside. */
} scrap_hit;

/** See scrap_world_cast_ray_all(). */
SCRAP_API uint32_t scrap_world_cast_ray_all_sized(scrap_world *world, const scrap_query_def *query,
                                                  scrap_vec2 from, scrap_vec2 to, scrap_hit *hits,
                                                  uint32_t capacity, size_t hit_size);

/** Copies the first `capacity` shapes on a line, nearest first, and returns how many it copied. A
 * shape that holds `from` is not hit. */
static inline uint32_t scrap_world_cast_ray_all(scrap_world *world, const scrap_query_def *query,
                                                scrap_vec2 from, scrap_vec2 to, scrap_hit *hits,
                                                uint32_t capacity) {
    return scrap_world_cast_ray_all_sized(world, query, from, to, hits, capacity, sizeof *hits);
}

/** See scrap_world_cast_ray(). */
SCRAP_API bool scrap_world_cast_ray_sized(scrap_world *world, const scrap_query_def *query, scrap_vec2 from,
                                          scrap_vec2 to, scrap_hit *hit, size_t hit_size);

/** Finds the first shape on a line. A shape that holds `from` is not hit. `hit` may be NULL. */
static inline bool scrap_world_cast_ray(scrap_world *world, const scrap_query_def *query, scrap_vec2 from,
                                        scrap_vec2 to, scrap_hit *hit) {
    return scrap_world_cast_ray_sized(world, query, from, to, hit, sizeof *hit);
}

/** See scrap_world_cast_shape(). */
SCRAP_API bool scrap_world_cast_shape_sized(scrap_world *world, const scrap_query_def *query,
                                            scrap_geometry geometry, scrap_pose from, scrap_vec2 translation,
                                            scrap_hit *hit, size_t hit_size);

/** Slides a geometry and finds the first shape that it meets, to within 0.5 mm. One that it already
 * overlaps is hit at fraction 0, unless the slide leads along it or out of it. `hit` may be NULL. */
static inline bool scrap_world_cast_shape(scrap_world *world, const scrap_query_def *query,
                                          scrap_geometry geometry, scrap_pose from, scrap_vec2 translation,
                                          scrap_hit *hit) {
    return scrap_world_cast_shape_sized(world, query, geometry, from, translation, hit, sizeof *hit);
}

/** See scrap_world_overlap(). */
SCRAP_API uint32_t scrap_world_overlap_sized(scrap_world *world, const scrap_query_def *query,
                                             scrap_geometry geometry, scrap_pose pose, scrap_hit *hits,
                                             uint32_t capacity, size_t hit_size);

/** Finds the shapes that overlap a geometry, which here may be a point: scrap_circle(0). Copies up to
 * `capacity` in slot order and returns how many. Given NULL, it only counts. */
static inline uint32_t scrap_world_overlap(scrap_world *world, const scrap_query_def *query,
                                           scrap_geometry geometry, scrap_pose pose, scrap_hit *hits,
                                           uint32_t capacity) {
    return scrap_world_overlap_sized(world, query, geometry, pose, hits, capacity, sizeof *hits);
}

/** See scrap_world_nearest(). */
SCRAP_API bool scrap_world_nearest_sized(scrap_world *world, const scrap_query_def *query, scrap_vec2 point,
                                         float max_distance, scrap_hit *hit, size_t hit_size);

/** Finds the shape whose surface is nearest to a point, or deepest around it. `hit` may be NULL. */
static inline bool scrap_world_nearest(scrap_world *world, const scrap_query_def *query, scrap_vec2 point,
                                       float max_distance, scrap_hit *hit) {
    return scrap_world_nearest_sized(world, query, point, max_distance, hit, sizeof *hit);
}

/** See scrap_body_touching(). */
SCRAP_API uint32_t scrap_body_touching_sized(const scrap_world *world, scrap_body_id body, scrap_hit *hits,
                                             uint32_t capacity, size_t hit_size);

/** The solid shapes that touched a body in the last step, once for each pair of shapes. `point` and
 * `normal` are as they are now. Copies up to `capacity` and returns how many. Given NULL, it only counts. */
static inline uint32_t scrap_body_touching(const scrap_world *world, scrap_body_id body, scrap_hit *hits,
                                           uint32_t capacity) {
    return scrap_body_touching_sized(world, body, hits, capacity, sizeof *hits);
}

/** See scrap_sensor_visitors(). */
SCRAP_API uint32_t scrap_sensor_visitors_sized(const scrap_world *world, scrap_shape_id sensor,
                                               scrap_hit *hits, uint32_t capacity, size_t hit_size);

/** The shapes that have begun and not ended in a sensor. Copies up to `capacity` and returns how many. Given
 * NULL, it only counts. */
static inline uint32_t scrap_sensor_visitors(const scrap_world *world, scrap_shape_id sensor, scrap_hit *hits,
                                             uint32_t capacity) {
    return scrap_sensor_visitors_sized(world, sensor, hits, capacity, sizeof *hits);
}

SCRAP_END_DECLS

#endif
