/** @file
 * Checked bit streams, the same on every platform. Running past the end, or meeting a value out of
 * range, sets `failed`. After that writes do nothing and reads give the lowest legal value, so one
 * test at the end is enough.
 *
 * @code
 * scrap_bit_writer out = scrap_bit_writer_make(packet, sizeof packet);
 * scrap_bits_write_range(&out, weapon, 0, 5);
 * scrap_bits_write_quantised(&out, heat, 0, 100, 10);
 *
 * scrap_bit_reader in = scrap_bit_reader_make(packet, scrap_bits_written(&out));
 * int32_t weapon = scrap_bits_read_range(&in, 0, 5);
 * float heat = scrap_bits_read_quantised(&in, 0, 100, 10);
 * if (!scrap_bits_finished(&in)) return; // truncated, too long or out of range
 * @endcode
 */
#ifndef SCRAPCORE_BIT_STREAM_H
#define SCRAPCORE_BIT_STREAM_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** Writes into the caller's bytes, lowest bit first. A copy is a mark to go back to. */
typedef struct scrap_bit_writer {
    uint8_t *bytes;    /**< NULL to count bits only. */
    uint32_t capacity; /**< In bits. */
    uint32_t position; /**< Bits written. */
    uint32_t failed;   /**< 1 once a write has not fitted or was out of range. */
    uint32_t reserved; /**< Zero. */
} scrap_bit_writer;

/** Reads the caller's bytes, which may come from anywhere. */
typedef struct scrap_bit_reader {
    const uint8_t *bytes; /**< Not copied. */
    uint32_t size;        /**< In bits. */
    uint32_t position;    /**< Bits read. */
    uint32_t failed;      /**< 1 once a read has passed the end or was out of range. */
    uint32_t reserved;    /**< Zero. */
} scrap_bit_reader;

/** A writer over `capacity` bytes, of which it uses at most 2^28. */
SCRAP_API scrap_bit_writer scrap_bit_writer_make(void *bytes, size_t capacity);
/** A reader over `size` bytes. It starts as failed for more than 2^28. */
SCRAP_API scrap_bit_reader scrap_bit_reader_make(const void *bytes, size_t size);

/** The bytes in use, or 0 after a failure. */
SCRAP_API size_t scrap_bits_written(const scrap_bit_writer *writer);
/** True if nothing failed and less than a byte is left. */
SCRAP_API bool scrap_bits_finished(const scrap_bit_reader *reader);

/** Writes `value` in `count` bits, 0 to 32. A value that needs more fails. */
SCRAP_API void scrap_bits_write(scrap_bit_writer *writer, uint32_t value, uint32_t count);
/** Reads `count` bits. */
SCRAP_API uint32_t scrap_bits_read(scrap_bit_reader *reader, uint32_t count);

/** Writes 64 bits. */
SCRAP_API void scrap_bits_write_u64(scrap_bit_writer *writer, uint64_t value);
/** Reads 64 bits. */
SCRAP_API uint64_t scrap_bits_read_u64(scrap_bit_reader *reader);

/** Writes a value from `low` to `high`, both included, in as few bits as the range needs. */
SCRAP_API void scrap_bits_write_range(scrap_bit_writer *writer, int32_t value, int32_t low, int32_t high);
/** Reads a value that is always from `low` to `high`. */
SCRAP_API int32_t scrap_bits_read_range(scrap_bit_reader *reader, int32_t low, int32_t high);

/** Writes any value, small ones in few bits: 1 for 0, 3 for 1, 14 for 255 and at most 42. */
SCRAP_API void scrap_bits_write_varint(scrap_bit_writer *writer, uint32_t value);
/** Reads what scrap_bits_write_varint() wrote. */
SCRAP_API uint32_t scrap_bits_read_varint(scrap_bit_reader *reader);

/** Writes a finite float exactly, in 32 bits. */
SCRAP_API void scrap_bits_write_float(scrap_bit_writer *writer, float value);
/** Reads a float that is always finite. */
SCRAP_API float scrap_bits_read_float(scrap_bit_reader *reader);

/**
 * Writes `value`, held within `low` and `high`, in 2 to 24 bits. Both ends and the middle of the
 * range come back exactly, so a centred stick stays centred. NaN fails.
 */
SCRAP_API void scrap_bits_write_quantised(scrap_bit_writer *writer, float value, float low, float high,
                                          uint32_t count);
/** Reads a value that is always from `low` to `high`. */
SCRAP_API float scrap_bits_read_quantised(scrap_bit_reader *reader, float low, float high, uint32_t count);

/** Writes `size` bytes. */
SCRAP_API void scrap_bits_write_bytes(scrap_bit_writer *writer, const void *bytes, size_t size);
/** Reads `size` bytes, or zeroes them. */
SCRAP_API void scrap_bits_read_bytes(scrap_bit_reader *reader, void *bytes, size_t size);

/** Writes a string with its length. */
SCRAP_API void scrap_bits_write_text(scrap_bit_writer *writer, const char *text);
/** Reads a string, always terminated. One that does not fit `capacity` fails and gives "". */
SCRAP_API void scrap_bits_read_text(scrap_bit_reader *reader, char *text, size_t capacity);

SCRAP_END_DECLS

#endif
