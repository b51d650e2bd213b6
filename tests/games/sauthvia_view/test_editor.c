/* The path editor, through the mouse and keys. */
#include "sitting.h"

#include <string.h>

static sauth_spline before, edited;
static bool finished;

static view_editor *editor_of(const kit_app *app) {
    return &view_of(app)->editor;
}

static const sauth_spline *shown(const kit_app *app) {
    return view_edited_spline(editor_of(app));
}

static bool same(const sauth_spline *a, const sauth_spline *b) {
    bool alike = a->count == b->count;
    for (uint32_t i = 0; alike && i < a->count; i++)
        alike = scrap_vec2_distance(a->points[i], b->points[i]) == 0;
    return alike;
}

/* The editor needs no step of the rules, so a test can play it straight through. */
static void settle(kit_app *app) {
    for (int i = 0; i < 2; i++) {
        kit_input_tick(app->input);
        view_tend_editor(app);
    }
}

static void drag(kit_app *app, scrap_vec2 from, scrap_vec2 by) {
    move_mouse(app->input, from);
    left_button(app->input, true);
    settle(app);
    for (int i = 1; i <= 4; i++) {
        move_mouse(app->input, scrap_vec2_add_scaled(from, by, (float)i / 4));
        settle(app);
    }
    left_button(app->input, false);
    settle(app);
}

static void click_tool(kit_app *app, view_tool tool) {
    drag(app, middle_of(view_tools[tool].place), scrap_v2(0, 0));
}

static void type(kit_app *app, SDL_Scancode code) {
    tap(app->input, code);
    settle(app);
}

static void lower_second_point(kit_app *app) {
    before = *shown(app);
    drag(app, view_editor_handle(editor_of(app), 1), scrap_v2(0, editor_of(app)->zoom));
    edited = *shown(app);
    assert_float_equal(edited.points[1].y, before.points[1].y - 1, 0.06f);
    assert_float_equal(edited.points[1].x, before.points[1].x, 0.06f);
}

static void edit_and_undo(kit_app *app, uint32_t tick) {
    (void)tick;
    lower_second_point(app);
    type(app, SDL_SCANCODE_TAB);
    type(app, SDL_SCANCODE_Z);
    assert_string_equal(shown(app)->name, before.name);
    assert_true(same(shown(app), &before));
    lower_second_point(app);
    click_tool(app, VIEW_TOOL_RESET);
    assert_true(same(shown(app), &before));
}

static void a_drag_moves_a_point_and_is_one_step_to_undo(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 1 --config-dir .", edit_and_undo);
}

static void add_and_remove(kit_app *app) {
    view_editor *editor = editor_of(app);
    const view_route *route = &editor->routes[editor->route];
    before = *shown(app);
    float length = route->length;
    int sample = VIEW_TRACE_POINTS / 3;
    do {
        move_mouse(app->input, view_editor_to_screen(editor, route->trace[++sample]));
        settle(app);
    } while (editor->hovered_point >= 0);
    drag(app, editor->cursor, scrap_v2(0, 0));
    assert_int_equal(shown(app)->count, before.count + 1);
    /* In any other place in the order it would be a detour. */
    assert_float_equal(route->length, length, 0.4f);
    type(app, SDL_SCANCODE_X);
    assert_true(same(shown(app), &before));
}

static void visit_every_path(kit_app *app, uint32_t tick) {
    (void)tick;
    view_editor *editor = editor_of(app);
    uint32_t paths = 0, expected = 0, first = editor->kind;
    for (uint32_t i = 0; i < editor->content.kind_count; i++)
        expected += editor->content.kinds[i].entrances.count + editor->content.kinds[i].charges.count;
    do {
        do {
            assert_true(editor->routes[editor->route].fair);
            add_and_remove(app);
            paths++;
            type(app, SDL_SCANCODE_E);
        } while (editor->route != 0);
        expect_smooth_and_harmless_drawing(app);
        type(app, SDL_SCANCODE_TAB);
    } while (editor->kind != first);
    assert_int_equal(paths, expected);
}

static void a_click_on_any_path_adds_a_point_in_its_place(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 1 --config-dir .", visit_every_path);
}

static void remove_all(kit_app *app, uint32_t tick) {
    (void)tick;
    for (int i = 0; i < SAUTH_MAX_POINTS; i++) {
        move_mouse(app->input, view_editor_handle(editor_of(app), 0));
        type(app, SDL_SCANCODE_X);
    }
    assert_int_equal(shown(app)->count, 2);
    assert_string_equal(editor_of(app)->message, "A path needs two points.");
}

