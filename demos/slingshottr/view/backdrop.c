/* The starfield and the three parallax layers. */
#include "scene.h"

static const float starfield_parallax = 0.04f, dust_parallax = 1.45f;

static kit_color opaque(uint32_t rgb) {
    return rgb << 8 | 0xFF;
}

/* The stage as a layer sees it. What is far away does not zoom with the ship's speed. */
static view_stage layer_of(const view_stage *stage, float factor) {
    view_stage layer = *stage;
    layer.camera = scrap_camera_parallax(&stage->camera, scrap_v2(factor, factor));
    if (factor < 1)
        layer.camera.zoom = VIEW_ART_SCALE;
    view_look_through(&layer, &layer.camera);
    return layer;
}

static void draw_decor(const view_stage *layer, const sling_decor *decor) {
    const sling_biome_type *biome = &sling_biome_types[layer->view->sector.biome];
    scrap_pose pose = scrap_pose_at(decor->position, decor->angle);
    kit_look look = {.frame = (int)(decor->variant % 60),
                     .scale = decor->scale,
                     .tint = kit_fade(KIT_WHITE, decor->opacity)};
    switch (decor->kind) {
    case SLING_DECOR_STAR:
        look.tint = kit_fade(opaque(biome->star_colour), decor->opacity);
        view_put(layer, "star", view_upright(decor->position), look);
        break;
    case SLING_DECOR_NEBULA:
        /* Mirrored for variety and not turned: upright, these large pictures cost far less. */
        look.mirror = decor->angle < 0;
        look.squash = fabsf(decor->angle) < SCRAP_PI / 2 ? 1 : -1;
        view_put(layer, biome->nebula_sprite, view_upright(decor->position), look);
        break;
    default:
        /* Dim, so that nobody takes one for an obstacle. */
        look.tint = kit_fade(0x9080B0FF, decor->opacity);
        look.angle = 0.15f * scrap_sin(layer->seconds * 0.4f + (float)look.frame);
        view_put(layer, "crystal", pose, look);
    }
}

static void draw_layer(const view_stage *stage, uint32_t index) {
    const sling_backdrop *backdrop = &stage->view->backdrop;
    view_stage layer = layer_of(stage, sling_parallax[index]);
    for (uint32_t i = 0; i < backdrop->count; i++)
        if (backdrop->decor[i].layer == index)
            draw_decor(&layer, &backdrop->decor[i]);
}

static void turn_sky(view_sky *sky, const kit_sprite *stars, float angle) {
    scrap_rot turn = scrap_rot_from_angle(angle);
    for (int y = 0; y < VIEW_SKY_HEIGHT; y++)
        for (int x = 0; x < VIEW_SKY_WIDTH; x++) {
            scrap_vec2 from = scrap_rot_apply(turn, scrap_v2((float)x, (float)y));
            sky->pixels[y][x] =
                stars->pixels[kit_wrap(scrap_round_to_int(from.y), stars->height) * stars->width +
                              kit_wrap(scrap_round_to_int(from.x), stars->width)];
        }
    sky->made = true;
    sky->angle = angle;
}

static void draw_starfield(const view_stage *stage) {
    sling_view *view = stage->view;
    const kit_sprite *stars = kit_sprite_named(stage->canvas, "starfield");
    if (!stars) {
        kit_fill(stage->canvas, stage->pane->area, VIEW_INK);
        return;
    }
    if (!view->sky.made || view->sky.angle != view->backdrop.angle)
        turn_sky(&view->sky, stars, view->backdrop.angle);
    view_stage layer = layer_of(stage, starfield_parallax);
    kit_sprite sky = {
        .width = VIEW_SKY_WIDTH, .height = VIEW_SKY_HEIGHT, .frames = 1, .pixels = &view->sky.pixels[0][0]};
    kit_draw_sprite(stage->canvas, &sky, kit_to_screen(layer.canvas, scrap_v2(0, 0)),
                    (kit_look){.tint = opaque(sling_biome_types[view->sector.biome].space_colour)});
}

void view_draw_far_backdrop(const view_stage *stage) {
    draw_starfield(stage);
    draw_layer(stage, SLING_LAYER_BACK);
    draw_layer(stage, SLING_LAYER_MIDDLE);
    view_look_through(stage, &stage->camera);
}

void view_draw_near_backdrop(const view_stage *stage) {
    draw_layer(stage, SLING_LAYER_FRONT);
    view_stage dust = layer_of(stage, dust_parallax);
    kit_draw_tiled(stage->canvas, kit_sprite_named(stage->canvas, "dust"), stage->pane->area,
                   kit_to_screen(stage->canvas, scrap_v2(0, 0)),
                   (kit_look){.scale = dust.camera.zoom / VIEW_ART_SCALE});
    view_look_through(stage, &stage->camera);
}

/* Stars stretch into streaks before a jump, and relax after it. */
void view_draw_warp(const view_stage *stage) {
    const sling_run *run = stage->game->run;
    float strength = run->sectors_cleared > 0 || run->sector.serial > 1
                         ? view_afterglow(stage, stage->view->arrived_at, 0.7f)
                         : 0;
    if (run->phase == SLING_PHASE_CLEARED || run->phase == SLING_PHASE_FORFEITED)
        strength = scrap_clamp(
            1 - (SLING_WARP_SECONDS - sling_seconds_since(stage->game, run->phase_tick, stage->alpha)) / 1.3f,
            0, 1);
    if (strength <= 0)
        return;
    scrap_rng rng = scrap_rng_make(0);
    scrap_vec2 middle = view_middle(stage->pane->area);
    for (int i = 0; i < 110; i++) {
        scrap_vec2 out = scrap_rng_on_circle(&rng, 0.6f * stage->pane->area.w);
        float along = fmodf(scrap_rng_float(&rng) + 1.6f * stage->seconds, 1);
        float from = 0.08f + along * along;
        kit_draw_line(stage->canvas, scrap_vec2_add_scaled(middle, out, from),
                      scrap_vec2_add_scaled(middle, out, from * (1 + 0.9f * strength)), 0.5f + along,
                      kit_fade(i % 3 ? 0xD8F2FFFF : VIEW_TEAL, strength * along));
    }
    kit_fill(stage->canvas, stage->pane->area, kit_fade(0xB8E4F8FF, 0.85f * scrap_pow(strength, 5)));
}
