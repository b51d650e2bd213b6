#include "csv_reader.h"

#include <csv.h>

enum {
    CELL_GROWTH = 4096
};

static void keep_cell(void *bytes, size_t size, void *user) {
    scf_csv *csv = user;
    scf_span cell = scf_trim((scf_span){bytes, size});
    uint32_t offset = (uint32_t)csv->strings.size;
    char *start = scf_append(csv->source, &csv->strings, NULL, cell.length + 1), *out = start;
    if (!start)
        return;
    for (size_t i = 0; i < cell.length; i++) {
        if (cell.at[i] != '\r')
            *out++ = cell.at[i];
        else if (cell.at[i + 1] != '\n') /* A trimmed cell never ends in '\r'. */
            *out++ = '\n';
    }
    scf_append(csv->source, &csv->offsets, &offset, sizeof offset);
}

static void end_row(int terminator, void *user) {
    (void)terminator;
    ((scf_csv *)user)->ended = true;
}

/* Feeds whole lines until the row ends. Returns libcsv's error code. */
static int parse_row(scf_csv *csv, struct csv_parser *parser) {
    while (!csv->ended && *csv->next) {
        size_t length = scf_line_length(csv->next);
        /* Checked here, because csv_fini() forgets an error. */
        if (csv_parse(parser, csv->next, length, keep_cell, end_row, csv) != length)
            return csv_error(parser);
        csv->next += length;
        csv->lines_read++;
    }
    return csv->ended || csv_fini(parser, keep_cell, end_row, csv) == 0 ? CSV_SUCCESS : CSV_EPARSE;
}

bool scf_csv_next(scf_csv *csv) {
    /* A byte order mark also comes in mid-file, where two files were joined. */
    if (strncmp(csv->next, "\xEF\xBB\xBF", 3) == 0)
        csv->next += 3;
    struct csv_parser parser;
    if (!*csv->next || csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL | CSV_REPALL_NL) != 0)
        return false;
    csv_set_delim(&parser, (unsigned char)csv->separator);
    csv_set_blk_size(&parser, CELL_GROWTH);
    const char *start = csv->next;
    csv->line = csv->lines_read + 1;
    csv->rows_read++;
    csv->strings.size = csv->offsets.size = 0;
    csv->ended = false;
    csv->problem = NULL;

    int error = parse_row(csv, &parser);
    csv_free(&parser);
    if (error == CSV_EPARSE) {
        csv->problem = csv->next > start ? "a quote is never closed"
                                         : "a quote is out of place; put the whole cell in quotes and "
                                           "double the quotes inside it";
        /* Going on from the row's second line keeps an open quote from swallowing the rows below. */
        csv->next = start + scf_line_length(start);
        csv->lines_read = csv->line;
    } else if (error != CSV_SUCCESS) {
        scf_report(csv->source, SCRAP_ERROR_MEMORY, csv->line, "libcsv ran out of memory.");
        csv->source->out_of_memory = true;
    }
    return !csv->source->out_of_memory;
}

void scf_csv_free(scf_csv *csv) {
    scf_buffer_free(csv->source, &csv->strings);
    scf_buffer_free(csv->source, &csv->offsets);
}
