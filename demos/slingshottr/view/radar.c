/* Finding things: the map of the sector, and pointers to what is out of sight. */
#include "hud.h"

enum {
    SCRAP_POINTERS = 3
};

static const float threat_range = 75;

static scrap_vec2 on_radar(kit_rect area, scrap_vec2 world) {
    scrap_vec2 middle = view_middle(area);
    float scale = area.w / (2 * SLING_SECTOR_HALF);
    return scrap_v2(middle.x + world.x * scale, middle.y - world.y * scale);
}

static void blip(const view_stage *stage, kit_rect area, scrap_body_id body, float size, kit_color color) {
    scrap_vec2 at = on_radar(area, view_pose(stage->app, body, stage->alpha).position);
    kit_fill(stage->canvas, (kit_rect){at.x - size / 2, at.y - size / 2, size, size}, color);
}

static void map_prop(const view_stage *stage, kit_rect area, const sling_prop *prop) {
    static const kit_color stations[SLING_PROP_COUNT] = {[SLING_PROP_STATION] = VIEW_TEAL,
                                                         [SLING_PROP_REPAIR_STATION] = VIEW_GREEN,
                                                         [SLING_PROP_MERCHANT_STATION] = VIEW_GOLD,
                                                         [SLING_PROP_BLACK_HOLE] = 0xB45FE0FF};
    scrap_vec2 at = on_radar(area, prop->position);
    float radius = sling_prop_types[prop->kind].radius * area.w / (2 * SLING_SECTOR_HALF);
    if (stations[prop->kind]) {
        kit_fill_circle(stage->canvas, at, 2.5f,
                        prop->kind == SLING_PROP_BLACK_HOLE ? KIT_BLACK
                                                            : kit_fade(stations[prop->kind], 0.4f));
        kit_draw_ring(stage->canvas, at, prop->kind == SLING_PROP_STATION ? 3.5f : 2.5f, 1,
                      stations[prop->kind]);
    } else {
        kit_fill_circle(stage->canvas, at, scrap_max(radius, 0.6f),
                        prop->kind == SLING_PROP_SENTRY ? 0xA03848FF : 0x4A5578FF);
    }
}

static bool is_hostile(const sling_actor *actor) {
    return actor->kind == SLING_ACTOR_PIRATE || actor->kind == SLING_ACTOR_CUTTER ||
           actor->kind == SLING_ACTOR_CRAB || actor->kind == SLING_ACTOR_GHOST;
}

void view_draw_radar(const view_stage *stage, kit_rect area) {
    const sling_game *game = stage->game;
    kit_clip(stage->canvas, area);
    kit_fill(stage->canvas, area, 0x07071290);
    for (int i = 1; i < 4; i++) {
        float step = area.w * (float)i / 4;
        kit_fill(stage->canvas, (kit_rect){area.x + step, area.y, 0.5f, area.h}, 0x35C0C424);
        kit_fill(stage->canvas, (kit_rect){area.x, area.y + step, area.w, 0.5f}, 0x35C0C424);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);)
        map_prop(stage, area, scrap_pool_get(game->props, id));
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        blip(stage, area, ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body, 1.5f, 0xFFE478FF);
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        if (is_hostile(actor))
            blip(stage, area, actor->body, 2, kit_fade(VIEW_RED, 0.6f + 0.4f * view_pulse(stage, 2)));
    }
    if (game->run->event.effects & (SLING_EFFECT_ALARM | SLING_EFFECT_BEAM)) {
        scrap_vec2 end =
            scrap_vec2_scale(scrap_vec2_from_angle(game->run->event.angle), 2 * SLING_SECTOR_HALF);
        kit_draw_line(stage->canvas, on_radar(area, end), on_radar(area, scrap_vec2_scale(end, -1)), 1.5f,
                      kit_fade(VIEW_RED, 0.4f + 0.6f * view_pulse(stage, 4)));
    }
    kit_fill(stage->canvas, area, kit_fade(0x3C5560FF, 0.7f * sling_fog(game, stage->alpha)));
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (view_has_ship(&game->players[seat])) {
            blip(stage, area, game->players[seat].body, 4, KIT_WHITE);
            blip(stage, area, game->players[seat].body, 3, view_seat_colors[seat]);
        }
    kit_clip(stage->canvas, KIT_SCREEN);
}

typedef struct pointer {
    const char *icon;
    kit_color color;
    float radius; /* Of the thing: no pointer is needed once any of it shows. */
    bool distance;
} pointer;

