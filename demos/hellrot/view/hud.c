/* What lies over the world in a run: health, score, the crosshair, and pointers to what is out of sight. */
#include "hellrot/view/view.h"

#include <math.h>

#define HEADLINE_SECONDS 2.8f
#define MIDDLE ((scrap_vec2){KIT_WIDTH / 2.0f, KIT_HEIGHT / 2.0f})

void hellrot_announce(hellrot_view *view, const char *headline, const char *byline) {
    kit_copy_text(view->hud.headline.text, sizeof view->hud.headline.text, headline);
    kit_copy_text(view->hud.byline.text, sizeof view->hud.byline.text, byline);
    view->hud.headline_left = HEADLINE_SECONDS;
}

static float health_of(const hell_game *game) {
    return scrap_health_get_status(game->healths, game->player->health).current / HELL_PLAYER_HEALTH;
}

void hellrot_tick_hud(hellrot_view *view, const hell_game *game) {
    hellrot_hud *hud = &view->hud;
    hud->headline_left -= TICK_SECONDS;
    hud->hit_left -= TICK_SECONDS;
    hud->harm_left -= TICK_SECONDS;
    hud->shown_health = scrap_max(health_of(game), hud->shown_health - 0.4f * TICK_SECONDS);
    for (int i = 0; i < HELLROT_MAX_NOTES; i++)
        hud->notes[i].left -= TICK_SECONDS;
}

static void draw_health(const hellrot_moment *now) {
    kit_app *app = now->app;
    float health = health_of(now->game), beat = health < 0.3f ? fabsf(sinf(now->poise.seconds * 7)) : 0;
    kit_panel(app->ui, (kit_rect){6, 6, 146, 26});
    kit_draw_sprite(app->canvas, kit_sprite_named(app->canvas, "heart"), scrap_v2(20.5f, 19.5f),
                    (kit_look){.flash = 0.6f * beat});
    kit_rect bar = {32, 15, 88, 8};
    kit_fill(app->canvas, bar, 0x3A455CFF);
    kit_fill(app->canvas, (kit_rect){bar.x, bar.y, bar.w * now->view->hud.shown_health, bar.h}, LIMEWASH);
    kit_color color = health < 0.3f ? CORAL : VERDIGRIS;
    kit_fill_gradient(app->canvas, (kit_rect){bar.x, bar.y, bar.w * health, bar.h}, color,
                      kit_mix(color, INK, 0.3f));
    for (int tick = 1; tick < 4; tick++)
        kit_fill(app->canvas, (kit_rect){bar.x + bar.w * (float)tick / 4, bar.y, 1, bar.h}, INK);
    kit_textf(app->canvas, scrap_v2(144, 13), kit_ink(app->ui, LIMEWASH, KIT_RIGHT), "%.0f",
              (double)ceilf(health * HELL_PLAYER_HEALTH));
}

static void draw_score(const hellrot_moment *now) {
    kit_app *app = now->app;
    const hell_run *run = now->game->run;
    const float right = KIT_WIDTH - 15;
    kit_panel(app->ui, (kit_rect){KIT_WIDTH - 118, 6, 112, 40});
    kit_text_style figures = kit_headline(app->ui, SAFFRON, 1.5f);
    figures.align = KIT_RIGHT;
    kit_text(app->canvas, scrap_v2(right, 11), figures, kit_grouped(run->score).text);
    kit_textf(app->canvas, scrap_v2(right, 28), kit_ink(app->ui, kit_ui_theme(app->ui)->dim_text, KIT_RIGHT),
              "Best %s", kit_grouped(now->view->best.value).text);
    if (run->combo < 2 || run->combo_ticks == 0)
        return;
    kit_textf(app->canvas, scrap_v2(right + 6, 49), figures, "%u in a row", run->combo);
    kit_bar(app->ui, (kit_rect){right - 64, 68, 70, 5}, (float)run->combo_ticks / HELL_COMBO_TICKS, SAFFRON);
}

static void draw_goal(const hellrot_moment *now) {
    kit_app *app = now->app;
    const hell_run *run = now->game->run;
    uint32_t left = hell_enemies_left(now->game);
    kit_rect panel = {MIDDLE.x - (left ? 62.0f : 44.0f), 6, left ? 124 : 88, 26};
    kit_panel(app->ui, panel);
    kit_text_style style = kit_headline(app->ui, LIMEWASH, 1);
    if (run->level < HELL_ARENA_1)
        kit_textf(app->canvas, scrap_v2(panel.x + 44, 13), style, "Lesson %u/%d", run->level + 1,
                  HELL_ARENA_1);
    else
        kit_textf(app->canvas, scrap_v2(panel.x + 44, 13), style, "Wave %u", run->wave ? run->wave : 1);
    if (!left)
        return;
    const kit_sprite *bomb = kit_sprite_named(app->canvas, "bomb");
    kit_draw_sprite(app->canvas, bomb, scrap_v2(panel.x + 90.5f, 19.5f),
                    (kit_look){.frame = kit_frame_at(bomb, now->poise.seconds)});
    kit_textf(app->canvas, scrap_v2(panel.x + 108, 13), style, "%u", left);
}

static void draw_spokes(kit_canvas *canvas, float turn, float from, float to, kit_color color) {
    for (int pass = 0; pass < 8; pass++) {
        float angle = turn + (float)pass * SCRAP_PI / 2, rim = pass < 4 ? 0.5f : 0;
        scrap_vec2 way = {cosf(angle), sinf(angle)};
        kit_draw_line(canvas, scrap_vec2_add_scaled(MIDDLE, way, from - rim),
                      scrap_vec2_add_scaled(MIDDLE, way, to + rim), 1 + 2 * rim, pass < 4 ? INK : color);
    }
}

