/* The scalar side of tethers that winch, wrap or snap. It edits their lanes around the kernel's work. */
#include "physics/wrap.h"

/* The default stall force for each kilogram of the group, and the share of it at which a winch slows. */
#define WINCH_ACCELERATION 200.0f
#define FULL_SPEED_SHARE 0.75f

enum {
    RUNNING,
    SLOWING,
    STALLED
};

#define FOR_SPECIALS(special, world, batch)                                                                  \
    for (sc_special * (special) = (sc_special *)(world)->tethers.specials.data + (batch)->first_special,     \
                      *specials_end = (special) + (batch)->special_count;                                    \
         (special) < specials_end; (special)++)

static sc_row *row_of(const scrap_world *world, const sc_batch *batch, const sc_special *special) {
    return sc_batch_rows(&world->tethers, batch) + special->row;
}

static bool shapes_are_near(const scrap_world *world, uint32_t a, uint32_t b) {
    const uint64_t *pairs = world->broad.pairs.data;
    uint64_t key = sc_key(sc_min_u32(a, b), sc_max_u32(a, b));
    uint32_t at = sc_search_keys(pairs, world->touches.count, sizeof *pairs, key);
    return at < world->touches.count && pairs[at] == key &&
           ((const sc_touch *)world->touches.data)[at].count > 0;
}

/* Two moving bodies that are reeled together press on a contact that is only as firm as the lighter. */
static float default_winch_force(const scrap_world *world, const sc_link_settings *set, float group_mass) {
    float lighter = scrap_min(world->bodies[set->body[0]].mass, world->bodies[set->body[1]].mass);
    if (lighter > 0)
        SC_FOR_SHAPES(a, world, set->body[0])
    SC_FOR_SHAPES(b, world, set->body[1])
    if (shapes_are_near(world, a, b))
        return WINCH_ACCELERATION * lighter;
    return WINCH_ACCELERATION * group_mass;
}

bool sc_specials_load(scrap_world *world, sc_batch *batch, uint32_t row, uint32_t lane) {
    sc_special *special = sc_array_push(world->sim, &world->tethers.specials, sizeof *special);
    if (!special)
        return false;
    const sc_row *lanes = sc_batch_rows(&world->tethers, batch) + row;
    *special = (sc_special){
        .link = lanes->link[lane] / 2, .row = row, .lane = lane, .flipped = lanes->link[lane] % 2};
    const sc_link_settings *set = &world->links[special->link].set;
    float force = set->tether.winch_force > 0 ? set->tether.winch_force
                                              : default_winch_force(world, set, batch->group_mass[lane]);
    special->stall_impulse = force * world->solver.h;
    special->slack_compliance = lanes->compliance[lane];
    batch->special_count++;
    if (set->tether.wrapping != SC_NONE) {
        for (uint32_t end = 0; end < 2; end++)
            special->anchor[end] = sc_anchor(world, special->link, end);
        sc_index_prepare(world, &world->resting, 2 * world->def.substeps);
        sc_wraps_refresh(world, special->link, special->anchor);
    }
    return true;
}

static void follow_anchors(scrap_world *world, const sc_batch *batch, sc_special *special) {
    const sc_row_form *form = sc_batch_forms(&world->tethers, batch) + special->row;
    for (uint32_t end = 0; end < 2; end++) {
        uint32_t side = end ^ special->flipped, lane = special->lane;
        const sc_node *node = sc_batch_nodes(&world->tethers, batch) + form->node[side];
        const sc_slot *slot = (const sc_slot *)world->solver.slots.data + node->slot[lane] / SC_SLOT_FLOATS;
        scrap_vec2 arm = sc_lane(&row_of(world, batch, special)->ends[side].first_arm, lane);
        arm = v2_rotate(sc_small_rotation(scrap_clamp(slot->turn, -SCRAP_PI, SCRAP_PI)), arm);
        scrap_vec2 to = v2_add(v2_add(sc_center(world, node->body[lane]), v2(slot->dx, slot->dy)), arm);
        sc_wraps_follow(world, special->link, special->anchor, end, to);
    }
}

/* The kernel sees a wrapped tether as a straight one of the same length, whose far end is turned. */
static void straighten(scrap_world *world, const sc_batch *batch, sc_special *special) {
    follow_anchors(world, batch, special);
    const sc_wrapping *wrapping = sc_wrapping_of(world, special->link);
    sc_row *row = row_of(world, batch, special);
    scrap_vec2 ways[2] = {{1, 0}, {1, 0}};
    sc_set_mask_lane(row->wrapped, special->lane, wrapping->count > 0);
    if (wrapping->count > 0) {
        float span = sc_wraps_measure(wrapping, special->anchor, ways);
        sc_set_lane(&row->span, special->lane,
                    v2_scale(ways[special->flipped], special->flipped ? -span : span));
    }
    scrap_vec2 near = ways[special->flipped], far = ways[!special->flipped];
    sc_set_lane(&row->bend, special->lane, v2(v2_dot(near, far), v2_cross(near, far)));
}

