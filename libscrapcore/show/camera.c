#include <scrapcore/camera.h>

#include "base/system.h"
#include "base/vec2.h"

#include <float.h>

enum {
    MAX_TILES = 4096
};

scrap_camera scrap_camera_make(scrap_vec2 viewport, float zoom) {
    return (scrap_camera){
        .viewport = viewport, .zoom = zoom, .zoom_rate = 4, .follow_rate = 6, .look_ahead_rate = 3};
}

static bool is_positive(float value) {
    return sc_within(value, FLT_MIN, FLT_MAX);
}

static bool is_amount(float value) {
    return sc_within(value, 0, FLT_MAX);
}

/* The part of a camera that the mappings read. */
static const char *view_problem(const scrap_camera *camera) {
    if (!camera)
        return "camera is NULL.";
    if (!sc_finite2(camera->position))
        return "position must be finite.";
    if (!is_positive(camera->viewport.x) || !is_positive(camera->viewport.y))
        return "viewport must be above 0 on both axes.";
    if (!is_positive(camera->zoom))
        return "zoom must be above 0.";
    return sc_finite2(camera->offset) ? NULL : "offset must be finite.";
}

const char *scrap_camera_problem(const scrap_camera *camera) {
    const char *problem = view_problem(camera);
    if (problem)
        return problem;
    const struct {
        float value;
        const char *problem;
    } amounts[] = {{camera->target_zoom, "target_zoom must be 0 or more."},
                   {camera->zoom_rate, "zoom_rate must be 0 or more."},
                   {camera->follow_rate, "follow_rate must be 0 or more."},
                   {camera->dead_zone.x, "dead_zone.x must be 0 or more."},
                   {camera->dead_zone.y, "dead_zone.y must be 0 or more."},
                   {camera->look_ahead, "look_ahead must be 0 or more."},
                   {camera->max_look_ahead, "max_look_ahead must be 0 or more."},
                   {camera->look_ahead_rate, "look_ahead_rate must be 0 or more."}};
    for (size_t i = 0; i < SC_COUNT_OF(amounts); i++)
        if (!is_amount(amounts[i].value))
            return amounts[i].problem;
    scrap_vec2 room = v2_sub(camera->bounds.max, camera->bounds.min);
    if (!is_amount(room.x) || !is_amount(room.y))
        return "bounds must be finite, with min at most max.";
    return sc_finite2(camera->lead) ? NULL : "lead must be finite.";
}

static float ease(float from, float to, float rate, float seconds) {
    return rate > 0 ? scrap_ease_towards(from, to, rate, seconds) : to;
}

static scrap_vec2 ease2(scrap_vec2 from, scrap_vec2 to, float rate, float seconds) {
    return v2(ease(from.x, to.x, rate, seconds), ease(from.y, to.y, rate, seconds));
}

static scrap_vec2 half_view(const scrap_camera *camera) {
    return v2(camera->viewport.x / 2 / camera->zoom, camera->viewport.y / 2 / camera->zoom);
}

/* True if the bounds hold the axis. */
static bool confine(float *centre, float half, float min, float max) {
    if (min == max)
        return false;
    float low = min + half, high = max - half;
    *centre = low < high ? scrap_clamp(*centre, low, high) : min + (max - min) / 2;
    return *centre <= low || *centre >= high;
}

/* Applies the bounds, and keeps the move unless it overflowed. */
static scrap_result finish_move(scrap_camera *camera, scrap_camera moved) {
    if (scrap_camera_problem(&moved))
        return SCRAP_ERROR_ARGUMENT;
    scrap_vec2 half = half_view(&moved);
    moved.held = 0;
    if (confine(&moved.position.x, half.x, moved.bounds.min.x, moved.bounds.max.x))
        moved.held |= SCRAP_CAMERA_HELD_X;
    if (confine(&moved.position.y, half.y, moved.bounds.min.y, moved.bounds.max.y))
        moved.held |= SCRAP_CAMERA_HELD_Y;
    *camera = moved;
    return SCRAP_OK;
}

scrap_result scrap_camera_follow(scrap_camera *camera, scrap_vec2 target, scrap_vec2 velocity,
                                 float seconds) {
    if (scrap_camera_problem(camera) || !sc_finite2(target) || !sc_finite2(velocity) || !is_amount(seconds))
        return SCRAP_ERROR_ARGUMENT;
    scrap_camera moved = *camera;
    if (moved.target_zoom > 0)
        moved.zoom = ease(moved.zoom, moved.target_zoom, moved.zoom_rate, seconds);
    scrap_vec2 lead = v2_scale(velocity, moved.look_ahead);
    if (moved.max_look_ahead > 0)
        lead = scrap_vec2_limit(lead, moved.max_look_ahead);
    moved.lead = ease2(moved.lead, lead, moved.look_ahead_rate, seconds);

    scrap_vec2 focus = v2_add(target, moved.lead);
    scrap_vec2 low = v2_sub(focus, moved.dead_zone), high = v2_add(focus, moved.dead_zone);
    scrap_vec2 goal =
        v2(scrap_clamp(moved.position.x, low.x, high.x), scrap_clamp(moved.position.y, low.y, high.y));
    moved.position = ease2(moved.position, goal, moved.follow_rate, seconds);
    return finish_move(camera, moved);
}

