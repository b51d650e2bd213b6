#include "harness.h"

#include <float.h>
#include <scrapcore/stats.h>

enum {
    SPEED,
    LUCK,
    ARMOUR,
    STAT_COUNT
};

static const scrap_stat table[] = {[SPEED] = {8, 0, 0}, [LUCK] = {0, 0, 0}, [ARMOUR] = {5, 1, 10}};

struct rig {
    scrap_sim *sim;
    scrap_stats *stats;
    scrap_sheet_id sheet;
};

static scrap_result create(rig *r) {
    scrap_stats_def def = scrap_default_stats();
    def.stats = table;
    def.stat_count = STAT_COUNT;
    def.max_modifiers = 400;
    scrap_result result = scrap_stats_create(r->sim, &def, &r->stats);
    return result ? result : scrap_sheet_create(r->stats, 9, &r->sheet);
}

static scrap_modifier_def modifier(uint32_t stat, uint32_t op, float value, float seconds) {
    scrap_modifier_def def = scrap_default_modifier();
    def.stat = stat;
    def.op = op;
    def.value = value;
    def.seconds = seconds;
    return def;
}

static scrap_modifier_id add(rig *r, scrap_modifier_def def) {
    scrap_modifier_id id;
    assert_ok(scrap_modifier_add(r->stats, r->sheet, &def, &id));
    return id;
}

static float value_of(const rig *r, uint32_t stat) {
    return scrap_stat_value(r->stats, r->sheet, stat);
}

static void play(rig *r, scrap_rng *rng) {
    assert_ok(scrap_stats_step(r->stats));
    uint32_t bits = scrap_rng_u32(rng);
    scrap_modifier_def def =
        modifier(bits % 3, bits / 3 % 4, scrap_rng_float(rng), (float)(bits / 12 % 9) / 8);
    def.key = bits / 108 % 3;
    add(r, def);
    scrap_modifier_id oldest = {0};
    if (scrap_rng_chance(rng, 0.1f) && scrap_sheet_next_modifier(r->stats, r->sheet, &oldest))
        assert_ok(scrap_modifier_remove(r->stats, oldest));
}

static scrap_result flood(rig *r) {
    for (int i = 0; i < 300; i++)
        add(r, modifier(SPEED, SCRAP_MODIFY_FLAT, 1, 1));
    return scrap_sheet_end_timed(r->stats, r->sheet);
}

static const scenario plan = {sizeof(rig), NULL, create, play, flood};

static void step(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_stats_step(r->stats));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

static void overlapping_modifiers_end_at_exactly_the_base(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    add(r, modifier(SPEED, SCRAP_MODIFY_FLAT, 4, 2));
    for (int tick = 0; tick < 240; tick++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_stats_step(r->stats));
        if (tick == 60)
            add(r, modifier(SPEED, SCRAP_MODIFY_MULTIPLY, 1.5f, 2));
        assert_exactly(value_of(r, SPEED), tick < 60 ? 12 : tick < 120 ? 18 : tick < 180 ? 12 : 8);
        scrap_modifier_event event = {0};
        bool ends = tick == 120 || tick == 180;
        assert_int_equal(scrap_stats_events(r->stats, 0, &event, 1), ends);
        assert_true(!ends || (event.kind == SCRAP_MODIFIER_EXPIRED && event.sheet_user == 9));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
    close_rig(r);
}

static void bonuses_percentages_and_multipliers_combine(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    add(r, modifier(SPEED, SCRAP_MODIFY_MULTIPLY, 3, 0));
    add(r, modifier(SPEED, SCRAP_MODIFY_PERCENT, 0.25f, 0));
    add(r, modifier(SPEED, SCRAP_MODIFY_FLAT, 2, 0));
    add(r, modifier(SPEED, SCRAP_MODIFY_PERCENT, 0.25f, 0));
    assert_exactly(value_of(r, SPEED), 45);
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, SPEED, 18));
    assert_exactly(value_of(r, SPEED), 90);
    assert_exactly(scrap_stat_base(r->stats, r->sheet, SPEED), 18);
    add(r, modifier(SPEED, SCRAP_MODIFY_PERCENT, -4, 0));
    assert_exactly(value_of(r, SPEED), 0);
    add(r, modifier(ARMOUR, SCRAP_MODIFY_FLAT, 50, 0));
    assert_exactly(value_of(r, ARMOUR), 10);
    add(r, modifier(ARMOUR, SCRAP_MODIFY_MULTIPLY, 0, 0));
    assert_exactly(value_of(r, ARMOUR), 1);
    close_rig(r);
}

static void chances_join_as_independent_tries(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_modifier_def luck = modifier(LUCK, SCRAP_MODIFY_CHANCE, 0.02f, 0);
    luck.key = 1;
    for (int copies = 1; copies <= 100; copies++) {
        add(r, luck);
        assert_near(value_of(r, LUCK), 1 - pow(0.98, copies), 1e-6);
    }
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, LUCK, 0.5f));
    assert_near(value_of(r, LUCK), 1 - 0.5 * pow(0.98, 100), 1e-6);
    close_rig(r);
}

static void a_key_stacks_and_renews(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_modifier_def slow = modifier(SPEED, SCRAP_MODIFY_MULTIPLY, 0.5f, 1);
    slow.key = 4;
    slow.max_stacks = 2;
    scrap_modifier_id first = add(r, slow);
    step(r, 50);
    add(r, slow);
    assert_int_equal(add(r, slow).serial, first.serial);
    assert_int_equal(scrap_modifier_get_status(r->stats, first).stacks, 2);
    assert_exactly(scrap_modifier_get_status(r->stats, first).seconds_left, 1);
    step(r, 60);
    assert_exactly(value_of(r, SPEED), 2);
    add(r, modifier(SPEED, SCRAP_MODIFY_FLAT, 1, 0));
    assert_ok(scrap_sheet_end_keyed(r->stats, r->sheet, 4));
    assert_exactly(value_of(r, SPEED), 9);
    close_rig(r);
}

