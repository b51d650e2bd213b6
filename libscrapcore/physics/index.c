#include "physics/world.h"

#include <float.h>

/* A build costs about as much for each shape as this many tests of a node. */
enum {
    BUILD_COST = 24
};

static const scrap_aabb nothing = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};

static uint32_t nodes_for(uint32_t lanes) {
    return (lanes + SC_LANES - 1) / SC_LANES;
}

bool sc_index_init(scrap_sim *sim, sc_index *index, uint32_t shapes) {
    uint32_t nodes = nodes_for(shapes + shapes / 8) + 4;
    index->capacity = nodes * SC_LANES;
    index->shape_at = sc_own(sim, index->capacity * sizeof *index->shape_at);
    index->place_of = sc_own(sim, shapes * sizeof *index->place_of);
    if (!index->shape_at || !index->place_of)
        return false;
    memset(index->place_of, 0xFF, shapes * sizeof *index->place_of);
    for (uint32_t level = 0;; level++, nodes = nodes_for(nodes)) {
        index->levels[level] = sc_own(sim, nodes * sizeof(sc_boxes));
        if (!index->levels[level] || nodes == 1)
            return index->levels[level] != NULL;
    }
}

static scrap_aabb box_at(const sc_boxes *level, uint32_t place) {
    const sc_boxes *node = &level[place / SC_LANES];
    uint32_t lane = place % SC_LANES;
    return (scrap_aabb){{node->min_x[lane], node->min_y[lane]}, {node->max_x[lane], node->max_y[lane]}};
}

static void set_box(sc_boxes *level, uint32_t place, scrap_aabb box) {
    sc_boxes *node = &level[place / SC_LANES];
    uint32_t lane = place % SC_LANES;
    node->min_x[lane] = box.min.x;
    node->min_y[lane] = box.min.y;
    node->max_x[lane] = box.max.x;
    node->max_y[lane] = box.max.y;
}

static void append_box(sc_boxes *level, uint32_t place, scrap_aabb box) {
    if (place % SC_LANES == 0)
        for (uint32_t lane = 1; lane < SC_LANES; lane++)
            set_box(level, place + lane, nothing);
    set_box(level, place, box);
}

static void append(sc_index *index, uint32_t shape, scrap_aabb box) {
    append_box(index->levels[0], index->end, box);
    index->shape_at[index->end] = shape;
    index->place_of[shape] = index->end++;
}

/* The place of a point along a Hilbert curve, on which neighbours stay near each other. */
static uint32_t curve_place(uint32_t x, uint32_t y) {
    uint32_t place = 0;
    for (uint32_t bit = 16; bit-- > 0;) {
        uint32_t right = x >> bit & 1, up = y >> bit & 1;
        place = place << 2 | (3 * right ^ up);
        uint32_t lower = up - 1, mirror = lower & (0 - right), swap = (x ^ y) & lower;
        x ^= swap ^ mirror;
        y ^= swap ^ mirror;
    }
    return place;
}

static uint32_t sort_along_curve(scrap_world *world, const sc_index *index) {
    scrap_aabb all = nothing;
    for (uint32_t place = 0; place < index->end; place++)
        all = sc_box_union(all, box_at(index->levels[0], place));
    float cells = 65535 / scrap_max(scrap_max(all.max.x - all.min.x, all.max.y - all.min.y), 1);
    uint32_t count = 0;
    for (uint32_t place = 0; place < index->end; place++) {
        if (index->shape_at[place] == SC_NONE)
            continue;
        scrap_aabb box = box_at(index->levels[0], place);
        scrap_vec2 cell = v2_scale(v2_sub(v2_lerp(box.min, box.max, 0.5f), all.min), cells);
        world->shape_keys[count++] =
            sc_key(curve_place((uint32_t)cell.x, (uint32_t)cell.y), index->shape_at[place]);
    }
    sc_sort_by_high(world->shape_keys, world->shape_keys + count, count);
    return count;
}

static void build(scrap_world *world, sc_index *index) {
    uint32_t count = sort_along_curve(world, index);
    index->end = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t shape = sc_key_low(world->shape_keys[i]);
        append(index, shape, sc_shape_box(world, shape));
    }
    while (index->end % SC_LANES != 0)
        index->shape_at[index->end++] = SC_NONE;
    index->tree_end = index->end;
    index->debt = 0;
    index->height = count > 0;
    for (uint32_t nodes = nodes_for(count); nodes > 1; nodes = nodes_for(nodes), index->height++) {
        for (uint32_t node = 0; node < nodes; node++) {
            scrap_aabb all = nothing;
            for (uint32_t lane = 0; lane < SC_LANES; lane++)
                all = sc_box_union(all, box_at(index->levels[index->height - 1], node * SC_LANES + lane));
            append_box(index->levels[index->height], node, all);
        }
    }
}

void sc_index_clear(sc_index *index) {
    for (uint32_t place = 0; place < index->end; place++)
        if (index->shape_at[place] != SC_NONE)
            index->place_of[index->shape_at[place]] = SC_NONE;
    index->height = index->tree_end = index->end = index->count = 0;
    index->debt = 0;
}

void sc_index_remove(sc_index *index, uint32_t shape) {
    uint32_t place = index->place_of[shape];
    if (place == SC_NONE)
        return;
    set_box(index->levels[0], place, nothing);
    index->shape_at[place] = index->place_of[shape] = SC_NONE;
    index->count--;
}

void sc_index_put(scrap_world *world, sc_index *index, uint32_t shape) {
    scrap_aabb box = sc_shape_box(world, shape);
    uint32_t place = index->place_of[shape];
    if (place != SC_NONE) {
        scrap_aabb old = box_at(index->levels[0], place);
        if (memcmp(&old, &box, sizeof box) == 0)
            return;
        if (place >= index->tree_end) {
            set_box(index->levels[0], place, box);
            return;
        }
        sc_index_remove(index, shape);
    }
    if (index->end == index->capacity)
        build(world, index);
    append(index, shape, box);
    index->count++;
}

void sc_index_prepare(scrap_world *world, sc_index *index, uint32_t searches) {
    index->debt += (uint64_t)searches * nodes_for(index->end - index->tree_end);
    if (index->debt > (uint64_t)BUILD_COST * index->count)
        build(world, index);
}
