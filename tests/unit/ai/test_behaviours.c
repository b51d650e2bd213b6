#include "support.h"

#include <scrapcore/latch.h>
#include <scrapcore/pounce.h>
#include <scrapcore/ram.h>
#include <scrapcore/state.h>
#include <scrapcore/turret.h>

#include <math.h>

/* An agent and up to three targets, moved by plain integration. */
typedef struct arena {
    scrap_sim *sim;
    scrap_rng random;
    scrap_target targets[3];
    scrap_senses senses;
    scrap_intent intent;
} arena;

static int open_arena(void **state) {
    arena *a = test_calloc(1, sizeof *a);
    a->sim = make_sim(1);
    a->random = scrap_rng_make(7);
    a->senses = scrap_default_senses();
    a->senses.targets = a->targets;
    a->senses.rng = &a->random;
    *state = a;
    return 0;
}

static int close_arena(void **state) {
    scrap_sim_destroy(((arena *)*state)->sim);
    test_free(*state);
    return 0;
}

static scrap_target *add_target(arena *a, float x, float y) {
    scrap_target *target = &a->targets[a->senses.target_count++];
    *target = (scrap_target){.id = a->senses.target_count, .position = {x, y}};
    return target;
}

/* Acts on the intent, and returns its events. */
static uint32_t move(arena *a, scrap_result stepped) {
    assert_ok(stepped);
    a->senses.velocity = a->intent.velocity;
    a->senses.position = scrap_vec2_add_scaled(a->senses.position, a->senses.velocity, 1.0f / 60);
    for (uint32_t i = 0; i < a->senses.target_count; i++)
        a->targets[i].position =
            scrap_vec2_add_scaled(a->targets[i].position, a->targets[i].velocity, 1.0f / 60);
    assert_ok(scrap_sim_begin_tick(a->sim));
    assert_ok(scrap_sim_end_tick(a->sim));
    return a->intent.events;
}

#define STEP(a, kind, def, agent)                                                                            \
    move(a, scrap_##kind##_step((a)->sim, def, agent, &(a)->senses, &(a)->intent))

/* Steps until an event comes, and leaves in `ticks` how many steps that took, or 601. */
#define STEP_UNTIL(ticks, event, ...)                                                                        \
    for ((ticks) = 1; (ticks) <= 600 && !(STEP(__VA_ARGS__) & (event));)                                     \
    (ticks)++

static float gap(const arena *a) {
    return scrap_vec2_distance(a->senses.position, a->targets[0].position);
}

static uint32_t choose(arena *a, const scrap_target_def *def, uint32_t *id) {
    uint32_t index;
    assert_ok(scrap_target_choose(a->sim, def, &a->senses, id, &index));
    return index;
}

static void the_nearest_target_is_kept_until_it_leaves_or_is_outdone(void **state) {
    arena *a = *state;
    scrap_target_def def = scrap_default_target();
    scrap_target *far = add_target(a, 21, 0);
    uint32_t id = 0;
    assert_int_equal(choose(a, &def, &id), SCRAP_NO_TARGET);
    scrap_target *near = add_target(a, 0, 10);
    far->position.x = 15;
    assert_int_equal(choose(a, &def, &id), 1);
    near->position.y = 24;
    assert_int_equal(choose(a, &def, &id), 1);
    near->position.y = 26;
    assert_int_equal(choose(a, &def, &id), 0);
    def.switch_margin = 4;
    near->position.y = 12;
    assert_int_equal(choose(a, &def, &id), 0);
    near->priority = 2;
    assert_int_equal(choose(a, &def, &id), 1);
    assert_int_equal(id, near->id);
}

static void a_random_choice_is_even(void **state) {
    arena *a = *state;
    scrap_target_def def = scrap_default_target();
    def.rule = SCRAP_TARGET_RANDOM;
    for (int i = 0; i < 3; i++)
        add_target(a, (float)(5 * i), 1);
    uint32_t picks[3] = {0};
    for (int i = 0; i < 9000; i++) {
        uint32_t id = 0;
        picks[choose(a, &def, &id)]++;
    }
    for (int i = 0; i < 3; i++)
        assert_near(picks[i], 3000, 150);
}

static void an_intercept_meets_the_target(void **state) {
    (void)state;
    scrap_vec2 origin = {0, 0};
    assert_near(scrap_intercept(origin, 5, scrap_v2(4, 0), scrap_v2(0, 3)).y, 3, 1e-5);
    assert_near(scrap_intercept(origin, 5, scrap_v2(10, 0), scrap_v2(-5, 0)).x, 5, 1e-5);
    assert_near(scrap_intercept(origin, 5, scrap_v2(10, 0), scrap_v2(9, 0)).x, 10, 0);
}

static void a_rammer_warns_charges_and_comes_again(void **state) {
    arena *a = *state;
    scrap_ram_def def = scrap_default_ram();
    scrap_ram ram = {0};
    add_target(a, 0, 60);
    assert_int_equal(STEP(a, ram, &def, &ram), SCRAP_INTENT_TARGETED);
    assert_false(scrap_ram_hit(&ram));
    for (int round = 0, ticks; round < 3; round++) {
        STEP_UNTIL(ticks, SCRAP_INTENT_WIND_UP, a, ram, &def, &ram);
        assert_between(gap(a), 5, def.charge_range);
        STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, a, ram, &def, &ram);
        assert_int_equal(ticks, 60);
        for (ticks = 0; gap(a) > 1 && ticks < 200; ticks++)
            STEP(a, ram, &def, &ram);
        assert_true(scrap_vec2_length(a->senses.velocity) > def.cruise_speed * 1.5f);
        assert_true(scrap_ram_hit(&ram));
        a->senses.velocity = scrap_v2(0, 0);
    }
    a->senses.target_count = 0;
    assert_int_equal(STEP(a, ram, &def, &ram), SCRAP_INTENT_LOST);
    for (int i = 0; i < 900; i++)
        STEP(a, ram, &def, &ram);
    assert_int_equal(ram.mode, SCRAP_RAM_CRUISING);
    assert_between(scrap_vec2_length(a->senses.position), 0, 10);
}

