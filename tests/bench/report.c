#include "report.h"

#include <math.h>

static double compared_ms(const row *r, figure time) {
    return r->figures.value[time] / r->engine->handicap;
}

// The peer that a row is compared with, or NULL.
static const row *faster_peer(const trial *t, const row *of, const row *rows, size_t count, figure time) {
    if (t->quality_only || of->engine != &scrapcore_engine)
        return NULL;
    const row *fastest = NULL;
    for (const row *r = rows; r < rows + count; r++)
        if (r != of && (!fastest || compared_ms(r, time) < compared_ms(fastest, time)))
            fastest = r;
    return fastest;
}

static double ratio(const row *of, const row *peer, figure time) {
    return compared_ms(peer, time) / compared_ms(of, time);
}

static void print_figure(FILE *out, const figure_info *info, double value) {
    static const char *const suffixes[] = {[UNIT_MS] = " ms",    [UNIT_TIMES] = "x", [UNIT_PERCENT] = "%",
                                           [UNIT_METRES] = " m", [UNIT_COUNT] = "",  [UNIT_BYTES] = " B"};
    if (info->unit == UNIT_TRUTH)
        fprintf(out, "%s%s", value != 0 ? "" : "NOT ", info->label);
    else if (info->unit == UNIT_BYTES || fabs(value) >= 1000)
        fprintf(out, "%s %.0f%s", info->label, value, suffixes[info->unit]);
    else
        fprintf(out, "%s %.*g%s", info->label, fabs(value) < 10 ? 3 : 4, value, suffixes[info->unit]);
}

void print_table_heading(FILE *out) {
    fputs("Times are ms a step, or a rollback: the median round, then the best. Bytes are per dynamic body.\n"
          "A ratio above 1 means that scrapcore is faster; Chipmunk's time is first divided by ",
          out);
    fprintf(out, "%g.\n", chipmunk_engine.handicap);
}

void print_table(FILE *out, const trial *t, const row *rows, size_t count) {
    fprintf(out, "\n%s: %s\n", t->name, t->summary);
    for (const row *r = rows; r < rows + count; r++) {
        const figures *set = &r->figures;
        fprintf(out, "  %-9s %9.4f %9.4f", r->engine->name, set->value[FIGURE_MS], set->value[FIGURE_MS_MIN]);
        const char *separator = "  ";
        for (figure which = FIGURE_MS_MIN + 1; which < FIGURE_COUNT; which++) {
            if (!set->has[which])
                continue;
            fputs(separator, out);
            print_figure(out, &figure_infos[which], set->value[which]);
            separator = ", ";
        }
        fputc('\n', out);
    }
    for (const row *r = rows; r < rows + count; r++) {
        const row *peer = faster_peer(t, r, rows, count, FIGURE_MS);
        const row *best_peer = faster_peer(t, r, rows, count, FIGURE_MS_MIN);
        if (peer && best_peer)
            fprintf(out, "  %-9s %8.2fx %8.2fx  against %s\n", "ratio", ratio(r, peer, FIGURE_MS),
                    ratio(r, best_peer, FIGURE_MS_MIN), peer->engine->name);
    }
}

static void print_json_figure(FILE *out, const figure_info *info, double value) {
    fprintf(out, ", \"%s\": ", info->key);
    if (info->unit == UNIT_TRUTH)
        fputs(value != 0 ? "true" : "false", out);
    else if (isfinite(value))
        fprintf(out, "%.6g", value);
    else
        fputs("null", out);
}

void print_json(FILE *out, const trial *t, const row *rows, size_t count) {
    for (const row *r = rows; r < rows + count; r++) {
        fprintf(out, "{\"scene\": \"%s\", \"engine\": \"%s\"", t->name, r->engine->name);
        for (figure which = 0; which < FIGURE_COUNT; which++)
            if (r->figures.has[which])
                print_json_figure(out, &figure_infos[which], r->figures.value[which]);
        const row *peer = faster_peer(t, r, rows, count, FIGURE_MS);
        if (peer)
            fprintf(out, ", \"faster_peer\": \"%s\", \"ratio\": %.4g", peer->engine->name,
                    ratio(r, peer, FIGURE_MS));
        fputs("}\n", out);
    }
}
