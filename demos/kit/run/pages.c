/* The menus that every game shares: pause, settings, controls, and the wait for an online game. */
#include "kit/run/runner.h"

void kit_set_paused(kit_runner *runner, bool paused) {
    kit_app *app = &runner->app;
    if (paused && !app->paused) {
        kit_ui_forget_menu(app->ui, "kit pause");
        kit_play(app->mixer, app->game->theme.back_sound, (kit_sound){.interface = true});
    }
    app->paused = paused;
    runner->confirming_leave = false;
    kit_mixer_pause(app->mixer, paused && !app->online);
}

void kit_resume(kit_app *app) {
    kit_set_paused(kit_runner_of(app), false);
}

void kit_open_settings(kit_app *app) {
    kit_runner *runner = kit_runner_of(app);
    runner->page = KIT_SETTINGS_PAGE;
    kit_ui_forget_menu(app->ui, "kit settings");
    if (app->run)
        kit_set_paused(runner, true);
}

void kit_close_settings(kit_runner *runner) {
    runner->page = KIT_NO_PAGE;
    kit_save(&runner->app);
}

bool kit_page_is_up(const kit_runner *runner) {
    return runner->page != KIT_NO_PAGE || runner->app.paused || (runner->app.online && !runner->app.run);
}

static void pause_page(kit_runner *runner) {
    kit_app *app = &runner->app;
    kit_ui *ui = app->ui;
    kit_menu_begin(ui, "kit pause", (kit_menu_style){.title = app->online ? "Menu" : "Paused", .dim = true});
    if (app->online)
        kit_paragraph(ui, "The game goes on meanwhile.");
    bool resume = kit_button(ui, "Resume");
    if (app->game->pause_rows)
        app->game->pause_rows(app);
    kit_language_row(app);
    if (kit_button(ui, "Settings"))
        kit_open_settings(app);
    if (app->game->draw_title && !app->bot && !app->replaying && kit_button(ui, "Leave for the title")) {
        runner->confirming_leave = true;
        kit_ui_forget_menu(ui, "kit leave");
    }
    if (kit_button(ui, "Quit"))
        kit_quit(app);
    if (kit_menu_end(ui) || resume)
        kit_set_paused(runner, false);
}

static void leave_page(kit_runner *runner) {
    kit_ui *ui = runner->app.ui;
    kit_menu_begin(ui, "kit leave", (kit_menu_style){.title = "End this run?", .dim = true});
    bool stay = kit_button(ui, "Keep playing");
    if (kit_button(ui, "End it"))
        kit_leave_run(&runner->app);
    if (kit_menu_end(ui) || stay)
        runner->confirming_leave = false;
}

static void settings_page(kit_runner *runner) {
    kit_app *app = &runner->app;
    kit_ui *ui = app->ui;
    kit_preferences *preferences = &app->preferences;
    kit_menu_begin(ui, "kit settings", (kit_menu_style){.title = "Settings", .width = 280, .dim = true});
    kit_heading(ui, "Sound");
    kit_slider(ui, "Master", &preferences->volumes[KIT_MASTER]);
    kit_slider(ui, "Music", &preferences->volumes[KIT_MUSIC]);
    kit_slider(ui, "Effects", &preferences->volumes[KIT_EFFECTS]);
    if (!app->game->no_voice)
        kit_slider(ui, "Voice", &preferences->volumes[KIT_VOICE]);
    kit_heading(ui, "Screen");
    kit_language_row(app);
    if (!app->game->no_voice)
        kit_toggle(ui, "Subtitles", &preferences->subtitles);
    kit_toggle(ui, "Full screen", &preferences->fullscreen);
    kit_slider(ui, "Screen shake", &preferences->shake);
    kit_heading(ui, "Controls");
    if (kit_item(ui, NULL, "Keys and mouse", "▶", true))
        runner->page = KIT_KEYS_PAGE;
    if (app->game->second_keys && kit_item(ui, NULL, "Second player's keys", "▶", true))
        runner->page = KIT_SECOND_KEYS_PAGE;
    if (kit_item(ui, NULL, "Pad", "▶", true))
        runner->page = KIT_PAD_PAGE;
    bool feel_rumble = kit_slider(ui, runner->options.vr ? "Haptics" : "Pad rumble", &preferences->rumble);
    if (app->game->settings_rows)
        app->game->settings_rows(app);
    if (app->game->reset_settings && kit_button(ui, "Reset to defaults"))
        kit_reset_preferences(runner);
    bool done = kit_button(ui, "Done");
    kit_apply_preferences(runner);
    for (uint32_t seat = 0; feel_rumble && seat < KIT_MAX_SEATS; seat++)
        kit_rumble(app->input, seat, 1, 0.15f);
    if (kit_menu_end(ui) || done)
        kit_close_settings(runner);
}

static void controls_page(kit_runner *runner, kit_device device) {
    static const char *const titles[KIT_DEVICE_COUNT] = {"Keys and mouse", "Pad", "Second player's keys"};
    static const char *const ids[KIT_DEVICE_COUNT] = {"kit keys", "kit pad", "kit second keys"};
    const kit_game *game = runner->app.game;
    kit_ui *ui = runner->app.ui;
    kit_menu_begin(ui, ids[device], (kit_menu_style){.title = titles[device], .width = 340, .dim = true});
    for (uint32_t i = 0; i < game->action_count && i < KIT_MAX_ACTIONS; i++)
        kit_binding_row(ui, game->actions[i].label, i, device);
    if (kit_button(ui, "Reset to defaults"))
        kit_reset_bindings(runner->app.input, device);
    bool done = kit_button(ui, "Done");
    if (kit_menu_end(ui) || done)
        runner->page = KIT_SETTINGS_PAGE;
}

static void waiting_page(kit_runner *runner) {
    kit_ui *ui = runner->app.ui;
    kit_menu_begin(ui, "kit waiting", (kit_menu_style){.title = "Online", .width = 260, .dim = true});
    kit_paragraph(ui, runner->session.message[0] ? runner->session.message : "Connecting…");
    bool cancel = kit_button(ui, "Cancel");
    if (kit_menu_end(ui) || cancel)
        kit_leave_run(&runner->app);
}

void kit_draw_pages(kit_runner *runner) {
    if (runner->page == KIT_SETTINGS_PAGE)
        settings_page(runner);
    else if (runner->page != KIT_NO_PAGE)
        controls_page(runner, (kit_device)(runner->page - KIT_KEYS_PAGE));
    else if (runner->confirming_leave)
        leave_page(runner);
    else if (runner->app.paused)
        pause_page(runner);
    else
        waiting_page(runner);
}
