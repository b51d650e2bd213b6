/* The view's life from start to exit, and the order of a tick and of a frame. */
#include "controls.h"
#include "effects.h"
#include "files.h"
#include "hud.h"
#include "scene.h"
#include "soundscape.h"
#include "title.h"

#include <stdlib.h>

static void report_script_problem(void *user, scrap_result result, const char *message) {
    (void)result;
    kit_warn("%s", message);
    ++*(uint32_t *)user;
}

bool view_open(kit_app *app) {
    sling_view *view = calloc(1, sizeof *view);
    if (!view) {
        kit_warn("out of memory");
        return false;
    }
    app->view = view;
    uint32_t problems = 0;
    view_load_script(view, app->assets, app->mixer, report_script_problem, &problems);
    if (problems)
        kit_banner(app->ui, "Some of Clara's script did not load",
                   "The terminal names each line and its cause.", NULL, 0);
    app->content = &view->content;
    view->profile = view_read_profile(app->profile);
    view->options = view_read_options(app->settings);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        view->pilots[seat].next_ship = view->profile.ship;
        view->pings[seat] = -1;
    }
    view_set_title_scene(view);
    return true;
}

void view_close(kit_app *app) {
    view_free_script(app->view);
    free(app->view);
}

/* Guests at this machine start with the owner's rank, and keep nothing. */
uint32_t view_choose(kit_app *app, uint32_t seats, void *blob) {
    const sling_view *view = app->view;
    for (uint32_t seat = 0; seat < seats; seat++) {
        sling_profile profile = view->profile;
        profile.ship = view->pilots[seat].next_ship;
        sling_profile_pack(&profile, (uint8_t *)blob + seat * SLING_PACKED_PROFILE_SIZE);
    }
    return seats * SLING_PACKED_PROFILE_SIZE;
}

/* Values only rise, so that a seat which is still empty, as while joining, takes nothing away. */
void view_keep_progress(kit_app *app, const sling_profile *earned) {
    sling_view *view = app->view;
    sling_profile before = view->profile, *kept = &view->profile;
    if (earned->experience > kept->experience)
        kept->experience = earned->experience;
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++)
        if (earned->counters[i] > kept->counters[i])
            kept->counters[i] = earned->counters[i];
    kept->titles |= earned->titles;
    kept->ship = view->pilots[0].next_ship;
    view_write_profile(app->profile, &before, kept);
}

static bool keep_run_progress(kit_app *app) {
    const sling_game *game = app->run;
    bool earns = kit_run_earns(app);
    if (earns)
        view_keep_progress(app, &game->players[app->seat_of[0]].profile);
    return earns;
}

static void enter_sector(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    view->sector = game->run->sector;
    sling_make_backdrop(&view->sector, &view->backdrop);
    view->arrived_at = view->seconds;
    view->quota_shown = 0;
    view->popups = (kit_popups){0};
    kit_particles_clear(app->particles);
    view_move_cameras(app, true);
}

void view_begin_run(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    view->seconds = view->next_call_at = view->music_resume = 0;
    view->deposit_at = view->long_shot_at = view->radio_changed_at = VIEW_LONG_AGO;
    view->clara = (sling_clara){.line = SCRAP_NO_LINE};
    view->phase = game->run->phase;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        view->seats[seat] = (view_seat){.hurt_at = VIEW_LONG_AGO,
                                        .hooked_at = VIEW_LONG_AGO,
                                        .missed_at = VIEW_LONG_AGO,
                                        .paid_at = VIEW_LONG_AGO};
        view->pilots[seat].latched = view->pilots[seat].shopping = false;
    }
    for (uint32_t i = 0; i < SLING_MAX_SENTRIES; i++)
        view->sentry_fired_at[i] = VIEW_LONG_AGO;
    view_lay_out_panes(app);
    enter_sector(app);
}

void view_end_run(kit_app *app) {
    sling_view *view = app->view;
    keep_run_progress(app);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        view->names[seat][0] = '\0';
        view->pings[seat] = -1;
    }
    view_set_title_scene(view);
}

