/* Every screen in both languages. With SCRAPCORE_SCREENSHOTS set to a folder, each is saved there. */
#include "sitting.h"

#include "kit/run/runner.h"
#include "spacesmack/view/view.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_TEXTS = 256,
    CHINESE = 1
};

static struct {
    kit_app *app;
    int count;
    kit_rect areas[MAX_TEXTS];
    char texts[MAX_TEXTS][128];
    uint32_t checked[SMACK_PLAYGROUND + 1]; /* A bit for each phase. */
} seen;

/* The original's title, files and protocols, and the keys that Chinese too calls by their print. */
static bool is_left_in_english(const char *text) {
    static const char kept[] = " Esc Shift Ctrl Alt UDP IPv ini settings profile ",
                      original[] = "Space Smack!";
    while (*text) {
        if (strncmp(text, original, strlen(original)) == 0)
            text += strlen(original) - 1;
        char word[64] = " ";
        size_t length = 0;
        while (isalpha((unsigned char)text[length]) && length < 60)
            length++;
        memcpy(word + 1, text, length);
        word[length + 1] = ' ';
        if (length > 2 && !strstr(kept, word))
            return true;
        text += length + !length;
    }
    return false;
}

/* Such as "lobby.join". */
static bool is_a_key(const char *text) {
    return strchr(text, '.') && islower((unsigned char)text[0]) && !strchr(text, ' ');
}

static void check_text(void *user, const char *text, kit_rect area) {
    (void)user;
    const kit_canvas *canvas = seen.app->canvas;
    bool may_trail =
        !strcmp(text, kit_say(canvas, "Connecting…")) || !strcmp(text, kit_say(canvas, "Press…"));
    if (!kit_can_write(canvas, text))
        fail_msg("\"%s\" has a missing glyph", text);
    if (area.x < 0 || area.y < 0 || area.x + area.w > KIT_WIDTH || area.y + area.h > KIT_HEIGHT ||
        (strstr(text, "…") && !may_trail))
        fail_msg("\"%s\" is clipped", text);
    if (is_a_key(text) || (strchr(text, '{') && strchr(text, '}')) ||
        (kit_language_of(canvas) == CHINESE && is_left_in_english(text)))
        fail_msg("\"%s\" is not translated", text);
    assert_true(seen.count < MAX_TEXTS);
    kit_copy_text(seen.texts[seen.count], sizeof seen.texts[0], text);
    seen.areas[seen.count++] = area;
}

static void expect_no_overlap(void) {
    for (int i = 0; i < seen.count; i++) {
        for (int j = 0; j < i; j++) {
            kit_rect a = kit_rect_grown(seen.areas[i], -1), b = seen.areas[j];
            if (a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h)
                fail_msg("\"%s\" runs into \"%s\"", seen.texts[i], seen.texts[j]);
        }
    }
}

/* `is_layered` if some text is meant to pass over other text, as a menu's does. */
static void check_screen(kit_app *app, const char *name, bool is_layered) {
    seen.app = app;
    kit_watch_text(app->canvas, check_text, NULL);
    uint64_t pictures[2];
    for (uint32_t language = 0; language < 2; language++) {
        assert_true(kit_set_language(app, language));
        seen.count = 0;
        pictures[language] = show_frame(app, 1);
        assert_true(seen.count > 1);
        if (!is_layered)
            expect_no_overlap();
        char path[KIT_PATH_SIZE];
        const char *folder = SDL_getenv("SCRAPCORE_SCREENSHOTS");
        if (folder && kit_path(path, "%s/%s.%s.png", folder, name, smack_program.languages[language].tag))
            assert_true(kit_canvas_save_png(app->canvas, path));
    }
    assert_int_not_equal(pictures[0], pictures[1]);
    kit_watch_text(app->canvas, NULL, NULL);
}

/* Each row has a hint and a prompt of its own. */
static void check_menu(kit_app *app, const char *name, int rows) {
    check_screen(app, name, true);
    kit_watch_text(app->canvas, check_text, NULL);
    for (int row = 0; row < rows; row++) {
        seen.count = 0;
        tap(app->input, SDL_SCANCODE_DOWN);
        show_frame(app, 1);
    }
    kit_watch_text(app->canvas, NULL, NULL);
}

