/* Finds the slot that owns a body, in fixed memory. */
#ifndef SCRAPCORE_NET_BODY_INDEX_H
#define SCRAPCORE_NET_BODY_INDEX_H

#include "net/replica.h"

typedef struct sc_body_index {
    struct sc_owner {
        uint32_t serial, slot;
    } * owners;
    uint32_t size;
} sc_body_index;

static inline bool sc_body_index_init(sc_body_index *index, const scrap_replica *replica) {
    index->size = 2 * replica->body_slots + 1;
    index->owners = sc_alloc(replica->sim, index->size * sizeof *index->owners);
    return index->owners != NULL;
}

static inline void sc_body_index_clear(sc_body_index *index) {
    memset(index->owners, 0, index->size * sizeof *index->owners);
}

/* The body's entry, or the free one where it belongs. */
static inline struct sc_owner *sc_body_entry(const sc_body_index *index, scrap_body_id body) {
    uint32_t at = body.index % index->size;
    while (index->owners[at].serial != 0 && index->owners[at].serial != body.serial)
        at = (at + 1) % index->size;
    return &index->owners[at];
}

static inline void sc_body_index_add(sc_body_index *index, scrap_body_id body, uint32_t slot) {
    *sc_body_entry(index, body) = (struct sc_owner){body.serial, slot};
}

/* SC_NONE for a body that no item owns. */
static inline uint32_t sc_body_slot(const sc_body_index *index, scrap_body_id body) {
    const struct sc_owner *owner = sc_body_entry(index, body);
    return owner->serial != 0 ? owner->slot : SC_NONE;
}

#endif