static void ease_gauges(sling_view *view, const sling_game *game) {
    float share = game->run->quota > 0 ? (float)game->run->deposited / (float)game->run->quota : 0;
    view->quota_shown = scrap_move_towards(view->quota_shown, scrap_min(share, 1), 0.9f * VIEW_TICK_SECONDS);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        float *trail = &view->seats[seat].health_trail;
        *trail = scrap_max(view_health(&game->players[seat]), *trail - 0.4f * VIEW_TICK_SECONDS);
    }
}

void view_tick(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    view->seconds += VIEW_TICK_SECONDS;
    view->restart = false;
    if (game->run->sector.serial != view->sector.serial || game->run->sector.seed != view->sector.seed)
        enter_sector(app);
    else
        view_move_cameras(app, false);
    if (game->run->phase != view->phase) {
        view->phase = game->run->phase;
        if (view->phase != SLING_PHASE_PLAYING && keep_run_progress(app))
            kit_save(app);
    }
    ease_gauges(view, game);
    kit_popups_tick(&view->popups);
    view_note_lessons(app);
    view_tend_shop(app);
    view_emit_trails(app);
    view_keep_sounding(app);
}

static void draw_pane(const view_stage *stage) {
    kit_clip(stage->canvas, stage->pane->area);
    view_draw_far_backdrop(stage);
    view_draw_event_behind(stage);
    view_draw_places(stage);
    kit_draw_particles(stage->canvas, stage->app->particles, VIEW_UNDER_BODIES, stage->alpha);
    view_draw_ropes(stage);
    view_draw_bodies(stage);
    kit_draw_particles(stage->canvas, stage->app->particles, VIEW_OVER_BODIES, stage->alpha);
    view_draw_near_backdrop(stage);
    view_draw_event_over(stage);
    view_draw_warp(stage);
    view_draw_event_signs(stage);
    if (stage->player) {
        view_draw_aim(stage);
        view_draw_pointers(stage);
    }
    kit_draw_popups(stage->app, &stage->view->popups, stage->alpha);
    view_draw_pilot_hud(stage);
    if (stage->player)
        view_draw_coaching(stage);
    if (stage->view->pane_count > 1)
        kit_draw_border(stage->canvas, stage->pane->area, 0x394566FF);
    kit_clip(stage->canvas, KIT_SCREEN);
}

void view_draw(kit_app *app, float alpha) {
    const sling_view *view = app->view;
    view_stage stages[VIEW_MAX_PANES], *first = &stages[0];
    /* The first pane comes last, which leaves its camera to the kit's debug drawing. */
    for (uint32_t pane = view->pane_count; pane-- > 0;) {
        stages[pane] = view_stage_of(app, pane, alpha);
        draw_pane(&stages[pane]);
    }
    bool over = ((const sling_game *)app->run)->run->phase == SLING_PHASE_OVER, crew_asked_for = false;
    if (over)
        view_draw_summary(first);
    view_draw_sector_hud(first);
    for (uint32_t player = 0; player < app->local_players; player++) {
        view_draw_shop(&stages[player]);
        crew_asked_for |= kit_held(app->input, player, VIEW_CREW);
    }
    if (crew_asked_for && !over)
        view_draw_crew(first);
    if (!kit_menu_is_open(app->ui) && !kit_uses_pad(app->input, 0) && !app->options->headless)
        view_icon(first, "cursor", kit_pointer(app->input), (kit_look){0});
}

void view_settings_rows(kit_app *app) {
    view_options *options = &((sling_view *)app->view)->options;
    bool changed = kit_toggle(app->ui, "Teach the controls", &options->lessons);
    kit_hint(app->ui, "Prompts in the first two sectors.");
    changed |= kit_toggle(app->ui, "Fling preview", &options->fling_preview);
    kit_hint(app->ui, "Arrows show where a load would fly.");
    changed |= kit_toggle(app->ui, "Toggle the tether", &options->toggle_tether);
    kit_hint(app->ui, "Press to hook, and again to let go.");
    if (changed)
        view_write_options(app->settings, *options);
}
