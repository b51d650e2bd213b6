/* A table's rows as a string table. */
#include <scrapcore/string_file.h>

#include "show/placeholders.h"
#include "table.h"
#include "values.h"

#include <stdio.h>

/* The newest format that this library reads. */
enum {
    NEWEST_FORMAT = 1
};

enum {
    KEY,
    FALLBACK,
    REQUIRED_COLUMNS
};

typedef struct row_reader {
    scrap_table *table;
    scf_source *source;
    uint32_t columns;
    scf_seen keys;
    scf_buffer cells; /* Pointers into the table. */
} row_reader;

static bool has_text(const row_reader *in, uint32_t row) {
    for (uint32_t column = FALLBACK; column < in->columns; column++)
        if (*scrap_table_text(in->table, row, column))
            return true;
    return false;
}

static const char *translation(const row_reader *in, uint32_t row, uint32_t column) {
    const char *text = scrap_table_text(in->table, row, column);
    uint32_t fallback = *scrap_table_text(in->table, row, FALLBACK) ? FALLBACK : KEY;
    sc_piece odd = sc_odd_placeholder(text, scrap_table_text(in->table, row, fallback));
    if (!*text || odd.length == 0)
        return text;
    char cause[256];
    (void)snprintf(cause, sizeof cause, "only one of it and %.32s has %.*s, so it falls back",
                   scrap_table_column_name(in->table, fallback), sc_shown_length(odd), odd.at);
    scrap_table_report(in->table, row, column, cause);
    return "";
}

static scrap_result read_version(row_reader *in, uint32_t row) {
    int64_t version = 1;
    (void)scrap_table_int(in->table, row, FALLBACK, 1, INT32_MAX, &version);
    if (version <= NEWEST_FORMAT)
        return SCRAP_OK;
    return scf_report(in->source, SCRAP_ERROR_INCOMPATIBLE, scrap_table_line(in->table, row),
                      "it has format version %d, and this program reads up to %d.", (int)version,
                      NEWEST_FORMAT);
}

static scrap_result read_row(row_reader *in, uint32_t row) {
    const char *key = scrap_table_text(in->table, row, KEY);
    if (scf_same_name(scf_span_of(key), scf_span_of("@version")))
        return read_version(in, row);
    if (!*key) {
        if (has_text(in, row))
            scrap_table_report(in->table, row, KEY, "a text needs a key, so the row is skipped");
        return SCRAP_OK;
    }
    uint32_t *first_line = scf_seen_slot(&in->keys, scrap_hash(key, strlen(key)));
    if (*first_line) {
        char cause[96];
        (void)snprintf(cause, sizeof cause, "line %u already has that key, so the row is skipped",
                       *first_line);
        scrap_table_report(in->table, row, KEY, cause);
        return SCRAP_OK;
    }
    *first_line = scrap_table_line(in->table, row);
    for (uint32_t column = 0; column < in->columns; column++) {
        const char *text =
            column > FALLBACK ? translation(in, row, column) : scrap_table_text(in->table, row, column);
        scf_append(in->source, &in->cells, &text, sizeof text);
    }
    return scf_memory_result(in->source);
}

static void report_missing_languages(const row_reader *in) {
    const scf_column *columns = (const void *)in->table->columns.data;
    for (uint32_t i = REQUIRED_COLUMNS; i < in->columns; i++)
        if (columns[i].place == SC_NONE)
            scf_report(in->source, SCRAP_ERROR_DATA, 0,
                       "it has no column named %s, so that falls back to %s.",
                       scrap_table_column_name(in->table, i), scrap_table_column_name(in->table, FALLBACK));
}

static scrap_result read_strings(row_reader *in, const char *const *languages, scrap_string_table **table) {
    uint32_t rows = scrap_table_row_count(in->table);
    if (rows > SCRAP_MAX_STRINGS)
        return scf_report(in->source, SCRAP_ERROR_DATA, 0, "it has %u rows, and the limit is %d.", rows,
                          SCRAP_MAX_STRINGS);
    if (!scf_seen_init(in->source, &in->keys, rows))
        return SCRAP_ERROR_MEMORY;
    report_missing_languages(in);
    for (uint32_t row = 0; row < rows; row++)
        SC_TRY(read_row(in, row));
    scrap_string_table_def def = scrap_default_string_table();
    def.languages = languages;
    def.language_count = in->columns - 1;
    def.cells = (const void *)in->cells.data;
    def.row_count = (uint32_t)(in->cells.size / sizeof(const char *) / in->columns);
    def.allocate = in->source->def.allocate;
    def.release = in->source->def.release;
    def.allocator_user = in->source->def.allocator_user;
    def.log = in->source->def.log;
    def.log_user = in->source->def.log_user;
    return scrap_string_table_create(&def, table);
}

scrap_result scrap_string_table_load(const scrap_file_def *file, const char *const *languages, uint32_t count,
                                     scrap_string_table **table) {
    if (table)
        *table = NULL;
    scf_source source;
    SC_TRY(scf_source_init(&source, file));
    SCF_REQUIRE(&source, table, "table is NULL.");
    SCF_REQUIRE(&source, count <= SCRAP_MAX_LANGUAGES && scf_names_given(languages, count),
                "languages must hold 1 to %d names, none NULL.", SCRAP_MAX_LANGUAGES);
    const char *names[SCRAP_MAX_LANGUAGES + 1] = {"key"};
    memcpy(names + 1, languages, count * sizeof *languages);
    row_reader in = {.source = &source, .columns = count + 1};
    SC_TRY(scrap_table_load(file, names, in.columns, REQUIRED_COLUMNS, &in.table));
    scrap_result result = read_strings(&in, languages, table);
    scf_buffer_free(&source, &in.keys.slots);
    scf_buffer_free(&source, &in.cells);
    scrap_table_destroy(in.table);
    return result;
}
