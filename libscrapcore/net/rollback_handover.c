/* The payload of each packet while a new host takes over. The old one had passed on more rows to some than to
 * others, and any of them may have been confirmed. So the new one collects them all before it makes any up.
 */
#include "net/rollback_internal.h"

/* What the old host passed on is final, and a guest's own rows are not: it may have been dropped unawares. So
 * those wait until play goes on. */
static uint32_t peers_to_give(const scrap_rollback *session) {
    const sc_partner *host = &session->partners[session->host];
    uint32_t peers = 0;
    for (uint32_t peer = 0; peer < SC_PEERS && host->has_reported; peer++)
        if (peer != session->self && host->has[peer] < session->peers[peer].known)
            peers |= 1u << peer;
    return peers;
}

void sc_handover_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to) {
    for (uint32_t peer = 0; peer < SC_PEERS; peer++)
        scrap_bits_write(writer, session->peers[peer].known, 32);
    if (session->is_host)
        scrap_bits_write(writer, session->checked, 32);
    else
        sc_runs_write(session, writer, to, peers_to_give(session));
}

static bool read_rows(scrap_rollback *session, scrap_bit_reader *reader, uint32_t from, bool keeps) {
    uint32_t limit = session->peers[session->self].known + SC_MAX_LEAD;
    bool is_honest = true;
    for (uint32_t peer = 0; peer < SC_PEERS; peer++) {
        if (!scrap_bits_read(reader, 1))
            continue;
        if (!sc_rows_read(session, reader, peer, limit, keeps) || !session->peers[peer].plays ||
            peer == from || peer == session->self)
            is_honest = false;
    }
    return is_honest;
}

/* The guest sends its hashes again from where the new host's checks stand. */
static bool read_checked(scrap_rollback *session, scrap_bit_reader *reader, bool keeps) {
    uint32_t checked = scrap_bits_read(reader, 32);
    if (keeps)
        session->checked = session->hashes_sent = checked;
    return checked <= session->ticks.confirmed && session->ticks.confirmed - checked < SC_HISTORY;
}

scrap_net_reason sc_handover_read(scrap_rollback *session, uint32_t from, scrap_bit_reader reader,
                                  bool keeps) {
    sc_partner *partner = &session->partners[from];
    uint32_t own = session->peers[session->self].known;
    bool is_honest = true;
    for (uint32_t peer = 0; peer < SC_PEERS; peer++) {
        uint32_t has = scrap_bits_read(&reader, 32);
        /* The new host is about to drop a guest of whose rows it has too many. */
        if (peer == session->self && !session->is_host)
            has = sc_min_u32(has, own);
        uint32_t most = !session->peers[peer].plays ? 0 : peer == session->self ? own : own + SC_MAX_LEAD;
        is_honest = is_honest && has <= most && has + SC_HISTORY >= session->peers[peer].known;
        if (keeps)
            partner->has[peer] = sc_max_u32(partner->has[peer], has);
    }
    if (!(session->is_host ? read_rows(session, &reader, from, keeps)
                           : read_checked(session, &reader, keeps)))
        is_honest = false;
    partner->has_reported = partner->has_reported || keeps;
    return !scrap_bits_finished(&reader) ? SCRAP_NET_MALFORMED
           : is_honest                   ? SCRAP_NET_NO_REASON
                                         : SCRAP_NET_LIED;
}
