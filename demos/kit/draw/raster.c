/* Each row is gathered into a buffer, tinted, and blended four pixels at a time. */
#include "kit/draw/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Four pixels, of which arithmetic sees either the even bytes or the odd ones. */
typedef uint16_t lanes __attribute__((vector_size(16)));
typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint64_t pair __attribute__((vector_size(16)));

enum {
    ROW_SIZE = KIT_PIXELS_WIDE + 4,
    ONE = 1 << 16 /* Picture coordinates are 16.16 fixed point. */
};

static inline lanes load(const uint32_t *pixels) {
    lanes value;
    memcpy(&value, pixels, sizeof value);
    return value;
}

static inline lanes splat(uint32_t pixel) {
    return (lanes)(quad){pixel, pixel, pixel, pixel};
}

static inline lanes alpha_of(lanes pixels) {
    quad alpha = (quad)pixels >> 24;
    return (lanes)(alpha | alpha << 16);
}

/* Byte by byte, held at 255. */
static inline lanes add_bytes(lanes a, lanes b) {
#ifdef __SSE2__
    return (lanes)_mm_adds_epu8((__m128i)a, (__m128i)b);
#else
    lanes even = (a & 0xFF) + (b & 0xFF), odd = (a >> 8) + (b >> 8);
    return ((even | -(even >> 8)) & 0xFF) | (odd | -(odd >> 8)) << 8;
#endif
}

/* A pixel with colour but no alpha adds light. */
static inline lanes over(lanes top, lanes under) {
    lanes keep = 256 - alpha_of(top);
    return add_bytes(top, ((under & 0xFF) * keep >> 8) | ((under >> 8) * keep & 0xFF00));
}

static inline bool is_clear(lanes pixels) {
    pair halves = (pair)pixels;
    return !(halves[0] | halves[1]);
}

static void blend_row(uint32_t *to, const uint32_t *row, int count) {
    int x = 0;
    for (; x + 4 <= count && is_clear(~load(row + x) & splat(0xFF000000)); x += 4)
        memcpy(to + x, row + x, sizeof(lanes));
    for (; x + 4 <= count; x += 4) {
        lanes top = load(row + x);
        if (is_clear(top))
            continue;
        top = over(top, load(to + x));
        memcpy(to + x, &top, sizeof top);
    }
    for (; x < count; x++)
        to[x] = ((quad)over(splat(row[x]), splat(to[x])))[0];
}

/* Factors out of 256. */
typedef struct paint {
    uint32_t red_blue, alpha_green, flash;
} paint;

static paint paint_of(const kit_stamp *stamp) {
    kit_color tint = stamp->tint ? stamp->tint : KIT_WHITE;
    uint32_t alpha = (tint & 0xFF) + (tint >> 7 & 1);
    uint32_t red = (tint >> 24) * alpha / 255, green = (tint >> 16 & 0xFF) * alpha / 255,
             blue = (tint >> 8 & 0xFF) * alpha / 255;
    return (paint){red << 16 | blue, (stamp->additive ? 0 : alpha << 16) | green,
                   (uint32_t)(scrap_clamp(stamp->flash, 0, 1) * 256)};
}

static void paint_row(uint32_t *row, int count, paint with) {
    if (with.red_blue == 0x01000100 && with.alpha_green == 0x01000100 && !with.flash)
        return;
    lanes flash = splat(with.flash * 0x10001);
    for (int x = 0; x < count; x += 4) {
        lanes pixels = load(row + x), even = pixels & 0xFF, odd = pixels >> 8;
        if (with.flash) {
            even += (alpha_of(pixels) - even) * flash >> 8;
            odd += (alpha_of(pixels) - odd) * flash >> 8;
        }
        pixels = (even * splat(with.red_blue) >> 8) | (odd * splat(with.alpha_green) & 0xFF00);
        memcpy(row + x, &pixels, sizeof pixels);
    }
}

/* The first real pixel whose centre lies past a logical position. */
static int edge(float position) {
    return (int)ceilf(scrap_clamp(position * KIT_SCALE - 0.5f, -1e6f, 1e6f));
}

