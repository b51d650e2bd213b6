/* Shapes on bodies, and their place in the indexes. */
#include "base/float_mode.h"
#include "physics/world.h"

#define LEAST_SIZE 0.001f

static const scrap_shape_def default_def = {
    .geometry = {.count = 1, .radius = 0.5f},
    .density = 1,
    .material = {.friction = 0.6f},
    .filter = {.category = 1, .mask = UINT32_MAX},
};

void scrap_shape_def_init(scrap_shape_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

scrap_party sc_party(const scrap_world *world, uint32_t shape) {
    const sc_shape_settings *set = &world->shapes[shape].set;
    return (scrap_party){sc_body_id(world, set->body),
                         {shape, world->shape_slots.serial[shape]},
                         world->bodies[set->body].set.user,
                         set->user};
}

static uint32_t traits_of(const sc_shape *shape) {
    scrap_filter filter = shape->set.filter;
    uint32_t points = shape->hull.points, traits = points > 4 ? SC_SHAPE_LARGE : 0;
    if (points < 3)
        traits |= points == 1 ? SC_SHAPE_CIRCLE : SC_SHAPE_LINE;
    if (shape->set.flags & SCRAP_SHAPE_SENSOR)
        traits |= SC_SHAPE_SENSES;
    if (filter.category == 0 || filter.mask != UINT32_MAX || filter.group != 0)
        traits |= SC_SHAPE_CHOOSY;
    return traits;
}

void sc_shape_derive(scrap_world *world, uint32_t shape) {
    const sc_shape_columns *s = &world->shape;
    const sc_hull *hull = &world->shapes[shape].hull;
    uint32_t body = s->body[shape] = world->shapes[shape].set.body;
    scrap_aabb box = sc_box_around(sc_corner(hull, 0), 0, 0);
    for (uint32_t i = 1; i < hull->points; i++)
        box = sc_box_union(box, sc_box_around(sc_corner(hull, i), 0, 0));
    scrap_vec2 middle = v2_lerp(box.min, box.max, 0.5f), center = world->bodies[body].local_center;
    s->traits[shape] = traits_of(&world->shapes[shape]);
    s->x[shape] = middle.x - center.x;
    s->y[shape] = middle.y - center.y;
    s->half_x[shape] = (box.max.x - box.min.x) / 2;
    s->half_y[shape] = (box.max.y - box.min.y) / 2;
    s->round[shape] = hull->radius;
    s->outer[shape] = sc_hull_reach(hull, middle);
    s->reach[shape] = sc_hull_reach(hull, center);
}

scrap_aabb sc_shape_box(const scrap_world *world, uint32_t shape) {
    const sc_shape_columns *s = &world->shape;
    scrap_rot facing = sc_facing(world, s->body[shape]);
    scrap_vec2 middle =
        v2_add(sc_center(world, s->body[shape]), v2_rotate(facing, v2(s->x[shape], s->y[shape])));
    float c = fabsf(facing.c), sine = fabsf(facing.s), pad = s->round[shape] + SC_CONTACT_MARGIN / 2;
    return sc_box_around(middle,
                         scrap_min(c * s->half_x[shape] + sine * s->half_y[shape], s->outer[shape]) + pad,
                         scrap_min(sine * s->half_x[shape] + c * s->half_y[shape], s->outer[shape]) + pad);
}

static void file_as(scrap_world *world, uint32_t shape, bool awake, bool resting) {
    if (awake)
        sc_bits_add(world->awake_shapes, shape);
    else
        sc_bits_remove(world->awake_shapes, shape);
    if (resting)
        sc_index_put(world, &world->resting, shape);
    else
        sc_index_remove(&world->resting, shape);
    if (awake && world->moving_is_filled)
        sc_index_put(world, &world->moving, shape);
    else if (world->moving_is_filled)
        sc_index_remove(&world->moving, shape);
}

void sc_shape_file(scrap_world *world, uint32_t shape) {
    uint32_t body = world->shape.body[shape];
    bool awake = sc_is_awake(world, body);
    file_as(world, shape, awake, !awake && sc_is_enabled(world, body));
}

void sc_body_file(scrap_world *world, uint32_t body) {
    SC_FOR_SHAPES(shape, world, body)
    sc_shape_file(world, shape);
}

bool sc_reserve_retired(scrap_world *world, uint32_t body) {
    size_t count = world->retired.count;
    SC_FOR_SHAPES(shape, world, body)
    count++;
    return sc_array_reserve(world->sim, &world->retired, count, sizeof(scrap_party));
}

void sc_shape_retire(scrap_world *world, uint32_t shape) {
    if (world->contacts.count == 0 || sc_bits_has(world->is_retired, shape))
        return;
    sc_bits_add(world->is_retired, shape);
    ((scrap_party *)world->retired.data)[world->retired.count++] = sc_party(world, shape);
}

/* Where a shape belongs, or is, in its body's list. */
static uint32_t *place_in_list(scrap_world *world, uint32_t shape) {
    uint32_t *at = &world->bodies[world->shapes[shape].set.body].first_shape;
    while (*at != SC_NONE && *at > shape)
        at = &world->shapes[*at].next;
    return at;
}

void sc_shape_attach(scrap_world *world, uint32_t shape) {
    uint32_t *at = place_in_list(world, shape);
    world->shapes[shape].next = *at;
    *at = shape;
}

void sc_shape_remove(scrap_world *world, uint32_t shape) {
    sc_shape_retire(world, shape);
    *place_in_list(world, shape) = world->shapes[shape].next;
    file_as(world, shape, false, false);
    sc_slots_remove(&world->shape_slots, shape);
    world->settings_are_packed = false;
}

/* A static body has no mass to update, so that its many shapes cost nothing when one of them changes. */
static void update_body(scrap_world *world, uint32_t body) {
    if (world->bodies[body].set.type != SCRAP_BODY_STATIC)
        sc_body_reshape(world, body);
}

static void set_outline(scrap_world *world, uint32_t shape, const scrap_geometry *geometry) {
    sc_float_mode mode = sc_float_mode_enter();
    world->shapes[shape].hull = sc_hull_make(geometry);
    sc_shape_derive(world, shape);
    sc_shape_file(world, shape);
    sc_wake_near_shape(world, shape);
    world->settings_are_packed = false;
    sc_float_mode_leave(mode);
}

static scrap_shape_id add_shape(scrap_world *world, uint32_t body, const scrap_shape_def *def) {
    uint32_t shape = sc_slots_add(world->sim, &world->shape_slots);
    world->shapes[shape].set = (sc_shape_settings){.user = def->user,
                                                   .body = body,
                                                   .flags = def->flags,
                                                   .density = def->density,
                                                   .material = def->material,
                                                   .filter = def->filter};
    sc_shape_attach(world, shape);
    set_outline(world, shape, &def->geometry);
    return (scrap_shape_id){shape, world->shape_slots.serial[shape]};
}

scrap_result sc_material_check(const scrap_sim *sim, scrap_material material) {
    SC_REQUIRE_RANGE(sim, material.friction, 0, 1000);
    SC_REQUIRE_RANGE(sim, material.restitution, 0, 1);
    return SCRAP_OK;
}

static scrap_result read_def(const scrap_sim *sim, const scrap_shape_def *from, scrap_shape_def *def) {
    *def = default_def;
    SC_TRY(SC_DEF_READ(sim, from, def));
    SC_REQUIRE_FLAGS(sim, def->flags, SCRAP_SHAPE_SENSOR);
    SC_REQUIRE_RANGE(sim, def->density, 0, 1e9f);
    return sc_material_check(sim, def->material);
}

scrap_result scrap_shape_create(scrap_world *world, scrap_body_id body, const scrap_shape_def *def,
                                scrap_shape_id *shape) {
    if (shape)
        *shape = (scrap_shape_id){0};
    SC_FIND(world, body, body);
    scrap_shape_def own;
    SC_TRY(read_def(world->sim, def, &own));
    SC_TRY(sc_geometry_clean(world->sim, &own.geometry, LEAST_SIZE));
    SC_REQUIRE_ROOM(world, world->shape_slots.count, 1, max_shapes);
    scrap_shape_id made = add_shape(world, body.index, &own);
    update_body(world, body.index);
    if (shape)
        *shape = made;
    return SCRAP_OK;
}

scrap_result scrap_chain_create(scrap_world *world, scrap_body_id body, const scrap_shape_def *def,
                                const scrap_vec2 *points, uint32_t count, bool closed,
                                scrap_shape_id *shapes) {
    SC_FIND(world, body, body);
    scrap_shape_def own;
    SC_TRY(read_def(world->sim, def, &own));
    SC_REQUIRE(world->sim, points, "points is NULL.");
    SC_REQUIRE(world->sim, count >= 2u + closed, "count is %u; it must be at least %u.", count, 2u + closed);
    uint32_t segments = count - !closed;
    SC_REQUIRE_ROOM(world, world->shape_slots.count, segments, max_shapes);
    for (uint32_t i = 0; i < count; i++)
        SC_REQUIRE_PLACE(world->sim, points[i]);
    for (uint32_t i = 0; i < segments; i++)
        SC_REQUIRE(world->sim, v2_distance(points[i], points[(i + 1) % count]) >= LEAST_SIZE,
                   "points %u and %u are less than 1 mm apart.", i, (i + 1) % count);
    for (uint32_t i = 0; i < segments; i++) {
        scrap_vec2 from = points[i], to = points[(i + 1) % count];
        own.geometry = scrap_segment(from, to);
        scrap_shape_id made = add_shape(world, body.index, &own);
        scrap_vec2 *onward = world->shapes[made.index].set.onward;
        if (closed || i > 0)
            onward[0] = v2_normalize(v2_sub(points[(i + count - 1) % count], from));
        if (closed || i + 1 < segments)
            onward[1] = v2_normalize(v2_sub(points[(i + 2) % count], to));
        if (shapes)
            shapes[i] = made;
    }
    update_body(world, body.index);
    return SCRAP_OK;
}

scrap_result scrap_shape_destroy(scrap_world *world, scrap_shape_id shape) {
    SC_FIND(world, shape, shape);
    if (!sc_array_reserve(world->sim, &world->retired, (size_t)world->retired.count + 1, sizeof(scrap_party)))
        return SCRAP_ERROR_MEMORY;
    sc_wake_near_shape(world, shape.index);
    sc_shape_remove(world, shape.index);
    update_body(world, world->shape.body[shape.index]);
    return SCRAP_OK;
}

bool scrap_shape_exists(const scrap_world *world, scrap_shape_id shape) {
    return world && sc_slots_holds(&world->shape_slots, shape.index, shape.serial);
}

bool scrap_body_next_shape(const scrap_world *world, scrap_body_id body, scrap_shape_id *shape) {
    if (!shape || !scrap_body_exists(world, body))
        return false;
    uint32_t next = world->bodies[body.index].first_shape;
    if (shape->serial != 0) {
        bool own = scrap_shape_exists(world, *shape) && world->shape.body[shape->index] == body.index;
        next = own ? world->shapes[shape->index].next : SC_NONE;
    }
    if (next != SC_NONE)
        *shape = (scrap_shape_id){next, world->shape_slots.serial[next]};
    return next != SC_NONE;
}

static sc_shape_settings settings_of(const scrap_world *world, scrap_shape_id shape) {
    return scrap_shape_exists(world, shape) ? world->shapes[shape.index].set : (sc_shape_settings){0};
}

scrap_body_id scrap_shape_body(const scrap_world *world, scrap_shape_id shape) {
    return scrap_shape_exists(world, shape) ? sc_body_id(world, world->shape.body[shape.index])
                                            : (scrap_body_id){0};
}

scrap_geometry scrap_shape_geometry(const scrap_world *world, scrap_shape_id shape) {
    return scrap_shape_exists(world, shape) ? sc_hull_geometry(&world->shapes[shape.index].hull)
                                            : (scrap_geometry){0};
}

scrap_aabb scrap_shape_bounds(const scrap_world *world, scrap_shape_id shape) {
    if (!scrap_shape_exists(world, shape))
        return (scrap_aabb){0};
    return sc_hull_bounds(&world->shapes[shape.index].hull, sc_pose(world, world->shape.body[shape.index]));
}

scrap_filter scrap_shape_filter(const scrap_world *world, scrap_shape_id shape) {
    return settings_of(world, shape).filter;
}

scrap_material scrap_shape_material(const scrap_world *world, scrap_shape_id shape) {
    return settings_of(world, shape).material;
}

uint32_t scrap_shape_flags(const scrap_world *world, scrap_shape_id shape) {
    return settings_of(world, shape).flags;
}

uint64_t scrap_shape_user(const scrap_world *world, scrap_shape_id shape) {
    return settings_of(world, shape).user;
}

static sc_shape_settings *edit(scrap_world *world, uint32_t shape) {
    sc_wake_near_shape(world, shape);
    world->settings_are_packed = false;
    return &world->shapes[shape].set;
}

scrap_result scrap_shape_set_geometry(scrap_world *world, scrap_shape_id shape, scrap_geometry geometry) {
    SC_FIND(world, shape, shape);
    SC_TRY(sc_geometry_clean(world->sim, &geometry, LEAST_SIZE));
    sc_shape_settings *set = edit(world, shape.index);
    set->onward[0] = set->onward[1] = v2(0, 0);
    set_outline(world, shape.index, &geometry);
    update_body(world, set->body);
    return SCRAP_OK;
}

scrap_result scrap_shape_set_filter(scrap_world *world, scrap_shape_id shape, scrap_filter filter) {
    SC_FIND(world, shape, shape);
    edit(world, shape.index)->filter = filter;
    world->shape.traits[shape.index] = traits_of(&world->shapes[shape.index]);
    return SCRAP_OK;
}

scrap_result scrap_shape_set_material(scrap_world *world, scrap_shape_id shape, scrap_material material) {
    SC_FIND(world, shape, shape);
    SC_TRY(sc_material_check(world->sim, material));
    edit(world, shape.index)->material = material;
    return SCRAP_OK;
}

scrap_result scrap_shape_set_user(scrap_world *world, scrap_shape_id shape, uint64_t user) {
    SC_FIND(world, shape, shape);
    world->shapes[shape.index].set.user = user;
    world->settings_are_packed = false;
    return SCRAP_OK;
}
