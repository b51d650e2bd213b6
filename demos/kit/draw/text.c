#include "kit/text.h"

#include "kit/draw/font.h"
#include "kit/draw/raster.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct line {
    const char *start, *end, *next;
    float width;
} line;

/* As much as fits, broken at a space if there is one. */
static line take_line(const kit_font *font, kit_text_style style, const char *text) {
    float size = kit_or(style.size, 1), pen = 0;
    line taken = {text, text, text, 0}, at_space = {0};
    while (*taken.next) {
        uint32_t character = kit_next_character(&taken.next);
        if (character == '\n')
            break;
        if (character == ' ' && taken.end > text)
            at_space = taken;
        float right = pen + (float)kit_font_face(font, character, style.bold)->width * size;
        if (style.wrap > 0 && right > style.wrap && taken.end > text) {
            taken.next = taken.end;
            return at_space.start ? at_space : taken;
        }
        taken.end = taken.next;
        taken.width = right;
        pen = right + size;
    }
    return taken;
}

static void draw_line(kit_canvas *canvas, scrap_vec2 pen, kit_text_style style, line text, bool outline,
                      kit_color color) {
    float size = kit_or(style.size, 1);
    for (const char *at = text.start; at < text.end;) {
        const kit_glyph_face *face = kit_font_face(canvas->font, kit_next_character(&at), style.bold);
        kit_raster_stamp(canvas, &(kit_stamp){.pixels = outline ? face->outline[0] : face->fill[0],
                                              .width = KIT_CELL_WIDTH,
                                              .height = KIT_CELL_HEIGHT,
                                              .stride = KIT_CELL_WIDTH,
                                              .origin = {pen.x - size, pen.y + (2 - KIT_CELL_CAP_ROW) * size},
                                              .across = {size, 0},
                                              .down = {0, size},
                                              .to = (float)(face->width + 2),
                                              .tint = color});
        pen.x += (float)(face->width + 1) * size;
    }
}

scrap_vec2 kit_text_size(const kit_canvas *canvas, kit_text_style style, const char *text) {
    scrap_vec2 extent = {0, 0};
    while (text && *text) {
        line taken = take_line(canvas->font, style, text);
        extent.x = scrap_max(extent.x, taken.width);
        extent.y += KIT_LINE_HEIGHT * kit_or(style.size, 1);
        text = taken.next;
    }
    return extent;
}

scrap_vec2 kit_text(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *text) {
    float size = kit_or(style.size, 1);
    for (const char *rest = text; rest && *rest; at.y += KIT_LINE_HEIGHT * size) {
        line taken = take_line(canvas->font, style, rest);
        scrap_vec2 pen = {roundf((at.x - taken.width * (float)style.align / 2) * KIT_SCALE) / KIT_SCALE,
                          roundf(at.y * KIT_SCALE) / KIT_SCALE};
        if (style.shadow)
            draw_line(canvas, scrap_v2(pen.x, pen.y + size), style, taken, style.outline != 0, style.shadow);
        if (style.outline)
            draw_line(canvas, pen, style, taken, true, style.outline);
        draw_line(canvas, pen, style, taken, false, style.color);
        rest = taken.next;
    }
    return kit_text_size(canvas, style, text);
}

scrap_vec2 kit_textf(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return kit_text(canvas, at, style, text);
}
