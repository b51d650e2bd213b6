/** @file
 * Tables that people edit in a spreadsheet and save as CSV. Part of scrapcore-files.
 *
 * @code
 * enum { NAME, HEALTH, NOTES };
 * static const char *const columns[] = {"name", "health", "notes"};
 * scrap_file_def file = scrap_default_file("enemies.csv");
 * scrap_table_load(&file, columns, 3, 2, &table);
 * for (uint32_t row = 0; row < scrap_table_row_count(table); row++) {
 *     int64_t health;
 *     if (scrap_table_int(table, row, HEALTH, 1, 9999, &health) == SCRAP_OK)
 *         add_enemy(scrap_table_text(table, row, NAME), health);
 * }
 * scrap_table_destroy(table);
 * @endcode
 *
 * Commas, semicolons or tabs, the case, order and padding of headers, extra columns, empty rows, a
 * title above the header and a Markdown code fence round the table change nothing.
 */
#ifndef SCRAPCORE_TABLE_FILE_H
#define SCRAPCORE_TABLE_FILE_H

#include <scrapcore/files.h>

SCRAP_BEGIN_DECLS

/** A loaded table. Its text lasts until it is destroyed. */
typedef struct scrap_table scrap_table;

/** In place of a column's index: none. */
#define SCRAP_NO_COLUMN UINT32_MAX

/**
 * Loads a table. The header is the first row that has the first `required` (1 or more) of the `count`
 * names in `columns`. Column i of the table is `columns[i]`, empty if the file lacks it; the file's other
 * named columns follow. A broken row is reported and left out, and the result is still SCRAP_OK.
 *
 * On failure `*table` is NULL: SCRAP_ERROR_NOT_FOUND without a file, SCRAP_ERROR_IO if it cannot be read,
 * and SCRAP_ERROR_DATA if it is too large, is not UTF-8 or has no such header.
 */
SCRAP_API scrap_result scrap_table_load(const scrap_file_def *file, const char *const *columns,
                                        uint32_t count, uint32_t required, scrap_table **table);

/** Frees a table. NULL is ignored. */
SCRAP_API void scrap_table_destroy(scrap_table *table);

/** The number of rows under the header. */
SCRAP_API uint32_t scrap_table_row_count(const scrap_table *table);

/** The number of columns: those asked for, then the others. */
SCRAP_API uint32_t scrap_table_column_count(const scrap_table *table);

/** A column's name, or "" for an index out of range. */
SCRAP_API const char *scrap_table_column_name(const scrap_table *table, uint32_t column);

/** The index of a column, or SCRAP_NO_COLUMN. ASCII case, spaces, '_' and '-' do not count. */
SCRAP_API uint32_t scrap_table_find_column(const scrap_table *table, const char *name);

/** The line of the file, from 1, on which a row starts. */
SCRAP_API uint32_t scrap_table_line(const scrap_table *table, uint32_t row);

/** A cell without its padding and with "\n" for line breaks, or "" for an index out of range. */
SCRAP_API const char *scrap_table_text(const scrap_table *table, uint32_t row, uint32_t column);

/**
 * A cell as a whole number from `min` to `max`. Anything else, an empty cell too, is reported, gives
 * SCRAP_ERROR_DATA and leaves `*value` alone. For an optional cell, test scrap_table_text() first.
 */
SCRAP_API scrap_result scrap_table_int(scrap_table *table, uint32_t row, uint32_t column, int64_t min,
                                       int64_t max, int64_t *value);

/** The same for a number with a decimal point or comma, or a percentage. */
SCRAP_API scrap_result scrap_table_float(scrap_table *table, uint32_t row, uint32_t column, float min,
                                         float max, float *value);

/** The same for true, yes, on or 1, and false, no, off or 0. */
SCRAP_API scrap_result scrap_table_bool(scrap_table *table, uint32_t row, uint32_t column, bool *value);

/** The same for one of `count` names, compared as column names are. `*value` gets its index. */
SCRAP_API scrap_result scrap_table_choice(scrap_table *table, uint32_t row, uint32_t column,
                                          const char *const *names, uint32_t count, uint32_t *value);

/** Reports a problem that the caller found in a cell, as `PATH:LINE: COLUMN is "text"; cause`. */
SCRAP_API void scrap_table_report(scrap_table *table, uint32_t row, uint32_t column, const char *cause);

/** The number of problems reported so far. */
SCRAP_API uint32_t scrap_table_problem_count(const scrap_table *table);

SCRAP_END_DECLS

#endif
