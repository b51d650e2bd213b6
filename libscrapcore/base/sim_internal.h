/* The sim's layout, for the files of base/ that implement it. */
#ifndef SCRAPCORE_BASE_SIM_INTERNAL_H
#define SCRAPCORE_BASE_SIM_INTERNAL_H

#include <scrapcore/cue.h>
#include <scrapcore/random.h>

#include "base/float_mode.h"
#include "base/system.h"

enum {
    SC_ERROR_TEXT_SIZE = 256
};

typedef struct sc_system {
    const char *name;
    const sc_system_hooks *hooks;
    void *self;
    uint64_t section_size; /* Of the snapshot being written. */
} sc_system;

typedef struct sc_sim_state {
    uint64_t tick, seed;
    scrap_rng random[SCRAP_RANDOM_STREAMS];
    uint32_t last_serial, reserved;
} sc_sim_state;

struct scrap_sim {
    scrap_sim_def def;
    sc_sim_state state;
    uint64_t setup_hash;
    sc_array systems;
    void *owned; /* The newest sc_own() block. */
    sc_events cues;
    scrap_cue_reader *cue_readers; /* The newest; each links to the one before. */
    sc_float_mode callers_mode;
    bool in_tick, broken;
    char *error; /* Points at `error_text`, so that a call on a const sim can log. */
    char error_text[SC_ERROR_TEXT_SIZE];
};

void sc_clear_events(scrap_sim *sim);

/* Tell the cue readers that a tick has been counted (false: out of memory), or a snapshot restored. */
bool sc_cue_readers_end_tick(scrap_sim *sim);
void sc_cue_readers_restore(scrap_sim *sim);
void sc_cue_readers_confirm(scrap_sim *sim, uint64_t tick);

/* Frees the sc_own() blocks made after `keep`. */
void sc_release_owned(scrap_sim *sim, const void *keep);

#endif
