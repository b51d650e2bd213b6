#include "room.h"

static scrap_result create_crowd(rig *r) {
    scrap_crowd_def def = scrap_default_crowd();
    def.max_agents = 400;
    def.world = r->world;
    return scrap_crowd_create(r->sim, &def, &r->crowd);
}

static scrap_agent_id add(rig *r, scrap_agent_def def, float x, float y, float heading) {
    if (!r->crowd)
        assert_ok(create_crowd(r));
    def.position = scrap_v2(x, y);
    def.heading = heading;
    scrap_agent_id agent;
    assert_ok(scrap_agent_create(r->crowd, &def, &agent));
    return agent;
}

static scrap_agent_id wish_for(rig *r, scrap_agent_id agent, scrap_wish_type kind, float x, float y,
                               float distance) {
    scrap_wish wish = scrap_default_wish();
    wish.type = kind;
    wish.point = scrap_v2(x, y);
    wish.distance = distance;
    assert_ok(scrap_agent_set_wish(r->crowd, agent, &wish));
    return agent;
}

static scrap_agent_id add_seeker(rig *r, float x, float y, float heading) {
    return wish_for(r, add(r, scrap_default_agent(), x, y, heading), SCRAP_WISH_SEEK, x + 1000, y, 0);
}

static scrap_agent_status run(rig *r, uint32_t ticks, scrap_agent_id watched) {
    for (; ticks > 0; ticks--) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_crowd_step(r->crowd));
        assert_ok(scrap_world_step(r->world));
        assert_ok(scrap_sim_end_tick(r->sim));
    }
    return scrap_agent_get_status(r->crowd, watched);
}

static void weights_are_cosines_and_the_turn_is_smooth(void **state) {
    rig *r = *state;
    scrap_agent_id agent =
        wish_for(r, add(r, scrap_default_agent(), 0, 0, 0), SCRAP_WISH_SEEK, 1000, 1000, 0);
    scrap_agent_status status = run(r, 1, agent);
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++)
        assert_near(status.weights[i], cos((i - 2.0) * SCRAP_TAU / 16), 1e-5);
    assert_int_equal(status.best, 2);
    assert_near(status.heading, 3.0 / 60, 1e-5);
    assert_near(run(r, 30, agent).heading, SCRAP_PI / 4, 1e-5);

    sketch drawn;
    scrap_draw pen = pen_for(&drawn);
    assert_ok(scrap_crowd_draw(r->crowd, &pen));
    assert_true(drawn.green >= 7 && drawn.red >= 7 && drawn.lines == drawn.green + drawn.red + 1);
}

static void a_heading_of_negative_weight_turns_faster(void **state) {
    rig *r = *state;
    assert_near(run(r, 1, add_seeker(r, 0, 0, 2.5f)).heading, 2.5 - 9.0 / 60, 1e-5);
}

static void walls_and_neighbours_weigh_more_as_they_near(void **state) {
    rig *r = *state;
    add_wall(r, 0, -100, 1, 0);
    float of_wall = 1, of_neighbour = 1;
    for (uint32_t i = 0; i < 4; i++) {
        float gap = 1.6f - 0.5f * (float)i, y = 10 + 10 * (float)i;
        wish_for(r, add(r, scrap_default_agent(), 0.5f, y, 0), SCRAP_WISH_MANUAL, 0, 0, 0);
        float wall = run(r, 1, add_seeker(r, -0.5f - gap, -y, 0)).weights[0];
        float neighbour = run(r, 1, add_seeker(r, -0.5f - gap, y, 0)).weights[0];
        assert_true(i == 0 ? wall == 1 && neighbour == 1 : wall < of_wall && neighbour < of_neighbour);
        of_wall = wall;
        of_neighbour = neighbour;
    }
    assert_true(of_wall < -1 && of_neighbour < -1);
}

