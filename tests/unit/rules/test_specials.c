/* Special attacks, projectile hooks and the draft. */
#include "harness.h"

#include <scrapcore/body.h>
#include <scrapcore/draft.h>
#include <scrapcore/projectiles.h>
#include <scrapcore/shape.h>

enum {
    FIFTH,
    OTHER_FIFTH,
    INSTEAD,
    AGAIN,
    PLAIN,
    SPLIT,
    JAM,
    SHARDS,
    LAST_WORD,
    FICKLE,
    ROW_COUNT
};

struct rig {
    scrap_sim *sim;
    scrap_abilities *abilities;
    scrap_projectiles *projectiles;
    scrap_owner_id hero;
    scrap_draft *draft;
    uint32_t calls[ROW_COUNT];
    char order[64];
};

static void note(const scrap_ability_call *call) {
    rig *r = call->user;
    size_t length = strlen(r->order);
    r->calls[call->ability]++;
    if (length + 1 < sizeof r->order)
        r->order[length] = (char)((call->action->flags & SCRAP_ACTION_SPECIAL ? 'A' : 'a') + call->ability);
}

static scrap_result fire(rig *r) {
    scrap_projectile_def def = scrap_default_projectile();
    def.owner = r->hero;
    def.velocity.x = 60;
    return scrap_projectile_fire(r->projectiles, &def, NULL);
}

static void attack_again(const scrap_ability_call *call) {
    note(call);
    assert_ok(scrap_owner_attack(call->abilities, call->owner, NULL));
}

static void fire_another(const scrap_ability_call *call) {
    note(call);
    assert_ok(fire(call->user));
}

static void split(const scrap_ability_call *call) {
    call->projectile->radius = *(const float *)call->data;
    fire_another(call);
}

static void jam(const scrap_ability_call *call) {
    call->action->cancelled = call->stacks == 1;
    call->projectile->damage = NAN;
}

static void die(const scrap_ability_call *call) {
    assert_ok(call->stacks == 1 ? scrap_owner_kill(call->abilities, call->owner, NULL)
                                : scrap_owner_destroy(call->abilities, call->owner));
}

static void swap_for_again(const scrap_ability_call *call) {
    note(call);
    assert_ok(scrap_ability_remove(call->abilities, call->owner, call->ability));
    assert_ok(scrap_ability_add(call->abilities, call->owner, AGAIN));
}

static const float wide = 0.4f;
static const scrap_ability table[ROW_COUNT] = {
    [FIFTH] = {.max_stacks = 1, .every = 5, .special = note},
    [OTHER_FIFTH] = {.max_stacks = 1, .every = 5, .special = note},
    [INSTEAD] = {.max_stacks = 2, .flags = SCRAP_ABILITY_REPLACES, .special = note},
    [AGAIN] = {.special = attack_again},
    [PLAIN] = {.attack = note},
    [SPLIT] = {.projectile_fired = split, .data = &wide},
    [JAM] = {.projectile_fired = jam},
    [SHARDS] = {.trigger = SCRAP_ON_PROJECTILE_HIT, .special = fire_another},
    [LAST_WORD] = {.special = die},
    [FICKLE] = {.special = swap_for_again},
};

static scrap_result create(rig *r) {
    scrap_abilities_def def = scrap_default_abilities();
    def.abilities = table;
    def.ability_count = ROW_COUNT;
    def.user = r;
    assert_ok(scrap_abilities_create(r->sim, &def, &r->abilities));
    scrap_world_def space = scrap_default_world();
    space.max_bodies = space.max_shapes = space.max_tethers = space.max_joints = 16;
    scrap_projectiles_def shots = scrap_default_projectiles();
    shots.abilities = r->abilities;
    assert_ok(scrap_world_create(r->sim, &space, &shots.world));
    assert_ok(scrap_projectiles_create(r->sim, &shots, &r->projectiles));
    scrap_body_def wall = scrap_default_body();
    scrap_shape_def shape = scrap_default_shape();
    scrap_body_id body;
    wall.position.x = 3;
    assert_ok(scrap_body_create(shots.world, &wall, &body));
    assert_ok(scrap_shape_create(shots.world, body, &shape, NULL));
    scrap_state_def state = scrap_default_state();
    state.item_size = sizeof(scrap_draft);
    assert_ok(scrap_block_create(r->sim, &state, (void **)&r->draft));
    return scrap_owner_create(r->abilities, (scrap_sheet_id){0}, 0, &r->hero);
}

