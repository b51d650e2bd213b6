#include "chaos.h"

enum {
    HALF_SIZE = 9
};

chaos make_chaos(uint64_t seed, scrap_isa isa) {
    scrap_sim_def sim_def = scrap_default_sim();
    sim_def.seed = seed;
    scrap_world_def def = scrap_default_world();
    def.gravity.y = seed % 3 ? -10 : 0;
    def.max_bodies = 48;
    def.max_shapes = 80;
    def.max_tethers = 20;
    def.max_wrapping_tethers = 3;
    def.max_joints = 6;
    def.max_force_fields = 2;
    def.max_speed = CHAOS_MAX_SPEED;
    def.sleep_speed = 0.5f;
    def.sleep_delay = 0.1f;
    def.isa = isa;
    chaos made = {.world = make_world_in(&sim_def, &def)};
    scrap_state_def state = scrap_default_state();
    state.name = "chaos";
    state.item_size = sizeof(chaos_state);
    void *block;
    assert_ok(scrap_block_create(scrap_world_sim(made.world), &state, &block));
    made.state = block;
    add_room(made.world, HALF_SIZE, 1);
    return made;
}

/* All that one call may need, drawn beforehand so that no argument list draws twice. */
typedef struct dice {
    scrap_body_id body, other;
    scrap_shape_id shape;
    scrap_tether_id tether;
    scrap_vec2 place, vector;
    scrap_geometry geometry;
    float fraction;
    uint32_t bits, slot;
} dice;

/* Any body but the room; now and then a null handle. */
static scrap_body_id pick_body(const scrap_world *world, scrap_rng *rng) {
    scrap_body_id body = {0};
    for (uint32_t skip = 2 + scrap_rng_below(rng, scrap_world_get_stats(world).bodies); skip > 0; skip--)
        if (!scrap_body_next(world, &body))
            return (scrap_body_id){0};
    return body;
}

static dice roll(const scrap_world *world, scrap_rng *rng) {
    dice d = {0};
    d.body = pick_body(world, rng);
    d.other = pick_body(world, rng);
    for (uint32_t skip = scrap_rng_below(rng, 2); scrap_body_next_shape(world, d.body, &d.shape) && skip;)
        skip--;
    for (uint32_t skip = scrap_rng_below(rng, 20); scrap_tether_next(world, &d.tether) && skip;)
        skip--;
    d.place = random_point(rng, HALF_SIZE - 1);
    d.vector = random_point(rng, 1);
    d.geometry = random_geometry(rng, scrap_rng_range(rng, 0.2f, 1.5f));
    d.fraction = scrap_rng_float(rng);
    d.bits = scrap_rng_u32(rng);
    d.slot = scrap_rng_below(rng, CHAOS_KEPT_HANDLES);
    return d;
}

static bool one_in(const dice *d, uint32_t prime) {
    return d->bits % prime == 0;
}

static scrap_result create_some_shape(scrap_world *world, scrap_body_id body, const dice *d) {
    scrap_shape_def def = scrap_default_shape();
    def.geometry = scrap_geometry_moved(d->geometry, one_in(d, 3) ? d->vector : scrap_v2(0, 0), d->fraction);
    def.flags = one_in(d, 5) ? SCRAP_SHAPE_SENSOR : 0;
    def.density = one_in(d, 23) ? 0.0f : one_in(d, 11) ? 100.0f : 1.0f;
    def.material.restitution = one_in(d, 2) ? 0 : d->fraction;
    def.user = d->bits;
    const scrap_vec2 zigzag[] = {{-2, 0}, {-1, 0}, {0, d->fraction}, {2, -1}};
    if (one_in(d, 13))
        return scrap_chain_create(world, body, &def, zigzag, 4, one_in(d, 2), NULL);
    return scrap_shape_create(world, body, &def, NULL);
}