static void a_wall_of_many_shapes_weighs_as_one(void **state) {
    rig *r = *state;
    add_wall(r, 1, 48, 2, 52);
    for (int32_t i = -20; i < 20; i++)
        add_wall(r, 1, (float)i / 10 - 0.01f, 2, (float)i / 10 + 0.11f);
    scrap_agent_id by_many = add_seeker(r, 0, 0, 0);
    scrap_agent_status by_one = run(r, 1, add_seeker(r, 0, 50, 0));
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++)
        assert_near(run(r, 0, by_many).weights[i], by_one.weights[i], 1e-4);
}

/* Each agent is compared with itself in a crowd of just those within its reach, which hashes otherwise. */
static void check_index(rig *r) {
    scrap_vec2 places[300];
    scrap_agent_id agents[300];
    for (uint32_t i = 0; i < 300; i++) {
        places[i] = scrap_rng_in_circle(r->senses.rng, 25);
        agents[i] = add_seeker(r, places[i].x, places[i].y, 0);
    }
    run(r, 1, agents[0]);
    for (uint32_t i = 0; i < 300; i += 3) {
        void *few;
        open_room(&few);
        /* A far-sighted agent makes one cell of the index hold all that is near. */
        scrap_agent_def giant = scrap_default_agent();
        giant.look_ahead = 1000;
        add(few, giant, 500, 500, 0);
        for (uint32_t j = 0; j < 300; j++) {
            if (j != i && scrap_vec2_distance(places[i], places[j]) < 4)
                add_seeker(few, places[j].x, places[j].y, 0);
        }
        scrap_agent_status alone = run(few, 1, add_seeker(few, places[i].x, places[i].y, 0));
        scrap_agent_status among = run(r, 0, agents[i]);
        assert_memory_equal(alone.weights, among.weights, sizeof alone.weights);
        close_room(&few);
    }
}

static void the_index_misses_no_neighbour(void **state) {
    check_index(*state);
}

static void nor_does_it_when_a_stray_makes_rows_share_buckets(void **state) {
    add_seeker(*state, 9e5f, -9e5f, 0);
    check_index(*state);
}

static void overlapping_agents_keep_moving_and_part(void **state) {
    rig *r = *state;
    scrap_agent_id a = add_seeker(r, 0, 0, 0), b = add_seeker(r, 0, 0, 0);
    scrap_agent_id c = wish_for(r, add(r, scrap_default_agent(), 0, 20, 0), SCRAP_WISH_STAND, 0, 0, 0);
    scrap_agent_id d = wish_for(r, add(r, scrap_default_agent(), 0.1f, 20, 0), SCRAP_WISH_STAND, 0, 0, 0);
    run(r, 10, a);
    for (uint32_t tick = 0; tick < 110; tick++)
        assert_true(scrap_vec2_length(run(r, 1, a).velocity) > 0.5f);
    assert_true(scrap_vec2_distance(run(r, 0, a).position, run(r, 0, b).position) > 1);
    assert_between(scrap_vec2_distance(run(r, 0, c).position, run(r, 0, d).position), 1, 1.6);
    assert_at(run(r, 0, c).velocity, 0, 0, 0);
}

static void a_heap_on_one_spot_spreads_out(void **state) {
    rig *r = *state;
    scrap_agent_id agents[200];
    for (uint32_t i = 0; i < 200; i++)
        agents[i] = add(r, scrap_default_agent(), 0, 0, 0);
    run(r, 600, agents[0]);
    uint32_t overlaps = 0;
    for (uint32_t i = 0; i < 200 * 200; i++)
        overlaps += i / 200 < i % 200 && scrap_vec2_distance(run(r, 0, agents[i / 200]).position,
                                                             run(r, 0, agents[i % 200]).position) < 1;
    assert_in_range(overlaps, 0, 5);
}

static void wanderers_bend_both_ways_and_each_its_own(void **state) {
    rig *r = *state;
    scrap_agent_id a = add(r, scrap_default_agent(), 0, 0, 0), b = add(r, scrap_default_agent(), 0, 900, 0);
    float last = 0, left = 0, right = 0, apart = 0;
    for (uint32_t tick = 0; tick < 1800; tick++) {
        float wished = scrap_vec2_angle(run(r, 1, a).wished), bend = scrap_wrap_angle(wished - last);
        assert_between(bend, -3.0 / 60, 3.0 / 60);
        *(bend > 0 ? &left : &right) += fabsf(bend);
        apart += fabsf(scrap_wrap_angle(wished - scrap_vec2_angle(run(r, 0, b).wished))) / 1800;
        last = wished;
    }
    assert_true(left > 3 && right > 3 && apart > 0.3f);
}

