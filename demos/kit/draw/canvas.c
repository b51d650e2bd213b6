#include "kit/draw/font.h"
#include "kit/draw/raster.h"
#include "kit/draw/system_font.h"

#include <stb_image_write.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

kit_color kit_fade(kit_color color, float opacity) {
    color = (color & 0xFFFFFF00) | (uint32_t)lroundf((float)(color & 0xFF) * scrap_clamp(opacity, 0, 1));
    return color ? color : 0x100;
}

kit_color kit_mix(kit_color from, kit_color to, float t) {
    kit_color mixed = 0;
    t = scrap_clamp(t, 0, 1);
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (uint32_t)(scrap_lerp((float)(from >> shift & 0xFF), (float)(to >> shift & 0xFF), t) + 0.5f)
                 << shift;
    return kit_fade(mixed, 1);
}

kit_canvas *kit_canvas_create(const char *assets) {
    kit_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return NULL;
    kit_copy_text(canvas->assets, sizeof canvas->assets, assets);
    kit_clip(canvas, KIT_SCREEN);
    canvas->pixels_per_metre = 10;
    canvas->font = kit_font_create();
    if (canvas->font)
        return canvas;
    free(canvas);
    return NULL;
}

void kit_canvas_destroy(kit_canvas *canvas) {
    if (!canvas)
        return;
    kit_sprites_free(canvas);
    kit_system_font_close(canvas->system_font);
    free(canvas->font);
    free(canvas);
}

uint32_t *kit_canvas_pixels(kit_canvas *canvas) {
    return canvas->pixels;
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static bool write_png(const kit_canvas *canvas, FILE *file) {
    uint8_t *rgb = malloc(SCRAP_COUNT_OF(canvas->pixels) * 3);
    if (!rgb)
        return false;
    for (size_t i = 0; i < SCRAP_COUNT_OF(canvas->pixels) * 3; i++)
        rgb[i] = (uint8_t)(canvas->pixels[i / 3] >> (16 - i % 3 * 8));
    int written = stbi_write_png_to_func(write_bytes, file, KIT_PIXELS_WIDE, KIT_PIXELS_HIGH, 3, rgb, 0);
    free(rgb);
    return written && !ferror(file);
}

bool kit_canvas_save_png(const kit_canvas *canvas, const char *path) {
    FILE *file = fopen(path, "wb");
    bool saved = file && write_png(canvas, file);
    if (file && fclose(file) != 0)
        saved = false;
    if (!saved)
        kit_warn("cannot write the screenshot %s: %s", path, strerror(errno));
    return saved;
}

void kit_clip(kit_canvas *canvas, kit_rect rect) {
    kit_box box = kit_raster_box(rect);
    canvas->clip = (kit_box){kit_max(box.x0, 0), kit_max(box.y0, 0), kit_min(box.x1, KIT_PIXELS_WIDE),
                             kit_min(box.y1, KIT_PIXELS_HIGH)};
}

void kit_set_camera(kit_canvas *canvas, scrap_vec2 center, float pixels_per_metre) {
    canvas->camera = center;
    canvas->pixels_per_metre = pixels_per_metre;
}

scrap_vec2 kit_to_screen(const kit_canvas *canvas, scrap_vec2 world) {
    return scrap_v2(KIT_WIDTH / 2.0f + (world.x - canvas->camera.x) * canvas->pixels_per_metre,
                    KIT_HEIGHT / 2.0f - (world.y - canvas->camera.y) * canvas->pixels_per_metre);
}

scrap_vec2 kit_to_world(const kit_canvas *canvas, scrap_vec2 screen) {
    return scrap_v2(canvas->camera.x + (screen.x - KIT_WIDTH / 2.0f) / canvas->pixels_per_metre,
                    canvas->camera.y - (screen.y - KIT_HEIGHT / 2.0f) / canvas->pixels_per_metre);
}

static void debug_line(void *canvas, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    kit_draw_line(canvas, kit_to_screen(canvas, from), kit_to_screen(canvas, to), 0.5f, color);
}

static void debug_circle(void *user, scrap_vec2 center, float radius, uint32_t color) {
    kit_canvas *canvas = user;
    kit_draw_ring(canvas, kit_to_screen(canvas, center), radius * canvas->pixels_per_metre, 0.5f, color);
}

static void debug_point(void *canvas, scrap_vec2 at, uint32_t color) {
    kit_fill_circle(canvas, kit_to_screen(canvas, at), 1.5f, color);
}

scrap_draw kit_debug_draw(kit_canvas *canvas) {
    scrap_draw draw = scrap_default_draw();
    draw.user = canvas;
    draw.line = debug_line;
    draw.circle = debug_circle;
    draw.point = debug_point;
    return draw;
}
