#include "desk.h"
#include "sample_game.h"

#include <string.h>

static kit_input *input;

static int set_up(void **state) {
    (void)state;
    input = kit_input_create(sample_actions, SAMPLE_ACTION_COUNT);
    return !input;
}

static int tear_down(void **state) {
    (void)state;
    kit_input_destroy(input);
    SDL_Quit();
    return 0;
}

/* Ticks once for each character: '#' where the action is held. */
static void assert_ticks(uint32_t seat, uint32_t action, const char *expected) {
    char got[16] = "";
    for (size_t i = 0; expected[i]; i++) {
        kit_input_tick(input);
        got[i] = kit_held(input, seat, action) ? '#' : '.';
    }
    assert_string_equal(got, expected);
}

static scrap_vec2 walk(uint32_t seat) {
    kit_input_tick(input);
    return kit_direction(input, seat, SAMPLE_LEFT, SAMPLE_RIGHT, SAMPLE_DOWN, SAMPLE_UP);
}

static void presses_and_releases_shorter_than_a_tick_are_seen(void **state) {
    (void)state;
    tap(input, SDL_SCANCODE_SPACE);
    tap(input, SDL_SCANCODE_SPACE);
    assert_ticks(0, SAMPLE_FIRE, "#.#..");
    key(input, SDL_SCANCODE_SPACE, true);
    assert_ticks(0, SAMPLE_FIRE, "#");
    assert_true(kit_pressed(input, 0, SAMPLE_FIRE));
    assert_ticks(0, SAMPLE_FIRE, "#");
    assert_false(kit_pressed(input, 0, SAMPLE_FIRE));
    key(input, SDL_SCANCODE_SPACE, false);
    key(input, SDL_SCANCODE_SPACE, true);
    assert_ticks(0, SAMPLE_FIRE, ".##");
}

static void two_controls_hold_one_action_and_diagonals_are_no_faster(void **state) {
    (void)state;
    key(input, SDL_SCANCODE_D, true);
    tap(input, SDL_SCANCODE_RIGHT);
    key(input, SDL_SCANCODE_W, true);
    assert_ticks(0, SAMPLE_RIGHT, "###");
    assert_near(walk(0).x, 0.7071, 0.001);
    assert_near(walk(0).y, 0.7071, 0.001);
}

static void the_press_that_closes_a_menu_does_not_fire(void **state) {
    (void)state;
    key(input, SDL_SCANCODE_SPACE, true);
    key(input, SDL_SCANCODE_W, true);
    kit_input_frame(input, 0.01f, true);
    assert_ticks(0, SAMPLE_UP, "..");
    kit_input_frame(input, 0.01f, false);
    assert_ticks(0, SAMPLE_FIRE, "..");
    assert_true(kit_held(input, 0, SAMPLE_UP));
}

static void sticks_have_a_round_dead_zone_and_triggers_are_analogue(void **state) {
    (void)state;
    SDL_Joystick *pad = plug_pad(input);
    assert_string_equal(kit_control_name(input, 0, SAMPLE_FIRE), "Left click");
    pad_axis(input, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.15f);
    assert_true(walk(0).x == 0);
    pad_axis(input, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.6f);
    assert_near(walk(0).x / walk(0).y, 0.25, 0.001);
    assert_near(scrap_vec2_length(walk(0)), 0.523, 0.005);
    pad_axis(input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.28f);
    assert_ticks(0, SAMPLE_FIRE, ".");
    assert_near(kit_amount(input, 0, SAMPLE_FIRE), 0.2, 0.01);
    pad_axis(input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.6f);
    pad_axis(input, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.5f);
    assert_ticks(0, SAMPLE_FIRE, "###");
    assert_string_equal(kit_control_name(input, 0, SAMPLE_FIRE), "RT");
    unplug_pad(input, pad);
}

