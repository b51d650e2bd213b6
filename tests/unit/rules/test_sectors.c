#include "harness.h"

#include <scrapcore/sectors.h>

enum {
    ROCKS = 1,
    HAZARDS = 2
};

static const scrap_biome biomes[] = {{2, 0}, {1, 0}, {1, 0}, {1000, 50}};

struct rig {
    scrap_sim *sim;
    scrap_sectors *sectors;
};

static scrap_result create(rig *r) {
    scrap_sectors_def def = scrap_default_sectors();
    def.biomes = biomes;
    def.biome_count = COUNT_OF(biomes);
    def.max_areas = 64;
    return scrap_sectors_create(r->sim, &def, &r->sectors);
}

static scrap_placement_def scatter(uint32_t min_count, uint32_t max_count, float min_radius,
                                   float max_radius) {
    scrap_placement_def def = scrap_default_placement();
    def.min_count = min_count;
    def.max_count = max_count;
    def.min_radius = min_radius;
    def.max_radius = max_radius;
    return def;
}

static void play(rig *r, scrap_rng *rng) {
    if (scrap_rng_chance(rng, 0.2f))
        assert_ok(scrap_sectors_enter(r->sectors, scrap_sectors_get_status(r->sectors).number + 1));
    scrap_placement_def def = scatter(0, 2, 5, 20);
    scrap_sector_spot spots[2];
    scrap_sectors_place(r->sectors, &def, spots, 2);
}

static const scenario plan = {sizeof(rig), NULL, create, play, NULL};

static uint32_t biome_of(rig *r, uint32_t number) {
    assert_ok(scrap_sectors_enter(r->sectors, number));
    return scrap_sectors_get_status(r->sectors).biome;
}

static void biomes_follow_their_weights_after_the_opening(void **state) {
    (void)state;
    uint32_t counts[4] = {0}, late = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        rig *r = open_rig(&plan, seed);
        assert_int_equal(biome_of(r, 1), 0);
        counts[biome_of(r, 2)]++;
        counts[biome_of(r, 49)]++;
        late += biome_of(r, 50) == 3;
        close_rig(r);
    }
    assert_share(counts[0], 4000, 0.5);
    assert_share(counts[1], 4000, 0.25);
    assert_share(counts[2], 4000, 0.25);
    assert_share(late, 2000, 1000.0 / 1004);
    assert_int_equal(counts[3], 0);
}

static void the_seed_alone_decides_the_layout(void **state) {
    (void)state;
    rig *host = open_rig(&plan, 1), *client = open_rig(&plan, 2);
    scrap_placement_def def = scatter(20, 20, 1, 5);
    scrap_sector_spot before[20], hosts[20], clients[20];
    assert_ok(scrap_sectors_enter(host->sectors, 1));
    scrap_sectors_place(host->sectors, &def, before, 20);
    assert_ok(scrap_sectors_enter(host->sectors, 2));
    scrap_sectors_status status = scrap_sectors_get_status(host->sectors);
    assert_ok(scrap_sectors_set(client->sectors, status.number, status.biome, status.seed));
    assert_int_equal(scrap_sectors_place(host->sectors, &def, hosts, 20), 20);
    assert_int_equal(scrap_sectors_place(client->sectors, &def, clients, 20), 20);
    assert_memory_equal(hosts, clients, sizeof hosts);
    assert_true(hosts[0].seed != before[0].seed);
    close_rig(host);
    close_rig(client);
}

static float distance_to_home(scrap_vec2 at) {
    return scrap_vec2_length(scrap_v2(scrap_max(fabsf(at.x) - 30, 0), scrap_max(fabsf(at.y) - 30, 0)));
}

static void spots_keep_clear_of_what_they_avoid(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    uint32_t counts[9] = {0}, rocks_at_home = 0;
    for (uint32_t number = 1; number <= 600; number++) {
        assert_ok(scrap_sectors_enter(r->sectors, number));
        assert_ok(scrap_sectors_keep_out_box(r->sectors, (scrap_aabb){{-30, -30}, {30, 30}}, HAZARDS));
        assert_ok(scrap_sectors_keep_out_circle(r->sectors, scrap_v2(70, 70), 20, ROCKS));
        scrap_sector_spot spots[28];
        scrap_placement_def holes = scatter(6, 8, 4, 10), rocks = scatter(20, 0, 3, 0);
        holes.gap = rocks.gap = 2;
        rocks.avoids = ROCKS;
        uint32_t hole_count = scrap_sectors_place(r->sectors, &holes, spots, 8);
        counts[hole_count]++;
        assert_int_equal(scrap_sectors_place(r->sectors, &rocks, spots + hole_count, 20), 20);
        for (uint32_t i = 0; i < hole_count + 20; i++) {
            scrap_sector_spot spot = spots[i];
            assert_between(spot.radius, i < hole_count ? 4 : 3, i < hole_count ? 10 : 3);
            assert_true(scrap_max(fabsf(spot.position.x), fabsf(spot.position.y)) + spot.radius <= 100);
            assert_true(scrap_vec2_distance(spot.position, scrap_v2(70, 70)) >= 22 + spot.radius);
            assert_true(i >= hole_count || distance_to_home(spot.position) >= 2 + spot.radius);
            rocks_at_home += distance_to_home(spot.position) == 0;
            for (uint32_t k = 0; k < i; k++)
                assert_true(scrap_vec2_distance(spot.position, spots[k].position) >=
                            spot.radius + spots[k].radius + 1.9999f);
        }
    }
    for (int count = 6; count <= 8; count++)
        assert_share(counts[count], 600, 1.0 / 3);
    assert_true(rocks_at_home > 600);
    close_rig(r);
}

