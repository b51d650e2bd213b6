/* Pixel-art drawing. The kit rasterises on the CPU, so a frame is the same on every machine and
 * needs no display.
 *
 *     kit_set_camera(canvas, camera_center, 10);
 *     const kit_sprite *ship = kit_sprite_named(canvas, "ship");
 *     kit_draw_sprite(canvas, ship, kit_to_screen(canvas, position), (kit_look){.angle = angle});
 *
 * Positions are logical pixels from the top left of a KIT_WIDTH by KIT_HEIGHT screen. Each covers
 * KIT_SCALE real pixels a side, so motion and rotation are finer than the art. Angles turn
 * anticlockwise on the screen, as they do in the world. Drawing a NULL sprite does nothing.
 */
#ifndef KIT_CANVAS_H
#define KIT_CANVAS_H

#include <scrapcore/draw.h>

enum {
    KIT_WIDTH = 640,
    KIT_HEIGHT = 360,
    KIT_SCALE = 2,
    KIT_PIXELS_WIDE = KIT_WIDTH * KIT_SCALE,
    KIT_PIXELS_HIGH = KIT_HEIGHT * KIT_SCALE
};

/* 0xRRGGBBAA. */
typedef uint32_t kit_color;
#define KIT_WHITE 0xFFFFFFFFu
#define KIT_BLACK 0x000000FFu

/* The colour with its alpha multiplied by `opacity`. Never 0, which means "the default" in a style. */
kit_color kit_fade(kit_color color, float opacity);
kit_color kit_mix(kit_color from, kit_color to, float t);

typedef struct kit_rect {
    float x, y, w, h;
} kit_rect;
#define KIT_SCREEN ((kit_rect){0, 0, KIT_WIDTH, KIT_HEIGHT})

static inline bool kit_rect_contains(kit_rect rect, scrap_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}
static inline kit_rect kit_rect_grown(kit_rect rect, float by) {
    return (kit_rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

typedef struct kit_canvas kit_canvas;

/* `assets` is the folder that holds sprites/. NULL when out of memory. */
kit_canvas *kit_canvas_create(const char *assets);
void kit_canvas_destroy(kit_canvas *canvas);
/* KIT_PIXELS_HIGH rows of KIT_PIXELS_WIDE values 0x..RRGGBB, which a game may also write. */
uint32_t *kit_canvas_pixels(kit_canvas *canvas);
/* False, with a message, if the file cannot be written. */
bool kit_canvas_save_png(const kit_canvas *canvas, const char *path);
/* Limits drawing to a rectangle, until it is called with KIT_SCREEN. */
void kit_clip(kit_canvas *canvas, kit_rect rect);

/* The world point in the middle of the screen. Particles and debug drawing use it too. */
void kit_set_camera(kit_canvas *canvas, scrap_vec2 center, float pixels_per_metre);
scrap_vec2 kit_to_screen(const kit_canvas *canvas, scrap_vec2 world);
scrap_vec2 kit_to_world(const kit_canvas *canvas, scrap_vec2 screen);
/* The library's debug callbacks, drawing through the camera. */
scrap_draw kit_debug_draw(kit_canvas *canvas);

/* A strip of equal frames. It lives as long as its canvas. */
typedef struct kit_sprite {
    int width, height; /* Of one frame. */
    int frames;
    float frames_per_second;
    uint32_t *pixels; /* 0xAARRGGBB, premultiplied, width * frames a row. */
} kit_sprite;

/* sprites/NAME.png, with the frames that sprites/sprites.txt lists. It is read on first use, and after
 * that the call is cheap enough for every frame. A missing one gets one message, and is NULL. */
const kit_sprite *kit_sprite_named(kit_canvas *canvas, const char *name);
/* The same for a one-frame picture anywhere. */
const kit_sprite *kit_sprite_from_file(kit_canvas *canvas, const char *path);
/* The frame of a looping animation at a time. */
int kit_frame_at(const kit_sprite *sprite, float seconds);
/* The frame of one that plays once and stays on its last. */
int kit_frame_once(const kit_sprite *sprite, float seconds);

/* All zero draws the first frame as it is. */
typedef struct kit_look {
    int frame; /* Wraps round. */
    float angle;
    float scale;    /* 0 means 1. */
    float squash;   /* Multiplies the height alone; 0 means 1. */
    kit_color tint; /* Multiplies colour and alpha; 0 means white. */
    float flash;    /* 0 to 1: towards white, for a hit. */
    bool additive;
    bool mirror; /* Left for right, before turning. */
} kit_look;

/* Draws with the frame's centre at `at`. What is off the screen costs next to nothing. */
void kit_draw_sprite(kit_canvas *canvas, const kit_sprite *sprite, scrap_vec2 at, kit_look look);
/* Fills `area` with copies of a frame, one of which has its top left corner at `origin`. The look's
 * angle turns the pattern about that point. */
void kit_draw_tiled(kit_canvas *canvas, const kit_sprite *sprite, kit_rect area, scrap_vec2 origin,
                    kit_look look);
/* A panel: corners of `corner` of its pixels, with the edges and the middle repeated between them. */
void kit_draw_nine_slice(kit_canvas *canvas, const kit_sprite *sprite, kit_rect area, int corner,
                         kit_look look);
/* A rope or a beam: the frame repeats along a line through the points, starting `offset` pixels in. */
void kit_draw_strip(kit_canvas *canvas, const kit_sprite *sprite, const scrap_vec2 *points, int count,
                    float offset, kit_look look);

void kit_fill(kit_canvas *canvas, kit_rect rect, kit_color color);
/* The same without the four corner pixels. */
void kit_fill_rounded(kit_canvas *canvas, kit_rect rect, kit_color color);
void kit_fill_gradient(kit_canvas *canvas, kit_rect rect, kit_color top, kit_color bottom);
/* A border one pixel thick, inside the rectangle, without the corner pixels. */
void kit_draw_border(kit_canvas *canvas, kit_rect rect, kit_color color);
void kit_draw_line(kit_canvas *canvas, scrap_vec2 from, scrap_vec2 to, float thickness, kit_color color);
void kit_draw_ring(kit_canvas *canvas, scrap_vec2 center, float radius, float thickness, kit_color color);
void kit_fill_circle(kit_canvas *canvas, scrap_vec2 center, float radius, kit_color color);

#endif
