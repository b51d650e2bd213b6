#include "rules/outline.h"

#include "base/vec2.h"

#include <float.h>
#include <scrapcore/body.h>

enum {
    MAX_SWEEP_ROUNDS = 32
};

/* A sweep has arrived when the gap is below this. */
#define TOUCH 0.001f

bool sc_gather_shapes(scrap_world *world, const scrap_query_def *query, scrap_geometry geometry,
                      scrap_vec2 position, sc_array *hits) {
    scrap_pose pose = {position, {1, 0}};
    for (hits->count = 0;;) {
        uint32_t count = scrap_world_overlap(world, query, geometry, pose, hits->data, hits->capacity);
        if (count == hits->capacity)
            count = scrap_world_overlap(world, query, geometry, pose, NULL, 0);
        if (count <= hits->capacity) {
            hits->count = count;
            return true;
        }
        if (!sc_array_grow(scrap_world_sim(world), hits, count, sizeof(scrap_hit)))
            return false;
    }
}

typedef struct gap {
    scrap_vec2 normal;
    float distance;
} gap;

static gap gap_to_outline(const scrap_geometry *outline, scrap_vec2 from) {
    gap best = {.distance = FLT_MAX};
    scrap_vec2 outwards = v2(0, 1);
    bool inside = outline->count > 2;
    for (uint32_t i = 0; i < outline->count; i++) {
        scrap_vec2 corner = outline->points[i];
        scrap_vec2 edge = v2_sub(outline->points[(i + 1) % outline->count], corner);
        scrap_vec2 offset = v2_sub(from, corner);
        float squared = v2_dot(edge, edge), side = v2_cross(offset, edge);
        float along = squared > 0 ? scrap_clamp(v2_dot(offset, edge) / squared, 0, 1) : 0;
        scrap_vec2 away = v2_add_scaled(offset, edge, -along);
        float distance = v2_length(away);
        inside = inside && side <= 0;
        if (distance >= best.distance)
            continue;
        if (squared > 0)
            outwards = v2_normalize(v2(edge.y, -edge.x));
        /* Beside an edge, its own normal is exact however near the point is. */
        bool beside = (along > 0 && along < 1) || distance < 1e-6f;
        best = (gap){beside ? (side < 0 ? v2_neg(outwards) : outwards) : v2_normalize(away), distance};
    }
    if (inside)
        best = (gap){outwards, -best.distance};
    best.distance -= outline->radius;
    return best;
}

static void write_gap(scrap_pose pose, scrap_vec2 local, gap found, scrap_hit *hit) {
    hit->point = pose_apply(pose, v2_add_scaled(local, found.normal, -found.distance));
    hit->normal = v2_rotate(pose.rotation, found.normal);
    hit->distance = found.distance;
}

void sc_measure_shape(const scrap_world *world, scrap_vec2 from, scrap_hit *hit) {
    scrap_geometry outline = scrap_shape_geometry(world, hit->party.shape);
    scrap_pose pose = scrap_body_pose(world, hit->party.body);
    scrap_vec2 local = pose_unapply(pose, from);
    write_gap(pose, local, gap_to_outline(&outline, local), hit);
}

/* Newton's method. The distance to a convex shape is convex along a line, so no round goes too far. */
bool sc_sweep_to_shape(const scrap_world *world, scrap_vec2 from, scrap_vec2 translation, float radius,
                       scrap_hit *hit) {
    scrap_geometry outline = scrap_shape_geometry(world, hit->party.shape);
    scrap_pose pose = scrap_body_pose(world, hit->party.body);
    scrap_vec2 at = pose_unapply(pose, from), way = v2_unrotate(pose.rotation, translation);
    float fraction = 0;
    for (int round = 0;; round++) {
        gap found = gap_to_outline(&outline, at);
        float room = found.distance - radius, closing = -v2_dot(found.normal, way);
        if (room < TOUCH || round == MAX_SWEEP_ROUNDS) {
            write_gap(pose, at, found, hit);
            hit->fraction = fraction;
            return true;
        }
        float travel = room - TOUCH / 2;
        if (travel > closing * (1 - fraction))
            return false;
        fraction += travel / closing;
        at = v2_add_scaled(at, way, travel / closing);
    }
}
