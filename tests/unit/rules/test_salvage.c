#include "harness.h"

#include <scrapcore/salvage.h>

enum {
    CRATE = 0,
    RAD_CRATE = 6,
    PRIZE = 10
};

static const scrap_salvage_type types[] = {{1, 1, 0},   {2, 3, 0},   {4, 1, 0},   {7, 1, 0},
                                           {15, 1, 0},  {30, 1, 0},  {55, 1, 0},  {120, 1, 0},
                                           {250, 1, 0}, {500, 1, 0}, {5000, 0, 0}};

struct rig {
    scrap_sim *sim;
    scrap_salvage *salvage;
};

static scrap_salvage_def salvage_def(void) {
    scrap_salvage_def def = scrap_default_salvage();
    def.types = types;
    def.type_count = COUNT_OF(types);
    return def;
}

static scrap_result create(rig *r) {
    scrap_salvage_def def = salvage_def();
    return scrap_salvage_create(r->sim, &def, &r->salvage);
}

static scrap_piece_id first_piece(const rig *r) {
    scrap_piece_id piece = {0};
    scrap_piece_next(r->salvage, &piece);
    return piece;
}

static void play(rig *r, scrap_rng *rng) {
    scrap_salvage_status status = scrap_salvage_get_status(r->salvage);
    if (status.pieces == 0 || status.outcome != SCRAP_QUOTA_OPEN)
        assert_ok(scrap_salvage_begin(r->salvage, status.level + 1));
    else if (scrap_rng_chance(rng, 0.2f))
        assert_ok(scrap_piece_add(r->salvage, SCRAP_ANY_TYPE, 5, NULL));
    else if (scrap_rng_chance(rng, 0.3f))
        assert_ok(scrap_piece_deposit(r->salvage, first_piece(r), 1));
    else
        assert_ok(scrap_piece_lose(r->salvage, first_piece(r)));
}

static scrap_result flood(rig *r) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < 300 && result == SCRAP_OK; i++) {
        assert_ok(scrap_piece_add(r->salvage, CRATE, 0, NULL));
        result = scrap_piece_deposit(r->salvage, first_piece(r), 0);
    }
    return result;
}

static const scenario plan = {sizeof(rig), NULL, create, play, flood};

static void the_default_quota_rises_with_the_square(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    const uint32_t known[][2] = {{1, 5},  {2, 6},   {3, 9},    {4, 12},    {5, 17},
                                 {6, 22}, {10, 54}, {15, 117}, {100, 5004}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_int_equal(scrap_salvage_quota(r->salvage, known[i][0]), known[i][1]);
    close_rig(r);
}

static void the_band_uses_exact_fractions(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_true(scrap_salvage_may_spawn(r->salvage, 5, CRATE));
    assert_false(scrap_salvage_may_spawn(r->salvage, 6, CRATE));
    assert_false(scrap_salvage_may_spawn(r->salvage, 14, RAD_CRATE));
    assert_true(scrap_salvage_may_spawn(r->salvage, 15, RAD_CRATE));
    assert_false(scrap_salvage_may_spawn(r->salvage, 200, PRIZE));
    assert_int_equal(scrap_salvage_value(r->salvage, 15, PRIZE), 58);
    close_rig(r);
}

static void every_level_to_1000_can_be_won(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    for (uint32_t level = 1; level <= 1000; level++) {
        assert_ok(scrap_salvage_begin(r->salvage, level));
        scrap_salvage_status status = scrap_salvage_get_status(r->salvage);
        double weights = 0, mean = 0;
        uint32_t kinds = 0;
        for (uint32_t type = 0; type < COUNT_OF(types); type++) {
            if (!scrap_salvage_may_spawn(r->salvage, level, type))
                continue;
            kinds++;
            weights += types[type].weight;
            mean += types[type].weight * (double)scrap_salvage_value(r->salvage, level, type);
        }
        assert_true(kinds >= 2 && ceil((double)status.quota * weights / mean) >= 3);
        assert_true(status.pieces == 20 && status.surviving >= status.quota);
        for (scrap_piece_id piece = {0}; scrap_piece_next(r->salvage, &piece);) {
            scrap_piece_status drawn = scrap_piece_get_status(r->salvage, piece);
            assert_true(20 * drawn.value >= status.quota && 2 * drawn.value <= status.quota);
            assert_int_equal(drawn.value, types[drawn.type].value * status.scale);
        }
    }
    assert_int_equal(scrap_salvage_get_status(r->salvage).scale, 500);
    close_rig(r);
}

static void types_are_drawn_by_weight(void **state) {
    (void)state;
    uint32_t crates = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        rig *r = open_rig(&plan, seed);
        assert_ok(scrap_salvage_begin(r->salvage, 1));
        for (scrap_piece_id piece = {0}; scrap_piece_next(r->salvage, &piece);)
            crates += scrap_piece_get_status(r->salvage, piece).type == CRATE;
        close_rig(r);
    }
    assert_share(crates, 8000, 0.25);
}

static uint32_t count_events(const rig *r, uint32_t kind, scrap_salvage_event *last) {
    uint32_t count = 0;
    scrap_salvage_event event;
    for (uint32_t i = 0; scrap_salvage_events(r->salvage, i, &event, 1); i++) {
        count += event.kind == kind;
        *last = event.kind == kind ? event : *last;
    }
    return count;
}