static uint32_t deal(rig *r, uint32_t cards, const float *weights, uint32_t count) {
    scrap_draft_def def = scrap_default_draft();
    def.card_count = cards;
    def.weights = weights;
    def.weight_count = count;
    assert_ok(scrap_draft_deal(r->abilities, r->hero, &def, scrap_sim_rng(r->sim, 0), r->draft));
    return r->draft->count;
}

static void play(rig *r, scrap_rng *rng) {
    if (scrap_rng_chance(rng, 0.1f) && deal(r, 2, (float[]){1, 1, 1, 1}, 4) > 0)
        assert_ok(scrap_draft_pick(r->abilities, r->hero, r->draft, 0));
    assert_ok(scrap_owner_attack(r->abilities, r->hero, NULL));
}

static const scenario plan = {sizeof(rig), NULL, create, play, NULL};

static void add(rig *r, uint32_t ability) {
    assert_ok(scrap_ability_add(r->abilities, r->hero, ability));
}

static bool basic_attack_happens(rig *r) {
    scrap_action action = {0};
    assert_ok(scrap_owner_attack(r->abilities, r->hero, &action));
    return !action.cancelled;
}

static void every_nth_starts_at_a_random_phase(void **state) {
    (void)state;
    uint32_t phases[5] = {0}, together = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        rig *r = open_rig(&plan, seed);
        add(r, FIFTH);
        add(r, OTHER_FIFTH);
        uint32_t first = scrap_ability_triggers_left(r->abilities, r->hero, FIFTH);
        assert_in_range(first, 1, 5);
        phases[first - 1]++;
        together += first == scrap_ability_triggers_left(r->abilities, r->hero, OTHER_FIFTH);
        for (uint32_t attack = 1; attack <= 20; attack++) {
            assert_ok(scrap_owner_hurt(r->abilities, r->hero, NULL));
            assert_true(basic_attack_happens(r));
            assert_int_equal(r->calls[FIFTH], (attack + 5 - first) / 5);
        }
        close_rig(r);
    }
    for (int i = 0; i < 5; i++)
        assert_share(phases[i], 300, 0.2);
    assert_share(together, 300, 0.2);
}

static void specials_follow_the_plain_hooks_and_never_chain(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    add(r, PLAIN);
    add(r, AGAIN);
    add(r, INSTEAD);
    assert_false(basic_attack_happens(r));
    assert_string_equal(r->order, "ecdE");
    assert_ok(scrap_owner_attack(r->abilities, r->hero, &(scrap_action){.flags = SCRAP_ACTION_SPECIAL}));
    assert_ok(scrap_owner_attack(r->abilities, r->hero, &(scrap_action){.cancelled = 1}));
    assert_string_equal(r->order, "ecdEE");
    close_rig(r);
}

static void the_hit_of_a_special_shot_runs_no_special(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    add(r, SHARDS);
    assert_ok(fire(r));
    for (int tick = 0; tick < 30; tick++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_projectiles_step(r->projectiles));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
    assert_int_equal(r->calls[SHARDS], 1);
    assert_int_equal(scrap_projectiles_count(r->projectiles), 0);
    close_rig(r);
}

static void hooks_change_split_and_cancel_projectiles(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    add(r, JAM);
    assert_untouched(r->sim, fire(r), SCRAP_ERROR_REFUSED, "cancelled");
    add(r, JAM);
    assert_bad(r->sim, fire(r), "damage");
    assert_ok(scrap_ability_set_stacks(r->abilities, r->hero, JAM, 0));
    add(r, SPLIT);
    assert_ok(fire(r));
    float radii = 0;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(r->projectiles, &id);)
        radii += scrap_projectile_get_status(r->projectiles, id).radius;
    assert_near(radii, 0.4 + 0.1, 1e-6);
    close_rig(r);
}

