/* When the host is gone, the peer with the lowest number takes over, and the others call it. There is no
 * vote: peers who cannot reach each other each play on without the other. */
#include "net/rollback_internal.h"

/* The same for the two peers either way round, and never 0. */
static uint64_t key_of_pair(const scrap_rollback *session, uint32_t a, uint32_t b) {
    uint64_t parts[] = {session->def.secret, 1u << a | 1u << b};
    return scrap_hash(parts, sizeof parts) | 1;
}

void sc_succession_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to) {
    const scrap_transport *transport = &session->lobby.transport;
    scrap_bits_write_float(writer, session->def.timeout);
    for (uint32_t peer = 1; peer < SC_PEERS; peer++) {
        uint8_t contact[SCRAP_MAX_CONTACT];
        size_t size = 0;
        if (transport->introduce && peer != to && sc_is_guest(session, peer))
            size = transport->introduce(transport->user, session->lobby_seats[peer].channel.address, contact,
                                        sizeof contact);
        size = size <= sizeof contact ? size : 0;
        scrap_bits_write_u64(writer, key_of_pair(session, peer, to));
        scrap_bits_write_range(writer, (int32_t)size, 0, SCRAP_MAX_CONTACT);
        scrap_bits_write_bytes(writer, contact, size);
    }
}

bool sc_succession_read(scrap_rollback *session, scrap_bit_reader *reader) {
    float timeout = scrap_bits_read_float(reader);
    if (!sc_is_wait(timeout))
        return false;
    session->def.timeout = timeout;
    session->caller.timeout = sc_ticks_in(session->sim, timeout);
    for (sc_peer *peer = session->peers + 1; peer < session->peers + SC_PEERS; peer++) {
        peer->key = scrap_bits_read_u64(reader);
        peer->contact_size = (uint32_t)scrap_bits_read_range(reader, 0, SCRAP_MAX_CONTACT);
        scrap_bits_read_bytes(reader, peer->contact, peer->contact_size);
    }
    return scrap_bits_finished(reader);
}

/* The other side may have missed the old host's goodbye and have to time it out, and may first call each peer
 * in between whose departure it missed. */
uint32_t sc_succession_patience(const scrap_rollback *session) {
    return session->caller.timeout * 3 / 2 * session->host;
}

/* A peer for whom there is no address is gone. */
static bool reach(scrap_rollback *session, uint32_t index, uint64_t *address) {
    const scrap_transport *transport = &session->caller.transport;
    const sc_peer *peer = &session->peers[index];
    if (peer->shown.present &&
        !(transport->reach && peer->contact_size > 0 &&
          transport->reach(transport->user, peer->contact, peer->contact_size, address)))
        sc_roster_remove(session, index, SCRAP_NET_TIMED_OUT, 0);
    return peer->shown.present;
}

static void call_host(scrap_rollback *session) {
    sc_caller *caller = &session->caller;
    caller->identity = session->peers[session->host].key;
    caller->patience = UINT32_MAX; /* So that the call ends only on the other side's word. */
    sc_caller_dial(caller);
    session->clock = (sc_clock){.by_mean = true};
    session->stalled = 0;
}

static void take_over(scrap_rollback *session) {
    session->is_host = true;
    sc_rollback_open_lobby(session, &session->caller.transport, session->caller.terms);
    session->lobby.hold = UINT32_MAX;
    for (uint32_t peer = session->self + 1; peer < SC_PEERS; peer++) {
        uint64_t address;
        if (!reach(session, peer, &address))
            continue;
        session->lobby_seats[peer].identity = session->peers[peer].key;
        session->lobby_seats[peer].shown.state = SCRAP_NET_SEAT_AWAY;
        session->partners[peer].hash_count = session->checked;
    }
}

void sc_succession_begin(scrap_rollback *session, scrap_net_reason reason) {
    /* It says no goodbye, or a host that still runs would tell the others that this peer is gone. */
    session->caller.stage = SC_CALL_ENDED;
    sc_roster_remove(session, session->host, reason, 0);
    session->hands_over = true;
    do
        session->host++;
    while (session->host < session->self && !reach(session, session->host, &session->caller.host_address));
    if (session->host == session->self)
        take_over(session);
    else
        call_host(session);
}

static bool has_given_all(const scrap_rollback *session, uint32_t guest) {
    const sc_partner *partner = &session->partners[guest];
    for (uint32_t peer = 0; peer < SC_PEERS; peer++)
        if (peer != guest && partner->has[peer] > session->peers[peer].known)
            return false;
    return partner->has_reported;
}

void sc_succession_await(scrap_rollback *session) {
    uint32_t now = session->lobby.now, deadline = sc_succession_patience(session);
    bool waits = false;
    for (uint32_t guest = session->self + 1; guest < SC_PEERS; guest++) {
        const sc_partner *partner = &session->partners[guest];
        /* More of its rows than it has sent were made up, by an old host that had dropped it. */
        if (partner->has_reported ? partner->has[guest] < session->peers[guest].known : now > deadline)
            sc_rollback_drop(session, guest, SCRAP_NET_TIMED_OUT, 0);
        else if (now > deadline + session->lobby.timeout && !has_given_all(session, guest))
            sc_rollback_drop(session, guest, SCRAP_NET_TOO_SLOW, 0);
        waits = waits || (sc_is_guest(session, guest) && !has_given_all(session, guest));
    }
    session->hands_over = waits;
}
