#include "room.h"

enum {
    MAX_CELLS = 150 * 150,
    MAX_POINTS = 4096
};

static scrap_vec2 points[MAX_POINTS];

static scrap_grid *make_grid(scrap_sim *sim, uint32_t width, uint32_t height, const uint8_t *costs) {
    scrap_grid_def def = scrap_default_grid();
    def.width = width;
    def.height = height;
    def.costs = costs;
    scrap_grid *grid;
    assert_ok(scrap_grid_create(sim, &def, &grid));
    return grid;
}

static void set(scrap_grid *grid, int32_t x, int32_t y, uint32_t cost) {
    assert_ok(scrap_grid_set_cost(grid, (scrap_cell){x, y}, cost));
}

static scrap_path_def between(float from_x, float from_y, float to_x, float to_y) {
    scrap_path_def def = scrap_default_path();
    def.start = scrap_v2(from_x + 0.5f, from_y + 0.5f);
    def.goal = scrap_v2(to_x + 0.5f, to_y + 0.5f);
    return def;
}

static scrap_path find(scrap_grid *grid, scrap_path_def def) {
    scrap_path path = {0};
    assert_ok(scrap_path_find(grid, &def, &path, points, MAX_POINTS));
    assert_int_equal(path.count > 0, path.status == SCRAP_PATH_FOUND || path.status == SCRAP_PATH_PARTIAL);
    return path;
}

static void corners_of_a_two_by_two_grid(void **state) {
    scrap_grid *grid = make_grid(sim_of(*state), 2, 2, NULL);
    scrap_path_def def = between(0, 0, 1, 1), cutting = def, squeezing = def, square = def;
    cutting.corners = SCRAP_CORNERS_CUT;
    squeezing.corners = SCRAP_CORNERS_SQUEEZE;
    square.corners = SCRAP_CORNERS_SQUARE;
    assert_near(find(grid, def).cost, 1.414, 0.001);
    assert_exactly(find(grid, square).cost, 2);
    set(grid, 1, 0, SCRAP_GRID_SOLID);
    assert_exactly(find(grid, def).cost, 2);
    assert_at(points[1], 0.5f, 1.5f, 0);
    assert_near(find(grid, cutting).cost, 1.414, 0.001);
    set(grid, 0, 1, SCRAP_GRID_SOLID);
    assert_int_equal(find(grid, def).status, SCRAP_PATH_UNREACHABLE);
    assert_int_equal(find(grid, cutting).status, SCRAP_PATH_UNREACHABLE);
    assert_near(find(grid, squeezing).cost, 1.414, 0.001);
}

static void a_wall_gives_a_partial_path_and_a_door_fits_only_the_small(void **state) {
    scrap_grid *grid = make_grid(sim_of(*state), 20, 20, NULL);
    for (int32_t y = 0; y < 20; y++)
        set(grid, 10, y, SCRAP_GRID_SOLID);
    scrap_path_def def = between(0, 5, 15, 5);
    def.flags = SCRAP_PATH_ALLOW_PARTIAL;
    scrap_path path = find(grid, def);
    assert_int_equal(path.status, SCRAP_PATH_PARTIAL);
    assert_at(points[path.count - 1], 9.5f, 5.5f, 0);
    set(grid, 10, 12, 1);
    path = find(grid, def);
    assert_int_equal(path.status, SCRAP_PATH_FOUND);
    assert_at(points[path.count - 1], 15.5f, 5.5f, 0);
    def.agent_size = 2;
    path = find(grid, def);
    assert_int_equal(path.status, SCRAP_PATH_PARTIAL);
    assert_exactly(points[path.count - 1].x, 9);
    set(grid, 10, 13, 1);
    assert_int_equal(find(grid, def).status, SCRAP_PATH_FOUND);
}

/* A random map and a question about it, answered by Dijkstra's method with no heap and no shared code. */
typedef struct puzzle {
    int32_t width, height;
    uint8_t costs[MAX_CELLS];
    scrap_path_def def;
    scrap_cell start, goal;
} puzzle;

static int32_t square_cost(const puzzle *p, int32_t x, int32_t y) {
    int32_t size = (int32_t)p->def.agent_size, dearest = 0;
    if (x < 0 || y < 0 || x + size > p->width || y + size > p->height)
        return 0;
    for (int32_t i = 0; i < size * size; i++) {
        int32_t cost = p->costs[(y + i / size) * p->width + x + i % size];
        if (cost == 0)
            return 0;
        dearest = cost > dearest ? cost : dearest;
    }
    return dearest;
}

static double step_cost(const puzzle *p, scrap_cell from, int32_t dx, int32_t dy) {
    static const int sides_needed[] = {2, 1, 0, 3};
    int32_t cost = square_cost(p, from.x + dx, from.y + dy);
    int sides = (square_cost(p, from.x + dx, from.y) > 0) + (square_cost(p, from.x, from.y + dy) > 0);
    if (cost == 0 || (dx && dy && sides < sides_needed[p->def.corners]))
        return INFINITY;
    return cost * (dx && dy ? sqrt(2) : 1);
}