static void time_stands_still_while_it_is_not_stepped(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    add(r, modifier(SPEED, SCRAP_MODIFY_FLAT, 1, 0.5f));
    for (int i = 0; i < 100; i++)
        assert_true(!scrap_sim_begin_tick(r->sim) && !scrap_sim_end_tick(r->sim));
    step(r, 29);
    assert_exactly(value_of(r, SPEED), 9);
    step(r, 1);
    assert_exactly(value_of(r, SPEED), 8);
    close_rig(r);
}

static void modifiers_are_walked_by_age_and_each_ends_once(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_modifier_def def = modifier(SPEED, SCRAP_MODIFY_FLAT, 1, 0);
    scrap_modifier_id gone = add(r, def), older = add(r, def), at = {0};
    assert_ok(scrap_modifier_remove(r->stats, gone));
    scrap_modifier_id newer = add(r, def);
    assert_true(newer.index < older.index);
    assert_true(scrap_modifier_exists(r->stats, newer) && !scrap_modifier_exists(r->stats, gone));
    assert_true(scrap_sheet_next_modifier(r->stats, r->sheet, &at) && SCRAP_ID_EQUAL(at, older));
    assert_true(scrap_sheet_next_modifier(r->stats, r->sheet, &at) && SCRAP_ID_EQUAL(at, newer));
    assert_false(scrap_sheet_next_modifier(r->stats, r->sheet, &at));
    assert_false(scrap_sheet_next_modifier(r->stats, r->sheet, &gone));
    assert_ok(scrap_sheet_destroy(r->stats, r->sheet));
    scrap_modifier_event events[8];
    assert_int_equal(scrap_stats_events(r->stats, 0, events, 8), 3);
    assert_true(events[2].kind == SCRAP_MODIFIER_REMOVED && SCRAP_ID_EQUAL(events[2].modifier, newer));
    assert_false(scrap_sheet_exists(r->stats, r->sheet));
    close_rig(r);
}

static void huge_products_stay_finite(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_modifier_def def = modifier(SPEED, SCRAP_MODIFY_MULTIPLY, 1e30f, 0);
    def.stacks = 1 << 20;
    add(r, def);
    assert_exactly(value_of(r, SPEED), FLT_MAX);
    add(r, modifier(SPEED, SCRAP_MODIFY_MULTIPLY, 0, 0));
    assert_exactly(value_of(r, SPEED), 0);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    const struct {
        scrap_modifier_def def;
        const char *word;
    } cases[] = {{modifier(3, 0, 1, 0), "stat is 3"},
                 {modifier(0, 4, 1, 0), "op is 4"},
                 {modifier(0, 0, NAN, 0), "value"},
                 {modifier(0, SCRAP_MODIFY_CHANCE, 2, 0), "chance"},
                 {modifier(0, 0, 1, -1), "seconds"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_bad(r->sim, scrap_modifier_add(r->stats, r->sheet, &cases[i].def, NULL), cases[i].word);
    scrap_modifier_def def = scrap_default_modifier();
    assert_stale(r->sim, scrap_modifier_add(r->stats, (scrap_sheet_id){0}, &def, NULL), "sheet");
    for (int i = 0; i < 400; i++)
        add(r, def);
    assert_untouched(r->sim, scrap_modifier_add(r->stats, r->sheet, &def, NULL), SCRAP_ERROR_FULL, "400");
    def.key = 1u << 31;
    assert_bad(r->sim, scrap_modifier_add(r->stats, r->sheet, &def, NULL), "key");
    assert_bad(r->sim, scrap_stat_set_base(r->stats, r->sheet, 0, INFINITY), "base");
    assert_untouched(r->sim, scrap_stats_step(r->stats), SCRAP_ERROR_STATE, "tick");
    assert_exactly(value_of(r, STAT_COUNT), 0);

    scrap_stats *other;
    scrap_stats_def system = scrap_default_stats();
    assert_bad(r->sim, scrap_stats_create(r->sim, &system, &other), "stat_count");
    system.stat_count = 1;
    system.stats = &(scrap_stat){0, 2, 1};
    assert_bad(r->sim, scrap_stats_create(r->sim, &system, &other), "stats[0]");
    close_rig(r);
}

static void a_snapshot_of_another_table_is_refused(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_sim *sim = make_sim(1);
    scrap_stats_def def = scrap_default_stats();
    def.stat_count = STAT_COUNT;
    def.max_modifiers = 400;
    scrap_stats *zeroes;
    assert_ok(scrap_stats_create(sim, &def, &zeroes));
    assert_int_equal(copy_state(r->sim, sim), SCRAP_ERROR_INCOMPATIBLE);
    scrap_sim_destroy(sim);
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 300);
    assert_true(value_of(r, SPEED) != 8);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlapping_modifiers_end_at_exactly_the_base),
        cmocka_unit_test(bonuses_percentages_and_multipliers_combine),
        cmocka_unit_test(chances_join_as_independent_tries),
        cmocka_unit_test(a_key_stacks_and_renews),
        cmocka_unit_test(time_stands_still_while_it_is_not_stepped),
        cmocka_unit_test(modifiers_are_walked_by_age_and_each_ends_once),
        cmocka_unit_test(huge_products_stay_finite),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(a_snapshot_of_another_table_is_refused),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
