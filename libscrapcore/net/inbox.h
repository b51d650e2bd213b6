/* The events of one update, in fixed memory. */
#ifndef SCRAPCORE_NET_INBOX_H
#define SCRAPCORE_NET_INBOX_H

#include "net/packet.h"

enum {
    SC_INBOX_EVENTS = 256,
    SC_INBOX_BYTES = 16384
};

typedef struct sc_inbox {
    uint32_t count, used;
    struct sc_inbox_entry {
        uint32_t kind, seat, reason, size, offset;
    } entries[SC_INBOX_EVENTS];
    uint8_t bytes[SC_INBOX_BYTES];
} sc_inbox;

static inline void sc_inbox_clear(sc_inbox *inbox) {
    inbox->count = inbox->used = 0;
}

/* Messages wait in their stream until this holds. Joins and leaves come first, and always fit. */
static inline bool sc_inbox_has_room(const sc_inbox *inbox) {
    return inbox->count < SC_INBOX_EVENTS && inbox->used + SCRAP_MAX_NET_MESSAGE <= SC_INBOX_BYTES;
}

void sc_inbox_add(sc_inbox *inbox, scrap_net_event_kind kind, uint32_t seat, scrap_net_reason reason,
                  const void *bytes, uint32_t size);

uint32_t sc_inbox_copy(const sc_inbox *inbox, uint32_t first, void *out, uint32_t capacity, size_t out_size);

#endif
