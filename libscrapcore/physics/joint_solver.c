/* Pins, springs, grooves and stops, one at a time, as stiff springs like the contacts. */
#include "physics/world.h"

/* One direction in which a joint acts, and how far along it the bodies are from where they belong. */
typedef struct axis {
    scrap_vec2 way;
    float arm[2], offset;
} axis;

typedef struct joint {
    const sc_link_settings *set;
    sc_link_motion *motion;
    sc_slot *slots[2];
    float inverse_mass[2], inverse_inertia[2];
    scrap_vec2 base, first_arm[2], first_groove;
    float first_angle, groove_length;
    axis x, y, spin;
    axis given; /* The impulses that the slots hold from this joint. */
} joint;

static void give(joint *j, const axis *a, float impulse) {
    for (int end = 0; end < 2; end++) {
        float own = end ? impulse : -impulse;
        j->slots[end]->vx += j->inverse_mass[end] * own * a->way.x;
        j->slots[end]->vy += j->inverse_mass[end] * own * a->way.y;
        j->slots[end]->w += j->inverse_inertia[end] * own * a->arm[end];
        j->given.arm[end] += impulse * a->arm[end];
    }
    j->given.way = v2_add_scaled(j->given.way, a->way, impulse);
}

static void set_impulse(joint *j, const axis *a, float *impulse, float wanted) {
    give(j, a, wanted - *impulse);
    *impulse = wanted;
}

static float speed_along(const joint *j, const axis *a) {
    const sc_slot *first = j->slots[0], *second = j->slots[1];
    return v2_dot(a->way, v2(second->vx - first->vx, second->vy - first->vy)) + second->w * a->arm[1] -
           first->w * a->arm[0];
}

static float yield_between(const joint *j, const axis *a, const axis *b) {
    return (j->inverse_mass[0] + j->inverse_mass[1]) * v2_dot(a->way, b->way) +
           j->inverse_inertia[0] * a->arm[0] * b->arm[0] + j->inverse_inertia[1] * a->arm[1] * b->arm[1];
}

static float mass_along(const joint *j, const axis *a) {
    float yield = yield_between(j, a, a);
    return yield > 0 ? 1 / yield : 0;
}

bool sc_joints_load(scrap_world *world) {
    sc_array *joints = &world->solver.joints;
    joints->count = 0;
    if (!sc_array_reserve(world->sim, joints, world->awake_joints.count, sizeof(joint)))
        return false;
    for (; joints->count < world->awake_joints.count; joints->count++) {
        uint32_t link = ((const uint32_t *)world->awake_joints.data)[joints->count];
        const sc_link_settings *set = &world->links[link].set;
        joint *j = (joint *)joints->data + joints->count;
        *j = (joint){.set = set, .motion = &world->link_motions[link], .spin.arm = {1, 1}};
        for (int end = 0; end < 2; end++) {
            j->slots[end] = (sc_slot *)world->solver.slots.data + sc_slot_for(world, set->body[end]);
            j->inverse_mass[end] = world->body.inverse_mass[set->body[end]];
            j->inverse_inertia[end] = world->body.inverse_inertia[set->body[end]];
            j->first_arm[end] = sc_arm(world, set->body[end], set->anchor[end]);
        }
        j->base = v2_sub(sc_center(world, set->body[1]), sc_center(world, set->body[0]));
        if (set->joint.type == SCRAP_JOINT_GROOVE) {
            scrap_vec2 groove = v2_sub(set->joint.groove_end, set->anchor[0]);
            j->first_groove = v2_rotate(sc_facing(world, set->body[0]), v2_normalize(groove));
            j->groove_length = v2_length(groove);
        }
        if (set->flags & SCRAP_JOINT_LIMIT_ANGLE) {
            scrap_rot between = rot_between(sc_facing(world, set->body[0]), sc_facing(world, set->body[1]));
            float middle = (set->joint.min_angle + set->joint.max_angle) / 2;
            j->first_angle = middle + scrap_wrap_angle(scrap_atan2(between.s, between.c) - middle);
        }
    }
    return true;
}

static axis axis_along(scrap_vec2 way, const scrap_vec2 arms[2], scrap_vec2 apart) {
    return (axis){way, {v2_cross(arms[0], way), v2_cross(arms[1], way)}, v2_dot(apart, way)};
}

