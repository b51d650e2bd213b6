#include "ai/walls.h"

#include "physics/world.h"

enum {
    MAX_PUSHES = 3 /* A corner takes two. */
};

sc_walls sc_walls_of(scrap_world *world, uint32_t mask) {
    scrap_query_def query = {
        .size = sizeof query, .mask = mask ? mask : UINT32_MAX, .flags = mask ? 0 : SCRAP_QUERY_STATIC_ONLY};
    return (sc_walls){world, query};
}

static scrap_pose upright(scrap_vec2 at) {
    return (scrap_pose){at, {1, 0}};
}

bool sc_walls_between(const sc_walls *walls, scrap_vec2 from, scrap_vec2 to) {
    return scrap_world_cast_ray(walls->world, &walls->query, from, to, NULL);
}

bool sc_walls_touch(const sc_walls *walls, scrap_geometry geometry, scrap_vec2 at) {
    return scrap_world_overlap(walls->world, &walls->query, geometry, upright(at), NULL, 0) > 0;
}

bool sc_walls_sweep(const sc_walls *walls, scrap_vec2 from, scrap_vec2 move, float radius, scrap_hit *hit) {
    return scrap_world_cast_shape(walls->world, &walls->query, scrap_circle(radius), upright(from), move,
                                  hit);
}

scrap_vec2 sc_walls_push_out(const sc_walls *walls, scrap_vec2 at, float radius) {
    scrap_hit hit;
    for (uint32_t i = 0; i < MAX_PUSHES; i++) {
        if (!scrap_world_nearest(walls->world, &walls->query, at, radius, &hit))
            break;
        at = v2_add_scaled(at, hit.normal, radius - hit.distance + 1e-3f);
    }
    return at;
}

static void feel_shape(const scrap_world *world, scrap_party party, scrap_vec2 from, const scrap_vec2 *ways,
                       uint32_t count, float *distances) {
    const sc_hull *hull = &world->shapes[party.shape.index].hull;
    scrap_pose pose = sc_pose(world, party.body.index);
    scrap_vec2 local = pose_unapply(pose, from), out, normal;
    float gap = sc_hull_distance(hull, local, &out), fraction;
    for (uint32_t i = 0; i < count; i++) {
        scrap_vec2 way = v2_unrotate(pose.rotation, ways[i]);
        /* A convex shape lies beyond its nearest tangent, which most rays do not reach. */
        if (-v2_dot(way, out) * distances[i] <= scrap_max(gap, 0))
            continue;
        if (gap <= 0)
            distances[i] = 0;
        else if (sc_hull_cast_ray(hull, local, v2_scale(way, distances[i]), &fraction, &normal))
            distances[i] *= fabsf(fraction);
    }
}

void sc_patch_cover(sc_patch *patch, const sc_walls *walls, scrap_aabb needed, scrap_aabb wanted) {
    if (scrap_aabb_contains(patch->area, needed.min) && scrap_aabb_contains(patch->area, needed.max))
        return;
    scrap_vec2 half = v2_scale(v2_sub(wanted.max, wanted.min), 0.5f);
    patch->area = wanted;
    patch->count = scrap_world_overlap(walls->world, &walls->query, scrap_box(half.x, half.y),
                                       upright(v2_add(wanted.min, half)), patch->hits, SC_PATCH_SHAPES + 1);
    for (uint32_t i = 0; i < patch->count && patch->count <= SC_PATCH_SHAPES; i++)
        patch->bounds[i] = scrap_shape_bounds(walls->world, patch->hits[i].party.shape);
}

bool sc_walls_feel(const sc_walls *walls, const sc_patch *patch, scrap_vec2 from, float reach,
                   const scrap_vec2 *ways, uint32_t count, float *distances) {
    for (uint32_t i = 0; i < count; i++) {
        scrap_hit hit;
        bool met =
            patch->count > SC_PATCH_SHAPES && scrap_world_cast_ray(walls->world, &walls->query, from,
                                                                   v2_add_scaled(from, ways[i], reach), &hit);
        distances[i] = met ? hit.distance : reach;
    }
    bool is_near = patch->count > SC_PATCH_SHAPES;
    for (uint32_t i = 0; i < patch->count && patch->count <= SC_PATCH_SHAPES; i++) {
        scrap_aabb grown = {v2_sub(patch->bounds[i].min, v2(reach, reach)),
                            v2_add(patch->bounds[i].max, v2(reach, reach))};
        if (scrap_aabb_contains(grown, from) &&
            !SCRAP_ID_EQUAL(patch->hits[i].party.body, walls->query.ignore)) {
            feel_shape(walls->world, patch->hits[i].party, from, ways, count, distances);
            is_near = true;
        }
    }
    return is_near;
}
