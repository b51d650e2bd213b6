#include "harness.h"

#include <scrapcore/health.h>

enum {
    MAX_HEALTH,
    LUCK,
    SECOND_WIND,
    REPAIR,
    STAT_COUNT
};

enum {
    LASER,
    FIRE,
    RADIATION
};

enum {
    SCRIPTED,
    HASTE
};

struct rig {
    scrap_sim *sim;
    scrap_stats *stats;
    scrap_abilities *abilities;
    scrap_healths *healths;
    scrap_sheet_id sheet;
    scrap_owner_id owner;
    scrap_health_id hero;
    scrap_ability_fn on_hurt, on_death;
    uint32_t hurts, deaths, hastes_ended;
    scrap_result answer;
};

static void hurt_hook(const scrap_ability_call *call) {
    rig *r = call->user;
    r->hurts++;
    if (r->on_hurt)
        r->on_hurt(call);
}

static void death_hook(const scrap_ability_call *call) {
    rig *r = call->user;
    r->deaths++;
    if (r->on_death)
        r->on_death(call);
}

static void haste_ended(const scrap_ability_call *call) {
    ((rig *)call->user)->hastes_ended++;
}

static void prepare(rig *r) {
    static const scrap_stat stats[STAT_COUNT] = {[MAX_HEALTH] = {80, 0, 0}, [REPAIR] = {1, 0, 0}};
    static const scrap_ability abilities[] = {[SCRIPTED] = {.hurt = hurt_hook, .death = death_hook},
                                              [HASTE] = {.seconds = 2, .removed = haste_ended}};
    scrap_stats_def stats_def = scrap_default_stats();
    stats_def.stats = stats;
    stats_def.stat_count = STAT_COUNT;
    assert_ok(scrap_stats_create(r->sim, &stats_def, &r->stats));
    scrap_abilities_def def = scrap_default_abilities();
    def.abilities = abilities;
    def.ability_count = COUNT_OF(abilities);
    def.stats = r->stats;
    def.user = r;
    assert_ok(scrap_abilities_create(r->sim, &def, &r->abilities));
    assert_ok(scrap_sheet_create(r->stats, 0, &r->sheet));
    assert_ok(scrap_owner_create(r->abilities, r->sheet, 0, &r->owner));
    assert_ok(scrap_ability_add(r->abilities, r->owner, SCRIPTED));
}

static scrap_health_id spawn(rig *r, scrap_health_def def) {
    scrap_health_id health;
    assert_ok(scrap_health_create(r->healths, &def, &health));
    return health;
}

static scrap_result create(rig *r) {
    scrap_healths_def def = scrap_default_healths();
    def.max_healths = 8;
    def.stats = r->stats;
    def.abilities = r->abilities;
    def.max_stat = MAX_HEALTH;
    def.ignore_stat = LUCK;
    def.cheat_death_stat = SECOND_WIND;
    def.repair_stat = REPAIR;
    scrap_result result = scrap_healths_create(r->sim, &def, &r->healths);
    scrap_health_def hero = scrap_default_health();
    hero.user = 7;
    hero.sheet = r->sheet;
    hero.owner = r->owner;
    return result ? result : scrap_health_create(r->healths, &hero, &r->hero);
}

/* Without a world any handle can stand for a body. These all fall into one bucket. */
static scrap_body_id body_number(uint32_t number) {
    return (scrap_body_id){8 * number, 1000 + number};
}

static void play(rig *r, scrap_rng *rng) {
    assert_ok(scrap_healths_step(r->healths));
    scrap_health_def def = scrap_default_health();
    def.body = body_number(scrap_rng_below(rng, 7));
    def.ignore_chance = def.cheat_death_chance = 0.3f;
    def.grace = 0.1f;
    def.regeneration = 10;
    scrap_health_id health = scrap_health_of_body(r->healths, def.body);
    if (SCRAP_ID_IS_NULL(health))
        spawn(r, def);
    else if (scrap_health_is_alive(r->healths, health))
        assert_ok(scrap_health_hurt(r->healths, health, 70, LASER, 0));
    else
        assert_ok(scrap_health_destroy(r->healths, health));
    assert_ok(scrap_health_hurt(r->healths, r->hero, 3, FIRE, 0));
    assert_ok(scrap_health_revive(r->healths, r->hero, 1));
}

static scrap_result flood(rig *r) {
    scrap_result result = SCRAP_OK;
    for (int i = 0; i < 300 && result == SCRAP_OK; i++)
        result = scrap_health_hurt(r->healths, r->hero, 0.125f, LASER, 0);
    return result;
}

static const scenario plan = {sizeof(rig), prepare, create, play, flood};

