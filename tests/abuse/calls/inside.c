/* The one look behind the API: calls inside a tick obey the error rule too, where no hash is to be had. */
#include "episode.h"

#include "base/sim_internal.h"

bool is_in_tick(const scrap_sim *sim) {
    return sim->in_tick;
}

bool is_broken(const scrap_sim *sim) {
    return sim->broken;
}

uint64_t hash_at_any_time(scrap_sim *sim) {
    if (sim->broken)
        return 0;
    bool in_tick = sim->in_tick;
    sim->in_tick = false;
    uint64_t hash = scrap_sim_hash(sim);
    sim->in_tick = in_tick;
    return hash;
}
