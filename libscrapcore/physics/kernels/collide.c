/* Where two hulls meet, and when. */
#include "physics/kernels/sift.h"

enum {
    MAX_SWEEP_STEPS = 24
};

typedef struct face {
    uint32_t index;
    float height;
} face;

SC_INLINE face highest_lane(wide heights) {
    sc_lanes lanes;
    store(lanes, heights);
    uint32_t lane = sc_lowest_bit(bits_of(at_most(greatest(heights), heights)) | 0x100) % SC_LANES;
    return (face){lane, lanes[lane]};
}

static void meet_round(scrap_vec2 a, float radius_a, scrap_vec2 b, float radius_b, scrap_vec2 fallback,
                       sc_manifold *m) {
    scrap_vec2 offset = v2_sub(b, a);
    float distance = v2_length(offset);
    m->normal = distance > 1e-9f ? v2_scale(offset, 1 / distance) : fallback;
    m->separation = m->gap[0] = distance - radius_a - radius_b;
    m->point[0] = v2_add_scaled(a, m->normal, radius_a + m->separation / 2);
    m->count = 1;
    m->meeting = SC_MEET_ROUND;
}

/* In the hull's frame, with the normal towards the circle. */
static void hull_meets_circle(const sc_hull *hull, scrap_vec2 center, float radius, sc_manifold *m) {
    if (hull->corners == 1) {
        meet_round(sc_corner(hull, 0), hull->radius, center, radius, v2(0, 1), m);
        return;
    }
    wide2 offsets = sub2(splat2(center.x, center.y), load2(hull->x, hull->y));
    face best = highest_lane(dot2(load2(hull->nx, hull->ny), offsets));
    scrap_vec2 normal = sc_face_normal(hull, best.index);
    scrap_vec2 from = sc_corner(hull, best.index), to = sc_corner(hull, sc_next_corner(hull, best.index));
    bool before = v2_cross(normal, v2_sub(center, from))<0, after = v2_cross(normal, v2_sub(center, to))> 0;
    if (best.height > 0 && (before || after)) {
        meet_round(before ? from : to, hull->radius, center, radius, normal, m);
        return;
    }
    m->normal = normal;
    m->separation = m->gap[0] = best.height - hull->radius - radius;
    m->point[0] = v2_add_scaled(center, normal, -radius - m->separation / 2);
    m->count = 1;
    m->meeting = SC_MEET_FACE;
}

/* A hull's corners and normals in another frame. */
typedef struct placed_hull {
    sc_lanes x, y, nx, ny;
} placed_hull;

typedef struct outline {
    const sc_hull *hull;
    const float *x, *y, *nx, *ny;
} outline;

SC_INLINE face farthest_face(const outline *own, const outline *other) {
    wide2 normals = load2(own->nx, own->ny);
    wide lowest = dot2(normals, splat2(other->x[0], other->y[0]));
    for (uint32_t i = 1; i < 4; i++)
        lowest = lesser(lowest, dot2(normals, splat2(other->x[i], other->y[i])));
    for (uint32_t i = 4; i < other->hull->corners; i++)
        lowest = lesser(lowest, dot2(normals, splat2(other->x[i], other->y[i])));
    return highest_lane(sub(lowest, dot2(normals, load2(own->x, own->y))));
}

SC_INLINE scrap_vec2 corner_of(const outline *shape, uint32_t i) {
    return v2(shape->x[i], shape->y[i]);
}

/* Clips the other hull's most opposed edge to a face. The normal is that face's. */
static void clip_to_face(const outline *own, face best, const outline *other, sc_manifold *m) {
    scrap_vec2 normal = v2(own->nx[best.index], own->ny[best.index]), along = v2_perp(normal);
    scrap_vec2 start = corner_of(own, best.index),
               end = corner_of(own, sc_next_corner(own->hull, best.index));
    wide facing = dot2(load2(other->nx, other->ny), splat2(-normal.x, -normal.y));
    if (other->hull->points == 2) /* A line's long sides hold its ends too. */
        facing = pick(mask_of(0x0A), splat(-1), facing);
    uint32_t edge = highest_lane(facing).index;
    scrap_vec2 ends[2] = {corner_of(other, sc_next_corner(other->hull, edge)), corner_of(other, edge)};
    float at[2], height[2], length = v2_dot(v2_sub(end, start), along);
    for (int i = 0; i < 2; i++) {
        at[i] = v2_dot(v2_sub(ends[i], start), along);
        height[i] = v2_dot(v2_sub(ends[i], start), normal);
    }
    float own_radius = own->hull->radius, radii = own_radius + other->hull->radius;
    /* Two corners are the nearest points if each is the nearest point of its edge to the other. */
    for (int i = 0; i < 2 && radii > 0 && best.height > 0; i++) {
        scrap_vec2 corner = at[i] < 0 ? start : end;
        bool beside = at[i] < 0 || at[i] > length;
        if (beside && v2_dot(v2_sub(corner, ends[i]), v2_sub(ends[!i], ends[i])) <= 0) {
            meet_round(corner, own_radius, ends[i], other->hull->radius, normal, m);
            return;
        }
    }
    float graze = scrap_min(SC_SLOP, length / 4), width = at[1] - at[0];
    m->meeting = radii == 0 && (at[1] < graze || at[0] > length - graze) ? SC_MEET_GRAZE : SC_MEET_FACE;
    m->normal = normal;
    m->separation = best.height - radii;
    m->count = 2;
    float slope = width > 1e-6f ? (height[1] - height[0]) / width : 0;
    for (int i = 0; i < 2; i++) {
        float clipped = scrap_clamp(at[i], 0, length);
        m->gap[i] = scrap_max(height[i] + (clipped - at[i]) * slope, best.height) - radii;
        m->point[i] = v2_add_scaled(v2_add_scaled(start, along, clipped), normal, own_radius + m->gap[i] / 2);
    }
}

