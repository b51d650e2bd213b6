// The measures that step a scene from its start to its end.
#include "trials.h"

#include "quality.h"
#include "scenes.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum {
    BULLET_TRIALS = 100
};

static void *create_and_warm_up(const scene *s, const engine *e, engine_settings settings) {
    void *world = e->create(s, settings);
    for (uint32_t step = 0; step < s->warm_up_steps; step++)
        e->step(world, step);
    return world;
}

// The milliseconds that the scene's timed step number `index` takes.
static double time_step(const scene *s, const engine *e, void *world, uint32_t index, double (*clock)(void)) {
    double start = clock();
    e->step(world, s->warm_up_steps + index);
    return clock() - start;
}

static double time_all_steps(const scene *s, const engine *e, void *world, double (*clock)(void)) {
    double ms = 0;
    for (uint32_t i = 0; i < s->timed_steps; i++)
        ms += time_step(s, e, world, i, clock);
    return ms / s->timed_steps;
}

figures measure_steps(const trial *t, const scene *s, const engine *e) {
    figures result = {0};
    quality *watcher = quality_create(s, t->scores);
    double heap_before = heap_bytes(), ms = 0;
    void *world = create_and_warm_up(s, e, (engine_settings){.workers = 1, .stiff_ropes = t->stiff_ropes});
    for (uint32_t i = 0; i < s->timed_steps; i++) {
        ms += time_step(s, e, world, i, cpu_ms);
        quality_sample(watcher, e, world);
    }
    set_figure(&result, FIGURE_MS, ms / s->timed_steps);
    set_figure(&result, FIGURE_HEAP_BYTES, (heap_bytes() - heap_before) / s->dynamic_count);
    if (e->save)
        set_figure(&result, FIGURE_SNAPSHOT_BYTES, (double)e->save(world, NULL, 0) / s->dynamic_count);
    quality_finish(watcher, e, world, &result);
    e->destroy(world);
    return result;
}

figures measure_rays(const trial *t, const scene *s, const engine *e) {
    (void)t;
    void *world = create_and_warm_up(s, e, (engine_settings){.workers = 1});
    double step_ms = 0, cast_ms = 0;
    uint32_t hits = 0;
    for (uint32_t i = 0; i < s->timed_steps; i++) {
        step_ms += time_step(s, e, world, i, cpu_ms);
        double start = cpu_ms();
        for (uint32_t ray = 0; ray < s->ray_count; ray++)
            hits += e->cast_ray(world, &s->rays[ray]);
        cast_ms += cpu_ms() - start;
    }
    e->destroy(world);
    figures result = {0};
    set_figure(&result, FIGURE_MS, cast_ms / s->timed_steps);
    set_figure(&result, FIGURE_STEP_MS, step_ms / s->timed_steps);
    set_figure(&result, FIGURE_HITS, 100.0 * hits / s->timed_steps / s->ray_count);
    return result;
}

typedef struct outcome {
    double ms;
    uint64_t hash;
    body_state *states;
} outcome;

static outcome run_on_workers(const scene *s, const engine *e, uint32_t workers) {
    reset_heap();
    void *world = create_and_warm_up(s, e, (engine_settings){.workers = workers});
    outcome end = {.ms = time_all_steps(s, e, world, wall_ms)};
    end.hash = e->hash ? e->hash(world) : 0;
    end.states = allocate(s->body_count, sizeof *end.states);
    read_states(s, e, world, end.states);
    e->destroy(world);
    return end;
}

figures measure_workers(const trial *t, const scene *s, const engine *e) {
    (void)t;
    figures result = {0};
    if (!e->has_workers)
        return result;
    outcome one = run_on_workers(s, e, 1), two = run_on_workers(s, e, 2);
    set_figure(&result, FIGURE_MS, two.ms);
    set_figure(&result, FIGURE_ONE_WORKER_MS, one.ms);
    set_figure(&result, FIGURE_IDENTICAL,
               one.hash == two.hash &&
                   memcmp(one.states, two.states, s->body_count * sizeof *one.states) == 0);
    free(one.states);
    free(two.states);
    return result;
}

static uint32_t count_tunnels(const engine *e, bool dynamic_target, double *ms) {
    uint32_t tunnels = 0;
    for (uint32_t shot = 0; shot < BULLET_TRIALS; shot++) {
        scene s = bullet_scene(shot, dynamic_target);
        void *world = e->create(&s, (engine_settings){.workers = 1});
        *ms += time_all_steps(&s, e, world, cpu_ms);
        bool stopped = e->state(world, 0).position.x <= e->state(world, 1).position.x;
        tunnels += !stopped;
        e->destroy(world);
        scene_free(&s);
    }
    return tunnels;
}

figures measure_bullets(const trial *t, const scene *s, const engine *e) {
    (void)t;
    (void)s;
    double ms = 0;
    uint32_t through_wall = count_tunnels(e, false, &ms), through_box = count_tunnels(e, true, &ms);
    figures result = {0};
    set_figure(&result, FIGURE_MS, ms / (2 * BULLET_TRIALS));
    set_figure(&result, FIGURE_TUNNELS, through_wall + through_box);
    set_figure(&result, FIGURE_TUNNELS_STATIC, through_wall);
    set_figure(&result, FIGURE_TUNNELS_DYNAMIC, through_box);
    return result;
}
