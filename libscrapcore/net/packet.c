#include "net/packet.h"

#include "base/hash.h"

enum {
    CHECKSUM_SIZE = 4
};

void scrap_transport_init(scrap_transport *transport, size_t size) {
    static const scrap_transport none;
    sc_def_init(transport, size, &none, sizeof none);
}

const char *scrap_net_reason_text(scrap_net_reason reason) {
    static const char *const texts[] = {
        [SCRAP_NET_NO_REASON] = "The connection has not ended.",
        [SCRAP_NET_WRONG_PASSWORD] = "The password is wrong.",
        [SCRAP_NET_OTHER_VERSION] = "The host runs another version of the game or its protocol.",
        [SCRAP_NET_OTHER_GAME] = "The host runs another game.",
        [SCRAP_NET_GAME_FULL] = "The game is full.",
        [SCRAP_NET_NO_ANSWER] = "No host answered at that address.",
        [SCRAP_NET_TIMED_OUT] = "The connection was lost.",
        [SCRAP_NET_HOST_CLOSED] = "The host ended the game.",
        [SCRAP_NET_KICKED] = "The host removed you from the game.",
        [SCRAP_NET_QUIT] = "The player left.",
        [SCRAP_NET_REPLACED] = "You joined this game again from elsewhere.",
        [SCRAP_NET_ALREADY_BEGUN] = "The game has already begun.",
        [SCRAP_NET_MALFORMED] = "Malformed data was sent.",
        [SCRAP_NET_LIED] = "Impossible inputs were sent.",
        [SCRAP_NET_DESYNC] = "The game went out of step with the others.",
        [SCRAP_NET_TOO_SLOW] = "The connection was too slow for the others.",
    };
    return (size_t)reason < SC_COUNT_OF(texts) ? texts[reason]
                                               : "The connection ended for an unknown reason.";
}

scrap_result sc_transport_read(const scrap_sim *sim, const scrap_transport *given, scrap_transport *into) {
    SC_REQUIRE(sim, given, "transport is NULL.");
    *into = (scrap_transport){0};
    SC_TRY(SC_DEF_READ(sim, given, into));
    SC_REQUIRE(sim, into->send && into->receive, "the transport needs both send and receive.");
    SC_REQUIRE(sim, !into->introduce == !into->reach,
               "the transport needs both introduce and reach, or neither.");
    SC_REQUIRE(sim, into->overhead <= SC_MAX_OVERHEAD,
               "the transport's overhead is %u; it must be at most %d.", into->overhead, SC_MAX_OVERHEAD);
    return SCRAP_OK;
}

bool sc_packet_receive(const scrap_transport *transport, sc_packet *packet) {
    packet->address = 0;
    packet->size = transport->receive(transport->user, &packet->address, packet->bytes, sizeof packet->bytes);
    return packet->size > 0 && packet->size <= sizeof packet->bytes;
}

static uint32_t checksum(const uint8_t *bytes, size_t size, uint64_t key) {
    return (uint32_t)sc_mix64(scrap_hash(bytes + CHECKSUM_SIZE, size - CHECKSUM_SIZE) ^ key);
}

scrap_bit_writer sc_packet_begin(sc_packet *packet, sc_packet_type type) {
    scrap_bit_writer writer = scrap_bit_writer_make(packet->bytes, sizeof packet->bytes);
    scrap_bits_write(&writer, 0, 32);
    scrap_bits_write(&writer, type, 8);
    return writer;
}

uint32_t sc_packet_send(const scrap_transport *transport, uint64_t address, const scrap_bit_writer *writer,
                        uint64_t key) {
    size_t size = scrap_bits_written(writer);
    if (size == 0)
        return 0;
    scrap_bit_writer front = scrap_bit_writer_make(writer->bytes, CHECKSUM_SIZE);
    scrap_bits_write(&front, checksum(writer->bytes, size, key), 32);
    transport->send(transport->user, address, writer->bytes, size);
    return (uint32_t)size + transport->overhead;
}

uint32_t sc_packet_open(const sc_packet *packet, scrap_bit_reader *reader) {
    *reader = scrap_bit_reader_make(packet->bytes, packet->size);
    scrap_bits_read(reader, 32);
    return scrap_bits_read(reader, 8);
}

bool sc_packet_is_sealed(const sc_packet *packet, uint64_t key) {
    scrap_bit_reader reader = scrap_bit_reader_make(packet->bytes, packet->size);
    return packet->size > CHECKSUM_SIZE &&
           scrap_bits_read(&reader, 32) == checksum(packet->bytes, packet->size, key);
}

uint32_t sc_ticks_in(const scrap_sim *sim, float seconds) {
    return sc_max_u32((uint32_t)scrap_round_to_int(seconds * (float)scrap_sim_tick_rate(sim)), 1);
}

/* The bytes of the printable character at `text`, or 0. */
static size_t printable_size(const uint8_t *text) {
    static const uint32_t lowest[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    size_t size = text[0] < 0x7F ? 1 : text[0] < 0xC0 ? 0 : text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    uint32_t code = size > 1 ? text[0] & (0xFFu >> size) : text[0];
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3Fu);
    }
    return code >= lowest[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? size : 0;
}

void sc_clean_name(char name[SCRAP_MAX_NET_NAME], const char *given) {
    memset(name, 0, SCRAP_MAX_NET_NAME);
    for (size_t at = 0; given && given[at];) {
        size_t size = printable_size((const uint8_t *)given + at);
        const char *character = size ? given + at : "?";
        size += size == 0;
        if (at + size >= SCRAP_MAX_NET_NAME)
            break;
        memcpy(name + at, character, size);
        at += size;
    }
}