static void distances_hold_for_rings_thin_and_wide(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    const float rings[][2] = {{0, 0.5f}, {40, 40}, {60, 5000}, {120, 0}};
    for (size_t i = 0; i < COUNT_OF(rings); i++) {
        scrap_placement_def def = scatter(200, 0, 1, 0);
        def.center = scrap_v2(80, 0);
        def.min_distance = rings[i][0];
        def.max_distance = rings[i][1];
        def.layers = 0;
        scrap_sector_spot spots[200];
        assert_int_equal(scrap_sectors_place(r->sectors, &def, spots, 200), 200);
        for (size_t k = 0; k < COUNT_OF(spots); k++) {
            assert_between(scrap_vec2_distance(spots[k].position, def.center), rings[i][0] - 1e-4,
                           rings[i][1] > 0 ? rings[i][1] + 1e-4 : 300);
            assert_true(spots[k].position.x <= 99);
        }
    }
    close_rig(r);
}

static void a_crowded_sector_gives_fewer_and_says_why(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_sector_spot spots[80];
    scrap_placement_def def = scatter(3, 0, 80, 0);
    assert_int_equal(scrap_sectors_place(r->sectors, &def, spots, 80), 1);
    assert_non_null(strstr(scrap_sim_last_error(r->sim), "only 1 of 3"));
    assert_ok(scrap_sectors_enter(r->sectors, 1));
    def = scatter(1, 0, 101, 0);
    assert_int_equal(scrap_sectors_place(r->sectors, &def, spots, 80), 0);
    def = scatter(80, UINT32_MAX, 1, 0);
    assert_int_equal(scrap_sectors_place(r->sectors, &def, spots, 5), 5);
    assert_int_equal(scrap_sectors_place(r->sectors, &def, spots, 80), 59);
    assert_non_null(strstr(scrap_sim_last_error(r->sim), "capacity of 64"));
    close_rig(r);
}

static void count_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)from, (void)to, (void)color;
    ++*(int *)user;
}

static void it_draws_its_areas_when_asked(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_sectors_keep_out_box(r->sectors, (scrap_aabb){{0, 0}, {1, 1}}, HAZARDS));
    int lines = 0;
    scrap_draw draw = scrap_default_draw();
    draw.line = count_line;
    draw.user = &lines;
    assert_ok(scrap_sectors_draw(r->sectors, &draw));
    draw.flags = SCRAP_DRAW_BOUNDS;
    assert_ok(scrap_sectors_draw(r->sectors, &draw));
    assert_int_equal(lines, 8);
    close_rig(r);
}

static scrap_result place_one(rig *r, const scrap_placement_def *def, scrap_sector_spot *spot) {
    return scrap_sectors_place(r->sectors, def, spot, 1) ? SCRAP_OK : SCRAP_ERROR_ARGUMENT;
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_sector_spot spot;
    scrap_placement_def def = scatter(1, 0, NAN, 0);
    assert_bad(r->sim, place_one(r, &def, &spot), "min_radius");
    def = scrap_default_placement();
    assert_bad(r->sim, place_one(r, &def, NULL), "spots");
    def.min_distance = 5;
    def.max_distance = 4;
    assert_bad(r->sim, place_one(r, &def, &spot), "max_distance");
    assert_bad(r->sim, scrap_sectors_set(r->sectors, 1, 4, 0), "biome is 4");
    assert_bad(r->sim, scrap_sectors_keep_out_box(r->sectors, (scrap_aabb){{1, 0}, {0, 1}}, 1), "box");
    assert_bad(r->sim, scrap_sectors_keep_out_circle(r->sectors, scrap_v2(0, 0), -1, 1), "radius");

    scrap_sectors *other;
    scrap_sectors_def system = scrap_default_sectors();
    assert_ok(scrap_sectors_create(r->sim, &system, &other));
    assert_ok(scrap_sectors_enter(other, 5));
    system.bounds.max.x = NAN;
    assert_bad(r->sim, scrap_sectors_create(r->sim, &system, &other), "bounds");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 200);
    assert_true(scrap_sectors_get_status(r->sectors).number > 10);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(biomes_follow_their_weights_after_the_opening),
        cmocka_unit_test(the_seed_alone_decides_the_layout),
        cmocka_unit_test(spots_keep_clear_of_what_they_avoid),
        cmocka_unit_test(distances_hold_for_rings_thin_and_wide),
        cmocka_unit_test(a_crowded_sector_gives_fewer_and_says_why),
        cmocka_unit_test(it_draws_its_areas_when_asked),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
