/* One step, from start to end. */
#include "physics/world.h"

enum {
    BODY_BLOCK_GRAIN = 256,
    PAIR_GRAIN = 128
};

static bool list_links(scrap_world *world) {
    if (world->links_are_listed)
        return true;
    sc_wake_across_links(world);
    world->awake_joints.count = 0;
    SC_FOR_SLOTS (link, &world->link_slots) {
        if (world->links[link].set.kind != SC_LINK_JOINT || !sc_link_is_awake(world, link))
            continue;
        uint32_t *entry = sc_array_push(world->sim, &world->awake_joints, sizeof *entry);
        if (!entry)
            return false;
        *entry = link;
    }
    return world->links_are_listed = true;
}

static bool wake_touched(scrap_world *world) {
    uint32_t sleepers = world->sleeper_count;
    for (uint32_t i = 0; world->sleeper_count > 0 && i < world->touches.count; i++) {
        const sc_touch *touch = (const sc_touch *)world->touches.data + i;
        for (int end = 0; end < 2 && touch->flags & SC_TOUCH_WAKES; end++)
            if (sc_bits_has(world->asleep, touch->body[end]) && sc_is_dynamic(world, touch->body[end]))
                sc_wake(world, touch->body[end]);
    }
    return world->sleeper_count != sleepers;
}

static sc_range body_blocks(const scrap_world *world) {
    return (sc_range){.end = (world->body_slots.end + SC_LANES - 1) / SC_LANES};
}

/* Bodies that are woken bring pairs of their own, so the search is then repeated. */
static bool find_touches(scrap_world *world) {
    do {
        world->touches.count = 0;
        if (!list_links(world))
            return false;
        sc_parallel(world, world->kernels->forecast, body_blocks(world), BODY_BLOCK_GRAIN);
        if (!sc_find_pairs(world) ||
            !sc_array_reserve(world->sim, &world->touches, (size_t)world->broad.pairs.count + 1,
                              sizeof(sc_touch)))
            return false;
        world->last_step.pairs = world->touches.count = world->broad.pairs.count;
        sc_parallel(world, world->kernels->touch_pairs, (sc_range){.end = world->touches.count}, PAIR_GRAIN);
    } while (wake_touched(world));
    sc_drop_hidden_touches(world);
    return true;
}

scrap_result scrap_world_step(scrap_world *world) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_IN_TICK(world->sim));
    world->last_step = (scrap_world_stats){0};
    world->moving_is_filled = false;
    for (uint32_t i = 0; i < world->pending_events.count; i++)
        SC_TRY(sc_events_push(&world->events, (const scrap_world_event *)world->pending_events.data + i));
    world->pending_events.count = 0;
    SC_TRY(sc_end_retired_contacts(world));
    sc_wake_in_moving_fields(world);
    if (!find_touches(world) || !sc_solve(world)) {
        memset(world->body.mark, 0xFF, world->body_slots.end * sizeof *world->body.mark);
        return sc_sim_break(world->sim);
    }
    SC_TRY(sc_update_contacts(world));
    sc_parallel(world, world->kernels->advance, body_blocks(world), BODY_BLOCK_GRAIN);
    for (const sc_restraint *restraint = world->restraints; restraint; restraint = restraint->next)
        restraint->apply(restraint->system);
    SC_TRY(sc_tethers_snap(world));
    /* A solver that ran out of rounds, or was overruled, does not know where it left the ends. */
    if (world->last_step.tether_iterations >= world->def.tether_iterations ||
        memchr(world->solver.cut_short, 1, world->def.workers))
        sc_tethers_measure_stretch(world);
    if (world->def.sleep_speed > 0)
        sc_sleep_resting_islands(world);
    return SCRAP_OK;
}
