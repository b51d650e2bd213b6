/* Free motion. A body that nothing holds never enters the solver: its substeps have a closed form. */
#include "physics/kernels/kernel.h"

/* Decaying speeds stop here, well before they become denormal. */
#define LEAST_SPEED 1e-9f

SC_INLINE wide2 field_acceleration(const sc_field *field, wide2 at, wide felt) {
    wide2 offset = sub2(splat2(field->position.x, field->position.y), at);
    wide square = dot2(offset, offset), strength = splat(field->strength);
    if (field->radius > 0)
        felt = both(felt, below(square, splat(field->radius * field->radius)));
    if (field->half_size.x > 0)
        felt = both(felt, at_most(magnitude(offset.x), splat(field->half_size.x)));
    if (field->half_size.y > 0)
        felt = both(felt, at_most(magnitude(offset.y), splat(field->half_size.y)));
    if (field->type == SCRAP_FORCE_DIRECTIONAL)
        return only2(felt, mul2(splat2(field->direction.x, field->direction.y), strength));
    if (field->type == SCRAP_FORCE_INVERSE_SQUARE)
        square = add(square, splat(field->softening * field->softening));
    square = greater(square, splat(SC_LEAST_FIELD_SQUARE));
    wide distance = root(square);
    if (field->type == SCRAP_FORCE_LINEAR)
        strength = msub(strength, distance, splat(field->strength / field->radius));
    if (field->type == SCRAP_FORCE_INVERSE_SQUARE)
        distance = mul(distance, square);
    return only2(felt, mul2(offset, quotient(strength, distance)));
}

/* The gains first hold the sum of gravity and the fields. */
static void add_field(scrap_world *world, const sc_field *field, sc_range range) {
    const sc_body_columns *b = &world->body;
    /* One sample at this time equals a kick in each substep, and keeps orbits from drifting. */
    wide lead = splat((world->dt - world->solver.h) / 2);
    for (uint32_t i = range.first * SC_LANES; i < range.end * SC_LANES; i += SC_LANES) {
        uint32_t bits = sc_bits_byte(world->awake, i);
        if (field->body - i < SC_LANES)
            bits &= ~(1u << (field->body - i));
        if (!bits)
            continue;
        wide felt = both(mask_of(bits), shares_bits(b->field_layers + i, field->layers));
        wide2 at = mad2(load2(b->x + i, b->y + i), load2(b->vx + i, b->vy + i), lead);
        wide2 sum = add2(load2(b->gain_x + i, b->gain_y + i), field_acceleration(field, at, felt));
        store2(b->gain_x + i, b->gain_y + i, sum);
    }
}

SC_INLINE wide2 limit_speed(wide2 velocity, float max_speed) {
    wide square = dot2(velocity, velocity), too_fast = below(splat(max_speed * max_speed), square);
    if (!bits_of(too_fast))
        return velocity;
    return pick2(too_fast, mul2(velocity, quotient(splat(max_speed), root(square))), velocity);
}

static void forecast_block(const scrap_world *world, uint32_t i) {
    const sc_body_columns *b = &world->body;
    wide dt = splat(world->dt), huge = splat(1e15f), lead = splat((world->dt + world->solver.h) / 2);
    wide2 velocity = load2(b->vx + i, b->vy + i);
    wide2 push = mul2(load2(b->gain_x + i, b->gain_y + i), load(b->gravity_scale + i));
    push = mad2(push, load2(b->force_x + i, b->force_y + i), load(b->inverse_mass + i));
    push = sub2(mul2(push, load(b->ease + i)), mul2(velocity, load(b->drag + i)));
    push = (wide2){within(push.x, huge), within(push.y, huge)};
    wide2 wanted = mad2(velocity, push, dt), allowed = limit_speed(wanted, world->def.max_speed);
    wide limited = below(dot2(allowed, allowed), dot2(wanted, wanted));
    wide2 move = pick2(limited, mul2(allowed, dt), mul2(mad2(velocity, push, lead), dt));
    store2(b->gain_x + i, b->gain_y + i, pick2(limited, sub2(allowed, velocity), mul2(push, dt)));
    store2(b->move_x + i, b->move_y + i, move);

    wide spin = load(b->w + i), twist = mul(load(b->torque + i), load(b->inverse_inertia + i));
    twist = msub(mul(within(twist, huge), load(b->spin_ease + i)), spin, load(b->spin_drag + i));
    store(b->gain_w + i, within(mul(twist, dt), splat(SCRAP_TAU / world->dt)));
    store(b->turn + i, within(mul(mad(spin, twist, lead), dt), splat(SCRAP_PI)));
}

