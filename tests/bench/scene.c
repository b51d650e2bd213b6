#include "scene.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>

void scene_free(scene *s) {
    free(s->bodies);
    free(s->tethers);
    free(s->drives);
    free(s->rays);
}

static uint64_t splitmix64(uint64_t *state) {
    *state += 0x9E3779B97F4A7C15u;
    uint64_t bits = *state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

double uniform(scene *s, double low, double high) {
    return low + (high - low) * ldexp((double)(splitmix64(&s->random) >> 11), -53);
}

static scene_body *add_body(scene *s, scene_body body) {
    s->bodies = grow(s->bodies, s->body_count, sizeof body);
    s->bodies[s->body_count] = body;
    return &s->bodies[s->body_count++];
}

scene_body *add_dynamic(scene *s, double x, double y) {
    s->dynamic_count++;
    return add_body(s, (scene_body){.position = {x, y}});
}

scene_body *add_static(scene *s, double x, double y) {
    return add_body(s, (scene_body){.is_static = true, .position = {x, y}});
}

scene_body *add_point_mass(scene *s, double x, double y, double mass) {
    scene_body *body = add_dynamic(s, x, y);
    body->mass = mass;
    body->inertia = 1; // Nothing turns it, but each engine wants a value.
    return body;
}

uint32_t last_body(const scene *s) {
    return s->body_count - 1;
}

void make_circle(scene_body *body, double radius, double density) {
    body->shape = SHAPE_CIRCLE;
    body->radius = radius;
    body->mass = density * TAU / 2 * radius * radius;
    body->inertia = body->mass * radius * radius / 2;
}

static double dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}

void make_polygon(scene_body *body, const vec2 *corners, uint32_t count, double density) {
    body->shape = SHAPE_POLYGON;
    body->corner_count = count;
    body->mass = body->inertia = 0;
    for (uint32_t i = 0; i < count; i++) {
        vec2 a = corners[i], b = corners[(i + 1) % count];
        double wedge_mass = density * (a.x * b.y - a.y * b.x) / 2;
        body->corners[i] = a;
        body->mass += wedge_mass;
        body->inertia += wedge_mass * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    }
}

void make_box(scene_body *body, double half_width, double half_height, double density) {
    double x = half_width, y = half_height;
    make_polygon(body, (vec2[]){{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4, density);
}

void make_circle_or_box(scene_body *body, uint32_t index, double half_size) {
    if (index % 2 == 0)
        make_circle(body, half_size, 1);
    else
        make_box(body, half_size, half_size, 1);
}

void set_adrift(scene *s, scene_body *body, double jitter, double speed) {
    body->position.x += uniform(s, -jitter, jitter);
    body->position.y += uniform(s, -jitter, jitter);
    body->angle = uniform(s, 0, TAU);
    body->velocity.x = uniform(s, -speed, speed);
    body->velocity.y = uniform(s, -speed, speed);
    body->spin = uniform(s, -1, 1);
}

void add_walls(scene *s, uint32_t first, vec2 center, vec2 half_size) {
    s->pen_half_size = half_size;
    for (uint32_t i = first; i < s->body_count; i++)
        s->bodies[i].pen_center = center;
    for (int side = -1; side <= 1; side += 2)
        make_box(add_static(s, center.x + side * (half_size.x + 1), center.y), 1, half_size.y + 2, 0);
    for (int side = -1; side <= 1; side += 2)
        make_box(add_static(s, center.x, center.y + side * (half_size.y + 1)), half_size.x + 2, 1, 0);
}

scene_tether *add_tether(scene *s, uint32_t a, uint32_t b, double length) {
    s->tethers = grow(s->tethers, s->tether_count, sizeof *s->tethers);
    s->tethers[s->tether_count] = (scene_tether){.a = a, .b = b, .length = length};
    return &s->tethers[s->tether_count++];
}

void add_drive(scene *s, scene_drive drive) {
    s->drives = grow(s->drives, s->drive_count, sizeof drive);
    s->drives[s->drive_count++] = drive;
}

static bool raise_to(double *height, double least) {
    if (*height >= least)
        return false;
    *height = least;
    return true;
}

double hanging_energy(const scene *s) {
    double *lowest = allocate(s->body_count, sizeof *lowest);
    for (uint32_t i = 0; i < s->body_count; i++)
        lowest[i] = s->bodies[i].is_static ? s->bodies[i].position.y : -HUGE_VAL;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < s->tether_count; i++) {
            const scene_tether *tether = &s->tethers[i];
            changed |= raise_to(&lowest[tether->b], lowest[tether->a] - tether->length);
            changed |= raise_to(&lowest[tether->a], lowest[tether->b] - tether->length);
        }
    }
    double energy = 0;
    for (uint32_t i = 0; i < s->body_count; i++)
        if (!s->bodies[i].is_static)
            energy += s->bodies[i].mass * s->gravity * (s->bodies[i].position.y - lowest[i]);
    free(lowest);
    return energy;
}
