/* Text in the kit's own proportional pixel font: ASCII, accented Latin letters, typographic quotes and
 * dashes, and the signs … • · ° × ± ² ← ↑ → ↓ ◀ ▶ ★ ♥ ✓. Anything else comes from a system font,
 * once one is loaded, or shows as a box, as bad UTF-8 does.
 *
 *     kit_textf(canvas, scrap_v2(320, 8), (kit_text_style){.align = KIT_CENTER, .outline = KIT_BLACK},
 *               "Sector %u", sector);
 */
#ifndef KIT_TEXT_H
#define KIT_TEXT_H

#include "kit/canvas.h"

enum {
    KIT_LINE_HEIGHT = 12 /* At size 1. Capitals fill rows 2 to 8 of it. */
};

typedef enum kit_align {
    KIT_LEFT,
    KIT_CENTER,
    KIT_RIGHT
} kit_align;

/* All zero is plain white text. */
typedef struct kit_text_style {
    kit_color color;   /* 0 means white. */
    kit_color outline; /* 0 means none. */
    kit_color shadow;  /* 0 means none. */
    float size;        /* 0 means 1. Multiples of 0.5 stay crisp. */
    float wrap;        /* The widest line in pixels; 0 breaks only at '\n'. */
    kit_align align;   /* Of each line about the position's x. */
    bool bold;
} kit_text_style;

/* Draws UTF-8 with the top of its first line at `at`, and returns its width and height. */
scrap_vec2 kit_text(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *text);
/* The same for up to 511 bytes of printf output. */
scrap_vec2 kit_textf(kit_canvas *canvas, scrap_vec2 at, kit_text_style style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
scrap_vec2 kit_text_size(const kit_canvas *canvas, kit_text_style style, const char *text);

/* Finds a system font that can write `sample`, unless the present one can. With `smooth` it writes Latin
 * too, in place of the pixel font. False, with nothing changed, if there is none. */
bool kit_load_font(kit_canvas *canvas, const char *sample, bool smooth);
/* True if no character would show as a box. */
bool kit_can_write(const kit_canvas *canvas, const char *text);

/* For tests of a layout: is told of each text that is drawn, and of the room that it takes. */
typedef void (*kit_text_watcher)(void *user, const char *text, kit_rect area);
void kit_watch_text(kit_canvas *canvas, kit_text_watcher watcher, void *user);

#endif