static void it_arrives_flees_and_keeps_a_distance(void **state) {
    rig *r = *state;
    scrap_agent_def def = scrap_default_agent();
    scrap_agent_id arriver = wish_for(r, add(r, def, 0, 0, 2), SCRAP_WISH_ARRIVE, 7, -3, 0);
    scrap_agent_id coward = wish_for(r, add(r, def, 101, 0, 3), SCRAP_WISH_FLEE, 100, 0, 0);
    scrap_agent_id shy = wish_for(r, add(r, def, 201, 0, 3), SCRAP_WISH_FLEE, 200, 0, 4);
    scrap_agent_id inner = wish_for(r, add(r, def, 301, 0, 3), SCRAP_WISH_KEEP_DISTANCE, 300, 0, 5);
    scrap_agent_id outer = wish_for(r, add(r, def, 412, 0, 0), SCRAP_WISH_KEEP_DISTANCE, 400, 0, 5);
    run(r, 400, arriver);
    for (uint32_t tick = 0; tick < 600; tick++) {
        assert_at(run(r, 1, arriver).position, 7, -3, 0.05);
        assert_between(scrap_vec2_distance(run(r, 0, shy).position, scrap_v2(200, 0)), 3, 40);
        assert_near(scrap_vec2_distance(run(r, 0, inner).position, scrap_v2(300, 0)), 5, 1.3);
        assert_near(scrap_vec2_distance(run(r, 0, outer).position, scrap_v2(400, 0)), 5, 1.3);
    }
    assert_at(run(r, 0, arriver).velocity, 0, 0, 0);
    assert_between(run(r, 0, coward).position.x, 130, 135);
}

static void a_seeker_rounds_a_pillar_and_reaches_a_goal_by_a_wall(void **state) {
    rig *r = *state;
    add_wall(r, 4, -1, 6, 1);
    add_wall(r, 12, -9, 13, 9);
    scrap_agent_id agent =
        wish_for(r, add(r, scrap_default_agent(), 0, 0, 0), SCRAP_WISH_ARRIVE, 11.4f, 0, 0);
    for (uint32_t tick = 0; tick < 720; tick++)
        assert_true(wall_distance(r, run(r, 1, agent).position) > 0.499f);
    assert_at(run(r, 0, agent).position, 11.4f, 0, 0.1);
}

static void a_fast_blind_agent_passes_no_wall(void **state) {
    rig *r = *state;
    add_wall(r, 9, -500, 9.05f, 500);
    scrap_agent_def def = scrap_default_agent();
    def.speed = 300;
    def.acceleration = 1e4f;
    def.wall_weight = 0;
    assert_near(run(r, 60, wish_for(r, add(r, def, 0, 0, 0), SCRAP_WISH_SEEK, 1000, 0, 0)).position.x, 8.5,
                0.01);
}

typedef struct habits {
    double clumped, clinging, speed; /* Shares of agents, and m/s, over the whole run. */
} habits;

