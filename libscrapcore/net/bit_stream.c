#include <scrapcore/bit_stream.h>

#include "base/bits.h"
#include "base/system.h"

enum {
    MAX_BYTES = 1 << 28,
    MAX_QUANTISED_BITS = 24
};

scrap_bit_writer scrap_bit_writer_make(void *bytes, size_t capacity) {
    return (scrap_bit_writer){.bytes = bytes,
                              .capacity = (uint32_t)(capacity < MAX_BYTES ? capacity : MAX_BYTES) * 8};
}

scrap_bit_reader scrap_bit_reader_make(const void *bytes, size_t size) {
    if (size > MAX_BYTES || (!bytes && size > 0))
        return (scrap_bit_reader){.failed = 1};
    return (scrap_bit_reader){.bytes = bytes, .size = (uint32_t)size * 8};
}

size_t scrap_bits_written(const scrap_bit_writer *writer) {
    return writer && !writer->failed ? (writer->position + 7) / 8 : 0;
}

bool scrap_bits_finished(const scrap_bit_reader *reader) {
    return reader && !reader->failed && reader->size - reader->position < 8;
}

/* Each fails the stream unless `holds`, and says whether it may go on. */
static bool can_write(scrap_bit_writer *writer, bool holds) {
    if (writer && !holds)
        writer->failed = 1;
    return writer && holds && !writer->failed;
}

static bool can_read(scrap_bit_reader *reader, bool holds) {
    if (reader && !holds)
        reader->failed = 1;
    return reader && holds && !reader->failed;
}

void scrap_bits_write(scrap_bit_writer *writer, uint32_t value, uint32_t count) {
    if (!can_write(writer, writer && count <= 32 && sc_bit_width(value) <= count &&
                               count <= writer->capacity - writer->position))
        return;
    if (writer->bytes && count > 0) {
        uint8_t *at = writer->bytes + writer->position / 8;
        uint32_t used = writer->position % 8;
        uint64_t bits = (uint64_t)value << used | (used ? *at & ((1u << used) - 1) : 0);
        for (uint32_t done = 0; done < used + count; done += 8)
            *at++ = (uint8_t)(bits >> done);
    }
    writer->position += count;
}

uint32_t scrap_bits_read(scrap_bit_reader *reader, uint32_t count) {
    if (!can_read(reader, reader && count <= 32 && count <= reader->size - reader->position) || count == 0)
        return 0;
    const uint8_t *at = reader->bytes + reader->position / 8;
    uint32_t used = reader->position % 8;
    uint64_t bits = 0;
    for (uint32_t done = 0; done < used + count; done += 8)
        bits |= (uint64_t)*at++ << done;
    reader->position += count;
    return (uint32_t)(bits >> used & (((uint64_t)1 << count) - 1));
}

void scrap_bits_write_u64(scrap_bit_writer *writer, uint64_t value) {
    scrap_bits_write(writer, (uint32_t)value, 32);
    scrap_bits_write(writer, (uint32_t)(value >> 32), 32);
}

uint64_t scrap_bits_read_u64(scrap_bit_reader *reader) {
    uint64_t low = scrap_bits_read(reader, 32);
    uint64_t high = scrap_bits_read(reader, 32);
    return can_read(reader, true) ? high << 32 | low : 0;
}

void scrap_bits_write_range(scrap_bit_writer *writer, int32_t value, int32_t low, int32_t high) {
    if (can_write(writer, value >= low && value <= high))
        scrap_bits_write(writer, (uint32_t)value - (uint32_t)low,
                         sc_bit_width((uint32_t)high - (uint32_t)low));
}

int32_t scrap_bits_read_range(scrap_bit_reader *reader, int32_t low, int32_t high) {
    uint32_t span = (uint32_t)high - (uint32_t)low;
    uint32_t above = scrap_bits_read(reader, sc_bit_width(span));
    return can_read(reader, low <= high && above <= span) ? (int32_t)((int64_t)low + above) : low;
}

