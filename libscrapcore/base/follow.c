#include "base/follow.h"

#include "base/sim_internal.h"

void sc_sim_set_tick(scrap_sim *sim, uint64_t tick) {
    sim->state.tick = tick;
}

scrap_cue_reader *sc_sim_hide_cues(scrap_sim *sim) {
    scrap_cue_reader *readers = sim->cue_readers;
    sim->cue_readers = NULL;
    return readers;
}

scrap_result sc_sim_show_cues(scrap_sim *sim, scrap_cue_reader *readers, const scrap_cue *cues,
                              uint32_t count) {
    sim->cue_readers = readers;
    sim->cues.list.count = 0;
    for (uint32_t i = 0; i < count; i++)
        SC_TRY(sc_events_push(&sim->cues, &cues[i]));
    return sc_cue_readers_end_tick(sim) ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}
