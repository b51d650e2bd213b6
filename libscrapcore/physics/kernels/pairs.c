/* The broad phase's inner loops: boxes around the shapes' moves, and the pairs that overlap. */
#include "physics/kernels/kernel.h"

typedef struct wide_box {
    wide2 min, max;
} wide_box;

SC_INLINE wide fetch(const float *column, const uint32_t *bodies, bool in_a_row) {
    return in_a_row ? load(column + bodies[0]) : gather(column, bodies);
}

SC_INLINE wide_box bound_block(const scrap_world *world, uint32_t i, bool in_a_row) {
    const sc_body_columns *b = &world->body;
    const sc_shape_columns *s = &world->shape;
    const uint32_t *bodies = s->body + i;
    wide2 facing = {fetch(b->c, bodies, in_a_row), fetch(b->s, bodies, in_a_row)};
    wide2 at = {fetch(b->x, bodies, in_a_row), fetch(b->y, bodies, in_a_row)};
    wide2 move = {fetch(b->move_x, bodies, in_a_row), fetch(b->move_y, bodies, in_a_row)};
    wide2 offset = load2(s->x + i, s->y + i), box = load2(s->half_x + i, s->half_y + i);
    at = add2(at, rotate2(facing, offset));

    /* Turning moves the box's middle, and swings the corners, though never beyond `outer`. */
    wide turn = lesser(magnitude(fetch(b->turn, bodies, in_a_row)), splat(2)), outer = load(s->outer + i);
    wide c = magnitude(facing.x), sine = magnitude(facing.y), swing = mul(turn, outer);
    wide pad = add(load(s->round + i), splat(SC_CONTACT_MARGIN / 2));
    pad = mad(pad, turn, add(magnitude(offset.x), magnitude(offset.y)));
    wide2 extent = {add(lesser(mad(mad(swing, c, box.x), sine, box.y), outer), pad),
                    add(lesser(mad(mad(swing, sine, box.x), c, box.y), outer), pad)};
    return (wide_box){add2(sub2(at, extent), (wide2){lesser(move.x, zero()), lesser(move.y, zero())}),
                      add2(add2(at, extent), (wide2){greater(move.x, zero()), greater(move.y, zero())})};
}

void SC_KERNEL(bound)(scrap_world *world, sc_range range) {
    const sc_shape_columns *s = &world->shape;
    wide bottom = splat(FLT_MAX), top = splat(-FLT_MAX), height = zero();
    for (uint32_t i = range.first * SC_LANES; i < range.end * SC_LANES; i += SC_LANES) {
        uint32_t bits = sc_bits_byte(world->awake_shapes, i), out_of_row = 0;
        if (!bits)
            continue;
        for (uint32_t lane = 0; lane < SC_LANES; lane++)
            out_of_row |= s->body[i + lane] - s->body[i] - lane;
        wide_box box = out_of_row ? bound_block(world, i, false) : bound_block(world, i, true);
        store2(s->min_x + i, s->min_y + i, box.min);
        store2(s->max_x + i, s->max_y + i, box.max);
        wide awake = mask_of(bits);
        bottom = pick(awake, lesser(bottom, box.min.y), bottom);
        top = pick(awake, greater(top, box.max.y), top);
        height = add(height, both(awake, sub(box.max.y, box.min.y)));
    }
    sc_pair_share *share = &world->broad.shares[range.share];
    share->bottom = -first_lane(greatest(negate(bottom)));
    share->top = first_lane(greatest(top));
    sc_lanes lanes;
    store(lanes, height);
    share->total_height = 0;
    for (uint32_t lane = 0; lane < SC_LANES; lane++)
        share->total_height += lanes[lane];
}

static void add_pair(const scrap_world *world, sc_pair_share *share, uint32_t a, uint32_t b) {
    uint32_t body_a = world->shape.body[a], body_b = world->shape.body[b];
    uint32_t first = world->shape.traits[a], second = world->shape.traits[b];
    if (body_a == body_b || first & second & SC_SHAPE_SENSES)
        return;
    if ((first | second) & SC_SHAPE_CHOOSY &&
        !sc_filters_meet(world->shapes[a].set.filter, world->shapes[b].set.filter))
        return;
    bool senses = (first | second) & SC_SHAPE_SENSES;
    if (!senses && !sc_is_dynamic(world, body_a) && !sc_is_dynamic(world, body_b))
        return;
    if (world->link_slots.count > 0 && sc_links_keep_apart(world, body_a, body_b))
        return;
    if (share->found < share->pairs.capacity)
        ((uint64_t *)share->pairs.data)[share->found] = sc_key(sc_min_u32(a, b), sc_max_u32(a, b));
    share->found++;
}

SC_INLINE uint32_t overlaps(wide_box a, wide_box b) {
    wide across = both(at_most(a.min.x, b.max.x), at_most(b.min.x, a.max.x));
    return bits_of(both(across, both(at_most(a.min.y, b.max.y), at_most(b.min.y, a.max.y))));
}

SC_INLINE wide_box boxes_of(const sc_boxes *node) {
    return (wide_box){load2(node->min_x, node->min_y), load2(node->max_x, node->max_y)};
}

