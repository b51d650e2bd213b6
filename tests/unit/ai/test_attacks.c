/* Charge, lunge, rush, and grapple-and-throw. */
#include "room.h"

/* Acts on the intent, checks that no wall was entered, and returns the events. */
static uint32_t move(rig *r, scrap_result stepped) {
    assert_ok(stepped);
    r->senses.velocity = r->intent.velocity;
    r->senses.position = scrap_vec2_add_scaled(r->senses.position, r->senses.velocity, 1.0f / 60);
    assert_true(wall_distance(r, r->senses.position) > 0.8f * r->senses.radius);
    return r->intent.events;
}

#define STEP(r, kind, def, agent)                                                                            \
    move(r, scrap_##kind##_step((r)->sim, def, agent, &(r)->senses, &(r)->intent))

/* Steps until an event comes, and leaves in `ticks` how many steps that took, or 601. */
#define STEP_UNTIL(ticks, event, ...)                                                                        \
    for ((ticks) = 1; (ticks) <= 600 && !(STEP(__VA_ARGS__) & (event));)                                     \
    (ticks)++

static float gap(const rig *r) {
    return scrap_vec2_distance(r->senses.position, r->targets[0].position) - r->targets[0].radius -
           r->senses.radius;
}

static void a_charger_pauses_then_runs_straight_into_a_wall(void **state) {
    rig *r = *state;
    enclose(r, 15);
    r->senses.radius = 0.7f;
    scrap_charge_def def = scrap_default_charge();
    scrap_charge charge = {0};
    scrap_target *target = put_target(r, 0, 11, 0.4f);
    assert_true(STEP(r, charge, &def, &charge) == 0 && charge.mode == SCRAP_CHARGE_IDLE);
    target->position.y = 6;
    assert_int_equal(STEP(r, charge, &def, &charge), SCRAP_INTENT_TARGETED | SCRAP_INTENT_WIND_UP);
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, r, charge, &def, &charge);
    assert_int_equal(ticks, 48);
    assert_at(r->senses.position, 0, 0, 0.02);
    target->position.x = 5;
    STEP_UNTIL(ticks, SCRAP_INTENT_CRASHED, r, charge, &def, &charge);
    assert_at(r->senses.position, 0, 14.3f, 0.02);
    STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP, r, charge, &def, &charge);
    assert_int_equal(ticks, 72);
    r->senses.target_count = 0;
    assert_true(STEP(r, charge, &def, &charge) == SCRAP_INTENT_LOST && charge.mode == SCRAP_CHARGE_IDLE);
}

static bool hits_within(rig *r, scrap_charge *charge, uint32_t ticks) {
    scrap_charge_def def = scrap_default_charge();
    for (; ticks > 0 && !(gap(r) < 0 && charge->mode == SCRAP_CHARGE_RUNNING); ticks--)
        assert_false(STEP(r, charge, &def, charge) & (SCRAP_INTENT_CRASHED | SCRAP_INTENT_LOST));
    return ticks > 0;
}

static void a_charger_follows_a_path_to_a_hidden_target(void **state) {
    rig *r = *state;
    add_wall(r, 3, -5, 4, 2);
    add_grid(r);
    r->senses.radius = 0.7f;
    scrap_charge_def def = scrap_default_charge();
    scrap_charge charge = {0};
    scrap_target *target = put_target(r, 6, -2, 0.4f);
    assert_true(STEP(r, charge, &def, &charge) == 0);
    target->position.y = 6;
    assert_true(STEP(r, charge, &def, &charge) & SCRAP_INTENT_TARGETED);
    target->position.y = -2;
    assert_false(hits_within(r, &charge, 60));
    assert_int_equal(charge.mode, SCRAP_CHARGE_STALKING);

    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_charge_draw(r->sim, &def, &charge, &r->senses, &pen));
    assert_true(drawn.green >= 8);
    assert_true(hits_within(r, &charge, 300));
}

static void a_charger_hits_a_target_that_hugs_a_wall(void **state) {
    rig *r = *state;
    enclose(r, 10);
    r->senses.radius = 0.7f;
    const scrap_vec2 starts[] = {{2, 9.3f}, {2, 9}, {4, 4}, {9.3f, 2}};
    put_target(r, 9.6f, 9.6f, 0.4f);
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        scrap_charge charge = {0};
        r->senses.position = starts[i];
        r->senses.velocity = scrap_v2(0, 0);
        assert_true(hits_within(r, &charge, 100));
    }
}

