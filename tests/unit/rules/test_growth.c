#include "support.h"

#include <scrapcore/growth.h>
#include <scrapcore/random.h>

static void curves_give_known_values(void **state) {
    (void)state;
    scrap_growth price = {.constant = 10, .percent = 50};
    const int64_t prices[] = {10, 15, 23, 35, 53};
    for (uint32_t n = 0; n < COUNT_OF(prices); n++)
        assert_int_equal(scrap_growth_at(price, n), prices[n]);
    price.rounding = SCRAP_ROUND_DOWN;
    assert_int_equal(scrap_growth_at(price, 3), 33);
    scrap_growth cubic = {.constant = 1, .linear = 2, .square = 3, .cube = 4};
    assert_int_equal(scrap_growth_at(cubic, 10), 4321);
    assert_int_equal(scrap_growth_at((scrap_growth){0}, 5), 0);
}

static void rounding_goes_each_way(void **state) {
    (void)state;
    const int64_t quarters[][3] = {{2, 2, 2}, {3, 2, 2}, {3, 2, 3}, {3, 2, 3}};
    for (int64_t amount = 8; amount < 12; amount++)
        for (int way = SCRAP_ROUND_UP; way <= SCRAP_ROUND_NEAREST; way++)
            assert_int_equal(scrap_fraction_of(amount, (scrap_fraction){1, 4}, (scrap_rounding)way),
                             quarters[amount - 8][way]);
    assert_int_equal(scrap_fraction_of(-5, (scrap_fraction){1, 2}, SCRAP_ROUND_UP), 0);
    assert_int_equal(scrap_fraction_of(5, (scrap_fraction){1, 0}, SCRAP_ROUND_UP), 0);
}

static void products_past_64_bits_are_exact(void **state) {
    (void)state;
    const int64_t near_top = SCRAP_MAX_AMOUNT - 1;
    assert_int_equal(scrap_fraction_of(near_top, (scrap_fraction){UINT32_MAX, UINT32_MAX}, SCRAP_ROUND_UP),
                     near_top);
    assert_int_equal(scrap_fraction_of(near_top, (scrap_fraction){1000000000, 3000000000}, SCRAP_ROUND_UP),
                     INT64_C(333333333333333333));
    scrap_growth curve = {.constant = 1, .cube = 4000000000, .divisor = 4000000000};
    assert_int_equal(scrap_growth_at(curve, 999999), INT64_C(999997000002999999) + 1);
}

static void curves_never_fall_and_stop_at_the_top(void **state) {
    (void)state;
    assert_int_equal(scrap_fraction_of(INT64_MAX, (scrap_fraction){UINT32_MAX, 1}, SCRAP_ROUND_UP),
                     SCRAP_MAX_AMOUNT);
    assert_int_equal(scrap_growth_at((scrap_growth){.constant = 1, .percent = 1}, UINT32_MAX),
                     SCRAP_MAX_AMOUNT);
    scrap_rng rng = scrap_rng_make(1);
    for (int i = 0; i < 500; i++) {
        uint32_t terms[6];
        for (size_t k = 0; k < COUNT_OF(terms); k++) {
            terms[k] = scrap_rng_u32(&rng);
            terms[k] = (uint32_t)((uint64_t)terms[k] >> scrap_rng_below(&rng, 33));
        }
        scrap_growth curve = {terms[0],       terms[1], terms[2], terms[3], terms[4], i % 2 ? terms[5] : 0,
                              (uint32_t)i % 3};
        int64_t last = 0;
        for (uint64_t n = 0; n <= UINT32_MAX; n = 2 * n + 1) {
            int64_t value = scrap_growth_at(curve, (uint32_t)n);
            assert_true(value >= last && value <= SCRAP_MAX_AMOUNT);
            last = value;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_give_known_values),
        cmocka_unit_test(rounding_goes_each_way),
        cmocka_unit_test(products_past_64_bits_are_exact),
        cmocka_unit_test(curves_never_fall_and_stop_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
