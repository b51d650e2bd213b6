/* Particles that flow for as long as a state lasts. */
#include "effects.h"
#include "scene.h"

static bool sometimes(kit_app *app, float times_a_second) {
    return kit_random(app->particles, 0, KIT_TICK_RATE) < times_a_second;
}

static bool in_sight(const sling_view *view, scrap_vec2 at, float radius) {
    for (uint32_t i = 0; i < view->pane_count; i++)
        if (scrap_camera_sees(&view->panes[i].camera, at, radius))
            return true;
    return false;
}

/* One mote that stays behind and fades. */
static void shed(kit_app *app, scrap_vec2 at, scrap_vec2 velocity, kit_color from, kit_color to) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .velocity = velocity,
                                          .radius = 0.3f,
                                          .spread = SCRAP_TAU,
                                          .speed = 1.5f,
                                          .life = 0.7f,
                                          .vary = 0.5f,
                                          .drag = 2,
                                          .size = 2.5f,
                                          .end_size = 0.5f,
                                          .color = from,
                                          .end_color = kit_fade(to, 0.2f),
                                          .layer = VIEW_UNDER_BODIES});
}

static void puff(kit_app *app, const char *sprite, scrap_vec2 at, float radius, float speed,
                 kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, sprite),
                                          .radius = radius,
                                          .spread = SCRAP_TAU,
                                          .speed = speed,
                                          .color = color,
                                          .layer = VIEW_OVER_BODIES});
}

static void trail_ship(kit_app *app, uint32_t seat) {
    const sling_game *game = app->run;
    const sling_player *player = &game->players[seat];
    scrap_pose pose = view_pose(app, player->body, 1);
    if (player->status == SLING_PLAYER_FLYING && sometimes(app, KIT_TICK_RATE * player->throttle)) {
        view_nozzles nozzles = view_ship_nozzles[player->ship];
        float side = sometimes(app, KIT_TICK_RATE / 2.0f) ? nozzles.spread : -nozzles.spread;
        shed(app, view_part_of(pose, nozzles.x - 1.2f, side).position,
             scrap_rot_apply(pose.rotation, scrap_v2(-9, 0)), 0xFFE478FF, view_seat_colors[seat]);
    }
    if (player->health < 0.35f * player->max_health && sometimes(app, 12))
        puff(app, "smoke", pose.position, 0.8f, 2, 0);
    if ((player->conditions & SLING_BEING_CUT) && sometimes(app, 40))
        puff(app, "spark", pose.position, 1, 14, 0);
    if ((player->conditions & SLING_BEING_REPAIRED) && sometimes(app, 12))
        puff(app, "sparkle", pose.position, 2.2f, 1, VIEW_GREEN);
}

static void trail_piece(kit_app *app, const sling_scrap *piece) {
    const sling_game *game = app->run;
    scrap_vec2 at = view_pose(app, piece->body, 1).position;
    if (!in_sight(app->view, at, 5))
        return;
    if (scrap_vec2_length(scrap_body_velocity(game->world, piece->body)) > 16)
        shed(app, at, scrap_v2(0, 0), VIEW_TEXT, VIEW_TEAL);
    else if (sometimes(app, piece->type == SLING_SCRAP_IRIDIUM_BOLT ? 4 : 0.4f))
        puff(app, "sparkle", at, 1.2f, 0, 0);
}

static void feed_black_hole(kit_app *app, scrap_vec2 hole) {
    scrap_vec2 out = scrap_vec2_from_angle(kit_random(app->particles, 0, SCRAP_TAU));
    float distance = kit_random(app->particles, 9, 20);
    kit_emit(app->particles, &(kit_burst){.at = scrap_vec2_add_scaled(hole, out, distance),
                                          .velocity = scrap_vec2_scale(scrap_vec2_perp(out), 3),
                                          .gravity = scrap_vec2_scale(out, 2 * (4 - distance)),
                                          .life = 1,
                                          .size = 1,
                                          .end_size = 2,
                                          .color = kit_fade(VIEW_VIOLET, 0.3f),
                                          .end_color = 0xFFB53EFF,
                                          .layer = VIEW_UNDER_BODIES});
}

static void rumble_with_beam(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    scrap_pose beam = scrap_pose_at(scrap_v2(0, 0), game->run->event.angle);
    for (uint32_t i = 0; i < view->pane_count; i++) {
        float aside = fabsf(scrap_pose_unapply(beam, view->panes[i].camera.position).y);
        float force = scrap_clamp(1 - aside / 90, 0.25f, 1);
        scrap_shake_sustain(&view->panes[i].shake, 0.7f * force);
        if (i < app->local_players)
            kit_rumble(app->input, i, force, 0.1f);
    }
}

void view_emit_trails(kit_app *app) {
    const sling_game *game = app->run;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (view_has_ship(&game->players[seat]))
            trail_ship(app, seat);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        trail_piece(app, scrap_pool_get(game->scrap, id));
    for (scrap_item_id id = {0}; scrap_pool_next(game->shots, &id);) {
        const sling_shot *shot = scrap_pool_get(game->shots, id);
        if (shot->kind == SLING_SHOT_ROCKET)
            shed(app, sling_shot_position(game, shot, 1), scrap_v2(0, 0), VIEW_GOLD, VIEW_DIM);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind == SLING_PROP_BLACK_HOLE && in_sight(app->view, prop->position, 20))
            feed_black_hole(app, prop->position);
    }
    if (game->run->event.effects & SLING_EFFECT_BEAM)
        rumble_with_beam(app);
}
