/* Takes the tethers through the substeps. */
#include "physics/world.h"

enum {
    BATCH_GRAIN = 4,
    STRAND_ROUNDS = 3
};

static void begin(scrap_world *world, sc_batch *batch) {
    if (batch->special_count > 0)
        sc_specials_begin(world, batch);
    else
        world->kernels->begin_tethers(world, batch);
}

/* A tether that snaps is taken out and the rest are solved again, so that it slows nothing down. */
static void end(scrap_world *world, sc_batch *batch) {
    while (batch->special_count > 0 && sc_specials_snap(world, batch))
        world->kernels->solve_tethers(world, batch, SC_TETHERS_CHANGED, world->def.tether_iterations);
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

void sc_tethers_follow(scrap_world *world) {
    sc_tether_solver *solver = &world->tethers;
    sc_parallel(world, follow_groups, (sc_range){.end = solver->whole_batches}, BATCH_GRAIN);
    uint32_t sweeps = 0;
    while (sweeps < world->def.tether_iterations && sweep_strands(world, SC_TETHERS_AGAIN, STRAND_ROUNDS))
        sweeps++;
    world->last_step.tether_iterations = sc_max_u32(world->last_step.tether_iterations, sweeps);
    for (uint32_t i = solver->whole_batches; i < solver->batches.count; i++)
        end(world, (sc_batch *)solver->batches.data + i);
}

void sc_tethers_store(scrap_world *world) {
    for (uint32_t i = 0; i < world->tethers.batches.count; i++) {
        const sc_batch *batch = (const sc_batch *)world->tethers.batches.data + i;
        world->kernels->store_tethers(world, batch);
        if (batch->special_count > 0)
            sc_specials_store(world, batch);
        world->last_step.tether_iterations =
            sc_max_u32(world->last_step.tether_iterations, batch->most_rounds);
    }
}
