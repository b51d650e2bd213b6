/* Every vector path and every number of workers gives the bits of plain C on one worker. */
#include "scene.h"

#include <pthread.h>

static void run_backwards(void *user, uint32_t count, scrap_task_fn task, void *context) {
    uint32_t *widest = user;
    *widest = count > *widest ? count : *widest;
    while (count-- > 0)
        task(context, count);
}

typedef struct job {
    pthread_t thread;
    scrap_task_fn task;
    void *context;
    uint32_t index;
} job;

static void *run_job(void *argument) {
    const job *own = argument;
    own->task(own->context, own->index);
    return NULL;
}

static void run_on_threads(void *user, uint32_t count, scrap_task_fn task, void *context) {
    uint32_t *widest = user;
    *widest = count > *widest ? count : *widest;
    job jobs[32];
    for (uint32_t i = 0; i < count; i++) {
        jobs[i] = (job){.task = task, .context = context, .index = i};
        assert_int_equal(pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]), 0);
    }
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(pthread_join(jobs[i].thread, NULL), 0);
}

/* Large enough for a step to share its work out: a wall of crates, and a swarm of trains above it. */
static scrap_world *make_busy_world(scrap_world_def def) {
    def.max_bodies = 8192;
    def.max_tethers = 2048;
    scrap_world *world = make_world(&def);
    add_ground(world);
    for (int i = 0; i < 2003; i++)
        add_crate(world, scrap_vec2_add(grid_point(i, 150, 1), scrap_v2(-75, 0.5f)));
    scrap_rng rng = scrap_rng_make(6);
    scrap_body_id previous = {0};
    for (int i = 0; i < 3001; i++) {
        scrap_vec2 at = scrap_vec2_add(grid_point(i, 100, 1.5f), scrap_v2(-75, 15));
        scrap_body_id body = add_solid(world, SCRAP_BODY_DYNAMIC, at, random_geometry(&rng, 0.6f));
        set_surface(world, body, 0.3f, 0.5f);
        assert_ok(scrap_body_set_velocity(world, body, scrap_rng_in_circle(&rng, 8)));
        if (i % 5 != 0 && i < 2000)
            tie(world, previous, body, 1.6f);
        previous = body;
    }
    scrap_force_field_def well = scrap_default_force_field();
    well.type = SCRAP_FORCE_INVERSE_SQUARE;
    well.position = scrap_v2(0, 40);
    well.strength = 300;
    well.softening = 3;
    create_field(world, &well);
    return world;
}

static void expect_same_run(scrap_world_def def, int ticks) {
    scrap_world_def plain = scrap_default_world();
    plain.isa = SCRAP_ISA_PLAIN;
    scrap_world *reference = make_busy_world(plain), *world = make_busy_world(def);
    for (int tick = 0; tick < ticks; tick++) {
        step(reference, 1);
        step(world, 1);
        assert_int_equal(hash_of(world), hash_of(reference));
        assert_int_equal(count_events(world), count_events(reference));
        scrap_world_event event, expected;
        for (uint32_t i = 0; scrap_world_events(reference, i, &expected, 1); i++) {
            scrap_world_events(world, i, &event, 1);
            assert_memory_equal(&event, &expected, sizeof event);
        }
    }
    free_world(reference);
    free_world(world);
}

static void every_vector_path_gives_the_same_bits(void **state) {
    (void)state;
    for (scrap_isa isa = SCRAP_ISA_SSE2; isa <= SCRAP_ISA_NEON; isa++) {
        scrap_world_def def = scrap_default_world();
        def.isa = isa;
        if (scrap_isa_is_available(isa))
            expect_same_run(def, 15);
    }
}

static void expect_same_with_workers(uint32_t workers, scrap_parallel_for_fn parallel_for, int ticks) {
    uint32_t widest = 0;
    scrap_world_def def = scrap_default_world();
    def.workers = workers;
    def.parallel_for = parallel_for;
    def.parallel_user = &widest;
    expect_same_run(def, ticks);
    assert_in_range(widest, 2, workers);
}

static void any_number_of_workers_in_any_order_gives_the_same_bits(void **state) {
    (void)state;
    expect_same_with_workers(2, run_backwards, 15);
    expect_same_with_workers(7, run_backwards, 6);
    expect_same_with_workers(32, run_backwards, 6);
}

static void workers_on_real_threads_give_the_same_bits(void **state) {
    (void)state;
    expect_same_with_workers(3, run_on_threads, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vector_path_gives_the_same_bits),
        cmocka_unit_test(any_number_of_workers_in_any_order_gives_the_same_bits),
        cmocka_unit_test(workers_on_real_threads_give_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
