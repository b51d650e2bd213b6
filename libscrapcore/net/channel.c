#include "net/channel.h"

#include "base/hash.h"

enum {
    SEEN_WINDOW = 64,
    GOODBYE_COPIES = 4,
    RESEND_SLACK = 4 /* Ticks for the acknowledgement to wait for a packet. */
};

void sc_channel_open(sc_channel *channel, const scrap_transport *transport, uint64_t address, uint64_t key,
                     bool is_host, uint32_t now) {
    memset(channel, 0, sizeof *channel);
    channel->transport = transport;
    channel->address = address;
    channel->send_key = is_host ? key : ~key;
    channel->receive_key = ~channel->send_key;
    channel->seen = 1;
    channel->heard_at = now;
}

/* The whole number is in the key, so a packet is no good when its 16 bits come round again. */
static uint64_t key_for(uint64_t key, uint32_t sequence) {
    return key + sequence * SC_GOLDEN_64;
}

uint32_t sc_channel_due(sc_channel *channel, uint32_t now) {
    return sc_stream_due(&channel->stream, now, (uint32_t)(channel->round_trip * 1.25f) + RESEND_SLACK);
}

static scrap_bit_writer begin(sc_channel *channel, sc_packet *packet, sc_packet_type type) {
    scrap_bit_writer writer = sc_packet_begin(packet, type);
    scrap_bits_write(&writer, ++channel->sequence & 0xFFFF, 16);
    return writer;
}

scrap_bit_writer sc_channel_begin(sc_channel *channel, sc_packet *packet, uint32_t stream_room,
                                  uint32_t now) {
    scrap_bit_writer writer = begin(channel, packet, SC_PACKET_DATA);
    channel->sent_at[channel->sequence % SC_SEND_TIMES] = now;
    scrap_bits_write(&writer, channel->newest & 0xFFFF, 16);
    sc_stream_write(&channel->stream, &writer, stream_room, now);
    return writer;
}

uint32_t sc_channel_send(sc_channel *channel, const scrap_bit_writer *writer) {
    return sc_packet_send(channel->transport, channel->address, writer,
                          key_for(channel->send_key, channel->sequence));
}

void sc_channel_say_goodbye(sc_channel *channel, scrap_net_reason reason) {
    for (uint32_t i = 0; i < GOODBYE_COPIES; i++) {
        sc_packet packet;
        scrap_bit_writer writer = begin(channel, &packet, SC_PACKET_GOODBYE);
        scrap_bits_write(&writer, reason, 8);
        sc_channel_send(channel, &writer);
    }
}

static bool is_new(const sc_channel *channel, uint32_t sequence) {
    uint32_t behind = channel->newest - sequence;
    return behind > INT32_MAX || (behind < SEEN_WINDOW && !(channel->seen >> behind & 1));
}

static void mark_seen(sc_channel *channel, uint32_t sequence) {
    uint32_t ahead = sequence - channel->newest;
    if (ahead <= INT32_MAX) {
        channel->seen = ahead < SEEN_WINDOW ? channel->seen << ahead : 0;
        channel->newest = sequence;
    }
    channel->seen |= (uint64_t)1 << (channel->newest - sequence);
}

static uint32_t accept_echo(sc_channel *channel, uint32_t low_bits, uint32_t now) {
    uint32_t echo = sc_unwrap16(low_bits, channel->sequence);
    uint32_t age = channel->sequence - echo;
    if (age >= sc_min_u32(channel->sequence - channel->echoed, SC_SEND_TIMES))
        return 0;
    float sample = (float)(now - channel->sent_at[echo % SC_SEND_TIMES]);
    channel->round_trip = channel->echoed ? scrap_lerp(channel->round_trip, sample, 0.1f) : sample;
    channel->echoed = echo;
    return echo;
}

bool sc_channel_accept(sc_channel *channel, const sc_packet *packet, uint32_t now, sc_arrival *arrival) {
    *arrival = (sc_arrival){0};
    scrap_bit_reader *reader = &arrival->payload;
    uint32_t type = sc_packet_open(packet, reader);
    arrival->sequence = sc_unwrap16(scrap_bits_read(reader, 16), channel->newest);
    if (packet->address != channel->address || !is_new(channel, arrival->sequence) ||
        !sc_packet_is_sealed(packet, key_for(channel->receive_key, arrival->sequence)))
        return false;
    if (type == SC_PACKET_GOODBYE) {
        arrival->goodbye = scrap_bits_read(reader, 8);
        return arrival->goodbye != 0;
    }
    uint32_t echo = scrap_bits_read(reader, 16);
    sc_segment segment;
    sc_segment_read(reader, &segment);
    if (type != SC_PACKET_DATA || reader->failed)
        return false;
    mark_seen(channel, arrival->sequence);
    channel->heard_at = now;
    arrival->echo = accept_echo(channel, echo, now);
    sc_stream_accept(&channel->stream, &segment, now);
    return true;
}

uint32_t sc_channel_ping(const sc_channel *channel, uint32_t tick_rate) {
    /* Each side looks once a tick, which adds about a tick to what the network takes. */
    return (uint32_t)scrap_round_to_int(scrap_max(channel->round_trip - 1, 0) * 1000 / (float)tick_rate);
}
