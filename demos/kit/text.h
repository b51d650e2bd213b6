/* Text in the kit's own proportional pixel font: ASCII, accented Latin letters, typographic quotes and
 * dashes, and the signs … • · ° × ± ² ← ↑ → ↓ ◀ ▶ ★ ♥ ✓. Anything else, bad UTF-8 too, shows as a box.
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

#endif
