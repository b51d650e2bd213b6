/* Newton's method on the impulses of a batch of tethers.
 *
 * Each tether has two unknowns. The one along it makes the length come out right at the end of the
 * substep. The one across it aims the pull halfway between where the tether was a substep ago and where it
 * will be. Such a pull does no work, so swings keep their energy and a taut rope of light links cannot
 * shake itself apart. A little more foresight damps any turn that the last two substeps do not agree on:
 * jitter dies down, and a steady whirl loses nothing. */
#include "physics/kernels/kernel.h"

#define TOLERANCE 1e-4f     /* Of the length. */
#define MAX_TOLERANCE 3e-5f /* Metres. */
#define ROUNDING 4e-7f      /* Of the length. */
#define NEARLY_TAUT 0.998f  /* A jerk then reaches the whole rope in one round, and not link by link. */
#define DAMPING 0.04f
#define FORESIGHT (0.5f + DAMPING)
#define FAR_OFF 0.25f
#define MAX_LAG 0.5f
#define LEAST_PIVOT 1e-6f
#define LEAST_DISTANCE 1e-6f
#define MAX_RECOVERY_SPAN 3.0f

/* The flags are constants in the copy of the solver that plain ropes get. */
typedef struct job {
    const scrap_world *world;
    const sc_batch *batch;
    sc_row *rows;
    const sc_row_form *forms;
    sc_node *nodes;
    sc_block *blocks;
    float h;
    bool levered, guarded;
} job;

SC_INLINE job job_for(const scrap_world *world, const sc_batch *batch) {
    const sc_tether_solver *solver = &world->tethers;
    return (job){world,
                 batch,
                 sc_batch_rows(solver, batch),
                 sc_batch_forms(solver, batch),
                 sc_batch_nodes(solver, batch),
                 (sc_block *)solver->blocks.data + batch->first_block,
                 world->solver.h,
                 batch->levered,
                 batch->guarded};
}

SC_INLINE wide2 get(const sc_lanes2 *lanes) {
    return load2(lanes->x, lanes->y);
}
SC_INLINE void put(sc_lanes2 *lanes, wide2 value) {
    store2(lanes->x, lanes->y, value);
}
SC_INLINE void accrue(float *lanes, wide value) {
    store(lanes, add(load(lanes), value));
}

SC_INLINE wide2 direction_of(wide2 v, wide *distance) {
    wide length = root(dot2(v, v)), tiny = below(length, splat(LEAST_DISTANCE));
    *distance = greater(length, splat(LEAST_DISTANCE));
    return pick2(tiny, splat2(1, 0), mul2(v, quotient(splat(1), *distance)));
}

static void begin_row(const job *j, sc_row *row, const sc_row_form *form) {
    wide2 span =
        add2(get(&row->base), sub2(get(&j->nodes[form->node[1]].move), get(&j->nodes[form->node[0]].move)));
    if (j->levered) {
        for (int end = 0; end < 2; end++)
            put(&row->ends[end].arm,
                rotate2(get(&j->nodes[form->node[end]].rotation), get(&row->ends[end].first_arm)));
        span = add2(span, sub2(get(&row->ends[1].arm), get(&row->ends[0].arm)));
        span = pick2(load(row->wrapped), get(&row->span), span);
    }
    wide distance, length = load(row->length);
    wide2 heading = direction_of(span, &distance);
    wide excess = sub(distance, length),
         most = mul(load(row->recovery_speed), lesser(distance, splat(MAX_RECOVERY_SPAN)));
    wide target = sub(distance, lesser(mul(load(row->recovery), excess), most));
    store(row->target, pick(positive(excess), target, greater(target, length)));

    wide last = load(row->turn[0]), before = load(row->turn[1]), pull = load(row->pull);
    wide agreed = add(greater(lesser(last, before), zero()), lesser(greater(last, before), zero()));
    wide lag = within(mad(scale(last, 0.5f / FORESIGHT), agreed, splat(DAMPING / FORESIGHT)), splat(MAX_LAG));
    put(&row->lag, (wide2){root(msub(splat(1), lag, lag)), lag});
    put(&row->aim, heading);
    put(&row->axis, rotate2(get(&row->lag), heading));
    put(&row->hindsight, mul2(heading, splat(1 - FORESIGHT)));
    store2(
        row->masses, row->grip,
        (wide2){add(load(j->nodes[form->node[0]].inverse_mass), load(j->nodes[form->node[1]].inverse_mass)),
                pull});
    store(row->tolerance,
          mad(lesser(scale(length, TOLERANCE), splat(MAX_TOLERANCE)), distance, splat(ROUNDING)));
    put(&row->span, span);
    put(&row->heading, heading);
    put(&row->impulse, mul2(heading, pull));
    store(row->distance, distance);
    store(row->active,
          both(load(row->live), either(positive(pull), below(scale(length, NEARLY_TAUT), distance))));
}

