#include "files_support.h"

#include <scrapcore/table_file.h>

#include <sys/stat.h>

enum {
    KEY,
    TEXT,
    NOTE
};

static const char *const columns[] = {"key", "text", "side_note"};

static scrap_result try_file(scrap_file_def file, scrap_table **table) {
    return scrap_table_load(&file, columns, COUNT_OF(columns), 2, table);
}

static scrap_table *load(desk *at, const char *text) {
    scrap_table *table;
    assert_ok(try_file(desk_text(at, "t.csv", text), &table));
    return table;
}

/* The rows of a text, as "key=text(note)" with a space after each. */
static const char *rows_of(desk *at, const char *text) {
    scrap_table *table = load(at, text);
    size_t used = 0;
    at->content[0] = '\0';
    for (uint32_t row = 0; row < scrap_table_row_count(table); row++)
        used += (size_t)snprintf(at->content + used, sizeof at->content - used, "%s=%s(%s) ",
                                 scrap_table_text(table, row, KEY), scrap_table_text(table, row, TEXT),
                                 scrap_table_text(table, row, NOTE));
    scrap_table_destroy(table);
    return at->content;
}

static void expect_failure(scrap_file_def file, scrap_result expected) {
    scrap_table *table;
    assert_int_equal(try_file(file, &table), expected);
    assert_null(table);
}

static void twelve_forms_load_alike(void **state) {
    desk *at = *state;
    const char *form = "\"key\"|text|side_note$a|\"two$lines\"|x$b|\"say \"\"hi\"\",;\t!\"|$c|caf\xC3\xA9|z$";
    for (int i = 0; i < 12; i++) {
        char text[256], *out = stpcpy(text, i & 1 ? "\xEF\xBB\xBF" : "");
        for (const char *in = form; *in; in++) {
            if (*in == '$')
                out = stpcpy(out, i & 2 ? "\r\n" : "\n");
            else
                *out++ = (char)(*in == '|' ? ",;\t"[i / 4] : *in);
        }
        *out = '\0';
        assert_string_equal(rows_of(at, text), "a=two\nlines(x) b=say \"hi\",;\t!() c=caf\xC3\xA9(z) ");
        assert_log(at, "");
    }
}

static void the_ways_of_spreadsheets_change_nothing(void **state) {
    desk *at = *state;
    const char *const forms[] = {
        "key,text,side_note\na,1,x\nb,2,",
        "key,text,side_note\ra,1,x\rb,2\r",
        " Side Note ,TEXT\xC2\xA0, Key\n x , 1 , a \n,2,b\n",
        ",key,author,text,side-note,\n,a,me,1,x,\n,b,you,2,,\n",
        "\n,,\nkey,text,side_note\n\na,1,x\n , ,\nb,2,\n,,\n\n",
        "The \"key\" list, draft 2\nkey\n\nkey;text;side_note\na;1;x\nb;2;\n",
        "sep=;\nkey;text;side_note\na;1;x\nb;2;\n",
        "key,text,side_note\na,1,x,\nb,2,,\n",
        "key, text, side_note\n\"a\", \"1\" , \"x\"\nb, 2\n",
        "key,text,side_note\na,1,x\n\xEF\xBB\xBFkey,text,side_note\nb,2,\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(rows_of(at, forms[i]), "a=1(x) b=2() ");
        assert_log(at, "");
    }
}

static void other_columns_follow_those_asked_for(void **state) {
    scrap_table *table = load(*state, "title\nFran\xC3\xA7\x61is,text,key\n\"un\ndeux\",1,a\ntrois,2,b\n");
    assert_int_equal(scrap_table_column_count(table), 4);
    assert_int_equal(scrap_table_find_column(table, "fran\xC3\xA7\x61is"), 3);
    assert_int_equal(scrap_table_find_column(table, "Deutsch"), SCRAP_NO_COLUMN);
    assert_string_equal(scrap_table_text(table, 1, 3), "trois");
    assert_string_equal(scrap_table_text(table, 1, NOTE), "");
    assert_string_equal(scrap_table_text(table, 2, KEY), "");
    assert_int_equal(scrap_table_line(table, 1), 5);
    scrap_table_destroy(table);
}

static void a_broken_row_is_named_and_the_rest_load(void **state) {
    desk *at = *state;
    assert_string_equal(rows_of(at, "key,text\na,1\nb,5\" nail\nc,well, yes\nd,4\ne,\"open\nf,6\n"),
                        "a=1() d=4() f=6() ");
    assert_log(at, "t.csv:3: the row is skipped: a quote is out of place; put the whole cell in quotes and "
                   "double the quotes inside it.\n"
                   "t.csv:4: the row is skipped: it has 3 cells and the header has 2; put quotes around text "
                   "that holds the separator.\n"
                   "t.csv:6: the row is skipped: a quote is never closed.\n");
    assert_string_equal(rows_of(at, "key,text\na,\"open\nb,2\nc,\"x, y\"\n"), "b=2() c=x, y() ");
    assert_log_has(at, "t.csv:2: the row is skipped: a quote is never closed.");
}

