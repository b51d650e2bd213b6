/* How a text's placeholders are read. The string file's reader shares it, so it is all inline. */
#ifndef SCRAPCORE_SHOW_PLACEHOLDERS_H
#define SCRAPCORE_SHOW_PLACEHOLDERS_H

#include <stdbool.h>
#include <string.h>

enum {
    SC_MAX_PLACEHOLDERS = 64 /* In one text, which bounds the cost of comparing two. */
};

/* Plain text, or a placeholder with its braces. */
typedef struct sc_piece {
    const char *at, *next;
    size_t length;
    bool is_placeholder;
} sc_piece;

/* Of length 0 at the text's end. */
static inline sc_piece sc_first_piece(const char *text) {
    size_t length = strcspn(text, "{}");
    if (length > 0 || !*text)
        return (sc_piece){text, text + length, length, false};
    if (text[0] == text[1])
        return (sc_piece){text, text + 2, 1, false};
    length = strspn(text + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    if (text[0] == '{' && length > 0 && text[length + 1] == '}')
        return (sc_piece){text, text + length + 2, length + 2, true};
    return (sc_piece){text, text + 1, 1, false};
}

static inline sc_piece sc_first_placeholder(const char *text) {
    sc_piece piece = sc_first_piece(text);
    while (piece.length > 0 && !piece.is_placeholder)
        piece = sc_first_piece(piece.next);
    return piece;
}

/* A placeholder among the first of `text` that `other` lacks; of length 0 if there is none. */
static inline sc_piece sc_placeholder_not_in(const char *text, const char *other) {
    sc_piece piece = sc_first_placeholder(text);
    for (int seen = 0; piece.length > 0 && seen < SC_MAX_PLACEHOLDERS; seen++) {
        sc_piece match = sc_first_placeholder(other);
        while (match.length > 0 &&
               (match.length != piece.length || memcmp(match.at, piece.at, piece.length) != 0))
            match = sc_first_placeholder(match.next);
        if (match.length == 0)
            return piece;
        piece = sc_first_placeholder(piece.next);
    }
    return (sc_piece){0};
}

/* A placeholder that only one of two texts has; of length 0 if there is none. */
static inline sc_piece sc_odd_placeholder(const char *a, const char *b) {
    sc_piece odd = sc_placeholder_not_in(a, b);
    return odd.length > 0 ? odd : sc_placeholder_not_in(b, a);
}

/* For "%.*s" in a message. */
static inline int sc_shown_length(sc_piece piece) {
    return piece.length < 64 ? (int)piece.length : 64;
}

#endif
