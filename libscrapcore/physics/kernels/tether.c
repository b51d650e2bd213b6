/* Newton's method on the impulses of a batch of tethers. */
#include "physics/kernels/tether_matrix.h"

/* How near its target a tether must come, as shares of its length. Strands disturb each other anyway. */
#define TOLERANCE 1e-4f
#define STRAND_TOLERANCE 1e-2f
#define ROUNDING 4e-7f
/* J/kg that pulls which are not yet aimed right may add in a substep. */
#define SPARE_ENERGY 0.005f
/* Likewise for a solve that has run out of rounds. */
#define UNSOLVED_ENERGY 0.05f
/* In metres, so that a long tether's tension is as exact as a short one's. */
#define MAX_TOLERANCE 3e-5f

/* A solve that is still open by then takes slower ways that are sure to end. */
enum {
    CAREFUL_ROUND = 3,
    IMPLICIT_ROUND = 8
};

/* A guard resists only what the tethers add, and only once the contact has been pressed in by the slop. */
static void set_guards(const sc_node *node, sc_guard *guards, float h) {
    for (sc_guard *guard = guards; guard < guards + 2; guard++) {
        wide2 normal = get(&guard->normal);
        wide turn = mad(load(node->turned), load(node->spin), splat(h));
        wide room = mad(add(load(guard->gap), dot2(normal, get(&node->move))), load(guard->arm), turn);
        wide speed = scale(greater(add(room, splat(SC_SLOP)), zero()), -1 / h);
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

SC_INLINE void pull_on(const job *j, sc_node *node, const sc_row *row, int end, wide2 impulse) {
    put(&node->impulse, add2(get(&node->impulse), impulse));
    if (!is_levered(j, node))
        return;
    wide2 arm = get(&row->ends[end].arm);
    accrue(node->moment, cross2(arm, impulse));
    accrue(node->leverage, dot2(arm, impulse));
}

/* Great tension would swing a light body past its balance in one substep. The more so, the more the torque
 * is taken at the end of the substep, where in the limit the body has turned to just that balance. */
SC_INLINE void turn_node(const job *j, sc_node *node) {
    wide inverse_inertia = load(node->inverse_inertia), one = splat(1);
    wide2 pull = mul2(load2(node->leverage, node->moment), scale(inverse_inertia, j->h));
    wide stiffness = scale(mad(pull.x, splat(2), root(dot2(pull, pull))), 1.0f / 3);
    wide share = quotient(add(one, stiffness), mad(add(one, stiffness), stiffness, stiffness));
    wide yield = mul(share, inverse_inertia),
         spin = mad(mul(share, load(node->free_spin)), yield, load(node->moment));
    store2(node->yield_spin, node->spin, (wide2){yield, spin});
    store2(node->moment, node->leverage, splat2(0, 0));
    put(&node->next_turn, rotation_by(within(scale(spin, j->h), splat(SCRAP_PI))));
}

SC_INLINE void move_nodes(const job *j, const sc_guard *guards) {
    for (uint32_t i = 0; i < j->row_count; i++) {
        wide2 impulse = get(&j->rows[i].impulse);
        pull_on(j, node_at(j, i, 0), &j->rows[i], 0, impulse);
        pull_on(j, node_at(j, i, 1), &j->rows[i], 1, sub2(splat2(0, 0), round_bend(j, &j->rows[i], impulse)));
    }
    for (uint32_t i = 0; i < j->node_count; i++) {
        sc_node *node = &j->nodes[i];
        wide2 velocity = mad2(get(&node->free_velocity), get(&node->impulse), load(node->inverse_mass));
        put(&node->impulse, splat2(0, 0));
        put(&node->velocity,
            is_guarded(j, node) ? obey_guards(node, guards + 2 * (size_t)i, velocity) : velocity);
        if (is_levered(j, node))
            turn_node(j, node);
    }
}

SC_INLINE wide2 anchor_move(const job *j, uint32_t row, int end) {
    const sc_node *node = node_at(j, row, end);
    wide2 move = mul2(get(&node->velocity), splat(j->h));
    if (!is_levered(j, node))
        return move;
    wide2 arm = get(&j->rows[row].ends[end].arm);
    return add2(move, sub2(rotate2(get(&node->next_turn), arm), arm));
}

/* Returns the lanes that are not solved yet. In the `held` lanes the impulses are out of balance and may
 * fling light links about, so those keep the directions that they have. In the `barred` ones no tether goes
 * taut either, or the same few could go taut and slack in turns for ever. */
SC_INLINE wide measure(const job *j, wide2 tolerance, wide spare_work, wide held, wide barred, bool some_held,
                       bool all_held) {
    wide open = zero(), stray_work = zero(), foresight = load(j->foresight);
    for (uint32_t i = 0; i < j->row_count; i++) {
        sc_row *row = &j->rows[i];
        wide2 far = anchor_move(j, i, 1);
        if (!j->plain && row->bent)
            far = unrotate2(get(&row->bend), far);
        wide2 span = add2(get(&row->span), sub2(far, anchor_move(j, i, 0))), axis = get(&row->axis),
              aim = get(&row->aim);
        if (!all_held) {
            wide distance, grip = load(row->pull);
            wide2 new_axis = direction_of(span, &distance),
                  hindsight = mul2(get(&row->heading), sub(splat(1), foresight));
            wide2 new_aim = mad2(hindsight, unrotate2(get(&row->lag), new_axis), foresight);
            put(&row->axis, axis = some_held ? pick2(held, axis, new_axis) : new_axis);
            put(&row->aim, aim = some_held ? pick2(held, aim, new_aim) : new_aim);
            store(row->distance, some_held ? pick(held, load(row->distance), distance) : distance);
            store(row->grip, some_held ? pick(held, load(row->grip), grip) : grip);
        }
        wide target = load(row->target), along = dot2(axis, span), excess = sub(along, target);
        wide stretched = some_held ? unless(barred, positive(excess)) : positive(excess);
        wide active = both(load(row->live), either(load(row->active), stretched));
        wide error = msub(excess, scale(load(row->compliance), j->h), dot2(get(&row->impulse), aim));
        wide stray = cross2(aim, get(&row->impulse));
        if (!all_held) {
            stray_work = mad(stray_work, stray, cross2(span, get(&row->heading)));
            wide allowed = lesser(mul(load(row->length), tolerance.x), tolerance.y);
            allowed = mad(allowed, add(along, magnitude(excess)), splat(ROUNDING));
            open = either(open, both(active, below(allowed, magnitude(error))));
        }
        if (some_held) {
            wide over = both(load(row->live), below(mul(target, magnitude(target)), dot2(span, span)));
            open = either(open, both(held, either(active, over)));
        }
        store2(row->active, row->x1, (wide2){active, error});
        store2(row->x2, row->d12, (wide2){cross2(axis, span), stray});
    }
    return either(open, below(spare_work, stray_work));
}

/* When the rounds run out with impulses that would add more than `allowed` energy, scales them back. */
static bool restrain(job j, wide open, wide allowed) {
    wide work = zero(), square = zero();
    for (const sc_node *node = j.nodes; node < j.nodes + j.node_count; node++) {
        wide2 change = sub2(get(&node->velocity), get(&node->free_velocity));
        wide mass = both(positive(load(node->inverse_mass)), quotient(splat(1), load(node->inverse_mass)));
        work = msub(work, mass, dot2(change, get(&node->free_velocity)));
        square = mad(square, mass, dot2(change, change));
        if (!node->levered)
            continue;
        wide inertia =
            both(positive(load(node->inverse_inertia)), quotient(splat(1), load(node->inverse_inertia)));
        wide spun = sub(load(node->spin), load(node->free_spin));
        work = msub(work, inertia, mul(spun, load(node->free_spin)));
        square = mad(square, inertia, mul(spun, spun));
    }
    wide gains = both(open, below(add(work, allowed), scale(square, 0.5f)));
    wide share = pick(gains, greater(quotient(work, square), zero()), splat(1));
    for (sc_row *row = j.rows; row < j.rows + j.row_count; row++) {
        put(&row->impulse, mul2(get(&row->impulse), share));
        store(row->pull, mul(load(row->pull), share));
    }
    return bits_of(gains);
}

/* A whip crack turns a link too far for the midway aim to settle. Pulling along the direction at the end of
 * the substep always does, and costs a little energy. */
static void aim_at_the_end(job j, sc_batch *batch, wide lanes) {
    store(batch->foresight, pick(lanes, splat(1), load(batch->foresight)));
    for (sc_row *row = j.rows; row < j.rows + j.row_count; row++) {
        put(&row->lag, pick2(lanes, splat2(1, 0), get(&row->lag)));
        put(&row->aim, pick2(lanes, get(&row->axis), get(&row->aim)));
    }
}

static bool is_disturbed(job j) {
    wide change = zero();
    for (const sc_node *node = j.nodes; node < j.nodes + j.node_count; node++) {
        wide_motion v = load_motion(j.slots, node->slot);
        wide2 linear = sub2(v.linear, get(&node->velocity));
        change = either(change, either(either(linear.x, linear.y), sub(v.angular, load(node->spin))));
    }
    return bits_of(at_most(magnitude(change), zero())) != 0xFF;
}

SC_INLINE void read_velocities(const job *j, sc_guard *guards) {
    for (uint32_t i = 0; i < j->node_count; i++) {
        sc_node *node = &j->nodes[i];
        wide_motion v = load_motion(j->slots, node->slot);
        put(&node->free_velocity, sub2(v.linear, get(&node->share)));
        store(node->spin, v.angular);
        if (is_levered(j, node))
            store(node->free_spin, sub(v.angular, load(node->spin_share)));
        if (is_guarded(j, node))
            set_guards(node, guards + 2 * (size_t)i, j->h);
    }
}

SC_INLINE void write_velocities(const job *j) {
    for (sc_node *node = j->nodes; node < j->nodes + j->node_count; node++) {
        wide_motion v = {get(&node->velocity), load(node->spin)};
        put(&node->share, sub2(v.linear, get(&node->free_velocity)));
        if (is_levered(j, node))
            store(node->spin_share, sub(v.angular, load(node->free_spin)));
        store_motion(j->slots, node->slot, v);
    }
}

SC_INLINE uint32_t solve(const scrap_world *world, sc_batch *batch, sc_tether_pass pass, uint32_t rounds,
                         bool plain) {
    job j = job_for(world, batch);
    j.plain = plain;
    const matrix m = matrix_for(world, batch);
    sc_guard *guards = sc_node_guards(&world->tethers, batch, 0);
    wide2 tolerance = batch->color > 0 ? splat2(STRAND_TOLERANCE, FLT_MAX) : splat2(TOLERANCE, MAX_TOLERANCE);
    wide held = mask_of(pass == SC_TETHERS_FIRST ? 0xFF : 0);
    wide spare_work = scale(load(batch->group_mass), SPARE_ENERGY * j.h);
    uint32_t round = 0;
    read_velocities(&j, guards);
    for (bool last = pass == SC_TETHERS_WARM;;) {
        move_nodes(&j, guards);
        if (last)
            break;
        if (batch->special_count > 0)
            sc_winches_adjust(world, batch);
        uint32_t held_bits = bits_of(held);
        wide barred = round >= CAREFUL_ROUND ? held : zero();
        wide open = held_bits == 0xFF ? measure(&j, tolerance, spare_work, held, barred, true, true)
                    : held_bits       ? measure(&j, tolerance, spare_work, held, barred, true, false)
                                      : measure(&j, tolerance, spare_work, held, barred, false, false);
        batch->solved = !bits_of(open);
        last = round == rounds;
        if (batch->solved ||
            (last && (round == 0 || !restrain(j, open, scale(load(batch->group_mass), UNSOLVED_ENERGY)))))
            break;
        if (last)
            continue;
        linearise(&j, &m);
        eliminate(&j, &m, open);
        held = substitute(&j, &m, open);
        if (++round == IMPLICIT_ROUND)
            aim_at_the_end(j, batch, open);
    }
    write_velocities(&j);
    return round;
}

bool SC_KERNEL(solve_tethers)(const scrap_world *world, sc_batch *batch, sc_tether_pass pass,
                              uint32_t rounds) {
    if (pass == SC_TETHERS_AGAIN && batch->solved && !is_disturbed(job_for(world, batch)))
        return false;
    uint32_t used =
        batch->plain ? solve(world, batch, pass, rounds, true) : solve(world, batch, pass, rounds, false);
    batch->most_rounds = sc_max_u32(batch->most_rounds, used);
    return used > 0;
}
