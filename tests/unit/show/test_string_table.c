#include "support.h"

#include <scrapcore/string_table.h>

#include <stdio.h>
#include <string.h>

enum {
    ENGLISH,
    CHINESE,
    BRAZILIAN,
    PORTUGUESE
};

static const char *const languages[] = {"en", "zh-Hans", "pt-BR", "pt"};
static const char *const cells[][5] = {
    {"play", "Play", "开始", "Jogar", ""},
    {"beats", "{winner} beats {loser}", "{loser}输给了{winner}", NULL, NULL},
    {"Quit", NULL, "退出", NULL, NULL},
};

static void keep_message(void *kept, scrap_result result, const char *message) {
    (void)result;
    (void)snprintf(kept, 512, "%s", message);
}

static scrap_string_table_def sample_def(void) {
    scrap_string_table_def def = scrap_default_string_table();
    def.languages = languages;
    def.language_count = COUNT_OF(languages);
    def.cells = (const void *)cells;
    def.row_count = COUNT_OF(cells);
    return def;
}

static int open_sample(void **state) {
    scrap_string_table_def def = sample_def();
    scrap_string_table *table;
    scrap_result result = scrap_string_table_create(&def, &table);
    *state = table;
    return (int)result;
}

static int close_sample(void **state) {
    scrap_string_table_destroy(*state);
    return 0;
}

static void a_missing_text_falls_back_to_the_first_language_and_then_the_key(void **state) {
    const scrap_string_table *table = *state;
    assert_string_equal(scrap_string_text(table, CHINESE, "play"), "开始");
    assert_string_equal(scrap_string_text(table, PORTUGUESE, "play"), "Play");
    assert_string_equal(scrap_string_text(table, 99, "play"), "Play");
    assert_string_equal(scrap_string_text(table, BRAZILIAN, "Quit"), "Quit");
    assert_string_equal(scrap_string_text(table, CHINESE, "PLAY"), "PLAY");
    assert_true(scrap_string_exists(table, CHINESE, "Quit"));
    assert_false(scrap_string_exists(table, PORTUGUESE, "play"));
    assert_string_equal(scrap_string_table_key(table, 2), "Quit");
    assert_string_equal(scrap_string_table_key(table, 3), "");
    assert_string_equal(scrap_string_table_language(table, CHINESE), "zh-Hans");
    assert_string_equal(scrap_string_table_language(table, 4), "");
}

