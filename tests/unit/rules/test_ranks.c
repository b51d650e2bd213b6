#include "support.h"

#include <scrapcore/random.h>
#include <scrapcore/ranks.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FIELD = 1000,
    MEMO_SIZE = 1 << 18
};

static int open_sim(void **state) {
    *state = make_sim(1);
    return 0;
}

static int close_sim(void **state) {
    scrap_sim_destroy(*state);
    return 0;
}

/* Solves, plays the order out, and checks that it leaves nothing but the missing rank. */
static scrap_rank_verdict solve(const scrap_sim *sim, const uint32_t *ranks, uint32_t count,
                                uint32_t max_rank) {
    static scrap_rank_throw throws[MAX_FIELD];
    uint32_t field[MAX_FIELD];
    scrap_rank_verdict verdict;
    assert_ok(scrap_ranks_solve(sim, ranks, count, max_rank, &verdict, throws));
    memcpy(field, ranks, count * sizeof *field);
    for (uint32_t i = 0; i < verdict.throw_count; i++) {
        scrap_rank_throw t = throws[i];
        assert_true(t.thrown < count && t.struck < count && t.thrown != t.struck);
        assert_in_range(field[t.thrown], 1, field[t.struck]);
        field[t.struck] = scrap_rank_subtract(field[t.thrown], field[t.struck]);
        field[t.thrown] = 0;
        assert_int_equal(field[t.struck], t.left);
    }
    uint32_t survivors = 0;
    for (uint32_t i = 0; i < count; i++) {
        survivors += field[i] > 0;
        assert_true(field[i] == 0 || field[i] == verdict.missing);
    }
    assert_int_equal(survivors, verdict.missing > 0);
    return verdict;
}

static void ranks_subtract_in_either_order(void **state) {
    (void)state;
    assert_int_equal(scrap_rank_subtract(1, 3), 2);
    assert_int_equal(scrap_rank_subtract(6, 1), 5);
    assert_int_equal(scrap_rank_subtract(4, 4), 0);
}

static void known_fields(void **state) {
    static const struct {
        uint32_t ranks[3], count, missing, additions;
    } fields[] = {{{1, 2, 3}, 3, 0, 1 << 2 | 1 << 4 | 1 << 6},
                  {{4, 5, 9}, 3, 0, 1 << 8},
                  {{1, 2}, 2, 1, 1 << 1 | 1 << 3},
                  {{2, 2, 2}, 3, 2, 1 << 2 | 1 << 6},
                  {{9, 9, 9}, 3, 9, 1 << 9},
                  {{7}, 1, 7, 1 << 7},
                  {{0}, 0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        scrap_rank_verdict verdict = solve(*state, fields[i].ranks, fields[i].count, 9);
        assert_int_equal(verdict.missing, fields[i].missing);
        assert_int_equal(verdict.additions, fields[i].additions);
    }
}

/* A field is four bits of count for each rank. */
static uint64_t one_of(uint32_t rank) {
    return rank ? (uint64_t)1 << 4 * rank : 0;
}

static bool has(uint64_t field, uint32_t rank) {
    return field >> 4 * rank & 15;
}

/* Tries every throw, and knows nothing of sums. The memo holds fields, with the answer in the lowest bit. */
static bool can_be_cleared(uint64_t *memo, uint64_t field) {
    if (field == 0)
        return true;
    uint32_t slot = (uint32_t)(field * 0x9E3779B97F4A7C15u >> 46);
    while (memo[slot] && memo[slot] >> 1 != field >> 1)
        slot = (slot + 1) % MEMO_SIZE;
    if (memo[slot])
        return memo[slot] & 1;
    memo[slot] = field;
    for (uint32_t a = 1; a <= 9; a++) {
        for (uint32_t b = a; b <= 9 && has(field, a); b++) {
            if (has(field - one_of(a), b) &&
                can_be_cleared(memo, field - one_of(a) - one_of(b) + one_of(b - a))) {
                memo[slot] |= 1;
                return true;
            }
        }
    }
    return false;
}

static uint32_t check_fields(const scrap_sim *sim, uint64_t *memo, uint32_t *ranks, uint32_t count,
                             uint64_t field) {
    uint32_t shuffled[8], checked = 1;
    scrap_rng random = scrap_rng_make(field);
    memcpy(shuffled, ranks, sizeof shuffled);
    scrap_rng_shuffle(&random, shuffled, count, sizeof *shuffled);
    scrap_rank_verdict verdict = solve(sim, shuffled, count, 9);
    assert_int_equal(verdict.missing == 0, can_be_cleared(memo, field));
    for (uint32_t rank = 1; rank <= 9; rank++) {
        bool helps = can_be_cleared(memo, field + one_of(rank));
        assert_int_equal(verdict.additions >> rank & 1, helps);
        assert_true(rank > verdict.missing || helps == (rank == verdict.missing));
    }
    for (uint32_t rank = count ? ranks[count - 1] : 1; rank <= 9 && count < 8; rank++) {
        ranks[count] = rank;
        checked += check_fields(sim, memo, ranks, count + 1, field + one_of(rank));
    }
    return checked;
}

static void agrees_with_exhaustive_search_on_every_field_of_up_to_eight(void **state) {
    uint64_t *memo = calloc(MEMO_SIZE, sizeof *memo);
    uint32_t ranks[8] = {0};
    assert_int_equal(check_fields(*state, memo, ranks, 0, 0), 24310);
    free(memo);
}

static uint32_t least_difference(const uint32_t *ranks, uint32_t count) {
    static bool reached[MAX_FIELD * SCRAP_MAX_FIELD_RANK + 1];
    memset(reached, 0, sizeof reached);
    reached[0] = true;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; total += ranks[i++]) {
        for (uint32_t sum = total + 1; sum-- > 0;)
            reached[sum + ranks[i]] |= reached[sum];
    }
    uint32_t half = total / 2;
    while (!reached[half])
        half--;
    return total - 2 * half;
}

