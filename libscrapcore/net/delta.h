/* One item in a state. It carries the words that have changed since the last state in which the client
 * acknowledged it. Each is coded against that state's value while both sides still hold it. */
#ifndef SCRAPCORE_NET_DELTA_H
#define SCRAPCORE_NET_DELTA_H

#include <scrapcore/bit_stream.h>

#include "net/replica.h"

enum {
    SC_HISTORY = 32
};

/* The images of the last states, by their numbers. A client's holds only the records that they carried. */
typedef struct sc_history {
    const scrap_replica *replica;
    uint32_t *images;
    uint64_t ticks[SC_HISTORY];
} sc_history;

bool sc_history_init(sc_history *history, const scrap_replica *replica);

static inline uint32_t *sc_image(const sc_history *history, uint32_t state) {
    return history->images + (size_t)(state % SC_HISTORY) * history->replica->word_count;
}

/* `acked` is 0 for none. `changed_at` is an image of the states in which each word last changed. */
void sc_delta_write(scrap_bit_writer *writer, const sc_history *history, uint32_t state, uint32_t slot,
                    uint32_t acked, const uint32_t *changed_at);

/* Puts the whole record in the image of `state`, taking the rest from `latest`. Returns its slot. */
uint32_t sc_delta_read(scrap_bit_reader *reader, sc_history *history, uint32_t state, const uint32_t *latest);

/* Folds a record into the sum by which a client checks its copies. */
uint64_t sc_record_sum(uint64_t sum, const sc_history *history, uint32_t state, uint32_t slot);

/* As varints, in which a small negative number is short too. */
void sc_write_signed(scrap_bit_writer *writer, uint32_t value);
uint32_t sc_read_signed(scrap_bit_reader *reader);
void sc_write_wide(scrap_bit_writer *writer, uint64_t value);
uint64_t sc_read_wide(scrap_bit_reader *reader);

#endif
