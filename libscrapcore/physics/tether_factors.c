/* Works out where a batch's factorisation has entries, so that the kernel only follows lists. */
#include "physics/world.h"

/* Block operations that a factorisation may take: a rope takes one for each row, and a loop three. On top
 * comes a share of the cube of the cap on rounds, which is 512 by default, and for uneven masses enough
 * for a net of about 9 by 9 knots. */
enum {
    COST_PER_ROW = 8,
    CAP_DIVISOR = 64,
    UNEVEN_COST = 32768
};

typedef struct analysis {
    scrap_sim *sim;
    sc_tether_solver *solver;
    sc_batch *batch;
    sc_row_form *forms;
    uint32_t *earlier_end;     /* By 2 row + end: the previous end on the same node. */
    uint32_t *child, *sibling; /* Rows whose latest coupling is with a given row. */
    uint32_t *seen_by;
} analysis;

static uint32_t *block_rows(const analysis *a) {
    return (uint32_t *)a->solver->block_rows.data + a->batch->first_block;
}

static uint32_t block_between(const analysis *a, uint32_t late, uint32_t early) {
    uint32_t block = a->forms[late].first_block;
    while (block_rows(a)[block] != early)
        block++;
    return block;
}

static void couple(analysis *a, uint32_t row, uint32_t early) {
    if (early == row || a->seen_by[early] == row)
        return;
    a->seen_by[early] = row;
    uint32_t *rows = block_rows(a), at = a->forms[row].block_end++;
    for (; at > a->forms[row].first_block && rows[at - 1] < early; at--)
        rows[at] = rows[at - 1];
    rows[at] = early;
}

/* Eliminating a row couples all the rows that it was coupled with. */
static bool find_blocks(analysis *a, size_t budget) {
    size_t cost = 0;
    for (uint32_t row = a->batch->row_count; row-- > 0;) {
        sc_row_form *form = &a->forms[row];
        form->first_block = form->block_end = a->batch->block_count;
        for (uint32_t end = 0; end < 2; end++)
            for (uint32_t other = a->earlier_end[2 * row + end]; other != SC_NONE;
                 other = a->earlier_end[other])
                couple(a, row, other / 2);
        for (uint32_t child = a->child[row]; child != SC_NONE; child = a->sibling[child])
            for (uint32_t block = a->forms[child].first_block; block < a->forms[child].block_end; block++)
                couple(a, row, block_rows(a)[block]);
        size_t count = form->block_end - form->first_block;
        cost += count * (count + 1) / 2;
        if (cost > budget)
            return false;
        a->batch->block_count = form->block_end;
        if (count > 0) {
            uint32_t parent = block_rows(a)[form->first_block];
            a->sibling[row] = a->child[parent];
            a->child[parent] = row;
        }
    }
    return true;
}

static bool list_row_work(const analysis *a, uint32_t row) {
    const sc_row_form *form = &a->forms[row];
    for (uint32_t p = form->first_block; p < form->block_end; p++) {
        for (uint32_t q = p + 1; q < form->block_end; q++) {
            uint32_t *update = sc_array_push(a->sim, &a->solver->updates, sizeof *update);
            if (!update)
                return false;
            *update = block_between(a, block_rows(a)[p], block_rows(a)[q]);
        }
    }
    for (uint8_t end = 0; end < 2; end++) {
        for (uint32_t other = a->earlier_end[2 * row + end]; other != SC_NONE;
             other = a->earlier_end[other]) {
            sc_coupling *coupling = sc_array_push(a->sim, &a->solver->couplings, sizeof *coupling);
            if (!coupling)
                return false;
            *coupling = (sc_coupling){
                block_between(a, row, other / 2), form->node[end], other / 2, row, (uint8_t)(other % 2), end};
            a->batch->coupling_count++;
        }
    }
    return true;
}

bool sc_tethers_analyse(scrap_world *world, sc_batch *batch, bool *fits) {
    sc_tether_solver *solver = &world->tethers;
    size_t rows = batch->row_count, words = 5 * rows + batch->node_count, cap = world->def.tether_iterations;
    size_t budget = COST_PER_ROW * rows + cap * cap * cap / CAP_DIVISOR + (batch->uneven ? UNEVEN_COST : 0);
    size_t most_blocks = rows < budget / rows ? rows * rows : budget + rows;
    if (!sc_array_reserve(world->sim, &solver->analysis, words, sizeof(uint32_t)) ||
        !sc_array_reserve(world->sim, &solver->block_rows, solver->block_rows.count + most_blocks,
                          sizeof(uint32_t)))
        return false;
    uint32_t *memory = memset(solver->analysis.data, 0xFF, words * sizeof *memory),
             *latest_end = memory + 5 * rows;
    analysis a = {world->sim,
                  solver,
                  batch,
                  (sc_row_form *)solver->forms.data + batch->first_row,
                  memory,
                  memory + 2 * rows,
                  memory + 3 * rows,
                  memory + 4 * rows};
    batch->first_block = solver->block_rows.count;
    batch->first_coupling = solver->couplings.count;
    batch->first_update = solver->updates.count;
    batch->block_count = batch->coupling_count = 0;
    for (uint32_t end = 0; end < 2 * rows; end++) {
        uint32_t node = a.forms[end / 2].node[end % 2];
        a.earlier_end[end] = latest_end[node];
        latest_end[node] = end;
    }
    bool within_budget = find_blocks(&a, budget);
    if (fits) {
        *fits = within_budget;
        return true;
    }
    solver->block_rows.count += batch->block_count;
    for (uint32_t row = batch->row_count; row-- > 0;)
        if (!list_row_work(&a, row))
            return false;
    return true;
}