void SC_KERNEL(begin_tethers)(const scrap_world *world, sc_batch *batch) {
    job j = job_for(world, batch);
    for (sc_node *node = j.nodes; node < j.nodes + batch->node_count; node++) {
        wide_motion move = load_motion((const float *)world->solver.slots.data + SC_SLOT_MOVE, node->slot);
        put(&node->move, move.linear);
        store(node->turned, move.angular);
        if (j.levered)
            put(&node->rotation, rotation_by(within(move.angular, splat(SCRAP_PI))));
    }
    for (uint32_t i = 0; i < batch->row_count; i++)
        begin_row(&j, &j.rows[i], &j.forms[i]);
}

/* A guard resists only what the tethers add, and only once the contact has been pressed in by the slop. */
static void set_guards(const job *j, const sc_node *node, sc_guard *guards) {
    for (sc_guard *guard = guards; guard < guards + 2; guard++) {
        wide2 normal = get(&guard->normal);
        wide turn = mad(load(node->turned), load(node->free_spin), splat(j->h));
        wide room = mad(add(load(guard->gap), dot2(normal, get(&node->move))), load(guard->arm), turn);
        wide speed = scale(greater(add(room, splat(SC_SLOP)), zero()), -1 / j->h);
        store(guard->least_speed, lesser(speed, dot2(normal, get(&node->free_velocity))));
    }
}

/* The nearest velocity that both guards allow. */
static wide2 obey_guards(sc_node *node, const sc_guard *guards, wide2 velocity) {
    wide2 n0 = get(&guards[0].normal), n1 = get(&guards[1].normal);
    wide short0 = sub(load(guards[0].least_speed), dot2(n0, velocity));
    wide short1 = sub(load(guards[1].least_speed), dot2(n1, velocity));
    wide cosine = dot2(n0, n1), square_sine = msub(splat(1), cosine, cosine), second = below(short0, short1);
    wide own0 = msub(short0, cosine, short1), own1 = msub(short1, cosine, short0);
    wide cornered = both(both(positive(own0), positive(own1)), below(splat(1e-3f), square_sine));
    wide2 corner =
        mul2(mad2(mul2(n0, own0), n1, own1), quotient(splat(1), greater(square_sine, splat(1e-3f))));
    wide shortfall = greater(greater(short0, short1), zero()),
         mass = unless(cornered, load(node->inverse_mass));
    wide2 normal = only2(positive(shortfall), pick2(second, n1, n0));
    store(node->yield_xx, mul(mass, msub(splat(1), normal.x, normal.x)));
    store(node->yield_xy, negate(mul(mass, mul(normal.x, normal.y))));
    store(node->yield_yy, mul(mass, msub(splat(1), normal.y, normal.y)));
    return add2(velocity, pick2(cornered, corner, mul2(normal, shortfall)));
}

