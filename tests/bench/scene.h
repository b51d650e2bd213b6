// A scene described for no engine in particular, in doubles, and the pieces that scenes are made of.
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#define TAU 6.283185307179586
#define STEP_SECONDS (1.0 / 60)
#define WELL_SOFTENING 5.0f

enum {
    MAX_CORNERS = 8,
    MAX_WELLS = 2
};

typedef struct vec2 {
    double x, y;
} vec2;

typedef enum shape_kind {
    SHAPE_NONE,
    SHAPE_CIRCLE,
    SHAPE_POLYGON
} shape_kind;

typedef struct scene_body {
    bool is_static;
    vec2 position, velocity;
    double angle, spin;
    double mass, inertia;
    shape_kind shape;
    double radius;
    uint32_t corner_count;
    vec2 corners[MAX_CORNERS]; // Anticlockwise, about the centre of mass.
    vec2 pen_center;           // Of the walls around it, if the scene has any.
} scene_body;

// From the point (anchor_x, 0) of body a to the centre of body b.
typedef struct scene_tether {
    uint32_t a, b;
    double anchor_x, length;
} scene_tether;

typedef enum drive_kind {
    DRIVE_SHIP, // Thrusts forwards and turns at `rate` rad/s.
    DRIVE_HAUL  // Is pushed along x towards the speed `rate` cos(2 pi t / `period`).
} drive_kind;

// A body that gets a force before every step.
typedef struct scene_drive {
    drive_kind kind;
    uint32_t body;
    float rate;
    float period, gain; // Hauls only: seconds, and newtons for each m/s that is lacking.
} scene_drive;

typedef struct scene_well {
    vec2 position;
    double strength;
} scene_well;

typedef struct scene_ray {
    vec2 from, to;
} scene_ray;

typedef struct scene {
    scene_body *bodies;
    scene_tether *tethers;
    scene_drive *drives;
    scene_ray *rays; // Cast after every step.
    scene_well wells[MAX_WELLS];
    uint32_t body_count, dynamic_count, tether_count, drive_count, ray_count, well_count;
    uint32_t warm_up_steps, timed_steps;
    double gravity;               // Downwards.
    double friction, restitution; // Of every pair.
    bool sleep;
    vec2 pen_half_size;  // Zero without walls.
    uint32_t rope_links; // If not zero, each run of this many tethers is one rope.
    uint64_t random;     // The generator's state, which starts as the seed.
} scene;

void scene_free(scene *s);

double uniform(scene *s, double low, double high);

// These return a body that stays in place until the next one is added.
scene_body *add_dynamic(scene *s, double x, double y);
scene_body *add_static(scene *s, double x, double y);
scene_body *add_point_mass(scene *s, double x, double y, double mass);

// The index of the newest body.
uint32_t last_body(const scene *s);

// These set the shape, the mass and the inertia.
void make_circle(scene_body *body, double radius, double density);
void make_box(scene_body *body, double half_width, double half_height, double density);
void make_polygon(scene_body *body, const vec2 *corners, uint32_t count, double density);
// A circle for an even index, else a square, of density 1.
void make_circle_or_box(scene_body *body, uint32_t index, double half_size);

// Moves a body by up to `jitter` along each axis, and gives it a random angle, velocity and spin.
void set_adrift(scene *s, scene_body *body, double jitter, double speed);

// Four walls, 2 m thick, around the bodies from number `first` on.
void add_walls(scene *s, uint32_t first, vec2 center, vec2 half_size);

scene_tether *add_tether(scene *s, uint32_t a, uint32_t b, double length);
void add_drive(scene *s, scene_drive drive);

// The potential energy that would be set free if each body hung as low as its tethers allow.
double hanging_energy(const scene *s);

#endif
