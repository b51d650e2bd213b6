#include "physics/hull.h"

#include <float.h>

static void set_face(sc_hull *hull, uint32_t i, scrap_vec2 corner, scrap_vec2 normal) {
    hull->x[i] = corner.x;
    hull->y[i] = corner.y;
    hull->nx[i] = normal.x;
    hull->ny[i] = normal.y;
}

static scrap_vec2 outward(scrap_vec2 from, scrap_vec2 to) {
    return v2_normalize(v2_perp(v2_sub(from, to)));
}

sc_hull sc_hull_make(const scrap_geometry *geometry) {
    const scrap_vec2 *points = geometry->points;
    uint32_t count = geometry->count;
    sc_hull hull = {.radius = geometry->radius, .thickness = geometry->radius};
    hull.corners = hull.points = (uint16_t)count;
    if (count == 1) {
        set_face(&hull, 0, points[0], v2(0, 1));
    } else if (count == 2) {
        scrap_vec2 normal = outward(points[0], points[1]);
        hull.corners = 4;
        for (uint32_t i = 0; i < 4; i++, normal = v2_perp(normal))
            set_face(&hull, i, points[i == 1 || i == 2], normal);
    } else {
        scrap_vec2 middle = v2(0, 0);
        for (uint32_t i = 0; i < count; i++)
            middle = v2_add_scaled(middle, points[i], 1.0f / (float)count);
        float inner = FLT_MAX;
        for (uint32_t i = 0; i < count; i++) {
            set_face(&hull, i, points[i], outward(points[i], points[(i + 1) % count]));
            inner = scrap_min(inner, v2_dot(sc_face_normal(&hull, i), v2_sub(points[i], middle)));
        }
        hull.thickness += scrap_max(inner, 0);
    }
    for (uint32_t i = hull.corners; i < SCRAP_MAX_POLYGON_POINTS; i++)
        set_face(&hull, i, sc_corner(&hull, 0), sc_face_normal(&hull, 0));
    return hull;
}

scrap_geometry sc_hull_geometry(const sc_hull *hull) {
    scrap_geometry geometry = {.count = hull->points, .radius = hull->radius};
    for (uint32_t i = 0; i < hull->points; i++)
        geometry.points[i] = sc_corner(hull, i);
    return geometry;
}

/* Area and its first and second moments about the first corner. */
typedef struct moments {
    double area, x, y, second;
} moments;

static void add_part(moments *sum, float area, scrap_vec2 center, float gyration) {
    sum->area += area;
    sum->x += (double)area * center.x;
    sum->y += (double)area * center.y;
    sum->second += area * ((double)gyration + (double)center.x * center.x + (double)center.y * center.y);
}

/* The strip along a face, and the slice of a disc at its end. */
static void add_rim(moments *sum, const sc_hull *hull, uint32_t face, scrap_vec2 a, scrap_vec2 b) {
    float radius = hull->radius, length = v2_distance(a, b);
    scrap_vec2 normal = sc_face_normal(hull, face), next = sc_face_normal(hull, sc_next_corner(hull, face));
    add_part(sum, length * radius, v2_add_scaled(v2_lerp(a, b, 0.5f), normal, radius / 2),
             (length * length + radius * radius) / 12);
    float angle = scrap_atan2(v2_cross(normal, next), v2_dot(normal, next));
    if (angle <= 0)
        return;
    scrap_vec2 offset = v2_scale(v2_perp(v2_sub(normal, next)), 2 * radius / (3 * angle));
    add_part(sum, angle * radius * radius / 2, v2_add(b, offset),
             radius * radius / 2 - v2_dot(offset, offset));
}

sc_hull_mass sc_hull_measure(const sc_hull *hull) {
    scrap_vec2 first = sc_corner(hull, 0);
    if (hull->corners == 1)
        return (sc_hull_mass){SCRAP_PI * hull->radius * hull->radius, first, hull->radius * hull->radius / 2};
    moments sum = {0};
    for (uint32_t i = 0; i < hull->corners; i++) {
        scrap_vec2 a = v2_sub(sc_corner(hull, i), first);
        scrap_vec2 b = v2_sub(sc_corner(hull, sc_next_corner(hull, i)), first);
        add_part(&sum, v2_cross(a, b) / 2, v2_scale(v2_add(a, b), 1.0f / 3),
                 (v2_dot(a, a) + v2_dot(b, b) - v2_dot(a, b)) / 18);
        if (hull->radius > 0)
            add_rim(&sum, hull, i, a, b);
    }
    if (sum.area <= 0)
        return (sc_hull_mass){0, first, 0};
    double x = sum.x / sum.area, y = sum.y / sum.area;
    return (sc_hull_mass){(float)sum.area, v2((float)(first.x + x), (float)(first.y + y)),
                          (float)(sum.second / sum.area - x * x - y * y)};
}

