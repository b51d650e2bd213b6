/* Takes the tethers through a step: into their lanes, through the substeps, and back. */
#include "physics/world.h"

/* A rigid tether stretches by its length under this acceleration of its group's mass, in m/s^2. Without
 * any give, a rope pulled straight between two pins would have no finite tension. */
#define RIGIDITY 1e7f
/* The share of an excess length that a substep takes back. */
#define RECOVERY 0.25f
#define CONVERGED_STRETCH 0.001f

enum {
    BATCH_GRAIN = 4,
    STRAND_ROUNDS = 2,
    STRAND_SWEEPS = 1
};

/* The nearest two static surfaces of a body. */
typedef struct slot_guard {
    scrap_vec2 normal;
    float gap, arm;
} slot_guard;

static void offer_guard(slot_guard *guards, slot_guard offer) {
    uint32_t replaced = guards[1].gap > guards[0].gap;
    for (uint32_t i = 0; i < 2; i++)
        if (v2_dot(guards[i].normal, offer.normal) > 0.999f)
            replaced = i;
    if (offer.gap < guards[replaced].gap)
        guards[replaced] = offer;
}

static bool find_guards(scrap_world *world) {
    sc_array *array = &world->tethers.slot_guards;
    size_t count = 2 * (size_t)world->solver.slots.count;
    /* Sized by what is reserved, so that the first contacts allocate nothing. */
    if (!sc_array_reserve(world->sim, array, 2 * (size_t)world->solver.slots.capacity, sizeof(slot_guard)) ||
        !sc_array_reserve(world->sim, &world->tethers.guards, 2 * (size_t)world->tethers.nodes.count,
                          sizeof(sc_guard)))
        return false;
    slot_guard *guards = array->data;
    for (size_t i = 0; i < count; i++)
        guards[i] = (slot_guard){.gap = SCRAP_MAX_DISTANCE};
    for (uint32_t i = 0; i < world->touches.count; i++) {
        const sc_touch *touch = (const sc_touch *)world->touches.data + i;
        uint32_t moving = sc_is_awake(world, touch->body[1]), body = touch->body[moving];
        if (touch->count == 0 || sc_is_awake(world, touch->body[!moving]) ||
            world->body.mark[body] == SC_NONE)
            continue;
        uint32_t point = touch->count == 2 && touch->gap[1] < touch->gap[0];
        scrap_vec2 normal = moving ? touch->normal : v2_neg(touch->normal);
        scrap_vec2 arm = moving ? v2_sub(touch->point[point], touch->center_b) : touch->point[point];
        offer_guard(guards + 2 * (size_t)world->body.mark[body],
                    (slot_guard){normal, touch->gap[point], v2_cross(arm, normal)});
    }
    return true;
}

static void load_guards(scrap_world *world, sc_batch *batch, uint32_t contact_slots) {
    sc_tether_solver *solver = &world->tethers;

    for (uint32_t node = 0; node < batch->node_count; node++) {
        for (uint32_t i = 0; i < 2 * SC_LANES; i++) {
            uint32_t lane = i / 2, slot = sc_batch_nodes(solver, batch)[node].slot[lane] / SC_SLOT_FLOATS;
            slot_guard from = {.gap = SCRAP_MAX_DISTANCE};
            if (slot < contact_slots)
                from = ((const slot_guard *)solver->slot_guards.data)[2 * slot + i % 2];
            sc_guard *guard = sc_node_guards(solver, batch, node) + i % 2;
            sc_set_lane(&guard->normal, lane, from.normal);
            guard->gap[lane] = from.gap;
            guard->arm[lane] = from.arm;
        }
    }
}

/* Slots below `contact_slots` belong to bodies with a contact or a joint. */
static void load_nodes(scrap_world *world, sc_batch *batch, uint32_t contact_slots) {
    const slot_guard *guards = world->tethers.slot_guards.data;
    uint32_t idle = sc_slot_for(world, SC_NONE);
    batch->jostled = batch->guarded = false;
    sc_node *nodes = sc_batch_nodes(&world->tethers, batch);
    for (sc_node *node = nodes; node < nodes + batch->node_count; node++) {
        memset(&node->share, 0, sizeof node->share);
        memset(node->spin_share, 0, sizeof node->spin_share);
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            uint32_t body = node->body[lane], slot = body == SC_NONE ? idle : sc_slot_for(world, body);
            node->slot[lane] = slot * SC_SLOT_FLOATS;
            if (body == SC_NONE)
                continue;
            node->inverse_mass[lane] = world->body.inverse_mass[body];
            node->inverse_inertia[lane] = world->body.inverse_inertia[body];
            if (slot < contact_slots) {
                batch->jostled = true;
                batch->guarded |= guards[2 * (size_t)slot].gap < SCRAP_MAX_DISTANCE;
            }
        }
    }
}