SC_INLINE void move_nodes(const job *j) {
    for (uint32_t i = 0; i < j->batch->row_count; i++) {
        const sc_row *row = &j->rows[i];
        wide2 impulse = get(&row->impulse);
        for (int end = 0; end < 2; end++) {
            sc_node *node = &j->nodes[j->forms[i].node[end]];
            if (end == 1)
                impulse = sub2(splat2(0, 0), j->levered ? rotate2(get(&row->bend), impulse) : impulse);
            put(&node->impulse, add2(get(&node->impulse), impulse));
            if (!j->levered)
                continue;
            wide2 arm = get(&row->ends[end].arm);
            accrue(node->moment, cross2(arm, impulse));
            accrue(node->leverage, mul(add(magnitude(arm.x), magnitude(arm.y)), load(row->pull)));
        }
    }
    for (uint32_t i = 0; i < j->batch->node_count; i++) {
        sc_node *node = &j->nodes[i];
        wide2 velocity = mad2(get(&node->free_velocity), get(&node->impulse), load(node->inverse_mass));
        put(&node->impulse, splat2(0, 0));
        if (j->guarded)
            velocity = obey_guards(node, sc_node_guards(&j->world->tethers, j->batch, i), velocity);
        put(&node->velocity, velocity);
        if (!j->levered)
            continue;
        /* A body that great tension would swing past its balance in one substep turns as a heavier one. */
        wide yield = load(node->inverse_inertia);
        yield = quotient(yield, greater(scale(mul(yield, load(node->leverage)), j->h), splat(1)));
        wide spin = mad(load(node->free_spin), yield, load(node->moment));
        store2(node->yield_spin, node->spin, (wide2){yield, spin});
        store2(node->moment, node->leverage, splat2(0, 0));
        put(&node->next_turn, rotation_by(within(scale(spin, j->h), splat(SCRAP_PI))));
    }
}

SC_INLINE wide2 anchor_move(const job *j, const sc_node *node, const sc_row_end *end) {
    wide2 move = mul2(get(&node->velocity), splat(j->h)), arm = get(&end->arm);
    return j->levered ? add2(move, sub2(rotate2(get(&node->next_turn), arm), arm)) : move;
}

/* Returns the lanes that are not solved yet. In the `held` lanes the impulses are out of balance and may
 * fling light links about, so those keep the directions that they have. */
SC_INLINE wide measure(const job *j, wide held, bool some_held, bool all_held) {
    wide open = zero();
    for (uint32_t i = 0; i < j->batch->row_count; i++) {
        sc_row *row = &j->rows[i];
        wide2 far = anchor_move(j, &j->nodes[j->forms[i].node[1]], &row->ends[1]);
        if (j->levered)
            far = unrotate2(get(&row->bend), far);
        wide2 near = anchor_move(j, &j->nodes[j->forms[i].node[0]], &row->ends[0]);
        wide2 span = add2(get(&row->span), sub2(far, near)), axis = get(&row->axis), aim = get(&row->aim);
        if (!all_held) {
            wide distance, grip = load(row->pull);
            wide2 new_axis = direction_of(span, &distance);
            wide2 new_aim = mad2(get(&row->hindsight), unrotate2(get(&row->lag), new_axis), splat(FORESIGHT));
            put(&row->axis, axis = some_held ? pick2(held, axis, new_axis) : new_axis);
            put(&row->aim, aim = some_held ? pick2(held, aim, new_aim) : new_aim);
            store(row->distance, some_held ? pick(held, load(row->distance), distance) : distance);
            store(row->grip, some_held ? pick(held, load(row->grip), grip) : grip);
        }
        wide target = load(row->target), along = dot2(axis, span), excess = sub(along, target);
        wide active = both(load(row->live), either(load(row->active), positive(excess)));
        wide error = msub(excess, scale(load(row->compliance), j->h), dot2(get(&row->impulse), aim));
        wide astray = cross2(aim, get(&row->impulse));
        if (!all_held) {
            wide tolerance = mad(load(row->tolerance), magnitude(excess), splat(ROUNDING));
            open = either(open, both(active, below(tolerance, magnitude(error))));
        }
        if (some_held) {
            wide over = both(load(row->live), below(mul(target, magnitude(target)), dot2(span, span)));
            open = either(open, both(held, either(active, over)));
        }
        store2(row->active, row->error, (wide2){active, error});
        store2(row->sideways, row->astray, (wide2){cross2(axis, span), astray});
    }
    return open;
}

/* How an impulse through one row's end changes the speeds at another's, on the body that they share. */
typedef struct wide_block {
    wide a11, a12, a21, a22;
} wide_block;

