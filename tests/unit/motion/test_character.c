/* Added states, another engine's space, errors, memory and rewinding. */
#include "gym.h"

#include <scrapcore/physics.h>
#include <scrapcore/timer.h>

enum {
    GLIDE = 1 << 16
};

typedef struct glider {
    rig *gym;
    int entered, left;
    scrap_result meddling;
} glider;

static void spread_wings(void *user, scrap_motion *motion) {
    glider *wings = user;
    wings->entered++;
    wings->meddling = scrap_character_destroy(wings->gym->characters, motion->character);
    motion->velocity.y = NAN;
}

static void glide(void *user, scrap_motion *motion) {
    (void)user;
    motion->acceleration.y -= 5 * motion->velocity.y;
    if (motion->jump) {
        motion->velocity.y = 3;
        motion->jump = 0;
    }
    motion->next = motion->on_floor || !(motion->buttons & GLIDE) ? IN_AIR : 9999;
}

static void fold_wings(void *user, scrap_motion *motion) {
    (void)motion;
    ((glider *)user)->left++;
}

static void an_added_state_contributes_and_hands_back(void **state) {
    rig *g = *state;
    glider wings = {.gym = g};
    scrap_movement_state_def def = scrap_default_movement_state();
    def.name = "gliding";
    def.user = &wings;
    def.enter = spread_wings;
    def.update = glide;
    def.exit = fold_wings;
    uint32_t gliding;
    assert_ok(scrap_characters_add_state(g->characters, &def, &gliding));
    assert_string_equal(scrap_characters_state_name(g->characters, gliding), "gliding");
    assert_string_equal(scrap_characters_state_name(g->characters, gliding + 1), "");
    add_floor(g);
    enter(g, V(0, 10, 0), V(4, 0, 0));
    assert_ok(scrap_character_request_state(g->characters, g->hero, gliding));
    hold(g, STILL, GLIDE, 1);
    assert_int_equal(event_of(g, SCRAP_CHARACTER_MOVEMENT_CHANGED).to, SCRAP_MOVEMENT_FIRST_ADDED);
    hold(g, STILL, GLIDE, 120);
    assert_at(g->now.velocity, 4, -2, 0, 1e-3);
    hold(g, STILL, GLIDE | JUMP, 1);
    assert_int_equal(event_of(g, SCRAP_CHARACTER_JUMPED).from, gliding);
    hold_until(g, STILL, GLIDE, GROUNDED);
    assert_true(wings.entered == 1 && wings.left == 1 && wings.meddling == SCRAP_ERROR_STATE);
    assert_bad(g->sim, scrap_character_request_state(g->characters, g->hero, GROUNDED), "added");
}

static void a_ghost_passes_through_and_is_dug_out_after(void **state) {
    rig *g = *state;
    scrap_movement_state_def def = scrap_default_movement_state();
    def.flags = SCRAP_MOVEMENT_STATE_GHOST | SCRAP_MOVEMENT_STATE_WEIGHTLESS;
    for (int i = 0; i < SCRAP_MAX_ADDED_STATES; i++)
        assert_ok(scrap_characters_add_state(g->characters, &def, NULL));
    assert_refused(g->sim, scrap_characters_add_state(g->characters, &def, NULL), SCRAP_ERROR_FULL, "16");
    add_block(g, V(1, -9, -9), V(4, 9, 9));
    enter(g, STILL, V(3, 0, 0));
    assert_ok(scrap_character_request_state(g->characters, g->hero, SCRAP_MOVEMENT_FIRST_ADDED + 15));
    hold(g, STILL, 0, 60);
    assert_at(g->now.position, 3, 0, 0, 1e-3);
    assert_ok(scrap_character_request_state(g->characters, g->hero, IN_AIR));
    hold(g, STILL, 0, 1);
    assert_near(g->now.position.x, 4.4, 0.01);
}

static void a_teleport_lets_go_of_everything(void **state) {
    rig *g = *state;
    add_floor(g);
    g->hook_at = V(9, 0, 0);
    stand(g, STILL);
    hold(g, STILL, REEL, 20);
    assert_ok(scrap_character_teleport(g->characters, g->hero, V(0, 5, 0)));
    hold(g, STILL, REEL, 2);
    assert_true(g->now.movement == IN_AIR && g->now.grapple == SCRAP_GRAPPLE_IDLE);
    assert_at(g->now.velocity, 0, -1 / 3.0, 0, 1e-4);
}

