/* The inside of a grid, and of a search over it. */
#ifndef SCRAPCORE_AI_GRID_H
#define SCRAPCORE_AI_GRID_H

#include "ai/walls.h"
#include "base/system.h"

#include <scrapcore/path.h>

enum {
    SC_MAX_AGENT_SIZE = 16,
    /* The lengths of steps. Their ratio is the root of 2 to seven digits, and sums of them are exact. */
    SC_STRAIGHT = 2378,
    SC_DIAGONAL = 3363
};

/* Which cells are open, one bit each, line by line. */
typedef struct sc_lines {
    uint64_t *bits;
    uint32_t words; /* In a line. */
} sc_lines;

/* The grid as an agent of one size finds it, by the lower left cell of its square. It has a solid border, so
 * its coordinates are one more than the grid's. */
typedef struct sc_layer {
    uint8_t *costs;
    sc_lines rows, columns;
} sc_layer;

typedef struct sc_node {
    uint64_t cost;
    uint32_t parent;
    uint32_t place; /* 0 if unseen, SC_NONE once closed, else its place in the heap, from 1. */
} sc_node;

typedef struct sc_open {
    uint64_t estimate;
    uint32_t distance; /* Of equal estimates, the one nearer to the goal comes first. */
    uint32_t cell;
} sc_open;

/* All that decides a search, but for the grid's cells. Its bytes are hashed. */
typedef struct sc_route {
    scrap_cell start, goal; /* In the layer. The goal may be solid or outside. */
    uint32_t agent_size, corners, allows_partial;
} sc_route;

/* A cache: it follows from the route, the cells and `work`, so it can be made again after a restore. */
typedef struct sc_search {
    sc_route route;
    uint64_t key;
    uint64_t last_use; /* 0 unless it is pending. */
    uint32_t work;
    bool jumps;
    uint32_t end; /* The closed cell that is nearest to the goal, or SC_NONE. */
    uint64_t end_distance;
    sc_node *nodes;
    sc_open *heap;
    uint32_t *seen;
    uint32_t open_count, seen_count;
} sc_search;

struct scrap_grid {
    scrap_sim *sim;
    scrap_grid_def def;
    sc_walls walls;
    uint32_t stride; /* Of a layer. */
    uint16_t *base, *cells;
    uint64_t *edited; /* The cells that differ from the base. */
    uint32_t edit_count;
    uint64_t edit_hash;
    uint32_t cells_of_cost[256];
    sc_layer layers[SC_MAX_AGENT_SIZE];
    sc_search *searches;
    uint64_t uses;
};

static inline uint32_t sc_layer_index(const scrap_grid *grid, scrap_cell cell) {
    return (uint32_t)cell.y * grid->stride + (uint32_t)cell.x;
}

static inline scrap_cell sc_layer_cell(const scrap_grid *grid, uint32_t index) {
    return (scrap_cell){(int32_t)(index % grid->stride), (int32_t)(index / grid->stride)};
}

/* 0 if the agent does not fit, as anywhere outside. */
static inline uint32_t sc_layer_cost(const scrap_grid *grid, uint32_t agent_size, scrap_cell cell) {
    bool inside = (uint32_t)cell.x <= grid->def.width && (uint32_t)cell.y <= grid->def.height;
    return inside ? grid->layers[agent_size - 1].costs[sc_layer_index(grid, cell)] : 0;
}

static inline int32_t sc_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline uint32_t sc_span(int32_t a, int32_t b) {
    return (uint32_t)(a > b ? a - b : b - a);
}

/* Starts at an open cell. */
void sc_search_begin(const scrap_grid *grid, sc_search *search, sc_route route);

/* Works until `work` reaches `limit`. Gives found, partial, pending or unreachable. */
scrap_path_status sc_search_run(const scrap_grid *grid, sc_search *search, uint32_t limit);

/* The def with which a behaviour finds its way to a point on the senses' grid. */
scrap_path_def sc_sensed_path(const scrap_senses *senses, scrap_vec2 goal);

#endif
