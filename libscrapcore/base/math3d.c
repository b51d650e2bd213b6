#include <scrapcore/math3d.h>

#include <math.h>

scrap_vec3 scrap_vec3_scale(scrap_vec3 v, float factor) {
    return scrap_v3(v.x * factor, v.y * factor, v.z * factor);
}

scrap_vec3 scrap_vec3_add_scaled(scrap_vec3 a, scrap_vec3 b, float factor) {
    return scrap_vec3_add(a, scrap_vec3_scale(b, factor));
}

float scrap_vec3_dot(scrap_vec3 a, scrap_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

scrap_vec3 scrap_vec3_cross(scrap_vec3 a, scrap_vec3 b) {
    return scrap_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

float scrap_vec3_length(scrap_vec3 v) {
    return sqrtf(scrap_vec3_dot(v, v));
}

float scrap_vec3_distance(scrap_vec3 a, scrap_vec3 b) {
    return scrap_vec3_length(scrap_vec3_sub(b, a));
}

static bool has_direction(float length) {
    return length > 1e-15f && isfinite(length);
}

scrap_vec3 scrap_vec3_normalize(scrap_vec3 v) {
    float length = scrap_vec3_length(v);
    return has_direction(length) ? scrap_v3(v.x / length, v.y / length, v.z / length) : scrap_v3(0, 0, 0);
}

scrap_vec3 scrap_vec3_limit(scrap_vec3 v, float max_length) {
    float length = scrap_vec3_length(v), limit = scrap_max(max_length, 0);
    return length > limit ? scrap_vec3_scale(v, limit / length) : v;
}

scrap_vec3 scrap_vec3_lerp(scrap_vec3 a, scrap_vec3 b, float t) {
    return t == 1 ? b : scrap_vec3_add_scaled(a, scrap_vec3_sub(b, a), t);
}

scrap_vec3 scrap_vec3_flatten(scrap_vec3 v, scrap_vec3 normal) {
    return scrap_vec3_add_scaled(v, normal, -scrap_vec3_dot(v, normal));
}

scrap_vec3 scrap_vec3_perp(scrap_vec3 v) {
    return scrap_vec3_normalize(fabsf(v.x) > fabsf(v.z) ? scrap_v3(-v.y, v.x, 0) : scrap_v3(0, -v.z, v.y));
}

float scrap_vec3_angle(scrap_vec3 a, scrap_vec3 b) {
    return scrap_atan2(scrap_vec3_length(scrap_vec3_cross(a, b)), scrap_vec3_dot(a, b));
}

static scrap_vec3 vector_part(scrap_quat q) {
    return scrap_v3(q.x, q.y, q.z);
}

static scrap_quat quat_of(scrap_vec3 v, float w) {
    return (scrap_quat){v.x, v.y, v.z, w};
}

scrap_quat scrap_quat_from_axis_angle(scrap_vec3 axis, float angle) {
    if (!has_direction(scrap_vec3_length(axis)))
        return scrap_quat_identity();
    scrap_rot half = scrap_rot_from_angle(angle / 2);
    return quat_of(scrap_vec3_scale(scrap_vec3_normalize(axis), half.s), half.c);
}

scrap_quat scrap_quat_from_euler(float yaw, float pitch, float roll) {
    scrap_quat aimed = scrap_quat_mul(scrap_quat_from_axis_angle(scrap_v3(0, 1, 0), yaw),
                                      scrap_quat_from_axis_angle(scrap_v3(1, 0, 0), pitch));
    return scrap_quat_mul(aimed, scrap_quat_from_axis_angle(scrap_v3(0, 0, 1), roll));
}

scrap_quat scrap_quat_between(scrap_vec3 from, scrap_vec3 to) {
    scrap_vec3 a = scrap_vec3_normalize(from), b = scrap_vec3_normalize(to);
    /* Near a half turn the cross product is mostly rounding, and must be kept square to `a`. */
    scrap_vec3 axis = scrap_vec3_flatten(scrap_vec3_cross(a, b), a);
    if (scrap_vec3_dot(a, b) < 0 && scrap_vec3_length(axis) < 1e-6f)
        axis = scrap_vec3_perp(a);
    return scrap_quat_from_axis_angle(axis, scrap_vec3_angle(a, b));
}

scrap_quat scrap_quat_look(scrap_vec3 forward, scrap_vec3 up) {
    scrap_quat aimed = scrap_quat_between(scrap_v3(0, 0, -1), forward);
    scrap_vec3 local_up = scrap_quat_unapply(aimed, scrap_vec3_normalize(up));
    bool along_forward = fabsf(local_up.x) + fabsf(local_up.y) < 1e-5f;
    float roll = along_forward ? 0 : scrap_atan2(-local_up.x, local_up.y);
    return scrap_quat_mul(aimed, scrap_quat_from_axis_angle(scrap_v3(0, 0, 1), roll));
}

scrap_quat scrap_quat_mul(scrap_quat a, scrap_quat b) {
    scrap_vec3 u = vector_part(a), v = vector_part(b);
    scrap_vec3 sum = scrap_vec3_add_scaled(scrap_vec3_add_scaled(scrap_vec3_cross(u, v), v, a.w), u, b.w);
    return quat_of(sum, a.w * b.w - scrap_vec3_dot(u, v));
}

scrap_quat scrap_quat_normalize(scrap_quat q) {
    float length = sqrtf(scrap_vec3_dot(vector_part(q), vector_part(q)) + q.w * q.w);
    if (!has_direction(length))
        return scrap_quat_identity();
    return (scrap_quat){q.x / length, q.y / length, q.z / length, q.w / length};
}

scrap_vec3 scrap_quat_apply(scrap_quat q, scrap_vec3 v) {
    scrap_vec3 twice = scrap_vec3_scale(scrap_vec3_cross(vector_part(q), v), 2);
    return scrap_vec3_add(scrap_vec3_add_scaled(v, twice, q.w), scrap_vec3_cross(vector_part(q), twice));
}

scrap_vec3 scrap_quat_unapply(scrap_quat q, scrap_vec3 v) {
    return scrap_quat_apply(scrap_quat_inverse(q), v);
}

float scrap_quat_angle(scrap_quat q) {
    return 2 * scrap_atan2(scrap_vec3_length(vector_part(q)), fabsf(q.w));
}

scrap_vec3 scrap_quat_axis(scrap_quat q) {
    return scrap_vec3_normalize(vector_part(q.w < 0 ? scrap_quat_inverse(q) : q));
}

scrap_quat scrap_quat_slerp(scrap_quat a, scrap_quat b, float t) {
    scrap_quat turn = scrap_quat_mul(scrap_quat_inverse(a), b);
    scrap_quat part = scrap_quat_from_axis_angle(scrap_quat_axis(turn), scrap_quat_angle(turn) * t);
    return scrap_quat_normalize(scrap_quat_mul(a, part));
}

scrap_vec3 scrap_transform_apply(scrap_transform transform, scrap_vec3 local) {
    return scrap_vec3_add(transform.position, scrap_quat_apply(transform.rotation, local));
}

scrap_vec3 scrap_transform_unapply(scrap_transform transform, scrap_vec3 world) {
    return scrap_quat_unapply(transform.rotation, scrap_vec3_sub(world, transform.position));
}

scrap_transform scrap_transform_mul(scrap_transform parent, scrap_transform child) {
    return (scrap_transform){scrap_transform_apply(parent, child.position),
                             scrap_quat_mul(parent.rotation, child.rotation)};
}

scrap_transform scrap_transform_inverse(scrap_transform transform) {
    return (scrap_transform){scrap_transform_unapply(transform, scrap_v3(0, 0, 0)),
                             scrap_quat_inverse(transform.rotation)};
}

scrap_transform scrap_transform_lerp(scrap_transform a, scrap_transform b, float t) {
    return (scrap_transform){scrap_vec3_lerp(a.position, b.position, t),
                             scrap_quat_slerp(a.rotation, b.rotation, t)};
}
