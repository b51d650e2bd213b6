/* Rows out of CSV text through libcsv, with line numbers, and with a way past a broken row. */
#ifndef SCRAPCORE_FILES_CSV_READER_H
#define SCRAPCORE_FILES_CSV_READER_H

#include "text.h"

/* Set the first five members; the rest starts zeroed. */
typedef struct scf_csv {
    scf_source *source;
    const char *next; /* The rest of the text, which ends at a NUL. */
    char separator;
    uint32_t lines_read, rows_read;

    /* The row in hand. */
    uint32_t line;
    const char *problem; /* Why it is broken, or NULL. */
    scf_buffer strings;  /* Its cells, trimmed and with "\n" for line breaks. */
    scf_buffer offsets;  /* uint32_t, one for each cell. */
    bool ended;
} scf_csv;

/* Reads a row, which may be empty or broken. False at the end, or when memory has run out. */
bool scf_csv_next(scf_csv *csv);

void scf_csv_free(scf_csv *csv);

static inline uint32_t scf_csv_width(const scf_csv *csv) {
    return (uint32_t)(csv->offsets.size / sizeof(uint32_t));
}

/* "" past the row's end. */
static inline const char *scf_csv_cell(const scf_csv *csv, uint32_t index) {
    const uint32_t *offsets = (const void *)csv->offsets.data;
    return index < scf_csv_width(csv) ? csv->strings.data + offsets[index] : "";
}

#endif
