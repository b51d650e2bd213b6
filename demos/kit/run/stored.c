/* settings.ini and profile.ini. */
#include "kit/run/runner.h"

enum {
    SETTINGS_VERSION = 1
};

static const char *const bus_keys[KIT_BUS_COUNT] = {
    [KIT_EFFECTS] = "effects", [KIT_VOICE] = "voice", [KIT_MUSIC] = "music", [KIT_MASTER] = "master"};
static const int default_volumes[KIT_BUS_COUNT] = {
    [KIT_EFFECTS] = 100, [KIT_VOICE] = 100, [KIT_MUSIC] = 80, [KIT_MASTER] = 90};

/* False if nothing is to be stored. */
static bool find_folder(const kit_runner *runner, char *folder) {
    const char *config = SDL_getenv("XDG_CONFIG_HOME"), *home = SDL_getenv("HOME");
    if (runner->options.config_dir)
        return kit_path(folder, "%s", runner->options.config_dir);
    if (runner->options.headless)
        return false;
    if (config && config[0] == '/')
        return kit_path(folder, "%s/scrapcore/%s", config, runner->rules->name);
    return home && home[0] && kit_path(folder, "%s/.config/scrapcore/%s", home, runner->rules->name);
}

static scrap_settings *open_file(const char *folder, const char *name, uint32_t version) {
    char path[KIT_PATH_SIZE + 16];
    SDL_snprintf(path, sizeof path, "%s/%s", folder ? folder : "", name);
    scrap_file_def file = scrap_default_file(folder ? path : NULL);
    file.log = kit_log;
    scrap_settings *settings;
    scrap_settings_load(&file, version, &settings);
    return settings;
}

static int percent(scrap_settings *settings, const char *section, const char *key, int fallback) {
    return (int)scrap_settings_int(settings, section, key, fallback, 0, 100);
}

bool kit_open_stored(kit_runner *runner) {
    kit_app *app = &runner->app;
    app->config = find_folder(runner, runner->config) ? runner->config : NULL;
    app->settings = open_file(app->config, "settings.ini", SETTINGS_VERSION);
    app->profile = open_file(app->config, "profile.ini", SDL_max(app->game->profile_version, 1));
    if (!app->settings || !app->profile)
        return false;
    for (int bus = 0; bus < KIT_BUS_COUNT; bus++)
        app->preferences.volumes[bus] = percent(app->settings, "sound", bus_keys[bus], default_volumes[bus]);
    app->preferences.subtitles = scrap_settings_bool(app->settings, "screen", "subtitles", true);
    app->preferences.fullscreen = scrap_settings_bool(app->settings, "screen", "fullscreen", false);
    app->preferences.shake = percent(app->settings, "screen", "shake", 100);
    app->preferences.rumble = percent(app->settings, "controls", "rumble", 100);
    if (app->game->joining)
        kit_input_allow_joining(app->input, app->game->second_keys);
    kit_load_bindings(app->input, app->settings);
    kit_apply_preferences(runner);
    return true;
}

void kit_reset_preferences(kit_runner *runner) {
    kit_app *app = &runner->app;
    app->preferences = (kit_preferences){.shake = 100, .rumble = 100, .subtitles = true};
    for (int bus = 0; bus < KIT_BUS_COUNT; bus++)
        app->preferences.volumes[bus] = default_volumes[bus];
    if (app->game->reset_settings)
        app->game->reset_settings(app);
}

void kit_apply_preferences(kit_runner *runner) {
    kit_app *app = &runner->app;
    for (kit_bus bus = 0; bus < KIT_BUS_COUNT; bus++) {
        /* Squared, a slider's steps sound about even. */
        float volume = (float)app->preferences.volumes[bus] / 100;
        kit_set_volume(app->mixer, bus, volume * volume);
    }
    kit_ui_show_subtitles(app->ui, app->preferences.subtitles);
    kit_input_set_rumble(app->input, (float)app->preferences.rumble / 100);
}

void kit_save(kit_app *app) {
    for (int bus = KIT_MASTER; bus >= 0; bus--)
        scrap_settings_set_int(app->settings, "sound", bus_keys[bus], app->preferences.volumes[bus]);
    scrap_settings_set_bool(app->settings, "screen", "subtitles", app->preferences.subtitles);
    scrap_settings_set_bool(app->settings, "screen", "fullscreen", app->preferences.fullscreen);
    scrap_settings_set_int(app->settings, "screen", "shake", app->preferences.shake);
    scrap_settings_set_int(app->settings, "controls", "rumble", app->preferences.rumble);
    kit_store_bindings(app->input, app->settings);
    if (scrap_settings_save(app->settings) != SCRAP_OK)
        kit_banner(app->ui, "Settings not saved", "settings.ini is as it was. The terminal has the reason.",
                   NULL, 0);
    if (scrap_settings_save(app->profile) != SCRAP_OK)
        kit_banner(app->ui, "Progress not saved", "profile.ini is as it was. The terminal has the reason.",
                   NULL, 0);
}
