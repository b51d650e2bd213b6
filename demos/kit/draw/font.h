/* The font, as drawn in glyphs.c and as pictures ready for the rasteriser. */
#ifndef KIT_DRAW_FONT_H
#define KIT_DRAW_FONT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct kit_glyph_art {
    const char *character;
    int top;          /* The first row, counted down from the top of a capital. The baseline is under 6. */
    const char *rows; /* '#' is ink, and a space starts the next row. */
} kit_glyph_art;

/* A mark, the letters that take it, and what each becomes. */
typedef struct kit_accent_art {
    const char *rows;
    bool below;
    const char *letters, *results;
} kit_accent_art;

extern const kit_glyph_art kit_glyph_arts[];
extern const size_t kit_glyph_art_count;
extern const kit_accent_art kit_accent_arts[];
extern const size_t kit_accent_art_count;

/* A cell has a pixel of room on each side for the outline. */
enum {
    KIT_CELL_WIDTH = 12,
    KIT_CELL_HEIGHT = 14,
    KIT_CELL_CAP_ROW = 4
};

typedef struct kit_glyph_face {
    int width;
    uint32_t fill[KIT_CELL_HEIGHT][KIT_CELL_WIDTH], outline[KIT_CELL_HEIGHT][KIT_CELL_WIDTH];
} kit_glyph_face;

typedef struct kit_font kit_font;

/* One block for free(), or NULL. */
kit_font *kit_font_create(void);
bool kit_font_has(const kit_font *font, uint32_t character);
/* A box for a character that the font lacks. */
const kit_glyph_face *kit_font_face(const kit_font *font, uint32_t character, bool bold);

#endif
