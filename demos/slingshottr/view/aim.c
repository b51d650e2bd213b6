/* The reticle, the tether's reach, and where a load would fly. */
#include "hud.h"

enum {
    PREVIEW_POINTS = 80,
    SHOWN_OF_A_MISS = 30
};

/* The points before the path meets something that stands still. */
static uint32_t count_clear(const sling_game *game, const scrap_vec2 *points, uint32_t count) {
    scrap_query_def query = scrap_default_query();
    for (uint32_t i = 1; i < count; i++) {
        scrap_hit hits[4];
        uint32_t found = scrap_world_cast_ray_all(game->world, &query, points[i - 1], points[i], hits,
                                                  SCRAP_COUNT_OF(hits));
        for (uint32_t hit = 0; hit < found; hit++)
            if (scrap_body_get_type(game->world, hits[hit].party.body) == SCRAP_BODY_STATIC)
                return i;
    }
    return count;
}

static void draw_fling_preview(const view_stage *stage) {
    const sling_game *game = stage->game;
    scrap_body_id load = scrap_tether_body_b(game->world, stage->player->tether);
    scrap_vec2 points[PREVIEW_POINTS];
    bool lands = false;
    uint32_t count = sling_coast_path(game, load, points, PREVIEW_POINTS, &lands);
    uint32_t clear = count_clear(game, points, count);
    lands &= clear == count && !(game->run->event.effects & SLING_EFFECT_NO_DEPOSITS);
    scrap_vec2 last = view_pose(stage->app, load, stage->alpha).position;
    scrap_vec2 lag = scrap_vec2_sub(last, scrap_body_position(game->world, load));
    for (uint32_t i = 0; i < clear && (lands || i < SHOWN_OF_A_MISS); i++) {
        scrap_vec2 point = scrap_vec2_add(points[i], lag);
        if (scrap_vec2_distance(point, last) < 2.2f)
            continue;
        float strength = lands ? 1 : 0.75f * (1 - (float)i / SHOWN_OF_A_MISS);
        view_icon(stage, "arrow", kit_to_screen(stage->canvas, point),
                  (kit_look){.angle = scrap_vec2_angle(scrap_vec2_sub(point, last)),
                             .scale = lands ? 0.65f : 0.5f,
                             .tint = kit_fade(lands ? VIEW_GREEN : VIEW_TEXT, strength)});
        last = point;
    }
}

static void label_target(const view_stage *stage, scrap_body_id target, scrap_vec2 at) {
    for (scrap_item_id id = {0}; scrap_pool_next(stage->game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(stage->game->scrap, id);
        if (SCRAP_ID_EQUAL(piece->body, target))
            kit_textf(stage->canvas, scrap_v2(at.x, at.y + 17), view_ink(VIEW_GOLD, KIT_CENTER), "%s +%s",
                      sling_scrap_types[piece->type].name, view_amount(piece->value).text);
    }
}

static void draw_target(const view_stage *stage) {
    const view_pilot *pilot = &stage->view->pilots[stage->pane_index];
    scrap_body_id target = sling_tether_target(stage->game, stage->pane->seat, &pilot->input);
    if (SCRAP_ID_IS_NULL(target))
        return;
    scrap_vec2 at = kit_to_screen(stage->canvas, view_pose(stage->app, target, stage->alpha).position);
    view_icon(stage, "reticle", at,
              (kit_look){.frame = 1, .scale = 1.4f + 0.15f * view_pulse(stage, 2), .tint = VIEW_GOLD});
    label_target(stage, target, at);
}

/* A dashed circle, which brightens after a miss. */
static void draw_reach(const view_stage *stage) {
    const int dashes = 36;
    scrap_vec2 ship = view_pose(stage->app, stage->player->body, stage->alpha).position;
    float missed = view_afterglow(stage, stage->view->seats[stage->pane->seat].missed_at, 1.2f);
    for (int i = 0; i < dashes; i++) {
        scrap_pose dash = scrap_pose_at(ship, SCRAP_TAU * (float)i / (float)dashes + 0.05f * stage->seconds);
        float reach = stage->player->grapple_range;
        kit_draw_line(stage->canvas, kit_to_screen(stage->canvas, view_part_of(dash, reach, -0.6f).position),
                      kit_to_screen(stage->canvas, view_part_of(dash, reach, 0.6f).position), 1,
                      kit_fade(VIEW_TEAL, 0.25f + 0.7f * missed));
    }
}

void view_draw_aim(const view_stage *stage) {
    if (stage->player->status != SLING_PLAYER_FLYING)
        return;
    if (scrap_tether_exists(stage->game->world, stage->player->tether)) {
        if (stage->view->options.fling_preview)
            draw_fling_preview(stage);
    } else if (kit_is_played(stage->app)) {
        draw_reach(stage);
        draw_target(stage);
    }
}
