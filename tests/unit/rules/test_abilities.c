#include "harness.h"

#include <scrapcore/abilities.h>

enum {
    SPEED,
    POWER
};

enum {
    HASTE,
    FRENZY,
    BOOSTER,
    THIRD_SHOT,
    SCRIPTED, /* Its hooks run the test's own function. */
    DOUBLER,
    PULSE,
    CHARM,
    ABILITY_COUNT
};

struct rig {
    scrap_sim *sim;
    scrap_stats *stats;
    scrap_abilities *abilities;
    scrap_sheet_id sheet;
    scrap_owner_id owner;
    scrap_ability_fn script;
    uint32_t added[ABILITY_COUNT], removed[ABILITY_COUNT], calls[ABILITY_COUNT];
    scrap_result last_result;
};

static void on_added(const scrap_ability_call *call) {
    assert_true(call->stacks > call->previous_stacks);
    ((rig *)call->user)->added[call->ability]++;
}

static void on_removed(const scrap_ability_call *call) {
    assert_true(call->stacks < call->previous_stacks);
    ((rig *)call->user)->removed[call->ability]++;
}

static void on_call(const scrap_ability_call *call) {
    rig *r = call->user;
    r->calls[call->ability]++;
    if (call->ability == THIRD_SHOT && ++*(uint64_t *)call->state % 3 == 0)
        call->action->amount += 10;
    if (call->ability == DOUBLER)
        call->action->amount *= 2;
    if (call->ability == SCRIPTED && r->script)
        r->script(call);
}

#define WATCHED .added = on_added, .removed = on_removed
#define ON_ALL .attack = on_call, .projectile_hit = on_call, .hurt = on_call, .death = on_call

static const scrap_ability table[] = {
    [HASTE] = {.max_stacks = 1, .seconds = 2, .effects = {{SPEED, SCRAP_MODIFY_FLAT, 4}}, WATCHED},
    [FRENZY] = {.seconds = 2, .effects = {{SPEED, SCRAP_MODIFY_MULTIPLY, 1.5f}}, WATCHED},
    [BOOSTER] = {.effects = {{SPEED, SCRAP_MODIFY_PERCENT, 0.25f}, {POWER, SCRAP_MODIFY_FLAT, 1}}, WATCHED},
    [THIRD_SHOT] = {.name = "Third Shot", .max_stacks = 1, .attack = on_call, WATCHED},
    [SCRIPTED] = {ON_ALL, .tick = on_call, WATCHED},
    [DOUBLER] = {ON_ALL, WATCHED},
    [PULSE] = {.interval = 0.5f, .tick = on_call, WATCHED},
    [CHARM] = {.flags = SCRAP_ABILITY_LOST_ON_DEATH, WATCHED},
};

static void prepare(rig *r) {
    static const scrap_stat stats[] = {{8, 0, 0}, {0, 0, 0}};
    scrap_stats_def def = scrap_default_stats();
    def.stats = stats;
    def.stat_count = COUNT_OF(stats);
    def.max_modifiers = 4;
    assert_ok(scrap_stats_create(r->sim, &def, &r->stats));
    assert_ok(scrap_sheet_create(r->stats, 0, &r->sheet));
}

static scrap_abilities_def abilities_def(rig *r) {
    scrap_abilities_def def = scrap_default_abilities();
    def.abilities = table;
    def.ability_count = ABILITY_COUNT;
    def.state_size = 12;
    def.stats = r->stats;
    def.user = r;
    return def;
}

static scrap_result create(rig *r) {
    scrap_abilities_def def = abilities_def(r);
    scrap_result result = scrap_abilities_create(r->sim, &def, &r->abilities);
    return result ? result : scrap_owner_create(r->abilities, r->sheet, 5, &r->owner);
}

static void gain(rig *r, uint32_t ability) {
    assert_ok(scrap_ability_add(r->abilities, r->owner, ability));
}

static uint32_t stacks_of(const rig *r, uint32_t ability) {
    return scrap_ability_stacks(r->abilities, r->owner, ability);
}

static float speed_of(const rig *r) {
    return scrap_stat_value(r->stats, r->sheet, SPEED);
}

static float attack(rig *r) {
    scrap_action action = {.amount = 1};
    assert_ok(scrap_owner_attack(r->abilities, r->owner, &action));
    return action.amount;
}

