#include "curves.h"

#define DEGREE (SCRAP_PI / 180)

static scrap_sim *sim;
static scrap_splines *splines;
static test_heap heap;

static int open_sim(void **state) {
    (void)state;
    heap = (test_heap){0};
    scrap_sim_def def = counted_sim_def(&heap);
    scrap_splines_def room = scrap_default_splines();
    room.max_splines = 4;
    return scrap_sim_create(&def, &sim) || scrap_splines_create(sim, &room, &splines);
}

static int close_sim(void **state) {
    (void)state;
    scrap_sim_destroy(sim);
    return heap.live_bytes != 0;
}

static scrap_spline_id add3(uint32_t kind, const scrap_vec3 *points, uint32_t count, uint32_t flags) {
    scrap_spline_def def = scrap_default_spline();
    def.type = kind;
    def.points3 = points;
    def.point_count = count;
    def.flags = flags;
    scrap_spline_id spline;
    assert_ok(scrap_spline_create(splines, &def, &spline));
    return spline;
}

static scrap_vec3 up_at(scrap_spline_id spline, float distance) {
    return scrap_quat_apply(scrap_spline_frame(splines, spline, distance).rotation, scrap_v3(0, 1, 0));
}

/* The most that up turns from one sample to the next, to a little past the end. */
static float worst_turn(scrap_spline_id spline, float step) {
    float worst = 0;
    for (int i = 0; (float)i * step < scrap_spline_length(splines, spline) + 3 * step; i++) {
        float at = (float)i * step;
        scrap_vec3 forward =
            scrap_quat_apply(scrap_spline_frame(splines, spline, at).rotation, scrap_v3(0, 0, -1));
        assert_near(scrap_vec3_distance(forward, scrap_spline_tangent3(splines, spline, at)), 0, 1e-3);
        worst = scrap_max(worst, scrap_vec3_angle(up_at(spline, at), up_at(spline, at + step)));
    }
    return worst;
}

static void random_points(scrap_rng *rng, scrap_vec3 *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        points[i].x = scrap_rng_range(rng, -10, 10);
        points[i].y = scrap_rng_range(rng, -10, 10);
        points[i].z = scrap_rng_range(rng, -10, 10);
    }
}

static void catmull_rom_passes_through_its_points(void **state) {
    (void)state;
    for (uint32_t flags = 0; flags <= SCRAP_SPLINE_CLOSED; flags++) {
        scrap_spline_id spline = add_spline(splines, uneven, 4, flags);
        float last = -1, length = scrap_spline_length(splines, spline);
        for (int i = 0; i < 4; i++) {
            float along = scrap_spline_nearest(splines, spline, uneven[i]);
            assert_at(scrap_spline_point(splines, spline, along), uneven[i].x, uneven[i].y);
            assert_true(along > last);
            last = along;
        }
        assert_int_equal(scrap_spline_flags(splines, spline), flags);
        scrap_vec2 beyond = flags ? scrap_spline_point(splines, spline, 7) : uneven[3];
        scrap_vec2 before = flags ? scrap_spline_point(splines, spline, length - 7) : uneven[0];
        assert_at(scrap_spline_point(splines, spline, length + 7), beyond.x, beyond.y);
        assert_at(scrap_spline_point(splines, spline, -7), before.x, before.y);
    }
}

static void bezier_matches_its_formula(void **state) {
    (void)state;
    static const scrap_vec3 p[] = {{0, 0, 0}, {0, 9, 1}, {2, -3, 4}, {12, 2, -2}};
    scrap_spline_id spline = add3(SCRAP_SPLINE_BEZIER, p, 4, 0);
    scrap_vec3 last = p[0];
    double length = 0;
    for (int i = 1; i <= 2000; i++) {
        float t = (float)i / 2000, u = 1 - t,
              weights[] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
        scrap_vec3 at = {0};
        for (int k = 0; k < 4; k++)
            at = scrap_vec3_add_scaled(at, p[k], weights[k]);
        length += scrap_vec3_distance(last, at);
        assert_near(scrap_vec3_distance(at, scrap_spline_point3(splines, spline, (float)length)), 0, 2e-3);
        assert_near(
            scrap_vec3_angle(scrap_vec3_sub(at, last), scrap_spline_tangent3(splines, spline, (float)length)),
            0, DEGREE);
        last = at;
    }
    assert_near(scrap_spline_length(splines, spline), length, 1e-3);
}

