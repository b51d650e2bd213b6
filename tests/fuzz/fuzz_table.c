/* Any bytes as a CSV table, with every cell read as every type. */
#include "fuzz_file.h"

#include <scrapcore/table_file.h>

static void read_cell(scrap_table *table, uint32_t row, uint32_t column) {
    static const char *const choices[] = {"red", "dark_blue"};
    int64_t whole = 0;
    float number = 0;
    uint32_t choice = 0;
    REQUIRE(!strchr(scrap_table_text(table, row, column), '\r'));
    scrap_table_int(table, row, column, -9, INT64_MAX, &whole);
    scrap_table_float(table, row, column, -1e9f, 1e9f, &number);
    scrap_table_bool(table, row, column, &(bool){false});
    scrap_table_choice(table, row, column, choices, 2, &choice);
    REQUIRE(whole >= -9 && number >= -1e9f && number <= 1e9f && choice < 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const columns[] = {"name", "health", "notes"};
    uint32_t problems = 0;
    scrap_file_def file = file_of(data, size, &problems);
    scrap_table *table;
    if (scrap_table_load(&file, columns, 3, 2, &table)) {
        REQUIRE(!table && problems > 0);
        return 0;
    }
    for (uint32_t column = 0; column < scrap_table_column_count(table) && column < 8; column++) {
        REQUIRE(scrap_table_find_column(table, scrap_table_column_name(table, column)) <= column);
        for (uint32_t row = 0; row < scrap_table_row_count(table); row++)
            read_cell(table, row, column);
    }
    scrap_table_destroy(table);
    return 0;
}