static void play(rig *r, scrap_rng *rng) {
    assert_ok(scrap_abilities_step(r->abilities));
    uint32_t ability = scrap_rng_below(rng, 8 * ABILITY_COUNT);
    if (ability < ABILITY_COUNT)
        assert_ok(scrap_ability_set_stacks(r->abilities, r->owner, ability, !stacks_of(r, ability)));
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, POWER, attack(r)));
    if (scrap_rng_chance(rng, 0.005f))
        assert_ok(scrap_owner_kill(r->abilities, r->owner, NULL));
    if (scrap_rng_chance(rng, 0.1f))
        assert_ok(scrap_owner_revive(r->abilities, r->owner));
}

static scrap_result flood(rig *r) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < 300 && result == SCRAP_OK; i++)
        result = scrap_ability_add(r->abilities, r->owner, BOOSTER);
    return result;
}

static const scenario plan = {sizeof(rig), prepare, create, play, flood};

static void step(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_abilities_step(r->abilities));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

static void run_two_buffs(int death_tick) {
    rig *r = open_rig(&plan, 1);
    for (int tick = 0; tick < 300; tick++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_abilities_step(r->abilities));
        if (tick == 0 || tick == 60)
            gain(r, tick == 0 ? HASTE : FRENZY);
        if (tick == death_tick || tick == death_tick + 1)
            assert_ok(scrap_owner_kill(r->abilities, r->owner, NULL));
        assert_exactly(speed_of(r), tick >= death_tick || tick >= 180 ? 8
                                    : tick >= 60 && tick < 120        ? 18
                                                                      : 12);
        assert_ok(scrap_sim_end_tick(r->sim));
    }
    assert_ok(scrap_owner_destroy(r->abilities, r->owner));
    assert_true(r->removed[HASTE] == 1 && r->removed[FRENZY] == 1);
    close_rig(r);
}

static void overlapping_buffs_end_at_exactly_the_base(void **state) {
    (void)state;
    run_two_buffs(1000);
}

static void a_death_ends_each_buff_once(void **state) {
    (void)state;
    run_two_buffs(90);
}

static void effects_follow_the_stacks(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    gain(r, BOOSTER);
    gain(r, BOOSTER);
    assert_exactly(speed_of(r), 12);
    assert_ok(scrap_ability_set_stacks(r->abilities, r->owner, BOOSTER, 9));
    assert_ok(scrap_ability_remove(r->abilities, r->owner, BOOSTER));
    assert_exactly(speed_of(r), 24);
    assert_exactly(scrap_stat_value(r->stats, r->sheet, POWER), 8);
    assert_true(r->added[BOOSTER] == 3 && r->removed[BOOSTER] == 1);
    scrap_ability_event event;
    assert_int_equal(scrap_abilities_events(r->abilities, 2, &event, 1), 1);
    assert_true(event.kind == SCRAP_ABILITY_ADDED && event.previous_stacks == 2 && event.stacks == 9 &&
                event.owner_user == 5);
    assert_ok(scrap_owner_destroy(r->abilities, r->owner));
    assert_exactly(speed_of(r), 8);
    close_rig(r);
}

static void a_full_timed_ability_is_renewed_and_another_refused(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    gain(r, HASTE);
    step(r, 100);
    gain(r, HASTE);
    assert_exactly(scrap_ability_seconds_left(r->abilities, r->owner, HASTE), 2);
    assert_true(stacks_of(r, HASTE) == 1 && r->added[HASTE] == 1);
    gain(r, THIRD_SHOT);
    assert_untouched(r->sim, scrap_ability_add(r->abilities, r->owner, THIRD_SHOT), SCRAP_ERROR_REFUSED,
                     "Third Shot");
    close_rig(r);
}