static void corners_stay_sharp(void **state) {
    (void)state;
    static const scrap_vec3 triangle[] = {{0, 0, 0}, {0, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 0, 0},
                                          {4, 3, 0}, {4, 3, 0}, {4, 3, 0}, {0, 0, 0}};
    scrap_spline_id spline = add3(SCRAP_SPLINE_BEZIER, triangle, 9, SCRAP_SPLINE_CLOSED);
    assert_near(scrap_spline_length(splines, spline), 12, 1e-5);
    assert_at(scrap_spline_point(splines, spline, 3.99f), 3.99f, 0);
    assert_at(scrap_spline_tangent(splines, spline, 3.99f), 1, 0);
    assert_at(scrap_spline_tangent(splines, spline, 4.01f), 0, 1);
}

static void nearest_point_agrees_with_brute_force(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(1);
    for (uint32_t round = 0; round < 100; round++) {
        scrap_vec3 points[8];
        random_points(&rng, points, 8);
        scrap_spline_id spline = add3(round % 2, points, 7, 0);
        scrap_vec2 flat = {points[7].x, points[7].y};
        float gap = scrap_vec3_distance(
            points[7],
            scrap_spline_point3(splines, spline, scrap_spline_nearest3(splines, spline, points[7])));
        float flat_gap = scrap_vec2_distance(
            flat, scrap_spline_point(splines, spline, scrap_spline_nearest(splines, spline, flat)));
        for (int i = 0; i <= 1000; i++) {
            float at = scrap_spline_length(splines, spline) * (float)i / 1000;
            assert_between(scrap_vec3_distance(points[7], scrap_spline_point3(splines, spline, at)),
                           gap - 1e-3, 99);
            assert_between(scrap_vec2_distance(flat, scrap_spline_point(splines, spline, at)),
                           flat_gap - 1e-3, 99);
        }
        assert_ok(scrap_spline_destroy(splines, spline));
    }
}

static void up_turns_smoothly_round_a_vertical_loop(void **state) {
    (void)state;
    scrap_vec3 loop[16];
    for (int i = 0; i < 16; i++)
        loop[i] = scrap_v3(0, 5 - 5 * scrap_cos(SCRAP_TAU * (float)i / 16),
                           -5 * scrap_sin(SCRAP_TAU * (float)i / 16));
    scrap_spline_id spline = add3(SCRAP_SPLINE_CATMULL_ROM, loop, 16, SCRAP_SPLINE_CLOSED);
    assert_near(scrap_spline_length(splines, spline), 5 * SCRAP_TAU, 0.05);
    assert_between(worst_turn(spline, 0.1f), DEGREE, 2 * DEGREE);
    assert_near(up_at(spline, 5 * SCRAP_PI).y, -1, 1e-3);

    spline = add3(SCRAP_SPLINE_CATMULL_ROM, loop, 16, SCRAP_SPLINE_CLOSED | SCRAP_SPLINE_UPRIGHT);
    assert_between(worst_turn(spline, 0.1f), DEGREE, 10 * DEGREE);
    assert_near(up_at(spline, 5 * SCRAP_PI).y, 1, 1e-3);
}

static float worst_roll(scrap_spline_id spline) {
    float worst = 0;
    for (int i = 0; (float)i / 10 < scrap_spline_length(splines, spline); i++) {
        scrap_vec3 level =
            scrap_vec3_flatten(scrap_v3(0, 1, 0), scrap_spline_tangent3(splines, spline, (float)i / 10));
        worst = scrap_max(worst, scrap_vec3_angle(level, up_at(spline, (float)i / 10)));
    }
    return worst;
}