static void a_path_keeps_two_points(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 1 --config-dir .", remove_all);
}

static void drag_by_keys(kit_app *app, uint32_t tick) {
    (void)tick;
    move_mouse(app->input, view_editor_handle(editor_of(app), 1));
    key(app->input, SDL_SCANCODE_SPACE, true);
    settle(app);
    key(app->input, SDL_SCANCODE_A, true);
    for (int i = 0; i < 40; i++)
        settle(app);
    assert_true(shown(app)->points[1].x < -4);
    assert_false(editor_of(app)->routes[0].fair);
}

static void keys_drag_too_and_an_unfair_path_is_marked(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 1 --config-dir .", drag_by_keys);
}

static void expect_edit_in_play(kit_app *app, uint32_t tick) {
    (void)tick;
    const sauth_content *content = game_of(app)->content;
    assert_string_equal(app->setup.scene, "");
    assert_true(same(&content->splines[content->kinds[0].entrances.splines[0]], &edited));
    finished = true;
}

static void edit_save_and_play(kit_app *app, uint32_t tick) {
    if (tick > 1) {
        expect_edit_in_play(app, tick);
        return;
    }
    lower_second_point(app);
    assert_false(kit_file_exists("mine/splines.csv"));
    click_tool(app, VIEW_TOOL_SAVE);
    assert_true(kit_file_exists("mine/splines.csv"));
    lower_second_point(app);
    click_tool(app, VIEW_TOOL_PLAY);
}

static void edits_are_flown_at_once_and_after_a_restart(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 2 --config-dir mine", edit_save_and_play);
    assert_true(finished);
    sit_down("--ticks 1 --config-dir mine", expect_edit_in_play);
}

static void try_to_save(kit_app *app, uint32_t tick) {
    (void)tick;
    lower_second_point(app);
    click_tool(app, VIEW_TOOL_SAVE);
    assert_true(editor_of(app)->unsaved);
}

static void neither_a_file_with_a_mistake_nor_the_shipped_one_is_overwritten(void **state) {
    (void)state;
    const char *flawed = "spline,points\nmine,(1 2) (3\n";
    char text[64];
    write_file("splines.csv", flawed);
    sit_down("--scene editor --ticks 1 --config-dir .", try_to_save);
    read_file("splines.csv", text, sizeof text);
    assert_string_equal(text, flawed);
    sit_down("--scene editor --ticks 1", try_to_save);
}

static void edit_and_play(kit_app *app, uint32_t tick) {
    if (tick > 1)
        return;
    lower_second_point(app);
    click_tool(app, VIEW_TOOL_PLAY);
}

static void a_replay_has_the_tables_that_it_was_recorded_with(void **state) {
    (void)state;
    const char *said;
    write_file("waves.csv", "wave,enemy,count\n1,pixie,30\n");
    sit_down("--scene editor --ticks 400 --config-dir . --record run.log", edit_and_play);
    assert_int_equal(replay_at(&sauth_program, GAME_ASSETS, "", &said), 0);
    assert_string_equal(said, "");

    sit_down("--bot --ticks 400 --record run.log", NULL);
    assert_int_equal(replay_at(&sauth_program, GAME_ASSETS, "--config-dir .", &said), 0);
    assert_string_equal(said, "");
}

static void a_replay_saves_no_paths(void **state) {
    (void)state;
    sit_down("--scene editor --ticks 1 --record run.log", NULL);
    sit_down("--replay run.log --config-dir .", try_to_save);
    assert_false(kit_file_exists("splines.csv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_drag_moves_a_point_and_is_one_step_to_undo),
        SCRATCH_TEST(a_click_on_any_path_adds_a_point_in_its_place),
        SCRATCH_TEST(a_path_keeps_two_points),
        SCRATCH_TEST(keys_drag_too_and_an_unfair_path_is_marked),
        SCRATCH_TEST(edits_are_flown_at_once_and_after_a_restart),
        SCRATCH_TEST(neither_a_file_with_a_mistake_nor_the_shipped_one_is_overwritten),
        SCRATCH_TEST(a_replay_has_the_tables_that_it_was_recorded_with),
        SCRATCH_TEST(a_replay_saves_no_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
