/* From a caller's def to a search, and from the search to points. */
#include "ai/grid.h"

#include "base/draw.h"
#include "base/hash.h"
#include "base/vec2.h"

enum {
    MAX_SNAP = 64
};

static const uint32_t path_color = 0x40D0F0FF;

static const scrap_path_def default_path = {.agent_size = 1};

void scrap_path_def_init(scrap_path_def *def, size_t size) {
    sc_def_init(def, size, &default_path, sizeof default_path);
}

static scrap_result read_def(const scrap_grid *grid, const scrap_path_def *def, scrap_path_def *into) {
    const scrap_sim *sim = grid->sim;
    *into = default_path;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, into->flags <= (SCRAP_PATH_ALLOW_PARTIAL | SCRAP_PATH_SMOOTH), "flags has unknown bits.");
    SC_REQUIRE(sim, sc_finite2(into->start) && sc_finite2(into->goal), "start or goal is not finite.");
    SC_REQUIRE(sim, into->corners <= SCRAP_CORNERS_SQUARE, "corners is no scrap_corner_rule.");
    SC_REQUIRE(sim, into->agent_size >= 1 && into->agent_size <= grid->def.max_agent_size,
               "agent_size is %u; it must be 1 to the grid's max_agent_size, %u.", into->agent_size,
               grid->def.max_agent_size);
    SC_REQUIRE(sim, into->snap <= MAX_SNAP, "snap is %u; it must be 0 to %d.", into->snap, MAX_SNAP);
    SC_REQUIRE(sim, into->spacing == 0 || into->spacing >= 0.001f, "spacing must be 0, or at least 0.001.");
    return SCRAP_OK;
}

/* From the middle of a square's lower left cell to the middle of the square. */
static scrap_vec2 middle_offset(const scrap_grid *grid, const scrap_path_def *def) {
    float offset = (float)(def->agent_size - 1) * grid->def.cell_size / 2;
    return v2(offset, offset);
}

static scrap_vec2 point_of(const scrap_grid *grid, const scrap_path_def *def, scrap_cell cell) {
    return v2_add(scrap_grid_center(grid, (scrap_cell){cell.x - 1, cell.y - 1}), middle_offset(grid, def));
}

/* The layer's cell for an agent at a point, snapped if need be. False if the agent does not fit there. */
static bool find_place(const scrap_grid *grid, const scrap_path_def *def, scrap_vec2 point,
                       scrap_cell *place) {
    scrap_cell own = scrap_grid_cell_at(grid, v2_sub(point, middle_offset(grid, def)));
    *place = own = (scrap_cell){own.x + 1, own.y + 1};
    if (sc_layer_cost(grid, def->agent_size, own))
        return true;
    float nearest = INFINITY;
    int32_t snap = (int32_t)def->snap;
    for (scrap_cell cell = {0, own.y - snap}; cell.y <= own.y + snap; cell.y++) {
        for (cell.x = own.x - snap; cell.x <= own.x + snap; cell.x++) {
            if (!sc_layer_cost(grid, def->agent_size, cell))
                continue;
            float distance = v2_distance(point, point_of(grid, def, cell));
            if (distance < nearest) {
                nearest = distance;
                *place = cell;
            }
        }
    }
    return nearest < INFINITY;
}

static bool is_on_grid(const scrap_grid *grid, scrap_vec2 point) {
    scrap_cell cell = scrap_grid_cell_at(grid, point);
    return (uint32_t)cell.x < grid->def.width && (uint32_t)cell.y < grid->def.height;
}

