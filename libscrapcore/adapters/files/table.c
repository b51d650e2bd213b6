/* Reading the cells of a loaded table. */
#include "table.h"

#include "values.h"

void scrap_table_destroy(scrap_table *table) {
    if (!table)
        return;
    scf_buffer_free(&table->source, &table->strings);
    scf_buffer_free(&table->source, &table->columns);
    scf_buffer_free(&table->source, &table->rows);
    scf_buffer_free(&table->source, &table->cells);
    scf_object_destroy(&table->source, sizeof *table);
}

uint32_t scrap_table_row_count(const scrap_table *table) {
    return table ? (uint32_t)(table->rows.size / sizeof(scf_row)) : 0;
}

uint32_t scrap_table_column_count(const scrap_table *table) {
    return table ? (uint32_t)(table->columns.size / sizeof(scf_column)) : 0;
}

uint32_t scrap_table_problem_count(const scrap_table *table) {
    return table ? table->source.problems : 0;
}

static scf_row row_at(const scrap_table *table, uint32_t row) {
    const scf_row *rows = table ? (const void *)table->rows.data : NULL;
    return row < scrap_table_row_count(table) ? rows[row] : (scf_row){0};
}

static scf_column column_at(const scrap_table *table, uint32_t column) {
    const scf_column *columns = table ? (const void *)table->columns.data : NULL;
    return column < scrap_table_column_count(table) ? columns[column] : (scf_column){SC_NONE, SC_NONE};
}

const char *scrap_table_column_name(const scrap_table *table, uint32_t column) {
    return column < scrap_table_column_count(table) ? table->strings.data + column_at(table, column).name
                                                    : "";
}

uint32_t scrap_table_find_column(const scrap_table *table, const char *name) {
    for (uint32_t i = 0; name && i < scrap_table_column_count(table); i++)
        if (scf_same_name(scf_span_of(scrap_table_column_name(table, i)), scf_span_of(name)))
            return i;
    return SCRAP_NO_COLUMN;
}

uint32_t scrap_table_line(const scrap_table *table, uint32_t row) {
    return row_at(table, row).line;
}

const char *scrap_table_text(const scrap_table *table, uint32_t row, uint32_t column) {
    scf_row found = row_at(table, row);
    uint32_t place = column_at(table, column).place;
    if (!table || place >= found.width)
        return "";
    const uint32_t *cells = (const void *)table->cells.data;
    return table->strings.data + cells[found.first_cell + place];
}

void scrap_table_report(scrap_table *table, uint32_t row, uint32_t column, const char *cause) {
    if (table && cause)
        scf_report(&table->source, SCRAP_ERROR_DATA, scrap_table_line(table, row), "%s is \"%.80s\"; %s.",
                   scrap_table_column_name(table, column), scrap_table_text(table, row, column), cause);
}

static scrap_result expect_cell(scrap_table *table, uint32_t row, uint32_t column, const void *value) {
    if (!table)
        return SCRAP_ERROR_ARGUMENT;
    SCF_REQUIRE(&table->source, value, "value is NULL.");
    SCF_REQUIRE(&table->source,
                row < scrap_table_row_count(table) && column < scrap_table_column_count(table),
                "row %u, column %u is outside the table's %u rows and %u columns.", row, column,
                scrap_table_row_count(table), scrap_table_column_count(table));
    return SCRAP_OK;
}

static scrap_result refuse(scrap_table *table, uint32_t row, uint32_t column, const scf_why *why) {
    scrap_table_report(table, row, column, why->text);
    return SCRAP_ERROR_DATA;
}

scrap_result scrap_table_int(scrap_table *table, uint32_t row, uint32_t column, int64_t min, int64_t max,
                             int64_t *value) {
    SC_TRY(expect_cell(table, row, column, value));
    scf_why why;
    bool parsed = scf_parse_int(scrap_table_text(table, row, column), min, max, value, &why);
    return parsed ? SCRAP_OK : refuse(table, row, column, &why);
}

scrap_result scrap_table_float(scrap_table *table, uint32_t row, uint32_t column, float min, float max,
                               float *value) {
    SC_TRY(expect_cell(table, row, column, value));
    scf_why why;
    bool parsed =
        scf_parse_float(scrap_table_text(table, row, column), table->doubtful_marks, min, max, value, &why);
    return parsed ? SCRAP_OK : refuse(table, row, column, &why);
}

scrap_result scrap_table_bool(scrap_table *table, uint32_t row, uint32_t column, bool *value) {
    SC_TRY(expect_cell(table, row, column, value));
    scf_why why;
    bool parsed = scf_parse_bool(scrap_table_text(table, row, column), value, &why);
    return parsed ? SCRAP_OK : refuse(table, row, column, &why);
}

scrap_result scrap_table_choice(scrap_table *table, uint32_t row, uint32_t column, const char *const *names,
                                uint32_t count, uint32_t *value) {
    SC_TRY(expect_cell(table, row, column, value));
    SCF_REQUIRE(&table->source, scf_names_given(names, count),
                "names must hold one name or more, none NULL.");
    scf_why why;
    bool parsed = scf_parse_choice(scrap_table_text(table, row, column), names, count, value, &why);
    return parsed ? SCRAP_OK : refuse(table, row, column, &why);
}
