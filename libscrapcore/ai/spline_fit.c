/* Turns control points into Bezier segments, and halves each until a cubic in distance matches it. */
#include "ai/spline_internal.h"

/* How far a piece may stray from the curve, as a share of its length, and how far its speed from 1. */
#define SHAPE_TOLERANCE 2e-4
#define SPEED_TOLERANCE 2e-3
/* Nearer points count as one. */
#define SAME_POINT 1e-6

enum {
    MAX_HALVINGS = 14 /* Reached only at a cusp. */
};

typedef struct vector {
    double x, y, z;
} vector;

typedef struct segment {
    vector p[4];
} segment;

typedef struct fitting {
    scrap_sim *sim;
    sc_spline *spline;
    double length;
} fitting;

static vector plus(vector a, vector b, double factor) {
    return (vector){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}
static vector minus(vector a, vector b) {
    return plus(a, b, -1);
}
static vector times(vector a, double factor) {
    return (vector){a.x * factor, a.y * factor, a.z * factor};
}
static double norm(vector a) {
    return sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
}
static vector between(vector a, vector b, double t) {
    return plus(a, minus(b, a), t);
}

static void split(const segment *whole, double t, segment *before, segment *after) {
    const vector *p = whole->p;
    vector a = between(p[0], p[1], t), b = between(p[1], p[2], t), c = between(p[2], p[3], t);
    vector ab = between(a, b, t), bc = between(b, c, t), middle = between(ab, bc, t);
    *before = (segment){{p[0], a, ab, middle}};
    *after = (segment){{middle, bc, c, p[3]}};
}

/* By five-point Gauss-Legendre quadrature. */
static double arc_length(const segment *curve) {
    static const double nodes[] = {0.046910077030668, 0.230765344947158, 0.5, 0.769234655052842,
                                   0.953089922969332};
    static const double weights[] = {0.118463442528095, 0.239314335249683, 0.284444444444444,
                                     0.239314335249683, 0.118463442528095};
    const vector *p = curve->p;
    vector a = minus(p[1], p[0]), b = minus(p[2], p[1]), c = minus(p[3], p[2]);
    double sum = 0;
    for (int i = 0; i < 5; i++)
        sum += weights[i] * norm(between(between(a, b, nodes[i]), between(b, c, nodes[i]), nodes[i]));
    return 3 * sum;
}

/* Along the curve at one end. A handle may lie on its point, and then the next control point decides. */
static vector end_tangent(const segment *curve, bool at_end, double length) {
    for (int i = 1; i < 4; i++) {
        vector way = at_end ? minus(curve->p[3], curve->p[3 - i]) : minus(curve->p[i], curve->p[0]);
        if (norm(way) > 1e-6 * length)
            return times(way, 1 / norm(way));
    }
    return (vector){1, 0, 0};
}

/* The terms of the cubic in distance that has the segment's ends, and unit speed at both. */
static void hermite(const segment *curve, double length, vector terms[4]) {
    vector first = end_tangent(curve, false, length), last = end_tangent(curve, true, length);
    vector chord = times(minus(curve->p[3], curve->p[0]), 1 / length);
    terms[0] = curve->p[0];
    terms[1] = first;
    terms[2] = times(plus(plus(times(chord, 3), first, -2), last, -1), 1 / length);
    terms[3] = times(plus(plus(first, last, 1), chord, -2), 1 / (length * length));
}

static bool matches(const segment *curve, double length, const vector terms[4]) {
    for (int i = 1; i < 6; i++) {
        segment before, after;
        split(curve, i / 6.0, &before, &after);
        double s = arc_length(&before);
        vector point = plus(terms[0], plus(terms[1], plus(terms[2], terms[3], s), s), s);
        double speed = norm(plus(terms[1], plus(times(terms[2], 2), terms[3], 3 * s), s));
        if (norm(minus(point, before.p[3])) > SHAPE_TOLERANCE * length || fabs(speed - 1) > SPEED_TOLERANCE)
            return false;
    }
    return true;
}

static bool add_piece(fitting *fit, const vector terms[4], double length) {
    sc_piece *piece = sc_array_push(fit->sim, &fit->spline->pieces, sizeof *piece);
    if (!piece)
        return false;
    *piece = (sc_piece){.start = (float)fit->length, .length = (float)length};
    for (int power = 0; power < 4; power++) {
        piece->terms[0][power] = (float)terms[power].x;
        piece->terms[1][power] = (float)terms[power].y;
        piece->terms[2][power] = (float)terms[power].z;
    }
    fit->length += length;
    return true;
}

static bool add_segment(fitting *fit, segment whole) {
    struct {
        segment curve;
        int halvings;
    } stack[MAX_HALVINGS + 1] = {{whole, 0}};
    for (int top = 0; top >= 0; top--) {
        segment curve = stack[top].curve;
        double length = arc_length(&curve);
        if (length < SAME_POINT)
            continue;
        vector terms[4];
        hermite(&curve, length, terms);
        if (stack[top].halvings < MAX_HALVINGS && length > 16 * SAME_POINT &&
            !matches(&curve, length, terms)) {
            split(&curve, 0.5, &stack[top + 1].curve, &stack[top].curve);
            stack[top + 1].halvings = ++stack[top].halvings;
            top += 2;
        } else if (!add_piece(fit, terms, length)) {
            return false;
        }
    }
    return true;
}

static vector point_at(const scrap_spline_def *def, uint32_t i) {
    return def->points3 ? (vector){def->points3[i].x, def->points3[i].y, def->points3[i].z}
                        : (vector){def->points[i].x, def->points[i].y, 0};
}

static bool fit_bezier(fitting *fit, const scrap_spline_def *def) {
    for (uint32_t i = 0; i + 2 < def->point_count; i += 3)
        if (!add_segment(fit, (segment){{point_at(def, i), point_at(def, i + 1), point_at(def, i + 2),
                                         point_at(def, (i + 3) % def->point_count)}}))
            return false;
    return true;
}

/* The handle of `at` on the way to `next`. */
static vector handle_of(vector previous, vector at, vector next, float alpha) {
    vector in = minus(at, previous), out = minus(next, at);
    double before = scrap_pow((float)norm(in), alpha), after = scrap_pow((float)norm(out), alpha);
    vector slope = times(plus(times(in, after / before), out, before / after), 1 / (before + after));
    return plus(at, slope, after / 3);
}

static uint32_t gather_distinct(const scrap_spline_def *def, vector *points) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < def->point_count; i++)
        if (count == 0 || norm(minus(point_at(def, i), points[count - 1])) > SAME_POINT)
            points[count++] = point_at(def, i);
    while (def->flags & SCRAP_SPLINE_CLOSED && count > 1 &&
           norm(minus(points[count - 1], points[0])) <= SAME_POINT)
        count--;
    return count;
}

