/* For a sim that follows another's timeline, as a client's follows its host's. All between ticks. */
#ifndef SCRAPCORE_BASE_FOLLOW_H
#define SCRAPCORE_BASE_FOLLOW_H

#include <scrapcore/cue.h>

void sc_sim_set_tick(scrap_sim *sim, uint64_t tick);

/* From here on the cue readers, which it returns, hear of no tick and no restore. */
scrap_cue_reader *sc_sim_hide_cues(scrap_sim *sim);

/* Ends that, and makes `cues` those of the latest tick, for the readers too. */
scrap_result sc_sim_show_cues(scrap_sim *sim, scrap_cue_reader *readers, const scrap_cue *cues,
                              uint32_t count);

#endif
