#include "room.h"

static uint32_t cost_at(const rig *r, float x, float y) {
    return scrap_grid_cost(r->grid, scrap_grid_cell_at(r->grid, scrap_v2(x, y)));
}

static void the_world_makes_cells_solid_and_a_scan_follows_it(void **state) {
    rig *r = *state;
    scrap_body_id door = add_wall(r, 0, -1, 1, 1);
    add_body(r, SCRAP_BODY_DYNAMIC, scrap_v2(5, 5), scrap_circle(1), 1);
    add_grid(r);
    assert_true(cost_at(r, 0.1f, 0.9f) == 0 && cost_at(r, 0.9f, -0.9f) == 0);
    assert_true(cost_at(r, -0.1f, 0) == 1 && cost_at(r, 1.1f, 0) == 1 && cost_at(r, 0.5f, 1.1f) == 1);
    assert_true(cost_at(r, 5, 5) == 1 && cost_at(r, 16.1f, 0) == 0 && cost_at(r, NAN, 0) == 0);

    const scrap_aabb everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    assert_ok(scrap_grid_set_cost(r->grid, scrap_grid_cell_at(r->grid, scrap_v2(8.2f, 0)), 7));
    assert_ok(scrap_body_set_pose(r->world, door, scrap_v2(8.5f, 0), 0));
    assert_ok(scrap_grid_scan(r->grid, (scrap_aabb){{7, -2}, {10, 2}}));
    assert_true(cost_at(r, 8.2f, 0) == 0 && cost_at(r, 0.5f, 0) == 0);
    assert_ok(scrap_body_destroy(r->world, door));
    assert_ok(scrap_grid_scan(r->grid, everywhere));
    assert_true(cost_at(r, 8.2f, 0) == 7 && cost_at(r, 0.5f, 0) == 1);
}

static void a_mask_chooses_the_walls(void **state) {
    rig *r = *state;
    add_wall(r, 1, 1, 2, 2);
    add_body(r, SCRAP_BODY_KINEMATIC, scrap_v2(5.5f, 5.5f), scrap_circle(0.1f), 4);
    scrap_grid_def def = scrap_default_grid();
    def.world = r->world;
    def.wall_mask = 4;
    assert_ok(scrap_grid_create(r->sim, &def, &r->grid));
    assert_true(cost_at(r, 1.5f, 1.5f) == 1 && cost_at(r, 5.1f, 5.1f) == 0);
}

static void cells_points_and_sizes(void **state) {
    rig *r = *state;
    add_grid(r);
    scrap_cell cell = scrap_grid_cell_at(r->grid, scrap_v2(-16.1f, 0.6f));
    assert_true(cell.x == -1 && cell.y == 33);
    assert_at(scrap_grid_center(r->grid, cell), -16.25f, 0.75f, 0);
    assert_int_equal(scrap_grid_agent_size(r->grid, 0), 1);
    assert_int_equal(scrap_grid_agent_size(r->grid, 0.5f), 2);
    assert_int_equal(scrap_grid_agent_size(r->grid, 0.51f), 3);
    assert_int_equal(scrap_grid_agent_size(NULL, 1) + scrap_grid_cost(NULL, cell), 0);
    assert_at(scrap_grid_center(NULL, scrap_grid_cell_at(NULL, scrap_v2(1, 1))), 0, 0, 0);
}

static size_t snapshot_size(const rig *r) {
    size_t size;
    assert_ok(scrap_sim_save(r->sim, NULL, 0, &size));
    return size;
}

static void a_snapshot_holds_only_the_changes(void **state) {
    rig *r = *state;
    size_t bare = snapshot_size(r);
    add_grid(r);
    size_t clean = snapshot_size(r);
    uint64_t hash = scrap_sim_hash(r->sim);
    assert_true(clean - bare <= 16);
    assert_ok(scrap_grid_set_cost(r->grid, (scrap_cell){3, 3}, 0));
    assert_int_equal(snapshot_size(r), clean + 8);
    assert_ok(scrap_grid_set_cost(r->grid, (scrap_cell){3, 3}, 1));
    assert_true(scrap_sim_hash(r->sim) == hash);

    void *other;
    open_room(&other);
    add_wall(other, 0, 0, 1, 1);
    add_grid(other);
    assert_int_equal(copy_state(r->sim, sim_of(other)), SCRAP_ERROR_INCOMPATIBLE);
    close_room(&other);
}

typedef struct errands {
    scrap_path paths[3];
    scrap_vec2 goals[3], points[3][8];
    uint32_t found, waits;
} errands;

