/* How a line's names and text are read. The script reader shares it, so it is all inline. */
#ifndef SCRAPCORE_SHOW_LINE_NAMES_H
#define SCRAPCORE_SHOW_LINE_NAMES_H

#include <stdbool.h>
#include <string.h>

enum {
    SC_MAX_LINES = 65536,
    SC_MAX_LINE_SECONDS = 3600
};

static inline int sc_ascii_lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c;
}

/* False for the later bytes of a UTF-8 character. */
static inline bool sc_starts_character(char byte) {
    return ((unsigned char)byte & 0xC0) != 0x80;
}

/* True if the `length` bytes at `word` spell `name`, in any ASCII case. */
static inline bool sc_word_is(const char *word, size_t length, const char *name) {
    for (size_t i = 0; i < length; i++)
        if (sc_ascii_lower(word[i]) != sc_ascii_lower(name[i]))
            return false;
    return name[length] == '\0';
}

/* The length of a line's name less any trailing "_NN". */
static inline size_t sc_category_length(const char *name) {
    size_t length = strlen(name), stem = length;
    while (stem > 0 && name[stem - 1] >= '0' && name[stem - 1] <= '9')
        stem--;
    return stem > 1 && stem < length && name[stem - 1] == '_' ? stem - 1 : length;
}

#endif
