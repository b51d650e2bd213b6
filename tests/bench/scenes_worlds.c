// Worlds that are hard on a broad phase built from grids.
#include "scenes.h"

#include "support.h"

#include <math.h>

// A random place for a disc that is clear of the discs of the bodies so far.
static vec2 find_room(scene *s, double radius, double half_size) {
    for (;;) {
        vec2 at;
        at.x = uniform(s, radius - half_size, half_size - radius);
        at.y = uniform(s, radius - half_size, half_size - radius);
        bool clear = true;
        for (uint32_t i = 0; clear && i < s->body_count; i++) {
            const scene_body *other = &s->bodies[i];
            double x = other->position.x - at.x, y = other->position.y - at.y, reach = radius + other->radius;
            clear = x * x + y * y > reach * reach;
        }
        if (clear)
            return at;
    }
}

scene mixed_scene(void) {
    const uint32_t count = 5000;
    const double half_size = 110;
    scene s = {.random = 4, .friction = 0.2, .restitution = 0.8, .warm_up_steps = 60, .timed_steps = 300};
    for (uint32_t i = 0; i < count; i++) {
        double radius = 25 * pow(i + 1, -log(500) / log(count));
        vec2 at = find_room(&s, radius, half_size);
        scene_body *body = add_dynamic(&s, at.x, at.y);
        set_adrift(&s, body, 0, 2);
        body->spin /= fmax(radius, 1); // No rim is much faster than the bodies are.
        make_circle_or_box(body, i, i % 2 ? radius / sqrt(2) : radius);
        body->radius = radius;
    }
    add_walls(&s, 0, (vec2){0, 0}, (vec2){half_size, half_size});
    return s;
}

scene clusters_scene(void) {
    scene s = {.random = 5, .friction = 0.2, .restitution = 0.8, .warm_up_steps = 60, .timed_steps = 300};
    for (uint32_t cluster = 0; cluster < 20; cluster++) {
        vec2 center = grid_point(cluster, 5, 4, 3000);
        center.x += uniform(&s, -1000, 1000);
        center.y += uniform(&s, -1000, 1000);
        uint32_t first = s.body_count;
        for (uint32_t i = 0; i < 500; i++) {
            vec2 at = grid_point(i, 25, 20, 1.5);
            scene_body *body = add_dynamic(&s, center.x + at.x, center.y + at.y);
            set_adrift(&s, body, 0.04, 5);
            make_circle_or_box(body, i, uniform(&s, 0.3, 0.5));
        }
        add_walls(&s, first, center, (vec2){18.75, 15});
    }
    return s;
}

// A shelf with 19 stacks of five crates, and a trough in which five balls are rolled to and fro.
static void add_shelf(scene *s, vec2 at) {
    make_box(add_static(s, at.x, at.y - 0.5), 21, 0.5, 0);
    for (int stack = 0; stack < 19; stack++)
        for (int level = 0; level < 5; level++)
            make_box(add_dynamic(s, at.x - 20 + 1.5 * stack, at.y + level + 0.5), 0.5, 0.5, 1);
    make_box(add_static(s, at.x + 9, at.y + 1), 0.5, 1, 0);
    make_box(add_static(s, at.x + 20, at.y + 1), 0.5, 1, 0);
    for (int ball = 0; ball < 5; ball++) {
        make_circle(add_dynamic(s, at.x + 10.5 + 2 * ball, at.y + 0.4), 0.4, 2);
        float rate = (float)uniform(s, 2, 4), period = (float)uniform(s, 2, 3);
        add_drive(s, (scene_drive){DRIVE_HAUL, last_body(s), rate, period, .gain = 5});
    }
}

scene asleep_scene(void) {
    scene s = {.random = 6, .gravity = 10, .friction = 0.6, .warm_up_steps = 240, .timed_steps = 600};
    s.sleep = true;
    for (uint32_t i = 0; i < 100; i++) {
        vec2 cell = grid_point(i, 5, 20, 1);
        add_shelf(&s, (vec2){44 * cell.x, 8 * cell.y});
    }
    return s;
}

scene tiles_scene(void) {
    scene s = {.random = 7, .gravity = 10, .friction = 0.2, .restitution = 0.8, .timed_steps = 600};
    for (uint32_t i = 0; i < 10000; i++) {
        vec2 cell = grid_point(i, 200, 50, 1);
        double bump = uniform(&s, 0, 1) < 0.2 ? 0.25 : 0;
        make_box(add_static(&s, cell.x, 5 * cell.y - 2 + bump), 0.5, 0.5, 0);
    }
    for (uint32_t i = 0; i < 2000; i++) {
        vec2 at = grid_point(i, 40, 50, 5);
        scene_body *body = add_dynamic(&s, at.x, at.y + 0.5);
        set_adrift(&s, body, 0.5, 5);
        make_circle_or_box(body, i, uniform(&s, 0.3, 0.7));
    }
    add_walls(&s, 0, (vec2){0, 0}, (vec2){100, 125});
    return s;
}

scene rays_scene(void) {
    scene s = field_10k_scene();
    s.warm_up_steps = 10;
    s.timed_steps = 60;
    s.ray_count = 10000;
    s.rays = allocate(s.ray_count, sizeof *s.rays);
    for (uint32_t i = 0; i < s.ray_count; i++) {
        scene_ray *ray = &s.rays[i];
        ray->from.x = uniform(&s, -s.pen_half_size.x, s.pen_half_size.x);
        ray->from.y = uniform(&s, -s.pen_half_size.y, s.pen_half_size.y);
        double angle = uniform(&s, 0, TAU), length = uniform(&s, 2, 50);
        ray->to = (vec2){ray->from.x + length * cos(angle), ray->from.y + length * sin(angle)};
    }
    return s;
}
