/* The host's part: letting guests in, starting, and dropping them. The host's word on a departure is final
 * because it alone passes rows on, and makes up those that never came. */
#include "net/rollback_internal.h"

enum {
    MESSAGE_RATE = 1000,
    MAX_UNCHECKED = SC_HISTORY - 2 * SC_MAX_WINDOW, /* Ticks that the host runs past a guest's hashes. */
    SETUP_CHUNK = SCRAP_MAX_NET_MESSAGE - 1
};

static const float parting_seconds = 1;

static bool is_present(const scrap_rollback *session, uint32_t peer) {
    return session->peers[peer].shown.present;
}

/* The greeting is one byte: the guest's number of seats. */
static scrap_net_reason vet(void *owner, uint32_t peer, const uint8_t *greeting, uint32_t size) {
    scrap_rollback *session = owner;
    if (session->hands_over && sc_is_guest(session, peer) && !session->partners[peer].has_reported)
        return SCRAP_NET_NO_REASON;
    if (session->state != SCRAP_ROLLBACK_GATHERING)
        return SCRAP_NET_ALREADY_BEGUN;
    if (size != 1)
        return SCRAP_NET_MALFORMED;
    uint32_t peers = 1, seats = greeting[0];
    for (uint32_t i = 0; i < SC_PEERS; i++) {
        peers += i != peer && is_present(session, i);
        seats += i != peer ? session->peers[i].shown.seats : 0;
    }
    if (peers > session->max_peers || seats > session->def.max_seats)
        return SCRAP_NET_GAME_FULL;
    session->seats_asked = greeting[0];
    return SCRAP_NET_NO_REASON;
}

static void welcome(void *owner, uint32_t peer) {
    scrap_rollback *session = owner;
    session->roster_changed = true;
    if (session->hands_over)
        return;
    session->partners[peer] = (sc_partner){0};
    sc_roster_remove(session, peer, SCRAP_NET_REPLACED, 0);
    sc_roster_add(session, peer, session->seats_asked, session->lobby_seats[peer].shown.name);
}

static bool take_payload(void *owner, uint32_t peer, sc_arrival *arrival) {
    scrap_rollback *session = owner;
    return session->partners[peer].parting > 0 || sc_rollback_take(session, peer, arrival->payload);
}

void sc_rollback_open_lobby(scrap_rollback *session, const scrap_transport *transport, sc_terms terms) {
    const scrap_rollback_def *def = &session->def;
    sc_lobby *lobby = &session->lobby;
    lobby->sim = session->sim;
    lobby->transport = *transport;
    lobby->terms = terms;
    lobby->secret = def->secret;
    lobby->seat_count = SC_PEERS;
    lobby->local_seats = 1;
    lobby->timeout = sc_ticks_in(session->sim, def->timeout);
    lobby->message_rate = MESSAGE_RATE;
    lobby->seats = session->lobby_seats;
    lobby->owner = session;
    lobby->vet = vet;
    lobby->on_join = welcome;
    lobby->on_payload = take_payload;
}

void sc_rollback_host_open(scrap_rollback *session, const scrap_transport *transport, sc_terms terms) {
    const scrap_rollback_def *def = &session->def;
    sc_rollback_open_lobby(session, transport, terms);
    sc_lobby_open(&session->lobby, def->name);
    session->state = SCRAP_ROLLBACK_GATHERING;
    session->max_peers = def->max_peers;
    sc_roster_add(session, 0, def->local_seats, def->name);
}

void sc_rollback_host_close(scrap_rollback *session) {
    for (uint32_t peer = 1; peer < SC_PEERS; peer++) {
        uint32_t reason = session->peers[peer].shown.reason;
        if (session->lobby_seats[peer].connected)
            sc_lobby_dismiss(&session->lobby, peer,
                             reason ? (scrap_net_reason)reason : SCRAP_NET_HOST_CLOSED);
    }
}