static void a_markdown_fence_is_no_row(void **state) {
    desk *at = *state;
    const char *const pasted[] = {"```csv\nkey,text\na,1\nb,2\n```\n",
                                  "Here it is:\r\n\r\n  ````\r\nkey;text\r\na;1\r\nb;2\r\n  ````",
                                  "~~~ csv\nkey\ttext\na\t1\nb\t2\n~~~\n\n",
                                  "key,text\na,1\n```\nb,2\n",
                                  "```csv,\nkey,text\na,1\nb,2\n```,\n",
                                  "```\nkey,text\na,1,\n```\n```\nkey,text,\nb,2,\n```\n"};
    for (size_t i = 0; i < COUNT_OF(pasted); i++) {
        assert_string_equal(rows_of(at, pasted[i]), "a=1() b=2() ");
        assert_log(at, "");
    }
    assert_string_equal(rows_of(at, "```\nkey,text\na,1\n```\nEnjoy, friend\n```\nb,2\n```\n"),
                        "a=1() b=2() ");
    assert_log(at, "t.csv:5: the row is skipped: it is outside the Markdown code fence that holds the table; "
                   "remove the fence lines to use it.\n");
    assert_string_equal(rows_of(at, "key,text\n```,1\n~~~\n```a```\nb,\"x\n```\ny\"\n"),
                        "```=1() ~~~=() ```a```=() b=x\n```\ny() ");
    assert_log(at, "");
}

static void bad_utf8_is_refused_with_row_and_column(void **state) {
    desk *at = *state;
    const char *const faults[] = {"caf\xE9",          "\xC0\xAF", "\xED\xA0\x80",
                                  "\xF4\x90\x80\x80", "\xE2\x82", "\x80"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char text[64];
        (void)snprintf(text, sizeof text, "key;text\na;\"1\n2\"\nb;%s", faults[i]);
        expect_failure(desk_text(at, "t.csv", text), SCRAP_ERROR_DATA);
        assert_log(at, "t.csv:4: row 3, column 2 is not UTF-8 text; save the file as \"CSV UTF-8\".\n");
    }
    scrap_file_def utf16 = desk_text(at, "t.csv", "k\0e\0y\0");
    utf16.text_size = 6;
    expect_failure(utf16, SCRAP_ERROR_DATA);
    assert_log(at, "t.csv:1: column 2 is not UTF-8 text; save the file again with the encoding UTF-8.\n");
}

static void a_fault_far_into_a_file_is_found(void **state) {
    desk *at = *state;
    char text[8192], *out = stpcpy(text, "key,text\n");
    for (int row = 0; row < 1000; row++)
        out = stpcpy(out, "a,\xF0\x9F\x9A\x80\n");
    scrap_table_destroy(load(at, text));
    stpcpy(out, "\xFF,b\n");
    expect_failure(desk_text(at, "t.csv", text), SCRAP_ERROR_DATA);
    assert_log_has(at, "t.csv:1002: row 1002, column 1 is not UTF-8");
}

