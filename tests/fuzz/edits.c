/* An edit is a byte of flags, then the offset and length of the bytes that follow and are XORed in. */
#include "edits.h"

#include <string.h>

enum {
    SKIP = 1 << 0,
    DROP = 1 << 1,
    END_THERE = 1 << 2,
    TWICE = 1 << 3,
    FAR = 1 << 4 /* The offset counts in fours. */
};

static const uint8_t *next, *end;
static uint64_t nonce; /* From the last hello. The host seals its answers with it. */

void begin_edits(const uint8_t *data, size_t size) {
    next = data;
    end = data + size;
}

bool edits_remain(void) {
    return next < end;
}

static uint8_t take(void) {
    return edits_remain() ? *next++ : 0;
}

void edit_packet(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    if (bytes[TYPE_AT] == HELLO)
        memcpy(&nonce, bytes + TYPE_AT + 3, sizeof nonce);
    uint8_t flags = edits_remain() ? take() : SKIP;
    if (!(flags & SKIP)) {
        size_t at = TYPE_AT + (size_t)take() * (flags & FAR ? 4 : 1);
        for (uint8_t length = take(); length > 0 && at < SCRAP_MAX_PACKET; length--)
            bytes[at++] ^= take();
        size = at > size || flags & END_THERE ? at : size;
        if (bytes[TYPE_AT] >= DATA)
            seal_data(self, bytes, size);
        else
            seal(bytes, size, self->is_host ? nonce : 0);
    }
    for (int copies = flags & DROP ? 0 : flags & TWICE ? 2 : 1; copies > 0; copies--)
        tap_pass(self, address, bytes, size);
}
