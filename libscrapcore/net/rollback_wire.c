/* The payload of each packet during play: acknowledgements, and every row that has not been acknowledged.
 * So a lost packet costs nothing but the wait for the next. */
#include "net/rollback_internal.h"

#include "net/inputs.h"

enum {
    STREAM_ROOM = 300,
    FOOTER_BITS = 128 /* For the first ticks and end marks of the runs. */
};

typedef enum payload_kind {
    PAYLOAD_NONE,
    PAYLOAD_PLAY,
    PAYLOAD_HANDOVER
} payload_kind;

/* A guest sends its own rows to the host, which sends it those of all the others. */
static bool travels(const scrap_rollback *session, uint32_t peer, uint32_t from, uint32_t to) {
    return session->peers[peer].plays && (from == session->host ? peer != to : peer == from);
}

static void write_run(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t peer, uint32_t first,
                      uint32_t limit, uint32_t bits) {
    static const uint8_t none[SC_MAX_ROW];
    scrap_bits_write(writer, first & 0xFFFF, 16);
    uint32_t last_bit = writer->position + bits;
    const uint8_t *before = none;
    for (uint32_t tick = first; tick < sc_min_u32(session->peers[peer].known, limit); tick++) {
        scrap_bit_writer mark = *writer;
        const uint8_t *row = sc_row(session, peer, tick);
        scrap_bits_write(writer, 1, 1);
        sc_input_write(writer, row, before, sc_row_size(session, peer));
        before = row;
        if (writer->failed || writer->position > last_bit) {
            *writer = mark;
            break;
        }
    }
    scrap_bits_write(writer, 0, 1);
}

void sc_runs_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to, uint32_t peers) {
    uint32_t shares = 0, bits = writer->capacity - writer->position - FOOTER_BITS;
    for (uint32_t peer = 0; peer < SC_PEERS; peer++)
        shares += peers >> peer & 1 ? sc_row_size(session, peer) + 1 : 0;
    /* Rows forged in a handover can lead by more, and the guest would take the host for the liar. */
    uint32_t limit = session->is_host ? session->peers[to].known + SC_MAX_LEAD : UINT32_MAX;
    for (uint32_t peer = 0; peer < SC_PEERS; peer++) {
        if (session->hands_over)
            scrap_bits_write(writer, peers >> peer & 1, 1);
        if (shares > 0 && peers >> peer & 1)
            write_run(session, writer, peer, session->partners[to].has[peer], limit,
                      bits * (sc_row_size(session, peer) + 1) / shares);
    }
}

static void write_play(scrap_rollback *session, scrap_bit_writer *writer, uint32_t to, uint32_t now) {
    uint32_t self = session->self, outgoing = 0;
    if (session->is_host)
        sc_clock_meter_write(&session->partners[to].meter, writer);
    else
        scrap_bits_write(writer, now & 0xFFFF, 16);
    scrap_bits_write(writer, session->checked & 0xFFFF, 16);
    for (uint32_t peer = 0; peer < SC_PEERS; peer++) {
        if (travels(session, peer, to, self))
            scrap_bits_write(writer, session->peers[peer].known & 0xFFFF, 16);
        outgoing |= (uint32_t)travels(session, peer, self, to) << peer;
    }
    sc_runs_write(session, writer, to, outgoing);
}

void sc_rollback_send(scrap_rollback *session, uint32_t partner, sc_channel *channel, uint32_t now) {
    sc_packet packet;
    uint32_t room = sc_min_u32(sc_channel_due(channel, now), STREAM_ROOM);
    scrap_bit_writer writer = sc_channel_begin(channel, &packet, room, now);
    bool plays = session->state == SCRAP_ROLLBACK_PLAYING && session->peers[partner].shown.present;
    payload_kind kind = !plays ? PAYLOAD_NONE : session->hands_over ? PAYLOAD_HANDOVER : PAYLOAD_PLAY;
    scrap_bits_write(&writer, kind, 2);
    if (kind == PAYLOAD_PLAY)
        write_play(session, &writer, partner, now);
    else if (kind == PAYLOAD_HANDOVER)
        sc_handover_write(session, &writer, partner);
    sc_channel_send(channel, &writer);
}

