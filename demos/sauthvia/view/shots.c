/* What each kind of shot looks and sounds like. */
#include "view.h"

static const view_missile missiles[SAUTH_SHOT_KIND_COUNT] = {
    [SAUTH_SHOT_SPELL] = {"shot_spell", "spell", 0, VIEW_ROSE, 0},
    [SAUTH_SHOT_ICE] = {"shot_ice", "ice", 0, VIEW_ICE, 0},
    [SAUTH_SHOT_DART] = {"shot_arrow", "arrow", 0, VIEW_RED, 0},
    [SAUTH_SHOT_ARROW] = {"shot_arrow", "arrow", 0, VIEW_RED, 0},
    [SAUTH_SHOT_BOLT] = {"shot_bolt", "bolt", 0, VIEW_RED, 0},
    [SAUTH_SHOT_FIREBALL] = {"shot_fireball", "fireball", 0.18f, VIEW_FLAME, 0.012f},
    [SAUTH_SHOT_BREATH] = {"shot_breath", "breath", 0.4f, VIEW_FLAME, 0.14f},
    [SAUTH_SHOT_FROST] = {"shot_frost", "frost", 0.9f, VIEW_ICE, 0.03f},
    [SAUTH_SHOT_WHEEL] = {"shot_fireball", "wheel", 0.2f, VIEW_FLAME, 0.03f},
    [SAUTH_SHOT_BOMB] = {"shot_comet", "comet", 0.24f, VIEW_FLAME, 0.05f},
    [SAUTH_SHOT_WISP] = {"shot_wisp", "wisp", 0.16f, VIEW_LEAF, 0},
    [SAUTH_SHOT_LANCE] = {"shot_lance", "lance", 0.16f, VIEW_GOLD, 0.04f},
};

const view_missile *view_missile_of(uint64_t user) {
    uint64_t kind = user & SAUTH_SHOT_KIND_MASK;
    return &missiles[kind < SAUTH_SHOT_KIND_COUNT && missiles[kind].sprite ? kind : SAUTH_SHOT_FIREBALL];
}

static const float largest = 2; /* Beyond this scale only the glow grows, or the fire would hide the sky. */

static void draw_shot(const view_stage *stage, const scrap_projectile_status *shot, int variety) {
    const view_missile *missile = view_missile_of(shot->user);
    uint64_t kind = shot->user & SAUTH_SHOT_KIND_MASK;
    bool chills = kind == SAUTH_SHOT_FIREBALL && (shot->user & SAUTH_SHOT_SLOWS);
    bool turned = (shot->user & SAUTH_SHOT_DEFLECTED) != 0;
    scrap_vec2 at = scrap_vec2_lerp(shot->position, shot->previous, (1 - stage->alpha) * stage->view->pace);
    float fading = scrap_clamp(shot->seconds_left * (kind == SAUTH_SHOT_FROST ? 2.0f : 8.0f), 0.2f, 1);
    kit_look look = {.frame = variety,
                     .angle = scrap_atan2(shot->velocity.y, shot->velocity.x),
                     .scale = missile->radius > 0 ? scrap_min(shot->radius / missile->radius, largest) : 1,
                     .tint = kit_fade(turned ? VIEW_GOLD : KIT_WHITE, fading)};
    kit_color halo = chills ? VIEW_ICE : turned ? VIEW_GOLD : missile->color;
    if (kind != SAUTH_SHOT_FROST)
        view_glow(stage, at, 0.45f + shot->radius, halo, 0.55f * fading);
    view_put(stage, chills ? "shot_chill" : missile->sprite, at, look);
}

void view_draw_shots(const view_stage *stage, uint32_t team) {
    const scrap_projectiles *shots = stage->game->projectiles;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(shots, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(shots, id);
        if (shot.team == team)
            draw_shot(stage, &shot, (int)id.index);
    }
}
