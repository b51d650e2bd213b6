/* The level files: the shipped ones, and mistakes in edited ones. */
#include "seat.h"

#include "level_file.h"

#include <stdio.h>
#include <string.h>

#define HEADER "kind,x,y,z,width,height,depth,turn,material,colour,value,to_x,to_y,to_z,text\n"
#define FORMAT "format,,,,,,,,,,1,,,,\n"
#define BASICS "title,,,,,,,,,,,,,,Test\nstart,0,0,0,,,,,,,,,,,\npit,,-9,,,,,,,,,,,,\n"

static char complaint[2000];

static void keep_first(void *user, scrap_result result, const char *message) {
    (void)user;
    if (result != SCRAP_OK && !complaint[0])
        (void)snprintf(complaint, sizeof complaint, "%s", message);
}

static scrap_result load(const char *text, hell_level *level) {
    scrap_file_def file = scrap_default_file("my.csv");
    file.text = text;
    file.text_size = strlen(text);
    file.log = keep_first;
    complaint[0] = '\0';
    return hell_level_load(&file, level);
}

static void assert_same_level(const hell_level *a, const hell_level *b) {
    assert_int_equal(a->count, b->count);
    for (uint32_t i = 0; i < a->count; i++) {
        assert_memory_equal(&a->pieces[i], &b->pieces[i], offsetof(hell_piece, value) + sizeof(float));
        assert_string_equal(a->pieces[i].text, b->pieces[i].text);
    }
}

static void the_files_are_the_built_in_levels(void **state) {
    (void)state;
    hell_content content;
    assert_int_equal(hell_content_load(LEVEL_FOLDER, keep_first, NULL, &content), 0);
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++)
        assert_same_level(&content.levels[i], &hell_built_in_content.levels[i]);
    hell_content_free(&content);
    assert_int_equal(hell_content_load(LEVEL_FOLDER "/none", keep_first, NULL, &content), HELL_LEVEL_COUNT);
    assert_true(strstr(complaint, "tutorial-1.csv") &&
                content.levels[4].pieces == hell_built_in_content.levels[4].pieces);
    hell_content_free(&content);
}

static void a_spreadsheet_changes_nothing(void **state) {
    (void)state;
    hell_level clean, saved;
    assert_ok(load(HEADER FORMAT BASICS "ramp,1.5,0,-2,4,1.25,6,90,wood,#FFA040,,,,,\n", &clean));
    assert_ok(load(
        "\xEF\xBB\xBFMy level\r\nText;Kind;X;Y;Z;Width;Height;Depth;Turn;Material;Colour;Value;To X;To Y;To "
        "Z;Mine\r\n"
        ";Format;;;;;;;;;;1;;;;\r\nTest;TITLE;;;;;;;;;;;;;;\r\n;;;;;;;;;;;;;;;\r\n;start;0;0;0;;;;;;;;;;;"
        "x\r\n"
        "Hm;note;;;;;;;;;;;;;;\r\n;pit;;-9;;;;;;;;;;;;\r\n; Ramp ;1,5;0;-2;4;1,25;6;90;Wood;#ffa040;;;;;\r\n",
        &saved));
    assert_same_level(&clean, &saved);
    assert_true(clean.count == 4 && clean.pieces[3].size.y == 1.25f && clean.pieces[3].colour == 0xFFA040);
    hell_level_free(&clean);
    hell_level_free(&saved);
}

