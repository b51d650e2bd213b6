/* The swelling bomb and the sentry. */
#include "support.h"

#include <math.h>
#include <scrapcore/bomb.h>
#include <scrapcore/sentry.h>
#include <stdlib.h>

typedef struct range {
    scrap_sim *sim;
    scrap_target3 targets[2];
    scrap_senses3 senses;
    scrap_intent3 intent;
    scrap_bomb_def bomb_def;
    scrap_bomb bomb;
    scrap_sentry_def sentry_def;
    scrap_sentry sentry;
} range;

static int open_range(void **state) {
    range *r = *state = calloc(1, sizeof *r);
    *r = (range){.sim = make_sim(0),
                 .targets = {{.id = 1}, {.id = 2}},
                 .senses = scrap_default_senses3(),
                 .bomb_def = scrap_default_bomb(),
                 .sentry_def = scrap_default_sentry()};
    r->senses.targets = r->targets;
    r->senses.target_count = 1;
    return 0;
}

static int close_range(void **state) {
    scrap_sim_destroy(((range *)*state)->sim);
    free(*state);
    return 0;
}

static scrap_result step_bomb(range *r) {
    scrap_result result = scrap_bomb_step(r->sim, &r->bomb_def, &r->bomb, &r->senses, &r->intent);
    r->senses.velocity = r->intent.velocity;
    r->senses.position = scrap_vec3_add_scaled(r->senses.position, r->intent.velocity, 1 / 60.0f);
    return result;
}

static scrap_result step_sentry(range *r) {
    return scrap_sentry_step(r->sim, &r->sentry_def, &r->sentry, &r->senses, &r->intent);
}

/* The ticks until an event, or 0 if ten seconds bring none. */
static int wait_for(range *r, scrap_result (*step)(range *), uint32_t event) {
    for (int ticks = 1; ticks <= 600; ticks++) {
        assert_ok(step(r));
        if (r->intent.events & event)
            return ticks;
    }
    return 0;
}

static void a_bomb_floats_up_swells_and_bursts_once(void **state) {
    range *r = *state;
    r->targets[0].position = scrap_v3(6, 8, 0);
    assert_near(wait_for(r, step_bomb, SCRAP_INTENT_WIND_UP), 60 * (7 / 3.0 + 0.25), 2);
    assert_near(r->intent.velocity.y / r->intent.velocity.x, 8 / 6.0, 1e-3);
    assert_int_equal(wait_for(r, step_bomb, SCRAP_INTENT_STRIKE), 89);
    assert_ok(scrap_bomb_hurt(r->sim, &r->bomb_def, &r->bomb, 0));
    assert_int_equal(wait_for(r, step_bomb, UINT32_MAX), 0);
}

static void only_an_unhurt_bomb_calms_down(void **state) {
    range *r = *state;
    for (int hurt = 0; hurt < 2; hurt++) {
        r->targets[0].position = r->senses.position;
        for (int tick = 0; tick < 45; tick++)
            assert_ok(step_bomb(r));
        assert_near(r->bomb.swell, 0.5, 1e-3);
        if (hurt)
            assert_ok(scrap_bomb_hurt(r->sim, &r->bomb_def, &r->bomb, 0));
        r->targets[0].position.y = 100;
        assert_int_equal(wait_for(r, step_bomb, hurt ? SCRAP_INTENT_STRIKE : SCRAP_INTENT_CALMED),
                         hurt ? 15 : 1);
        assert_int_equal(wait_for(r, step_bomb, SCRAP_INTENT_STRIKE), 0);
        assert_true(r->bomb.swell == (float)hurt);
    }
}

static void nearer_harm_hurries_it_more(void **state) {
    range *r = *state;
    const float cases[][2] = {{0, 30}, {2.5f, 43}, {5, 75}, {INFINITY, 75}};
    r->senses.target_count = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        r->bomb = (scrap_bomb){0};
        assert_ok(scrap_bomb_hurt(r->sim, &r->bomb_def, &r->bomb, cases[i][0]));
        assert_ok(scrap_bomb_hurt(r->sim, &r->bomb_def, &r->bomb, 50));
        assert_int_equal(wait_for(r, step_bomb, SCRAP_INTENT_WIND_UP), 1);
        assert_near(1 + wait_for(r, step_bomb, SCRAP_INTENT_STRIKE), cases[i][1], 0);
    }
}