static void dijkstra(const puzzle *p, double *best) {
    static int32_t open[MAX_CELLS];
    uint32_t count = 1;
    for (int32_t i = 0; i < p->width * p->height; i++)
        best[i] = INFINITY;
    open[0] = p->start.y * p->width + p->start.x;
    best[open[0]] = 0;
    while (count > 0) {
        uint32_t least = 0;
        for (uint32_t i = 1; i < count; i++)
            least = best[open[i]] < best[open[least]] ? i : least;
        int32_t from = open[least];
        open[least] = open[--count];
        for (int32_t i = 0; i < 9; i++) {
            int32_t dx = i % 3 - 1, dy = i / 3 - 1, to = from + dy * p->width + dx;
            double cost = best[from] + step_cost(p, (scrap_cell){from % p->width, from / p->width}, dx, dy);
            if (isinf(cost) || cost >= best[to])
                continue;
            if (isinf(best[to]))
                open[count++] = to;
            best[to] = cost;
        }
    }
}

static scrap_cell random_place(puzzle *p, scrap_rng *random, scrap_vec2 *point) {
    int32_t size = (int32_t)p->def.agent_size;
    scrap_cell cell = {.x = scrap_rng_int(random, 0, p->width - size)};
    cell.y = scrap_rng_int(random, 0, p->height - size);
    for (int32_t i = 0; i < size * size; i++)
        p->costs[(cell.y + i / size) * p->width + cell.x + i % size] = 1;
    *point = scrap_v2((float)cell.x + (float)size / 2, (float)cell.y + (float)size / 2);
    return cell;
}

static void make_puzzle(puzzle *p, uint32_t seed, bool weighted) {
    scrap_rng random = scrap_rng_make(seed);
    /* Some lines span three words of bits. */
    p->width = scrap_rng_int(&random, 4, seed % 10 == 0 ? 150 : 24);
    p->height = scrap_rng_int(&random, 4, seed % 10 == 1 ? 150 : 24);
    p->def = scrap_default_path();
    p->def.agent_size = seed % 7 == 0 ? 3 : seed % 7 == 1 ? 2 : 1;
    p->def.corners = weighted || seed % 13 == 0 ? scrap_rng_below(&random, 4) : SCRAP_CORNERS_AVOID;
    float share = scrap_rng_range(&random, 0, 0.6f) / (float)p->def.agent_size;
    for (int32_t i = 0; i < p->width * p->height; i++) {
        uint32_t cost = weighted ? 1 + scrap_rng_below(&random, seed % 3 ? 9 : 255) : 1;
        p->costs[i] = scrap_rng_chance(&random, share * share) ? 0 : (uint8_t)cost;
    }
    p->start = random_place(p, &random, &p->def.start);
    p->goal = random_place(p, &random, &p->def.goal);
}

static scrap_cell corner_of(const puzzle *p, scrap_vec2 point) {
    float half = (float)p->def.agent_size / 2;
    return (scrap_cell){scrap_round_to_int(point.x - half), scrap_round_to_int(point.y - half)};
}

/* Walks the points step by step. */
static double walked_cost(const puzzle *p, scrap_path path) {
    double cost = 0;
    scrap_cell at = p->start;
    for (uint32_t i = 0; i < path.count; i++) {
        for (scrap_cell to = corner_of(p, points[i]); at.x != to.x || at.y != to.y;) {
            int32_t dx = (to.x > at.x) - (to.x < at.x), dy = (to.y > at.y) - (to.y < at.y);
            cost += step_cost(p, at, dx, dy);
            at = (scrap_cell){at.x + dx, at.y + dy};
        }
    }
    return cost;
}

static int32_t gap_to_goal(const puzzle *p, scrap_cell cell) {
    return (cell.x - p->goal.x) * (cell.x - p->goal.x) + (cell.y - p->goal.y) * (cell.y - p->goal.y);
}

static void check_against_dijkstra(bool weighted) {
    static puzzle p;
    static double best[MAX_CELLS];
    uint32_t found = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        make_puzzle(&p, seed, weighted);
        dijkstra(&p, best);
        scrap_sim *sim = make_sim(1);
        p.def.flags = SCRAP_PATH_ALLOW_PARTIAL;
        scrap_path path = find(make_grid(sim, (uint32_t)p.width, (uint32_t)p.height, p.costs), p.def);
        scrap_cell end = corner_of(&p, points[path.count - 1]);
        for (int32_t i = 0; i < p.width * p.height; i++)
            assert_true(isinf(best[i]) ||
                        gap_to_goal(&p, end) <= gap_to_goal(&p, (scrap_cell){i % p.width, i / p.width}));
        assert_int_equal(path.status == SCRAP_PATH_FOUND, gap_to_goal(&p, end) == 0);
        double cost = best[end.y * p.width + end.x];
        assert_near(path.cost, cost, 1e-6 * cost);
        assert_near(walked_cost(&p, path), cost, 1e-6 * cost);
        found += path.status == SCRAP_PATH_FOUND;
        scrap_sim_destroy(sim);
    }
    assert_in_range(found, 800, 980);
}

