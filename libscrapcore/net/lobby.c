#include "net/lobby.h"

enum {
    ANSWERS_PER_UPDATE = 16,
    PING_CHANGE = 8 /* Milliseconds that are worth telling everyone. */
};

static const float challenge_seconds = 3;
static const float ping_seconds = 2;

typedef struct join_request {
    uint64_t nonce, challenge, proof, identity;
    uint32_t issued_at, greeting_size;
    char name[SCRAP_MAX_NET_NAME];
    uint8_t greeting[SCRAP_MAX_NET_GREETING];
} join_request;

void sc_lobby_open(sc_lobby *lobby, const char *local_name) {
    for (uint32_t i = 0; i < lobby->local_seats; i++) {
        lobby->seats[i].shown.state = SCRAP_NET_SEAT_PRESENT;
        sc_clean_name(lobby->seats[i].shown.name, local_name);
    }
}

static void announce(sc_lobby *lobby, uint32_t seat) {
    for (uint32_t i = 0; i < lobby->seat_count; i++)
        lobby->seats[i].untold |= 1u << seat;
}

static void vacate(sc_lobby *lobby, uint32_t index, scrap_net_seat_state state) {
    sc_lobby_seat *seat = &lobby->seats[index];
    seat->connected = false;
    seat->shown.state = state;
    seat->shown.ping = 0;
    seat->left_at = lobby->now;
    announce(lobby, index);
}

void sc_lobby_dismiss(sc_lobby *lobby, uint32_t seat, scrap_net_reason reason) {
    sc_channel_say_goodbye(&lobby->seats[seat].channel, reason);
    vacate(lobby, seat, SCRAP_NET_SEAT_EMPTY);
}

static void lose(sc_lobby *lobby, uint32_t seat, scrap_net_reason reason) {
    vacate(lobby, seat, reason == SCRAP_NET_QUIT ? SCRAP_NET_SEAT_EMPTY : SCRAP_NET_SEAT_AWAY);
    sc_inbox_add(&lobby->inbox, SCRAP_NET_LEFT, seat, reason, NULL, 0);
}

static void refuse(sc_lobby *lobby, uint64_t address, uint64_t nonce, scrap_net_reason reason) {
    sc_packet packet;
    scrap_bit_writer writer = sc_packet_begin(&packet, SC_PACKET_REFUSAL);
    scrap_bits_write(&writer, reason, 8);
    sc_packet_send(&lobby->transport, address, &writer, nonce);
    lobby->refused_joins++;
}

static uint64_t challenge_for(const sc_lobby *lobby, uint64_t address, uint64_t nonce, uint32_t issued_at) {
    uint64_t parts[] = {lobby->secret, address, nonce, issued_at};
    return scrap_hash(parts, sizeof parts);
}

/* Every answer is shorter than a hello, so a forged sender gains nothing. */
static bool answer_hello(sc_lobby *lobby, uint64_t address, scrap_bit_reader *reader) {
    uint32_t protocol = scrap_bits_read(reader, 16);
    uint64_t nonce = scrap_bits_read_u64(reader);
    uint64_t game = scrap_bits_read_u64(reader);
    uint64_t version = scrap_bits_read_u64(reader);
    if (reader->failed)
        return false;
    if (game != lobby->terms.game) {
        refuse(lobby, address, nonce, SCRAP_NET_OTHER_GAME);
    } else if (protocol != SC_PROTOCOL || version != lobby->terms.version) {
        refuse(lobby, address, nonce, SCRAP_NET_OTHER_VERSION);
    } else {
        sc_packet packet;
        scrap_bit_writer writer = sc_packet_begin(&packet, SC_PACKET_CHALLENGE);
        scrap_bits_write(&writer, lobby->now, 32);
        scrap_bits_write_u64(&writer, challenge_for(lobby, address, nonce, lobby->now));
        sc_packet_send(&lobby->transport, address, &writer, nonce);
    }
    return true;
}

static bool read_join(scrap_bit_reader *reader, join_request *join) {
    char name[SCRAP_MAX_NET_NAME];
    join->nonce = scrap_bits_read_u64(reader);
    join->issued_at = scrap_bits_read(reader, 32);
    join->challenge = scrap_bits_read_u64(reader);
    join->proof = scrap_bits_read_u64(reader);
    join->identity = scrap_bits_read_u64(reader);
    scrap_bits_read_text(reader, name, sizeof name);
    sc_clean_name(join->name, name);
    join->greeting_size = (uint32_t)scrap_bits_read_range(reader, 0, SCRAP_MAX_NET_GREETING);
    scrap_bits_read_bytes(reader, join->greeting, join->greeting_size);
    return scrap_bits_finished(reader) && join->identity != 0;
}

