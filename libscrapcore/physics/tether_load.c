/* Fills the tethers' lanes: once for each plan with their settings, and in each step with their surroundings.
 */
#include "physics/wrap.h"

/* A rigid tether stretches by its length under this acceleration of its group's mass, in m/s^2. Without
 * any give, a rope pulled straight between two pins would have no finite tension. */
#define RIGIDITY 1e7f
#define RECOVERY 0.25f

/* The spring is explicit where that is stable, which keeps its energy, and implicit where it is stiff. */
static void describe_softness(float h, const sc_link_settings *set, sc_row *row, uint32_t lane) {
    float implicit = scrap_clamp(set->stiffness * h * h * row->masses[lane], 0.05f, 1);
    float resistance = h * set->stiffness * implicit + set->damping;
    row->softness[lane] = 1 / (h * resistance);
    row->recovery[lane] = h * set->stiffness / resistance;
    row->recovery_speed[lane] = SC_MAX_FORCE;
}

static void describe_tether(const scrap_world *world, sc_batch *batch, uint32_t index, uint32_t lane) {
    sc_row *row = sc_batch_rows(&world->tethers, batch) + index;
    uint32_t link = row->link[lane] / 2, flipped = row->link[lane] % 2;
    const sc_link_settings *set = &world->links[link].set;
    float h = world->solver.h;
    for (uint32_t end = 0; end < 2; end++) {
        uint32_t body = set->body[end ^ flipped];
        scrap_vec2 arm = v2_sub(set->anchor[end ^ flipped], world->bodies[body].local_center);
        sc_node *node =
            sc_batch_nodes(&world->tethers, batch) + sc_batch_forms(&world->tethers, batch)[index].node[end];
        sc_set_lane(&row->ends[end].local_arm, lane, arm);
        batch->shaped |= node->levered |= arm.x != 0 || arm.y != 0;
        row->masses[lane] += node->inverse_mass[lane] = world->body.inverse_mass[body];
        node->inverse_inertia[lane] = world->body.inverse_inertia[body];
        node->used |= (uint8_t)(1u << lane);
    }
    sc_set_mask_lane(row->live, lane, true);
    row->give[lane] = 1 / (RIGIDITY * batch->group_mass[lane] * h * h);
    row->recovery[lane] = RECOVERY;
    row->recovery_speed[lane] = h;
    if (set->stiffness > 0)
        describe_softness(h, set, row, lane);
    batch->shaped |= row->bent |= set->tether.wrapping != SC_NONE;
    if (set->tether.snap_tension > 0 || set->tether.wrapping != SC_NONE)
        row->special |= (uint8_t)(1u << lane);
}

void sc_tethers_describe(const scrap_world *world, sc_batch *batch) {
    for (uint32_t i = 0; i < batch->row_count; i++) {
        sc_row *row = sc_batch_rows(&world->tethers, batch) + i;
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            bool used = row->link[lane] != SC_NONE;
            row->motion_at[lane] = (used ? row->link[lane] / 2 : world->link_slots.capacity) *
                                   (uint32_t)(sizeof(sc_link_motion) / sizeof(float));
            row->bend.x[lane] = 1;
            if (used)
                describe_tether(world, batch, i, lane);
        }
        batch->has_specials |= row->special != 0;
    }
}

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

static void load_guards(const scrap_world *world, const sc_node *node, sc_guard *guards,
                        uint32_t contact_slots) {
    for (uint32_t i = 0; i < 2 * SC_LANES; i++) {
        uint32_t lane = i / 2, slot = node->slot[lane] / SC_SLOT_FLOATS;
        slot_guard from = {.gap = SCRAP_MAX_DISTANCE};
        if (slot < contact_slots)
            from = ((const slot_guard *)world->tethers.slot_guards.data)[2 * slot + i % 2];
        sc_set_lane(&guards[i % 2].normal, lane, from.normal);
        guards[i % 2].gap[lane] = from.gap;
        guards[i % 2].arm[lane] = from.arm;
    }
}

/* Slots below `contact_slots` belong to bodies with a contact or a joint. */
static void load_nodes(scrap_world *world, sc_batch *batch, uint32_t contact_slots) {
    sc_tether_solver *solver = &world->tethers;
    const slot_guard *guards = solver->slot_guards.data;
    uint32_t idle = sc_add_slot(world, SC_NONE);
    batch->jostled = false;
    batch->plain = !batch->shaped;
    for (uint32_t i = 0; i < batch->node_count; i++) {
        sc_node *node = sc_batch_nodes(solver, batch) + i;
        node->guarded = false;
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            uint32_t slot = node->used >> lane & 1 ? sc_slot_for(world, node->body[lane]) : idle;
            node->slot[lane] = slot * SC_SLOT_FLOATS;
            if (slot < contact_slots) {
                batch->jostled = true;
                node->guarded |= guards[2 * (size_t)slot].gap < SCRAP_MAX_DISTANCE;
            }
        }
        if (!node->guarded)
            continue;
        batch->plain = false;
        load_guards(world, node, sc_node_guards(solver, batch, i), contact_slots);
    }
}

static bool load_specials(scrap_world *world, sc_batch *batch) {
    const sc_row *rows = sc_batch_rows(&world->tethers, batch);
    for (uint32_t i = 0; i < batch->row_count; i++) {
        for (uint32_t lane = 0; lane < SC_LANES; lane++) {
            uint32_t link = rows[i].link[lane];
            bool special = rows[i].special >> lane & 1 ||
                           (link != SC_NONE && world->link_motions[link / 2].tether.reel_speed > 0);
            if (special && !sc_specials_load(world, batch, i, lane))
                return false;
        }
    }
    return true;
}

bool sc_tethers_load(scrap_world *world) {
    sc_tether_solver *solver = &world->tethers;
    uint32_t contact_slots = world->solver.slots.count;
    solver->specials.count = 0;
    if (solver->batches.count > 0 && !find_guards(world))
        return false;
    for (uint32_t i = 0; i < solver->batches.count; i++) {
        sc_batch *batch = (sc_batch *)solver->batches.data + i;
        batch->most_rounds = batch->special_count = 0;
        batch->first_special = solver->specials.count;
        load_nodes(world, batch, contact_slots);
        if ((world->kernels->load_tethers(world, batch) || batch->has_specials) &&
            !load_specials(world, batch))
            return false;
    }
    return true;
}