static void weighted_maps_cost_what_dijkstra_finds(void **state) {
    (void)state;
    check_against_dijkstra(true);
}

static void jump_points_cost_what_dijkstra_finds(void **state) {
    (void)state;
    check_against_dijkstra(false);
}

static void check_square_stays_clear(const puzzle *p, scrap_vec2 from, scrap_vec2 to) {
    float half = (float)p->def.agent_size / 2;
    for (uint32_t i = 0; i <= 100; i++) {
        scrap_vec2 at = scrap_vec2_lerp(from, to, (float)i / 100);
        for (uint32_t corner = 0; corner < 4; corner++) {
            float x = at.x - half + (corner % 2 ? 0.999f : 0.001f),
                  y = at.y - half + (corner / 2 ? 0.999f : 0.001f);
            assert_true(square_cost(p, (int32_t)floorf(x), (int32_t)floorf(y)) > 0);
        }
    }
}

static void smoothing_shortens_and_never_clips_a_wall(void **state) {
    (void)state;
    static puzzle p;
    uint32_t shortened = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        make_puzzle(&p, seed, false);
        p.def.corners = SCRAP_CORNERS_AVOID;
        scrap_sim *sim = make_sim(1);
        scrap_grid *grid = make_grid(sim, (uint32_t)p.width, (uint32_t)p.height, p.costs);
        scrap_path plain = find(grid, p.def);
        p.def.flags = SCRAP_PATH_SMOOTH;
        scrap_path smooth = find(grid, p.def);
        assert_true(smooth.length <= plain.length + 1e-3f && smooth.cost == plain.cost);
        shortened += smooth.length < plain.length - 0.01f;
        for (uint32_t i = 1; i < smooth.count; i++)
            check_square_stays_clear(&p, points[i - 1], points[i]);
        scrap_sim_destroy(sim);
    }
    assert_true(shortened > 100);
}

static void smoothing_keeps_out_of_dear_cells(void **state) {
    scrap_grid *grid = make_grid(sim_of(*state), 20, 20, NULL);
    scrap_path_def def = between(0, 0, 19, 7);
    def.flags = SCRAP_PATH_SMOOTH;
    assert_int_equal(find(grid, def).count, 2);
    for (int32_t y = 0; y < 15; y++)
        set(grid, 10, y, 50);
    scrap_path path = find(grid, def);
    assert_in_range(path.count, 3, 5);
    assert_between(path.length, 29, 33);
}

static void waypoints_are_spaced_and_keep_their_turns(void **state) {
    scrap_grid *grid = make_grid(sim_of(*state), 11, 5, NULL);
    for (int32_t i = 0; i < 40; i++)
        set(grid, i % 10, 1 + i / 10, SCRAP_GRID_SOLID);
    scrap_path_def def = between(0, 0, 10, 4);
    def.spacing = 3;
    scrap_path path = find(grid, def);
    assert_int_equal(path.count, 7);
    assert_at(points[1], 3, 0.5f, 1e-5);
    assert_at(points[4], 10.5f, 0.5f, 0);
    assert_at(points[5], 10.5f, 2.5f, 1e-5);
    assert_exactly(path.length, 14);

    scrap_vec2 few[3] = {0};
    assert_ok(scrap_path_find(grid, &def, &path, few, 2));
    assert_true(path.count == 2 && path.total == 7 && few[1].x == 3 && few[2].x == 0);
    assert_ok(scrap_path_find(grid, &def, &path, NULL, 0));
    assert_true(path.status == SCRAP_PATH_FOUND && path.count == 0 && path.total == 7);
}

