/* Clara's real script, through the real reader. */
#include "table.h"

#include <scrapcore/script_file.h>

#include <stdio.h>
#include <string.h>

static bool clip_exists(void *user, const char *name, float *seconds) {
    (void)user;
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.ogg", CLARA_FOLDER, name);
    FILE *clip = fopen(path, "rb");
    *seconds = 3;
    return clip && fclose(clip) == 0;
}

static scrap_script *load(const scrap_file_def *file) {
    scrap_script_def def = scrap_default_script();
    def.categories = sling_line_categories;
    def.category_count = SLING_SAY_COUNT;
    def.clip_length = clip_exists;
    scrap_script *script;
    assert_ok(scrap_script_load(file, &def, &script));
    return script;
}

static table open_with(const scrap_script *script) {
    scrap_announcer_def lines = scrap_default_announcer();
    scrap_script_fill(script, &lines);
    sling_content content = {lines.lines, lines.line_count};
    table t = {0};
    assert_ok(sling_create(&(kit_setup){.seats = 1, .content = &content}, &t.game));
    return t;
}

static void the_script_has_sixty_lines_with_clips_and_covers_every_occasion(void **state) {
    (void)state;
    scrap_file_def file = scrap_default_file(CLARA_FOLDER "/script.csv");
    scrap_script *script = load(&file);
    assert_int_equal(scrap_script_problem_count(script), 0);
    assert_true(scrap_script_line_count(script) >= 60);
    table t = open_with(script);
    for (uint32_t category = 0; category < SLING_SAY_COUNT; category++)
        assert_true(scrap_announcer_category_line_count(t.game->announcer, category) >= 2);
    close_game(&t);
    scrap_script_destroy(script);
}

static void remember(void *user, scrap_result result, const char *message) {
    (void)result;
    snprintf(user, 256, "%s", message);
}

static void a_bad_row_is_reported_and_the_others_are_spoken(void **state) {
    (void)state;
    static const char text[] = "FILENAME,CUE,CONTEXT,INFLECTION,EFFECT,CATEGORIES\n"
                               ",A line without a name,,,,\n"
                               "chatter_01,Hello there,,,,welcome\n";
    char problem[256] = "";
    scrap_file_def file = scrap_default_file("script.csv");
    file.text = text;
    file.text_size = sizeof text - 1;
    file.log = remember;
    file.log_user = problem;
    scrap_script *script = load(&file);
    assert_non_null(strstr(problem, "script.csv:2:"));
    table t = open_with(script);
    play(&t, 1);
    assert_string_equal(scrap_announcer_line_text(t.game->announcer, t.game->run->clara.line), "Hello there");
    close_game(&t);
    scrap_script_destroy(script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_has_sixty_lines_with_clips_and_covers_every_occasion),
        cmocka_unit_test(a_bad_row_is_reported_and_the_others_are_spoken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