/* Pending if there is something to search for, or else why not. */
static scrap_path_status plan(const scrap_grid *grid, const scrap_path_def *def, sc_route *route) {
    *route = (sc_route){.agent_size = def->agent_size,
                        .corners = def->corners,
                        .allows_partial = def->flags & SCRAP_PATH_ALLOW_PARTIAL};
    if (!find_place(grid, def, def->start, &route->start))
        return is_on_grid(grid, def->start) ? SCRAP_PATH_START_BLOCKED : SCRAP_PATH_START_OUTSIDE;
    if (!find_place(grid, def, def->goal, &route->goal) && !route->allows_partial)
        return is_on_grid(grid, def->goal) ? SCRAP_PATH_GOAL_BLOCKED : SCRAP_PATH_GOAL_OUTSIDE;
    return SCRAP_PATH_PENDING;
}

/* The cache that has done this search no further than `work`, or else the one that is least missed. */
static sc_search *take_search(scrap_grid *grid, sc_route route, uint64_t key, uint32_t work) {
    sc_search *oldest = grid->searches;
    for (sc_search *search = oldest; search < grid->searches + grid->def.max_searches; search++) {
        if (search->last_use && search->key == key && search->work <= work)
            return search;
        oldest = search->last_use < oldest->last_use ? search : oldest;
    }
    oldest->key = key;
    sc_search_begin(grid, oldest, route);
    return oldest;
}

/* Every cell of a finished search's path, from its end back to its start, in place of its heap. */
typedef struct trail {
    const scrap_grid *grid;
    const scrap_path_def *def;
    const sc_open *cells;
    uint32_t count;
} trail;

static uint32_t lay_trail(const scrap_grid *grid, sc_search *search) {
    uint32_t count = 0, index = search->end;
    for (uint32_t parent; (parent = search->nodes[index].parent) != index;) {
        scrap_cell from = sc_layer_cell(grid, index), to = sc_layer_cell(grid, parent);
        uint32_t step = sc_layer_index(grid, (scrap_cell){sc_sign(to.x - from.x), sc_sign(to.y - from.y)});
        for (; index != parent; index += step)
            search->heap[count++].cell = index;
    }
    search->heap[count++].cell = index;
    return count;
}

static uint32_t trail_index(const trail *t, uint32_t i) {
    return t->cells[t->count - 1 - i].cell;
}

static scrap_cell trail_cell(const trail *t, uint32_t i) {
    return sc_layer_cell(t->grid, trail_index(t, i));
}

/* True if every cell that the agent's square sweeps along a line is open, and no dearer than `limit`. */
static bool is_shortcut(const trail *t, scrap_cell from, scrap_cell to, uint32_t limit) {
    int32_t across = (int32_t)sc_span(from.x, to.x), up = (int32_t)sc_span(from.y, to.y);
    scrap_cell way = {sc_sign(to.x - from.x), sc_sign(to.y - from.y)};
    int32_t first = 0;
    for (int32_t x = 0; x <= across; x++) {
        while (x * up - first * across >= across + up)
            first++;
        for (int32_t y = first; y <= up && y * across - x * up < across + up; y++) {
            scrap_cell cell = {from.x + x * way.x, from.y + y * way.y};
            if (sc_layer_cost(t->grid, t->def->agent_size, cell) - 1 >= limit)
                return false;
        }
    }
    return true;
}

/* The last cell that one straight line from cell `from` can stand in for. */
static uint32_t end_of_leg(const trail *t, uint32_t from) {
    const uint8_t *costs = t->grid->layers[t->def->agent_size - 1].costs;
    uint32_t step = trail_index(t, from + 1) - trail_index(t, from), to = from + 1;
    uint32_t cheapest = costs[trail_index(t, to)];
    for (bool straight = true; to + 1 < t->count; to++) {
        cheapest = sc_min_u32(cheapest, costs[trail_index(t, to + 1)]);
        straight = straight && trail_index(t, to + 1) - trail_index(t, to) == step;
        if (!straight && !((t->def->flags & SCRAP_PATH_SMOOTH) &&
                           is_shortcut(t, trail_cell(t, from), trail_cell(t, to + 1), cheapest)))
            break;
    }
    return to;
}