/* An engine whose whole world is the plane y = 0. Its user value says when to talk nonsense. */
static bool cast_on_plane(void *user, const scrap_probe *probe, scrap_vec3 move, scrap_hit3 *hit) {
    float gap = probe->from.y - probe->radius;
    if (move.y >= 0 || gap + move.y > 0)
        return false;
    hit->solid = 1;
    hit->fraction = scrap_max(gap, 0) / -move.y;
    hit->point = scrap_vec3_add_scaled(V(probe->from.x, gap, probe->from.z), move, hit->fraction);
    hit->normal.y = *(bool *)user ? NAN : 1;
    return true;
}

static uint32_t touch_plane(void *user, const scrap_probe *probe, float reach, scrap_hit3 *hits,
                            uint32_t capacity) {
    hits[0] = (scrap_hit3){.solid = 1, .point = {probe->from.x, 0, probe->from.z}, .normal = {0, 1, 0}};
    hits[0].gap = *(bool *)user ? NAN : probe->from.y - probe->radius;
    return *(bool *)user ? capacity + 9 : hits[0].gap <= reach;
}

static void another_engine_can_be_the_space(void **state) {
    rig *g = *state;
    bool is_broken = false;
    scrap_space space = scrap_default_space();
    scrap_characters_def def = scrap_default_characters();
    scrap_characters *refused;
    assert_bad(g->sim, scrap_characters_create(g->sim, &def, &refused), "space");
    def.space = &space;
    assert_bad(g->sim, scrap_characters_create(g->sim, &def, &refused), "cast");
    space.user = &is_broken;
    space.cast = cast_on_plane;
    space.touch = touch_plane;
    assert_ok(scrap_characters_create(g->sim, &def, &g->characters));
    stand(g, V(0, 2, 0));
    g->hook_at = V(20, 0, 0);
    hold(g, STILL, REEL, 60);
    assert_true(g->now.grapple == SCRAP_GRAPPLE_PULLING && g->now.movement == GROUNDED);
    assert_near(g->now.velocity.x, 5, 0.05);
    is_broken = true;
    hold(g, STILL, 0, 60);
    assert_near(g->now.position.y, -5, 0.2);
}

static void bad_arguments_change_nothing(void **state) {
    rig *g = *state;
    enter(g, STILL, STILL);
    scrap_character_id gone = g->hero;
    enter(g, STILL, STILL);
    assert_true(scrap_character_exists(g->characters, g->hero) &&
                !scrap_character_exists(g->characters, gone));
    assert_stale(g->sim, scrap_character_teleport(g->characters, gone, STILL), "character");
    assert_true(scrap_character_get_status(g->characters, gone).movement_ticks == 0);
    scrap_vec3 nan = V(0, NAN, 0);
    assert_bad(g->sim, scrap_character_teleport(g->characters, g->hero, nan), "position");
    assert_bad(g->sim, scrap_character_apply_force(g->characters, g->hero, nan), "force");
    assert_bad(g->sim, scrap_character_apply_impulse(g->characters, g->hero, nan), "impulse");
    assert_bad(g->sim, scrap_character_set_velocity(g->characters, g->hero, nan), "velocity");
    scrap_character_input input = scrap_default_character_input();
    input.hook_aim = nan;
    assert_bad(g->sim, scrap_character_set_input(g->characters, g->hero, &input), "hook_aim");
    assert_bad(g->sim, scrap_character_set_input(g->characters, g->hero, NULL), "NULL");

    /* Every number of the def is checked. */
    for (size_t at = offsetof(scrap_character_def, position); at < offsetof(scrap_character_def, reserved);
         at += 4) {
        scrap_character_def def = scrap_default_character();
        memcpy((char *)&def + at, &nan.y, sizeof nan.y);
        if (at != offsetof(scrap_character_def, wall_mask) && at != offsetof(scrap_character_def, hook_mask))
            assert_bad(g->sim, scrap_character_create(g->characters, &def, NULL), "must be");
    }
    g->def.height = 0.5f;
    assert_bad(g->sim, scrap_character_tune(g->characters, g->hero, &g->def), "twice the radius");
    assert_refused(g->sim, scrap_characters_step(g->characters), SCRAP_ERROR_STATE, "tick");
    assert_true(scrap_characters_step(NULL) && scrap_character_create(NULL, NULL, NULL) &&
                scrap_character_destroy(NULL, gone));
    assert_true(scrap_characters_draw(NULL, NULL) && scrap_characters_add_state(NULL, NULL, NULL));
    assert_true(!scrap_character_next(NULL, &gone) && !scrap_characters_events(NULL, 0, NULL, 0));
}