kit_box kit_raster_box(kit_rect rect) {
    return (kit_box){edge(rect.x), edge(rect.y), edge(rect.x + rect.w), edge(rect.y + rect.h)};
}

static bool clip_box(const kit_canvas *canvas, kit_box *box) {
    *box = (kit_box){kit_max(box->x0, canvas->clip.x0), kit_max(box->y0, canvas->clip.y0),
                     kit_min(box->x1, canvas->clip.x1), kit_min(box->y1, canvas->clip.y1)};
    return box->x0 < box->x1 && box->y0 < box->y1;
}

void kit_raster_fill(kit_canvas *canvas, kit_box box, kit_color color) {
    uint32_t alpha = color & 0xFF;
    if (!alpha || !clip_box(canvas, &box))
        return;
    uint32_t pixel = alpha << 24 | (color >> 24) * alpha / 255 << 16 |
                     (color >> 16 & 0xFF) * alpha / 255 << 8 | (color >> 8 & 0xFF) * alpha / 255;
    uint32_t row[ROW_SIZE];
    int count = box.x1 - box.x0;
    for (int x = 0; x < ROW_SIZE && x < count + 4; x++)
        row[x] = pixel;
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *to = canvas->pixels + y * KIT_PIXELS_WIDE + box.x0;
        if (alpha == 255)
            memcpy(to, row, (size_t)count * sizeof *to);
        else
            blend_row(to, row, count);
    }
}

static kit_box bounds_of(const kit_stamp *stamp) {
    if (stamp->area)
        return kit_raster_box(*stamp->area);
    float length = stamp->to - stamp->from, height = (float)stamp->height;
    scrap_vec2 a = {stamp->across.x * length, stamp->across.y * length};
    scrap_vec2 d = {stamp->down.x * height, stamp->down.y * height};
    return kit_raster_box(
        (kit_rect){stamp->origin.x + stamp->across.x * stamp->from + scrap_min(a.x, 0) + scrap_min(d.x, 0),
                   stamp->origin.y + stamp->across.y * stamp->from + scrap_min(a.y, 0) + scrap_min(d.y, 0),
                   fabsf(a.x) + fabsf(d.x), fabsf(a.y) + fabsf(d.y)});
}

static int column_from(double x) {
    return x > ROW_SIZE ? ROW_SIZE : x > 0 ? ROW_SIZE - (int)(ROW_SIZE - x) : 0;
}

/* Narrows [*first, *end) to the steps at which start + step * x lies in [low, high). */
static void narrow(double start, double step, double low, double high, int *first, int *end) {
    if (step == 0) {
        if (start < low || start >= high)
            *end = *first;
        return;
    }
    double a = (low - start) / step, b = (high - start) / step;
    *first = kit_max(*first, column_from(step > 0 ? a : b));
    *end = kit_min(*end, column_from(step > 0 ? b : a));
}

static int fixed_wrapped(double value, int size) {
    if (value < 0 || value >= size)
        value -= floor(value / size) * size;
    return kit_clamp((int)(value * ONE), 0, size * ONE - 1);
}

/* Along a line that stays inside the picture. Most of a frame's time goes here, so both coordinates
 * share a word, and one multiplication turns their whole parts into an index. */
static void gather(const kit_stamp *stamp, uint32_t *row, int count, const int position[2],
                   const int delta[2]) {
    const uint32_t *pixels = stamp->pixels;
    uint64_t at = ((uint64_t)position[1] << 32) + (uint64_t)position[0];
    uint64_t step = ((uint64_t)delta[1] << 32) + (uint64_t)delta[0];
    uint64_t to_index = ((uint64_t)1 << 32) + (uint64_t)stamp->stride;
#pragma GCC unroll 8
    for (int x = 0; x < count; x++, at += step)
        row[x] = pixels[(at >> 16 & 0xFFFF0000FFFF) * to_index >> 32];
}

