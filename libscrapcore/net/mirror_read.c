#include "net/mirror.h"

#include "base/bits.h"
#include "net/feed.h"

bool sc_mirror_init(sc_mirror *mirror, const scrap_replica *replica) {
    mirror->latest = sc_alloc(replica->sim, replica->word_count * sizeof *mirror->latest);
    mirror->copies = sc_alloc(replica->sim, replica->slot_count * sizeof *mirror->copies);
    mirror->marks = sc_alloc(replica->sim, sc_bits_size(replica->slot_count));
    return mirror->latest && mirror->copies && mirror->marks && sc_history_init(&mirror->history, replica) &&
           sc_body_index_init(&mirror->bodies, replica);
}

void sc_mirror_free(sc_mirror *mirror, scrap_sim *sim) {
    sc_free(sim, mirror->latest);
    sc_free(sim, mirror->copies);
    sc_free(sim, mirror->marks);
    sc_free(sim, mirror->history.images);
    sc_free(sim, mirror->bodies.owners);
}

void sc_mirror_restart(sc_mirror *mirror) {
    const scrap_replica *replica = mirror->history.replica;
    memset(mirror->latest, 0, replica->word_count * sizeof *mirror->latest);
    for (uint32_t slot = 0; slot < replica->slot_count; slot++)
        mirror->copies[slot].life = 0;
    mirror->state = mirror->taken = 0;
    mirror->is_whole = false;
}

static void keep_carried(sc_mirror *mirror, uint32_t state, uint64_t tick) {
    const scrap_replica *replica = mirror->history.replica;
    SC_FOR_BITS (slot, mirror->marks, replica->slot_count) {
        const sc_kind *kind = sc_kind_of(replica, slot);
        size_t at = sc_record_at(kind, slot);
        memcpy(mirror->latest + at, sc_image(&mirror->history, state) + at,
               kind->word_count * sizeof(uint32_t));
        mirror->copies[slot].state = state;
        mirror->copies[slot].tick = tick;
    }
    mirror->taken = (state - mirror->state < SC_ACK_BITS ? mirror->taken << (state - mirror->state) : 0) | 1;
    mirror->state = state;
    mirror->tick = tick;
}

scrap_result sc_mirror_read(sc_mirror *mirror, scrap_bit_reader *reader, uint32_t state, uint64_t tick) {
    memset(mirror->marks, 0, sc_bits_size(mirror->history.replica->slot_count));
    mirror->history.ticks[state % SC_HISTORY] = tick;
    uint64_t sum = 0;
    uint32_t count = 0;
    for (; scrap_bits_read(reader, 1); count++) {
        uint32_t slot = sc_delta_read(reader, &mirror->history, state, mirror->latest);
        if (sc_bits_has(mirror->marks, slot))
            return SCRAP_ERROR_DATA;
        sc_bits_add(mirror->marks, slot);
        sum = sc_record_sum(sum, &mirror->history, state, slot);
    }
    bool is_whole = scrap_bits_read(reader, 1);
    uint32_t hosts_sum = count > 0 ? scrap_bits_read(reader, SC_SUM_BITS) : 0;
    if (!scrap_bits_finished(reader))
        return SCRAP_ERROR_DATA;
    if (hosts_sum != sum % (1 << SC_SUM_BITS))
        return SCRAP_ERROR_DESYNC;
    keep_carried(mirror, state, tick);
    mirror->is_whole |= is_whole;
    return SCRAP_OK;
}
