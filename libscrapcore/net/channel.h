/* One side of an established connection: numbered packets that are each taken once, the round trip,
 * and the reliable stream. What follows the header in a packet is its owner's. */
#ifndef SCRAPCORE_NET_CHANNEL_H
#define SCRAPCORE_NET_CHANNEL_H

#include "net/stream.h"

enum {
    SC_CHANNEL_HEADER = 12, /* Bytes, without a segment. */
    SC_SEND_TIMES = 256
};

typedef struct sc_channel {
    const scrap_transport *transport;
    uint64_t address;
    uint64_t send_key, receive_key; /* They differ, so that a packet is worthless to its own sender. */
    uint32_t sequence;              /* Of the last packet sent. The first is 1. */
    uint32_t newest;                /* The highest received. */
    uint64_t seen;                  /* Bit n: `newest` - n has been received. */
    uint32_t echoed;                /* The highest of ours that the other side has reported. */
    uint32_t heard_at;
    float round_trip; /* In ticks, smoothed. */
    uint32_t sent_at[SC_SEND_TIMES];
    sc_stream stream;
} sc_channel;

/* The header of a packet that was accepted. */
typedef struct sc_arrival {
    uint32_t sequence;
    uint32_t echo;    /* The newest of our packets that the sender had, if that is news; else 0. */
    uint32_t goodbye; /* A scrap_net_reason if the sender has ended the connection, else 0. */
    scrap_bit_reader payload;
} sc_arrival;

void sc_channel_open(sc_channel *channel, const scrap_transport *transport, uint64_t address, uint64_t key,
                     bool is_host, uint32_t now);

/* The bytes of the stream that the next packets should carry. */
uint32_t sc_channel_due(sc_channel *channel, uint32_t now);

/* Starts a packet with at most `stream_room` bytes of the stream. */
scrap_bit_writer sc_channel_begin(sc_channel *channel, sc_packet *packet, uint32_t stream_room, uint32_t now);

/* Returns the cost in bytes. */
uint32_t sc_channel_send(sc_channel *channel, const scrap_bit_writer *writer);

void sc_channel_say_goodbye(sc_channel *channel, scrap_net_reason reason);

/* False, with nothing changed, for a packet that is damaged, foreign, repeated or too old. */
bool sc_channel_accept(sc_channel *channel, const sc_packet *packet, uint32_t now, sc_arrival *arrival);

uint32_t sc_channel_ping(const sc_channel *channel, uint32_t tick_rate);

#endif