static scrap_result create_some_body(scrap_world *world, const dice *d) {
    scrap_body_def def = scrap_default_body();
    def.type = d->slot < 2 ? SCRAP_BODY_STATIC : d->slot == 2 ? SCRAP_BODY_KINEMATIC : SCRAP_BODY_DYNAMIC;
    def.position = d->place;
    def.velocity = scrap_vec2_scale(d->vector, one_in(d, 7) ? 80 : 1);
    def.linear_damping = def.angular_damping = d->fraction;
    def.user = d->bits;
    scrap_body_id body;
    scrap_result result = scrap_body_create(world, &def, &body);
    return result == SCRAP_OK ? create_some_shape(world, body, d) : result;
}

static scrap_result create_some_tether(scrap_world *world, const dice *d) {
    if (one_in(d, 11)) {
        scrap_rope_def rope = scrap_default_rope();
        rope.body_a = d->body;
        rope.anchor_b = d->place;
        rope.link_count = 1 + d->slot / 2;
        rope.radius = 0.2f;
        return scrap_rope_create(world, &rope, NULL, NULL);
    }
    scrap_tether_def def = tether_between(d->body, d->other, one_in(d, 3) ? 0.1f + 8 * d->fraction : 0);
    def.flags = d->slot % 4;
    def.anchor_a = one_in(d, 2) ? d->vector : scrap_v2(0, 0);
    return scrap_tether_create(world, &def, NULL);
}

static scrap_result create_some_joint(const chaos *game, const dice *d) {
    scrap_joint_def def = hinge_at(game->world, d->body, d->other, scrap_body_position(game->world, d->body));
    def.type = d->bits % 3;
    def.flags = d->slot % 4;
    def.groove_end = scrap_v2(2, d->fraction);
    def.max_angle = d->fraction;
    scrap_joint_destroy(game->world, game->state->joints[d->slot]);
    return scrap_joint_create(game->world, &def, &game->state->joints[d->slot]);
}

static scrap_result create_some_field(const chaos *game, const dice *d) {
    scrap_force_field_def def = scrap_default_force_field();
    def.type = d->bits % 4;
    def.body = one_in(d, 3) ? d->body : (scrap_body_id){0};
    def.position = d->place;
    def.radius = 1 + 5 * d->fraction;
    scrap_force_field_destroy(game->world, game->state->fields[d->slot % 3]);
    return scrap_force_field_create(game->world, &def, &game->state->fields[d->slot % 3]);
}

static scrap_result overwrite_state(scrap_world *world, const dice *d) {
    scrap_body_state state;
    scrap_result result = scrap_body_get_state(world, d->body, &state);
    if (result != SCRAP_OK)
        return result;
    state.center = scrap_vec2_add(state.center, d->vector);
    state.awake = d->bits & 1;
    return scrap_body_set_state(world, d->body, &state);
}