static void any_legal_tuning_stays_finite(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(1, 0, -9), V(2, 9, 9));
    scrap_rng rng = scrap_rng_make(6);
    g->hook_at = V(1, 3, 0);
    for (int trial = 0; trial < 300; trial++) {
        enter(g, STILL, STILL);
        scrap_character_def def = g->def;
        for (size_t at = offsetof(scrap_character_def, radius); at < offsetof(scrap_character_def, reserved);
             at += 4) {
            scrap_character_def tried = def;
            memcpy((char *)&tried + at, &(float){scrap_rng_chance(&rng, 0.5f) ? 0 : 1e4f}, sizeof(float));
            if (scrap_rng_chance(&rng, 0.3f) &&
                scrap_character_tune(g->characters, g->hero, &tried) == SCRAP_OK)
                def = tried;
        }
        for (int tick = 0; tick < 30; tick++)
            hold(g, V(1, 0, 0.2f), scrap_rng_below(&rng, 8), 1);
        assert_between(scrap_vec3_length(g->now.position), 0, 1e5);
    }
}

static void note_line(void *user, scrap_vec2 from, scrap_vec2 to, uint32_t color) {
    (void)from;
    (void)color;
    scrap_vec2 *furthest = user;
    *furthest = scrap_vec2_length(to) > scrap_vec2_length(*furthest) ? to : *furthest;
}

static void a_flat_drawing_shows_the_rope_from_above(void **state) {
    rig *g = *state;
    add_floor(g);
    stand(g, STILL);
    g->hook_at = V(3, 0, -7);
    hold(g, STILL, HOOK, 1);
    scrap_vec2 furthest = {0};
    scrap_draw draw = scrap_default_draw();
    draw.user = &furthest;
    draw.line = note_line;
    assert_ok(scrap_characters_draw(g->characters, &draw));
    assert_between(scrap_vec2_distance(furthest, scrap_v2(3, 7)), 0, 1e-3);
}

/* Crates, a rope, a character on a moving course, a cooldown and the random stream, all in one sim. */
typedef struct yard {
    rig gym;
    scrap_world *world;
    scrap_body_id crates[50];
    struct tally {
        scrap_timer cooldown;
        scrap_vec3 move;
        uint32_t buttons, states_seen;
    } * tally;
} yard;

static void add_crates(yard *y) {
    scrap_world_def world = scrap_default_world();
    scrap_body_def body = scrap_default_body();
    scrap_shape_def shape = scrap_default_shape();
    scrap_body_id ground, links[16];
    assert_ok(scrap_world_create(y->gym.sim, &world, &y->world));
    for (int i = 0; i < 50; i++) {
        int row = i / 10;
        body.position = scrap_v2(1.2f * (float)(i % 10), 1.1f + 1.05f * (float)row);
        shape.geometry = scrap_box(0.5f, 0.5f);
        assert_ok(scrap_body_create(y->world, &body, &y->crates[i]));
        assert_ok(scrap_shape_create(y->world, y->crates[i], &shape, NULL));
    }
    body.type = SCRAP_BODY_STATIC;
    body.position = scrap_v2(0, 0);
    shape.geometry = scrap_box(100, 0.5f);
    assert_ok(scrap_body_create(y->world, &body, &ground));
    assert_ok(scrap_shape_create(y->world, ground, &shape, NULL));
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = ground;
    rope.anchor_a = scrap_v2(14, 10);
    rope.body_b = y->crates[49];
    assert_ok(scrap_rope_create(y->world, &rope, links, NULL));
}

static scrap_result create_yard(rig *g) {
    yard *y = (yard *)g;
    scrap_state_def tally = scrap_default_state();
    tally.item_size = sizeof *y->tally;
    assert_ok(scrap_block_create(g->sim, &tally, (void **)&y->tally));
    scrap_timer_repeat(&y->tally->cooldown, 20);
    add_crates(y);
    assert_ok(furnish_gym(g));
    g->of_triangles = true;
    add_floor(g);
    for (int i = 0; i < 4; i++) {
        scrap_vec2 out = scrap_vec2_from_angle((float)i * SCRAP_PI / 2);
        add_slab(g, V(3 * out.x, 0, 3 * out.y), V(-out.x, 0, -out.y));
    }
    assert_ok(scrap_solid_set_velocity(g->scene, add_block(g, V(-2, -1, -2), V(0, 0.2f, 2)), V(0, 0.1f, 0),
                                       V(0, 1, 0)));
    enter(g, V(1, 1, 1), STILL);
    return SCRAP_OK;
}

