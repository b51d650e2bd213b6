/** @file
 * Pin, spring and groove joints. For ropes and heavy loads use tethers, which hold at any mass ratio.
 */
#ifndef SCRAPCORE_JOINT_H
#define SCRAPCORE_JOINT_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** What a joint does. */
typedef enum scrap_joint_type {
    SCRAP_JOINT_PIN,    /**< Holds the two anchors together, as a hinge. */
    SCRAP_JOINT_SPRING, /**< Pushes and pulls the anchors towards `rest_length`. */
    SCRAP_JOINT_GROOVE  /**< Keeps anchor b on the line from anchor a to `groove_end`, free to turn. */
} scrap_joint_type;

/** Options of a joint, as bits. */
enum {
    SCRAP_JOINT_COLLIDE = 1 << 0,    /**< Its two bodies collide, which by default they do not. */
    SCRAP_JOINT_LIMIT_ANGLE = 1 << 1 /**< Body b's angle less a's stays within `min_angle` and `max_angle`. */
};

/** How to create a joint. */
typedef struct scrap_joint_def {
    uint32_t size;         /**< Set by scrap_default_joint(). */
    uint32_t type;         /**< A scrap_joint_type. Default pin. */
    uint64_t user;         /**< Returned in events. */
    scrap_body_id body_a;  /**< One body. */
    scrap_body_id body_b;  /**< Another. */
    scrap_vec2 anchor_a;   /**< In body a's frame. */
    scrap_vec2 anchor_b;   /**< In body b's frame. */
    scrap_vec2 groove_end; /**< Groove: its other end, in body a's frame. */
    float rest_length;     /**< Spring: metres. Default 1. */
    float stiffness;       /**< Spring: N/m. Default 100. */
    float damping;         /**< Spring: N s/m. Default 0. */
    float min_angle;       /**< With SCRAP_JOINT_LIMIT_ANGLE. The range is under a whole turn. */
    float max_angle;       /**< At least `min_angle`. */
    float motor_speed;     /**< rad/s at which the motor turns b against a. */
    float motor_torque;    /**< The most that the motor gives, N m. 0, the default, is no motor. */
    uint32_t flags;        /**< SCRAP_JOINT_ bits. */
} scrap_joint_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_joint_def_init(scrap_joint_def *def, size_t size);

/** The default joint def. */
static inline scrap_joint_def scrap_default_joint(void) {
    scrap_joint_def def;
    scrap_joint_def_init(&def, sizeof def);
    return def;
}

/** Creates a joint. `joint` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_joint_create(scrap_world *world, const scrap_joint_def *def,
                                          scrap_joint_id *joint);

/** Destroys a joint. */
SCRAP_API scrap_result scrap_joint_destroy(scrap_world *world, scrap_joint_id joint);

/** True while the joint lives. */
SCRAP_API bool scrap_joint_exists(const scrap_world *world, scrap_joint_id joint);

/** The first body. */
SCRAP_API scrap_body_id scrap_joint_body_a(const scrap_world *world, scrap_joint_id joint);
/** The second body. */
SCRAP_API scrap_body_id scrap_joint_body_b(const scrap_world *world, scrap_joint_id joint);
/** The user value. */
SCRAP_API uint64_t scrap_joint_user(const scrap_world *world, scrap_joint_id joint);
/** The force on body b at the end of the last step, in N. */
SCRAP_API scrap_vec2 scrap_joint_force(const scrap_world *world, scrap_joint_id joint);

/** Sets the motor as in the def. */
SCRAP_API scrap_result scrap_joint_set_motor(scrap_world *world, scrap_joint_id joint, float speed,
                                             float torque);

/** Sets a spring's numbers as in the def. */
SCRAP_API scrap_result scrap_joint_set_spring(scrap_world *world, scrap_joint_id joint, float rest_length,
                                              float stiffness, float damping);

SCRAP_END_DECLS

#endif
