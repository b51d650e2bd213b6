#include "scene.h"

void check_vec2(scrap_vec2 value, double x, double y, double tolerance, const char *text, const char *file,
                int line) {
    if (fabs(value.x - x) <= tolerance && fabs(value.y - y) <= tolerance)
        return;
    print_error("%s is (%.9g, %.9g), not within %g of (%.9g, %.9g)\n", text, value.x, value.y, tolerance, x,
                y);
    _fail(file, line);
}

scrap_world *make_world_in(const scrap_sim_def *sim_def, const scrap_world_def *def) {
    scrap_sim *sim;
    scrap_world *world;
    assert_ok(scrap_sim_create(sim_def, &sim));
    assert_ok(scrap_world_create(sim, def, &world));
    return world;
}

scrap_world *make_world(const scrap_world_def *def) {
    scrap_sim_def sim_def = scrap_default_sim();
    return make_world_in(&sim_def, def);
}

scrap_world *make_earth(void) {
    scrap_world_def def = scrap_default_world();
    return make_world(&def);
}

scrap_world *make_space(void) {
    scrap_world_def def = scrap_default_world();
    def.gravity = scrap_v2(0, 0);
    return make_world(&def);
}

void free_world(scrap_world *world) {
    scrap_sim_destroy(scrap_world_sim(world));
}

uint64_t hash_of(const scrap_world *world) {
    uint64_t hash = scrap_sim_hash(scrap_world_sim(world));
    assert_int_not_equal(hash, 0);
    return hash;
}

void step(scrap_world *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(scrap_world_sim(world)));
        assert_ok(scrap_world_step(world));
        assert_ok(scrap_sim_end_tick(scrap_world_sim(world)));
    }
}

tally step_counting(scrap_world *world, int ticks) {
    tally seen = {0};
    for (int tick = 0; tick < ticks; tick++) {
        step(world, 1);
        scrap_world_event event;
        for (uint32_t i = 0; scrap_world_events(world, i, &event, 1); i++) {
            assert_in_range(event.kind, SCRAP_WORLD_CONTACT_BEGIN, SCRAP_WORLD_JOINT_GONE);
            seen.count[event.kind]++;
            seen.last[event.kind] = event;
        }
    }
    return seen;
}

uint32_t count_events(const scrap_world *world) {
    uint32_t count = 0;
    for (scrap_world_event event; scrap_world_events(world, count, &event, 1);)
        count++;
    return count;
}

scrap_body_id create_body(scrap_world *world, const scrap_body_def *def) {
    scrap_body_id body;
    assert_ok(scrap_body_create(world, def, &body));
    return body;
}

scrap_shape_id create_shape(scrap_world *world, scrap_body_id body, const scrap_shape_def *def) {
    scrap_shape_id shape;
    assert_ok(scrap_shape_create(world, body, def, &shape));
    return shape;
}

scrap_tether_id create_tether(scrap_world *world, const scrap_tether_def *def) {
    scrap_tether_id tether;
    assert_ok(scrap_tether_create(world, def, &tether));
    return tether;
}

scrap_joint_id create_joint(scrap_world *world, const scrap_joint_def *def) {
    scrap_joint_id joint;
    assert_ok(scrap_joint_create(world, def, &joint));
    return joint;
}

scrap_force_field_id create_field(scrap_world *world, const scrap_force_field_def *def) {
    scrap_force_field_id field;
    assert_ok(scrap_force_field_create(world, def, &field));
    return field;
}

scrap_body_id add_body(scrap_world *world, scrap_body_type type, scrap_vec2 position) {
    scrap_body_def def = scrap_default_body();
    def.type = type;
    def.position = position;
    return create_body(world, &def);
}

scrap_shape_id add_shape(scrap_world *world, scrap_body_id body, scrap_geometry geometry) {
    scrap_shape_def def = scrap_default_shape();
    def.geometry = geometry;
    return create_shape(world, body, &def);
}

