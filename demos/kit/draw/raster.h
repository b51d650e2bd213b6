/* The inside of a canvas, and the two primitives that all drawing comes down to. */
#ifndef KIT_DRAW_RASTER_H
#define KIT_DRAW_RASTER_H

#include "kit/common.h"
#include "kit/text.h"

/* Real pixels, from x0 up to but without x1. */
typedef struct kit_box {
    int x0, y0, x1, y1;
} kit_box;

struct kit_canvas {
    uint32_t pixels[KIT_PIXELS_HIGH * KIT_PIXELS_WIDE];
    kit_box clip;
    scrap_vec2 camera;
    float pixels_per_metre;
    char assets[KIT_PATH_SIZE];
    kit_catalog sprites;
    struct kit_font *font;
    struct kit_system_font *system_font; /* NULL until a language needs one. */
    bool smooth_text;
    const struct scrap_string_table *strings;
    uint32_t language;
    kit_text_watcher watcher;
    void *watcher_user;
};

/* A picture laid on the screen. */
typedef struct kit_stamp {
    const uint32_t *pixels; /* Premultiplied. */
    int width, height, stride;
    scrap_vec2 origin;       /* Where the picture's top left corner lands. */
    scrap_vec2 across, down; /* Where one pixel along its row, and down its column, leads. */
    float from, to;          /* The columns to draw. Beyond its width the picture repeats. */
    const kit_rect *area;    /* If set, the picture repeats both ways to fill it. */
    kit_color tint;
    float flash;
    bool additive;
} kit_stamp;

void kit_raster_stamp(kit_canvas *canvas, const kit_stamp *stamp);
void kit_raster_fill(kit_canvas *canvas, kit_box box, kit_color color);
/* The real pixels that a rectangle covers. */
kit_box kit_raster_box(kit_rect rect);

void kit_sprites_free(kit_canvas *canvas);

#endif
