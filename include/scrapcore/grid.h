/** @file
 * A grid of square cells, each solid or with a cost, for the paths of path.h.
 *
 * @code
 * scrap_grid_def def = scrap_default_grid();
 * def.width = 64;
 * def.height = 36;
 * def.cell_size = 0.5f;
 * def.world = world; // its static shapes become solid cells
 * scrap_grid_create(sim, &def, &grid);
 *
 * scrap_aabb doorway = scrap_shape_bounds(world, door);
 * scrap_shape_destroy(world, door);
 * scrap_grid_scan(grid, doorway);
 * @endcode
 *
 * The cells at creation are part of the set-up. Later changes are state: they rewind, and a snapshot holds
 * only the cells that differ.
 */
#ifndef SCRAPCORE_GRID_H
#define SCRAPCORE_GRID_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** The cost of a cell that nothing enters. Others are 1 to 255. */
#define SCRAP_GRID_SOLID 0

/** The most cells along a side. */
#define SCRAP_MAX_GRID_SIDE 4096

/** A cell, counted from the lower left one. */
typedef struct scrap_cell {
    int32_t x; /**< The column. */
    int32_t y; /**< The row. */
} scrap_cell;

/** How to create a grid. */
typedef struct scrap_grid_def {
    uint32_t size;           /**< Set by scrap_default_grid(). */
    uint32_t width;          /**< Cells, 1 to SCRAP_MAX_GRID_SIDE. Default 64. */
    uint32_t height;         /**< The same. */
    float cell_size;         /**< Metres, 0.01 to 100. Default 1. */
    scrap_vec2 origin;       /**< The lower left corner of cell (0, 0), within 1e5. */
    uint32_t max_agent_size; /**< The widest agent, in cells: 1 to 16. Default 4. */
    /** Searches that can wait for their next budget without repeating work: 1 to 64. Each takes 36 bytes
     * a cell. It changes no result. Default 2. */
    uint32_t max_searches;
    uint32_t wall_mask;   /**< The categories of shape that are walls. 0 is every static shape. */
    uint32_t reserved;    /**< Zero. */
    const uint8_t *costs; /**< Row by row from the bottom; copied. NULL makes every cost 1. */
    scrap_world *world;   /**< NULL, or a world of the same sim: a cell that a wall enters is solid. */
} scrap_grid_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_grid_def_init(scrap_grid_def *def, size_t size);

/** The default grid def. */
static inline scrap_grid_def scrap_default_grid(void) {
    scrap_grid_def def;
    scrap_grid_def_init(&def, sizeof def);
    return def;
}

/** Creates a grid, between ticks. It lives as long as its sim. On failure `*grid` is NULL. */
SCRAP_API scrap_result scrap_grid_create(scrap_sim *sim, const scrap_grid_def *def, scrap_grid **grid);

/** The cost of a cell. Solid off the grid. */
SCRAP_API uint32_t scrap_grid_cost(const scrap_grid *grid, scrap_cell cell);

/** Sets a cell's cost, from 0 to 255, whatever a scan found there. A cell off the grid is refused. */
SCRAP_API scrap_result scrap_grid_set_cost(scrap_grid *grid, scrap_cell cell, uint32_t cost);

/** Looks again at the def's world, in the cells that `area` touches. A cell that a wall has left gets its
 * cost back. SCRAP_ERROR_STATE for a grid with no world. */
SCRAP_API scrap_result scrap_grid_scan(scrap_grid *grid, scrap_aabb area);

/** The cell that holds a point. It may be off the grid. */
SCRAP_API scrap_cell scrap_grid_cell_at(const scrap_grid *grid, scrap_vec2 point);

/** The middle of a cell. */
SCRAP_API scrap_vec2 scrap_grid_center(const scrap_grid *grid, scrap_cell cell);

/** The agent size, in cells, that a circle needs: at least 1. */
SCRAP_API uint32_t scrap_grid_agent_size(const scrap_grid *grid, float radius);

/** Draws the border, the solid cells and the dear ones, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_grid_draw(const scrap_grid *grid, const scrap_draw *draw);

SCRAP_END_DECLS

#endif
