#include "files_support.h"

#include <scrapcore/random.h>
#include <scrapcore/settings_file.h>

#include <math.h>

#define STAMP "[file]\nversion = 2\n"

static scrap_settings *open_as(desk *at, scrap_result expected) {
    scrap_file_def file = desk_file(at, "s.ini");
    scrap_settings *settings;
    assert_int_equal(scrap_settings_load(&file, 2, &settings), expected);
    assert_non_null(settings);
    return settings;
}

static scrap_settings *open_text(desk *at, const char *text) {
    write_file("s.ini", text);
    return open_as(at, SCRAP_OK);
}

static const char *save_and_close(desk *at, scrap_settings *settings) {
    assert_ok(scrap_settings_save(settings));
    scrap_settings_destroy(settings);
    return read_file(at, "s.ini");
}

static float music(scrap_settings *settings) {
    return scrap_settings_float(settings, "audio", "music_volume", 1, 0, 1);
}

static void a_missing_file_gives_defaults_and_is_made_by_a_save(void **state) {
    desk *at = *state;
    scrap_settings *settings = open_as(at, SCRAP_OK);
    assert_near(music(settings), 1, 0);
    assert_int_equal(scrap_settings_version(settings), 0);
    assert_ok(scrap_settings_set_float(settings, "audio", "music_volume", 0.8f));
    assert_ok(scrap_settings_set_bool(settings, "video", "subtitles", false));
    assert_ok(scrap_settings_set_int(settings, "audio", "rate", 48000));
    assert_string_equal(save_and_close(at, settings),
                        "[audio]\nmusic_volume = 0.8\nrate = 48000\n\n[video]\nsubtitles = false\n\n" STAMP);
    assert_log(at, "");
}

static void the_ways_that_people_type_change_nothing(void **state) {
    desk *at = *state;
    const char *const forms[] = {
        "[audio]\nmusic_volume=0.5",
        "\xEF\xBB\xBF[audio]\r\nmusic_volume = 0.5\r\n",
        "[audio]\rmusic_volume: 0,5\r",
        "# Mine\n\n [ Audio ] ; loud\n\n  other = 1\n\tMusic Volume\t=\t50%  \n",
        "[audio]\nmusic-volume = 0.5 ; half\n",
        "[audio]\nmusic_volume = .5 # half\n",
        "[audio]\nmusic_volume = \"0.5\"; half\n",
        "[audio]\nmusic_volume = \"0.5\"\xC2\xA0# half\n",
        "[audio]\nmusic_volume = \"0.5\" ; half\n",
        "[audio]\na = 1\n[video]\nmusic_volume = 0\n[AUDIO]\nMUSIC_VOLUME = '0.5'\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        scrap_settings *settings = open_text(at, forms[i]);
        assert_near(music(settings), 0.5, 0);
        assert_log(at, "");
        assert_ok(scrap_settings_set_float(settings, "audio", "music_volume", 0.25f));
        save_and_close(at, settings);
        settings = open_as(at, SCRAP_OK);
        assert_near(music(settings), 0.25, 0);
        assert_int_equal(scrap_settings_version(settings), 2);
        assert_log(at, "");
        scrap_settings_destroy(settings);
    }
}

static void a_save_of_one_key_changes_one_line(void **state) {
    desk *at = *state;
#define BEFORE "\xEF\xBB\xBF; Mine\r\n[file]\r\nversion=2\r\n[Audio]\r\nmod_key = 7\r\n  Music_Volume=  "
#define AFTER " ; for night\r\nvoice = 50%\r\nmute = No\r\nnonsense\r\n\r\n[mod]\r\n# keep\r\nx=y"
    scrap_settings *settings = open_text(at, BEFORE "0.9" AFTER);
    assert_ok(scrap_settings_set_float(settings, "audio", "music_volume", 0.25f));
    assert_ok(scrap_settings_set_float(settings, "audio", "voice", 0.5f));
    assert_ok(scrap_settings_set_bool(settings, "audio", "mute", false));
    assert_string_equal(save_and_close(at, settings), BEFORE "0.25" AFTER);
}

static void edits_made_meanwhile_survive_a_save(void **state) {
    desk *at = *state;
    scrap_settings *settings = open_text(at, STAMP "[a]\nmine = 1\ntheirs = 1\nold = 1\n");
    assert_ok(scrap_settings_set_int(settings, "a", "mine", 2));
    assert_ok(scrap_settings_remove(settings, "a", "old"));
    write_file("s.ini", STAMP "[a]\n; new\nmine = 1\ntheirs = 3\nold = 1\n");
    assert_string_equal(save_and_close(at, settings), STAMP "[a]\n; new\nmine = 2\ntheirs = 3\n");
}

