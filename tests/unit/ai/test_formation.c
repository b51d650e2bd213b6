#include "curves.h"

#include <scrapcore/formation.h>

struct rig {
    scrap_sim *sim;
    scrap_splines *splines;
    scrap_formations *formations;
    scrap_spline_id entrance, dive, climb;
    uint32_t charges;
};

static void prepare(rig *r) {
    scrap_splines_def def = scrap_default_splines();
    assert_ok(scrap_splines_create(r->sim, &def, &r->splines));
    r->entrance = add_line(r->splines, scrap_v2(0, 9), scrap_v2(0, 3));
    r->dive = add_line(r->splines, scrap_v2(50, 50), scrap_v2(46, 47));
    r->climb = add_line(r->splines, scrap_v2(0, 0), scrap_v2(-4, 3));
}

static scrap_result create(rig *r) {
    scrap_formations_def def = scrap_default_formations();
    def.splines = r->splines;
    def.max_chargers = 3;
    def.stage = (scrap_aabb){{-20, -10}, {20, 10}};
    def.hurry = 4;
    return scrap_formations_create(r->sim, &def, &r->formations);
}

static scrap_flyer_def flyer_of(rig *r, const scrap_formation_def *formation) {
    scrap_flyer_def def = scrap_default_flyer();
    def.speed = 6;
    assert_ok(scrap_formation_create(r->formations, formation, &def.formation));
    return def;
}

static void play(rig *r, scrap_rng *rng) {
    scrap_formation_id any = {0};
    bool empty = !scrap_formation_next(r->formations, &any);
    for (uint32_t i = 0; empty && i < 3; i++) {
        scrap_formation_def def = scrap_default_formation();
        def.flags = SCRAP_FORMATION_MIRRORS | SCRAP_FORMATION_DISBANDS;
        def.max_chargers = 1 + i % 2;
        def.min_wait = def.wind_up = 0.1f;
        def.max_wait = 0.5f;
        scrap_flyer_def flyer = flyer_of(r, &def);
        flyer.entrances[3] = r->entrance;
        flyer.charges[1] = r->dive;
        flyer.charges[5] = r->climb;
        for (int k = 0; k < 6; k++)
            assert_ok(scrap_flyer_create(r->formations, &flyer, NULL));
    }
    for (scrap_flyer_id id = {0}; scrap_flyer_next(r->formations, &id);)
        if (scrap_rng_chance(rng, 0.002f))
            assert_ok(scrap_flyer_destroy(r->formations, id));
    assert_ok(scrap_formations_step(r->formations, scrap_rng_in_circle(rng, 9)));
    scrap_flyer_event event;
    for (uint32_t i = 0; scrap_formations_events(r->formations, i, &event, 1); i++) {
        assert_int_equal(event.kind, SCRAP_FLYER_STATE_CHANGED);
        assert_int_equal(event.slot, scrap_flyer_get_status(r->formations, event.flyer).slot);
        r->charges += event.state == SCRAP_FLYER_CHARGING;
    }
}

static scrap_result flood(rig *r) {
    scrap_formation_def def = scrap_default_formation();
    def.slot_count = 200;
    scrap_flyer_def flyer = flyer_of(r, &def);
    for (int i = 0; i < 200; i++)
        assert_ok(scrap_flyer_create(r->formations, &flyer, NULL));
    return scrap_formations_step(r->formations, scrap_v2(0, 0));
}

static const scenario plan = {sizeof(rig), prepare, create, play, flood};

static scrap_flyer_status step(rig *r, scrap_flyer_id id, scrap_vec2 target) {
    assert_ok(scrap_sim_begin_tick(r->sim));
    assert_ok(scrap_formations_step(r->formations, target));
    assert_ok(scrap_sim_end_tick(r->sim));
    return scrap_flyer_get_status(r->formations, id);
}

static int ticks_until(rig *r, scrap_flyer_id id, uint32_t state, scrap_vec2 target) {
    int ticks = 1;
    for (; step(r, id, target).state != state; ticks++)
        assert_true(ticks < 1000);
    return ticks;
}

static void no_two_slots_crowd_each_other(void **state) {
    (void)state;
    scrap_formation_def def = scrap_default_formation();
    def.spacing = 2;
    def.anchor = scrap_v2(10, 20);
    assert_at(scrap_formation_slot(&def, 2), 9, 20);
    assert_at(scrap_formation_slot(&def, 5), 11, 24);
    assert_at(scrap_formation_slot(&def, 10), 0, 0);
    def.facing = scrap_v2(0, -3);
    assert_at(scrap_formation_slot(&def, 2), 10, 19);
    def.layout = SCRAP_LAYOUT_WEDGE;
    assert_true(scrap_formation_slot(&def, 2).y < scrap_formation_slot(&def, 0).y);
    def.layout = SCRAP_LAYOUT_ARC;
    assert_true(scrap_formation_slot(&def, 2).y > scrap_formation_slot(&def, 0).y);
    for (def.layout = 0; def.layout <= SCRAP_LAYOUT_RING; def.layout++)
        for (def.slot_count = 1; def.slot_count <= 40; def.slot_count++)
            for (uint32_t a = 0; a < def.slot_count; a++) {
                assert_between(scrap_vec2_distance(scrap_formation_slot(&def, a), def.anchor), 0, 10);
                for (uint32_t b = 0; b < a; b++)
                    assert_between(
                        scrap_vec2_distance(scrap_formation_slot(&def, a), scrap_formation_slot(&def, b)),
                        1.99, 99);
            }
}

