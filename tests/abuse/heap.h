/* An allocator that refuses chosen calls. */
#ifndef TESTS_ABUSE_HEAP_H
#define TESTS_ABUSE_HEAP_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct picky_heap {
    uint32_t first_refused; /* The number of a call, from 1; or 0. */
    uint32_t period;        /* After that, one in this many is refused too; or none, with 0. */
    uint32_t calls, refusals;
    size_t live_bytes;
} picky_heap;

static inline void *allocate_pickily(void *user, size_t size) {
    picky_heap *heap = user;
    uint32_t since = ++heap->calls - heap->first_refused;
    if (heap->first_refused != 0 && heap->calls >= heap->first_refused &&
        (heap->period ? since % heap->period : since) == 0) {
        heap->refusals++;
        return NULL;
    }
    heap->live_bytes += size;
    return malloc(size);
}

static inline void release_pickily(void *user, void *memory, size_t size) {
    ((picky_heap *)user)->live_bytes -= size;
    free(memory);
}

#endif