static void a_charger_gives_up_in_the_end(void **state) {
    rig *r = *state;
    scrap_charge_def def = scrap_default_charge();
    scrap_charge charge = {0};
    put_target(r, 5, 0, 0.4f);
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, r, charge, &def, &charge);
    for (ticks = 0; charge.mode == SCRAP_CHARGE_RUNNING && ticks < 600; ticks++)
        STEP(r, charge, &def, &charge);
    assert_int_equal(ticks, 300);
    STEP_UNTIL(ticks, SCRAP_INTENT_LOST, r, charge, &def, &charge);
    assert_int_equal(ticks, 72 + 480);
}

static void a_lunger_darts_when_provoked(void **state) {
    rig *r = *state;
    scrap_lunge_def def = scrap_default_lunge();
    scrap_lunge lunge = {0};
    scrap_target *target = put_target(r, 0, -1, 0.4f);
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP, r, lunge, &def, &lunge);
    assert_int_equal(ticks, 601);
    assert_true(scrap_lunge_provoke(&lunge, target->id));
    assert_int_equal(STEP(r, lunge, &def, &lunge), SCRAP_INTENT_WIND_UP);
    assert_false(scrap_lunge_provoke(&lunge, target->id) || scrap_lunge_provoke(NULL, 1));
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, r, lunge, &def, &lunge);
    assert_int_equal(ticks, 24);
    target->position.x = 9;
    for (ticks = 0; lunge.mode != SCRAP_LUNGE_CALM && ticks < 600; ticks++)
        STEP(r, lunge, &def, &lunge);
    assert_int_equal(ticks, 24 + 36);
    assert_at(r->senses.position, 0, -5.2f, 0.1);
    assert_true(scrap_lunge_provoke(&lunge, 12345));
    assert_true(STEP(r, lunge, &def, &lunge) == SCRAP_INTENT_LOST && lunge.mode == SCRAP_LUNGE_CALM);
}

static void a_lunger_loses_patience_with_one_who_stays_close(void **state) {
    rig *r = *state;
    scrap_lunge_def def = scrap_default_lunge();
    def.close_range = 2;
    scrap_lunge lunge = {0};
    scrap_target *target = put_target(r, 0, 0, 0.4f);
    for (uint32_t tick = 1; tick <= 300; tick++) {
        target->position.x = tick % 50 ? 2 : 3;
        assert_int_equal(STEP(r, lunge, &def, &lunge), 0);
    }
    target->position.x = 2;
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP, r, lunge, &def, &lunge);
    assert_int_equal(ticks, 60);
    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_lunge_draw(r->sim, &def, &lunge, &r->senses, &pen));
    assert_int_equal(drawn.red, 1);
}

static void a_rusher_hops_round_a_wall_and_strikes(void **state) {
    rig *r = *state;
    add_wall(r, 3, -6, 4, 4);
    add_grid(r);
    r->senses.radius = 0.5f;
    put_target(r, 10, 0, 0.4f);
    scrap_rush_def def = scrap_default_rush();
    scrap_rush rush = {0};
    assert_ok(scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0));
    assert_in_range(rush.node_count, 5, 8);
    assert_at(rush.nodes[rush.node_count - 1], 8.5f, 0, 1e-5);
    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_rush_draw(r->sim, &def, &rush, &r->senses, &pen));
    assert_true(drawn.lines > 12 * 8);

    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, r, rush, &def, &rush);
    assert_int_equal(ticks, 48);
    for (uint32_t i = 0; i < rush.node_count; i++) {
        assert_between(scrap_vec2_length(r->intent.velocity) * 7 / 60, 0.1, 3.4);
        for (ticks = 1; ticks < 12; ticks++)
            assert_int_equal(STEP(r, rush, &def, &rush), 0);
        assert_at(r->senses.position, rush.nodes[i].x, rush.nodes[i].y, 1e-4);
        assert_int_equal(STEP(r, rush, &def, &rush),
                         i + 1 < rush.node_count ? SCRAP_INTENT_LAUNCH : SCRAP_INTENT_WIND_UP);
    }
    STEP_UNTIL(ticks, SCRAP_INTENT_STRIKE, r, rush, &def, &rush);
    assert_true(ticks == 18 && r->intent.target_index == 0);
    for (ticks = 0; ticks < 42; ticks++)
        STEP(r, rush, &def, &rush);
    assert_int_equal(rush.mode, SCRAP_RUSH_IDLE);
}