static void a_bad_value_is_reported_once_and_kept_as_a_comment(void **state) {
    desk *at = *state;
    scrap_settings *settings = open_text(at, STAMP "[audio]\nmusic_volume = 11\n");
    assert_near(music(settings), 1, 0);
    assert_near(music(settings), 1, 0);
    assert_log(
        at, "s.ini:4: [audio] music_volume is \"11\"; it must be a number from 0 to 1, in plain digits.\n");
    assert_ok(scrap_settings_set_float(settings, "audio", "music_volume", 1));
    assert_string_equal(save_and_close(at, settings),
                        STAMP "[audio]\n; not understood: music_volume = 11\nmusic_volume = 1\n");
}

static void broken_lines_are_named_and_the_rest_load(void **state) {
    desk *at = *state;
    char text[512];
    (void)snprintf(text, sizeof text,
                   "a = 0\n[s]\nnonsense\nb = 1\nb = 2\nc = %0200d d=1\n[t\nb = 3\n[u]\ne = on", 0);
    scrap_settings *settings = open_text(at, text);
    assert_log(at, "s.ini:1: the line is skipped: it has no [section] above it.\n"
                   "s.ini:3: the line is skipped: it is not `key = value`, a [section] or a ; comment.\n"
                   "s.ini:6: the line is skipped: it is longer than 197 bytes.\n"
                   "s.ini:7: the heading has no closing ']', so it and its keys are skipped.\n"
                   "s.ini:5: b is also set on line 4; the later line counts.\n");
    assert_int_equal(scrap_settings_problem_count(settings), 5);
    assert_int_equal(scrap_settings_int(settings, "s", "b", 0, 0, 9), 2);
    assert_string_equal(scrap_settings_key(settings, "s", 0), "b");
    assert_null(scrap_settings_key(settings, "s", 1));
    assert_true(scrap_settings_bool(settings, "u", "e", false));
    assert_memory_equal(save_and_close(at, settings), text, strlen(text));
}

static void an_older_file_loads_and_is_stamped(void **state) {
    desk *at = *state;
    static const char *const ships[] = {"lander", "barge"};
    scrap_settings *settings = open_text(at, "[file]\nversion = 1\n[game]\nship = Barge\n");
    assert_int_equal(scrap_settings_version(settings), 1);
    assert_int_equal(scrap_settings_choice(settings, "game", "ship", 0, ships, 2), 1);
    assert_false(scrap_settings_has(settings, "audio", "music_volume"));
    assert_string_equal(save_and_close(at, settings), STAMP "[game]\nship = Barge\n");
}

static void a_newer_or_unreadable_file_is_never_overwritten(void **state) {
    desk *at = *state;
    const struct {
        const char *text, *message;
        scrap_result result;
        float music;
    } files[] = {
        {"[file]\nversion = 3\n[audio]\nmusic_volume = 0\n", "s.ini:2: the file has version 3",
         SCRAP_ERROR_INCOMPATIBLE, 0},
        {"[file]\nversion = two\n", "s.ini:2: version is \"two\"", SCRAP_ERROR_DATA, 1},
        {"[audio]\r\n; caf\xE9\r\n", "s.ini:2: column 6 is not UTF-8", SCRAP_ERROR_DATA, 1},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(files); i++) {
        bool arrives_late = i % 2;
        write_file("s.ini", arrives_late ? "" : files[i / 2].text);
        scrap_settings *settings = open_as(at, arrives_late ? SCRAP_OK : files[i / 2].result);
        assert_near(music(settings), arrives_late ? 1 : files[i / 2].music, 0);
        write_file("s.ini", files[i / 2].text);
        assert_ok(scrap_settings_set_float(settings, "audio", "music_volume", 0.5f));
        assert_int_equal(scrap_settings_save(settings), files[i / 2].result);
        assert_near(music(settings), 0.5, 0);
        assert_log_has(at, files[i / 2].message);
        assert_string_equal(read_file(at, "s.ini"), files[i / 2].text);
        scrap_settings_destroy(settings);
    }
}

static void a_save_never_passes_the_size_limit(void **state) {
    desk *at = *state;
    write_file("s.ini", STAMP);
    scrap_file_def file = desk_file(at, "s.ini");
    file.max_bytes = 24;
    scrap_settings *settings;
    assert_ok(scrap_settings_load(&file, 2, &settings));
    assert_ok(scrap_settings_set_int(settings, "a", "b", 1));
    assert_int_equal(scrap_settings_save(settings), SCRAP_ERROR_FULL);
    assert_string_equal(read_file(at, "s.ini"), STAMP);
    scrap_settings_destroy(settings);
}