static void a_locale_finds_its_nearest_language(void **state) {
    static const struct {
        const char *locale;
        uint32_t language;
    } cases[] = {{"zh_CN.UTF-8", CHINESE}, {"ZH-hans-SG", CHINESE}, {"zh", CHINESE},
                 {"pt_BR@x", BRAZILIAN},   {"pt_PT", PORTUGUESE},   {"pt.BR", PORTUGUESE},
                 {"zha", ENGLISH},         {"C", ENGLISH},          {"", ENGLISH},
                 {NULL, ENGLISH}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(scrap_string_table_match(*state, cases[i].locale), cases[i].language);
}

static void placeholders_go_by_name_and_values_stay_text(void **state) {
    const scrap_string_value values[] = {{.name = "winner", .text = "{loser}%s"},
                                         {.name = "loser", .number = INT64_MIN},
                                         {.name = NULL},
                                         {.name = "n"}};
    char text[64];
    assert_ok(scrap_string_format(*state, CHINESE, "beats", values, 4, text, sizeof text));
    assert_string_equal(text, "-9223372036854775808输给了{loser}%s");
    assert_ok(
        scrap_string_format(NULL, 0, "{{n}} {n}{n} { n} {} } {{{n}}} {n", values, 4, text, sizeof text));
    assert_string_equal(text, "{n} 00 { n} {} } {0} {n");
    assert_int_equal(scrap_string_format(*state, ENGLISH, "beats", values, 1, text, sizeof text),
                     SCRAP_ERROR_NOT_FOUND);
    assert_string_equal(text, "{loser}%s beats {loser}");
}

static void a_long_result_is_cut_between_characters(void **state) {
    const scrap_string_value values[] = {{.name = "winner", .text = "A"}, {.name = "loser", .text = "é"}};
    static const size_t lengths[] = {0, 0, 2, 2, 2, 5, 5, 5, 8, 8, 8, 11, 12};
    for (size_t room = 0; room < COUNT_OF(lengths); room++) {
        char text[16];
        assert_int_equal(scrap_string_format(*state, CHINESE, "beats", values, 2, text, room + 1),
                         room < 12 ? SCRAP_ERROR_TOO_SMALL : SCRAP_OK);
        assert_int_equal(strlen(text), lengths[room]);
        assert_memory_equal(text, "é输给了A", lengths[room]);
    }
}

static void expect_refusal(scrap_string_table_def def, scrap_result result, const char *words) {
    char message[512] = "";
    def.log = keep_message;
    def.log_user = message;
    scrap_string_table *table;
    assert_int_equal(scrap_string_table_create(&def, &table), result);
    assert_null(table);
    assert_string_equal(strstr(message, words) ? words : message, words);
}

static void expect_bad_rows(const char *const rows[6], const char *words) {
    scrap_string_table_def def = sample_def();
    def.language_count = def.row_count = 2;
    def.cells = rows;
    expect_refusal(def, SCRAP_ERROR_ARGUMENT, words);
}

static void a_bad_def_is_refused_with_its_cause(void **state) {
    (void)state;
    expect_bad_rows((const char *[6]){"a", "A", "", "a"}, "rows 0 and 1 have the same key");
    expect_bad_rows((const char *[6]){"a", "A", "", ""}, "row 1 has no key");
    expect_bad_rows((const char *[6]){"a", "{n}", "{n}{m}", "b"},
                    "row 0, only one of en and zh-Hans has {m}");
    expect_bad_rows((const char *[6]){"a", "A", "", "{n}", NULL, "n"}, "has {n}");
    expect_refusal(scrap_default_string_table(), SCRAP_ERROR_ARGUMENT, "language_count is 0");
    scrap_string_table_def def = sample_def();
    def.row_count = SCRAP_MAX_STRINGS + 1;
    expect_refusal(def, SCRAP_ERROR_ARGUMENT, "row_count");
    def = sample_def();
    def.cells = NULL;
    expect_refusal(def, SCRAP_ERROR_ARGUMENT, "cells is NULL");
    def = sample_def();
    def.languages = cells[0] + 1;
    expect_refusal(def, SCRAP_ERROR_ARGUMENT, "languages[3]");

    test_heap heap = {.fail_from = 1};
    scrap_sim_def counted = counted_sim_def(&heap);
    def = sample_def();
    def.allocate = counted.allocate;
    expect_refusal(def, SCRAP_ERROR_ARGUMENT, "together");
    def.release = counted.release;
    def.allocator_user = &heap;
    expect_refusal(def, SCRAP_ERROR_MEMORY, "refused");
}

static void null_is_harmless(void **state) {
    scrap_string_table *table;
    scrap_string_table_def def = sample_def();
    char text[8] = "x";
    assert_int_equal(scrap_string_table_create(NULL, &table), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_string_table_create(&def, NULL), SCRAP_ERROR_ARGUMENT);
    assert_string_equal(scrap_string_text(NULL, 0, "key"), "key");
    assert_string_equal(scrap_string_text(*state, 0, NULL), "");
    assert_int_equal(scrap_string_table_row_count(NULL) + scrap_string_table_match(NULL, "en"), 0);
    assert_int_equal(scrap_string_format(*state, 0, "play", NULL, 1, text, 8), SCRAP_ERROR_ARGUMENT);
    assert_string_equal(text, "");
    assert_int_equal(scrap_string_format(*state, 0, "play", NULL, 0, NULL, 8), SCRAP_ERROR_ARGUMENT);
    scrap_string_table_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_text_falls_back_to_the_first_language_and_then_the_key),
        cmocka_unit_test(a_locale_finds_its_nearest_language),
        cmocka_unit_test(placeholders_go_by_name_and_values_stay_text),
        cmocka_unit_test(a_long_result_is_cut_between_characters),
        cmocka_unit_test(a_bad_def_is_refused_with_its_cause),
        cmocka_unit_test(null_is_harmless),
    };
    return cmocka_run_group_tests(tests, open_sample, close_sample);
}
