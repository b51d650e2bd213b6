/* A body's life and settings. */
#include "base/float_mode.h"
#include "physics/world.h"

#include <float.h>

#define MIN_MASS 1e-6f
#define MAX_MASS 1e12f
#define MIN_INERTIA 1e-12f
#define MAX_INERTIA 1e18f
#define MAX_FACTOR 1e6f
#define SHAPELESS_GYRATION 0.125f

enum {
    ALL_FLAGS = SCRAP_BODY_FIXED_ROTATION | SCRAP_BODY_NEVER_SLEEPS | SCRAP_BODY_DISABLED
};

static const scrap_body_def default_def = {.gravity_scale = 1, .field_layers = 1};

void scrap_body_def_init(scrap_body_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

/* With `by_density` off each shape weighs its area, which still gives a centre and a spread. */
static sc_hull_mass weigh_shapes(const scrap_world *world, uint32_t body, bool by_density) {
    double mass = 0, x = 0, y = 0, second = 0;
    SC_FOR_SHAPES(shape, world, body) {
        if (sc_is_sensor(world, shape))
            continue;
        sc_hull_mass part = sc_hull_measure(&world->shapes[shape].hull);
        double own = (double)part.area * (by_density ? world->shapes[shape].set.density : 1);
        mass += own;
        x += own * part.center.x;
        y += own * part.center.y;
        second += own * (part.gyration + (double)part.center.x * part.center.x +
                         (double)part.center.y * part.center.y);
    }
    if (mass <= 0)
        return (sc_hull_mass){.gyration = SHAPELESS_GYRATION};
    x /= mass;
    y /= mass;
    double gyration = second / mass - x * x - y * y;
    bool centred = x * x + y * y < 1e-12 * gyration;
    return (sc_hull_mass){(float)mass, centred ? v2(0, 0) : v2((float)x, (float)y), (float)gyration};
}

static void derive_mass(scrap_world *world, uint32_t index) {
    sc_body *body = &world->bodies[index];
    body->local_center = v2(0, 0);
    body->mass = body->inertia = 0;
    if (body->set.type == SCRAP_BODY_DYNAMIC) {
        sc_hull_mass whole = weigh_shapes(world, index, true);
        float own_mass = whole.area > 0 ? whole.area : 1;
        if (whole.area == 0)
            whole = weigh_shapes(world, index, false);
        body->local_center = whole.center;
        body->mass = body->set.mass > 0 ? body->set.mass : scrap_clamp(own_mass, MIN_MASS, MAX_MASS);
        body->inertia = body->set.inertia > 0
                            ? body->set.inertia
                            : scrap_clamp(body->mass * whole.gyration, MIN_INERTIA, MAX_INERTIA);
        if (body->set.flags & SCRAP_BODY_FIXED_ROTATION)
            body->inertia = 0;
    }
    world->body.inverse_mass[index] = body->mass > 0 ? 1 / body->mass : 0;
    world->body.inverse_inertia[index] = body->inertia > 0 ? 1 / body->inertia : 0;
}

/* (1 - e^-x) / x */
static float ease_of(float x) {
    return x < 0.1f ? 1 - x * (0.5f - x * (1.0f / 6 - x / 24)) : (1 - scrap_exp(-x)) / x;
}

static void derive_drag(scrap_world *world, uint32_t body) {
    const sc_body_settings *set = &world->bodies[body].set;
    const sc_body_columns *b = &world->body;
    bool dynamic = set->type == SCRAP_BODY_DYNAMIC;
    sc_float_mode mode = sc_float_mode_enter();
    b->ease[body] = ease_of(set->linear_damping * world->dt);
    b->spin_ease[body] = ease_of(set->angular_damping * world->dt);
    b->drag[body] = dynamic ? set->linear_damping * b->ease[body] : 0;
    b->spin_drag[body] = dynamic ? set->angular_damping * b->spin_ease[body] : 0;
    b->decay[body] = dynamic ? scrap_exp(-set->linear_damping * world->solver.h) : 1;
    b->spin_decay[body] = dynamic ? scrap_exp(-set->angular_damping * world->solver.h) : 1;
    b->gravity_scale[body] = dynamic ? set->gravity_scale : 0;
    b->field_layers[body] = set->field_layers;
    sc_float_mode_leave(mode);
}

void sc_body_derive(scrap_world *world, uint32_t body) {
    sc_float_mode mode = sc_float_mode_enter();
    derive_mass(world, body);
    derive_drag(world, body);
    float reach = 0, thickness = SCRAP_MAX_DISTANCE;
    SC_FOR_SHAPES(shape, world, body) {
        sc_shape_derive(world, shape);
        if (sc_is_sensor(world, shape))
            continue;
        reach = scrap_max(reach, world->shape.reach[shape] + world->shapes[shape].hull.radius);
        thickness = scrap_min(thickness, world->shapes[shape].hull.thickness);
    }
    world->body.reach[body] = reach > 0 ? reach : 1;
    world->bodies[body].thickness = thickness;
    sc_float_mode_leave(mode);
}

void sc_body_teleported(scrap_world *world, uint32_t body) {
    const sc_body_columns *b = &world->body;
    b->last_x[body] = b->x[body];
    b->last_y[body] = b->y[body];
    b->last_c[body] = b->c[body];
    b->last_s[body] = b->s[body];
}

void sc_body_reshape(scrap_world *world, uint32_t body) {
    const sc_body_columns *b = &world->body;
    scrap_vec2 old = world->bodies[body].local_center;
    sc_body_derive(world, body);
    scrap_vec2 local = v2_sub(world->bodies[body].local_center, old),
               shift = v2_rotate(sc_facing(world, body), local);
    if (local.x != 0 || local.y != 0) {
        scrap_vec2 last_shift = v2_rotate((scrap_rot){b->last_c[body], b->last_s[body]}, local);
        b->x[body] += shift.x;
        b->y[body] += shift.y;
        b->last_x[body] += last_shift.x;
        b->last_y[body] += last_shift.y;
        b->vx[body] -= b->w[body] * shift.y;
        b->vy[body] += b->w[body] * shift.x;
    }
    sc_body_file(world, body);
    world->settings_are_packed = false;
    if (world->bodies[body].link_count > 0)
        sc_links_changed(world);
}

static scrap_result check_settings(const scrap_sim *sim, sc_body_settings set) {
    SC_REQUIRE(sim, set.type <= SCRAP_BODY_STATIC, "type is %u, which is no scrap_body_type.", set.type);
    SC_REQUIRE_FLAGS(sim, set.flags, ALL_FLAGS);
    if (set.mass != 0)
        SC_REQUIRE_RANGE(sim, set.mass, MIN_MASS, MAX_MASS);
    if (set.inertia != 0)
        SC_REQUIRE_RANGE(sim, set.inertia, MIN_INERTIA, MAX_INERTIA);
    SC_REQUIRE_RANGE(sim, set.linear_damping, 0, MAX_FACTOR);
    SC_REQUIRE_RANGE(sim, set.angular_damping, 0, MAX_FACTOR);
    SC_REQUIRE_RANGE(sim, set.gravity_scale, -MAX_FACTOR, MAX_FACTOR);
    return SCRAP_OK;
}

/* For a body that is not asleep. */
static void enter_sets(scrap_world *world, uint32_t body) {
    const sc_body_columns *b = &world->body;
    bool is_static = world->bodies[body].set.type == SCRAP_BODY_STATIC;
    if (is_static || !sc_is_enabled(world, body))
        sc_bits_remove(world->awake, body);
    else
        sc_bits_add(world->awake, body);
    if (is_static)
        b->vx[body] = b->vy[body] = b->w[body] = 0;
    b->force_x[body] = b->force_y[body] = b->torque[body] = b->rest_time[body] = 0;
    sc_body_teleported(world, body);
}

scrap_result scrap_body_create(scrap_world *world, const scrap_body_def *def, scrap_body_id *body) {
    if (body)
        *body = (scrap_body_id){0};
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_body_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    def = &own;
    sc_body_settings set = {def->user,         def->type,    def->flags,          def->field_layers,
                            def->mass,         def->inertia, def->linear_damping, def->angular_damping,
                            def->gravity_scale};
    SC_TRY(check_settings(world->sim, set));
    SC_REQUIRE_PLACE(world->sim, def->position);
    SC_REQUIRE_RANGE(world->sim, def->angle, -FLT_MAX, FLT_MAX);
    SC_REQUIRE_VECTOR(world->sim, def->velocity, SC_MAX_SPEED);
    SC_REQUIRE_RANGE(world->sim, def->angular_velocity, -SC_MAX_SPEED, SC_MAX_SPEED);
    SC_REQUIRE(world->sim, def->reserved == 0, "reserved is %u; it must be 0.", def->reserved);
    SC_REQUIRE_ROOM(world, world->body_slots.count, 1, max_bodies);

    const sc_body_columns *b = &world->body;
    uint32_t index = sc_slots_add(world->sim, &world->body_slots);
    world->bodies[index] = (sc_body){.set = set, .first_shape = SC_NONE, .first_link = SC_NONE};
    b->x[index] = def->position.x;
    b->y[index] = def->position.y;
    b->c[index] = scrap_cos(def->angle);
    b->s[index] = scrap_sin(def->angle);
    b->vx[index] = def->velocity.x;
    b->vy[index] = def->velocity.y;
    b->w[index] = def->angular_velocity;
    b->island_next[index] = index;
    enter_sets(world, index);
    sc_body_reshape(world, index);
    if (body)
        *body = sc_body_id(world, index);
    return SCRAP_OK;
}

scrap_result scrap_body_destroy(scrap_world *world, scrap_body_id body) {
    SC_FIND(world, body, body);
    sc_body *own = &world->bodies[body.index];
    if (!sc_reserve_retired(world, body.index) || !sc_reserve_pending_events(world, own->link_count))
        return SCRAP_ERROR_MEMORY;
    sc_wake_with_neighbours(world, body.index);
    while (own->first_link != SC_NONE) {
        bool tether = world->links[own->first_link].set.kind == SC_LINK_TETHER;
        sc_link_remove_and_report(world, own->first_link,
                                  tether ? SCRAP_WORLD_TETHER_GONE : SCRAP_WORLD_JOINT_GONE);
    }
    while (own->first_shape != SC_NONE)
        sc_shape_remove(world, own->first_shape);
    SC_FOR_SLOTS (field, &world->field_slots)
        if (world->fields[field].body == body.index)
            sc_slots_remove(&world->field_slots, field);
    sc_bits_remove(world->awake, body.index);
    sc_slots_remove(&world->body_slots, body.index);
    world->settings_are_packed = false;
    return SCRAP_OK;
}

bool scrap_body_exists(const scrap_world *world, scrap_body_id body) {
    return world && sc_slots_holds(&world->body_slots, body.index, body.serial);
}

bool scrap_body_next(const scrap_world *world, scrap_body_id *body) {
    return world && body && sc_slots_next(&world->body_slots, &body->index, &body->serial);
}

/* A change of type, or of being enabled, takes the body out of the world and puts it back. */
static scrap_result replace_settings(scrap_world *world, uint32_t body, sc_body_settings set) {
    sc_body_settings *old = &world->bodies[body].set;
    SC_TRY(check_settings(world->sim, set));
    bool moves_out = set.type != old->type || (set.flags ^ old->flags) & SCRAP_BODY_DISABLED;
    bool reweighs = set.mass != old->mass || set.inertia != old->inertia || set.flags != old->flags;
    if (moves_out && !sc_reserve_retired(world, body))
        return SCRAP_ERROR_MEMORY;
    sc_wake(world, body);
    if (memcmp(old, &set, sizeof set) == 0)
        return SCRAP_OK;
    if (moves_out) {
        sc_wake_with_neighbours(world, body);
        SC_FOR_SHAPES(shape, world, body)
        sc_shape_retire(world, shape);
    }
    if (set.flags & ~old->flags & SCRAP_BODY_FIXED_ROTATION && set.type == SCRAP_BODY_DYNAMIC)
        world->body.w[body] = 0;
    *old = set;
    world->settings_are_packed = false;
    if (moves_out)
        enter_sets(world, body);
    if (moves_out || reweighs)
        sc_body_reshape(world, body);
    else
        derive_drag(world, body);
    if (moves_out)
        sc_wake_with_neighbours(world, body);
    return SCRAP_OK;
}

#define CHANGE_SETTINGS(...)                                                                                 \
    SC_FIND(world, body, body);                                                                              \
    sc_body_settings set = world->bodies[body.index].set;                                                    \
    __VA_ARGS__;                                                                                             \
    return replace_settings(world, body.index, set)

scrap_result scrap_body_set_type(scrap_world *world, scrap_body_id body, scrap_body_type type) {
    CHANGE_SETTINGS(set.type = (uint32_t)type);
}

scrap_result scrap_body_set_flags(scrap_world *world, scrap_body_id body, uint32_t flags) {
    CHANGE_SETTINGS(set.flags = flags);
}

scrap_result scrap_body_set_enabled(scrap_world *world, scrap_body_id body, bool enabled) {
    CHANGE_SETTINGS(set.flags =
                        (set.flags & ~(uint32_t)SCRAP_BODY_DISABLED) | (enabled ? 0u : SCRAP_BODY_DISABLED));
}

scrap_result scrap_body_set_mass(scrap_world *world, scrap_body_id body, float mass, float inertia) {
    CHANGE_SETTINGS(set.mass = mass, set.inertia = inertia);
}

scrap_result scrap_body_set_damping(scrap_world *world, scrap_body_id body, float linear, float angular) {
    CHANGE_SETTINGS(set.linear_damping = linear, set.angular_damping = angular);
}

scrap_result scrap_body_set_gravity_scale(scrap_world *world, scrap_body_id body, float scale) {
    CHANGE_SETTINGS(set.gravity_scale = scale);
}

scrap_result scrap_body_set_field_layers(scrap_world *world, scrap_body_id body, uint32_t layers) {
    CHANGE_SETTINGS(set.field_layers = layers);
}

scrap_result scrap_body_set_user(scrap_world *world, scrap_body_id body, uint64_t user) {
    SC_FIND(world, body, body);
    world->bodies[body.index].set.user = user;
    world->settings_are_packed = false;
    return SCRAP_OK;
}

float scrap_body_mass(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? world->bodies[body.index].mass : 0;
}

float scrap_body_inertia(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? world->bodies[body.index].inertia : 0;
}

scrap_body_type scrap_body_get_type(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? (scrap_body_type)world->bodies[body.index].set.type
                                          : SCRAP_BODY_STATIC;
}

uint32_t scrap_body_flags(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? world->bodies[body.index].set.flags : 0;
}

uint64_t scrap_body_user(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) ? world->bodies[body.index].set.user : 0;
}
