/* The splines of the content: making, editing, tracing and judging them. */
#include "parts.h"

#include <string.h>

enum {
    FAIRNESS_SAMPLES = 400
};

scrap_result sauth_create_spline(scrap_splines *splines, const sauth_spline *spline, scrap_spline_id *id) {
    scrap_spline_def def = scrap_default_spline();
    def.points = spline->points;
    def.point_count = spline->count;
    return scrap_spline_create(splines, &def, id);
}

float sauth_round_coordinate(double value) {
    float held = scrap_clamp((float)value, -SAUTH_MAX_COORDINATE, SAUTH_MAX_COORDINATE);
    return (float)scrap_round_to_int(held * 100) / 100;
}

bool sauth_spline_has_length(const sauth_spline *spline) {
    for (uint32_t i = 1; i < spline->count; i++)
        if (spline->points[i].x != spline->points[0].x || spline->points[i].y != spline->points[0].y)
            return true;
    return false;
}

static bool keep_if_sound(sauth_spline *spline, const sauth_spline *edited) {
    if (!sauth_spline_has_length(edited))
        return false;
    *spline = *edited;
    return true;
}

bool sauth_move_point(sauth_spline *spline, uint32_t index, scrap_vec2 to) {
    if (index >= spline->count)
        return false;
    sauth_spline edited = *spline;
    edited.points[index] = scrap_v2(sauth_round_coordinate(to.x), sauth_round_coordinate(to.y));
    return keep_if_sound(spline, &edited);
}

bool sauth_insert_point(sauth_spline *spline, uint32_t before, scrap_vec2 point) {
    if (before > spline->count || spline->count == SAUTH_MAX_POINTS)
        return false;
    sauth_spline edited = *spline;
    memmove(edited.points + before + 1, edited.points + before, (edited.count++ - before) * sizeof point);
    return sauth_move_point(&edited, before, point) && keep_if_sound(spline, &edited);
}

bool sauth_remove_point(sauth_spline *spline, uint32_t index) {
    if (index >= spline->count)
        return false;
    sauth_spline edited = *spline;
    memmove(edited.points + index, edited.points + index + 1, (--edited.count - index) * sizeof(scrap_vec2));
    edited.points[edited.count] = scrap_v2(0, 0);
    return keep_if_sound(spline, &edited);
}

float sauth_trace_spline(const sauth_spline *spline, scrap_vec2 *points, uint32_t count) {
    scrap_sim_def def = scrap_default_sim();
    scrap_splines_def room = scrap_default_splines();
    room.max_splines = room.max_followers = 1;
    scrap_sim *sim;
    scrap_splines *splines = NULL;
    scrap_spline_id id = {0};
    if (scrap_sim_create(&def, &sim) == SCRAP_OK && scrap_splines_create(sim, &room, &splines) == SCRAP_OK)
        sauth_create_spline(splines, spline, &id);
    float length = scrap_spline_length(splines, id);
    for (uint32_t i = 0; i < count; i++)
        points[i] = scrap_spline_point(splines, id, length * (float)i / (float)(count - 1));
    scrap_sim_destroy(sim);
    return length;
}

/* Where it must not fly to the right: for an entrance, the screen left of the airspace; for a charge, the
 * whole screen, as seen from any seat and on either side. */
static scrap_aabb dragon_space(const sauth_spline *spline, bool is_charge) {
    const float margin = 0.6f, half_height = SAUTH_HALF_HEIGHT + margin;
    scrap_aabb box = {{-SAUTH_HALF_WIDTH - margin, -half_height}, {SAUTH_AIRSPACE, half_height}};
    if (!is_charge)
        return box;
    scrap_vec2 start = spline->points[0];
    return (scrap_aabb){{start.x + box.min.x - SAUTH_REAR_SEAT, start.y - half_height - SAUTH_HIGHEST_SEAT},
                        {start.x - box.min.x - SAUTH_FRONT_SEAT, start.y + half_height + SAUTH_HIGHEST_SEAT}};
}

bool sauth_spline_is_fair(const sauth_spline *spline, bool is_charge) {
    scrap_vec2 points[FAIRNESS_SAMPLES];
    scrap_aabb space = dragon_space(spline, is_charge);
    sauth_trace_spline(spline, points, FAIRNESS_SAMPLES);
    for (uint32_t i = 1; i < FAIRNESS_SAMPLES; i++)
        if (points[i].x > points[i - 1].x && scrap_aabb_contains(space, points[i]))
            return false;
    /* From its end the flyer heads straight for its seat. */
    return points[FAIRNESS_SAMPLES - 1].x >= (is_charge ? points[0].x : space.max.x);
}
