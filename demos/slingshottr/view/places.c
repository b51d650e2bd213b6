/* What stands still: stations, rocks, wrecks, black holes and the sector's edge. */
#include "scene.h"

enum {
    QUOTA_LIGHTS = 16
};

void view_draw_station(const view_stage *stage, scrap_vec2 at, float quota_share, bool open) {
    const float light_radius = 5.6f;
    float gulp = view_afterglow(stage, stage->view->deposit_at, 0.5f);
    kit_color shut = kit_fade(0xFF5050FF, 0.4f + 0.4f * view_pulse(stage, 0.8f));
    view_put(stage, "field_station", view_upright(at),
             (kit_look){.tint = open ? KIT_WHITE : shut, .flash = gulp, .scale = 1 + 0.03f * gulp});
    if (!open)
        kit_draw_ring(stage->canvas, kit_to_screen(stage->canvas, at),
                      SLING_STATION_FIELD * stage->camera.zoom, 1.5f, shut);
    view_put(stage, "station", view_upright(at), (kit_look){0});

    /* Any progress lights the first, and only the whole quota the last. */
    int lit = (int)(scrap_min(quota_share, 1) * QUOTA_LIGHTS);
    if (quota_share > 0)
        lit = kit_max(lit, 1);
    for (int i = 0; i < QUOTA_LIGHTS; i++) {
        float angle = SCRAP_PI / 2 - SCRAP_TAU * (float)i / QUOTA_LIGHTS;
        scrap_vec2 socket = scrap_vec2_add_scaled(at, scrap_vec2_from_angle(angle), light_radius);
        if (i < lit) {
            view_glow(stage, socket, 2.4f, 0x20B020FF, 0.6f + 0.3f * scrap_sin(stage->seconds * 4 + angle));
            view_put(stage, "quota_light_off", view_upright(socket),
                     (kit_look){.scale = 1.35f, .tint = 0x206020FF});
            view_put(stage, "quota_light_on", view_upright(socket), (kit_look){.tint = 0x70FF60FF});
        } else {
            view_put(stage, "quota_light_off", view_upright(socket), (kit_look){0});
        }
    }
}

static void draw_turret(const view_stage *stage, const sling_prop *sentry) {
    uint32_t place = sentry->variant % SLING_MAX_SENTRIES;
    bool recoils = view_afterglow(stage, stage->view->sentry_fired_at[place], 0.15f) > 0;
    view_put(stage, "sentry_turret", scrap_pose_at(sentry->position, stage->game->run->sentry_angles[place]),
             (kit_look){.frame = recoils});
}

/* Rings that fall inwards show how far a black hole pulls. */
static void draw_pull(const view_stage *stage, scrap_vec2 at, float reach) {
    const int rings = 3;
    for (int i = 0; i < rings; i++) {
        float fallen = fmodf(stage->seconds * 0.16f + (float)i / (float)rings, 1);
        kit_draw_ring(stage->canvas, kit_to_screen(stage->canvas, at),
                      reach * (1 - fallen * fallen) * stage->camera.zoom, 1,
                      kit_fade(VIEW_VIOLET, 0.2f * scrap_sin(fallen * SCRAP_PI)));
    }
    view_glow(stage, at, 13, 0xB83A9CFF, 0.35f);
}

static void draw_prop(const view_stage *stage, const sling_prop *prop) {
    const sling_prop_type *type = &sling_prop_types[prop->kind];
    if (!scrap_camera_sees(&stage->camera, prop->position, scrap_max(type->radius, type->field) + 3))
        return;
    scrap_pose pose = scrap_pose_at(prop->position, prop->angle);
    switch (prop->kind) {
    case SLING_PROP_STATION:
        view_draw_station(stage, prop->position, stage->view->quota_shown,
                          !(stage->game->run->event.effects & SLING_EFFECT_NO_DEPOSITS));
        return;
    case SLING_PROP_REPAIR_STATION:
    case SLING_PROP_MERCHANT_STATION:
        pose = view_upright(prop->position);
        view_put(stage, prop->kind == SLING_PROP_REPAIR_STATION ? "field_repair" : "field_merchant", pose,
                 (kit_look){0});
        break;
    case SLING_PROP_BLACK_HOLE:
        draw_pull(stage, prop->position, type->field);
        break;
    default:
        break;
    }
    view_put(stage, type->sprite, pose, (kit_look){.frame = (int)(prop->variant % 60)});
    if (prop->kind == SLING_PROP_SENTRY)
        draw_turret(stage, prop);
}

/* A row of beacons along each edge. */
static void draw_edges(const view_stage *stage) {
    const int beacons = 70;
    const float edge = SLING_SECTOR_HALF - 0.5f;
    for (int i = 0; i < 4 * beacons; i++) {
        float along = edge * (2 * (float)(i % beacons) / (float)beacons - 1);
        const scrap_vec2 sides[] = {{along, edge}, {edge, -along}, {-along, -edge}, {-edge, along}};
        scrap_vec2 at = sides[i / beacons];
        if (!scrap_camera_sees(&stage->camera, at, 3))
            continue;
        view_glow(stage, at, 2.5f, VIEW_RED, 0.5f + 0.3f * scrap_sin(stage->seconds * 3 + (float)i));
        view_put(stage, "quota_light_off", view_upright(at), (kit_look){.flash = 0.15f});
    }
}

void view_draw_places(const view_stage *stage) {
    draw_edges(stage);
    for (scrap_item_id id = {0}; scrap_pool_next(stage->game->props, &id);)
        draw_prop(stage, scrap_pool_get(stage->game->props, id));
}
