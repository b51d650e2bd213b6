/* The readers and writers of scrapcore-files when memory is refused: each either fails or does all its work.
 */
#include "heap.h"
#include "scratch.h"
#include "support.h"

#include <scrapcore/script_file.h>
#include <scrapcore/settings_file.h>
#include <scrapcore/string_file.h>
#include <scrapcore/table_file.h>

#include <stdio.h>
#include <string.h>

enum {
    ROWS = 60
};

/* Long enough for every buffer to grow. Each '#' of the row becomes its number, in two digits. */
static scrap_file_def write_rows(picky_heap *heap, const char *head, const char *row) {
    static char text[8192];
    size_t size = strlen(strcpy(text, head));
    for (uint32_t number = 0; number < ROWS; number++)
        for (const char *at = row; *at; at++)
            size += (size_t)(*at == '#' ? snprintf(text + size, 3, "%02u", number)
                                        : snprintf(text + size, 2, "%c", *at));
    scrap_file_def file = scrap_default_file(write_scratch_file("file", text, size));
    file.allocate = allocate_pickily;
    file.release = release_pickily;
    file.allocator_user = heap;
    return file;
}

static scrap_result load_table(picky_heap *heap) {
    scrap_file_def file =
        write_rows(heap, "\xEF\xBB\xBFPests\r\nName;Health;Notes\r\n", "gnat #;#;\"a\r\nb\"\r\n");
    scrap_table *table;
    scrap_result result = scrap_table_load(&file, (const char *[]){"name", "health"}, 2, 2, &table);
    assert_string_equal(scrap_table_text(table, ROWS - 1, 0), result ? "" : "gnat 59");
    assert_int_equal(scrap_table_row_count(table), result ? 0 : ROWS);
    scrap_table_destroy(table);
    return result;
}

static scrap_result load_script(picky_heap *heap) {
    scrap_file_def file =
        write_rows(heap, "FILENAME,CUE,CATEGORIES,FLAGS\n", "kill_#,Number #.,idle,must_play\n");
    scrap_script_def def = scrap_default_script();
    scrap_script *script;
    scrap_result result = scrap_script_load(&file, &def, &script);
    assert_int_equal(scrap_script_line_count(script), result ? 0 : ROWS);
    scrap_script_destroy(script);
    return result;
}

static scrap_result load_strings(picky_heap *heap) {
    scrap_file_def file = write_rows(heap, "key,en,fr\n", "key#,Door #,Porte #\n");
    scrap_string_table *table;
    scrap_result result = scrap_string_table_load(&file, (const char *[]){"en", "fr"}, 2, &table);
    assert_string_equal(scrap_string_text(table, 1, "key59"), result ? "key59" : "Porte 59");
    scrap_string_table_destroy(table);
    return result;
}

static scrap_result edit_settings(picky_heap *heap) {
    scrap_file_def file = write_rows(heap, "; Mine\n[keys]\n", "key# = #\n");
    scrap_settings *settings;
    scrap_result result = scrap_settings_load(&file, 1, &settings);
    result = result ? result : scrap_settings_set_int(settings, "keys", "key07", -1);
    result = result ? result : scrap_settings_set_text(settings, "player", "name", " padded ");
    result = result ? result : scrap_settings_remove(settings, "keys", "key08");
    result = result ? result : scrap_settings_save(settings);
    scrap_settings_destroy(settings);

    file = scrap_default_file(file.path);
    assert_ok(scrap_settings_load(&file, 1, &settings));
    assert_int_equal(scrap_settings_int(settings, "keys", "key59", 0, 0, 99), 59);
    bool is_saved = scrap_settings_has(settings, "player", "name");
    assert_true(is_saved || result != SCRAP_OK);
    assert_int_equal(scrap_settings_int(settings, "keys", "key07", 0, -1, 99), is_saved ? -1 : 7);
    assert_int_equal(scrap_settings_has(settings, "keys", "key08"), !is_saved);
    scrap_settings_destroy(settings);
    return result;
}

static void each_refusal_is_reported_and_leaks_nothing(void **state) {
    (void)state;
    scrap_result (*const runs[])(picky_heap *) = {load_table, load_script, load_strings, edit_settings};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        picky_heap plenty = {0};
        assert_ok(runs[i](&plenty));
        assert_in_range(plenty.calls, 3, UINT32_MAX);
        for (uint32_t turn = 0; turn < 2 * plenty.calls; turn++) {
            picky_heap heap = {.first_refused = 1 + turn / 2, .period = turn % 2};
            assert_int_equal(runs[i](&heap), SCRAP_ERROR_MEMORY);
            assert_int_equal(heap.live_bytes, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_refusal_is_reported_and_leaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
