/* The broad phase, the narrow phase and the queries against a test of every pair. Cases within
 * rounding of the boundary may go either way. */
#include "reference.h"
#include "scene.h"

enum {
    SHAPES = 260,
    CLUSTERS = 4
};

static const double ROUNDING = 1e-3;

typedef struct layout {
    float smallest, largest; /* Of the shapes. */
    float cluster_size, cluster_spread;
} layout;

static const layout layouts[] = {
    {0.4f, 0.6f, 12, 0}, /* Alike. */
    {0.05f, 25, 30, 0},  /* Sizes mixed 1:500. */
    {0.1f, 1, 4, 900},   /* Tight clusters in a huge world. */
};

typedef struct crowd {
    scrap_world *world;
    scrap_rng rng;
    layout plan;
    scrap_vec2 clusters[CLUSTERS];
    scrap_body_id bodies[SHAPES];
    scrap_shape_id shapes[SHAPES];
    outline outlines[SHAPES];
} crowd;

static scrap_vec2 random_place(crowd *all) {
    scrap_vec2 cluster = all->clusters[scrap_rng_below(&all->rng, CLUSTERS)];
    return scrap_vec2_add(cluster, random_point(&all->rng, all->plan.cluster_size));
}

static scrap_pose random_pose(crowd *all) {
    scrap_vec2 place = random_place(all);
    return scrap_pose_at(place, scrap_rng_range(&all->rng, -3, 3));
}

static void scatter(crowd *all, int every) {
    for (int i = 0; i < SHAPES; i += every) {
        scrap_pose pose = random_pose(all);
        assert_ok(
            scrap_body_set_pose(all->world, all->bodies[i], pose.position, scrap_rot_angle(pose.rotation)));
    }
}

static void read_outlines(crowd *all) {
    for (int i = 0; i < SHAPES; i++)
        all->outlines[i] = outline_of(all->world, all->shapes[i]);
}

/* Shape i is in slot i. Every fourth body is static, and the others are of `type`. */
static crowd *make_crowd(size_t number, scrap_body_type type, int sensors) {
    crowd *all = test_malloc(sizeof *all);
    *all = (crowd){.world = make_space(), .rng = scrap_rng_make(number), .plan = layouts[number]};
    for (int i = 0; i < CLUSTERS; i++)
        all->clusters[i] = random_point(&all->rng, all->plan.cluster_spread);
    for (int i = 0; i < SHAPES; i++) {
        float rare = powf(scrap_rng_float(&all->rng), 3);
        float size = all->plan.smallest * powf(all->plan.largest / all->plan.smallest, rare);
        scrap_geometry geometry = random_geometry(&all->rng, size);
        if (i % 16 == 12)
            geometry = scrap_segment(scrap_v2(-3 * size, 0), scrap_v2(3 * size, 0));
        geometry = scrap_geometry_moved(geometry, random_point(&all->rng, size), 1);
        all->bodies[i] = add_body(all->world, i % 4 ? type : SCRAP_BODY_STATIC, scrap_v2(0, 0));
        all->shapes[i] = (i < sensors ? add_sensor : add_shape)(all->world, all->bodies[i], geometry);
        assert_int_equal(all->shapes[i].index - all->shapes[0].index, i);
    }
    scatter(all, 1);
    read_outlines(all);
    return all;
}

static void free_crowd(crowd *all) {
    free_world(all->world);
    test_free(all);
}

static int number_of(const crowd *all, const scrap_hit *hit) {
    int number = (int)(hit->party.shape.index - all->shapes[0].index);
    assert_in_range(number, 0, SHAPES - 1);
    assert_same_id(hit->party.shape, all->shapes[number]);
    assert_same_id(hit->party.body, all->bodies[number]);
    return number;
}

typedef struct shape_set {
    bool has[SHAPES];
} shape_set;

static shape_set set_of(const crowd *all, const scrap_hit *hits, uint32_t count) {
    shape_set set = {0};
    for (uint32_t i = 0; i < count; i++) {
        assert_false(set.has[number_of(all, &hits[i])]);
        set.has[number_of(all, &hits[i])] = true;
    }
    return set;
}

