/* Typed values from text. On failure `*value` is left alone and `why` ends the caller's sentence. */
#ifndef SCRAPCORE_FILES_VALUES_H
#define SCRAPCORE_FILES_VALUES_H

#include "text.h"

typedef struct scf_why {
    char text[256];
} scf_why;

bool scf_parse_int(const char *text, int64_t min, int64_t max, int64_t *value, scf_why *why);
/* The likes of "1,250" are refused if their mark is one of the `doubtful_marks`. */
bool scf_parse_float(const char *text, const char *doubtful_marks, float min, float max, float *value,
                     scf_why *why);
bool scf_parse_bool(const char *text, bool *value, scf_why *why);
bool scf_parse_choice(const char *text, const char *const *names, uint32_t count, uint32_t *value,
                      scf_why *why);

/* True for a number that can only have a decimal comma, such as "0,5". */
bool scf_has_decimal_comma(const char *text);

/* True if there is at least one name and none is NULL. */
bool scf_names_given(const char *const *names, uint32_t count);

typedef struct scf_number_text {
    char text[64];
} scf_number_text;

/* The shortest text that scf_parse_float() reads back exactly. */
scf_number_text scf_format_float(float value);

#endif
