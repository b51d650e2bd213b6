/* A* over a layer: cell by cell, or between jump points. */
#include "ai/grid.h"

#include "base/bits.h"

/* A search and what it reads, for one call. */
typedef struct walk {
    const scrap_grid *grid;
    sc_search *search;
    const sc_layer *layer;
    scrap_cell goal;
    uint64_t least_cost;
} walk;

static const scrap_cell steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static bool comes_before(sc_open a, sc_open b) {
    return a.estimate < b.estimate || (a.estimate == b.estimate && a.distance < b.distance);
}

/* The heap counts from 1. */
static void settle(sc_search *search, uint32_t place, sc_open entry) {
    search->heap[place] = entry;
    search->nodes[entry.cell].place = place;
}

static void rise(sc_search *search, uint32_t place, sc_open entry) {
    for (; place > 1 && comes_before(entry, search->heap[place / 2]); place /= 2)
        settle(search, place, search->heap[place / 2]);
    settle(search, place, entry);
}

static uint32_t close_best(sc_search *search) {
    uint32_t best = search->heap[1].cell, place = 1;
    sc_open last = search->heap[search->open_count--];
    for (uint32_t child = 2; child <= search->open_count; child = 2 * place) {
        child += child < search->open_count && comes_before(search->heap[child + 1], search->heap[child]);
        if (!comes_before(search->heap[child], last))
            break;
        settle(search, place, search->heap[child]);
        place = child;
    }
    settle(search, place, last);
    search->nodes[best].place = SC_NONE;
    return best;
}

static uint64_t length_between(scrap_cell a, scrap_cell b) {
    uint32_t across = sc_span(a.x, b.x), up = sc_span(a.y, b.y);
    return (uint64_t)sc_max_u32(across, up) * SC_STRAIGHT +
           (uint64_t)sc_min_u32(across, up) * (SC_DIAGONAL - SC_STRAIGHT);
}

static void offer(const walk *w, scrap_cell cell, uint32_t parent, uint64_t cost) {
    sc_search *search = w->search;
    uint32_t index = sc_layer_index(w->grid, cell);
    sc_node *node = &search->nodes[index];
    if (node->place == 0) {
        search->seen[search->seen_count++] = index;
        node->place = ++search->open_count;
    } else if (node->place == SC_NONE || cost >= node->cost) {
        return;
    }
    node->cost = cost;
    node->parent = parent;
    uint64_t left = length_between(cell, w->goal);
    rise(search, node->place, (sc_open){cost + left * w->least_cost, (uint32_t)(left >> 8), index});
}

static uint32_t cost_at(const walk *w, int32_t x, int32_t y) {
    return w->layer->costs[sc_layer_index(w->grid, (scrap_cell){x, y})];
}

static void visit_neighbours(const walk *w, uint32_t index, scrap_cell at) {
    static const int open_sides_needed[] = {[SCRAP_CORNERS_AVOID] = 2,
                                            [SCRAP_CORNERS_CUT] = 1,
                                            [SCRAP_CORNERS_SQUEEZE] = 0,
                                            [SCRAP_CORNERS_SQUARE] = 3};
    int needed = open_sides_needed[w->search->route.corners];
    for (uint32_t i = 0; i < 8; i++) {
        scrap_cell to = {at.x + steps[i].x, at.y + steps[i].y};
        uint64_t cost = cost_at(w, to.x, to.y);
        if (cost && (i < 4 || (cost_at(w, to.x, at.y) != 0) + (cost_at(w, at.x, to.y) != 0) >= needed))
            offer(w, to, index, w->search->nodes[index].cost + cost * (i < 4 ? SC_STRAIGHT : SC_DIAGONAL));
    }
}

static uint32_t highest_bit(uint64_t word) {
    return word >> 32 ? 31 + sc_bit_width((uint32_t)(word >> 32)) : sc_bit_width((uint32_t)word) - 1;
}

/* The next place along a line that is solid, or beside which a wall has just ended: 64 cells at a time. The
 * solid border ends every scan. */
static uint32_t next_stop(const uint64_t *line, uint32_t words, uint32_t from, int32_t way) {
    const uint64_t *left = line - words, *right = line + words;
    uint64_t left_carry = 0, right_carry = 0, here = (uint64_t)1 << from % 64;
    uint64_t ahead = way > 0 ? ~(here | (here - 1)) : here - 1;
    for (uint32_t word = from / 64;; word += (uint32_t)way, ahead = UINT64_MAX) {
        uint64_t a = left[word], b = right[word];
        uint64_t behind_a = (way > 0 ? a << 1 : a >> 1) | left_carry;
        uint64_t behind_b = (way > 0 ? b << 1 : b >> 1) | right_carry;
        uint64_t stops = (~line[word] | (a & ~behind_a) | (b & ~behind_b)) & ahead;
        if (stops)
            return word * 64 + (way > 0 ? sc_lowest_bit(stops) : highest_bit(stops));
        left_carry = way > 0 ? a >> 63 : a << 63;
        right_carry = way > 0 ? b >> 63 : b << 63;
    }
}

/* The place of the next jump point along a line, or 0. `goal` is its place on this line, or 0. */
static int32_t jump_along(sc_lines lines, int32_t line, int32_t from, int32_t way, int32_t goal) {
    const uint64_t *bits = lines.bits + (size_t)line * lines.words;
    int32_t stop = (int32_t)next_stop(bits, lines.words, (uint32_t)from, way);
    if (goal && (goal - from) * way > 0 && (stop - goal) * way >= 0)
        return goal;
    return sc_bits_has(bits, (uint32_t)stop) ? stop : 0;
}

