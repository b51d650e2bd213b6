/* Text as people type it: UTF-8, lines, padding and names. Nothing here depends on the locale. */
#ifndef SCRAPCORE_FILES_TEXT_H
#define SCRAPCORE_FILES_TEXT_H

#include "source.h"

typedef struct scf_span {
    const char *at;
    size_t length;
} scf_span;

static inline scf_span scf_span_of(const char *text) {
    return (scf_span){text, strlen(text)};
}

/* The length of the longest start that is UTF-8 without a NUL. */
size_t scf_utf8_prefix(const char *text, size_t size);

/* SCRAP_ERROR_DATA, reported with the line and the column, unless all is UTF-8. */
scrap_result scf_expect_utf8(scf_source *source, const scf_buffer *content);

/* Puts '?' for control characters and broken UTF-8, so that a message is one harmless line. */
void scf_make_printable(char *text);

/* The length of the line at `text`, with its ending: LF, CRLF or CR. The text ends at a NUL. */
size_t scf_line_length(const char *text);

/* Without the white space, no-break spaces and byte order marks at each end. */
scf_span scf_trim(scf_span text);

/* Names are equal whatever their ASCII case, padding, '_' and '-'. A hash goes on from `hash`. */
bool scf_same_name(scf_span a, scf_span b);
uint64_t scf_name_hash(uint64_t hash, const char *name);

#endif
