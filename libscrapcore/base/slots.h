/* Which slots of a pool are alive. A new object takes the lowest free slot and a serial from the sim,
 * so free slots hold no state and a snapshot costs only what is alive. */
#ifndef SCRAPCORE_BASE_SLOTS_H
#define SCRAPCORE_BASE_SLOTS_H

#include "base/bits.h"
#include "base/system.h"

enum {
    SC_MAX_CAPACITY = 1 << 24
};

typedef struct sc_slots {
    uint64_t *alive;
    uint32_t *serial; /* 0 in a free slot. */
    uint32_t capacity, count;
    uint32_t end;        /* One past the highest living slot. */
    uint32_t first_free; /* No slot below it is free. */
} sc_slots;

/* The memory is the sim's. */
bool sc_slots_init(scrap_sim *sim, sc_slots *slots, uint32_t capacity);

/* There must be a free slot. */
uint32_t sc_slots_add(scrap_sim *sim, sc_slots *slots);

/* Fills a given free slot, for a restore. */
void sc_slots_put(sc_slots *slots, uint32_t index, uint32_t serial);

void sc_slots_remove(sc_slots *slots, uint32_t index);
void sc_slots_clear(sc_slots *slots);

static inline bool sc_slots_holds(const sc_slots *slots, uint32_t index, uint32_t serial) {
    return index < slots->end && serial != 0 && slots->serial[index] == serial;
}

/* The step of a walk by handle: from a null handle to the first slot, then onwards. */
bool sc_slots_next(const sc_slots *slots, uint32_t *index, uint32_t *serial);

#define SC_FOR_SLOTS(i, slots) SC_FOR_BITS (i, (slots)->alive, (slots)->end)

#endif
