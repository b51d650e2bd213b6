/* Any bytes as a string table, with every text formatted. */
#include "fuzz_file.h"

#include <scrapcore/string_file.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const languages[] = {"en", "zh-Hans"};
    static const scrap_string_value values[] = {{"name", "{name} 名字", 0}, {"n", NULL, INT64_MIN}};
    uint32_t problems = 0;
    scrap_file_def file = file_of(data, size, &problems);
    scrap_string_table *table;
    if (scrap_string_table_load(&file, languages, 2, &table)) {
        REQUIRE(!table && problems > 0);
        return 0;
    }
    for (uint32_t row = 0; row < scrap_string_table_row_count(table); row++) {
        const char *key = scrap_string_table_key(table, row);
        REQUIRE(scrap_string_table_match(table, key) < 2);
        for (uint32_t language = 0; language < 2; language++) {
            char text[24];
            scrap_string_format(table, language, key, values, 2, text, sizeof text);
            REQUIRE(memchr(text, '\0', sizeof text));
        }
    }
    scrap_string_table_destroy(table);
    return 0;
}
