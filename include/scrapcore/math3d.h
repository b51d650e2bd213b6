/** @file
 * 3D math that gives the same bits on every platform, under the rules of math2d.h. Axes are
 * right-handed: x is right, y is up, and forward is -z.
 */
#ifndef SCRAPCORE_MATH3D_H
#define SCRAPCORE_MATH3D_H

#include <scrapcore/math2d.h>

SCRAP_BEGIN_DECLS

/** A point or a direction. */
typedef struct scrap_vec3 {
    float x; /**< Rightwards. */
    float y; /**< Upwards. */
    float z; /**< Backwards. */
} scrap_vec3;

/** A rotation, as a quaternion of length 1. */
typedef struct scrap_quat {
    float x; /**< The axis times the sine of half the angle. */
    float y; /**< As `x`. */
    float z; /**< As `x`. */
    float w; /**< The cosine of half the angle. */
} scrap_quat;

/** A position and a rotation. */
typedef struct scrap_transform {
    scrap_vec3 position; /**< Of the local origin. */
    scrap_quat rotation; /**< Of the local axes. */
} scrap_transform;

/** The vector (x, y, z). */
static inline scrap_vec3 scrap_v3(float x, float y, float z) {
    scrap_vec3 v = {x, y, z};
    return v;
}
/** a + b. */
static inline scrap_vec3 scrap_vec3_add(scrap_vec3 a, scrap_vec3 b) {
    return scrap_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
/** a - b. */
static inline scrap_vec3 scrap_vec3_sub(scrap_vec3 a, scrap_vec3 b) {
    return scrap_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** v * factor. */
SCRAP_API scrap_vec3 scrap_vec3_scale(scrap_vec3 v, float factor);
/** a + b * factor. */
SCRAP_API scrap_vec3 scrap_vec3_add_scaled(scrap_vec3 a, scrap_vec3 b, float factor);
/** The dot product. */
SCRAP_API float scrap_vec3_dot(scrap_vec3 a, scrap_vec3 b);
/** The cross product: x cross y is z. */
SCRAP_API scrap_vec3 scrap_vec3_cross(scrap_vec3 a, scrap_vec3 b);
/** The length. */
SCRAP_API float scrap_vec3_length(scrap_vec3 v);
/** The distance between two points. */
SCRAP_API float scrap_vec3_distance(scrap_vec3 a, scrap_vec3 b);
/** `v` at length 1, or zero if it has no direction. */
SCRAP_API scrap_vec3 scrap_vec3_normalize(scrap_vec3 v);
/** The unit vector from one point towards another, or zero if they are the same. */
static inline scrap_vec3 scrap_vec3_direction(scrap_vec3 from, scrap_vec3 to) {
    return scrap_vec3_normalize(scrap_vec3_sub(to, from));
}
/** `v`, shortened to `max_length` if it is longer. */
SCRAP_API scrap_vec3 scrap_vec3_limit(scrap_vec3 v, float max_length);
/** `a` at t = 0, `b` at t = 1. */
SCRAP_API scrap_vec3 scrap_vec3_lerp(scrap_vec3 a, scrap_vec3 b, float t);
/** `v` without its part along the unit vector `normal`. */
SCRAP_API scrap_vec3 scrap_vec3_flatten(scrap_vec3 v, scrap_vec3 normal);
/** A unit vector at right angles to `v`, or zero if `v` has no direction. */
SCRAP_API scrap_vec3 scrap_vec3_perp(scrap_vec3 v);
/** The angle between two vectors, from 0 to pi. */
SCRAP_API float scrap_vec3_angle(scrap_vec3 a, scrap_vec3 b);

/** No rotation. */
static inline scrap_quat scrap_quat_identity(void) {
    scrap_quat q = {0, 0, 0, 1};
    return q;
}
/** The opposite rotation. */
static inline scrap_quat scrap_quat_inverse(scrap_quat q) {
    scrap_quat inverse = {-q.x, -q.y, -q.z, q.w};
    return inverse;
}

/** A turn about an axis of any length, anticlockwise seen from its tip. None for a zero axis. */
SCRAP_API scrap_quat scrap_quat_from_axis_angle(scrap_vec3 axis, float angle);
/** A view: turned left by `yaw`, then tilted up by `pitch`, then rolled anticlockwise by `roll`. */
SCRAP_API scrap_quat scrap_quat_from_euler(float yaw, float pitch, float roll);
/** The shortest turn from one direction to another. None if either is zero. */
SCRAP_API scrap_quat scrap_quat_between(scrap_vec3 from, scrap_vec3 to);
/** The rotation that points -z along `forward`, with y as near to `up` as it can be. */
SCRAP_API scrap_quat scrap_quat_look(scrap_vec3 forward, scrap_vec3 up);
/** The rotation by `b`, then by `a`. Normalise now and then when products pile up. */
SCRAP_API scrap_quat scrap_quat_mul(scrap_quat a, scrap_quat b);
/** `q` at length 1, or no rotation if it is zero. */
SCRAP_API scrap_quat scrap_quat_normalize(scrap_quat q);
/** `v` rotated. */
SCRAP_API scrap_vec3 scrap_quat_apply(scrap_quat q, scrap_vec3 v);
/** `v` rotated back. */
SCRAP_API scrap_vec3 scrap_quat_unapply(scrap_quat q, scrap_vec3 v);
/** The angle of a rotation, from 0 to pi. */
SCRAP_API float scrap_quat_angle(scrap_quat q);
/** The unit axis that goes with scrap_quat_angle(), or zero for no rotation. */
SCRAP_API scrap_vec3 scrap_quat_axis(scrap_quat q);
/** `a` at t = 0, `b` at t = 1, turning the short way at a steady rate. */
SCRAP_API scrap_quat scrap_quat_slerp(scrap_quat a, scrap_quat b, float t);

/** The transform that changes nothing. */
static inline scrap_transform scrap_transform_identity(void) {
    scrap_transform transform = {{0, 0, 0}, {0, 0, 0, 1}};
    return transform;
}

/** A local point in the world. */
SCRAP_API scrap_vec3 scrap_transform_apply(scrap_transform transform, scrap_vec3 local);
/** A world point in the transform's frame. */
SCRAP_API scrap_vec3 scrap_transform_unapply(scrap_transform transform, scrap_vec3 world);
/** `child`, which is given in the frame of `parent`, in the world. */
SCRAP_API scrap_transform scrap_transform_mul(scrap_transform parent, scrap_transform child);
/** The transform that undoes this one. */
SCRAP_API scrap_transform scrap_transform_inverse(scrap_transform transform);
/** The transform between two, turning the short way: for drawing between ticks. */
SCRAP_API scrap_transform scrap_transform_lerp(scrap_transform a, scrap_transform b, float t);

SCRAP_END_DECLS

#endif
