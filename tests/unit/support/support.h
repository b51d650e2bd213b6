/* What every suite needs: cmocka, and sims whose leaks and allocations are counted. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <scrapcore/sim.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define assert_ok(call) assert_int_equal(call, SCRAP_OK)

/* NaN is near nothing and between nothing. */
#define assert_near(value, expected, tolerance)                                                              \
    check_between(value, (double)(expected) - (tolerance), (double)(expected) + (tolerance), #value,         \
                  __FILE__, __LINE__)
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
void check_between(double value, double low, double high, const char *text, const char *file, int line);

/* The call gives `result`, and the sim's sentence about it contains `word`. */
#define assert_refused(sim, call, result, word) check_refused(sim, call, result, word, __FILE__, __LINE__)
void check_refused(const scrap_sim *sim, scrap_result got, scrap_result result, const char *word,
                   const char *file, int line);

typedef struct test_heap {
    size_t live_bytes;
    uint32_t allocations; /* Calls so far, refused ones too. */
    uint32_t fail_from;   /* When not 0, the call of this number and all later ones are refused. */
} test_heap;

/* A default sim def that allocates from `heap`. */
scrap_sim_def counted_sim_def(test_heap *heap);

/* A default sim. The caller destroys it. */
scrap_sim *make_sim(uint64_t seed);

#endif