/* Its channel stays for a moment, so that the reason gets through even over a bad link. */
void sc_rollback_drop(scrap_rollback *session, uint32_t peer, scrap_net_reason reason, uint64_t desync_tick) {
    if (!is_present(session, peer))
        return;
    sc_roster_remove(session, peer, reason, desync_tick);
    session->partners[peer].parting = sc_ticks_in(session->sim, parting_seconds);
}

/* A guest is dropped if it has let so many messages go unacknowledged that the list no longer fits. */
static void tell_roster(scrap_rollback *session) {
    while (session->roster_changed) {
        session->roster_changed = false;
        for (uint32_t peer = 1; peer < SC_PEERS; peer++)
            if (session->lobby_seats[peer].connected &&
                !sc_roster_write(session, &session->lobby_seats[peer].channel.stream))
                sc_rollback_drop(session, peer, SCRAP_NET_TOO_SLOW, 0);
    }
}

static bool tell_start(scrap_rollback *session, uint32_t peer, const uint8_t *setup, size_t size) {
    sc_stream *stream = &session->lobby_seats[peer].channel.stream;
    uint8_t message[SCRAP_MAX_NET_MESSAGE] = {SC_TELL_SETUP};
    for (size_t at = 0; at < size; at += SETUP_CHUNK) {
        size_t part = size - at < SETUP_CHUNK ? size - at : SETUP_CHUNK;
        memcpy(message + 1, setup + at, part);
        if (!sc_stream_put(stream, SC_MESSAGE_GAME, message, part + 1))
            return false;
    }
    scrap_bit_writer writer = scrap_bit_writer_make(message, sizeof message);
    scrap_bits_write(&writer, SC_TELL_START, 8);
    sc_succession_write(session, &writer, peer);
    return sc_stream_put(stream, SC_MESSAGE_GAME, message, scrap_bits_written(&writer));
}

scrap_result scrap_rollback_start(scrap_rollback *session, const void *setup, size_t size) {
    SC_REQUIRE(NULL, session, "session is NULL.");
    SC_REQUIRE(session->sim, size <= SCRAP_MAX_ROLLBACK_SETUP && (setup || size == 0),
               "setup must hold size bytes, at most %d.", SCRAP_MAX_ROLLBACK_SETUP);
    SC_TRY(SC_BETWEEN_TICKS(session->sim));
    if (!session->is_host || session->state != SCRAP_ROLLBACK_GATHERING || session->is_busy)
        return SC_FAIL(session->sim, SCRAP_ERROR_STATE, "only a host that is gathering can start.");
    tell_roster(session);
    session->is_busy = true;
    scrap_result result = sc_rollback_begin(session, setup, (uint32_t)size);
    session->is_busy = false;
    if (result != SCRAP_OK)
        sc_rollback_end(session, SCRAP_NET_QUIT);
    for (uint32_t peer = 1; peer < SC_PEERS && result == SCRAP_OK; peer++)
        if (is_present(session, peer) && !tell_start(session, peer, setup, size))
            session->partners[peer].fault = SCRAP_NET_TOO_SLOW;
    return result;
}

scrap_result scrap_rollback_kick(scrap_rollback *session, uint32_t peer) {
    SC_REQUIRE(NULL, session, "session is NULL.");
    if (!session->is_host)
        return SC_FAIL(session->sim, SCRAP_ERROR_STATE, "only the host can send a peer away.");
    if (peer >= SC_PEERS || !sc_is_guest(session, peer))
        return SC_FAIL(session->sim, SCRAP_ERROR_NOT_FOUND, "peer %u is no guest of this session.", peer);
    session->partners[peer].fault = SCRAP_NET_KICKED;
    return SCRAP_OK;
}

