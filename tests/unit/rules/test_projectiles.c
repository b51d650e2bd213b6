#include "arena.h"

static void prepare(rig *r) {
    prepare_arena(r);
    assert_ok(create_healths(r));
}

static scrap_result create(rig *r) {
    scrap_projectiles_def def = scrap_default_projectiles();
    def.max_projectiles = 200;
    def.world = r->world;
    def.healths = r->healths;
    def.abilities = r->abilities;
    return scrap_projectiles_create(r->sim, &def, &r->projectiles);
}

/* From the origin, rightwards. */
static scrap_projectile_def shot(float speed) {
    scrap_projectile_def def = scrap_default_projectile();
    def.velocity = scrap_v2(speed, 0);
    def.damage = 10;
    def.team = 1;
    def.user = 8;
    def.source = 9;
    return def;
}

static scrap_projectile_def rocket(void) {
    scrap_projectile_def def = shot(10);
    def.turn_rate = 3;
    def.seek_radius = 30;
    return def;
}

static scrap_projectile_id fire(rig *r, scrap_projectile_def def) {
    scrap_projectile_id id;
    assert_ok(scrap_projectile_fire(r->projectiles, &def, &id));
    return id;
}

static scrap_body_id add_enemy(rig *r, float x, float y) {
    return add_fighter(r, x, y, scrap_default_health());
}

static void play(rig *r, scrap_rng *rng) {
    scrap_vec2 at = scrap_rng_in_ring(rng, 3, 8);
    if (scrap_sim_tick(r->sim) % 10 == 0)
        add_enemy(r, at.x, at.y);
    scrap_projectile_def def = rocket();
    def.velocity = scrap_rng_on_circle(rng, 12);
    def.seconds = 1;
    def.pierce = scrap_rng_below(rng, 2);
    def.impulse = 0.5f;
    def.blast_radius = def.blast_damage = 2;
    fire(r, def);
    step_systems(r);
    scrap_projectile_event event;
    for (uint32_t i = 0; scrap_projectiles_events(r->projectiles, i, &event, 1); i++)
        r->tally += event.kind == SCRAP_PROJECTILE_PIERCED;
}

static scrap_result flood(rig *r) {
    scrap_projectile_def def = shot(1);
    def.seconds = 0.01f;
    for (int i = 0; i < 200; i++)
        fire(r, def);
    return scrap_projectiles_step(r->projectiles);
}

static const scenario plan = {sizeof(rig), prepare, create, play, flood};

/* Steps until something happens. */
static scrap_projectile_event next_event(rig *r) {
    scrap_projectile_event event;
    do
        step(r, 1);
    while (!scrap_projectiles_events(r->projectiles, 0, &event, 1));
    return event;
}

static void it_flies_for_its_time_without_a_world(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectiles_def system = scrap_default_projectiles();
    assert_ok(scrap_projectiles_create(r->sim, &system, &r->projectiles));
    add_enemy(r, 1, 0);
    scrap_projectile_def def = rocket();
    def.seconds = 1;
    def.gravity = scrap_v2(0, -10);
    scrap_projectile_id id = fire(r, def);
    step(r, 30);
    scrap_projectile_status status = scrap_projectile_get_status(r->projectiles, id);
    assert_near(status.position.x - status.previous.x, 10.0 / 60, 1e-5);
    assert_exactly(status.seconds_left, 0.5);
    scrap_projectile_event event = next_event(r);
    assert_true(event.kind == SCRAP_PROJECTILE_EXPIRED && event.user == 8 && scrap_sim_tick(r->sim) == 60);
    assert_near(event.point.x, 10, 1e-4);
    assert_near(event.point.y, -5, 0.1);
    assert_false(scrap_projectile_exists(r->projectiles, id));
    close_rig(r);
}

static void a_hit_hurts_pushes_and_is_reported(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_body_id enemy = add_enemy(r, 5, 0);
    scrap_projectile_def def = shot(20);
    def.impulse = 3;
    fire(r, def);
    scrap_projectile_event event = next_event(r);
    assert_true(event.kind == SCRAP_PROJECTILE_HIT && SCRAP_ID_EQUAL(event.party.body, enemy));
    assert_true(event.damage == 10 && event.source == 9 && points(r, enemy) == 90);
    assert_near(event.point.x, 4.5, 1e-4);
    assert_near(event.normal.x, -1, 1e-6);
    assert_near(scrap_body_velocity(r->world, enemy).x, 3, 1e-5);
    assert_int_equal(scrap_projectiles_count(r->projectiles), 0);
    close_rig(r);
}

