/* The order of a step's substeps, and the slots and blocks that they work on. */
#include "physics/world.h"

#define CONTACT_HERTZ 40.0f
#define CONTACT_DAMPING 10.0f
#define JOINT_HERTZ 60.0f
#define JOINT_DAMPING 2.0f

enum {
    SLOT_GRAIN = 1024,
    BLOCK_GRAIN = 16,
    BOUNCE_ROUNDS = 3,
    CROWDED = SC_COLORS - 1
};

static sc_softness softness(float hertz, float damping_ratio, float h) {
    float omega = SCRAP_TAU * hertz, spread = 2 * damping_ratio + h * omega,
          leak = 1 / (1 + h * omega * spread);
    return (sc_softness){omega / spread, 1 - leak, leak};
}

void sc_solver_init(scrap_world *world) {
    sc_solver *solver = &world->solver;
    float h = solver->h = world->dt / (float)world->def.substeps,
          hertz = scrap_min(CONTACT_HERTZ, 1 / (6 * h));
    solver->substep_share = 1 / (float)world->def.substeps;
    solver->contact_softness[0] = softness(hertz, CONTACT_DAMPING, h);
    solver->contact_softness[1] = softness(2 * hertz, CONTACT_DAMPING, h);
    solver->joint_softness = softness(scrap_min(JOINT_HERTZ, 1 / (4 * h)), JOINT_DAMPING, h);
}

void sc_solver_free(scrap_world *world) {
    sc_array_free(world->sim, &world->solver.slots);
    sc_array_free(world->sim, &world->solver.infos);
    sc_array_free(world->sim, &world->solver.blocks);
    sc_array_free(world->sim, &world->solver.lane_touches);
    sc_array_free(world->sim, &world->solver.joints);
}

/* The forecast holds a whole step's damping. In the solver it acts in each substep, on the true speed. */
static inline float first_speed(const scrap_world *world, float speed, float gain, float drag, float ease,
                                float decay) {
    if (drag > 0)
        return speed * decay + world->solver.substep_share * (gain + drag * speed * world->dt) / ease;
    return speed + world->solver.substep_share * gain;
}

uint32_t sc_add_slot(scrap_world *world, uint32_t body) {
    const sc_body_columns *b = &world->body;
    uint32_t index = world->solver.slots.count++;
    sc_slot *slot = (sc_slot *)world->solver.slots.data + index;
    sc_slot_info *info = (sc_slot_info *)world->solver.infos.data + index;
    if (body == SC_NONE || !sc_is_awake(world, body)) {
        *slot = (sc_slot){0};
        *info = (sc_slot_info){.body = SC_NONE};
        return index;
    }
    float vx = b->vx[body], vy = b->vy[body], w = b->w[body], decay = b->decay[body],
          spin_decay = b->spin_decay[body];
    bool dynamic = sc_is_dynamic(world, body);
    *slot = (sc_slot){
        .vx = first_speed(world, vx, b->gain_x[body], b->drag[body], b->ease[body], decay),
        .vy = first_speed(world, vy, b->gain_y[body], b->drag[body], b->ease[body], decay),
        .w = first_speed(world, w, b->gain_w[body], b->spin_drag[body], b->spin_ease[body], spin_decay)};
    *info = (sc_slot_info){
        .decay = {decay, decay, spin_decay}, .last = {vx, vy, w}, .body = dynamic ? body : SC_NONE};
    if (dynamic)
        b->mark[body] = index;
    return index;
}

static bool reserve_slots(scrap_world *world, uint32_t pairs) {
    size_t constraints = (size_t)pairs + world->awake_joints.count + world->tether_count;
    size_t moved = 2 * constraints < world->body_slots.count ? 2 * constraints : world->body_slots.count;
    size_t slots = 1 + moved + constraints + world->tethers.batches.count;
    world->solver.slots.count = 0;
    return sc_array_reserve(world->sim, &world->solver.slots, slots, sizeof(sc_slot)) &&
           sc_array_reserve(world->sim, &world->solver.infos, slots, sizeof(sc_slot_info));
}

static bool reserve_blocks(scrap_world *world, size_t blocks) {
    return sc_array_reserve(world->sim, &world->solver.blocks, blocks, sizeof(sc_contact_block)) &&
           sc_array_reserve(world->sim, &world->solver.lane_touches, blocks * SC_LANES, sizeof(uint32_t));
}

bool sc_solver_reserve(scrap_world *world, uint32_t pairs) {
    return reserve_slots(world, pairs) && reserve_blocks(world, pairs / SC_LANES + SC_COLORS);
}

/* Gives each contact the first colour that neither of its bodies has yet, and counts the colours. */
static void color_contacts(scrap_world *world, uint32_t *counts) {
    sc_slot_info *infos = world->solver.infos.data;
    sc_touch *touches = world->touches.data;
    for (sc_touch *touch = touches; touch < touches + world->touches.count; touch++) {
        if (touch->count == 0)
            continue;
        sc_slot_info *a = &infos[touch->slot[0] = sc_slot_for(world, touch->body[0])];
        sc_slot_info *b = &infos[touch->slot[1] = sc_slot_for(world, touch->body[1])];
        uint32_t color = sc_lowest_bit(~(a->colors | b->colors) | (uint64_t)1 << CROWDED);
        a->colors |= (uint64_t)1 << color;
        b->colors |= (uint64_t)1 << color;
        touch->color = (uint8_t)color;
        counts[color]++;
    }
}