SC_INLINE wide_block response(const job *j, const sc_node *node, const sc_row_end *early,
                              const sc_row_end *late) {
    wide2 a = get(&early->axis), b = get(&late->axis);
    wide_block k;
    if (j->guarded) {
        wide xx = load(node->yield_xx), xy = load(node->yield_xy), yy = load(node->yield_yy);
        wide2 along = {mad(mul(xx, b.x), xy, b.y), mad(mul(xy, b.x), yy, b.y)};
        wide2 across = {msub(mul(xy, b.x), xx, b.y), msub(mul(yy, b.x), xy, b.y)};
        k = (wide_block){dot2(a, along), dot2(a, across), cross2(a, along), cross2(a, across)};
    } else {
        wide mass = load(node->inverse_mass);
        wide cosine = early == late ? mass : mul(mass, dot2(a, b)),
             sine = early == late ? zero() : mul(mass, cross2(a, b));
        k = (wide_block){cosine, negate(sine), sine, cosine};
    }
    if (!j->levered)
        return k;
    wide along = mul(load(node->yield_spin), load(early->lever_along));
    wide across = mul(load(node->yield_spin), load(early->lever_across));
    return (wide_block){
        mad(k.a11, along, load(late->lever_along)), mad(k.a12, along, load(late->lever_across)),
        mad(k.a21, across, load(late->lever_along)), mad(k.a22, across, load(late->lever_across))};
}

SC_INLINE wide_block get_block(const sc_block *block) {
    return (wide_block){load(block->a11), load(block->a12), load(block->a21), load(block->a22)};
}
SC_INLINE void put_block(sc_block *block, wide_block k) {
    store2(block->a11, block->a12, (wide2){k.a11, k.a12});
    store2(block->a21, block->a22, (wide2){k.a21, k.a22});
}
SC_INLINE wide_block add_blocks(wide_block a, wide_block b) {
    return (wide_block){add(a.a11, b.a11), add(a.a12, b.a12), add(a.a21, b.a21), add(a.a22, b.a22)};
}

SC_INLINE void linearise_row(const job *j, sc_row *row, const sc_row_form *form) {
    wide2 axis = get(&row->axis);
    wide_block k[2];
    for (int i = 0; i < 2; i++) {
        const sc_node *node = &j->nodes[form->node[i]];
        sc_row_end *end = &row->ends[i];
        if (i == 1)
            axis = sub2(splat2(0, 0), j->levered ? rotate2(get(&row->bend), axis) : axis);
        put(&end->axis, axis);
        if (j->levered) {
            wide2 arm = rotate2(get(&node->next_turn), get(&end->arm));
            store2(end->lever_along, end->lever_across, (wide2){cross2(arm, axis), dot2(arm, axis)});
        }
        k[i] = response(j, node, end, end);
    }
    wide_block sum = add_blocks(k[0], k[1]);
    wide masses = load(row->masses), distance = load(row->distance);
    wide tension = mul(scale(load(row->grip), j->h * FORESIGHT), masses);
    wide looseness = quotient(mul(distance, masses), greater(tension, scale(distance, LEAST_PIVOT)));
    store2(row->d11, row->d22, (wide2){add(sum.a11, load(row->compliance)), add(sum.a22, looseness)});
    store2(row->d12, row->least_pivot, (wide2){sum.a12, scale(masses, LEAST_PIVOT)});
    store(row->x1, scale(load(row->error), 1 / j->h));
    store(row->x2, msub(scale(load(row->sideways), 1 / j->h), looseness, load(row->astray)));
}

SC_INLINE void linearise(const job *j) {
    const sc_batch *batch = j->batch;
    for (uint32_t i = 0; i < batch->row_count; i++)
        linearise_row(j, &j->rows[i], &j->forms[i]);
    for (uint32_t i = 0; i < batch->block_count; i++)
        put_block(&j->blocks[i], (wide_block){zero(), zero(), zero(), zero()});
    const sc_coupling *couplings =
        (const sc_coupling *)j->world->tethers.couplings.data + batch->first_coupling;
    for (uint32_t i = 0; i < batch->coupling_count; i++) {
        sc_coupling c = couplings[i];
        wide_block k = response(j, &j->nodes[c.node], &j->rows[c.early_row].ends[c.early_end],
                                &j->rows[c.late_row].ends[c.late_end]);
        put_block(&j->blocks[c.block], add_blocks(get_block(&j->blocks[c.block]), k));
    }
}

