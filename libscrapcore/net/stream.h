/* Reliable ordered messages, as a stream of bytes in each direction. Both windows are fixed, so a
 * sender that is too fast waits, and nothing grows. */
#ifndef SCRAPCORE_NET_STREAM_H
#define SCRAPCORE_NET_STREAM_H

#include "net/packet.h"

enum {
    SC_STREAM_WINDOW = 8192,
    /* The 64 packets that may overtake one carry less than half the range of a 16-bit offset. */
    SC_MAX_SEGMENT = 380
};

typedef struct sc_stream {
    uint32_t acked, sent, queued; /* Offsets of the outgoing bytes. */
    uint32_t waiting_since;       /* When `acked` last moved or was sent again. */
    uint32_t taken, arrived;      /* Offsets of the incoming bytes; all below `arrived` are here. */
    uint8_t outgoing[SC_STREAM_WINDOW], incoming[SC_STREAM_WINDOW];
    uint64_t early[SC_STREAM_WINDOW / 64]; /* Bytes that came before those in front of them. */
} sc_stream;

typedef enum sc_message_type {
    SC_MESSAGE_GAME,
    SC_MESSAGE_WELCOME,
    SC_MESSAGE_SEAT,
    SC_MESSAGE_CUE
} sc_message_type;

typedef struct sc_message {
    uint32_t type, size;
    uint8_t bytes[SCRAP_MAX_NET_MESSAGE];
} sc_message;

/* What a packet says about the streams. */
typedef struct sc_segment {
    uint32_t ack, offset, size;
    uint8_t bytes[SC_MAX_SEGMENT];
} sc_segment;

static inline uint32_t sc_stream_backlog(const sc_stream *stream) {
    return stream->queued - stream->acked;
}

/* False if the window has no room. */
bool sc_stream_put(sc_stream *stream, sc_message_type type, const void *bytes, size_t size);

/* The same for a game's message, with checks and a sentence. */
scrap_result sc_queue_message(const scrap_sim *sim, sc_stream *stream, const void *bytes, size_t size);

/* False until a whole message has arrived. */
bool sc_stream_take(sc_stream *stream, sc_message *message);

/* The bytes that wait to be sent, counting those unacknowledged for `resend_after` ticks. */
uint32_t sc_stream_due(sc_stream *stream, uint32_t now, uint32_t resend_after);

/* Writes the acknowledgement, and up to `room` of the bytes that are due. */
void sc_stream_write(sc_stream *stream, scrap_bit_writer *writer, uint32_t room, uint32_t now);

void sc_segment_read(scrap_bit_reader *reader, sc_segment *segment);
void sc_stream_accept(sc_stream *stream, const sc_segment *segment, uint32_t now);

#endif
