#include "desk.h"
#include "sample_game.h"

#include <string.h>

static kit_options options;
static char error[512];

static bool parse(kit_reach reach, const char *line) {
    int argc;
    char **argv = command_line(line, &argc);
    return kit_parse_options(&options, &sample_rules, reach, argc, argv, error, sizeof error);
}

static void values_follow_a_space_or_an_equals_sign(void **state) {
    (void)state;
    assert_true(parse(KIT_OFFLINE,
                      "--seed=18446744073709551615 --ticks 0 --players 3 --scene plain --record=a=b --bot"));
    assert_true(options.seed == UINT64_MAX && options.has_ticks && options.ticks == 0 &&
                options.players == 3);
    assert_true(options.bot && !options.headless && !options.replay);
    assert_string_equal(options.record, "a=b");
    assert_true(parse(KIT_OFFLINE, ""));
    assert_true(options.players == 1 && !options.has_seed && !options.has_ticks);
}

static void online_options_fill_the_link(void **state) {
    (void)state;
    assert_true(parse(KIT_HOSTED, "--join localhost:7000 --password p%s --lag 100 --jitter 20 --loss 2.5"));
    const kit_link *link = &options.link;
    assert_true(link->join && !link->host && link->port == 7000 && link->lag_ms == 100 &&
                link->jitter_ms == 20);
    assert_true(link->loss_percent == 2.5f);
    assert_string_equal(link->address, "localhost");
    assert_string_equal(link->password, "p%s");
    assert_true(parse(KIT_PEERS, "--host 65535 --bind 127.0.0.1 --peers 3 --players 0"));
    assert_true(link->host && link->port == 65535 && link->peers == 3 && options.players == 0);
}

static void every_mistake_is_named(void **state) {
    (void)state;
    static const char *const mistakes[][2] = {
        {"--sede 1", "--sede"},
        {"stray", "stray"},
        {"--seed", "--seed needs a value"},
        {"--record --report", "--record needs a value"},
        {"--screenshot=", "--screenshot needs a value"},
        {"--bot=yes", "--bot takes no value"},
        {"--seed -1", "--seed is \"-1\""},
        {"--seed 18446744073709551616", "--seed is"},
        {"--ticks 1e3", "--ticks is \"1e3\""},
        {"--players 0", "from 1 to 4"},
        {"--players 5", "from 1 to 4"},
        {"--scene %n", "--scene is \"%n\""},
        {"--host 65536", "--host is"},
        {"--join localhost", "ADDRESS:PORT"},
        {"--join :7000", "ADDRESS:PORT"},
        {"--host 1 --join localhost:1", "--join cannot go with --host"},
        {"--host 1 --replay log", "--replay"},
        {"--join localhost:1 --record log", "--record"},
        {"--host 1 --sync-test", "--sync-test"},
        {"--join localhost:1 --players 2", "--players must be 1"},
        {"--join localhost:1 --bind 127.0.0.1", "--bind needs --host"},
        {"--lag 100", "--lag needs --host or --join"},
        {"--host 1 --loss nan", "--loss is"},
        {"--host 1 --loss 101", "--loss is"},
        {"--host 1 --peers 2", "--peers is for rollback games"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        if (parse(KIT_HOSTED, mistakes[i][0]) || !strstr(error, mistakes[i][1]))
            fail_msg("\"%s\" gave \"%s\"", mistakes[i][0], error);
    assert_false(parse(KIT_OFFLINE, "--host 7000"));
    assert_non_null(strstr(error, "--host is for online games"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_a_space_or_an_equals_sign),
        cmocka_unit_test(online_options_fill_the_link),
        cmocka_unit_test(every_mistake_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
