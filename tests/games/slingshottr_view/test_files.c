/* Clara's script, the profile and the game's settings. */
#include "sitting.h"

#include "slingshottr/view/files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char messages[4096], text[4096];

static void note(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    SDL_strlcat(messages, message, sizeof messages);
    SDL_strlcat(messages, "\n", sizeof messages);
}

static sling_view *load_script(const char *assets) {
    static sling_view view;
    messages[0] = '\0';
    kit_mixer *mixer = kit_mixer_create(assets);
    view_load_script(&view, assets, mixer, note, NULL);
    kit_mixer_destroy(mixer);
    return &view;
}

static scrap_settings *open_profile(void) {
    messages[0] = '\0';
    scrap_file_def file = scrap_default_file("profile.ini");
    file.log = note;
    scrap_settings *settings = NULL;
    assert_ok(scrap_settings_load(&file, VIEW_PROFILE_VERSION, &settings));
    return settings;
}

static sling_profile stored_profile(void) {
    scrap_settings *file = open_profile();
    sling_profile profile = view_read_profile(file);
    scrap_settings_destroy(file);
    return profile;
}

static void the_script_has_sixty_voiced_lines_and_one_for_every_occasion(void **state) {
    (void)state;
    sling_view *view = load_script(GAME_ASSETS);
    assert_string_equal(messages, "");
    assert_true(view->content.line_count >= 60);
    for (uint32_t i = 0; i < view->content.line_count; i++)
        assert_between(view->content.lines[i].seconds, 0.5, 12);
    kit_setup setup = {.seats = 1, .scene = "", .content = &view->content};
    sling_game *game = NULL;
    assert_ok(sling_create(&setup, &game));
    for (uint32_t category = 0; category < SLING_SAY_COUNT; category++)
        assert_true(scrap_announcer_category_line_count(game->announcer, category) >= 2);
    sling_destroy(game);
    view_free_script(view);
}

static void a_broken_row_and_a_missing_clip_are_named_and_the_rest_loads(void **state) {
    (void)state;
    assert_int_equal(mkdir("clara", 0700), 0);
    assert_int_equal(symlink(GAME_ASSETS "/clara/welcome_01.ogg", "clara/welcome_01.ogg"), 0);
    assert_int_equal(symlink(GAME_ASSETS "/clara/death_01.ogg", "clara/death_01.ogg"), 0);
    write_file("clara/script.csv", "FILENAME,CUE\n"
                                   "welcome_01,Hello\n"
                                   ",A line with no name\n"
                                   "chatter_99,Never recorded\n"
                                   "death_01,Oh dear\n");
    sling_view *view = load_script(".");
    assert_non_null(strstr(messages, "script.csv:3:"));
    assert_non_null(strstr(messages, "script.csv:4:"));
    assert_int_equal(view->content.line_count, 3);
    assert_string_equal(view->content.lines[1].text, "Never recorded");
    assert_true(view->content.lines[1].seconds == 0);
    assert_true(view->content.lines[2].seconds > 1);
    view_free_script(view);
}

static void without_a_script_clara_is_silent_and_the_file_is_named(void **state) {
    (void)state;
    sling_view *view = load_script(".");
    assert_non_null(strstr(messages, "clara/script.csv"));
    assert_int_equal(view->content.line_count, 0);
    view_free_script(view);
}

static void a_profile_comes_back_whole(void **state) {
    (void)state;
    sling_profile fresh = {0}, veteran = {.experience = 123456, .titles = 0x29, .ship = SLING_SHIP_CRUISER};
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        veteran.counters[i] = INT64_C(5000000000) + i;
    scrap_settings *file = open_profile();
    view_write_profile(file, &fresh, &veteran);
    assert_ok(scrap_settings_save(file));
    scrap_settings_destroy(file);
    sling_profile read = stored_profile();
    assert_memory_equal(&read, &veteran, sizeof read);
    assert_string_equal(messages, "");
}

static void an_older_profile_loads_with_defaults_for_what_it_lacks(void **state) {
    (void)state;
    write_file("profile.ini", "\xEF\xBB\xBF[Pilot]\r\nExperience = 300\r\nShip = Barge\r\n"
                              "[Statistics]\r\nSectors Cleared = 7\r\n");
    sling_profile read = stored_profile();
    sling_profile expected = {
        .experience = 300, .ship = SLING_SHIP_BARGE, .counters = {[SLING_COUNTER_SECTORS_CLEARED] = 7}};
    assert_memory_equal(&read, &expected, sizeof read);
    assert_string_equal(messages, "");
}

