/* Turns the font's drawing into pictures, with accented letters, a bold face and outlines. */
#include "kit/draw/font.h"

#include "kit/common.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_GLYPHS = 288,
    DIRECT_RANGE = 0x180 /* Latin characters are found without a search. */
};

/* Bit x of a row is column x. */
typedef struct bitmap {
    int width;
    uint32_t rows[KIT_CELL_HEIGHT];
} bitmap;

struct kit_font {
    int count;
    uint16_t direct[DIRECT_RANGE];
    uint32_t characters[MAX_GLYPHS];
    bitmap bitmaps[MAX_GLYPHS];
    kit_glyph_face faces[MAX_GLYPHS][2];
};

static int index_of(const kit_font *font, uint32_t character) {
    if (character < DIRECT_RANGE)
        return font->direct[character];
    for (int i = 0; i < font->count; i++)
        if (font->characters[i] == character)
            return i;
    return 0;
}

static bitmap read_art(const char *art, int top) {
    bitmap read = {.width = (int)strcspn(art, " ")};
    for (int i = 0; art[i]; i++)
        if (art[i] == '#')
            read.rows[KIT_CELL_CAP_ROW + top + i / (read.width + 1)] |= 1u << i % (read.width + 1);
    return read;
}

/* Repeats a middle column first, so that thicker strokes do not close the counters. */
static bitmap embolden(bitmap thin) {
    bitmap bold = {.width = thin.width + 1};
    bool narrow_counters = thin.width == 4;
    bold.width += narrow_counters;
    for (int y = 0; y < KIT_CELL_HEIGHT; y++) {
        uint32_t row = thin.rows[y];
        if (narrow_counters)
            row = (row & 3) | (row & row >> 1 & 2) << 1 | (row & ~3u) << 1;
        bold.rows[y] = row | row << 1;
    }
    return bold;
}

static void bake(kit_glyph_face *face, bitmap glyph) {
    face->width = glyph.width;
    for (int y = 0; y < KIT_CELL_HEIGHT; y++) {
        uint32_t near =
            glyph.rows[kit_max(y - 1, 0)] | glyph.rows[y] | glyph.rows[kit_min(y + 1, KIT_CELL_HEIGHT - 1)];
        near |= near << 1 | near << 2;
        for (int x = 0; x < KIT_CELL_WIDTH; x++) {
            face->fill[y][x] = glyph.rows[y] << 1 >> x & 1 ? UINT32_MAX : 0;
            face->outline[y][x] = near >> x & 1 ? UINT32_MAX : 0;
        }
    }
}

static void add_glyph(kit_font *font, uint32_t character, bitmap glyph) {
    if (font->count == MAX_GLYPHS)
        return;
    int index = font->count++;
    if (character < DIRECT_RANGE)
        font->direct[character] = (uint16_t)index;
    font->characters[index] = character;
    font->bitmaps[index] = glyph;
    bake(&font->faces[index][0], glyph);
    bake(&font->faces[index][1], embolden(glyph));
}

static bitmap with_accent(bitmap letter, const kit_accent_art *accent) {
    bool tall = letter.rows[KIT_CELL_CAP_ROW] != 0;
    bitmap mark = read_art(accent->rows, accent->below ? 7 : tall ? -3 : -1);
    bitmap both = {.width = kit_max(letter.width, mark.width)};
    for (int y = 0; y < KIT_CELL_HEIGHT; y++)
        both.rows[y] = letter.rows[y] << (both.width - letter.width) / 2 |
                       mark.rows[y] << (both.width - mark.width + 1) / 2;
    return both;
}

kit_font *kit_font_create(void) {
    kit_font *font = calloc(1, sizeof *font);
    if (!font)
        return NULL;
    for (size_t i = 0; i < kit_glyph_art_count; i++) {
        const char *character = kit_glyph_arts[i].character;
        add_glyph(font, kit_next_character(&character),
                  read_art(kit_glyph_arts[i].rows, kit_glyph_arts[i].top));
    }
    for (size_t i = 0; i < kit_accent_art_count; i++) {
        const char *letters = kit_accent_arts[i].letters, *results = kit_accent_arts[i].results;
        while (*letters) {
            bitmap letter = font->bitmaps[index_of(font, kit_next_character(&letters))];
            add_glyph(font, kit_next_character(&results), with_accent(letter, &kit_accent_arts[i]));
        }
    }
    return font;
}

bool kit_font_has(const kit_font *font, uint32_t character) {
    return character == '\t' || character == '\r' || index_of(font, character) != 0;
}

const kit_glyph_face *kit_font_face(const kit_font *font, uint32_t character, bool bold) {
    return &font->faces[index_of(font, character == '\t' || character == '\r' ? ' ' : character)][bold];
}
