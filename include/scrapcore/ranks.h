/** @file
 * Ranks that subtract, and the solver that says whether a field of them can be cleared.
 *
 * @code
 * const uint32_t ranks[] = {4, 5, 9};
 * scrap_rank_throw throws[3];
 * scrap_rank_verdict verdict;
 * scrap_ranks_solve(sim, ranks, 3, 9, &verdict, throws);
 * if (verdict.missing)
 *     spawn(verdict.missing);
 * else
 *     hint(throws[0].thrown, throws[0].struck);
 * @endcode
 *
 * A field can be cleared exactly when its ranks split into two groups of equal sum.
 */
#ifndef SCRAPCORE_RANKS_H
#define SCRAPCORE_RANKS_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** The highest rank that the solver takes. */
#define SCRAP_MAX_FIELD_RANK 31

/** What is left when two ranks meet, in either order: their difference. 0 is nothing. */
SCRAP_API uint32_t scrap_rank_subtract(uint32_t a, uint32_t b);

/** One throw. The indices are places in the field that was solved. */
typedef struct scrap_rank_throw {
    uint32_t thrown; /**< It is gone afterwards. Its rank is never the greater of the two. */
    uint32_t struck; /**< It keeps its place, with the rank `left`. */
    uint32_t left;   /**< 0 if both are gone. */
} scrap_rank_throw;

/** What the solver found. */
typedef struct scrap_rank_verdict {
    uint32_t missing; /**< 0 if the field can be cleared; else the least rank that makes it so. */
    uint32_t
        additions; /**< Bit n: the field with one more of rank n can be cleared. Never 0 with `missing`. */
    uint32_t throw_count; /**< Of the order: below the number of ranks, or 0. */
    uint32_t reserved;    /**< Zero. */
} scrap_rank_verdict;

/**
 * Solves a field of `count` ranks, each from 1 to `max_rank`, which is also the highest rank that it may ask
 * for. An empty field is clear: nothing is missing, and there are no throws.
 *
 * `throws` is NULL, or has room for `count`. Played in order they clear the field, or leave only one of the
 * rank `missing`. The time grows in step with `count`, and nothing is allocated.
 */
SCRAP_API scrap_result scrap_ranks_solve(const scrap_sim *sim, const uint32_t *ranks, uint32_t count,
                                         uint32_t max_rank, scrap_rank_verdict *verdict,
                                         scrap_rank_throw *throws);

SCRAP_END_DECLS

#endif