static float deal(rig *r, scrap_health_id health, float amount, uint32_t type, uint32_t flags) {
    scrap_damage_def hit = scrap_default_damage();
    hit.amount = amount;
    hit.type = type;
    hit.flags = flags;
    hit.team = 1;
    hit.source = 42;
    float taken;
    assert_ok(scrap_health_damage(r->healths, health, &hit, &taken));
    return taken;
}

static float points(const rig *r, scrap_health_id health) {
    return scrap_health_get_status(r->healths, health).current;
}

static void step(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_healths_step(r->healths));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

/* One letter for each event so far. */
static void assert_events(const rig *r, const char *expected) {
    char letters[16] = "";
    scrap_health_event event;
    for (uint32_t i = 0; i + 1 < sizeof letters && scrap_healths_events(r->healths, i, &event, 1); i++)
        letters[i] = "?diCXrV"[event.kind];
    assert_string_equal(letters, expected);
}

static void it_dies_once_and_stays_dead_until_revived(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_ability_add(r->abilities, r->owner, HASTE));
    assert_exactly(deal(r, r->hero, 30, LASER, 0), 30);
    assert_exactly(deal(r, r->hero, 500, FIRE, 0), 50);
    assert_exactly(deal(r, r->hero, 5, LASER, 0), 0);
    assert_ok(scrap_health_kill(r->healths, r->hero, LASER, 1));
    assert_ok(scrap_health_repair(r->healths, r->hero, 10, 0));
    scrap_health_status status = scrap_health_get_status(r->healths, r->hero);
    assert_true(status.current == 0 && status.last_source == 42 && status.last_type == FIRE &&
                status.user == 7);
    assert_true(!scrap_owner_is_alive(r->abilities, r->owner) && r->deaths == 1 && r->hastes_ended == 1);

    assert_ok(scrap_health_revive(r->healths, r->hero, 0.5f));
    assert_ok(scrap_health_revive(r->healths, r->hero, 1));
    assert_true(points(r, r->hero) == 40 && scrap_owner_is_alive(r->abilities, r->owner));
    assert_events(r, "ddXV");
    close_rig(r);
}

static void team_immunity_and_resistance_hold_against_any_hit(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def def = scrap_default_health();
    def.immune = 1u << LASER;
    def.resistance[FIRE] = -1;
    scrap_health_id crab = spawn(r, def);
    def.team = 1;
    scrap_health_id ally = spawn(r, def);
    assert_ok(scrap_health_set_resistance(r->healths, crab, RADIATION, 0.75f));
    for (uint32_t flags = 0; flags < 4; flags++) {
        assert_exactly(deal(r, crab, 8, LASER, flags), 0);
        assert_exactly(deal(r, crab, 8, FIRE, flags), 16);
        assert_exactly(deal(r, crab, 8, RADIATION, flags), 2);
        assert_exactly(deal(r, ally, 8, FIRE, flags), 0);
    }
    assert_ok(scrap_health_set_immune(r->healths, crab, UINT32_MAX));
    assert_exactly(deal(r, crab, 8, FIRE, 0), 0);
    assert_ok(scrap_health_kill(r->healths, crab, LASER, 0));
    assert_false(scrap_health_is_alive(r->healths, crab));
    close_rig(r);
}

static void grace_follows_a_hit_but_not_a_beam(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def def = scrap_default_health();
    def.grace = 0.5f;
    scrap_health_id ship = spawn(r, def);
    assert_exactly(deal(r, ship, 1, FIRE, SCRAP_DAMAGE_CONTINUOUS), 1);
    assert_exactly(deal(r, ship, 1, LASER, 0), 1);
    step(r, 30);
    assert_exactly(deal(r, ship, 1, LASER, 0), 0);
    assert_exactly(deal(r, ship, 1, LASER, SCRAP_DAMAGE_UNAVOIDABLE), 1);
    step(r, 1);
    assert_exactly(deal(r, ship, 1, LASER, 0), 1);
    assert_ok(scrap_health_set_grace(r->healths, ship, 0));
    assert_exactly(deal(r, ship, 1, LASER, 0), 1);
    close_rig(r);
}

static void luck_holds_over_many_seeds(void **state) {
    (void)state;
    uint32_t ignored = 0, cheated = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        rig *r = open_rig(&plan, seed);
        scrap_modifier_def luck = scrap_default_modifier();
        luck.stat = LUCK;
        luck.op = SCRAP_MODIFY_CHANCE;
        luck.value = 0.02f;
        luck.stacks = 5;
        assert_ok(scrap_modifier_add(r->stats, r->sheet, &luck, NULL));
        assert_ok(scrap_stat_set_base(r->stats, r->sheet, SECOND_WIND, 0.01f));
        for (int i = 0; i < 20; i++) {
            ignored += deal(r, r->hero, 1, LASER, 0) == 0;
            assert_true(deal(r, r->hero, 1000, FIRE, SCRAP_DAMAGE_CONTINUOUS) > 0);
            cheated += points(r, r->hero) == 20;
            assert_ok(scrap_health_revive(r->healths, r->hero, 1));
        }
        close_rig(r);
    }
    assert_share(ignored, 20000, 1 - pow(0.98, 5));
    assert_share(cheated, 20000, 0.01);
}

