/* A rollback session's creation, update and status. */
#include "net/rollback_internal.h"

#include "base/parts.h"

static const scrap_rollback_def default_def = {.max_seats = 4,
                                               .max_peers = SC_PEERS,
                                               .local_seats = 1,
                                               .input_delay = 2,
                                               .window = 8,
                                               .timeout = 5,
                                               .patience = 10};

void scrap_rollback_def_init(scrap_rollback_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_def(const scrap_sim *sim, const scrap_rollback_def *def) {
    SC_REQUIRE_COUNT(sim, def, input_size, 1, SCRAP_MAX_NET_INPUT);
    SC_REQUIRE_COUNT(sim, def, max_seats, 1, SCRAP_MAX_ROLLBACK_SEATS);
    SC_REQUIRE_COUNT(sim, def, max_peers, 1, SC_PEERS);
    SC_REQUIRE_COUNT(sim, def, local_seats, 0, def->max_seats);
    SC_REQUIRE_COUNT(sim, def, input_delay, 0, SC_MAX_DELAY);
    SC_REQUIRE_COUNT(sim, def, window, 1, SC_MAX_WINDOW);
    SC_REQUIRE(sim, sc_is_wait(def->timeout) && sc_is_wait(def->patience),
               "timeout and patience must be 0.01 to 3600 seconds.");
    SC_REQUIRE(sim, def->secret != 0, "secret is 0; it must be a random number.");
    SC_REQUIRE(sim, def->step, "step is NULL.");
    return SCRAP_OK;
}

static sc_terms terms_of(const scrap_sim *sim, const scrap_rollback_def *def) {
    const uint32_t rollback_protocol = 1;
    uint32_t shared[] = {rollback_protocol, scrap_behaviour_version(), scrap_sim_tick_rate(sim),
                         def->version,      def->input_size,           def->max_seats};
    return (sc_terms){sc_hash_text(def->game), scrap_hash(shared, sizeof shared),
                      sc_hash_text(def->password)};
}

static scrap_result create(scrap_sim *sim, const scrap_rollback_def *def, bool is_host,
                           scrap_rollback **session) {
    SC_REQUIRE(sim, session, "session is NULL.");
    *session = NULL;
    SC_REQUIRE(sim, sim, "sim is NULL.");
    scrap_rollback_def own = default_def;
    scrap_transport transport;
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_def(sim, &own));
    SC_TRY(sc_transport_read(sim, own.transport, &transport));
    scrap_rollback *made = sc_alloc(sim, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->sim = sim;
    made->def = own;
    made->is_host = is_host;
    if (own.gone_input)
        memcpy(made->gone_input, own.gone_input, own.input_size);
    made->rows = sc_alloc(sim, (SC_HISTORY + own.window + 1) * sc_inputs_stride(made));
    if (!made->rows) {
        sc_free(sim, made);
        return SCRAP_ERROR_MEMORY;
    }
    made->ticks.used = made->rows + SC_HISTORY * sc_inputs_stride(made);
    (is_host ? sc_rollback_host_open : sc_rollback_guest_open)(made, &transport, terms_of(sim, &own));
    *session = made;
    return SCRAP_OK;
}

scrap_result scrap_rollback_host(scrap_sim *sim, const scrap_rollback_def *def, scrap_rollback **session) {
    return create(sim, def, true, session);
}

scrap_result scrap_rollback_join(scrap_sim *sim, const scrap_rollback_def *def, scrap_rollback **session) {
    return create(sim, def, false, session);
}

void sc_rollback_end(scrap_rollback *session, scrap_net_reason reason) {
    if (session->state == SCRAP_ROLLBACK_ENDED)
        return;
    session->state = SCRAP_ROLLBACK_ENDED;
    session->reason = reason;
    session->hands_over = false;
    if (session->is_host)
        sc_rollback_host_close(session);
    else
        sc_caller_hang_up(&session->caller);
}

void scrap_rollback_destroy(scrap_rollback *session) {
    if (!session)
        return;
    sc_rollback_end(session, SCRAP_NET_QUIT);
    for (uint32_t i = 0; session->ticks.sim && i <= session->def.window; i++)
        scrap_snapshot_release(session->ticks.sim, &session->ticks.states[i]);
    sc_free(session->sim, session->rows);
    sc_free(session->sim, session);
}

static scrap_result update(scrap_rollback *session, const void *inputs, bool advances) {
    SC_REQUIRE(NULL, session, "session is NULL.");
    SC_REQUIRE(session->sim, inputs || !advances || session->def.local_seats == 0, "inputs is NULL.");
    if (session->is_busy)
        return SC_FAIL(session->sim, SCRAP_ERROR_STATE, "a callback may not update its session.");
    SC_TRY(SC_BETWEEN_TICKS(session->ticks.sim ? session->ticks.sim : session->sim));
    session->ticks_run = session->ticks_replayed = session->event_count = 0;
    if (session->state == SCRAP_ROLLBACK_ENDED)
        return SCRAP_OK;
    session->is_busy = true;
    scrap_result result =
        (session->is_host ? sc_rollback_host_update : sc_rollback_guest_update)(session, inputs, advances);
    session->is_busy = false;
    if (result != SCRAP_OK)
        sc_rollback_end(session, SCRAP_NET_QUIT);
    return result;
}

scrap_result scrap_rollback_update(scrap_rollback *session, const void *inputs) {
    return update(session, inputs, true);
}

scrap_result scrap_rollback_settle(scrap_rollback *session) {
    return update(session, NULL, false);
}

scrap_result scrap_rollback_set_input_delay(scrap_rollback *session, uint32_t ticks) {
    SC_REQUIRE(NULL, session, "session is NULL.");
    SC_REQUIRE_ROW(session->sim, ticks, SC_MAX_DELAY + 1);
    session->def.input_delay = ticks;
    return SCRAP_OK;
}

void scrap_rollback_get_status_sized(const scrap_rollback *session, scrap_rollback_status *status,
                                     size_t size) {
    scrap_rollback_status own = {0};
    if (session) {
        const sc_ticks *ticks = &session->ticks;
        own =
            (scrap_rollback_status){.state = session->state,
                                    .reason = session->reason,
                                    .peer = session->self,
                                    .max_peers = session->max_peers,
                                    .seats = session->seats,
                                    .ticks_run = session->ticks_run,
                                    .ticks_replayed = session->ticks_replayed,
                                    .host = session->host,
                                    .handing_over = session->hands_over,
                                    .tick = ticks->base + ticks->count,
                                    .confirmed_tick = ticks->base + ticks->confirmed,
                                    .confirmed_hash = ticks->confirmed_hash,
                                    .agreed_tick = ticks->base + session->agreed,
                                    .rollbacks = session->rollbacks,
                                    .bad_packets = session->lobby.bad_packets + session->caller.bad_packets};
        for (uint32_t peer = 0; peer < SC_PEERS; peer++)
            own.peers += session->peers[peer].shown.present;
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

void scrap_rollback_get_peer_sized(const scrap_rollback *session, uint32_t peer, scrap_rollback_peer *status,
                                   size_t size) {
    scrap_rollback_peer own = {0};
    if (session && peer < SC_PEERS) {
        own = session->peers[peer].shown;
        if (own.present)
            own.ping =
                session->is_host ? session->lobby_seats[peer].shown.ping : session->caller.seats[peer].ping;
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_rollback_events_sized(const scrap_rollback *session, uint32_t first, scrap_net_event *events,
                                     uint32_t capacity, size_t event_size) {
    if (!session || !events || first >= session->event_count)
        return 0;
    uint32_t count = sc_min_u32(capacity, session->event_count - first);
    for (uint32_t i = 0; i < count; i++)
        sc_copy_out((char *)events + i * event_size, event_size, &session->events[first + i], sizeof *events);
    return count;
}
