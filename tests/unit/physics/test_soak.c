#include "chaos.h"

#include <scrapcore/sync_test.h>

enum {
    MAX_OPEN = 4096
};

/* The pairs that have begun and not yet ended. */
typedef struct ledger {
    scrap_world_event open[MAX_OPEN];
    uint32_t count, contacts, seen[SCRAP_WORLD_JOINT_GONE + 1];
} ledger;

static void enter_event(ledger *book, const scrap_world_event *event) {
    book->seen[event->kind]++;
    if (event->kind > SCRAP_WORLD_SENSOR_END)
        return;
    uint32_t at = 0;
    while (at < book->count && !(SCRAP_ID_EQUAL(book->open[at].a.shape, event->a.shape) &&
                                 SCRAP_ID_EQUAL(book->open[at].b.shape, event->b.shape)))
        at++;
    if (event->kind == SCRAP_WORLD_CONTACT_BEGIN || event->kind == SCRAP_WORLD_SENSOR_BEGIN) {
        assert_true(at == book->count && at < MAX_OPEN);
        book->open[book->count++] = *event;
        book->contacts += event->kind == SCRAP_WORLD_CONTACT_BEGIN;
    } else {
        assert_true(at < book->count);
        assert_int_equal(event->kind, book->open[at].kind + 1);
        book->open[at] = book->open[--book->count];
        book->contacts -= event->kind == SCRAP_WORLD_CONTACT_END;
    }
}

static void enter_events(ledger *book, const scrap_world *world) {
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(world, i, &event, 1); i++)
        enter_event(book, &event);
}

static void expect_sound_world(const scrap_world *world) {
    scrap_world_stats counted = {0}, stats = scrap_world_get_stats(world);
    for (scrap_body_id body = {0}; scrap_body_next(world, &body); counted.bodies++) {
        scrap_pose pose = scrap_body_pose(world, body);
        assert_vec2(pose.position, 0, 0, 1e4);
        assert_near(hypotf(pose.rotation.c, pose.rotation.s), 1, 1e-4);
        assert_true(isfinite(speed_of(world, body) + scrap_body_angular_velocity(world, body)));
        counted.awake_bodies += scrap_body_is_awake(world, body);
        for (scrap_shape_id shape = {0}; scrap_body_next_shape(world, body, &shape);)
            counted.shapes++;
        for (scrap_tether_id tether = {0}; scrap_body_next_tether(world, body, &tether); counted.tethers++)
            assert_between(scrap_tether_tension(world, tether), 0, 1e30);
    }
    assert_int_equal(stats.bodies, counted.bodies);
    assert_int_equal(stats.awake_bodies, counted.awake_bodies);
    assert_int_equal(stats.shapes, counted.shapes);
    assert_int_equal(2 * stats.tethers, counted.tethers);
}

static void random_calls_keep_the_world_sound_and_every_begin_gets_its_end(void **state) {
    (void)state;
    static ledger book;
    for (uint64_t seed = 0; seed < 12; seed++) {
        chaos game = make_chaos(seed, SCRAP_ISA_BEST);
        for (int tick = 0; tick < 800; tick++) {
            assert_ok(step_chaos(&game, NULL));
            enter_events(&book, game.world);
            expect_sound_world(game.world);
            if (tick % 100 < 70)
                continue;
            assert_int_equal(scrap_world_get_stats(game.world).contacts, book.contacts);
            assert_between(totals_of(game.world).top_speed, 0, 2 * CHAOS_MAX_SPEED);
        }
        for (scrap_body_id body = {0}; scrap_body_next(game.world, &body);)
            assert_ok(scrap_body_destroy(game.world, body));
        step(game.world, 1);
        enter_events(&book, game.world);
        assert_int_equal(book.count, 0);
        scrap_world_stats stats = scrap_world_get_stats(game.world);
        assert_int_equal(stats.bodies + stats.shapes + stats.tethers + stats.joints + stats.contacts, 0);
        free_world(game.world);
    }
    for (size_t kind = 1; kind < COUNT_OF(book.seen); kind++)
        assert_true(book.seen[kind] > 0);
}

static scrap_result create_plain_chaos(void *user, void **game, scrap_sim **sim) {
    chaos *made = test_malloc(sizeof *made);
    *made = make_chaos(*(const uint64_t *)user, SCRAP_ISA_PLAIN);
    *game = made;
    *sim = scrap_world_sim(made->world);
    return SCRAP_OK;
}

static void destroy_chaos(void *user, void *game) {
    (void)user;
    free_world(((chaos *)game)->world);
    test_free(game);
}

static void random_calls_pass_the_sync_test_also_on_another_vector_path(void **state) {
    (void)state;
    for (uint64_t seed = 100; seed < 104; seed++) {
        chaos game = make_chaos(seed, SCRAP_ISA_BEST), straight = make_chaos(seed, SCRAP_ISA_BEST);
        scrap_sim *sim = scrap_world_sim(game.world);
        scrap_sync_test_def def = scrap_default_sync_test();
        def.user = &game;
        def.step = step_chaos;
        def.depth = 3;
        def.fresh_every = 5;
        def.create_fresh = create_plain_chaos;
        def.destroy_fresh = destroy_chaos;
        def.fresh_user = &seed;
        scrap_sync_test *test;
        assert_ok(scrap_sync_test_create(sim, &def, &test));
        for (int tick = 0; tick < 500; tick++) {
            if (scrap_sync_test_step(test, NULL))
                fail_msg("seed %d: %s", (int)seed, scrap_sim_last_error(sim));
            assert_ok(step_chaos(&straight, NULL));
            assert_int_equal(hash_of(game.world), hash_of(straight.world));
        }
        scrap_sync_test_destroy(test);
        free_world(game.world);
        free_world(straight.world);
    }
}

static void saves_queries_and_reserves_change_no_result(void **state) {
    (void)state;
    chaos watched = make_chaos(200, SCRAP_ISA_BEST), alone = make_chaos(200, SCRAP_ISA_BEST);
    for (uint32_t tick = 0; tick < 800; tick++) {
        assert_ok(step_chaos(&watched, NULL));
        assert_ok(step_chaos(&alone, NULL));
        hash_of(watched.world);
        scrap_world_nearest(watched.world, NULL, scrap_v2(0, 0), 100, NULL);
        assert_ok(scrap_world_reserve(watched.world, tick));
    }
    assert_int_equal(hash_of(watched.world), hash_of(alone.world));
    free_world(watched.world);
    free_world(alone.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_keep_the_world_sound_and_every_begin_gets_its_end),
        cmocka_unit_test(random_calls_pass_the_sync_test_also_on_another_vector_path),
        cmocka_unit_test(saves_queries_and_reserves_change_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