static void take_news(scrap_rollback *session) {
    scrap_net_event event;
    for (uint32_t i = 0; sc_inbox_copy(&session->lobby.inbox, i, &event, 1, sizeof event); i++) {
        sc_partner *partner = &session->partners[event.seat];
        if (event.kind == SCRAP_NET_LEFT && !session->lobby_seats[event.seat].connected)
            sc_roster_remove(session, event.seat, (scrap_net_reason)event.reason, 0);
        else if (event.kind == SCRAP_NET_MESSAGE && !partner->fault && is_present(session, event.seat))
            partner->fault = sc_hashes_take(session, &event);
    }
    for (uint32_t peer = 1; peer < SC_PEERS; peer++)
        if (session->partners[peer].fault)
            sc_rollback_drop(session, peer, session->partners[peer].fault, 0);
}

static void stand_in_for_the_gone(scrap_rollback *session) {
    uint32_t size = session->def.input_size, end = session->peers[session->host].known;
    for (uint32_t i = 0; i < SC_PEERS; i++) {
        sc_peer *peer = &session->peers[i];
        for (; peer->plays && !peer->shown.present && peer->known < end; peer->known++)
            for (size_t seat = 0; seat < peer->shown.seats; seat++)
                memcpy(sc_row(session, i, peer->known) + seat * size, session->gone_input, size);
    }
}

/* Blames whoever holds the game up: the guest that is farthest behind, since the rest wait for it too.
 * Returns false while the host has to wait for a guest's hashes. */
static bool blame_the_slow(scrap_rollback *session, bool rests) {
    uint32_t count = session->ticks.count, known = sc_rollback_known(session);
    uint32_t window = rests ? 1 : session->def.window;
    bool may_run = true;
    for (uint32_t peer = 1; peer < SC_PEERS; peer++) {
        sc_partner *partner = &session->partners[peer];
        if (!sc_is_guest(session, peer))
            continue;
        bool owes_hashes = count >= partner->hash_count + MAX_UNCHECKED;
        bool owes_rows = session->peers[peer].known == known && count >= known + window;
        bool owes_agreement =
            rests && (partner->hash_count < session->ticks.confirmed || partner->agreed < session->checked);
        may_run = may_run && !owes_hashes;
        if (!owes_hashes && !owes_rows && !owes_agreement)
            partner->blame -= partner->blame > 0;
        else if (++partner->blame > session->lobby.timeout)
            sc_rollback_drop(session, peer, SCRAP_NET_TOO_SLOW, 0);
    }
    return may_run;
}

static void send_to_guests(scrap_rollback *session) {
    tell_roster(session);
    for (uint32_t peer = 1; peer < SC_PEERS; peer++) {
        sc_partner *partner = &session->partners[peer];
        if (!session->lobby_seats[peer].connected)
            continue;
        if (partner->parting > 0 && --partner->parting == 0)
            sc_lobby_dismiss(&session->lobby, peer, (scrap_net_reason)session->peers[peer].shown.reason);
        else
            sc_rollback_send(session, peer, &session->lobby_seats[peer].channel, session->lobby.now);
    }
}

/* A host that has dropped itself only repeats why. */
static void step_down(scrap_rollback *session) {
    send_to_guests(session);
    if (--session->partners[session->self].parting == 0)
        sc_rollback_end(session, (scrap_net_reason)session->peers[session->self].shown.reason);
}

scrap_result sc_rollback_host_update(scrap_rollback *session, const void *inputs, bool advances) {
    sc_lobby_update(&session->lobby);
    if (!is_present(session, session->self)) {
        step_down(session);
        return SCRAP_OK;
    }
    take_news(session);
    if (session->hands_over)
        sc_succession_await(session);
    if (session->state == SCRAP_ROLLBACK_PLAYING && !session->hands_over) {
        stand_in_for_the_gone(session);
        SC_TRY(sc_rollback_correct(session));
        bool may_run = blame_the_slow(session, sc_rollback_rests(session, advances));
        if (advances)
            SC_TRY(sc_rollback_advance(session, inputs, may_run));
        stand_in_for_the_gone(session);
        sc_hashes_check(session);
    }
    send_to_guests(session);
    return SCRAP_OK;
}
