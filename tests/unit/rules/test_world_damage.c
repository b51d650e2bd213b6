/* Damage that comes from the world: contacts, sensors, impacts and blasts. */
#include "arena.h"

enum {
    RAM = 1,
    COLLISION
};

static scrap_health_def rammer(float damage) {
    scrap_health_def def = scrap_default_health();
    def.user = 3;
    def.contact_type = RAM;
    def.contact_damage = damage;
    return def;
}

static scrap_blast_def blast_at(float x, float radius, float damage) {
    scrap_blast_def def = scrap_default_blast();
    def.center = scrap_v2(x, 0);
    def.radius = radius;
    def.damage = damage;
    return def;
}

static void play(rig *r, scrap_rng *rng) {
    scrap_health_def def = rammer(10);
    def.impact_damage = 1;
    def.ignore_chance = 0.2f;
    if (scrap_sim_tick(r->sim) % 5 == 0) {
        scrap_vec2 at = scrap_rng_on_circle(rng, 4);
        assert_ok(
            scrap_body_set_velocity(r->world, add_fighter(r, at.x, at.y, def), scrap_vec2_scale(at, -2)));
    }
    step_systems(r);
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(r->healths, i, &event, 1); i++) {
        if (event.kind != SCRAP_HEALTH_DIED)
            continue;
        scrap_blast_def blast = blast_at(event.point.x, 3, 20);
        blast.impulse = 2;
        assert_ok(scrap_body_destroy(r->world, event.body));
        assert_ok(scrap_health_destroy(r->healths, event.health));
        assert_ok(scrap_healths_blast(r->healths, &blast));
        r->tally++;
    }
}

static const scenario plan = {sizeof(rig), prepare_arena, create_healths, play, NULL};

static void push(rig *r, scrap_body_id body, float speed) {
    assert_ok(scrap_body_set_velocity(r->world, body, scrap_v2(speed, 0)));
}

static void a_ram_hurts_both_once(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def def = rammer(20);
    def.contact_recoil = 5;
    scrap_body_id ship = add_fighter(r, 0, 0, scrap_default_health()), pirate = add_fighter(r, -3, 0, def);
    push(r, pirate, 10);
    for (int tick = 0; tick < 60; tick++) {
        assert_ok(scrap_body_apply_force(r->world, pirate, scrap_v2(5, 0)));
        step(r, 1);
        scrap_health_event event;
        if (scrap_healths_events(r->healths, 0, &event, 1))
            assert_true(event.source == 3 && event.type == RAM && event.direction.x > 0.99f);
    }
    assert_exactly(points(r, ship), 80);
    assert_exactly(points(r, pirate), 95);
    close_rig(r);
}

static void friends_the_immune_and_the_dead_exchange_nothing(void **state) {
    (void)state;
    for (int spared = 0; spared < 3; spared++) {
        rig *r = open_rig(&plan, 1);
        scrap_health_def attacker = rammer(20), victim = scrap_default_health();
        attacker.contact_recoil = 5;
        attacker.team = 1;
        victim.team = spared == 0;
        victim.immune = spared == 1 ? 1u << RAM : 0;
        scrap_body_id ship = add_fighter(r, 0, 0, victim), pirate = add_fighter(r, -2, 0, attacker);
        if (spared == 2)
            assert_ok(scrap_health_kill(r->healths, health_of(r, pirate), 0, 0));
        push(r, pirate, 10);
        step(r, 30);
        assert_true(scrap_body_velocity(r->world, ship).x > 1);
        assert_true(points(r, ship) == 100 && points(r, pirate) == (spared == 2 ? 0 : 100));
        close_rig(r);
    }
}

static void two_can_kill_each_other(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_body_id a = add_fighter(r, 0, 0, rammer(100)), b = add_fighter(r, 2, 0, rammer(100));
    push(r, a, 10);
    step(r, 30);
    assert_true(points(r, a) == 0 && points(r, b) == 0);
    close_rig(r);
}

