/* The game as the kit sees it: the view's life, and the order of a tick and of a frame. */
#include "view.h"

#include "sauthvia/files/files.h"

#include <stdlib.h>
#include <string.h>

static const kit_action actions[VIEW_ACTION_COUNT] = {
    [VIEW_UP] = {"up", "Fly up", "W, Up", "Left stick up, D-pad up"},
    [VIEW_LEFT] = {"left", "Fly left", "A, Left", "Left stick left, D-pad left"},
    [VIEW_DOWN] = {"down", "Fly down", "S, Down", "Left stick down, D-pad down"},
    [VIEW_RIGHT] = {"right", "Fly right", "D, Right", "Left stick right, D-pad right"},
    [VIEW_FIRE] = {"fire", "Breathe fire", "Space, J", "A, RT"},
    [VIEW_SELECT] = {"select", "Take a card", "Return", "LT"},
    [VIEW_CLICK] = {"click", "Click", "Left click", NULL},
    [VIEW_REMOVE] = {"remove_point", "Editor: remove a point", "Right click, X", "X"},
    [VIEW_UNDO] = {"undo", "Editor: undo", "Z", "B"},
    [VIEW_PREVIOUS_PATH] = {"previous_path", "Editor: previous path", "Q, Wheel up", "LB"},
    [VIEW_NEXT_PATH] = {"next_path", "Editor: next path", "E, Wheel down", "RB"},
    [VIEW_NEXT_ENEMY] = {"next_enemy", "Editor: next enemy", "Tab", "Y"},
};

static const float title_hour = 3.2f;

static bool is_editing(const kit_app *app) {
    return app->run && strcmp(app->setup.scene, "editor") == 0;
}

static bool open_view(kit_app *app) {
    sauth_view *view = calloc(1, sizeof *view);
    if (!view) {
        kit_warn("out of memory");
        return false;
    }
    app->view = view;
    app->content = &view->content;
    view->content = sauth_builtin_content;
    kit_path(view->editor.folder, "%s/data", app->assets);
    /* A replay brings its own tables, which must never be saved over the user's. */
    view->editor.can_save = !app->replaying && sauth_load_content(view->editor.folder, app->config, kit_log,
                                                                  NULL, &view->content);
    if (!view->editor.can_save && !app->replaying)
        kit_banner(app->ui, "The data files have mistakes",
                   "The terminal names each line. The built-in enemies fly instead.", NULL, 0);
    view->teaches = scrap_settings_bool(app->settings, "game", "lessons", true);
    view->best = kit_load_best(app, "score");
    view->hour = title_hour;
    return true;
}

static void close_view(kit_app *app) {
    free(app->view);
}

static void write_content(const kit_app *app, scrap_bit_writer *out) {
    sauth_write_content(out, app->content);
}

static bool read_content(kit_app *app, scrap_bit_reader *in) {
    return sauth_read_content(in, &((sauth_view *)app->view)->content);
}

/* Waves before the present one, or in a life's first seconds before the one that is coming. */
static float hour_of(const sauth_game *game) {
    return (float)(game->run->wave > 0 ? game->run->wave - 1 : scrap_waves_get_status(game->waves).wave);
}

static void begin_run(kit_app *app) {
    sauth_view *view = app->view;
    const sauth_run *run = ((const sauth_game *)app->run)->run;
    view->feedback = kit_feedback_make(4, VIEW_IN_FRONT);
    view->feedback.shake.decay = 9;
    view->feedback.shake.max_strength = 0.3f;
    view->best = kit_load_best(app, "score");
    view->seconds = view->flight_seconds = view->level_shown = view->pace = 0;
    view->roared_at = view->hurt_at = view->healed_at = view->killed_at = view->wave_at = view->cleared_at =
        view->picked_at = view->heartbeat_at = VIEW_LONG_AGO;
    memset(view->heard, 0, sizeof view->heard);
    view->hour = hour_of(app->run);
    view->score_shown = (double)run->score;
    view->restart = false;
    view->drafting = 0;
    view_open_draft(app);
    kit_set_listener(app->mixer, scrap_v2(0, 0), 14);
    if (is_editing(app))
        view_open_editor(app);
    else
        kit_play(app->mixer, "roar", (kit_sound){0});
}

static void end_run(kit_app *app) {
    sauth_view *view = app->view;
    if (is_editing(app))
        view_close_editor(app);
    view->hour = title_hour;
    kit_set_muffle(app->mixer, KIT_MUSIC, 0);
}

static void read_input(kit_app *app, uint32_t player, void *to) {
    sauth_view *view = app->view;
    sauth_input *input = to;
    if (is_editing(app))
        return;
    scrap_vec2 way = kit_direction(app->input, player, VIEW_LEFT, VIEW_RIGHT, VIEW_DOWN, VIEW_UP);
    *input = (sauth_input){.x = scrap_axis_pack(way.x),
                           .y = scrap_axis_pack(way.y),
                           .fire = kit_held(app->input, player, VIEW_FIRE) ||
                                   kit_held(app->input, player, VIEW_CLICK),
                           .pick = (uint8_t)view->draft.pick,
                           .restart = view->restart};
    view->draft.pick = 0;
    view->restart = false;
    view->flown_ticks += input->x || input->y;
    view->fired_ticks += input->fire;
}

static void keep_music(kit_app *app, const sauth_run *run) {
    static const char *const tracks[] = {"first_flight", "high_wind", "swarm"};
    const uint32_t waves_per_track = 4;
    const char *track = tracks[(uint32_t)hour_of(app->run) / waves_per_track % SCRAP_COUNT_OF(tracks)];
    bool dead = run->phase == SAUTH_DEAD;
    kit_music(app->mixer,
              dead              ? NULL
              : is_editing(app) ? "title"
                                : track,
              (kit_music_style){.fade = dead ? 0.4f : 1.5f, .loop = true});
    kit_set_muffle(app->mixer, KIT_MUSIC, run->phase == SAUTH_DRAFTING ? 0.85f : 0);
}

