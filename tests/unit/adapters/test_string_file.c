#include "files_support.h"

#include <scrapcore/string_file.h>

static const char *const languages[] = {"en", "zh-Hans"};

static scrap_result try_text(desk *at, const char *text, scrap_string_table **table) {
    scrap_file_def file = desk_text(at, "s.csv", text);
    return scrap_string_table_load(&file, languages, COUNT_OF(languages), table);
}

/* What a player would read, as "key=English/Chinese" with a space after each row. */
static const char *texts_of(desk *at, const char *text) {
    scrap_string_table *table;
    assert_ok(try_text(at, text, &table));
    size_t used = 0;
    at->content[0] = '\0';
    for (uint32_t row = 0; row < scrap_string_table_row_count(table); row++) {
        const char *key = scrap_string_table_key(table, row);
        used += (size_t)snprintf(at->content + used, sizeof at->content - used, "%s=%s/%s ", key,
                                 scrap_string_text(table, 0, key), scrap_string_text(table, 1, key));
    }
    scrap_string_table_destroy(table);
    return at->content;
}

static void expect_refusal(desk *at, const char *text, scrap_result result, const char *words) {
    scrap_string_table *table;
    assert_int_equal(try_text(at, text, &table), result);
    assert_null(table);
    assert_log_has(at, words);
}

static void a_markdown_fence_is_no_key(void **state) {
    desk *at = *state;
    assert_string_equal(texts_of(at, "```csv\nkey,en,zh-Hans\nc,Play,开始\n```\n"), "c=Play/开始 ");
    assert_log(at, "");
}

static void twelve_forms_load_alike_and_an_empty_cell_falls_back(void **state) {
    desk *at = *state;
    const char *form = "key|en|zh-Hans$a|\"two$lines\"|\"两$行\"$b|\"say \"\"hi\"\"\"|$c|Play|开始$";
    for (int i = 0; i < 12; i++) {
        char text[256], *out = stpcpy(text, i & 1 ? "\xEF\xBB\xBF" : "");
        for (const char *in = form; *in; in++) {
            const char one[] = {(char)(*in == '|' ? ",;\t"[i / 4] : *in), '\0'};
            out = stpcpy(out, *in != '$' ? one : i & 2 ? "\r\n" : "\n");
        }
        assert_string_equal(texts_of(at, text), "a=two\nlines/两\n行 b=say \"hi\"/say \"hi\" c=Play/开始 ");
        assert_log(at, "");
    }
}

static void notes_titles_and_the_order_of_columns_change_nothing(void **state) {
    desk *at = *state;
    assert_string_equal(
        texts_of(at, "Menus\n\nID;ZH_HANS ;Key;EN\n;;@Version;1\n1;开始;play;Play\nnote;;;\n2;退出;Quit;\n"),
        "play=Play/开始 Quit=Quit/退出 ");
    assert_log(at, "");
}

static void a_bad_row_or_cell_is_named_and_the_rest_load(void **state) {
    desk *at = *state;
    assert_string_equal(texts_of(at, "key,en,zh-Hans\na,A,甲\na,B,乙\n,C,丙\nd,{n} left,剩｛n｝\n"),
                        "a=A/甲 d={n} left/{n} left ");
    assert_log(at, "s.csv:3: key is \"a\"; line 2 already has that key, so the row is skipped.\n"
                   "s.csv:4: key is \"\"; a text needs a key, so the row is skipped.\n"
                   "s.csv:5: zh-Hans is \"剩｛n｝\"; only one of it and en has {n}, so it falls back.\n");
    assert_string_equal(texts_of(at, "key,en,Chinese\na,A,甲\n"), "a=A/A ");
    assert_log(at, "s.csv: it has no column named zh-Hans, so that falls back to en.\n");
}

static void a_file_that_cannot_be_used_is_refused_with_its_cause(void **state) {
    desk *at = *state;
    expect_refusal(at, "key,en,zh-Hans\na,A,\nb,B,\xBF\xAA\xCA\xBC\n", SCRAP_ERROR_DATA,
                   "s.csv:3: row 3, column 3 is not UTF-8");
    expect_refusal(at, "key,zh-Hans\na,甲\n", SCRAP_ERROR_DATA, "no column named en");
    expect_refusal(at, "key,en,zh-Hans\n@version,2\n", SCRAP_ERROR_INCOMPATIBLE,
                   "s.csv:2: it has format version 2");
    scrap_file_def file = desk_text(at, "s.csv", "key,en\n");
    scrap_string_table *table;
    assert_int_equal(scrap_string_table_load(&file, NULL, 1, &table), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_string_table_load(&file, languages, 1, NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_string_table_load(NULL, languages, 1, &table), SCRAP_ERROR_ARGUMENT);
}

static void every_allocation_can_fail(void **state) {
    desk *at = *state;
    scrap_string_table *table;
    for (uint32_t fail = 1;; fail++) {
        at->heap = (test_heap){.fail_from = fail};
        at->log[0] = '\0';
        scrap_result result = try_text(at, "key,en,zh-Hans\na,A,甲\nb,B,乙\n", &table);
        if (result == SCRAP_OK)
            break;
        assert_int_equal(result, SCRAP_ERROR_MEMORY);
        assert_int_equal(at->heap.live_bytes, 0);
    }
    assert_string_equal(scrap_string_text(table, 1, "b"), "乙");
    scrap_string_table_destroy(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(twelve_forms_load_alike_and_an_empty_cell_falls_back),
        desk_test(a_markdown_fence_is_no_key),
        desk_test(notes_titles_and_the_order_of_columns_change_nothing),
        desk_test(a_bad_row_or_cell_is_named_and_the_rest_load),
        desk_test(a_file_that_cannot_be_used_is_refused_with_its_cause),
        desk_test(every_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
