/* Badges at the edge of a pane that point to what is out of sight. */
#include "hud.h"

enum {
    SCRAP_POINTERS = 2,
    MAX_POINTERS = 12
};

static const float threat_range = 75;

typedef struct pointer {
    const char *icon;
    kit_color color;
    float radius; /* Of the thing: no pointer is needed once any of it shows. */
    bool distance;
} pointer;

/* The pointers drawn so far. The first come first, and later ones make way for them. */
typedef struct compass {
    const view_stage *stage;
    scrap_vec2 ship;
    scrap_vec2 taken[MAX_POINTERS];
    int count;
} compass;

static bool is_under_hud(const view_stage *stage, scrap_vec2 at) {
    kit_rect plate = view_pilot_plate(stage->pane), upgrades = {plate.x, plate.y + plate.h, 30, 0};
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
        upgrades.h += stage->player->upgrades[i] ? view_upgrade_size(stage->pane) + 2 : 0;
    const kit_rect subtitles = {0, KIT_HEIGHT - 22, KIT_WIDTH, 22};
    const kit_rect panels[] = {
        plate, upgrades, subtitles, view_quota_plate(stage->view), VIEW_RADAR_PLATE, VIEW_CLARA_PLATE};
    for (size_t i = 0; i < SCRAP_COUNT_OF(panels); i++)
        if (kit_rect_contains(kit_rect_grown(panels[i], 22), at))
            return true;
    return false;
}

/* As far out along `out` as the pane's edge and the HUD allow. */
static scrap_vec2 badge_place(const view_stage *stage, scrap_vec2 out) {
    const float inset = 26, step = 2, nearest = 50;
    kit_rect area = stage->pane->area;
    float reach = 1 / scrap_max(fabsf(out.x) / (area.w / 2 - inset), fabsf(out.y) / (area.h / 2 - inset));
    while (reach > nearest && is_under_hud(stage, scrap_vec2_add_scaled(view_middle(area), out, reach)))
        reach -= step;
    return scrap_vec2_add_scaled(view_middle(area), out, reach);
}

static bool take_place(compass *badges, scrap_vec2 at) {
    for (int i = 0; i < badges->count; i++)
        if (scrap_vec2_distance(at, badges->taken[i]) < 24)
            return false;
    if (badges->count == MAX_POINTERS)
        return false;
    badges->taken[badges->count++] = at;
    return true;
}

static void point_at(compass *badges, scrap_vec2 target, pointer style) {
    const view_stage *stage = badges->stage;
    const kit_sprite *icon = kit_sprite_named(stage->canvas, style.icon);
    if (!icon || scrap_camera_sees(&stage->camera, target, style.radius))
        return;
    scrap_vec2 away = scrap_vec2_sub(target, stage->camera.position);
    scrap_vec2 out = scrap_vec2_normalize(scrap_v2(away.x, -away.y)), at = badge_place(stage, out);
    if (!take_place(badges, at)) {
        at = scrap_vec2_add_scaled(at, out, -40);
        if (view_is_cramped(stage->pane) || !take_place(badges, at))
            return;
    }
    view_icon(stage, "arrow", scrap_vec2_add_scaled(at, out, 16),
              (kit_look){.angle = scrap_vec2_angle(away), .tint = style.color});
    kit_fill_circle(stage->canvas, at, 10, kit_fade(VIEW_INK, 0.8f));
    kit_draw_ring(stage->canvas, at, 10, 1, style.color);
    kit_draw_sprite(stage->canvas, icon, at, (kit_look){.scale = 18 / (float)icon->width});
    if (style.distance && !view_is_cramped(stage->pane))
        kit_textf(stage->canvas, scrap_v2(at.x, at.y + (out.y > 0.3f ? -22.0f : 10.0f)),
                  view_ink(style.color, KIT_CENTER), "%.0f m",
                  (double)scrap_vec2_distance(badges->ship, target));
}

static void point_at_prop(compass *badges, uint32_t kind, kit_color color) {
    const sling_prop *prop = sling_find_prop(badges->stage->game, kind);
    const sling_prop_type *type = &sling_prop_types[kind];
    if (prop)
        point_at(badges, prop->position, (pointer){type->sprite, color, type->radius, true});
}

static scrap_vec2 place_of(const compass *badges, scrap_body_id body) {
    return view_pose(badges->stage->app, body, badges->stage->alpha).position;
}

static void point_at_nearest_scrap(compass *badges) {
    const scrap_pool *pieces = badges->stage->game->scrap;
    float beyond = -1;
    for (int rank = 0; rank < SCRAP_POINTERS; rank++) {
        const sling_scrap *nearest = NULL;
        float least = INFINITY;
        for (scrap_item_id id = {0}; scrap_pool_next(pieces, &id);) {
            const sling_scrap *piece = scrap_pool_get(pieces, id);
            float distance = scrap_vec2_distance(badges->ship, place_of(badges, piece->body));
            if (distance > beyond && distance < least) {
                nearest = piece;
                least = distance;
            }
        }
        if (!nearest)
            return;
        beyond = least;
        point_at(badges, place_of(badges, nearest->body),
                 (pointer){sling_scrap_types[nearest->type].sprite, 0xFFE478FF, 0, rank == 0});
    }
}

static void point_at_threats(compass *badges) {
    const scrap_pool *actors = badges->stage->game->actors;
    kit_color color = kit_mix(VIEW_RED, KIT_WHITE, view_pulse(badges->stage, 3) / 2);
    for (scrap_item_id id = {0}; scrap_pool_next(actors, &id);) {
        const sling_actor *actor = scrap_pool_get(actors, id);
        if (actor->kind != SLING_ACTOR_PIRATE && actor->kind != SLING_ACTOR_GHOST)
            continue;
        scrap_vec2 at = place_of(badges, actor->body);
        if (scrap_vec2_distance(at, badges->ship) < threat_range)
            point_at(badges, at, (pointer){sling_actor_types[actor->kind].sprite, color, 0, false});
    }
}

/* Returns whether any has that status. */
static bool point_at_mates(compass *badges, uint32_t status) {
    const view_stage *stage = badges->stage;
    bool any = false, down = status == SLING_PLAYER_DISABLED;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *mate = &stage->game->players[seat];
        if (mate == stage->player || mate->status != status)
            continue;
        any = true;
        kit_color color = kit_mix(view_seat_colors[seat], VIEW_RED, down ? view_pulse(stage, 2) : 0);
        point_at(badges, place_of(badges, mate->body),
                 (pointer){sling_ship_types[mate->ship].sprite, color, 0, down});
    }
    return any;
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
    if (!view_has_ship(player) || game->run->phase != SLING_PHASE_PLAYING || view_is_shopping(stage))
        return;
    compass badges = {.stage = stage};
    badges.ship = place_of(&badges, player->body);
    point_at_threats(&badges);
    bool mate_is_down = point_at_mates(&badges, SLING_PLAYER_DISABLED);
    if (view_health(player) < 0.5f || (player->conditions & SLING_BEING_CUT) || mate_is_down)
        point_at_prop(&badges, SLING_PROP_REPAIR_STATION, VIEW_GREEN);
    point_at_prop(&badges, SLING_PROP_STATION, VIEW_TEAL);
    if (SCRAP_ID_IS_NULL(player->tether)) {
        point_at_nearest_scrap(&badges);
        if (can_afford_anything(player))
            point_at_prop(&badges, SLING_PROP_MERCHANT_STATION, VIEW_GOLD);
    }
    if (!view_is_cramped(stage->pane))
        point_at_mates(&badges, SLING_PLAYER_FLYING);
}