static void an_unplugged_pad_lets_go_and_gets_its_seat_back(void **state) {
    (void)state;
    SDL_Joystick *first = plug_pad(input), *second = plug_pad(input);
    kit_input_set_seats(input, 2);
    kit_bind(input, SAMPLE_FIRE, KIT_PAD, 1, KIT_FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_Y);
    pad_button(input, second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    for (int round = 0; round < 10; round++) {
        pad_button(input, first, SDL_CONTROLLER_BUTTON_Y, true);
        assert_ticks(0, SAMPLE_FIRE, "##");
        assert_false(kit_held(input, 1, SAMPLE_FIRE));
        unplug_pad(input, first);
        assert_ticks(0, SAMPLE_FIRE, ".");
        assert_true(kit_held(input, 1, SAMPLE_LEFT) && kit_input_lost_pad(input) &&
                    kit_pad_count(input) == 1);
        first = plug_pad(input);
    }
    unplug_pad(input, first);
    unplug_pad(input, second);
}

static void one_pad_for_two_seats_leaves_the_first_to_the_keys(void **state) {
    (void)state;
    kit_input_set_seats(input, 2);
    SDL_Joystick *pad = plug_pad(input);
    pad_button(input, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    key(input, SDL_SCANCODE_D, true);
    assert_true(walk(0).x == 1 && walk(1).x == -1);
    kit_input_set_seats(input, 2);
    assert_true(walk(0).x == 1 && walk(1).x == -1);
    unplug_pad(input, pad);
}

static const char *const second_keys[SAMPLE_ACTION_COUNT] = {[SAMPLE_LEFT] = "J", [SAMPLE_FIRE] = "K"};

static void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    pad_button(input, pad, button, true);
    pad_button(input, pad, button, false);
}

static void devices_join_in_the_order_of_their_first_press(void **state) {
    (void)state;
    SDL_Joystick *first = plug_pad(input), *late = plug_pad(input);
    kit_input_allow_joining(input, second_keys);
    kit_input_set_seats(input, 3);
    tap(input, SDL_SCANCODE_F9);
    assert_int_equal(kit_device_at(input, 0), KIT_SEAT_EMPTY);
    tap(input, SDL_SCANCODE_K);
    assert_ticks(0, SAMPLE_FIRE, "#.");
    pad_tap(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_ticks(1, SAMPLE_LEFT, "#.");
    key(input, SDL_SCANCODE_D, true);
    key(input, SDL_SCANCODE_J, true);
    pad_button(input, late, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    assert_true(walk(0).x == -1 && walk(1).x == 0 && walk(2).x == 1);
    assert_string_equal(kit_control_name(input, 0, SAMPLE_FIRE), "K");
    assert_string_equal(kit_control_name(input, 1, SAMPLE_FIRE), "RT");
    assert_string_equal(kit_control_name(input, 2, SAMPLE_FIRE), "Left click");
    unplug_pad(input, late);
    assert_false(kit_input_lost_pad(input));
    unplug_pad(input, first);
}

static void a_seat_in_play_is_kept_and_any_other_is_freed(void **state) {
    (void)state;
    SDL_Joystick *pad = plug_pad(input);
    kit_input_allow_joining(input, second_keys);
    kit_input_set_seats(input, 4);
    tap(input, SDL_SCANCODE_SPACE);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    unplug_pad(input, pad);
    for (int tick = 0; tick < 60; tick++)
        kit_set_seats_in_play(input, 1 << 1);
    assert_int_equal(kit_device_at(input, 0), KIT_SEAT_EMPTY);
    assert_int_equal(kit_device_at(input, 1), KIT_SEAT_UNPLUGGED);
    pad = plug_pad(input);
    assert_int_equal(kit_device_at(input, 1), KIT_SEAT_PAD);
    unplug_pad(input, pad);
    kit_release_seat(input, 1);
    tap(input, SDL_SCANCODE_K);
    assert_int_equal(kit_device_at(input, 1), KIT_SEAT_SECOND_KEYS);
}

static void two_players_never_share_a_key(void **state) {
    (void)state;
    kit_input_allow_joining(input, second_keys);
    kit_bind(input, SAMPLE_FIRE, KIT_SECOND_KEYS, 0, SDL_SCANCODE_W);
    assert_int_equal(kit_binding(input, SAMPLE_UP, KIT_KEYS, 0), SDL_SCANCODE_K);
}

static int note_rumble(void *motor, Uint16 low, Uint16 high) {
    (void)high;
    *(int *)motor = low;
    return 0;
}

static void rumble_reaches_the_pad_of_the_seat_at_the_strength_set(void **state) {
    (void)state;
    SDL_Joystick *still = plug_pad(input);
    int motor = 0, index = SDL_JoystickAttachVirtualEx(
                       &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = 6,
                                                  .nbuttons = 15,
                                                  .userdata = &motor,
                                                  .Rumble = note_rumble});
    kit_input_event(input, &(SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index}});
    kit_input_set_seats(input, 2);
    kit_input_set_rumble(input, 0.5f);
    kit_rumble(input, 0, 1, 1);
    assert_int_equal(motor, 0);
    kit_rumble(input, 1, 0.5f, 1);
    assert_int_equal(motor, UINT16_MAX / 4);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    unplug_pad(input, still);
}

static scrap_settings *settings_from(const char *text) {
    scrap_file_def file = scrap_default_file(NULL);
    file.text = text;
    file.text_size = strlen(text);
    scrap_settings *settings;
    assert_ok(scrap_settings_load(&file, 1, &settings));
    return settings;
}

static void edited_bindings_load_and_a_wrong_one_keeps_its_default(void **state) {
    (void)state;
    scrap_settings *settings =
        settings_from("[Keys]\nFIRE =  left SHIFT ,enter\nup = Warp\ndown =\nleft = A, B, C\n");
    kit_load_bindings(input, settings);
    assert_int_equal(scrap_settings_problem_count(settings), 2);
    assert_int_equal(kit_binding(input, SAMPLE_FIRE, KIT_KEYS, 0), SDL_SCANCODE_LSHIFT);
    assert_int_equal(kit_binding(input, SAMPLE_FIRE, KIT_KEYS, 1), SDL_SCANCODE_RETURN);
    assert_int_equal(kit_binding(input, SAMPLE_UP, KIT_KEYS, 0), SDL_SCANCODE_W);
    assert_int_equal(kit_binding(input, SAMPLE_DOWN, KIT_KEYS, 0), KIT_NO_CONTROL);
    scrap_settings_destroy(settings);
}

static void every_control_survives_a_save(void **state) {
    (void)state;
    scrap_settings *settings = settings_from("");
    for (kit_control control = 1; control < KIT_CONTROL_COUNT; control++) {
        if (!kit_control_spelling(control)[0])
            continue;
        kit_device device = kit_device_of(control);
        kit_bind(input, SAMPLE_FIRE, device, 0, control);
        kit_store_bindings(input, settings);
        kit_reset_bindings(input, device);
        kit_load_bindings(input, settings);
        assert_int_equal(kit_binding(input, SAMPLE_FIRE, device, 0), control);
    }
    assert_int_equal(scrap_settings_problem_count(settings), 0);
    scrap_settings_destroy(settings);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(presses_and_releases_shorter_than_a_tick_are_seen),
        CASE(two_controls_hold_one_action_and_diagonals_are_no_faster),
        CASE(the_press_that_closes_a_menu_does_not_fire),
        CASE(sticks_have_a_round_dead_zone_and_triggers_are_analogue),
        CASE(an_unplugged_pad_lets_go_and_gets_its_seat_back),
        CASE(one_pad_for_two_seats_leaves_the_first_to_the_keys),
        CASE(devices_join_in_the_order_of_their_first_press),
        CASE(a_seat_in_play_is_kept_and_any_other_is_freed),
        CASE(two_players_never_share_a_key),
        CASE(rumble_reaches_the_pad_of_the_seat_at_the_strength_set),
        CASE(edited_bindings_load_and_a_wrong_one_keeps_its_default),
        CASE(every_control_survives_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
