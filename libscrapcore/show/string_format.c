#include <scrapcore/string_table.h>

#include "show/line_names.h"
#include "show/placeholders.h"

typedef struct output {
    char *at;
    size_t room; /* Beside the NUL. */
    bool is_cut;
} output;

static void put(output *out, const char *text, size_t length) {
    if (out->is_cut)
        return;
    if (length > out->room) {
        out->is_cut = true;
        for (length = out->room; length > 0 && !sc_starts_character(text[length]);)
            length--;
    }
    memcpy(out->at, text, length);
    out->at += length;
    out->room -= length;
}

static void put_number(output *out, int64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        digits[--first] = "0123456789"[rest % 10];
    while ((rest /= 10) > 0);
    put(out, "-", number < 0);
    put(out, digits + first, sizeof digits - first);
}

static const scrap_string_value *value_for(sc_piece piece, const scrap_string_value *values, uint32_t count) {
    for (uint32_t i = 0; piece.is_placeholder && i < count; i++)
        if (values[i].name && strlen(values[i].name) == piece.length - 2 &&
            memcmp(values[i].name, piece.at + 1, piece.length - 2) == 0)
            return &values[i];
    return NULL;
}

scrap_result scrap_string_format(const scrap_string_table *table, uint32_t language, const char *key,
                                 const scrap_string_value *values, uint32_t value_count, char *text,
                                 size_t capacity) {
    if (!text || capacity == 0)
        return SCRAP_ERROR_ARGUMENT;
    *text = '\0';
    if (!key || (!values && value_count > 0))
        return SCRAP_ERROR_ARGUMENT;
    output out = {text, capacity - 1, false};
    bool lacks_value = false;
    for (sc_piece piece = sc_first_piece(scrap_string_text(table, language, key)); piece.length > 0;
         piece = sc_first_piece(piece.next)) {
        const scrap_string_value *value = value_for(piece, values, value_count);
        lacks_value |= piece.is_placeholder && !value;
        if (!value)
            put(&out, piece.at, piece.length);
        else if (value->text)
            put(&out, value->text, strlen(value->text));
        else
            put_number(&out, value->number);
    }
    *out.at = '\0';
    return out.is_cut ? SCRAP_ERROR_TOO_SMALL : lacks_value ? SCRAP_ERROR_NOT_FOUND : SCRAP_OK;
}
