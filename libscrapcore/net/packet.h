/* The outside of every datagram: a 32-bit checksum, then a type. The checksum is keyed, so it also
 * tells whose packet this is. docs/net.md describes the format. */
#ifndef SCRAPCORE_NET_PACKET_H
#define SCRAPCORE_NET_PACKET_H

#include <scrapcore/bit_stream.h>
#include <scrapcore/session.h>
#include <scrapcore/transport.h>

#include "base/system.h"

enum {
    SC_PROTOCOL = 1,
    SC_MAX_OVERHEAD = 200,
    SC_PACKETS_PER_UPDATE = 1024 /* A flood then delays a tick by a bounded time. */
};

/* Hello and refusal keep their layout in every protocol, so that any two versions can say no. */
typedef enum sc_packet_type {
    SC_PACKET_HELLO = 1,
    SC_PACKET_REFUSAL,
    SC_PACKET_CHALLENGE,
    SC_PACKET_JOIN,
    SC_PACKET_DATA,
    SC_PACKET_GOODBYE
} sc_packet_type;

typedef struct sc_packet {
    uint64_t address;
    size_t size;
    uint8_t bytes[SCRAP_MAX_PACKET];
} sc_packet;

/* Copies a caller's table, and refuses one without callbacks. */
scrap_result sc_transport_read(const scrap_sim *sim, const scrap_transport *given, scrap_transport *into);

bool sc_packet_receive(const scrap_transport *transport, sc_packet *packet);

/* A writer that stands after the type. */
scrap_bit_writer sc_packet_begin(sc_packet *packet, sc_packet_type type);

/* Seals and sends what `writer` holds. Returns the cost in bytes, with the transport's overhead. */
uint32_t sc_packet_send(const scrap_transport *transport, uint64_t address, const scrap_bit_writer *writer,
                        uint64_t key);

/* The type, which is not yet to be trusted, and a reader that stands after it. */
uint32_t sc_packet_open(const sc_packet *packet, scrap_bit_reader *reader);

bool sc_packet_is_sealed(const sc_packet *packet, uint64_t key);

/* The number nearest to `near` whose low 16 bits are `low`. */
static inline uint32_t sc_unwrap16(uint32_t low, uint32_t near) {
    uint32_t ahead = (low - near) & 0xFFFF;
    return ahead < 0x8000 ? near + ahead : near + ahead - 0x10000;
}

/* Seconds as ticks, at least one. */
uint32_t sc_ticks_in(const scrap_sim *sim, float seconds);

/* Copies as many whole characters as fit, with '?' for control characters and what is not UTF-8. */
void sc_clean_name(char name[SCRAP_MAX_NET_NAME], const char *given);

#endif