scrap_shape_id add_sensor(scrap_world *world, scrap_body_id body, scrap_geometry geometry) {
    scrap_shape_def def = scrap_default_shape();
    def.geometry = geometry;
    def.flags = SCRAP_SHAPE_SENSOR;
    return create_shape(world, body, &def);
}

scrap_body_id add_solid(scrap_world *world, scrap_body_type type, scrap_vec2 position,
                        scrap_geometry geometry) {
    scrap_body_id body = add_body(world, type, position);
    add_shape(world, body, geometry);
    return body;
}

scrap_body_id add_ball(scrap_world *world, scrap_vec2 position, float radius) {
    return add_solid(world, SCRAP_BODY_DYNAMIC, position, scrap_circle(radius));
}

scrap_body_id add_crate(scrap_world *world, scrap_vec2 position) {
    return add_solid(world, SCRAP_BODY_DYNAMIC, position, scrap_box(0.5f, 0.5f));
}

scrap_body_id add_weight(scrap_world *world, scrap_vec2 position, float mass) {
    scrap_body_def def = scrap_default_body();
    def.position = position;
    def.mass = mass;
    def.flags = SCRAP_BODY_NEVER_SLEEPS;
    return create_body(world, &def);
}

scrap_body_id add_pin(scrap_world *world, scrap_vec2 position) {
    return add_body(world, SCRAP_BODY_STATIC, position);
}

scrap_body_id add_wall(scrap_world *world, scrap_vec2 position, float half_width, float half_height) {
    return add_solid(world, SCRAP_BODY_STATIC, position, scrap_box(half_width, half_height));
}

scrap_body_id add_ground(scrap_world *world) {
    return add_wall(world, scrap_v2(0, -1), 100, 1);
}

scrap_body_id add_room(scrap_world *world, float half_size, float thickness) {
    scrap_body_id room = add_pin(world, scrap_v2(0, 0));
    float middle = half_size + thickness / 2, reach = half_size + thickness;
    for (int side = -1; side <= 1; side += 2) {
        float offset = (float)side * middle;
        add_shape(world, room, scrap_geometry_moved(scrap_box(thickness / 2, reach), scrap_v2(offset, 0), 0));
        add_shape(world, room, scrap_geometry_moved(scrap_box(reach, thickness / 2), scrap_v2(0, offset), 0));
    }
    return room;
}

scrap_tether_def tether_between(scrap_body_id a, scrap_body_id b, float length) {
    scrap_tether_def def = scrap_default_tether();
    def.body_a = a;
    def.body_b = b;
    def.length = length;
    return def;
}

scrap_tether_id tie(scrap_world *world, scrap_body_id a, scrap_body_id b, float length) {
    scrap_tether_def def = tether_between(a, b, length);
    return create_tether(world, &def);
}

scrap_joint_def hinge_at(const scrap_world *world, scrap_body_id a, scrap_body_id b, scrap_vec2 point) {
    scrap_joint_def def = scrap_default_joint();
    def.body_a = a;
    def.body_b = b;
    def.anchor_a = scrap_pose_unapply(scrap_body_pose(world, a), point);
    def.anchor_b = scrap_pose_unapply(scrap_body_pose(world, b), point);
    return def;
}

void set_surface(scrap_world *world, scrap_body_id body, float friction, float restitution) {
    for (scrap_shape_id shape = {0}; scrap_body_next_shape(world, body, &shape);)
        assert_ok(scrap_shape_set_material(world, shape, (scrap_material){friction, restitution}));
}

void launch(scrap_world *world, scrap_body_id body, float x, float y) {
    assert_ok(scrap_body_set_velocity(world, body, scrap_v2(x, y)));
}

void teleport(scrap_world *world, scrap_body_id body, float x, float y) {
    assert_ok(scrap_body_set_pose(world, body, scrap_v2(x, y), 0));
}

