/* The sky, whose day goes round in twelve waves, and four layers of land. */
#include "view.h"

#include <math.h>

typedef struct daylight {
    kit_color zenith, horizon;
    kit_color far, near; /* Multiply the land. */
    float sun;           /* Its height in units. */
    float night;
} daylight;

static const float waves_per_light = 2;
static const daylight day[] = {
    {0x3A74CCFF, 0xC4E2F0FF, 0xFFFFFFFF, 0xFFFFFFFF, 3.2f, 0},
    {0x4478C4FF, 0xFCE8B8FF, 0xFFF2DCFF, 0xFFF8E0FF, 2.4f, 0},
    {0x584C9CFF, 0xFFB070FF, 0xF4B0A4FF, 0xF8CCA8FF, 0.5f, 0},
    {0x261C54FF, 0xD85C78FF, 0x9C6C9CFF, 0xB494B0FF, -1.6f, 0.5f},
    {0x0A0E2CFF, 0x304884FF, 0x40508CFF, 0x7080BCFF, -3, 1},
    {0x4058A4FF, 0xFCC0B4FF, 0xD8B4D0FF, 0xD8CCD8FF, 0.6f, 0.1f},
};

static const struct {
    const char *sprite;
    float top;      /* Pixels down the screen. */
    float nearness; /* Its share of the ground's speed. */
} layers[] = {
    {"land_mountains", 112, 0.07f},
    {"land_hills", 180, 0.2f},
    {"land_forest", 246, 0.5f},
    {"land_meadow", KIT_HEIGHT / 2.0f - SAUTH_GROUND *VIEW_ART_SCALE - 20, 1},
};

static daylight light_at(float hour) {
    const int count = SCRAP_COUNT_OF(day);
    float place = hour / waves_per_light, t = place - floorf(place);
    const daylight *a = &day[kit_wrap((int)place, count)], *b = &day[kit_wrap((int)place + 1, count)];
    return (daylight){kit_mix(a->zenith, b->zenith, t), kit_mix(a->horizon, b->horizon, t),
                      kit_mix(a->far, b->far, t),       kit_mix(a->near, b->near, t),
                      scrap_lerp(a->sun, b->sun, t),    scrap_lerp(a->night, b->night, t)};
}

kit_color view_ground_light(const sauth_view *view) {
    return light_at(view->hour).near;
}

/* How far something has scrolled, as a remainder of `period` units. */
static float scrolled(const view_stage *stage, float nearness, float period) {
    float early = (1 - stage->alpha) * stage->view->pace * SAUTH_SCROLL_SPEED * VIEW_TICK_SECONDS;
    return (float)fmod((stage->view->scroll - (double)early) * (double)nearness, (double)period);
}

static void draw_layer(const view_stage *stage, const char *name, float top, float nearness, kit_color tint) {
    const kit_sprite *sprite = kit_sprite_named(stage->canvas, name);
    if (!sprite)
        return;
    float left = -SAUTH_HALF_WIDTH - scrolled(stage, nearness, (float)sprite->width / VIEW_ART_SCALE);
    float lift = 0.05f * stage->view->height * (1 - nearness);
    scrap_vec2 corner =
        kit_to_screen(stage->canvas, scrap_v2(left, SAUTH_HALF_HEIGHT - top / VIEW_ART_SCALE + lift));
    /* A pixel short at each edge, where the pattern would wrap. */
    kit_rect band = {0, corner.y + 1, KIT_WIDTH, (float)sprite->height * stage->zoom - 2};
    kit_draw_tiled(stage->canvas, sprite, band, corner, (kit_look){.scale = stage->zoom, .tint = tint});
}

static void draw_clouds(const view_stage *stage, kit_color tint) {
    const float period = 2 * SAUTH_HALF_WIDTH + 7;
    for (int i = 0; i < 6; i++) {
        float place = (float)i * 0.37f * period + period - scrolled(stage, 0.1f + 0.035f * (float)i, period);
        scrap_vec2 at = {fmodf(place, period) - period / 2, 0.9f + 0.6f * (float)(i * 3 % 7)};
        view_put_frame(stage, "cloud", at, (kit_look){.frame = i + 3, .tint = tint, .mirror = i > 3});
    }
}

static void draw_sky(const view_stage *stage, const daylight *light) {
    float top = kit_to_screen(stage->canvas, scrap_v2(0, SAUTH_HALF_HEIGHT)).y;
    float height = 225 * stage->zoom;
    kit_fill(stage->canvas, (kit_rect){0, 0, KIT_WIDTH, top + 1}, light->zenith);
    kit_fill_gradient(stage->canvas, (kit_rect){0, top, KIT_WIDTH, height}, light->zenith, light->horizon);
    kit_fill(stage->canvas, (kit_rect){0, top + height - 1, KIT_WIDTH, KIT_HEIGHT}, light->horizon);
    if (light->night > 0.05f) {
        draw_layer(stage, "stars", 0, 0.01f, kit_fade(KIT_WHITE, light->night));
        view_put_frame(stage, "moon", scrap_v2(-3.2f, 1.4f + 2 * light->night),
                       (kit_look){.tint = kit_fade(KIT_WHITE, scrap_max(1.5f * light->night - 0.5f, 0))});
    }
    scrap_vec2 sun = {-1.2f, light->sun};
    view_glow(stage, sun, 2.4f, 0xFFB060FF, 0.6f * (1 - light->night));
    view_put_frame(stage, "sun", sun, (kit_look){0});
}

void view_draw_land(const view_stage *stage) {
    daylight light = light_at(stage->view->hour);
    draw_sky(stage, &light);
    for (size_t i = 0; i < SCRAP_COUNT_OF(layers); i++) {
        draw_layer(stage, layers[i].sprite, layers[i].top, layers[i].nearness,
                   kit_mix(light.far, light.near, layers[i].nearness));
        if (i == 0)
            draw_clouds(stage, kit_fade(light.far, 0.7f));
    }
}
