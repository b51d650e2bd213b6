/* Contacts as stiff, well damped springs, eight at a time. Their arms are fixed for the whole step. */
#include "physics/kernels/kernel.h"

/* The fastest that overlapping shapes are pushed apart, in m/s. */
#define PUSH_SPEED 3.0f
/* Two points that move more alike than this are solved one after the other. */
#define LEAST_APARTNESS 1e-3f

typedef struct two_bodies {
    wide_motion a, b;
} two_bodies;

SC_INLINE two_bodies load_both(const float *slots, const sc_contact_block *block) {
    return (two_bodies){load_motion(slots, block->slot_a), load_motion(slots, block->slot_b)};
}

SC_INLINE void store_both(float *slots, const sc_contact_block *block, const two_bodies *v) {
    store_motion(slots, block->slot_a, v->a);
    store_motion(slots, block->slot_b, v->b);
}

SC_INLINE wide parting(const two_bodies *v, wide2 axis, const float *arm_a, const float *arm_b) {
    wide linear = dot2(sub2(v->b.linear, v->a.linear), axis);
    return add(linear, msub(mul(v->b.angular, load(arm_b)), v->a.angular, load(arm_a)));
}

SC_INLINE void apply(two_bodies *v, const sc_contact_block *block, wide2 axis, const float *arm_a,
                     const float *arm_b, wide impulse) {
    v->a.linear = sub2(v->a.linear, mul2(mul2(axis, load(block->inverse_mass_a)), impulse));
    v->a.angular = msub(v->a.angular, mul(load(block->inverse_inertia_a), load(arm_a)), impulse);
    v->b.linear = mad2(v->b.linear, mul2(axis, load(block->inverse_mass_b)), impulse);
    v->b.angular = mad(v->b.angular, mul(load(block->inverse_inertia_b), load(arm_b)), impulse);
}

/* The speed at which a point may close, and the share of its impulse that a soft contact keeps. */
typedef struct demand {
    wide speed, kept;
} demand;

SC_INLINE void set_impulse(two_bodies *v, const sc_contact_block *block, sc_contact_point *point,
                           wide impulse) {
    apply(v, block, load2(block->nx, block->ny), point->arm_a, point->arm_b,
          sub(impulse, load(point->impulse)));
    store(point->impulse, impulse);
    store(point->greatest_impulse, greater(load(point->greatest_impulse), impulse));
}

/* Solves a contact's points together, since one after the other would tip a stack to one side. */
SC_INLINE void press(two_bodies *v, sc_contact_block *block, const demand *wants, bool soft) {
    sc_contact_point *first = &block->points[0], *second = &block->points[1];
    wide2 normal = load2(block->nx, block->ny);
    wide speed = add(parting(v, normal, first->arm_a, first->arm_b), wants[0].speed);
    wide need = sub(mul(load(first->yield), load(first->impulse)), speed);
    wide mass = soft ? mul(load(first->mass), wants[0].kept) : load(first->mass);
    if (block->point_count == 1) {
        set_impulse(v, block, first, greater(mul(need, mass), zero()));
        return;
    }
    wide shared = load(block->shared_yield), old = load(second->impulse);
    wide other_speed = add(parting(v, normal, second->arm_a, second->arm_b), wants[1].speed);
    wide other_need = sub(mad(mul(load(second->yield), old), shared, load(first->impulse)), other_speed);
    wide other_mass = soft ? mul(load(second->mass), wants[1].kept) : load(second->mass);
    need = mad(need, shared, old);
    /* With the second impulse of the joint solution, one sweep is exact whichever points let go. */
    wide apartness = msub(splat(1), mul(shared, mass), mul(shared, other_mass));
    wide joint = quotient(mul(other_mass, msub(other_need, mul(shared, mass), need)), apartness);
    wide guess = pick(below(splat(LEAST_APARTNESS), apartness), greater(joint, zero()), old);
    wide impulse = greater(mul(msub(need, shared, guess), mass), zero());
    set_impulse(v, block, first, impulse);
    set_impulse(v, block, second, greater(mul(msub(other_need, shared, impulse), other_mass), zero()));
}

