// Clocks, memory and statistics for the benchmark programs.
#ifndef BENCH_SUPPORT_H
#define BENCH_SUPPORT_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

// Prints a sentence on standard error and exits with `status`.
_Noreturn void quit(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Zeroed memory for `count` items. Quits if there is none.
void *allocate(size_t count, size_t size);

// Makes room for item number `count` in an array that only this function has grown.
void *grow(void *items, size_t count, size_t size);

// The CPU time of the calling thread.
double cpu_ms(void);
double wall_ms(void);

// Gives a run a heap without another run's fragments, which then keeps what is freed.
void reset_heap(void);

// The allocator's bytes in use, or NaN where the C library does not tell.
double heap_bytes(void);

// Sorts the values.
double median(double *values, size_t count);

#endif
