#include "support.h"

#include <scrapcore/noise.h>
#include <scrapcore/random.h>

#include <math.h>

static float sample(int dimensions, uint64_t seed, const float *p, uint32_t octaves) {
    return dimensions == 1   ? scrap_fractal_noise1(seed, p[0], octaves, 0.5f)
           : dimensions == 2 ? scrap_fractal_noise2(seed, p[0], p[1], octaves, 0.5f)
                             : scrap_fractal_noise3(seed, p[0], p[1], p[2], octaves, 0.5f);
}

static void pick_point(scrap_rng *rng, float *p) {
    for (int i = 0; i < 3; i++)
        p[i] = scrap_rng_range(rng, -2000, 2000);
}

static void noise_is_centred_fills_its_range_and_depends_on_the_seed(void **state) {
    (void)state;
    scrap_rng rng = scrap_rng_make(1);
    for (int dimensions = 1; dimensions <= 3; dimensions++) {
        const int count = 20000;
        double sum = 0, squares = 0, products = 0, peak = 0;
        for (int i = 0; i < count; i++) {
            float p[3];
            pick_point(&rng, p);
            double value = sample(dimensions, 1, p, 1);
            sum += value;
            squares += value * value;
            products += value * sample(dimensions, 2, p, 1);
            peak = fmax(peak, fabs(value));
            assert_between(sample(dimensions, 1, p, 5), -1, 1);
        }
        assert_near(sum / count, 0, 0.02);
        assert_near(products / squares, 0, 0.05);
        assert_between(peak, 0.65, 1);
    }
}

static void noise_has_no_jump_or_crease_between_cells(void **state) {
    (void)state;
    const float step = 1.0f / 256;
    for (int dimensions = 1; dimensions <= 3; dimensions++) {
        for (int axis = 0; axis < dimensions; axis++) {
            float p[3] = {0.3f, -0.6f, 1.2f}, values[3] = {0};
            for (int i = 0; i < 2048; i++) {
                p[axis] = (float)i * step - 4;
                values[0] = values[1];
                values[1] = values[2];
                values[2] = sample(dimensions, 7, p, 1);
                if (i >= 2)
                    assert_near(values[0] - 2 * values[1] + values[2], 0, 20 * step * step);
            }
        }
    }
}

static void noise_is_zero_on_the_lattice_and_one_octave_is_plain(void **state) {
    (void)state;
    assert_true(scrap_noise1(3, -7) == 0 && scrap_noise2(3, 4, -1) == 0 && scrap_noise3(3, 0, 9, -2) == 0);
    const float p[] = {0.3f, 1.7f, -2.2f};
    assert_true(sample(1, 3, p, 1) == scrap_noise1(3, p[0]));
    assert_true(sample(2, 3, p, 1) == scrap_noise2(3, p[0], p[1]));
    assert_true(sample(3, 3, p, 1) == scrap_noise3(3, p[0], p[1], p[2]));
    assert_true(sample(3, 3, p, 0) == 0);
    assert_true(sample(3, 3, p, UINT32_MAX) == sample(3, 3, p, 16));
}

static void octaves_add_detail(void **state) {
    (void)state;
    double bends[2] = {0};
    for (uint32_t fine = 0; fine < 2; fine++) {
        for (int i = 0; i < 2000; i++) {
            float x[] = {(float)(i - 1) / 64, (float)i / 64, (float)(i + 1) / 64};
            uint32_t octaves = 1 + 3 * fine;
            bends[fine] += fabsf(sample(1, 1, &x[0], octaves) - 2 * sample(1, 1, &x[1], octaves) +
                                 sample(1, 1, &x[2], octaves));
        }
    }
    assert_true(bends[1] > 3 * bends[0]);
}

static void wild_coordinates_give_values_in_range(void **state) {
    (void)state;
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -2147483648.0f, -1e-30f};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        assert_between(scrap_noise3(1, wild[i], 0.5f, wild[i]), -1, 1);
        assert_between(scrap_fractal_noise2(1, 0.5f, wild[i], 16, wild[i]), -1, 1);
    }
    assert_true(scrap_noise2(1, NAN, 0.5f) == scrap_noise2(1, 0, 0.5f));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_is_centred_fills_its_range_and_depends_on_the_seed),
        cmocka_unit_test(noise_has_no_jump_or_crease_between_cells),
        cmocka_unit_test(noise_is_zero_on_the_lattice_and_one_octave_is_plain),
        cmocka_unit_test(octaves_add_detail),
        cmocka_unit_test(wild_coordinates_give_values_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
