/* Small things that all of the kit shares. */
#ifndef KIT_COMMON_H
#define KIT_COMMON_H

#include <scrapcore/math2d.h>

enum {
    KIT_PATH_SIZE = 4096
};

/* One line on standard error, after the program's name, in the player's language: see messages.h. */
void kit_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same as a scrap_log_fn. */
void kit_log(void *unused, scrap_result result, const char *message);

/* Formats into KIT_PATH_SIZE bytes. False, and "", if the path is too long. */
bool kit_path(char *path, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* True if a path made from the name stays inside its folder. */
bool kit_name_is_safe(const char *name);

bool kit_file_exists(const char *path);

/* A game's assets folder, installed beside this program or else in the source tree. False if neither. */
bool kit_find_assets(char *path, const char *game);

/* Copies text, cutting it short between characters. NULL copies as "". */
void kit_copy_text(char *to, size_t capacity, const char *text);

/* The code point at `*text`, which moves past it. A malformed byte gives U+FFFD. */
uint32_t kit_next_character(const char **text);

/* Loaded things by name. Starts zeroed. */
typedef struct kit_catalog {
    struct kit_catalog_entry {
        uint64_t hash;
        char *name;
        void *item;
    } * entries;
    size_t count;
} kit_catalog;

/* Where the name's item is kept, until the next call. `*added` says that the place is new and holds
 * NULL. NULL when out of memory. */
void **kit_catalog_place(kit_catalog *catalog, const char *name, bool *added);
void kit_catalog_free(kit_catalog *catalog, void (*free_item)(void *item));

static inline int kit_min(int a, int b) {
    return a < b ? a : b;
}
static inline int kit_max(int a, int b) {
    return a > b ? a : b;
}
static inline int kit_clamp(int value, int low, int high) {
    return kit_min(kit_max(value, low), high);
}
/* The remainder from 0 to `count` - 1. */
static inline int kit_wrap(int value, int count) {
    return (value % count + count) % count;
}
/* For the fields in which 0 stands for a default. */
static inline float kit_or(float value, float fallback) {
    return value != 0 ? value : fallback;
}

#endif
