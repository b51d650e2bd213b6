#include "net/delta.h"

#include "base/hash.h"

enum {
    SPEED_TO_PLACE = SC_WORD_X - SC_WORD_VELOCITY_X
};

/* What a record's words are coded against. */
typedef struct baseline {
    const scrap_replica *replica;
    const uint32_t *record; /* NULL for none. */
    uint64_t ticks_ago;
    bool has_body;
} baseline;

bool sc_history_init(sc_history *history, const scrap_replica *replica) {
    uint64_t size = (uint64_t)SC_HISTORY * replica->word_count * sizeof(uint32_t);
    history->replica = replica;
    history->images = sc_alloc(replica->sim, size == (size_t)size ? (size_t)size : SIZE_MAX);
    return history->images != NULL;
}

void sc_write_signed(scrap_bit_writer *writer, uint32_t value) {
    scrap_bits_write_varint(writer, value << 1 ^ (0 - (value >> 31)));
}

uint32_t sc_read_signed(scrap_bit_reader *reader) {
    uint32_t folded = scrap_bits_read_varint(reader);
    return folded >> 1 ^ (0 - (folded & 1));
}

void sc_write_wide(scrap_bit_writer *writer, uint64_t value) {
    scrap_bits_write_varint(writer, (uint32_t)value);
    scrap_bits_write_varint(writer, (uint32_t)(value >> 32));
}

uint64_t sc_read_wide(scrap_bit_reader *reader) {
    uint64_t low = scrap_bits_read_varint(reader);
    return (uint64_t)scrap_bits_read_varint(reader) << 32 | low;
}

static baseline baseline_for(const sc_history *history, uint32_t state, uint32_t age, const sc_kind *kind,
                             uint32_t slot) {
    return (baseline){
        history->replica, age ? sc_image(history, state - age) + sc_record_at(kind, slot) : NULL,
        history->ticks[state % SC_HISTORY] - history->ticks[(state - age) % SC_HISTORY], sc_has_body(kind)};
}

/* A body is expected where the mean of its old and new speeds has taken it. The sums wrap, alike on both
 * sides. */
static uint32_t expected(const baseline *base, const uint32_t *record, uint32_t word) {
    if (!base->record)
        return 0;
    if (!base->has_body || word < SC_WORD_X || word > SC_WORD_ANGLE)
        return base->record[word];
    int64_t speeds =
        (int64_t)(int32_t)base->record[word - SPEED_TO_PLACE] + (int32_t)record[word - SPEED_TO_PLACE];
    int64_t rate = word == SC_WORD_ANGLE ? base->replica->turn : base->replica->travel;
    uint64_t moved = (uint64_t)speeds * (uint64_t)rate * base->ticks_ago + (1 << 24);
    uint32_t place = base->record[word] + (uint32_t)(moved >> 25);
    return word == SC_WORD_ANGLE ? place % SC_ANGLE_STEPS : place;
}

void sc_delta_write(scrap_bit_writer *writer, const sc_history *history, uint32_t state, uint32_t slot,
                    uint32_t acked, const uint32_t *changed_at) {
    const sc_kind *kind = sc_kind_of(history->replica, slot);
    const uint32_t *record = sc_image(history, state) + sc_record_at(kind, slot);
    uint32_t age = acked != 0 && state - acked < SC_HISTORY ? state - acked : 0;
    baseline base = baseline_for(history, state, age, kind, slot);
    changed_at += sc_record_at(kind, slot);
    scrap_bits_write_range(writer, (int32_t)slot, 0, (int32_t)history->replica->slot_count - 1);
    scrap_bits_write_range(writer, (int32_t)age, 0, SC_HISTORY - 1);
    uint32_t end = record[SC_WORD_LIFE] ? kind->word_count : SC_WORD_LIFE + 1;
    for (uint32_t word = 0, next = 0; word < end; word++) {
        if (changed_at[word] <= acked)
            continue;
        scrap_bits_write(writer, 1, 1);
        scrap_bits_write_varint(writer, word - next);
        sc_write_signed(writer, record[word] - expected(&base, record, word));
        next = word + 1;
    }
    scrap_bits_write(writer, 0, 1);
}

uint32_t sc_delta_read(scrap_bit_reader *reader, sc_history *history, uint32_t state,
                       const uint32_t *latest) {
    uint32_t slot = (uint32_t)scrap_bits_read_range(reader, 0, (int32_t)history->replica->slot_count - 1);
    uint32_t age = (uint32_t)scrap_bits_read_range(reader, 0, SC_HISTORY - 1);
    const sc_kind *kind = sc_kind_of(history->replica, slot);
    uint32_t *record = sc_image(history, state) + sc_record_at(kind, slot);
    baseline base = baseline_for(history, state, age, kind, slot);
    memcpy(record, latest + sc_record_at(kind, slot), kind->word_count * sizeof *record);
    for (uint32_t word = 0; scrap_bits_read(reader, 1); word++) {
        uint32_t skipped = scrap_bits_read_varint(reader);
        if (skipped >= kind->word_count - word) {
            reader->failed = 1;
            break;
        }
        word += skipped;
        record[word] = expected(&base, record, word) + sc_read_signed(reader);
    }
    if (record[SC_WORD_LIFE] == 0)
        memset(record, 0, kind->word_count * sizeof *record);
    return slot;
}

uint64_t sc_record_sum(uint64_t sum, const sc_history *history, uint32_t state, uint32_t slot) {
    const sc_kind *kind = sc_kind_of(history->replica, slot);
    const uint32_t *record = sc_image(history, state) + sc_record_at(kind, slot);
    return sc_mix64(sum + scrap_hash(record, kind->word_count * sizeof *record));
}
