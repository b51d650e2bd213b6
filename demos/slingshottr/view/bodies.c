/* What moves: scrap, ships, enemies and shots. */
#include "scene.h"

const view_nozzles view_ship_nozzles[SLING_SHIP_COUNT] = {[SLING_SHIP_LANDER] = {-1.4f, 0},
                                                          [SLING_SHIP_BARGE] = {-2.3f, 0.8f},
                                                          [SLING_SHIP_LANDER_2] = {-1.3f, 0},
                                                          [SLING_SHIP_CRUISER] = {-2.0f, 0.5f}};

static void draw_flame(const view_stage *stage, scrap_pose nozzle, float throttle) {
    float size = 0.5f + 0.6f * throttle;
    scrap_pose flame = view_part_of(nozzle, -1.1f * size, 0);
    view_glow(stage, flame.position, 2.6f * size, 0xF57D2CFF, 0.5f * throttle);
    view_put(stage, "flame", flame, (kit_look){.scale = size});
}

void view_draw_ship(const view_stage *stage, uint32_t ship, uint32_t seat, scrap_pose pose, float throttle,
                    kit_look look) {
    view_nozzles nozzles = view_ship_nozzles[ship];
    if (throttle > 0.05f) {
        draw_flame(stage, view_part_of(pose, nozzles.x, nozzles.spread), throttle);
        if (nozzles.spread > 0)
            draw_flame(stage, view_part_of(pose, nozzles.x, -nozzles.spread), throttle);
    }
    view_put(stage, sling_ship_types[ship].sprite, pose, look);
    char accent[64];
    snprintf(accent, sizeof accent, "%s_accent", sling_ship_types[ship].sprite);
    look.tint = look.tint ? look.tint : view_seat_colors[seat];
    view_put(stage, accent, pose, look);
}

static void draw_player(const view_stage *stage, uint32_t seat) {
    const sling_player *player = &stage->game->players[seat];
    scrap_pose pose = view_pose(stage->app, player->body, stage->alpha);
    bool disabled = player->status == SLING_PLAYER_DISABLED;
    if (player->conditions & SLING_BEING_REPAIRED)
        view_glow(stage, pose.position, 4.5f, VIEW_GREEN, 0.3f + 0.3f * view_pulse(stage, 3));
    view_draw_ship(
        stage, player->ship, seat, pose, disabled ? 0 : player->throttle,
        (kit_look){.tint = disabled ? 0x707088FF : 0,
                   .flash = 0.85f * view_afterglow(stage, stage->view->seats[seat].hurt_at, 0.18f)});
    if (disabled || (player->conditions & SLING_BEING_CUT))
        view_put(stage, "ship_sparks", pose, (kit_look){0});
    for (uint32_t i = 0; i < player->drones && i < SLING_MAX_DRONES && !disabled; i++) {
        scrap_vec2 offset = sling_drone_offset(stage->game, seat, i, stage->alpha);
        view_put(stage, "drone",
                 scrap_pose_at(scrap_vec2_add(pose.position, offset), scrap_vec2_angle(offset)),
                 (kit_look){.frame = (int)i});
    }
}

static void draw_piece(const view_stage *stage, const sling_scrap *piece, int phase) {
    scrap_pose pose = view_pose(stage->app, piece->body, stage->alpha);
    if (!scrap_camera_sees(&stage->camera, pose.position, SLING_RADIATION_RANGE))
        return;
    if (piece->type == SLING_SCRAP_RAD_CRATE) {
        view_glow(stage, pose.position, SLING_RADIATION_RANGE, VIEW_GREEN,
                  0.3f + 0.2f * view_pulse(stage, 1));
        kit_draw_ring(stage->canvas, kit_to_screen(stage->canvas, pose.position),
                      SLING_RADIATION_RANGE * stage->camera.zoom, 1, kit_fade(VIEW_GREEN, 0.25f));
    } else {
        /* The glow tells scrap from rocks at a glance. */
        bool bolt = piece->type == SLING_SCRAP_IRIDIUM_BOLT;
        view_glow(stage, pose.position, bolt ? 5.5f : 3.4f, bolt ? VIEW_TEAL : VIEW_GOLD,
                  0.4f + 0.12f * scrap_sin(stage->seconds * 2.5f + (float)phase));
    }
    view_put(stage, sling_scrap_types[piece->type].sprite, pose, (kit_look){.frame = phase});
}

