#include "desk.h"
#include "sample_game.h"

#include "kit/ui/state.h"

#include <stdio.h>
#include <string.h>

/* The rows of the menu under test. */
enum {
    HEADING,
    PLAY,
    LOCKED,
    HARD,
    VOLUME,
    SHIP,
    NAME,
    FIRE,
    FIRST_EXTRA
};

static struct {
    kit_canvas *canvas;
    kit_input *input;
    kit_mixer *mixer;
    kit_ui *ui;
    bool hidden, hard, binds_pad;
    int plays, locked_uses, backs, pauses, volume, ship, extras, extra_used, first_focus;
    char name[8];
} t;

static void frame(void) {
    static const char *const ships[] = {"Lander", "Barge", "Cruiser"};
    kit_input_frame(t.input, 1.0f / 60, kit_menu_is_open(t.ui));
    if (!t.hidden) {
        kit_menu_begin(t.ui, "test",
                       (kit_menu_style){.title = "Test", .width = 300, .first_focus = t.first_focus});
        kit_heading(t.ui, "Heading");
        t.plays += kit_button(t.ui, "Play");
        t.locked_uses += kit_item(t.ui, NULL, "Locked", "100%s", false);
        kit_toggle(t.ui, "Hard", &t.hard);
        kit_slider(t.ui, "Volume", &t.volume);
        kit_choice(t.ui, "Ship", &t.ship, ships, 3);
        kit_text_entry(t.ui, "Name", t.name, sizeof t.name);
        kit_binding_row(t.ui, "Fire", SAMPLE_FIRE, t.binds_pad ? KIT_PAD : KIT_KEYS);
        for (int i = 0; i < t.extras; i++)
            t.extra_used = kit_button(t.ui, "Extra") ? i : t.extra_used;
        t.backs += kit_menu_end(t.ui);
    }
    t.pauses += kit_ui_end_frame(t.ui);
}

static void frames(int count) {
    while (count-- > 0)
        frame();
}

static int set_up(void **state) {
    (void)state;
    memset(&t, 0, sizeof t);
    t.canvas = kit_canvas_create(TEST_ASSETS);
    t.input = kit_input_create(sample_actions, SAMPLE_ACTION_COUNT);
    t.mixer = kit_mixer_create(TEST_ASSETS);
    t.ui = kit_ui_create(t.canvas, t.input, t.mixer, &(kit_theme){0});
    t.volume = 50;
    frame();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    kit_ui_destroy(t.ui);
    kit_mixer_destroy(t.mixer);
    kit_input_destroy(t.input);
    kit_canvas_destroy(t.canvas);
    SDL_Quit();
    return 0;
}

/* All within one frame, as after a hitch. */
static void keys(const char *names) {
    int count = 0;
    for (char name[16]; *names; count++) {
        size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        tap(t.input, SDL_GetScancodeFromName(name));
        names += length + (names[length] == ' ');
    }
    frames(count + 1);
}

static void type(const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    kit_copy_text(event.text.text, sizeof event.text.text, text);
    kit_input_event(t.input, &event);
    frame();
}

static void press(SDL_Joystick *pad, SDL_GameControllerButton button) {
    pad_button(t.input, pad, button, true);
    frame();
    pad_button(t.input, pad, button, false);
}

static scrap_vec2 on_control(int row, float along) {
    kit_rect rect = kit_row_control(&t.ui->menu, &t.ui->menu.rows[row]);
    return scrap_v2(rect.x + rect.w * along, rect.y + rect.h / 2);
}

static void click(scrap_vec2 at) {
    move_mouse(t.input, at);
    left_button(t.input, true);
    left_button(t.input, false);
    frames(2);
}

static int focus(void) {
    return t.ui->menu.memory->focus;
}

static void keys_work_every_row(void **state) {
    (void)state;
    keys("Return Down Return S Space Down Right Right Down Left");
    assert_true(t.plays == 1 && t.locked_uses == 0 && t.hard && t.volume == 60 && t.ship == 2);
    keys("Down Down Down");
    assert_int_equal(focus(), PLAY);
    keys("Up Escape");
    assert_true(focus() == FIRE && t.backs == 1 && t.pauses == 0);
}

static void the_mouse_clicks_and_drags(void **state) {
    (void)state;
    click(on_control(HARD, 0.9f));
    click(scrap_v2(2, 2));
    click(on_control(SHIP, 0.95f));
    assert_true(t.hard && t.plays == 0 && t.ship == 1);
    click(on_control(SHIP, 0.02f));
    assert_int_equal(t.ship, 0);
    move_mouse(t.input, on_control(VOLUME, 0.25f));
    left_button(t.input, true);
    frames(2);
    assert_int_equal(t.volume, 25);
    move_mouse(t.input, on_control(PLAY, 2));
    frame();
    assert_true(t.volume == 100 && focus() == VOLUME);
    left_button(t.input, false);
    move_mouse(t.input, on_control(VOLUME, 0));
    frame();
    assert_int_equal(t.volume, 100);
    click(scrap_v2(t.ui->menu.back_button.x + 5, t.ui->menu.back_button.y + 5));
    assert_int_equal(t.backs, 1);
}

