/* The data files: loading, mistakes, edits and saving. */
#include "files/files.h"
#include "sky.h"

#include <scrapcore/files.h>
#include <stdio.h>

static sauth_content content;
static char said[4096];

static void note(void *user, scrap_result result, const char *message) {
    (void)user;
    (void)result;
    snprintf(said + strlen(said), sizeof said - strlen(said), "%s\n", message);
}

static int clear(void **state) {
    (void)state;
    remove(SCRATCH "/splines.csv");
    remove(SCRATCH "/enemies.csv");
    remove(SCRATCH "/waves.csv");
    return 0;
}

static void write_file(const char *name, const char *text) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.csv", SCRATCH, name);
    scrap_file_def file = scrap_default_file(path);
    assert_ok(scrap_file_replace(&file, text, strlen(text)));
}

static const char *saved_splines(void) {
    static char text[4096];
    FILE *file = fopen(SCRATCH "/splines.csv", "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static bool load(void) {
    said[0] = '\0';
    return sauth_load_content(SHIPPED, SCRATCH, note, NULL, &content);
}

static void the_built_in_content_is_the_shipped_files(void **state) {
    (void)state;
    assert_true(load());
    /* No float here is NaN, and the bits are what a replay depends on. */
    if (scrap_hash(&content, sizeof content) != scrap_hash(&sauth_builtin_content, sizeof content))
        fail_msg("rules/builtin.c is out of date: build the target sauthvia-builtin.");
}

static void write_own_enemy(void) {
    write_file("splines",
               "\xEF\xBB\xBFMy paths\r\n\r\nNotes;Points;SPLINE\r\nkeep me;(10 2) (5 2,5);Drift\r\n"
               ";\"(0, 0)\r\n(-4, 1) (0, 2)\";poke\r\n");
    write_file("enemies", "enemy,moves,health,points,speed,radius,aimed shot,aimed reload,entrances,charges\n"
                          "Griffin Chick,Flies,2,1234,6,0.3,dart,1,drift,POKE\n");
    write_file("waves", "wave\tenemy\tcount\n2\tgriffin chick\t9\n1\tgriffin_chick\t5\n");
}

static void an_enemy_is_added_by_data_alone(void **state) {
    (void)state;
    write_own_enemy();
    assert_true(load());
    assert_string_equal(content.kinds[0].sprite, "griffin_chick");
    assert_near(content.splines[0].points[1].y, 2.5, 0);
    sauth_game *game = open_game("", 1, &content);
    assert_true(play_counting(game, IDLE, 500, SAUTH_CUE_ENEMY_FIRE) > 0 &&
                game->run->counts[SAUTH_COUNT_CHARGE] > 0);
    for (int tick = 0; tick < 3000 && game->run->wave < 2; tick++)
        play(game, sauth_bot_play(game), 1);
    assert_int_equal(game->run->score, 5 * 1234);
    close_game(game);
}

#define ENEMIES "enemy,moves,health,points,speed,radius,shot,reload,entrances,sprite\n"
#define WAVES "wave,enemy,count,layout,tower,format\n"
#define CHICKS "1,griffin_chick,5\n"

static void a_mistake_names_its_file_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"splines", "spline,points\na,(0 0) (1 1)\n\nA,(0 0) (1 1)\n", "splines.csv:4:", "earlier row"},
        {"splines", "spline,points\na,(0 0) (1 x)\n", "splines.csv:2:", "two numbers in brackets"},
        {"splines", "spline;points\na;(0 0) (1,5)\n", "splines.csv:2:", "two numbers in brackets"},
        {"splines", "spline,points\na,(2 2) (2 2)\n", "splines.csv:2:", "two points that differ"},
        {"splines", "spline,points\na,(0 0) (51 1)\n", "splines.csv:2:", "-50 to 50"},
        {"splines", "spline,points\n", "splines.csv:", "no rows"},
        {"enemies", ENEMIES "a,flies,1,1,5,0.3,,,drift dirft\n",
         "enemies.csv:2:", "no spline named \"dirft\""},
        {"enemies", ENEMIES "a,flies,1,1,5,0.3\n", "enemies.csv:2:", "needs at least one"},
        {"enemies", ENEMIES "a,swims,1,1,5,0.3\n", "enemies.csv:2:", "swims"},
        {"enemies", ENEMIES "a,walks,0,1,5,0.3\n", "enemies.csv:2:", "health"},
        {"enemies", ENEMIES "a,walks,1,1,5,0.3,arrow\n", "enemies.csv:2:", "reload"},
        {"enemies", ENEMIES "a,walks,1,1,5,0.3,,,,../x\n", "enemies.csv:2:", "a name is"},
        {"enemies", "enemy,health\na,1\n", "enemies.csv:", "moves"},
        {"waves", WAVES "1,%s,5\n", "waves.csv:2:", "no enemy of that name"},
        {"waves", WAVES CHICKS "3,griffin_chick,5\n", "waves.csv:3:", "the wave before"},
        {"waves", WAVES "1,griffin_chick,31\n", "waves.csv:2:", "30"},
        {"waves", WAVES "1,griffin_chick,5,blob\n", "waves.csv:2:", "wedge"},
        {"waves", WAVES "1,griffin_chick,5,,2\n", "waves.csv:2:", "walks"},
        {"waves", WAVES "1,griffin_chick,5,,,2\n", "waves.csv:2:", "later version"},
        {"waves", WAVES CHICKS CHICKS CHICKS CHICKS CHICKS CHICKS, "waves.csv:7:", "5 formations"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_own_enemy();
        write_file(cases[i][0], cases[i][1]);
        content.kind_count = 77;
        if (load() || content.kind_count != 77 || !strstr(said, cases[i][2]) || !strstr(said, cases[i][3]))
            fail_msg("case %u: %s", (unsigned)i, said);
    }
}

