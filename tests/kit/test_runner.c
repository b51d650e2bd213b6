/* Whole programs, from the command line to the report. */
#include "desk.h"
#include "sample_game.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static kit_game game;
static kit_rules rules;
static char out[4096], err[4096], kept[4096], file[1 << 18];

static int set_up(void **state) {
    rules = sample_rules;
    game = sample_game;
    game.rules = &rules;
    sample_faulty_tick = sample_new_cues = 0;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    char here[KIT_PATH_SIZE];
    return enter_scratch_folder(state) || !getcwd(here, sizeof here) || setenv("XDG_CONFIG_HOME", here, 1);
}

static int run(const char *line) {
    int argc;
    char **argv = command_line(line, &argc);
    int saved_out = redirect(stdout, "out"), saved_err = redirect(stderr, "err");
    int status = kit_main(&game, argc, argv);
    restore(stdout, saved_out);
    restore(stderr, saved_err);
    read_file("out", out, sizeof out);
    read_file("err", err, sizeof err);
    return status;
}

#define assert_has(text, part)                                                                               \
    do {                                                                                                     \
        if (!strstr(text, part))                                                                             \
            fail_msg("\"%s\" is not in: %s", part, text);                                                    \
    } while (0)

static void questions_are_answered_and_mistakes_exit_with_2(void **state) {
    (void)state;
    assert_int_equal(run("--list-scenes"), 0);
    assert_string_equal(out, "plain\nleaky\n");
    assert_int_equal(run("--help"), 0);
    assert_true(strstr(out, "--sync-test") && !strstr(out, "--host"));
    assert_int_equal(run("--version"), 0);
    assert_has(out, scrap_version());
    assert_int_equal(run("--ticks soon"), 2);
    assert_true(!out[0] && strstr(err, "soon"));
}

static void the_report_follows_from_the_seed(void **state) {
    (void)state;
    assert_int_equal(run("--headless --bot --players 2 --seed 5 --ticks 200 --report"), 0);
    assert_has(out, "{\"game\":\"sample\",\"seed\":5,\"ticks\":200,\"hash\":\"");
    assert_has(out, ",\"counts\":{\"shot\":40,\"step_right\":200}}\n");
    assert_true(!err[0] && !kit_file_exists("scrapcore"));
    memcpy(kept, out, sizeof kept);
    sample_new_cues = 0;
    assert_int_equal(run("--headless --bot --players 2 --seed 5 --ticks 200 --report --sync-test"), 0);
    assert_string_equal(out, kept);
    assert_int_equal(sample_new_cues, 40);
    run("--headless --bot --players 2 --seed 6 --ticks 200 --report");
    assert_string_not_equal(strstr(out, "hash"), strstr(kept, "hash"));
}

static void the_sync_test_finds_state_outside_the_sim(void **state) {
    (void)state;
    assert_int_equal(run("--headless --scene leaky --ticks 50"), 0);
    assert_int_equal(run("--headless --scene leaky --ticks 50 --sync-test"), 1);
    assert_has(err, "tick 0 differs after a rollback, first in dot");
}

static void record(void) {
    mkdir("config", 0700);
    write_file("config/profile.ini", "[dot]\nluck = 77\n");
    assert_int_equal(
        run("--headless --bot --players 3 --ticks 200 --report --record log --config-dir config"), 0);
    memcpy(kept, out, sizeof kept);
}

static void a_replay_ends_with_its_log_and_names_the_first_difference(void **state) {
    (void)state;
    record();
    assert_int_equal(run("--headless --replay log --report"), 0);
    assert_string_equal(out, kept);
    sample_faulty_tick = 137;
    assert_int_equal(run("--headless --replay log"), 1);
    assert_has(err, "first at tick 137");
    rules.version++;
    assert_int_equal(run("--headless --replay log --report"), 0);
    assert_has(err, "plays unchecked");
    assert_has(out, "\"ticks\":200,");
}

static void a_bad_log_is_explained(void **state) {
    (void)state;
    record();
    struct stat status;
    assert_true(stat("log", &status) == 0 && truncate("log", status.st_size - 30) == 0);
    assert_int_equal(run("--headless --replay log --report"), 0);
    assert_has(err, "cut short");
    assert_has(out, "\"ticks\":180,");
    rules.name = "other";
    assert_int_equal(run("--headless --replay log"), 1);
    assert_has(err, "a log of \"sample\"");
    write_file("empty", "");
    assert_int_equal(run("--headless --replay empty --report"), 1);
    assert_true(!out[0] && strstr(err, "cannot replay empty: this is not an input log"));
    assert_int_equal(run("--headless --replay absent"), 1);
    assert_has(err, "cannot replay absent");
}

static void restart_after_50(kit_app *app) {
    if (scrap_sim_tick(rules.sim(app->run)) == 50 && !app->replaying)
        kit_start_run(app, 2);
}

static void several_runs_share_a_log_and_add_up(void **state) {
    (void)state;
    game.tick = restart_after_50;
    assert_int_equal(run("--headless --bot --seed 1 --ticks 120 --record log --report"), 0);
    assert_has(out, "\"seed\":3,\"ticks\":120,");
    assert_has(out, "\"shot\":19,");
    memcpy(kept, out, sizeof kept);
    assert_int_equal(run("--headless --replay log --report"), 0);
    assert_string_equal(out, kept);
}

static void stop_at_70(kit_app *app) {
    if (scrap_sim_tick(rules.sim(app->run)) == 70)
        raise(SIGTERM);
}