static void bad_values_are_named_and_stay_in_the_file(void **state) {
    (void)state;
    write_file("profile.ini",
               "[pilot]\nexperience = 20\nship = cruiser\n[statistics]\npirates_killed = lots\n");
    assert_int_equal(stored_profile().ship, SLING_SHIP_LANDER);
    assert_non_null(strstr(messages, "profile.ini:3:"));
    assert_non_null(strstr(messages, "higher rank"));
    assert_non_null(strstr(messages, "profile.ini:5:"));
    sit_down("--bot --ticks 120 --config-dir .", NULL);
    read_file("profile.ini", text, sizeof text);
    assert_non_null(strstr(text, "ship = cruiser"));
    assert_non_null(strstr(text, "pirates_killed = lots"));
}

static void statistics_add_up_over_runs_but_not_over_a_replay(void **state) {
    (void)state;
    sit_down("--bot --ticks 9000 --config-dir . --record run.log", NULL);
    sling_profile first = stored_profile();
    assert_true(first.counters[SLING_COUNTER_SECTORS_CLEARED] >= 1);
    assert_true(first.counters[SLING_COUNTER_DISTANCE_FLOWN] > 200);
    assert_true(first.experience > 0);

    sit_down("--bot --ticks 9000 --config-dir .", NULL);
    sling_profile second = stored_profile();
    assert_true(second.counters[SLING_COUNTER_SCRAP_DEPOSITED] >
                first.counters[SLING_COUNTER_SCRAP_DEPOSITED]);

    assert_int_equal(remove("profile.ini"), 0);
    int argc = 0;
    char **argv = command_line("--headless --replay run.log --config-dir .", &argc);
    kit_game game = sling_program;
    game.assets = GAME_ASSETS;
    assert_int_equal(kit_main(&game, argc, argv), 0);
    assert_int_equal(stored_profile().experience, 0);
}

static void a_replay_names_a_changed_script(void **state) {
    (void)state;
    const char *said;
    sit_down("--bot --ticks 300 --record run.log", NULL);
    assert_int_equal(replay_at(&sling_program, GAME_ASSETS, "", &said), 0);
    assert_string_equal(said, "");
    assert_int_equal(mkdir("clara", 0700), 0);
    write_file("clara/script.csv", "FILENAME,CUE\nwelcome_01,Hello\n");
    assert_int_equal(replay_at(&sling_program, ".", "", &said), 1);
    assert_non_null(strstr(said, "script.csv, or one of its clips, has changed since run.log was recorded"));
}

static void a_profile_from_a_newer_version_is_left_alone(void **state) {
    (void)state;
    const char *newer = "[file]\nversion = 99\n[pilot]\nexperience = 5\n";
    write_file("profile.ini", newer);
    sit_down("--bot --ticks 600 --config-dir .", NULL);
    read_file("profile.ini", text, sizeof text);
    assert_string_equal(text, newer);
}

static void check_options(kit_app *app, uint32_t tick) {
    (void)tick;
    const sling_view *view = app->view;
    assert_true(view->options.toggle_tether);
    assert_true(view->options.lessons && view->options.fling_preview && app->preferences.subtitles);
    assert_int_equal(app->preferences.volumes[KIT_MUSIC], 35);
}

static void older_settings_load_with_defaults_for_what_they_lack(void **state) {
    (void)state;
    write_file("settings.ini", "[sound]\nmusic = 35\n[game]\ntoggle_tether = yes\n");
    sit_down("--ticks 1 --config-dir .", check_options);
    sit_down("--ticks 1 --config-dir .", check_options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_has_sixty_voiced_lines_and_one_for_every_occasion),
        SCRATCH_TEST(a_broken_row_and_a_missing_clip_are_named_and_the_rest_loads),
        SCRATCH_TEST(without_a_script_clara_is_silent_and_the_file_is_named),
        SCRATCH_TEST(a_profile_comes_back_whole),
        SCRATCH_TEST(an_older_profile_loads_with_defaults_for_what_it_lacks),
        SCRATCH_TEST(bad_values_are_named_and_stay_in_the_file),
        SCRATCH_TEST(statistics_add_up_over_runs_but_not_over_a_replay),
        SCRATCH_TEST(a_replay_names_a_changed_script),
        SCRATCH_TEST(a_profile_from_a_newer_version_is_left_alone),
        SCRATCH_TEST(older_settings_load_with_defaults_for_what_they_lack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
