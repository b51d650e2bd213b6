/* The view's life from start to exit, and the order of a tick and of a frame. */
#include "stage.h"

#include <stdlib.h>

void tide_begin_life(kit_app *app) {
    tide_view *view = app->view;
    view->feedback = kit_feedback_make(5, TIDE_IN_AIR);
    view->feedback.shake.max_strength = 0.45f;
    view->best = kit_load_best(app, "score");
    view->last_score = 0;
    view->score_owed = 0;
    view->surf_at = view->cleared_at = view->hurt_at = view->healed_at = view->introduced_at = TIDE_LONG_AGO;
    for (int i = 0; i < NUMB_BUMPERS; i++)
        view->post_hit_at[i] = TIDE_LONG_AGO;
    view->to_introduce = 0;
    view->lesson = TIDE_LESSON_COUNT;
}

static bool open_view(kit_app *app) {
    tide_view *view = calloc(1, sizeof *view);
    if (!view) {
        kit_warn("out of memory");
        return false;
    }
    app->view = view;
    view->teach = scrap_settings_bool(app->settings, "game", "lessons", true);
    view->preview = scrap_settings_bool(app->settings, "game", "throw_preview", true);
    view->aims_by_pointer = true;
    tide_begin_life(app);
    return true;
}

static void close_view(kit_app *app) {
    free(app->view);
}

static void keep_sounding(kit_app *app) {
    const numb_run *run = ((const numb_game *)app->run)->run;
    bool calm = run->rest_ticks > 0 || run->over_ticks > 0;
    kit_set_listener(app->mixer, scrap_v2(NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f), NUMB_WIDTH / 2.0f);
    kit_music(app->mixer, calm ? "slack_water" : "flood", (kit_music_style){.loop = true, .fade = 1.5f});
}

static void tick(kit_app *app) {
    tide_view *view = app->view;
    const numb_run *run = ((const numb_game *)app->run)->run;
    view->seconds += TIDE_TICK;
    view->restart = false;
    view->overlay ^= kit_pressed(app->input, 0, TIDE_OVERLAY);
    view->score_owed = 0.9f * (view->score_owed + (float)(run->score - view->last_score));
    view->last_score = run->score;
    kit_offer_score(app, &view->best, run->score);
    if (run->over_ticks == 1 && view->best.beaten)
        kit_save(app);
    kit_feedback_tick(&view->feedback);
    tide_tick_coach(app);
    tide_leave_wakes(app);
    keep_sounding(app);
}

static void draw_each(const tide_stage *stage,
                      void (*part)(const tide_stage *, const numb_enemy *, scrap_item_id)) {
    for (scrap_item_id id = {0}; scrap_pool_next(stage->game->enemies, &id);)
        part(stage, scrap_pool_get(stage->game->enemies, id), id);
}

static void draw(kit_app *app, float alpha) {
    tide_stage stage = tide_stage_of(app, alpha);
    tide_draw_water(&stage);
    kit_draw_particles(app->canvas, app->particles, TIDE_ON_BED, alpha);
    tide_draw_surf(&stage);
    draw_each(&stage, tide_draw_warning);
    tide_draw_rocks(&stage, stage.game->arena);
    tide_draw_posts(&stage, stage.game->arena);
    tide_draw_hint(&stage);
    tide_draw_aim(&stage);
    draw_each(&stage, tide_draw_creature);
    tide_draw_hero(&stage);
    kit_draw_particles(app->canvas, app->particles, TIDE_IN_AIR, alpha);
    draw_each(&stage, tide_draw_rank);
    tide_draw_shots(&stage);
    if (stage.view->overlay && !app->debug) {
        scrap_draw lines = kit_debug_draw(app->canvas);
        numb_draw_overlay(stage.game, &lines);
    }
    kit_draw_popups(app, &stage.view->feedback.popups, alpha);
    tide_draw_coaching(&stage);
    tide_draw_hud(&stage);
    if (!kit_menu_is_open(app->ui) && stage.view->aims_by_pointer && !app->options->headless)
        tide_icon(&stage, "cursor", kit_pointer(app->input), (kit_look){0});
}

static void store_settings(kit_app *app) {
    const tide_view *view = app->view;
    scrap_settings_set_bool(app->settings, "game", "lessons", view->teach);
    scrap_settings_set_bool(app->settings, "game", "throw_preview", view->preview);
}

static void settings_rows(kit_app *app) {
    tide_view *view = app->view;
    bool changed = kit_toggle(app->ui, "Teach the controls", &view->teach);
    kit_hint(app->ui, "A prompt beside Inka, until you have used each.");
    changed |= kit_toggle(app->ui, "Throw preview", &view->preview);
    kit_hint(app->ui, "Shows where a throw would go, and its sum.");
    if (changed)
        store_settings(app);
}

static void reset_settings(kit_app *app) {
    tide_view *view = app->view;
    view->teach = view->preview = true;
    store_settings(app);
}

const kit_game tide_program = {
    .rules = &numb_rules,
    .title = "Minus Tide",
    .summary = "An octopus throws the numbered creatures of a rock pool into each other, to subtract them.",
    .actions = tide_actions,
    .action_count = TIDE_ACTION_COUNT,
    .theme = {.text = TIDE_TEXT,
              .dim_text = TIDE_DIM,
              .accent = TIDE_GOLD,
              .panel = TIDE_DARK,
              .border = 0x24898AFF,
              .panel_sprite = "panel",
              .panel_corner = 8,
              .move_sound = "menu_move",
              .accept_sound = "menu_accept",
              .back_sound = "menu_back"},
    .own_cursor = true,
    .no_voice = true,
    .open = open_view,
    .close = close_view,
    .begin_run = tide_begin_life,
    .end_run = tide_begin_life,
    .read_input = tide_read_input,
    .cue = tide_cue,
    .tick = tick,
    .draw = draw,
    .tick_title = tide_tick_title,
    .draw_title = tide_draw_title,
    .pause_rows = tide_pause_rows,
    .settings_rows = settings_rows,
    .reset_settings = reset_settings,
};
