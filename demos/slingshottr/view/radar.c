/* The map of the sector. */
#include "hud.h"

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

void view_draw_radar(const view_stage *stage) {
    kit_rect area = kit_rect_grown(VIEW_RADAR_PLATE, -4);
    kit_panel(stage->ui, VIEW_RADAR_PLATE);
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
