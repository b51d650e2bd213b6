/* A reader keeps each cue until it is final. A restore puts the cues that it undid in doubt; the ticks
 * that run again claim them, and those that nothing has claimed in time are cancelled. */
#include <scrapcore/cue.h>

#include "base/sim_internal.h"

typedef enum cue_fate {
    HAPPENED,
    IN_DOUBT,
    CANCELLED,
    CONFIRMED,
    FORGOTTEN
} cue_fate;

typedef struct known_cue {
    scrap_cue cue; /* Its number is 0 until it has been reported as new. */
    cue_fate fate;
} known_cue;

struct scrap_cue_reader {
    scrap_sim *sim;
    scrap_cue_reader *older;
    scrap_cue_reader_def def;
    sc_array known;
    uint32_t cursor; /* No cue before it has a report waiting. */
    uint64_t final_below, last_number;
};

static const scrap_cue_reader_def default_def = {.shift_ticks = 2, .history_ticks = 64, .reserve = 256};

scrap_result scrap_sim_cue3(scrap_sim *sim, uint32_t kind, uint64_t key, scrap_vec3 position, float value) {
    SC_TRY(sc_expect_tick(sim, "scrap_sim_cue", true));
    scrap_cue cue = {.key = key,
                     .tick = sim->state.tick,
                     .kind = kind,
                     .position = {position.x, position.y},
                     .z = position.z,
                     .value = value};
    SC_REQUIRE(sim, sc_finite2(cue.position) && isfinite(cue.z) && isfinite(value),
               "the position or value of a cue of kind %u is not finite.", kind);
    return sc_events_push(&sim->cues, &cue);
}

scrap_result scrap_sim_cue(scrap_sim *sim, uint32_t kind, uint64_t key, scrap_vec2 position, float value) {
    return scrap_sim_cue3(sim, kind, key, scrap_v3(position.x, position.y, 0), value);
}

uint32_t scrap_sim_cues_sized(const scrap_sim *sim, uint32_t first, scrap_cue *cues, uint32_t capacity,
                              size_t cue_size) {
    return sim ? sc_events_copy(&sim->cues, first, cues, capacity, cue_size) : 0;
}

void scrap_cue_reader_def_init(scrap_cue_reader_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

scrap_result scrap_cue_reader_create(scrap_sim *sim, const scrap_cue_reader_def *def,
                                     scrap_cue_reader **reader) {
    SC_REQUIRE(sim, reader, "reader is NULL.");
    *reader = NULL;
    SC_REQUIRE(sim, sim, "sim is NULL.");
    scrap_cue_reader draft = {.sim = sim, .older = sim->cue_readers, .def = default_def};
    SC_TRY(SC_DEF_READ(sim, def, &draft.def));
    scrap_cue_reader *made = sc_alloc(sim, sizeof *made);
    if (!made || !sc_array_reserve(sim, &draft.known, draft.def.reserve, sizeof(known_cue))) {
        sc_free(sim, made);
        return SCRAP_ERROR_MEMORY;
    }
    *made = draft;
    *reader = sim->cue_readers = made;
    return SCRAP_OK;
}

void scrap_cue_reader_destroy(scrap_cue_reader *reader) {
    if (!reader)
        return;
    scrap_cue_reader **link = &reader->sim->cue_readers;
    while (*link != reader)
        link = &(*link)->older;
    *link = reader->older;
    sc_array_free(reader->sim, &reader->known);
    sc_free(reader->sim, reader);
}

/* Confirms what is final, and drops what has been reported in full. */
static void settle(scrap_cue_reader *reader) {
    known_cue *known = reader->known.data;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < reader->known.count; i++) {
        if (known[i].fate == HAPPENED && known[i].cue.tick < reader->final_below)
            known[i].fate = CONFIRMED;
        bool unheard = known[i].fate == CANCELLED && known[i].cue.number == 0;
        if (known[i].fate != FORGOTTEN && !unheard)
            known[kept++] = known[i];
    }
    reader->known.count = kept;
    reader->cursor = 0;
}

/* Cancels the cues in doubt that no tick from `tick` on can claim. Returns how many stay in doubt. */
static uint32_t cancel_unclaimed(scrap_cue_reader *reader, uint64_t tick) {
    known_cue *known = reader->known.data;
    uint32_t in_doubt = 0;
    for (uint32_t i = 0; i < reader->known.count; i++) {
        if (known[i].fate == IN_DOUBT && known[i].cue.tick + reader->def.shift_ticks < tick)
            known[i].fate = CANCELLED;
        in_doubt += known[i].fate == IN_DOUBT;
    }
    return in_doubt;
}

