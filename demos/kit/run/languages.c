/* Loading a game's strings and their font, and choosing among its languages. */
#include "kit/run/runner.h"

#include "kit/messages.h"

#include <scrapcore/string_file.h>

static uint32_t language_count(const kit_app *app) {
    return SDL_min(app->game->language_count, KIT_MAX_LANGUAGES);
}

/* Tries to write the language's own name. */
static bool find_font(kit_app *app, const kit_language *language) {
    return !language->font_package || kit_load_font(app->canvas, language->name, app->game->smooth_text);
}

/* False if no font can write it. The banner then is in English, which the pixel font can. */
static bool use_language(kit_app *app, uint32_t index) {
    const kit_language *language = &app->game->languages[index];
    kit_runner *runner = kit_runner_of(app);
    kit_set_message_language(runner->strings, index);
    if (find_font(app, language)) {
        kit_set_strings(app->canvas, runner->strings, index);
        kit_window_set_title(&runner->window, kit_say(app->canvas, app->game->title));
        return true;
    }
    char message[256];
    (void)snprintf(message, sizeof message, "There is no font for %s. Install the package %s.",
                   language->english_name, language->font_package);
    kit_warn("%s", message);
    kit_set_message_language(runner->strings, kit_language_of(app->canvas));
    kit_banner(app->ui, "Font missing", message, NULL, 0);
    return false;
}

static uint32_t wanted_language(kit_runner *runner) {
    scrap_settings *settings = runner->app.settings;
    const char *tag = scrap_settings_text(settings, "screen", "language", "");
    if (!tag[0]) {
        const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
        for (size_t i = 0; i < SCRAP_COUNT_OF(variables) && !(tag && tag[0]); i++)
            tag = SDL_getenv(variables[i]);
        return scrap_string_table_match(runner->strings, tag);
    }
    uint32_t index = scrap_string_table_match(runner->strings, tag);
    const char *first = runner->app.game->languages[0].tag;
    if (index == 0 && SDL_strncasecmp(tag, first, SDL_strlen(first)) != 0)
        scrap_settings_report(settings, "screen", "language", "it must be a language column of strings.csv");
    return index;
}

bool kit_open_languages(kit_runner *runner) {
    kit_app *app = &runner->app;
    if (language_count(app) == 0)
        return true;
    const char *tags[KIT_MAX_LANGUAGES];
    for (uint32_t i = 0; i < language_count(app); i++)
        tags[i] = app->game->languages[i].tag;
    char path[KIT_PATH_SIZE];
    kit_path(path, "%s/strings.csv", app->assets);
    scrap_file_def file = scrap_default_file(path);
    file.log = kit_log;
    if (scrap_string_table_load(&file, tags, language_count(app), &runner->strings) != SCRAP_OK)
        return false;
    /* So that all languages are in one face. */
    for (uint32_t i = 0; app->game->smooth_text && i < language_count(app); i++)
        find_font(app, &app->game->languages[i]);
    kit_set_strings(app->canvas, runner->strings, 0);
    use_language(app, wanted_language(runner));
    return true;
}

bool kit_set_language(kit_app *app, uint32_t index) {
    if (index >= language_count(app) || !use_language(app, index))
        return false;
    scrap_settings_set_text(app->settings, "screen", "language", app->game->languages[index].tag);
    return true;
}

void kit_language_row(kit_app *app) {
    const char *names[KIT_MAX_LANGUAGES];
    for (uint32_t i = 0; i < language_count(app); i++) {
        const kit_language *language = &app->game->languages[i];
        names[i] = kit_can_write(app->canvas, language->name) ? language->name : language->english_name;
    }
    int index = (int)kit_language_of(app->canvas);
    if (language_count(app) > 1 && kit_choice(app->ui, "Language", &index, names, (int)language_count(app)))
        kit_set_language(app, (uint32_t)index);
}
