/* The linear system of one round of the tether solver: two by two blocks, factorised as the plan says. */
#ifndef SCRAPCORE_PHYSICS_KERNELS_TETHER_MATRIX_H
#define SCRAPCORE_PHYSICS_KERNELS_TETHER_MATRIX_H

#include "physics/kernels/tether.h"

/* Of the sum of a tether's inverse masses. Below it a pivot is rounding error. */
#define LEAST_PIVOT 1e-6f

typedef struct matrix {
    sc_block *blocks;
    const uint32_t *block_rows, *updates;
    const sc_coupling *couplings;
    uint32_t block_count, coupling_count;
} matrix;

SC_INLINE matrix matrix_for(const scrap_world *world, const sc_batch *batch) {
    const sc_tether_solver *solver = &world->tethers;
    return (matrix){(sc_block *)solver->blocks.data + batch->first_block,
                    (const uint32_t *)solver->block_rows.data + batch->first_block,
                    (const uint32_t *)solver->updates.data + batch->first_update,
                    (const sc_coupling *)solver->couplings.data + batch->first_coupling,
                    batch->block_count,
                    batch->coupling_count};
}

/* The rows of a block. */
typedef struct wide_block {
    wide2 first, second;
} wide_block;

SC_INLINE wide_block get_block(const sc_block *block) {
    return (wide_block){load2(block->a11, block->a12), load2(block->a21, block->a22)};
}
SC_INLINE void put_block(sc_block *block, wide_block k) {
    store2(block->a11, block->a12, k.first);
    store2(block->a21, block->a22, k.second);
}
SC_INLINE wide2 times(wide_block k, wide2 v) {
    return (wide2){dot2(k.first, v), dot2(k.second, v)};
}

/* The way that a pull moves one end of a row. */
SC_INLINE wide2 axis_at(const job *j, const sc_row *row, int end) {
    return end ? sub2(splat2(0, 0), round_bend(j, row, get(&row->axis))) : get(&row->axis);
}

/* How an impulse through one row's end changes the speeds at another's, on the body that they share. */
SC_INLINE wide_block response(const job *j, const sc_node *node, const sc_row *early, int early_end,
                              const sc_row *late, int late_end, bool same) {
    wide2 a = axis_at(j, early, early_end), b = axis_at(j, late, late_end);
    wide_block k;
    if (is_guarded(j, node)) {
        wide_block yield = {load2(node->yield_xx, node->yield_xy), load2(node->yield_xy, node->yield_yy)};
        wide2 along = times(yield, b), across = times(yield, perp2(b));
        k = (wide_block){{dot2(a, along), dot2(a, across)}, {cross2(a, along), cross2(a, across)}};
    } else {
        wide mass = load(node->inverse_mass);
        wide2 turn = same ? (wide2){mass, zero()} : mul2(unrotate2(a, b), mass);
        k = (wide_block){{turn.x, negate(turn.y)}, {turn.y, turn.x}};
    }
    if (!is_levered(j, node))
        return k;
    const sc_row_end *from = &late->ends[late_end], *to = &early->ends[early_end];
    wide2 spin = mul2(load2(from->lever_along, from->lever_across), load(node->yield_spin));
    return (wide_block){mad2(k.first, spin, load(to->lever_along)),
                        mad2(k.second, spin, load(to->lever_across))};
}

/* The measurement has left the errors along and across the tether in x1 and x2, and its stray pull in d12. */
SC_INLINE void linearise_row(const job *j, uint32_t i) {
    sc_row *row = &j->rows[i];
    wide masses = load(row->masses), distance = load(row->distance);
    wide tension = mul(mul(load(row->grip), scale(load(j->foresight), j->h)), masses);
    wide looseness = quotient(mul(distance, masses), greater(tension, scale(distance, LEAST_PIVOT)));
    store(row->x1, scale(load(row->x1), 1 / j->h));
    store(row->x2, msub(scale(load(row->x2), 1 / j->h), looseness, load(row->d12)));
    wide d11 = load(row->compliance), d12 = zero(), d22 = looseness;
    for (int end = 0; end < 2; end++) {
        const sc_node *node = node_at(j, i, end);
        if (is_levered(j, node)) {
            wide2 arm = rotate2(get(&node->next_turn), get(&row->ends[end].arm)), axis = axis_at(j, row, end);
            store2(row->ends[end].lever_along, row->ends[end].lever_across,
                   (wide2){cross2(arm, axis), dot2(arm, axis)});
        }
        wide_block k = response(j, node, row, end, row, end, true);
        d11 = add(d11, k.first.x);
        d12 = add(d12, k.first.y);
        d22 = add(d22, k.second.y);
    }
    store2(row->d11, row->d22, (wide2){d11, d22});
    store(row->d12, d12);
}

