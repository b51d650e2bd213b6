/* Slow geometry in doubles, sharing nothing with the library's, to check its answers against. */
#ifndef TESTS_PHYSICS_REFERENCE_H
#define TESTS_PHYSICS_REFERENCE_H

#include <scrapcore/shape.h>

/* A geometry in the world. Its points must be in order around it. */
typedef struct outline {
    uint32_t count;
    double radius, x[SCRAP_MAX_POLYGON_POINTS], y[SCRAP_MAX_POLYGON_POINTS];
} outline;

outline outline_at(scrap_geometry geometry, scrap_pose pose);
outline outline_of(const scrap_world *world, scrap_shape_id shape);
outline outline_of_point(scrap_vec2 point);
outline outline_of_line(scrap_vec2 from, scrap_vec2 to);

/* The distance between two outlines, or the depth of their overlap as a negative number. */
double gap_between(const outline *a, const outline *b);

/* The same once `a` has moved by `fraction` of `translation`. */
double gap_after(const outline *a, scrap_vec2 translation, double fraction, const outline *b);

/* The least fraction of the slide at which the gap is down to `gap`, or 2 if it never is. */
double first_reach(const outline *a, scrap_vec2 translation, const outline *b, double gap);

#endif
