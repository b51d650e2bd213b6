/* What goes on for as long as a state does: embers, wakes, wing beats, and the dragon's fall. */
#include "view.h"

static bool by_chance(kit_app *app, float chance) {
    return kit_random(app->particles, 0, 1) < chance;
}

static void shed_mote(kit_app *app, scrap_vec2 at, float radius, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .velocity = {-0.5f, 0.5f},
                                          .radius = radius,
                                          .spread = SCRAP_TAU,
                                          .speed = 0.8f,
                                          .life = 0.45f,
                                          .vary = 0.6f,
                                          .size = 2.5f,
                                          .end_size = 0.5f,
                                          .color = kit_mix(color, KIT_WHITE, 0.5f),
                                          .end_color = color,
                                          .layer = VIEW_BEHIND});
}

static void puff(kit_app *app, scrap_vec2 at, float size, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .velocity = {-SAUTH_SCROLL_SPEED, 0.9f},
                                          .radius = 0.2f * size,
                                          .sprite = kit_sprite_named(app->canvas, "smoke"),
                                          .life = 0.8f,
                                          .vary = 0.4f,
                                          .size = size,
                                          .color = color,
                                          .layer = VIEW_BEHIND});
}

static void trail_shots(kit_app *app, const scrap_projectiles *shots) {
    for (scrap_projectile_id id = {0}; scrap_projectile_next(shots, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(shots, id);
        if (by_chance(app, shot.team == SAUTH_TEAM_DRAGON ? 0.8f : 0.35f))
            shed_mote(app, shot.previous, shot.radius,
                      shot.user & SAUTH_SHOT_SLOWS ? VIEW_ICE : view_missile_of(shot.user)->color);
    }
}

static void trail_enemies(kit_app *app, const sauth_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (enemy->role != SAUTH_FLYER)
            continue;
        const sauth_kind *kind = &game->content->kinds[enemy->kind];
        float chance = enemy->state == SCRAP_FLYER_CHARGING   ? 1
                       : enemy->state == SCRAP_FLYER_ENTERING ? 0.3f
                                                              : 0;
        if (by_chance(app, chance))
            shed_mote(app, enemy->previous, kind->radius / 2, view_species_of(kind)->color);
    }
}

static void beat_wings(kit_app *app, const sauth_game *game) {
    const float downstroke = 0.2f;
    sauth_view *view = app->view;
    const sauth_dragon *dragon = &game->run->dragon;
    bool beats = view->wing_beat < downstroke && dragon->wing_beat >= downstroke;
    view->wing_beat = dragon->wing_beat;
    if (beats)
        kit_play(app->mixer, "wing",
                 (kit_sound){.gain = scrap_clamp(0.7f + 0.12f * dragon->velocity.y, 0.3f, 1.3f),
                             .pitch = scrap_clamp(1.3f - 0.3f * dragon->scale, 0.6f, 1.2f),
                             .at = dragon->position,
                             .placed = true});
    for (int i = 0; beats && dragon->position.y < SAUTH_GROUND + 1.3f * dragon->scale && i < 4; i++)
        puff(app, scrap_v2(dragon->position.x + 0.3f * (float)(i - 2), SAUTH_GROUND), 1, 0xF0DCACC0);
    if (!sauth_health_is_low(game))
        return;
    if (by_chance(app, 0.2f))
        puff(app, dragon->position, 1, 0x5A546EC0);
    if (view->seconds - view->heartbeat_at >= VIEW_HEARTBEAT_SECONDS) {
        view->heartbeat_at = view->seconds;
        kit_play(app->mixer, "heartbeat", (kit_sound){0});
    }
}

static void fall(kit_app *app, float scale) {
    sauth_view *view = app->view;
    view_fall *body = &view->fall;
    if (body->landed) {
        body->position.x -= SAUTH_SCROLL_SPEED * VIEW_TICK_SECONDS;
        if (by_chance(app, 0.25f))
            puff(app, body->position, 1.5f, 0x5A546EFF);
        return;
    }
    body->previous = body->position;
    body->velocity.y -= 22 * VIEW_TICK_SECONDS;
    body->position = scrap_vec2_add_scaled(body->position, body->velocity, VIEW_TICK_SECONDS);
    body->angle -= 5 * VIEW_TICK_SECONDS;
    puff(app, body->position, scale, 0x5A546EFF);
    shed_mote(app, body->position, 0.4f * scale, VIEW_FLAME);
    body->landed = body->position.y < SAUTH_GROUND + 0.2f && body->velocity.y < 0;
    if (body->landed) {
        view_explode(app, body->position, 1.5f * scale);
        kit_react(app, &view->feedback, &(kit_reaction){.sound = "crash", .shake = 0.3f, .rumble = 1},
                  &(scrap_cue){.position = body->position});
        kit_play(app->mixer, "lament", (kit_sound){.bus = KIT_MUSIC});
    }
}

void view_emit_trails(kit_app *app) {
    const sauth_game *game = app->run;
    trail_shots(app, game->projectiles);
    trail_enemies(app, game);
    if (game->run->phase == SAUTH_DEAD)
        fall(app, game->run->dragon.scale);
    else
        beat_wings(app, game);
}
