/* Inline 2D arithmetic for the library itself, which is built without contraction. */
#ifndef SCRAPCORE_BASE_VEC2_H
#define SCRAPCORE_BASE_VEC2_H

#include <scrapcore/math2d.h>

#include <math.h>

static inline scrap_vec2 v2(float x, float y) {
    return (scrap_vec2){x, y};
}
static inline scrap_vec2 v2_add(scrap_vec2 a, scrap_vec2 b) {
    return v2(a.x + b.x, a.y + b.y);
}
static inline scrap_vec2 v2_sub(scrap_vec2 a, scrap_vec2 b) {
    return v2(a.x - b.x, a.y - b.y);
}
static inline scrap_vec2 v2_neg(scrap_vec2 v) {
    return v2(-v.x, -v.y);
}
static inline scrap_vec2 v2_perp(scrap_vec2 v) {
    return v2(-v.y, v.x);
}
static inline scrap_vec2 v2_scale(scrap_vec2 v, float factor) {
    return v2(v.x * factor, v.y * factor);
}
static inline scrap_vec2 v2_add_scaled(scrap_vec2 a, scrap_vec2 b, float factor) {
    return v2(a.x + b.x * factor, a.y + b.y * factor);
}
static inline scrap_vec2 v2_lerp(scrap_vec2 a, scrap_vec2 b, float t) {
    return v2_add_scaled(a, v2_sub(b, a), t);
}
static inline float v2_dot(scrap_vec2 a, scrap_vec2 b) {
    return a.x * b.x + a.y * b.y;
}
static inline float v2_cross(scrap_vec2 a, scrap_vec2 b) {
    return a.x * b.y - a.y * b.x;
}
static inline float v2_length(scrap_vec2 v) {
    return sqrtf(v2_dot(v, v));
}
static inline float v2_distance(scrap_vec2 a, scrap_vec2 b) {
    return v2_length(v2_sub(b, a));
}

static inline scrap_vec2 v2_normalize(scrap_vec2 v) {
    float length = v2_length(v);
    return length > 1e-15f ? v2(v.x / length, v.y / length) : v2(0, 0);
}

static inline scrap_vec2 v2_rotate(scrap_rot q, scrap_vec2 v) {
    return v2(q.c * v.x - q.s * v.y, q.s * v.x + q.c * v.y);
}
static inline scrap_vec2 v2_unrotate(scrap_rot q, scrap_vec2 v) {
    return v2(q.c * v.x + q.s * v.y, q.c * v.y - q.s * v.x);
}
static inline scrap_rot rot_mul(scrap_rot a, scrap_rot b) {
    return (scrap_rot){a.c * b.c - a.s * b.s, a.s * b.c + a.c * b.s};
}

/* The rotation from `a` to `b`. */
static inline scrap_rot rot_between(scrap_rot a, scrap_rot b) {
    return (scrap_rot){a.c * b.c + a.s * b.s, a.c * b.s - a.s * b.c};
}

static inline scrap_vec2 pose_apply(scrap_pose pose, scrap_vec2 local) {
    return v2_add(pose.position, v2_rotate(pose.rotation, local));
}
static inline scrap_vec2 pose_unapply(scrap_pose pose, scrap_vec2 world) {
    return v2_unrotate(pose.rotation, v2_sub(world, pose.position));
}

/* `b` in the frame of `a`. */
static inline scrap_pose pose_between(scrap_pose a, scrap_pose b) {
    return (scrap_pose){pose_unapply(a, b.position), rot_between(a.rotation, b.rotation)};
}

#endif
