#include "kit/language.h"

#include "kit/draw/raster.h"

#include <stdio.h>

void kit_set_strings(kit_canvas *canvas, const scrap_string_table *strings, uint32_t language) {
    canvas->strings = strings;
    canvas->language = language;
}

uint32_t kit_language_of(const kit_canvas *canvas) {
    return canvas->language;
}

const char *kit_say(const kit_canvas *canvas, const char *key) {
    return scrap_string_text(canvas->strings, canvas->language, key);
}

const char *kit_say_control(const kit_canvas *canvas, const char *name) {
    char key[64];
    (void)snprintf(key, sizeof key, "control.%s", name ? name : "");
    return scrap_string_exists(canvas->strings, canvas->language, key) ? kit_say(canvas, key) : name;
}

kit_phrase kit_fill_phrase(const kit_canvas *canvas, const char *key, const scrap_string_value *values,
                           uint32_t count) {
    kit_phrase phrase;
    scrap_string_format(canvas->strings, canvas->language, key, values, count, phrase.text,
                        sizeof phrase.text);
    return phrase;
}

const kit_sprite *kit_local_sprite(kit_canvas *canvas, const char *name) {
    char local[KIT_PATH_SIZE], path[KIT_PATH_SIZE];
    kit_path(local, "%s.%s", name, scrap_string_table_language(canvas->strings, canvas->language));
    if (!kit_path(path, "%s/sprites/%s.png", canvas->assets, local) || !kit_file_exists(path))
        kit_path(local, "%s.%s", name, scrap_string_table_language(canvas->strings, 0));
    return kit_sprite_named(canvas, local);
}
