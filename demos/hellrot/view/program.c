/* Ties the view to the kit: a run's beginning, its ticks and its frames. */
#include "hellrot/level_file.h"
#include "hellrot/view/view.h"

#include <stdlib.h>

static bool open_view(kit_app *app) {
    hellrot_view *view = calloc(1, sizeof *view);
    char levels[KIT_PATH_SIZE];
    if (!view) {
        kit_warn("out of memory");
        return false;
    }
    kit_path(levels, "%s/levels", app->assets);
    if (hell_content_load(levels, kit_log, NULL, &view->content) > 0)
        kit_banner(app->ui, "A level file has a mistake",
                   "The built-in level is used. The terminal has the line.", NULL, 0);
    app->view = view;
    app->content = &view->content;
    view->vr.open = kit_open_openxr;
    view->vr.wanted = app->options->vr && !app->options->headless;
    if (app->options->vr && app->options->headless)
        kit_warn("--vr needs a display, so no headset is used");
    view->best = kit_load_best(app, "score");
    hellrot_load_settings(app);
    return true;
}

static void close_view(kit_app *app) {
    hellrot_view *view = app->view;
    hellrot_close_headset(&view->vr);
    hellrot_free_scenery(&view->scenery);
    hell_content_free(&view->content);
    free(view);
}

static uint32_t choose(kit_app *app, uint32_t seats, void *blob) {
    (void)seats;
    *(uint8_t *)blob = hellrot_view_of(app)->first_level;
    return 1;
}

static void write_content(const kit_app *app, scrap_bit_writer *out) {
    const hell_content *content = app->content;
    scrap_bits_write_varint(out, HELL_LEVEL_COUNT);
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++)
        scrap_bits_write_u64(out, hell_level_hash(&content->levels[i]));
}

static bool read_content(kit_app *app, scrap_bit_reader *in) {
    const hell_content *content = app->content;
    uint32_t logged = scrap_bits_read_varint(in);
    for (uint32_t i = 0; i < logged && i < HELL_LEVEL_COUNT; i++) {
        char path[KIT_PATH_SIZE];
        kit_path(path, "%s/levels/%s.csv", app->assets, hell_scene_names[i]);
        kit_expect_content(app, in, hell_level_hash(&content->levels[i]), path);
    }
    return !in->failed;
}

static void begin_run(kit_app *app) {
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    view->page = PAGE_TITLE;
    view->command = HELL_COMMAND_NONE;
    view->yaw = view->pitch = 0;
    view->vr.measured = false;
    view->best = kit_load_best(app, "score");
    view->shake = scrap_shake_make(app->setup.seed);
    view->motes = (hellrot_motes){0};
    view->hud = (hellrot_hud){.shown_health = 1};
    view->flash = view->blast = (struct hellrot_flash){0};
    hellrot_reset_poise(view, game);
    hellrot_announce(view, hellrot_level_title(hell_level_of(game)), "");
}

static void tick(kit_app *app) {
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    hellrot_tick_poise(view, game);
    hellrot_tick_hud(view, game);
    hellrot_tick_signs(view, game);
    hellrot_motes_tick(&view->motes);
    scrap_shake_advance(&view->shake, TICK_SECONDS);
    view->flash.left -= TICK_SECONDS;
    view->blast.left -= TICK_SECONDS;
    hellrot_keep_sounds_going(app);
    hellrot_send_haptics(app);
    kit_offer_score(app, &view->best, game->run->score);
}

/* About a pixel wide where it comes nearest. The player's own capsule is left out. */
static void debug_line(void *user, scrap_vec3 from, scrap_vec3 to, uint32_t color) {
    hellrot_view *view = user;
    scrap_vec3 along = scrap_vec3_sub(to, from), to_eye = scrap_vec3_sub(view->camera.position, from);
    float t = scrap_clamp(scrap_vec3_dot(to_eye, along) / (scrap_vec3_dot(along, along) + 1e-6f), 0, 1);
    float nearest = scrap_vec3_distance(to_eye, scrap_vec3_scale(along, t));
    if (nearest > 0.6f)
        hellrot_beam(&view->frame, from, to, 0.004f * nearest, color);
}

static void draw_ending(const hellrot_moment *now) {
    const hell_run *run = now->game->run;
    kit_ending ending = {.title = "BLOWN AWAY",
                         .age = (float)run->phase_ticks * TICK_SECONDS,
                         .score = run->score,
                         .best = &now->view->best,
                         .tallies = {{"Wave", run->wave}, {"Brought down", run->kills}}};
    if (kit_game_over(now->app, &ending))
        now->view->command = HELL_COMMAND_RESTART;
}

static void draw(kit_app *app, float alpha) {
    hellrot_view *view = app->view;
    hell_game *game = app->run;
    hellrot_moment now = {
        app, view, game, &view->frame, hell_player_status(game), hellrot_poise_between(view, alpha), alpha};
    hellrot_dress_level(&view->scenery, game->content, game->run->level, game);
    hellrot_frame_clear(now.frame);
    hellrot_follow_mouse(app);
    hellrot_place_camera(&now);
    hellrot_show_hands(&now);
    hellrot_show_fixtures(&now);
    hellrot_show_enemies(&now);
    hellrot_show_ornaments(&view->scenery, now.frame, now.poise.seconds);
    hellrot_show_motes(&view->motes, now.frame, view->camera.position, alpha);
    hellrot_show_pointer(view);
    if (app->debug) {
        scrap_draw lines = scrap_default_draw();
        lines.user = view;
        lines.line3 = debug_line;
        hell_rules.debug_draw(game, &lines);
    }
    if (game->run->phase == HELL_GAME_OVER)
        draw_ending(&now);
    else if (!app->paused)
        hellrot_draw_hud(&now);
}

static void pause_rows(kit_app *app) {
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    if (!kit_is_played(app))
        return;
    hell_command command =
        kit_button(app->ui, "Start this level again") ? HELL_COMMAND_RESTART : HELL_COMMAND_NONE;
    if (game->run->level < HELL_ARENA_1 && kit_button(app->ui, "Skip this lesson"))
        command = HELL_COMMAND_SKIP;
    if (command != HELL_COMMAND_NONE) {
        view->command = (uint8_t)command;
        kit_resume(app);
    }
}

const kit_game hellrot_program = {
    .rules = &hell_rules,
    .title = HELLROT_TITLE,
    .summary = HELLROT_TITLE ": run along walls, climb and swing a hook between towers above the clouds.",
    .actions = hellrot_actions,
    .action_count = ACTION_COUNT,
    .theme = {.text = LIMEWASH,
              .dim_text = 0xB1C0D9FF,
              .accent = SAFFRON,
              .panel = 0x171B2BF0,
              .border = 0x866028FF,
              .panel_sprite = "panel",
              .panel_corner = 8,
              .move_sound = "menu_move",
              .accept_sound = "menu_accept",
              .back_sound = "menu_back",
              .banner_sound = "lesson"},
    .own_cursor = true,
    .mouse_look = true,
    .no_voice = true,
    .gl = &hellrot_gl_view,
    .open = open_view,
    .close = close_view,
    .choose = choose,
    .write_content = write_content,
    .read_content = read_content,
    .begin_run = begin_run,
    .read_input = hellrot_read_input,
    .cue = hellrot_take_cue,
    .tick = tick,
    .draw = draw,
    .tick_title = hellrot_tick_title,
    .draw_title = hellrot_draw_title,
    .pause_rows = pause_rows,
    .settings_rows = hellrot_settings_rows,
    .reset_settings = hellrot_reset_settings,
};
