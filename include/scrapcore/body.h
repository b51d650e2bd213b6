/** @file
 * Rigid bodies. A body may have no shape, one or many (shape.h).
 *
 * A body's position is that of its local origin. Its velocity is that of its centre of mass.
 * Changing a body's motion, type or settings wakes it.
 */
#ifndef SCRAPCORE_BODY_H
#define SCRAPCORE_BODY_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** How a body moves. */
typedef enum scrap_body_type {
    SCRAP_BODY_DYNAMIC,   /**< By forces, contacts, joints and tethers. */
    SCRAP_BODY_KINEMATIC, /**< At the velocity that it is given; nothing pushes it. */
    SCRAP_BODY_STATIC     /**< Not at all. */
} scrap_body_type;

/** Options of a body, as bits. */
enum {
    SCRAP_BODY_FIXED_ROTATION = 1 << 0, /**< No torque turns it. */
    SCRAP_BODY_NEVER_SLEEPS = 1 << 1,   /**< It stays awake, and so does what it touches. */
    SCRAP_BODY_DISABLED = 1 << 2        /**< Out of the world: still, unseen by queries, its links idle. */
};

/** How to create a body. */
typedef struct scrap_body_def {
    uint32_t size;          /**< Set by scrap_default_body(). */
    uint32_t type;          /**< A scrap_body_type. Default dynamic. */
    uint64_t user;          /**< Returned in events and query hits. */
    scrap_vec2 position;    /**< Of the origin. */
    float angle;            /**< Radians. */
    scrap_vec2 velocity;    /**< m/s. */
    float angular_velocity; /**< rad/s. A step turns a body by at most half a turn. */
    float mass;    /**< kg, 1e-6 to 1e12. 0, the default, takes it from the shapes, or is 1 with none. */
    float inertia; /**< kg m^2. 0, the default, takes it from the shapes, or is that of a 1 m disc. */
    float linear_damping;  /**< 1/s: the speed falls as e^(-damping t). Default 0. */
    float angular_damping; /**< 1/s. Default 0. */
    float gravity_scale;   /**< Scales gravity and force fields. Default 1. */
    uint32_t field_layers; /**< Felt are the force fields whose `layers` share a bit. Default 1. */
    uint32_t flags;        /**< SCRAP_BODY_ bits. */
    uint32_t reserved;     /**< Zero. */
} scrap_body_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_body_def_init(scrap_body_def *def, size_t size);

/** The default body def. */
static inline scrap_body_def scrap_default_body(void) {
    scrap_body_def def;
    scrap_body_def_init(&def, sizeof def);
    return def;
}

/** Creates a body. `body` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_body_create(scrap_world *world, const scrap_body_def *def, scrap_body_id *body);

/** Destroys a body with its shapes, tethers, joints and the force fields that it carries. */
SCRAP_API scrap_result scrap_body_destroy(scrap_world *world, scrap_body_id body);

/** True while the body lives. */
SCRAP_API bool scrap_body_exists(const scrap_world *world, scrap_body_id body);

/** Moves `*body` to the next body in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_body_next(const scrap_world *world, scrap_body_id *body);

/** The origin and rotation. The identity for a stale handle. */
SCRAP_API scrap_pose scrap_body_pose(const scrap_world *world, scrap_body_id body);
/** The pose before the last step. After a teleport or a restore it is the present one. */
SCRAP_API scrap_pose scrap_body_previous_pose(const scrap_world *world, scrap_body_id body);
/** The origin. */
SCRAP_API scrap_vec2 scrap_body_position(const scrap_world *world, scrap_body_id body);
/** The angle, from -pi to pi. */
SCRAP_API float scrap_body_angle(const scrap_world *world, scrap_body_id body);
/** The centre of mass, in the world. */
SCRAP_API scrap_vec2 scrap_body_center(const scrap_world *world, scrap_body_id body);
/** The velocity of the centre of mass. */
SCRAP_API scrap_vec2 scrap_body_velocity(const scrap_world *world, scrap_body_id body);
/** The angular velocity. */
SCRAP_API float scrap_body_angular_velocity(const scrap_world *world, scrap_body_id body);
/** The velocity of the body's material at a world point. */
SCRAP_API scrap_vec2 scrap_body_velocity_at(const scrap_world *world, scrap_body_id body, scrap_vec2 point);
/** The mass; 0 unless the body is dynamic. */
SCRAP_API float scrap_body_mass(const scrap_world *world, scrap_body_id body);
/** The inertia about the centre of mass; 0 unless the body is dynamic and free to turn. */
SCRAP_API float scrap_body_inertia(const scrap_world *world, scrap_body_id body);
/** The type. Static for a stale handle. */
SCRAP_API scrap_body_type scrap_body_get_type(const scrap_world *world, scrap_body_id body);
/** The SCRAP_BODY_ bits. */
SCRAP_API uint32_t scrap_body_flags(const scrap_world *world, scrap_body_id body);
/** The user value. */
SCRAP_API uint64_t scrap_body_user(const scrap_world *world, scrap_body_id body);
/** True if a step moves the body. Static and disabled bodies are never awake. */
SCRAP_API bool scrap_body_is_awake(const scrap_world *world, scrap_body_id body);

/** Teleports the body: nothing between the two places is hit. */
SCRAP_API scrap_result scrap_body_set_pose(scrap_world *world, scrap_body_id body, scrap_vec2 position,
                                           float angle);