static habits watch_blobs(float avoidance) {
    void *state;
    open_room(&state);
    rig *r = state;
    enclose(r, 14);
    add_wall(r, -8, -7, -4, -5);
    add_wall(r, 4, 3, 6, 9);
    scrap_agent_def def = scrap_default_agent();
    def.wall_weight = def.neighbour_weight = avoidance;
    scrap_agent_id blobs[50];
    scrap_vec2 at[50];
    for (uint32_t i = 0; i < 50; i++) {
        uint32_t row = i / 17;
        at[i] = scrap_v2((float)(i % 17) * 1.5f - 12, (float)row * 2 - 3);
        blobs[i] = add(r, def, at[i].x, at[i].y, (float)i);
    }
    habits seen = {0};
    const uint32_t samples = 10 * 60 * 2;
    for (uint32_t sample = 0; sample < samples; sample++) {
        run(r, 30, blobs[0]);
        for (uint32_t i = 0; i < 50; i++) {
            scrap_vec2 now = run(r, 0, blobs[i]).position;
            seen.speed += 2 * scrap_vec2_distance(at[i], now);
            at[i] = now;
        }
        for (uint32_t i = 0; i < 50; i++) {
            bool touches = false;
            for (uint32_t j = 0; j < 50; j++)
                touches |= j != i && scrap_vec2_distance(at[i], at[j]) < 2 * def.radius;
            seen.clumped += touches;
            seen.clinging += wall_distance(r, at[i]) < def.radius + 0.1f;
        }
    }
    close_room(&state);
    return (habits){seen.clumped / samples / 50, seen.clinging / samples / 50, seen.speed / samples / 50};
}

static void fifty_blobs_neither_clump_nor_cling_in_ten_minutes(void **state) {
    (void)state;
    habits with = watch_blobs(1), without = watch_blobs(0);
    print_message("touching another: %.2f%% with avoidance, %.2f%% without; at a wall: %.2f%%, %.2f%%; %.2f, "
                  "%.2f m/s\n",
                  100 * with.clumped, 100 * without.clumped, 100 * with.clinging, 100 * without.clinging,
                  with.speed, without.speed);
    assert_true(with.clumped < 0.01 && with.clumped < without.clumped / 20);
    assert_true(with.clinging < 0.01 && with.clinging < without.clinging / 20);
    assert_true(with.speed > 1.5);
}

static void an_agent_drives_its_body_while_that_is_in_the_world(void **state) {
    rig *r = *state;
    scrap_agent_def def = scrap_default_agent();
    def.body = add_body(r, SCRAP_BODY_DYNAMIC, scrap_v2(3, 4), scrap_circle(0.5f), 2);
    def.user = 99;
    scrap_agent_id agent = wish_for(r, add(r, def, 0, 0, 0), SCRAP_WISH_SEEK, 1000, 4, 0);
    assert_int_equal(run(r, 60, agent).user, 99);
    assert_at(scrap_body_position(r->world, def.body), 4.85f, 4, 0.05);
    def.speed = 1;
    assert_ok(scrap_agent_tune(r->crowd, agent, &def));
    assert_at(run(r, 30, agent).velocity, 1, 0, 1e-4);

    wish_for(r, agent, SCRAP_WISH_MANUAL, 0, 0, 0);
    assert_ok(scrap_body_set_velocity(r->world, def.body, scrap_v2(0, 5)));
    assert_ok(scrap_agent_set_pose(r->crowd, agent, scrap_v2(0, 0), 1));
    assert_at(run(r, 5, agent).velocity, 0, 5, 0);
    assert_exactly(run(r, 0, agent).heading, 1);

    scrap_vec2 last = run(r, 0, agent).position;
    assert_ok(scrap_body_destroy(r->world, def.body));
    assert_exactly(run(r, 1, add_seeker(r, last.x - 1.1f, last.y, 0)).weights[0], 1);
    assert_stale(r->sim, scrap_agent_tune(r->crowd, agent, &def), "body");
}

static void prepare_pen(rig *r) {
    add_world(r);
    enclose(r, 6);
}

static void play_crowd(rig *r, scrap_rng *rng) {
    scrap_agent_def def = scrap_default_agent();
    def.position = scrap_rng_in_circle(rng, 5);
    if (scrap_rng_chance(rng, 0.3f))
        assert_ok(scrap_agent_create(r->crowd, &def, NULL));
    for (scrap_agent_id agent = {0}; scrap_agent_next(r->crowd, &agent);) {
        uint32_t roll = scrap_rng_below(rng, 100);
        if (roll <= SCRAP_WISH_MANUAL)
            wish_for(r, agent, roll, def.position.x, def.position.y, 2);
        else if (roll == 99)
            assert_ok(scrap_agent_destroy(r->crowd, agent));
    }
    assert_ok(scrap_crowd_step(r->crowd));
}

