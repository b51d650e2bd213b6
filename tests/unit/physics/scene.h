/* Short ways to build and run a world. Each call asserts that the library accepts it. */
#ifndef TESTS_PHYSICS_SCENE_H
#define TESTS_PHYSICS_SCENE_H

#include "support.h"

#include <scrapcore/physics.h>
#include <scrapcore/random.h>

#include <math.h>
#include <string.h>

#define PI 3.141592653589793
#define TICK (1.0 / 60)

#define assert_vec2(value, x, y, tolerance) check_vec2(value, x, y, tolerance, #value, __FILE__, __LINE__)
void check_vec2(scrap_vec2 value, double x, double y, double tolerance, const char *text, const char *file,
                int line);

#define assert_same_id(a, b) assert_true(SCRAP_ID_EQUAL(a, b))

/* Each world has a sim of its own, which free_world() destroys. */
scrap_world *make_world(const scrap_world_def *def);
scrap_world *make_world_in(const scrap_sim_def *sim_def, const scrap_world_def *def);
scrap_world *make_earth(void); /* The default def. */
scrap_world *make_space(void); /* The same without gravity. */
void free_world(scrap_world *world);
uint64_t hash_of(const scrap_world *world);

void step(scrap_world *world, int ticks);

/* By event kind: how many there were, and the latest. */
typedef struct tally {
    uint32_t count[SCRAP_WORLD_JOINT_GONE + 1];
    scrap_world_event last[SCRAP_WORLD_JOINT_GONE + 1];
} tally;
tally step_counting(scrap_world *world, int ticks);
/* Of the latest tick. */
uint32_t count_events(const scrap_world *world);

scrap_body_id create_body(scrap_world *world, const scrap_body_def *def);
scrap_shape_id create_shape(scrap_world *world, scrap_body_id body, const scrap_shape_def *def);
scrap_tether_id create_tether(scrap_world *world, const scrap_tether_def *def);
scrap_joint_id create_joint(scrap_world *world, const scrap_joint_def *def);
scrap_force_field_id create_field(scrap_world *world, const scrap_force_field_def *def);

scrap_body_id add_body(scrap_world *world, scrap_body_type type, scrap_vec2 position);
scrap_shape_id add_shape(scrap_world *world, scrap_body_id body, scrap_geometry geometry);
scrap_shape_id add_sensor(scrap_world *world, scrap_body_id body, scrap_geometry geometry);
scrap_body_id add_solid(scrap_world *world, scrap_body_type type, scrap_vec2 position,
                        scrap_geometry geometry);

scrap_body_id add_ball(scrap_world *world, scrap_vec2 position, float radius);
scrap_body_id add_crate(scrap_world *world, scrap_vec2 position);              /* 1 m square, 1 kg. */
scrap_body_id add_weight(scrap_world *world, scrap_vec2 position, float mass); /* No shape; never sleeps. */
scrap_body_id add_pin(scrap_world *world, scrap_vec2 position);                /* Static, with no shape. */
scrap_body_id add_wall(scrap_world *world, scrap_vec2 position, float half_width, float half_height);
scrap_body_id add_ground(scrap_world *world); /* 200 m wide, with its top at y = 0. */
scrap_body_id add_room(scrap_world *world, float half_size, float thickness); /* About the origin. */

scrap_tether_def tether_between(scrap_body_id a, scrap_body_id b, float length);
scrap_tether_id tie(scrap_world *world, scrap_body_id a, scrap_body_id b, float length);

/* A joint def whose anchors are both at a world point. */
scrap_joint_def hinge_at(const scrap_world *world, scrap_body_id a, scrap_body_id b, scrap_vec2 point);

void set_surface(scrap_world *world, scrap_body_id body, float friction, float restitution);
void launch(scrap_world *world, scrap_body_id body, float x, float y);
void teleport(scrap_world *world, scrap_body_id body, float x, float y);

scrap_shape_id shape_of(const scrap_world *world, scrap_body_id body);
float x_of(const scrap_world *world, scrap_body_id body);
float y_of(const scrap_world *world, scrap_body_id body);
float speed_of(const scrap_world *world, scrap_body_id body);
float distance_between(const scrap_world *world, scrap_body_id a, scrap_body_id b);

/* Sums over the dynamic bodies. The energy is kinetic plus that of the uniform gravity. */
typedef struct totals {
    double energy, angular_momentum, top_speed;
    scrap_vec2 momentum;
} totals;
totals totals_of(const scrap_world *world);

/* The greatest span over length, less 1, of all tethers; 0 if none is too long. NaN stays NaN. */
double worst_stretch(const scrap_world *world);

/* The mean time between the body's rightward crossings of x = `middle`. */
double measure_period(scrap_world *world, scrap_body_id body, float middle, int ticks);

/* Point number `index` of a grid that starts at the origin and fills row by row. */
scrap_vec2 grid_point(int index, int columns, float spacing);
scrap_vec2 random_point(scrap_rng *rng, float half_size);

/* A circle, capsule, box, polygon or rounded polygon that reaches about `size` from its origin. */
scrap_geometry random_geometry(scrap_rng *rng, float size);

#endif
