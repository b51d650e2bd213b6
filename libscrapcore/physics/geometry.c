/* The caller's outlines: making them, and checking them. */
#include "physics/world.h"

#define WELD_DISTANCE 0.001f

scrap_geometry scrap_circle(float radius) {
    return (scrap_geometry){.count = 1, .radius = radius};
}

scrap_geometry scrap_capsule(scrap_vec2 a, scrap_vec2 b, float radius) {
    return (scrap_geometry){.count = 2, .radius = radius, .points = {a, b}};
}

scrap_geometry scrap_segment(scrap_vec2 a, scrap_vec2 b) {
    return scrap_capsule(a, b, 0);
}

scrap_geometry scrap_box(float half_width, float half_height) {
    float x = half_width, y = half_height;
    return (scrap_geometry){.count = 4, .points = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
}

scrap_geometry scrap_polygon(const scrap_vec2 *points, uint32_t count) {
    scrap_geometry geometry = {.count = points ? count : 0};
    for (uint32_t i = 0; i < sc_min_u32(geometry.count, SCRAP_MAX_POLYGON_POINTS); i++)
        geometry.points[i] = points[i];
    return geometry;
}

scrap_geometry scrap_regular_polygon(uint32_t corners, float radius) {
    scrap_geometry geometry = {.count = corners};
    for (uint32_t i = 0; i < sc_min_u32(corners, SCRAP_MAX_POLYGON_POINTS); i++)
        geometry.points[i] = v2_rotate(sc_rotation(SCRAP_TAU * (float)i / (float)corners), v2(radius, 0));
    return geometry;
}

scrap_geometry scrap_geometry_moved(scrap_geometry geometry, scrap_vec2 offset, float angle) {
    scrap_pose pose = {offset, isfinite(angle) ? sc_rotation(angle) : (scrap_rot){NAN, NAN}};
    for (uint32_t i = 0; i < sc_min_u32(geometry.count, SCRAP_MAX_POLYGON_POINTS); i++)
        geometry.points[i] = pose_apply(pose, geometry.points[i]);
    return geometry;
}

static scrap_geometry welded(const scrap_geometry *geometry) {
    scrap_geometry kept = {.radius = geometry->radius};
    for (uint32_t i = 0; i < geometry->count; i++) {
        bool apart = true;
        for (uint32_t k = 0; k < kept.count; k++)
            apart &= v2_distance(kept.points[k], geometry->points[i]) >= WELD_DISTANCE;
        if (apart)
            kept.points[kept.count++] = geometry->points[i];
    }
    return kept;
}

/* True if `c` rather than `b` follows `a` on the hull: it is to the right, or in line and farther. */
static bool turns_wider(scrap_vec2 a, scrap_vec2 b, scrap_vec2 c) {
    scrap_vec2 to_b = v2_sub(b, a), to_c = v2_sub(c, a);
    float side = v2_cross(to_b, to_c), farther = scrap_max(v2_length(to_b), v2_length(to_c));
    if (fabsf(side) > farther * (1e-4f + 1e-6f * farther) || v2_dot(to_b, to_c) < 0)
        return side < 0;
    return v2_dot(to_c, to_c) > v2_dot(to_b, to_b);
}

/* Gift wrapping. The result starts at the earliest of the caller's points that is a corner. */
static scrap_geometry wrapped(const scrap_geometry *cloud) {
    const scrap_vec2 *points = cloud->points;
    uint32_t at = 0, order[SCRAP_MAX_POLYGON_POINTS], count = 0, seen = 0, earliest = 0;
    for (uint32_t i = 1; i < cloud->count; i++)
        if (v2_distance(points[i], points[0]) > v2_distance(points[at], points[0]))
            at = i;
    while (!(seen >> at & 1)) {
        seen |= 1u << at;
        order[count] = at;
        earliest = at < order[earliest] ? count : earliest;
        count++;
        uint32_t next = at == 0;
        for (uint32_t i = 0; i < cloud->count; i++)
            if (i != at && i != next && turns_wider(points[at], points[next], points[i]))
                next = i;
        at = next;
    }
    scrap_geometry hull = {.count = count, .radius = cloud->radius};
    for (uint32_t i = 0; i < count; i++)
        hull.points[i] = points[order[(earliest + i) % count]];
    return hull;
}

scrap_result sc_geometry_clean(const scrap_sim *sim, scrap_geometry *geometry, float least_radius) {
    SC_REQUIRE(sim, geometry->count >= 1 && geometry->count <= SCRAP_MAX_POLYGON_POINTS,
               "geometry.count is %u; it must be 1 to %d.", geometry->count, SCRAP_MAX_POLYGON_POINTS);
    SC_REQUIRE(sim, sc_within(geometry->radius, 0, SCRAP_MAX_DISTANCE),
               "geometry.radius is %g; it must be from 0 to %g.", geometry->radius, SCRAP_MAX_DISTANCE);
    for (uint32_t i = 0; i < geometry->count; i++) {
        scrap_vec2 point = geometry->points[i];
        SC_REQUIRE(sim, fabsf(point.x) <= SCRAP_MAX_DISTANCE && fabsf(point.y) <= SCRAP_MAX_DISTANCE,
                   "geometry.points[%u] is (%g, %g); it must be finite and within %g.", i, point.x, point.y,
                   SCRAP_MAX_DISTANCE);
    }
    scrap_geometry cloud = welded(geometry);
    SC_REQUIRE(sim, cloud.count > 1 || cloud.radius >= least_radius,
               "geometry is a single point of radius %g; the radius must be at least %g.", cloud.radius,
               least_radius);
    *geometry = cloud.count > 2 ? wrapped(&cloud) : cloud;
    if (geometry->count == cloud.count)
        return SCRAP_OK;
    sc_hull hull = sc_hull_make(geometry);
    for (uint32_t i = 0; i < cloud.count; i++) {
        scrap_vec2 normal, point = cloud.points[i];
        SC_REQUIRE(sim, sc_hull_distance(&hull, point, &normal) + hull.radius > -WELD_DISTANCE,
                   "geometry is concave at (%g, %g); make it of several convex shapes.", point.x, point.y);
    }
    return SCRAP_OK;
}