static void visit_pages(kit_app *app, uint32_t tick) {
    (void)tick;
    kit_runner *runner = kit_runner_of(app);
    app->debug = true;
    check_screen(app, "debug", true);
    app->debug = false;
    kit_set_paused(runner, true);
    check_menu(app, "pause", 5);
    runner->confirming_leave = true;
    check_menu(app, "leave", 2);
    kit_open_settings(app);
    check_menu(app, "settings", 14);
    const char *const names[KIT_DEVICE_COUNT] = {"keys", "pad", "second-keys"};
    for (uint32_t device = 0; device < KIT_DEVICE_COUNT; device++) {
        runner->page = (kit_page)(KIT_KEYS_PAGE + device);
        check_menu(app, names[device], 1);
    }
    kit_close_settings(runner);
    kit_set_paused(runner, false);

    /* Headless, the program has no title screen to go back to. */
    void *run = app->run;
    app->run = NULL;
    const char *const pages[] = {"title", "online", "host", "join", "rules", "help", "achievements"};
    for (uint32_t page = 0; page < COUNT_OF(pages); page++) {
        smack_view_of(app)->page = (smack_page)page;
        check_screen(app, pages[page], false);
        if (page >= SMACK_ONLINE_PAGE && page <= SMACK_JOIN_PAGE)
            check_menu(app, pages[page], 6);
    }
    smack_view_of(app)->page = SMACK_TITLE_PAGE;
    app->online = true;
    check_screen(app, "connecting", true);
    app->online = false;
    app->run = run;
}

static void every_page_reads_in_both_languages(void **state) {
    (void)state;
    sit_at(&smack_program, GAME_ASSETS, "--players 4 --ticks 1", visit_pages);
}

/* A letter, a digit, a sign, an F-key, or a pad's shoulder. */
static bool stays_as_printed(const char *name) {
    return SDL_utf8strlen(name) == 1 || (name[0] == 'F' && isdigit((unsigned char)name[1])) ||
           (strlen(name) == 2 && strchr("LR", name[0]) && strchr("BT", name[1]));
}

static void bind_every_control(kit_app *app, uint32_t tick) {
    (void)tick;
    kit_runner *runner = kit_runner_of(app);
    kit_open_settings(app);
    for (kit_device device = KIT_KEYS; device <= KIT_PAD; device++) {
        runner->page = (kit_page)(KIT_KEYS_PAGE + device);
        int bound = 0;
        for (kit_control control = 1; control < KIT_CONTROL_COUNT; control++) {
            if (!kit_is_on(device, control) || !kit_control_spelling(control)[0])
                continue;
            const char *name = kit_control_label(app->input, control);
            assert_true(kit_set_language(app, CHINESE));
            if (!stays_as_printed(name) && strcmp(kit_say_control(app->canvas, name), name) == 0)
                fail_msg("the control %s is not translated", name);
            kit_bind(app->input, (uint32_t)(bound / KIT_SLOTS % 10), device, bound % KIT_SLOTS, control);
            char page[32];
            (void)snprintf(page, sizeof page, "controls-%u-%d", device, bound / 20);
            if (++bound % 20 == 0)
                check_screen(app, page, true);
        }
        assert_true(bound > 20);
        check_screen(app, device == KIT_KEYS ? "controls-0-last" : "controls-1-last", true);
    }
}

static void every_key_and_button_reads_in_both_languages(void **state) {
    (void)state;
    sit_at(&smack_program, GAME_ASSETS, "--ticks 1", bind_every_control);
}

static void fill_lobby(kit_app *app, uint32_t tick) {
    static const SDL_Scancode presses[] = {SDL_SCANCODE_E, SDL_SCANCODE_RETURN, SDL_SCANCODE_B,
                                           SDL_SCANCODE_E};
    if (tick == 1)
        check_screen(app, "lobby-empty", false);
    if (tick % 5 == 0 && tick / 5 <= COUNT_OF(presses))
        tap(app->input, presses[tick / 5 - 1]);
    if (tick < 40)
        return;
    assert_int_equal(smack_sight_of(app)->party.players, 3);
    check_screen(app, "lobby", false);
}

static void join_on_the_keypad(kit_app *app, uint32_t tick) {
    static const kit_control keys[] = {SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_2,
                                       SDL_SCANCODE_KP_6};
    for (uint32_t i = 0; i < COUNT_OF(keys); i++)
        kit_bind(app->input, SMACK_DO_UP + i, KIT_SECOND_KEYS, 0, keys[i]);
    kit_bind(app->input, SMACK_DO_PINCH, KIT_SECOND_KEYS, 0, SDL_SCANCODE_PAGEDOWN);
    kit_bind(app->input, SMACK_DO_SMACK, KIT_SECOND_KEYS, 0, SDL_SCANCODE_KP_ENTER);
    if (tick == 5 || tick == 10)
        tap(app->input, tick == 5 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_E);
    if (tick < 40)
        return;
    assert_string_equal(smack_move_keys(app, KIT_SEAT_SECOND_KEYS).text, "Keypad 8 4 2 6");
    check_screen(app, "lobby-keypad", false);
}

