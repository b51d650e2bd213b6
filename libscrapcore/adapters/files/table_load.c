/* Finds a table's separator and header, and gathers its rows. */
#include "csv_reader.h"
#include "table.h"
#include "values.h"

/* Where a header might be. */
typedef struct header {
    scf_csv at; /* A reader that is about to read it. */
    uint32_t line, width;
    uint32_t matches; /* Of the names asked for. */
    uint32_t lacking; /* The first required name that it lacks, or SC_NONE. */
} header;

typedef struct loader {
    scrap_table *table;
    scf_source *source;
    const char *const *names;
    uint32_t count, required;
    scf_buffer content;
    header header;
    scf_csv csv;
    bool is_fenced;  /* The header is inside a Markdown code fence. */
    bool is_outside; /* The reader has left that fence, and has entered no other. */
} loader;

static uint32_t place_of(const scf_csv *csv, const char *name, uint32_t from) {
    for (uint32_t i = from; i < scf_csv_width(csv); i++)
        if (scf_same_name(scf_span_of(scf_csv_cell(csv, i)), scf_span_of(name)))
            return i;
    return SC_NONE;
}

static scf_csv bookmark(const scf_csv *csv) {
    return (scf_csv){.source = csv->source,
                     .next = csv->next,
                     .separator = csv->separator,
                     .lines_read = csv->lines_read,
                     .rows_read = csv->rows_read};
}

static void rewind_to(loader *load, scf_csv mark) {
    scf_csv_free(&load->csv);
    load->csv = mark;
}

static header judge_row(const loader *load, scf_csv at) {
    header row = {.at = at, .line = load->csv.line, .width = scf_csv_width(&load->csv), .lacking = SC_NONE};
    for (uint32_t i = load->count; i-- > 0;) {
        if (!load->csv.problem && place_of(&load->csv, load->names[i], 0) != SC_NONE)
            row.matches++;
        else if (i < load->required)
            row.lacking = i;
    }
    return row;
}

static bool is_better(const header *a, const header *b) {
    if ((a->lacking == SC_NONE) != (b->lacking == SC_NONE))
        return a->lacking == SC_NONE;
    return a->matches != b->matches ? a->matches > b->matches : a->width > b->width;
}

/* The separator is the one under which a row shows the names, so nothing is guessed from the data. */
static void find_header(loader *load) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        rewind_to(load,
                  (scf_csv){.source = load->source, .next = load->content.data, .separator = *separator});
        for (scf_csv at = load->csv; scf_csv_next(&load->csv); at = bookmark(&load->csv)) {
            header row = judge_row(load, at);
            if (is_better(&row, &load->header))
                load->header = row;
            if (row.lacking == SC_NONE)
                break;
        }
    }
}

static scrap_result expect_header(loader *load) {
    const header *best = &load->header;
    if (best->lacking == SC_NONE)
        return SCRAP_OK;
    if (best->matches > 0)
        return scf_report(load->source, SCRAP_ERROR_DATA, best->line, "the header has no column named %s.",
                          load->names[best->lacking]);
    return scf_report(load->source, SCRAP_ERROR_DATA, 0,
                      "no header was found: a row must name the columns, such as %s, with commas, semicolons "
                      "or tabs between them.",
                      load->names[0]);
}

/* Names the spreadsheet's row and column if it can, and else the place in the text. */
static scrap_result expect_utf8(loader *load) {
    size_t good = scf_utf8_prefix(load->content.data, load->content.size);
    if (good == load->content.size)
        return SCRAP_OK;
    scf_csv *csv = &load->csv;
    if (load->header.matches > 0) {
        rewind_to(load, load->header.at);
        while (csv->next <= load->content.data + good && scf_csv_next(csv))
            for (uint32_t i = 0; i < scf_csv_width(csv); i++)
                if (scf_csv_cell(csv, i)[scf_utf8_prefix(scf_csv_cell(csv, i), strlen(scf_csv_cell(csv, i)))])
                    return scf_report(load->source, SCRAP_ERROR_DATA, csv->line,
                                      "row %u, column %u is not UTF-8 text; save the file as \"CSV UTF-8\".",
                                      csv->rows_read, i + 1);
    }
    return scf_expect_utf8(load->source, &load->content);
}

static void add_column(loader *load, const char *name, uint32_t place) {
    scf_column column = {scf_append_string(load->source, &load->table->strings, name, strlen(name)), place};
    scf_append(load->source, &load->table->columns, &column, sizeof column);
}

/* The number of cells up to the last that has text. */
static uint32_t filled_width(const scf_csv *csv) {
    uint32_t width = scf_csv_width(csv);
    while (width > 0 && !*scf_csv_cell(csv, width - 1))
        width--;
    return width;
}

/* Such as "```csv". Tildes also draw pictures, so they count only where the caller says. */
static bool is_fence(const scf_csv *csv, bool or_tildes) {
    const char *text = scf_csv_cell(csv, 0);
    size_t marks = strspn(text, or_tildes && text[0] == '~' ? "~" : "`");
    return !csv->problem && marks >= 3 && filled_width(csv) == 1 && !strchr(text + marks, text[0]);
}

static void look_for_fence(loader *load) {
    rewind_to(load, (scf_csv){.source = load->source,
                              .next = load->content.data,
                              .separator = load->header.at.separator});
    while (load->csv.next < load->header.at.next && scf_csv_next(&load->csv))
        load->is_fenced ^= is_fence(&load->csv, true);
}

