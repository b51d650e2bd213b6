#include "files_support.h"

#include <scrapcore/script_file.h>

static const scrap_line_category categories[] = {{"hello", 0, 1, 5, 0}, {"idle", 0, 1, 5, 0}};

static bool clip_length(void *user, const char *name, float *seconds) {
    (void)user;
    assert_null(strpbrk(name, "./\\"));
    *seconds = strcmp(name, "hello_99") == 0 ? -1 : 2;
    return strcmp(name, "hello_00") != 0;
}

static scrap_result try_text(desk *at, const char *text, scrap_script **script) {
    scrap_file_def file = desk_text(at, "s.csv", text);
    scrap_script_def def = scrap_default_script();
    def.categories = categories;
    def.category_count = COUNT_OF(categories);
    def.clip_length = clip_length;
    return scrap_script_load(&file, &def, script);
}

static const char sound_script[] = "Clara's lines\n"
                                   "Cue;Filename;Effect;Categories;Flags\n"
                                   "Hi, you.;hello_01.ogg;chime;;Must Play, uninterruptible\n"
                                   "Well.;spare;;idle, HELLO;must-play\n";

static void a_script_feeds_an_announcer_that_outlives_it(void **state) {
    desk *at = *state;
    scrap_script *script;
    assert_ok(try_text(at, sound_script, &script));
    assert_log(at, "");
    assert_int_equal(scrap_script_line(script, 0)->flags, SCRAP_LINE_MUST_PLAY | SCRAP_LINE_UNINTERRUPTIBLE);
    assert_int_equal(scrap_script_line(script, 1)->flags, SCRAP_LINE_MUST_PLAY);
    assert_null(scrap_script_line(script, 2));
    assert_string_equal(scrap_script_cell(script, 0, "EFFECT"), "chime");
    assert_string_equal(scrap_script_cell(script, 0, "MOOD"), "");

    scrap_announcer_def def = scrap_default_announcer();
    def.categories = categories;
    def.category_count = COUNT_OF(categories);
    scrap_script_fill(script, &def);
    scrap_sim *sim = make_sim(1);
    scrap_announcer *announcer;
    assert_ok(scrap_announcer_create(sim, &def, &announcer));
    scrap_script_destroy(script);
    assert_string_equal(scrap_announcer_line_name(announcer, 0), "hello_01");
    assert_int_equal(scrap_announcer_category_line_count(announcer, 0), 2);
    assert_ok(scrap_sim_begin_tick(sim));
    assert_ok(scrap_announcer_post(announcer, 1, 0));
    assert_ok(scrap_announcer_step(announcer));
    scrap_announcer_status now = scrap_announcer_get_status(announcer);
    assert_string_equal(scrap_announcer_line_text(announcer, now.line), "Well.");
    assert_near(now.duration, 2, 0);
    scrap_sim_destroy(sim);
}

static void bad_rows_are_named_and_the_others_load(void **state) {
    desk *at = *state;
    scrap_script *script;
    assert_ok(try_text(at, "FILENAME,CUE\n../secret,A\nhello_01,\nhello_02,B\nHELLO_02,C\n,D\nhello_03,E\n",
                       &script));
    assert_log(at,
               "s.csv:2: FILENAME is \"../secret\"; it must be 1 to 64 letters, digits, '_' or '-', so the "
               "row is skipped.\n"
               "s.csv:3: CUE is \"\"; a line needs its words, so the row is skipped.\n"
               "s.csv:5: FILENAME is \"HELLO_02\"; line 4 already has that name, so the row is skipped.\n"
               "s.csv:6: FILENAME is \"\"; it must be 1 to 64 letters, digits, '_' or '-', so the row is "
               "skipped.\n");
    assert_int_equal(scrap_script_problem_count(script), 4);
    assert_int_equal(scrap_script_line_count(script), 2);
    assert_string_equal(scrap_script_line(script, 0)->text, "B");
    assert_string_equal(scrap_script_cell(script, 1, "cue"), "E");
    scrap_script_destroy(script);
}

static void a_missing_clip_or_a_typo_is_named_and_the_line_stays(void **state) {
    desk *at = *state;
    scrap_script *script;
    assert_ok(try_text(at,
                       "FILENAME,CUE,CATEGORIES,FLAGS\nhello_00,A\nhello_99,B\nhelo_01,C\n"
                       "hello_01,D,idel idle,loud uninterruptible\n",
                       &script));
    assert_log(at,
               "s.csv:2: FILENAME is \"hello_00\"; its clip is missing or unreadable, so the line is a "
               "subtitle alone.\n"
               "s.csv:3: FILENAME is \"hello_99\"; its clip does not last 0 to 3600 seconds, so the line is "
               "a subtitle alone.\n"
               "s.csv:4: FILENAME is \"helo_01\"; the game has no category helo, so the line is never "
               "picked.\n"
               "s.csv:5: CATEGORIES is \"idel idle\"; the game has no category idel.\n"
               "s.csv:5: FLAGS is \"loud uninterruptible\"; loud is ignored: the flags are uninterruptible "
               "and must_play.\n");
    assert_int_equal(scrap_script_line_count(script), 4);
    assert_near(scrap_script_line(script, 0)->seconds, 0, 0);
    assert_near(scrap_script_line(script, 1)->seconds, 0, 0);
    assert_string_equal(scrap_script_line(script, 3)->categories, "idle");
    assert_int_equal(scrap_script_line(script, 3)->flags, SCRAP_LINE_UNINTERRUPTIBLE);
    scrap_script_destroy(script);
}

static void a_script_that_fails_leaves_a_silent_announcer(void **state) {
    desk *at = *state;
    scrap_script *script;
    assert_int_equal(try_text(at, "FILENAME,LINE\n", &script), SCRAP_ERROR_DATA);
    assert_log(at, "s.csv:1: the header has no column named CUE.\n");
    scrap_announcer_def def = scrap_default_announcer();
    def.categories = categories;
    def.category_count = 1;
    scrap_script_fill(script, &def);
    scrap_sim *sim = make_sim(1);
    scrap_announcer *announcer;
    assert_ok(scrap_announcer_create(sim, &def, &announcer));
    assert_ok(scrap_announcer_post(announcer, 0, 0));
    assert_int_equal(scrap_announcer_get_status(announcer).queued, 0);
    scrap_sim_destroy(sim);
}

static void loading_survives_every_failed_allocation(void **state) {
    desk *at = *state;
    scrap_script *script = NULL;
    for (uint32_t failing = 1; !script; failing++) {
        assert_int_equal(at->heap.live_bytes, 0);
        at->heap = (test_heap){.fail_from = failing};
        scrap_result result = try_text(at, sound_script, &script);
        assert_int_equal(result, script ? SCRAP_OK : SCRAP_ERROR_MEMORY);
    }
    assert_int_equal(scrap_script_line_count(script), 2);
    scrap_script_destroy(script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_script_feeds_an_announcer_that_outlives_it),
        desk_test(bad_rows_are_named_and_the_others_load),
        desk_test(a_missing_clip_or_a_typo_is_named_and_the_line_stays),
        desk_test(a_script_that_fails_leaves_a_silent_announcer),
        desk_test(loading_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