static void a_rush_can_be_dodged(void **state) {
    rig *r = *state;
    scrap_target *target = put_target(r, 10, 0, 0.4f);
    scrap_rush_def def = scrap_default_rush();
    scrap_rush rush = {0};
    uint32_t ticks;
    assert_ok(scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0));
    assert_int_equal(rush.node_count, 3);
    target->position.y = 4;
    STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP | SCRAP_INTENT_STRIKE, r, rush, &def, &rush);
    assert_int_equal(ticks, 601);
    assert_ok(scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0));
    STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP, r, rush, &def, &rush);
    target->position.y = 8;
    STEP_UNTIL(ticks, SCRAP_INTENT_STRIKE, r, rush, &def, &rush);
    assert_true(ticks == 18 && r->intent.target_index == SCRAP_NO_TARGET);
}

static void a_long_rush_widens_its_hops_and_a_cut_off_one_is_refused(void **state) {
    rig *r = *state;
    enclose(r, 3);
    add_grid(r);
    r->senses.position = scrap_v2(-14, -2);
    scrap_target *target = put_target(r, 14, 1, 0.4f);
    scrap_rush_def def = scrap_default_rush();
    def.spacing = 0.1f;
    scrap_rush rush = {0};
    assert_ok(scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0));
    assert_in_range(rush.node_count, 12, SCRAP_MAX_RUSH_NODES);
    scrap_rush before = rush;
    target->position.x = 0;
    assert_refused(r->sim, scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0), SCRAP_ERROR_NOT_FOUND,
                   "no route");
    target->position.x = 100;
    assert_refused(r->sim, scrap_rush_begin(r->sim, &def, &rush, &r->senses, 0), SCRAP_ERROR_NOT_FOUND,
                   "ring");
    assert_memory_equal(&rush, &before, sizeof rush);
}

static void a_hook_pulls_its_owner_in_and_throws_behind(void **state) {
    rig *r = *state;
    r->senses.radius = 0.5f;
    put_target(r, 6, 8, 0.5f);
    scrap_fling_def def = scrap_default_fling();
    scrap_fling fling = {0};
    assert_ok(scrap_fling_begin(r->sim, &fling, &r->senses, 0));
    assert_refused(r->sim, scrap_fling_begin(r->sim, &fling, &r->senses, 0), SCRAP_ERROR_REFUSED,
                   "not ready");
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LATCHED, r, fling, &def, &fling);
    assert_int_equal(ticks, 10);
    assert_at(r->senses.position, 0, 0, 0);
    STEP_UNTIL(ticks, SCRAP_INTENT_STRIKE, r, fling, &def, &fling);
    assert_true(ticks == 24 && r->intent.target_index == 0);
    assert_near(gap(r), 0, 0.01);
    assert_at(r->intent.aim, -0.6f, -0.8f, 1e-5);
    for (ticks = 0; fling.mode != SCRAP_FLING_READY && ticks < 600; ticks++)
        STEP(r, fling, &def, &fling);
    assert_int_equal(ticks, 12);
}

static void a_hook_lets_go_of_what_is_gone_or_out_of_reach(void **state) {
    rig *r = *state;
    put_target(r, 1000, 0, 0.5f);
    scrap_fling_def def = scrap_default_fling();
    scrap_fling stuck = {0}, robbed = {0};
    assert_ok(scrap_fling_begin(r->sim, &stuck, &r->senses, 0));
    assert_ok(scrap_fling_begin(r->sim, &robbed, &r->senses, 0));
    uint32_t ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LOST, r, fling, &def, &stuck);
    assert_int_equal(ticks, 91);
    r->senses.target_count = 0;
    assert_int_equal(STEP(r, fling, &def, &robbed), SCRAP_INTENT_LOST);
}

/* The events that end the flight. */
static uint32_t throw_from_origin(rig *r, scrap_thrown *thrown, float x, float y) {
    scrap_thrown_def def = scrap_default_thrown();
    r->senses.radius = 0.5f;
    r->intent = (scrap_intent){.velocity = {x, y}};
    while (!(r->intent.events & (SCRAP_INTENT_STRIKE | SCRAP_INTENT_LOST))) {
        r->senses.position = r->intent.position;
        r->senses.velocity = r->intent.velocity;
        assert_ok(scrap_thrown_step(r->sim, &def, thrown, &r->senses, &r->intent));
    }
    return r->intent.events;
}

