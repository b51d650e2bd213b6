#include "text.h"

#include "base/hash.h"
#include "show/line_names.h"

#include <errno.h>
#include <iconv.h>

size_t scf_utf8_prefix(const char *text, size_t size) {
    iconv_t decoder = iconv_open("UTF-32LE", "UTF-8");
    if ((intptr_t)decoder == -1)
        return 0;
    union {
        const char *given;
        char *for_iconv; /* It only reads. */
    } next = {text};
    size_t left = strnlen(text, size), room;
    char discarded[1024], *out;
    do {
        out = discarded;
        room = sizeof discarded;
    } while (iconv(decoder, &next.for_iconv, &left, &out, &room) == (size_t)-1 && errno == E2BIG);
    iconv_close(decoder);
    return (size_t)(next.given - text);
}

scrap_result scf_expect_utf8(scf_source *source, const scf_buffer *content) {
    const char *text = content->data;
    size_t good = scf_utf8_prefix(text, content->size);
    if (good == content->size)
        return SCRAP_OK;
    uint32_t line = 1, column = 1;
    for (size_t i = 0; i < good; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            line++;
            column = 1;
        } else {
            column += sc_starts_character(text[i]);
        }
    }
    return scf_report(source, SCRAP_ERROR_DATA, line,
                      "column %u is not UTF-8 text; save the file again with the encoding UTF-8.", column);
}

void scf_make_printable(char *text) {
    for (char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F)
            *at = '?';
    while (*(text += scf_utf8_prefix(text, strlen(text))))
        *text++ = '?';
}

size_t scf_line_length(const char *text) {
    size_t length = strcspn(text, "\r\n");
    length += text[length] == '\r';
    return length + (text[length] == '\n');
}

/* The bytes of one padding character at the start or the end of `text`, or 0. */
static size_t padding_length(scf_span text, bool at_end) {
    static const scf_span wide[] = {
        {"\xC2\xA0", 2}, {"\xE2\x80\x8B", 3}, {"\xE2\x80\xAF", 3}, {"\xE3\x80\x80", 3}, {"\xEF\xBB\xBF", 3}};
    if (text.length == 0)
        return 0;
    unsigned char edge = (unsigned char)text.at[at_end ? text.length - 1 : 0];
    if (edge < 0x80)
        return edge == ' ' || (edge >= '\t' && edge <= '\r');
    for (size_t i = 0; i < SC_COUNT_OF(wide); i++) {
        size_t length = wide[i].length;
        if (length <= text.length &&
            memcmp(text.at + (at_end ? text.length - length : 0), wide[i].at, length) == 0)
            return length;
    }
    return 0;
}

scf_span scf_trim(scf_span text) {
    for (size_t length; (length = padding_length(text, false)) > 0;)
        text = (scf_span){text.at + length, text.length - length};
    for (size_t length; (length = padding_length(text, true)) > 0;)
        text.length -= length;
    return text;
}

/* Takes the next byte that counts from a name; 0 at its end. */
static int next_in_name(scf_span *name) {
    while (name->length > 0) {
        char first = name->at[0];
        size_t padding = padding_length(*name, false), step = padding ? padding : 1;
        *name = (scf_span){name->at + step, name->length - step};
        if (!padding && first != '_' && first != '-')
            return sc_ascii_lower(first);
    }
    return 0;
}

bool scf_same_name(scf_span a, scf_span b) {
    for (;;) {
        int from_a = next_in_name(&a), from_b = next_in_name(&b);
        if (from_a != from_b || from_a == 0)
            return from_a == from_b;
    }
}

uint64_t scf_name_hash(uint64_t hash, const char *name) {
    scf_span rest = scf_span_of(name);
    for (int next; (next = next_in_name(&rest)) != 0;)
        hash = sc_mix64(hash + (uint64_t)next);
    return sc_mix64(hash + SC_GOLDEN_64);
}