static float winch_speed_share(const sc_special *special, float pull) {
    return scrap_clamp((1 - pull / special->stall_impulse) / (1 - FULL_SPEED_SHARE), 0, 1);
}

static void reel(sc_link_motion *motion, sc_row *row, uint32_t lane, float distance) {
    float length = scrap_move_towards(motion->tether.length, motion->tether.goal, distance);
    row->length[lane] = motion->tether.length = length;
    if (length == motion->tether.goal)
        motion->tether.reel_speed = 0;
}

/* Reeling in a rigid tether is part of the solve, so that a load that meets a wall stalls it at once. */
static void start_winch(scrap_world *world, sc_row *row, sc_special *special) {
    sc_link_motion *motion = &world->link_motions[special->link];
    float step = motion->tether.reel_speed * world->solver.h,
          left = motion->tether.length - motion->tether.goal;
    special->winching = step > 0 && left > 0 && world->links[special->link].set.stiffness == 0;
    special->take = scrap_min(step, left);
    special->strain = winch_speed_share(special, row->pull[special->lane]) < 1 ? SLOWING : RUNNING;
    if (step > 0 && !special->winching)
        reel(motion, row, special->lane,
             left > 0 ? step * winch_speed_share(special, row->pull[special->lane]) : step);
}

void sc_specials_begin(scrap_world *world, sc_batch *batch) {
    FOR_SPECIALS(special, world, batch) {
        if (sc_wrapping_of(world, special->link))
            straighten(world, batch, special);
        start_winch(world, row_of(world, batch, special), special);
    }
    world->kernels->begin_tethers(world, batch);
    FOR_SPECIALS(special, world, batch)
    special->held_target = row_of(world, batch, special)->target[special->lane];
}

/* The length is linear in the impulse within each state. Moving one state a round cannot skip the middle. */
void sc_winches_adjust(const scrap_world *world, const sc_batch *batch) {
    FOR_SPECIALS(special, world, batch) {
        if (!special->winching)
            continue;
        sc_row *row = row_of(world, batch, special);
        float share = winch_speed_share(special, row->pull[special->lane]);
        int32_t wanted = share >= 1 ? RUNNING : share > 0 ? SLOWING : STALLED;
        special->strain += (wanted > special->strain) - (wanted < special->strain);
        float takes[] = {special->take, special->take / (1 - FULL_SPEED_SHARE), 0};
        float give =
            special->strain == SLOWING ? takes[SLOWING] / (world->solver.h * special->stall_impulse) : 0;
        row->target[special->lane] = special->held_target - takes[special->strain];
        row->compliance[special->lane] = special->slack_compliance + give;
    }
}

/* Takes out the most overloaded tether of each lane, which may spare the others. */
bool sc_specials_snap(const scrap_world *world, const sc_batch *batch) {
    sc_special *worst[SC_LANES] = {0};
    sc_lanes overload = {0};
    FOR_SPECIALS(special, world, batch) {
        const sc_row *row = row_of(world, batch, special);
        float limit = world->links[special->link].set.tether.snap_tension * world->dt;
        float load = limit > 0 ? (row->total_pull[special->lane] + row->pull[special->lane]) / limit : 0;
        if (!special->snapped && load > 1 && load > overload[special->lane]) {
            overload[special->lane] = load;
            worst[special->lane] = special;
        }
    }
    bool snapped = false;
    for (uint32_t lane = 0; lane < SC_LANES; lane++) {
        if (!worst[lane])
            continue;
        sc_row *row = row_of(world, batch, worst[lane]);
        sc_set_mask_lane(row->live, lane, false);
        sc_set_lane(&row->impulse, lane, v2(0, 0));
        row->pull[lane] = 0;
        snapped = worst[lane]->snapped = true;
    }
    return snapped;
}

void sc_specials_end(const scrap_world *world, const sc_batch *batch) {
    FOR_SPECIALS(special, world, batch) {
        sc_row *row = row_of(world, batch, special);
        row->compliance[special->lane] = special->slack_compliance;
        if (special->winching)
            reel(&world->link_motions[special->link], row, special->lane,
                 special->take * winch_speed_share(special, row->pull[special->lane]));
    }
}

void sc_specials_store(scrap_world *world, const sc_batch *batch) {
    FOR_SPECIALS(special, world, batch)
    if (sc_wrapping_of(world, special->link))
        follow_anchors(world, batch, special);
}

scrap_result sc_tethers_snap(scrap_world *world) {
    for (uint32_t i = 0; i < world->tethers.specials.count; i++) {
        const sc_special *special = (const sc_special *)world->tethers.specials.data + i;
        if (!special->snapped)
            continue;
        scrap_world_event event = sc_link_event(world, special->link, SCRAP_WORLD_TETHER_SNAPPED);
        if (world->def.report & SCRAP_REPORT_LINKS)
            SC_TRY(sc_events_push(&world->events, &event));
        sc_link_remove(world, special->link);
    }
    return SCRAP_OK;
}
