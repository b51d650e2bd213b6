#include "sample_game.h"
#include "sitting.h"

#include <stdlib.h>
#include <string.h>

static const kit_language languages[] = {{.tag = "en", .name = "English"},
                                         {"zh-Hans", "中文", "fonts-wqy-microhei", "Chinese"}};
static char seen[4096];

static void note_text(void *user, const char *text, kit_rect area) {
    (void)user;
    (void)area;
    SDL_strlcat(seen, text, sizeof seen);
    SDL_strlcat(seen, "|", sizeof seen);
}

static bool shows(kit_app *app, const char *text) {
    seen[0] = '\0';
    kit_watch_text(app->canvas, note_text, NULL);
    show_frame(app, 1);
    return strstr(seen, text) != NULL;
}

static void sit(const char *locale, onlooker look) {
    write_file("strings.csv", "key,en,zh-Hans\nSettings,,设置\nBack,,返回\ncontrol.Left click,,鼠标左键\n");
    assert_int_equal(setenv("LC_ALL", locale, 1), 0);
    kit_game game = sample_game;
    game.languages = languages;
    game.language_count = 2;
    game.theme = (kit_theme){0};
    sit_at(&game, ".", "--ticks 1 --config-dir .", look);
}

static void switch_in_the_settings(kit_app *app, uint32_t tick) {
    (void)tick;
    kit_open_settings(app);
    assert_true(shows(app, "Settings|") && shows(app, "English|"));
    for (int row = 0; row < 4; row++)
        press_in_menu(app, SDL_SCANCODE_DOWN);
    press_in_menu(app, SDL_SCANCODE_RIGHT);
    assert_true(shows(app, "设置|") && shows(app, "返回|") && shows(app, "Done|"));
    assert_true(kit_can_write(app->canvas, seen));
    assert_string_equal(kit_say_control(app->canvas, "Left click"), "鼠标左键");
    assert_string_equal(kit_say_control(app->canvas, "Back"), "Back");
}

static void expect_chinese(kit_app *app, uint32_t tick) {
    (void)tick;
    assert_int_equal(kit_language_of(app->canvas), 1);
}

static void the_language_switches_at_once_and_is_kept(void **state) {
    (void)state;
    sit("C", switch_in_the_settings);
    sit("C", expect_chinese);
}

static void the_locale_chooses_the_first_language(void **state) {
    (void)state;
    sit("zh_CN.UTF-8", expect_chinese);
}

static void expect_advice(kit_app *app, uint32_t tick) {
    (void)tick;
    assert_int_equal(kit_language_of(app->canvas), 0);
    assert_true(shows(app, "Install the package fonts-wqy-microhei."));
    assert_false(kit_set_language(app, 1));
}

static void a_missing_font_names_its_package_and_play_goes_on(void **state) {
    (void)state;
    char *folder = realpath(".", NULL), path[KIT_PATH_SIZE];
    write_file("fonts.conf", "<fontconfig><cachedir prefix=\"cwd\">cache</cachedir></fontconfig>");
    assert_true(kit_path(path, "%s/fonts.conf", folder));
    free(folder);
    assert_int_equal(setenv("FONTCONFIG_FILE", path, 1), 0);
    sit("zh_CN.UTF-8", expect_advice);
    assert_int_equal(unsetenv("FONTCONFIG_FILE"), 0);
}

static void chinese_wraps_between_characters_but_not_before_punctuation(void **state) {
    (void)state;
    kit_canvas *canvas = kit_canvas_create(".");
    assert_false(kit_can_write(canvas, "中"));
    assert_true(kit_load_font(canvas, "中文", false));
    assert_false(kit_can_write(canvas, "\xF4\x8F\xBF\xBD"));
    kit_text_style style = {.wrap = 31};
    scrap_vec2 three = kit_text_size(canvas, style, "一二三四五"),
               two = kit_text_size(canvas, style, "一二三。");
    assert_true(three.x == 30 && three.y == 2 * KIT_LINE_HEIGHT);
    assert_true(two.x == 20 && two.y == 2 * KIT_LINE_HEIGHT);

    kit_text(canvas, scrap_v2(0, 0), (kit_text_style){0}, "一");
    int inked_rows = 0;
    for (int y = 0; y < 2 * KIT_LINE_HEIGHT; y++)
        inked_rows += (kit_canvas_pixels(canvas)[y * KIT_PIXELS_WIDE + 10] & 0xFF) > 128;
    assert_in_range(inked_rows, 1, 3);
    kit_canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_language_switches_at_once_and_is_kept),
        SCRATCH_TEST(the_locale_chooses_the_first_language),
        SCRATCH_TEST(a_missing_font_names_its_package_and_play_goes_on),
        SCRATCH_TEST(chinese_wraps_between_characters_but_not_before_punctuation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
