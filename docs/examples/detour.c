/* A guard gets as near as it can to a shut gate, and goes through once that opens. */
#include <scrapcore/path.h>

#include <stdio.h>

static uint32_t walk(scrap_grid *grid) {
    scrap_path_def def = scrap_default_path();
    def.start = scrap_v2(2.5f, 2.5f);
    def.goal = scrap_v2(40.5f, 2.5f);
    def.flags = SCRAP_PATH_ALLOW_PARTIAL | SCRAP_PATH_SMOOTH;
    def.budget = 200;
    scrap_path path = {0};
    scrap_vec2 points[16];
    do /* A game would make one call a tick. */
        scrap_path_find(grid, &def, &path, points, 16);
    while (path.status == SCRAP_PATH_PENDING);
    for (uint32_t i = 0; i < path.count; i++)
        printf("(%g, %g)%s", (double)points[i].x, (double)points[i].y, i + 1 < path.count ? " to " : "\n");
    return path.status;
}

int main(void) {
    scrap_sim_def sim_def = scrap_default_sim();
    scrap_grid_def grid_def = scrap_default_grid();
    scrap_sim *sim;
    scrap_grid *grid;
    if (scrap_sim_create(&sim_def, &sim) || scrap_grid_create(sim, &grid_def, &grid))
        return 1;
    for (int32_t y = 0; y < 64; y++)
        scrap_grid_set_cost(grid, (scrap_cell){20, y}, SCRAP_GRID_SOLID);
    uint32_t shut = walk(grid);
    scrap_grid_set_cost(grid, (scrap_cell){20, 30}, 1);
    uint32_t open = walk(grid);
    scrap_sim_destroy(sim);
    return shut == SCRAP_PATH_PARTIAL && open == SCRAP_PATH_FOUND ? 0 : 1;
}