static void upright_frames_do_not_roll_on_a_descending_turn(void **state) {
    (void)state;
    scrap_vec3 turn[5];
    for (int i = 0; i < 5; i++)
        turn[i] = scrap_v3(5 * scrap_cos(SCRAP_PI * (float)i / 8), -(float)i,
                           5 * scrap_sin(SCRAP_PI * (float)i / 8));
    assert_between(worst_roll(add3(SCRAP_SPLINE_CATMULL_ROM, turn, 5, SCRAP_SPLINE_UPRIGHT)), 0,
                   0.5 * DEGREE);
    assert_between(worst_roll(add3(SCRAP_SPLINE_CATMULL_ROM, turn, 5, 0)), 20 * DEGREE, 60 * DEGREE);
}

static void frames_of_random_curves_never_jump(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(2);
    for (uint32_t round = 0; round < 60; round++) {
        scrap_vec3 points[6];
        random_points(&rng, points, 6);
        scrap_spline_id spline = add3(SCRAP_SPLINE_CATMULL_ROM, points, 6, round % 4);
        for (int i = 0; (float)i * 0.02f < scrap_spline_length(splines, spline) + 1; i++) {
            float a = (float)i * 0.02f, b = a + 0.02f;
            float bend = scrap_vec3_angle(scrap_spline_tangent3(splines, spline, a),
                                          scrap_spline_tangent3(splines, spline, b));
            assert_between(scrap_vec3_angle(up_at(spline, a), up_at(spline, b)), 0, 8 * bend + 3 * DEGREE);
        }
        assert_ok(scrap_spline_destroy(splines, spline));
    }
}

static void degenerate_curves_give_finite_answers(void **state) {
    (void)state;
    static const scrap_vec3 curves[][4] = {{{0, 0, 0}, {0, 0, 0}, {1, 0, 0}, {1, 0, 0}},
                                           {{0, 0, 0}, {1, 0, 0}, {0, 0, 0}, {1, 0, 0}},
                                           {{0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 0}},
                                           {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {0, 3, 0}},
                                           {{0, 0, 0}, {1e-3f, 0, 0}, {0, 1e-3f, 0}, {0, 0, 0}},
                                           {{-1e6f, 0, 0}, {1e6f, 0, 0}, {1e6f, 1e-5f, 0}, {0, 0, 1e6f}}};
    static const float odd[] = {NAN, INFINITY, -1e30f, 1e30f};
    for (uint32_t i = 0; i < 8 * COUNT_OF(curves); i++) {
        uint32_t kind = i / 4 % 2, count = kind == SCRAP_SPLINE_BEZIER && i & SCRAP_SPLINE_CLOSED ? 3 : 4;
        scrap_spline_id spline = add3(kind, curves[i / 8], count, i % 4);
        float length = scrap_spline_length(splines, spline);
        for (int k = -4; k <= 64; k++) {
            float at = k < 0 ? odd[k + 4] : length * (float)k / 64;
            assert_between(scrap_vec3_length(scrap_spline_point3(splines, spline, at)), 0, 3e6);
            assert_near(scrap_vec3_length(scrap_spline_tangent3(splines, spline, at)), 1, 1e-4);
            assert_near(scrap_vec3_length(up_at(spline, at)), 1, 1e-4);
            assert_between(scrap_spline_nearest3(splines, spline, scrap_v3(at, 0, 0)), 0, length);
        }
        assert_ok(scrap_spline_destroy(splines, spline));
    }
}

