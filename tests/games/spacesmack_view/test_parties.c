/* Whole parties, played on virtual pads and on the keyboard. The bot decides, and the test moves the devices.
 */
#include "sitting.h"

#include "kit/run/runner.h"
#include "spacesmack/view/view.h"

#include <string.h>

static struct {
    uint32_t pad_count, keyboard_count;
    SDL_Joystick *pads[SMACK_SEATS];
    uint32_t phases_seen, rounds_seen;
    bool has_grabbed[SMACK_SEATS];
    int64_t score;
} party;

/* Undoes the kit's dead zone. */
static void push_stick(kit_app *app, SDL_Joystick *pad, SDL_GameControllerAxis axis, int8_t x, int8_t y) {
    scrap_vec2 stick = scrap_vec2_limit(scrap_v2((float)x / 127, (float)y / 127), 1);
    stick = scrap_vec2_scale(scrap_vec2_normalize(stick), 0.2f + 0.8f * scrap_vec2_length(stick));
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(stick.x * SDL_JOYSTICK_AXIS_MAX));
    pad_axis(app->input, pad, axis + 1, -stick.y);
}

static void play_pad(kit_app *app, SDL_Joystick *pad, smack_input wanted) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, (wanted.buttons & SMACK_CONFIRM) != 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 (wanted.buttons & SMACK_SMACK) != 0);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 (wanted.buttons & SMACK_PINCH) != 0);
    if (wanted.buttons & SMACK_ONE_STICK) {
        wanted.right_x = wanted.left_x;
        wanted.right_y = wanted.left_y;
    }
    push_stick(app, pad, SDL_CONTROLLER_AXIS_LEFTX, wanted.left_x, wanted.left_y);
    push_stick(app, pad, SDL_CONTROLLER_AXIS_RIGHTX, wanted.right_x, wanted.right_y);
}

static void hold_key(kit_app *app, kit_device device, uint32_t action, bool down) {
    key(app->input, (SDL_Scancode)kit_binding(app->input, action, device, 0), down);
}

/* Both hands go the way that the bot's go on average, and pinch while the bot's close or hold. */
static void play_keys(kit_app *app, kit_device device, uint32_t seat, smack_input wanted) {
    bool has_one_stick = wanted.buttons & SMACK_ONE_STICK;
    int x = has_one_stick ? wanted.left_x : (wanted.left_x + wanted.right_x) / 2;
    int y = has_one_stick ? wanted.left_y : (wanted.left_y + wanted.right_y) / 2;
    int closing = has_one_stick ? 0 : wanted.left_x - wanted.right_x;
    hold_key(app, device, SMACK_DO_UP, y > 30);
    hold_key(app, device, SMACK_DO_DOWN, y < -30);
    hold_key(app, device, SMACK_DO_RIGHT, x > 30);
    hold_key(app, device, SMACK_DO_LEFT, x < -30);
    hold_key(app, device, SMACK_DO_SMACK, wanted.buttons & SMACK_SMACK);
    hold_key(app, device, SMACK_DO_CONFIRM, wanted.buttons & SMACK_CONFIRM);
    hold_key(app, device, SMACK_DO_PINCH,
             wanted.buttons & SMACK_PINCH ||
                 (!has_one_stick && smack_sight_of(app)->players[seat].holding && closing > -60));
}

static void unplug_all(kit_app *app) {
    for (uint32_t i = 0; i < party.pad_count; i++)
        unplug_pad(app->input, party.pads[i]);
}

static void play_party(kit_app *app, uint32_t tick) {
    const smack_sight *sight = smack_sight_of(app);
    uint32_t players = party.pad_count + party.keyboard_count;
    for (uint32_t i = 0; tick == 1 && i < party.pad_count; i++)
        party.pads[i] = plug_pad(app->input);
    for (uint32_t seat = 0; seat < players; seat++) {
        smack_input wanted = {0};
        smack_rules.bot(app->run, seat, &wanted);
        if (sight->party.phase == SCRAP_CONTEST_LOBBY)
            wanted = (smack_input){.buttons = tick % 10 == 2 + seat ? SMACK_CONFIRM : 0};
        if (seat < party.pad_count)
            play_pad(app, party.pads[seat], wanted);
        else
            play_keys(app, seat == party.pad_count ? KIT_KEYS : KIT_SECOND_KEYS, seat, wanted);
        party.has_grabbed[seat] |= sight->players[seat].holding;
    }
    party.phases_seen |= 1u << sight->party.phase;
    if (sight->party.phase != SCRAP_CONTEST_WINNER)
        return;
    assert_int_equal(sight->party.players, players);
    party.rounds_seen = (uint32_t)smack_rules.count(app->run, SMACK_COUNT_MINIGAME);
    party.score = smack_rules.score(app->run);
    show_frame(app, 1);
    unplug_all(app);
    kit_quit(app);
}