static void a_late_sidestep_dodges_a_charge(void **state) {
    arena *a = *state;
    scrap_ram_def def = scrap_default_ram();
    scrap_ram ram = {0};
    scrap_target *target = add_target(a, 24, 0);
    while (gap(a) > 10)
        STEP(a, ram, &def, &ram);
    target->velocity.y = 12;
    for (int i = 0; i < 60; i++) {
        STEP(a, ram, &def, &ram);
        assert_true(gap(a) > 3);
    }
}

static void a_latcher_roams_in_straight_legs_near_home(void **state) {
    arena *a = *state;
    scrap_latch_def def = scrap_default_latch();
    scrap_latch latch = {0};
    int turns = 0;
    for (int i = 0; i < 36000; i++) {
        float before = a->senses.velocity.x;
        assert_int_equal(STEP(a, latch, &def, &latch), 0);
        turns += a->senses.velocity.x != before;
        assert_near(scrap_vec2_length(a->senses.velocity), def.roam_speed, 1e-4);
        assert_between(scrap_vec2_length(a->senses.position), 0, def.roam_radius + 13);
    }
    assert_near(turns, 600 / 1.25, 30);
}

static void only_a_fast_target_shakes_a_latcher_off(void **state) {
    arena *a = *state;
    scrap_latch_def def = scrap_default_latch();
    scrap_latch latch = {0};
    scrap_target *target = add_target(a, 7, 0);
    target->radius = 1;
    assert_int_equal(STEP(a, latch, &def, &latch), 0);
    target->position.x = 5;
    int ticks;
    int bites = 0;
    STEP_UNTIL(ticks, SCRAP_INTENT_LATCHED, a, latch, &def, &latch);
    assert_between(ticks, 10, 20);
    target->velocity.y = 19;
    for (int i = 0; i < 600; i++) {
        bites += STEP(a, latch, &def, &latch) == SCRAP_INTENT_STRIKE;
        assert_near(gap(a), 1.4, 0.01);
    }
    assert_int_equal(bites, 20);
    target->velocity.y = 21;
    STEP_UNTIL(ticks, SCRAP_INTENT_SHAKEN, a, latch, &def, &latch);
    assert_int_equal(ticks, 60);
    target->velocity = a->senses.velocity;
    STEP_UNTIL(ticks, SCRAP_INTENT_TARGETED, a, latch, &def, &latch);
    assert_int_equal(ticks, 120);
}

static void a_pouncer_leaps_at_far_targets_and_chases_near_ones(void **state) {
    arena *a = *state;
    scrap_pounce_def def = scrap_default_pounce();
    scrap_pounce pounce = {0};
    scrap_target *target = add_target(a, 0, 21);
    int ticks;
    assert_int_equal(STEP(a, pounce, &def, &pounce), 0);
    target->position.y = 19;
    assert_int_equal(STEP(a, pounce, &def, &pounce), SCRAP_INTENT_TARGETED | SCRAP_INTENT_WIND_UP);
    assert_int_equal(pounce.mode, SCRAP_POUNCE_JUMPING);
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, a, pounce, &def, &pounce);
    assert_int_equal(ticks, 60);
    assert_near(a->senses.velocity.y, def.leap_speed, 1e-3);
    for (int i = 0; i < 45; i++)
        STEP(a, pounce, &def, &pounce);
    assert_int_equal(pounce.mode, SCRAP_POUNCE_CHASING);
    target->position.x = 100;
    assert_int_equal(STEP(a, pounce, &def, &pounce), SCRAP_INTENT_LOST);
    assert_int_equal(pounce.mode, SCRAP_POUNCE_IDLE);
}

