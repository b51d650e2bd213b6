#include "support.h"

#include <scrapcore/random.h>

#include <float.h>
#include <math.h>

enum {
    DRAWS = 120000
};

/* Within five standard deviations of a binomial count. */
static void expect_share(uint32_t count, double share) {
    assert_near(count, DRAWS * share, 5 * sqrt(DRAWS * share * (1 - share)));
}

static void the_generator_is_splitmix64(void **state) {
    (void)state;
    scrap_rng rng = {0};
    assert_int_equal(scrap_rng_u64(&rng), 0xE220A8397B1DCDAFu);
    assert_int_equal(scrap_rng_u64(&rng), 0x6E789E6AA1B965F4u);
    assert_int_equal(scrap_rng_u32(&rng), 0x06C45D18u);
}

static void neighbouring_seeds_and_keys_share_no_numbers(void **state) {
    (void)state;
    static uint64_t draws[16 * 17 * 16];
    size_t count = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        for (uint64_t key = 0; key <= 16; key++) {
            scrap_rng rng = key < 16 ? scrap_rng_fork(scrap_rng_make(seed), key) : scrap_rng_make(seed);
            for (int i = 0; i < 16; i++)
                draws[count++] = scrap_rng_u64(&rng);
        }
    }
    size_t repeats = 0;
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            repeats += draws[a] == draws[b];
    assert_int_equal(repeats, 0);
}

static void the_sims_streams_are_forks_of_its_seed(void **state) {
    (void)state;
    scrap_sim *sim = make_sim(42);
    for (uint32_t stream = 0; stream < SCRAP_RANDOM_STREAMS; stream++) {
        scrap_rng expected = scrap_rng_fork(scrap_rng_make(42), stream);
        uint64_t before = scrap_sim_hash(sim);
        assert_int_equal(scrap_rng_u64(scrap_sim_rng(sim, stream)), scrap_rng_u64(&expected));
        assert_int_not_equal(scrap_sim_hash(sim), before);
    }
    assert_null(scrap_sim_rng(sim, SCRAP_RANDOM_STREAMS));
    assert_null(scrap_sim_rng(NULL, 0));
    scrap_sim_destroy(sim);
}

static void integer_ranges_include_both_ends_evenly(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(1);
    uint32_t counts[6] = {0}, negative = 0;
    for (int i = 0; i < DRAWS; i++) {
        int32_t value = scrap_rng_int(&rng, -2, 3);
        assert_between(value, -2, 3);
        counts[value + 2]++;
        negative += scrap_rng_int(&rng, INT32_MIN, INT32_MAX) < 0;
    }
    for (int i = 0; i < 6; i++)
        expect_share(counts[i], 1.0 / 6);
    expect_share(negative, 0.5);
    assert_int_equal(scrap_rng_int(&rng, INT32_MAX, INT32_MAX), INT32_MAX);
    assert_int_equal(scrap_rng_int(&rng, 5, 4), 5);
    assert_int_equal(scrap_rng_below(&rng, 0), 0);
}

/* With this count, a remainder would favour the lowest third and plain scaling every third value. */
static void a_huge_range_has_no_bias(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(2);
    uint32_t low = 0, thirds = 0;
    for (int i = 0; i < DRAWS; i++) {
        uint32_t value = scrap_rng_below(&rng, 3u << 30);
        low += value < 1u << 30;
        thirds += value % 3 == 0;
    }
    expect_share(low, 1.0 / 3);
    expect_share(thirds, 1.0 / 3);
}

static void float_ranges_never_reach_their_top(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(3);
    uint32_t quarter = 0, negative = 0;
    for (int i = 0; i < DRAWS; i++) {
        assert_between(scrap_rng_float(&rng), 0, nextafterf(1, 0));
        assert_true(scrap_rng_range(&rng, 1, nextafterf(1, 2)) == 1);
        quarter += scrap_rng_range(&rng, -2, 6) < 0;
        negative += scrap_rng_range(&rng, -FLT_MAX, FLT_MAX) < 0;
    }
    expect_share(quarter, 0.25);
    expect_share(negative, 0.5);
    const float bad_tops[] = {3, 2, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad_tops); i++)
        assert_near(scrap_rng_range(&rng, 3, bad_tops[i]), 3, 0);
}

