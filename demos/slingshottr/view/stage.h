/* Cameras, and what every part of the view draws with. */
#ifndef SLING_STAGE_H
#define SLING_STAGE_H

#include "view.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* One pane at one moment. On the title screen there is no game. */
typedef struct view_stage {
    kit_app *app;
    sling_view *view;
    const sling_game *game;
    kit_canvas *canvas;
    kit_ui *ui;
    const view_pane *pane;
    uint32_t pane_index;
    const sling_player *player; /* Whose pane it is, or NULL. */
    scrap_camera camera;
    float alpha, seconds;
} view_stage;

void view_lay_out_panes(kit_app *app);
void view_move_cameras(kit_app *app, bool cut);
/* Shakes each pane by how near it is. */
void view_shake(kit_app *app, scrap_vec2 at, float amount, float reach);

/* Also points the canvas's camera at the pane. */
view_stage view_stage_of(kit_app *app, uint32_t pane, float alpha);
void view_look_through(const view_stage *stage, const scrap_camera *camera);

/* Where a body is drawn, between the last two ticks. */
scrap_pose view_pose(const kit_app *app, scrap_body_id body, float alpha);

/* Draws a sprite in the world, at the camera's zoom. One with a frame rate of its own plays by itself,
 * `look.frame` frames ahead. */
void view_put(const view_stage *stage, const char *sprite, scrap_pose pose, kit_look look);
/* The same, but it shows `look.frame` itself. */
void view_put_frame(const view_stage *stage, const char *sprite, scrap_pose pose, kit_look look);
void view_glow(const view_stage *stage, scrap_vec2 at, float radius, kit_color color, float strength);
/* Draws a sprite on the screen. */
void view_icon(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look);

/* Outlined text that reads over anything. */
kit_text_style view_ink(kit_color color, kit_align align);
kit_text_style view_headline(kit_color color, float size);

/* From 0 to 1 and back, `rate` times a second. */
float view_pulse(const view_stage *stage, float rate);
/* 1 at a moment on the view's clock, falling to 0 over `seconds`. */
float view_afterglow(const view_stage *stage, float moment, float seconds);

typedef struct view_label {
    char text[VIEW_NAME_SIZE];
} view_label;

view_label view_name(const sling_view *view, uint32_t seat);
/* Exact up to five digits, and then as 123k or 12.3M. */
view_label view_amount(int64_t amount);

static inline scrap_pose view_upright(scrap_vec2 at) {
    return (scrap_pose){at, {1, 0}};
}
static inline scrap_pose view_part_of(scrap_pose whole, float x, float y) {
    return (scrap_pose){scrap_pose_apply(whole, scrap_v2(x, y)), whole.rotation};
}
static inline scrap_vec2 view_middle(kit_rect rect) {
    return scrap_v2(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

#endif
