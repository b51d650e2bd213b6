/* Splines for the suites of splines, followers and formations. */
#ifndef TESTS_AI_CURVES_H
#define TESTS_AI_CURVES_H

#include "../rules/harness.h"

#include <scrapcore/follower.h>

/* Its points are very unevenly spaced. */
static const scrap_vec2 uneven[] = {{0, 0}, {1, 0}, {20, 5}, {21, 20}};

static inline scrap_spline_id add_spline(scrap_splines *splines, const scrap_vec2 *points, uint32_t count,
                                         uint32_t flags) {
    scrap_spline_def def = scrap_default_spline();
    def.points = points;
    def.point_count = count;
    def.flags = flags;
    scrap_spline_id spline;
    assert_ok(scrap_spline_create(splines, &def, &spline));
    return spline;
}

static inline scrap_spline_id add_line(scrap_splines *splines, scrap_vec2 from, scrap_vec2 to) {
    return add_spline(splines, (scrap_vec2[]){from, to}, 2, 0);
}

#define assert_at(point, x, y) assert_near(scrap_vec2_distance(point, scrap_v2(x, y)), 0, 1e-3)

/* Adds each line's length to the float that is its user value. */
static inline void measure_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)color;
    *(float *)user += scrap_vec2_distance(from, to);
}

static inline void skip_point(void *user, scrap_vec2 at, uint32_t color) {
    (void)user;
    (void)at;
    (void)color;
}

static inline scrap_draw measuring_pen(float *length) {
    *length = 0;
    scrap_draw draw = scrap_default_draw();
    draw.user = length;
    draw.line = measure_line;
    draw.point = skip_point;
    return draw;
}

#endif