scrap_aabb sc_hull_bounds(const sc_hull *hull, scrap_pose pose) {
    scrap_aabb box = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    for (uint32_t i = 0; i < hull->points; i++) {
        scrap_vec2 at = pose_apply(pose, sc_corner(hull, i));
        box.min = v2(scrap_min(box.min.x, at.x - hull->radius), scrap_min(box.min.y, at.y - hull->radius));
        box.max = v2(scrap_max(box.max.x, at.x + hull->radius), scrap_max(box.max.y, at.y + hull->radius));
    }
    return box;
}

float sc_hull_reach(const sc_hull *hull, scrap_vec2 from) {
    float reach = 0;
    for (uint32_t i = 0; i < hull->points; i++)
        reach = scrap_max(reach, v2_distance(from, sc_corner(hull, i)));
    return reach;
}

float sc_hull_distance(const sc_hull *hull, scrap_vec2 point, scrap_vec2 *normal) {
    float highest = -FLT_MAX, nearest = FLT_MAX;
    scrap_vec2 face_normal = v2(0, 1), away = v2(0, 0);
    for (uint32_t i = 0; i < hull->corners; i++) {
        scrap_vec2 face = sc_face_normal(hull, i), offset = v2_sub(point, sc_corner(hull, i));
        scrap_vec2 edge = v2_sub(sc_corner(hull, sc_next_corner(hull, i)), sc_corner(hull, i));
        float height = v2_dot(face, offset), along = v2_dot(offset, edge);
        if (height > highest) {
            highest = height;
            face_normal = face;
        }
        if (along > 0)
            offset = along < v2_dot(edge, edge) ? v2_scale(face, height) : v2_sub(offset, edge);
        if (v2_dot(offset, offset) < nearest) {
            nearest = v2_dot(offset, offset);
            away = offset;
        }
    }
    bool inside = hull->corners > 1 && highest <= 0;
    *normal = inside || nearest < 1e-20f ? face_normal : v2_normalize(away);
    return (inside ? highest : sqrtf(nearest)) - hull->radius;
}

static bool ray_meets_disc(scrap_vec2 offset, scrap_vec2 travel, float radius, float *fraction,
                           scrap_vec2 *normal) {
    float square = v2_dot(travel, travel), nearest = -v2_dot(offset, travel) / square;
    scrap_vec2 miss = v2_add_scaled(offset, travel, nearest);
    float room = radius * radius - v2_dot(miss, miss);
    if (!(room >= 0))
        return false;
    float back = sqrtf(room / square);
    if (!sc_within(nearest - back, 0, *fraction))
        return false;
    *fraction = nearest - back;
    *normal = v2_normalize(v2_add_scaled(miss, travel, -back));
    return true;
}

/* Clips the ray by each face, so that it cannot slip between two of them. */
static bool ray_meets_polygon(const sc_hull *hull, scrap_vec2 from, scrap_vec2 travel, float *fraction,
                              scrap_vec2 *normal) {
    float enter = -1, leave = 1;
    for (uint32_t i = 0; i < hull->corners; i++) {
        scrap_vec2 face = sc_face_normal(hull, i);
        float height = v2_dot(face, v2_sub(from, sc_corner(hull, i))), rate = v2_dot(face, travel);
        if (rate < 0 && -height / rate > enter) {
            enter = -height / rate;
            *normal = face;
        } else if (rate > 0) {
            leave = scrap_min(leave, -height / rate);
        } else if (rate == 0 && height > 0) {
            return false;
        }
    }
    *fraction = enter;
    return enter >= 0 && enter <= leave;
}

bool sc_hull_cast_ray(const sc_hull *hull, scrap_vec2 from, scrap_vec2 travel, float *fraction,
                      scrap_vec2 *normal) {
    *fraction = 1;
    if (hull->corners == 1)
        return ray_meets_disc(v2_sub(from, sc_corner(hull, 0)), travel, hull->radius, fraction, normal);
    if (hull->radius == 0 && hull->points > 2)
        return ray_meets_polygon(hull, from, travel, fraction, normal);
    if (sc_hull_distance(hull, from, normal) < 0)
        return false;
    bool met = false;
    for (uint32_t i = 0; i < hull->corners; i++) {
        scrap_vec2 face = sc_face_normal(hull, i), offset = v2_sub(from, sc_corner(hull, i));
        if (hull->radius > 0)
            met |= ray_meets_disc(offset, travel, hull->radius, fraction, normal);
        float rate = v2_dot(face, travel),
              when = rate < 0 ? (hull->radius - v2_dot(face, offset)) / rate : -1;
        if (!sc_within(when, 0, *fraction))
            continue;
        scrap_vec2 edge = v2_sub(sc_corner(hull, sc_next_corner(hull, i)), sc_corner(hull, i));
        float length = v2_cross(face, edge), along = v2_cross(face, v2_add_scaled(offset, travel, when));
        if (length > 0 && sc_within(along, -1e-5f, length + 1e-5f)) {
            *fraction = when;
            *normal = face;
            met = true;
        }
    }
    return met;
}