static void the_lobby_reads_in_both_languages(void **state) {
    (void)state;
    sit_at(&smack_program, GAME_ASSETS, "--players 4 --ticks 40", join_on_the_keypad);
    sit_at(&smack_program, GAME_ASSETS, "--players 4 --ticks 40", fill_lobby);
}

static void check_each_phase(kit_app *app, uint32_t tick) {
    (void)tick;
    static const char *const phases[] = {"lobby",  "card",      "countdown", "play",
                                         "result", "standings", "winner"};
    const smack_sight *sight = smack_sight_of(app);
    uint32_t phase = sight->party.phase;
    /* Two frames of a tick can differ only while something moves. */
    bool is_moving = scrap_vec2_length(sight->players[0].velocity[0]) > 2;
    bool is_due =
        phase == SCRAP_CONTEST_PLAY ? sight->party.ticks >= 1100 && is_moving : sight->party.ticks == 100;
    if (!is_due || seen.checked[sight->room] >> phase & 1)
        return;
    seen.checked[sight->room] |= 1u << phase;
    char name[64];
    (void)snprintf(name, sizeof name, "%u-players-room-%u-%s", sight->party.players, sight->room,
                   phases[phase]);
    /* So that the prompts show. */
    app->bot = false;
    check_screen(app, name, phase >= SCRAP_CONTEST_COUNTDOWN && phase <= SCRAP_CONTEST_RESULT);
    app->bot = true;
    if (phase == SCRAP_CONTEST_PLAY)
        expect_smooth_and_harmless_drawing(app);
    if (phase == SCRAP_CONTEST_WINNER)
        kit_quit(app);
}

static void expect_party_to_read(const char *options, uint32_t room_left_out) {
    memset(seen.checked, 0, sizeof seen.checked);
    sit_at(&smack_program, GAME_ASSETS, options, check_each_phase);
    for (uint32_t room = 0; room < SMACK_MINIGAME_COUNT; room++)
        assert_int_equal(seen.checked[room], room == room_left_out ? 0 : 0xFu << SCRAP_CONTEST_CARD);
    assert_int_equal(seen.checked[SMACK_PLAYGROUND] >> SCRAP_CONTEST_STANDINGS, 3);
}

static void a_party_of_four_reads_in_both_languages(void **state) {
    (void)state;
    expect_party_to_read("--bot --players 4 --ticks 40000", SMACK_BRIDGE_BLITZ);
}

static void a_party_of_one_reads_in_both_languages(void **state) {
    (void)state;
    expect_party_to_read("--bot --players 1 --ticks 40000", SMACK_BOMB_BRAWL);
}

static void check_table(kit_app *app, uint32_t tick) {
    (void)tick;
    const scrap_string_table *strings = kit_runner_of(app)->strings;
    for (uint32_t row = 0; row < scrap_string_table_row_count(strings); row++) {
        const char *name = scrap_string_table_key(strings, row);
        if (!scrap_string_exists(strings, CHINESE, name) ||
            !kit_can_write(app->canvas, scrap_string_text(strings, CHINESE, name)) ||
            !kit_can_write(app->canvas, scrap_string_text(strings, 0, name)))
            fail_msg("%s has no translation, or a missing glyph", name);
    }
    for (scrap_net_reason reason = SCRAP_NET_WRONG_PASSWORD; reason <= SCRAP_NET_TOO_SLOW; reason++)
        assert_true(scrap_string_exists(strings, CHINESE, scrap_net_reason_text(reason)));
    for (scrap_result result = SCRAP_ERROR_ARGUMENT; result <= SCRAP_ERROR_REFUSED; result++)
        assert_true(scrap_string_exists(strings, CHINESE, scrap_result_text(result)));
    assert_true(scrap_string_exists(strings, CHINESE, smack_program.title));
    const char *const signs[] = {"logo", "go", "stop", "winner"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        assert_true(kit_set_language(app, 0));
        const kit_sprite *english = kit_local_sprite(app->canvas, signs[i]);
        assert_true(kit_set_language(app, CHINESE));
        assert_non_null(english);
        assert_ptr_not_equal(kit_local_sprite(app->canvas, signs[i]), english);
    }
}

static void every_text_and_sign_has_a_translation(void **state) {
    (void)state;
    sit_at(&smack_program, GAME_ASSETS, "--ticks 1", check_table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_page_reads_in_both_languages),
        SCRATCH_TEST(every_key_and_button_reads_in_both_languages),
        SCRATCH_TEST(the_lobby_reads_in_both_languages),
        SCRATCH_TEST(a_party_of_four_reads_in_both_languages),
        SCRATCH_TEST(a_party_of_one_reads_in_both_languages),
        SCRATCH_TEST(every_text_and_sign_has_a_translation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
