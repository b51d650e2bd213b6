/* A game in several languages. It lists them in its kit_game, and keeps assets/strings.csv.
 *
 *     kit_text(canvas, at, style, kit_say(canvas, "lobby.join"));
 *     kit_text(canvas, at, style, KIT_FILL(canvas, "round", {"n", NULL, 2}, {"total", NULL, 5}).text);
 *
 * Menus, banners, tooltips and prompts look up what they are given as they draw it, so they take keys,
 * and the keys of the kit's own texts are those texts in English. What a player types is never looked up.
 * A control's name is looked up as "control.NAME", and the window's title as the game's. messages.h has the
 * terminal.
 */
#ifndef KIT_LANGUAGE_H
#define KIT_LANGUAGE_H

#include "kit/canvas.h"
#include "kit/common.h"

#include <scrapcore/string_table.h>

enum {
    KIT_MAX_LANGUAGES = 16
};

typedef struct kit_language {
    const char *tag;  /* Its column in strings.csv, and its value in settings.ini. */
    const char *name; /* In the language itself. */
    /* If the pixel font cannot write it: the Debian package of a font that can, and its name in English. */
    const char *font_package, *english_name;
} kit_language;

typedef struct kit_phrase {
    char text[512];
} kit_phrase;

/* The table must outlive its use. With none, every key is its own text. */
void kit_set_strings(kit_canvas *canvas, const scrap_string_table *strings, uint32_t language);
/* The present one's index. */
uint32_t kit_language_of(const kit_canvas *canvas);

const char *kit_say(const kit_canvas *canvas, const char *key);
const char *kit_say_control(const kit_canvas *canvas, const char *name);
kit_phrase kit_fill_phrase(const kit_canvas *canvas, const char *key, const scrap_string_value *values,
                           uint32_t count);
#define KIT_FILL(canvas, key, ...)                                                                           \
    kit_fill_phrase(canvas, key, (scrap_string_value[]){__VA_ARGS__},                                        \
                    SCRAP_COUNT_OF(((scrap_string_value[]){__VA_ARGS__})))

/* For a picture that holds text: NAME.TAG in the present language if there is one, or else in the first. */
const kit_sprite *kit_local_sprite(kit_canvas *canvas, const char *name);

#endif