static void a_body_of_several_shapes_is_hit_once_a_visit(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_body_id field = give_health(r, add_bare_body(r, SCRAP_BODY_STATIC, 0, 0), rammer(10));
    add_shape(r, field, scrap_circle(3), SCRAP_SHAPE_SENSOR);
    scrap_body_id ship = add_fighter(r, -6, 0, rammer(10));
    add_shape(r, ship, scrap_circle(0.5f), 0);
    add_shape(r, ship, scrap_geometry_moved(scrap_circle(0.5f), scrap_v2(-1.5f, 0), 0), 0);
    push(r, ship, 10);
    step(r, 90);
    assert_exactly(points(r, ship), 90);
    push(r, ship, -10);
    step(r, 90);
    assert_exactly(points(r, ship), 80);
    assert_exactly(points(r, field), 100);
    close_rig(r);
}

static void sliding_from_shape_to_shape_is_one_touch(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    assert_ok(scrap_world_set_gravity(r->world, scrap_v2(0, -10)));
    scrap_body_id spikes = give_health(r, add_bare_body(r, SCRAP_BODY_STATIC, 0, -1), rammer(10));
    for (int i = 0; i < 4; i++)
        add_shape(r, spikes, scrap_geometry_moved(scrap_box(1.5f, 0.5f), scrap_v2(2 * (float)i, 0), 0), 0);
    scrap_body_id ball = add_fighter(r, -1, 0.01f, scrap_default_health());
    push(r, ball, 3);
    step(r, 180);
    assert_true(scrap_body_position(r->world, ball).x > 4);
    assert_exactly(points(r, ball), 90);
    close_rig(r);
}