static void a_special_may_change_or_end_its_owner(void **state) {
    (void)state;
    for (uint32_t stacks = 0; stacks <= 2; stacks++) {
        rig *r = open_rig(&plan, 0);
        add(r, FICKLE);
        assert_ok(scrap_ability_set_stacks(r->abilities, r->hero, LAST_WORD, stacks));
        assert_true(basic_attack_happens(r));
        assert_string_equal(r->order, stacks == 0 ? "j" : "");
        assert_int_equal(scrap_ability_stacks(r->abilities, r->hero, AGAIN), stacks == 0);
        assert_int_equal(scrap_owner_is_alive(r->abilities, r->hero), stacks == 0);
        assert_int_equal(scrap_owner_exists(r->abilities, r->hero), stacks < 2);
        close_rig(r);
    }
}

static void a_draft_deals_distinct_cards_by_weight(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    static const float weights[] = {1, 0, 3, 4, 2};
    uint32_t first[ROW_COUNT] = {0};
    for (int i = 0; i < 2000; i++) {
        assert_int_equal(deal(r, 3, weights, 5), 3);
        const uint32_t *cards = r->draft->cards;
        assert_true(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
        first[cards[0]]++;
    }
    for (int i = 0; i < ROW_COUNT; i++)
        assert_share(first[i], 2000, i < 5 ? weights[i] / 10 : 0);
    assert_int_equal(deal(r, 8, NULL, 0), 8);
    close_rig(r);
}

static void a_short_deck_offers_what_there_is(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    static const float weights[] = {1, 1, 1};
    assert_int_equal(deal(r, 5, weights, 3), 3);
    while (deal(r, 3, weights, 3) > 0)
        assert_ok(scrap_draft_pick(r->abilities, r->hero, r->draft, 0));
    assert_int_equal(r->draft->picks, 4);
    assert_ok(scrap_ability_remove(r->abilities, r->hero, FIFTH));
    assert_ok(scrap_ability_remove(r->abilities, r->hero, INSTEAD));
    assert_int_equal(deal(r, 3, weights, 3), 1);
    assert_int_equal(r->draft->cards[0], INSTEAD);
    add(r, INSTEAD);
    assert_untouched(r->sim, scrap_draft_pick(r->abilities, r->hero, r->draft, 0), SCRAP_ERROR_REFUSED,
                     "max_stacks");
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_rng *rng = scrap_sim_rng(r->sim, 0);
    scrap_draft_def def = scrap_default_draft();
    assert_bad(r->sim, scrap_draft_pick(r->abilities, r->hero, r->draft, 0), "choice");
    assert_bad(r->sim, scrap_draft_deal(r->abilities, r->hero, &def, rng, NULL), "NULL");
    assert_stale(r->sim, scrap_draft_deal(r->abilities, (scrap_owner_id){0}, &def, rng, r->draft), "owner");
    def.weights = (float[]){1, NAN};
    def.weight_count = 2;
    assert_bad(r->sim, scrap_draft_deal(r->abilities, r->hero, &def, rng, r->draft), "weights[1]");
    def.card_count = 9;
    assert_bad(r->sim, scrap_draft_deal(r->abilities, r->hero, &def, rng, r->draft), "card_count");
    scrap_abilities_def system = scrap_default_abilities();
    scrap_abilities *made;
    system.abilities = &(scrap_ability){.every = 3, .attack = note};
    system.ability_count = 1;
    assert_bad(r->sim, scrap_abilities_create(r->sim, &system, &made), "need a special hook");
    close_rig(r);
}

static void phases_and_drafts_rewind(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 200);
    assert_true(r->draft->picks > 5 && r->calls[FIFTH] > 10);
    close_rig(r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_nth_starts_at_a_random_phase),
        cmocka_unit_test(specials_follow_the_plain_hooks_and_never_chain),
        cmocka_unit_test(the_hit_of_a_special_shot_runs_no_special),
        cmocka_unit_test(hooks_change_split_and_cancel_projectiles),
        cmocka_unit_test(a_special_may_change_or_end_its_owner),
        cmocka_unit_test(a_draft_deals_distinct_cards_by_weight),
        cmocka_unit_test(a_short_deck_offers_what_there_is),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(phases_and_drafts_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
