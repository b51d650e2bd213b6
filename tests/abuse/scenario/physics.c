/* The arena, and the pilots who tow crates through it. tests/determinism/physics.c goes deeper. */
#include "parts.h"

static void run_backwards(void *user, uint32_t count, scrap_task_fn task, void *context) {
    (void)user;
    while (count-- > 0)
        task(context, count);
}

static void create(scenario *s) {
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    def.max_bodies = def.max_shapes = 96;
    def.max_tethers = def.max_joints = 24;
    def.max_wrapping_tethers = def.max_force_fields = 4;
    def.isa = s->options.isa;
    def.workers = s->options.workers;
    def.parallel_for = run_backwards;
    scrap_world_create(s->sim, &def, &s->world);
}

scrap_body_id add_body(scenario *s, scrap_body_type type, scrap_vec2 position, scrap_geometry geometry,
                       uint32_t category) {
    scrap_body_def def = scrap_default_body();
    def.type = type;
    def.position = position;
    def.linear_damping = def.angular_damping = 1;
    scrap_body_id body;
    scrap_body_create(s->world, &def, &body);
    scrap_shape_def shape = scrap_default_shape();
    shape.geometry = geometry;
    shape.filter.category = category;
    shape.material.restitution = 0.4f;
    scrap_shape_create(s->world, body, &shape, NULL);
    return body;
}

scrap_body_id build_pilot(void *game, scrap_item_id id, void *item) {
    (void)item;
    return add_body(game, SCRAP_BODY_DYNAMIC, scrap_v2(3 * (float)id.index, 0), scrap_circle(0.5f), PILOTS);
}

scrap_body_id build_crate(void *game, scrap_item_id id, void *item) {
    (void)id;
    scrap_geometry outline = scrap_regular_polygon(3 + ((crate *)item)->rank % 5, 0.6f);
    return add_body(game, SCRAP_BODY_DYNAMIC, scrap_v2(0, 0), outline, CRATES);
}

scrap_vec2 pilot_position(const scenario *s, uint32_t seat) {
    return scrap_body_position(s->world, s->state->pilots[seat].body);
}

static void add_arena(scenario *s) {
    static const scrap_vec2 corners[] = {{-HALF_WIDTH, -HALF_HEIGHT},
                                         {HALF_WIDTH, -HALF_HEIGHT},
                                         {HALF_WIDTH, HALF_HEIGHT},
                                         {-HALF_WIDTH, HALF_HEIGHT}};
    scrap_body_def def = scrap_default_body();
    def.type = SCRAP_BODY_STATIC;
    scrap_body_id ground;
    scrap_body_create(s->world, &def, &ground);
    scrap_shape_def shape = scrap_default_shape();
    scrap_chain_create(s->world, ground, &shape, corners, LENGTH_OF(corners), true, NULL);
    shape.flags = SCRAP_SHAPE_SENSOR;
    shape.geometry = scrap_circle(2);
    shape.filter.category = TOYS;
    scrap_shape_create(s->world, ground, &shape, NULL);
    add_body(s, SCRAP_BODY_STATIC, scrap_v2(-5, 2), scrap_box(0.5f, 2), WALLS);
    add_body(s, SCRAP_BODY_STATIC, scrap_v2(6, -3), scrap_circle(1), WALLS);

    scrap_force_field_def well = scrap_default_force_field();
    well.radius = 9;
    well.strength = 1;
    scrap_force_field_create(s->world, &well, &s->state->well);
}