static void a_target_that_leaves_during_the_wind_up_is_spared(void **state) {
    arena *a = *state;
    scrap_pounce_def def = scrap_default_pounce();
    scrap_pounce pounce = {0};
    add_target(a, 15, 0)->velocity.x = 6;
    int ticks;
    STEP_UNTIL(ticks, SCRAP_INTENT_LAUNCH, a, pounce, &def, &pounce);
    assert_int_equal(ticks, 601);
    assert_near(a->senses.position.x, 0, 0);
}

static void eyes_blink_wander_and_follow(void **state) {
    arena *a = *state;
    scrap_gaze_def def = scrap_default_gaze();
    scrap_gaze gaze = {0};
    int blinks = 0;
    for (int i = 0, run = 0; i < 36000; i++, run++) {
        scrap_gaze before = gaze;
        assert_ok(scrap_gaze_step(a->sim, &def, &gaze, &a->senses, SCRAP_NO_TARGET));
        if (gaze.closed == before.closed)
            continue;
        assert_between(run, gaze.closed ? 180 : 6, gaze.closed ? 480 : 6);
        assert_true(gaze.closed || gaze.look.x != before.look.x);
        blinks += (int)gaze.closed;
        run = 0;
    }
    assert_near(blinks, 600 / 5.6, 10);
    add_target(a, 0, -9);
    assert_ok(scrap_gaze_step(a->sim, &def, &gaze, &a->senses, 0));
    assert_near(gaze.look.y, -1, 1e-6);
}

static void a_turret_warns_leads_and_fires_bursts(void **state) {
    arena *a = *state;
    scrap_turret_def def = scrap_default_turret();
    def.burst = 2;
    scrap_turret turret = {0};
    add_target(a, 12, -5)->velocity.y = 6;
    assert_int_equal(STEP(a, turret, &def, &turret), SCRAP_INTENT_TARGETED | SCRAP_INTENT_WIND_UP);
    static const int waits[] = {30, 6, 60, 6};
    for (size_t shot = 0; shot < COUNT_OF(waits); shot++) {
        int ticks;
        STEP_UNTIL(ticks, SCRAP_INTENT_STRIKE, a, turret, &def, &turret);
        assert_int_equal(ticks, waits[shot]);
        float flight = 12 / (a->intent.aim.x * def.shot_speed);
        assert_near(a->intent.aim.y * def.shot_speed * flight, a->targets[0].position.y + 6 * flight, 0.15);
    }
}

static void drones_circle_evenly_and_fire_from_the_ring(void **state) {
    arena *a = *state;
    scrap_drone_def ring = scrap_default_drone();
    scrap_turret_def gun = scrap_default_turret();
    scrap_turret turret = {0};
    ring.count = 2;
    add_target(a, 10, 0);
    int shots = 0;
    for (int i = 0; i <= 45; i++) {
        assert_ok(scrap_sim_begin_tick(a->sim));
        assert_ok(scrap_drone_step(a->sim, &ring, &gun, &turret, &a->senses, &a->intent));
        assert_ok(scrap_sim_end_tick(a->sim));
        shots += (a->intent.events & SCRAP_INTENT_STRIKE) != 0;
    }
    assert_int_equal(shots, 1);
    assert_near(a->intent.position.y, 3, 1e-5);
    assert_near(a->intent.velocity.x, -SCRAP_TAU, 1e-4);
    assert_near(scrap_vec2_angle(a->intent.aim), scrap_atan2(-3, 10), 1e-4);
    scrap_vec2 first = scrap_drone_offset(a->sim, &ring, 0.5f);
    ring.slot = 1;
    assert_near(scrap_vec2_length(scrap_vec2_add(first, scrap_drone_offset(a->sim, &ring, 0.5f))), 0, 1e-5);
}

static void state_in_a_block_rewinds(void **state) {
    arena *a = *state;
    struct pest {
        scrap_latch latch;
        scrap_rng random;
    } * pest;
    scrap_state_def block = scrap_default_state();
    block.name = "pest";
    block.item_size = sizeof *pest;
    assert_ok(scrap_block_create(a->sim, &block, (void **)&pest));
    pest->random = a->random;
    a->senses.rng = &pest->random;
    scrap_latch_def def = scrap_default_latch();
    scrap_snapshot start = {0};
    assert_ok(scrap_snapshot_take(a->sim, &start));
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        assert_ok(scrap_sim_restore(a->sim, start.bytes, start.size));
        a->senses.position = scrap_v2(0, 0);
        for (int i = 0; i < 600; i++)
            STEP(a, latch, &def, &pest->latch);
        hashes[run] = scrap_sim_hash(a->sim);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(pest->latch.ticks_left, 0);
    scrap_snapshot_release(a->sim, &start);
}

