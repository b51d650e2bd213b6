/* The dragon, its enemies and their towers. */
#include "view.h"

#include <math.h>
#include <string.h>

enum {
    PIXIE,
    WYVERN,
    ARCHER
};

static const view_species species[] = {
    [PIXIE] = {"pixie", 0.25f, VIEW_LEAF, NULL, "swoop", "kill_small"},
    [WYVERN] = {"wyvern", 0.5f, VIEW_ICE, NULL, "screech", "kill_large"},
    [ARCHER] = {"archer", 0.4f, VIEW_GOLD, "bow", NULL, "kill_soldier"},
    {"fairy", 0.35f, VIEW_ROSE, NULL, "swoop", "kill_small"},
    {"wyvern_rider", 0.5f, 0xB468D6FF, NULL, "screech", "kill_large"},
    {"crossbowman", 0.4f, VIEW_ICE, "crossbow", NULL, "kill_soldier"},
};

static const kit_color frozen = 0xA8E4FFFF;

const view_species *view_species_of(const sauth_kind *kind) {
    for (size_t i = 0; i < SCRAP_COUNT_OF(species); i++)
        if (strcmp(kind->sprite, species[i].sprite) == 0)
            return &species[i];
    return &species[!kind->flies ? ARCHER : kind->radius < 0.4f ? PIXIE : WYVERN];
}

/* The game's own sprites grow with the radius in the data, in steps that keep them crisp. Any other is
 * drawn as it is, and a missing one is stood in for. */
static const char *sprite_of(const view_stage *stage, const sauth_kind *kind, float *scale) {
    const view_species *like = view_species_of(kind);
    bool is_new = strcmp(kind->sprite, like->sprite) != 0 && kit_sprite_named(stage->canvas, kind->sprite);
    *scale = is_new ? 1 : scrap_max(roundf(2 * kind->radius / like->radius) / 2, 0.5f);
    return is_new ? kind->sprite : like->sprite;
}

void view_draw_flyer(const view_stage *stage, const sauth_kind *kind, scrap_vec2 at, scrap_vec2 velocity,
                     kit_look look) {
    float pitch = 0.8f * scrap_atan2(velocity.y, fabsf(velocity.x) + 5);
    look.mirror = velocity.x < 1;
    look.angle = look.mirror ? -pitch : pitch;
    const char *sprite = sprite_of(stage, kind, &look.scale);
    view_put(stage, sprite, at, look);
}

static void draw_soldier(const view_stage *stage, const sauth_enemy *enemy, scrap_vec2 at, kit_look look) {
    const sauth_kind *kind = &stage->game->content->kinds[enemy->kind];
    const char *sprite = sprite_of(stage, kind, &look.scale);
    look.mirror = scrap_cos(enemy->gun.heading) < 0;
    if (enemy->role == SAUTH_WALKER)
        view_put(stage, sprite, at, look);
    else
        view_put_frame(stage, sprite, at,
                       (kit_look){.frame = 1,
                                  .scale = look.scale,
                                  .tint = look.tint,
                                  .flash = look.flash,
                                  .mirror = look.mirror});
    bool drawn = enemy->gun.target && enemy->gun.reload_ticks < 30;
    look.frame = drawn;
    look.angle = enemy->gun.heading;
    look.mirror = false;
    view_put_frame(stage, view_species_of(kind)->weapon, at, look);
    if (drawn)
        view_glow(stage, scrap_vec2_add_scaled(at, scrap_vec2_from_angle(look.angle), 0.4f * look.scale),
                  0.35f, VIEW_GOLD, 1 - (float)enemy->gun.reload_ticks / 30);
}

static void draw_tower(const view_stage *stage, scrap_vec2 top) {
    const kit_sprite *shaft = kit_sprite_named(stage->canvas, "tower_shaft");
    if (!shaft)
        return;
    kit_look lit = {.tint = view_ground_light(stage->view)};
    scrap_vec2 corner = kit_to_screen(stage->canvas, top);
    corner = scrap_v2(roundf(2 * corner.x - (float)shaft->width) / 2, corner.y + 12);
    float foot = kit_to_screen(stage->canvas, scrap_v2(0, SAUTH_GROUND)).y + 3;
    kit_draw_tiled(stage->canvas, shaft, (kit_rect){corner.x, corner.y, (float)shaft->width, foot - corner.y},
                   corner, lit);
    view_put(stage, "tower_top", scrap_v2(top.x, top.y - 12 / VIEW_ART_SCALE), lit);
    view_put_frame(stage, "tower_foot", scrap_v2(top.x, SAUTH_GROUND), lit);
}

static void draw_wounds(const view_stage *stage, scrap_vec2 above, float health) {
    scrap_vec2 at = kit_to_screen(stage->canvas, above);
    kit_fill_rounded(stage->canvas, (kit_rect){at.x - 10, at.y - 10, 20, 4}, VIEW_INK);
    kit_fill(stage->canvas, (kit_rect){at.x - 9, at.y - 9, 18 * health, 2}, VIEW_RED);
}

