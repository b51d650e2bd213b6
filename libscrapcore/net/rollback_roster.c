/* Who is in a session and in which seats. The host keeps the list, and sends all of it on each change. */
#include "net/rollback_internal.h"

enum {
    ROSTER_SIZE = 256
};

static void report(scrap_rollback *session, scrap_net_event_kind kind, uint32_t peer,
                   scrap_net_reason reason) {
    if (session->event_count < SC_COUNT_OF(session->events))
        session->events[session->event_count++] =
            (scrap_net_event){.kind = kind, .seat = peer, .reason = reason};
    session->roster_changed = true;
}

static void deal_seats(scrap_rollback *session) {
    if (session->ticks.sim)
        return;
    session->seats = 0;
    for (sc_peer *peer = session->peers; peer < session->peers + SC_PEERS; peer++) {
        peer->shown.first_seat = session->seats;
        peer->shown.seats *= peer->shown.present;
        session->seats += peer->shown.seats;
    }
}

void sc_roster_add(scrap_rollback *session, uint32_t peer, uint32_t seats, const char *name) {
    scrap_rollback_peer *shown = &session->peers[peer].shown;
    *shown = (scrap_rollback_peer){.present = 1, .seats = seats};
    sc_clean_name(shown->name, name);
    deal_seats(session);
    report(session, SCRAP_NET_JOINED, peer, SCRAP_NET_NO_REASON);
}

void sc_roster_remove(scrap_rollback *session, uint32_t peer, scrap_net_reason reason, uint64_t desync_tick) {
    scrap_rollback_peer *shown = &session->peers[peer].shown;
    if (!shown->present)
        return;
    shown->present = 0;
    shown->reason = reason;
    shown->desync_tick = desync_tick;
    deal_seats(session);
    report(session, SCRAP_NET_LEFT, peer, reason);
}

bool sc_roster_write(const scrap_rollback *session, sc_stream *stream) {
    uint8_t bytes[ROSTER_SIZE];
    scrap_bit_writer writer = scrap_bit_writer_make(bytes, sizeof bytes);
    scrap_bits_write(&writer, SC_TELL_ROSTER, 8);
    scrap_bits_write_range(&writer, (int32_t)session->max_peers, 1, SC_PEERS);
    for (const sc_peer *peer = session->peers; peer < session->peers + SC_PEERS; peer++) {
        scrap_bits_write(&writer, peer->shown.present, 1);
        if (peer->shown.present) {
            scrap_bits_write_range(&writer, (int32_t)peer->shown.seats, 0, SCRAP_MAX_ROLLBACK_SEATS);
            scrap_bits_write_text(&writer, peer->shown.name);
        } else {
            scrap_bits_write(&writer, peer->shown.reason, 8);
            scrap_bits_write_u64(&writer, peer->shown.desync_tick);
        }
    }
    return sc_stream_put(stream, SC_MESSAGE_GAME, bytes, scrap_bits_written(&writer));
}

/* Seats must fit, a guest's own are its own affair, and nobody joins a game that has begun. A new host may
 * have missed the last news of the old. */
static bool is_possible(const scrap_rollback *session, const scrap_rollback_peer *told) {
    uint32_t seats = 0;
    for (uint32_t i = 0; i < SC_PEERS; i++) {
        const sc_peer *peer = &session->peers[i];
        bool may_be_here = peer->shown.present || (session->host > 0 && i > session->host && peer->plays);
        if (session->start_has_come && told[i].present &&
            (!may_be_here || told[i].seats != peer->shown.seats))
            return false;
        seats += told[i].seats;
    }
    const scrap_rollback_peer *own = &told[session->self], *host = &told[session->host];
    return (host->present || (session->start_has_come && host->reason != SCRAP_NET_NO_REASON)) &&
           seats <= session->def.max_seats &&
           (own->present ? own->seats == session->def.local_seats : own->reason != SCRAP_NET_NO_REASON);
}

static void take_back(scrap_rollback *session, uint32_t peer) {
    scrap_rollback_peer *shown = &session->peers[peer].shown;
    shown->present = 1;
    shown->reason = SCRAP_NET_NO_REASON;
    shown->desync_tick = 0;
    report(session, SCRAP_NET_REJOINED, peer, SCRAP_NET_NO_REASON);
}

bool sc_roster_read(scrap_rollback *session, scrap_bit_reader *reader) {
    scrap_rollback_peer told[SC_PEERS] = {{0}};
    uint32_t max_peers = (uint32_t)scrap_bits_read_range(reader, 1, SC_PEERS);
    for (scrap_rollback_peer *peer = told; peer < told + SC_PEERS; peer++) {
        peer->present = scrap_bits_read(reader, 1);
        if (peer->present) {
            peer->seats = (uint32_t)scrap_bits_read_range(reader, 0, SCRAP_MAX_ROLLBACK_SEATS);
            scrap_bits_read_text(reader, peer->name, sizeof peer->name);
        } else {
            peer->reason = scrap_bits_read(reader, 8);
            peer->desync_tick = scrap_bits_read_u64(reader);
        }
    }
    if (!scrap_bits_finished(reader) || !is_possible(session, told))
        return false;
    session->max_peers = max_peers;
    for (uint32_t i = 0; i < SC_PEERS; i++) {
        const scrap_rollback_peer *shown = &session->peers[i].shown;
        char name[SCRAP_MAX_NET_NAME];
        sc_clean_name(name, told[i].name);
        if (!told[i].present)
            sc_roster_remove(session, i, (scrap_net_reason)told[i].reason, told[i].desync_tick);
        else if (!session->start_has_come &&
                 (!shown->present || shown->seats != told[i].seats || strcmp(shown->name, name) != 0))
            sc_roster_add(session, i, told[i].seats, name);
        else if (!shown->present)
            take_back(session, i);
    }
    if (!told[session->self].present)
        sc_rollback_end(session, (scrap_net_reason)told[session->self].reason);
    return true;
}