static void a_mistake_is_named_with_its_file_and_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"bocks,0,0,0,1,1,1,,stone,,,,,,", "kind is \"bocks\""},
        {"box,0,0,0,1,,1,,stone,,,,,,", "every box needs it"},
        {"box,0,0,0,1,-1,1,,stone,,,,,,", "height is \"-1\""},
        {"box,0,zero,0,1,1,1,,stone,,,,,,", "y is \"zero\""},
        {"box,0,0,1e9,1,1,1,,stone,,,,,,", "z is \"1e9\""},
        {"box,0,0,0,1,1,1,,cheese,,,,,,", "material is \"cheese\""},
        {"box,0,0,0,1,1,1,,stone,red,,,,,", "six hex digits"},
        {"box,0,0,0,1,1,1,,stone,,5,,,,", "takes none"},
        {"lift,0,0,0,1,1,1,,wood,,0,0,5,0,", "value is \"0\""},
        {"stairs,0,0,0,1,30,9,,wood,,,,,,", "height is \"30\""},
        {"start,0,0,0,,,,,,,,,,,", "at most 1"},
        {"rail,0,0,0,,,,,,,1,,,,", "two points"},
        {"rail,0,0,0,,,,,,,1.5,,,,", "whole"},
        {"route,0,0,0,,,,,,,,,,,fly", "text is \"fly\""},
        {"checkpoint,0,-20,0,1,1,1,,,,,,,,", "above the pit"},
    };
    hell_level level;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[600];
        (void)snprintf(text, sizeof text, "%s%s\n", HEADER FORMAT BASICS, cases[i][0]);
        assert_int_equal(load(text, &level), SCRAP_ERROR_DATA);
        if (strncmp(complaint, "my.csv:6: ", 10) != 0 || !strstr(complaint, cases[i][1]) || level.count > 0)
            fail_msg("%s gives: %s", cases[i][0], complaint);
    }
    assert_true(load(HEADER "format,,,,,,,,,,2,,,,\n" BASICS, &level) && strstr(complaint, "format 1"));
    assert_true(load(HEADER BASICS, &level) && strstr(complaint, "my.csv: it has no row of the kind format"));
    assert_true(load(HEADER FORMAT, &level) && strstr(complaint, "start"));
}

/* A closed shape's triangles enclose its volume, and only if all of them face outwards. */
static void shapes_are_closed_and_face_outwards(void **state) {
    (void)state;
    const float volumes[] = {24, 12, 12.75f, 24, 8, 24, 24, 24};
    for (uint32_t kind = 0; kind < COUNT_OF(volumes); kind++) {
        hell_piece piece = {.kind = kind,
                            .at = {3, 1, 2},
                            .size = {2, kind == HELL_PIECE_SPIKE ? -4 : 4, 3},
                            .turn = 40,
                            .value = 4};
        hell_triangle faces[HELL_MAX_PIECE_TRIANGLES];
        float volume = 0;
        for (uint32_t i = 0, count = hell_piece_triangles(&piece, faces); i < count; i++)
            volume += scrap_vec3_dot(faces[i].corners[0],
                                     scrap_vec3_cross(faces[i].corners[1], faces[i].corners[2])) /
                      6;
        assert_near(volume, volumes[kind], 1e-3);
    }
}

static void places_to_stand_have_a_floor_and_nests_have_room(void **state) {
    (void)state;
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++) {
        hell_game *game = begin(hell_scene_names[i], 1);
        const hell_level *level = hell_level_of(game);
        for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
            const uint32_t standing = 1u << HELL_PIECE_START | 1u << HELL_PIECE_SCENE |
                                      1u << HELL_PIECE_CHECKPOINT | 1u << HELL_PIECE_EXIT |
                                      1u << HELL_PIECE_PERCH | 1u << HELL_PIECE_CRYSTAL |
                                      1u << HELL_PIECE_SCANNER;
            bool is_nest = piece->kind == HELL_PIECE_NEST;
            scrap_probe room = scrap_default_probe();
            scrap_hit3 hit;
            room.from = is_nest ? piece->at : hell_above(piece->at, 0.9f);
            room.radius = is_nest ? 1.9f : 0.7f;
            if (!is_nest && !(standing >> piece->kind & 1))
                continue;
            if (scrap_scene_touch(game->scene, &room, 0, &hit, 1) ||
                (!is_nest &&
                 !scrap_scene_cast_ray(game->scene, room.from,
                                       scrap_vec3_add(room.from, scrap_v3(0, -0.91f, 0)), HELL_SEEN, NULL)))
                fail_msg("%s: the piece at %g %g %g", hell_scene_names[i], (double)piece->at.x,
                         (double)piece->at.y, (double)piece->at.z);
        }
        hell_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_are_the_built_in_levels),
        cmocka_unit_test(a_spreadsheet_changes_nothing),
        cmocka_unit_test(a_mistake_is_named_with_its_file_and_line),
        cmocka_unit_test(shapes_are_closed_and_face_outwards),
        cmocka_unit_test(places_to_stand_have_a_floor_and_nests_have_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
