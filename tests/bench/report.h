// Prints a trial's results, for people or as JSON lines.
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "trials.h"

#include <stdio.h>

typedef struct row {
    const engine *engine;
    figures figures;
} row;

void print_table_heading(FILE *out);
void print_table(FILE *out, const trial *t, const row *rows, size_t count);
void print_json(FILE *out, const trial *t, const row *rows, size_t count);

#endif
