// The everyday scenes: drifting bodies, towing ships, a stack and a bullet.
#include "scenes.h"

#include "support.h"

#include <math.h>

// Published figures rest on these exact scenes, so a generator that strays must not run.
static void check_scene(const scene *s, const char *name, uint32_t body, vec2 position, double total_mass) {
    double mass = 0;
    for (uint32_t i = 0; i < s->body_count; i++)
        mass += s->bodies[i].mass;
    vec2 found = s->bodies[body].position;
    if (fabs(found.x - position.x) > 1e-5 || fabs(found.y - position.y) > 1e-5 ||
        fabs(mass - total_mass) > 1e-3)
        quit(1, "%s has body %u at (%.5f, %.5f) and a mass of %.3f, but should have (%.5f, %.5f) and %.3f",
             name, body, found.x, found.y, mass, position.x, position.y, total_mass);
}

static void add_train(scene *s, vec2 at, double heading, uint32_t loads) {
    double turn = uniform(s, 0.3, 1.2) * (s->drive_count % 2 ? -1 : 1);
    scene_body *ship = add_dynamic(s, at.x, at.y);
    ship->angle = heading;
    make_polygon(ship, (vec2[]){{1, 0}, {-0.5, 0.6}, {-0.5, -0.6}}, 3, 4);
    add_drive(s, (scene_drive){.kind = DRIVE_SHIP, .body = last_body(s), .rate = (float)turn});
    for (uint32_t k = 1; k <= loads; k++) {
        scene_body *load = add_dynamic(s, at.x - 2.0 * k * cos(heading), at.y - 2.0 * k * sin(heading));
        load->angle = heading;
        double density = uniform(s, 2, 10);
        if (k % 2)
            make_circle(load, 0.5, density);
        else
            make_box(load, 0.45, 0.45, density);
        add_tether(s, last_body(s) - 1, last_body(s), 2.5)->anchor_x = k == 1 ? -0.5 : 0;
    }
}

static void make_regular_polygon(scene_body *body, uint32_t count, double radius, double density) {
    vec2 corners[MAX_CORNERS];
    for (uint32_t k = 0; k < count; k++)
        corners[k] = (vec2){radius * cos(TAU * k / count), radius * sin(TAU * k / count)};
    make_polygon(body, corners, count, density);
}

scene sector_scene(void) {
    scene s = {.random = 1, .friction = 0.2, .restitution = 0.8, .warm_up_steps = 60, .timed_steps = 1200};
    for (uint32_t i = 0; i < 300; i++) {
        vec2 at = grid_point(i, 20, 15, 6);
        scene_body *body = add_dynamic(&s, at.x, at.y);
        set_adrift(&s, body, 1.4, 4);
        double radius = uniform(&s, 0.4, 1.5);
        if (i % 2 == 0)
            make_circle(body, radius, 2);
        else
            make_regular_polygon(body, 3 + i / 2 % 6, radius, 2);
    }
    for (int k = -2; k <= 2; k++)
        add_train(&s, (vec2){k * 20, -50}, 0, 1);
    add_walls(&s, 0, (vec2){0, 0}, (vec2){65, 55});
    s.wells[s.well_count++] = (scene_well){{-30, 0}, 150};
    s.wells[s.well_count++] = (scene_well){{30, 0}, 150};
    check_scene(&s, "sector", 0, (vec2){-56.81363, -41.31181}, 1576.780);
    return s;
}

static scene field_scene(uint32_t count, uint32_t steps) {
    scene s = {.random = 2, .friction = 0.2, .restitution = 0.8, .warm_up_steps = 60, .timed_steps = steps};
    uint32_t side = (uint32_t)ceil(sqrt(count));
    for (uint32_t i = 0; i < count; i++) {
        vec2 at = grid_point(i, side, side, 3);
        scene_body *body = add_dynamic(&s, at.x, at.y);
        set_adrift(&s, body, 0.5, 5);
        make_circle_or_box(body, i, uniform(&s, 0.3, 0.7));
    }
    add_walls(&s, 0, (vec2){0, 0}, (vec2){1.5 * side, 1.5 * side});
    return s;
}

scene field_1k_scene(void) {
    return field_scene(1000, 300);
}

scene field_10k_scene(void) {
    scene s = field_scene(10000, 300);
    check_scene(&s, "field-10k", 0, (vec2){-148.40881, -148.25085}, 9455.601);
    return s;
}

scene field_100k_scene(void) {
    return field_scene(100000, 30);
}

scene tow_scene(void) {
    scene s = {.random = 3, .friction = 0.2, .restitution = 0.3, .timed_steps = 600};
    for (uint32_t i = 0; i < 1000; i++)
        add_train(&s, grid_point(i, 40, 25, 18), uniform(&s, 0, TAU), 4);
    add_walls(&s, 0, (vec2){0, 0}, (vec2){360, 225});
    check_scene(&s, "tow", s.dynamic_count - 1, (vec2){358.90778, 217.21118}, 22560.213);
    return s;
}

scene pile_scene(void) {
    scene s = {.gravity = 10, .friction = 0.6, .timed_steps = 500};
    for (int row = 0; row < 100; row++)
        for (int k = 0; k < 100 - row; k++)
            make_box(add_dynamic(&s, k - (99 - row) / 2.0, row + 0.5), 0.5, 0.5, 1);
    make_box(add_static(&s, 0, -1), 100, 1, 0);
    return s;
}

scene bullet_scene(uint32_t trial, bool dynamic_target) {
    scene s = {.timed_steps = 10};
    scene_body *bullet = add_dynamic(&s, -20 - 0.05 * (trial + 0.5), 0);
    make_circle(bullet, 0.05, 1);
    bullet->velocity.x = 300;
    if (dynamic_target)
        make_box(add_dynamic(&s, 0, 0), 0.5, 0.5, 1);
    else
        make_box(add_static(&s, 0, 0), 0.05, 5, 0);
    return s;
}
