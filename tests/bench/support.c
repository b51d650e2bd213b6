#include "support.h"

#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef HAVE_MALLINFO2
#include <malloc.h>
#endif

void quit(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(status);
}

void *allocate(size_t count, size_t size) {
    void *items = calloc(count ? count : 1, size);
    if (!items)
        quit(1, "out of memory");
    return items;
}

void *grow(void *items, size_t count, size_t size) {
    if (count & (count - 1))
        return items; // The capacity is the next power of two.
    void *grown = realloc(items, (count ? 2 * count : 1) * size);
    if (!grown)
        quit(1, "out of memory");
    return grown;
}

static double clock_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

double cpu_ms(void) {
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

double wall_ms(void) {
    return clock_ms(CLOCK_MONOTONIC);
}

void reset_heap(void) {
#ifdef HAVE_MALLINFO2
    malloc_trim(0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    mallopt(M_MMAP_MAX, 0);
#endif
}

double heap_bytes(void) {
#ifdef HAVE_MALLINFO2
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
#else
    return NAN;
#endif
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
