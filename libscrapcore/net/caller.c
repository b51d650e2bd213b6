#include "net/caller.h"

#include "base/hash.h"

static const float repeat_seconds = 0.1f;
static const float join_seconds = 2; /* Then its challenge is about to expire. */

static void say_hello_afresh(sc_caller *caller) {
    caller->stage = SC_CALL_HELLO;
    caller->stage_since = caller->now + 1;
    caller->nonce = sc_mix64(caller->identity + (caller->now + 1) * SC_GOLDEN_64);
    caller->seat = SC_NONE;
}

void sc_caller_dial(sc_caller *caller) {
    caller->calling_since = caller->now;
    say_hello_afresh(caller);
}

static void end(sc_caller *caller, uint32_t reason) {
    caller->stage = SC_CALL_ENDED;
    caller->reason = (scrap_net_reason)reason;
}

void sc_caller_hang_up(sc_caller *caller) {
    if (caller->stage == SC_CALL_JOIN || caller->stage == SC_CALL_CONNECTED)
        sc_channel_say_goodbye(&caller->channel, SCRAP_NET_QUIT);
    end(caller, SCRAP_NET_QUIT);
}

static void send_handshake(const sc_caller *caller) {
    sc_packet packet;
    bool hello = caller->stage == SC_CALL_HELLO;
    scrap_bit_writer writer = sc_packet_begin(&packet, hello ? SC_PACKET_HELLO : SC_PACKET_JOIN);
    if (hello) {
        scrap_bits_write(&writer, SC_PROTOCOL, 16);
        scrap_bits_write_u64(&writer, caller->nonce);
        scrap_bits_write_u64(&writer, caller->terms.game);
        scrap_bits_write_u64(&writer, caller->terms.version);
    } else {
        scrap_bits_write_u64(&writer, caller->nonce);
        scrap_bits_write(&writer, caller->issued_at, 32);
        scrap_bits_write_u64(&writer, caller->challenge);
        scrap_bits_write_u64(&writer, sc_password_proof(&caller->terms, caller->challenge));
        scrap_bits_write_u64(&writer, caller->identity);
        scrap_bits_write_text(&writer, caller->name);
        scrap_bits_write_range(&writer, (int32_t)caller->greeting_size, 0, SCRAP_MAX_NET_GREETING);
        scrap_bits_write_bytes(&writer, caller->greeting, caller->greeting_size);
    }
    sc_packet_send(&caller->transport, caller->host_address, &writer, 0);
}

static bool take_answer(sc_caller *caller, const sc_packet *packet, uint32_t type, scrap_bit_reader *reader) {
    if (packet->address != caller->host_address || !sc_packet_is_sealed(packet, caller->nonce))
        return false;
    if (type == SC_PACKET_REFUSAL && caller->stage != SC_CALL_CONNECTED) {
        uint32_t reason = scrap_bits_read(reader, 8);
        if (reason != SCRAP_NET_NO_REASON)
            end(caller, reason);
    } else if (type == SC_PACKET_CHALLENGE && caller->stage == SC_CALL_HELLO) {
        caller->issued_at = scrap_bits_read(reader, 32);
        caller->challenge = scrap_bits_read_u64(reader);
        if (!scrap_bits_finished(reader))
            return false;
        caller->stage = SC_CALL_JOIN;
        caller->stage_since = caller->now;
        sc_channel_open(&caller->channel, &caller->transport, caller->host_address, caller->challenge, false,
                        caller->now);
    }
    return true;
}

static bool take_packet(sc_caller *caller, const sc_packet *packet) {
    scrap_bit_reader reader;
    uint32_t type = sc_packet_open(packet, &reader);
    if (type == SC_PACKET_REFUSAL || type == SC_PACKET_CHALLENGE)
        return take_answer(caller, packet, type, &reader);
    sc_arrival arrival;
    if (caller->stage == SC_CALL_HELLO || !sc_channel_accept(&caller->channel, packet, caller->now, &arrival))
        return false;
    if (arrival.goodbye) {
        end(caller, arrival.goodbye);
        return true;
    }
    caller->heard_at = caller->now;
    if (caller->stage == SC_CALL_JOIN) {
        caller->stage = SC_CALL_CONNECTED;
        caller->was_connected = true;
        caller->on_connect(caller->owner);
    }
    return caller->on_payload(caller->owner, &arrival);
}

static void take_seat_news(sc_caller *caller, const sc_message *message) {
    scrap_bit_reader reader = scrap_bit_reader_make(message->bytes, message->size);
    scrap_net_seat seat;
    char name[SCRAP_MAX_NET_NAME];
    int32_t index = scrap_bits_read_range(&reader, 0, (int32_t)caller->seat_count - 1);
    seat.state = (uint32_t)scrap_bits_read_range(&reader, 0, SCRAP_NET_SEAT_AWAY);
    seat.ping = scrap_bits_read_varint(&reader);
    scrap_bits_read_text(&reader, name, sizeof name);
    sc_clean_name(seat.name, name);
    if (scrap_bits_finished(&reader))
        caller->seats[index] = seat;
}

static void take_message(sc_caller *caller, const sc_message *message) {
    if (caller->seat == SC_NONE) {
        if (message->type != SC_MESSAGE_WELCOME || message->size != 2 ||
            message->bytes[0] >= caller->seat_count)
            return;
        caller->seat = message->bytes[0];
        sc_inbox_add(&caller->inbox, message->bytes[1] ? SCRAP_NET_REJOINED : SCRAP_NET_JOINED, caller->seat,
                     SCRAP_NET_NO_REASON, NULL, 0);
    } else if (message->type == SC_MESSAGE_SEAT) {
        take_seat_news(caller, message);
    } else if (message->type == SC_MESSAGE_CUE) {
        caller->on_cue(caller->owner, message);
    } else if (message->type == SC_MESSAGE_GAME) {
        sc_inbox_add(&caller->inbox, SCRAP_NET_MESSAGE, caller->seat, SCRAP_NET_NO_REASON, message->bytes,
                     message->size);
    }
}

static void keep_calling(sc_caller *caller) {
    uint32_t waited = caller->now - caller->stage_since;
    if (caller->now - caller->calling_since > caller->patience)
        end(caller, caller->was_connected ? SCRAP_NET_TIMED_OUT : SCRAP_NET_NO_ANSWER);
    else if (caller->stage_since > caller->now)
        return;
    else if (caller->stage == SC_CALL_JOIN && waited > sc_ticks_in(caller->sim, join_seconds))
        say_hello_afresh(caller);
    else if (waited % sc_ticks_in(caller->sim, repeat_seconds) == 0)
        send_handshake(caller);
}

void sc_caller_update(sc_caller *caller) {
    caller->now++;
    sc_inbox_clear(&caller->inbox);
    sc_packet packet;
    for (uint32_t i = 0; i < SC_PACKETS_PER_UPDATE && caller->stage != SC_CALL_ENDED &&
                         sc_packet_receive(&caller->transport, &packet);
         i++)
        caller->bad_packets += !take_packet(caller, &packet);
    /* What came with a goodbye is still delivered. */
    sc_message message;
    while (caller->stage >= SC_CALL_CONNECTED && sc_inbox_has_room(&caller->inbox) &&
           sc_stream_take(&caller->channel.stream, &message))
        take_message(caller, &message);
    if (caller->stage == SC_CALL_CONNECTED && caller->now - caller->heard_at > caller->timeout)
        sc_caller_dial(caller);
    if (caller->stage < SC_CALL_CONNECTED)
        keep_calling(caller);
}