static void ease_gauges(sauth_view *view, const sauth_game *game) {
    const sauth_run *run = game->run;
    float share = run->phase == SAUTH_DRAFTING ? 1 : (float)run->level_kills / (float)run->level_cost;
    view->level_shown = scrap_lerp(view->level_shown, share, 0.2f);
    view->score_shown += ((double)run->score - view->score_shown) * 0.25;
    view->height = scrap_lerp(view->height, run->dragon.position.y, 0.06f);
    /* The day never runs backwards: a new life starts in the morning at once. */
    view->hour = scrap_min(view->hour + 0.25f * VIEW_TICK_SECONDS, hour_of(game));
}

static void tick(kit_app *app) {
    sauth_view *view = app->view;
    const sauth_run *run = ((const sauth_game *)app->run)->run;
    bool drafting = run->phase == SAUTH_DRAFTING;
    view->seconds += VIEW_TICK_SECONDS;
    view->pace = drafting ? 0 : 1;
    view->flight_seconds += view->pace * VIEW_TICK_SECONDS;
    view->scroll += (double)(view->pace * SAUTH_SCROLL_SPEED * VIEW_TICK_SECONDS);
    kit_feedback_tick(&view->feedback);
    kit_offer_score(app, &view->best, run->score);
    ease_gauges(view, app->run);
    keep_music(app, run);
    /* One draft may follow another at once, at the next level. */
    if (drafting && view->drafting != run->level)
        view_open_draft(app);
    view->drafting = drafting ? run->level : 0;
    if (is_editing(app))
        view_tend_editor(app);
    else if (drafting)
        view_tend_draft(app);
    else
        view_emit_trails(app);
}

static void draw_ending(const view_stage *stage) {
    const sauth_run *run = stage->game->run;
    stage->view->restart |= kit_game_over(
        stage->app,
        &(kit_ending){.title = "THE DRAGON FALLS",
                      .color = VIEW_RED,
                      .age = (float)run->phase_ticks * VIEW_TICK_SECONDS,
                      .score = run->score,
                      .best = stage->view->best.value > 0 ? &stage->view->best : NULL,
                      .tallies = {{"Wave", run->wave}, {"Level", run->level}, {"Kills", run->kills}},
                      .again = "Fly again"});
}

static void draw(kit_app *app, float alpha) {
    view_stage stage = view_stage_of(app, alpha);
    if (is_editing(app)) {
        view_draw_editor(&stage);
        return;
    }
    view_draw_land(&stage);
    kit_draw_particles(app->canvas, app->particles, VIEW_BEHIND, alpha);
    view_draw_enemies(&stage);
    view_draw_shots(&stage, SAUTH_TEAM_DRAGON);
    view_draw_dragon(&stage);
    kit_draw_particles(app->canvas, app->particles, VIEW_IN_FRONT, alpha);
    kit_draw_popups(app, &stage.view->feedback.popups, alpha);
    /* Nothing may hide what can hurt. */
    view_draw_shots(&stage, SAUTH_TEAM_ENEMIES);
    /* Debug lines would be lost against the daylight. */
    if (app->debug)
        kit_fill(app->canvas, KIT_SCREEN, kit_fade(VIEW_INK, 0.6f));
    if (stage.game->run->phase == SAUTH_DRAFTING)
        view_draw_draft(&stage);
    view_draw_hud(&stage);
    if (stage.game->run->phase == SAUTH_DEAD)
        draw_ending(&stage);
}

static void pause_rows(kit_app *app) {
    if (kit_is_played(app) && kit_button(app->ui, is_editing(app) ? "Play with these paths" : "Start again"))
        kit_start_scene(app, NULL, 1);
}

static void set_lessons(kit_app *app, bool teaches) {
    sauth_view *view = app->view;
    view->teaches = teaches;
    view->flown_ticks = view->fired_ticks = 0;
    scrap_settings_set_bool(app->settings, "game", "lessons", teaches);
}

static void settings_rows(kit_app *app) {
    bool teaches = ((const sauth_view *)app->view)->teaches;
    if (kit_toggle(app->ui, "Teach the controls", &teaches))
        set_lessons(app, teaches);
}

static void reset_settings(kit_app *app) {
    set_lessons(app, true);
}

const kit_game sauth_program = {
    .rules = &sauth_rules,
    .title = "Sauthvia",
    .summary = "Fly a dragon against endless formations, and pick a new ability each time it grows.",
    .actions = actions,
    .action_count = VIEW_ACTION_COUNT,
    .theme = {.text = VIEW_CREAM,
              .dim_text = VIEW_DIM,
              .accent = VIEW_GOLD,
              .panel = 0x2E1730F4,
              .border = 0x7A4448FF,
              .panel_sprite = "panel",
              .panel_corner = 8,
              .move_sound = "menu_move",
              .accept_sound = "menu_accept",
              .back_sound = "menu_back",
              .banner_sound = "heal"},
    .no_voice = true,
    .open = open_view,
    .close = close_view,
    .write_content = write_content,
    .read_content = read_content,
    .begin_run = begin_run,
    .end_run = end_run,
    .read_input = read_input,
    .cue = view_cue,
    .tick = tick,
    .draw = draw,
    .tick_title = view_tick_title,
    .draw_title = view_draw_title,
    .pause_rows = pause_rows,
    .settings_rows = settings_rows,
    .reset_settings = reset_settings,
};
