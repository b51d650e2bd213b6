/* Loops on the caller's job system. */
#include "base/float_mode.h"
#include "physics/world.h"

typedef struct loop {
    scrap_world *world;
    sc_range_fn *function;
    sc_range whole;
    uint32_t shares;
} loop;

static void run_share(void *context, uint32_t share) {
    const loop *job = context;
    uint64_t count = job->whole.end - job->whole.first;
    sc_range range = {job->whole.first + (uint32_t)(count * share / job->shares),
                      job->whole.first + (uint32_t)(count * (share + 1) / job->shares), share,
                      job->whole.argument};
    sc_float_mode mode = sc_float_mode_enter();
    job->function(job->world, range);
    sc_float_mode_leave(mode);
}

uint32_t sc_share_count(const scrap_world *world, uint32_t count, uint32_t grain) {
    return world->def.workers == 1 ? 1 : sc_max_u32(sc_min_u32(world->def.workers, count / grain), 1);
}

uint32_t sc_parallel(scrap_world *world, sc_range_fn *function, sc_range range, uint32_t grain) {
    loop job = {world, function, range, sc_share_count(world, range.end - range.first, grain)};
    if (job.shares == 1)
        function(world, range);
    else
        world->def.parallel_for(world->def.parallel_user, job.shares, run_share, &job);
    return job.shares;
}