static void contacts_are_the_overlapping_pairs(void **state) {
    (void)state;
    for (size_t number = 0; number < COUNT_OF(layouts); number++) {
        crowd *all = make_crowd(number, SCRAP_BODY_DYNAMIC, 0);
        uint32_t touching = 0;
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < SHAPES; i++) {
                launch(all->world, all->bodies[i], 0, 0);
                assert_ok(scrap_body_set_angular_velocity(all->world, all->bodies[i], 0));
            }
            scatter(all, round + 1);
            read_outlines(all);
            step(all->world, 1);
            for (int a = 1; a < SHAPES; a += 2) {
                scrap_hit hits[SHAPES];
                uint32_t count = scrap_body_touching(all->world, all->bodies[a], hits, SHAPES);
                shape_set found = set_of(all, hits, count);
                touching += count;
                for (int b = 0; b < SHAPES; b++) {
                    double gap = a == b ? 9 : gap_between(&all->outlines[a], &all->outlines[b]);
                    /* Overlaps are pushed apart within the step, which can close a small gap. */
                    assert_between(gap, found.has[b] ? -INFINITY : -0.01, found.has[b] ? 0.25 : INFINITY);
                }
            }
        }
        assert_true(touching > 100);
        free_crowd(all);
    }
}

static void moving_sensors_hold_the_shapes_that_overlap_them(void **state) {
    (void)state;
    enum {
        SENSORS = 60
    };
    for (size_t number = 0; number < COUNT_OF(layouts); number++) {
        crowd *all = make_crowd(number, SCRAP_BODY_KINEMATIC, SENSORS);
        for (int i = 0; i < SHAPES; i++)
            assert_ok(
                scrap_body_set_velocity(all->world, all->bodies[i], scrap_rng_in_circle(&all->rng, 1.5f)));
        uint32_t visits = 0;
        for (int round = 0; round < 6; round++) {
            step(all->world, 13);
            read_outlines(all);
            for (int a = 0; a < SENSORS; a++) {
                scrap_hit hits[SHAPES];
                uint32_t count = scrap_sensor_visitors(all->world, all->shapes[a], hits, SHAPES);
                shape_set found = set_of(all, hits, count);
                visits += count;
                for (int b = 0; b < SHAPES; b++) {
                    bool can_meet = b >= SENSORS && (a % 4 || b % 4);
                    double gap = can_meet ? gap_between(&all->outlines[a], &all->outlines[b]) : 9;
                    double one_step = 3 * TICK + ROUNDING;
                    assert_between(gap, found.has[b] ? -INFINITY : -one_step,
                                   found.has[b] ? one_step : INFINITY);
                }
            }
        }
        assert_true(visits > 100);
        free_crowd(all);
    }
}

/* Runs `check` many times on each layout, with the bodies moving between the batches. */
static void query_all_layouts(bool (*check)(crowd *all), int rounds) {
    for (size_t number = 0; number < COUNT_OF(layouts); number++) {
        crowd *all = make_crowd(number, SCRAP_BODY_DYNAMIC, 0);
        int found = 0;
        for (int round = 0; round < rounds; round++) {
            if (round % 20 == 19) {
                if (round % 40 == 19)
                    step(all->world, 2);
                else
                    scatter(all, 7);
                read_outlines(all);
            }
            found += check(all);
        }
        assert_true(found > rounds / 5);
        free_crowd(all);
    }
}

static void expect_on_surface(const crowd *all, const scrap_hit *hit, double tolerance) {
    const outline *target = &all->outlines[number_of(all, hit)];
    outline point = outline_of_point(hit->point);
    assert_near(gap_between(&point, target), 0, tolerance);
    assert_near(scrap_vec2_length(hit->normal), 1, 1e-4);
    assert_near(gap_after(&point, hit->normal, 0.1, target), 0.1, 2 * tolerance);
}

static bool check_ray(crowd *all) {
    scrap_vec2 from = random_place(all), to = random_place(all);
    if (scrap_rng_chance(&all->rng, 0.2f))
        to.y = from.y;
    scrap_vec2 way = scrap_vec2_sub(to, from);
    scrap_hit hits[SHAPES], first;
    uint32_t count = scrap_world_cast_ray_all(all->world, NULL, from, to, hits, SHAPES);
    assert_int_equal(scrap_world_cast_ray(all->world, NULL, from, to, &first), count > 0);
    if (count > 0)
        assert_memory_equal(&first, &hits[0], sizeof first);
    outline start = outline_of_point(from);
    for (uint32_t i = 0; i < count; i++) {
        const outline *target = &all->outlines[number_of(all, &hits[i])];
        expect_on_surface(all, &hits[i], ROUNDING);
        assert_between(hits[i].fraction, i ? hits[i - 1].fraction : 0,
                       fmin(first_reach(&start, way, target, -ROUNDING), 1));
        assert_between(gap_between(&start, target), -ROUNDING, INFINITY);
        assert_near(gap_after(&start, way, hits[i].fraction, target), 0, ROUNDING);
    }
    shape_set found = set_of(all, hits, count);
    outline line = outline_of_line(from, to);
    for (int i = 0; i < SHAPES; i++)
        if (!found.has[i] && gap_between(&start, &all->outlines[i]) > ROUNDING)
            assert_between(gap_between(&line, &all->outlines[i]), -ROUNDING, INFINITY);
    return count > 0;
}

