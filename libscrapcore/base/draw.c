#include "base/draw.h"

#include "base/system.h"
#include "base/vec2.h"

static const scrap_draw default_draw = {.flags = SCRAP_DRAW_SHAPES | SCRAP_DRAW_JOINTS | SCRAP_DRAW_CONTACTS |
                                                 SCRAP_DRAW_FIELDS | SCRAP_DRAW_AI};

void scrap_draw_init(scrap_draw *draw, size_t size) {
    sc_def_init(draw, size, &default_draw, sizeof default_draw);
}

scrap_result sc_draw_read(const scrap_sim *sim, const scrap_draw *draw, scrap_draw *into) {
    *into = default_draw;
    SC_TRY(SC_DEF_READ(sim, draw, into));
    SC_REQUIRE(sim, into->line, "the line callback is NULL.");
    return SCRAP_OK;
}

void sc_draw_arc(const scrap_draw *draw, scrap_vec2 center, float radius, scrap_vec2 from, float sweep,
                 uint32_t color) {
    int32_t pieces = 1 + scrap_round_to_int(fabsf(sweep) * 5);
    scrap_rot turn = scrap_rot_from_angle(sweep / (float)pieces);
    scrap_vec2 spoke = v2_scale(from, radius);
    for (int32_t i = 0; i < pieces; i++) {
        scrap_vec2 next = v2_rotate(turn, spoke);
        draw->line(draw->user, v2_add(center, spoke), v2_add(center, next), color);
        spoke = next;
    }
}

void sc_draw_circle(const scrap_draw *draw, scrap_vec2 center, float radius, uint32_t color) {
    if (draw->circle)
        draw->circle(draw->user, center, radius, color);
    else
        sc_draw_arc(draw, center, radius, v2(1, 0), SCRAP_TAU, color);
}

void sc_draw_point(const scrap_draw *draw, scrap_vec2 at, uint32_t color) {
    const float arm = 0.05f;
    if (draw->point) {
        draw->point(draw->user, at, color);
        return;
    }
    draw->line(draw->user, v2(at.x - arm, at.y), v2(at.x + arm, at.y), color);
    draw->line(draw->user, v2(at.x, at.y - arm), v2(at.x, at.y + arm), color);
}

void sc_draw_box(const scrap_draw *draw, scrap_aabb box, uint32_t color) {
    scrap_vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++)
        draw->line(draw->user, corners[i], corners[(i + 1) % 4], color);
}

scrap_result sc_draw_read3(const scrap_sim *sim, const scrap_draw *draw, scrap_draw *into) {
    *into = default_draw;
    SC_TRY(SC_DEF_READ(sim, draw, into));
    SC_REQUIRE(sim, into->line || into->line3, "the line and line3 callbacks are both NULL.");
    return SCRAP_OK;
}

void sc_draw_line3(const scrap_draw *draw, scrap_vec3 from, scrap_vec3 to, uint32_t color) {
    if (draw->line3)
        draw->line3(draw->user, from, to, color);
    else
        draw->line(draw->user, v2(from.x, -from.z), v2(to.x, -to.z), color);
}

void sc_draw_ring3(const scrap_draw *draw, scrap_vec3 center, scrap_vec3 axis, float radius, uint32_t color) {
    const int pieces = 24;
    scrap_quat turn = scrap_quat_from_axis_angle(axis, SCRAP_TAU / (float)pieces);
    scrap_vec3 spoke = scrap_vec3_scale(scrap_vec3_perp(axis), radius);
    for (int i = 0; i < pieces; i++) {
        scrap_vec3 next = scrap_quat_apply(turn, spoke);
        sc_draw_line3(draw, scrap_vec3_add(center, spoke), scrap_vec3_add(center, next), color);
        spoke = next;
    }
}

void sc_draw_sphere(const scrap_draw *draw, scrap_vec3 center, float radius, uint32_t color) {
    sc_draw_ring3(draw, center, scrap_v3(1, 0, 0), radius, color);
    sc_draw_ring3(draw, center, scrap_v3(0, 1, 0), radius, color);
    sc_draw_ring3(draw, center, scrap_v3(0, 0, 1), radius, color);
}