static void a_file_that_cannot_load_says_why(void **state) {
    desk *at = *state;
    expect_failure(desk_file(at, "t.csv"), SCRAP_ERROR_NOT_FOUND);
    assert_log(at, "t.csv: there is no such file.\n");
    assert_int_equal(mkdir("folder", 0700), 0);
    expect_failure(desk_file(at, "folder"), SCRAP_ERROR_IO);
    assert_log_has(at, "a folder or a device");
    expect_failure(desk_text(at, "t.csv", ""), SCRAP_ERROR_DATA);
    assert_log_has(at, "no header was found");
    expect_failure(desk_text(at, "t.csv", "title\nkey,txet\n"), SCRAP_ERROR_DATA);
    assert_log(at, "t.csv:2: the header has no column named text.\n");
    expect_failure(desk_text(at, "t.csv", "key,text,KEY\n"), SCRAP_ERROR_DATA);
    assert_log(at, "t.csv:1: columns 1 and 3 are both named key; rename one.\n");
    expect_failure(desk_file(at, NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_table_load(NULL, columns, 1, 1, NULL), SCRAP_ERROR_ARGUMENT);
}

static void the_size_limit_is_exact(void **state) {
    desk *at = *state;
    write_file("t.csv", "key,text\n");
    scrap_file_def file = desk_file(at, "t.csv");
    file.max_bytes = 9;
    scrap_table *table;
    assert_ok(try_file(file, &table));
    scrap_table_destroy(table);
    file.max_bytes = 8;
    expect_failure(file, SCRAP_ERROR_DATA);
    assert_log(at, "t.csv: the file is larger than the limit of 8 bytes.\n");
}

static void whole_numbers_are_read_exactly_or_refused(void **state) {
    desk *at = *state;
    scrap_table *table = load(at, "key;text\n12;1,000\n+7;1.000\n-3;2.5\n3,0;12abc\n1E+06;0x10\n"
                                  "9223372036854775807;9223372036854775808\n007;\n");
    const int64_t expected[] = {12, 7, -3, 3, 1000000, INT64_MAX, 7};
    for (uint32_t row = 0; row < COUNT_OF(expected); row++) {
        int64_t value;
        assert_ok(scrap_table_int(table, row, KEY, INT64_MIN, INT64_MAX, &value));
        assert_int_equal(scrap_table_int(table, row, TEXT, INT64_MIN, INT64_MAX, &value), SCRAP_ERROR_DATA);
        assert_int_equal(value, expected[row]);
    }
    assert_log_has(at, "t.csv:2: text is \"1,000\"; the ',' could mark thousands or decimals");
    assert_int_equal(scrap_table_int(table, 0, KEY, 1, 9, &(int64_t){0}), SCRAP_ERROR_DATA);
    assert_log(at, "t.csv:2: key is \"12\"; it must be a whole number from 1 to 9, in plain digits.\n");
    assert_int_equal(scrap_table_problem_count(table), COUNT_OF(expected) + 1);
    scrap_table_destroy(table);
}

static void fractions_take_a_point_a_comma_or_a_percent_sign(void **state) {
    desk *at = *state;
    scrap_table *table =
        load(at, "key;text\n0.25;nan\n0,125;inf\n80 %;1e99\n.5;1 250\n1,250;1.250\n-1e-2;1.2.3\n");
    const float expected[] = {0.25f, 0.125f, 0.8f, 0.5f, 1.25f, -0.01f};
    for (uint32_t row = 0; row < COUNT_OF(expected); row++) {
        float value;
        assert_ok(scrap_table_float(table, row, KEY, -1e9f, 1e9f, &value));
        assert_int_equal(scrap_table_float(table, row, TEXT, -1e9f, 1e9f, &value), SCRAP_ERROR_DATA);
        assert_near(value, expected[row], 0);
    }
    scrap_table_destroy(table);

    table = load(at, "key;text;side_note\n1.250;1,250;well, yes\n");
    float value;
    assert_ok(scrap_table_float(table, 0, KEY, 0, 2, &value));
    assert_near(value, 1.25, 0);
    assert_int_equal(scrap_table_float(table, 0, TEXT, 0, 2, &value), SCRAP_ERROR_DATA);
    scrap_table_destroy(table);

    table = load(at, "key,text\n\"1,2\",\"1,250\"\n");
    assert_int_equal(scrap_table_float(table, 0, TEXT, 0, 2, &value), SCRAP_ERROR_DATA);
    scrap_table_destroy(table);
}

static void truths_and_choices_ignore_case(void **state) {
    desk *at = *state;
    static const char *const kinds[] = {"crab", "ship_cutter", "pirate"};
    scrap_table *table = load(at, "key,text\nYES,Ship Cutter\n-1,%s\x1B%n\n");
    bool truth = false;
    uint32_t kind = 0;
    assert_ok(scrap_table_bool(table, 0, KEY, &truth));
    assert_ok(scrap_table_choice(table, 0, TEXT, kinds, 3, &kind));
    assert_int_equal(scrap_table_bool(table, 1, KEY, &truth), SCRAP_ERROR_DATA);
    assert_int_equal(scrap_table_choice(table, 1, TEXT, kinds, 3, &kind), SCRAP_ERROR_DATA);
    assert_true(truth && kind == 1);
    assert_log(at, "t.csv:3: key is \"-1\"; it must be true or false.\n"
                   "t.csv:3: text is \"%s?%n\"; it must be crab, ship_cutter or pirate.\n");
    scrap_table_destroy(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(twelve_forms_load_alike),
        desk_test(the_ways_of_spreadsheets_change_nothing),
        desk_test(other_columns_follow_those_asked_for),
        desk_test(a_broken_row_is_named_and_the_rest_load),
        desk_test(a_markdown_fence_is_no_row),
        desk_test(bad_utf8_is_refused_with_row_and_column),
        desk_test(a_fault_far_into_a_file_is_found),
        desk_test(a_file_that_cannot_load_says_why),
        desk_test(the_size_limit_is_exact),
        desk_test(whole_numbers_are_read_exactly_or_refused),
        desk_test(fractions_take_a_point_a_comma_or_a_percent_sign),
        desk_test(truths_and_choices_ignore_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