scrap_result scrap_camera_snap(scrap_camera *camera, scrap_vec2 target) {
    if (scrap_camera_problem(camera))
        return SCRAP_ERROR_ARGUMENT;
    scrap_camera moved = *camera;
    moved.position = target;
    moved.lead = v2(0, 0);
    if (moved.target_zoom > 0)
        moved.zoom = moved.target_zoom;
    return finish_move(camera, moved);
}

float scrap_camera_zoom_to_fit(const scrap_camera *camera, scrap_vec2 size) {
    if (!camera || !is_amount(size.x) || !is_amount(size.y))
        return 0;
    float metres_a_pixel = scrap_max(size.x / camera->viewport.x, size.y / camera->viewport.y);
    return is_positive(metres_a_pixel) ? 1 / metres_a_pixel : 0;
}

static scrap_vec2 eye(const scrap_camera *camera) {
    return v2_add(camera->position, camera->offset);
}

scrap_vec2 scrap_camera_to_screen(const scrap_camera *camera, scrap_vec2 world) {
    if (view_problem(camera))
        return v2(0, 0);
    scrap_vec2 pixels = v2_scale(v2_sub(world, eye(camera)), camera->zoom);
    return v2(camera->viewport.x / 2 + pixels.x, camera->viewport.y / 2 - pixels.y);
}

scrap_vec2 scrap_camera_to_world(const scrap_camera *camera, scrap_vec2 screen) {
    if (view_problem(camera))
        return v2(0, 0);
    return v2_add(eye(camera), v2((screen.x - camera->viewport.x / 2) / camera->zoom,
                                  (camera->viewport.y / 2 - screen.y) / camera->zoom));
}

scrap_aabb scrap_camera_view(const scrap_camera *camera) {
    if (view_problem(camera))
        return (scrap_aabb){0};
    return (scrap_aabb){v2_sub(eye(camera), half_view(camera)), v2_add(eye(camera), half_view(camera))};
}

bool scrap_camera_sees(const scrap_camera *camera, scrap_vec2 center, float radius) {
    if (view_problem(camera))
        return false;
    scrap_aabb view = scrap_camera_view(camera);
    scrap_vec2 nearest =
        v2(scrap_clamp(center.x, view.min.x, view.max.x), scrap_clamp(center.y, view.min.y, view.max.y));
    return v2_distance(nearest, center) <= radius;
}

scrap_camera scrap_camera_lerp(const scrap_camera *a, const scrap_camera *b, float t) {
    if (!a || !b)
        return (scrap_camera){0};
    if (!(t > 0))
        return *a;
    scrap_camera between = *b;
    if (t < 1) {
        between.position = v2_lerp(a->position, b->position, t);
        between.offset = v2_lerp(a->offset, b->offset, t);
        between.lead = v2_lerp(a->lead, b->lead, t);
        between.zoom = scrap_lerp(a->zoom, b->zoom, t);
    }
    return between;
}

scrap_camera scrap_camera_parallax(const scrap_camera *camera, scrap_vec2 factor) {
    if (!camera)
        return (scrap_camera){0};
    scrap_camera layer = *camera;
    layer.position = v2(camera->position.x * factor.x, camera->position.y * factor.y);
    layer.offset = v2(camera->offset.x * factor.x, camera->offset.y * factor.y);
    return layer;
}

/* How far `edge` lies past the last multiple of `size`. */
static float overhang(float edge, float size) {
    float rest = fmodf(edge, size);
    return rest < 0 ? rest + size : rest;
}

static uint32_t tiles_over(float pixels, float step) {
    return (uint32_t)scrap_clamp(ceilf(pixels / step), 1, MAX_TILES);
}

scrap_tiling scrap_camera_tiling(const scrap_camera *camera, scrap_vec2 size) {
    if (view_problem(camera))
        return (scrap_tiling){0};
    scrap_aabb view = scrap_camera_view(camera);
    scrap_vec2 step = v2_scale(size, camera->zoom);
    scrap_vec2 hidden =
        v2_scale(v2(overhang(view.min.x, size.x), overhang(-view.max.y, size.y)), camera->zoom);
    if (!is_positive(step.x) || !is_positive(step.y) || !sc_finite2(hidden))
        return (scrap_tiling){0};
    return (scrap_tiling){.origin = v2_neg(hidden),
                          .step = step,
                          .columns = tiles_over(camera->viewport.x + hidden.x, step.x),
                          .rows = tiles_over(camera->viewport.y + hidden.y, step.y)};
}