static void a_flyer_enters_sits_charges_and_returns(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_formation_def def = scrap_default_formation();
    def.slot_count = 1;
    def.sway_seconds = 0;
    def.min_wait = def.max_wait = 3;
    def.wind_up = 0.5f;
    scrap_flyer_def flyer = flyer_of(r, &def);
    flyer.delay = 0.5f;
    flyer.entrances[0] = r->entrance;
    flyer.charges[0] = r->dive;
    scrap_flyer_id id;
    scrap_vec2 target = {0, 0};
    assert_ok(scrap_flyer_create(r->formations, &flyer, &id));
    assert_at(step(r, id, target).position, 0, 9);
    assert_int_equal(ticks_until(r, id, SCRAP_FLYER_ENTERING, target), 29);
    for (int i = 0; i < 88; i++)
        assert_at(step(r, id, target).velocity, 0, -6);
    assert_in_range(ticks_until(r, id, SCRAP_FLYER_SEATED, target), 1, 2);
    ticks_until(r, id, SCRAP_FLYER_WINDING_UP, target);
    assert_int_equal(scrap_sim_tick(r->sim), 180);
    assert_int_equal(ticks_until(r, id, SCRAP_FLYER_CHARGING, target), 30);
    assert_at(step(r, id, target).position, -0.16f, -0.12f);

    float drawn;
    scrap_draw pen = measuring_pen(&drawn);
    assert_ok(scrap_formations_draw(r->formations, &pen));
    assert_near(drawn, 4.8, 1e-3);
    assert_ok(scrap_flyer_set_speed(r->formations, id, 12));
    assert_near(ticks_until(r, id, SCRAP_FLYER_RETURNING, target), 24, 1);
    assert_int_equal(scrap_formation_get_status(r->formations, flyer.formation).chargers, 1);
    assert_near(ticks_until(r, id, SCRAP_FLYER_SEATED, target), 25, 1);
    assert_int_equal(scrap_formation_get_status(r->formations, flyer.formation).chargers, 0);
    close_rig(r);
}

static void seated_flyers_sway_with_the_anchor(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_formation_def def = scrap_default_formation();
    scrap_flyer_def flyer = flyer_of(r, &def);
    flyer.slot = 2;
    flyer.nudge = scrap_v2(0.5f, 0);
    scrap_flyer_id id;
    assert_ok(scrap_flyer_create(r->formations, &flyer, &id));
    assert_ok(scrap_formation_set_anchor(r->formations, flyer.formation, scrap_v2(5, 0)));
    for (int i = 1; i <= 500; i++)
        assert_at(step(r, id, def.anchor).position, 5, scrap_sin(SCRAP_TAU * (float)i / 240));
    assert_ok(scrap_formation_destroy(r->formations, flyer.formation));
    assert_false(scrap_flyer_exists(r->formations, id));
    close_rig(r);
}

static scrap_vec2 charge_velocity(float seat_y, float target_y) {
    rig *r = open_rig(&plan, 0);
    scrap_formation_def def = scrap_default_formation();
    def.flags = SCRAP_FORMATION_MIRRORS;
    def.slot_count = 1;
    def.anchor.y = seat_y;
    def.sway_seconds = 0;
    scrap_flyer_def flyer = flyer_of(r, &def);
    flyer.charges[0] = r->dive;
    scrap_flyer_id id;
    assert_ok(scrap_flyer_create(r->formations, &flyer, &id));
    ticks_until(r, id, SCRAP_FLYER_CHARGING, scrap_v2(-4, target_y));
    scrap_vec2 velocity = step(r, id, def.anchor).velocity;
    assert_ok(scrap_spline_destroy(r->splines, r->dive));
    assert_in_range(ticks_until(r, id, SCRAP_FLYER_SEATED, def.anchor), 2, 3);
    close_rig(r);
    return velocity;
}

static void a_charge_takes_the_side_of_the_stage_and_the_target(void **state) {
    (void)state;
    assert_at(charge_velocity(0, -2), -4.8f, -3.6f);
    assert_at(charge_velocity(0, 2), -4.8f, 3.6f);
    assert_at(charge_velocity(9, 10), -4.8f, -3.6f);
    assert_near(scrap_vec2_length(charge_velocity(30, 0)), 24, 1e-2);
}

