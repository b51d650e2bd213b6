// The forces of a scene, in floats, so that every engine pays the same for them.
#ifndef BENCH_FORCES_H
#define BENCH_FORCES_H

#include "scene.h"

#include <math.h>

typedef struct motion {
    float cosine, sine, velocity_x, velocity_y, spin;
} motion;

typedef struct push {
    float x, y, torque;
} push;

static inline push drive_push(const scene_drive *drive, motion now, uint32_t step) {
    if (drive->kind == DRIVE_SHIP)
        return (push){120 * now.cosine - 8 * now.velocity_x, 120 * now.sine - 8 * now.velocity_y,
                      40 * (drive->rate - now.spin)};
    float speed = drive->rate * cosf((float)(TAU * STEP_SECONDS * step) / drive->period);
    return (push){drive->gain * (speed - now.velocity_x), 0, 0};
}

// For an engine that has no force fields.
static inline push well_push(const scene *s, float mass, float x, float y) {
    push total = {0, 0, 0};
    for (uint32_t i = 0; i < s->well_count; i++) {
        const scene_well *well = &s->wells[i];
        float to_x = (float)well->position.x - x, to_y = (float)well->position.y - y;
        float squared = to_x * to_x + to_y * to_y + WELL_SOFTENING * WELL_SOFTENING;
        float scale = mass * (float)well->strength / (squared * sqrtf(squared));
        total.x += scale * to_x;
        total.y += scale * to_y;
    }
    return total;
}

#endif