static void none_leaves_a_room_of_thin_walls(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_body_id room = add_bare_body(r, SCRAP_BODY_STATIC, 900, 900);
    scrap_geometry corners = scrap_regular_polygon(7, 5);
    for (int i = 0; i < 7; i++)
        add_shape(r, room, scrap_segment(corners.points[i], corners.points[(i + 1) % 7]), 0);
    for (int i = 0; i < 700; i++) {
        scrap_projectile_def def = shot(0);
        scrap_vec2 heading = scrap_vec2_from_angle(SCRAP_TAU * (float)i / 700);
        def.position = scrap_v2(900, 900);
        def.max_speed = 1e5f;
        def.velocity = scrap_vec2_scale(heading, i % 3 == 0 ? 9e4f : i % 3 == 1 ? 1000 : 37);
        def.radius = i % 2 ? 0 : 0.1f;
        fire(r, def);
        scrap_projectile_event event = next_event(r);
        assert_int_equal(event.kind, SCRAP_PROJECTILE_HIT);
        assert_between(scrap_vec2_distance(event.point, def.position), 4.5, 5.002);
        assert_true(scrap_vec2_dot(event.normal, heading) < -0.8f);
    }
    close_rig(r);
}

static void its_sweep_agrees_with_the_worlds_shape_cast(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_rng rng = scrap_rng_make(5);
    scrap_geometry rounded = scrap_regular_polygon(5, 0.8f);
    rounded.radius = 0.2f;
    const scrap_geometry shapes[] = {scrap_circle(0.6f), scrap_box(1, 0.2f), rounded,
                                     scrap_capsule(scrap_v2(0, 0), scrap_v2(1, 1), 0.3f)};
    for (size_t i = 0; i < 16; i++) {
        scrap_body_id body = add_body(r, SCRAP_BODY_STATIC, 0, 0, shapes[i % 4]);
        assert_ok(scrap_body_set_pose(r->world, body, scrap_rng_in_ring(&rng, 4, 12), (float)i));
    }
    uint32_t hits = 0, disputed = 0;
    for (int i = 0; i < 1000; i++) {
        scrap_projectile_def def = shot(0);
        def.velocity = scrap_rng_on_circle(&rng, 900);
        def.radius = scrap_rng_range(&rng, 0.01f, 0.5f);
        def.seconds = 0.01f;
        fire(r, def);
        scrap_projectile_event event = next_event(r);
        scrap_hit hit;
        bool found =
            scrap_world_cast_shape(r->world, NULL, scrap_circle(def.radius), scrap_pose_at(def.position, 0),
                                   scrap_vec2_scale(def.velocity, 1.0f / 60), &hit);
        hits += found;
        /* A graze within a millimetre may go either way. */
        if (event.party.shape.serial != (found ? hit.party.shape.serial : 0))
            disputed++;
        else if (found)
            assert_near(scrap_vec2_distance(event.point, hit.point), 0, 0.05);
    }
    assert_true(hits > 300 && hits < 900 && disputed <= 3);
    close_rig(r);
}

static void it_passes_its_shooter_friends_sensors_and_what_it_masks(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectile_def def = shot(900);
    def.shooter = add_enemy(r, 0, 0);
    def.mask = 1;
    scrap_health_def ally = scrap_default_health();
    ally.team = 1;
    for (int i = 1; i <= 4; i++)
        add_fighter(r, 1.5f * (float)i, 0, ally);
    add_shape(r, add_bare_body(r, SCRAP_BODY_STATIC, 8, 0), scrap_circle(0.5f), SCRAP_SHAPE_SENSOR);
    scrap_shape_id masked = {0};
    scrap_body_next_shape(r->world, add_enemy(r, 10, 0), &masked);
    assert_ok(scrap_shape_set_filter(r->world, masked, (scrap_filter){2, UINT32_MAX, 0}));
    add_enemy(r, 14, 0);
    scrap_body_id nearer = add_enemy(r, 12, 0);
    fire(r, def);
    assert_int_equal(next_event(r).party.body.serial, nearer.serial);
    close_rig(r);
}

static void a_piercing_shot_hits_each_body_once(void **state) {
    (void)state;
    const float speeds[] = {3, 900};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig *r = open_rig(&plan, 1);
        scrap_body_id row[4];
        for (int k = 3; k >= 0; k--) {
            row[k] = add_enemy(r, 2 + 2 * (float)k, 0);
            add_shape(r, row[k], scrap_box(0.8f, 0.2f), 0);
        }
        scrap_projectile_def def = shot(speeds[i]);
        def.pierce = 2;
        fire(r, def);
        step(r, 200);
        for (int k = 0; k < 4; k++)
            assert_exactly(points(r, row[k]), k < 3 ? 90 : 100);
        add_body(r, SCRAP_BODY_STATIC, 0.5f, 0, scrap_box(0.1f, 1));
        fire(r, def);
        assert_int_equal(next_event(r).kind, SCRAP_PROJECTILE_HIT);
        close_rig(r);
    }
}

