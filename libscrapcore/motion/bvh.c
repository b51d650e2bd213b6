#include "motion/bvh.h"

enum {
    LEAF_SIZE = 4,
    BINS = 16,
    /* Deeper than this, runs are cut in the middle, so that no input can overflow a walk's stack. */
    MAX_CHOSEN_DEPTH = 24,
    COUNT_BITS = 3
};

#define LEAF 0x80000000u

typedef struct run {
    uint32_t first, count;
} run;

typedef struct bin {
    scrap_vec3 low, high;
    uint32_t count;
} bin;

static const bin empty_bin = {{1e9f, 1e9f, 1e9f}, {-1e9f, -1e9f, -1e9f}, 0};

static void widen(bin *into, scrap_vec3 low, scrap_vec3 high, uint32_t count) {
    *into = (bin){v3_min(into->low, low), v3_max(into->high, high), into->count + count};
}

static float cost_of(const bin *all) {
    scrap_vec3 size = v3_sub(all->high, all->low);
    return (size.x * size.y + size.y * size.z + size.z * size.x) * (float)all->count;
}

/* Maps a centre to a bin along the axis on which the centres spread most. */
typedef struct ruler {
    scrap_vec3 origin, scale;
} ruler;

static uint32_t bin_of(const ruler *along, const sc_bvh_item *item) {
    float place = v3_dot(v3_sub(v3_add(item->low, item->high), along->origin), along->scale);
    return (uint32_t)scrap_clamp(place, 0, BINS - 1);
}

static ruler choose_ruler(const sc_bvh_item *items, uint32_t count) {
    bin centres = empty_bin;
    for (uint32_t i = 0; i < count; i++) {
        scrap_vec3 twice = v3_add(items[i].low, items[i].high);
        widen(&centres, twice, twice, 1);
    }
    scrap_vec3 spread = v3_sub(centres.high, centres.low);
    float most = scrap_max(spread.x, scrap_max(spread.y, spread.z));
    scrap_vec3 axis = spread.x == most ? v3(1, 0, 0) : spread.y == most ? v3(0, 1, 0) : v3(0, 0, 1);
    return (ruler){centres.low, v3_scale(axis, BINS / (most + 1e-6f))};
}