/* The bits of `value` below its highest. */
static void write_tail(scrap_bit_writer *writer, uint32_t value) {
    uint32_t width = sc_bit_width(value);
    if (width > 1)
        scrap_bits_write(writer, value ^ 1u << (width - 1), width - 1);
}

/* Elias's delta code, moved down to start at 0: the width of the width in unary, the width, the value. */
void scrap_bits_write_varint(scrap_bit_writer *writer, uint32_t value) {
    uint32_t width = sc_bit_width(value) + 1;
    uint32_t zeroes = sc_bit_width(width >> 1);
    scrap_bits_write(writer, 1u << zeroes, zeroes + 1);
    write_tail(writer, width);
    write_tail(writer, value);
}

uint32_t scrap_bits_read_varint(scrap_bit_reader *reader) {
    uint32_t zeroes = 0;
    while (zeroes < 6 && !scrap_bits_read(reader, 1))
        zeroes++;
    uint32_t width = (1u << zeroes | scrap_bits_read(reader, zeroes)) - 1;
    if (!can_read(reader, width <= 32) || width == 0)
        return 0;
    uint32_t tail = scrap_bits_read(reader, width - 1);
    return reader->failed ? 0 : 1u << (width - 1) | tail;
}

void scrap_bits_write_float(scrap_bit_writer *writer, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    if (can_write(writer, isfinite(value)))
        scrap_bits_write(writer, bits, 32);
}

float scrap_bits_read_float(scrap_bit_reader *reader) {
    uint32_t bits = scrap_bits_read(reader, 32);
    float value;
    memcpy(&value, &bits, sizeof value);
    return can_read(reader, isfinite(value)) ? value : 0;
}

/* An even number of steps, so that one falls on the middle. 0 for a range that makes no sense. */
static uint32_t quantised_steps(float low, float high, uint32_t count) {
    bool valid = count >= 2 && count <= MAX_QUANTISED_BITS && low < high && isfinite(low) && isfinite(high);
    return valid ? (1u << count) - 2 : 0;
}

void scrap_bits_write_quantised(scrap_bit_writer *writer, float value, float low, float high,
                                uint32_t count) {
    uint32_t steps = quantised_steps(low, high, count);
    if (!can_write(writer, steps > 0 && !isnan(value)))
        return;
    double share = ((double)scrap_clamp(value, low, high) - low) / ((double)high - low);
    scrap_bits_write(writer, (uint32_t)floor(share * steps + 0.5), count);
}

float scrap_bits_read_quantised(scrap_bit_reader *reader, float low, float high, uint32_t count) {
    uint32_t steps = quantised_steps(low, high, count);
    uint32_t step = scrap_bits_read(reader, count);
    if (!can_read(reader, steps > 0 && step <= steps))
        return low;
    return (float)(((double)low * (steps - step) + (double)high * step) / steps);
}

void scrap_bits_write_bytes(scrap_bit_writer *writer, const void *bytes, size_t size) {
    if (!can_write(writer,
                   writer && (bytes || size == 0) && size <= (writer->capacity - writer->position) / 8))
        return;
    for (size_t i = 0; i < size; i++)
        scrap_bits_write(writer, ((const uint8_t *)bytes)[i], 8);
}

void scrap_bits_read_bytes(scrap_bit_reader *reader, void *bytes, size_t size) {
    can_read(reader, reader && (bytes || size == 0) && size <= (reader->size - reader->position) / 8);
    for (size_t i = 0; bytes && i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)scrap_bits_read(reader, 8);
}

void scrap_bits_write_text(scrap_bit_writer *writer, const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (!can_write(writer, text && length < MAX_BYTES))
        return;
    scrap_bits_write_varint(writer, (uint32_t)length);
    scrap_bits_write_bytes(writer, text, length);
}

void scrap_bits_read_text(scrap_bit_reader *reader, char *text, size_t capacity) {
    uint32_t length = scrap_bits_read_varint(reader);
    if (!can_read(reader, text && length < capacity))
        length = 0;
    scrap_bits_read_bytes(reader, text, length);
    if (text && capacity > 0)
        text[length] = '\0';
}