/* What a seat is to a player who asks for one, the best last. */
typedef enum claim {
    CLAIM_NONE,
    CLAIM_VACATED,
    CLAIM_UNUSED,
    CLAIM_WAIT,
    CLAIM_BY_NAME,
    CLAIM_OWN
} claim;

static claim claim_on(const sc_lobby_seat *seat, uint64_t address, const join_request *join) {
    bool namesake = join->name[0] && strcmp(seat->shown.name, join->name) == 0;
    if (seat->identity == join->identity)
        return CLAIM_OWN;
    /* A namesake who has been silent since the hello may be this player's crashed self. One address
     * holds one seat at a time. */
    if (seat->connected)
        return seat->channel.address == address || (namesake && seat->channel.heard_at <= join->issued_at)
                   ? CLAIM_WAIT
                   : CLAIM_NONE;
    if (seat->shown.state == SCRAP_NET_SEAT_AWAY)
        return namesake ? CLAIM_BY_NAME : CLAIM_NONE;
    return seat->identity == 0 ? CLAIM_UNUSED : CLAIM_VACATED;
}

static void admit(sc_lobby *lobby, uint32_t index, uint64_t address, const join_request *join, bool is_back) {
    sc_lobby_seat *seat = &lobby->seats[index];
    if (seat->connected) {
        sc_channel_say_goodbye(&seat->channel, SCRAP_NET_REPLACED);
        lose(lobby, index, SCRAP_NET_REPLACED);
    }
    seat->connected = true;
    seat->identity = join->identity;
    seat->joined_at = lobby->now;
    seat->shown.state = SCRAP_NET_SEAT_PRESENT;
    memcpy(seat->shown.name, join->name, sizeof join->name);
    announce(lobby, index);
    seat->untold = UINT32_MAX;
    sc_channel_open(&seat->channel, &lobby->transport, address, join->challenge, true, lobby->now);
    sc_stream_put(&seat->channel.stream, SC_MESSAGE_WELCOME, (uint8_t[]){(uint8_t)index, is_back}, 2);
    sc_inbox_add(&lobby->inbox, is_back ? SCRAP_NET_REJOINED : SCRAP_NET_JOINED, index, SCRAP_NET_NO_REASON,
                 join->greeting, join->greeting_size);
    lobby->on_join(lobby->owner, index);
}

static bool answer_join(sc_lobby *lobby, uint64_t address, scrap_bit_reader *reader) {
    join_request join;
    if (!read_join(reader, &join) ||
        lobby->now - join.issued_at > sc_ticks_in(lobby->sim, challenge_seconds) ||
        join.challenge != challenge_for(lobby, address, join.nonce, join.issued_at))
        return false;
    if (join.proof != sc_password_proof(&lobby->terms, join.challenge)) {
        refuse(lobby, address, join.nonce, SCRAP_NET_WRONG_PASSWORD);
        return true;
    }
    claim best = CLAIM_NONE;
    uint32_t index = 0;
    for (uint32_t i = lobby->local_seats; i < lobby->seat_count; i++) {
        claim found = claim_on(&lobby->seats[i], address, &join);
        if (found > best) {
            best = found;
            index = i;
        }
    }
    bool repeated = best == CLAIM_OWN && join.issued_at < lobby->seats[index].joined_at;
    if (best == CLAIM_WAIT || repeated)
        return true;
    scrap_net_reason objection = best == CLAIM_NONE ? SCRAP_NET_GAME_FULL
                                 : lobby->vet
                                     ? lobby->vet(lobby->owner, index, join.greeting, join.greeting_size)
                                     : SCRAP_NET_NO_REASON;
    if (objection)
        refuse(lobby, address, join.nonce, objection);
    else
        admit(lobby, index, address, &join, best >= CLAIM_BY_NAME);
    return true;
}

