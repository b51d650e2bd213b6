/* Running the game: guessing, going back, and confirming. */
#include "net/rollback_internal.h"

#include "base/sim_internal.h"

static uint32_t slot_of(const scrap_rollback *session, uint32_t tick) {
    return tick % (session->def.window + 1);
}

static uint8_t *used_at(const scrap_rollback *session, uint32_t tick) {
    return session->ticks.used + slot_of(session, tick) * sc_inputs_stride(session);
}

static scrap_result keep_state(scrap_rollback *session, uint32_t tick) {
    return scrap_snapshot_take(session->ticks.sim, &session->ticks.states[slot_of(session, tick)]);
}

scrap_result sc_rollback_begin(scrap_rollback *session, const void *setup, uint32_t size) {
    for (sc_peer *peer = session->peers; peer < session->peers + SC_PEERS; peer++)
        peer->plays = peer->shown.present;
    scrap_sim *sim = session->sim;
    scrap_rollback_start_info info = {session->seats, session->peers[session->self].shown.first_seat, size, 0,
                                      setup};
    if (session->def.begin)
        SC_TRY(session->def.begin(session->def.user, &info, &sim));
    SC_REQUIRE(session->sim, scrap_sim_tick_rate(sim) == scrap_sim_tick_rate(session->sim),
               "begin must give a sim with the session's tick rate.");
    session->ticks.sim = sim;
    session->ticks.base = scrap_sim_tick(sim);
    session->ticks.confirmed_hash = scrap_sim_hash(sim);
    session->state = SCRAP_ROLLBACK_PLAYING;
    return keep_state(session, 0);
}

uint32_t sc_rollback_known(const scrap_rollback *session) {
    uint32_t known = UINT32_MAX;
    for (const sc_peer *peer = session->peers; peer < session->peers + SC_PEERS; peer++)
        if (peer->plays)
            known = sc_min_u32(known, peer->known);
    return known;
}

/* A row that has not come is guessed to be the peer's last. True if `inputs` has changed. */
static bool gather(const scrap_rollback *session, uint32_t tick, uint8_t *inputs) {
    bool changed = false;
    for (uint32_t i = 0; i < SC_PEERS; i++) {
        const sc_peer *peer = &session->peers[i];
        if (!peer->plays || peer->known == 0)
            continue;
        const uint8_t *row = sc_row(session, i, sc_min_u32(tick, peer->known - 1));
        uint8_t *place = inputs + (size_t)peer->shown.first_seat * session->def.input_size;
        changed = changed || memcmp(place, row, sc_row_size(session, i)) != 0;
        memcpy(place, row, sc_row_size(session, i));
    }
    return changed;
}

static scrap_result run(scrap_rollback *session, uint32_t tick) {
    sc_ticks *ticks = &session->ticks;
    gather(session, tick, used_at(session, tick));
    SC_TRY(session->def.step(session->def.user, used_at(session, tick)));
    if (scrap_sim_tick(ticks->sim) != ticks->base + tick + 1)
        return SC_FAIL(session->sim, SCRAP_ERROR_STATE,
                       "step must run exactly one tick, and nothing else any.");
    return keep_state(session, tick + 1);
}

static void confirm(scrap_rollback *session) {
    sc_ticks *ticks = &session->ticks;
    uint32_t end = sc_min_u32(ticks->count, sc_rollback_known(session));
    for (; ticks->confirmed < end; ticks->confirmed++) {
        const scrap_snapshot *after = &ticks->states[slot_of(session, ticks->confirmed + 1)];
        ticks->confirmed_hash = scrap_hash(after->bytes, after->size);
        ticks->hashes[ticks->confirmed % SC_HISTORY] = (uint32_t)ticks->confirmed_hash;
    }
    sc_cue_readers_confirm(ticks->sim, ticks->base + ticks->confirmed);
}

scrap_result sc_rollback_correct(scrap_rollback *session) {
    sc_ticks *ticks = &session->ticks;
    uint32_t tick = ticks->confirmed;
    while (tick < ticks->count && !gather(session, tick, used_at(session, tick)))
        tick++;
    if (tick < ticks->count) {
        const scrap_snapshot *before = &ticks->states[slot_of(session, tick)];
        SC_TRY(scrap_sim_restore(ticks->sim, before->bytes, before->size));
        session->rollbacks++;
        session->ticks_replayed = ticks->count - tick;
    }
    for (; tick < ticks->count; tick++)
        SC_TRY(run(session, tick));
    confirm(session);
    return SCRAP_OK;
}

static void add_row(scrap_rollback *session, const void *inputs) {
    uint8_t *row = sc_row(session, session->self, session->peers[session->self].known++);
    if (session->def.local_seats > 0)
        memcpy(row, inputs, sc_row_size(session, session->self));
}

bool sc_rollback_rests(const scrap_rollback *session, bool advances) {
    uint64_t last = session->def.last_tick;
    return !advances || (last > 0 && session->ticks.base + session->ticks.count >= last);
}

static bool may_run(const scrap_rollback *session) {
    const sc_ticks *ticks = &session->ticks;
    return ticks->count - ticks->confirmed < session->def.window && !sc_rollback_rests(session, true);
}

static bool differs_from_last(const scrap_rollback *session, const void *inputs) {
    uint32_t known = session->peers[session->self].known, size = sc_row_size(session, session->self);
    return known > 0 && size > 0 && memcmp(sc_row(session, session->self, known - 1), inputs, size) != 0;
}

scrap_result sc_rollback_advance(scrap_rollback *session, const void *inputs, uint32_t due) {
    sc_ticks *ticks = &session->ticks;
    const sc_peer *self = &session->peers[session->self];
    for (; session->ticks_run < due && may_run(session); session->ticks_run++) {
        while (self->known <= ticks->count + session->def.input_delay)
            add_row(session, inputs);
        SC_TRY(run(session, ticks->count));
        ticks->count++;
        confirm(session);
    }
    if (self->known < ticks->count + session->def.input_delay + SC_SPARE_INPUTS &&
        differs_from_last(session, inputs))
        add_row(session, inputs);
    return SCRAP_OK;
}
