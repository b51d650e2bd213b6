/** @file
 * Scalar and 2D math that gives the same bits on every platform. Use it in a game's rules in
 * place of libm's trigonometry; of libm, only sqrtf, fabsf, floorf, ceilf and fmodf are safe.
 *
 * All that multiplies and then adds is exported, not inlined, so that a caller's compiler cannot
 * fuse it. A caller's own arithmetic needs `-ffp-contract=off`, which pkg-config supplies.
 */
#ifndef SCRAPCORE_MATH2D_H
#define SCRAPCORE_MATH2D_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** Half a turn, in radians. */
#define SCRAP_PI 3.14159265358979f
/** A whole turn, in radians. */
#define SCRAP_TAU 6.28318530717959f

/** A point or a direction. */
typedef struct scrap_vec2 {
    float x; /**< Rightwards. */
    float y; /**< Upwards. */
} scrap_vec2;

/** A rotation, anticlockwise. */
typedef struct scrap_rot {
    float c; /**< The cosine. */
    float s; /**< The sine. */
} scrap_rot;

/** A position and a rotation. */
typedef struct scrap_pose {
    scrap_vec2 position; /**< Of the local origin. */
    scrap_rot rotation;  /**< Of the local axes. */
} scrap_pose;

/** A box along the axes. */
typedef struct scrap_aabb {
    scrap_vec2 min; /**< The lower left corner. */
    scrap_vec2 max; /**< The upper right corner. */
} scrap_aabb;

/** The smaller value; `b` when they are equal, whatever the sign of a zero. */
static inline float scrap_min(float a, float b) {
    return a < b ? a : b;
}
/** The larger value; `b` when they are equal. */
static inline float scrap_max(float a, float b) {
    return a > b ? a : b;
}
/** `value` held within `low` and `high`. NaN gives `low`. */
static inline float scrap_clamp(float value, float low, float high) {
    return scrap_min(scrap_max(value, low), high);
}

/** The sine, within 1e-7 for angles up to 1e6. 0 for an angle that is not finite. */
SCRAP_API float scrap_sin(float angle);
/** The cosine, as exact as scrap_sin(). 1 for an angle that is not finite. */
SCRAP_API float scrap_cos(float angle);
/** The angle of (x, y), from -pi to pi. 0 for (0, 0) and for input that is not finite. */
SCRAP_API float scrap_atan2(float y, float x);
/** The arc cosine of `value`, which is held within -1 and 1. */
SCRAP_API float scrap_acos(float value);
/** e to a power. 0 below -87, and the largest float above 88.7. */
SCRAP_API float scrap_exp(float power);
/** The natural logarithm. The lowest float for a value that is not positive. */
SCRAP_API float scrap_log(float value);
/** `base` to a power. 1 for the power 0, else 0 for a base that is not positive. */
SCRAP_API float scrap_pow(float base, float power);
/** The same angle between -pi and pi. */
SCRAP_API float scrap_wrap_angle(float angle);
/** `a` at t = 0, `b` at t = 1. */
SCRAP_API float scrap_lerp(float a, float b, float t);
/** `from` moved towards `to` by at most `step`. */
SCRAP_API float scrap_move_towards(float from, float to, float step);
/** `from` eased towards `to` for `seconds`, the gap shrinking by e^-rate a second, and arriving. */
SCRAP_API float scrap_ease_towards(float from, float to, float rate, float seconds);
/** The nearest integer, held within the range of int32_t. 0 for NaN. */
SCRAP_API int32_t scrap_round_to_int(float value);

/** The vector (x, y). */
static inline scrap_vec2 scrap_v2(float x, float y) {
    scrap_vec2 v = {x, y};
    return v;
}
/** a + b. */
static inline scrap_vec2 scrap_vec2_add(scrap_vec2 a, scrap_vec2 b) {
    return scrap_v2(a.x + b.x, a.y + b.y);
}
/** a - b. */
static inline scrap_vec2 scrap_vec2_sub(scrap_vec2 a, scrap_vec2 b) {
    return scrap_v2(a.x - b.x, a.y - b.y);
}
/** `v` turned a quarter turn anticlockwise. */
static inline scrap_vec2 scrap_vec2_perp(scrap_vec2 v) {
    return scrap_v2(-v.y, v.x);
}