static void count_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)from, (void)to, (void)color;
    ++*(int *)user;
}

static void count_circle(void *user, scrap_vec2 center, float radius, uint32_t color) {
    (void)center, (void)radius, (void)color;
    *(int *)user += 100;
}

static void each_behaviour_draws_its_ranges_and_target(void **state) {
    arena *a = *state;
    int marks = 0;
    scrap_draw draw = scrap_default_draw();
    draw.user = &marks;
    draw.line = count_line;
    draw.circle = count_circle;
    add_target(a, 3, 0);
    scrap_ram_def ram = scrap_default_ram();
    scrap_latch_def latch = scrap_default_latch();
    scrap_pounce_def pounce = scrap_default_pounce();
    scrap_turret_def gun = scrap_default_turret();
    scrap_drone_def ring = scrap_default_drone();
    assert_ok(scrap_ram_draw(a->sim, &ram, &(scrap_ram){.target = 1}, &a->senses, &draw));
    assert_ok(scrap_latch_draw(a->sim, &latch, &(scrap_latch){.target = 1}, &a->senses, &draw));
    assert_ok(scrap_pounce_draw(a->sim, &pounce, &(scrap_pounce){0}, &a->senses, &draw));
    assert_ok(scrap_drone_draw(a->sim, &ring, &gun, &(scrap_turret){0}, &a->senses, &draw));
    assert_int_equal(marks, 102 + 101 + 201 + 201);
    draw.flags = SCRAP_DRAW_SHAPES;
    assert_ok(scrap_turret_draw(a->sim, &gun, &(scrap_turret){0}, &a->senses, &draw));
    assert_int_equal(marks, 605);
}

static void bad_input_is_named_and_changes_nothing(void **state) {
    arena *a = *state;
    scrap_ram_def def = scrap_default_ram();
    scrap_ram ram = {0};
    scrap_target *target = add_target(a, NAN, 0);
#define REFUSED(call, word) assert_refused(a->sim, call, SCRAP_ERROR_ARGUMENT, word)
    REFUSED(scrap_ram_step(a->sim, &def, &ram, &a->senses, &a->intent), "target 0");
    *target = (scrap_target){.id = 0};
    REFUSED(scrap_ram_step(a->sim, &def, &ram, &a->senses, &a->intent), "id 0");
    target->id = 1;
    REFUSED(scrap_ram_step(a->sim, &def, &ram, &a->senses, NULL), "intent");
    REFUSED(scrap_ram_step(a->sim, NULL, &ram, &a->senses, &a->intent), "def");
    def.charge_speed = -1;
    REFUSED(scrap_ram_step(a->sim, &def, &ram, &a->senses, &a->intent), "charge_speed");
    assert_memory_equal(&ram, &(scrap_ram){0}, sizeof ram);
    a->senses.rng = NULL;
    scrap_latch_def latch = scrap_default_latch();
    REFUSED(scrap_latch_step(a->sim, &latch, &(scrap_latch){0}, &a->senses, &a->intent), "rng");
    scrap_drone_def ring = scrap_default_drone();
    scrap_turret_def gun = scrap_default_turret();
    ring.count = 0;
    REFUSED(scrap_drone_step(a->sim, &ring, &gun, &(scrap_turret){0}, &a->senses, &a->intent), "count");
    assert_int_equal(scrap_turret_step(NULL, &gun, &(scrap_turret){0}, &a->senses, &a->intent),
                     SCRAP_ERROR_ARGUMENT);
}

#define ARENA_TEST(name) cmocka_unit_test_setup_teardown(name, open_arena, close_arena)

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_nearest_target_is_kept_until_it_leaves_or_is_outdone),
        ARENA_TEST(a_random_choice_is_even),
        ARENA_TEST(an_intercept_meets_the_target),
        ARENA_TEST(a_rammer_warns_charges_and_comes_again),
        ARENA_TEST(a_late_sidestep_dodges_a_charge),
        ARENA_TEST(a_latcher_roams_in_straight_legs_near_home),
        ARENA_TEST(only_a_fast_target_shakes_a_latcher_off),
        ARENA_TEST(a_pouncer_leaps_at_far_targets_and_chases_near_ones),
        ARENA_TEST(a_target_that_leaves_during_the_wind_up_is_spared),
        ARENA_TEST(eyes_blink_wander_and_follow),
        ARENA_TEST(a_turret_warns_leads_and_fires_bursts),
        ARENA_TEST(drones_circle_evenly_and_fire_from_the_ring),
        ARENA_TEST(state_in_a_block_rewinds),
        ARENA_TEST(each_behaviour_draws_its_ranges_and_target),
        ARENA_TEST(bad_input_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
