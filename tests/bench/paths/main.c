// bench-paths [--json]: the same searches by the library and by a textbook A*, in turns.
#include "baseline.h"
#include "support.h"

#include <scrapcore/path.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SEARCHES = 100,
    ROUNDS = 5,
    MAX_POINTS = 8192
};

typedef struct course {
    uint8_t costs[MAP_CELLS];
    uint32_t starts[SEARCHES], goals[SEARCHES];
    double best[SEARCHES];
    scrap_grid *grid;
} course;

static uint32_t open_cell(const course *c, scrap_rng *random) {
    uint32_t cell;
    do
        cell = scrap_rng_below(random, MAP_CELLS);
    while (!c->costs[cell]);
    return cell;
}

static scrap_vec2 point_of(const course *c, uint32_t cell) {
    return scrap_grid_center(c->grid, (scrap_cell){(int32_t)(cell % MAP_SIDE), (int32_t)(cell / MAP_SIDE)});
}

static double time_baseline(course *c) {
    double start = cpu_ms();
    for (uint32_t i = 0; i < SEARCHES; i++)
        c->best[i] = baseline_search(c->costs, c->starts[i], c->goals[i]);
    return (cpu_ms() - start) / SEARCHES;
}

static double time_library(const course *c) {
    static scrap_vec2 points[MAX_POINTS];
    double start = cpu_ms();
    for (uint32_t i = 0; i < SEARCHES; i++) {
        scrap_path_def def = scrap_default_path();
        def.start = point_of(c, c->starts[i]);
        def.goal = point_of(c, c->goals[i]);
        scrap_path path = {0};
        if (scrap_path_find(c->grid, &def, &path, points, MAX_POINTS) || path.status != SCRAP_PATH_FOUND ||
            fabs(path.cost - c->best[i]) > 1e-6 * c->best[i])
            quit(1, "search %u costs %g, and %g by the baseline", i, (double)path.cost, c->best[i]);
    }
    return (cpu_ms() - start) / SEARCHES;
}

static void measure(const char *name, void (*make)(uint8_t *costs, scrap_rng *random), bool json) {
    static course c;
    scrap_rng random = scrap_rng_make(1);
    make(c.costs, &random);
    for (uint32_t i = 0; i < SEARCHES; i++) {
        c.starts[i] = open_cell(&c, &random);
        c.goals[i] = open_cell(&c, &random);
    }
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_grid_def def = scrap_default_grid();
    def.width = def.height = MAP_SIDE;
    def.costs = c.costs;
    scrap_sim *sim;
    if (scrap_sim_create(&sim_def, &sim) || scrap_grid_create(sim, &def, &c.grid))
        quit(1, "there is no memory for the grid");
    double theirs[ROUNDS], ours[ROUNDS];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        theirs[round] = time_baseline(&c);
        ours[round] = time_library(&c);
    }
    double baseline = median(theirs, ROUNDS), library = median(ours, ROUNDS);
    printf(json
               ? "{\"scene\":\"paths\",\"map\":\"%s\",\"baseline_ms\":%.4g,\"ms\":%.4g,\"speedup\":%.3g}\n"
               : "  %-5s textbook A* %7.3f ms, scrapcore %7.3f ms a path: %5.1f times as fast (at least 5)\n",
           name, baseline, library, baseline / library);
    scrap_sim_destroy(sim);
}

int main(int argc, char **argv) {
    bool json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !json)
        quit(2, "bench-paths takes only --json, not %s", argv[argc - 1]);
    if (!json)
        printf("paths: %d searches on each map of %d by %d, all at equal cost\n", SEARCHES, MAP_SIDE,
               MAP_SIDE);
    measure("rooms", make_rooms, json);
    measure("maze", make_maze, json);
    return 0;
}