/* a times the transpose of b, negated. */
SC_INLINE wide_block fill_in(wide_block a, wide_block b) {
    return (wide_block){
        negate(mad(mul(a.a11, b.a11), a.a12, b.a12)), negate(mad(mul(a.a11, b.a21), a.a12, b.a22)),
        negate(mad(mul(a.a21, b.a11), a.a22, b.a12)), negate(mad(mul(a.a21, b.a21), a.a22, b.a22))};
}

/* Block LDL, from the last row to the first. A slack row has a zero inverse, and so drops out. */
static void eliminate(const job *j, wide open) {
    const sc_tether_solver *solver = &j->world->tethers;
    const uint32_t *block_rows = (const uint32_t *)solver->block_rows.data + j->batch->first_block;
    const uint32_t *update = (const uint32_t *)solver->updates.data + j->batch->first_update;
    for (uint32_t i = j->batch->row_count; i-- > 0;) {
        sc_row *row = &j->rows[i];
        wide least = load(row->least_pivot), d12 = load(row->d12), d22 = greater(load(row->d22), least);
        wide d11 = greater(load(row->d11), least), determinant = msub(mul(d11, d22), d12, d12);
        wide share =
            both(both(open, load(row->active)), quotient(splat(1), greater(determinant, mul(least, d22))));
        wide2 first = {mul(d22, share), negate(mul(d12, share))}, second = {first.y, mul(d11, share)};
        wide2 x = load2(row->x1, row->x2);
        store2(row->x1, row->x2, (wide2){dot2(first, x), dot2(second, x)});
        for (uint32_t p = j->forms[i].first_block; p < j->forms[i].block_end; p++) {
            wide2 b1 = load2(j->blocks[p].a11, j->blocks[p].a12),
                  b2 = load2(j->blocks[p].a21, j->blocks[p].a22);
            wide2 g1 = {dot2(b1, first), dot2(b1, second)}, g2 = {dot2(b2, first), dot2(b2, second)};
            sc_row *early = &j->rows[block_rows[p]];
            store(early->d11, sub(load(early->d11), dot2(g1, b1)));
            store(early->d12, sub(load(early->d12), dot2(g1, b2)));
            store(early->d22, sub(load(early->d22), dot2(g2, b2)));
            store2(early->x1, early->x2,
                   sub2(load2(early->x1, early->x2), (wide2){dot2(g1, x), dot2(g2, x)}));
            wide_block g = {g1.x, g1.y, g2.x, g2.y};
            for (uint32_t q = p + 1; q < j->forms[i].block_end; q++, update++)
                put_block(&j->blocks[*update],
                          add_blocks(get_block(&j->blocks[*update]), fill_in(get_block(&j->blocks[q]), g)));
            put_block(&j->blocks[p], g);
        }
    }
}

/* Finishes the linear solve and updates the impulses. A tether that would push goes slack, and its lane is
 * returned. */
