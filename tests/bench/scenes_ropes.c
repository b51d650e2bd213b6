// Ropes: single ones under heavy loads, and the forms that are hard on a solver built for chains.
#include "scenes.h"

#include <math.h>

#define LINK_LENGTH 0.25
#define LINK_MASS 0.1
#define LOAD_MASS 10.0

enum {
    ROPE_LINKS = 40
};

static scene hanging_scene(void) {
    return (scene){.gravity = 10, .timed_steps = 600};
}

// Adds a static body at place `index` of a grid, 20 to a row and 25 m apart.
static uint32_t add_pin(scene *s, uint32_t index, vec2 origin) {
    uint32_t column = index % 20, row = index / 20;
    add_static(s, origin.x + 25.0 * column, origin.y + 25.0 * row);
    return last_body(s);
}

// Adds a link one length from a body, and ties it to that body.
static uint32_t add_link(scene *s, uint32_t from, double angle) {
    vec2 at = s->bodies[from].position;
    add_point_mass(s, at.x + LINK_LENGTH * cos(angle), at.y + LINK_LENGTH * sin(angle), LINK_MASS);
    add_tether(s, from, last_body(s), LINK_LENGTH);
    return last_body(s);
}

// Adds a straight run of links and returns its last.
static uint32_t add_strand(scene *s, uint32_t from, double angle, uint32_t links) {
    for (uint32_t k = 0; k < links; k++)
        from = add_link(s, from, angle);
    return from;
}

static scene rope_scene(uint32_t ropes, double mass_ratio, vec2 origin) {
    scene s = hanging_scene();
    s.rope_links = ROPE_LINKS;
    for (uint32_t i = 0; i < ropes; i++) {
        uint32_t load = add_strand(&s, add_pin(&s, i, origin), 0, ROPE_LINKS);
        s.bodies[load].mass = LINK_MASS * mass_ratio;
    }
    return s;
}

scene rope_1_scene(void) {
    return rope_scene(1, 1, (vec2){0, 0});
}

scene rope_10_scene(void) {
    return rope_scene(1, 10, (vec2){0, 0});
}

scene rope_100_scene(void) {
    return rope_scene(1, 100, (vec2){0, 0});
}

scene rope_1000_scene(void) {
    return rope_scene(1, 1000, (vec2){0, 0});
}

scene rope_10000_scene(void) {
    return rope_scene(1, 10000, (vec2){0, 0});
}

scene rope_far_scene(void) {
    return rope_scene(1, 1000, (vec2){707, 707});
}

scene ropes_scene(void) {
    return rope_scene(200, 100, (vec2){0, 0});
}

static void add_branch(scene *s, uint32_t from, double angle, uint32_t forks) {
    uint32_t tip = add_strand(s, from, angle, 8);
    if (forks == 0) {
        s->bodies[tip].mass = LOAD_MASS;
        return;
    }
    add_branch(s, tip, angle - uniform(s, 0.2, 0.5), forks - 1);
    add_branch(s, tip, angle + uniform(s, 0.2, 0.5), forks - 1);
}

scene branches_scene(void) {
    scene s = hanging_scene();
    s.random = 8;
    for (uint32_t i = 0; i < 40; i++)
        add_branch(&s, add_pin(&s, i, (vec2){0, 0}), 0, 3);
    return s;
}

scene loops_scene(void) {
    scene s = hanging_scene();
    s.random = 9;
    for (uint32_t i = 0; i < 100; i++) {
        double heading = uniform(&s, -0.5, 0.5);
        uint32_t knot = add_strand(&s, add_pin(&s, i, (vec2){0, 0}), heading, 10), link = knot;
        for (uint32_t k = 1; k < ROPE_LINKS; k++)
            link = add_link(&s, link, heading - TAU / 4 + TAU * (k - 0.5) / ROPE_LINKS);
        add_tether(&s, link, knot, LINK_LENGTH);
        s.bodies[knot + ROPE_LINKS / 2].mass = LOAD_MASS;
    }
    return s;
}

// A square mesh that starts slack, with its top corners fixed and a load at the middle of its hem.
static void add_net(scene *s, double x, uint32_t side) {
    for (uint32_t i = 0; i < side * side; i++) {
        uint32_t column = i % side, row = i / side;
        vec2 at = {x + 0.2 * column, -0.2 * row};
        if (i == 0 || i == side - 1)
            add_static(s, at.x, at.y);
        else
            add_point_mass(s, at.x, at.y, LINK_MASS);
        if (column > 0)
            add_tether(s, last_body(s) - 1, last_body(s), LINK_LENGTH);
        if (row > 0)
            add_tether(s, last_body(s) - side, last_body(s), LINK_LENGTH);
    }
    scene_body *load = &s->bodies[last_body(s) - side / 2];
    load->mass = LOAD_MASS;
    load->velocity.x = uniform(s, 2, 4);
}

scene nets_scene(void) {
    scene s = hanging_scene();
    s.random = 10;
    for (int i = 0; i < 8; i++)
        add_net(&s, 10 * i, 17);
    return s;
}

// Bumpy ground, on which a driven wheel pulls a crate by a rope of round links.
static void add_drag_lane(scene *s, double y) {
    const double link_radius = 0.1;
    make_box(add_static(s, 0, y - 0.5), 30, 0.5, 0);
    for (int bump = 0; bump < 6; bump++)
        make_circle(add_static(s, -5 + 4 * bump + uniform(s, -1, 1), y - 0.92), 1, 0);
    make_circle(add_dynamic(s, -10, y + 0.5), 0.5, 60);
    add_drive(s, (scene_drive){DRIVE_HAUL, last_body(s), (float)uniform(s, 3, 5), .period = 40, .gain = 200});
    double x = -10.6;
    for (int k = 0; k < ROPE_LINKS; k++) {
        x = -10.6 - 0.24 * k;
        make_circle(add_dynamic(s, x, y + link_radius), link_radius,
                    LINK_MASS / (TAU / 2 * link_radius * link_radius));
        add_tether(s, last_body(s) - 1, last_body(s), k == 0 ? 0.75 : LINK_LENGTH);
    }
    make_box(add_dynamic(s, x - 0.6, y + 0.4), 0.4, 0.4, LOAD_MASS / 0.64);
    add_tether(s, last_body(s) - 1, last_body(s), 0.75);
}

scene dragged_scene(void) {
    scene s = {.random = 11, .gravity = 10, .friction = 0.6, .timed_steps = 600};
    for (int lane = 0; lane < 50; lane++)
        add_drag_lane(&s, 6 * (lane - 25));
    return s;
}