/** Sets the velocity. A static body ignores it. */
SCRAP_API scrap_result scrap_body_set_velocity(scrap_world *world, scrap_body_id body, scrap_vec2 velocity);
/** Sets the angular velocity. A static body ignores it. */
SCRAP_API scrap_result scrap_body_set_angular_velocity(scrap_world *world, scrap_body_id body,
                                                       float velocity);
/** Changes the type. Its contacts end, and begin again if they still apply. */
SCRAP_API scrap_result scrap_body_set_type(scrap_world *world, scrap_body_id body, scrap_body_type type);
/** Replaces the SCRAP_BODY_ bits. */
SCRAP_API scrap_result scrap_body_set_flags(scrap_world *world, scrap_body_id body, uint32_t flags);
/** Clears or sets SCRAP_BODY_DISABLED. */
SCRAP_API scrap_result scrap_body_set_enabled(scrap_world *world, scrap_body_id body, bool enabled);
/** Sets `mass` and `inertia` as in the def; 0 takes one from the shapes again. */
SCRAP_API scrap_result scrap_body_set_mass(scrap_world *world, scrap_body_id body, float mass, float inertia);
/** Sets both dampings. */
SCRAP_API scrap_result scrap_body_set_damping(scrap_world *world, scrap_body_id body, float linear,
                                              float angular);
/** Sets the scale of gravity and force fields. */
SCRAP_API scrap_result scrap_body_set_gravity_scale(scrap_world *world, scrap_body_id body, float scale);
/** Sets which force fields the body feels. */
SCRAP_API scrap_result scrap_body_set_field_layers(scrap_world *world, scrap_body_id body, uint32_t layers);
/** Sets the user value. */
SCRAP_API scrap_result scrap_body_set_user(scrap_world *world, scrap_body_id body, uint64_t user);
/** Wakes the body and all that fell asleep with it. */
SCRAP_API scrap_result scrap_body_wake(scrap_world *world, scrap_body_id body);

/** Adds a force (N) at the centre of mass for the next step. Only a dynamic body feels forces and
 * impulses, and one of zero wakes nothing. */
SCRAP_API scrap_result scrap_body_apply_force(scrap_world *world, scrap_body_id body, scrap_vec2 force);
/** Adds a force at a world point for the next step. */
SCRAP_API scrap_result scrap_body_apply_force_at(scrap_world *world, scrap_body_id body, scrap_vec2 force,
                                                 scrap_vec2 point);
/** Adds a torque (N m) for the next step. */
SCRAP_API scrap_result scrap_body_apply_torque(scrap_world *world, scrap_body_id body, float torque);
/** Applies an impulse (N s) at the centre of mass, now. */
SCRAP_API scrap_result scrap_body_apply_impulse(scrap_world *world, scrap_body_id body, scrap_vec2 impulse);
/** Applies an impulse at a world point, now. */
SCRAP_API scrap_result scrap_body_apply_impulse_at(scrap_world *world, scrap_body_id body, scrap_vec2 impulse,
                                                   scrap_vec2 point);
/** Applies an angular impulse (N m s), now. */
SCRAP_API scrap_result scrap_body_apply_angular_impulse(scrap_world *world, scrap_body_id body,
                                                        float impulse);

/** All of a body that a step changes. */
typedef struct scrap_body_state {
    scrap_vec2 center;      /**< The centre of mass. */
    scrap_rot rotation;     /**< Of length 1, within 1%. */
    scrap_vec2 velocity;    /**< Of the centre of mass. */
    float angular_velocity; /**< rad/s. */
    scrap_vec2 force;       /**< Applied since the last step. */
    float torque;           /**< Applied since the last step. */
    float rest_time;        /**< Seconds below the sleep speed. */
    uint32_t awake;         /**< 1 or 0. */
    uint32_t reserved[4];   /**< Zero. */
} scrap_body_state;

/** Reads a body's exact state. */
SCRAP_API scrap_result scrap_body_get_state(const scrap_world *world, scrap_body_id body,
                                            scrap_body_state *state);

/**
 * Writes a body's exact state, for netcode. Contacts keep their impulses, and writing what was read
 * changes nothing. It wakes no other body, except those asleep with one that it wakes.
 */
SCRAP_API scrap_result scrap_body_set_state(scrap_world *world, scrap_body_id body,
                                            const scrap_body_state *state);

/** Where a body was and is, for drawing between ticks with scrap_pose_lerp(). */
typedef struct scrap_body_poses {
    scrap_body_id body;  /**< The body. */
    uint64_t user;       /**< Its user value. */
    scrap_pose previous; /**< Before the last step. */
    scrap_pose current;  /**< Now. */
} scrap_body_poses;

/** See scrap_world_poses(). */
SCRAP_API uint32_t scrap_world_poses_sized(const scrap_world *world, scrap_body_poses *poses,
                                           uint32_t capacity, size_t item_size);

/** Copies the poses of up to `capacity` enabled bodies, in slot order, and returns how many. Given NULL, it
 * only counts. */
static inline uint32_t scrap_world_poses(const scrap_world *world, scrap_body_poses *poses,
                                         uint32_t capacity) {
    return scrap_world_poses_sized(world, poses, capacity, sizeof *poses);
}

/**
 * Stops two bodies from colliding with or sensing each other, or lets them again. An ignored pair
 * takes a joint's slot until then, or until either body is destroyed.
 */
SCRAP_API scrap_result scrap_body_ignore(scrap_world *world, scrap_body_id a, scrap_body_id b, bool ignore);

SCRAP_END_DECLS

#endif
