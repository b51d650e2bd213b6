#include "kit/draw/raster.h"

#include <math.h>

void kit_fill(kit_canvas *canvas, kit_rect rect, kit_color color) {
    kit_raster_fill(canvas, kit_raster_box(rect), color);
}

void kit_fill_rounded(kit_canvas *canvas, kit_rect rect, kit_color color) {
    kit_fill(canvas, (kit_rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, color);
    kit_draw_border(canvas, rect, color);
}

void kit_fill_gradient(kit_canvas *canvas, kit_rect rect, kit_color top, kit_color bottom) {
    kit_box box = kit_raster_box(rect);
    for (int y = kit_max(box.y0, 0); y < kit_min(box.y1, KIT_PIXELS_HIGH); y++)
        kit_raster_fill(canvas, (kit_box){box.x0, y, box.x1, y + 1},
                        kit_mix(top, bottom, ((float)(y - box.y0) + 0.5f) / (float)(box.y1 - box.y0)));
}

void kit_draw_border(kit_canvas *canvas, kit_rect rect, kit_color color) {
    kit_fill(canvas, (kit_rect){rect.x + 1, rect.y, rect.w - 2, 1}, color);
    kit_fill(canvas, (kit_rect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, color);
    kit_fill(canvas, (kit_rect){rect.x, rect.y + 1, 1, rect.h - 2}, color);
    kit_fill(canvas, (kit_rect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, color);
}

void kit_draw_line(kit_canvas *canvas, scrap_vec2 from, scrap_vec2 to, float thickness, kit_color color) {
    static const uint32_t white = 0xFFFFFFFF;
    scrap_vec2 along = scrap_vec2_sub(to, from);
    scrap_vec2 down = scrap_vec2_scale(scrap_vec2_perp(scrap_vec2_normalize(along)), thickness);
    kit_raster_stamp(canvas, &(kit_stamp){.pixels = &white,
                                          .width = 1,
                                          .height = 1,
                                          .origin = scrap_vec2_add_scaled(from, down, -0.5f),
                                          .across = along,
                                          .down = down,
                                          .to = 1,
                                          .tint = kit_fade(color, 1)});
}

static void fill_between_radii(kit_canvas *canvas, scrap_vec2 center, float inner, float outer,
                               kit_color color) {
    const float row = 1.0f / KIT_SCALE;
    kit_box box = kit_raster_box(kit_rect_grown((kit_rect){center.x, center.y, 0, 0}, outer));
    if (box.x1 < 0 || box.x0 > KIT_PIXELS_WIDE)
        return;
    for (int y = kit_max(box.y0, 0); y < kit_min(box.y1, KIT_PIXELS_HIGH); y++) {
        float top = (float)y * row, dy = top + row / 2 - center.y;
        float far = sqrtf(scrap_max(outer * outer - dy * dy, 0));
        float near = sqrtf(scrap_max(inner * inner - dy * dy, 0));
        kit_box whole = kit_raster_box((kit_rect){center.x - far, top, 2 * far, row});
        kit_box hole = kit_raster_box((kit_rect){center.x - near, top, 2 * near, row});
        kit_raster_fill(canvas, (kit_box){whole.x0, y, hole.x0, y + 1}, color);
        kit_raster_fill(canvas, (kit_box){hole.x1, y, whole.x1, y + 1}, color);
    }
}

void kit_draw_ring(kit_canvas *canvas, scrap_vec2 center, float radius, float thickness, kit_color color) {
    fill_between_radii(canvas, center, scrap_max(radius - thickness / 2, 0), radius + thickness / 2, color);
}

void kit_fill_circle(kit_canvas *canvas, scrap_vec2 center, float radius, kit_color color) {
    fill_between_radii(canvas, center, 0, radius, color);
}