scrap_shape_id shape_of(const scrap_world *world, scrap_body_id body) {
    scrap_shape_id shape = {0};
    assert_true(scrap_body_next_shape(world, body, &shape));
    return shape;
}

float x_of(const scrap_world *world, scrap_body_id body) {
    return scrap_body_position(world, body).x;
}

float y_of(const scrap_world *world, scrap_body_id body) {
    return scrap_body_position(world, body).y;
}

float speed_of(const scrap_world *world, scrap_body_id body) {
    return scrap_vec2_length(scrap_body_velocity(world, body));
}

float distance_between(const scrap_world *world, scrap_body_id a, scrap_body_id b) {
    return scrap_vec2_distance(scrap_body_position(world, a), scrap_body_position(world, b));
}

/* Unlike fmax, this keeps a NaN, so that the assertion on the result fails. */
static double worse(double a, double b) {
    return a > b || isnan(a) ? a : b;
}

totals totals_of(const scrap_world *world) {
    totals sum = {0};
    for (scrap_body_id body = {0}; scrap_body_next(world, &body);) {
        if (scrap_body_get_type(world, body) != SCRAP_BODY_DYNAMIC)
            continue;
        scrap_vec2 center = scrap_body_center(world, body), velocity = scrap_body_velocity(world, body);
        double mass = scrap_body_mass(world, body), inertia = scrap_body_inertia(world, body);
        double speed = speed_of(world, body), spin = scrap_body_angular_velocity(world, body);
        sum.energy += (mass * speed * speed + inertia * spin * spin) / 2 -
                      mass * scrap_vec2_dot(scrap_world_gravity(world), center);
        sum.angular_momentum += inertia * spin + mass * scrap_vec2_cross(center, velocity);
        sum.momentum = scrap_vec2_add_scaled(sum.momentum, velocity, (float)mass);
        sum.top_speed = worse(sum.top_speed, speed);
    }
    return sum;
}

double worst_stretch(const scrap_world *world) {
    double worst = 0;
    for (scrap_tether_id tether = {0}; scrap_tether_next(world, &tether);)
        worst =
            worse(worst, (double)scrap_tether_span(world, tether) / scrap_tether_length(world, tether) - 1);
    return worst;
}

double measure_period(scrap_world *world, scrap_body_id body, float middle, int ticks) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int tick = 0; tick < ticks; tick++) {
        double before = x_of(world, body) - middle;
        step(world, 1);
        double after = x_of(world, body) - middle;
        if (before < 0 && after >= 0) {
            last = (tick + before / (before - after)) * TICK;
            if (crossings++ == 0)
                first = last;
        }
    }
    assert_true(crossings >= 2);
    return (last - first) / (crossings - 1);
}

scrap_vec2 grid_point(int index, int columns, float spacing) {
    int column = index % columns, row = index / columns;
    return scrap_v2((float)column * spacing, (float)row * spacing);
}

scrap_vec2 random_point(scrap_rng *rng, float half_size) {
    float x = scrap_rng_range(rng, -half_size, half_size);
    return scrap_v2(x, scrap_rng_range(rng, -half_size, half_size));
}

scrap_geometry random_geometry(scrap_rng *rng, float size) {
    float part = size * scrap_rng_range(rng, 0.2f, 0.7f);
    uint32_t corners = 3 + scrap_rng_below(rng, SCRAP_MAX_POLYGON_POINTS - 2);
    switch (scrap_rng_below(rng, 5)) {
    case 0:
        return scrap_circle(size);
    case 1:
        return scrap_capsule(scrap_v2(part - size, 0), scrap_v2(size - part, 0), part);
    case 2:
        return scrap_box(size * 0.7f, part);
    case 3:
        return scrap_regular_polygon(corners, size);
    default: {
        scrap_geometry rounded = scrap_regular_polygon(corners, part);
        rounded.radius = size - part;
        return rounded;
    }
    }
}
