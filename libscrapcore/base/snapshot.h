/* One `save` hook serves measuring, saving, hashing and comparing: only the writer differs. */
#ifndef SCRAPCORE_BASE_SNAPSHOT_H
#define SCRAPCORE_BASE_SNAPSHOT_H

#include "base/hash.h"
#include "base/system.h"

/* Where some bytes come from, for the text of a diff: `name`, or with a stride `name[first + n]`. */
typedef struct sc_label {
    const char *name;
    uint32_t first, stride;
} sc_label;

struct sc_writer {
    uint8_t *out;          /* Saving. */
    const uint8_t *expect; /* Comparing. */
    sc_hasher *hasher;     /* Hashing. */
    size_t size, capacity;
    bool out_of_memory; /* Set by a hook that could not finish. */
    const char *system; /* The system being written, and its pool item or SC_NONE. */
    uint32_t item;
    bool differs;
    char difference[128];
};

void sc_write(sc_writer *writer, sc_label label, const void *bytes, size_t size);

#define SC_WRITE(writer, label_text, value)                                                                  \
    sc_write(writer, (sc_label){.name = (label_text)}, &(value), sizeof(value))

/* The count, then the items. */
void sc_write_array(sc_writer *writer, const char *name, const sc_array *array, size_t item_size);

/* Snapshots are trusted, so a reader checks nothing. */
struct sc_reader {
    const uint8_t *at;
};

static inline void sc_read(sc_reader *reader, void *bytes, size_t size) {
    if (size > 0)
        memcpy(bytes, reader->at, size);
    reader->at += size;
}

static inline uint32_t sc_read_u32(sc_reader *reader) {
    uint32_t value;
    sc_read(reader, &value, sizeof value);
    return value;
}

/* The two halves of reading what sc_write_array() wrote, for the `reserve` and `restore` hooks. */
bool sc_reserve_array(scrap_sim *sim, sc_reader *reader, sc_array *array, size_t item_size);
void sc_read_array(sc_reader *reader, sc_array *array, size_t item_size);

#endif