static void an_impact_hurts_by_its_excess_speed(void **state) {
    (void)state;
    const float cases[][2] = {{4, 100}, {15, 80}, {45, 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig *r = open_rig(&plan, 1);
        scrap_health_def def = scrap_default_health();
        def.impact_speed = 5;
        def.impact_damage = 2;
        def.impact_type = COLLISION;
        scrap_body_id ship = add_fighter(r, 0, 0, def);
        add_shape(r, add_body(r, SCRAP_BODY_STATIC, 3, 0, scrap_box(0.5f, 5)), scrap_box(0.5f, 4), 0);
        push(r, ship, cases[i][0]);
        step(r, 60);
        assert_near(points(r, ship), cases[i][1], 0.1);
        scrap_health_status status = scrap_health_get_status(r->healths, health_of(r, ship));
        assert_true(i == 0 || (status.last_source == 50 && status.last_type == COLLISION));
        close_rig(r);
    }
}

static void a_blast_fades_with_the_distance_to_the_nearest_shape(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def plain = scrap_default_health(), ally = plain;
    ally.team = 2;
    scrap_body_id around = give_health(r, add_body(r, SCRAP_BODY_STATIC, 0.2f, 0, scrap_box(1, 1)), plain);
    scrap_body_id near = add_fighter(r, 3, 0, plain), outside = add_fighter(r, 0, 10.6f, plain);
    scrap_body_id spared = add_fighter(r, 0, 3, plain), teammate = add_fighter(r, 0, -3, ally);
    scrap_body_id rock = add_body(r, SCRAP_BODY_DYNAMIC, 0, -6, scrap_box(1, 1));
    scrap_body_id long_ship = add_fighter(r, -9, 0, plain);
    add_shape(r, long_ship, scrap_capsule(scrap_v2(1, 0), scrap_v2(3.5f, 0), 0.5f), 0);

    scrap_blast_def blast = blast_at(0, 10, 40);
    blast.impulse = 8;
    blast.ignore = spared;
    blast.team = 2;
    assert_ok(scrap_healths_blast(r->healths, &blast));
    assert_exactly(points(r, around), 60);
    assert_near(points(r, near), 70, 1e-3);
    assert_near(points(r, long_ship), 80, 1e-3);
    assert_true(points(r, outside) == 100 && points(r, spared) == 100 && points(r, teammate) == 100);
    assert_near(scrap_body_velocity(r->world, near).x, 6, 1e-3);
    assert_near(scrap_body_velocity(r->world, rock).y, -4, 1e-3);

    blast.falloff = 0;
    assert_ok(scrap_healths_blast(r->healths, &blast));
    assert_near(points(r, long_ship), 40, 1e-3);
    close_rig(r);
}

static void explode(const scrap_ability_call *call) {
    rig *r = call->user;
    scrap_blast_def blast = blast_at(20, 100, 1);
    blast.falloff = 0;
    assert_ok(scrap_healths_blast(r->healths, &blast));
}

static void a_blast_may_set_off_another(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def barrel = scrap_default_health();
    barrel.max = 1;
    barrel.owner = r->owner;
    r->script = explode;
    add_fighter(r, 0, 0, barrel);
    scrap_body_id row[60];
    for (size_t i = 0; i < COUNT_OF(row); i++)
        row[i] = add_fighter(r, 1.25f * (float)(i + 1), 0, scrap_default_health());
    scrap_blast_def blast = blast_at(0, 4, 10);
    blast.falloff = 0;
    assert_ok(scrap_healths_blast(r->healths, &blast));
    for (size_t i = 0; i < COUNT_OF(row); i++)
        assert_exactly(points(r, row[i]), i < 3 ? 89 : 99);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1), *stranger = open_rig(&plan, 1);
    scrap_health_def def = scrap_default_health();
    add_fighter(r, 0, 0, def);
    const struct {
        scrap_blast_def def;
        const char *word;
    } cases[] = {
        {blast_at(NAN, 1, 1), "center"}, {blast_at(0, 0, 1), "radius"}, {blast_at(0, 1, -1), "damage"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_bad(r->sim, scrap_healths_blast(r->healths, &cases[i].def), cases[i].word);
    def.body = add_bare_body(r, SCRAP_BODY_DYNAMIC, 0, 0);
    assert_ok(scrap_body_destroy(r->world, def.body));
    assert_stale(r->sim, scrap_health_create(r->healths, &def, NULL), "body");
    scrap_healths *other;
    scrap_healths_def system = scrap_default_healths();
    system.world = stranger->world;
    assert_bad(r->sim, scrap_healths_create(r->sim, &system, &other), "another sim");
    close_rig(r);
    close_rig(stranger);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 300);
    assert_true(r->tally > 0);
    close_rig(r);
}

static void prepare_crowd(rig *r) {
    prepare_arena(r);
    for (int i = 0; i < 100; i++)
        add_body(r, SCRAP_BODY_DYNAMIC, 0.99f * (float)i, 0, scrap_circle(0.5f));
}

static scrap_result crush_and_blast(rig *r) {
    for (scrap_body_id body = {0}; scrap_body_next(r->world, &body);)
        give_health(r, body, rammer(1));
    scrap_blast_def blast = blast_at(0, 200, 1);
    scrap_result result = scrap_world_step(r->world);
    result = result ? result : scrap_healths_step(r->healths);
    return result ? result : scrap_healths_blast(r->healths, &blast);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&(scenario){sizeof(rig), prepare_crowd, create_healths, NULL, crush_and_blast});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ram_hurts_both_once),
        cmocka_unit_test(friends_the_immune_and_the_dead_exchange_nothing),
        cmocka_unit_test(two_can_kill_each_other),
        cmocka_unit_test(a_body_of_several_shapes_is_hit_once_a_visit),
        cmocka_unit_test(sliding_from_shape_to_shape_is_one_touch),
        cmocka_unit_test(an_impact_hurts_by_its_excess_speed),
        cmocka_unit_test(a_blast_fades_with_the_distance_to_the_nearest_shape),
        cmocka_unit_test(a_blast_may_set_off_another),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
