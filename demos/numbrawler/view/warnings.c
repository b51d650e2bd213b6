/* Marks on the bed that tell what a creature is about to do. Red always means "not here". */
#include "stage.h"

static void shade_circle(const brawl_stage *stage, scrap_vec2 at, float radius, float progress) {
    scrap_vec2 center = kit_to_screen(stage->canvas, at);
    kit_fill_circle(stage->canvas, center, radius * BRAWL_SCALE * progress, kit_fade(BRAWL_DANGER, 0.5f));
    brawl_dashed_ring(stage, at, radius, 1.5f, BRAWL_DANGER);
}

static void point_the_way(const brawl_stage *stage, scrap_vec2 at, float angle, float length) {
    brawl_chevrons(stage, brawl_ahead(at, angle, 0.7f), brawl_ahead(at, angle, 0.7f + length), BRAWL_DANGER);
}

static void draw_arc(const brawl_stage *stage, scrap_vec2 at, float heading, float half_angle, float radius,
                     float pixels, kit_color color) {
    const int pieces = 10;
    float step = 2 * half_angle / (float)pieces;
    for (int i = 0; i < pieces; i++) {
        float angle = heading - half_angle + step * (float)i;
        brawl_line(stage, brawl_ahead(at, angle, radius), brawl_ahead(at, angle + step, radius), pixels,
                   color);
    }
}

/* Faint arcs show the side from which it sees a throw coming. */
static void warn_of_ghost(const brawl_stage *stage, const numb_enemy *enemy, scrap_vec2 at) {
    if (enemy->pose == NUMB_WINDING_UP)
        point_the_way(stage, at, enemy->heading, 3);
    for (int i = 0; i < 3 && enemy->pose == NUMB_ROAMING; i++)
        draw_arc(stage, at, enemy->heading, NUMB_GHOST_HALF_ANGLE, 1.3f + 0.5f * (float)i, 1.5f,
                 kit_fade(BRAWL_DUST, 0.5f - 0.15f * (float)i));
}

static void warn_of_duellist(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id,
                             scrap_vec2 at) {
    scrap_vec2 nodes[NUMB_MAX_ROUTE];
    uint32_t count = numb_find_route(stage->game, id, nodes);
    for (uint32_t i = 0; i < count; i++) {
        brawl_chevrons(stage, at, nodes[i], BRAWL_DANGER);
        at = nodes[i];
        kit_draw_ring(stage->canvas, kit_to_screen(stage->canvas, at), 4, 2, BRAWL_DANGER);
    }
    if (count > 0 || enemy->pose == NUMB_WINDING_UP)
        shade_circle(stage, at, NUMB_SLASH_RANGE, count > 0 ? 0 : enemy->progress);
    if (enemy->pose == NUMB_ATTACKING) {
        const kit_sprite *swipe = kit_sprite_named(stage->canvas, "swipe");
        kit_draw_sprite(stage->canvas, swipe, kit_to_screen(stage->canvas, at),
                        (kit_look){.frame = kit_frame_once(swipe, (float)enemy->pose_ticks * BRAWL_TICK),
                                   .angle = enemy->heading,
                                   .scale = 1.4f});
    }
}

static void warn_of_sniper(const brawl_stage *stage, const numb_enemy *enemy, scrap_vec2 at) {
    if (enemy->pose == NUMB_WINDING_UP) {
        brawl_line(stage, at, enemy->sight_end, 2, kit_fade(BRAWL_DANGER, 0.5f + 0.5f * enemy->progress));
    } else if (enemy->pose == NUMB_ATTACKING) {
        brawl_line(stage, at, enemy->sight_end, 4, kit_fade(BRAWL_DANGER, 0.7f));
        brawl_line(stage, at, enemy->sight_end, 1, KIT_WHITE);
    }
}

static void warn_of_magnet(const brawl_stage *stage, const numb_enemy *enemy, scrap_vec2 at) {
    const float whirl_radius = 3.5f;
    bool pulling = enemy->pose == NUMB_ATTACKING;
    if (enemy->pose == NUMB_APPEARING || enemy->pose == NUMB_THROWN)
        return;
    brawl_put(stage, "whirl", at,
              (kit_look){.angle = -(pulling ? 7 : 1.2f) * stage->seconds,
                         .scale = (pulling ? NUMB_PULL_RANGE : NUMB_STEAL_RANGE) / whirl_radius,
                         .tint = kit_fade(KIT_WHITE, pulling ? 0.8f : 0.4f)});
    if (pulling || enemy->pose == NUMB_WINDING_UP)
        brawl_dashed_ring(stage, at, NUMB_PULL_RANGE, 1.5f,
                          kit_fade(BRAWL_DANGER, pulling ? 1 : enemy->progress));
}

static void warn_of_king(const brawl_stage *stage, const numb_enemy *enemy, scrap_vec2 at) {
    if (enemy->pose == NUMB_ROAMING || enemy->pose == NUMB_WINDING_UP)
        draw_arc(stage, at, enemy->heading, NUMB_GUARD_HALF_ANGLE, 1.7f, 3, brawl_cast[NUMB_KING].color);
    if (enemy->pose == NUMB_WINDING_UP)
        shade_circle(stage, at, NUMB_STOMP_RANGE, enemy->progress);
    if (enemy->pose != NUMB_ATTACKING)
        return;
    scrap_vec2 center = kit_to_screen(stage->canvas, at);
    float radius = NUMB_STOMP_RANGE * BRAWL_SCALE * enemy->progress;
    kit_draw_ring(stage->canvas, center, radius, 8, kit_fade(BRAWL_DANGER, 0.7f));
    kit_draw_ring(stage->canvas, center, radius, 3, KIT_WHITE);
}

void brawl_draw_warning(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id) {
    scrap_vec2 at = brawl_place_of(stage, enemy);
    bool winding = enemy->pose == NUMB_WINDING_UP;
    if (enemy->pose == NUMB_APPEARING)
        brawl_dashed_ring(stage, at, numb_kinds[enemy->rank].radius + 1.2f - 0.8f * enemy->progress, 1.5f,
                          kit_fade(BRAWL_PALE, 0.8f));
    if (enemy->rank == NUMB_SPINNER && winding)
        for (int arm = 0; arm < 4; arm++)
            point_the_way(stage, at, ((float)arm + 0.5f) * SCRAP_PI / 2, 1.8f);
    else if (enemy->rank == NUMB_BOULDER && winding)
        point_the_way(stage, at, enemy->heading, 1.5f + 4 * enemy->progress);
    else if (enemy->rank == NUMB_GHOST)
        warn_of_ghost(stage, enemy, at);
    else if (enemy->rank == NUMB_DUELLIST)
        warn_of_duellist(stage, enemy, id, at);
    else if (enemy->rank == NUMB_SNIPER)
        warn_of_sniper(stage, enemy, at);
    else if (enemy->rank == NUMB_MAGNET)
        warn_of_magnet(stage, enemy, at);
    else if (enemy->rank == NUMB_KING)
        warn_of_king(stage, enemy, at);
}
