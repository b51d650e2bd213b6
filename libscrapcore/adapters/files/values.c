#include "values.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define DIGITS "0123456789"

/* Up to here a double holds every whole number. */
#define EXACT_WHOLE_LIMIT 0x1p53

/* Numbers are read and written in the C locale, whichever one the program has set. */
static locale_t enter_c_locale(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t callers) {
    locale_t ours = uselocale(callers);
    if (ours != callers)
        freelocale(ours);
}

/* Copies the decimal number at the start of `text` with '.' for its mark, and returns what follows. */
static const char *copy_number(const char *text, scf_number_text *number) {
    size_t length = strspn(text, DIGITS "+-.,eE");
    if (length >= sizeof number->text)
        length = 0;
    *number = (scf_number_text){0};
    for (size_t i = 0; i < length; i++)
        number->text[i] = (char)(text[i] == ',' ? '.' : text[i]);
    return text + length;
}

/* NaN unless all of the text is a number. Rounding twice could miss a float, hence `single`. */
static double read_number(const scf_number_text *number, bool single) {
    char *end;
    locale_t callers = enter_c_locale();
    double value = single ? strtof(number->text, &end) : strtod(number->text, &end);
    leave_c_locale(callers);
    return end > number->text && *end == '\0' ? value : NAN;
}

/* True, with the reason, for the likes of "1,234" if its mark is one of `marks`. */
static bool is_ambiguous(const char *text, const char *marks, scf_why *why) {
    text += *text == '-' || *text == '+';
    size_t whole = strspn(text, DIGITS);
    if (whole < 1 || whole > 3 || *text == '0' || strspn(text + whole, marks) != 1 ||
        strspn(text + whole + 1, DIGITS) != 3 || text[whole + 4] != '\0')
        return false;
    (void)snprintf(why->text, sizeof why->text,
                   "the '%c' could mark thousands or decimals; leave it out, or add a fourth decimal",
                   text[whole]);
    return true;
}

bool scf_has_decimal_comma(const char *text) {
    scf_number_text number;
    scf_why why;
    return strchr(text, ',') && !*copy_number(text, &number) && !is_ambiguous(text, ",", &why) &&
           isfinite(read_number(&number, false));
}

static bool read_whole(const char *text, int64_t *value) {
    scf_number_text number;
    if (*copy_number(text, &number))
        return false;
    char *end;
    errno = 0;
    *value = strtoll(number.text, &end, 10);
    if (end > number.text && *end == '\0')
        return errno == 0;
    /* Spreadsheets also write 3.0 and 1E+06. */
    double real = read_number(&number, false);
    if (!(fabs(real) < EXACT_WHOLE_LIMIT))
        return false;
    *value = (int64_t)real;
    return (double)*value == real;
}

bool scf_parse_int(const char *text, int64_t min, int64_t max, int64_t *value, scf_why *why) {
    int64_t parsed;
    if (is_ambiguous(text, ".,", why))
        return false;
    if (read_whole(text, &parsed) && parsed >= min && parsed <= max) {
        *value = parsed;
        return true;
    }
    (void)snprintf(why->text, sizeof why->text,
                   "it must be a whole number from %" PRId64 " to %" PRId64 ", in plain digits", min, max);
    return false;
}

bool scf_parse_float(const char *text, const char *doubtful_marks, float min, float max, float *value,
                     scf_why *why) {
    if (is_ambiguous(text, doubtful_marks, why))
        return false;
    scf_number_text number;
    const char *rest = copy_number(text, &number);
    double parsed = NAN;
    if (*rest == '\0')
        parsed = read_number(&number, true);
    else if (strcmp(scf_trim(scf_span_of(rest)).at, "%") == 0)
        parsed = read_number(&number, false) / 100;
    if (fabs(parsed) <= FLT_MAX && sc_within((float)parsed, min, max)) {
        *value = (float)parsed;
        return true;
    }
    (void)snprintf(why->text, sizeof why->text, "it must be a number from %s to %s, in plain digits",
                   scf_format_float(min).text, scf_format_float(max).text);
    return false;
}

bool scf_parse_bool(const char *text, bool *value, scf_why *why) {
    static const char *const names[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    uint32_t index;
    if (*text != '-' && scf_parse_choice(text, names, SC_COUNT_OF(names), &index, why)) {
        *value = index % 2 == 1;
        return true;
    }
    (void)snprintf(why->text, sizeof why->text, "it must be true or false");
    return false;
}

bool scf_parse_choice(const char *text, const char *const *names, uint32_t count, uint32_t *value,
                      scf_why *why) {
    /* An exact match goes first, for names that differ only in case or dashes. */
    for (int exact = 1; exact >= 0; exact--) {
        for (uint32_t i = 0; i < count; i++) {
            if (exact ? strcmp(text, names[i]) == 0
                      : scf_same_name(scf_span_of(text), scf_span_of(names[i]))) {
                *value = i;
                return true;
            }
        }
    }
    size_t used = 0;
    for (uint32_t i = 0; i < count && used < sizeof why->text; i++) {
        const char *before = i == 0 ? "it must be " : i + 1 < count ? ", " : " or ";
        used += (size_t)snprintf(why->text + used, sizeof why->text - used, "%s%s", before, names[i]);
    }
    return false;
}

bool scf_names_given(const char *const *names, uint32_t count) {
    for (uint32_t i = 0; names && i < count; i++)
        if (!names[i])
            return false;
    return names && count > 0;
}

scf_number_text scf_format_float(float value) {
    scf_number_text made;
    locale_t callers = enter_c_locale();
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        (void)snprintf(made.text, sizeof made.text, "%.*g", digits, (double)value);
        if (strtof(made.text, NULL) == value)
            break;
    }
    leave_c_locale(callers);
    return made;
}
