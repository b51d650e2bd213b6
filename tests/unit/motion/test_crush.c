/* A character that a platform leaves no room. */
#include "gym.h"

static scrap_solid_id add_mover(rig *g, scrap_vec3 low, scrap_vec3 high) {
    scrap_solid_def def = block_def(g, low, high);
    def.user = 77;
    return add_solid(g, def);
}

static void drive(rig *g, scrap_solid_id solid, scrap_vec3 velocity) {
    assert_ok(scrap_solid_set_velocity(g->scene, solid, velocity, STILL));
}

/* Returns the number of crushes that began. */
static int endure(rig *g, scrap_vec3 move, int ticks) {
    int crushes = 0;
    for (int tick = 0; tick < ticks; tick++) {
        hold(g, move, 0, 1);
        crushes += event_of(g, SCRAP_CHARACTER_CRUSHED).kind != 0;
    }
    return crushes;
}

static void a_lift_under_a_ceiling_keeps_its_rider_and_says_so(void **state) {
    rig *g = *state;
    add_block(g, V(-9, 2.8f, -9), V(9, 2.9f, 9));
    scrap_solid_id lift = add_mover(g, V(-2, -0.2f, -2), V(2, 0, 2));
    stand(g, STILL);
    drive(g, lift, V(0, 2, 0));
    assert_int_equal(endure(g, STILL, 30), 0);
    assert_near(g->now.crush_depth, 0, 0);
    assert_int_equal(endure(g, STILL, 1), 1);
    assert_at(event_of(g, SCRAP_CHARACTER_CRUSHED).normal, 0, 1, 0, 1e-4);
    assert_int_equal(endure(g, STILL, 35), 0);
    assert_at(g->now.position, 0, 1, 0, 0.005);
    assert_at(g->now.velocity, 0, 0, 0, 1e-4);
    assert_near(g->now.crush_depth, 1.2, 0.005);
    assert_int_equal(g->now.crusher_user, 77);

    drive(g, lift, V(0, -2, 0));
    assert_int_equal(endure(g, STILL, 66), 0);
    assert_int_equal(g->now.movement, GROUNDED);
    assert_at(g->now.position, 0, 0, 0, 0.005);
    assert_true(g->now.crush_depth == 0 && g->now.crusher_user == 0);
}

static void a_press_holds_it_on_the_floor_and_it_can_walk_out(void **state) {
    rig *g = *state;
    add_floor(g);
    scrap_solid_id press = add_mover(g, V(-3, 2, -3), V(3, 9, 3));
    stand(g, STILL);
    drive(g, press, V(0, -3, 0));
    assert_int_equal(endure(g, STILL, 40), 1);
    drive(g, press, STILL);
    assert_int_equal(endure(g, STILL, 60), 0);
    assert_at(g->now.position, 0, 0, 0, 0.005);
    assert_near(g->now.crush_depth, 1.8, 0.005);
    assert_int_equal(endure(g, V(1, 0, 0), 60), 0);
    assert_true(g->now.position.x > 3.35f && g->now.crush_depth == 0);
    assert_near(g->now.position.y, 0, 0.005);
}

static void a_ram_is_not_walked_through_and_a_teleport_or_its_end_frees(void **state) {
    rig *g = *state;
    add_floor(g);
    add_block(g, V(1, 0, -5), V(1.05f, 4, 5));
    for (int destroys = 0; destroys < 2; destroys++) {
        scrap_solid_id ram = add_mover(g, V(-6, 0, -5), V(-1, 4, 5));
        stand(g, STILL);
        drive(g, ram, V(1.8f, 0, 0));
        assert_int_equal(endure(g, STILL, 60), 1);
        drive(g, ram, STILL);
        assert_int_equal(endure(g, V(-1, 0, 0), 60), 0);
        assert_at(g->now.position, 0.65, 0, 0, 0.005);
        assert_near(g->now.crush_depth, 0.5, 0.005);
        assert_ok(destroys ? scrap_solid_destroy(g->scene, ram)
                           : scrap_character_teleport(g->characters, g->hero, V(9, 0, 0)));
        assert_int_equal(endure(g, STILL, 1), 0);
        assert_near(g->now.crush_depth, 0, 0);
        if (!destroys)
            assert_ok(scrap_solid_destroy(g->scene, ram));
    }
}

static void standing_up_under_a_low_ceiling_is_reported_too(void **state) {
    rig *g = *state;
    add_floor(g);
    add_mover(g, V(-2, 1.6f, -2), V(2, 5, 2));
    g->def.height = 1;
    stand(g, STILL);
    g->def.height = 1.8f;
    assert_ok(scrap_character_tune(g->characters, g->hero, &g->def));
    assert_int_equal(endure(g, STILL, 30), 1);
    assert_at(g->now.position, 0, 0, 0, 0.005);
    assert_near(g->now.crush_depth, 0.2, 0.005);
}

static void a_cabin_that_crushes_with_its_wall_is_still_a_floor(void **state) {
    rig *g = *state;
    const scrap_vec3 corners[] = {{-1, 0, -5}, {-1, 0, 5}, {5, 0, 5}, {5, 0, -5}, {-1, 4, -5}, {-1, 4, 5}};
    scrap_solid_id cabin =
        add_mesh(g, make_mesh(g, corners, 6, (uint32_t[]){0, 1, 2, 0, 2, 3, 0, 4, 5, 0, 5, 1}, 4));
    add_block(g, V(1, 0.1f, -5), V(2, 4, 5));
    stand(g, STILL);
    drive(g, cabin, V(1, 0, 0));
    assert_int_equal(endure(g, STILL, 96), 1);
    drive(g, cabin, STILL);
    assert_int_equal(endure(g, STILL, 60), 0);
    assert_at(g->now.position, 0.65, 0, 0, 0.005);
    assert_near(g->now.crush_depth, 0.3, 0.01);
}