static void rays_hit_what_lies_on_them(void **state) {
    (void)state;
    query_all_layouts(check_ray, 150);
}

static bool check_shape_cast(crowd *all) {
    scrap_geometry geometry = random_geometry(&all->rng, 0.3f);
    scrap_pose from = random_pose(all);
    for (int tries = 0; tries < 9 && scrap_world_overlap(all->world, NULL, geometry, from, NULL, 0); tries++)
        from = random_pose(all);
    scrap_vec2 way = scrap_rng_on_circle(&all->rng, 10);
    outline moving = outline_at(geometry, from);
    double earliest = 2, latest = 2;
    for (int i = 0; i < SHAPES; i++) {
        double gap = gap_between(&moving, &all->outlines[i]);
        if (gap < 2 * ROUNDING)
            return false;
        if (gap > 10.1)
            continue;
        earliest = fmin(earliest, first_reach(&moving, way, &all->outlines[i], ROUNDING));
        latest = fmin(latest, first_reach(&moving, way, &all->outlines[i], -ROUNDING));
    }
    scrap_hit hit;
    bool met = scrap_world_cast_shape(all->world, NULL, geometry, from, way, &hit);
    assert_between(met ? hit.fraction : 2, earliest, latest);
    if (met) {
        outline point = outline_of_point(hit.point);
        expect_on_surface(all, &hit, 2 * ROUNDING);
        assert_near(gap_after(&moving, way, hit.fraction, &point), 0, 3 * ROUNDING);
    }
    return met;
}

static void shape_casts_stop_at_the_first_shape(void **state) {
    (void)state;
    query_all_layouts(check_shape_cast, 200);
}

static bool check_overlap(crowd *all) {
    float size = scrap_rng_range(&all->rng, 0.1f, 5);
    scrap_geometry geometry = size < 1 ? scrap_circle(0) : random_geometry(&all->rng, size);
    scrap_pose pose = random_pose(all);
    scrap_hit hits[SHAPES], few[3];
    uint32_t count = scrap_world_overlap(all->world, NULL, geometry, pose, hits, SHAPES);
    assert_int_equal(scrap_world_overlap(all->world, NULL, geometry, pose, few, 3), count < 3 ? count : 3);
    assert_int_equal(scrap_world_overlap(all->world, NULL, geometry, pose, NULL, 0), count);
    for (uint32_t i = 0; i < count; i++) {
        assert_true(i == 0 || number_of(all, &hits[i - 1]) < number_of(all, &hits[i]));
        assert_true(i >= 3 || number_of(all, &few[i]) == number_of(all, &hits[i]));
    }
    shape_set found = set_of(all, hits, count);
    outline area = outline_at(geometry, pose);
    for (int i = 0; i < SHAPES; i++)
        assert_between(gap_between(&area, &all->outlines[i]), found.has[i] ? -INFINITY : -ROUNDING,
                       found.has[i] ? ROUNDING : INFINITY);
    return count > 0;
}

static void overlaps_come_complete_and_in_slot_order(void **state) {
    (void)state;
    query_all_layouts(check_overlap, 150);
}

static bool check_nearest(crowd *all) {
    bool far = scrap_rng_chance(&all->rng, 0.2f);
    scrap_vec2 at = far ? random_point(&all->rng, 500) : random_place(all);
    float reach = far ? 5000 : 1;
    outline point = outline_of_point(at);
    double nearest = INFINITY;
    for (int i = 0; i < SHAPES; i++)
        nearest = fmin(nearest, gap_between(&point, &all->outlines[i]));
    scrap_hit hit;
    if (!scrap_world_nearest(all->world, NULL, at, reach, &hit)) {
        assert_between(nearest, reach - ROUNDING, INFINITY);
        return false;
    }
    assert_near(hit.distance, nearest, ROUNDING);
    assert_between(hit.distance, -INFINITY, reach);
    assert_near(scrap_vec2_distance(at, hit.point), fabs(nearest), ROUNDING);
    expect_on_surface(all, &hit, ROUNDING);
    return true;
}

static void the_nearest_shape_is_nearer_than_every_other(void **state) {
    (void)state;
    query_all_layouts(check_nearest, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_are_the_overlapping_pairs),
        cmocka_unit_test(moving_sensors_hold_the_shapes_that_overlap_them),
        cmocka_unit_test(rays_hit_what_lies_on_them),
        cmocka_unit_test(shape_casts_stop_at_the_first_shape),
        cmocka_unit_test(overlaps_come_complete_and_in_slot_order),
        cmocka_unit_test(the_nearest_shape_is_nearer_than_every_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