/** v * factor. */
SCRAP_API scrap_vec2 scrap_vec2_scale(scrap_vec2 v, float factor);
/** a + b * factor. */
SCRAP_API scrap_vec2 scrap_vec2_add_scaled(scrap_vec2 a, scrap_vec2 b, float factor);
/** The dot product. */
SCRAP_API float scrap_vec2_dot(scrap_vec2 a, scrap_vec2 b);
/** The cross product: positive when `b` lies anticlockwise of `a`. */
SCRAP_API float scrap_vec2_cross(scrap_vec2 a, scrap_vec2 b);
/** The length. */
SCRAP_API float scrap_vec2_length(scrap_vec2 v);
/** The distance between two points. */
SCRAP_API float scrap_vec2_distance(scrap_vec2 a, scrap_vec2 b);
/** `v` at length 1, or zero if it has no direction. */
SCRAP_API scrap_vec2 scrap_vec2_normalize(scrap_vec2 v);
/** The unit vector from one point towards another, or zero if they are the same. */
static inline scrap_vec2 scrap_vec2_direction(scrap_vec2 from, scrap_vec2 to) {
    return scrap_vec2_normalize(scrap_vec2_sub(to, from));
}
/** `v`, shortened to `max_length` if it is longer. */
SCRAP_API scrap_vec2 scrap_vec2_limit(scrap_vec2 v, float max_length);
/** `a` at t = 0, `b` at t = 1. */
SCRAP_API scrap_vec2 scrap_vec2_lerp(scrap_vec2 a, scrap_vec2 b, float t);
/** The unit vector at an angle. */
SCRAP_API scrap_vec2 scrap_vec2_from_angle(float angle);
/** The angle of a vector. */
SCRAP_API float scrap_vec2_angle(scrap_vec2 v);

/** One axis of a stick, held within -1 and 1, as -127 to 127: for an input that is logged or sent. NaN is 0.
 */
SCRAP_API int8_t scrap_axis_pack(float value);

/** A stick from its two packed axes. It is at most 1 long, whatever bytes a log or a peer gave. */
SCRAP_API scrap_vec2 scrap_stick_unpack(int8_t x, int8_t y);

/** The rotation by an angle. */
SCRAP_API scrap_rot scrap_rot_from_angle(float angle);
/** The angle of a rotation, from -pi to pi. */
SCRAP_API float scrap_rot_angle(scrap_rot rotation);
/** One rotation after the other. */
SCRAP_API scrap_rot scrap_rot_mul(scrap_rot a, scrap_rot b);
/** `v` rotated. */
SCRAP_API scrap_vec2 scrap_rot_apply(scrap_rot rotation, scrap_vec2 v);
/** `v` rotated back. */
SCRAP_API scrap_vec2 scrap_rot_unapply(scrap_rot rotation, scrap_vec2 v);

/** The pose at a position and an angle. */
SCRAP_API scrap_pose scrap_pose_at(scrap_vec2 position, float angle);
/** A local point in the world. */
SCRAP_API scrap_vec2 scrap_pose_apply(scrap_pose pose, scrap_vec2 local);
/** A world point in the pose's frame. */
SCRAP_API scrap_vec2 scrap_pose_unapply(scrap_pose pose, scrap_vec2 world);
/** The pose between two, turning the short way: for drawing between ticks. */
SCRAP_API scrap_pose scrap_pose_lerp(scrap_pose a, scrap_pose b, float t);

/** True if the point is inside the box or on its edge. */
static inline bool scrap_aabb_contains(scrap_aabb box, scrap_vec2 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y && point.y <= box.max.y;
}

SCRAP_END_DECLS

#endif
