/* Finds the pairs of shapes whose boxes overlap, afresh in each step, so that it holds no state. Awake
 * shapes meet each other in rows that are swept along x, and resting shapes through their index. */
#include "physics/world.h"

enum {
    BLOCK_GRAIN = 128,
    BUCKET_GRAIN = 16,
    SHAPES_PER_BUCKET = 16
};

/* In mean heights of a box. Taller rows hold more shapes; in lower ones each shape spans more rows. */
#define ROW_HEIGHT 8.0f

static sc_rows choose_rows(const sc_broad_phase *broad, uint32_t shapes) {
    float bottom = broad->shares[0].bottom, top = broad->shares[0].top, total_height = 0;
    for (uint32_t i = 0; i < broad->binning_shares; i++) {
        bottom = scrap_min(bottom, broad->shares[i].bottom);
        top = scrap_max(top, broad->shares[i].top);
        total_height += broad->shares[i].total_height;
    }
    float height = scrap_max(ROW_HEIGHT * total_height / (float)shapes, (top - bottom) / 1e6f + 0.01f);
    sc_rows rows = {bottom, 1 / height, 0};
    rows.mask = (1u << sc_bit_width(sc_min_u32(sc_row_of(rows, top), shapes / SHAPES_PER_BUCKET))) - 1;
    return rows;
}

/* Turns the counts into starts, and makes room for the shapes and for the longest row. */
static bool lay_out_rows(scrap_world *world) {
    sc_broad_phase *broad = &world->broad;
    uint32_t longest = 0;
    for (uint32_t i = 0; i < broad->binning_shares; i++) {
        uint32_t *ends = broad->shares[i].row_ends.data, total = 0, most = 0;
        for (uint32_t bucket = 0; bucket <= broad->rows.mask; bucket++) {
            uint32_t size = ends[bucket];
            ends[bucket] = total;
            total += size;
            most = sc_max_u32(most, size);
        }
        longest += most;
        if (!sc_array_reserve(world->sim, &broad->shares[i].row_shapes, total, sizeof(uint32_t)))
            return false;
    }
    broad->row_room = longest + SC_ROW_PADDING;
    for (uint32_t i = 0; i < world->def.workers; i++)
        if (!sc_array_reserve(world->sim, &broad->shares[i].scratch, broad->row_room,
                              SC_ROW_COLUMNS * sizeof(float)))
            return false;
    return true;
}

static bool search(scrap_world *world, sc_range blocks) {
    sc_broad_phase *broad = &world->broad;
    for (bool fits = false; !fits;) {
        for (uint32_t i = 0; i < world->def.workers; i++)
            broad->shares[i].found = 0;
        sc_parallel(world, world->kernels->pair_with_resting, blocks, BLOCK_GRAIN);
        sc_parallel(world, world->kernels->pair_in_rows, (sc_range){.end = broad->rows.mask + 1},
                    BUCKET_GRAIN);
        fits = true;
        for (uint32_t i = 0; i < world->def.workers; i++) {
            sc_pair_share *share = &broad->shares[i];
            fits &= share->found <= share->pairs.capacity;
            if (!sc_array_reserve(world->sim, &share->pairs, share->found, sizeof(uint64_t)))
                return false;
        }
    }
    return true;
}

static bool merge_shares(scrap_world *world) {
    sc_broad_phase *broad = &world->broad;
    size_t total = 0;
    for (uint32_t i = 0; i < world->def.workers; i++)
        total += broad->shares[i].found;
    if (!sc_array_reserve(world->sim, &broad->pairs, total, sizeof(uint64_t)) ||
        !sc_array_reserve(world->sim, &broad->spare, total, sizeof(uint64_t)))
        return false;
    uint64_t *pairs = broad->pairs.data;
    for (uint32_t i = 0; i < world->def.workers; i++) {
        if (broad->shares[i].found > 0)
            memcpy(pairs + broad->pairs.count, broad->shares[i].pairs.data,
                   broad->shares[i].found * sizeof *pairs);
        broad->pairs.count += (uint32_t)broad->shares[i].found;
    }
    sc_sort(pairs, broad->spare.data, broad->pairs.count);
    return true;
}

bool sc_find_pairs(scrap_world *world) {
    sc_broad_phase *broad = &world->broad;
    broad->pairs.count = 0;
    uint32_t shapes = sc_bits_count(world->awake_shapes, world->shape_slots.end);
    if (shapes == 0)
        return true;
    sc_range blocks = {.end = (world->shape_slots.end + SC_LANES - 1) / SC_LANES};
    broad->binning_shares = sc_parallel(world, world->kernels->bound, blocks, BLOCK_GRAIN);
    broad->rows = choose_rows(broad, shapes);
    for (uint32_t i = 0; i < broad->binning_shares; i++)
        if (!sc_array_reserve(world->sim, &broad->shares[i].row_ends, broad->rows.mask + 1, sizeof(uint32_t)))
            return false;
    sc_parallel(world, world->kernels->count_rows, blocks, BLOCK_GRAIN);
    if (!lay_out_rows(world))
        return false;
    sc_parallel(world, world->kernels->fill_rows, blocks, BLOCK_GRAIN);
    sc_index_prepare(world, &world->resting, shapes);
    return search(world, blocks) && merge_shares(world);
}

bool sc_pair_reserve(scrap_world *world, uint32_t pairs) {
    scrap_sim *sim = world->sim;
    size_t shapes = world->def.max_shapes;
    for (uint32_t i = 0; i < world->def.workers; i++) {
        sc_pair_share *share = &world->broad.shares[i];
        if (!sc_array_reserve(sim, &share->pairs, pairs, sizeof(uint64_t)) ||
            !sc_array_reserve(sim, &share->row_ends, 2 * shapes / SHAPES_PER_BUCKET + 1, sizeof(uint32_t)) ||
            !sc_array_reserve(sim, &share->row_shapes, 3 * shapes, sizeof(uint32_t)) ||
            !sc_array_reserve(sim, &share->scratch, shapes + SC_ROW_PADDING, SC_ROW_COLUMNS * sizeof(float)))
            return false;
    }
    return sc_array_reserve(sim, &world->broad.pairs, pairs, sizeof(uint64_t)) &&
           sc_array_reserve(sim, &world->broad.spare, pairs, sizeof(uint64_t));
}

void sc_broad_phase_free(scrap_world *world) {
    for (uint32_t i = 0; world->broad.shares && i < world->def.workers; i++) {
        sc_pair_share *share = &world->broad.shares[i];
        sc_array_free(world->sim, &share->row_ends);
        sc_array_free(world->sim, &share->row_shapes);
        sc_array_free(world->sim, &share->scratch);
        sc_array_free(world->sim, &share->pairs);
    }
    sc_array_free(world->sim, &world->broad.pairs);
    sc_array_free(world->sim, &world->broad.spare);
}