static void bad_defs_are_refused_by_name(void **state) {
    (void)state;
    scrap_spline_def good = scrap_default_spline(), def;
    good.points = uneven;
    good.point_count = 4;
    scrap_spline_id spline;
#define BAD(change, word)                                                                                    \
    def = good;                                                                                              \
    change;                                                                                                  \
    assert_bad(sim, scrap_spline_create(splines, &def, &spline), word)
    BAD(def.point_count = 1, "point_count is 1");
    BAD(def.points = NULL, "points3");
    BAD(def.points = ((scrap_vec2[4]){{1, 1}, {1, 1}, {1, 1}, {1, 1}}), "no length");
    BAD(def.points = ((scrap_vec2[4]){{0, 0}, {1, 1}, {NAN, 0}}), "point 2");
    BAD((def.type = SCRAP_SPLINE_BEZIER, def.point_count = 3), "3n + 1");
    BAD((def.type = SCRAP_SPLINE_BEZIER, def.flags = SCRAP_SPLINE_CLOSED), "closed needs 3n");
    BAD(def.type = 2, "type");
    BAD(def.flags = 4, "flags");
    BAD(def.alpha = NAN, "alpha");
    BAD(def.up.y = 0, "up");
    assert_bad(sim, scrap_spline_create(splines, &good, NULL), "spline is NULL");
    assert_int_equal(scrap_spline_create(NULL, &good, &spline), SCRAP_ERROR_ARGUMENT);
    assert_stale(sim, scrap_spline_destroy(splines, spline), "spline");
    assert_at(scrap_spline_point(NULL, spline, 1), 0, 0);
    assert_exactly(scrap_spline_frame(splines, spline, 1).rotation.w, 1);
    assert_exactly(scrap_spline_nearest(splines, (scrap_spline_id){99, 1}, uneven[1]), 0);
    for (int i = 0; i < 4; i++)
        assert_ok(scrap_spline_create(splines, &good, &spline));
    assert_refused(sim, scrap_spline_create(splines, &good, &spline), SCRAP_ERROR_FULL, "max_splines");
    assert_ok(scrap_sim_begin_tick(sim));
    assert_int_equal(scrap_spline_create(splines, &good, &spline), SCRAP_ERROR_STATE);
    assert_ok(scrap_sim_end_tick(sim));
}

static void a_handle_names_its_content(void **state) {
    (void)state;
    scrap_spline_id first = add_spline(splines, uneven, 4, 0);
    assert_ok(scrap_spline_destroy(splines, first));
    scrap_spline_id other = add_spline(splines, uneven, 3, 0);
    assert_true(other.index == first.index && !scrap_spline_exists(splines, first));
    assert_ok(scrap_spline_destroy(splines, other));
    add_spline(splines, uneven, 4, 0);
    assert_true(scrap_spline_exists(splines, first));

    float drawn;
    scrap_draw pen = measuring_pen(&drawn);
    assert_ok(scrap_splines_draw(splines, &pen));
    assert_near(drawn, scrap_spline_length(splines, first), 0.01);
}

static void refused_memory_leaves_nothing(void **state) {
    (void)state;
    scrap_spline_def def = scrap_default_spline();
    def.points = uneven;
    def.point_count = 4;
    size_t before = heap.live_bytes;
    scrap_spline_id spline = {0};
    uint32_t tries = 0;
    while (SCRAP_ID_IS_NULL(spline)) {
        assert_int_equal(heap.live_bytes, before);
        heap.fail_from = heap.allocations + ++tries;
        scrap_result result = scrap_spline_create(splines, &def, &spline);
        assert_int_equal(result, SCRAP_ID_IS_NULL(spline) ? SCRAP_ERROR_MEMORY : SCRAP_OK);
    }
    assert_true(tries > 2);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_sim, close_sim)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(catmull_rom_passes_through_its_points),
        TEST(bezier_matches_its_formula),
        TEST(corners_stay_sharp),
        TEST(nearest_point_agrees_with_brute_force),
        TEST(up_turns_smoothly_round_a_vertical_loop),
        TEST(upright_frames_do_not_roll_on_a_descending_turn),
        TEST(frames_of_random_curves_never_jump),
        TEST(degenerate_curves_give_finite_answers),
        TEST(bad_defs_are_refused_by_name),
        TEST(a_handle_names_its_content),
        TEST(refused_memory_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
