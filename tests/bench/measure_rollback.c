// Times what a networked game does when a late input arrives.
#include "trials.h"

#include "quality.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW = 8,
    LONG_REPLAY = 300
};

typedef struct snapshot {
    void *bytes;
    size_t size;
} snapshot;

typedef struct rewinder {
    const scene *scene;
    const engine *engine;
    void *world;
    uint32_t step;
    size_t capacity; // Of each snapshot.
    snapshot start, ring[WINDOW];
    body_state *expected, *found;
    uint64_t expected_hash;
    bool identical;
} rewinder;

typedef struct timing {
    double round, restore, save;
} timing;

static void advance(rewinder *r, uint32_t steps) {
    for (uint32_t i = 0; i < steps; i++)
        r->engine->step(r->world, r->step++);
}

static void save(const rewinder *r, snapshot *into) {
    into->size = r->engine->save(r->world, into->bytes, r->capacity);
    if (into->size > r->capacity)
        quit(1, "a snapshot of %s has more than doubled in size", r->engine->name);
}

static uint64_t hash(const rewinder *r) {
    return r->engine->hash ? r->engine->hash(r->world) : 0;
}

// Saves, runs ahead and notes the result. Returns the time of the save.
static double run_ahead(rewinder *r, uint32_t steps) {
    double start = cpu_ms();
    save(r, &r->start);
    double ms = cpu_ms() - start;
    advance(r, steps);
    read_states(r->scene, r->engine, r->world, r->expected);
    r->expected_hash = hash(r);
    return ms;
}

static void go_back(rewinder *r, uint32_t steps) {
    r->engine->restore(r->world, r->start.bytes, r->start.size);
    r->step -= steps;
}

static void compare(rewinder *r) {
    read_states(r->scene, r->engine, r->world, r->found);
    r->identical &= memcmp(r->expected, r->found, r->scene->body_count * sizeof *r->found) == 0;
    r->identical &= hash(r) == r->expected_hash;
}

static timing time_rollback(rewinder *r) {
    timing ms = {.save = run_ahead(r, WINDOW)};
    double start = cpu_ms();
    go_back(r, WINDOW);
    ms.restore = cpu_ms() - start;
    for (uint32_t i = 0; i < WINDOW; i++) {
        advance(r, 1);
        save(r, &r->ring[i]);
    }
    ms.round = cpu_ms() - start;
    compare(r);
    return ms;
}

static void time_rollbacks(rewinder *r, uint32_t count, figures *result) {
    double *rounds = allocate(4 * count, sizeof *rounds);
    double *restores = rounds + count, *saves = restores + count, *sizes = saves + count;
    for (uint32_t i = 0; i < count; i++) {
        timing ms = time_rollback(r);
        rounds[i] = ms.round;
        restores[i] = ms.restore;
        saves[i] = ms.save;
        sizes[i] = (double)r->start.size;
    }
    set_figure(result, FIGURE_MS, median(rounds, count));
    set_figure(result, FIGURE_RESTORE_MS, median(restores, count));
    set_figure(result, FIGURE_SAVE_MS, median(saves, count));
    set_figure(result, FIGURE_SNAPSHOT_BYTES, median(sizes, count) / r->scene->dynamic_count);
    free(rounds);
}

// The first save touches the buffer's pages, which no timed one should pay for.
static snapshot new_snapshot(const rewinder *r) {
    snapshot made = {.bytes = allocate(r->capacity, 1)};
    save(r, &made);
    return made;
}

figures measure_rollback(const trial *t, const scene *s, const engine *e) {
    figures result = {0};
    if (!e->save)
        return result;
    rewinder r = {.scene = s, .engine = e, .identical = true};
    r.world = e->create(s, (engine_settings){.workers = 1});
    advance(&r, s->warm_up_steps + s->timed_steps);
    r.capacity = 2 * e->save(r.world, NULL, 0);
    r.start = new_snapshot(&r);
    for (uint32_t i = 0; i < WINDOW; i++)
        r.ring[i] = new_snapshot(&r);
    r.expected = allocate(s->body_count, sizeof *r.expected);
    r.found = allocate(s->body_count, sizeof *r.found);

    time_rollbacks(&r, t->rollbacks, &result);
    run_ahead(&r, LONG_REPLAY);
    go_back(&r, LONG_REPLAY);
    advance(&r, LONG_REPLAY);
    compare(&r);
    set_figure(&result, FIGURE_IDENTICAL, r.identical);

    e->destroy(r.world);
    for (uint32_t i = 0; i < WINDOW; i++)
        free(r.ring[i].bytes);
    free(r.start.bytes);
    free(r.expected);
    free(r.found);
    return result;
}
