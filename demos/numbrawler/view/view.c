/* The view's life from start to exit, and the order of a tick and of a frame. */
#include "stage.h"

#include <stdlib.h>

void brawl_begin_life(kit_app *app) {
    brawl_view *view = app->view;
    view->feedback = kit_feedback_make(5, BRAWL_IN_AIR);
    view->feedback.shake.max_strength = 0.45f;
    view->best = kit_load_best(app, "score");
    view->last_score = 0;
    view->score_owed = 0;
    view->wave_at = view->cleared_at = view->hurt_at = view->healed_at = view->introduced_at = BRAWL_LONG_AGO;
    for (int i = 0; i < NUMB_BUMPERS; i++)
        view->bumper_hit_at[i] = BRAWL_LONG_AGO;
    view->ranks_introduced = 0;
    view->lesson = BRAWL_LESSON_COUNT;
}

static bool open_view(kit_app *app) {
    brawl_view *view = calloc(1, sizeof *view);
    if (!view) {
        kit_warn("out of memory");
        return false;
    }
    app->view = view;
    view->teach = scrap_settings_bool(app->settings, "game", "lessons", true);
    view->preview = scrap_settings_bool(app->settings, "game", "throw_preview", true);
    view->aims_by_pointer = true;
    brawl_begin_life(app);
    return true;
}

static void close_view(kit_app *app) {
    free(app->view);
}

static void keep_sounding(kit_app *app) {
    const numb_run *run = ((const numb_game *)app->run)->run;
    bool calm = run->rest_ticks > 0 || run->over_ticks > 0;
    kit_set_listener(app->mixer, scrap_v2(NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f), NUMB_WIDTH / 2.0f);
    kit_music(app->mixer, calm ? "calm" : "battle", (kit_music_style){.loop = true, .fade = 1.5f});
}

static void tick(kit_app *app) {
    brawl_view *view = app->view;
    const numb_run *run = ((const numb_game *)app->run)->run;
    view->seconds += BRAWL_TICK;
    view->restart = false;
    view->overlay ^= kit_pressed(app->input, 0, BRAWL_OVERLAY);
    view->score_owed = 0.9f * (view->score_owed + (float)(run->score - view->last_score));
    view->last_score = run->score;
    if (run->scene == NUMB_WHOLE_GAME)
        kit_offer_score(app, &view->best, run->score);
    if (run->over_ticks == 1 && view->best.beaten)
        kit_save(app);
    kit_feedback_tick(&view->feedback);
    brawl_tick_coach(app);
    brawl_leave_trails(app);
    keep_sounding(app);
}

static void draw_each(const brawl_stage *stage,
                      void (*part)(const brawl_stage *, const numb_enemy *, scrap_item_id)) {
    for (scrap_item_id id = {0}; scrap_pool_next(stage->game->enemies, &id);)
        part(stage, scrap_pool_get(stage->game->enemies, id), id);
}

static void draw(kit_app *app, float alpha) {
    brawl_stage stage = brawl_stage_of(app, alpha);
    brawl_draw_floor(&stage);
    kit_draw_particles(app->canvas, app->particles, BRAWL_ON_FLOOR, alpha);
    brawl_draw_surf(&stage);
    draw_each(&stage, brawl_draw_warning);
    brawl_draw_walls(&stage, stage.game->arena);
    brawl_draw_bumpers(&stage, stage.game->arena);
    brawl_draw_hint(&stage);
    brawl_draw_aim(&stage);
    draw_each(&stage, brawl_draw_creature);
    brawl_draw_hero(&stage);
    kit_draw_particles(app->canvas, app->particles, BRAWL_IN_AIR, alpha);
    draw_each(&stage, brawl_draw_rank);
    brawl_draw_shots(&stage);
    /* The overlay's thin lines need a dark ground. */
    if (stage.view->overlay || app->debug)
        kit_fill(app->canvas, KIT_SCREEN, kit_fade(BRAWL_DARK, 0.55f));
    if (stage.view->overlay && !app->debug) {
        scrap_draw lines = kit_debug_draw(app->canvas);
        numb_draw_overlay(stage.game, &lines);
    }
    kit_draw_popups(app, &stage.view->feedback.popups, alpha);
    brawl_draw_coaching(&stage);
    brawl_draw_hud(&stage);
    if (!kit_menu_is_open(app->ui) && stage.view->aims_by_pointer && !app->options->headless)
        brawl_icon(&stage, "cursor", kit_pointer(app->input), (kit_look){0});
}

static void store_settings(kit_app *app) {
    const brawl_view *view = app->view;
    scrap_settings_set_bool(app->settings, "game", "lessons", view->teach);
    scrap_settings_set_bool(app->settings, "game", "throw_preview", view->preview);
}

static void settings_rows(kit_app *app) {
    brawl_view *view = app->view;
    bool changed = kit_toggle(app->ui, "Teach the controls", &view->teach);
    kit_hint(app->ui, "A prompt for each, until you have used it.");
    changed |= kit_toggle(app->ui, "Throw preview", &view->preview);
    kit_hint(app->ui, "Shows where a throw would go, and its sum.");
    if (changed)
        store_settings(app);
}

static void reset_settings(kit_app *app) {
    brawl_view *view = app->view;
    view->teach = view->preview = true;
    store_settings(app);
}

const kit_game brawl_program = {
    .rules = &numb_rules,
    .title = "Numbrawler",
    .summary = "Pem throws the numbered creatures of a rock pool into each other, to subtract them.",
    .actions = brawl_actions,
    .action_count = BRAWL_ACTION_COUNT,
    .theme = {.text = BRAWL_TEXT,
              .dim_text = BRAWL_DIM,
              .accent = BRAWL_GOLD,
              .panel = BRAWL_DARK,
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
    .begin_run = brawl_begin_life,
    .end_run = brawl_begin_life,
    .read_input = brawl_read_input,
    .cue = brawl_cue,
    .tick = tick,
    .draw = draw,
    .tick_title = brawl_tick_title,
    .draw_title = brawl_draw_title,
    .pause_rows = brawl_pause_rows,
    .settings_rows = settings_rows,
    .reset_settings = reset_settings,
};