static scrap_result create_errands(rig *r) {
    scrap_grid_def def = scrap_default_grid();
    def.width = def.height = 24;
    return scrap_grid_create(r->sim, &def, &r->grid);
}

static void prepare_errands(rig *r) {
    scrap_state_def def = scrap_default_state();
    def.name = "errands";
    def.item_size = sizeof(errands);
    assert_ok(scrap_block_create(r->sim, &def, &r->block));
}

static void play_errands(rig *r, scrap_rng *rng) {
    errands *e = r->block;
    if (scrap_rng_chance(rng, 0.2f)) {
        int32_t place = scrap_rng_int(rng, 0, 24 * 6 - 1);
        uint32_t cost = scrap_rng_below(rng, scrap_sim_tick(r->sim) < 300 ? 2 : 4);
        assert_ok(scrap_grid_set_cost(r->grid, (scrap_cell){place % 24, 9 + place / 24}, cost));
    }
    for (uint32_t i = 0; i < 3; i++) {
        if (e->paths[i].status != SCRAP_PATH_PENDING)
            e->goals[i] = scrap_v2(scrap_rng_range(rng, 2, 22), 22);
        scrap_path_def def = scrap_default_path();
        def.flags = SCRAP_PATH_ALLOW_PARTIAL | SCRAP_PATH_SMOOTH;
        def.start = scrap_v2(2, 2);
        def.goal = e->goals[i];
        def.agent_size = 1 + i;
        def.budget = 12;
        assert_ok(scrap_path_find(r->grid, &def, &e->paths[i], e->points[i], 8));
        e->found += e->paths[i].status == SCRAP_PATH_FOUND;
        e->waits += e->paths[i].status == SCRAP_PATH_PENDING;
    }
}

static const scenario running_errands = {sizeof(rig), prepare_errands, create_errands, play_errands, NULL};

static void edits_and_pending_searches_rewind(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&running_errands, 500);
    const errands *e = r->block;
    assert_true(e->found > 50 && e->waits > 500);
    close_rig(r);
}

static void refused_memory_leaves_no_trace(void **state) {
    (void)state;
    check_refused_memory(&running_errands);
}

static void bad_grids_are_refused(void **state) {
    rig *r = *state;
    void *other;
    open_room(&other);
    scrap_grid_def defs[7];
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        defs[i] = scrap_default_grid();
    const char *words[] = {"width",          "height",       "cell_size",  "origin",
                           "max_agent_size", "max_searches", "another sim"};
    defs[0].width = 0;
    defs[1].height = SCRAP_MAX_GRID_SIDE + 1;
    defs[2].cell_size = NAN;
    defs[3].origin.x = INFINITY;
    defs[4].max_agent_size = 17;
    defs[5].max_searches = 0;
    defs[6].world = ((rig *)other)->world;
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        assert_bad(r->sim, scrap_grid_create(r->sim, &defs[i], &r->grid), words[i]);
    close_room(&other);
    assert_ok(create_errands(r));
    assert_bad(r->sim, scrap_grid_set_cost(r->grid, (scrap_cell){24, 0}, 1), "off the grid");
    assert_bad(r->sim, scrap_grid_set_cost(r->grid, (scrap_cell){0, 0}, 256), "cost");
    assert_bad(r->sim, scrap_grid_scan(r->grid, (scrap_aabb){{NAN, 0}, {1, 1}}), "area");
    assert_untouched(r->sim, scrap_grid_scan(r->grid, (scrap_aabb){{0, 0}, {1, 1}}), SCRAP_ERROR_STATE,
                     "no world");
    assert_int_equal(scrap_grid_set_cost(NULL, (scrap_cell){0, 0}, 1), SCRAP_ERROR_ARGUMENT);
}

static void it_draws_its_border_and_special_cells(void **state) {
    rig *r = *state;
    add_wall(r, 0, 0, 1, 0.5f);
    add_grid(r);
    assert_ok(scrap_grid_set_cost(r->grid, (scrap_cell){0, 0}, 9));
    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_grid_draw(r->grid, &pen));
    pen.flags = SCRAP_DRAW_SHAPES;
    assert_ok(scrap_grid_draw(r->grid, &pen));
    assert_int_equal(drawn.lines, 4 * 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        room_test(the_world_makes_cells_solid_and_a_scan_follows_it),
        room_test(a_mask_chooses_the_walls),
        room_test(cells_points_and_sizes),
        room_test(a_snapshot_holds_only_the_changes),
        cmocka_unit_test(edits_and_pending_searches_rewind),
        cmocka_unit_test(refused_memory_leaves_no_trace),
        room_test(bad_grids_are_refused),
        room_test(it_draws_its_border_and_special_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
