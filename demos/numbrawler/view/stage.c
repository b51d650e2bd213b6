#include "stage.h"

#include <math.h>

brawl_stage brawl_stage_of(kit_app *app, float alpha) {
    brawl_view *view = app->view;
    scrap_vec2 middle = {NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f};
    kit_set_camera(app->canvas, scrap_vec2_add(middle, kit_feedback_offset(app, &view->feedback)),
                   BRAWL_SCALE);
    return (brawl_stage){.app = app,
                         .canvas = app->canvas,
                         .ui = app->ui,
                         .view = view,
                         .game = app->run,
                         .alpha = alpha,
                         .seconds = view->seconds + alpha * BRAWL_TICK};
}

void brawl_icon(const brawl_stage *stage, const char *name, scrap_vec2 at, kit_look look) {
    const kit_sprite *sprite = kit_sprite_named(stage->canvas, name);
    look.frame += kit_frame_at(sprite, stage->seconds);
    kit_draw_sprite(stage->canvas, sprite, at, look);
}

void brawl_put(const brawl_stage *stage, const char *name, scrap_vec2 at, kit_look look) {
    brawl_icon(stage, name, kit_to_screen(stage->canvas, at), look);
}

void brawl_line(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, float pixels, kit_color color) {
    kit_draw_line(stage->canvas, kit_to_screen(stage->canvas, from), kit_to_screen(stage->canvas, to), pixels,
                  color);
}

void brawl_dashed_ring(const brawl_stage *stage, scrap_vec2 center, float radius, float pixels,
                       kit_color color) {
    int dashes = 5 + (int)(radius * 5);
    float step = SCRAP_TAU / (float)dashes;
    for (int i = 0; i < dashes; i++) {
        float angle = step * ((float)i + 2 * stage->seconds);
        brawl_line(stage, brawl_ahead(center, angle, radius),
                   brawl_ahead(center, angle + 0.55f * step, radius), pixels, color);
    }
}

void brawl_chevrons(const brawl_stage *stage, scrap_vec2 from, scrap_vec2 to, kit_color color) {
    const float spacing = 0.6f;
    float length = scrap_vec2_distance(from, to), angle = scrap_vec2_angle(scrap_vec2_sub(to, from));
    float first = fmodf(2.5f * stage->seconds, spacing);
    for (int i = 0; first + spacing * (float)i < length; i++) {
        float along = first + spacing * (float)i;
        float opacity = scrap_min(scrap_min(along, length - along) / spacing, 1);
        brawl_put(stage, "chevron", brawl_ahead(from, angle, along),
                  (kit_look){.angle = angle, .tint = kit_fade(color, opacity)});
    }
}
