/* Prints every text of a string table in the language that suits a locale. */
#include <scrapcore/string_file.h>

#include <stdio.h>

static void print_problem(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    (void)fprintf(stderr, "%s\n", message);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fprintf(stderr, "usage: greeting STRINGS.csv LOCALE\n");
        return 2;
    }
    static const char *const languages[] = {"en", "zh-Hans"};
    scrap_file_def file = scrap_default_file(argv[1]);
    file.log = print_problem;
    scrap_string_table *strings;
    if (scrap_string_table_load(&file, languages, 2, &strings))
        return 1;

    uint32_t language = scrap_string_table_match(strings, argv[2]);
    const scrap_string_value values[] = {{.name = "name", .text = "Mei"}, {.name = "points", .number = 12}};
    bool failed = false;
    for (uint32_t row = 0; row < scrap_string_table_row_count(strings); row++) {
        const char *key = scrap_string_table_key(strings, row);
        char line[256];
        failed |= scrap_string_format(strings, language, key, values, 2, line, sizeof line) != SCRAP_OK;
        printf("%s: %s\n", key, line);
    }
    scrap_string_table_destroy(strings);
    return failed;
}
