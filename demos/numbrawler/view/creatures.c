/* A creature's body, and over all bodies its number and its shields. */
#include "stage.h"

#include <math.h>

static const char *sprite_for(const numb_enemy *enemy) {
    const brawl_creature *creature = &brawl_cast[enemy->rank];
    switch (enemy->pose) {
    case NUMB_WINDING_UP:
    case NUMB_PLOTTING:
    case NUMB_HOOKED:
        return creature->windup;
    case NUMB_ATTACKING:
    case NUMB_CHASING:
    case NUMB_THROWN:
        return creature->strike;
    default:
        return creature->sprite;
    }
}

/* Pixels above the bed. */
static float height_of(const numb_enemy *enemy) {
    if (enemy->pose == NUMB_HOPPING)
        return 10 * sinf(SCRAP_PI * enemy->progress);
    if (enemy->pose == NUMB_WINDING_UP && enemy->rank == NUMB_KING)
        return 7 * enemy->progress;
    return enemy->pose == NUMB_THROWN ? 5 : 0;
}

static kit_look look_of(const brawl_stage *stage, const numb_enemy *enemy) {
    bool radial = enemy->rank == NUMB_SPINNER || enemy->rank == NUMB_MAGNET;
    float age = ((float)enemy->pose_ticks + stage->alpha) * BRAWL_TICK;
    kit_look look = {.angle = radial ? 0 : enemy->heading, .flash = enemy->flash_ticks ? 0.6f : 0};
    if (enemy->pose == NUMB_APPEARING) {
        look.scale = 0.4f + 0.6f * enemy->progress;
        look.tint = kit_fade(0x0A2A40FF, 0.15f + 0.5f * enemy->progress);
    } else if (enemy->pose == NUMB_PHASED) {
        look.tint = 0x60B0B868;
    } else if (enemy->pose == NUMB_THROWN) {
        look.angle += 22 * age;
    } else if (enemy->pose == NUMB_DIZZY) {
        look.angle += 0.3f * sinf(14 * age);
        look.scale = 1 + 0.35f * expf(-9 * age);
    } else if (enemy->pose == NUMB_WINDING_UP) {
        look.flash = scrap_max(look.flash, 0.4f * enemy->progress * (float)(enemy->pose_ticks / 4 % 2));
    }
    return look;
}

void brawl_draw_creature(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id) {
    scrap_vec2 at = kit_to_screen(stage->canvas, brawl_place_of(stage, enemy));
    kit_look look = look_of(stage, enemy);
    look.frame = (int)id.index;
    if (enemy->pose != NUMB_APPEARING && enemy->pose != NUMB_PHASED)
        brawl_icon(stage, "shadow", scrap_v2(at.x + 2, at.y + 4),
                   (kit_look){.scale = 1.9f * numb_kinds[enemy->rank].radius});
    at.y -= height_of(enemy);
    brawl_icon(stage, sprite_for(enemy), at, look);
}

/* They line the lower rim, clear of the number. */
static void draw_shields(const brawl_stage *stage, const numb_enemy *enemy, scrap_vec2 at, float radius) {
    float spacing = scrap_min(9.5f / radius, 0.58f);
    float first = SCRAP_PI / 2 + spacing * (float)(numb_kinds[enemy->rank].shields - 1) / 2;
    brawl_icon(stage, "shield_ring", at,
               (kit_look){.scale = radius / 21, .flash = enemy->flash_ticks ? 1 : 0});
    for (uint32_t i = 0; i < enemy->shields; i++)
        brawl_icon(stage, "shield", brawl_ahead(at, first - spacing * (float)i, radius),
                   (kit_look){.frame = (int)i});
}

void brawl_draw_rank(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id) {
    scrap_vec2 at = kit_to_screen(stage->canvas, brawl_place_of(stage, enemy));
    kit_look tag = {.frame = (int)enemy->rank, .scale = 1.5f};
    if (enemy->pose == NUMB_APPEARING) {
        tag.tint = kit_fade(KIT_WHITE, 0.25f + 0.5f * enemy->progress);
        brawl_icon(stage, "tag", at, tag);
        return;
    }
    float radius = numb_kinds[enemy->rank].radius * BRAWL_SCALE + 7;
    at.y -= height_of(enemy);
    scrap_vec2 head = {at.x, at.y - radius + 10};
    if (enemy->shields > 0)
        draw_shields(stage, enemy, at, radius);
    /* At the top of the screen the number slides round to the side, or the gauges would hide it. */
    float reach = radius + 5, rise = scrap_clamp(at.y - 38, 0, reach);
    at = scrap_v2(at.x + sqrtf(reach * reach - rise * rise), at.y - rise);
    if (enemy->shields == 0)
        at.y -= 2 * fabsf(sinf(5 * stage->seconds + (float)id.index));
    brawl_icon(stage, enemy->shields ? "tag" : "tag_bare", at, tag);
    if (enemy->pose == NUMB_DIZZY || (enemy->pose == NUMB_RECOVERING && enemy->rank == NUMB_BOULDER))
        brawl_icon(stage, "dizzy", head, (kit_look){0});
}
