#include "stage.h"

const kit_color view_seat_colors[SLING_MAX_PLAYERS] = {0x5CC8FFFF, 0xFF78C0FF, 0x8CF060FF, 0xFFD84CFF,
                                                       0xC090FFFF};

/* The camera pulls back by this share at the speed of a fast ship, in metres a second. */
static const float speed_zoom = 0.3f, fast = 30;

void view_lay_out_panes(kit_app *app) {
    sling_view *view = app->view;
    uint32_t players = app->local_players;
    uint32_t rows = players > 2 ? 2 : 1, columns = players > 4 ? 3 : players > 1 ? 2 : 1;
    view->pane_count = rows * columns;
    for (uint32_t i = 0; i < view->pane_count; i++) {
        uint32_t column = i % columns, row = i / columns;
        uint32_t left = KIT_WIDTH * column / columns, right = KIT_WIDTH * (column + 1) / columns;
        float height = KIT_HEIGHT / (float)rows;
        view_pane *pane = &view->panes[i];
        pane->area = (kit_rect){(float)left, (float)row * height, (float)(right - left), height};
        pane->rest_zoom = rows > 1 ? 5 : columns > 1 ? 7.5f : 8.75f;
        pane->camera = scrap_camera_make(scrap_v2(pane->area.w, pane->area.h), pane->rest_zoom);
        pane->camera.bounds =
            (scrap_aabb){{-SLING_SECTOR_HALF, -SLING_SECTOR_HALF}, {SLING_SECTOR_HALF, SLING_SECTOR_HALF}};
        pane->camera.look_ahead = 0.42f;
        pane->camera.max_look_ahead = 13;
        pane->camera.look_ahead_rate = 2.5f;
        pane->camera.zoom_rate = 1.2f;
        pane->shake = scrap_shake_make(i);
        pane->seat = i < players ? app->seat_of[i] : SLING_MAX_PLAYERS;
    }
}

/* The pane's own ship, or a team-mate's once that is lost. */
static const sling_player *subject_of(const sling_game *game, const view_pane *pane) {
    for (uint32_t i = 0; i < SLING_MAX_PLAYERS && pane->seat < SLING_MAX_PLAYERS; i++) {
        const sling_player *player = &game->players[(pane->seat + i) % SLING_MAX_PLAYERS];
        if (view_has_ship(player))
            return player;
    }
    return NULL;
}

void view_move_cameras(kit_app *app, bool cut) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    for (uint32_t i = 0; i < view->pane_count; i++) {
        view_pane *pane = &view->panes[i];
        const sling_player *subject = subject_of(game, pane);
        scrap_vec2 target = pane->camera.position, velocity = {0, 0};
        if (subject) {
            target = view_pose(app, subject->body, 1).position;
            velocity = scrap_body_velocity(game->world, subject->body);
        }
        float haste = scrap_min(scrap_vec2_length(velocity) / fast, 1);
        pane->camera.target_zoom = pane->rest_zoom * (1 - speed_zoom * haste);
        if (cut)
            scrap_camera_snap(&pane->camera, target);
        pane->last_camera = pane->camera;
        scrap_camera_follow(&pane->camera, target, velocity, VIEW_TICK_SECONDS);
        scrap_shake_advance(&pane->shake, VIEW_TICK_SECONDS);
        pane->camera.offset =
            scrap_vec2_scale(scrap_shake_offset(&pane->shake), (float)app->preferences.shake / 100);
    }
}

void view_shake(kit_app *app, scrap_vec2 at, float amount, float reach) {
    sling_view *view = app->view;
    for (uint32_t i = 0; i < view->pane_count; i++) {
        view_pane *pane = &view->panes[i];
        scrap_shake_add_at(&pane->shake, amount, scrap_vec2_distance(at, pane->camera.position), reach);
    }
}

