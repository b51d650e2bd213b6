/** @file
 * The cheapest path over a grid (grid.h), by A*. Where every open cell costs the same and corners are not
 * cut, it leaps between jump points, to a path of the same cost.
 *
 * @code
 * scrap_path_def def = scrap_default_path();
 * def.start = guard;
 * def.goal = noise;
 * def.flags = SCRAP_PATH_SMOOTH | SCRAP_PATH_ALLOW_PARTIAL;
 * scrap_path path = {0};
 * scrap_vec2 points[32];
 * scrap_path_find(grid, &def, &path, points, 32);
 * if (path.count > 1)
 *     walk_to(points[1]);
 * @endcode
 *
 * A step costs its length in cells, 1 or the root of 2, times the cost of the cell that it enters. An agent
 * is a square of `agent_size` cells and pays for the dearest of them. Points are in metres, at the middle of
 * that square; the first is the start's.
 */
#ifndef SCRAPCORE_PATH_H
#define SCRAPCORE_PATH_H

#include <scrapcore/grid.h>

SCRAP_BEGIN_DECLS

/** When a diagonal step is allowed, by the two cells that it passes between. */
typedef enum scrap_corner_rule {
    SCRAP_CORNERS_AVOID,   /**< Both are open. */
    SCRAP_CORNERS_CUT,     /**< One is. */
    SCRAP_CORNERS_SQUEEZE, /**< Always. */
    SCRAP_CORNERS_SQUARE   /**< Never. */
} scrap_corner_rule;

/** Options of a search, as bits. */
enum {
    /** If the goal is cut off, solid or off the grid, lead to the reachable cell that is nearest to it. */
    SCRAP_PATH_ALLOW_PARTIAL = 1 << 0,
    /** Take straight lines at any angle, wherever the whole agent stays off solid and dearer cells. */
    SCRAP_PATH_SMOOTH = 1 << 1
};

/** What to search for. */
typedef struct scrap_path_def {
    uint32_t size;       /**< Set by scrap_default_path(). */
    uint32_t flags;      /**< SCRAP_PATH_ bits. */
    scrap_vec2 start;    /**< Metres. */
    scrap_vec2 goal;     /**< Metres. */
    uint32_t corners;    /**< A scrap_corner_rule. Default avoid. */
    uint32_t agent_size; /**< Cells, up to the grid's `max_agent_size`. Default 1. */
    /** A start or goal where the agent does not fit moves to the nearest place where it does, up to this
     * many cells away: 0 to 64. Default 0. */
    uint32_t snap;
    /** The cells that one call may visit; it finishes the visit under way. 0, the default, is no limit. */
    uint32_t budget;
    /** Metres, at least 0.001. Longer legs are cut into equal parts no longer than this. 0, the default,
     * gives only the ends and the turns. */
    float spacing;
} scrap_path_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_path_def_init(scrap_path_def *def, size_t size);

/** The default path def. */
static inline scrap_path_def scrap_default_path(void) {
    scrap_path_def def;
    scrap_path_def_init(&def, sizeof def);
    return def;
}

/** How a search ended. Only the first two have points. */
typedef enum scrap_path_status {
    SCRAP_PATH_FOUND = 1,     /**< It reaches the goal. */
    SCRAP_PATH_PARTIAL,       /**< It ends as near to the goal as the agent can get. */
    SCRAP_PATH_PENDING,       /**< The budget is spent: call again with the same def and `path`. */
    SCRAP_PATH_UNREACHABLE,   /**< Nothing joins the two. */
    SCRAP_PATH_START_BLOCKED, /**< The agent does not fit at the start. */
    SCRAP_PATH_START_OUTSIDE, /**< The start is off the grid. */
    SCRAP_PATH_GOAL_BLOCKED,  /**< The agent does not fit at the goal. */
    SCRAP_PATH_GOAL_OUTSIDE   /**< The goal is off the grid. */
} scrap_path_status;

/** A search and its outcome. Zero it to start. Kept in a block or a pool, a pending search rewinds. In a
 * field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_path {
    uint32_t status;      /**< A scrap_path_status. */
    uint32_t count;       /**< Points written. */
    uint32_t total;       /**< Points in the whole path, which may be more than there was room for. */
    uint32_t work;        /**< Cells visited since the search began. */
    float cost;           /**< The sum of its steps, before smoothing. */
    float length;         /**< Metres along all of its points. */
    uint32_t restarts;    /**< How often a change of the grid, start or goal began it anew. */
    uint32_t key[2];      /**< The library's own. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_path;

/**
 * Searches, or goes on with a pending search, and writes the first `capacity` points. `points` may be NULL
 * with no capacity. Not finding a path is a status, and no error. It allocates nothing.
 *
 * If the grid or the def's cells have changed, a pending search begins anew with twice the budget that it
 * had, so that it ends even if they change on every tick.
 */
SCRAP_API scrap_result scrap_path_find(scrap_grid *grid, const scrap_path_def *def, scrap_path *path,
                                       scrap_vec2 *points, uint32_t capacity);

/** Draws points and the lines between them, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_path_draw(const scrap_sim *sim, const scrap_vec2 *points, uint32_t count,
                                       const scrap_draw *draw);

SCRAP_END_DECLS

#endif
