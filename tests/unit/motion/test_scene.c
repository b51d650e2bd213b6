/* The scene's queries, against plain geometry and brute force, and its handles, errors and rewinding. */
#include "gym.h"

#define ALL UINT32_MAX

static scrap_vec3 random_point(scrap_rng *rng, float reach) {
    float x = scrap_rng_range(rng, -reach, reach);
    float y = scrap_rng_range(rng, -reach, reach);
    return V(x, y, scrap_rng_range(rng, -reach, reach));
}

static scrap_probe random_probe(scrap_rng *rng, float reach) {
    scrap_probe probe = scrap_default_probe();
    uint32_t form = scrap_rng_below(rng, 3);
    probe.from = random_point(rng, reach);
    probe.radius = form > 0 ? scrap_rng_range(rng, 0.05f, 0.8f) : 0;
    probe.axis = form > 1 ? random_point(rng, 1) : STILL;
    return probe;
}

static scrap_solid_id add_ball(rig *g, scrap_vec3 at, float radius) {
    scrap_solid_def def = scrap_default_solid();
    def.type = SCRAP_SOLID_SPHERE;
    def.radius = radius;
    def.pose.position = at;
    return add_solid(g, def);
}

static void casts_stop_where_geometry_says(void **state) {
    rig *g = *state;
    scrap_solid_def def = block_def(g, V(4, -1, -1), V(6, 1, 1));
    def.user = 9;
    def.category = 4;
    scrap_solid_id block = add_solid(g, def);
    add_ball(g, V(0, 0, -10), 2);
    scrap_hit3 hit;
    assert_true(scrap_scene_cast_ray(g->scene, STILL, V(10, 0, 0), ALL, &hit));
    assert_true(hit.user == 9 && hit.category == 4 && SCRAP_ID_EQUAL(scrap_solid_from_key(hit.solid), block));
    assert_near(hit.fraction, 0.4, 1e-6);
    assert_at(hit.normal, -1, 0, 0, 1e-6);
    assert_false(scrap_scene_cast_ray(g->scene, STILL, V(10, 0, 0), 3, &hit));
    assert_false(scrap_scene_cast_ray(g->scene, STILL, V(3.9f, 0, 0), ALL, NULL));
    assert_false(scrap_scene_cast_ray(g->scene, V(5, 0, 0), V(15, 0, 0), ALL, NULL));
    assert_false(scrap_scene_cast_ray(g->scene, V(0, 0, -9), V(0, 0, -18), ALL, NULL));
    assert_true(scrap_scene_cast_sphere(g->scene, V(0, 1.3f, 0), 0.5f, V(10, 0, 0), ALL, &hit));
    assert_near(hit.fraction, 0.36, 2e-5);
    assert_at(hit.point, 4, 1, 0, 1e-4);
    assert_at(hit.normal, -0.8, 0.6, 0, 1e-3);
    assert_true(scrap_scene_cast_ray(g->scene, V(1.2f, 0, 0), V(1.2f, 0, -100), ALL, &hit));
    assert_at(hit.point, 1.2, 0, -8.4, 2e-4);

    scrap_probe capsule = scrap_default_probe();
    capsule.from = V(0, -5, 0);
    capsule.axis = V(0, 10, 0);
    capsule.radius = 1;
    assert_true(scrap_scene_cast(g->scene, &capsule, V(0, 0, -10), &hit));
    assert_near(hit.fraction, 0.7, 2e-5);
    assert_true(scrap_scene_cast(g->scene, &capsule, V(10, 0, 0), &hit));
    assert_near(hit.fraction, 0.3, 2e-5);
    capsule.from.x = 3.5f;
    assert_true(scrap_scene_cast(g->scene, &capsule, V(1, 0, 0), &hit) && hit.fraction == 0);
    assert_false(scrap_scene_cast(g->scene, &capsule, V(-1, 0, 0), &hit));
    assert_true(scrap_scene_touch(g->scene, &capsule, 0, &hit, 1) == 1);
    assert_near(hit.gap, -0.5, 1e-5);
    capsule.ignore = scrap_solid_key(block);
    assert_false(scrap_scene_cast(g->scene, &capsule, V(1, 0, 0), &hit));
}