static void a_pad_steers_and_a_held_stick_repeats(void **state) {
    (void)state;
    SDL_Joystick *pad = plug_pad(t.input);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    for (int row = PLAY; row < VOLUME; row++)
        press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_axis(t.input, pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    frames(15);
    assert_int_equal(t.volume, 45);
    frames(35);
    pad_axis(t.input, pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    frames(30);
    assert_int_equal(t.volume, 25);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_true(t.plays == 1 && t.backs == 1 && t.pauses == 1);
    unplug_pad(t.input, pad);
}

static void typing_edits_whole_characters_and_does_not_steer(void **state) {
    (void)state;
    keys("Up Up Return S Space");
    type("s é");
    type("€€");
    assert_string_equal(t.name, "s é€");
    keys("Backspace Backspace Escape");
    type("x");
    assert_string_equal(t.name, "s ");
    assert_true(focus() == NAME && t.backs == 0);
}

static void a_pad_spells_a_name(void **state) {
    (void)state;
    SDL_Joystick *pad = plug_pad(t.input);
    keys("Up Up");
    const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_A,          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,  SDL_CONTROLLER_BUTTON_A};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        press(pad, buttons[i]);
    assert_string_equal(t.name, "b9");
    unplug_pad(t.input, pad);
}

static void rebinding_swaps_cancels_and_clears(void **state) {
    (void)state;
    keys("Up Right Return");
    keys("W");
    assert_int_equal(kit_binding(t.input, SAMPLE_FIRE, KIT_KEYS, 1), SDL_SCANCODE_W);
    assert_int_equal(kit_binding(t.input, SAMPLE_UP, KIT_KEYS, 0), SDL_SCANCODE_SPACE);
    keys("Return");
    keys("Escape");
    assert_true(kit_binding(t.input, SAMPLE_FIRE, KIT_KEYS, 1) == SDL_SCANCODE_W && t.backs == 0 &&
                focus() == FIRE);
    keys("Return");
    keys("Delete");
    assert_int_equal(kit_binding(t.input, SAMPLE_FIRE, KIT_KEYS, 1), KIT_NO_CONTROL);

    SDL_Joystick *pad = plug_pad(t.input);
    t.binds_pad = true;
    press(pad, SDL_CONTROLLER_BUTTON_A);
    keys("Q");
    press(pad, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(kit_control_spelling(kit_binding(t.input, SAMPLE_FIRE, KIT_PAD, 1)), "B");
    assert_int_equal(t.backs, 0);
    unplug_pad(t.input, pad);
}

static void a_long_menu_scrolls_to_its_focus(void **state) {
    (void)state;
    t.extras = 40;
    frame();
    keys("Up");
    keys("Up");
    for (int i = 0; i < 30 && focus() != FIRST_EXTRA + 38; i++)
        keys("Up");
    scrap_vec2 at = on_control(FIRST_EXTRA + 38, 0.5f);
    assert_true(kit_rect_contains(t.ui->menu.list, at) && at.y < KIT_HEIGHT);
    click(at);
    assert_int_equal(t.extra_used, 38);
    t.first_focus = FIRST_EXTRA + 25;
    kit_ui_forget_menu(t.ui, "test");
    frame();
    assert_true(focus() == t.first_focus && kit_rect_contains(t.ui->menu.list, on_control(focus(), 0.5f)));
}

static void presses_in_play_do_not_reach_the_next_menu(void **state) {
    (void)state;
    t.hidden = true;
    frame();
    tap(t.input, SDL_SCANCODE_SPACE);
    tap(t.input, SDL_SCANCODE_ESCAPE);
    tap(t.input, SDL_SCANCODE_DOWN);
    frame();
    assert_int_equal(t.pauses, 1);
    t.hidden = false;
    frames(3);
    assert_true(t.plays == 0 && focus() == LOCKED);
    kit_ui_cover(t.ui, true);
    keys("Up Return");
    assert_true(t.plays == 0 && !kit_menu_is_open(t.ui));
}

static bool drew_anything(void) {
    uint32_t *pixels = kit_canvas_pixels(t.canvas), all = 0;
    kit_ui_end_frame(t.ui);
    for (int i = 0; i < KIT_PIXELS_WIDE * KIT_PIXELS_HIGH; i++)
        all |= pixels[i] & 0xFFFFFF;
    kit_fill(t.canvas, KIT_SCREEN, KIT_BLACK);
    return all != 0;
}

static void banners_tooltips_and_subtitles_show_when_they_should(void **state) {
    (void)state;
    assert_true(drew_anything());
    kit_banner(t.ui, "First", NULL, NULL, 0);
    kit_banner(t.ui, "Second", "Detail", NULL, 0);
    for (int half_seconds = 1; half_seconds <= 12; half_seconds++) {
        kit_ui_pass_time(t.ui, 0.5f);
        assert_int_equal(drew_anything(), half_seconds != 4 && half_seconds < 11);
    }
    kit_tooltip(t.ui, (kit_rect){0, 0, 20, 20}, "Title", "Text");
    assert_false(drew_anything());
    move_mouse(t.input, scrap_v2(10, 10));
    kit_tooltip(t.ui, (kit_rect){0, 0, 20, 20}, "Title", "Text");
    assert_true(drew_anything());
    kit_subtitle(t.ui, NULL, "Hello");
    assert_true(drew_anything());
    kit_ui_show_subtitles(t.ui, false);
    kit_subtitle(t.ui, NULL, "Hello");
    assert_false(drew_anything());
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(keys_work_every_row),
        CASE(the_mouse_clicks_and_drags),
        CASE(a_pad_steers_and_a_held_stick_repeats),
        CASE(typing_edits_whole_characters_and_does_not_steer),
        CASE(a_pad_spells_a_name),
        CASE(rebinding_swaps_cancels_and_clears),
        CASE(a_long_menu_scrolls_to_its_focus),
        CASE(presses_in_play_do_not_reach_the_next_menu),
        CASE(banners_tooltips_and_subtitles_show_when_they_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