static bool take_packet(sc_lobby *lobby, const sc_packet *packet) {
    scrap_bit_reader reader;
    uint32_t type = sc_packet_open(packet, &reader);
    if (type == SC_PACKET_HELLO || type == SC_PACKET_JOIN) {
        if (lobby->answers_left == 0 || !sc_packet_is_sealed(packet, 0))
            return false;
        lobby->answers_left--;
        return (type == SC_PACKET_HELLO ? answer_hello : answer_join)(lobby, packet->address, &reader);
    }
    for (uint32_t i = lobby->local_seats; i < lobby->seat_count; i++) {
        sc_arrival arrival;
        if (!lobby->seats[i].connected ||
            !sc_channel_accept(&lobby->seats[i].channel, packet, lobby->now, &arrival))
            continue;
        if (!arrival.goodbye)
            return lobby->on_payload(lobby->owner, i, &arrival);
        lose(lobby, i, SCRAP_NET_QUIT);
        return true;
    }
    return false;
}

static void watch_seat(sc_lobby *lobby, uint32_t index) {
    sc_lobby_seat *seat = &lobby->seats[index];
    if (seat->connected && lobby->now - seat->channel.heard_at > lobby->timeout)
        lose(lobby, index, SCRAP_NET_TIMED_OUT);
    if (seat->shown.state == SCRAP_NET_SEAT_AWAY && lobby->now - seat->left_at > lobby->hold)
        vacate(lobby, index, SCRAP_NET_SEAT_EMPTY);
    if (!seat->connected || (seat->shown.ping > 0 && lobby->now % sc_ticks_in(lobby->sim, ping_seconds) != 0))
        return;
    uint32_t ping = sc_channel_ping(&seat->channel, scrap_sim_tick_rate(lobby->sim));
    if (sc_max_u32(ping, seat->shown.ping) - sc_min_u32(ping, seat->shown.ping) >= PING_CHANGE) {
        seat->shown.ping = ping;
        announce(lobby, index);
    }
}

static void tell_of_seats(const sc_lobby *lobby, sc_lobby_seat *listener) {
    for (uint32_t i = 0; i < lobby->seat_count; i++) {
        if (!(listener->untold >> i & 1))
            continue;
        const scrap_net_seat *shown = &lobby->seats[i].shown;
        uint8_t bytes[SCRAP_MAX_NET_NAME + 16];
        scrap_bit_writer writer = scrap_bit_writer_make(bytes, sizeof bytes);
        scrap_bits_write_range(&writer, (int32_t)i, 0, (int32_t)lobby->seat_count - 1);
        scrap_bits_write_range(&writer, (int32_t)shown->state, 0, SCRAP_NET_SEAT_AWAY);
        scrap_bits_write_varint(&writer, shown->ping);
        scrap_bits_write_text(&writer, shown->state == SCRAP_NET_SEAT_EMPTY ? "" : shown->name);
        if (sc_stream_put(&listener->channel.stream, SC_MESSAGE_SEAT, bytes, scrap_bits_written(&writer)))
            listener->untold &= ~(1u << i);
    }
}

static void take_messages(sc_lobby *lobby, uint32_t index) {
    sc_lobby_seat *seat = &lobby->seats[index];
    float rate = (float)lobby->message_rate;
    seat->message_credit = scrap_min(seat->message_credit + rate * scrap_sim_tick_seconds(lobby->sim), rate);
    sc_message message;
    while (seat->message_credit >= 1 && sc_inbox_has_room(&lobby->inbox) &&
           sc_stream_take(&seat->channel.stream, &message)) {
        seat->message_credit--;
        if (message.type == SC_MESSAGE_GAME)
            sc_inbox_add(&lobby->inbox, SCRAP_NET_MESSAGE, index, SCRAP_NET_NO_REASON, message.bytes,
                         message.size);
    }
}

void sc_lobby_update(sc_lobby *lobby) {
    lobby->now++;
    lobby->answers_left = ANSWERS_PER_UPDATE;
    sc_inbox_clear(&lobby->inbox);
    sc_packet packet;
    for (uint32_t i = 0; i < SC_PACKETS_PER_UPDATE && sc_packet_receive(&lobby->transport, &packet); i++)
        lobby->bad_packets += !take_packet(lobby, &packet);
    for (uint32_t i = lobby->local_seats; i < lobby->seat_count; i++)
        watch_seat(lobby, i);
    /* The seats take turns to go first, so that none can keep the inbox to itself. */
    for (uint32_t turn = 0; turn < lobby->seat_count; turn++) {
        uint32_t i = (turn + lobby->now) % lobby->seat_count;
        if (lobby->seats[i].connected) {
            tell_of_seats(lobby, &lobby->seats[i]);
            take_messages(lobby, i);
        }
    }
}