/* Two separate pieces of code measure the same turned block. */
static void a_box_and_its_triangles_agree(void **state) {
    rig *g = *state;
    for (uint32_t i = 0; i < 2; i++) {
        g->of_triangles = i;
        scrap_solid_def def = block_def(g, V(-1, -0.4f, -2), V(1.5f, 0.6f, 2));
        def.pose.rotation = scrap_quat_from_euler(0.4f, 0.9f, -0.3f);
        def.category = 1 + i;
        add_solid(g, def);
    }
    scrap_rng rng = scrap_rng_make(2);
    int hits = 0;
    for (int trial = 0; trial < 20000; trial++) {
        scrap_probe box = random_probe(&rng, 5), mesh = box;
        scrap_vec3 move = scrap_vec3_sub(random_point(&rng, 3), box.from);
        scrap_hit3 a, b;
        box.mask = 1;
        mesh.mask = 2;
        if (scrap_scene_touch(g->scene, &box, 20, &a, 1) != 1 || a.gap < 0.01f)
            continue;
        assert_int_equal(scrap_scene_touch(g->scene, &mesh, 20, &b, 1), 1);
        assert_near(a.gap, b.gap, 1e-4);
        bool meets = scrap_scene_cast(g->scene, &box, move, &a);
        assert_int_equal(scrap_scene_cast(g->scene, &mesh, move, &b), meets);
        assert_near((a.fraction - b.fraction) * scrap_vec3_dot(move, a.normal), 0, 3e-4);
        if (!meets)
            continue;
        hits++;
        box.from = scrap_vec3_add_scaled(box.from, move, a.fraction);
        assert_int_equal(scrap_scene_touch(g->scene, &box, 1, &b, 1), 1);
        assert_near(b.gap, 0, 2e-4);
    }
    assert_true(hits > 4000);
}

static void the_trees_find_what_brute_force_finds(void **state) {
    enum {
        TRIANGLES = 400
    };
    static scrap_vec3 corners[3 * TRIANGLES];
    rig *g = *state;
    scrap_rng rng = scrap_rng_make(8);
    scrap_solid_def def = scrap_default_solid();
    def.type = SCRAP_SOLID_MESH;
    for (uint32_t i = 0; i < 3 * TRIANGLES; i++)
        corners[i] = i % 3 ? scrap_vec3_add(corners[i - 1], random_point(&rng, 2)) : random_point(&rng, 10);
    add_mesh(g, make_mesh(g, corners, 3 * TRIANGLES, NULL, TRIANGLES));
    /* Once more as still solids, under the scene's tree, and as moving ones, which are tried one by one. */
    for (uint32_t i = 0; i < 2 * TRIANGLES; i++) {
        def.user = i / 2;
        def.mesh = make_mesh(g, corners + 3 * def.user, 3, NULL, 1);
        def.category = i % 2 ? 4 : 2;
        def.velocity.x = (float)(i % 2);
        add_solid(g, def);
    }
    for (int trial = 0; trial < 1500; trial++) {
        scrap_probe probe = random_probe(&rng, 10);
        scrap_vec3 move = random_point(&rng, 12);
        scrap_hit3 first[3], near[3][4] = {0};
        for (int way = 0; way < 3; way++) {
            probe.mask = 1u << way;
            scrap_scene_cast(g->scene, &probe, move, &first[way]);
            scrap_scene_touch(g->scene, &probe, 1.5f, near[way], 4);
            assert_true(first[way].fraction == first[0].fraction);
            assert_int_equal(first[way].user + first[way].triangle, first[0].triangle);
            for (int i = 0; i < 4; i++)
                assert_int_equal(near[way][i].user + near[way][i].triangle, near[0][i].triangle);
        }
    }
}

static void no_ray_slips_between_triangles(void **state) {
    rig *g = *state;
    g->of_triangles = true;
    add_block(g, V(-1, -1, -1), V(1, 0, 1));
    scrap_rng rng = scrap_rng_make(4);
    for (int trial = 0; trial < 20000; trial++) {
        float along = scrap_rng_range(&rng, -0.9f, 0.9f);
        scrap_vec3 from = scrap_vec3_add(random_point(&rng, 5), V(0, 6, 0));
        scrap_vec3 move = scrap_vec3_scale(scrap_vec3_sub(V(along, 0, along), from), 1.01f);
        assert_true(scrap_scene_cast_ray(g->scene, from, scrap_vec3_add(from, move), ALL, NULL));
    }
}

static void degenerate_triangles_are_left_out(void **state) {
    rig *g = *state;
    const scrap_vec3 at[] = {{-9, 0, -9}, {0, 0, 9}, {9, 0, -9},       {0, 1, 0},
                             {1, 1, 1},   {2, 1, 2}, {3, 1, 3.000001f}};
    const uint32_t indices[] = {3, 3, 3, 3, 4, 5, 3, 4, 4, 3, 5, 6, 0, 1, 2};
    scrap_mesh_id mesh = make_mesh(g, at, 7, indices, 5), nothing = make_mesh(g, at, 7, indices, 4);
    assert_true(scrap_mesh_triangle_count(g->scene, mesh) == 1 &&
                scrap_mesh_triangle_count(g->scene, nothing) == 0);
    add_mesh(g, mesh);
    add_mesh(g, nothing);
    scrap_hit3 hit;
    assert_true(scrap_scene_cast_sphere(g->scene, V(1, 5, 1), 1, V(0, -8, 0), ALL, &hit));
    assert_true(hit.triangle == 4 && hit.fraction == 0.5f);
    stand(g, V(1, 3, 1));
    assert_at(g->now.position, 1, 0, 1, 1e-3);

    /* All in one place, which no cut can divide. */
    static uint32_t same[3000];
    for (uint32_t i = 0; i < 3000; i++)
        same[i] = i % 3;
    assert_int_equal(scrap_mesh_triangle_count(g->scene, make_mesh(g, at, 3, same, 1000)), 1000);
}