static void any_line_of_text_reads_back(void **state) {
    desk *at = *state;
    static const char *const pieces[] = {" ", ";", "#",  "\"", "'",  "=",       "[",
                                         "]", "a", "\t", "%s", "\\", "\xC2\xA0"};
    scrap_rng rng = scrap_rng_make(1);
    scrap_settings *settings = open_text(at, "[p]\nname = x ; remark\nlast = 1\n");
    for (int i = 0; i < 5000; i++) {
        char text[32] = "", *out = text;
        for (uint32_t left = scrap_rng_below(&rng, 7); left > 0; left--)
            out = stpcpy(out, pieces[scrap_rng_below(&rng, COUNT_OF(pieces))]);
        assert_ok(scrap_settings_set_text(settings, "p", "name", text));
        assert_string_equal(scrap_settings_text(settings, "p", "name", "lost"), text);
    }
    assert_ok(scrap_settings_set_text(settings, "p", "name", "x"));
    assert_string_equal(save_and_close(at, settings), "[p]\nname = x ; remark\nlast = 1\n\n" STAMP);
}

static void any_number_reads_back_exactly(void **state) {
    scrap_settings *settings = open_as(*state, SCRAP_OK);
    scrap_rng rng = scrap_rng_make(2);
    for (int i = 0; i < 3000; i++) {
        float real =
            i % 2 ? ldexpf(scrap_rng_range(&rng, -1, 1), scrap_rng_int(&rng, -140, 127)) : (float)i / 1000;
        int64_t whole = (int64_t)scrap_rng_u64(&rng);
        assert_ok(scrap_settings_set_float(settings, "n", "real", real));
        assert_ok(scrap_settings_set_int(settings, "n", "whole", whole));
        assert_near(scrap_settings_float(settings, "n", "real", NAN, -INFINITY, INFINITY), real, 0);
        assert_int_equal(scrap_settings_int(settings, "n", "whole", 0, INT64_MIN, INT64_MAX), whole);
    }
    scrap_settings_destroy(settings);
}

static void what_would_not_read_back_is_refused(void **state) {
    desk *at = *state;
    scrap_settings *settings = open_text(at, STAMP);
    char longest[192] = "";
    memset(longest, 'x', 190);
    const char *const bad[][3] = {{"a]", "k", "v"},         {"a", "k=", "v"},   {"a", " k", "v"},
                                  {"a", "k", "v\n[b]"},     {"a", "k", "\xE9"}, {"a", "k", longest},
                                  {"file", "version", "9"}, {NULL, "k", "v"},   {"a", "k", NULL}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(scrap_settings_set_text(settings, bad[i][0], bad[i][1], bad[i][2]),
                         SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_settings_set_float(settings, "a", "k", NAN), SCRAP_ERROR_ARGUMENT);
    assert_ok(scrap_settings_save(settings));
    assert_string_equal(read_file(at, "s.ini"), STAMP);
    assert_ok(scrap_settings_set_text(settings, "a", "k", longest + 1));
    assert_string_equal(scrap_settings_text(settings, "a", "k", ""), longest + 1);
    scrap_settings_destroy(settings);
    assert_near(music(NULL), 1, 0);
}

static void a_failed_allocation_never_damages_the_file(void **state) {
    desk *at = *state;
    scrap_file_def file = desk_file(at, "s.ini");
    write_file("s.ini", "; mine\n[a]\nb = 1\n");
    for (uint32_t failing = 1;; failing++) {
        at->heap = (test_heap){.fail_from = failing};
        scrap_settings *settings;
        scrap_result result = scrap_settings_load(&file, 2, &settings);
        result = result ? result : scrap_settings_set_int(settings, "a", "b", 2);
        result = result ? result : scrap_settings_save(settings);
        scrap_settings_destroy(settings);
        if (result == SCRAP_OK)
            break;
        assert_int_equal(result, SCRAP_ERROR_MEMORY);
        assert_int_equal(at->heap.live_bytes, 0);
        assert_string_equal(read_file(at, "s.ini"), "; mine\n[a]\nb = 1\n");
    }
    assert_string_equal(read_file(at, "s.ini"), "; mine\n[a]\nb = 2\n\n" STAMP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_missing_file_gives_defaults_and_is_made_by_a_save),
        desk_test(the_ways_that_people_type_change_nothing),
        desk_test(a_save_of_one_key_changes_one_line),
        desk_test(edits_made_meanwhile_survive_a_save),
        desk_test(a_bad_value_is_reported_once_and_kept_as_a_comment),
        desk_test(broken_lines_are_named_and_the_rest_load),
        desk_test(an_older_file_loads_and_is_stamped),
        desk_test(a_newer_or_unreadable_file_is_never_overwritten),
        desk_test(a_save_never_passes_the_size_limit),
        desk_test(any_line_of_text_reads_back),
        desk_test(any_number_reads_back_exactly),
        desk_test(what_would_not_read_back_is_refused),
        desk_test(a_failed_allocation_never_damages_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
