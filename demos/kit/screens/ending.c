/* Best scores, and the panel at the end of a run. */
#include "kit/screens.h"

#include <math.h>

/* Seconds after the end. */
static const float panel_comes = 1.1f, menu_comes = 1.7f;

bool kit_run_earns(const kit_app *app) {
    bool practice = app->bot || app->setup.scene[0];
    return app->local_players > 0 && !app->replaying && (!practice || app->options->config_dir);
}

kit_best kit_load_best(kit_app *app, const char *key) {
    return (kit_best){.key = key, .value = scrap_settings_int(app->profile, "best", key, 0, 0, INT64_MAX)};
}

void kit_offer_score(kit_app *app, kit_best *best, int64_t score) {
    if (score <= best->value || !kit_run_earns(app))
        return;
    best->value = score;
    best->beaten = true;
    scrap_settings_set_int(app->profile, "best", best->key, score);
}

static void draw_score(kit_app *app, const kit_ending *ending, float top) {
    const kit_theme *theme = kit_ui_theme(app->ui);
    const float middle = KIT_WIDTH / 2.0f;
    float share = (ending->age - panel_comes) / (menu_comes - panel_comes);
    int64_t counted = share < 1 ? (int64_t)((double)ending->score * (double)share) : ending->score;
    kit_text(app->canvas, scrap_v2(middle, top), kit_headline(app->ui, theme->text, 3),
             kit_grouped(counted).text);
    if (ending->best && ending->best->beaten)
        kit_text(
            app->canvas, scrap_v2(middle, top + 36),
            kit_headline(app->ui, kit_mix(theme->accent, KIT_WHITE, 0.4f + 0.4f * sinf(7 * ending->age)), 1),
            "★ A new best ★");
    else if (ending->best)
        kit_textf(app->canvas, scrap_v2(middle, top + 36), kit_ink(app->ui, theme->dim_text, KIT_CENTER),
                  "Best %s", kit_grouped(ending->best->value).text);
}

static void draw_tallies(kit_app *app, const kit_ending *ending, int count, kit_rect area) {
    const kit_theme *theme = kit_ui_theme(app->ui);
    for (int i = 0; i < count; i++) {
        float x = roundf(area.x + area.w * ((float)i + 0.5f) / (float)count);
        kit_text(app->canvas, scrap_v2(x, area.y), kit_headline(app->ui, theme->accent, 1.5f),
                 kit_grouped(ending->tallies[i].value).text);
        kit_text(app->canvas, scrap_v2(x, area.y + 17), kit_ink(app->ui, theme->dim_text, KIT_CENTER),
                 ending->tallies[i].label);
    }
}

static bool offer_another_go(kit_app *app, const kit_ending *ending, float middle) {
    kit_menu_begin(
        app->ui, "kit game over",
        (kit_menu_style){.center = {KIT_WIDTH / 2.0f, middle}, .width = 170, .bare = true, .no_back = true});
    bool again = kit_button(app->ui, ending->again ? ending->again : "Try again");
    if (kit_button(app->ui, "Leave for the title"))
        kit_leave_run(app);
    kit_menu_end(app->ui);
    return again;
}

bool kit_game_over(kit_app *app, const kit_ending *ending) {
    kit_text_style heading =
        kit_headline(app->ui, ending->color ? ending->color : kit_ui_theme(app->ui)->accent, 2);
    kit_fill(app->canvas, KIT_SCREEN,
             kit_fade(heading.outline, 0.6f * scrap_min(ending->age / panel_comes, 1)));
    if (ending->age < menu_comes)
        kit_ui_forget_menu(app->ui, "kit game over");
    if (ending->age < panel_comes || app->paused)
        return false;
    int count = 0;
    while (count < KIT_MAX_TALLIES && ending->tallies[count].label)
        count++;
    float figures = count ? 132 : 96, menu = kit_is_played(app) ? 56 : 6;
    float drop = scrap_max(1 - (ending->age - panel_comes) / 0.25f, 0);
    kit_rect panel = {170, roundf((KIT_HEIGHT - figures - menu) / 2 - 30 * drop * drop), 300, figures + menu};
    kit_panel(app->ui, panel);
    kit_text(app->canvas, scrap_v2(KIT_WIDTH / 2.0f, panel.y + 12), heading, ending->title);
    draw_score(app, ending, panel.y + 40);
    draw_tallies(app, ending, count, (kit_rect){panel.x + 14, panel.y + 98, panel.w - 28, 30});
    return ending->age >= menu_comes && kit_is_played(app) &&
           offer_another_go(app, ending, panel.y + figures + menu / 2 - 2);
}