static void a_rocket_turns_no_faster_than_its_rate_and_hits(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_body_id enemy = add_enemy(r, -12, 3);
    assert_ok(scrap_body_set_velocity(r->world, enemy, scrap_v2(0, 3)));
    scrap_projectile_def def = rocket();
    def.acceleration = 10;
    def.max_speed = 15;
    scrap_projectile_id id = fire(r, def);
    for (scrap_vec2 last = def.velocity; step(r, 1), scrap_projectile_exists(r->projectiles, id);) {
        scrap_vec2 now = scrap_projectile_get_status(r->projectiles, id).velocity;
        assert_near(scrap_wrap_angle(scrap_vec2_angle(now) - scrap_vec2_angle(last)), 0, 3.001 / 60);
        assert_near(scrap_vec2_length(now), fmin(10 + (double)scrap_sim_tick(r->sim) / 6, 15), 1e-3);
        last = now;
    }
    assert_exactly(points(r, enemy), 90);
    close_rig(r);
}

static uint32_t target_after_a_step(rig *r, scrap_projectile_id id) {
    step(r, 1);
    return scrap_projectile_get_status(r->projectiles, id).target.serial;
}

static void a_rocket_seeks_the_nearest_that_it_can_hurt(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_health_def immune = scrap_default_health(), ally = immune;
    immune.immune = 1;
    ally.team = 1;
    add_fighter(r, 0, 3, immune);
    add_fighter(r, 0, -3, ally);
    add_body(r, SCRAP_BODY_STATIC, -3, 0, scrap_circle(1));
    scrap_body_id out_of_range = add_enemy(r, 0, 40), far = add_enemy(r, 0, 20), near = add_enemy(r, 0, -10);
    scrap_projectile_id id = fire(r, rocket());
    assert_int_equal(target_after_a_step(r, id), near.serial);
    assert_ok(scrap_health_kill(r->healths, health_of(r, near), 0, 0));
    assert_int_equal(target_after_a_step(r, id), far.serial);
    assert_ok(scrap_body_destroy(r->world, far));
    assert_int_equal(target_after_a_step(r, id), 0);
    assert_ok(scrap_projectile_set_target(r->projectiles, id, out_of_range));
    assert_int_equal(target_after_a_step(r, id), out_of_range.serial);
    close_rig(r);
}

static void its_blast_spares_the_shooter(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectile_def def = shot(20);
    def.shooter = add_enemy(r, 0, 0);
    def.radius = 0;
    def.blast_radius = 4;
    def.blast_damage = 40;
    scrap_body_id struck = add_enemy(r, 2.5f, 0), beside = add_enemy(r, 2, 2.5f);
    fire(r, def);
    next_event(r);
    assert_near(points(r, struck), 50, 0.02);
    assert_near(points(r, beside), 80, 0.02);
    assert_exactly(points(r, def.shooter), 100);
    close_rig(r);
}

static void miss_then_split(const scrap_ability_call *call) {
    rig *r = call->user;
    assert_int_equal(call->action->user, 8);
    call->action->cancelled = r->tally++ == 0;
    call->action->amount *= 3;
    if (!call->action->cancelled)
        fire(r, shot(-60));
}

static void hooks_cancel_change_and_fire(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    r->script = miss_then_split;
    scrap_body_id first = add_enemy(r, 3, 0), second = add_enemy(r, 6, 0);
    scrap_projectile_def def = shot(10);
    def.owner = r->owner;
    fire(r, def);
    next_event(r);
    assert_true(points(r, first) == 100 && points(r, second) == 70 && r->tally == 2);
    scrap_projectile_id shard = {0};
    assert_true(scrap_projectile_next(r->projectiles, &shard));
    assert_exactly(scrap_projectile_get_status(r->projectiles, shard).position.x, 0);
    step(r, 1);
    assert_near(scrap_projectile_get_status(r->projectiles, shard).position.x, -1, 1e-6);
    close_rig(r);
}

static void deflect(const scrap_ability_call *call) {
    rig *r = call->user;
    scrap_projectile_id id = {0};
    scrap_projectile_next(r->projectiles, &id);
    assert_ok(scrap_projectile_set_motion(r->projectiles, id, call->action->point, scrap_v2(0, 5)));
    call->action->cancelled = 1;
}