/* Leaves the reader on the first row under the header. */
static scrap_result read_columns(loader *load) {
    scf_csv *csv = &load->csv;
    rewind_to(load, load->header.at);
    if (!scf_csv_next(csv))
        return SCRAP_ERROR_MEMORY;
    for (uint32_t i = 0; i < load->count; i++) {
        uint32_t place = place_of(csv, load->names[i], 0);
        uint32_t again = place == SC_NONE ? SC_NONE : place_of(csv, load->names[i], place + 1);
        if (again != SC_NONE)
            return scf_report(load->source, SCRAP_ERROR_DATA, csv->line,
                              "columns %u and %u are both named %s; rename one.", place + 1, again + 1,
                              load->names[i]);
        add_column(load, load->names[i], place);
    }
    for (uint32_t place = 0; place < scf_csv_width(csv); place++) {
        const char *name = scf_csv_cell(csv, place);
        uint32_t asked_for;
        scf_why why;
        if (*name && !scf_parse_choice(name, load->names, load->count, &asked_for, &why))
            add_column(load, name, place);
    }
    return SCRAP_OK;
}

/* The next row that is neither empty nor a fence. */
static bool next_row(loader *load) {
    while (scf_csv_next(&load->csv)) {
        if (is_fence(&load->csv, load->is_fenced))
            load->is_outside = load->is_fenced && !load->is_outside;
        else if (load->csv.problem || filled_width(&load->csv) > 0)
            return true;
    }
    return false;
}

/* Some programs end every row but the header with a separator. In other files, a row that is too wide
 * has a separator in its text, which has shifted its cells, even if only empty ones stick out. */
static bool most_rows_are_wider(loader *load) {
    scf_csv first_row = bookmark(&load->csv);
    int64_t balance = 0;
    while (next_row(load))
        if (!load->csv.problem && !load->is_outside)
            balance += scf_csv_width(&load->csv) > load->header.width ? 1 : -1;
    rewind_to(load, first_row);
    load->is_outside = false;
    return balance > 0;
}

static void add_row(loader *load, uint32_t width) {
    scrap_table *table = load->table;
    scf_row row = {load->csv.line, (uint32_t)(table->cells.size / sizeof(uint32_t)), width};
    for (uint32_t i = 0; i < width; i++) {
        const char *text = scf_csv_cell(&load->csv, i);
        /* Between commas, "1,2" may be a list, so it settles nothing. */
        if (scf_has_decimal_comma(text))
            table->doubtful_marks = load->csv.separator == ',' ? ".," : ".";
        uint32_t cell = scf_append_string(load->source, &table->strings, text, strlen(text));
        scf_append(load->source, &table->cells, &cell, sizeof cell);
    }
    scf_append(load->source, &table->rows, &row, sizeof row);
}

static bool repeats_header(const loader *load) {
    header row = judge_row(load, load->csv);
    return row.matches == load->header.matches && row.matches > 1;
}

static void read_rows(loader *load) {
    scf_csv *csv = &load->csv;
    bool padded = most_rows_are_wider(load);
    while (next_row(load)) {
        uint32_t filled = filled_width(csv);
        if (load->is_outside)
            scf_report(load->source, SCRAP_ERROR_DATA, csv->line,
                       "the row is skipped: it is outside the Markdown code fence that holds the table; "
                       "remove the fence lines to use it.");
        else if (csv->problem)
            scf_report(load->source, SCRAP_ERROR_DATA, csv->line, "the row is skipped: %s.", csv->problem);
        else if (repeats_header(load))
            continue;
        else if ((padded ? filled : scf_csv_width(csv)) > load->header.width)
            scf_report(load->source, SCRAP_ERROR_DATA, csv->line,
                       "the row is skipped: it has %u cells and the header has %u; put quotes around text "
                       "that holds the separator.",
                       scf_csv_width(csv), load->header.width);
        else
            add_row(load, filled);
    }
}

static scrap_result load_table(loader *load) {
    scrap_result result = scf_read(load->source, &load->content);
    if (result == SCRAP_ERROR_NOT_FOUND)
        return scf_report(load->source, result, 0, "there is no such file.");
    SC_TRY(result);
    find_header(load);
    SC_TRY(scf_memory_result(load->source));
    SC_TRY(expect_utf8(load));
    SC_TRY(expect_header(load));
    look_for_fence(load);
    SC_TRY(read_columns(load));
    read_rows(load);
    return scf_memory_result(load->source);
}

scrap_result scrap_table_load(const scrap_file_def *file, const char *const *columns, uint32_t count,
                              uint32_t required, scrap_table **table) {
    if (table)
        *table = NULL;
    scf_source source;
    SC_TRY(scf_source_init(&source, file));
    SCF_REQUIRE(&source, table, "table is NULL.");
    SCF_REQUIRE(&source, source.def.path || source.def.text, "path and text are both NULL.");
    SCF_REQUIRE(&source, scf_names_given(columns, count), "columns must hold one name or more, none NULL.");
    SCF_REQUIRE(&source, required >= 1 && required <= count, "required is %u; it must be 1 to %u.", required,
                count);
    scrap_table *made = scf_object_create(&source, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->doubtful_marks = ",";
    loader load = {.table = made,
                   .source = &made->source,
                   .names = columns,
                   .count = count,
                   .required = required,
                   .csv = {.source = &made->source}};
    scrap_result result = load_table(&load);
    scf_csv_free(&load.csv);
    scf_buffer_free(load.source, &load.content);
    if (result == SCRAP_OK)
        *table = made;
    else
        scrap_table_destroy(made);
    return result;
}
