#include "base/slots.h"

bool sc_slots_init(scrap_sim *sim, sc_slots *slots, uint32_t capacity) {
    *slots = (sc_slots){.capacity = capacity};
    sc_setup_mix(sim, &capacity, sizeof capacity);
    slots->alive = sc_own(sim, sc_bits_size(capacity));
    slots->serial = slots->alive ? sc_own(sim, capacity * sizeof *slots->serial) : NULL;
    return slots->serial != NULL;
}

void sc_slots_put(sc_slots *slots, uint32_t index, uint32_t serial) {
    sc_bits_add(slots->alive, index);
    slots->serial[index] = serial;
    slots->count++;
    slots->end = sc_max_u32(slots->end, index + 1);
}

uint32_t sc_slots_add(scrap_sim *sim, sc_slots *slots) {
    uint32_t index = sc_bits_next_gap(slots->alive, slots->first_free, slots->capacity);
    sc_slots_put(slots, index, sc_next_serial(sim));
    slots->first_free = index + 1;
    return index;
}

void sc_slots_remove(sc_slots *slots, uint32_t index) {
    sc_bits_remove(slots->alive, index);
    slots->serial[index] = 0;
    slots->count--;
    slots->first_free = sc_min_u32(slots->first_free, index);
    while (slots->end > 0 && slots->serial[slots->end - 1] == 0)
        slots->end--;
}

void sc_slots_clear(sc_slots *slots) {
    memset(slots->alive, 0, sc_bits_size(slots->end));
    memset(slots->serial, 0, slots->end * sizeof *slots->serial);
    slots->count = slots->end = slots->first_free = 0;
}

bool sc_slots_next(const sc_slots *slots, uint32_t *index, uint32_t *serial) {
    if (*serial != 0 && *index >= slots->end)
        return false;
    uint32_t next = sc_bits_next(slots->alive, *serial != 0 ? *index + 1 : 0, slots->end);
    if (next == slots->end)
        return false;
    *index = next;
    *serial = slots->serial[next];
    return true;
}
