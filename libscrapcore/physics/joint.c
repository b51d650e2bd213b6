/* The joints' API. */
#include "physics/world.h"

static const scrap_joint_def default_def = {.rest_length = 1, .stiffness = 100};

void scrap_joint_def_init(scrap_joint_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_spring(const scrap_sim *sim, float rest_length, float stiffness, float damping) {
    SC_REQUIRE_RANGE(sim, rest_length, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, stiffness, 0, SC_MAX_FORCE);
    SC_REQUIRE_RANGE(sim, damping, 0, SC_MAX_FORCE);
    return SCRAP_OK;
}

static scrap_result check_motor(const scrap_sim *sim, float motor_speed, float motor_torque) {
    SC_REQUIRE_RANGE(sim, motor_speed, -SC_MAX_SPEED, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(sim, motor_torque, 0, SC_MAX_FORCE);
    return SCRAP_OK;
}

static scrap_result check_def(const scrap_world *world, const scrap_joint_def *def) {
    const scrap_sim *sim = world->sim;
    SC_TRY(sc_link_check_ends(world, def->body_a, def->body_b, def->anchor_a, def->anchor_b));
    SC_REQUIRE(sim, def->type <= SCRAP_JOINT_GROOVE, "type is %u, which is no scrap_joint_type.", def->type);
    SC_REQUIRE_FLAGS(sim, def->flags, SCRAP_JOINT_COLLIDE | SCRAP_JOINT_LIMIT_ANGLE);
    SC_REQUIRE_PLACE(sim, def->groove_end);
    SC_REQUIRE(sim, def->type != SCRAP_JOINT_GROOVE || v2_distance(def->anchor_a, def->groove_end) >= 0.001f,
               "groove_end is less than 1 mm from anchor_a.");
    SC_TRY(check_spring(sim, def->rest_length, def->stiffness, def->damping));
    SC_TRY(check_motor(sim, def->motor_speed, def->motor_torque));
    SC_REQUIRE_RANGE(sim, def->min_angle, -1000, 1000);
    SC_REQUIRE(sim, def->max_angle >= def->min_angle && def->max_angle - def->min_angle < SCRAP_TAU,
               "max_angle is %g; it must be from min_angle, %g, to less than a turn more.", def->max_angle,
               def->min_angle);
    SC_REQUIRE_ROOM(world, world->link_slots.count - world->tether_count, 1, max_joints);
    return SCRAP_OK;
}

scrap_result scrap_joint_create(scrap_world *world, const scrap_joint_def *def, scrap_joint_id *joint) {
    if (joint)
        *joint = (scrap_joint_id){0};
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_joint_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    SC_TRY(check_def(world, &own));
    sc_link_settings set = {
        .user = own.user,
        .kind = SC_LINK_JOINT,
        .flags = own.flags,
        .body = {own.body_a.index, own.body_b.index},
        .anchor = {own.anchor_a, own.anchor_b},
        .stiffness = own.stiffness,
        .damping = own.damping,
        .joint = {own.type, own.groove_end, own.rest_length, own.min_angle, own.max_angle},
    };
    sc_link_motion motion = {.joint = {.motor_speed = own.motor_speed, .motor_torque = own.motor_torque}};
    uint32_t link = sc_link_add(world, &set, motion);
    if (joint)
        *joint = (scrap_joint_id){link, world->link_slots.serial[link]};
    return SCRAP_OK;
}

bool scrap_joint_exists(const scrap_world *world, scrap_joint_id joint) {
    return sc_link_holds(world, joint.index, joint.serial, SC_LINK_JOINT);
}

scrap_result scrap_joint_destroy(scrap_world *world, scrap_joint_id joint) {
    SC_FIND_LINK(world, joint, SC_LINK_JOINT);
    sc_link_remove(world, joint.index);
    return SCRAP_OK;
}

static scrap_body_id end_of(const scrap_world *world, scrap_joint_id joint, int end) {
    return scrap_joint_exists(world, joint) ? sc_body_id(world, world->links[joint.index].set.body[end])
                                            : (scrap_body_id){0};
}

scrap_body_id scrap_joint_body_a(const scrap_world *world, scrap_joint_id joint) {
    return end_of(world, joint, 0);
}

scrap_body_id scrap_joint_body_b(const scrap_world *world, scrap_joint_id joint) {
    return end_of(world, joint, 1);
}

uint64_t scrap_joint_user(const scrap_world *world, scrap_joint_id joint) {
    return scrap_joint_exists(world, joint) ? world->links[joint.index].set.user : 0;
}

scrap_vec2 scrap_joint_force(const scrap_world *world, scrap_joint_id joint) {
    if (!scrap_joint_exists(world, joint))
        return v2(0, 0);
    const sc_link_settings *set = &world->links[joint.index].set;
    scrap_vec2 way = v2(1, 0), from = sc_anchor(world, joint.index, 0);
    if (set->joint.type == SCRAP_JOINT_SPRING)
        way = v2_normalize(v2_sub(sc_anchor(world, joint.index, 1), from));
    if (set->joint.type == SCRAP_JOINT_GROOVE)
        way = v2_normalize(v2_sub(sc_place(world, set->body[0], set->joint.groove_end), from));
    scrap_vec2 impulse = v2_rotate((scrap_rot){way.x, way.y}, world->link_motions[joint.index].joint.impulse);
    return v2_scale(impulse, 1 / world->solver.h);
}

scrap_result scrap_joint_set_motor(scrap_world *world, scrap_joint_id joint, float speed, float torque) {
    SC_FIND_LINK(world, joint, SC_LINK_JOINT);
    SC_TRY(check_motor(world->sim, speed, torque));
    sc_link_motion *motion = &world->link_motions[joint.index];
    motion->joint.motor_speed = speed;
    motion->joint.motor_torque = torque;
    if (torque == 0)
        motion->joint.motor_impulse = 0;
    sc_link_wake(world, joint.index);
    return SCRAP_OK;
}

scrap_result scrap_joint_set_spring(scrap_world *world, scrap_joint_id joint, float rest_length,
                                    float stiffness, float damping) {
    SC_FIND_LINK(world, joint, SC_LINK_JOINT);
    sc_link_settings *set = &world->links[joint.index].set;
    SC_REQUIRE(world->sim, set->joint.type == SCRAP_JOINT_SPRING, "joint is not a spring.");
    SC_TRY(check_spring(world->sim, rest_length, stiffness, damping));
    set->joint.rest_length = rest_length;
    set->stiffness = stiffness;
    set->damping = damping;
    world->settings_are_packed = false;
    sc_link_wake(world, joint.index);
    return SCRAP_OK;
}
