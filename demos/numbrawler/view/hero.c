/* Pem, her hook, and all that is shot. */
#include "stage.h"

#include <math.h>

void brawl_draw_rope(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, float slack) {
    scrap_vec2 points[16], side = scrap_vec2_perp(scrap_vec2_direction(from, to));
    const int last = SCRAP_COUNT_OF(points) - 1;
    for (int i = 0; i <= last; i++) {
        float share = (float)i / (float)last;
        float sway = slack * sinf(SCRAP_PI * share) * sinf(9 * share - 14 * stage->seconds);
        points[i] =
            kit_to_screen(stage->canvas, scrap_vec2_add_scaled(scrap_vec2_lerp(from, to, share), side, sway));
    }
    kit_draw_strip(stage->canvas, kit_sprite_named(stage->canvas, "rope"), points, last + 1, 0,
                   (kit_look){0});
}

static const char *sprite_for(const numb_pem *hero) {
    switch (hero->pose) {
    case NUMB_PEM_DEAD:
        return "hero_dead";
    case NUMB_PEM_HURT:
    case NUMB_PEM_THROWING:
        return "hero_hurt";
    case NUMB_PEM_FLYING:
        return "hero_fly";
    default:
        return hero->reload_ticks ? "hero_shoot" : hero->pose == NUMB_PEM_RUNNING ? "hero_run" : "hero_idle";
    }
}

void brawl_draw_hero(const brawl_stage *stage) {
    const numb_pem *hero = stage->game->pem;
    scrap_vec2 at = brawl_hero_place(stage);
    kit_look look = {.mirror = cosf(hero->aim) < 0, .flash = hero->pose == NUMB_PEM_HURT ? 0.5f : 0};
    if (hero->pose == NUMB_PEM_FLYING)
        look = (kit_look){.angle = scrap_vec2_angle(scrap_vec2_sub(hero->hook, hero->previous))};
    else if (hero->pose == NUMB_PEM_THROWING)
        look.angle = (look.mirror ? -1.0f : 1.0f) * scrap_min(0.6f * (float)hero->pose_ticks, SCRAP_TAU);
    if (hero->pose != NUMB_PEM_DEAD && hero->grace_ticks / 4 % 2)
        look.tint = kit_fade(KIT_WHITE, 0.4f);
    brawl_put(stage, "shadow", scrap_v2(at.x + 0.05f, at.y - 0.35f), (kit_look){.squash = 0.6f});
    if (hero->pose == NUMB_PEM_HOOKING || hero->pose == NUMB_PEM_FLYING)
        brawl_draw_rope(stage, at, hero->hook, hero->pose == NUMB_PEM_HOOKING ? 0.35f : 0.05f);
    brawl_put(stage, sprite_for(hero), at, look);
}

void brawl_draw_shots(const brawl_stage *stage) {
    for (scrap_projectile_id id = {0}; scrap_projectile_next(stage->game->shots, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(stage->game->shots, id);
        scrap_vec2 at = scrap_vec2_lerp(shot.previous, shot.position, stage->alpha);
        if (shot.user != NUMB_SHOT_PEM)
            brawl_line(stage, scrap_vec2_add_scaled(at, shot.velocity, -0.07f), at, 3,
                       kit_fade(BRAWL_DANGER, 0.45f));
        brawl_put(stage, shot.user == NUMB_SHOT_PEM ? "shot_hero" : "shot_enemy", at,
                  (kit_look){.angle = scrap_vec2_angle(shot.velocity),
                             .scale = shot.user == NUMB_SHOT_SNIPER ? 1.5f : 1});
    }
}