static void hooks_run_in_table_order_with_state_for_each_owner(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_owner_id rival;
    assert_ok(scrap_owner_create(r->abilities, (scrap_sheet_id){0}, 6, &rival));
    assert_ok(scrap_ability_add(r->abilities, rival, THIRD_SHOT));
    gain(r, DOUBLER);
    gain(r, THIRD_SHOT);
    for (int shot = 1; shot <= 7; shot++)
        assert_exactly(attack(r), shot % 3 == 0 ? 22 : 2);
    assert_int_equal(*(uint64_t *)scrap_ability_state(r->abilities, rival, THIRD_SHOT), 0);
    assert_ok(scrap_ability_remove(r->abilities, r->owner, THIRD_SHOT));
    assert_null(scrap_ability_state(r->abilities, r->owner, THIRD_SHOT));
    gain(r, THIRD_SHOT);
    assert_int_equal(*(uint64_t *)scrap_ability_state(r->abilities, r->owner, THIRD_SHOT), 0);
    assert_ok(scrap_owner_hurt(r->abilities, r->owner, NULL));
    assert_ok(scrap_owner_projectile_hit(r->abilities, r->owner, NULL));
    assert_true(r->calls[DOUBLER] == 9 && r->calls[THIRD_SHOT] == 7);
    close_rig(r);
}

static void ticks_keep_their_interval_and_stop_with_death(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    gain(r, PULSE);
    gain(r, SCRIPTED);
    gain(r, CHARM);
    step(r, 90);
    assert_true(r->calls[PULSE] == 2 && r->calls[SCRIPTED] == 90);
    step(r, 1);
    assert_int_equal(r->calls[PULSE], 3);
    assert_ok(scrap_owner_kill(r->abilities, r->owner, NULL));
    step(r, 90);
    assert_true(r->calls[PULSE] == 3 && stacks_of(r, PULSE) == 1 && stacks_of(r, CHARM) == 0);
    assert_ok(scrap_owner_revive(r->abilities, r->owner));
    step(r, 30);
    assert_int_equal(r->calls[PULSE], 4);
    close_rig(r);
}

static rig *open_scripted(scrap_ability_fn script) {
    rig *r = open_rig(&plan, 1);
    r->script = script;
    gain(r, SCRIPTED);
    gain(r, DOUBLER);
    gain(r, HASTE);
    return r;
}

static void cancel(const scrap_ability_call *call) {
    call->action->cancelled = 1;
}

static void a_hook_cancels_an_attack_or_a_death(void **state) {
    (void)state;
    rig *r = open_scripted(cancel);
    assert_exactly(attack(r), 1);
    assert_ok(scrap_owner_kill(r->abilities, r->owner, NULL));
    assert_true(scrap_owner_is_alive(r->abilities, r->owner) && speed_of(r) == 12);
    close_rig(r);
}

static void swap_doubler(const scrap_ability_call *call) {
    assert_ok(scrap_ability_remove(call->abilities, call->owner, DOUBLER));
    assert_ok(scrap_ability_add(call->abilities, call->owner, DOUBLER));
}

static void a_round_skips_what_was_gained_during_it(void **state) {
    (void)state;
    rig *r = open_scripted(swap_doubler);
    assert_exactly(attack(r), 1);
    r->script = NULL;
    assert_exactly(attack(r), 2);
    close_rig(r);
}

static void kill_owner(const scrap_ability_call *call) {
    assert_ok(scrap_owner_kill(call->abilities, call->owner, NULL));
}

static void a_hook_kills_its_owner(void **state) {
    (void)state;
    rig *r = open_scripted(kill_owner);
    assert_exactly(attack(r), 1);
    assert_true(!scrap_owner_is_alive(r->abilities, r->owner) && r->calls[DOUBLER] == 1 && speed_of(r) == 8);
    close_rig(r);
}

static void replace_owner(const scrap_ability_call *call) {
    rig *r = call->user;
    assert_ok(scrap_owner_destroy(call->abilities, call->owner));
    assert_ok(scrap_owner_create(call->abilities, r->sheet, 0, &r->owner));
    r->script = NULL;
    gain(r, SCRIPTED);
    *(uint32_t *)call->state = 123;
}

static void a_hook_destroys_its_owner_and_harms_no_other(void **state) {
    (void)state;
    rig *r = open_scripted(replace_owner);
    scrap_owner_id old = r->owner, next;
    assert_ok(scrap_owner_kill(r->abilities, old, NULL));
    assert_false(scrap_owner_exists(r->abilities, old));
    assert_true(r->calls[DOUBLER] == 0 && r->removed[DOUBLER] == 1 && r->removed[HASTE] == 1);
    assert_int_equal(*(uint32_t *)scrap_ability_state(r->abilities, r->owner, SCRIPTED), 0);
    assert_ok(scrap_owner_create(r->abilities, (scrap_sheet_id){0}, 0, &next));
    assert_int_equal(next.index, old.index);
    close_rig(r);
}