/* Four seats, as Play on the title screen gives. */
static void expect_whole_party(uint32_t pads, uint32_t keyboards) {
    memset(&party, 0, sizeof party);
    party.pad_count = pads;
    party.keyboard_count = keyboards;
    sit_at(&smack_program, GAME_ASSETS, "--players 4 --ticks 40000 --config-dir .", play_party);
    assert_int_equal(party.phases_seen, (2u << SCRAP_CONTEST_WINNER) - 1);
    assert_in_range(party.rounds_seen, SMACK_ROUNDS, SMACK_ROUNDS + 1);
    assert_true(party.score > 0);
    for (uint32_t seat = 0; seat < pads + keyboards; seat++)
        assert_true(party.has_grabbed[seat]);
}

static void one_pad_plays_a_party(void **state) {
    (void)state;
    expect_whole_party(1, 0);
}

static void two_pads_play_a_party(void **state) {
    (void)state;
    expect_whole_party(2, 0);
}

static void four_pads_play_a_party_and_its_winner_is_saved(void **state) {
    (void)state;
    expect_whole_party(4, 0);
    char profile[1024];
    read_file("profile.ini", profile, sizeof profile);
    assert_non_null(strstr(profile, "champion = true"));
}

static void the_keyboard_plays_a_party_alone(void **state) {
    (void)state;
    expect_whole_party(0, 1);
}

static void two_players_share_the_keyboard(void **state) {
    (void)state;
    expect_whole_party(0, 2);
}

static void unplug_in_play(kit_app *app, uint32_t tick) {
    static uint64_t paused_at;
    const smack_sight *sight = smack_sight_of(app);
    if (tick == 1) {
        for (uint32_t i = 0; i < party.pad_count; i++) {
            party.pads[i] = plug_pad(app->input);
            play_pad(app, party.pads[i], (smack_input){.left_y = 127});
        }
    } else if (tick == 200) {
        show_frame(app, 1);
        unplug_pad(app->input, party.pads[0]);
        paused_at = sight->tick;
        for (int i = 0; i < 60; i++)
            kit_tick(kit_runner_of(app));
        assert_true(app->paused && sight->tick == paused_at);
        assert_int_equal(smack_device_of(app, 0), KIT_SEAT_UNPLUGGED);
        party.pads[0] = plug_pad(app->input);
        press_in_menu(app, SDL_SCANCODE_RETURN);
        assert_false(app->paused);
        play_pad(app, party.pads[0], (smack_input){.left_y = -127, .right_y = -127});
    } else if (tick == 205) {
        assert_true(sight->players[0].velocity[0].y < -1 && sight->players[1].velocity[0].y > -1);
        unplug_all(app);
        party.rounds_seen = 1;
        kit_quit(app);
    }
}

static void an_unplugged_pad_pauses_the_game_and_gets_its_mittens_back(void **state) {
    (void)state;
    memset(&party, 0, sizeof party);
    party.pad_count = 2;
    sit_at(&smack_program, GAME_ASSETS, "--players 2 --scene star-haul --ticks 400", unplug_in_play);
    assert_int_equal(party.rounds_seen, 1);
}

static void carry_with_the_mouse(kit_app *app, uint32_t tick) {
    const smack_sight *sight = smack_sight_of(app);
    const scrap_vec2 goal = {-3, 4};
    kit_set_camera(app->canvas, SMACK_CAMERA, SMACK_PIXELS_PER_METRE);
    scrap_vec2 toy = sight->things[0].pose.position;
    if (tick < 150)
        move_mouse(app->input, kit_to_screen(app->canvas, scrap_v2(toy.x, toy.y + (tick < 90 ? 3.0f : 0))));
    else if (tick == 150 || tick == 300)
        left_button(app->input, tick == 150);
    else if (tick == 200)
        move_mouse(app->input, kit_to_screen(app->canvas, goal));
    else if (tick == 299)
        assert_true(sight->players[0].holding && scrap_vec2_distance(toy, goal) < 0.3f);
    else if (tick == 330)
        assert_false(sight->players[0].holding);
}

static void the_mouse_carries_a_toy(void **state) {
    (void)state;
    sit_at(&smack_program, GAME_ASSETS, "--scene grab --ticks 330", carry_with_the_mouse);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_pad_plays_a_party),
        SCRATCH_TEST(two_pads_play_a_party),
        SCRATCH_TEST(four_pads_play_a_party_and_its_winner_is_saved),
        SCRATCH_TEST(the_keyboard_plays_a_party_alone),
        SCRATCH_TEST(two_players_share_the_keyboard),
        SCRATCH_TEST(an_unplugged_pad_pauses_the_game_and_gets_its_mittens_back),
        SCRATCH_TEST(the_mouse_carries_a_toy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
