#ifndef SCRAPCORE_FILES_TABLE_H
#define SCRAPCORE_FILES_TABLE_H

#include <scrapcore/table_file.h>

#include "source.h"

typedef struct scf_column {
    uint32_t name;  /* In the strings. */
    uint32_t place; /* In the file's rows, or SC_NONE. */
} scf_column;

/* A row holds only the cells that the file has, so memory follows the file's size. */
typedef struct scf_row {
    uint32_t line, first_cell, width;
} scf_row;

struct scrap_table {
    scf_source source;
    scf_buffer strings;
    scf_buffer columns;         /* scf_column */
    scf_buffer rows;            /* scf_row */
    scf_buffer cells;           /* uint32_t, offsets in the strings. */
    const char *doubtful_marks; /* Those that may part thousands in this file's numbers. */
};

#endif
