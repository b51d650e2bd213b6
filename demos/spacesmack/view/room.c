/* The backdrop of each room, and its solids. */
#include "view.h"

#include <math.h>

#define BRIDGE_WINDOW ((kit_rect){110, 50, 420, 116})

static void draw_outer_space(kit_app *app) {
    const smack_view *view = smack_view_of(app);
    kit_rect band = {BRIDGE_WINDOW.x - 8, BRIDGE_WINDOW.y + 2, BRIDGE_WINDOW.w + 16, 112};
    kit_fill(app->canvas, KIT_SCREEN, 0x1B1C48FF);
    smack_stamp(app, "sky", scrap_v2(SMACK_MIDDLE, BRIDGE_WINDOW.y + BRIDGE_WINDOW.h / 2), (kit_look){0});
    const char *const layers[] = {"stars_far", "stars_near"};
    for (int i = 0; i < 2; i++)
        kit_draw_tiled(app->canvas, kit_sprite_named(app->canvas, layers[i]), band,
                       scrap_v2(-view->track * (i ? 1 : 0.3f), band.y),
                       (kit_look){.scale = 1.0f / KIT_SCALE});
}

/* Row by row, as the canvas has no polygons. */
static void fill_convex(kit_canvas *canvas, const scrap_vec2 *corners, uint32_t count, kit_color color) {
    for (int row = 0; row < KIT_PIXELS_HIGH; row++) {
        float y = ((float)row + 0.5f) / KIT_SCALE, left = KIT_WIDTH, right = 0;
        for (uint32_t i = 0; i < count; i++) {
            scrap_vec2 a = corners[i], b = corners[(i + 1) % count];
            if ((a.y > y) == (b.y > y))
                continue;
            float x = scrap_lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
            left = scrap_min(left, x);
            right = scrap_max(right, x);
        }
        if (left < right)
            kit_fill(canvas, (kit_rect){left, (float)row / KIT_SCALE, right - left, 1.0f / KIT_SCALE}, color);
    }
}

static bool has_bomb_about_to_burst(const smack_sight *sight, const smack_player *player) {
    for (const smack_thing *thing = sight->things; thing < sight->things + sight->thing_count; thing++) {
        bool is_inside = thing->kind == SMACK_BOMB && thing->fuse < 2.5f;
        for (uint32_t i = 0; is_inside && i < player->area_count; i++)
            is_inside =
                scrap_vec2_cross(scrap_vec2_sub(player->area[(i + 1) % player->area_count], player->area[i]),
                                 scrap_vec2_sub(thing->pose.position, player->area[i])) >= 0;
        if (is_inside)
            return true;
    }
    return false;
}

static void draw_area(kit_app *app, uint32_t seat) {
    const smack_view *view = smack_view_of(app);
    const smack_player *player = &view->sight.players[seat];
    uint32_t count = player->area_count;
    scrap_vec2 corners[SMACK_MAX_AREA_POINTS], middle = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = kit_to_screen(app->canvas, player->area[i]);
        middle = scrap_vec2_add_scaled(middle, corners[i], 1 / (float)count);
    }
    float danger =
        has_bomb_about_to_burst(&view->sight, player) ? 0.14f + 0.08f * sinf(view->seconds * 12) : 0;
    fill_convex(app->canvas, corners, count, kit_fade(smack_color(seat), 0.42f + danger));
    for (uint32_t i = 0; i < count; i++)
        corners[i] = scrap_vec2_add_scaled(corners[i], scrap_vec2_direction(corners[i], middle), 7);
    for (uint32_t i = 0; i < count; i++)
        smack_thread(app, "dashes", corners[i], corners[(i + 1) % count], smack_color(seat));
    /* Out of the way of the mitten, which starts in the middle. */
    middle = scrap_vec2_lerp(kit_to_screen(app->canvas, SMACK_CAMERA), middle, 1.4f);
    if (middle.y < 76)
        middle = scrap_v2(middle.x - 100, 76);
    bool is_awake = view->startled[seat] > 0;
    int frame = is_awake ? 2 + (int)(view->seconds * 14) % 2 : (int)(view->seconds + 0.3f * (float)seat) % 2;
    middle.y -= is_awake ? 14 * fabsf(sinf(view->startled[seat] * SCRAP_PI)) : 0;
    smack_stamp(app, "cat", middle,
                (kit_look){.frame = frame,
                           .mirror = middle.x < SMACK_MIDDLE,
                           .tint = kit_mix(smack_color(seat), is_awake ? KIT_WHITE : 0x908098FF, 0.45f)});
}

static void draw_wall(kit_app *app, const smack_wall *wall) {
    scrap_vec2 at = kit_to_screen(app->canvas, wall->at),
               half = scrap_vec2_scale(wall->half, SMACK_PIXELS_PER_METRE);
    if (wall->round)
        smack_stamp(app, "bumper", at, (kit_look){.scale = half.x / 31.5f});
    else
        kit_draw_nine_slice(app->canvas, kit_sprite_named(app->canvas, "shelf"),
                            (kit_rect){at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y}, 8,
                            (kit_look){.scale = 1.0f / KIT_SCALE});
}

void smack_draw_room(kit_app *app) {
    static const char *const backdrops[SMACK_PLAYGROUND + 1] = {
        [SMACK_BOMB_BRAWL] = "room_deck",   [SMACK_BRIDGE_BLITZ] = "room_bridge",
        [SMACK_LEAK_PATROL] = "room_hull",  [SMACK_STAR_HAUL] = "room_outside",
        [SMACK_TOWER_TUMBLE] = "room_hold", [SMACK_PLAYGROUND] = "room_lounge"};
    const smack_sight *sight = smack_sight_of(app);
    scrap_vec2 middle = kit_to_screen(app->canvas, SMACK_CAMERA);
    if (sight->room == SMACK_BRIDGE_BLITZ)
        draw_outer_space(app);
    else if (middle.x != SMACK_MIDDLE || middle.y != KIT_HEIGHT / 2.0f)
        kit_fill(app->canvas, KIT_SCREEN, 0x3B4166FF);
    smack_stamp(app, backdrops[sight->room], middle, (kit_look){0});
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (sight->players[seat].area_count > 0)
            draw_area(app, seat);
    for (uint32_t i = 0; i < sight->wall_count; i++)
        draw_wall(app, &sight->walls[i]);
}