/* In runs, from one edge of the picture to the next. */
static void gather_repeating(const kit_stamp *stamp, uint32_t *row, int count, const double at[2],
                             const double step[2]) {
    const int size[2] = {stamp->width * ONE, stamp->height * ONE};
    int position[2], delta[2];
    for (int axis = 0; axis < 2; axis++) {
        position[axis] = fixed_wrapped(at[axis], size[axis] / ONE);
        delta[axis] = fixed_wrapped(fabs(step[axis]), size[axis] / ONE) * (step[axis] < 0 ? -1 : 1);
    }
    for (int run; count > 0; row += run, count -= run) {
        run = count;
        for (int axis = 0; axis < 2; axis++) {
            int room = delta[axis] > 0 ? size[axis] - 1 - position[axis] : position[axis];
            if (delta[axis] != 0)
                run = kit_min(run, room / abs(delta[axis]) + 1);
        }
        gather(stamp, row, run, position, delta);
        for (int axis = 0; axis < 2; axis++) {
            int next = position[axis] + run * delta[axis];
            position[axis] = next < 0 ? next + size[axis] : next >= size[axis] ? next - size[axis] : next;
        }
    }
}

/* Both ends are held inside the picture and the step rounds towards zero, so no read can stray. */
static void gather_inside(const kit_stamp *stamp, uint32_t *row, int count, const double at[2],
                          const double step[2]) {
    int position[2], delta[2], steps = kit_max(count - 1, 1);
    for (int axis = 0; axis < 2; axis++) {
        int last = (axis ? stamp->height : stamp->width) * ONE - 1;
        position[axis] = kit_clamp((int)(at[axis] * ONE), 0, last);
        int end = kit_clamp((int)((at[axis] + step[axis] * (count - 1)) * ONE), 0, last);
        delta[axis] = (end - position[axis]) / steps;
    }
    gather(stamp, row, count, position, delta);
}

void kit_raster_stamp(kit_canvas *canvas, const kit_stamp *stamp) {
    double area = ((double)stamp->across.x * stamp->down.y - (double)stamp->across.y * stamp->down.x);
    kit_box box = bounds_of(stamp);
    if (!clip_box(canvas, &box) || !(fabs(area) > 1e-6) ||
        !isfinite(area + stamp->origin.x + stamp->origin.y + stamp->from + stamp->to))
        return;

    /* How the picture's coordinates change for one real pixel to the right, and one down. */
    double per_x[2] = {stamp->down.y / area / KIT_SCALE, -stamp->across.y / area / KIT_SCALE};
    double per_y[2] = {-stamp->down.x / area / KIT_SCALE, stamp->across.x / area / KIT_SCALE};
    bool upright = per_x[1] == 0 && per_y[0] == 0;
    bool repeats = stamp->area || stamp->from < 0 || stamp->to > (float)stamp->width;
    paint with = paint_of(stamp);
    uint32_t row[ROW_SIZE];
    double gathered = NAN;
    double dx = box.x0 + 0.5 - (double)stamp->origin.x * KIT_SCALE;

    for (int y = box.y0; y < box.y1; y++) {
        double dy = y + 0.5 - (double)stamp->origin.y * KIT_SCALE;
        double at[2] = {per_x[0] * dx + per_y[0] * dy, per_x[1] * dx + per_y[1] * dy};
        int first = 0, end = box.x1 - box.x0;
        if (!stamp->area) {
            narrow(at[0], per_x[0], stamp->from, stamp->to, &first, &end);
            narrow(at[1], per_x[1], 0, stamp->height, &first, &end);
        }
        if (first >= end)
            continue;
        if (!upright || floor(at[1]) != gathered) {
            gathered = floor(at[1]);
            at[0] += per_x[0] * first;
            at[1] += per_x[1] * first;
            (repeats ? gather_repeating : gather_inside)(stamp, row, end - first, at, per_x);
            memset(row + (end - first), 0, 4 * sizeof *row);
            paint_row(row, end - first, with);
        }
        blend_row(canvas->pixels + y * KIT_PIXELS_WIDE + box.x0 + first, row, end - first);
    }
}