static void chargers_never_pass_either_cap(void **state) {
    (void)state;
    uint32_t most = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        rig_run run = {&plan, open_rig(&plan, seed)};
        scrap_formations *formations = run.rig->formations;
        for (int tick = 0; tick < 900; tick++) {
            assert_ok(play_tick(&run, NULL));
            uint32_t out[3] = {0}, flyers = 0;
            for (scrap_flyer_id id = {0}; scrap_flyer_next(formations, &id);) {
                scrap_flyer_status flyer = scrap_flyer_get_status(formations, id);
                out[flyer.formation.index] += flyer.state >= SCRAP_FLYER_WINDING_UP;
                flyers++;
            }
            assert_int_equal(scrap_formations_flyer_count(formations), flyers);
            for (scrap_formation_id id = {0}; scrap_formation_next(formations, &id);) {
                assert_int_equal(out[id.index], scrap_formation_get_status(formations, id).chargers);
                assert_in_range(out[id.index], 0, 1 + id.index % 2);
            }
            most = out[0] + out[1] + out[2] > most ? out[0] + out[1] + out[2] : most;
        }
        close_rig(run.rig);
    }
    assert_int_equal(most, 3);
}

static void chargers_and_their_times_are_random(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 3);
    scrap_formation_def def = scrap_default_formation();
    scrap_flyer_def flyer = flyer_of(r, &def);
    flyer.speed = 60;
    flyer.charges[0] = r->dive;
    flyer.charges[1] = r->climb;
    for (int i = 0; i < 4; i++)
        assert_ok(scrap_flyer_create(r->formations, &flyer, NULL));
    uint32_t picked[4] = {0}, dives = 0;
    for (uint32_t wait = 1; r->charges < 400; wait++) {
        scrap_flyer_event event;
        step(r, (scrap_flyer_id){0}, def.anchor);
        if (!scrap_formations_events(r->formations, 0, &event, 1) || event.state != SCRAP_FLYER_CHARGING)
            continue;
        assert_in_range(wait, 60, 181);
        wait = 0;
        picked[event.flyer.index]++;
        dives += scrap_flyer_get_status(r->formations, event.flyer).spline.index == r->dive.index;
        r->charges++;
    }
    for (int i = 0; i < 4; i++)
        assert_share(picked[i], 400, 0.25);
    assert_share(dives, 400, 0.5);
    assert_near((double)scrap_sim_tick(r->sim) / 400, 120, 8);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 0);
    scrap_formations *formations = r->formations, *other;
    scrap_formations_def system = scrap_default_formations();
    assert_bad(r->sim, scrap_formations_create(r->sim, &system, &other), "splines");
    scrap_formation_def def;
    scrap_formation_id made;
#define BAD(change, word)                                                                                    \
    def = scrap_default_formation();                                                                         \
    change;                                                                                                  \
    assert_bad(r->sim, scrap_formation_create(formations, &def, &made), word)
    BAD(def.slot_count = 257, "slot_count");
    BAD(def.width = 0, "width");
    BAD(def.layout = 5, "layout");
    BAD(def.facing.x = 0, "facing");
    BAD(def.sway.x = NAN, "sway");
    BAD(def.max_wait = 0.5f, "max_wait");
    def = scrap_default_formation();
    def.slot_count = 1;
    def.flags = SCRAP_FORMATION_DISBANDS;
    scrap_flyer_def flyer = flyer_of(r, &def);
    scrap_flyer_id id;
    assert_ok(scrap_flyer_create(formations, &flyer, &id));
    assert_untouched(r->sim, scrap_flyer_create(formations, &flyer, NULL), SCRAP_ERROR_FULL, "all 1 slots");
    flyer.slot = 0;
    assert_untouched(r->sim, scrap_flyer_create(formations, &flyer, NULL), SCRAP_ERROR_FULL, "slot 0");
    flyer.slot = 1;
    assert_bad(r->sim, scrap_flyer_create(formations, &flyer, NULL), "slot is 1");
    flyer.charges[7] = (scrap_spline_id){1, 1};
    assert_stale(r->sim, scrap_flyer_create(formations, &flyer, NULL), "spline");
    assert_bad(r->sim, scrap_flyer_set_speed(formations, id, -1), "speed");
    assert_bad(r->sim, scrap_formation_set_anchor(formations, flyer.formation, scrap_v2(NAN, 0)), "anchor");
    assert_ok(scrap_flyer_destroy(formations, id));
    assert_false(scrap_formation_exists(formations, flyer.formation));
    assert_stale(r->sim, scrap_flyer_destroy(formations, id), "flyer");
    assert_int_equal(scrap_formations_step(NULL, def.anchor), SCRAP_ERROR_ARGUMENT);
    close_rig(r);
}

static void formations_rewind(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 400);
    assert_true(r->charges > 10);
    close_rig(r);
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_slots_crowd_each_other),
        cmocka_unit_test(a_flyer_enters_sits_charges_and_returns),
        cmocka_unit_test(seated_flyers_sway_with_the_anchor),
        cmocka_unit_test(a_charge_takes_the_side_of_the_stage_and_the_target),
        cmocka_unit_test(chargers_never_pass_either_cap),
        cmocka_unit_test(chargers_and_their_times_are_random),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(formations_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