static void a_mesh_is_known_by_its_content(void **state) {
    rig *g = *state, *other = open_gym(true);
    g->of_triangles = true;
    scrap_solid_def def = block_def(g, STILL, V(1, 1, 1));
    scrap_solid_id solid = add_solid(g, def);
    assert_true(block_def(g, STILL, V(1, 1, 1)).mesh.hash == def.mesh.hash);
    block_def(other, STILL, V(2, 2, 2));
    assert_ok(copy_state(g->sim, other->sim));
    assert_false(scrap_scene_cast_ray(other->scene, V(0.4f, 2, 0.5f), V(0.4f, 0, 0.5f), ALL, NULL));
    assert_ok(scrap_sim_begin_tick(other->sim));
    assert_refused(other->sim, scrap_scene_step(other->scene), SCRAP_ERROR_NOT_FOUND, "mesh");
    assert_ok(scrap_sim_end_tick(other->sim));
    block_def(other, STILL, V(1, 1, 1));
    assert_true(scrap_scene_cast_ray(other->scene, V(0.4f, 2, 0.5f), V(0.4f, 0, 0.5f), ALL, NULL));
    close_rig(other);

    assert_refused(g->sim, scrap_mesh_destroy(g->scene, def.mesh), SCRAP_ERROR_STATE, "uses");
    assert_ok(scrap_solid_destroy(g->scene, solid));
    assert_ok(scrap_mesh_destroy(g->scene, def.mesh));
    assert_stale(g->sim, scrap_mesh_destroy(g->scene, def.mesh), "mesh");
    assert_stale(g->sim, scrap_solid_create(g->scene, &def, NULL), "mesh");
}

static void bad_arguments_change_nothing(void **state) {
    rig *g = *state;
    scrap_solid_id gone = add_ball(g, STILL, 1);
    assert_ok(scrap_solid_destroy(g->scene, gone));
    scrap_solid_id ball = add_ball(g, STILL, 1);
    assert_true(scrap_solid_exists(g->scene, ball) && !scrap_solid_exists(g->scene, gone));
    assert_stale(g->sim, scrap_solid_destroy(g->scene, gone), "solid");
    assert_bad(g->sim, scrap_solid_set_velocity(g->scene, ball, V(NAN, 0, 0), STILL), "velocity");
    assert_bad(g->sim, scrap_solid_set_pose(g->scene, ball, (scrap_transform){{0, 2e6f, 0}, {0, 0, 0, 1}}),
               "position");
    assert_bad(g->sim, scrap_solid_set_pose(g->scene, ball, (scrap_transform){{0, 0, 0}, {NAN, 0, 0, 1}}),
               "rotation");
    const char *const causes[] = {"half_size", "radius", "mesh", "type"};
    for (uint32_t kind = 0; kind < 4; kind++) {
        scrap_solid_def def = scrap_default_solid();
        def.type = kind;
        def.half_size.y = def.radius = 0;
        assert_int_not_equal(scrap_solid_create(g->scene, &def, &gone), SCRAP_OK);
        assert_true(strstr(scrap_sim_last_error(g->sim), causes[kind]) && SCRAP_ID_IS_NULL(gone));
    }
    scrap_mesh_def mesh = scrap_default_mesh();
    scrap_mesh_id id;
    assert_bad(g->sim, scrap_mesh_create(g->scene, &mesh, &id), "vertices");
    mesh.vertices = (const scrap_vec3[]){{0, 0, 0}, {1, 0, 0}, {0, NAN, 0}};
    assert_bad(g->sim, scrap_mesh_create(g->scene, &mesh, &id), "triangle_count");
    mesh.triangle_count = 1;
    mesh.vertex_count = 2;
    assert_bad(g->sim, scrap_mesh_create(g->scene, &mesh, &id), "uses vertex 2");
    mesh.vertex_count = 3;
    assert_bad(g->sim, scrap_mesh_create(g->scene, &mesh, &id), "vertex 2 must be finite");

    scrap_probe point = scrap_default_probe();
    assert_false(scrap_scene_cast_ray(g->scene, V(5, 0, 0), V(-INFINITY, 0, 0), ALL, NULL));
    assert_non_null(strstr(scrap_sim_last_error(g->sim), "finite"));
    assert_false(scrap_scene_cast_sphere(g->scene, V(5, 0, 0), -1, V(-9, 0, 0), ALL, NULL));
    assert_false(scrap_scene_cast(g->scene, NULL, STILL, NULL) ||
                 scrap_scene_cast(NULL, &point, STILL, NULL));
    assert_int_equal(scrap_scene_touch(g->scene, &point, 1, NULL, 1), 0);
    assert_refused(g->sim, scrap_scene_step(g->scene), SCRAP_ERROR_STATE, "tick");
    assert_true(scrap_scene_step(NULL) && scrap_solid_create(NULL, NULL, NULL) &&
                scrap_mesh_create(NULL, NULL, NULL));
    assert_true(scrap_mesh_destroy(NULL, id) && scrap_solid_destroy(NULL, ball) &&
                scrap_scene_draw(NULL, STILL, 1, NULL));
    assert_true(!scrap_solid_user(NULL, ball) && !scrap_solid_next(NULL, &ball) &&
                !scrap_scene_space(NULL).cast);
}