static void no_luck_helps_against_the_unavoidable(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_id ship = spawn(r, scrap_default_health());
    assert_ok(scrap_health_set_chances(r->healths, ship, 1, 1));
    deal(r, ship, 500, LASER, 0);
    deal(r, ship, 500, LASER, SCRAP_DAMAGE_CONTINUOUS);
    assert_exactly(points(r, ship), 25);
    deal(r, ship, 500, LASER, SCRAP_DAMAGE_UNAVOIDABLE);
    assert_events(r, "idCdX");
    close_rig(r);
}

static void the_most_and_repairs_follow_the_stats(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    deal(r, r->hero, 50, LASER, 0);
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, MAX_HEALTH, 100));
    step(r, 1);
    assert_exactly(scrap_health_get_status(r->healths, r->hero).fraction, 0.5);
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, REPAIR, 1.5f));
    assert_ok(scrap_health_repair(r->healths, r->hero, 10, 0));
    assert_exactly(points(r, r->hero), 65);
    assert_ok(scrap_stat_set_base(r->stats, r->sheet, MAX_HEALTH, 70));
    assert_ok(scrap_health_repair(r->healths, r->hero, 1e30f, 0));
    assert_ok(scrap_health_repair(r->healths, r->hero, 1, 0));
    assert_exactly(points(r, r->hero), 70);
    assert_events(r, "rr");
    close_rig(r);
}

static void only_the_living_regenerate(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def def = scrap_default_health();
    def.regeneration = 6;
    scrap_health_id troll = spawn(r, def);
    deal(r, troll, 10, LASER, 0);
    step(r, 60);
    assert_near(points(r, troll), 96, 1e-3);
    step(r, 60);
    assert_exactly(points(r, troll), 100);
    assert_ok(scrap_health_kill(r->healths, troll, LASER, 0));
    assert_ok(scrap_health_set_max(r->healths, troll, 200));
    step(r, 1);
    assert_exactly(points(r, troll), 0);
    close_rig(r);
}

static void halve(const scrap_ability_call *call) {
    assert_int_equal(call->action->other, 42);
    call->action->amount /= 2;
}

static void spoil(const scrap_ability_call *call) {
    call->action->amount = NAN;
    call->action->type = 99;
}

static void cancel(const scrap_ability_call *call) {
    call->action->cancelled = 1;
}

static void hooks_change_and_cancel_hits_and_deaths(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    r->on_hurt = halve;
    r->on_death = cancel;
    assert_exactly(deal(r, r->hero, 10, LASER, 0), 5);
    deal(r, r->hero, 1000, LASER, 0);
    assert_true(points(r, r->hero) == 20 && scrap_owner_is_alive(r->abilities, r->owner));
    r->on_hurt = spoil;
    assert_exactly(deal(r, r->hero, 10, LASER, 0), 0);
    r->on_hurt = cancel;
    assert_exactly(deal(r, r->hero, 10, LASER, 0), 0);
    assert_ok(scrap_health_kill(r->healths, r->hero, LASER, 0));
    assert_true(r->hurts == 4 && r->deaths == 2 && !scrap_owner_is_alive(r->abilities, r->owner));
    assert_events(r, "ddCidX");
    close_rig(r);
}

static void destroy_hero(const scrap_ability_call *call) {
    rig *r = call->user;
    assert_ok(scrap_health_destroy(r->healths, r->hero));
    r->hero = spawn(r, scrap_default_health());
}

static void a_hook_may_destroy_the_health(void **state) {
    (void)state;
    for (int at_death = 0; at_death < 2; at_death++) {
        rig *r = open_rig(&plan, 1);
        *(at_death ? &r->on_death : &r->on_hurt) = destroy_hero;
        deal(r, r->hero, 1000, LASER, 0);
        assert_exactly(points(r, r->hero), 100);
        assert_events(r, at_death ? "dX" : "");
        close_rig(r);
    }
}

static void hurt_self(const scrap_ability_call *call) {
    rig *r = call->user;
    scrap_result result = scrap_health_hurt(r->healths, r->hero, 30, LASER, 0);
    r->answer = result != SCRAP_OK ? result : r->answer;
}

