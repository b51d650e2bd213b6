#include "kit/text.h"

#include "kit/draw/font.h"
#include "kit/draw/raster.h"
#include "kit/draw/system_font.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define SMOOTH_PIXELS 20 /* At size 1, which makes capitals as tall as the pixel font's. */
#define BASELINE 9

typedef struct line {
    const char *start, *end, *next;
    float width;
} line;

/* One of `smooth` and `pixel` is set. */
typedef struct glyph {
    const kit_smooth_glyph *smooth;
    const kit_glyph_face *pixel;
    float width, gap;
} glyph;

static glyph glyph_for(const kit_canvas *canvas, kit_text_style style, uint32_t character) {
    float size = kit_or(style.size, 1);
    if (canvas->system_font && character >= ' ' &&
        (canvas->smooth_text || !kit_font_has(canvas->font, character))) {
        const kit_smooth_glyph *smooth = kit_system_glyph(
            canvas->system_font, character, scrap_round_to_int(SMOOTH_PIXELS * size), style.bold);
        if (smooth)
            return (glyph){.smooth = smooth, .width = (float)smooth->advance / KIT_SCALE};
    }
    const kit_glyph_face *face = kit_font_face(canvas->font, character, style.bold);
    return (glyph){.pixel = face, .width = (float)face->width * size, .gap = size};
}

static bool is_among(uint32_t character, const char *marks) {
    while (*marks)
        if (kit_next_character(&marks) == character)
            return true;
    return false;
}

/* Chinese breaks between any two characters, but keeps punctuation with its words. */
static bool can_break_between(uint32_t before, uint32_t after) {
    return (before >= 0x2E80 || after >= 0x2E80) && !is_among(after, "，。、！？：；）》」”…,.!?:;)") &&
           !is_among(before, "（《「“(");
}

/* As much as fits, broken between words if it has several. */
static line take_line(const kit_canvas *canvas, kit_text_style style, const char *text) {
    float pen = 0;
    line taken = {text, text, text, 0}, at_break = {0};
    for (uint32_t before = 0, character; *taken.next; before = character) {
        character = kit_next_character(&taken.next);
        if (character == '\n')
            break;
        if (character == ' ' && taken.end > text)
            at_break = taken;
        else if (taken.end > text && before != ' ' && can_break_between(before, character))
            at_break = (line){text, taken.end, taken.end, taken.width};
        glyph next = glyph_for(canvas, style, character);
        if (style.wrap > 0 && pen + next.width > style.wrap && taken.end > text) {
            taken.next = taken.end;
            return at_break.start ? at_break : taken;
        }
        taken.end = taken.next;
        taken.width = pen + next.width;
        pen = taken.width + next.gap;
    }
    return taken;
}

static kit_stamp pixel_stamp(const kit_glyph_face *face, scrap_vec2 pen, float size, bool outline) {
    return (kit_stamp){.pixels = outline ? face->outline[0] : face->fill[0],
                       .width = KIT_CELL_WIDTH,
                       .height = KIT_CELL_HEIGHT,
                       .stride = KIT_CELL_WIDTH,
                       .origin = {pen.x - size, pen.y + (2 - KIT_CELL_CAP_ROW) * size},
                       .across = {size, 0},
                       .down = {0, size},
                       .to = (float)(face->width + 2)};
}

static kit_stamp smooth_stamp(const kit_smooth_glyph *smooth, scrap_vec2 pen, float size, bool outline) {
    return (kit_stamp){
        .pixels = outline ? smooth->outline : smooth->fill,
        .width = smooth->width,
        .height = smooth->height,
        .stride = smooth->width,
        .origin = {(roundf(pen.x * KIT_SCALE) + (float)smooth->left) / KIT_SCALE,
                   (roundf((pen.y + BASELINE * size) * KIT_SCALE) + (float)smooth->top) / KIT_SCALE},
        .across = {1.0f / KIT_SCALE, 0},
        .down = {0, 1.0f / KIT_SCALE},
        .to = (float)smooth->width};
}

static void draw_line(kit_canvas *canvas, scrap_vec2 pen, kit_text_style style, line text, bool outline,
                      kit_color color) {
    float size = kit_or(style.size, 1);
    for (const char *at = text.start; at < text.end;) {
        glyph next = glyph_for(canvas, style, kit_next_character(&at));
        kit_stamp stamp = next.smooth ? smooth_stamp(next.smooth, pen, size, outline)
                                      : pixel_stamp(next.pixel, pen, size, outline);
        stamp.tint = color;
        kit_raster_stamp(canvas, &stamp);
        pen.x += next.width + next.gap;
    }
}

bool kit_can_write(const kit_canvas *canvas, const char *text) {
    while (text && *text) {
        uint32_t character = kit_next_character(&text);
        if (character != '\n' && !kit_font_has(canvas->font, character) &&
            !glyph_for(canvas, (kit_text_style){0}, character).smooth)
            return false;
    }
    return true;
}

bool kit_load_font(kit_canvas *canvas, const char *sample, bool smooth) {
    if (!canvas->system_font || !kit_can_write(canvas, sample)) {
        kit_system_font *found = kit_system_font_open(sample);
        if (!found)
            return false;
        kit_system_font_close(canvas->system_font);
        canvas->system_font = found;
    }
    canvas->smooth_text = smooth;
    return true;
}

void kit_watch_text(kit_canvas *canvas, kit_text_watcher watcher, void *user) {
    canvas->watcher = watcher;
    canvas->watcher_user = user;
}

scrap_vec2 kit_text_size(const kit_canvas *canvas, kit_text_style style, const char *text) {
    scrap_vec2 extent = {0, 0};
    while (text && *text) {
        line taken = take_line(canvas, style, text);
        extent.x = scrap_max(extent.x, taken.width);
        extent.y += KIT_LINE_HEIGHT * kit_or(style.size, 1);
        text = taken.next;
    }
    return extent;
}

scrap_vec2 kit_text(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *text) {
    float size = kit_or(style.size, 1);
    scrap_vec2 extent = kit_text_size(canvas, style, text);
    if (canvas->watcher && extent.x > 0)
        canvas->watcher(canvas->watcher_user, text,
                        (kit_rect){at.x - extent.x * (float)style.align / 2, at.y, extent.x, extent.y});
    for (const char *rest = text; rest && *rest; at.y += KIT_LINE_HEIGHT * size) {
        line taken = take_line(canvas, style, rest);
        scrap_vec2 pen = {roundf((at.x - taken.width * (float)style.align / 2) * KIT_SCALE) / KIT_SCALE,
                          roundf(at.y * KIT_SCALE) / KIT_SCALE};
        if (style.shadow)
            draw_line(canvas, scrap_v2(pen.x, pen.y + size), style, taken, style.outline != 0, style.shadow);
        if (style.outline)
            draw_line(canvas, pen, style, taken, true, style.outline);
        draw_line(canvas, pen, style, taken, false, style.color);
        rest = taken.next;
    }
    return extent;
}

scrap_vec2 kit_textf(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return kit_text(canvas, at, style, text);
}