static scrap_result make_call(const chaos *game, const dice *d, uint32_t call) {
    scrap_world *world = game->world;
    scrap_joint_id joint = game->state->joints[d->slot];
    scrap_force_field_id field = game->state->fields[d->slot % 3];
    switch (call) {
    case 0:
        return scrap_body_destroy(world, d->body);
    case 1:
        return scrap_body_set_pose(world, d->body, d->place, 6 * d->fraction);
    case 2:
        return scrap_body_set_velocity(world, d->body, d->place);
    case 3:
        return scrap_body_set_type(world, d->body, (scrap_body_type)(d->slot < 3 ? d->slot : 0));
    case 4:
        return scrap_body_set_flags(world, d->body, d->bits % 8);
    case 5:
        return scrap_body_set_enabled(world, d->body, d->slot > 2);
    case 6:
        return scrap_body_set_mass(world, d->body, 50 * d->fraction * (float)(d->slot % 2), 0);
    case 7:
        return scrap_body_apply_force_at(world, d->body, d->place, d->vector);
    case 8:
        return scrap_body_apply_impulse(world, d->body, d->place);
    case 9:
        return scrap_body_ignore(world, d->body, d->other, one_in(d, 3));
    case 10:
        return overwrite_state(world, d);
    case 11:
        return create_some_shape(world, d->body, d);
    case 12:
        return scrap_shape_destroy(world, d->shape);
    case 13:
        return scrap_shape_set_geometry(world, d->shape, d->geometry);
    case 14:
        return scrap_shape_set_filter(world, d->shape, (scrap_filter){1 + d->bits % 3, 3, d->slot % 2});
    case 15:
        return scrap_shape_set_material(world, d->shape, (scrap_material){d->fraction, d->fraction});
    case 16:
        return scrap_tether_destroy(world, d->tether);
    case 17:
        return scrap_tether_reel(world, d->tether, 0.1f + 9 * d->fraction, (float)d->slot);
    case 18:
        return scrap_tether_set_length(world, d->tether, 0.1f + 9 * d->fraction);
    case 19:
        return scrap_tether_set_softness(world, d->tether, 50 * (float)(d->slot % 3), d->fraction);
    case 20:
        return scrap_tether_set_snap_tension(world, d->tether, 100 * d->fraction);
    case 21:
        return scrap_world_cut_tethers(world, d->place, d->vector, NULL);
    case 22:
        return create_some_joint(game, d);
    case 23:
        return scrap_joint_destroy(world, joint);
    case 24:
        return scrap_joint_set_motor(world, joint, d->place.x, 20 * d->fraction);
    case 25:
        return create_some_field(game, d);
    case 26:
        return scrap_force_field_set_position(world, field, d->place);
    case 27:
        return scrap_body_set_user(world, d->body, d->bits);
    case 28:
        return scrap_body_wake(world, d->body);
    case 29:
        return scrap_body_set_angular_velocity(world, d->body, d->place.x);
    default:
        return call < 34 ? create_some_tether(world, d) : create_some_body(world, d);
    }
}

static void digest(const chaos *game, const void *bytes, size_t size) {
    game->state->digest = game->state->digest * 31 + scrap_hash(bytes, size);
}

static void ask_questions(const chaos *game, const dice *d) {
    scrap_world *world = game->world;
    scrap_pose pose = scrap_pose_at(d->place, d->fraction);
    scrap_hit hits[14] = {0};
    scrap_world_cast_ray_all(world, NULL, d->place, d->vector, hits, 3);
    scrap_world_overlap(world, NULL, d->geometry, pose, hits + 3, 3);
    scrap_body_touching(world, d->body, hits + 6, 3);
    scrap_sensor_visitors(world, d->shape, hits + 9, 3);
    scrap_world_cast_shape(world, NULL, d->geometry, pose, d->vector, hits + 12);
    scrap_world_nearest(world, NULL, d->place, 5, hits + 13);
    digest(game, hits, sizeof hits);
    scrap_vec2 force = scrap_joint_force(world, game->state->joints[d->slot]);
    const float readings[] = {scrap_tether_tension(world, d->tether), scrap_tether_span(world, d->tether),
                              force.x, force.y};
    digest(game, readings, sizeof readings);
}

static void meddle(const chaos *game, uint32_t most_calls) {
    scrap_rng *rng = scrap_sim_rng(scrap_world_sim(game->world), 0);
    for (uint32_t calls = scrap_rng_below(rng, most_calls + 1); calls > 0; calls--) {
        dice d = roll(game->world, rng);
        scrap_result result = make_call(game, &d, scrap_rng_below(rng, 39));
        assert_in_range(result, SCRAP_OK, SCRAP_ERROR_FULL);
        digest(game, &result, sizeof result);
        if (scrap_rng_chance(rng, 0.3f))
            ask_questions(game, &d);
    }
}

scrap_result step_chaos(void *game, const void *input) {
    (void)input;
    const chaos *own = game;
    scrap_sim *sim = scrap_world_sim(own->world);
    /* Quiet spells let bodies fall asleep. */
    bool quiet = scrap_sim_tick(sim) % 100 >= 70;
    assert_ok(scrap_sim_begin_tick(sim));
    meddle(own, quiet ? 0 : 3);
    assert_ok(scrap_world_step(own->world));
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(own->world, i, &event, 1); i++)
        digest(own, &event, sizeof event);
    meddle(own, quiet ? 0 : 2);
    return scrap_sim_end_tick(sim);
}