/* Friction that holds also takes back the creep that it has allowed. Sliding forgets it. */
SC_INLINE void rub(two_bodies *v, sc_contact_block *block, demand want, bool soft) {
    wide2 tangent = perp2(load2(block->nx, block->ny));
    wide limit =
        mul(load(block->friction), add(load(block->points[0].impulse), load(block->points[1].impulse)));
    wide old = load(block->friction_impulse),
         speed = parting(v, tangent, block->friction_arm_a, block->friction_arm_b);
    wide wanted = msub(old, load(block->friction_mass), soft ? add(speed, want.speed) : speed);
    if (soft) {
        wanted = mul(wanted, want.kept);
        wide lost = both(at_most(limit, magnitude(wanted)), load(block->slip));
        store(block->first_slip, sub(load(block->first_slip), lost));
    }
    wide impulse = within(wanted, limit);
    apply(v, block, tangent, block->friction_arm_a, block->friction_arm_b, sub(impulse, old));
    store(block->friction_impulse, impulse);
}

/* How an impulse with one pair of arms changes the speed at another. */
SC_INLINE wide yield_between(const sc_contact_block *block, wide2 arms, wide2 other_arms) {
    wide yield = add(load(block->inverse_mass_a), load(block->inverse_mass_b));
    yield = mad(yield, load(block->inverse_inertia_a), mul(arms.x, other_arms.x));
    return mad(yield, load(block->inverse_inertia_b), mul(arms.y, other_arms.y));
}

/* Reads four floats in a row from each lane's touch. */
#define READ_TOUCHES(first, into)                                                                            \
    load_quads((const float *)((const char *)touches + offsetof(sc_touch, first)), at, into)

