/* The host's check of everyone's hashes, tick by tick. */
#include "net/rollback_internal.h"

/* A guest can have confirmed only ticks whose inputs have all been here. */
scrap_net_reason sc_hashes_take(scrap_rollback *session, const scrap_net_event *message) {
    sc_partner *partner = &session->partners[message->seat];
    scrap_bit_reader reader = scrap_bit_reader_make(message->bytes, message->size);
    if (scrap_bits_read(&reader, 8) != SC_TELL_HASHES || message->size % 4 != 1 ||
        session->state != SCRAP_ROLLBACK_PLAYING)
        return SCRAP_NET_MALFORMED;
    while (!scrap_bits_finished(&reader)) {
        if (partner->hash_count >= session->peers[session->host].known)
            return SCRAP_NET_LIED;
        partner->hashes[partner->hash_count++ % SC_HISTORY] = scrap_bits_read(&reader, 32);
    }
    return SCRAP_NET_NO_REASON;
}

static uint32_t hash_of(const scrap_rollback *session, uint32_t peer, uint32_t tick) {
    return (peer == session->host ? session->ticks.hashes
                                  : session->partners[peer].hashes)[tick % SC_HISTORY];
}

static uint32_t votes_for(const scrap_rollback *session, uint32_t peer, uint32_t tick) {
    uint32_t votes = 0;
    for (uint32_t i = 0; i < SC_PEERS; i++)
        votes += session->peers[i].shown.present && hash_of(session, i, tick) == hash_of(session, peer, tick);
    return votes;
}

/* The most common hash is right, and among equals the host's. False if the host's is wrong. */
static bool judge(scrap_rollback *session, uint32_t tick) {
    uint32_t host = session->host;
    for (uint32_t peer = 1; peer < SC_PEERS; peer++)
        if (sc_is_guest(session, peer) && votes_for(session, peer, tick) > votes_for(session, host, tick)) {
            sc_rollback_drop(session, host, SCRAP_NET_DESYNC, session->ticks.base + tick);
            return false;
        }
    for (uint32_t peer = 1; peer < SC_PEERS; peer++)
        if (hash_of(session, peer, tick) != hash_of(session, host, tick))
            sc_rollback_drop(session, peer, SCRAP_NET_DESYNC, session->ticks.base + tick);
    return true;
}

void sc_hashes_check(scrap_rollback *session) {
    uint32_t end = session->ticks.confirmed;
    for (uint32_t peer = 1; peer < SC_PEERS; peer++)
        if (sc_is_guest(session, peer))
            end = sc_min_u32(end, session->partners[peer].hash_count);
    while (session->checked < end && judge(session, session->checked))
        session->checked++;
    uint32_t heard = session->checked;
    for (uint32_t peer = 1; peer < SC_PEERS; peer++)
        if (sc_is_guest(session, peer))
            heard = sc_min_u32(heard, session->partners[peer].agreed);
    session->agreed = sc_max_u32(session->agreed, heard);
}