static void chances_hold_and_always_draw_once(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(4), twin = rng;
    uint32_t hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        hits += scrap_rng_chance(&rng, 0.3f);
        assert_true(scrap_rng_chance(&rng, 1));
        assert_false(scrap_rng_chance(&rng, i % 2 ? 0 : NAN));
    }
    expect_share(hits, 0.3);
    for (int i = 0; i < 3 * DRAWS; i++)
        scrap_rng_u64(&twin);
    assert_int_equal(rng.state, twin.state);
}

static void weighted_picks_follow_the_usable_weights(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(5);
    const float weights[] = {0, -4, NAN, INFINITY, 1, 3, 0, 6, 0};
    const double shares[COUNT_OF(weights) + 1] = {[4] = 0.1, [5] = 0.3, [7] = 0.6};
    uint32_t counts[COUNT_OF(shares)] = {0};
    for (int i = 0; i < DRAWS; i++)
        counts[scrap_rng_weighted(&rng, weights, COUNT_OF(weights))]++;
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        expect_share(counts[i], shares[i]);
    assert_int_equal(scrap_rng_weighted(&rng, weights, 4), 4);
    assert_int_equal(scrap_rng_weighted(&rng, NULL, 2), 2);
}

static void a_shuffle_gives_every_order_alike(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(6);
    uint32_t counts[3][3] = {{0}};
    for (int i = 0; i < DRAWS; i++) {
        uint8_t items[3][3] = {{0, 0, 0}, {1, 1, 1}, {2, 2, 2}};
        scrap_rng_shuffle(&rng, items, 3, sizeof items[0]);
        assert_int_equal(items[0][0] + items[1][1] + items[2][2], 3);
        counts[items[0][2]][items[1][0]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            expect_share(counts[first][second], first == second ? 0 : 1.0 / 6);
}

static void points_cover_circles_evenly(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(7);
    uint32_t octant = 0, core = 0, inner_band = 0;
    for (int i = 0; i < DRAWS; i++) {
        scrap_vec2 rim = scrap_rng_on_circle(&rng, 3);
        assert_near(scrap_vec2_length(rim), 3, 1e-5);
        octant += rim.y < 0 && rim.x > -rim.y;
        float inside = scrap_vec2_length(scrap_rng_in_circle(&rng, 2));
        float ring = scrap_vec2_length(scrap_rng_in_ring(&rng, 1, 3));
        assert_between(inside, 0, 2.00001);
        assert_between(ring, 0.99999, 3.00001);
        core += inside < 1;
        inner_band += ring < 2;
    }
    expect_share(octant, 1.0 / 8);
    expect_share(core, 1.0 / 4);
    expect_share(inner_band, 3.0 / 8);
}

static void a_null_generator_draws_zeros(void **state) {
    (void)state;
    assert_int_equal(scrap_rng_below(NULL, 7), 0);
    assert_int_equal(scrap_rng_int(NULL, 3, 9), 3);
    assert_near(scrap_rng_range(NULL, 2, 5), 2, 0);
    scrap_rng_shuffle(NULL, NULL, 5, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(neighbouring_seeds_and_keys_share_no_numbers),
        cmocka_unit_test(the_sims_streams_are_forks_of_its_seed),
        cmocka_unit_test(integer_ranges_include_both_ends_evenly),
        cmocka_unit_test(a_huge_range_has_no_bias),
        cmocka_unit_test(float_ranges_never_reach_their_top),
        cmocka_unit_test(chances_hold_and_always_draw_once),
        cmocka_unit_test(weighted_picks_follow_the_usable_weights),
        cmocka_unit_test(a_shuffle_gives_every_order_alike),
        cmocka_unit_test(points_cover_circles_evenly),
        cmocka_unit_test(a_null_generator_draws_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