static void count_line(void *user, scrap_vec3 from, scrap_vec3 to, uint32_t color) {
    *(int *)user += color != 0 && scrap_vec3_distance(from, to) > 0;
}

static void it_draws_its_edges(void **state) {
    rig *g = *state;
    int lines = 0;
    scrap_draw draw = scrap_default_draw();
    assert_bad(g->sim, scrap_scene_draw(g->scene, STILL, 5, &draw), "line");
    draw.user = &lines;
    draw.line3 = count_line;
    add_block(g, STILL, V(1, 1, 1));
    add_ball(g, STILL, 1);
    assert_ok(scrap_scene_draw(g->scene, STILL, 5, &draw));
    assert_int_equal(lines, (g->of_triangles ? 36 : 12) + 72);
}

static scrap_result create_scene(rig *g) {
    scrap_scene_def def = scrap_default_scene();
    def.max_solids = 40;
    return scrap_scene_create(g->sim, &def, &g->scene);
}

/* What a ray meets decides what happens next, so a stale index would show. */
static void churn(rig *g, scrap_rng *rng) {
    scrap_vec3 from = random_point(rng, 6), move = random_point(rng, 12);
    scrap_hit3 hit;
    if (!scrap_scene_cast_sphere(g->scene, from, 0.5f, move, ALL, &hit)) {
        scrap_solid_def def = scrap_default_solid();
        def.pose.position = from;
        scrap_solid_create(g->scene, &def, NULL);
    } else {
        scrap_solid_id solid = scrap_solid_from_key(hit.solid);
        uint32_t choice = scrap_rng_below(rng, 4);
        assert_ok(choice == 0   ? scrap_solid_destroy(g->scene, solid)
                  : choice == 1 ? scrap_solid_set_pose(g->scene, solid, (scrap_transform){from, {0, 1, 0, 1}})
                  : choice == 2 ? scrap_solid_set_velocity(g->scene, solid, STILL, STILL)
                                : scrap_solid_set_velocity(g->scene, solid, hit.normal, hit.point));
    }
    assert_ok(scrap_scene_step(g->scene));
}

static const scenario churning = {.rig_size = sizeof(rig), .create = create_scene, .play = churn};

static void it_rewinds(void **state) {
    (void)state;
    rig *g = play_with_rollbacks(&churning, 400);
    assert_true(scrap_solid_next(g->scene, &(scrap_solid_id){0}));
    close_rig(g);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&churning);
    test_heap heap = {0};
    rig *g = prepare_rig(&churning, counted_sim_def(&heap));
    assert_ok(create_scene(g));
    scrap_mesh_def def = scrap_default_mesh();
    def.vertices = (const scrap_vec3[]){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    def.vertex_count = 3;
    def.triangle_count = 1;
    scrap_mesh_id mesh;
    for (uint32_t allowed = 0; allowed <= 5; allowed++) {
        heap.fail_from = heap.allocations + allowed + 1;
        assert_int_equal(scrap_mesh_create(g->scene, &def, &mesh),
                         allowed < 5 ? SCRAP_ERROR_MEMORY : SCRAP_OK);
    }
    close_rig(g);
    assert_int_equal(heap.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH_GYMS(casts_stop_where_geometry_says),
        IN_GYM(a_box_and_its_triangles_agree),
        IN_GYM(the_trees_find_what_brute_force_finds),
        IN_GYM(no_ray_slips_between_triangles),
        IN_GYM(degenerate_triangles_are_left_out),
        IN_GYM(a_mesh_is_known_by_its_content),
        IN_GYM(bad_arguments_change_nothing),
        IN_BOTH_GYMS(it_draws_its_edges),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
