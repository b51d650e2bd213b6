/** @file
 * Whole-number curves and fractions for quotas, prices and ranks. Nothing here uses floating point.
 *
 * @code
 * scrap_growth quota = {.constant = 8, .square = 1, .divisor = 2}; // ceil(4 + n^2 / 2)
 * scrap_growth price = {.constant = 10, .percent = 50};            // 10, 15, 23, 35, ...
 * @endcode
 */
#ifndef SCRAPCORE_GROWTH_H
#define SCRAPCORE_GROWTH_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** The largest amount of money, value or experience. Sums and curves stop at it. */
#define SCRAP_MAX_AMOUNT INT64_C(1000000000000000000)

/** Which way a division goes. */
typedef enum scrap_rounding {
    SCRAP_ROUND_UP,     /**< The ceiling. */
    SCRAP_ROUND_DOWN,   /**< The floor. */
    SCRAP_ROUND_NEAREST /**< A half goes up. */
} scrap_rounding;

/** An exact fraction. */
typedef struct scrap_fraction {
    uint32_t numerator;   /**< Above the line. */
    uint32_t denominator; /**< Not 0. */
} scrap_fraction;

/** (constant + linear n + square n^2 + cube n^3) / divisor, rounded; then `percent` is added n times over,
 * rounded each time. */
typedef struct scrap_growth {
    uint64_t constant; /**< The value at 0, times the divisor. */
    uint32_t linear;   /**< Times n. */
    uint32_t square;   /**< Times n^2. */
    uint32_t cube;     /**< Times n^3. */
    uint32_t divisor;  /**< 0 counts as 1. */
    uint32_t percent;  /**< Compound growth for each step of n. */
    uint32_t rounding; /**< A scrap_rounding. */
} scrap_growth;

/** The curve at `n`. It never falls as `n` rises. */
SCRAP_API int64_t scrap_growth_at(scrap_growth growth, uint32_t n);

/** amount x fraction, rounded. 0 for a negative amount or a denominator of 0. */
SCRAP_API int64_t scrap_fraction_of(int64_t amount, scrap_fraction fraction, scrap_rounding rounding);

SCRAP_END_DECLS

#endif