static void a_sentry_turns_and_fires_in_threes(void **state) {
    range *r = *state;
    r->targets[0].position = scrap_v3(0, 0, 21);
    assert_int_equal(wait_for(r, step_sentry, UINT32_MAX), 0);
    r->targets[0].position = scrap_v3(0, 0, 19);
    assert_near(wait_for(r, step_sentry, SCRAP_INTENT_STRIKE), 60 * (SCRAP_PI - 0.05) / 3, 1);
    const int gaps[] = {9, 9, 90, 9, 9, 90};
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_STRIKE), gaps[i]);
    r->targets[0].position = scrap_v3(0, 9, 0);
    wait_for(r, step_sentry, 0);
    assert_near(r->intent.aim.y, 1, 1e-5);
    r->senses.target_count = 0;
    assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_LOST), 1);
}

static void a_scanner_finds_only_what_its_cone_sweeps(void **state) {
    range *r = *state;
    r->sentry_def.half_angle = 0.3f;
    r->sentry_def.scan_rate = 1;
    r->targets[0].position = scrap_v3(5, 5, 0);
    assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_TARGETED), 0);
    r->sentry.yaw = 0;
    r->targets[0].position.y = 0;
    assert_near(wait_for(r, step_sentry, SCRAP_INTENT_WIND_UP), 60 * (1.5 * SCRAP_PI - 0.3), 2);
    assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_STRIKE), 30);
    r->targets[0].position.x = -5;
    assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_LOST), 0);
}

static void it_leads_its_target_and_keeps_it_against_a_close_rival(void **state) {
    range *r = *state;
    r->sentry_def.shot_speed = 5;
    r->targets[0] = (scrap_target3){.id = 1, .position = {0, 0, -12}, .velocity = {0, 3, 0}};
    wait_for(r, step_sentry, 0);
    assert_between(scrap_vec3_distance(r->intent.aim, scrap_v3(0, 0.6f, -0.8f)), 0, 1e-4);
    r->senses.target_count = 2;
    r->targets[1].position.x = 8;
    assert_int_equal(wait_for(r, step_sentry, SCRAP_INTENT_TARGETED), 0);
    r->targets[1].position.x = 6;
    assert_true(wait_for(r, step_sentry, SCRAP_INTENT_TARGETED) == 1 && r->intent.target_index == 1);
}

static void reach_out(void *user, scrap_vec3 from, scrap_vec3 to, uint32_t color) {
    (void)color;
    *(float *)user = scrap_max(*(float *)user, scrap_max(scrap_vec3_length(from), scrap_vec3_length(to)));
}

static void they_draw_their_reach(void **state) {
    range *r = *state;
    float reach = 0;
    scrap_draw draw = scrap_default_draw();
    draw.user = &reach;
    draw.line3 = reach_out;
    for (uint32_t phase = 0; phase < 2; phase++) {
        r->bomb = (scrap_bomb){.mode = phase, .target = 1};
        assert_ok(scrap_bomb_draw(r->sim, &r->bomb_def, &r->bomb, &r->senses, &draw));
        assert_near(reach, phase ? 5 : 3, 1e-3);
    }
    r->sentry_def.half_angle = 0.5f;
    assert_ok(scrap_sentry_draw(r->sim, &r->sentry_def, &r->sentry, &r->senses, &draw));
    assert_near(reach, 20, 1e-3);
}

static void bad_arguments_are_named(void **state) {
    range *r = *state;
    assert_refused(r->sim, scrap_bomb_hurt(r->sim, &r->bomb_def, &r->bomb, NAN), SCRAP_ERROR_ARGUMENT,
                   "distance");
    assert_refused(r->sim, scrap_bomb_hurt(r->sim, &r->bomb_def, NULL, 0), SCRAP_ERROR_ARGUMENT, "NULL");
    r->bomb_def.calm_range = 1;
    assert_refused(r->sim, step_bomb(r), SCRAP_ERROR_ARGUMENT, "calm_range");
    r->sentry_def.turn_rate = NAN;
    assert_refused(r->sim, step_sentry(r), SCRAP_ERROR_ARGUMENT, "turn_rate");
    r->targets[0].position.z = NAN;
    assert_refused(r->sim, step_sentry(r), SCRAP_ERROR_ARGUMENT, "target 0");
    assert_int_equal(scrap_sentry_step(NULL, NULL, NULL, NULL, NULL), SCRAP_ERROR_ARGUMENT);
}

#define ON_RANGE(test) cmocka_unit_test_setup_teardown(test, open_range, close_range)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_RANGE(a_bomb_floats_up_swells_and_bursts_once),
        ON_RANGE(only_an_unhurt_bomb_calms_down),
        ON_RANGE(nearer_harm_hurries_it_more),
        ON_RANGE(a_sentry_turns_and_fires_in_threes),
        ON_RANGE(a_scanner_finds_only_what_its_cone_sweeps),
        ON_RANGE(it_leads_its_target_and_keeps_it_against_a_close_rival),
        ON_RANGE(they_draw_their_reach),
        ON_RANGE(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
