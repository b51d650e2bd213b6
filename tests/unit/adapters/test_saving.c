/* Saves that fail or are killed. A limit on the size of files stands in for a disk that fills. */
#include "files_support.h"

#include <scrapcore/settings_file.h>

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char old_profile[] = "; mine\n[file]\nversion = 1\n[stats]\nfirst = 1\nsecond = 1\n";
static const char new_profile[] = "; mine\n[file]\nversion = 1\n[stats]\nfirst = 2\nsecond = 2\n";

static scrap_settings *open_profile(desk *at) {
    scrap_file_def file = desk_file(at, "p.ini");
    scrap_settings *profile;
    assert_ok(scrap_settings_load(&file, 1, &profile));
    return profile;
}

static scrap_result save_counts(scrap_settings *profile, int64_t count) {
    scrap_settings_set_int(profile, "stats", "first", count);
    scrap_settings_set_int(profile, "stats", "second", count);
    return scrap_settings_save(profile);
}

/* A write past `bytes` raises a signal for `handler`, and fails. */
static scrap_result save_with_room(scrap_settings *profile, rlim_t bytes, void (*handler)(int)) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, handler) != SIG_ERR);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max}), 0);
    scrap_result result = save_counts(profile, 2);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    return result;
}

static size_t count_files(void) {
    glob_t found;
    assert_int_equal(glob("*", 0, NULL, &found), 0);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void a_write_that_fails_at_any_byte_leaves_the_old_file(void **state) {
    desk *at = *state;
    write_file("p.ini", old_profile);
    scrap_settings *profile = open_profile(at);
    for (rlim_t room = 0; room < strlen(new_profile); room++) {
        assert_int_equal(save_with_room(profile, room, SIG_IGN), SCRAP_ERROR_IO);
        assert_log_has(at, "p.ini: not saved, and what was saved before is unchanged: File too large.");
        assert_string_equal(read_file(at, "p.ini"), old_profile);
        assert_int_equal(count_files(), 1);
    }
    assert_ok(scrap_settings_save(profile));
    assert_string_equal(read_file(at, "p.ini"), new_profile);
    scrap_settings_destroy(profile);
}

static void die(int signal_number) {
    (void)signal_number;
    kill(getpid(), SIGKILL);
}

static void expect_killed(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void a_kill_in_mid_write_leaves_the_old_file(void **state) {
    desk *at = *state;
    write_file("p.ini", old_profile);
    scrap_settings *profile = open_profile(at);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit((int)save_with_room(profile, 10, die));
    expect_killed(child);
    assert_string_equal(read_file(at, "p.ini"), old_profile);
    assert_ok(save_counts(profile, 2));
    assert_string_equal(read_file(at, "p.ini"), new_profile);
    scrap_settings_destroy(profile);
}

static void a_kill_at_any_moment_keeps_every_finished_save(void **state) {
    desk *at = *state;
    write_file("p.ini", old_profile);
    for (long round = 0; round < 40; round++) {
        scrap_settings *profile = open_profile(at);
        int64_t saved = scrap_settings_int(profile, "stats", "first", 0, 0, INT64_MAX);
        int progress[2];
        assert_int_equal(pipe(progress), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            close(progress[0]);
            while (save_counts(profile, ++saved) == SCRAP_OK && write(progress[1], "+", 1) == 1)
                continue;
            _exit(1);
        }
        close(progress[1]);
        char mark;
        assert_int_equal(read(progress[0], &mark, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = round * 50000}, NULL);
        kill(child, SIGKILL);
        expect_killed(child);
        for (saved++; read(progress[0], &mark, 1) == 1;)
            saved++;
        close(progress[0]);
        scrap_settings_destroy(profile);

        profile = open_profile(at);
        int64_t first = scrap_settings_int(profile, "stats", "first", 0, 0, INT64_MAX);
        assert_in_range(first, saved, saved + 1);
        assert_int_equal(scrap_settings_int(profile, "stats", "second", 0, 0, INT64_MAX), first);
        assert_log(at, "");
        scrap_settings_destroy(profile);
    }
}

static scrap_result replace(desk *at, const char *path, const char *text) {
    scrap_file_def file = desk_file(at, path);
    return scrap_file_replace(&file, text, strlen(text));
}

static void a_save_makes_folders_follows_links_and_keeps_permissions(void **state) {
    desk *at = *state;
    assert_ok(replace(at, "a/b/real", "one"));
    assert_int_equal(chmod("a/b/real", 0640), 0);
    assert_int_equal(symlink("b/real", "a/link"), 0);
    assert_ok(replace(at, "a/link", "two"));
    assert_string_equal(read_file(at, "a/b/real"), "two");
    struct stat facts;
    assert_int_equal(stat("a/b/real", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0640);
}

static void what_cannot_be_replaced_is_left_and_named(void **state) {
    desk *at = *state;
    write_file("locked", "one");
    assert_int_equal(chmod("locked", 0444), 0);
    assert_int_equal(replace(at, "locked", "two"), SCRAP_ERROR_IO);
    assert_log(at, "locked: not saved: the file is write-protected.\n");
    assert_int_equal(replace(at, "locked/inside", "two"), SCRAP_ERROR_IO);
    assert_log_has(at, "Not a directory");
    assert_string_equal(read_file(at, "locked"), "one");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(replace(at, "pipe", "two"), SCRAP_ERROR_IO);
    assert_log_has(at, "a folder or a device");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(replace(at, "loop", "two"), SCRAP_ERROR_IO);
}

static void a_caller_reports_a_file_in_the_same_form(void **state) {
    desk *at = *state;
    scrap_file_def file = desk_file(at, "level.csv");
    scrap_file_report(&file, "it is 100%s empty.");
    assert_log(at, "level.csv: it is 100%s empty.\n");
    scrap_file_report(&file, NULL);
    scrap_file_report(NULL, "no file");
    assert_log(at, "level.csv: it cannot be used.\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_write_that_fails_at_any_byte_leaves_the_old_file),
        desk_test(a_kill_in_mid_write_leaves_the_old_file),
        desk_test(a_kill_at_any_moment_keeps_every_finished_save),
        desk_test(a_save_makes_folders_follows_links_and_keeps_permissions),
        desk_test(a_caller_reports_a_file_in_the_same_form),
        desk_test(what_cannot_be_replaced_is_left_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