/* The cue in doubt that `cue` repeats: one of the same tick, else the earliest within reach. */
static known_cue *find_repeated(const scrap_cue_reader *reader, const scrap_cue *cue) {
    known_cue *best = NULL;
    for (uint32_t i = 0; i < reader->known.count; i++) {
        known_cue *old = (known_cue *)reader->known.data + i;
        if (old->fate != IN_DOUBT || old->cue.key != cue->key || old->cue.kind != cue->kind)
            continue;
        if (old->cue.tick == cue->tick)
            return old;
        if (old->cue.tick <= cue->tick + reader->def.shift_ticks && (!best || old->cue.tick < best->cue.tick))
            best = old;
    }
    return best;
}

static bool read_finished_tick(scrap_cue_reader *reader) {
    scrap_sim *sim = reader->sim;
    const scrap_cue *cues = sim->cues.list.data;
    if (!sc_array_reserve(sim, &reader->known, (size_t)reader->known.count + sim->cues.list.count,
                          sizeof(known_cue)))
        return false;
    uint32_t in_doubt = cancel_unclaimed(reader, sim->state.tick - 1);
    for (uint32_t i = 0; i < sim->cues.list.count; i++) {
        known_cue *slot = in_doubt > 0 ? find_repeated(reader, &cues[i]) : NULL;
        known_cue fresh = {cues[i], HAPPENED};
        if (slot) {
            fresh.cue.number = slot->cue.number;
            in_doubt--;
        } else {
            slot = (known_cue *)reader->known.data + reader->known.count++;
        }
        *slot = fresh;
    }
    if (in_doubt > 0)
        cancel_unclaimed(reader, sim->state.tick);
    uint64_t history = reader->def.history_ticks;
    scrap_cue_reader_confirm(reader, sim->state.tick > history ? sim->state.tick - history : 0);
    return true;
}

bool sc_cue_readers_end_tick(scrap_sim *sim) {
    for (scrap_cue_reader *reader = sim->cue_readers; reader; reader = reader->older)
        if (!read_finished_tick(reader))
            return false;
    return true;
}

void sc_cue_readers_restore(scrap_sim *sim) {
    for (scrap_cue_reader *reader = sim->cue_readers; reader; reader = reader->older) {
        known_cue *known = reader->known.data;
        for (uint32_t i = 0; i < reader->known.count; i++)
            if (known[i].fate == HAPPENED && known[i].cue.tick >= sim->state.tick)
                known[i].fate = IN_DOUBT;
        if (sim->state.tick < reader->final_below)
            scrap_cue_reader_restart(reader);
    }
}

void sc_cue_readers_confirm(scrap_sim *sim, uint64_t tick) {
    for (scrap_cue_reader *reader = sim->cue_readers; reader; reader = reader->older)
        scrap_cue_reader_confirm(reader, tick);
}

void scrap_cue_reader_confirm(scrap_cue_reader *reader, uint64_t tick) {
    if (!reader)
        return;
    uint64_t finished = tick < reader->sim->state.tick ? tick : reader->sim->state.tick;
    if (finished > reader->final_below)
        reader->final_below = finished;
    settle(reader);
}

void scrap_cue_reader_restart(scrap_cue_reader *reader) {
    if (!reader)
        return;
    cancel_unclaimed(reader, UINT64_MAX);
    if (reader->final_below > reader->sim->state.tick)
        reader->final_below = reader->sim->state.tick;
    settle(reader);
}

bool scrap_cue_reader_next_sized(scrap_cue_reader *reader, scrap_cue *cue, size_t cue_size) {
    if (!reader || !cue)
        return false;
    for (; reader->cursor < reader->known.count; reader->cursor++) {
        known_cue *known = (known_cue *)reader->known.data + reader->cursor;
        if (known->cue.number == 0 && (known->fate == HAPPENED || known->fate == CONFIRMED)) {
            known->cue.number = ++reader->last_number;
            known->cue.status = SCRAP_CUE_NEW;
        } else if (known->fate == CONFIRMED || known->fate == CANCELLED) {
            known->cue.status = known->fate == CONFIRMED ? SCRAP_CUE_CONFIRMED : SCRAP_CUE_CANCELLED;
            known->fate = FORGOTTEN;
        } else {
            continue;
        }
        sc_copy_out(cue, cue_size, &known->cue, sizeof known->cue);
        return true;
    }
    return false;
}