static const scenario milling = {sizeof(rig), prepare_pen, create_crowd, play_crowd, NULL};

static void a_crowd_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&milling, 200);
    assert_true(scrap_crowd_count(r->crowd) > 10);
    close_rig(r);
}

static void refused_memory_leaves_no_trace(void **state) {
    (void)state;
    check_refused_memory(&milling);
}

static void a_step_allocates_nothing(void **state) {
    (void)state;
    test_heap heap = {0};
    rig *r = prepare_rig(&milling, counted_sim_def(&heap));
    assert_ok(create_crowd(r));
    uint32_t before = heap.allocations;
    for (uint32_t tick = 0; tick < 200; tick++)
        assert_ok(play_tick(&(rig_run){&milling, r}, NULL));
    assert_int_equal(heap.allocations, before);
    close_rig(r);
}

static void bad_calls_are_refused(void **state) {
    rig *r = *state;
    scrap_sim *sim = r->sim;
    scrap_crowd_def crowd = scrap_default_crowd();
    crowd.max_agents = 0;
    assert_bad(sim, scrap_crowd_create(sim, &crowd, &r->crowd), "max_agents");
    crowd.max_agents = 1;
    assert_ok(scrap_crowd_create(sim, &crowd, &r->crowd));
    scrap_agent_def def = scrap_default_agent();
    scrap_agent_id agent = add(r, def, 0, 0, 0);
    assert_untouched(sim, scrap_agent_create(r->crowd, &def, NULL), SCRAP_ERROR_FULL, "agents");
    assert_untouched(sim, scrap_crowd_step(r->crowd), SCRAP_ERROR_STATE, "no tick");
    def.urgency = 0.5f;
    assert_bad(sim, scrap_agent_tune(r->crowd, agent, &def), "urgency");
    assert_bad(sim, scrap_agent_set_pose(r->crowd, agent, scrap_v2(NAN, 0), 0), "position");
    scrap_wish wish = scrap_default_wish();
    wish.bias.x = NAN;
    assert_bad(sim, scrap_agent_set_wish(r->crowd, agent, &wish), "bias");
    wish.type = 7;
    assert_bad(sim, scrap_agent_set_wish(r->crowd, agent, &wish), "type");
    assert_true(scrap_agent_exists(r->crowd, agent));
    assert_ok(scrap_agent_destroy(r->crowd, agent));
    assert_stale(sim, scrap_agent_destroy(r->crowd, agent), "agent");
    assert_false(scrap_agent_exists(r->crowd, agent) || scrap_agent_next(NULL, &agent));
    assert_exactly(run(r, 1, agent).weights[0], 0);
    assert_int_equal(scrap_crowd_step(NULL), SCRAP_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        room_test(weights_are_cosines_and_the_turn_is_smooth),
        room_test(a_heading_of_negative_weight_turns_faster),
        room_test(walls_and_neighbours_weigh_more_as_they_near),
        room_test(a_wall_of_many_shapes_weighs_as_one),
        room_test(the_index_misses_no_neighbour),
        room_test(nor_does_it_when_a_stray_makes_rows_share_buckets),
        room_test(overlapping_agents_keep_moving_and_part),
        room_test(a_heap_on_one_spot_spreads_out),
        room_test(wanderers_bend_both_ways_and_each_its_own),
        room_test(it_arrives_flees_and_keeps_a_distance),
        room_test(a_seeker_rounds_a_pillar_and_reaches_a_goal_by_a_wall),
        room_test(a_fast_blind_agent_passes_no_wall),
        cmocka_unit_test(fifty_blobs_neither_clump_nor_cling_in_ten_minutes),
        room_test(an_agent_drives_its_body_while_that_is_in_the_world),
        cmocka_unit_test(a_crowd_rewinds),
        cmocka_unit_test(refused_memory_leaves_no_trace),
        cmocka_unit_test(a_step_allocates_nothing),
        room_test(bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