/* The spring is explicit where that is stable, which keeps its energy, and implicit where it is stiff. */
static void load_softness(const scrap_world *world, const sc_link_settings *set, sc_row *row, uint32_t lane) {
    float h = world->solver.h,
          yield = world->body.inverse_mass[set->body[0]] + world->body.inverse_mass[set->body[1]];
    float implicit = scrap_clamp(set->stiffness * h * h * yield, 0.05f, 1);
    float resistance = h * set->stiffness * implicit + set->damping;
    row->compliance[lane] += 1 / (h * resistance);
    row->recovery[lane] = h * set->stiffness / resistance;
    row->recovery_speed[lane] = SC_MAX_FORCE;
}

static void load_row(const scrap_world *world, sc_batch *batch, sc_row *row, uint32_t lane) {
    uint32_t link = row->link[lane] / 2, flipped = row->link[lane] % 2;
    const sc_link_settings *set = &world->links[link].set;
    const sc_link_motion *motion = &world->link_motions[link];
    float h = world->solver.h;
    sc_set_lane(&row->base, lane,
                v2_sub(sc_center(world, set->body[!flipped]), sc_center(world, set->body[flipped])));
    for (uint32_t end = 0; end < 2; end++) {
        scrap_vec2 arm = sc_arm(world, set->body[end], set->anchor[end]);
        sc_set_lane(&row->ends[end ^ flipped].first_arm, lane, arm);
        batch->levered |= arm.x != 0 || arm.y != 0;
    }
    sc_set_mask_lane(row->live, lane, true);
    sc_set_mask_lane(row->wrapped, lane, false);
    sc_set_lane(&row->bend, lane, v2(1, 0));
    row->length[lane] = motion->tether.length;
    row->pull[lane] = motion->tether.impulse;
    row->total_pull[lane] = 0;
    row->turn[0][lane] = motion->tether.turn[0];
    row->turn[1][lane] = motion->tether.turn[1];
    row->compliance[lane] = motion->tether.length / (RIGIDITY * batch->group_mass[lane] * h * h);
    row->recovery[lane] = RECOVERY;
    row->recovery_speed[lane] = h;
    if (set->stiffness > 0)
        load_softness(world, set, row, lane);
}

static bool load_batch(scrap_world *world, sc_batch *batch, uint32_t contact_slots) {
    load_nodes(world, batch, contact_slots);
    batch->levered = false;
    batch->most_rounds = batch->special_count = 0;
    batch->first_special = world->tethers.specials.count;
    sc_row *rows = sc_batch_rows(&world->tethers, batch);
    for (uint32_t i = 0; i < batch->row_count; i++) {
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            if (rows[i].link[lane] == SC_NONE)
                continue;
            load_row(world, batch, &rows[i], lane);
            uint32_t link = rows[i].link[lane] / 2;
            const sc_link_settings *set = &world->links[link].set;
            bool special = set->tether.snap_tension > 0 || set->tether.wrapping != SC_NONE ||
                           world->link_motions[link].tether.reel_speed > 0;
            if (special && !sc_specials_load(world, batch, i, lane))
                return false;
        }
    }
    if (batch->guarded)
        load_guards(world, batch, contact_slots);
    return true;
}

bool sc_tethers_load(scrap_world *world) {
    sc_tether_solver *solver = &world->tethers;
    uint32_t contact_slots = world->solver.slots.count;
    solver->specials.count = 0;
    if (solver->batches.count > 0 && !find_guards(world))
        return false;
    for (uint32_t i = 0; i < solver->batches.count; i++)
        if (!load_batch(world, (sc_batch *)solver->batches.data + i, contact_slots))
            return false;
    return true;
}

static void begin(scrap_world *world, sc_batch *batch) {
    if (batch->special_count > 0)
        sc_specials_begin(world, batch);
    else
        world->kernels->begin_tethers(world, batch);
}

