/* The places on the back wall: the bridge's controls, holes, portals and the cushions under towers. */
#include "view.h"

#include <math.h>

/* How much to enlarge a sprite that was drawn for `drawn` metres. */
static kit_look sized(const smack_spot *spot, float drawn) {
    float scale = spot->radius / drawn;
    return (kit_look){.scale = fabsf(scale - 1) < 0.08f ? 1 : scale};
}

static void draw_beacon(kit_app *app, scrap_vec2 at, float radius) {
    float pulse = sinf(smack_view_of(app)->seconds * 7);
    smack_stamp(app, "glow", at,
                (kit_look){.scale = radius * 2 + 0.9f + 0.12f * pulse, .tint = 0xFFD060C0, .additive = true});
}

static void draw_lever(kit_app *app, const smack_spot *spot, scrap_vec2 at) {
    scrap_vec2 end = kit_to_screen(app->canvas, spot->end), along = scrap_vec2_direction(at, end);
    if (spot->lit)
        draw_beacon(app, end, 0.3f);
    smack_thread(app, "slot", at, end, 0);
    smack_stamp(app, "gold_button", at, (kit_look){.scale = 0.55f});
    smack_stamp(app, "gold_button", end, (kit_look){.scale = 0.55f});
    if (spot->lit)
        smack_stamp(app, "arrow",
                    scrap_vec2_lerp(at, end, 0.25f + 0.6f * fmodf(smack_view_of(app)->seconds, 1)),
                    (kit_look){.angle = atan2f(-along.y, along.x), .tint = SMACK_CREAM});
}

static void draw_scanner(kit_app *app, const smack_spot *spot, scrap_vec2 at) {
    smack_stamp(app, "scanner", at, (kit_look){.frame = spot->lit ? 1 : 0, .mirror = at.x > SMACK_MIDDLE});
    if (spot->lit && spot->level > 0) {
        smack_stamp(
            app, "scanner", at,
            (kit_look){.frame = 2, .mirror = at.x > SMACK_MIDDLE, .tint = kit_fade(KIT_WHITE, spot->level)});
        smack_gauge(app, (kit_rect){at.x - 20, at.y - 31, 40, 8}, spot->level, SMACK_SUN);
    }
}

static void draw_meteor(kit_app *app, const smack_spot *spot, scrap_vec2 at) {
    float far = 1 - spot->level, turn = 7 * far + spot->at.x;
    kit_draw_ring(app->canvas, at, 15 + 14 * far, 1.5f, kit_fade(SMACK_CREAM, 0.3f + 0.6f * spot->level));
    smack_animate(
        app, "meteor", scrap_v2(at.x + 50 * far * cosf(turn), at.y + 50 * far * sinf(turn)),
        (kit_look){.angle = 0.6f * far * sinf(turn * 2), .tint = kit_fade(KIT_WHITE, spot->level * 5)});
}

static void draw_portal(kit_app *app, const smack_spot *spot, scrap_vec2 at) {
    kit_look look = sized(spot, 1);
    look.tint = smack_color(spot->seat);
    if (spot->seat < SMACK_SEATS)
        look.scale *= 1 + 0.12f * smack_view_of(app)->bounce[spot->seat];
    smack_stamp(app, "portal", at, look);
    if (spot->seat < SMACK_SEATS)
        kit_textf(app->canvas, scrap_v2(at.x, at.y - 12), kit_headline(app->ui, SMACK_CREAM, 2), "%d",
                  smack_sight_of(app)->players[spot->seat].tally);
}

static void draw_height(kit_app *app, const smack_spot *spot, float metres, kit_color color) {
    scrap_vec2 at = kit_to_screen(app->canvas, scrap_v2(spot->at.x, spot->at.y + metres));
    float half = (spot->radius + 0.3f) * SMACK_PIXELS_PER_METRE;
    smack_thread(app, "dashes", scrap_v2(at.x - half, at.y), scrap_v2(at.x + half, at.y), color);
}

