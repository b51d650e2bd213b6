/* Smooth glyphs from one of the system's fonts, through fontconfig and SDL2_ttf. */
#ifndef KIT_DRAW_SYSTEM_FONT_H
#define KIT_DRAW_SYSTEM_FONT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct kit_system_font kit_system_font;

/* Real pixels. Both pictures are white, and their top left corner is `left` and `top` from the pen, which
 * is on the baseline. */
typedef struct kit_smooth_glyph {
    int width, height, left, top, advance;
    uint32_t *fill, *outline;
} kit_smooth_glyph;

/* The best font with every character of `sample`, or NULL. */
kit_system_font *kit_system_font_open(const char *sample);
void kit_system_font_close(kit_system_font *font);
/* It lasts until the next call. NULL if the font lacks it. `pixels` is the height of a Chinese character. */
const kit_smooth_glyph *kit_system_glyph(kit_system_font *font, uint32_t character, int pixels, bool bold);

#endif
