#include "scene.h"

static scrap_world *make_counted_world(test_heap *heap, const scrap_world_def *def) {
    scrap_sim_def sim_def = counted_sim_def(heap);
    return make_world_in(&sim_def, def);
}

static void fill_world(scrap_world *world) {
    scrap_body_id room = add_room(world, 6, 1);
    add_sensor(world, room, scrap_box(6, 1));
    scrap_rng rng = scrap_rng_make(7);
    for (int i = 0; i < 64; i++)
        add_solid(world, SCRAP_BODY_DYNAMIC, scrap_vec2_sub(grid_point(i, 8, 1.1f), scrap_v2(4, 5.4f)),
                  random_geometry(&rng, 0.5f));
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = room;
    rope.anchor_a = scrap_v2(-5, 5);
    rope.anchor_b = scrap_v2(3, 5);
    assert_ok(scrap_rope_create(world, &rope, NULL, NULL));
    scrap_body_id bob = add_ball(world, scrap_v2(5, 5), 0.3f);
    scrap_tether_def line = tether_between(room, bob, 9);
    line.flags = SCRAP_TETHER_WRAPS;
    create_tether(world, &line);
    scrap_joint_def hinge = hinge_at(world, bob, add_ball(world, scrap_v2(5, 4), 0.3f), scrap_v2(5, 5));
    create_joint(world, &hinge);
}

static scrap_result try_steps(scrap_world *world, int ticks) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < ticks && result == SCRAP_OK; i++) {
        assert_ok(scrap_sim_begin_tick(scrap_world_sim(world)));
        result = scrap_world_step(world);
        assert_int_equal(scrap_sim_end_tick(scrap_world_sim(world)), result);
    }
    return result;
}

static void steps_saves_restores_and_queries_allocate_nothing_the_second_time(void **state) {
    (void)state;
    test_heap heap = {0};
    scrap_world_def def = scrap_default_world();
    scrap_world *world = make_counted_world(&heap, &def);
    scrap_sim *sim = scrap_world_sim(world);
    fill_world(world);
    scrap_snapshot start = {0}, latest = {0};
    assert_ok(scrap_snapshot_take(sim, &start));
    uint32_t warm = 0;
    for (int round = 0; round < 3; round++) {
        warm = heap.allocations;
        assert_ok(scrap_sim_restore(sim, start.bytes, start.size));
        for (int tick = 0; tick < 120; tick++) {
            step(world, 1);
            assert_true(scrap_world_nearest(world, NULL, scrap_v2(0, 0), 50, NULL));
            assert_ok(scrap_snapshot_take(sim, &latest));
        }
    }
    assert_int_equal(heap.allocations, warm);
    scrap_snapshot_release(sim, &start);
    scrap_snapshot_release(sim, &latest);
    free_world(world);
    assert_int_equal(heap.live_bytes, 0);
}

static void a_reserved_world_allocates_nothing_after_its_first_step(void **state) {
    (void)state;
    test_heap heap = {0};
    scrap_world_def def = scrap_default_world();
    scrap_world *world = make_counted_world(&heap, &def);
    fill_world(world);
    assert_ok(scrap_world_reserve(world, 2000));
    step(world, 1);
    uint32_t before = heap.allocations;
    step(world, 400);
    assert_true(scrap_world_get_stats(world).contacts > 100);
    assert_int_equal(heap.allocations, before);
    free_world(world);
}

static void a_world_that_cannot_be_made_leaves_the_sim_as_it_was(void **state) {
    (void)state;
    scrap_result result = SCRAP_ERROR_MEMORY;
    for (uint32_t failing = 1; result != SCRAP_OK; failing++) {
        test_heap heap = {0};
        scrap_sim_def sim_def = counted_sim_def(&heap);
        scrap_sim *sim;
        assert_ok(scrap_sim_create(&sim_def, &sim));
        uint64_t before = scrap_sim_hash(sim);
        heap.fail_from = heap.allocations + failing;
        scrap_world_def def = scrap_default_world();
        scrap_world *world;
        result = scrap_world_create(sim, &def, &world);
        assert_int_equal(result, world ? SCRAP_OK : SCRAP_ERROR_MEMORY);
        assert_true(world || scrap_sim_hash(sim) == before);
        scrap_sim_destroy(sim);
        assert_int_equal(heap.live_bytes, 0);
    }
}

