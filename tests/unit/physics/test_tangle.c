/* Random trees and loops of tethers, whose masses differ by up to 1000:1, dropped from a pin. */
#include "scene.h"

enum {
    BODIES = 16,
    SEEDS = 60,
    TICKS = 300
};

static scrap_vec2 free_place_near(scrap_world *world, scrap_rng *rng, scrap_body_id body) {
    for (;;) {
        scrap_vec2 at = scrap_vec2_add(scrap_body_position(world, body), scrap_rng_in_ring(rng, 0.8f, 1.5f));
        if (!scrap_world_nearest(world, NULL, at, 0.35f, NULL))
            return at;
    }
}

/* A solid tangle has shapes, anchors off their centres, and a room to hit. Returns its weight. */
static double add_tangle(scrap_world *world, uint64_t seed, int loops, bool solid) {
    scrap_rng rng = scrap_rng_make(seed);
    scrap_body_id bodies[BODIES] = {add_pin(world, scrap_v2(0, 0))};
    double weight = 0;
    if (solid)
        add_room(world, 7, 5);
    for (uint32_t i = 1; i < BODIES; i++) {
        scrap_body_id parent = bodies[scrap_rng_chance(&rng, 0.7f) ? i - 1 : scrap_rng_below(&rng, i)];
        scrap_vec2 at = free_place_near(world, &rng, parent);
        bodies[i] = add_weight(world, at, 0.1f * scrap_pow(1000, scrap_rng_float(&rng)));
        weight += 10 * scrap_body_mass(world, bodies[i]);
        scrap_tether_def def = tether_between(parent, bodies[i], 0);
        if (solid) {
            add_shape(world, bodies[i], random_geometry(&rng, 0.3f));
            def.anchor_a = random_point(&rng, 0.15f);
            def.anchor_b = random_point(&rng, 0.15f);
        }
        create_tether(world, &def);
    }
    for (int i = 0; i < loops; i++) {
        uint32_t first = scrap_rng_below(&rng, BODIES - 1);
        tie(world, bodies[first], bodies[first + 1 + scrap_rng_below(&rng, BODIES - 1 - first)], 0);
    }
    return weight;
}

static void drop_tangles(int loops, bool solid) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        scrap_world *world = make_earth();
        double weight = add_tangle(world, seed, loops, solid), start = totals_of(world).energy;
        for (int tick = 0; tick < TICKS; tick++) {
            step(world, 1);
            double lift = (totals_of(world).energy - start) / weight;
            if (!(lift < 0.1))
                fail_msg("seed %d, tick %d: gained the energy to rise %.2f m", (int)seed, tick, lift);
            if (!solid)
                assert_between(worst_stretch(world), 0, 0.001);
            else if (worst_stretch(world) > 0.01)
                assert_true(scrap_world_get_stats(world).tethers_unconverged > 0);
        }
        free_world(world);
    }
}

static void trees_and_loops_of_weights_hold_and_gain_no_energy(void **state) {
    (void)state;
    drop_tangles(0, false);
    drop_tangles(3, false);
}

static void trees_of_solids_gain_no_energy_and_report_any_stretch(void **state) {
    (void)state;
    drop_tangles(0, true);
}

static void loops_of_solids_gain_no_energy_and_report_any_stretch(void **state) {
    (void)state;
    drop_tangles(3, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trees_and_loops_of_weights_hold_and_gain_no_energy),
        cmocka_unit_test(trees_of_solids_gain_no_energy_and_report_any_stretch),
        cmocka_unit_test(loops_of_solids_gain_no_energy_and_report_any_stretch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
