/* Every tether of the world, as a textured rope. */
#include "scene.h"

enum {
    MAX_PATH_POINTS = 256,
    SLACK_POINTS = 25
};

static const float throw_seconds = 0.07f, miss_seconds = 0.3f;

/* Takes the points in the world, and leaves them on the screen. */
static void draw_path(const view_stage *stage, scrap_vec2 *points, int count, bool hook) {
    scrap_vec2 end = points[count - 1], heading = scrap_vec2_sub(end, points[count - 2]);
    for (int i = 0; i < count; i++)
        points[i] = kit_to_screen(stage->canvas, points[i]);
    kit_draw_strip(stage->canvas, kit_sprite_named(stage->canvas, "rope"), points, count, 0,
                   (kit_look){.scale = stage->camera.zoom / VIEW_ART_SCALE});
    if (hook)
        view_put(stage, "hook", scrap_pose_at(end, scrap_vec2_angle(heading)), (kit_look){0});
}

void view_draw_rope(const view_stage *stage, scrap_vec2 from, scrap_vec2 to, float length, bool hook) {
    const float taut = 0.05f, widest = 2.2f;
    float span = scrap_vec2_distance(from, to);
    /* About the height of one whole wave that takes up the slack. */
    float height = scrap_min(sqrtf(scrap_max(length - span - taut, 0) * span) / SCRAP_PI, widest);
    scrap_vec2 side = scrap_vec2_perp(scrap_vec2_direction(from, to));
    scrap_vec2 points[SLACK_POINTS];
    int count = height > 0 ? SLACK_POINTS : 2;
    for (int i = 0; i < count; i++) {
        float along = (float)i / (float)(count - 1);
        float wave = scrap_sin(along * SCRAP_PI) * scrap_sin(along * SCRAP_TAU - stage->seconds * 1.7f);
        points[i] = scrap_vec2_add_scaled(scrap_vec2_lerp(from, to, along), side, height * wave);
    }
    draw_path(stage, points, count, hook);
}

/* A point on a body after the latest tick, moved to where the body is drawn. */
static scrap_vec2 carried(const view_stage *stage, scrap_body_id body, scrap_vec2 point) {
    scrap_vec2 local = scrap_pose_unapply(scrap_body_pose(stage->game->world, body), point);
    return scrap_pose_apply(view_pose(stage->app, body, stage->alpha), local);
}

static void draw_tether(const view_stage *stage, scrap_tether_id tether) {
    const scrap_world *world = stage->game->world;
    scrap_vec2 points[MAX_PATH_POINTS];
    int count = (int)scrap_tether_path(world, tether, points, MAX_PATH_POINTS);
    if (count < 2)
        return;
    points[0] = carried(stage, scrap_tether_body_a(world, tether), points[0]);
    points[count - 1] = carried(stage, scrap_tether_body_b(world, tether), points[count - 1]);

    bool hook = false;
    float thrown = 1;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (SCRAP_ID_EQUAL(stage->game->players[seat].tether, tether)) {
            hook = true;
            thrown -= view_afterglow(stage, stage->view->seats[seat].hooked_at, throw_seconds);
        }
    if (count > 2)
        draw_path(stage, points, count, hook);
    else
        view_draw_rope(stage, points[0], scrap_vec2_lerp(points[0], points[1], thrown),
                       scrap_tether_length(world, tether) * thrown, hook);
}

/* A hook that found nothing flies out and comes back. */
static void draw_miss(const view_stage *stage, uint32_t seat) {
    const sling_player *player = &stage->game->players[seat];
    const view_seat *memory = &stage->view->seats[seat];
    float left = view_afterglow(stage, memory->missed_at, miss_seconds);
    if (left <= 0 || !view_has_ship(player) || !SCRAP_ID_IS_NULL(player->tether))
        return;
    scrap_vec2 ship = view_pose(stage->app, player->body, stage->alpha).position;
    scrap_vec2 hook = scrap_vec2_lerp(ship, memory->miss, scrap_sin(left * SCRAP_PI));
    view_draw_rope(stage, ship, hook, scrap_vec2_distance(ship, hook) * (1.08f - 0.08f * left), true);
}

void view_draw_ropes(const view_stage *stage) {
    for (scrap_tether_id tether = {0}; scrap_tether_next(stage->game->world, &tether);)
        draw_tether(stage, tether);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        draw_miss(stage, seat);
}
