#include "net/clock.h"

enum {
    OUTLIERS = 2, /* The worst reports of a full set are hitches, and not worth a longer lead. */
    SMALL_GAP = 4,
    UPDATES_BETWEEN_SKIPS = 20
};

void sc_clock_meter_note(sc_clock_meter *meter, uint32_t stamp, uint32_t tick) {
    uint16_t offset = (uint16_t)(tick - stamp);
    if (!meter->has_offset || (int16_t)(offset - meter->offset) > 0)
        *meter = (sc_clock_meter){true, offset};
}

void sc_clock_meter_write(sc_clock_meter *meter, scrap_bit_writer *writer) {
    scrap_bits_write(writer, meter->has_offset, 1);
    if (meter->has_offset)
        scrap_bits_write(writer, meter->offset, 16);
    meter->has_offset = false;
}

sc_clock_meter sc_clock_meter_read(scrap_bit_reader *reader) {
    sc_clock_meter meter = {.has_offset = scrap_bits_read(reader, 1)};
    if (meter.has_offset)
        meter.offset = (uint16_t)scrap_bits_read(reader, 16);
    return meter;
}

void sc_clock_note(sc_clock *clock, sc_clock_meter report) {
    if (report.has_offset)
        clock->offsets[clock->count++ % SC_CLOCK_REPORTS] = report.offset;
}

/* By how many ticks the input for `present` would be late, if it were sent now. */
static int32_t lateness(const sc_clock *clock, uint32_t now, uint32_t present) {
    uint32_t count = sc_min_u32(clock->count, SC_CLOCK_REPORTS);
    int32_t worst[OUTLIERS + 1];
    for (uint32_t rank = 0; rank <= OUTLIERS; rank++)
        worst[rank] = INT16_MIN;
    for (uint32_t i = 0; i < count; i++) {
        int32_t late = (int16_t)(uint16_t)(now + clock->offsets[i] - present);
        for (uint32_t rank = 0; rank <= OUTLIERS; rank++) {
            int32_t lesser = late < worst[rank] ? late : worst[rank];
            worst[rank] += late - lesser;
            late = lesser;
        }
    }
    return worst[count * OUTLIERS / SC_CLOCK_REPORTS];
}

static int32_t mean_lateness(const sc_clock *clock, uint32_t now, uint32_t present) {
    uint32_t count = sc_min_u32(clock->count, SC_CLOCK_REPORTS);
    int32_t sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += (int16_t)(uint16_t)(now + clock->offsets[i] - present);
    return scrap_round_to_int((float)sum / (float)count);
}

uint32_t sc_clock_ticks_due(sc_clock *clock, uint32_t now, uint32_t present, uint32_t margin) {
    if (clock->count == 0)
        return 1;
    int32_t behind = (clock->by_mean ? mean_lateness : lateness)(clock, now, present) + (int32_t)margin;
    if (behind > 0)
        return behind > SMALL_GAP ? 1 + (uint32_t)behind : 2;
    /* Being early costs little, so a tick of it is left alone, and the rest is given back slowly. */
    if (behind >= -1 || now - clock->skipped_at < (behind < -SMALL_GAP ? 2 : UPDATES_BETWEEN_SKIPS))
        return 1;
    clock->skipped_at = now;
    return 0;
}
