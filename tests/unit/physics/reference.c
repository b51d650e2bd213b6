#include "reference.h"

#include <scrapcore/body.h>

#include <math.h>

outline outline_at(scrap_geometry geometry, scrap_pose pose) {
    outline placed = {.count = geometry.count, .radius = geometry.radius};
    for (uint32_t i = 0; i < geometry.count; i++) {
        double x = geometry.points[i].x, y = geometry.points[i].y;
        placed.x[i] = pose.position.x + pose.rotation.c * x - pose.rotation.s * y;
        placed.y[i] = pose.position.y + pose.rotation.s * x + pose.rotation.c * y;
    }
    return placed;
}

outline outline_of(const scrap_world *world, scrap_shape_id shape) {
    return outline_at(scrap_shape_geometry(world, shape),
                      scrap_body_pose(world, scrap_shape_body(world, shape)));
}

outline outline_of_point(scrap_vec2 point) {
    return (outline){.count = 1, .x = {point.x}, .y = {point.y}};
}

outline outline_of_line(scrap_vec2 from, scrap_vec2 to) {
    return (outline){.count = 2, .x = {from.x, to.x}, .y = {from.y, to.y}};
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

static double smaller(double a, double b) {
    return a < b ? a : b;
}

typedef struct interval {
    double low, high;
} interval;

static interval project(const outline *shape, double x, double y) {
    interval reach = {INFINITY, -INFINITY};
    for (uint32_t i = 0; i < shape->count; i++) {
        double along = shape->x[i] * x + shape->y[i] * y;
        reach = (interval){smaller(reach.low, along), larger(reach.high, along)};
    }
    return reach;
}

static double gap_on_axis(const outline *a, const outline *b, double x, double y) {
    interval first = project(a, x, y), second = project(b, x, y);
    return larger(first.low - second.high, second.low - first.high) / sqrt(x * x + y * y);
}

/* The widest gap between the two hulls across one of a's edges, or along `a` if it is a line. */
static double widest_gap(const outline *a, const outline *b) {
    double widest = gap_on_axis(a, b, 1, 0);
    widest = larger(widest, gap_on_axis(a, b, 0, 1));
    for (uint32_t i = 0; i < a->count; i++) {
        uint32_t next = (i + 1) % a->count;
        double x = a->x[next] - a->x[i], y = a->y[next] - a->y[i];
        if (x != 0 || y != 0)
            widest = larger(widest, gap_on_axis(a, b, -y, x));
    }
    return widest;
}

static double corner_to_edge(const outline *corners, const outline *edges) {
    double nearest = INFINITY;
    for (uint32_t edge = 0; edge < edges->count; edge++) {
        uint32_t next = (edge + 1) % edges->count;
        double ex = edges->x[next] - edges->x[edge], ey = edges->y[next] - edges->y[edge];
        for (uint32_t i = 0; i < corners->count; i++) {
            double x = corners->x[i] - edges->x[edge], y = corners->y[i] - edges->y[edge];
            double t = smaller(larger((x * ex + y * ey) / larger(ex * ex + ey * ey, 1e-30), 0), 1);
            x -= t * ex;
            y -= t * ey;
            nearest = smaller(nearest, x * x + y * y);
        }
    }
    return sqrt(nearest);
}

double gap_between(const outline *a, const outline *b) {
    double gap = larger(widest_gap(a, b), widest_gap(b, a));
    if (gap > 0)
        gap = smaller(corner_to_edge(a, b), corner_to_edge(b, a));
    return gap - a->radius - b->radius;
}

double gap_after(const outline *a, scrap_vec2 translation, double fraction, const outline *b) {
    outline moved = *a;
    for (uint32_t i = 0; i < moved.count; i++) {
        moved.x[i] += translation.x * fraction;
        moved.y[i] += translation.y * fraction;
    }
    return gap_between(&moved, b);
}

static bool slide_stays_clear(const outline *a, scrap_vec2 translation, const outline *b, double gap) {
    return gap_on_axis(a, b, -translation.y, translation.x) - a->radius - b->radius > larger(gap, 0);
}

double first_reach(const outline *a, scrap_vec2 translation, const outline *b, double gap) {
    if (slide_stays_clear(a, translation, b, gap))
        return 2;
    /* The gap is convex along the slide: close in on its lowest point until one is low enough. */
    double low = 0, high = 1, reached = gap_after(a, translation, 1, b) <= gap ? 1 : 2;
    while (reached > 1 && high - low > 1e-8) {
        double left = low + (high - low) * 0.45, right = low + (high - low) * 0.55;
        double left_gap = gap_after(a, translation, left, b);
        if (left_gap <= gap)
            reached = left;
        else if (left_gap < gap_after(a, translation, right, b))
            high = right;
        else
            low = left;
    }
    for (low = 0; reached <= 1 && reached - low > 1e-8;) {
        double middle = (low + reached) / 2;
        if (gap_after(a, translation, middle, b) <= gap)
            reached = middle;
        else
            low = middle;
    }
    return reached;
}
