/* Data files as release 1.0 wrote them. */
#include "level_file.h"
#include "support.h"

#include <scrapcore/script_file.h>
#include <scrapcore/string_file.h>

static void fail_on_problem(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    fail_msg("%s", message);
}

static scrap_file_def fixture(const char *path) {
    scrap_file_def file = scrap_default_file(path);
    file.log = fail_on_problem;
    return file;
}

static void a_script_opens_whole(void **state) {
    (void)state;
    scrap_file_def file = fixture("1.0/script.csv");
    scrap_script_def def = scrap_default_script();
    scrap_script *script;
    assert_ok(scrap_script_load(&file, &def, &script));
    assert_int_equal(scrap_script_line_count(script), 6);
    assert_string_equal(scrap_script_line(script, 4)->text,
                        "New sector! Same stars, but in a different order.");
    assert_int_equal(scrap_script_line(script, 0)->flags, SCRAP_LINE_MUST_PLAY);
    scrap_script_destroy(script);
}

static void a_string_table_opens_whole(void **state) {
    (void)state;
    scrap_file_def file = fixture("1.0/strings.csv");
    scrap_string_table *table;
    assert_ok(scrap_string_table_load(&file, (const char *[]){"en", "zh-Hans"}, 2, &table));
    assert_int_equal(scrap_string_table_row_count(table), 8);
    assert_string_equal(scrap_string_text(table, 1, "round.number"), "第 {n} 局，共 {total} 局");
    scrap_string_table_destroy(table);
}

static void a_level_opens_whole(void **state) {
    (void)state;
    scrap_file_def file = fixture("1.0/level.csv");
    hell_level level;
    assert_ok(hell_level_load(&file, &level));
    assert_int_equal(level.count, 115);
    assert_string_equal(hell_level_find(&level, HELL_PIECE_TITLE)->text, "Walls and Ropes");
    hell_level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_opens_whole),
        cmocka_unit_test(a_string_table_opens_whole),
        cmocka_unit_test(a_level_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
