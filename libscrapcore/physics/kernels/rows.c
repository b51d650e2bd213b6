/* Deals the awake shapes into the broad phase's rows. */
#include "physics/kernels/kernel.h"

/* As sc_row_of(), both `into` and as floats. Lanes that are not awake may hold any box, and get row 0. */
SC_INLINE wide rows_of(sc_rows rows, wide awake, const float *y, uint32_t *into) {
    sc_lanes places;
    store(places, both(awake, scale(sub(load(y), splat(rows.bottom)), rows.per_metre)));
    for (uint32_t lane = 0; lane < SC_LANES; lane++) {
        into[lane] = (uint32_t)(int32_t)places[lane];
        places[lane] = (float)(int32_t)into[lane];
    }
    return load(places);
}

/* Without `shapes` it counts each bucket. With it, it moves each bucket's start to its end. */
SC_INLINE void bin_shapes(const scrap_world *world, sc_range range, uint32_t *ends, uint32_t *shapes) {
    sc_rows rows = world->broad.rows;
    const float *min_y = world->shape.min_y, *max_y = world->shape.max_y;
    for (uint32_t i = range.first * SC_LANES; i < range.end * SC_LANES; i += SC_LANES) {
        uint32_t bits = sc_bits_byte(world->awake_shapes, i), firsts[SC_LANES], lasts[SC_LANES];
        if (!bits)
            continue;
        wide awake = mask_of(bits), first = rows_of(rows, awake, min_y + i, firsts);
        uint32_t straddling = bits_of(below(first, rows_of(rows, awake, max_y + i, lasts)));
        uint32_t places[SC_LANES];
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            places[lane] = ends[firsts[lane] & rows.mask];
            ends[firsts[lane] & rows.mask] += bits >> lane & 1;
        }
        SC_FOR_LANES(lane, shapes ? bits : 0) {
            shapes[places[lane]] = i + lane;
        }
        SC_FOR_LANES(lane, straddling) {
            uint32_t last = sc_min_u32(lasts[lane], firsts[lane] + rows.mask);
            for (uint32_t next = firsts[lane] + 1; next <= last; next++) {
                uint32_t place = ends[next & rows.mask]++;
                if (shapes)
                    shapes[place] = i + lane;
            }
        }
    }
}

void SC_KERNEL(count_rows)(scrap_world *world, sc_range range) {
    uint32_t *ends = world->broad.shares[range.share].row_ends.data;
    memset(ends, 0, (world->broad.rows.mask + 1) * sizeof *ends);
    bin_shapes(world, range, ends, NULL);
}

void SC_KERNEL(fill_rows)(scrap_world *world, sc_range range) {
    sc_pair_share *share = &world->broad.shares[range.share];
    if (share->row_shapes.data)
        bin_shapes(world, range, share->row_ends.data, share->row_shapes.data);
}
