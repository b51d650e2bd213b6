/* Carries a batch of tethers into its lanes, from substep to substep, and back. */
#include "physics/kernels/tether.h"

/* In a long rope, rows this near their length count as taut, so that a jerk reaches all of them at once. */
#define NEARLY_TAUT 0.998f
#define MAX_LAG 0.5f
/* An excess is taken back no faster than the span in a second, counting at most this many metres of it. */
#define MAX_RECOVERY_SPAN 3.0f

enum {
    SHORT_BATCH = 6
};

bool SC_KERNEL(load_tethers)(const scrap_world *world, sc_batch *batch) {
    const job j = job_for(world, batch);
    const sc_body_columns *b = &world->body;
    for (sc_node *node = j.nodes; node < j.nodes + j.node_count; node++) {
        put(&node->move, (wide2){gather(b->x, node->body), gather(b->y, node->body)});
        put(&node->share, splat2(0, 0));
        if (!node->levered)
            continue;
        put(&node->rotation, (wide2){gather(b->c, node->body), gather(b->s, node->body)});
        store(node->spin_share, zero());
    }
    wide reeling = zero();
    for (uint32_t i = 0; i < j.row_count; i++) {
        sc_row *row = &j.rows[i];
        put(&row->base,
            only2(load(row->live), sub2(get(&node_at(&j, i, 1)->move), get(&node_at(&j, i, 0)->move))));
        for (int end = 0; end < 2; end++)
            if (node_at(&j, i, end)->levered)
                put(&row->ends[end].first_arm,
                    rotate2(get(&node_at(&j, i, end)->rotation), get(&row->ends[end].local_arm)));
        wide q[4];
        load_quads(&world->link_motions->tether.length, row->motion_at, q);
        store2(row->length, row->pull, (wide2){q[0], q[1]});
        store2(row->turn[0], row->turn[1], (wide2){q[2], q[3]});
        store2(row->compliance, row->total_pull,
               (wide2){mad(load(row->softness), load(row->give), q[0]), zero()});
        reeling = either(reeling, gather(&world->link_motions->tether.reel_speed, row->motion_at));
    }
    return bits_of(positive(reeling));
}

SC_INLINE wide2 span_of(const job *j, uint32_t i) {
    sc_row *row = &j->rows[i];
    wide2 span = add2(get(&row->base), sub2(get(&node_at(j, i, 1)->move), get(&node_at(j, i, 0)->move)));
    for (int end = 0; end < 2; end++) {
        if (!node_at(j, i, end)->levered)
            continue;
        wide2 arm = rotate2(get(&node_at(j, i, end)->rotation), get(&row->ends[end].first_arm));
        put(&row->ends[end].arm, arm);
        span = end ? add2(span, arm) : sub2(span, arm);
    }
    return row->bent ? pick2(load(row->wrapped), get(&row->span), span) : span;
}

SC_INLINE void begin_row(sc_row *row, wide2 span, float taut_share) {
    wide distance, length = load(row->length), pull = load(row->pull);
    wide2 heading = direction_of(span, &distance);
    wide excess = sub(distance, length),
         most = mul(load(row->recovery_speed), lesser(distance, splat(MAX_RECOVERY_SPAN)));
    wide target = sub(distance, lesser(mul(load(row->recovery), excess), most));
    store(row->target, pick(positive(excess), target, greater(target, length)));

    wide last = load(row->turn[0]), before = load(row->turn[1]);
    wide agreed = add(greater(lesser(last, before), zero()), lesser(greater(last, before), zero()));
    wide sine =
        within(mad(scale(last, 0.5f / FORESIGHT), agreed, splat(DAMPING / FORESIGHT)), splat(MAX_LAG));
    wide2 lag = {root(msub(splat(1), sine, sine)), sine};
    put(&row->lag, lag);
    put(&row->span, span);
    put(&row->heading, heading);
    put(&row->aim, heading);
    put(&row->axis, rotate2(lag, heading));
    put(&row->impulse, mul2(heading, pull));
    store2(row->distance, row->grip, (wide2){distance, pull});
    store(row->active,
          both(load(row->live), either(positive(pull), below(scale(length, taut_share), distance))));
}

void SC_KERNEL(begin_tethers)(const scrap_world *world, sc_batch *batch) {
    const job j = job_for(world, batch);
    for (sc_node *node = j.nodes; node < j.nodes + j.node_count; node++) {
        wide_motion move = load_motion(j.slots + SC_SLOT_MOVE, node->slot);
        put(&node->move, move.linear);
        if (node->guarded)
            store(node->turned, move.angular);
        if (node->levered)
            put(&node->rotation, rotation_by(within(move.angular, splat(SCRAP_PI))));
    }
    store(batch->foresight, splat(FORESIGHT));
    float taut_share = j.row_count > SHORT_BATCH && batch->color == 0 ? NEARLY_TAUT : 1;
    for (uint32_t i = 0; i < j.row_count; i++)
        begin_row(&j.rows[i], span_of(&j, i), taut_share);
}

void SC_KERNEL(end_tethers)(const scrap_world *world, sc_batch *batch) {
    const job j = job_for(world, batch);
    for (sc_row *row = j.rows; row < j.rows + j.row_count; row++) {
        store(row->turn[1], load(row->turn[0]));
        store(row->turn[0], both(load(row->live), cross2(get(&row->heading), get(&row->axis))));
        accrue(row->total_pull, load(row->pull));
    }
}

void SC_KERNEL(store_tethers)(scrap_world *world, const sc_batch *batch) {
    const job j = job_for(world, batch);
    float *motions = (float *)world->link_motions;
    wide worst = zero();
    for (const sc_row *row = j.rows; row < j.rows + j.row_count; row++) {
        store_quads(motions, row->motion_at, load(row->length), load(row->pull), load(row->turn[0]),
                    load(row->turn[1]));
        sc_lanes tensions;
        store(tensions, scale(load(row->total_pull), 1 / world->dt));
        for (uint32_t lane = 0; lane < SC_LANES; lane++)
            motions[row->motion_at[lane] + offsetof(sc_link_motion, tether.tension) / sizeof(float)] =
                tensions[lane];
        wide rigid = unless(positive(load(row->softness)), load(row->live));
        wide stretch = both(rigid, sub(quotient(load(row->distance), load(row->length)), splat(1)));
        worst = greater(stretch, worst);
        world->last_step.tethers_unconverged +=
            sc_count_bits(bits_of(below(splat(SC_CONVERGED_STRETCH), stretch)));
    }
    world->last_step.tether_stretch = scrap_max(first_lane(greatest(worst)), world->last_step.tether_stretch);
}