/* The ring says that the hook would hold. */
static void draw_crosshair(const hellrot_moment *now) {
    kit_canvas *canvas = now->app->canvas;
    scrap_transform camera = now->view->camera;
    hell_sight sight = hell_look(now->game, camera.position, scrap_quat_apply(camera.rotation, FORWARDS));
    float gap = 2.5f + 2 * now->poise.recoil;
    draw_spokes(canvas, 0, gap, gap + 3, sight.enemy ? CORAL : LIMEWASH);
    if (now->status.grapple != SCRAP_GRAPPLE_IDLE || sight.hookable) {
        kit_draw_ring(canvas, MIDDLE, 10, 2, kit_fade(INK, 0.6f));
        kit_draw_ring(canvas, MIDDLE, 10, 1, now->status.grapple == SCRAP_GRAPPLE_IDLE ? VERDIGRIS : SAFFRON);
    }
    if (now->view->hud.hit_left > 0)
        draw_spokes(canvas, SCRAP_PI / 4, 6, 12, SAFFRON);
}

static bool find_on_screen(const hellrot_moment *now, scrap_vec3 point, scrap_vec2 *at) {
    kit_eye eye = kit_screen_eye(now->view->camera, now->view->across, KIT_WIDTH, KIT_HEIGHT);
    if (!kit_eye_project(&eye, point, at))
        return false;
    *at = scrap_v2(at->x * KIT_WIDTH, at->y * KIT_HEIGHT);
    return kit_rect_contains(KIT_SCREEN, *at);
}

static void point_towards(const hellrot_moment *now, scrap_vec3 point, float radius, kit_color color) {
    scrap_vec3 local = scrap_transform_unapply(now->view->camera, point);
    float angle = atan2f(local.y - scrap_max(local.z, 0), local.x);
    scrap_vec2 at = {MIDDLE.x + radius * 1.3f * cosf(angle), MIDDLE.y - radius * sinf(angle)};
    kit_draw_sprite(now->app->canvas, kit_sprite_named(now->app->canvas, "pointer"), at,
                    (kit_look){.angle = angle, .tint = color});
}

static void draw_pointers(const hellrot_moment *now) {
    const hell_game *game = now->game;
    scrap_vec2 at;
    bool few_left = game->run->level >= HELL_ARENA_1 && hell_enemies_left(game) <= 3;
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        bool threat = enemy->kind == HELL_BLOATER
                          ? scrap_vec3_distance(enemy->position, game->player->feet) < 9
                          : enemy->sentry.target != 0;
        if ((threat || few_left) && !find_on_screen(now, enemy->position, &at))
            point_towards(now, enemy->position, 90, threat ? 0x8A97ECFF : kit_fade(LIMEWASH, 0.6f));
    }
    const hell_piece *gate = hell_level_find(hell_level_of(game), HELL_PIECE_EXIT);
    if (gate && game->run->exit_open && game->run->level >= HELL_TUTORIAL_3 &&
        !find_on_screen(now, gate->at, &at))
        point_towards(now, gate->at, 105, SAFFRON);
    if (now->view->hud.harm_left > 0)
        point_towards(now, now->view->hud.harm_from, 45, kit_fade(CORAL, 2 * now->view->hud.harm_left));
}

static void draw_words(const hellrot_moment *now) {
    kit_app *app = now->app;
    const hellrot_hud *hud = &now->view->hud;
    for (const struct hellrot_note *note = hud->notes; note < hud->notes + HELLROT_MAX_NOTES; note++) {
        scrap_vec2 at;
        if (note->left > 0 && !now->view->vr.headset && find_on_screen(now, note->at, &at))
            kit_textf(app->canvas, scrap_v2(at.x, at.y - 40 + 22 * note->left * note->left),
                      kit_headline(app->ui, kit_fade(SAFFRON, 3 * note->left), 1.5f), "+%s",
                      kit_grouped(note->points).text);
    }
    if (hud->headline_left <= 0)
        return;
    float opacity = scrap_min(hud->headline_left * 2, (HEADLINE_SECONDS - hud->headline_left) * 6);
    kit_text(app->canvas, scrap_v2(MIDDLE.x, 62), kit_headline(app->ui, kit_fade(SAFFRON, opacity), 2.5f),
             hud->headline.text);
    kit_text(app->canvas, scrap_v2(MIDDLE.x, 94), kit_headline(app->ui, kit_fade(LIMEWASH, opacity), 1),
             hud->byline.text);
}

static void draw_motion(const hellrot_moment *now) {
    static const char *const movements[] = {"in the air", "grounded", "wall touch"};
    static const char *const grapples[] = {"idle", "latched", "pulling"};
    const scrap_character_status *status = &now->status;
    kit_textf(now->app->canvas, scrap_v2(8, 36), kit_ink(now->app->ui, 0x9CF0A0FF, KIT_LEFT),
              "%s, hook %s\n%.1f m/s at %.1f, %.1f, %.1f",
              status->movement < SCRAP_COUNT_OF(movements) ? movements[status->movement] : "grinding",
              grapples[status->grapple], (double)scrap_vec3_length(status->velocity),
              (double)status->position.x, (double)status->position.y, (double)status->position.z);
}

void hellrot_draw_hud(const hellrot_moment *now) {
    draw_health(now);
    draw_goal(now);
    if (now->game->run->level >= HELL_TUTORIAL_3)
        draw_score(now);
    if (!now->view->vr.headset)
        draw_crosshair(now);
    draw_pointers(now);
    draw_words(now);
    hellrot_draw_sign(now);
    if (now->app->debug)
        draw_motion(now);
}
