/* Input logs, and level files that have been edited since. */
#include "sitting.h"

#include "hellrot/view/view.h"

#include <string.h>
#include <sys/stat.h>

static int replay_with_row(const char *row, const char **said) {
    static char level[1 << 16];
    size_t size = read_file(GAME_ASSETS "/levels/tutorial-1.csv", level, sizeof level);
    kit_copy_text(level + size, sizeof level - size, row);
    write_file("levels/tutorial-1.csv", level);
    return replay_at(&hellrot_program, ".", "", said);
}

static void a_replay_names_the_level_that_changed_in_more_than_looks(void **state) {
    (void)state;
    const char *said;
    sit_at(&hellrot_program, GAME_ASSETS, "--bot --ticks 120 --record run.log", NULL);
    assert_int_equal(mkdir("levels", 0700), 0);
    assert_int_equal(replay_with_row("trim,0,0,-3,12,3,1,,brick\n", &said), 0);
    assert_null(strstr(said, "tutorial-1.csv"));
    assert_int_equal(replay_with_row("box,0,0,-3,12,3,1,,brick\n", &said), 1);
    assert_non_null(strstr(said, "levels/tutorial-1.csv has changed since run.log was recorded"));
    assert_null(strstr(said, "tutorial-2.csv has changed"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_replay_names_the_level_that_changed_in_more_than_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