static bool load_contacts(scrap_world *world) {
    sc_solver *solver = &world->solver;
    uint32_t counts[SC_COLORS] = {0}, next[SC_COLORS], blocks = 0;
    solver->color_count = 0;
    if (world->touches.count == 0)
        return true;
    color_contacts(world, counts);
    for (uint32_t color = 0; color < SC_COLORS && counts[color] > 0; color++) {
        next[color] = blocks * SC_LANES;
        blocks += color == CROWDED ? counts[color] : (counts[color] + SC_LANES - 1) / SC_LANES;
        solver->color_ends[solver->color_count++] = blocks;
    }
    if (!reserve_blocks(world, blocks))
        return false;
    uint32_t *lanes = solver->lane_touches.data;
    if (blocks > 0)
        memset(lanes, 0xFF, (size_t)blocks * SC_LANES * sizeof *lanes);
    for (uint32_t i = 0; i < world->touches.count; i++) {
        const sc_touch *touch = (const sc_touch *)world->touches.data + i;
        if (touch->count == 0)
            continue;
        lanes[next[touch->color]] = i;
        next[touch->color] += touch->color == CROWDED ? SC_LANES : 1;
    }
    return true;
}

static void solve_contacts(scrap_world *world, sc_contact_pass pass) {
    const sc_solver *solver = &world->solver;
    for (uint32_t color = 0, first = 0; color < solver->color_count; first = solver->color_ends[color++]) {
        sc_range blocks = {.first = first, .end = solver->color_ends[color], .argument = pass};
        sc_parallel(world, world->kernels->solve_contacts, blocks,
                    color == CROWDED ? UINT32_MAX : BLOCK_GRAIN);
    }
}

/* All that acted on a body in the last substep acts again, so its change of velocity is the warm start. */
static void repeat_impulses(scrap_world *world, sc_range range) {
    sc_slot *restrict slots = world->solver.slots.data;
    sc_slot_info *restrict infos = world->solver.infos.data;
    for (uint32_t i = range.first; i < range.end; i++) {
        float now[4], next[4];
        memcpy(now, &slots[i], sizeof now);
        for (int k = 0; k < 4; k++)
            next[k] = now[k] + infos[i].decay[k] * (now[k] - infos[i].last[k]);
        memcpy(infos[i].last, now, sizeof now);
        memcpy(&slots[i], next, sizeof next);
    }
}

static void move_slots(scrap_world *world, sc_range range) {
    float *slots = world->solver.slots.data, h = world->solver.h;
    for (size_t i = (size_t)range.first * SC_SLOT_FLOATS; i < (size_t)range.end * SC_SLOT_FLOATS;
         i += SC_SLOT_FLOATS)
        for (size_t k = 0; k < 4; k++)
            slots[i + SC_SLOT_MOVE + k] += h * slots[i + k];
}

static void store_slots(scrap_world *world, sc_range range) {
    const sc_body_columns *b = &world->body;
    float farthest = world->def.max_speed * world->dt;
    for (uint32_t i = range.first; i < range.end; i++) {
        const sc_slot *slot = (const sc_slot *)world->solver.slots.data + i;
        uint32_t body = ((const sc_slot_info *)world->solver.infos.data)[i].body;
        if (body == SC_NONE)
            continue;
        scrap_vec2 move =
            v2(scrap_clamp(slot->dx, -farthest, farthest), scrap_clamp(slot->dy, -farthest, farthest));
        scrap_vec2 surprise = v2_sub(move, sc_move(world, body));
        b->mark[body] = SC_NONE;
        b->vx[body] = slot->vx;
        b->vy[body] = slot->vy;
        b->w[body] = slot->w;
        b->gain_x[body] = b->gain_y[body] = b->gain_w[body] = 0;
        b->move_x[body] = move.x;
        b->move_y[body] = move.y;
        b->turn[body] = scrap_clamp(slot->turn, -SCRAP_PI, SCRAP_PI);
        float half = world->bodies[body].thickness / 2;
        if (v2_dot(move, move) > half * half && v2_dot(surprise, surprise) > half * half / 4 &&
            sc_stop_at_resting_shapes(world, body) && world->bodies[body].link_count > 0)
            world->solver.cut_short[range.share] = 1;
    }
}

bool sc_solve(scrap_world *world) {
    if (!sc_tethers_plan(world) || !reserve_slots(world, world->touches.count))
        return false;
    sc_add_slot(world, SC_NONE);
    if (!load_contacts(world) || !sc_joints_load(world) || !sc_tethers_load(world))
        return false;
    sc_range slots = {.end = world->solver.slots.count};
    solve_contacts(world, SC_PASS_PREPARE);
    sc_joints_aim(world);
    for (uint32_t substep = 0; substep < world->def.substeps; substep++) {
        if (substep > 0)
            sc_parallel(world, repeat_impulses, slots, SLOT_GRAIN);
        sc_tethers_lead(world, substep);
        sc_joints_solve(world, true);
        solve_contacts(world, SC_PASS_PUSH);
        sc_tethers_follow(world);
        sc_parallel(world, move_slots, slots, SLOT_GRAIN);
        sc_joints_aim(world);
        sc_joints_solve(world, false);
        solve_contacts(world, SC_PASS_RELAX);
    }
    /* A body that bounces off two things at once needs a few rounds to keep its energy. */
    for (uint32_t round = 0; round < (world->solver.color_count > 1 ? BOUNCE_ROUNDS : 1); round++)
        solve_contacts(world, SC_PASS_BOUNCE);
    solve_contacts(world, SC_PASS_FINISH);
    sc_tethers_store(world);
    memset(world->solver.cut_short, 0, sizeof world->solver.cut_short);
    sc_parallel(world, store_slots, slots, SLOT_GRAIN);
    return true;
}