static void a_thrown_thing_strikes_bounces_homes_and_lands(void **state) {
    rig *r = *state;
    put_target(r, 9, 0, 0.1f);
    put_target(r, 5, 0, 0.1f);
    scrap_thrown thrown = {0};
    assert_int_equal(throw_from_origin(r, &thrown, 2000, 0), SCRAP_INTENT_STRIKE);
    assert_int_equal(r->intent.target_index, 1);
    assert_at(r->intent.position, 4.4f, 0, 1e-3);

    assert_int_equal(throw_from_origin(r, &thrown, 10, 2), SCRAP_INTENT_LOST);
    assert_at(r->intent.position, 15, 3, 1e-3);
    thrown = (scrap_thrown){.target = r->targets[1].id};
    assert_int_equal(throw_from_origin(r, &thrown, 10, 2), SCRAP_INTENT_STRIKE);

    add_wall(r, -3, -9, -2.99f, 9);
    thrown = (scrap_thrown){0};
    assert_int_equal(throw_from_origin(r, &thrown, -500, 0), SCRAP_INTENT_STRIKE);
    assert_at(r->intent.velocity, 400, 0, 0.01);
    add_wall(r, 3, -9, 3.01f, 9);
    thrown = (scrap_thrown){0};
    assert_int_equal(throw_from_origin(r, &thrown, 500, 0), SCRAP_INTENT_CRASHED | SCRAP_INTENT_LOST);
    assert_int_equal(thrown.bounces, 3);
}

static void bad_calls_are_refused(void **state) {
    rig *r = *state;
    scrap_sim *sim = r->sim;
    const scrap_senses *senses = &r->senses;
    scrap_charge_def charger = scrap_default_charge();
    scrap_charge charge = {.heading = NAN};
    assert_bad(sim, scrap_charge_step(sim, &charger, &charge, senses, &r->intent), "heading");
    charger.charge_speed = -1;
    assert_bad(sim, scrap_charge_step(sim, &charger, &charge, senses, &r->intent), "charge_speed");
    scrap_lunge_def lunger = scrap_default_lunge();
    assert_bad(sim, scrap_lunge_step(sim, &lunger, NULL, senses, &r->intent), "NULL");
    scrap_rush_def rusher = scrap_default_rush();
    scrap_rush rush = {.mode = SCRAP_RUSH_HOPPING, .next_node = 99};
    assert_bad(sim, scrap_rush_step(sim, &rusher, &rush, senses, &r->intent), "nodes");
    assert_bad(sim, scrap_rush_begin(sim, &rusher, &rush, senses, 0), "0 targets");
    rusher.spacing = 0;
    assert_bad(sim, scrap_rush_begin(sim, &rusher, &rush, senses, 0), "spacing");
    scrap_fling fling = {0};
    assert_bad(sim, scrap_fling_begin(sim, &fling, senses, SCRAP_NO_TARGET), "target");
    scrap_thrown_def flight = scrap_default_thrown();
    scrap_thrown thrown = {0};
    flight.restitution = 2;
    assert_bad(sim, scrap_thrown_step(sim, &flight, &thrown, senses, &r->intent), "restitution");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        room_test(a_charger_pauses_then_runs_straight_into_a_wall),
        room_test(a_charger_follows_a_path_to_a_hidden_target),
        room_test(a_charger_hits_a_target_that_hugs_a_wall),
        room_test(a_charger_gives_up_in_the_end),
        room_test(a_lunger_darts_when_provoked),
        room_test(a_lunger_loses_patience_with_one_who_stays_close),
        room_test(a_rusher_hops_round_a_wall_and_strikes),
        room_test(a_rush_can_be_dodged),
        room_test(a_long_rush_widens_its_hops_and_a_cut_off_one_is_refused),
        room_test(a_hook_pulls_its_owner_in_and_throws_behind),
        room_test(a_hook_lets_go_of_what_is_gone_or_out_of_reach),
        room_test(a_thrown_thing_strikes_bounces_homes_and_lands),
        room_test(bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
