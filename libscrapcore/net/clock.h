/* Clock sync. A client stamps each packet with its count of updates. The host reports how far its tick
 * was ahead of the stamps when they came, and so the client knows for which tick an input that it sends
 * now will be in time. The reports do not depend on the client's own tick, so nothing can oscillate. */
#ifndef SCRAPCORE_NET_CLOCK_H
#define SCRAPCORE_NET_CLOCK_H

#include "net/packet.h"

enum {
    SC_CLOCK_REPORTS = 40
};

/* On the host: the worst arrival since the last state. */
typedef struct sc_clock_meter {
    bool has_offset;
    uint16_t offset;
} sc_clock_meter;

void sc_clock_meter_note(sc_clock_meter *meter, uint32_t stamp, uint32_t tick);

/* Also starts the next measurement. */
void sc_clock_meter_write(sc_clock_meter *meter, scrap_bit_writer *writer);
sc_clock_meter sc_clock_meter_read(scrap_bit_reader *reader);

/* On the client. Starts zeroed. */
typedef struct sc_clock {
    uint16_t offsets[SC_CLOCK_REPORTS];
    uint32_t count;
    uint32_t skipped_at;
    bool by_mean; /* Aims at the mean arrival, not the worst: for rollback, where a lead costs the leader. */
} sc_clock;

void sc_clock_note(sc_clock *clock, sc_clock_meter report);

/* How many ticks update number `now` should run after `present`, for its last input to be `margin` early. */
uint32_t sc_clock_ticks_due(sc_clock *clock, uint32_t now, uint32_t present, uint32_t margin);

#endif