/* Whichever allocation fails, in the restore or in a step, a restore afterwards gives the true run. */
static void a_step_that_runs_out_of_memory_is_mended_by_a_restore(void **state) {
    (void)state;
    enum {
        TICKS = 45
    };
    scrap_world *source = make_earth();
    fill_world(source);
    step(source, 10);
    scrap_snapshot start = {0};
    assert_ok(scrap_snapshot_take(scrap_world_sim(source), &start));
    step(source, TICKS);
    scrap_result result = SCRAP_ERROR_MEMORY;
    for (uint32_t failing = 1; result != SCRAP_OK; failing++) {
        test_heap heap = {0};
        scrap_world_def def = scrap_default_world();
        scrap_world *world = make_counted_world(&heap, &def);
        scrap_sim *sim = scrap_world_sim(world);
        uint64_t empty = hash_of(world);
        heap.fail_from = heap.allocations + failing;
        result = scrap_sim_restore(sim, start.bytes, start.size);
        bool restored = result == SCRAP_OK;
        if (restored)
            result = try_steps(world, TICKS);
        heap.fail_from = 0;
        if (result != SCRAP_OK) {
            assert_int_equal(result, SCRAP_ERROR_MEMORY);
            assert_int_equal(scrap_sim_hash(sim), restored ? 0 : empty);
            assert_ok(scrap_sim_restore(sim, start.bytes, start.size));
            step(world, TICKS);
        }
        assert_int_equal(hash_of(world), hash_of(source));
        free_world(world);
        assert_int_equal(heap.live_bytes, 0);
    }
    scrap_snapshot_release(scrap_world_sim(source), &start);
    free_world(source);
}

static void calls_without_memory_fail_cleanly_or_need_none(void **state) {
    (void)state;
    test_heap heap = {0};
    scrap_world_def def = scrap_default_world();
    scrap_world *world = make_counted_world(&heap, &def);
    scrap_sim *sim = scrap_world_sim(world);
    fill_world(world);
    step(world, 90);
    uint64_t before = hash_of(world);
    heap.fail_from = 1;
    assert_int_equal(scrap_world_reserve(world, 1000000), SCRAP_ERROR_MEMORY);
    scrap_world_nearest(world, NULL, scrap_v2(0, 0), 50, NULL);
    assert_int_equal(hash_of(world), before);
    scrap_body_id room = {0};
    assert_true(scrap_body_next(world, &room));
    scrap_shape_def shape = scrap_default_shape();
    for (uint32_t i = 0; i < 300; i++) {
        shape.geometry = scrap_regular_polygon(8, 1 + (float)i);
        heap.fail_from = 0;
        before = hash_of(world);
        heap.fail_from = 1;
        scrap_result result = scrap_shape_create(world, room, &shape, NULL);
        heap.fail_from = 0;
        assert_true(result == SCRAP_OK || (result == SCRAP_ERROR_MEMORY && hash_of(world) == before));
    }
    scrap_sim_destroy(sim);
    assert_int_equal(heap.live_bytes, 0);
}

static size_t snapshot_size(const scrap_world *world) {
    size_t size;
    assert_ok(scrap_sim_save(scrap_world_sim(world), NULL, 0, &size));
    return size;
}

static void a_field_of_bodies_fits_its_heap_and_snapshot_budgets(void **state) {
    (void)state;
    enum {
        SIDE = 100,
        BODIES = SIDE * SIDE
    };
    test_heap heap = {0};
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.max_bodies = def.max_shapes = BODIES;
    def.max_tethers = def.max_wrapping_tethers = def.max_joints = def.max_force_fields = 0;
    scrap_world *world = make_counted_world(&heap, &def);
    assert_in_range(snapshot_size(world), 1, 4096);
    scrap_rng rng = scrap_rng_make(8);
    for (int i = 0; i < BODIES; i++) {
        float size = scrap_rng_range(&rng, 0.3f, 0.7f);
        scrap_body_id body = add_solid(world, SCRAP_BODY_DYNAMIC, grid_point(i, SIDE, 3),
                                       i % 2 ? scrap_box(size, size) : scrap_circle(size));
        set_surface(world, body, 0.2f, 0.8f);
        assert_ok(scrap_body_set_velocity(world, body, random_point(&rng, 5)));
    }
    step(world, 30);
    assert_in_range(heap.live_bytes / BODIES, 1, 700);
    assert_in_range(snapshot_size(world) / BODIES, 1, 160);
    for (scrap_body_id body = {0}; scrap_body_next(world, &body);)
        if (body.index % 1000 != 999)
            assert_ok(scrap_body_destroy(world, body));
    step(world, 1);
    assert_in_range(snapshot_size(world), 1, 8192);
    free_world(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_saves_restores_and_queries_allocate_nothing_the_second_time),
        cmocka_unit_test(a_reserved_world_allocates_nothing_after_its_first_step),
        cmocka_unit_test(a_world_that_cannot_be_made_leaves_the_sim_as_it_was),
        cmocka_unit_test(a_step_that_runs_out_of_memory_is_mended_by_a_restore),
        cmocka_unit_test(calls_without_memory_fail_cleanly_or_need_none),
        cmocka_unit_test(a_field_of_bodies_fits_its_heap_and_snapshot_budgets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