static void hits_within_hits_kill_once(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    r->on_hurt = r->on_death = hurt_self;
    deal(r, r->hero, 30, LASER, 0);
    assert_true(r->answer == SCRAP_ERROR_STATE && r->deaths == 1);
    assert_events(r, "dddX");
    close_rig(r);
}

static void a_client_shows_the_hosts_figures_quietly(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_health_set(r->healths, r->hero, 0, 120));
    assert_false(scrap_health_is_alive(r->healths, r->hero) || scrap_owner_is_alive(r->abilities, r->owner));
    assert_ok(scrap_health_set(r->healths, r->hero, 30, 120));
    assert_exactly(scrap_health_get_status(r->healths, r->hero).fraction, 0.25);
    assert_int_equal(r->deaths, 0);
    assert_events(r, "");
    close_rig(r);
}

static void each_body_finds_its_own_health(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_id expected[7] = {{0}};
    scrap_rng rng = scrap_rng_make(1);
    for (int i = 0; i < 300; i++) {
        uint32_t number = scrap_rng_below(&rng, 7);
        scrap_health_def def = scrap_default_health();
        def.body = body_number(number);
        if (SCRAP_ID_IS_NULL(expected[number])) {
            expected[number] = spawn(r, def);
        } else {
            assert_bad(r->sim, scrap_health_create(r->healths, &def, NULL), "already has");
            assert_ok(scrap_health_destroy(r->healths, expected[number]));
            expected[number] = (scrap_health_id){0};
        }
        for (uint32_t k = 0; k < 7; k++)
            assert_int_equal(scrap_health_of_body(r->healths, body_number(k)).serial, expected[k].serial);
    }
    assert_true(SCRAP_ID_IS_NULL(scrap_health_of_body(r->healths, (scrap_body_id){0})));
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_bad(r->sim, scrap_health_hurt(r->healths, r->hero, NAN, LASER, 0), "amount");
    assert_bad(r->sim, scrap_health_hurt(r->healths, r->hero, -1, LASER, 0), "amount");
    assert_bad(r->sim, scrap_health_hurt(r->healths, r->hero, 1, 16, 0), "type is 16");
    assert_bad(r->sim, scrap_health_damage(r->healths, r->hero, NULL, NULL), "def");
    assert_bad(r->sim, scrap_health_repair(r->healths, r->hero, INFINITY, 0), "amount");
    assert_bad(r->sim, scrap_health_revive(r->healths, r->hero, 0), "fraction");
    assert_bad(r->sim, scrap_health_set(r->healths, r->hero, 2, 1), "current");
    assert_bad(r->sim, scrap_health_set_max(r->healths, r->hero, 0), "max");
    assert_bad(r->sim, scrap_health_set_chances(r->healths, r->hero, 0.5f, 2), "cheat_death_chance");
    assert_bad(r->sim, scrap_health_set_resistance(r->healths, r->hero, FIRE, 1.5f), "resistance[1]");
    assert_stale(r->sim, scrap_health_kill(r->healths, (scrap_health_id){0}, 0, 0), "health");
    scrap_blast_def blast = scrap_default_blast();
    assert_untouched(r->sim, scrap_healths_blast(r->healths, &blast), SCRAP_ERROR_STATE, "world");

    scrap_health_def def = scrap_default_health();
    def.sheet = (scrap_sheet_id){3, 3};
    assert_stale(r->sim, scrap_health_create(r->healths, &def, NULL), "sheet");
    def = scrap_default_health();
    for (int i = 0; i < 7; i++)
        spawn(r, def);
    assert_untouched(r->sim, scrap_health_create(r->healths, &def, NULL), SCRAP_ERROR_FULL, "healths");
    scrap_healths *other;
    scrap_healths_def system = scrap_default_healths();
    system.repair_stat = 0;
    assert_bad(r->sim, scrap_healths_create(r->sim, &system, &other), "repair_stat");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 400);
    assert_true(r->deaths > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_dies_once_and_stays_dead_until_revived),
        cmocka_unit_test(team_immunity_and_resistance_hold_against_any_hit),
        cmocka_unit_test(grace_follows_a_hit_but_not_a_beam),
        cmocka_unit_test(luck_holds_over_many_seeds),
        cmocka_unit_test(no_luck_helps_against_the_unavoidable),
        cmocka_unit_test(the_most_and_repairs_follow_the_stats),
        cmocka_unit_test(only_the_living_regenerate),
        cmocka_unit_test(hooks_change_and_cancel_hits_and_deaths),
        cmocka_unit_test(a_hook_may_destroy_the_health),
        cmocka_unit_test(hits_within_hits_kill_once),
        cmocka_unit_test(a_client_shows_the_hosts_figures_quietly),
        cmocka_unit_test(each_body_finds_its_own_health),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
