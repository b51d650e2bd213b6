/* What every part of the view draws with. */
#include "view.h"

#include <stdio.h>

view_stage view_stage_of(kit_app *app, float alpha) {
    sauth_view *view = app->view;
    const sauth_game *game = app->run;
    scrap_vec2 shake = kit_feedback_offset(app, &view->feedback);
    if (game && view->pace > 0)
        shake = scrap_vec2_add_scaled(shake, scrap_shake_offset(&game->run->shake),
                                      (float)app->preferences.shake / 100);
    kit_set_camera(app->canvas, shake, VIEW_ART_SCALE);
    float early = (1 - alpha) * VIEW_TICK_SECONDS;
    return (view_stage){.app = app,
                        .view = view,
                        .game = game,
                        .canvas = app->canvas,
                        .ui = app->ui,
                        .alpha = alpha,
                        .seconds = view->seconds - early,
                        .flight_seconds = view->flight_seconds - early * view->pace,
                        .zoom = 1};
}

void view_put_frame(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look) {
    look.scale = kit_or(look.scale, 1) * stage->zoom;
    kit_draw_sprite(stage->canvas, kit_sprite_named(stage->canvas, sprite), kit_to_screen(stage->canvas, at),
                    look);
}

void view_put(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look) {
    look.frame += kit_frame_at(kit_sprite_named(stage->canvas, sprite), stage->flight_seconds);
    view_put_frame(stage, sprite, at, look);
}

void view_glow(const view_stage *stage, scrap_vec2 at, float radius, kit_color color, float strength) {
    const float sprite_radius = 48 / VIEW_ART_SCALE;
    if (strength > 0)
        view_put_frame(
            stage, "glow", at,
            (kit_look){.scale = radius / sprite_radius, .tint = kit_fade(color, strength), .additive = true});
}

float view_pulse(const view_stage *stage, float rate) {
    return 0.5f - 0.5f * scrap_cos(stage->seconds * rate * SCRAP_TAU);
}

float view_afterglow(const view_stage *stage, float moment, float seconds) {
    return scrap_clamp(1 - (stage->seconds - moment) / seconds, 0, 1);
}

const kit_sprite *view_card_icon(kit_canvas *canvas, uint32_t card) {
    char name[64];
    snprintf(name, sizeof name, "icon_%s", sauth_card_key(card));
    const kit_sprite *icon = kit_sprite_named(canvas, name);
    return icon ? icon : kit_sprite_named(canvas, "icon_plain");
}
