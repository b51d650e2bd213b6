/* Distances and sweeps between a capsule and one convex thing, in that thing's frame. */
#ifndef SCRAPCORE_MOTION_CONVEX_H
#define SCRAPCORE_MOTION_CONVEX_H

#include "base/vec3.h"

typedef struct sc_capsule {
    scrap_vec3 from, axis;
    float radius;
} sc_capsule;

typedef struct sc_triangle {
    scrap_vec3 corners[3], normal;
    uint32_t number; /* As the caller counted. */
} sc_triangle;

/* A triangle; or else a box about the origin, rounded by `radius`, which with no size is a sphere. */
typedef struct sc_convex {
    const sc_triangle *triangle;
    scrap_vec3 half_size;
    float radius;
} sc_convex;

typedef struct sc_meeting {
    scrap_vec3 point, normal;
    float gap, fraction;
} sc_meeting;

/* False if the capsule is further than `reach`, or behind a triangle. */
bool sc_convex_touch(const sc_convex *convex, const sc_capsule *capsule, float reach, sc_meeting *meeting);

/* False unless they meet within `limit` of the move. A capsule with no size is a ray. */
bool sc_convex_cast(const sc_convex *convex, const sc_capsule *capsule, scrap_vec3 move, float limit,
                    sc_meeting *meeting);

#endif
