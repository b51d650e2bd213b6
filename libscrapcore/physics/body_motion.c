/* Reading and changing where a body is and how it moves. */
#include "physics/wrap.h"

#include <float.h>

static const scrap_pose identity = {{0, 0}, {1, 0}};

static scrap_pose previous_pose(const scrap_world *world, uint32_t body) {
    const sc_body_columns *b = &world->body;
    scrap_rot rotation = {b->last_c[body], b->last_s[body]};
    scrap_vec2 arm = v2_rotate(rotation, v2_sub(v2(0, 0), world->bodies[body].local_center));
    return (scrap_pose){v2_add(v2(b->last_x[body], b->last_y[body]), arm), rotation};
}

scrap_pose scrap_body_pose(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? sc_pose(world, body.index) : identity;
}

scrap_pose scrap_body_previous_pose(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? previous_pose(world, body.index) : identity;
}

scrap_vec2 scrap_body_position(const scrap_world *world, scrap_body_id body) {
    return scrap_body_pose(world, body).position;
}

float scrap_body_angle(const scrap_world *world, scrap_body_id body) {
    scrap_rot rotation = scrap_body_pose(world, body).rotation;
    return scrap_atan2(rotation.s, rotation.c);
}

scrap_vec2 scrap_body_center(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? sc_center(world, body.index) : v2(0, 0);
}

scrap_vec2 scrap_body_velocity(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? sc_velocity(world, body.index) : v2(0, 0);
}

float scrap_body_angular_velocity(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? world->body.w[body.index] : 0;
}

scrap_vec2 scrap_body_velocity_at(const scrap_world *world, scrap_body_id body, scrap_vec2 point) {
    if (!scrap_body_exists(world, body) || !sc_finite2(point))
        return v2(0, 0);
    scrap_vec2 arm = v2_sub(point, sc_center(world, body.index));
    return v2_add_scaled(sc_velocity(world, body.index), v2_perp(arm), world->body.w[body.index]);
}

bool scrap_body_is_awake(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) && sc_is_awake(world, body.index);
}

uint32_t scrap_world_poses_sized(const scrap_world *world, scrap_body_poses *poses, uint32_t capacity,
                                 size_t item_size) {
    uint32_t count = 0;
    if (!world)
        return 0;
    SC_FOR_SLOTS (body, &world->body_slots) {
        if (!sc_is_enabled(world, body))
            continue;
        scrap_body_poses item = {sc_body_id(world, body), world->bodies[body].set.user,
                                 previous_pose(world, body), sc_pose(world, body)};
        if (poses && count < capacity)
            sc_copy_out((char *)poses + count * item_size, item_size, &item, sizeof item);
        count++;
    }
    return sc_filled(poses, capacity, count);
}

static void place(scrap_world *world, uint32_t body, scrap_vec2 center, scrap_rot rotation) {
    world->body.x[body] = center.x;
    world->body.y[body] = center.y;
    world->body.c[body] = rotation.c;
    world->body.s[body] = rotation.s;
    sc_body_teleported(world, body);
    sc_body_file(world, body);
}

scrap_result scrap_body_set_pose(scrap_world *world, scrap_body_id body, scrap_vec2 position, float angle) {
    SC_FIND(world, body, body);
    SC_REQUIRE_PLACE(world->sim, position);
    SC_REQUIRE_RANGE(world->sim, angle, -FLT_MAX, FLT_MAX);
    scrap_pose pose = {position, sc_rotation(angle)};
    sc_wake_with_neighbours(world, body.index);
    place(world, body.index, pose_apply(pose, world->bodies[body.index].local_center), pose.rotation);
    sc_wake_with_neighbours(world, body.index);
    SC_FOR_LINKS(link, world, body.index)
    if (sc_wrapping_of(world, link))
        sc_wrapping_of(world, link)->count = 0;
    return SCRAP_OK;
}

