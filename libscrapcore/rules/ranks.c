#include <scrapcore/ranks.h>

#include "base/system.h"

enum {
    RANKS = SCRAP_MAX_FIELD_RANK + 1,
    /* Half the sum of 2 x max_rank of every rank. */
    MAX_HALF = SCRAP_MAX_FIELD_RANK * SCRAP_MAX_FIELD_RANK * RANKS / 2
};

uint32_t scrap_rank_subtract(uint32_t a, uint32_t b) {
    return a > b ? a - b : b - a;
}

/* Sets `last[sum]` to the last rank of some choice with that sum, or leaves it 0. The empty sum is marked
 * too. */
static void find_sums(const uint32_t *counts, uint32_t max_rank, uint32_t half, uint8_t *last) {
    memset(last, 0, half + 1);
    last[0] = 1;
    for (uint32_t rank = 1; rank <= max_rank; rank++) {
        for (uint32_t first = 0; counts[rank] && first < rank; first++) {
            uint32_t unused = 0;
            for (uint32_t sum = first; sum <= half; sum += rank) {
                if (last[sum]) {
                    unused = counts[rank];
                } else if (unused) {
                    last[sum] = (uint8_t)rank;
                    unused--;
                }
            }
        }
    }
}

/* Splits a field as evenly as can be: `lighter` gets how many of each rank go in the lighter group.
 *
 * Of more than 2 x max_rank of a rank, one can go in each group at no loss: a group with none has at least
 * `rank` members, so some of them sum to a multiple of `rank` and can be swapped. That bounds the sums. */
static scrap_rank_verdict split(uint32_t *counts, uint32_t max_rank, uint32_t *lighter) {
    uint32_t total = 0;
    for (uint32_t rank = 1; rank <= max_rank; rank++) {
        lighter[rank] = counts[rank] > 2 * max_rank ? (counts[rank] - 2 * max_rank + 1) / 2 : 0;
        counts[rank] -= 2 * lighter[rank];
        total += rank * counts[rank];
    }
    uint8_t last[MAX_HALF + 1];
    find_sums(counts, max_rank, total / 2, last);
    uint32_t sum = total / 2;
    while (!last[sum])
        sum--;
    scrap_rank_verdict verdict = {.missing = total - 2 * sum};
    for (uint32_t rank = 1; rank <= max_rank && rank <= total; rank++) {
        if ((total - rank) % 2 == 0 && last[(total - rank) / 2])
            verdict.additions |= 1u << rank;
    }
    for (; sum > 0; sum -= last[sum])
        lighter[last[sum]]++;
    return verdict;
}

/* Walks the members of one group. The first `lighter[rank]` of each rank are the lighter group's. */
typedef struct group {
    bool is_lighter;
    uint32_t next, place, rank; /* `rank` is what is left of the member at `place`. */
    uint32_t seen[RANKS];
} group;

static bool has_member(group *g, const uint32_t *ranks, uint32_t count, const uint32_t *lighter) {
    for (; g->rank == 0 && g->next < count; g->next++) {
        uint32_t rank = ranks[g->next];
        if ((g->seen[rank]++ < lighter[rank]) == g->is_lighter) {
            g->place = g->next;
            g->rank = rank;
        }
    }
    return g->rank != 0;
}

/* A throw between the groups takes the same from both sums. */
static uint32_t order_throws(const uint32_t *ranks, uint32_t count, const uint32_t *lighter,
                             scrap_rank_throw *throws) {
    group a = {.is_lighter = true}, b = {0};
    uint32_t made = 0;
    for (; has_member(&a, ranks, count, lighter) && has_member(&b, ranks, count, lighter); made++) {
        group *thrown = a.rank <= b.rank ? &a : &b, *struck = thrown == &a ? &b : &a;
        struck->rank -= thrown->rank;
        thrown->rank = 0;
        if (throws)
            throws[made] = (scrap_rank_throw){thrown->place, struck->place, struck->rank};
    }
    return made;
}

scrap_result scrap_ranks_solve(const scrap_sim *sim, const uint32_t *ranks, uint32_t count, uint32_t max_rank,
                               scrap_rank_verdict *verdict, scrap_rank_throw *throws) {
    SC_REQUIRE(sim, sim, "sim is NULL.");
    SC_REQUIRE(sim, verdict && (ranks || count == 0), "ranks or verdict is NULL.");
    SC_REQUIRE(sim, max_rank >= 1 && max_rank <= SCRAP_MAX_FIELD_RANK, "max_rank is %u; it must be 1 to %d.",
               max_rank, SCRAP_MAX_FIELD_RANK);
    uint32_t counts[RANKS] = {0}, lighter[RANKS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        SC_REQUIRE(sim, ranks[i] >= 1 && ranks[i] <= max_rank, "ranks[%u] is %u; it must be 1 to %u.", i,
                   ranks[i], max_rank);
        counts[ranks[i]]++;
    }
    *verdict = split(counts, max_rank, lighter);
    verdict->throw_count = order_throws(ranks, count, lighter, throws);
    return SCRAP_OK;
}