static void write_points(const trail *t, scrap_path *path, scrap_vec2 *points, uint32_t capacity) {
    scrap_vec2 from = point_of(t->grid, t->def, trail_cell(t, 0));
    path->total = 1;
    if (capacity > 0)
        points[path->count++] = from;
    for (uint32_t i = 0; i + 1 < t->count;) {
        i = end_of_leg(t, i);
        scrap_vec2 to = point_of(t->grid, t->def, trail_cell(t, i));
        float length = v2_distance(from, to), spacing = t->def->spacing;
        uint32_t parts = spacing > 0 ? (uint32_t)ceilf(scrap_max(length / spacing - 1e-4f, 1)) : 1;
        for (uint32_t part = 1; part <= parts && path->count < capacity; part++)
            points[path->count++] = part == parts ? to : v2_lerp(from, to, (float)part / (float)parts);
        path->total += sc_min_u32(parts, UINT32_MAX - path->total);
        path->length += length;
        from = to;
    }
}

static uint32_t work_limit(const scrap_path_def *def, const scrap_path *path) {
    uint64_t limit = path->work + ((uint64_t)def->budget << sc_min_u32(path->restarts, 31));
    return def->budget && limit < UINT32_MAX ? (uint32_t)limit : UINT32_MAX;
}

scrap_result scrap_path_find(scrap_grid *grid, const scrap_path_def *def, scrap_path *path,
                             scrap_vec2 *points, uint32_t capacity) {
    SC_REQUIRE(NULL, grid, "grid is NULL.");
    scrap_path_def own;
    SC_TRY(read_def(grid, def, &own));
    SC_REQUIRE(grid->sim, path && (points || capacity == 0), "path or points is NULL.");
    scrap_path before = *path;
    sc_route route;
    *path = (scrap_path){.status = plan(grid, &own, &route)};
    if (path->status != SCRAP_PATH_PENDING)
        return SCRAP_OK;

    uint64_t key = sc_mix64(scrap_hash(&route, sizeof route) + grid->edit_hash);
    memcpy(path->key, &key, sizeof key);
    if (before.status == SCRAP_PATH_PENDING) {
        bool same = memcmp(before.key, path->key, sizeof path->key) == 0;
        path->work = same ? before.work : 0;
        path->restarts = before.restarts + !same;
    }
    sc_search *search = take_search(grid, route, key, path->work);
    path->status = sc_search_run(grid, search, work_limit(&own, path));
    path->work = search->work;
    search->last_use = path->status == SCRAP_PATH_PENDING ? ++grid->uses : 0;
    if (path->status == SCRAP_PATH_FOUND || path->status == SCRAP_PATH_PARTIAL) {
        path->cost = (float)((double)search->nodes[search->end].cost / SC_STRAIGHT);
        trail t = {grid, &own, search->heap, lay_trail(grid, search)};
        write_points(&t, path, points, capacity);
    }
    return SCRAP_OK;
}

scrap_path_def sc_sensed_path(const scrap_senses *senses, scrap_vec2 goal) {
    scrap_path_def def = scrap_default_path();
    def.flags = SCRAP_PATH_SMOOTH;
    def.start = senses->position;
    def.goal = goal;
    def.agent_size = scrap_grid_agent_size(senses->grid, senses->radius);
    def.snap = sc_min_u32(def.agent_size + 1, MAX_SNAP);
    return def;
}

scrap_result scrap_path_draw(const scrap_sim *sim, const scrap_vec2 *points, uint32_t count,
                             const scrap_draw *draw) {
    scrap_draw pen;
    SC_TRY(sc_draw_read(sim, draw, &pen));
    SC_REQUIRE(sim, points || count == 0, "points is NULL.");
    for (uint32_t i = 0; i < count && (pen.flags & SCRAP_DRAW_AI); i++) {
        sc_draw_point(&pen, points[i], path_color);
        if (i > 0)
            pen.line(pen.user, points[i - 1], points[i], path_color);
    }
    return SCRAP_OK;
}