static void set_motion(scrap_world *world, uint32_t body, scrap_vec2 velocity, float spin) {
    if (world->bodies[body].set.type == SCRAP_BODY_STATIC)
        return;
    world->body.vx[body] = scrap_clamp(velocity.x, -SC_MAX_SPEED, SC_MAX_SPEED);
    world->body.vy[body] = scrap_clamp(velocity.y, -SC_MAX_SPEED, SC_MAX_SPEED);
    world->body.w[body] = scrap_clamp(spin, -SC_MAX_SPEED, SC_MAX_SPEED);
    sc_wake(world, body);
}

scrap_result scrap_body_set_velocity(scrap_world *world, scrap_body_id body, scrap_vec2 velocity) {
    SC_FIND(world, body, body);
    SC_REQUIRE_VECTOR(world->sim, velocity, SC_MAX_SPEED);
    set_motion(world, body.index, velocity, world->body.w[body.index]);
    return SCRAP_OK;
}

scrap_result scrap_body_set_angular_velocity(scrap_world *world, scrap_body_id body, float velocity) {
    SC_FIND(world, body, body);
    SC_REQUIRE_RANGE(world->sim, velocity, -SC_MAX_SPEED, SC_MAX_SPEED);
    set_motion(world, body.index, sc_velocity(world, body.index), velocity);
    return SCRAP_OK;
}

scrap_result scrap_body_wake(scrap_world *world, scrap_body_id body) {
    SC_FIND(world, body, body);
    sc_wake(world, body.index);
    return SCRAP_OK;
}

static bool feels(const scrap_world *world, uint32_t body, scrap_vec2 linear, float angular) {
    return (linear.x != 0 || linear.y != 0 || angular != 0) && sc_is_dynamic(world, body) &&
           sc_is_enabled(world, body);
}

static scrap_result add_force(scrap_world *world, uint32_t body, scrap_vec2 force, float torque) {
    const sc_body_columns *b = &world->body;
    if (!feels(world, body, force, torque))
        return SCRAP_OK;
    b->force_x[body] = scrap_clamp(b->force_x[body] + force.x, -SC_MAX_FORCE, SC_MAX_FORCE);
    b->force_y[body] = scrap_clamp(b->force_y[body] + force.y, -SC_MAX_FORCE, SC_MAX_FORCE);
    b->torque[body] = scrap_clamp(b->torque[body] + torque, -SC_MAX_FORCE, SC_MAX_FORCE);
    sc_wake(world, body);
    return SCRAP_OK;
}

static scrap_result add_impulse(scrap_world *world, uint32_t body, scrap_vec2 linear, float angular) {
    const sc_body_columns *b = &world->body;
    if (feels(world, body, linear, angular))
        set_motion(world, body, v2_add_scaled(sc_velocity(world, body), linear, b->inverse_mass[body]),
                   b->w[body] + angular * b->inverse_inertia[body]);
    return SCRAP_OK;
}

scrap_result scrap_body_apply_force(scrap_world *world, scrap_body_id body, scrap_vec2 force) {
    SC_FIND(world, body, body);
    SC_REQUIRE_VECTOR(world->sim, force, SC_MAX_FORCE);
    return add_force(world, body.index, force, 0);
}

scrap_result scrap_body_apply_force_at(scrap_world *world, scrap_body_id body, scrap_vec2 force,
                                       scrap_vec2 point) {
    SC_FIND(world, body, body);
    SC_REQUIRE_VECTOR(world->sim, force, SC_MAX_FORCE);
    SC_REQUIRE_PLACE(world->sim, point);
    return add_force(world, body.index, force, v2_cross(v2_sub(point, sc_center(world, body.index)), force));
}

scrap_result scrap_body_apply_torque(scrap_world *world, scrap_body_id body, float torque) {
    SC_FIND(world, body, body);
    SC_REQUIRE_RANGE(world->sim, torque, -SC_MAX_FORCE, SC_MAX_FORCE);
    return add_force(world, body.index, v2(0, 0), torque);
}

scrap_result scrap_body_apply_impulse(scrap_world *world, scrap_body_id body, scrap_vec2 impulse) {
    SC_FIND(world, body, body);
    SC_REQUIRE_VECTOR(world->sim, impulse, SC_MAX_FORCE);
    return add_impulse(world, body.index, impulse, 0);
}