view_stage view_stage_of(kit_app *app, uint32_t pane, float alpha) {
    sling_view *view = app->view;
    view_stage stage = {.app = app,
                        .view = view,
                        .game = app->run,
                        .canvas = app->canvas,
                        .ui = app->ui,
                        .pane = &view->panes[pane],
                        .pane_index = pane,
                        .alpha = alpha,
                        .seconds = view->seconds + (alpha - 1) * VIEW_TICK_SECONDS};
    if (stage.game && stage.pane->seat < SLING_MAX_PLAYERS)
        stage.player = &stage.game->players[stage.pane->seat];
    stage.camera = scrap_camera_lerp(&stage.pane->last_camera, &stage.pane->camera, alpha);
    view_look_through(&stage, &stage.camera);
    return stage;
}

void view_look_through(const view_stage *stage, const scrap_camera *camera) {
    scrap_vec2 screen_middle = {KIT_WIDTH / 2.0f - stage->pane->area.x,
                                KIT_HEIGHT / 2.0f - stage->pane->area.y};
    kit_set_camera(stage->canvas, scrap_camera_to_world(camera, screen_middle), camera->zoom);
}

scrap_pose view_pose(const kit_app *app, scrap_body_id body, float alpha) {
    const sling_game *game = app->run;
    const sling_view *view = app->view;
    if (view->client)
        return scrap_client_pose(view->client, body, alpha);
    return scrap_pose_lerp(scrap_body_previous_pose(game->world, body), scrap_body_pose(game->world, body),
                           alpha);
}

void view_put_frame(const view_stage *stage, const char *sprite, scrap_pose pose, kit_look look) {
    look.angle += scrap_rot_angle(pose.rotation);
    look.scale = kit_or(look.scale, 1) * stage->camera.zoom / VIEW_ART_SCALE;
    kit_draw_sprite(stage->canvas, kit_sprite_named(stage->canvas, sprite),
                    kit_to_screen(stage->canvas, pose.position), look);
}

void view_put(const view_stage *stage, const char *sprite, scrap_pose pose, kit_look look) {
    look.frame += kit_frame_at(kit_sprite_named(stage->canvas, sprite), stage->seconds);
    view_put_frame(stage, sprite, pose, look);
}

void view_glow(const view_stage *stage, scrap_vec2 at, float radius, kit_color color, float strength) {
    const float sprite_radius = 3.2f;
    if (strength > 0)
        view_put(
            stage, "glow", view_upright(at),
            (kit_look){.scale = radius / sprite_radius, .tint = kit_fade(color, strength), .additive = true});
}

void view_icon(const view_stage *stage, const char *sprite, scrap_vec2 at, kit_look look) {
    const kit_sprite *picture = kit_sprite_named(stage->canvas, sprite);
    look.frame += kit_frame_at(picture, stage->seconds);
    kit_draw_sprite(stage->canvas, picture, at, look);
}

kit_text_style view_ink(kit_color color, kit_align align) {
    return (kit_text_style){.color = color, .outline = (VIEW_INK & ~0xFFu) | (color & 0xFF), .align = align};
}

kit_text_style view_headline(kit_color color, float size) {
    kit_text_style style = view_ink(color, KIT_CENTER);
    style.size = size;
    style.bold = true;
    return style;
}

float view_pulse(const view_stage *stage, float rate) {
    return 0.5f - 0.5f * scrap_cos(stage->seconds * rate * SCRAP_TAU);
}

float view_afterglow(const view_stage *stage, float moment, float seconds) {
    return scrap_clamp(1 - (stage->seconds - moment) / seconds, 0, 1);
}

view_label view_name(const sling_view *view, uint32_t seat) {
    view_label label;
    if (view->names[seat][0])
        kit_copy_text(label.text, sizeof label.text, view->names[seat]);
    else
        snprintf(label.text, sizeof label.text, "Player %u", seat + 1);
    return label;
}

view_label view_amount(int64_t amount) {
    view_label label;
    if (amount < 100000) {
        snprintf(label.text, sizeof label.text, "%" PRId64, amount);
        return label;
    }
    double size = (double)amount / 1000;
    const char *unit = "kMGTPE";
    for (; size >= 999.5; unit++)
        size /= 1000;
    snprintf(label.text, sizeof label.text, "%.3g%c", size, *unit);
    return label;
}
