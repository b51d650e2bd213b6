// What the benchmark asks of a physics engine. Bodies are known by their index in the scene.
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include "scene.h"

#include <stddef.h>

typedef struct body_state {
    vec2 position, velocity;
    double cosine, sine, spin;
} body_state;

typedef struct engine_settings {
    uint32_t workers;
    bool stiff_ropes; // A peer takes the cheapest known setting that holds a 1000:1 rope within 1%.
} engine_settings;

typedef struct engine {
    const char *name;
    double handicap; // Its times are divided by this before they are compared.
    bool has_workers;
    // The scene outlives the world.
    void *(*create)(const scene *s, engine_settings settings);
    void (*destroy)(void *world);
    // Applies the scene's forces for step number `step` and advances by STEP_SECONDS.
    void (*step)(void *world, uint32_t step);
    body_state (*state)(const void *world, uint32_t body);
    bool (*is_asleep)(const void *world, uint32_t body);
    // Finds the first shape along the ray.
    bool (*cast_ray)(void *world, const scene_ray *ray);
    // Returns the snapshot's size, and writes it if it fits. NULL, with `restore`, if there are none.
    size_t (*save)(void *world, void *buffer, size_t capacity);
    void (*restore)(void *world, const void *snapshot, size_t size);
    // A hash of all state, hidden state too. NULL if there is none.
    uint64_t (*hash)(void *world);
} engine;

extern const engine scrapcore_engine, chipmunk_engine, box2d_engine;

#endif