static void aim(joint *j) {
    scrap_rot turns[2];
    scrap_vec2 arms[2], way = v2(1, 0);
    for (int end = 0; end < 2; end++) {
        turns[end] = sc_small_rotation(scrap_clamp(j->slots[end]->turn, -SCRAP_PI, SCRAP_PI));
        arms[end] = v2_rotate(turns[end], j->first_arm[end]);
    }
    scrap_vec2 moved = v2(j->slots[1]->dx - j->slots[0]->dx, j->slots[1]->dy - j->slots[0]->dy);
    scrap_vec2 apart = v2_add(v2_add(j->base, moved), v2_sub(arms[1], arms[0]));
    if (j->set->joint.type == SCRAP_JOINT_SPRING)
        way = v2_normalize(apart);
    if (j->set->joint.type == SCRAP_JOINT_GROOVE) {
        way = v2_rotate(turns[0], j->first_groove);
        arms[0] = v2_add(arms[0], apart);
    }
    j->x = axis_along(way, arms, apart);
    j->y = axis_along(v2_perp(way), arms, apart);
    j->spin.offset = j->first_angle + j->slots[1]->turn - j->slots[0]->turn;

    axis old = j->given;
    give(j, &old, -1);
    const sc_link_motion *m = j->motion;
    give(j, &j->x, m->joint.impulse.x);
    give(j, &j->y, m->joint.impulse.y);
    give(j, &j->spin, m->joint.motor_impulse + m->joint.limit_impulse);
}

void sc_joints_aim(scrap_world *world) {
    for (uint32_t i = 0; i < world->solver.joints.count; i++)
        aim((joint *)world->solver.joints.data + i);
}

/* Keeps an axis's offset from `low` to `high`. The impulse's sign says which stop is pressed. */
static void solve_stops(joint *j, const axis *a, float *impulse, float low, float high, sc_softness soft,
                        float h) {
    float mass = mass_along(j, a), speed = speed_along(j, a), wanted = 0;
    for (int stop = 0; stop < 2; stop++) {
        float sign = stop ? -1 : 1, room = stop ? high - a->offset : a->offset - low;
        float bias = room > 0 ? room / h : room * soft.rate, share = room > 0 ? 1 : soft.mass_share;
        wanted += sign * scrap_max(share * (sign * *impulse - mass * (sign * speed + bias)), 0);
    }
    set_impulse(j, a, impulse, wanted);
}

static void solve_pin(joint *j, sc_softness soft) {
    scrap_vec2 *impulse = &j->motion->joint.impulse;
    double xx = yield_between(j, &j->x, &j->x), xy = yield_between(j, &j->x, &j->y),
           yy = yield_between(j, &j->y, &j->y);
    double determinant = xx * yy - xy * xy;
    if (determinant <= 0)
        return;
    float x = speed_along(j, &j->x) + soft.rate * j->x.offset,
          y = speed_along(j, &j->y) + soft.rate * j->y.offset;
    set_impulse(j, &j->x, &impulse->x,
                soft.mass_share * (impulse->x - (float)((yy * x - xy * y) / determinant)));
    set_impulse(j, &j->y, &impulse->y,
                soft.mass_share * (impulse->y - (float)((xx * y - xy * x) / determinant)));
}

/* Explicit where that is stable, which keeps its energy, and implicit where it is stiff. */
static void solve_spring(joint *j, float h) {
    float *impulse = &j->motion->joint.impulse.x, yield = yield_between(j, &j->x, &j->x),
          k = j->set->stiffness;
    float resistance = h * (j->set->damping + h * k * scrap_min(k * h * h * yield, 1));
    float free_speed = speed_along(j, &j->x) - yield * *impulse,
          stretch = j->x.offset - j->set->joint.rest_length;
    set_impulse(j, &j->x, impulse, -(h * k * stretch + resistance * free_speed) / (1 + resistance * yield));
}

static void solve(joint *j, sc_softness soft, float h, bool push) {
    const sc_link_settings *set = j->set;
    sc_link_motion *m = j->motion;
    float most = m->joint.motor_torque * h;
    if (most > 0) {
        float wanted = m->joint.motor_impulse -
                       mass_along(j, &j->spin) * (speed_along(j, &j->spin) - m->joint.motor_speed);
        set_impulse(j, &j->spin, &m->joint.motor_impulse, scrap_clamp(wanted, -most, most));
    }
    if (set->flags & SCRAP_JOINT_LIMIT_ANGLE)
        solve_stops(j, &j->spin, &m->joint.limit_impulse, set->joint.min_angle, set->joint.max_angle, soft,
                    h);
    if (set->joint.type == SCRAP_JOINT_PIN) {
        solve_pin(j, soft);
    } else if (set->joint.type == SCRAP_JOINT_GROOVE) {
        solve_stops(j, &j->x, &m->joint.impulse.x, 0, j->groove_length, soft, h);
        float speed = speed_along(j, &j->y) + soft.rate * j->y.offset;
        set_impulse(j, &j->y, &m->joint.impulse.y,
                    soft.mass_share * (m->joint.impulse.y - mass_along(j, &j->y) * speed));
    } else if (set->joint.type == SC_JOINT_STOP) {
        soft.rate = 0;
        solve_stops(j, &j->x, &m->joint.impulse.x, set->joint.rest_length, 4 * SCRAP_MAX_DISTANCE, soft, h);
    } else if (push) {
        solve_spring(j, h);
    }
}

void sc_joints_solve(scrap_world *world, bool push) {
    sc_softness soft = push ? world->solver.joint_softness : (sc_softness){.mass_share = 1};
    for (uint32_t i = 0; i < world->solver.joints.count; i++)
        solve((joint *)world->solver.joints.data + i, soft, world->solver.h, push);
}
