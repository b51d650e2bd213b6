/* A state in as many packets as it needs. A client takes it whole or not at all, and none is sent twice. */
#ifndef SCRAPCORE_NET_PARTS_H
#define SCRAPCORE_NET_PARTS_H

#include "net/channel.h"

enum {
    SC_MAX_STATE = 18000, /* Bytes. The largest record that a kind may have always fits. */
    SC_PART_HEADER = 3,
    SC_ASSEMBLIES = 8
};

typedef struct sc_assembly {
    uint32_t state, size, arrived;
    uint8_t bytes[SC_MAX_STATE];
} sc_assembly;

/* The first packet also takes `stream_room` bytes of the stream. Returns the cost in bytes. */
uint32_t sc_parts_send(sc_channel *channel, uint32_t now, uint32_t stream_room, uint32_t state,
                       const uint8_t *bytes, uint32_t size);

/* Takes a packet's payload, which is malformed if `reader` has failed afterwards. Returns a state that is
 * now whole and later than `newest`, or NULL. While `newest` is 0, any is later. */
const sc_assembly *sc_parts_take(sc_assembly assemblies[SC_ASSEMBLIES], scrap_bit_reader *reader,
                                 uint32_t newest);

#endif
