/* The points of a spline as the text of one cell. The brackets stop a spreadsheet from seeing a formula. */
#include "reading.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\n");
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* With a decimal point or comma, whatever the locale. Moves `*text` past it. */
static bool read_number(const char **text, double *value) {
    const char *at = skip_spaces(*text);
    double sign = *at == '-' ? -1 : 1, digits = 0, unit = 1;
    at += *at == '-' || *at == '+';
    const char *first = at;
    for (; is_digit(*at); at++)
        digits = digits * 10 + (*at - '0');
    if ((*at == '.' || *at == ',') && is_digit(at[1]))
        for (at++; is_digit(*at); at++) {
            digits = digits * 10 + (*at - '0');
            unit *= 10;
        }
    *value = sign * digits / unit;
    *text = at;
    return at > first;
}

static bool read_point(const char **text, double *x, double *y) {
    const char *at = *text;
    if (*at++ != '(' || !read_number(&at, x))
        return false;
    const char *after_x = at;
    at = skip_spaces(at + (*at == ',' || *at == ';'));
    if (at == after_x || !read_number(&at, y) || *skip_spaces(at) != ')')
        return false;
    at = skip_spaces(at) + 1;
    *text = at + strspn(at, " \t\n,;");
    return true;
}

const char *sauth_parse_points(const char *text, sauth_spline *spline) {
    for (spline->count = 0; *text; spline->count++) {
        double x, y;
        if (!read_point(&text, &x, &y))
            return "each point must be two numbers in brackets, such as (-1.5 2)";
        if (!(fabs(x) <= SAUTH_MAX_COORDINATE && fabs(y) <= SAUTH_MAX_COORDINATE))
            return "each coordinate must be from -50 to 50";
        if (spline->count == SAUTH_MAX_POINTS)
            return "a spline has at most 32 points";
        spline->points[spline->count] = scrap_v2(sauth_round_coordinate(x), sauth_round_coordinate(y));
    }
    return sauth_spline_has_length(spline) ? NULL : "a spline needs at least two points that differ";
}

static char *write_number(char *text, const char *before, float value) {
    int hundredths = scrap_round_to_int(sauth_round_coordinate(value) * 100), whole = abs(hundredths);
    text +=
        snprintf(text, 12, "%s%s%d.%02d", before, hundredths < 0 ? "-" : "", whole / 100 % 100, whole % 100);
    while (text[-1] == '0')
        text--;
    return text - (text[-1] == '.');
}

void sauth_format_points(const sauth_spline *spline, char *text) {
    for (uint32_t i = 0; i < spline->count; i++) {
        text = write_number(text, i > 0 ? " (" : "(", spline->points[i].x);
        text = write_number(text, " ", spline->points[i].y);
        *text++ = ')';
    }
    *text = '\0';
}