static void draw_enemy(const view_stage *stage, const sauth_enemy *enemy, scrap_vec2 at, int variety) {
    const sauth_kind *kind = &stage->game->content->kinds[enemy->kind];
    kit_look look = {.frame = variety,
                     .tint = enemy->slowed ? frozen : KIT_WHITE,
                     .flash = scrap_clamp((float)enemy->flash / 4, enemy->slowed ? 0.35f : 0, 1)};
    at.x += 0.025f * (float)enemy->flash;
    scrap_vec2 above = {at.x, at.y + kind->radius + 0.1f};
    if (enemy->role != SAUTH_FLYER) {
        draw_soldier(stage, enemy, at, look);
    } else {
        if (enemy->state == SCRAP_FLYER_WINDING_UP) {
            at.x += 0.05f * scrap_sin(70 * stage->flight_seconds);
            look.flash = scrap_max(look.flash, 0.7f * view_pulse(stage, 7));
            view_glow(stage, at, 0.6f + kind->radius, VIEW_RED, 1);
            scrap_vec2 mark = kit_to_screen(stage->canvas, above);
            kit_text(stage->canvas, scrap_v2(mark.x, mark.y - 26), kit_headline(stage->ui, VIEW_RED, 1.5f),
                     "!");
        }
        look.tint = kit_fade(look.tint, enemy->harmless ? 0.8f : 1);
        view_draw_flyer(stage, kind, at, enemy->velocity, look);
    }
    if (enemy->health < 1)
        draw_wounds(stage, above, enemy->health);
}

void view_draw_enemies(const view_stage *stage) {
    static const uint32_t back_to_front[] = {SAUTH_PERCHED, SAUTH_TOWER, SAUTH_WALKER, SAUTH_FLYER};
    const scrap_pool *enemies = stage->game->enemies;
    for (size_t i = 0; i < SCRAP_COUNT_OF(back_to_front); i++) {
        for (scrap_item_id id = {0}; scrap_pool_next(enemies, &id);) {
            const sauth_enemy *enemy = scrap_pool_get(enemies, id);
            if (enemy->role != back_to_front[i] ||
                (enemy->role == SAUTH_FLYER && enemy->state == SCRAP_FLYER_WAITING))
                continue;
            scrap_vec2 at = scrap_vec2_lerp(enemy->previous, enemy->position, stage->alpha);
            if (enemy->role == SAUTH_TOWER)
                draw_tower(stage, at);
            else
                draw_enemy(stage, enemy, at, (int)id.index);
        }
    }
}

static void draw_fall(const view_stage *stage, float scale) {
    const view_fall *fall = &stage->view->fall;
    if (!fall->landed)
        view_put_frame(stage, "dragon_roaring", scrap_vec2_lerp(fall->previous, fall->position, stage->alpha),
                       (kit_look){.frame = 2, .angle = fall->angle, .scale = scale, .tint = 0xB09098FF});
}

void view_draw_dragon(const view_stage *stage) {
    const sauth_view *view = stage->view;
    const sauth_dragon *dragon = &stage->game->run->dragon;
    if (stage->game->run->phase == SAUTH_DEAD) {
        draw_fall(stage, dragon->scale);
        return;
    }
    scrap_vec2 at = scrap_vec2_lerp(dragon->previous, dragon->position, stage->alpha);
    float recoil = view_afterglow(stage, view->roared_at, 0.14f),
          grown = view_afterglow(stage, view->picked_at, 0.45f);
    float swell = 0.3f * grown * scrap_sin(3 * SCRAP_PI * (1 - grown));
    bool blinks = dragon->grace / 4 % 2 == 1;
    kit_look look = {
        .frame = (int)(dragon->wing_beat * 8), .angle = dragon->tilt, .scale = dragon->scale * (1 + swell)};
    const char *sprite = recoil > 0 ? "dragon_roaring" : "dragon";
    for (int ghost = 3; dragon->haste && ghost > 0; ghost--) {
        scrap_vec2 wake = scrap_v2(-0.25f - 0.03f * dragon->velocity.x, -0.03f * dragon->velocity.y);
        look.tint = kit_fade(VIEW_GOLD, 0.45f - 0.11f * (float)ghost);
        view_put_frame(stage, sprite, scrap_vec2_add_scaled(at, wake, (float)ghost), look);
    }
    look.tint = kit_fade(KIT_WHITE, blinks ? 0.6f : 1);
    look.flash = scrap_max(view_afterglow(stage, view->hurt_at, 0.18f), grown * grown);
    view_put_frame(stage, sprite, scrap_v2(at.x - 0.09f * recoil * dragon->scale, at.y), look);
    if (dragon->shield && (dragon->shield > 40 || dragon->shield / 4 % 2 == 0))
        view_put(stage, "ward", at,
                 (kit_look){.scale = SAUTH_SHIELD_RADIUS * dragon->scale * VIEW_ART_SCALE / 40});
}
