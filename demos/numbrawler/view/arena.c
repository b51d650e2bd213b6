/* The rock pool itself. */
#include "stage.h"

#include <scrapcore/random.h>

#include <math.h>

static uint32_t variety_at(int32_t x, int32_t y) {
    scrap_rng rng = scrap_rng_make((uint64_t)(x + 1) * 64 + (uint64_t)(y + 1));
    return (uint32_t)scrap_rng_range(&rng, 0, 1 << 20);
}

void brawl_draw_floor(const brawl_stage *stage) {
    const kit_sprite *light = kit_sprite_named(stage->canvas, "caustics");
    scrap_vec2 middle = kit_to_screen(stage->canvas, scrap_v2(NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f));
    brawl_icon(stage, "floor", middle, (kit_look){0});
    kit_draw_tiled(stage->canvas, light, KIT_SCREEN, scrap_v2(middle.x + 3 * stage->seconds, middle.y),
                   (kit_look){.frame = kit_frame_at(light, stage->seconds)});
}

/* Weed, shells and foam, on the sides of a rock that the water touches. */
static void draw_waterline(const brawl_stage *stage, const numb_arena *arena, int32_t x, int32_t y) {
    static const int32_t sides[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    scrap_vec2 at = {(float)x + 0.5f, (float)y + 0.5f};
    uint32_t variety = variety_at(x, y);
    bool wet = false;
    for (uint32_t side = 0; side < 4; side++) {
        if (numb_is_wall(arena, x + sides[side][0], y + sides[side][1]))
            continue;
        wet = true;
        float angle = (float)side * SCRAP_PI / 2;
        uint32_t find = (variety / 12 + 5 * side) % 13;
        if (find < 2)
            brawl_put(stage, "kelp", brawl_ahead(at, angle, 0.9f),
                      (kit_look){.frame = x + y, .angle = angle, .tint = 0xFFFFFFD0});
        else if (find == 2)
            brawl_put(stage, "keepsake", brawl_ahead(at, angle + 0.3f, 1.05f),
                      (kit_look){.frame = x + y, .tint = 0xB0E8E0A0});
    }
    if (wet)
        brawl_put(stage, "wall_edge", at, (kit_look){.frame = (x + y) / 2});
}

void brawl_draw_walls(const brawl_stage *stage, const numb_arena *arena) {
    for (int32_t y = 0; y < NUMB_HEIGHT; y++)
        for (int32_t x = 0; x < NUMB_WIDTH; x++)
            if (numb_is_wall(arena, x, y))
                draw_waterline(stage, arena, x, y);
    /* One more row all round, for when the screen shakes. */
    for (int pass = 0; pass < 2; pass++)
        for (int32_t y = NUMB_HEIGHT; y >= -1; y--)
            for (int32_t x = -1; x <= NUMB_WIDTH; x++) {
                if (!numb_is_wall(arena, x, y))
                    continue;
                scrap_vec2 at = kit_to_screen(stage->canvas, scrap_v2((float)x + 0.5f, (float)y + 0.5f));
                if (pass == 0)
                    kit_fill(stage->canvas, (kit_rect){at.x - 10, at.y - 10, 20, 20}, 0x1C1D36FF);
                else
                    brawl_icon(stage, "wall", at, (kit_look){.frame = (int)(variety_at(x, y) % 12)});
            }
}

void brawl_draw_bumpers(const brawl_stage *stage, const numb_arena *arena) {
    for (int i = 0; i < NUMB_BUMPERS; i++) {
        float since = stage->seconds - stage->view->bumper_hit_at[i];
        float wobble = since < 1 ? 0.3f * expf(-6 * since) * cosf(28 * since) : 0;
        brawl_put(stage, "ripple", arena->bumpers[i], (kit_look){.frame = 3 * i, .scale = 1.5f});
        brawl_put(stage, "bumper", arena->bumpers[i], (kit_look){.frame = i, .scale = 1 + wobble});
    }
}

/* Each wave of creatures comes in with one of water. */
void brawl_draw_surf(const brawl_stage *stage) {
    const kit_sprite *surf = kit_sprite_named(stage->canvas, "surf");
    float front = 420 * (stage->seconds - stage->view->wave_at);
    if (!surf || front > KIT_WIDTH + (float)surf->width)
        return;
    kit_rect band = {front - (float)surf->width, 0, (float)surf->width, KIT_HEIGHT};
    kit_draw_tiled(stage->canvas, surf, band, scrap_v2(band.x, 0),
                   (kit_look){.frame = kit_frame_at(surf, stage->seconds)});
}
