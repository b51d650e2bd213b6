/* The force fields' API. kernels/motion.c applies them. */
#include "physics/world.h"

#define MAX_STRENGTH 1e12f

static const scrap_force_field_def default_def = {.direction = {1, 0}, .strength = 10, .layers = UINT32_MAX};

void scrap_force_field_def_init(scrap_force_field_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

sc_field sc_field_placed(const scrap_world *world, uint32_t slot) {
    sc_field field = world->fields[slot];
    if (field.body == SC_NONE)
        return field;
    field.position = sc_place(world, field.body, field.position);
    field.direction = v2_rotate(sc_facing(world, field.body), field.direction);
    if (!sc_is_enabled(world, field.body))
        field.strength = 0;
    return field;
}

static scrap_vec2 acceleration_at(const sc_field *field, scrap_vec2 point) {
    scrap_vec2 offset = v2_sub(field->position, point);
    float square = v2_dot(offset, offset), strength = field->strength;
    if ((field->radius > 0 && square >= field->radius * field->radius) ||
        (field->half_size.x > 0 && fabsf(offset.x) > field->half_size.x) ||
        (field->half_size.y > 0 && fabsf(offset.y) > field->half_size.y))
        return v2(0, 0);
    if (field->type == SCRAP_FORCE_DIRECTIONAL)
        return v2_scale(field->direction, strength);
    if (field->type == SCRAP_FORCE_INVERSE_SQUARE)
        square += field->softening * field->softening;
    square = scrap_max(square, SC_LEAST_FIELD_SQUARE);
    float distance = sqrtf(square);
    if (field->type == SCRAP_FORCE_LINEAR)
        strength -= distance * (strength / field->radius);
    return v2_scale(offset,
                    strength / (field->type == SCRAP_FORCE_INVERSE_SQUARE ? distance * square : distance));
}

static void wake_in(scrap_world *world, uint32_t slot) {
    sc_field field = sc_field_placed(world, slot);
    if (world->sleeper_count == 0 || field.strength == 0)
        return;
    SC_FOR_BITS (body, world->asleep, world->body_slots.end) {
        if (body == field.body || !(world->body.field_layers[body] & field.layers) ||
            world->body.gravity_scale[body] == 0)
            continue;
        scrap_vec2 pull = acceleration_at(&field, sc_center(world, body));
        if (pull.x != 0 || pull.y != 0)
            sc_wake(world, body);
    }
}

void sc_wake_in_carried_fields(scrap_world *world, uint32_t body) {
    SC_FOR_SLOTS (slot, &world->field_slots)
        if (world->fields[slot].body == body)
            wake_in(world, slot);
}

void sc_wake_in_moving_fields(scrap_world *world) {
    SC_FOR_SLOTS (slot, &world->field_slots) {
        uint32_t body = world->fields[slot].body;
        if (body != SC_NONE && sc_is_awake(world, body) && world->body.rest_time[body] == 0)
            wake_in(world, slot);
    }
}

static scrap_result check_field(const scrap_sim *sim, const sc_field *field) {
    SC_REQUIRE(sim, field->type <= SCRAP_FORCE_DIRECTIONAL, "type is %u, which is no scrap_force_field_type.",
               field->type);
    SC_REQUIRE_PLACE(sim, field->position);
    SC_REQUIRE_PLACE(sim, field->direction);
    SC_REQUIRE(sim, field->type != SCRAP_FORCE_DIRECTIONAL || v2_length(field->direction) > 1e-10f,
               "direction is zero.");
    SC_REQUIRE(sim,
               sc_within(field->half_size.x, 0, SCRAP_MAX_DISTANCE) &&
                   sc_within(field->half_size.y, 0, SCRAP_MAX_DISTANCE),
               "half_size is (%g, %g); each must be from 0 to %g.", field->half_size.x, field->half_size.y,
               SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, field->radius, field->type == SCRAP_FORCE_LINEAR ? 0.001f : 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, field->strength, -MAX_STRENGTH, MAX_STRENGTH);
    SC_REQUIRE_RANGE(sim, field->softening, 0, SCRAP_MAX_DISTANCE);
    return SCRAP_OK;
}

scrap_result scrap_force_field_create(scrap_world *world, const scrap_force_field_def *def,
                                      scrap_force_field_id *field) {
    if (field)
        *field = (scrap_force_field_id){0};
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_force_field_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    if (own.body.serial != 0)
        SC_FIND(world, body, own.body);
    sc_field made = {own.user,      own.type,     own.body.serial != 0 ? own.body.index : SC_NONE,
                     own.layers,    own.position, own.direction,
                     own.half_size, own.radius,   own.strength,
                     own.softening};
    SC_TRY(check_field(world->sim, &made));
    SC_REQUIRE_ROOM(world, world->field_slots.count, 1, max_force_fields);
    made.direction = v2_normalize(made.direction);
    uint32_t slot = sc_slots_add(world->sim, &world->field_slots);
    world->fields[slot] = made;
    wake_in(world, slot);
    if (field)
        *field = (scrap_force_field_id){slot, world->field_slots.serial[slot]};
    return SCRAP_OK;
}

scrap_result scrap_force_field_destroy(scrap_world *world, scrap_force_field_id field) {
    SC_FIND(world, field, field);
    wake_in(world, field.index);
    sc_slots_remove(&world->field_slots, field.index);
    return SCRAP_OK;
}

bool scrap_force_field_exists(const scrap_world *world, scrap_force_field_id field) {
    return world && sc_slots_holds(&world->field_slots, field.index, field.serial);
}

uint64_t scrap_force_field_user(const scrap_world *world, scrap_force_field_id field) {
    return scrap_force_field_exists(world, field) ? world->fields[field.index].user : 0;
}

static scrap_result replace(scrap_world *world, uint32_t slot, const sc_field *changed) {
    SC_TRY(check_field(world->sim, changed));
    if (memcmp(changed, &world->fields[slot], sizeof *changed) == 0)
        return SCRAP_OK;
    wake_in(world, slot);
    world->fields[slot] = *changed;
    wake_in(world, slot);
    return SCRAP_OK;
}

#define CHANGE(member)                                                                                       \
    SC_FIND(world, field, field);                                                                            \
    sc_field changed = world->fields[field.index];                                                           \
    changed.member = member;                                                                                 \
    return replace(world, field.index, &changed)

scrap_result scrap_force_field_set_position(scrap_world *world, scrap_force_field_id field,
                                            scrap_vec2 position) {
    CHANGE(position);
}

scrap_result scrap_force_field_set_strength(scrap_world *world, scrap_force_field_id field, float strength) {
    CHANGE(strength);
}

scrap_result scrap_force_field_set_radius(scrap_world *world, scrap_force_field_id field, float radius) {
    CHANGE(radius);
}

scrap_vec2 scrap_world_acceleration_at(const scrap_world *world, scrap_vec2 point, uint32_t layers) {
    if (!world || !sc_finite2(point))
        return v2(0, 0);
    scrap_vec2 sum = world->def.gravity;
    SC_FOR_SLOTS (slot, &world->field_slots) {
        sc_field field = sc_field_placed(world, slot);
        if (field.layers & layers)
            sum = v2_add(sum, acceleration_at(&field, point));
    }
    return sum;
}
