#include "net/parts.h"

enum {
    PLACE_BITS = 15,
    FIRST_NUMBER = 0x10000 /* A client counts on from the 16 bits that it first hears. */
};

static uint32_t bytes_left(uint32_t capacity, uint32_t position) {
    return (capacity - position) / 8;
}

uint32_t sc_parts_send(sc_channel *channel, uint32_t now, uint32_t stream_room, uint32_t state,
                       const uint8_t *bytes, uint32_t size) {
    uint32_t cost = 0;
    for (uint32_t at = 0; at < size; stream_room = 0) {
        sc_packet packet;
        scrap_bit_writer writer = sc_channel_begin(channel, &packet, stream_room, now);
        scrap_bits_write(&writer, state & 0xFFFF, 16);
        bool is_split = size >= bytes_left(writer.capacity, writer.position) || at > 0;
        scrap_bits_write(&writer, is_split, 1);
        if (is_split) {
            scrap_bits_write(&writer, size, PLACE_BITS);
            scrap_bits_write(&writer, at, PLACE_BITS);
        }
        uint32_t part = sc_min_u32(size - at, bytes_left(writer.capacity, writer.position));
        scrap_bits_write_bytes(&writer, bytes + at, part);
        cost += sc_channel_send(channel, &writer);
        at += part;
    }
    return cost;
}

const sc_assembly *sc_parts_take(sc_assembly assemblies[SC_ASSEMBLIES], scrap_bit_reader *reader,
                                 uint32_t newest) {
    if (scrap_bits_finished(reader))
        return NULL;
    uint32_t low = scrap_bits_read(reader, 16);
    uint32_t state = newest ? sc_unwrap16(low, newest) : FIRST_NUMBER + low;
    bool is_split = scrap_bits_read(reader, 1);
    uint32_t size =
        is_split ? scrap_bits_read(reader, PLACE_BITS) : bytes_left(reader->size, reader->position);
    uint32_t at = is_split ? scrap_bits_read(reader, PLACE_BITS) : 0;
    uint32_t part = bytes_left(reader->size, reader->position);
    if (size > SC_MAX_STATE || at + part > size)
        reader->failed = 1;
    sc_assembly *assembly = &assemblies[state % SC_ASSEMBLIES];
    if (reader->failed || state <= newest || (newest && state < assembly->state))
        return NULL;
    if (assembly->state != state || assembly->size != size) {
        assembly->state = state;
        assembly->size = size;
        assembly->arrived = 0;
    }
    scrap_bits_read_bytes(reader, assembly->bytes + at, part);
    assembly->arrived += part;
    return assembly->arrived == size ? assembly : NULL;
}