static void draw_crab(const view_stage *stage, const sling_actor *crab, scrap_pose pose, int phase) {
    static const char *const sprites[SLING_ACT_COUNT] = {[SLING_ACT_IDLE] = "crab_idle",
                                                         [SLING_ACT_CHASING] = "crab_scuttle",
                                                         [SLING_ACT_WINDING_UP] = "crab_windup",
                                                         [SLING_ACT_ATTACKING] = "crab_jump",
                                                         [SLING_ACT_RECOVERING] = "crab_idle"};
    const char *sprite = sprites[crab->act];
    bool winding_up = crab->act == SLING_ACT_WINDING_UP;
    view_glow(stage, pose.position, 4.2f, winding_up ? VIEW_RED : VIEW_VIOLET, winding_up ? 0.9f : 0.4f);
    if (winding_up || crab->act == SLING_ACT_ATTACKING) {
        float since = sling_seconds_since(stage->game, crab->act_tick, stage->alpha);
        view_put_frame(stage, sprite, pose,
                       (kit_look){.frame = kit_frame_once(kit_sprite_named(stage->canvas, sprite), since),
                                  .flash = winding_up ? 0.4f * view_pulse(stage, 7) : 0});
    } else {
        view_put(stage, sprite, pose, (kit_look){.frame = phase});
    }
    const kit_look large = {.scale = 1.3f};
    for (int side = -1; side <= 1; side += 2) {
        scrap_pose eye = view_part_of(pose, 0.8f, 0.45f * (float)side);
        view_put(stage, crab->gaze.closed ? "crab_lid" : "crab_eye", eye, large);
        if (!crab->gaze.closed)
            view_put(stage, "crab_pupil",
                     view_upright(scrap_vec2_add_scaled(eye.position, crab->gaze.look, 0.18f)), large);
    }
}

static void draw_actor(const view_stage *stage, const sling_actor *actor, int phase) {
    scrap_pose pose = view_pose(stage->app, actor->body, stage->alpha);
    if (!scrap_camera_sees(&stage->camera, pose.position, 8))
        return;
    kit_look look = {.frame = phase};
    switch (actor->kind) {
    case SLING_ACTOR_CRAB:
        draw_crab(stage, actor, pose, phase);
        return;
    case SLING_ACTOR_ROPE_LINK:
    case SLING_ACTOR_GHOST: /* It shines through the fog, so it is drawn with that. */
        return;
    case SLING_ACTOR_PIRATE:
        draw_flame(stage, view_part_of(pose, -2.5f, 0), actor->act == SLING_ACT_ATTACKING ? 1.6f : 0.6f);
        if (actor->act == SLING_ACT_WINDING_UP)
            view_glow(stage, pose.position, 6, VIEW_RED, 0.8f * view_pulse(stage, 5));
        break;
    case SLING_ACTOR_FREIGHTER:
        draw_flame(stage, view_part_of(pose, -3.2f, 0), 0.5f);
        break;
    case SLING_ACTOR_CUTTER:
        view_glow(stage, pose.position, 2.6f, VIEW_RED, 0.6f);
        break;
    default:
        pose = scrap_pose_at(pose.position, 0.35f * scrap_sin(stage->seconds * 0.7f));
        look.scale = 1.4f;
    }
    view_put(stage, sling_actor_types[actor->kind].sprite, pose, look);
    if (actor->health > 0 && actor->health < 1) {
        scrap_vec2 over = kit_to_screen(stage->canvas, scrap_vec2_add(pose.position, scrap_v2(0, 3.2f)));
        kit_bar(stage->ui, (kit_rect){over.x - 13, over.y, 26, 4}, actor->health, VIEW_RED);
    }
}

static void draw_shot(const view_stage *stage, const sling_shot *shot) {
    static const struct {
        const char *sprite;
        kit_color glow;
    } looks[SLING_SHOT_COUNT] = {[SLING_SHOT_SENTRY] = {"shot_sentry", VIEW_RED},
                                 [SLING_SHOT_DRONE] = {"shot_drone", VIEW_TEAL},
                                 [SLING_SHOT_ROCKET] = {"rocket", VIEW_GOLD}};
    scrap_vec2 at = sling_shot_position(stage->game, shot, stage->alpha);
    view_glow(stage, at, 1.8f, looks[shot->kind].glow, 0.7f);
    view_put(stage, looks[shot->kind].sprite, scrap_pose_at(at, scrap_vec2_angle(shot->velocity)),
             (kit_look){0});
}

void view_draw_bodies(const view_stage *stage) {
    const sling_game *game = stage->game;
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        draw_piece(stage, scrap_pool_get(game->scrap, id), (int)id.index);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (view_has_ship(&game->players[seat]))
            draw_player(stage, seat);
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);)
        draw_actor(stage, scrap_pool_get(game->actors, id), (int)id.index);
    for (scrap_item_id id = {0}; scrap_pool_next(game->shots, &id);)
        draw_shot(stage, scrap_pool_get(game->shots, id));
}