bool sc_rows_read(scrap_rollback *session, scrap_bit_reader *reader, uint32_t index, uint32_t limit,
                  bool keeps) {
    sc_peer *peer = &session->peers[index];
    uint32_t size = sc_row_size(session, index), tick = sc_unwrap16(scrap_bits_read(reader, 16), peer->known);
    bool lies = tick > peer->known;
    uint8_t row[SC_MAX_ROW] = {0};
    for (; scrap_bits_read(reader, 1); tick++) {
        sc_input_read(reader, row, size);
        if (tick < peer->known) {
            lies = lies ||
                   (peer->known - tick <= SC_HISTORY && memcmp(row, sc_row(session, index, tick), size) != 0);
        } else if (tick >= limit) {
            lies = true;
        } else if (keeps) {
            memcpy(sc_row(session, index, tick), row, size);
            peer->known++;
        }
    }
    return !lies;
}

static void keep_header(scrap_rollback *session, sc_partner *partner, sc_clock_meter report, uint32_t stamp,
                        uint32_t agreed) {
    if (session->is_host) {
        sc_clock_meter_note(&partner->meter, stamp, session->ticks.count);
        partner->agreed = sc_max_u32(partner->agreed, agreed);
    } else {
        sc_clock_note(&session->clock, report);
        session->checked = sc_max_u32(session->checked, agreed);
        session->agreed = sc_max_u32(session->agreed, agreed);
        session->hands_over = false;
    }
}

static scrap_net_reason read_play(scrap_rollback *session, uint32_t from, scrap_bit_reader reader,
                                  bool keeps) {
    sc_partner *partner = &session->partners[from];
    sc_clock_meter report = session->is_host ? (sc_clock_meter){0} : sc_clock_meter_read(&reader);
    uint32_t stamp = session->is_host ? scrap_bits_read(&reader, 16) : 0;
    uint32_t agreed = sc_unwrap16(scrap_bits_read(&reader, 16), session->checked);
    bool lies = agreed > (session->is_host ? session->checked : session->hashes_sent);
    uint32_t least = UINT32_MAX - SC_MAX_LEAD;
    for (uint32_t peer = 0; peer < SC_PEERS; peer++) {
        if (!travels(session, peer, session->self, from))
            continue;
        uint32_t has = sc_unwrap16(scrap_bits_read(&reader, 16), session->peers[peer].known);
        lies = lies || has > session->peers[peer].known;
        least = sc_min_u32(least, has);
        if (keeps)
            partner->has[peer] = sc_max_u32(partner->has[peer], has);
    }
    for (uint32_t peer = 0; peer < SC_PEERS; peer++)
        if (travels(session, peer, from, session->self) &&
            !sc_rows_read(session, &reader, peer, least + SC_MAX_LEAD, keeps))
            lies = true;
    if (keeps)
        keep_header(session, partner, report, stamp, agreed);
    return !scrap_bits_finished(&reader) ? SCRAP_NET_MALFORMED : lies ? SCRAP_NET_LIED : SCRAP_NET_NO_REASON;
}

static scrap_net_reason read_payload(scrap_rollback *session, uint32_t from, scrap_bit_reader reader,
                                     bool keeps) {
    uint32_t kind = scrap_bits_read(&reader, 2);
    if (kind == PAYLOAD_NONE)
        return scrap_bits_finished(&reader) ? SCRAP_NET_NO_REASON : SCRAP_NET_MALFORMED;
    if (kind == PAYLOAD_HANDOVER && session->host != 0)
        return session->hands_over ? sc_handover_read(session, from, reader, keeps) : SCRAP_NET_NO_REASON;
    /* It is the host that ends a handover, and only after both have reported. */
    if (kind != PAYLOAD_PLAY ||
        (session->hands_over && (session->is_host || !session->partners[from].has_reported)))
        return SCRAP_NET_MALFORMED;
    /* A host's rows can overtake its word to start, and come again. */
    if (session->state != SCRAP_ROLLBACK_PLAYING)
        return session->is_host ? SCRAP_NET_MALFORMED : SCRAP_NET_NO_REASON;
    return read_play(session, from, reader, keeps);
}

bool sc_rollback_take(scrap_rollback *session, uint32_t partner, scrap_bit_reader payload) {
    scrap_net_reason *fault = &session->partners[partner].fault;
    /* A trial reading comes first, so that nothing of a bad packet is kept. */
    if (!*fault)
        *fault = read_payload(session, partner, payload, false);
    if (!*fault)
        read_payload(session, partner, payload, true);
    return !*fault;
}