/* A mill that swings a rope, and winds a ball around a post. */
static void add_mill(scenario *s) {
    scrap_joint_def hinge = scrap_default_joint();
    hinge.body_a = add_body(s, SCRAP_BODY_STATIC, scrap_v2(14, 6), scrap_circle(0.2f), WALLS);
    hinge.body_b = add_body(s, SCRAP_BODY_DYNAMIC, scrap_v2(14, 6), scrap_box(1.5f, 0.2f), TOYS);
    hinge.motor_speed = 2;
    hinge.motor_torque = 200;
    scrap_joint_create(s->world, &hinge, &s->state->hinge);
    scrap_rope_def rope = scrap_default_rope();
    rope.body_a = hinge.body_b;
    rope.anchor_a = scrap_v2(1.5f, 0);
    rope.anchor_b = scrap_v2(18, 6);
    rope.link_count = 5;
    rope.filter.category = TOYS;
    scrap_rope_create(s->world, &rope, NULL, NULL);

    add_body(s, SCRAP_BODY_STATIC, scrap_v2(14, -7), scrap_regular_polygon(5, 0.4f), WALLS);
    scrap_tether_def line = scrap_default_tether();
    line.body_a = add_body(s, SCRAP_BODY_STATIC, scrap_v2(14, -6), scrap_circle(0.1f), TOYS);
    line.body_b = add_body(s, SCRAP_BODY_DYNAMIC, scrap_v2(18, -6), scrap_circle(0.3f), TOYS);
    line.flags = SCRAP_TETHER_WRAPS;
    line.wrap_mask = WALLS;
    scrap_tether_create(s->world, &line, NULL);
    scrap_body_set_velocity(s->world, line.body_b, scrap_v2(0, -15));
}

static void fill(scenario *s) {
    add_arena(s);
    add_mill(s);
    for (uint32_t seat = 0; seat < SEATS; seat++)
        s->state->pilots[seat].body = build_pilot(s, (scrap_item_id){seat, 0}, NULL);
}

static void tow_nearest_crate(scenario *s, uint32_t seat) {
    scrap_query_def query = scrap_default_query();
    query.mask = CRATES;
    scrap_hit hit;
    if (!scrap_world_nearest(s->world, &query, pilot_position(s, seat), 8, &hit))
        return;
    scrap_tether_def def = scrap_default_tether();
    def.body_a = s->state->pilots[seat].body;
    def.body_b = hit.party.body;
    def.snap_tension = seat == 0 ? 0 : 8;
    scrap_tether_create(s->world, &def, &s->state->pilots[seat].tow);
    scrap_tether_reel(s->world, s->state->pilots[seat].tow, 1.5f, 2);
    scrap_sim_cue(s->sim, 0, seat, hit.point, 1);
}

void move_pilots(void *game, const void *inputs) {
    scenario *s = game;
    s->moves++;
    for (uint32_t seat = 0; seat < SEATS; seat++) {
        const seat_input *input = (const seat_input *)inputs + seat;
        pilot *own = &s->state->pilots[seat];
        if (!scrap_body_exists(s->world, own->body))
            continue;
        scrap_vec2 thrust = scrap_v2((float)input->x / 8, (float)input->y / 8);
        scrap_body_apply_force(s->world, own->body, scrap_vec2_sub(thrust, pilot_position(s, seat)));
        own->fuel += scrap_vec2_length(thrust) / 1000;
        bool is_towing = scrap_tether_exists(s->world, own->tow);
        if (input->fire && !is_towing)
            tow_nearest_crate(s, seat);
        else if (!input->fire && is_towing)
            scrap_tether_destroy(s->world, own->tow);
    }
    scrap_world_step(s->world);
}

static void step(scenario *s, const seat_input *inputs) {
    move_pilots(s, inputs);
    NOTE_EVENTS(s, SEEN_WORLD, scrap_world_event, scrap_world_events, s->world, kind);
    scrap_hit hits[8] = {0};
    scrap_vec2 from = pilot_position(s, 0), way = scrap_rng_on_circle(dice(s), 30);
    scrap_world_cast_ray_all(s->world, NULL, from, way, hits, 4);
    scrap_world_overlap(s->world, NULL, scrap_box(3, 1), scrap_pose_at(from, way.x), hits + 4, 3);
    scrap_body_touching(s->world, s->state->pilots[0].body, hits + 7, 1);
    digest(s, hits, sizeof hits);
}

const scenario_part physics_part = {create, fill, step};