static void ends_in_walls_or_off_the_grid_have_a_status(void **state) {
    scrap_grid *grid = make_grid(sim_of(*state), 8, 8, NULL);
    set(grid, 4, 4, SCRAP_GRID_SOLID);
    assert_int_equal(find(grid, between(4, 4, 0, 0)).status, SCRAP_PATH_START_BLOCKED);
    assert_int_equal(find(grid, between(0, 0, 4, 4)).status, SCRAP_PATH_GOAL_BLOCKED);
    assert_int_equal(find(grid, between(-1, 0, 0, 0)).status, SCRAP_PATH_START_OUTSIDE);
    assert_int_equal(find(grid, between(0, 0, 3e38f, 8)).status, SCRAP_PATH_GOAL_OUTSIDE);
    assert_int_equal(find(grid, between(2, 2, 2, 2)).count, 1);

    scrap_path_def def = between(0, 3, 3e38f, 3);
    def.flags = SCRAP_PATH_ALLOW_PARTIAL;
    assert_int_equal(find(grid, def).status, SCRAP_PATH_PARTIAL);
    assert_at(points[1], 7.5f, 3.5f, 0);
    def = between(4.2f, 4, 8, 4);
    def.snap = 1;
    assert_int_equal(find(grid, def).status, SCRAP_PATH_FOUND);
    assert_at(points[0], 5.5f, 4.5f, 0);
    assert_at(points[1], 7.5f, 4.5f, 0);

    static const uint8_t rock[4] = {0};
    assert_int_equal(find(make_grid(sim_of(*state), 2, 2, rock), between(0, 0, 1, 1)).status,
                     SCRAP_PATH_START_BLOCKED);
}

static scrap_grid *make_marsh(scrap_sim *sim) {
    uint8_t costs[40 * 40];
    scrap_rng random = scrap_rng_make(5);
    for (size_t i = 0; i < sizeof costs; i++)
        costs[i] = (uint8_t)(1 + scrap_rng_below(&random, 9));
    return make_grid(sim, 40, 40, costs);
}

static void budgets_are_kept_with_more_searches_than_caches(void **state) {
    scrap_grid *grid = make_marsh(sim_of(*state));
    scrap_path paths[3] = {0}, whole[3];
    scrap_path_def defs[3] = {between(0, 0, 39, 39), between(0, 39, 39, 0), between(39, 20, 0, 20)};
    for (uint32_t i = 0; i < 3; i++) {
        whole[i] = find(grid, defs[i]);
        defs[i].budget = 50;
        assert_true(whole[i].work > 500);
    }
    for (uint32_t call = 0; call < 3 * 33; call++) {
        scrap_path *path = &paths[call % 3];
        if (path->status == SCRAP_PATH_FOUND)
            continue;
        uint32_t before = path->work;
        assert_ok(scrap_path_find(grid, &defs[call % 3], path, points, MAX_POINTS));
        assert_in_range(path->work - before, path->status == SCRAP_PATH_PENDING ? 50 : 1, 50);
    }
    assert_memory_equal(paths, whole, sizeof paths);
}

static void a_search_ends_though_the_grid_never_rests(void **state) {
    scrap_grid *grid = make_marsh(sim_of(*state));
    scrap_path_def def = between(0, 0, 39, 39);
    def.budget = 10;
    scrap_path path = {0};
    for (uint32_t call = 0; path.status != SCRAP_PATH_FOUND; call++) {
        assert_true(call < 10);
        set(grid, 20, 20, 100 + call);
        assert_ok(scrap_path_find(grid, &def, &path, points, MAX_POINTS));
        assert_int_equal(path.restarts, call);
    }
    def.budget = 0;
    assert_exactly(path.cost, find(grid, def).cost);
}

static void bad_searches_are_refused(void **state) {
    scrap_sim *sim = sim_of(*state);
    scrap_grid *grid = make_grid(sim, 4, 4, NULL);
    scrap_path path = {.status = 77};
    scrap_path_def defs[6];
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        defs[i] = scrap_default_path();
    const char *words[] = {"flags", "finite", "corners", "max_agent_size", "snap", "spacing"};
    defs[0].flags = 4;
    defs[1].goal.y = NAN;
    defs[2].corners = 4;
    defs[3].agent_size = 5;
    defs[4].snap = 65;
    defs[5].spacing = NAN;
    for (size_t i = 0; i < COUNT_OF(defs); i++)
        assert_bad(sim, scrap_path_find(grid, &defs[i], &path, points, 1), words[i]);
    defs[0].flags = 0;
    assert_bad(sim, scrap_path_find(grid, defs, &path, NULL, 1), "NULL");
    assert_int_equal(scrap_path_find(NULL, defs, &path, NULL, 0), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(path.status, 77);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        room_test(corners_of_a_two_by_two_grid),
        room_test(a_wall_gives_a_partial_path_and_a_door_fits_only_the_small),
        cmocka_unit_test(weighted_maps_cost_what_dijkstra_finds),
        cmocka_unit_test(jump_points_cost_what_dijkstra_finds),
        cmocka_unit_test(smoothing_shortens_and_never_clips_a_wall),
        room_test(smoothing_keeps_out_of_dear_cells),
        room_test(waypoints_are_spaced_and_keep_their_turns),
        room_test(ends_in_walls_or_off_the_grid_have_a_status),
        room_test(budgets_are_kept_with_more_searches_than_caches),
        room_test(a_search_ends_though_the_grid_never_rests),
        room_test(bad_searches_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
