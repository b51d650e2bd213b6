#include "kit/messages.h"

#include "kit/common.h"

#include <SDL.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MESSAGE_SIZE = 3 * KIT_PATH_SIZE,
    KEY_SIZE = 512,
    MAX_VALUES = 8,
    MAX_DEPTH = 3
};

static struct {
    const scrap_string_table *strings;
    uint32_t language;
    bool is_holding;
    char *held; /* Messages, each with its NUL. */
    size_t held_size;
} terminal;

typedef struct span {
    size_t start, end;
} span;

/* A key's placeholders, and what a message has in their places. */
typedef struct fit {
    const char *key;
    size_t fixed; /* The bytes of the key that are no placeholder. */
    uint32_t count;
    span names[MAX_VALUES], values[MAX_VALUES];
} fit;

/* Where the `length` bytes of a key at `words` come in the text, or NULL. Before a cause it is the last
 * place, as the name or value ahead of them is the player's and may hold anything. */
static const char *find_words(const char *text, const char *words, size_t length) {
    bool ends_key = !words[length], wants_last = strncmp(words + length, "{cause}", strlen("{cause}")) == 0;
    const char *found = NULL;
    for (size_t at = 0, size = strlen(text); at + length <= size && (!found || wants_last); at++)
        if ((ends_key ? at + length == size : length > 0) && strncmp(text + at, words, length) == 0)
            found = text + at;
    return found;
}

static bool fits(const char *key, const char *text, fit *found) {
    size_t in_key = strcspn(key, "{"), in_text = in_key;
    *found = (fit){.key = key, .fixed = in_key};
    if (strncmp(key, text, in_key) != 0)
        return false;
    for (; key[in_key]; found->count++) {
        size_t close = in_key + strcspn(key + in_key, "}");
        if (!key[close] || close >= KEY_SIZE || found->count == MAX_VALUES)
            return false;
        size_t length = strcspn(key + close + 1, "{");
        const char *words = find_words(text + in_text, key + close + 1, length);
        if (!words)
            return false;
        found->names[found->count] = (span){in_key + 1, close};
        found->values[found->count] = (span){in_text, (size_t)(words - text)};
        found->fixed += length;
        in_key = close + 1 + length;
        in_text = (size_t)(words - text) + length;
    }
    return !text[in_text];
}

/* Of the keys that fit, the one that says most. Its key is NULL if there is none. */
static fit best_fit(const char *text) {
    fit best = {0}, next;
    for (uint32_t row = 0; row < scrap_string_table_row_count(terminal.strings); row++)
        if (fits(scrap_string_table_key(terminal.strings, row), text, &next) && next.fixed > best.fixed)
            best = next;
    return best;
}

static const char *cut_out(char *text, span part) {
    text[part.end] = '\0';
    return text + part.start;
}

/* Writes MESSAGE_SIZE bytes at most. False if no key fits. */
static bool translate(const char *text, char *said, int depth) {
    fit found = best_fit(text);
    if (!found.key)
        return false;
    char names[KEY_SIZE], texts[MESSAGE_SIZE], inner[MESSAGE_SIZE];
    SDL_strlcpy(names, found.key, sizeof names);
    SDL_strlcpy(texts, text, sizeof texts);
    scrap_string_value values[MAX_VALUES] = {0};
    for (uint32_t i = 0; i < found.count; i++) {
        values[i] = (scrap_string_value){cut_out(names, found.names[i]), cut_out(texts, found.values[i]), 0};
        if (depth < MAX_DEPTH && strcmp(values[i].name, "cause") == 0 &&
            translate(values[i].text, inner, depth + 1))
            values[i].text = inner;
    }
    return scrap_string_format(terminal.strings, terminal.language, found.key, values, found.count, said,
                               MESSAGE_SIZE) == SCRAP_OK;
}

/* A file's problem is "PLACE: sentence", and the place may hold a colon of its own. */
static void print(const char *message) {
    char said[MESSAGE_SIZE];
    for (const char *rest = message; terminal.language > 0 && rest;) {
        if (translate(rest, said, 0)) {
            fprintf(stderr, "scrapcore: %.*s%s\n", (int)(rest - message), message, said);
            return;
        }
        rest = strstr(rest, ": ");
        rest = rest ? rest + 2 : NULL;
    }
    fprintf(stderr, "scrapcore: %s\n", message);
}

static bool hold(const char *message) {
    size_t size = strlen(message) + 1;
    char *grown = SDL_realloc(terminal.held, terminal.held_size + size);
    if (!grown)
        return false;
    memcpy(grown + terminal.held_size, message, size);
    terminal.held = grown;
    terminal.held_size += size;
    return true;
}

void kit_warn(const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!terminal.is_holding || !hold(message))
        print(message);
}

void kit_log(void *unused, scrap_result result, const char *message) {
    (void)unused;
    (void)result;
    kit_warn("%s", message);
}

void kit_hold_messages(void) {
    terminal.is_holding = true;
}

void kit_set_message_language(const scrap_string_table *strings, uint32_t language) {
    terminal.strings = strings;
    terminal.language = language;
    terminal.is_holding = false;
    for (size_t at = 0; at < terminal.held_size; at += strlen(terminal.held + at) + 1)
        print(terminal.held + at);
    SDL_free(terminal.held);
    terminal.held = NULL;
    terminal.held_size = 0;
}
