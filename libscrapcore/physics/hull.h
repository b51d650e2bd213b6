/* The one kind of shape: a convex hull of up to eight corners, grown by a radius. */
#ifndef SCRAPCORE_PHYSICS_HULL_H
#define SCRAPCORE_PHYSICS_HULL_H

#include <scrapcore/shape.h>

#include "base/system.h"
#include "base/vec2.h"

/* Face i runs from corner i to the next. A line is a rectangle of no width, so that its ends have
 * faces too. Unused lanes repeat the first. */
typedef struct sc_hull {
    float x[SCRAP_MAX_POLYGON_POINTS], y[SCRAP_MAX_POLYGON_POINTS];
    float nx[SCRAP_MAX_POLYGON_POINTS], ny[SCRAP_MAX_POLYGON_POINTS];
    float radius;
    float thickness; /* The least distance from the middle to the surface. */
    uint16_t corners;
    uint16_t points; /* As in the geometry: 2 for a line. */
} sc_hull;

typedef struct sc_hull_mass {
    float area;
    scrap_vec2 center;
    float gyration; /* Inertia about `center` for each unit of mass. */
} sc_hull_mass;

static inline scrap_vec2 sc_corner(const sc_hull *hull, uint32_t i) {
    return v2(hull->x[i], hull->y[i]);
}
static inline scrap_vec2 sc_face_normal(const sc_hull *hull, uint32_t i) {
    return v2(hull->nx[i], hull->ny[i]);
}
static inline uint32_t sc_next_corner(const sc_hull *hull, uint32_t i) {
    return i + 1 < hull->corners ? i + 1 : 0;
}

/* Checks a caller's geometry and puts it in order. `least_radius` applies to a single point. */
scrap_result sc_geometry_clean(const scrap_sim *sim, scrap_geometry *geometry, float least_radius);

/* From a clean geometry, and back. */
sc_hull sc_hull_make(const scrap_geometry *geometry);
scrap_geometry sc_hull_geometry(const sc_hull *hull);

sc_hull_mass sc_hull_measure(const sc_hull *hull);
scrap_aabb sc_hull_bounds(const sc_hull *hull, scrap_pose pose);

/* The farthest corner's distance from a point. */
float sc_hull_reach(const sc_hull *hull, scrap_vec2 from);

/* The distance from the surface, negative inside, and the way out. */
float sc_hull_distance(const sc_hull *hull, scrap_vec2 point, scrap_vec2 *normal);

/* Where a ray that starts outside enters, as a fraction of `travel` up to 1. */
bool sc_hull_cast_ray(const sc_hull *hull, scrap_vec2 from, scrap_vec2 travel, float *fraction,
                      scrap_vec2 *normal);

#endif