static void draw_cushion(kit_app *app, const smack_spot *spot, scrap_vec2 at) {
    const smack_sight *sight = smack_sight_of(app);
    float half = spot->radius * SMACK_PIXELS_PER_METRE;
    kit_color color = smack_color(spot->seat);
    kit_fill_gradient(app->canvas, (kit_rect){at.x - half, at.y - 110, 2 * half, 110}, kit_fade(color, 0),
                      kit_fade(color, 0.3f));
    kit_draw_nine_slice(
        app->canvas, kit_sprite_named(app->canvas, "cushion"),
        (kit_rect){at.x - half - 1, at.y - 1, 2 * half + 2, spot->at.y * SMACK_PIXELS_PER_METRE + 2}, 8,
        (kit_look){.scale = 1.0f / KIT_SCALE, .tint = color});
    if (spot->seat < SMACK_SEATS && sight->players[spot->seat].tally > 0)
        draw_height(app, spot, (float)sight->players[spot->seat].tally / 100, color);
    if (sight->goal > 0) {
        float goal = (float)sight->goal / 100;
        draw_height(app, spot, goal, SMACK_SUN);
        smack_stamp(app, "rosette", scrap_v2(at.x + half + 24, at.y - goal * SMACK_PIXELS_PER_METRE + 4),
                    (kit_look){0});
    }
}

static void hang(kit_app *app, scrap_vec2 at) {
    float ceiling = kit_to_screen(app->canvas, scrap_v2(0, SMACK_ROOM_HEIGHT)).y;
    smack_thread(app, "yarn", scrap_v2(at.x, ceiling), at, SMACK_LINEN);
}

static void draw_spot(kit_app *app, const smack_spot *spot) {
    scrap_vec2 at = kit_to_screen(app->canvas, spot->at);
    if (spot->lit && spot->kind != SMACK_SPOT_SLOT)
        draw_beacon(app, at, spot->radius);
    switch ((smack_spot_kind)spot->kind) {
    case SMACK_SPOT_BUTTON:
        hang(app, at);
        (spot->lit ? smack_animate : smack_stamp)(app, "push_button", at, (kit_look){0});
        break;
    case SMACK_SPOT_SLOT:
        draw_lever(app, spot, at);
        break;
    case SMACK_SPOT_SCANNER:
        draw_scanner(app, spot, at);
        break;
    case SMACK_SPOT_REACTOR:
    case SMACK_SPOT_AIRLOCK:
        smack_animate(app, spot->kind == SMACK_SPOT_REACTOR ? "reactor" : "airlock", at, sized(spot, 0.9f));
        break;
    case SMACK_SPOT_WARNING:
        draw_meteor(app, spot, at);
        break;
    case SMACK_SPOT_LEAK:
        smack_stamp(app, "glow", at,
                    (kit_look){.scale = 1.8f, .tint = kit_fade(0x80C8FFFF, spot->level), .additive = true});
        (spot->level > 0.5f ? smack_animate : smack_stamp)(app, "hole", at, (kit_look){0});
        break;
    case SMACK_SPOT_PATCH:
        smack_stamp(app, "seal", at,
                    (kit_look){.frame = (int)(spot->at.x * 7),
                               .angle = 0.3f * sinf(spot->at.y * 9),
                               .tint = 0xB8A8B070});
        break;
    case SMACK_SPOT_SOURCE:
        if (smack_sight_of(app)->gravity)
            hang(app, at);
        smack_stamp(app, "tin", at, (kit_look){0});
        break;
    case SMACK_SPOT_PORTAL:
        draw_portal(app, spot, at);
        break;
    case SMACK_SPOT_PAD:
        draw_cushion(app, spot, at);
        break;
    }
}

void smack_draw_spots(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    /* A new hole can open in an old patch. */
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t i = 0; i < sight->spot_count; i++)
            if ((sight->spots[i].kind == SMACK_SPOT_PATCH) == (pass == 0))
                draw_spot(app, &sight->spots[i]);
}
