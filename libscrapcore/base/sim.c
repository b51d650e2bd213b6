/* The sim's life, its tick and its list of systems. */
#include "base/hash.h"
#include "base/sim_internal.h"

#include <stdlib.h>

enum {
    MAX_TICK_RATE = 10000,
    RESERVED_CUES = 32
};

static const scrap_sim_def default_def = {.tick_rate = 60};

static void *allocate_with_libc(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void release_with_libc(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

void scrap_sim_def_init(scrap_sim_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

scrap_result scrap_sim_create(const scrap_sim_def *def, scrap_sim **sim) {
    if (sim)
        *sim = NULL;
    /* A sim on the stack, so that a mistake in the def reaches the def's own logger. */
    scrap_sim draft = {.def = default_def};
    draft.error = draft.error_text;
    scrap_result read = SC_DEF_READ(&draft, def, &draft.def);
    if (read == SCRAP_ERROR_INCOMPATIBLE && def->log)
        def->log(def->log_user, read, draft.error);
    SC_TRY(read);
    SC_REQUIRE(&draft, sim, "sim is NULL.");
    SC_REQUIRE(&draft, draft.def.tick_rate >= 1 && draft.def.tick_rate <= MAX_TICK_RATE,
               "tick_rate is %u; it must be 1 to %d.", draft.def.tick_rate, MAX_TICK_RATE);
    SC_REQUIRE(&draft, !draft.def.allocate == !draft.def.release,
               "allocate and release must be set together.");
    if (!draft.def.allocate) {
        draft.def.allocate = allocate_with_libc;
        draft.def.release = release_with_libc;
    }
    draft.state.seed = draft.def.seed;
    for (uint64_t i = 0; i < SCRAP_RANDOM_STREAMS; i++)
        draft.state.random[i] = scrap_rng_fork(scrap_rng_make(draft.def.seed), i);
    sc_setup_mix(&draft, &draft.def.tick_rate, sizeof draft.def.tick_rate);

    scrap_sim *made = sc_alloc(&draft, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    *made = draft;
    made->error = made->error_text;
    made->cues = (sc_events){.sim = made, .item_size = sizeof(scrap_cue)};
    if (!sc_array_reserve(made, &made->cues.list, RESERVED_CUES, sizeof(scrap_cue))) {
        scrap_sim_destroy(made);
        return SCRAP_ERROR_MEMORY;
    }
    *sim = made;
    return SCRAP_OK;
}

static void undo_setup(scrap_sim *sim, sc_setup mark) {
    while (sim->systems.count > mark.system_count) {
        const sc_system *system = (sc_system *)sim->systems.data + --sim->systems.count;
        if (system->hooks->destroy)
            system->hooks->destroy(system->self);
    }
    sc_release_owned(sim, mark.owned);
    sim->setup_hash = mark.hash;
}

void scrap_sim_destroy(scrap_sim *sim) {
    if (!sim)
        return;
    if (sim->in_tick)
        sc_float_mode_leave(sim->callers_mode);
    undo_setup(sim, (sc_setup){0});
    while (sim->cue_readers)
        scrap_cue_reader_destroy(sim->cue_readers);
    sc_array_free(sim, &sim->systems);
    sc_array_free(sim, &sim->cues.list);
    sc_free(sim, sim);
}

sc_setup sc_setup_begin(const scrap_sim *sim) {
    return (sc_setup){.hash = sim->setup_hash, .owned = sim->owned, .system_count = sim->systems.count};
}

scrap_result sc_setup_end(scrap_sim *sim, sc_setup mark, scrap_result result) {
    if (result != SCRAP_OK)
        undo_setup(sim, mark);
    return result;
}

void sc_setup_mix(scrap_sim *sim, const void *bytes, size_t size) {
    sim->setup_hash = sc_mix64(sim->setup_hash + scrap_hash(bytes, size));
}

scrap_result sc_system_add(scrap_sim *sim, const char *name, const sc_system_hooks *hooks, void *system) {
    SC_TRY(sc_expect_tick(sim, name, false));
    sc_system *slot = sc_array_push(sim, &sim->systems, sizeof *slot);
    if (!slot)
        return SCRAP_ERROR_MEMORY;
    *slot = (sc_system){.name = name, .hooks = hooks, .self = system};
    sc_setup_mix(sim, name, strlen(name));
    return SCRAP_OK;
}

scrap_result sc_expect_tick(const scrap_sim *sim, const char *function, bool running) {
    if (!sim)
        return SCRAP_ERROR_ARGUMENT;
    if (!sim->broken && sim->in_tick == running)
        return SCRAP_OK;
    sc_log(sim, SCRAP_ERROR_STATE, function, "%s",
           sim->broken ? "a step ran out of memory; end the tick and restore a snapshot."
           : running   ? "no tick is running; call scrap_sim_begin_tick first."
                       : "a tick is running; call scrap_sim_end_tick first.");
    return SCRAP_ERROR_STATE;
}

scrap_result sc_sim_break(scrap_sim *sim) {
    sim->broken = true;
    return SCRAP_ERROR_MEMORY;
}

uint32_t sc_next_serial(scrap_sim *sim) {
    if (++sim->state.last_serial == 0)
        sim->state.last_serial = 1;
    return sim->state.last_serial;
}

void sc_clear_events(scrap_sim *sim) {
    sim->cues.list.count = 0;
    const sc_system *systems = sim->systems.data;
    for (uint32_t i = 0; i < sim->systems.count; i++)
        if (systems[i].hooks->clear_events)
            systems[i].hooks->clear_events(systems[i].self);
}

scrap_result scrap_sim_begin_tick(scrap_sim *sim) {
    SC_TRY(SC_BETWEEN_TICKS(sim));
    sc_clear_events(sim);
    sim->in_tick = true;
    sim->callers_mode = sc_float_mode_enter();
    return SCRAP_OK;
}

scrap_result scrap_sim_end_tick(scrap_sim *sim) {
    if (!sim || !sim->in_tick)
        return SC_IN_TICK(sim);
    sc_float_mode_leave(sim->callers_mode);
    sim->in_tick = false;
    sim->state.tick++;
    return sim->broken || !sc_cue_readers_end_tick(sim) ? sc_sim_break(sim) : SCRAP_OK;
}

uint64_t scrap_sim_tick(const scrap_sim *sim) {
    return sim ? sim->state.tick : 0;
}

uint32_t scrap_sim_tick_rate(const scrap_sim *sim) {
    return sim ? sim->def.tick_rate : 0;
}

float scrap_sim_tick_seconds(const scrap_sim *sim) {
    return sim ? 1.0f / (float)sim->def.tick_rate : 0.0f;
}

uint64_t scrap_sim_seed(const scrap_sim *sim) {
    return sim ? sim->state.seed : 0;
}

const char *scrap_sim_last_error(const scrap_sim *sim) {
    return sim ? sim->error : "";
}