static void a_signal_ends_the_run_in_good_order(void **state) {
    (void)state;
    game.tick = stop_at_70;
    assert_int_equal(run("--headless --bot --record log"), 0);
    game.tick = NULL;
    assert_int_equal(run("--headless --replay log --report"), 0);
    assert_true(!err[0] && strstr(out, "\"ticks\":70,"));
}

static void pictures_and_sound_are_saved_headless(void **state) {
    (void)state;
    assert_int_equal(run("--headless --bot --ticks 60 --screenshot shot.png --capture-audio mix.wav"), 0);
    read_file("shot.png", file, sizeof file);
    assert_memory_equal(file, "\x89PNG", 4);
    assert_int_equal(read_file("mix.wav", file, sizeof file), 44 + 4 * KIT_SAMPLE_RATE);
    assert_memory_equal(file + 36, "data\x00\xEE\x02\x00", 8);
    int blips = 0;
    for (int frame = 0, quiet_until = 0; frame < KIT_SAMPLE_RATE; frame++) {
        if ((int8_t)file[44 + 4 * frame + 1] > 16) {
            blips += frame >= quiet_until;
            quiet_until = frame + 1000;
        }
    }
    assert_int_equal(blips, 6);
    const char *const unwritable[] = {"--screenshot", "--record", "--capture-audio"};
    for (size_t i = 0; i < COUNT_OF(unwritable); i++) {
        snprintf(kept, sizeof kept, "--headless --ticks 1 %s absent/file", unwritable[i]);
        assert_int_equal(run(kept), 1);
        assert_has(err, "absent/file");
    }
}

static void with_no_display_a_bot_plays_a_minute(void **state) {
    (void)state;
    setenv("SDL_VIDEODRIVER", "none-such", 1);
    assert_int_equal(run("--report"), 0);
    assert_has(err, "no display");
    assert_has(err, "scrapcore-sample.png");
    assert_has(out, "\"shot\":360,");
    assert_true(kit_file_exists("scrapcore-sample.png"));
}

static void a_window_needs_no_sound_device_and_stores_settings_in_the_users_folder(void **state) {
    (void)state;
    assert_int_equal(run("--bot --ticks 10 --report"), 0);
    assert_has(out, "\"ticks\":10,");
    read_file("scrapcore/sample/settings.ini", file, sizeof file);
    assert_has(file, "Left click, Space");
}

static void edited_settings_are_kept_and_an_unreadable_file_is_left_alone(void **state) {
    (void)state;
    write_file("settings.ini", "\xEF\xBB\xBF; mine\r\n[Sound]\r\nMusic = 35\r\nvoice = loud\r\nnew = 1\r\n");
    write_file("profile.ini", "[dot]\nname = \xE9\n");
    assert_int_equal(run("--headless --ticks 1 --config-dir ."), 0);
    assert_has(err, "settings.ini:4");
    assert_has(err, "profile.ini:2");
    read_file("settings.ini", file, sizeof file);
    assert_true(strstr(file, "; mine") && strstr(file, "Music = 35") && strstr(file, "loud") &&
                strstr(file, "new = 1"));
    read_file("profile.ini", file, sizeof file);
    assert_string_equal(file, "[dot]\nname = \xE9\n");
}

/* A session with no socket: it waits three ticks, then plays seat 1 of two. Port 2 fails later. */
static bool open_session(kit_app *app, kit_session *session, const kit_link *link) {
    app->seat_of[0] = 1;
    strcpy(session->message, link->port == 1 ? "the port is taken" : "the host left");
    return link->port != 1;
}

static kit_progress tick_session(kit_app *app, kit_session *session, const void *inputs) {
    if (++session->bytes_in <= 3)
        return KIT_WAITING;
    kit_setup setup = kit_new_setup(app, 2);
    if (!app->run && !kit_begin_run(app, &setup))
        return KIT_FAILED;
    uint8_t all[2 * KIT_MAX_INPUT_SIZE] = {0};
    memcpy(all + rules.input_size, inputs, rules.input_size);
    return app->options->link.port == 2 || kit_step(app, all) ? KIT_FAILED : KIT_STEPPED;
}

static void close_session(kit_app *app, kit_session *session) {
    session->has_hash = true;
    session->hash = app->run ? 0xABC : 0;
}

static void an_online_hook_steps_the_run_and_adds_to_the_report(void **state) {
    (void)state;
    game.online = &(kit_online){.open = open_session, .tick = tick_session, .close = close_session};
    assert_int_equal(run("--headless --bot --host 3 --ticks 10 --report"), 0);
    assert_has(out, "\"ticks\":10,\"hash\":\"0000000000000abc\"");
    assert_has(out,
               "\"shot\":1,\"step_right\":9},\"net\":{\"bytes_in\":13,\"bytes_out\":0,\"desyncs\":0}}\n");
    assert_int_equal(run("--headless --host 1"), 1);
    assert_has(err, "the port is taken");
    assert_int_equal(run("--headless --host 2"), 1);
    assert_has(err, "the host left");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, leave_scratch_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(questions_are_answered_and_mistakes_exit_with_2),
        CASE(the_report_follows_from_the_seed),
        CASE(the_sync_test_finds_state_outside_the_sim),
        CASE(a_replay_ends_with_its_log_and_names_the_first_difference),
        CASE(a_bad_log_is_explained),
        CASE(several_runs_share_a_log_and_add_up),
        CASE(a_signal_ends_the_run_in_good_order),
        CASE(pictures_and_sound_are_saved_headless),
        CASE(with_no_display_a_bot_plays_a_minute),
        CASE(a_window_needs_no_sound_device_and_stores_settings_in_the_users_folder),
        CASE(edited_settings_are_kept_and_an_unreadable_file_is_left_alone),
        CASE(an_online_hook_steps_the_run_and_adds_to_the_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