static void clear_all(const scrap_ability_call *call) {
    rig *r = call->user;
    assert_int_equal(scrap_projectiles_step(r->projectiles), SCRAP_ERROR_STATE);
    scrap_projectiles_clear(r->projectiles);
}

static void destroy_bodies(const scrap_ability_call *call) {
    rig *r = call->user;
    for (scrap_body_id body = {0}; scrap_body_next(r->world, &body);)
        assert_ok(scrap_body_destroy(r->world, body));
}

static void a_hook_may_deflect_the_shot_or_destroy_anything(void **state) {
    (void)state;
    const scrap_ability_fn scripts[] = {deflect, clear_all, destroy_bodies};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        rig *r = open_rig(&plan, 1);
        r->script = scripts[i];
        add_enemy(r, 3, 0);
        scrap_body_id behind = add_enemy(r, 6, 0);
        scrap_projectile_def def = shot(600);
        def.owner = r->owner;
        def.pierce = 5;
        def.impulse = 1;
        scrap_projectile_id id = fire(r, def);
        step(r, 1);
        const float ends[] = {2.5f, 0, 10};
        assert_near(scrap_projectile_get_status(r->projectiles, id).position.x, ends[i], 1e-3);
        assert_exactly(points(r, behind), 100);
        close_rig(r);
    }
}

static void it_expires_at_the_edge_of_the_world(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectile_def def = shot(900);
    def.position.x = SCRAP_MAX_DISTANCE - 20;
    fire(r, def);
    assert_int_equal(next_event(r).kind, SCRAP_PROJECTILE_EXPIRED);
    assert_int_equal(scrap_sim_tick(r->sim), 2);
    close_rig(r);
}

static void count_circle(void *user, scrap_vec2 center, float radius, uint32_t color) {
    (void)center, (void)radius, (void)color;
    ((rig *)user)->tally += 1;
}

static void count_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)from, (void)to, (void)color;
    ((rig *)user)->tally += 10;
}

static void it_draws_each_shot_and_its_aim(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectile_def def = rocket();
    fire(r, def);
    def.target = add_enemy(r, 5, 5);
    fire(r, def);
    scrap_draw draw = scrap_default_draw();
    draw.user = r;
    draw.circle = count_circle;
    draw.line = count_line;
    assert_ok(scrap_projectiles_draw(r->projectiles, &draw));
    assert_int_equal(r->tally, 12);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_rig(&plan, 1);
    scrap_projectile_def def = shot(NAN);
    assert_bad(r->sim, scrap_projectile_fire(r->projectiles, &def, NULL), "velocity");
    def = shot(1);
    def.seconds = 0;
    assert_bad(r->sim, scrap_projectile_fire(r->projectiles, &def, NULL), "seconds");
    def = shot(1);
    def.damage_type = SCRAP_MAX_DAMAGE_TYPES;
    assert_bad(r->sim, scrap_projectile_fire(r->projectiles, &def, NULL), "damage_type");
    def = shot(1);
    scrap_projectile_id id = {0};
    for (int i = 0; i < 200; i++)
        id = fire(r, def);
    assert_untouched(r->sim, scrap_projectile_fire(r->projectiles, &def, NULL), SCRAP_ERROR_FULL, "200");
    assert_bad(r->sim, scrap_projectile_set_motion(r->projectiles, id, scrap_v2(2e6f, 0), def.velocity),
               "position");
    assert_stale(r->sim, scrap_projectile_set_target(r->projectiles, id, (scrap_body_id){1, 1}), "target");
    assert_ok(scrap_projectile_destroy(r->projectiles, id));
    assert_stale(r->sim, scrap_projectile_destroy(r->projectiles, id), "projectile");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 150);
    assert_true(r->tally > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_for_its_time_without_a_world),
        cmocka_unit_test(a_hit_hurts_pushes_and_is_reported),
        cmocka_unit_test(none_leaves_a_room_of_thin_walls),
        cmocka_unit_test(its_sweep_agrees_with_the_worlds_shape_cast),
        cmocka_unit_test(it_passes_its_shooter_friends_sensors_and_what_it_masks),
        cmocka_unit_test(a_piercing_shot_hits_each_body_once),
        cmocka_unit_test(a_rocket_turns_no_faster_than_its_rate_and_hits),
        cmocka_unit_test(a_rocket_seeks_the_nearest_that_it_can_hurt),
        cmocka_unit_test(its_blast_spares_the_shooter),
        cmocka_unit_test(hooks_cancel_change_and_fire),
        cmocka_unit_test(a_hook_may_deflect_the_shot_or_destroy_anything),
        cmocka_unit_test(it_expires_at_the_edge_of_the_world),
        cmocka_unit_test(it_draws_each_shot_and_its_aim),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
