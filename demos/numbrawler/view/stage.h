/* One frame: what all of its parts need, the marks that they share, and the parts themselves. */
#ifndef TIDE_STAGE_H
#define TIDE_STAGE_H

#include "view.h"

typedef struct tide_stage {
    kit_app *app;
    kit_canvas *canvas;
    kit_ui *ui;
    tide_view *view;
    numb_game *game; /* NULL on the title screen. */
    float alpha, seconds;
} tide_stage;

/* It also sets the camera. */
tide_stage tide_stage_of(kit_app *app, float alpha);

/* A sprite at a place on the screen. An animation runs by itself, `look.frame` frames ahead. */
void tide_icon(const tide_stage *stage, const char *name, scrap_vec2 at, kit_look look);
/* The same in the world, as are the rest. */
void tide_put(const tide_stage *stage, const char *name, scrap_vec2 at, kit_look look);
void tide_line(const tide_stage *stage, scrap_vec2 from, scrap_vec2 to, float pixels, kit_color color);
void tide_dashed_ring(const tide_stage *stage, scrap_vec2 center, float radius, float pixels,
                      kit_color color);
/* Arrowheads that march from one point to another. */
void tide_chevrons(const tide_stage *stage, scrap_vec2 from, scrap_vec2 to, kit_color color);

static inline scrap_vec2 tide_place_of(const tide_stage *stage, const numb_enemy *enemy) {
    return scrap_vec2_lerp(enemy->previous, enemy->position, stage->alpha);
}
static inline scrap_vec2 tide_hero_place(const tide_stage *stage) {
    return scrap_vec2_lerp(stage->game->pem->previous, stage->game->pem->position, stage->alpha);
}
static inline scrap_vec2 tide_ahead(scrap_vec2 from, float angle, float distance) {
    return scrap_vec2_add_scaled(from, scrap_vec2_from_angle(angle), distance);
}

void tide_draw_water(const tide_stage *stage);
void tide_draw_rocks(const tide_stage *stage, const numb_arena *arena);
void tide_draw_posts(const tide_stage *stage, const numb_arena *arena);
void tide_draw_surf(const tide_stage *stage);
void tide_draw_warning(const tide_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void tide_draw_creature(const tide_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void tide_draw_rank(const tide_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void tide_draw_arm(const tide_stage *stage, scrap_vec2 from, scrap_vec2 to, float slack);
void tide_draw_hero(const tide_stage *stage);
void tide_draw_shots(const tide_stage *stage);
void tide_draw_aim(const tide_stage *stage);
void tide_draw_hint(const tide_stage *stage);
void tide_draw_hud(const tide_stage *stage);
void tide_draw_coaching(const tide_stage *stage);

#endif
