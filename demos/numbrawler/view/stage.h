/* One frame: what all of its parts need, the marks that they share, and the parts themselves. */
#ifndef BRAWL_STAGE_H
#define BRAWL_STAGE_H

#include "view.h"

typedef struct brawl_stage {
    kit_app *app;
    kit_canvas *canvas;
    kit_ui *ui;
    brawl_view *view;
    numb_game *game; /* NULL on the title screen. */
    float alpha, seconds;
} brawl_stage;

/* It also sets the camera. */
brawl_stage brawl_stage_of(kit_app *app, float alpha);

/* A sprite at a place on the screen. An animation runs by itself, `look.frame` frames ahead. */
void brawl_icon(const brawl_stage *stage, const char *name, scrap_vec2 at, kit_look look);
/* The same in the world, as are the rest. */
void brawl_put(const brawl_stage *stage, const char *name, scrap_vec2 at, kit_look look);
void brawl_line(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, float pixels, kit_color color);
void brawl_dashed_ring(const brawl_stage *stage, scrap_vec2 center, float radius, float pixels,
                       kit_color color);
/* Arrowheads that march from one point to another. */
void brawl_chevrons(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, kit_color color);

static inline scrap_vec2 brawl_place_of(const brawl_stage *stage, const numb_enemy *enemy) {
    return scrap_vec2_lerp(enemy->previous, enemy->position, stage->alpha);
}
static inline scrap_vec2 brawl_hero_place(const brawl_stage *stage) {
    return scrap_vec2_lerp(stage->game->pem->previous, stage->game->pem->position, stage->alpha);
}
static inline scrap_vec2 brawl_ahead(scrap_vec2 from, float angle, float distance) {
    return scrap_vec2_add_scaled(from, scrap_vec2_from_angle(angle), distance);
}

void brawl_draw_floor(const brawl_stage *stage);
void brawl_draw_walls(const brawl_stage *stage, const numb_arena *arena);
void brawl_draw_bumpers(const brawl_stage *stage, const numb_arena *arena);
void brawl_draw_surf(const brawl_stage *stage);
void brawl_draw_warning(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void brawl_draw_creature(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void brawl_draw_rank(const brawl_stage *stage, const numb_enemy *enemy, scrap_item_id id);
void brawl_draw_rope(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, float slack);
void brawl_draw_hero(const brawl_stage *stage);
void brawl_draw_shots(const brawl_stage *stage);
void brawl_draw_aim(const brawl_stage *stage);
void brawl_draw_hint(const brawl_stage *stage);
void brawl_draw_hud(const brawl_stage *stage);
void brawl_draw_coaching(const brawl_stage *stage);

#endif