static void edits_keep_a_spline_sound(void **state) {
    (void)state;
    sauth_spline spline = {.count = 2, .points = {{0, 0}, {3, 4}}};
    scrap_vec2 trace[3];
    assert_near(sauth_trace_spline(&spline, trace, 3), 5, 1e-5);
    assert_near(trace[1].y, 2, 1e-5);
    assert_false(sauth_remove_point(&spline, 0) || sauth_move_point(&spline, 1, spline.points[0]));
    assert_false(sauth_move_point(&spline, 2, trace[1]) || sauth_insert_point(&spline, 3, trace[1]));
    assert_true(sauth_insert_point(&spline, 1, scrap_v2(1.234f, 99)) && sauth_remove_point(&spline, 0));
    assert_true(spline.count == 2 && spline.points[0].x == 1.23f && spline.points[0].y == 50);
    while (sauth_insert_point(&spline, 0, trace[1]))
        continue;
    assert_int_equal(spline.count, SAUTH_MAX_POINTS);
}

static void a_save_changes_only_the_edited_cell(void **state) {
    (void)state;
    write_own_enemy();
    assert_true(load() && sauth_insert_point(&content.splines[1], 3, scrap_v2(-0.05f, 10)));
    assert_true(sauth_save_splines(SHIPPED, SCRATCH, note, NULL, &content));
    assert_string_equal(saved_splines(),
                        "\xEF\xBB\xBFMy paths\r\n\r\nNotes;Points;SPLINE\r\nkeep me;(10 2) (5 2,5);Drift\r\n"
                        ";\"(0 0) (-4 1) (0 2) (-0.05 10)\";poke\r\n");
}

static void the_first_save_copies_the_shipped_file(void **state) {
    (void)state;
    assert_true(load());
    scrap_rng rng = scrap_rng_make(1);
    for (uint32_t i = 0; i < content.spline_count; i++)
        assert_true(sauth_move_point(&content.splines[i], 1, scrap_rng_in_circle(&rng, 60)));
    uint64_t edited = scrap_hash(&content, sizeof content);
    assert_true(sauth_save_splines(SHIPPED, SCRATCH, note, NULL, &content));
    assert_true(load() && scrap_hash(&content, sizeof content) == edited);
}

static void a_file_that_changed_is_not_overwritten(void **state) {
    (void)state;
    static const char *const texts[] = {"caf\xE9\n", "spline,points\nother,(0 0) (1 1)\n",
                                        "spline,points\ndrift,(0\n"};
    write_own_enemy();
    assert_true(load());
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_file("splines", texts[i]);
        said[0] = '\0';
        assert_false(sauth_save_splines(SHIPPED, SCRATCH, note, NULL, &content));
        assert_non_null(strstr(said, "splines.csv"));
        assert_string_equal(saved_splines(), texts[i]);
    }
}

static uint8_t logged[1 << 16];

static size_t log_content(void) {
    scrap_bit_writer out = scrap_bit_writer_make(logged, sizeof logged);
    sauth_write_content(&out, &content);
    return scrap_bits_written(&out);
}

static bool read_logged(size_t size) {
    scrap_bit_reader in = scrap_bit_reader_make(logged, size);
    return sauth_read_content(&in, &content);
}

static void a_log_keeps_every_bit_of_the_tables(void **state) {
    (void)state;
    assert_true(load());
    size_t size = log_content();
    content = (sauth_content){0};
    assert_false(read_logged(size - 1));
    assert_int_equal(content.kind_count, 0);
    assert_true(read_logged(size));
    assert_int_equal(scrap_hash(&content, sizeof content),
                     scrap_hash(&sauth_builtin_content, sizeof content));
}

static void changed_tables_in_a_log_are_refused_or_play(void **state) {
    (void)state;
    write_own_enemy();
    assert_true(load());
    size_t size = log_content(), refused = 0;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        logged[bit / 8] ^= (uint8_t)(1u << bit % 8);
        if (read_logged(size)) {
            assert_null(strpbrk(content.kinds[0].sprite, "./"));
            sauth_game *game = open_game("", 1, &content);
            play(game, IDLE, 300);
            close_game(game);
        } else {
            refused++;
        }
        logged[bit / 8] ^= (uint8_t)(1u << bit % 8);
    }
    assert_in_range(refused, size, 7 * size);
}

#define TEST(name) cmocka_unit_test_setup(name, clear)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_built_in_content_is_the_shipped_files),   TEST(an_enemy_is_added_by_data_alone),
        TEST(a_mistake_names_its_file_line_and_cause),     TEST(edits_keep_a_spline_sound),
        TEST(a_save_changes_only_the_edited_cell),         TEST(the_first_save_copies_the_shipped_file),
        TEST(a_file_that_changed_is_not_overwritten),      TEST(a_log_keeps_every_bit_of_the_tables),
        TEST(changed_tables_in_a_log_are_refused_or_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
