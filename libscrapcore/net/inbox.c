#include "net/inbox.h"

void sc_inbox_add(sc_inbox *inbox, scrap_net_event_kind kind, uint32_t seat, scrap_net_reason reason,
                  const void *bytes, uint32_t size) {
    if (!sc_inbox_has_room(inbox))
        return;
    inbox->entries[inbox->count++] = (struct sc_inbox_entry){kind, seat, reason, size, inbox->used};
    if (size > 0)
        memcpy(inbox->bytes + inbox->used, bytes, size);
    inbox->used += size;
}

uint32_t sc_inbox_copy(const sc_inbox *inbox, uint32_t first, void *out, uint32_t capacity, size_t out_size) {
    if (!out || first >= inbox->count)
        return 0;
    uint32_t count = sc_min_u32(capacity, inbox->count - first);
    for (uint32_t i = 0; i < count; i++) {
        const struct sc_inbox_entry *entry = &inbox->entries[first + i];
        scrap_net_event event = {entry->kind, entry->seat, entry->reason, entry->size, {0}};
        memcpy(event.bytes, inbox->bytes + entry->offset, entry->size);
        sc_copy_out((char *)out + i * out_size, out_size, &event, sizeof event);
    }
    return count;
}