/* A tether that snaps is taken out and the rest are solved again, so that it slows nothing down. */
static void end(scrap_world *world, sc_batch *batch) {
    while (batch->special_count > 0 && sc_specials_snap(world, batch))
        world->kernels->solve_tethers(world, batch, SC_TETHERS_AGAIN, world->def.tether_iterations);
    world->kernels->end_tethers(world, batch);
    if (batch->special_count > 0)
        sc_specials_end(world, batch);
}

static void lead_groups(scrap_world *world, sc_range range) {
    for (uint32_t i = range.first; i < range.end; i++) {
        sc_batch *batch = (sc_batch *)world->tethers.batches.data + i;
        begin(world, batch);
        world->kernels->solve_tethers(world, batch, SC_TETHERS_FIRST, world->def.tether_iterations);
        if (!batch->jostled)
            end(world, batch);
    }
}

static void follow_groups(scrap_world *world, sc_range range) {
    for (uint32_t i = range.first; i < range.end; i++) {
        sc_batch *batch = (sc_batch *)world->tethers.batches.data + i;
        if (!batch->jostled)
            continue;
        world->kernels->solve_tethers(world, batch, SC_TETHERS_AGAIN, world->def.tether_iterations);
        end(world, batch);
    }
}

static bool sweep_strands(scrap_world *world, sc_tether_pass pass, uint32_t rounds) {
    bool worked = false;
    for (uint32_t i = world->tethers.whole_batches; i < world->tethers.batches.count; i++)
        worked |= world->kernels->solve_tethers(world, (sc_batch *)world->tethers.batches.data + i, pass,
                                                sc_min_u32(rounds, world->def.tether_iterations));
    return worked;
}

void sc_tethers_lead(scrap_world *world, uint32_t substep) {
    sc_tether_solver *solver = &world->tethers;
    sc_parallel(world, lead_groups, (sc_range){.end = solver->whole_batches}, BATCH_GRAIN);
    for (uint32_t i = solver->whole_batches; i < solver->batches.count; i++)
        begin(world, (sc_batch *)solver->batches.data + i);
    if (substep == 0)
        sweep_strands(world, SC_TETHERS_WARM, 0);
    sweep_strands(world, SC_TETHERS_FIRST, STRAND_ROUNDS);
}

void sc_tethers_follow(scrap_world *world, uint32_t substep) {
    sc_tether_solver *solver = &world->tethers;
    sc_parallel(world, follow_groups, (sc_range){.end = solver->whole_batches}, BATCH_GRAIN);
    for (uint32_t sweep = 0; sweep < STRAND_SWEEPS && sweep_strands(world, SC_TETHERS_AGAIN, STRAND_ROUNDS);)
        sweep++;
    /* Later strands have moved the earlier ones, and the stats need the true lengths. */
    if (substep + 1 == world->def.substeps)
        sweep_strands(world, SC_TETHERS_AGAIN, 0);
    for (uint32_t i = solver->whole_batches; i < solver->batches.count; i++)
        end(world, (sc_batch *)solver->batches.data + i);
}

static void store_row(scrap_world *world, const sc_row *row, uint32_t lane) {
    sc_link_motion *motion = &world->link_motions[row->link[lane] / 2];
    motion->tether.impulse = row->pull[lane];
    motion->tether.tension = row->total_pull[lane] / world->dt;
    motion->tether.turn[0] = row->turn[0][lane];
    motion->tether.turn[1] = row->turn[1][lane];
    if (row->distance[lane] <= row->length[lane] || row->recovery_speed[lane] == SC_MAX_FORCE)
        return;
    float stretch = row->distance[lane] / row->length[lane] - 1;
    world->last_step.tether_stretch = scrap_max(world->last_step.tether_stretch, stretch);
    world->last_step.tethers_unconverged += stretch > CONVERGED_STRETCH;
}

void sc_tethers_store(scrap_world *world) {
    for (uint32_t i = 0; i < world->tethers.batches.count; i++) {
        const sc_batch *batch = (const sc_batch *)world->tethers.batches.data + i;
        const sc_row *rows = sc_batch_rows(&world->tethers, batch);
        for (const sc_row *row = rows; row < rows + batch->row_count; row++)
            for (uint32_t lane = 0; lane < SC_LANES; lane++)
                if (row->link[lane] != SC_NONE)
                    store_row(world, row, lane);
        if (batch->special_count > 0)
            sc_specials_store(world, batch);
        world->last_step.tether_iterations =
            sc_max_u32(world->last_step.tether_iterations, batch->most_rounds);
    }
}
