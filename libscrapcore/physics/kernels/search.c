/* Walks an index for a query, nearest box first, so that an early hit rules out the rest. */
#include "physics/kernels/kernel.h"

typedef struct walk {
    const sc_index *index;
    sc_probe *probe;
    scrap_vec2 low, high, per_travel;
} walk;

/* How far off each box is, or FLT_MAX if it is empty or missed. */
SC_INLINE wide distances_to(const walk *w, const sc_boxes *node) {
    wide2 min = load2(node->min_x, node->min_y), max = load2(node->max_x, node->max_y);
    wide2 near = sub2(min, splat2(w->high.x, w->high.y)), far = sub2(max, splat2(w->low.x, w->low.y));
    wide met = at_most(min.x, max.x), distance;
    if (w->probe->by_distance) {
        wide2 gap = {greater(greater(near.x, negate(far.x)), zero()),
                     greater(greater(near.y, negate(far.y)), zero())};
        distance = root(dot2(gap, gap));
    } else {
        near = (wide2){scale(near.x, w->per_travel.x), scale(near.y, w->per_travel.y)};
        far = (wide2){scale(far.x, w->per_travel.x), scale(far.y, w->per_travel.y)};
        distance = greater(greater(lesser(near.x, far.x), lesser(near.y, far.y)), zero());
        met = both(met, at_most(distance, lesser(greater(near.x, far.x), greater(near.y, far.y))));
    }
    return pick(met, distance, splat(FLT_MAX));
}

static void visit_node(const walk *w, uint32_t level, uint32_t node) {
    wide distances = distances_to(w, &w->index->levels[level][node]);
    for (;;) {
        uint32_t open = bits_of(at_most(distances, splat(w->probe->limit)));
        if (!open)
            return;
        if (open & (open - 1))
            open = bits_of(at_most(distances, negate(greatest(negate(distances)))));
        uint32_t lane = sc_lowest_bit(open), place = node * SC_LANES + lane;
        if (level == 0)
            w->probe->visit(w->probe, w->index->shape_at[place]);
        else
            visit_node(w, level - 1, place);
        distances = pick(mask_of(1u << lane), splat(FLT_MAX), distances);
    }
}

static float inverse(float travel) {
    return fabsf(travel) > 1e-20f ? 1 / travel : 1e20f;
}

void SC_KERNEL(search)(const sc_index *index, sc_probe *probe) {
    walk w = {index, probe, v2_sub(probe->from, probe->half_size), v2_add(probe->from, probe->half_size),
              v2(inverse(probe->travel.x), inverse(probe->travel.y))};
    if (index->height > 0)
        visit_node(&w, index->height - 1, 0);
    for (uint32_t place = index->tree_end; place < index->end; place += SC_LANES)
        visit_node(&w, 0, place / SC_LANES);
}