static void attack_again(const scrap_ability_call *call) {
    scrap_result result = scrap_owner_attack(call->abilities, call->owner, NULL);
    if (result != SCRAP_OK)
        ((rig *)call->user)->last_result = result;
}

static void endless_nesting_is_stopped(void **state) {
    (void)state;
    rig *r = open_scripted(attack_again);
    attack(r);
    assert_int_equal(r->calls[SCRIPTED], 16);
    assert_refused(r->sim, r->last_result, SCRAP_ERROR_STATE, "16 deep");
    close_rig(r);
}

static void effects_come_all_or_none(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_modifier_def filler = scrap_default_modifier();
    for (int i = 0; i < 3; i++)
        assert_ok(scrap_modifier_add(r->stats, r->sheet, &filler, NULL));
    assert_untouched(r->sim, scrap_ability_add(r->abilities, r->owner, BOOSTER), SCRAP_ERROR_FULL,
                     "max_modifiers");
    gain(r, FRENZY);
    assert_ok(scrap_sheet_destroy(r->stats, r->sheet));
    assert_stale(r->sim, scrap_ability_add(r->abilities, r->owner, FRENZY), "sheet");
    assert_ok(scrap_owner_destroy(r->abilities, r->owner));
    assert_int_equal(r->removed[FRENZY], 1);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1), *stranger = open_rig(&plan, 1);
    scrap_owner_id bare;
    assert_bad(r->sim, scrap_owner_create(r->abilities, r->sheet, 0, &bare), "already has an owner");
    assert_ok(scrap_owner_create(r->abilities, (scrap_sheet_id){0}, 0, &bare));
    assert_bad(r->sim, scrap_ability_add(r->abilities, bare, BOOSTER), "no sheet");
    assert_bad(r->sim, scrap_ability_add(r->abilities, bare, ABILITY_COUNT), "ability is 8");
    assert_bad(r->sim, scrap_ability_set_stacks(r->abilities, bare, THIRD_SHOT, 2), "max_stacks");
    assert_untouched(r->sim, scrap_ability_remove(r->abilities, bare, PULSE), SCRAP_ERROR_NOT_FOUND,
                     "no stack");
    assert_stale(r->sim, scrap_owner_attack(r->abilities, (scrap_owner_id){0}, NULL), "owner");
    assert_int_equal(scrap_owner_kill(NULL, bare, NULL), SCRAP_ERROR_ARGUMENT);

    scrap_abilities *other;
    scrap_abilities_def def = abilities_def(stranger);
    assert_bad(r->sim, scrap_abilities_create(r->sim, &def, &other), "another sim");
    def.stats = NULL;
    assert_bad(r->sim, scrap_abilities_create(r->sim, &def, &other), "need stats");
    def.abilities = &(scrap_ability){.name = "Dash", .seconds = NAN};
    def.ability_count = 1;
    assert_bad(r->sim, scrap_abilities_create(r->sim, &def, &other), "(Dash)");
    def.abilities = &table[PULSE];
    def.state_size = 0;
    assert_ok(scrap_abilities_create(r->sim, &def, &other));
    close_rig(r);
    close_rig(stranger);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 800);
    assert_true(r->calls[PULSE] > 0 && r->calls[THIRD_SHOT] > 0 && r->removed[HASTE] > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlapping_buffs_end_at_exactly_the_base),
        cmocka_unit_test(a_death_ends_each_buff_once),
        cmocka_unit_test(effects_follow_the_stacks),
        cmocka_unit_test(a_full_timed_ability_is_renewed_and_another_refused),
        cmocka_unit_test(hooks_run_in_table_order_with_state_for_each_owner),
        cmocka_unit_test(ticks_keep_their_interval_and_stop_with_death),
        cmocka_unit_test(a_hook_cancels_an_attack_or_a_death),
        cmocka_unit_test(a_round_skips_what_was_gained_during_it),
        cmocka_unit_test(a_hook_kills_its_owner),
        cmocka_unit_test(a_hook_destroys_its_owner_and_harms_no_other),
        cmocka_unit_test(endless_nesting_is_stopped),
        cmocka_unit_test(effects_come_all_or_none),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
