#include "kit/common.h"

#include <SDL.h>
#include <scrapcore/sim.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool kit_path(char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, KIT_PATH_SIZE, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < KIT_PATH_SIZE)
        return true;
    path[0] = '\0';
    return false;
}

bool kit_name_is_safe(const char *name) {
    return name[0] && name[0] != '/' && !strstr(name, "..") && !strpbrk(name, "\\:");
}

bool kit_file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool kit_find_assets(char *path, const char *game) {
    char *program_folder = SDL_GetBasePath();
    bool found = program_folder && kit_path(path, "%s%s/%s", program_folder, KIT_INSTALLED_ASSETS, game) &&
                 kit_file_exists(path);
    SDL_free(program_folder);
    return found || (kit_path(path, "%s/%s/assets", KIT_SOURCE_FOLDER, game) && kit_file_exists(path));
}

void kit_copy_text(char *to, size_t capacity, const char *text) {
    SDL_utf8strlcpy(to, text ? text : "", capacity);
}

uint32_t kit_next_character(const char **text) {
    static const uint32_t lowest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0xFFFD;
    int more = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t code = bytes[0] & 0x3Fu >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0xFFFD;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    *text += more;
    return code < lowest[more] ? 0xFFFD : code;
}

void **kit_catalog_place(kit_catalog *catalog, const char *name, bool *added) {
    uint64_t hash = scrap_hash(name, strlen(name));
    *added = false;
    for (size_t i = 0; i < catalog->count; i++)
        if (catalog->entries[i].hash == hash && strcmp(catalog->entries[i].name, name) == 0)
            return &catalog->entries[i].item;

    struct kit_catalog_entry *entries = realloc(catalog->entries, (catalog->count + 1) * sizeof *entries);
    if (!entries)
        return NULL;
    catalog->entries = entries;
    entries[catalog->count] = (struct kit_catalog_entry){hash, SDL_strdup(name), NULL};
    if (!entries[catalog->count].name)
        return NULL;
    *added = true;
    return &entries[catalog->count++].item;
}

void kit_catalog_free(kit_catalog *catalog, void (*free_item)(void *item)) {
    for (size_t i = 0; i < catalog->count; i++) {
        if (catalog->entries[i].item)
            free_item(catalog->entries[i].item);
        SDL_free(catalog->entries[i].name);
    }
    free(catalog->entries);
    *catalog = (kit_catalog){0};
}