static void jaws_hold_it_until_they_open(void **state) {
    rig *g = *state;
    add_floor(g);
    scrap_solid_id left = add_mover(g, V(-5, 0, -5), V(-1, 4, 5)),
                   right = add_mover(g, V(1, 0, -5), V(5, 4, 5));
    stand(g, STILL);
    for (int opens = 0; opens < 2; opens++) {
        drive(g, left, V(opens ? -1 : 1, 0, 0));
        drive(g, right, V(opens ? 1 : -1, 0, 0));
        assert_int_equal(endure(g, STILL, 57), !opens);
        assert_near(g->now.crush_depth, opens ? 0 : 0.6, 0.01);
    }
    assert_at(g->now.position, 0, 0, 0, 0.31);
}

/* Of the capsule's axis from a box about the origin. */
static float clearance_from(const rig *g, scrap_transform pose, scrap_vec3 half) {
    float least = INFINITY;
    for (int i = 0; i <= 22; i++) {
        scrap_vec3 at =
            scrap_transform_unapply(pose, scrap_vec3_add(g->now.position, V(0, 0.35f + 0.05f * (float)i, 0)));
        least = scrap_min(
            least, scrap_vec3_length(V(scrap_max(fabsf(at.x) - half.x, 0), scrap_max(fabsf(at.y) - half.y, 0),
                                       scrap_max(fabsf(at.z) - half.z, 0))));
    }
    return least;
}

static scrap_vec3 any_vector(scrap_rng *rng, float low, float high) {
    float x = scrap_rng_range(rng, low, high), y = scrap_rng_range(rng, low, high);
    return V(x, y, scrap_rng_range(rng, low, high));
}

/* Boxes of all sizes, turned and turning, go through a small room with thin walls while the hero flails. */
static void it_never_leaves_a_room_nor_is_in_a_platform_unreported(void **state) {
    rig *g = *state;
    add_block(g, V(-2, -0.05f, -2), V(2, 0, 2));
    add_block(g, V(-2, 3, -2), V(2, 3.05f, 2));
    for (int side = 0; side < 2; side++) {
        float at = side ? 1.5f : -1.55f;
        add_block(g, V(at, -1, -2), V(at + 0.05f, 4, 2));
        add_block(g, V(-2, -1, at), V(2, 4, at + 0.05f));
    }
    int crushes = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        scrap_rng rng = scrap_rng_make(seed);
        scrap_vec3 half = any_vector(&rng, 0.05f, 3), way = scrap_vec3_normalize(any_vector(&rng, -1, 1));
        scrap_solid_def def = block_def(g, scrap_vec3_scale(half, -1), half);
        float speed = scrap_rng_range(&rng, 1, seed % 4 ? 5 : 15);
        if (seed % 2)
            def.pose.rotation = scrap_quat_between(V(0, 1, 0), any_vector(&rng, -1, 1));
        else
            way = seed % 6 ? V(0, seed % 6 == 2 ? 1 : -1, 0) : V(1, 0, 0);
        def.pose.position = scrap_vec3_add_scaled(V(0, 1, 0), way, -7);
        def.velocity = scrap_vec3_scale(way, speed);
        def.spin = seed % 3 ? STILL : any_vector(&rng, -0.5f, 0.5f);
        stand(g, STILL);
        scrap_solid_id box = add_solid(g, def);
        scrap_vec3 move = STILL;
        for (int tick = 0; (float)tick < 60 * 16 / speed; tick++) {
            move = tick % 20 == 0 && seed % 5 ? any_vector(&rng, -1, 1) : move;
            hold(g, move, seed % 7 < 3 && tick % 50 == 0 ? JUMP : 0, 1);
            crushes += event_of(g, SCRAP_CHARACTER_CRUSHED).kind != 0;
            scrap_vec3 at = g->now.position;
            if (fabsf(at.x) > 1.165f || fabsf(at.z) > 1.165f || at.y < -0.015f || at.y > 1.215f)
                fail_msg("seed %d, tick %d: in the room's wall, at %g %g %g", (int)seed, tick, (double)at.x,
                         (double)at.y, (double)at.z);
            if (clearance_from(g, scrap_solid_pose(g->scene, box), half) < 0.33f && g->now.crush_depth == 0)
                fail_msg("seed %d, tick %d: in the platform, unreported", (int)seed, tick);
        }
        assert_near(g->now.crush_depth, 0, 0);
        assert_ok(scrap_solid_destroy(g->scene, box));
    }
    assert_true(crushes > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH_GYMS(a_lift_under_a_ceiling_keeps_its_rider_and_says_so),
        IN_BOTH_GYMS(a_press_holds_it_on_the_floor_and_it_can_walk_out),
        IN_BOTH_GYMS(a_ram_is_not_walked_through_and_a_teleport_or_its_end_frees),
        IN_BOTH_GYMS(standing_up_under_a_low_ceiling_is_reported_too),
        IN_BOTH_GYMS(jaws_hold_it_until_they_open),
        IN_GYM(a_cabin_that_crushes_with_its_wall_is_still_a_floor),
        IN_BOTH_GYMS(it_never_leaves_a_room_nor_is_in_a_platform_unreported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
