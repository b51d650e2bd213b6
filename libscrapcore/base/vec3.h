/* Inline 3D arithmetic for the library itself, which is built without contraction. */
#ifndef SCRAPCORE_BASE_VEC3_H
#define SCRAPCORE_BASE_VEC3_H

#include <scrapcore/math3d.h>

#include <math.h>

static inline scrap_vec3 v3(float x, float y, float z) {
    return (scrap_vec3){x, y, z};
}
static inline scrap_vec3 v3_add(scrap_vec3 a, scrap_vec3 b) {
    return v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline scrap_vec3 v3_sub(scrap_vec3 a, scrap_vec3 b) {
    return v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline scrap_vec3 v3_neg(scrap_vec3 v) {
    return v3(-v.x, -v.y, -v.z);
}
static inline scrap_vec3 v3_scale(scrap_vec3 v, float factor) {
    return v3(v.x * factor, v.y * factor, v.z * factor);
}
static inline scrap_vec3 v3_add_scaled(scrap_vec3 a, scrap_vec3 b, float factor) {
    return v3(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}
static inline float v3_dot(scrap_vec3 a, scrap_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline scrap_vec3 v3_cross(scrap_vec3 a, scrap_vec3 b) {
    return v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float v3_length(scrap_vec3 v) {
    return sqrtf(v3_dot(v, v));
}
static inline float v3_distance(scrap_vec3 a, scrap_vec3 b) {
    return v3_length(v3_sub(b, a));
}
static inline scrap_vec3 v3_min(scrap_vec3 a, scrap_vec3 b) {
    return v3(scrap_min(a.x, b.x), scrap_min(a.y, b.y), scrap_min(a.z, b.z));
}
static inline scrap_vec3 v3_max(scrap_vec3 a, scrap_vec3 b) {
    return v3(scrap_max(a.x, b.x), scrap_max(a.y, b.y), scrap_max(a.z, b.z));
}
static inline scrap_vec3 v3_abs(scrap_vec3 v) {
    return v3(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}
static inline bool v3_is_zero(scrap_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* Without its height. */
static inline scrap_vec3 v3_level(scrap_vec3 v) {
    return v3(v.x, 0, v.z);
}

static inline scrap_vec3 v3_flatten(scrap_vec3 v, scrap_vec3 normal) {
    return v3_add_scaled(v, normal, -v3_dot(v, normal));
}

static inline scrap_vec3 v3_normalize(scrap_vec3 v) {
    float length = v3_length(v);
    return length > 1e-15f ? v3(v.x / length, v.y / length, v.z / length) : v3(0, 0, 0);
}

static inline scrap_vec3 v3_limit(scrap_vec3 v, float max_length) {
    float length = v3_length(v);
    return length > max_length ? v3_scale(v, max_length / length) : v;
}

/* False for NaN. */
static inline bool v3_within(scrap_vec3 v, float limit) {
    return fabsf(v.x) <= limit && fabsf(v.y) <= limit && fabsf(v.z) <= limit;
}

#endif