scrap_result scrap_body_apply_impulse_at(scrap_world *world, scrap_body_id body, scrap_vec2 impulse,
                                         scrap_vec2 point) {
    SC_FIND(world, body, body);
    SC_REQUIRE_VECTOR(world->sim, impulse, SC_MAX_FORCE);
    SC_REQUIRE_PLACE(world->sim, point);
    return add_impulse(world, body.index, impulse,
                       v2_cross(v2_sub(point, sc_center(world, body.index)), impulse));
}

scrap_result scrap_body_apply_angular_impulse(scrap_world *world, scrap_body_id body, float impulse) {
    SC_FIND(world, body, body);
    SC_REQUIRE_RANGE(world->sim, impulse, -SC_MAX_FORCE, SC_MAX_FORCE);
    return add_impulse(world, body.index, v2(0, 0), impulse);
}

scrap_result scrap_body_get_state(const scrap_world *world, scrap_body_id body, scrap_body_state *state) {
    SC_FIND(world, body, body);
    SC_REQUIRE(world->sim, state, "state is NULL.");
    const sc_body_columns *b = &world->body;
    uint32_t i = body.index;
    *state = (scrap_body_state){sc_center(world, i),
                                sc_facing(world, i),
                                sc_velocity(world, i),
                                b->w[i],
                                v2(b->force_x[i], b->force_y[i]),
                                b->torque[i],
                                b->rest_time[i],
                                sc_is_awake(world, i),
                                {0}};
    return SCRAP_OK;
}

static scrap_result check_state(const scrap_sim *sim, const scrap_body_state *state) {
    SC_REQUIRE(sim, state, "state is NULL.");
    SC_REQUIRE_PLACE(sim, state->center);
    float rotation_length = v2_length(v2(state->rotation.c, state->rotation.s));
    SC_REQUIRE_RANGE(sim, rotation_length, 0.99f, 1.01f);
    SC_REQUIRE_VECTOR(sim, state->velocity, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, state->angular_velocity, -SC_MAX_SPEED, SC_MAX_SPEED);
    SC_REQUIRE_VECTOR(sim, state->force, SC_MAX_FORCE);
    SC_REQUIRE_RANGE(sim, state->torque, -SC_MAX_FORCE, SC_MAX_FORCE);
    SC_REQUIRE_RANGE(sim, state->rest_time, 0, FLT_MAX);
    SC_REQUIRE(sim, state->awake <= 1, "awake is %u; it must be 0 or 1.", state->awake);
    return SCRAP_OK;
}

scrap_result scrap_body_set_state(scrap_world *world, scrap_body_id body, const scrap_body_state *state) {
    SC_FIND(world, body, body);
    SC_TRY(check_state(world->sim, state));
    const sc_body_columns *b = &world->body;
    uint32_t i = body.index;
    scrap_pose now = {sc_center(world, i), sc_facing(world, i)}, wanted = {state->center, state->rotation};
    float length = v2_length(v2(wanted.rotation.c, wanted.rotation.s));
    if (fabsf(length - 1) > 1e-5f)
        wanted.rotation = (scrap_rot){wanted.rotation.c / length, wanted.rotation.s / length};
    if (state->awake)
        sc_wake(world, i);
    if (memcmp(&now, &wanted, sizeof now) != 0)
        place(world, i, wanted.position, wanted.rotation);
    if (world->bodies[i].set.type == SCRAP_BODY_STATIC)
        return SCRAP_OK;
    if (!state->awake && sc_is_awake(world, i))
        sc_put_to_sleep(world, i);
    b->vx[i] = state->velocity.x;
    b->vy[i] = state->velocity.y;
    b->w[i] = state->angular_velocity;
    b->force_x[i] = state->force.x;
    b->force_y[i] = state->force.y;
    b->torque[i] = state->torque;
    b->rest_time[i] = state->rest_time;
    return SCRAP_OK;
}
