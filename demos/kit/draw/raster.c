/* Each row is gathered into a buffer, tinted, and blended four pixels at a time. */
#include "kit/draw/raster.h"

#include <math.h>
#include <string.h>

/* Four pixels, of which arithmetic sees either the even bytes or the odd ones. */
typedef uint16_t lanes __attribute__((vector_size(16)));
typedef uint32_t quad __attribute__((vector_size(16)));

enum {
    ROW_SIZE = KIT_PIXELS_WIDE + 4,
    ONE = 1 << 16 /* Picture coordinates are 16.16 fixed point. */
};

static inline lanes load(const uint32_t *pixels) {
    lanes value;
    memcpy(&value, pixels, sizeof value);
    return value;
}

static inline lanes splat(uint32_t pair) {
    return (lanes)(quad){pair, pair, pair, pair};
}

static inline lanes alpha_of(lanes pixels) {
    quad alpha = (quad)pixels >> 24;
    return (lanes)(alpha | alpha << 16);
}

/* A sum below 512, held at 255. */
static inline lanes saturate(lanes sum) {
    return (sum | -(sum >> 8)) & 0xFF;
}

/* A pixel with colour but no alpha adds light. */
static inline lanes over(lanes top, lanes under) {
    lanes alpha = alpha_of(top);
    lanes keep = 256 - alpha - (alpha >> 7);
    lanes even = (top & 0xFF) + ((under & 0xFF) * keep >> 8);
    lanes odd = (top >> 8) + ((under >> 8) * keep >> 8);
    return saturate(even) | saturate(odd) << 8;
}

static void blend_row(uint32_t *to, const uint32_t *row, int count) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        uint64_t halves[2];
        memcpy(halves, row + x, sizeof halves);
        if (!(halves[0] | halves[1]))
            continue;
        lanes blended = over(load(row + x), load(to + x));
        memcpy(to + x, &blended, sizeof blended);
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
        lanes pixels = load(row + x), alpha = alpha_of(pixels);
        lanes even = pixels & 0xFF, odd = pixels >> 8;
        even += (alpha - even) * flash >> 8;
        odd += (alpha - odd) * flash >> 8;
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

/* Narrows [*first, *end) to the steps at which start + step * x lies in [low, high). */
static void narrow(double start, double step, double low, double high, int *first, int *end) {
    if (step == 0) {
        if (start < low || start >= high)
            *end = *first;
        return;
    }
    double a = (low - start) / step, b = (high - start) / step;
    *first = kit_max(*first, (int)ceil(fmin(fmax(fmin(a, b), -1), ROW_SIZE)));
    *end = kit_min(*end, (int)ceil(fmin(fmax(fmax(a, b), -1), ROW_SIZE)));
}

static uint32_t fixed_wrapped(double value, int size) {
    if (value < 0 || value >= size)
        value -= floor(value / size) * size;
    return (uint32_t)kit_clamp((int)(value * ONE), 0, size * ONE - 1);
}

static void gather_repeating(const kit_stamp *stamp, uint32_t *row, int count, const double at[2],
                             const double step[2]) {
    uint32_t width = (uint32_t)stamp->width * ONE, height = (uint32_t)stamp->height * ONE;
    uint32_t u = fixed_wrapped(at[0], stamp->width), du = fixed_wrapped(step[0], stamp->width);
    uint32_t v = fixed_wrapped(at[1], stamp->height), dv = fixed_wrapped(step[1], stamp->height);
    const uint32_t *pixels = stamp->pixels;
    uint32_t stride = (uint32_t)stamp->stride;
    for (int x = 0; x < count; x++) {
        row[x] = pixels[v / ONE * stride + u / ONE];
        u = u + du >= width ? u + du - width : u + du;
        v = v + dv >= height ? v + dv - height : v + dv;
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
    const uint32_t *pixels = stamp->pixels;
    int u = position[0], v = position[1], stride = stamp->stride;
    for (int x = 0; x < count; x++, u += delta[0], v += delta[1])
        row[x] = pixels[(v >> 16) * stride + (u >> 16)];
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