/* The first bin of the upper part of the cut with the least surface area, or 0 if there is no cut. */
static uint32_t cheapest_cut(const bin *bins) {
    bin above[BINS], below = empty_bin, sum = empty_bin;
    for (uint32_t i = BINS - 1; i > 0; i--) {
        widen(&sum, bins[i].low, bins[i].high, bins[i].count);
        above[i] = sum;
    }
    uint32_t best = 0;
    float least = INFINITY;
    for (uint32_t i = 1; i < BINS; i++) {
        widen(&below, bins[i - 1].low, bins[i - 1].high, bins[i - 1].count);
        float cost = cost_of(&below) + cost_of(&above[i]);
        if (below.count > 0 && above[i].count > 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* Returns the size of the lower part. */
static uint32_t split(sc_bvh_item *items, uint32_t count) {
    ruler along = choose_ruler(items, count);
    bin bins[BINS];
    for (uint32_t i = 0; i < BINS; i++)
        bins[i] = empty_bin;
    for (uint32_t i = 0; i < count; i++)
        widen(&bins[bin_of(&along, &items[i])], items[i].low, items[i].high, 1);
    uint32_t cut = cheapest_cut(bins), lower = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (bin_of(&along, &items[i]) < cut) {
            sc_bvh_item moved = items[lower];
            items[lower++] = items[i];
            items[i] = moved;
        }
    }
    return cut ? lower : count / 2;
}

static void split_in_four(sc_bvh_item *items, run *runs, uint32_t depth) {
    for (uint32_t made = 1; made < 4; made++) {
        run *largest = &runs[0];
        for (uint32_t i = 1; i < made; i++)
            largest = runs[i].count > largest->count ? &runs[i] : largest;
        if (largest->count <= LEAF_SIZE)
            return;
        uint32_t lower =
            depth < MAX_CHOSEN_DEPTH ? split(items + largest->first, largest->count) : largest->count / 2;
        runs[made] = (run){largest->first + lower, largest->count - lower};
        largest->count = lower;
    }
}

static uint32_t build_node(sc_bvh_item *items, run whole, uint32_t depth, sc_bvh_node *nodes,
                           uint32_t *used) {
    uint32_t index = (*used)++;
    run runs[4] = {whole};
    split_in_four(items, runs, depth);
    for (uint32_t lane = 0; lane < 4; lane++) {
        run part = runs[lane];
        bin all = empty_bin;
        for (uint32_t i = part.first; i < part.first + part.count; i++)
            widen(&all, items[i].low, items[i].high, 1);
        const float corners[2][3] = {{all.low.x, all.low.y, all.low.z}, {all.high.x, all.high.y, all.high.z}};
        for (uint32_t i = 0; i < 6; i++)
            nodes[index].bounds[i / 3][i % 3][lane] = corners[i / 3][i % 3];
        nodes[index].children[lane] = part.count <= LEAF_SIZE
                                          ? LEAF | part.first << COUNT_BITS | part.count
                                          : build_node(items, part, depth + 1, nodes, used);
    }
    return index;
}

uint32_t sc_bvh_build(sc_bvh_item *items, uint32_t count, sc_bvh_node *nodes) {
    uint32_t used = 0;
    build_node(items, (run){0, count}, 0, nodes, &used);
    return used;
}

void sc_bvh_begin(sc_bvh_walk *walk, const sc_bvh_node *nodes, scrap_vec3 low, scrap_vec3 high,
                  scrap_vec3 move) {
    const float lows[] = {low.x, low.y, low.z}, highs[] = {high.x, high.y, high.z};
    const float moves[] = {move.x, move.y, move.z};
    for (int axis = 0; axis < 3; axis++) {
        /* Generous, so that rounding never lets the shape of the tree decide a result. */
        float slack = 1e-3f + 4e-6f * (fabsf(lows[axis]) + fabsf(highs[axis]) + fabsf(moves[axis]));
        bool still = fabsf(moves[axis]) < 1e-20f, backwards = !still && moves[axis] < 0;
        walk->backwards[axis] = backwards;
        walk->leading[axis] = backwards ? lows[axis] - slack : highs[axis] + slack;
        walk->trailing[axis] = backwards ? highs[axis] + slack : lows[axis] - slack;
        walk->inverse[axis] = still ? 1e20f : 1 / moves[axis];
    }
    walk->nodes = nodes;
    walk->stack[0] = (struct sc_bvh_stop){0, 0};
    walk->depth = 1;
}

static void push_children(sc_bvh_walk *walk, const sc_bvh_node *node, float limit) {
    float enter[4] = {0}, leave[4] = {limit, limit, limit, limit};
    for (int axis = 0; axis < 3; axis++) {
        const float *front = node->bounds[walk->backwards[axis]][axis];
        const float *back = node->bounds[!walk->backwards[axis]][axis];
        for (int lane = 0; lane < 4; lane++) {
            enter[lane] = scrap_max(enter[lane], (front[lane] - walk->leading[axis]) * walk->inverse[axis]);
            leave[lane] = scrap_min(leave[lane], (back[lane] - walk->trailing[axis]) * walk->inverse[axis]);
        }
    }
    uint32_t base = walk->depth, top = base;
    for (int lane = 0; lane < 4; lane++) {
        if (enter[lane] > leave[lane])
            continue;
        uint32_t place = top++;
        for (; place > base && walk->stack[place - 1].fraction < enter[lane]; place--)
            walk->stack[place] = walk->stack[place - 1];
        walk->stack[place] = (struct sc_bvh_stop){node->children[lane], enter[lane]};
    }
    walk->depth = top;
}

bool sc_bvh_next(sc_bvh_walk *walk, float limit, uint32_t *first, uint32_t *end) {
    while (walk->depth > 0) {
        struct sc_bvh_stop stop = walk->stack[--walk->depth];
        if (stop.fraction > limit)
            continue;
        if (stop.child & LEAF) {
            *first = (stop.child & ~LEAF) >> COUNT_BITS;
            *end = *first + (stop.child & ((1u << COUNT_BITS) - 1));
            return true;
        }
        push_children(walk, &walk->nodes[stop.child], limit);
    }
    return false;
}
