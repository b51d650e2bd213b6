/* The client's side of the records: it keeps the latest of each, and makes its sim agree with them. */
#ifndef SCRAPCORE_NET_MIRROR_H
#define SCRAPCORE_NET_MIRROR_H

#include "net/body_index.h"
#include "net/delta.h"

/* What stands for one of the host's slots, in the sim at the last state's tick. */
typedef struct sc_copy {
    scrap_item_id item;
    scrap_body_id body;
    uint32_t life, body_life; /* Of the record that they were made for. */
    uint32_t state;           /* The last that carried the slot, */
    uint64_t tick;            /* and its tick. */
    uint32_t updates;
    bool is_new; /* The last write made the item or its body. */
    bool is_set; /* The last write set the words that drift. */
} sc_copy;

typedef struct sc_mirror {
    sc_history history;
    uint32_t *latest; /* An image. */
    sc_copy *copies;
    uint64_t *marks; /* Scratch: a set of slots. */
    sc_body_index bodies;
    bool interpolates_all;
    uint32_t state; /* The newest that was taken, or 0. */
    uint32_t taken; /* Bit n: `state` - n was taken. */
    uint64_t tick;
    bool is_whole;
} sc_mirror;

/* After a failure too, it needs sc_mirror_free(). */
bool sc_mirror_init(sc_mirror *mirror, const scrap_replica *replica);
void sc_mirror_free(sc_mirror *mirror, scrap_sim *sim);

/* Forgets the records, for a new connection. The next write makes all items anew. */
void sc_mirror_restart(sc_mirror *mirror);

/* Reads what sc_feed_write() wrote, whole or not at all: SCRAP_ERROR_DATA if it is malformed, and
 * SCRAP_ERROR_DESYNC if the records fail the host's sum. */
scrap_result sc_mirror_read(sc_mirror *mirror, scrap_bit_reader *reader, uint32_t state, uint64_t tick);

/* Writes the records into the sim, which stands at the newest state's tick. What drifts and was not in that
 * state is left as the client has stepped it. */
scrap_result sc_mirror_write(sc_mirror *mirror);

static inline bool sc_is_interpolated(const sc_mirror *mirror, const sc_kind *kind) {
    return mirror->interpolates_all || (kind->def.flags & SCRAP_NET_INTERPOLATED);
}

#endif