/* Many of one rank and few of the others is where setting pairs aside could go wrong. */
static void large_fields_agree_with_plain_subset_sums(void **state) {
    scrap_rng random = scrap_rng_make(3);
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t ranks[MAX_FIELD], max_rank = round % 2 ? 9 : SCRAP_MAX_FIELD_RANK;
        uint32_t count = round < 6 ? MAX_FIELD : 20 + scrap_rng_below(&random, 100);
        uint32_t common = 1 + scrap_rng_below(&random, max_rank), others = round < 2 ? count : round % 5;
        for (uint32_t i = 0; i < count; i++)
            ranks[i] = i < others ? 1 + scrap_rng_below(&random, max_rank) : common;
        assert_int_equal(solve(*state, ranks, count, max_rank).missing, least_difference(ranks, count));
    }
}

static void the_largest_sums_fit(void **state) {
    uint32_t ranks[100 * SCRAP_MAX_FIELD_RANK];
    for (uint32_t i = 0; i < COUNT_OF(ranks); i++)
        ranks[i] = 1 + i % SCRAP_MAX_FIELD_RANK;
    scrap_rank_verdict verdict;
    assert_ok(scrap_ranks_solve(*state, ranks, COUNT_OF(ranks), SCRAP_MAX_FIELD_RANK, &verdict, NULL));
    assert_int_equal(verdict.missing, 0);
    assert_int_equal(verdict.additions, 0x55555554);
}

static void bad_fields_are_refused(void **state) {
    const scrap_sim *sim = *state;
    const uint32_t ranks[] = {3, 10, 0};
    scrap_rank_verdict verdict;
    assert_ok(scrap_ranks_solve(sim, NULL, 0, 9, &verdict, NULL));
    assert_int_equal(verdict.missing + verdict.throw_count, 0);
    assert_refused(sim, scrap_ranks_solve(sim, ranks, 2, 9, &verdict, NULL), SCRAP_ERROR_ARGUMENT,
                   "ranks[1] is 10");
    assert_refused(sim, scrap_ranks_solve(sim, ranks, 3, 10, &verdict, NULL), SCRAP_ERROR_ARGUMENT,
                   "ranks[2] is 0");
    assert_refused(sim, scrap_ranks_solve(sim, ranks, 1, 32, &verdict, NULL), SCRAP_ERROR_ARGUMENT,
                   "max_rank");
    assert_refused(sim, scrap_ranks_solve(sim, NULL, 1, 9, &verdict, NULL), SCRAP_ERROR_ARGUMENT, "NULL");
    assert_int_equal(scrap_ranks_solve(NULL, ranks, 1, 9, &verdict, NULL), SCRAP_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_subtract_in_either_order),
        cmocka_unit_test(known_fields),
        cmocka_unit_test(agrees_with_exhaustive_search_on_every_field_of_up_to_eight),
        cmocka_unit_test(large_fields_agree_with_plain_subset_sums),
        cmocka_unit_test(the_largest_sums_fit),
        cmocka_unit_test(bad_fields_are_refused),
    };
    return cmocka_run_group_tests(tests, open_sim, close_sim);
}