static bool fit_catmull_rom(fitting *fit, const scrap_spline_def *def) {
    vector *points = sc_alloc(fit->sim, def->point_count * sizeof *points);
    if (!points)
        return false;
    uint32_t count = gather_distinct(def, points);
    bool closed = def->flags & SCRAP_SPLINE_CLOSED, fitted = true;
    for (uint32_t i = 0; fitted && count > 1 && i < count - !closed; i++) {
        vector from = points[i], to = points[(i + 1) % count];
        vector before = closed || i > 0 ? points[(i + count - 1) % count] : between(to, from, 2);
        vector after = closed || i + 2 < count ? points[(i + 2) % count] : between(from, to, 2);
        fitted = add_segment(fit, (segment){{from, handle_of(before, from, to, def->alpha),
                                             handle_of(after, to, from, def->alpha), to}});
    }
    sc_free(fit->sim, points);
    return fitted;
}

bool sc_spline_fit(scrap_sim *sim, const scrap_spline_def *def, sc_spline *spline) {
    fitting fit = {.sim = sim, .spline = spline};
    bool fitted = def->type == SCRAP_SPLINE_BEZIER ? fit_bezier(&fit, def) : fit_catmull_rom(&fit, def);
    spline->length = (float)fit.length;
    return fitted;
}
