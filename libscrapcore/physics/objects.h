/* What a world is made of. A `_settings` struct is state that only the caller changes; snapshots pack
 * those once and reuse the bytes. Fields that follow from the settings are rebuilt by a restore. */
#ifndef SCRAPCORE_PHYSICS_OBJECTS_H
#define SCRAPCORE_PHYSICS_OBJECTS_H

#include <scrapcore/physics.h>

#include "physics/hull.h"

enum {
    SC_LANES = 8
};

typedef struct sc_body_settings {
    uint64_t user;
    uint32_t type, flags, field_layers;
    float mass, inertia, linear_damping, angular_damping, gravity_scale;
} sc_body_settings;

typedef struct sc_body {
    sc_body_settings set;
    scrap_vec2 local_center;
    float mass, inertia;
    uint32_t first_shape, first_link; /* Lists from the highest slot down. */
    uint32_t link_count;
    float thickness; /* Of its thinnest solid shape. */
} sc_body;

/* One array for each field, by slot. Positions are those of the centre of mass. */
typedef struct sc_body_columns {
    /* State. */
    float *x, *y, *c, *s, *vx, *vy, *w, *force_x, *force_y, *torque, *rest_time;
    uint32_t *island_next; /* A ring through the bodies that fell asleep together. */

    float *last_x, *last_y, *last_c, *last_s;

    /* From the settings. `ease` is the share of an acceleration that outlasts a step's damping. */
    float *inverse_mass, *inverse_inertia, *gravity_scale, *drag, *ease, *spin_drag, *spin_ease, *reach;
    float *decay, *spin_decay; /* What a substep leaves of a speed. */
    uint32_t *field_layers;

    /* This step's change of velocity and of place: first as forecast, then as solved. */
    float *gain_x, *gain_y, *gain_w, *move_x, *move_y, *turn;
    uint32_t *mark; /* For the stage at work, which leaves it SC_NONE again. */
} sc_body_columns;

typedef struct sc_shape_settings {
    uint64_t user;
    uint32_t body, flags;
    float density;
    scrap_material material;
    scrap_filter filter;
    scrap_vec2 onward[2]; /* In a chain: from each end along its neighbour. Else zero. */
} sc_shape_settings;

typedef struct sc_shape {
    sc_shape_settings set;
    sc_hull hull;
    uint32_t next;
} sc_shape;

/* What the search for pairs asks of every shape, kept apart since a whole shape spans four cache lines. */
enum {
    SC_SHAPE_CIRCLE = 1 << 0,
    SC_SHAPE_LINE = 1 << 1,
    SC_SHAPE_LARGE = 1 << 2, /* It has more than four corners. */
    SC_SHAPE_SENSES = 1 << 3,
    SC_SHAPE_CHOOSY = 1 << 4 /* Its filter may turn a shape away. */
};

typedef struct sc_shape_columns {
    uint32_t *body, *traits;
    float *x, *y;                         /* The middle of the corners' box, from the centre of mass. */
    float *half_x, *half_y, *round;       /* That box, and the hull's radius. */
    float *outer;                         /* From that middle to the farthest corner. */
    float *reach;                         /* From the centre of mass to the farthest corner. */
    float *min_x, *min_y, *max_x, *max_y; /* All that an awake shape may cover in this step. */
} sc_shape_columns;

/* Tethers, joints and ignored pairs all link two bodies, and share one pool. */
typedef enum sc_link_kind {
    SC_LINK_TETHER,
    SC_LINK_JOINT,
    SC_LINK_IGNORE
} sc_link_kind;

/* A type of joint that only the library makes: see sc_world_add_stop(). */
enum {
    SC_JOINT_STOP = 0x80
};

typedef struct sc_link_settings {
    uint64_t user;
    uint32_t kind, flags;
    uint32_t body[2];
    scrap_vec2 anchor[2];
    float stiffness, damping;
    union {
        struct {
            float snap_tension, winch_force;
            uint32_t wrap_mask, wrapping; /* Its place in `wrappings`, or SC_NONE. */
            scrap_vec2 heading;           /* From a to b at creation: tells the strands of a net apart. */
        } tether;
        struct {
            uint32_t type;
            scrap_vec2 groove_end;
            float rest_length, min_angle, max_angle;
        } joint;
    };
} sc_link_settings;

/* Impulses are those of one substep. */
typedef union sc_link_motion {
    struct {
        float length, impulse, turn[2]; /* How far it turned in the last two substeps. */
        float tension, goal, reel_speed;
    } tether;
    struct {
        scrap_vec2 impulse;
        float motor_impulse, limit_impulse;
        float motor_speed, motor_torque, unused;
    } joint;
} sc_link_motion;

typedef struct sc_link {
    sc_link_settings set;
    uint32_t next[2]; /* In the list of each body. */
} sc_link;

typedef struct sc_field {
    uint64_t user;
    uint32_t type, body, layers;
    scrap_vec2 position, direction, half_size;
    float radius, strength, softening;
} sc_field;

/* A corner of a static shape that a tether goes round. */
typedef struct sc_wrap {
    scrap_shape_id shape;
    uint32_t corner;
    float side; /* 1 if the tether turns left here on its way from a to b, else -1. */
    scrap_vec2 center;
    float radius, angle;
} sc_wrap;

typedef struct sc_wrapping {
    uint32_t link; /* SC_NONE while free. */
    uint32_t count;
    sc_wrap wraps[SCRAP_MAX_WRAPS];
} sc_wrapping;

/* Two shapes that touch, a below b. A sensor's overlap has no points. */
typedef struct sc_contact {
    uint64_t key;
    uint16_t points, second_senses;
    float impulse[2], friction_impulse;
    float slip; /* How far friction has let the two creep since they last slid. */
    uint32_t unused;
} sc_contact;

#endif