/* On an oval that keeps clear of the corners, where the HUD is. */
static void point_at(const view_stage *stage, scrap_vec2 target, pointer style) {
    if (scrap_camera_sees(&stage->camera, target, style.radius))
        return;
    kit_rect area = stage->pane->area;
    scrap_vec2 away = scrap_vec2_sub(target, stage->camera.position), out = scrap_vec2_normalize(away);
    float reach = 1 / scrap_vec2_length(scrap_v2(out.x / (0.36f * area.w), out.y / (0.37f * area.h)));
    out.y = -out.y;
    scrap_vec2 tip = scrap_vec2_add_scaled(view_middle(area), out, reach);
    view_icon(stage, "arrow", tip, (kit_look){.angle = scrap_vec2_angle(away), .tint = style.color});

    const kit_sprite *icon = kit_sprite_named(stage->canvas, style.icon);
    if (!icon)
        return;
    scrap_vec2 at = scrap_vec2_add_scaled(tip, out, -17);
    kit_fill_circle(stage->canvas, at, 10, kit_fade(VIEW_INK, 0.8f));
    kit_draw_ring(stage->canvas, at, 10, 1, style.color);
    kit_draw_sprite(stage->canvas, icon, at, (kit_look){.scale = 17 / (float)icon->width});
    if (style.distance) {
        scrap_vec2 ship = view_pose(stage->app, stage->player->body, stage->alpha).position;
        kit_textf(stage->canvas, scrap_v2(at.x, at.y + (out.y > 0.3f ? -22.0f : 10.0f)),
                  view_ink(style.color, KIT_CENTER), "%.0f m", (double)scrap_vec2_distance(ship, target));
    }
}

static void point_at_prop(const view_stage *stage, uint32_t kind, kit_color color) {
    const sling_prop *prop = sling_find_prop(stage->game, kind);
    const sling_prop_type *type = &sling_prop_types[kind];
    if (prop)
        point_at(stage, prop->position, (pointer){type->sprite, color, type->radius, true});
}

static void point_at_nearest_scrap(const view_stage *stage, scrap_vec2 ship) {
    float beyond = -1;
    for (int rank = 0; rank < SCRAP_POINTERS; rank++) {
        const sling_scrap *nearest = NULL;
        float least = INFINITY;
        for (scrap_item_id id = {0}; scrap_pool_next(stage->game->scrap, &id);) {
            const sling_scrap *piece = scrap_pool_get(stage->game->scrap, id);
            float distance =
                scrap_vec2_distance(ship, view_pose(stage->app, piece->body, stage->alpha).position);
            if (distance > beyond && distance < least) {
                nearest = piece;
                least = distance;
            }
        }
        if (!nearest)
            return;
        beyond = least;
        point_at(stage, view_pose(stage->app, nearest->body, stage->alpha).position,
                 (pointer){sling_scrap_types[nearest->type].sprite, kit_fade(0xFFE478FF, rank ? 0.5f : 1), 0,
                           rank == 0});
    }
}

static bool can_afford_anything(const sling_player *player) {
    for (uint32_t upgrade = 0; upgrade < SLING_UPGRADE_COUNT; upgrade++)
        if (view_can_buy(player, upgrade))
            return true;
    return false;
}

void view_draw_pointers(const view_stage *stage) {
    const sling_game *game = stage->game;
    const sling_player *player = stage->player;
    if (!view_has_ship(player) || game->run->phase != SLING_PHASE_PLAYING || view_is_shopping(game, player))
        return;
    scrap_vec2 ship = view_pose(stage->app, player->body, stage->alpha).position;
    bool towing = !SCRAP_ID_IS_NULL(player->tether), mate_is_down = false;
    if (!towing)
        point_at_nearest_scrap(stage, ship);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *mate = &game->players[seat];
        if (mate == player || !view_has_ship(mate))
            continue;
        bool down = mate->status == SLING_PLAYER_DISABLED;
        mate_is_down |= down;
        point_at(stage, view_pose(stage->app, mate->body, stage->alpha).position,
                 (pointer){sling_ship_types[mate->ship].sprite,
                           kit_mix(view_seat_colors[seat], VIEW_RED, down ? view_pulse(stage, 2) : 0), 0,
                           down});
    }
    if (!towing && can_afford_anything(player))
        point_at_prop(stage, SLING_PROP_MERCHANT_STATION, VIEW_GOLD);
    if (view_health(player) < 0.5f || (player->conditions & SLING_BEING_CUT) || mate_is_down)
        point_at_prop(stage, SLING_PROP_REPAIR_STATION, VIEW_GREEN);
    point_at_prop(stage, SLING_PROP_STATION, VIEW_TEAL);
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        scrap_vec2 at = view_pose(stage->app, actor->body, stage->alpha).position;
        if (actor->kind == SLING_ACTOR_PIRATE && scrap_vec2_distance(at, ship) < threat_range)
            point_at(stage, at,
                     (pointer){"pirate", kit_mix(VIEW_RED, KIT_WHITE, view_pulse(stage, 3) / 2), 0, false});
    }
}