static void prepare(const scrap_world *world, sc_contact_block *block, const uint32_t *lanes) {
    const sc_touch *touches = world->touches.data;
    uint32_t at[SC_LANES], bodies[2][SC_LANES], used_bits[2] = {0, 0};
    uint32_t awake_bits[2] = {0, 0};
    for (uint32_t lane = 0; lane < SC_LANES; lane++) {
        bool filled = lanes[lane] != SC_NONE;
        uint32_t index = lanes[filled ? lane : 0];
        used_bits[0] |= (uint32_t)filled << lane;
        at[lane] = index * (uint32_t)(sizeof *touches / sizeof(float));
        for (uint32_t end = 0; end < 2; end++) {
            bodies[end][lane] = touches[index].body[end];
            awake_bits[end] |= (uint32_t)sc_is_awake(world, bodies[end][lane]) << lane;
        }
        used_bits[1] |= (uint32_t)(touches[index].count == 2) << lane;
        block->slot_a[lane] = filled ? touches[index].slot[0] * SC_SLOT_FLOATS : SC_IDLE_SLOT;
        block->slot_b[lane] = filled ? touches[index].slot[1] * SC_SLOT_FLOATS : SC_IDLE_SLOT;
    }
    used_bits[1] &= used_bits[0];
    block->point_count = used_bits[1] ? 2 : 1;
    wide used = mask_of(used_bits[0]), two = mask_of(used_bits[1]);
    wide moves_a = mask_of(used_bits[0] & awake_bits[0]), moves_b = mask_of(used_bits[0] & awake_bits[1]);
    wide mass_a = both(moves_a, gather(world->body.inverse_mass, bodies[0]));
    wide mass_b = both(moves_b, gather(world->body.inverse_mass, bodies[1]));
    store2(block->inverse_mass_a, block->inverse_mass_b, (wide2){mass_a, mass_b});
    store(block->inverse_inertia_a, both(moves_a, gather(world->body.inverse_inertia, bodies[0])));
    store(block->inverse_inertia_b, both(moves_b, gather(world->body.inverse_inertia, bodies[1])));
    store(block->anchored, at_most(lesser(mass_a, mass_b), zero()));

    wide frame[4], places[4], approach[4], pressure[4], grip_state[4];
    READ_TOUCHES(normal, frame);
    READ_TOUCHES(point, places);
    READ_TOUCHES(gap, approach);
    READ_TOUCHES(impulse, pressure);
    READ_TOUCHES(friction_impulse, grip_state);
    wide2 normal = {frame[0], frame[1]}, center_b = {frame[2], frame[3]};
    wide2 points[2] = {{places[0], places[1]}, {places[2], places[3]}};
    const wide *gaps = approach, *speeds = approach + 2, *impulses = pressure;
    wide friction_impulse = grip_state[0], slip = both(used, grip_state[1]);
    wide friction = grip_state[2], restitution = grip_state[3];
    store2(block->nx, block->ny, normal);
    block->bounces = 0;
    for (uint32_t i = 0; i < 2; i++) {
        sc_contact_point *point = &block->points[i];
        wide arm_a = cross2(points[i], normal), arm_b = cross2(sub2(points[i], center_b), normal);
        wide present = i == 0 ? used : two, fast = below(splat(world->def.bounce_speed), speeds[i]);
        wide bounce = both(both(present, fast), mul(speeds[i], restitution));
        store2(point->arm_a, point->arm_b, (wide2){arm_a, arm_b});
        wide yield = yield_between(block, (wide2){arm_a, arm_b}, (wide2){arm_a, arm_b});
        store2(point->yield, point->mass, (wide2){yield, both(present, quotient(splat(1), yield))});
        store2(point->first_gap, point->gap, (wide2){gaps[i], gaps[i]});
        store2(point->impulse, point->greatest_impulse, (wide2){both(present, impulses[i]), zero()});
        store(point->bounce, bounce);
        block->bounces |= bits_of(positive(bounce));
    }
    store(block->shared_yield, yield_between(block, load2(block->points[0].arm_a, block->points[0].arm_b),
                                             load2(block->points[1].arm_a, block->points[1].arm_b)));
    wide2 grip = pick2(both(two, below(gaps[1], gaps[0])), points[1], points[0]);
    wide arm_a = dot2(grip, normal), arm_b = dot2(sub2(grip, center_b), normal);
    store2(block->friction_arm_a, block->friction_arm_b, (wide2){arm_a, arm_b});
    store(block->friction_mass,
          both(used, quotient(splat(1), yield_between(block, (wide2){arm_a, arm_b}, (wide2){arm_a, arm_b}))));
    store2(block->first_slip, block->slip, (wide2){slip, slip});
    store(block->friction, friction);
    store(block->friction_impulse, both(used, friction_impulse));
}

static void warm(float *slots, const sc_contact_block *block) {
    two_bodies v = load_both(slots, block);
    wide2 normal = load2(block->nx, block->ny);
    for (uint32_t i = 0; i < block->point_count; i++)
        apply(&v, block, normal, block->points[i].arm_a, block->points[i].arm_b,
              load(block->points[i].impulse));
    apply(&v, block, perp2(normal), block->friction_arm_a, block->friction_arm_b,
          load(block->friction_impulse));
    store_both(slots, block, &v);
}

static void push(const sc_solver *solver, sc_contact_block *block) {
    const sc_softness *soft = solver->contact_softness;
    two_bodies v = load_both(solver->slots.data, block);
    wide anchored = load(block->anchored), rate = pick(anchored, splat(soft[1].rate), splat(soft[0].rate));
    wide leak = pick(anchored, splat(soft[1].impulse_share), splat(soft[0].impulse_share));
    demand wants[2];
    for (uint32_t i = 0; i < 2; i++) {
        wide gap = load(block->points[i].gap), apart = positive(gap);
        wants[i] =
            (demand){pick(apart, scale(gap, 1 / solver->h), greater(mul(gap, rate), splat(-PUSH_SPEED))),
                     sub(splat(1), unless(apart, leak))};
    }
    press(&v, block, wants, true);
    rub(&v, block, (demand){mul(load(block->slip), rate), sub(splat(1), leak)}, true);
    store_both(solver->slots.data, block, &v);
}