void SC_KERNEL(forecast)(scrap_world *world, sc_range range) {
    const sc_body_columns *b = &world->body;
    uint32_t first = range.first * SC_LANES, end = range.end * SC_LANES;
    for (uint32_t i = first; i < end; i += SC_LANES)
        if (sc_bits_byte(world->awake, i))
            store2(b->gain_x + i, b->gain_y + i, splat2(world->def.gravity.x, world->def.gravity.y));
    SC_FOR_SLOTS (slot, &world->field_slots) {
        sc_field field = sc_field_placed(world, slot);
        if (field.strength != 0)
            add_field(world, &field, range);
    }
    for (uint32_t i = first; i < end; i += SC_LANES)
        if (sc_bits_byte(world->awake, i))
            forecast_block(world, i);
}

SC_INLINE wide settle(wide speed, wide limit) {
    return unless(below(magnitude(speed), splat(LEAST_SPEED)), within(speed, limit));
}

/* A body rests while it is slow and nothing that is unopposed speeds it up. */
static void time_rest(const scrap_world *world, uint32_t i, wide awake, wide2 gain, wide gain_w) {
    const sc_body_columns *b = &world->body;
    wide2 velocity = load2(b->vx + i, b->vy + i), move = load2(b->move_x + i, b->move_y + i);
    wide spin = load(b->w + i);
    wide speed = mad(root(dot2(velocity, velocity)), magnitude(spin), load(b->reach + i));
    wide limit = both(positive(load(b->inverse_mass + i)), splat(world->def.sleep_speed));
    wide drift = scale(limit, 2 * world->dt);
    wide resting = both(at_most(speed, limit), at_most(dot2(move, move), mul(drift, drift)));
    resting = unless(either(positive(dot2(gain, velocity)), positive(mul(gain_w, spin))), resting);
    wide time = lesser(add(load(b->rest_time + i), splat(world->dt)), splat(world->def.sleep_delay + 1));
    store_if(awake, b->rest_time + i, both(resting, time));
}

static void advance_block(const scrap_world *world, uint32_t i, wide awake) {
    const sc_body_columns *b = &world->body;
    wide2 at = load2(b->x + i, b->y + i), facing = load2(b->c + i, b->s + i);
    store2(b->last_x + i, b->last_y + i, at);
    store2(b->last_c + i, b->last_s + i, facing);
    store_if(awake, b->x + i, within(add(at.x, load(b->move_x + i)), splat(SCRAP_MAX_DISTANCE)));
    store_if(awake, b->y + i, within(add(at.y, load(b->move_y + i)), splat(SCRAP_MAX_DISTANCE)));

    wide turn = load(b->turn + i);
    wide2 turned = rotate2(rotation_by(turn), facing);
    turned = mul2(turned, msub(splat(1.5f), splat(0.5f), dot2(turned, turned)));
    store2(b->c + i, b->s + i, pick2(both(awake, positive(magnitude(turn))), turned, facing));

    wide2 gain = load2(b->gain_x + i, b->gain_y + i), velocity = add2(load2(b->vx + i, b->vy + i), gain);
    velocity = (wide2){settle(velocity.x, splat(SC_MAX_SPEED)), settle(velocity.y, splat(SC_MAX_SPEED))};
    velocity = limit_speed(velocity, world->def.max_speed);
    wide gain_w = load(b->gain_w + i);
    store_if(awake, b->vx + i, velocity.x);
    store_if(awake, b->vy + i, velocity.y);
    store_if(awake, b->w + i, settle(add(load(b->w + i), gain_w), splat(SCRAP_PI / world->dt)));
    store_if(awake, b->force_x + i, zero());
    store_if(awake, b->force_y + i, zero());
    store_if(awake, b->torque + i, zero());
    if (world->def.sleep_speed > 0)
        time_rest(world, i, awake, gain, gain_w);
}

void SC_KERNEL(advance)(scrap_world *world, sc_range range) {
    for (uint32_t i = range.first * SC_LANES; i < range.end * SC_LANES; i += SC_LANES) {
        uint32_t bits = sc_bits_byte(world->awake, i);
        if (bits)
            advance_block(world, i, mask_of(bits));
    }
}