static void a_piece_counts_once_and_the_quota_is_met_once(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_salvage_begin(r->salvage, 10));
    scrap_piece_id prize;
    assert_ok(scrap_piece_add(r->salvage, PRIZE, 1, &prize));
    assert_ok(scrap_piece_set_user(r->salvage, prize, 77));
    assert_true(scrap_piece_exists(r->salvage, prize));
    assert_ok(scrap_piece_deposit(r->salvage, prize, 3));
    assert_false(scrap_piece_exists(r->salvage, prize));
    assert_stale(r->sim, scrap_piece_deposit(r->salvage, prize, 4), "piece");
    assert_exactly(scrap_salvage_get_status(r->salvage).progress, 0.5);
    scrap_salvage_event event = {0};
    assert_int_equal(count_events(r, SCRAP_SALVAGE_DEPOSITED, &event), 1);
    assert_true(event.user == 77 && event.depositor == 3 && event.value == 27 && event.type == PRIZE);

    for (scrap_piece_id piece = {0}; scrap_piece_next(r->salvage, &piece);)
        assert_ok(scrap_piece_deposit(r->salvage, piece, 0));
    assert_int_equal(count_events(r, SCRAP_SALVAGE_MET, &event), 1);
    assert_int_equal(scrap_salvage_get_status(r->salvage).outcome, SCRAP_QUOTA_MET);
    assert_exactly(scrap_salvage_get_status(r->salvage).progress, 1);
    close_rig(r);
}

static void the_quota_is_forfeited_when_it_falls_out_of_reach(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_salvage_begin(r->salvage, 4));
    assert_ok(scrap_piece_deposit(r->salvage, first_piece(r), 0));
    for (scrap_piece_id piece = {0}; scrap_piece_next(r->salvage, &piece);) {
        assert_ok(scrap_piece_lose(r->salvage, piece));
        scrap_salvage_status status = scrap_salvage_get_status(r->salvage);
        assert_int_equal(status.outcome,
                         status.deposited + status.surviving < 12 ? SCRAP_QUOTA_FORFEITED : SCRAP_QUOTA_OPEN);
    }
    scrap_salvage_event event = {0};
    assert_int_equal(count_events(r, SCRAP_SALVAGE_FORFEITED, &event), 1);
    assert_int_equal(count_events(r, SCRAP_SALVAGE_LOST, &event), 19);
    close_rig(r);
}

static void a_client_shows_the_hosts_figures(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_salvage_set_progress(r->salvage, 4, 3, SCRAP_QUOTA_FORFEITED));
    scrap_salvage_status status = scrap_salvage_get_status(r->salvage);
    assert_true(status.quota == 12 && status.progress == 0.25f && status.outcome == SCRAP_QUOTA_FORFEITED);
    close_rig(r);
}

static void a_row_of_another_version_is_read(void **state) {
    (void)state;
    struct {
        scrap_salvage_type type;
        uint64_t newer;
    } rows[] = {{{1, 1, 0}, 0}, {{2, 1, 0}, 0}};
    scrap_sim *sim = make_sim(1);
    scrap_salvage_def def = scrap_default_salvage();
    def.types = &rows[0].type;
    def.type_count = 2;
    def.type_size = sizeof rows[0];
    scrap_salvage *salvage;
    assert_ok(scrap_salvage_create(sim, &def, &salvage));
    assert_int_equal(scrap_salvage_value(salvage, 1, 1), 2);
    rows[1].newer = 1;
    assert_untouched(sim, scrap_salvage_create(sim, &def, &salvage), SCRAP_ERROR_INCOMPATIBLE, "types[1]");
    scrap_sim_destroy(sim);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_salvage *other;
    scrap_salvage_def def = salvage_def();
    def.band_low.numerator = 11;
    assert_bad(r->sim, scrap_salvage_create(r->sim, &def, &other), "band_low");
    assert_null(other);
    def = salvage_def();
    def.max_pieces = 19;
    assert_bad(r->sim, scrap_salvage_create(r->sim, &def, &other), "max_pieces");
    def = salvage_def();
    def.type_count = 1;
    def.types = &types[PRIZE];
    assert_bad(r->sim, scrap_salvage_create(r->sim, &def, &other), "weight");
    def.types = &(scrap_salvage_type){0, 1, 0};
    assert_bad(r->sim, scrap_salvage_create(r->sim, &def, &other), "types[0].value");
    def.types = NULL;
    assert_bad(r->sim, scrap_salvage_create(r->sim, &def, &other), "types is NULL");
    def.types = &types[RAD_CRATE];
    def.max_pieces = 20;
    assert_ok(scrap_salvage_create(r->sim, &def, &other));
    assert_ok(scrap_salvage_begin(other, 15));
    assert_untouched(r->sim, scrap_salvage_begin(other, 1), SCRAP_ERROR_NOT_FOUND, "band");
    assert_untouched(r->sim, scrap_piece_add(other, SCRAP_ANY_TYPE, 0, NULL), SCRAP_ERROR_FULL, "pieces");
    assert_bad(r->sim, scrap_piece_add(r->salvage, 11, 0, NULL), "type is 11");
    assert_bad(r->sim, scrap_salvage_set_progress(r->salvage, 1, -1, SCRAP_QUOTA_OPEN), "deposited");
    assert_stale(r->sim, scrap_piece_lose(r->salvage, (scrap_piece_id){0}), "piece");
    assert_int_equal(scrap_salvage_begin(NULL, 1), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_salvage_get_status(NULL).quota, 0);
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 400);
    assert_true(scrap_salvage_get_status(r->salvage).level > 5);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_quota_rises_with_the_square),
        cmocka_unit_test(the_band_uses_exact_fractions),
        cmocka_unit_test(every_level_to_1000_can_be_won),
        cmocka_unit_test(types_are_drawn_by_weight),
        cmocka_unit_test(a_piece_counts_once_and_the_quota_is_met_once),
        cmocka_unit_test(the_quota_is_forfeited_when_it_falls_out_of_reach),
        cmocka_unit_test(a_client_shows_the_hosts_figures),
        cmocka_unit_test(a_row_of_another_version_is_read),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