SC_INLINE void swap_points(sc_manifold *m) {
    scrap_vec2 point = m->point[0];
    float gap = m->gap[0];
    m->point[0] = m->point[1];
    m->gap[0] = m->gap[1];
    m->point[1] = point;
    m->gap[1] = gap;
}

/* In a's frame. Two points run along the normal turned left, whichever hull gave the face. */
static void hull_meets_hull(const sc_hull *a, const sc_hull *b, scrap_pose pose, float limit,
                            sc_manifold *m) {
    placed_hull placed;
    wide2 rotation = splat2(pose.rotation.c, pose.rotation.s);
    store2(placed.x, placed.y,
           add2(rotate2(rotation, load2(b->x, b->y)), splat2(pose.position.x, pose.position.y)));
    store2(placed.nx, placed.ny, rotate2(rotation, load2(b->nx, b->ny)));
    outline outlines[2] = {{a, a->x, a->y, a->nx, a->ny}, {b, placed.x, placed.y, placed.nx, placed.ny}};
    face faces[2] = {farthest_face(&outlines[0], &outlines[1]), farthest_face(&outlines[1], &outlines[0])};
    bool flip = faces[1].height > faces[0].height + FACE_PREFERENCE;
    face best = faces[flip];
    m->separation = best.height - a->radius - b->radius;
    m->normal = v2(outlines[flip].nx[best.index], outlines[flip].ny[best.index]);
    m->count = 0;
    m->meeting = SC_MEET_FACE;
    if (m->separation <= limit)
        clip_to_face(&outlines[flip], best, &outlines[!flip], m);
    if (flip) {
        m->normal = v2_neg(m->normal);
        if (m->count == 2)
            swap_points(m);
    }
}

SC_INLINE scrap_pose pose_at(const sc_mover *mover, scrap_vec2 center, float time) {
    scrap_rot rotation = mover->rotation;
    if (time > 0 && mover->turn != 0)
        rotation = rot_mul(sc_small_rotation(mover->turn * time), rotation);
    return (scrap_pose){v2_sub(center, v2_rotate(rotation, mover->local_center)), rotation};
}

void SC_KERNEL(collide)(const sc_mover *a, const sc_mover *b, float time, float limit, sc_manifold *m) {
    m->time = time;
    m->center_b = v2_add_scaled(v2_sub(b->center, a->center), v2_sub(b->move, a->move), time);
    scrap_pose pose_a = pose_at(a, v2(0, 0), time), pose_b = pose_at(b, m->center_b, time), frame = pose_a;
    if (b->hull->corners == 1) {
        scrap_vec2 center = pose_unapply(pose_a, pose_apply(pose_b, sc_corner(b->hull, 0)));
        hull_meets_circle(a->hull, center, b->hull->radius, m);
    } else if (a->hull->corners == 1) {
        scrap_vec2 center = pose_unapply(pose_b, pose_apply(pose_a, sc_corner(a->hull, 0)));
        hull_meets_circle(b->hull, center, a->hull->radius, m);
        m->normal = v2_neg(m->normal);
        frame = pose_b;
    } else {
        hull_meets_hull(a->hull, b->hull, pose_between(pose_a, pose_b), limit, m);
    }
    m->normal = v2_rotate(frame.rotation, m->normal);
    for (uint32_t i = 0; i < m->count; i++)
        m->point[i] = pose_apply(frame, m->point[i]);
}

/* Conservative advancement: no point can close the gap along the normal faster than `closing`. */
bool SC_KERNEL(sweep)(const sc_mover *a, const sc_mover *b, float aim, float tolerance, sc_manifold *m) {
    scrap_vec2 travel = v2_sub(a->move, b->move);
    float swing = fabsf(a->turn) * a->reach + fabsf(b->turn) * b->reach;
    for (int step = 0; m->separation > aim + tolerance; step++) {
        float closing = v2_dot(travel, m->normal) + swing;
        if (closing <= 0 || m->time >= 1 || step == MAX_SWEEP_STEPS)
            return false;
        SC_KERNEL(collide)(a, b, scrap_min(m->time + (m->separation - aim) / closing, 1), FLT_MAX, m);
    }
    return true;
}