static void relax(const sc_solver *solver, sc_contact_block *block) {
    float *slots = solver->slots.data;
    two_bodies moves = load_both(slots + SC_SLOT_MOVE, block);
    wide2 normal = load2(block->nx, block->ny);
    demand wants[2];
    for (uint32_t i = 0; i < 2; i++) {
        sc_contact_point *point = &block->points[i];
        wide gap = add(load(point->first_gap), parting(&moves, normal, point->arm_a, point->arm_b));
        store(point->gap, gap);
        wants[i] = (demand){scale(greater(gap, zero()), 1 / solver->h), splat(1)};
    }
    store(block->slip, add(load(block->first_slip),
                           parting(&moves, perp2(normal), block->friction_arm_a, block->friction_arm_b)));
    two_bodies v = load_both(slots, block);
    press(&v, block, wants, false);
    rub(&v, block, wants[0], false);
    store_both(slots, block, &v);
}

SC_INLINE wide bounces(const sc_contact_point *point) {
    return both(positive(load(point->bounce)), positive(load(point->greatest_impulse)));
}

static void bounce(const sc_solver *solver, sc_contact_block *block) {
    float *slots = solver->slots.data;
    two_bodies v = load_both(slots, block);
    demand wants[2];
    for (uint32_t i = 0; i < 2; i++) {
        const sc_contact_point *point = &block->points[i];
        wide room = scale(greater(load(point->gap), zero()), 1 / solver->h);
        wants[i] = (demand){pick(bounces(point), negate(load(point->bounce)), room), splat(1)};
    }
    press(&v, block, wants, false);
    store_both(slots, block, &v);
}

static void finish(const scrap_world *world, const sc_contact_block *block, const uint32_t *lanes) {
    const sc_contact_point *points = block->points;
    uint32_t pushed =
        bits_of(positive(add(load(points[0].greatest_impulse), load(points[1].greatest_impulse))));
    uint32_t bounced = bits_of(either(bounces(&points[0]), bounces(&points[1])));
    for (uint32_t lane = 0; lane < SC_LANES && lanes[lane] != SC_NONE; lane++) {
        sc_touch *touch = (sc_touch *)world->touches.data + lanes[lane];
        bool lasts = !(bounced >> lane & 1);
        touch->impulse[0] = lasts ? points[0].impulse[lane] : 0;
        touch->impulse[1] = lasts ? points[1].impulse[lane] : 0;
        touch->friction_impulse = lasts ? block->friction_impulse[lane] : 0;
        touch->slip = lasts ? block->slip[lane] : 0;
        if (pushed >> lane & 1)
            touch->flags |= SC_TOUCH_NOW | SC_TOUCH_PUSHED;
    }
}

void SC_KERNEL(solve_contacts)(scrap_world *world, sc_range range) {
    const sc_solver *solver = &world->solver;
    for (uint32_t i = range.first; i < range.end; i++) {
        sc_contact_block *block = (sc_contact_block *)solver->blocks.data + i;
        const uint32_t *lanes = (const uint32_t *)solver->lane_touches.data + (size_t)i * SC_LANES;
        switch ((sc_contact_pass)range.argument) {
        case SC_PASS_PREPARE:
            prepare(world, block, lanes);
            warm(solver->slots.data, block);
            break;
        case SC_PASS_PUSH:
            push(solver, block);
            break;
        case SC_PASS_RELAX:
            relax(solver, block);
            break;
        case SC_PASS_BOUNCE:
            if (block->bounces)
                bounce(solver, block);
            break;
        case SC_PASS_FINISH:
            finish(world, block, lanes);
            break;
        }
    }
}
