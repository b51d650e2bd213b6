#include "kit/draw/system_font.h"

#include "kit/common.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <math.h>
#include <stdlib.h>

enum {
    CACHE_SLOTS = 8192, /* It is emptied when half full. */
    MAX_PIXELS = 240
};

typedef struct cached_glyph {
    uint64_t key; /* 0 for a free slot. */
    kit_smooth_glyph glyph;
} cached_glyph;

struct kit_system_font {
    TTF_Font *face;
    int cached_count;
    cached_glyph cache[CACHE_SLOTS];
};

/* The layouts were made with the first, so it is preferred. */
static FcPattern *match_for(FcConfig *config, const FcCharSet *characters) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)"WenQuanYi Micro Hei,Noto Sans CJK SC,sans-serif");
    if (!wanted)
        return NULL;
    FcPatternAddCharSet(wanted, FC_CHARSET, characters);
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    FcPatternDestroy(wanted);
    return match;
}

static TTF_Font *open_face(FcConfig *config, FcCharSet *characters, const char *sample) {
    while (*sample)
        FcCharSetAddChar(characters, kit_next_character(&sample));
    FcPattern *match = match_for(config, characters);
    if (!match)
        return NULL;
    FcCharSet *provided;
    FcChar8 *path;
    int index = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    bool fits = FcPatternGetCharSet(match, FC_CHARSET, 0, &provided) == FcResultMatch &&
                FcCharSetIsSubset(characters, provided) &&
                FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch;
    TTF_Font *face = fits ? TTF_OpenFontIndex((const char *)path, 20, index) : NULL;
    FcPatternDestroy(match);
    return face;
}

kit_system_font *kit_system_font_open(const char *sample) {
    kit_system_font *font = calloc(1, sizeof *font);
    if (!font || TTF_Init() != 0) {
        free(font);
        return NULL;
    }
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcCharSet *characters = FcCharSetCreate();
    if (config && characters)
        font->face = open_face(config, characters, sample);
    if (characters)
        FcCharSetDestroy(characters);
    if (config)
        FcConfigDestroy(config);
    FcFini();
    if (!font->face) {
        kit_system_font_close(font);
        return NULL;
    }
    TTF_SetFontHinting(font->face, TTF_HINTING_LIGHT);
    return font;
}

static void empty_cache(kit_system_font *font) {
    for (cached_glyph *entry = font->cache; entry < font->cache + CACHE_SLOTS; entry++) {
        free(entry->glyph.fill);
        *entry = (cached_glyph){0};
    }
    font->cached_count = 0;
}

void kit_system_font_close(kit_system_font *font) {
    if (!font)
        return;
    empty_cache(font);
    TTF_CloseFont(font->face);
    TTF_Quit();
    free(font);
}

/* Lays a soft-edged disc of ink on a picture. */
static void dab(uint32_t *at, int stride, uint32_t alpha, float radius) {
    int reach = (int)ceilf(radius);
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            float cover = scrap_clamp(radius + 1 - sqrtf((float)(x * x + y * y)), 0, 1);
            uint32_t ink = (uint32_t)((float)alpha * cover) * 0x01010101;
            at[y * stride + x] = SDL_max(at[y * stride + x], ink);
        }
    }
}

/* Bold is a slight spread of the ink, since FreeType's would close the counters of dense characters. */
static kit_smooth_glyph bake(const SDL_Surface *ink, float weight, float outline) {
    int margin = (int)ceilf(outline), width = ink->w + 2 * margin, height = ink->h + 2 * margin;
    kit_smooth_glyph glyph = {.width = width, .height = height, .left = -margin, .top = -margin};
    glyph.fill = calloc(2 * (size_t)width * (size_t)height, sizeof *glyph.fill);
    if (!glyph.fill)
        return glyph;
    glyph.outline = glyph.fill + width * height;
    for (int y = 0; y < ink->h; y++) {
        const uint32_t *row = (const void *)((const char *)ink->pixels + y * ink->pitch);
        for (int x = 0; x < ink->w; x++) {
            int place = (y + margin) * width + x + margin;
            if (row[x] >> 24 == 0)
                continue;
            dab(glyph.fill + place, width, row[x] >> 24, weight);
            dab(glyph.outline + place, width, SDL_min(2 * (row[x] >> 24), 255), outline);
        }
    }
    return glyph;
}

static kit_smooth_glyph render(TTF_Font *face, uint32_t character, int pixels, bool bold) {
    int left, advance;
    if (!TTF_GlyphIsProvided32(face, character) || TTF_SetFontSize(face, pixels) != 0 ||
        TTF_GlyphMetrics32(face, character, &left, NULL, NULL, NULL, &advance) != 0)
        return (kit_smooth_glyph){0};
    SDL_Surface *ink = TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    if (!ink)
        return (kit_smooth_glyph){0};
    float weight = (float)pixels * (bold ? 0.028f : 0.008f) * (character < 0x2E80 ? 1 : 0.55f);
    kit_smooth_glyph glyph = bake(ink, weight, weight + 0.8f + (float)pixels * 0.05f);
    SDL_FreeSurface(ink);
    glyph.left += kit_min(left, 0);
    glyph.top -= TTF_FontAscent(face);
    glyph.advance = advance + (int)(2 * weight);
    return glyph;
}

const kit_smooth_glyph *kit_system_glyph(kit_system_font *font, uint32_t character, int pixels, bool bold) {
    if (font->cached_count == CACHE_SLOTS / 2)
        empty_cache(font);
    pixels = kit_clamp(pixels, 1, MAX_PIXELS);
    uint64_t key = (uint64_t)character << 16 | (uint64_t)pixels << 1 | bold;
    size_t slot = (size_t)(key * 0x9E3779B97F4A7C15u >> 40) % CACHE_SLOTS;
    while (font->cache[slot].key && font->cache[slot].key != key)
        slot = (slot + 1) % CACHE_SLOTS;
    cached_glyph *entry = &font->cache[slot];
    if (!entry->key) {
        *entry = (cached_glyph){key, render(font->face, character, pixels, bold)};
        font->cached_count++;
    }
    return entry->glyph.fill ? &entry->glyph : NULL;
}