static wide substitute(const job *j, wide open) {
    wide dropped = zero();
    const uint32_t *block_rows = (const uint32_t *)j->world->tethers.block_rows.data + j->batch->first_block;
    for (uint32_t i = 0; i < j->batch->row_count; i++) {
        sc_row *row = &j->rows[i];
        wide2 x = load2(row->x1, row->x2);
        for (uint32_t p = j->forms[i].first_block; p < j->forms[i].block_end; p++) {
            wide2 early = load2(j->rows[block_rows[p]].x1, j->rows[block_rows[p]].x2);
            x.x = sub(x.x, dot2(load2(j->blocks[p].a11, j->blocks[p].a21), early));
            x.y = sub(x.y, dot2(load2(j->blocks[p].a12, j->blocks[p].a22), early));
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

/* When the rounds run out far from a solution, scales the impulses back so that they add no energy. */
static bool restrain(const job *j, wide open) {
    wide far_off = zero(), work = zero(), square = zero();
    for (const sc_row *row = j->rows; row < j->rows + j->batch->row_count; row++) {
        wide error = greater(magnitude(load(row->error)), magnitude(load(row->sideways)));
        far_off = either(far_off, both(load(row->live), below(scale(load(row->length), FAR_OFF),
                                                              both(load(row->active), error))));
    }
    if (!bits_of(both(open, far_off)))
        return false;
    for (const sc_node *node = j->nodes; node < j->nodes + j->batch->node_count; node++) {
        wide2 change = sub2(get(&node->velocity), get(&node->free_velocity));
        wide mass = both(positive(load(node->inverse_mass)), quotient(splat(1), load(node->inverse_mass)));
        work = msub(work, mass, dot2(change, get(&node->free_velocity)));
        square = mad(square, mass, dot2(change, change));
    }
    wide gains = both(both(open, far_off), below(add(work, work), square));
    wide share = pick(gains, greater(quotient(work, square), zero()), splat(1));
    for (sc_row *row = j->rows; row < j->rows + j->batch->row_count; row++) {
        put(&row->impulse, mul2(get(&row->impulse), share));
        store(row->pull, mul(load(row->pull), share));
    }
    return bits_of(gains);
}

SC_INLINE uint32_t solve(const job *j, sc_tether_pass pass, uint32_t rounds) {
    float *slots = j->world->solver.slots.data;
    for (uint32_t i = 0; i < j->batch->node_count; i++) {
        sc_node *node = &j->nodes[i];
        wide_motion v = load_motion(slots, node->slot);
        put(&node->free_velocity, sub2(v.linear, get(&node->share)));
        store2(node->free_spin, node->spin, (wide2){sub(v.angular, load(node->spin_share)), v.angular});
        if (j->guarded)
            set_guards(j, node, sc_node_guards(&j->world->tethers, j->batch, i));
    }
    uint32_t round = 0;
    wide held = mask_of(pass == SC_TETHERS_FIRST ? 0xFF : 0);
    for (;; round++) {
        move_nodes(j);
        if (pass == SC_TETHERS_WARM)
            break;
        if (j->batch->special_count > 0)
            sc_winches_adjust(j->world, j->batch);
        uint32_t held_bits = bits_of(held);
        wide open = held_bits == 0xFF ? measure(j, held, true, true)
                    : held_bits       ? measure(j, held, true, false)
                                      : measure(j, held, false, false);
        if (!bits_of(open))
            break;
        if (round == rounds) {
            if (round > 0 && restrain(j, open))
                move_nodes(j);
            break;
        }
        linearise(j);
        eliminate(j, open);
        held = substitute(j, open);
    }
    for (sc_node *node = j->nodes; node < j->nodes + j->batch->node_count; node++) {
        wide_motion v = {get(&node->velocity), load(node->spin)};
        put(&node->share, sub2(v.linear, get(&node->free_velocity)));
        store(node->spin_share, sub(v.angular, load(node->free_spin)));
        store_motion(slots, node->slot, v);
    }
    return round;
}

bool SC_KERNEL(solve_tethers)(const scrap_world *world, sc_batch *batch, sc_tether_pass pass,
                              uint32_t rounds) {
    job j = job_for(world, batch), plain = j;
    plain.levered = plain.guarded = false;
    uint32_t used = j.levered || j.guarded ? solve(&j, pass, rounds) : solve(&plain, pass, rounds);
    batch->most_rounds = sc_max_u32(batch->most_rounds, used);
    return used > 0;
}

void SC_KERNEL(end_tethers)(const scrap_world *world, sc_batch *batch) {
    sc_row *rows = sc_batch_rows(&world->tethers, batch);
    for (sc_row *row = rows; row < rows + batch->row_count; row++) {
        store(row->turn[1], load(row->turn[0]));
        store(row->turn[0], cross2(get(&row->heading), get(&row->axis)));
        accrue(row->total_pull, load(row->pull));
    }
}