static int32_t jump_across(const walk *w, scrap_cell from, int32_t way) {
    return jump_along(w->layer->rows, from.y, from.x, way, from.y == w->goal.y ? w->goal.x : 0);
}

static int32_t jump_up(const walk *w, scrap_cell from, int32_t way) {
    return jump_along(w->layer->columns, from.x, from.y, way, from.x == w->goal.x ? w->goal.y : 0);
}

/* The first cell of a diagonal from which a straight line leads to a jump point. Its x is 0 if there is none.
 */
static scrap_cell jump_diagonally(const walk *w, scrap_cell at, scrap_cell way) {
    while (cost_at(w, at.x + way.x, at.y) && cost_at(w, at.x, at.y + way.y) &&
           cost_at(w, at.x + way.x, at.y + way.y)) {
        at = (scrap_cell){at.x + way.x, at.y + way.y};
        w->search->work++;
        if ((at.x == w->goal.x && at.y == w->goal.y) || jump_across(w, at, way.x) || jump_up(w, at, way.y))
            return at;
    }
    return (scrap_cell){0, 0};
}

static void jump(const walk *w, uint32_t index, scrap_cell from, scrap_cell way) {
    scrap_cell to = way.y == 0   ? (scrap_cell){jump_across(w, from, way.x), from.y}
                    : way.x == 0 ? (scrap_cell){from.x, jump_up(w, from, way.y)}
                                 : jump_diagonally(w, from, way);
    if (to.x && to.y)
        offer(w, to, index, w->search->nodes[index].cost + length_between(from, to) * w->least_cost);
}

static void visit_jump_points(const walk *w, uint32_t index, scrap_cell at) {
    scrap_cell parent = sc_layer_cell(w->grid, w->search->nodes[index].parent);
    scrap_cell way = {sc_sign(at.x - parent.x), sc_sign(at.y - parent.y)};
    if (!way.x && !way.y) {
        for (uint32_t i = 0; i < 8; i++)
            jump(w, index, at, steps[i]);
        return;
    }
    jump(w, index, at, way);
    if (way.x && way.y) {
        jump(w, index, at, (scrap_cell){way.x, 0});
        jump(w, index, at, (scrap_cell){0, way.y});
        return;
    }
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        scrap_cell side = {way.y * sign, way.x * sign};
        if (cost_at(w, at.x + side.x, at.y + side.y) &&
            !cost_at(w, at.x + side.x - way.x, at.y + side.y - way.y)) {
            jump(w, index, at, side);
            jump(w, index, at, (scrap_cell){way.x + side.x, way.y + side.y});
        }
    }
}

static walk walk_of(const scrap_grid *grid, sc_search *search) {
    walk w = {grid, search, &grid->layers[search->route.agent_size - 1], search->route.goal, 1};
    while (grid->cells_of_cost[w.least_cost] == 0)
        w.least_cost++;
    return w;
}

static void start_over(const walk *w) {
    sc_search *search = w->search;
    while (search->seen_count > 0)
        search->nodes[search->seen[--search->seen_count]].place = 0;
    search->open_count = 0;
    search->end = SC_NONE;
    search->end_distance = UINT64_MAX;
    offer(w, search->route.start, sc_layer_index(w->grid, search->route.start), 0);
}

void sc_search_begin(const scrap_grid *grid, sc_search *search, sc_route route) {
    search->route = route;
    search->work = 0;
    walk w = walk_of(grid, search);
    bool is_uniform = grid->cells_of_cost[SCRAP_GRID_SOLID] + grid->cells_of_cost[w.least_cost] ==
                      grid->def.width * grid->def.height;
    search->jumps = is_uniform && route.corners == SCRAP_CORNERS_AVOID &&
                    sc_layer_cost(grid, route.agent_size, route.goal);
    start_over(&w);
}

/* Of cells as near to the goal as each other, a partial path ends at the cheaper. */
static void note_nearest(const walk *w, uint32_t index, scrap_cell at) {
    sc_search *search = w->search;
    uint64_t across = sc_span(at.x, w->goal.x), up = sc_span(at.y, w->goal.y);
    uint64_t distance = across * across + up * up;
    if (distance < search->end_distance ||
        (distance == search->end_distance && search->nodes[index].cost < search->nodes[search->end].cost)) {
        search->end = index;
        search->end_distance = distance;
    }
}

scrap_path_status sc_search_run(const scrap_grid *grid, sc_search *search, uint32_t limit) {
    walk w = walk_of(grid, search);
    for (;;) {
        if (search->open_count == 0) {
            if (!search->route.allows_partial)
                return SCRAP_PATH_UNREACHABLE;
            if (!search->jumps)
                return SCRAP_PATH_PARTIAL;
            /* The nearest cell need be no jump point. */
            search->jumps = false;
            start_over(&w);
        }
        if (search->work >= limit)
            return SCRAP_PATH_PENDING;
        search->work++;
        uint32_t index = close_best(search);
        scrap_cell at = sc_layer_cell(grid, index);
        note_nearest(&w, index, at);
        if (search->end_distance == 0)
            return SCRAP_PATH_FOUND;
        if (search->jumps)
            visit_jump_points(&w, index, at);
        else
            visit_neighbours(&w, index, at);
    }
}
