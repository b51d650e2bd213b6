/* The exported vector, rotation and pose functions. */
#include "base/vec2.h"

scrap_vec2 scrap_vec2_scale(scrap_vec2 v, float factor) {
    return v2_scale(v, factor);
}

scrap_vec2 scrap_vec2_add_scaled(scrap_vec2 a, scrap_vec2 b, float factor) {
    return v2_add_scaled(a, b, factor);
}

float scrap_vec2_dot(scrap_vec2 a, scrap_vec2 b) {
    return v2_dot(a, b);
}

float scrap_vec2_cross(scrap_vec2 a, scrap_vec2 b) {
    return v2_cross(a, b);
}

float scrap_vec2_length(scrap_vec2 v) {
    return v2_length(v);
}

float scrap_vec2_distance(scrap_vec2 a, scrap_vec2 b) {
    return v2_distance(a, b);
}

scrap_vec2 scrap_vec2_normalize(scrap_vec2 v) {
    return isfinite(v.x) && isfinite(v.y) ? v2_normalize(v) : v2(0, 0);
}

scrap_vec2 scrap_vec2_limit(scrap_vec2 v, float max_length) {
    float length = v2_length(v), limit = scrap_max(max_length, 0);
    return length > limit ? v2_scale(v, limit / length) : v;
}

int8_t scrap_axis_pack(float value) {
    if (isnan(value))
        return 0;
    return (int8_t)scrap_round_to_int(scrap_clamp(value, -1, 1) * INT8_MAX);
}

scrap_vec2 scrap_stick_unpack(int8_t x, int8_t y) {
    return scrap_vec2_limit(v2((float)x / INT8_MAX, (float)y / INT8_MAX), 1);
}

scrap_vec2 scrap_vec2_lerp(scrap_vec2 a, scrap_vec2 b, float t) {
    return t == 1 ? b : v2_lerp(a, b, t);
}

scrap_vec2 scrap_vec2_from_angle(float angle) {
    scrap_rot rotation = scrap_rot_from_angle(angle);
    return v2(rotation.c, rotation.s);
}

float scrap_vec2_angle(scrap_vec2 v) {
    return scrap_atan2(v.y, v.x);
}

float scrap_rot_angle(scrap_rot rotation) {
    return scrap_atan2(rotation.s, rotation.c);
}

scrap_rot scrap_rot_mul(scrap_rot a, scrap_rot b) {
    return rot_mul(a, b);
}

scrap_vec2 scrap_rot_apply(scrap_rot rotation, scrap_vec2 v) {
    return v2_rotate(rotation, v);
}

scrap_vec2 scrap_rot_unapply(scrap_rot rotation, scrap_vec2 v) {
    return v2_unrotate(rotation, v);
}

scrap_pose scrap_pose_at(scrap_vec2 position, float angle) {
    return (scrap_pose){position, scrap_rot_from_angle(angle)};
}

scrap_vec2 scrap_pose_apply(scrap_pose pose, scrap_vec2 local) {
    return pose_apply(pose, local);
}

scrap_vec2 scrap_pose_unapply(scrap_pose pose, scrap_vec2 world) {
    return pose_unapply(pose, world);
}

scrap_pose scrap_pose_lerp(scrap_pose a, scrap_pose b, float t) {
    float turn = scrap_rot_angle(rot_between(a.rotation, b.rotation));
    return (scrap_pose){v2_lerp(a.position, b.position, t),
                        rot_mul(a.rotation, scrap_rot_from_angle(turn * t))};
}
