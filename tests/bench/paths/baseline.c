#include "baseline.h"

#include <stdlib.h>

// Whole lengths, so that ties are exact and go to the cell that is nearer to the goal.
enum {
    STRAIGHT = 2378,
    DIAGONAL = 3363
};

typedef struct node {
    uint32_t cost, parent;
    uint32_t seen_in, closed_in; // Numbers of searches.
} node;

typedef struct entry {
    uint64_t key;
    uint32_t cell;
} entry;

static node nodes[MAP_CELLS];
static entry heap[8 * MAP_CELLS];
static uint32_t heap_count, search;

static void push(entry added) {
    uint32_t place = ++heap_count;
    for (; place > 1 && added.key < heap[place / 2].key; place /= 2)
        heap[place] = heap[place / 2];
    heap[place] = added;
}

static uint32_t pop(void) {
    uint32_t best = heap[1].cell, place = 1;
    entry last = heap[heap_count--];
    for (uint32_t child = 2; child <= heap_count; place = child, child *= 2) {
        child += child < heap_count && heap[child + 1].key < heap[child].key;
        if (heap[child].key >= last.key)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return best;
}

static void reach(uint32_t cell, uint32_t parent, uint32_t cost, uint32_t goal) {
    node *n = &nodes[cell];
    if (n->seen_in == search && n->cost <= cost)
        return;
    *n = (node){cost, parent, search, 0};
    int across = abs((int)(cell % MAP_SIDE) - (int)(goal % MAP_SIDE));
    int up = abs((int)(cell / MAP_SIDE) - (int)(goal / MAP_SIDE));
    uint64_t left =
        (uint32_t)(STRAIGHT * (across + up) + (DIAGONAL - 2 * STRAIGHT) * (across < up ? across : up));
    push((entry){(cost + left) << 32 | left, cell});
}

static bool is_open(const uint8_t *costs, uint32_t x, uint32_t y) {
    return x < MAP_SIDE && y < MAP_SIDE && costs[y * MAP_SIDE + x];
}

double baseline_search(const uint8_t *costs, uint32_t start, uint32_t goal) {
    static const int steps[8][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    search++;
    heap_count = 0;
    reach(start, start, 0, goal);
    while (heap_count > 0) {
        uint32_t cell = pop(), x = cell % MAP_SIDE, y = cell / MAP_SIDE;
        if (cell == goal)
            return (double)nodes[cell].cost / STRAIGHT;
        if (nodes[cell].closed_in == search)
            continue;
        nodes[cell].closed_in = search;
        for (uint32_t i = 0; i < 8; i++) {
            uint32_t to_x = x + (uint32_t)steps[i][0], to_y = y + (uint32_t)steps[i][1];
            if (is_open(costs, to_x, to_y) && (i < 4 || (is_open(costs, to_x, y) && is_open(costs, x, to_y))))
                reach(to_y * MAP_SIDE + to_x, cell, nodes[cell].cost + (i < 4 ? STRAIGHT : DIAGONAL), goal);
        }
    }
    return -1;
}