SC_INLINE wide_box box_in(const sc_boxes *node, uint32_t lane) {
    return (wide_box){splat2(node->min_x[lane], node->min_y[lane]),
                      splat2(node->max_x[lane], node->max_y[lane])};
}

static void pair_below(const scrap_world *world, sc_pair_share *share, uint32_t shape, uint32_t level,
                       uint32_t node) {
    const sc_shape_columns *s = &world->shape;
    wide_box box = {splat2(s->min_x[shape], s->min_y[shape]), splat2(s->max_x[shape], s->max_y[shape])};
    SC_FOR_LANES(lane, overlaps(box, boxes_of(&world->resting.levels[level][node]))) {
        if (level == 0)
            add_pair(world, share, shape, world->resting.shape_at[node * SC_LANES + lane]);
        else
            pair_below(world, share, shape, level - 1, node * SC_LANES + lane);
    }
}

/* Tests eight shapes at once against a node at the top, which most shapes in open space miss. */
static void pair_from_top(const scrap_world *world, sc_pair_share *share, sc_range range, uint32_t level,
                          uint32_t node) {
    const sc_shape_columns *s = &world->shape;
    const sc_boxes *top = &world->resting.levels[level][node];
    uint32_t filled = bits_of(at_most(load(top->min_x), load(top->max_x)));
    for (uint32_t i = range.first * SC_LANES; filled && i < range.end * SC_LANES; i += SC_LANES) {
        uint32_t awake = sc_bits_byte(world->awake_shapes, i), near = 0;
        if (!awake)
            continue;
        wide_box boxes = {load2(s->min_x + i, s->min_y + i), load2(s->max_x + i, s->max_y + i)};
        SC_FOR_LANES(lane, filled)
        near |= overlaps(boxes, box_in(top, lane));
        SC_FOR_LANES(lane, near & awake)
        pair_below(world, share, i + lane, level, node);
    }
}

void SC_KERNEL(pair_with_resting)(scrap_world *world, sc_range range) {
    const sc_index *index = &world->resting;
    sc_pair_share *share = &world->broad.shares[range.share];
    if (index->height > 0)
        pair_from_top(world, share, range, index->height - 1, 0);
    for (uint32_t place = index->tree_end; place < index->end; place += SC_LANES)
        pair_from_top(world, share, range, 0, place / SC_LANES);
}

enum {
    NEIGHBOURS = 6
};

/* A bucket's shapes, sorted into bins by their left edges. */
typedef struct row {
    uint32_t *unsorted, *bin_of, *bin_ends, *shapes;
    float *min_x, *min_y, *max_x, *max_y;
    uint32_t count, bucket;
    float left, bin_width;
} row;

static void collect_row(const scrap_world *world, uint32_t bucket, row *r) {
    r->count = 0;
    for (uint32_t i = 0; i < world->broad.binning_shares; i++) {
        const uint32_t *ends = world->broad.shares[i].row_ends.data;
        uint32_t first = bucket > 0 ? ends[bucket - 1] : 0, count = ends[bucket] - first;
        if (count > 0)
            memcpy(r->unsorted + r->count, (const uint32_t *)world->broad.shares[i].row_shapes.data + first,
                   count * sizeof(uint32_t));
        r->count += count;
    }
}

/* Leaves the left edges in `max_y`, with the last repeated to fill its block. */
static void measure_row(const sc_shape_columns *s, row *r) {
    uint32_t count = r->count, *unsorted = r->unsorted;
    for (uint32_t lane = 0; lane < SC_LANES; lane++)
        unsorted[count + lane] = unsorted[count - 1];
    wide left = splat(FLT_MAX), right = splat(-FLT_MAX);
    for (uint32_t i = 0; i < count; i += SC_LANES) {
        wide x = gather(s->min_x, unsorted + i);
        store(r->max_y + i, x);
        left = lesser(left, x);
        right = greater(right, x);
    }
    r->left = -first_lane(greatest(negate(left)));
    r->bin_width = (first_lane(greatest(right)) - r->left + 0.01f) / (float)count;
}

/* What fills the last block goes in a bin of its own, behind the rest. */
static void choose_bins(row r) {
    uint32_t count = r.count;
    float per_metre = 1 / r.bin_width;
    for (uint32_t i = 0; i < count; i += SC_LANES) {
        int32_t bins[SC_LANES];
        sc_lanes places;
        store(places,
              lesser(scale(sub(load(r.max_y + i), splat(r.left)), per_metre), splat((float)(count - 1))));
        for (uint32_t lane = 0; lane < SC_LANES; lane++)
            bins[lane] = (int32_t)places[lane];
        memcpy(r.bin_of + i, bins, sizeof bins);
        memset(r.bin_ends + i, 0, sizeof bins);
    }
    for (uint32_t lane = 0; lane < SC_LANES; lane++)
        r.bin_of[count + lane] = count;
}