static void play_in_yard(rig *g, scrap_rng *rng) {
    yard *y = (yard *)g;
    look_at_hero(g);
    y->tally->states_seen |= 1u << g->now.movement | 8u << g->now.grapple;
    if (scrap_timer_step(&y->tally->cooldown)) {
        scrap_vec2 way = scrap_rng_on_circle(rng, 1);
        scrap_body_id crate = y->crates[scrap_rng_below(rng, 50)];
        y->tally->move = V(way.x, 0, way.y);
        y->tally->buttons = scrap_rng_below(rng, 8);
        scrap_vec2 knock = scrap_body_velocity(y->world, crate);
        assert_ok(scrap_character_apply_impulse(g->characters, g->hero, V(20 * knock.x, 0, 20 * knock.y)));
        assert_ok(scrap_body_set_velocity(y->world, crate, scrap_v2(g->now.velocity.x, 5)));
    }
    g->hook_at = scrap_vec3_add(scrap_vec3_scale(y->tally->move, 9), V(0, 6, 0));
    steer(g, y->tally->move, y->tally->buttons);
    assert_ok(scrap_world_step(y->world));
    assert_ok(scrap_scene_step(g->scene));
    assert_ok(scrap_characters_step(g->characters));
}

static void a_whole_game_rewinds(void **state) {
    (void)state;
    const scenario plan = {.rig_size = sizeof(yard), .create = create_yard, .play = play_in_yard};
    rig_run straight = {&plan, open_rig(&plan, 7)};
    for (int tick = 0; tick < 600; tick++)
        assert_ok(play_tick(&straight, NULL));
    rig *g = play_with_rollbacks(&plan, 600);
    assert_true(scrap_sim_hash(g->sim) == scrap_sim_hash(straight.rig->sim));
    assert_int_equal(((yard *)g)->tally->states_seen, 077);
    close_rig(g);
    close_rig(straight.rig);
}

static void prepare_scene(rig *g) {
    scrap_scene_def scene = scrap_default_scene();
    assert_ok(scrap_scene_create(g->sim, &scene, &g->scene));
    add_floor(g);
}

static scrap_result create_characters(rig *g) {
    scrap_space space = scrap_scene_space(g->scene);
    scrap_characters_def def = scrap_default_characters();
    def.space = &space;
    def.max_characters = 3000;
    return scrap_characters_create(g->sim, &def, &g->characters);
}

static scrap_result land_a_crowd(rig *g) {
    scrap_character_def def = scrap_default_character();
    while (scrap_character_create(g->characters, &def, NULL) == SCRAP_OK)
        continue;
    return scrap_characters_step(g->characters);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&(scenario){sizeof(rig), prepare_scene, create_characters, NULL, land_a_crowd});
}

static void a_steady_step_allocates_nothing(void **state) {
    (void)state;
    test_heap heap = {0};
    rig *g = prepare_rig(&(scenario){.rig_size = sizeof(rig)}, counted_sim_def(&heap));
    assert_ok(furnish_gym(g));
    enter(g, STILL, STILL);
    heap.fail_from = heap.allocations + 1;
    add_floor(g);
    for (uint32_t tick = 0; tick < 300; tick++)
        hold(g, V(1, 0, 0), tick / 9 % 8, 1);
    assert_int_equal(heap.allocations + 1, heap.fail_from);
    close_rig(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GYM(an_added_state_contributes_and_hands_back),
        IN_BOTH_GYMS(a_ghost_passes_through_and_is_dug_out_after),
        IN_GYM(a_teleport_lets_go_of_everything),
        IN_GYM(another_engine_can_be_the_space),
        IN_GYM(bad_arguments_change_nothing),
        IN_BOTH_GYMS(any_legal_tuning_stays_finite),
        IN_GYM(a_flat_drawing_shows_the_rope_from_above),
        cmocka_unit_test(a_whole_game_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
        cmocka_unit_test(a_steady_step_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