SC_INLINE void linearise(const job *j, const matrix *m) {
    for (uint32_t i = 0; i < j->row_count; i++)
        linearise_row(j, i);
    for (uint32_t i = 0; i < m->block_count; i++)
        put_block(&m->blocks[i], (wide_block){splat2(0, 0), splat2(0, 0)});
    for (uint32_t i = 0; i < m->coupling_count; i++) {
        sc_coupling c = m->couplings[i];
        wide_block k = response(j, &j->nodes[c.node], &j->rows[c.early_row], c.early_end,
                                &j->rows[c.late_row], c.late_end, false);
        wide_block old = get_block(&m->blocks[c.block]);
        put_block(&m->blocks[c.block], (wide_block){add2(old.first, k.first), add2(old.second, k.second)});
    }
}

/* Block LDL, from the last row to the first. A slack row has a zero inverse, and so drops out. */
SC_INLINE void eliminate(const job *j, const matrix *m, wide open) {
    const uint32_t *update = m->updates;
    for (uint32_t i = j->row_count; i-- > 0;) {
        sc_row *row = &j->rows[i];
        wide least = scale(load(row->masses), LEAST_PIVOT), d12 = load(row->d12);
        wide d11 = greater(load(row->d11), least), d22 = greater(load(row->d22), least);
        wide determinant = greater(msub(mul(d11, d22), d12, d12), mul(least, d22));
        wide share = both(both(open, load(row->active)), quotient(splat(1), determinant)),
             off = mul(negate(d12), share);
        wide_block inverse = {{mul(d22, share), off}, {off, mul(d11, share)}};
        wide2 x = load2(row->x1, row->x2);
        store2(row->x1, row->x2, times(inverse, x));
        for (uint32_t p = j->forms[i].first_block, end = j->forms[i].block_end; p < end; p++) {
            wide_block b = get_block(&m->blocks[p]), g = {times(inverse, b.first), times(inverse, b.second)};
            sc_row *early = &j->rows[m->block_rows[p]];
            store2(early->d11, early->d12, sub2(load2(early->d11, early->d12), times(b, g.first)));
            store(early->d22, sub(load(early->d22), dot2(g.second, b.second)));
            store2(early->x1, early->x2, sub2(load2(early->x1, early->x2), times(g, x)));
            for (uint32_t q = p + 1; q < end; q++) {
                sc_block *filled = &m->blocks[*update++];
                wide_block old = get_block(filled), other = get_block(&m->blocks[q]);
                put_block(filled, (wide_block){sub2(old.first, times(g, other.first)),
                                               sub2(old.second, times(g, other.second))});
            }
            put_block(&m->blocks[p], g);
        }
    }
}

/* Finishes the solve and updates the impulses. Returns the lanes where a tether would push, and went slack.
 */
SC_INLINE wide substitute(const job *j, const matrix *m, wide open) {
    wide dropped = zero();
    for (uint32_t i = 0; i < j->row_count; i++) {
        sc_row *row = &j->rows[i];
        wide2 x = load2(row->x1, row->x2);
        for (uint32_t p = j->forms[i].first_block, end = j->forms[i].block_end; p < end; p++) {
            const sc_row *early = &j->rows[m->block_rows[p]];
            wide_block g = get_block(&m->blocks[p]);
            x = sub2(x, mad2(mul2(g.first, load(early->x1)), g.second, load(early->x2)));
        }
        store2(row->x1, row->x2, x);
        wide2 impulse = add2(get(&row->impulse), rotate2(get(&row->axis), x));
        wide pull = dot2(impulse, get(&row->aim)),
             taut = both(positive(pull), below(pull, splat(SC_MAX_FORCE)));
        put(&row->impulse, only2(taut, impulse));
        dropped = either(dropped, unless(taut, both(open, load(row->active))));
        store2(row->pull, row->active, (wide2){both(taut, pull), taut});
    }
    return dropped;
}

#endif