static void sort_row(row r) {
    uint32_t filled = (r.count + SC_LANES - 1) / SC_LANES * SC_LANES;
    for (uint32_t i = 0; i < filled; i += SC_BATCH) {
        uint32_t bins[SC_BATCH] = {r.bin_of[i], r.bin_of[i + 1], r.bin_of[i + 2], r.bin_of[i + 3]};
        for (uint32_t k = 0; k < SC_BATCH; k++)
            r.bin_ends[bins[k]]++;
    }
    for (uint32_t bin = 0, total = 0; bin < filled; bin++) {
        uint32_t size = r.bin_ends[bin];
        r.bin_ends[bin] = total;
        total += size;
    }
    for (uint32_t i = 0; i < filled; i += SC_BATCH) {
        uint32_t bins[SC_BATCH] = {r.bin_of[i], r.bin_of[i + 1], r.bin_of[i + 2], r.bin_of[i + 3]};
        uint32_t shapes[SC_BATCH] = {r.unsorted[i], r.unsorted[i + 1], r.unsorted[i + 2], r.unsorted[i + 3]};
        uint32_t places[SC_BATCH];
        for (uint32_t k = 0; k < SC_BATCH; k++)
            places[k] = r.bin_ends[bins[k]]++;
        for (uint32_t k = 0; k < SC_BATCH; k++)
            r.shapes[places[k]] = shapes[k];
    }
}

static void gather_boxes(const sc_shape_columns *s, row r) {
    uint32_t count = r.count;
    const float *min_x = s->min_x, *min_y = s->min_y, *max_x = s->max_x, *max_y = s->max_y;
    for (uint32_t i = 0; i < count; i += SC_LANES) {
        wide_box boxes = {{gather(min_x, r.shapes + i), gather(min_y, r.shapes + i)},
                          {gather(max_x, r.shapes + i), gather(max_y, r.shapes + i)}};
        store2(r.min_x + i, r.min_y + i, boxes.min);
        store2(r.max_x + i, r.max_y + i, boxes.max);
    }
    for (uint32_t i = count; i < count + SC_ROW_PADDING; i += SC_LANES)
        store2(r.min_x + i, r.max_x + i, splat2(FLT_MAX, -FLT_MAX));
}

SC_INLINE wide_box boxes_from(const row *r, uint32_t i) {
    return (wide_box){load2(r->min_x + i, r->min_y + i), load2(r->max_x + i, r->max_y + i)};
}

/* Two shapes may share several rows. The one where their overlap starts reports them. */
SC_INLINE void report(const scrap_world *world, sc_pair_share *share, const row *r, uint32_t a, uint32_t b) {
    sc_rows rows = world->broad.rows;
    if ((sc_row_of(rows, scrap_max(r->min_y[a], r->min_y[b])) & rows.mask) == r->bucket)
        add_pair(world, share, r->shapes[a], r->shapes[b]);
}

/* Eight shapes meet their next few neighbours together. Any that reach farther go on alone. */
static void sweep_row(const scrap_world *world, sc_pair_share *share, row r) {
    float slack = 1.5f * r.bin_width; /* A later shape starts at most a bin's width earlier. */
    for (uint32_t i = 0; i + 1 < r.count; i += SC_LANES) {
        wide_box boxes = boxes_from(&r, i);
        uint64_t met = 0;
        for (uint32_t k = 0; k < NEIGHBOURS; k++)
            met |= (uint64_t)overlaps(boxes, boxes_from(&r, i + 1 + k)) << k * SC_LANES;
        for (; met; met &= met - 1) {
            uint32_t own = i + sc_lowest_bit(met) % SC_LANES;
            report(world, share, &r, own, own + 1 + sc_lowest_bit(met) / SC_LANES);
        }
        SC_FOR_LANES(lane, bits_of(at_most(load(r.min_x + i + NEIGHBOURS), add(boxes.max.x, splat(slack))))) {
            uint32_t own = i + lane, k = own + 1 + NEIGHBOURS;
            wide_box box = {splat2(r.min_x[own], r.min_y[own]), splat2(r.max_x[own], r.max_y[own])};
            do {
                SC_FOR_LANES(other, overlaps(box, boxes_from(&r, k)))
                report(world, share, &r, own, k + other);
                k += SC_LANES;
            } while (r.min_x[k - 1] <= r.max_x[own] + slack);
        }
    }
}

void SC_KERNEL(pair_in_rows)(scrap_world *world, sc_range range) {
    sc_pair_share *share = &world->broad.shares[range.share];
    size_t room = world->broad.row_room;
    uint32_t *words = share->scratch.data;
    float *floats = (float *)share->scratch.data + 4 * room;
    row r = {.unsorted = words,
             .bin_of = words + room,
             .bin_ends = words + 2 * room,
             .shapes = words + 3 * room,
             .min_x = floats,
             .min_y = floats + room,
             .max_x = floats + 2 * room,
             .max_y = floats + 3 * room};
    for (uint32_t bucket = range.first; bucket < range.end; bucket++) {
        collect_row(world, bucket, &r);
        if (r.count < 2)
            continue;
        r.bucket = bucket;
        measure_row(&world->shape, &r);
        choose_bins(r);
        sort_row(r);
        gather_boxes(&world->shape, r);
        sweep_row(world, share, r);
    }
}
