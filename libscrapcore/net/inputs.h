/* One seat's inputs by tick. A client keeps its own, to step again and to repeat in its next packets. A
 * host keeps those that came early. */
#ifndef SCRAPCORE_NET_INPUTS_H
#define SCRAPCORE_NET_INPUTS_H

#include <scrapcore/replica.h>

#include "net/packet.h"

enum {
    SC_INPUT_WINDOW = 128,
    SC_INPUT_COPIES = 8
};

typedef struct sc_inputs {
    uint8_t bytes[SC_INPUT_WINDOW][SCRAP_MAX_NET_INPUT];
} sc_inputs;

/* An input is one bit if it repeats the one before, and else a bit for each byte and those that differ. */
void sc_input_write(scrap_bit_writer *writer, const uint8_t *input, const uint8_t *before, uint32_t size);

/* `input` holds the one before. */
void sc_input_read(scrap_bit_reader *reader, uint8_t *input, uint32_t size);

/* Writes those of the `count` ticks before `end`. */
void sc_inputs_write(scrap_bit_writer *writer, const sc_inputs *inputs, uint32_t size, uint32_t end,
                     uint32_t count);

typedef struct sc_input_queue {
    sc_inputs early;
    uint32_t ticks[SC_INPUT_WINDOW];
    bool arrived[SC_INPUT_WINDOW];
    uint8_t last[SCRAP_MAX_NET_INPUT];
    uint32_t last_tick, repeats;
    bool has_last, was_on_time;
} sc_input_queue;

/* Reads the end of a client's packet, and changes nothing if it is malformed. `tick` is the next to run. */
bool sc_input_queue_read(sc_input_queue *queue, scrap_bit_reader *reader, uint32_t size, uint32_t tick);

/* The input for `tick`: its own, else the last, and zeroes once that has stood in `max_repeats` times.
 * False if its own is missing, though the client has begun to play. */
bool sc_input_queue_take(sc_input_queue *queue, uint32_t tick, uint32_t max_repeats, void *input,
                         uint32_t size);

#endif
