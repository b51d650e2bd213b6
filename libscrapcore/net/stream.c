#include "net/stream.h"

#include "base/bits.h"

/* A message starts with 16 bits: its size, then its type. */
enum {
    HEADER_SIZE = 2,
    SIZE_BITS = 11
};

static void append(sc_stream *stream, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        stream->outgoing[stream->queued++ % SC_STREAM_WINDOW] = bytes[i];
}

bool sc_stream_put(sc_stream *stream, sc_message_type type, const void *bytes, size_t size) {
    if (sc_stream_backlog(stream) + HEADER_SIZE + size > SC_STREAM_WINDOW)
        return false;
    uint32_t header = (uint32_t)size | (uint32_t)type << SIZE_BITS;
    append(stream, (uint8_t[]){(uint8_t)header, (uint8_t)(header >> 8)}, HEADER_SIZE);
    append(stream, bytes, size);
    return true;
}

scrap_result sc_queue_message(const scrap_sim *sim, sc_stream *stream, const void *bytes, size_t size) {
    SC_REQUIRE(sim, bytes || size == 0, "bytes is NULL.");
    SC_REQUIRE(sim, size <= SCRAP_MAX_NET_MESSAGE, "a message may have at most %d bytes.",
               SCRAP_MAX_NET_MESSAGE);
    if (!sc_stream_put(stream, SC_MESSAGE_GAME, bytes, size))
        return SC_FAIL(sim, SCRAP_ERROR_FULL, "%d bytes of messages may wait; try again later.",
                       SC_STREAM_WINDOW);
    return SCRAP_OK;
}

static uint32_t peek(const sc_stream *stream, uint32_t ahead) {
    return stream->incoming[(stream->taken + ahead) % SC_STREAM_WINDOW];
}

bool sc_stream_take(sc_stream *stream, sc_message *message) {
    uint32_t header = peek(stream, 0) | peek(stream, 1) << 8;
    uint32_t size = header & ((1u << SIZE_BITS) - 1);
    if (stream->arrived - stream->taken < HEADER_SIZE + size)
        return false;
    /* One that is too long comes out empty and of no known type. */
    bool fits = size <= SCRAP_MAX_NET_MESSAGE;
    message->type = fits ? header >> SIZE_BITS : SC_NONE;
    message->size = fits ? size : 0;
    for (uint32_t i = 0; i < message->size; i++)
        message->bytes[i] = (uint8_t)peek(stream, HEADER_SIZE + i);
    stream->taken += HEADER_SIZE + size;
    return true;
}

uint32_t sc_stream_due(sc_stream *stream, uint32_t now, uint32_t resend_after) {
    if (now - stream->waiting_since >= resend_after)
        stream->sent = stream->acked;
    return stream->queued - stream->sent;
}

void sc_stream_write(sc_stream *stream, scrap_bit_writer *writer, uint32_t room, uint32_t now) {
    uint32_t size = sc_min_u32(sc_min_u32(room, SC_MAX_SEGMENT), stream->queued - stream->sent);
    scrap_bits_write(writer, stream->arrived & 0xFFFF, 16);
    scrap_bits_write(writer, size > 0, 1);
    if (size == 0)
        return;
    if (stream->sent == stream->acked)
        stream->waiting_since = now;
    scrap_bits_write(writer, stream->sent & 0xFFFF, 16);
    scrap_bits_write_range(writer, (int32_t)size, 1, SC_MAX_SEGMENT);
    for (uint32_t i = 0; i < size; i++)
        scrap_bits_write(writer, stream->outgoing[stream->sent++ % SC_STREAM_WINDOW], 8);
}

void sc_segment_read(scrap_bit_reader *reader, sc_segment *segment) {
    segment->ack = scrap_bits_read(reader, 16);
    segment->offset = segment->size = 0;
    if (!scrap_bits_read(reader, 1))
        return;
    segment->offset = scrap_bits_read(reader, 16);
    segment->size = (uint32_t)scrap_bits_read_range(reader, 1, SC_MAX_SEGMENT);
    scrap_bits_read_bytes(reader, segment->bytes, segment->size);
}

static void accept_ack(sc_stream *stream, uint32_t ack, uint32_t now) {
    uint32_t gained = sc_unwrap16(ack, stream->acked) - stream->acked;
    if (gained == 0 || gained > sc_stream_backlog(stream))
        return;
    if (gained > stream->sent - stream->acked)
        stream->sent = stream->acked + gained;
    stream->acked += gained;
    stream->waiting_since = now;
}

void sc_stream_accept(sc_stream *stream, const sc_segment *segment, uint32_t now) {
    accept_ack(stream, segment->ack, now);
    uint32_t first = sc_unwrap16(segment->offset, stream->arrived);
    uint32_t room = SC_STREAM_WINDOW - (stream->arrived - stream->taken);
    for (uint32_t i = 0; i < segment->size; i++) {
        if (first + i - stream->arrived >= room)
            continue;
        stream->incoming[(first + i) % SC_STREAM_WINDOW] = segment->bytes[i];
        sc_bits_add(stream->early, (first + i) % SC_STREAM_WINDOW);
    }
    while (sc_bits_has(stream->early, stream->arrived % SC_STREAM_WINDOW))
        sc_bits_remove(stream->early, stream->arrived++ % SC_STREAM_WINDOW);
}
