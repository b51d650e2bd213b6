/* Rays, casts, overlaps and the nearest shape. */
#include "physics/world.h"

#include <float.h>

#define CAST_GAP 0.0002f

static const scrap_query_def default_def = {.mask = UINT32_MAX};

void scrap_query_def_init(scrap_query_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

typedef struct finding {
    uint32_t shape;
    float rank; /* The fraction or the distance. */
    scrap_vec2 point, normal;
} finding;

typedef struct search {
    sc_probe probe;
    scrap_world *world;
    scrap_query_def def;
    sc_hull hull;
    sc_mover mover;
    finding best;
    uint32_t count; /* Of the keys in `shape_keys`, for the queries that list. */
} search;

static scrap_result begin(search *s, scrap_world *world, const scrap_query_def *query, scrap_vec2 from,
                          scrap_vec2 to) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    s->world = world;
    s->def = default_def;
    s->best = (finding){.shape = SC_NONE, .rank = FLT_MAX};
    s->count = 0;
    s->probe = (sc_probe){.from = from, .travel = v2_sub(to, from), .limit = 1};
    if (query)
        SC_TRY(SC_DEF_READ(world->sim, query, &s->def));
    SC_REQUIRE_FLAGS(world->sim, s->def.flags, SCRAP_QUERY_SENSORS | SCRAP_QUERY_STATIC_ONLY);
    SC_REQUIRE_PLACE(world->sim, from);
    SC_REQUIRE_PLACE(world->sim, to);
    return SCRAP_OK;
}

static scrap_result use_geometry(search *s, scrap_geometry geometry, scrap_pose pose) {
    float rotation_length = v2_length(v2(pose.rotation.c, pose.rotation.s));
    SC_REQUIRE_RANGE(s->world->sim, rotation_length, 0.99f, 1.01f);
    SC_TRY(sc_geometry_clean(s->world->sim, &geometry, 0));
    s->hull = sc_hull_make(&geometry);
    s->mover = (sc_mover){
        .hull = &s->hull, .center = pose.position, .rotation = pose.rotation, .move = s->probe.travel};
    sc_probe box = sc_probe_box(sc_hull_bounds(&s->hull, pose), NULL);
    s->probe.from = box.from;
    s->probe.half_size = box.half_size;
    return SCRAP_OK;
}

static void run(search *s, void (*visit)(sc_probe *probe, uint32_t shape)) {
    scrap_world *world = s->world;
    bool moving = !(s->def.flags & SCRAP_QUERY_STATIC_ONLY);
    if (moving && !world->moving_is_filled) {
        sc_index_clear(&world->moving);
        SC_FOR_BITS (shape, world->awake_shapes, world->shape_slots.end)
            sc_index_put(world, &world->moving, shape);
        world->moving_is_filled = true;
    }
    /* A build needs `shape_keys`, so both come before any search. */
    sc_index_prepare(world, &world->resting, 1);
    if (moving)
        sc_index_prepare(world, &world->moving, 1);
    s->probe.visit = visit;
    if (moving)
        world->kernels->search(&world->moving, &s->probe);
    world->kernels->search(&world->resting, &s->probe);
}

static bool sees(const search *s, uint32_t shape) {
    const scrap_world *world = s->world;
    const sc_shape_settings *set = &world->shapes[shape].set;
    return set->filter.category & s->def.mask &&
           (s->def.flags & SCRAP_QUERY_SENSORS || !sc_is_sensor(world, shape)) &&
           (!(s->def.flags & SCRAP_QUERY_STATIC_ONLY) ||
            world->bodies[set->body].set.type == SCRAP_BODY_STATIC) &&
           (set->body != s->def.ignore.index || world->body_slots.serial[set->body] != s->def.ignore.serial);
}

static void offer(search *s, finding found) {
    if (found.rank > s->best.rank || (found.rank == s->best.rank && found.shape > s->best.shape))
        return;
    s->best = found;
    s->probe.limit = scrap_max(found.rank, 0);
}

static void give_hit(const search *s, finding found, scrap_hit *hits, uint32_t index, size_t size) {
    scrap_hit hit = {sc_party(s->world, found.shape), found.point, found.normal, 0, found.rank};
    if (!s->probe.by_distance) {
        hit.fraction = found.rank;
        hit.distance = found.rank * v2_length(s->probe.travel);
    }
    if (hits)
        sc_copy_out((char *)hits + index * size, size, &hit, sizeof hit);
}

static bool give_best(const search *s, scrap_hit *hit, size_t size) {
    if (s->best.shape != SC_NONE)
        give_hit(s, s->best, hit, 0, size);
    return s->best.shape != SC_NONE;
}

static bool ray_meets(const search *s, uint32_t shape, finding *found) {
    scrap_pose pose = sc_pose(s->world, s->world->shape.body[shape]);
    scrap_vec2 from = pose_unapply(pose, s->probe.from), travel = v2_unrotate(pose.rotation, s->probe.travel);
    *found = (finding){.shape = shape};
    if (!sees(s, shape) ||
        !sc_hull_cast_ray(&s->world->shapes[shape].hull, from, travel, &found->rank, &found->normal))
        return false;
    found->rank = fabsf(found->rank);
    found->normal = v2_rotate(pose.rotation, found->normal);
    found->point = v2_add_scaled(s->probe.from, s->probe.travel, found->rank);
    return true;
}

static void visit_first_on_ray(sc_probe *probe, uint32_t shape) {
    finding found;
    if (ray_meets((search *)probe, shape, &found))
        offer((search *)probe, found);
}

bool scrap_world_cast_ray_sized(scrap_world *world, const scrap_query_def *query, scrap_vec2 from,
                                scrap_vec2 to, scrap_hit *hit, size_t hit_size) {
    search s;
    if (begin(&s, world, query, from, to) != SCRAP_OK)
        return false;
    run(&s, visit_first_on_ray);
    return give_best(&s, hit, hit_size);
}

static void visit_all_on_ray(sc_probe *probe, uint32_t shape) {
    search *s = (search *)probe;
    finding found;
    uint32_t rank_bits; /* Floats that are not negative sort as their bits do. */
    if (!ray_meets(s, shape, &found))
        return;
    memcpy(&rank_bits, &found.rank, sizeof rank_bits);
    s->world->shape_keys[s->count++] = sc_key(rank_bits, shape);
}

uint32_t scrap_world_cast_ray_all_sized(scrap_world *world, const scrap_query_def *query, scrap_vec2 from,
                                        scrap_vec2 to, scrap_hit *hits, uint32_t capacity, size_t hit_size) {
    search s;
    if (begin(&s, world, query, from, to) != SCRAP_OK || !hits)
        return 0;
    run(&s, visit_all_on_ray);
    sc_sort(world->shape_keys, world->shape_keys + s.count, s.count);
    uint32_t count = sc_min_u32(s.count, capacity);
    for (uint32_t i = 0; i < count; i++) {
        finding found;
        if (ray_meets(&s, sc_key_low(world->shape_keys[i]), &found))
            give_hit(&s, found, hits, i, hit_size);
    }
    return count;
}

/* The nearer point of a manifold, on its second shape. */
static finding on_second(const sc_mover *first, const sc_manifold *m, uint32_t shape) {
    uint32_t point = m->count == 2 && m->gap[1] < m->gap[0];
    scrap_vec2 at = m->count == 2 && fabsf(m->gap[0] - m->gap[1]) < CAST_GAP
                        ? v2_lerp(m->point[0], m->point[1], 0.5f)
                        : m->point[point];
    at = v2_add(v2_add_scaled(first->center, first->move, m->time),
                v2_add_scaled(at, m->normal, m->gap[point] / 2));
    return (finding){shape, m->time, at, v2_neg(m->normal)};
}

static void visit_cast(sc_probe *probe, uint32_t shape) {
    search *s = (search *)probe;
    if (!sees(s, shape))
        return;
    const sc_kernels *kernels = s->world->kernels;
    sc_mover other = sc_mover_of(s->world, shape);
    sc_manifold m;
    kernels->collide(&s->mover, &other, 0, FLT_MAX, &m);
    if (!kernels->sweep(&s->mover, &other, CAST_GAP, CAST_GAP, &m))
        return;
    /* Sliding along a surface, or over a seam in it, is no hit. */
    if (v2_dot(probe->travel, m.normal) * (1 - m.time) <= 1e-5f * v2_length(probe->travel) && m.time == 0)
        return;
    sc_manifold deeper = m;
    if (m.meeting == SC_MEET_GRAZE && !kernels->sweep(&s->mover, &other, -2 * CAST_GAP, CAST_GAP, &deeper))
        return;
    offer(s, on_second(&s->mover, &m, shape));
}

static scrap_result slide_by(search *s, scrap_vec2 translation) {
    SC_REQUIRE_PLACE(s->world->sim, translation);
    s->probe.travel = translation;
    return SCRAP_OK;
}

bool scrap_world_cast_shape_sized(scrap_world *world, const scrap_query_def *query, scrap_geometry geometry,
                                  scrap_pose from, scrap_vec2 translation, scrap_hit *hit, size_t hit_size) {
    search s;
    if (begin(&s, world, query, from.position, from.position) != SCRAP_OK ||
        slide_by(&s, translation) != SCRAP_OK || use_geometry(&s, geometry, from) != SCRAP_OK)
        return false;
    run(&s, visit_cast);
    return give_best(&s, hit, hit_size);
}

static void visit_overlap(sc_probe *probe, uint32_t shape) {
    search *s = (search *)probe;
    if (!sees(s, shape))
        return;
    sc_mover other = sc_mover_of(s->world, shape);
    sc_manifold m;
    s->world->kernels->collide(&s->mover, &other, 0, 0, &m);
    if (m.separation <= 0)
        s->world->shape_keys[s->count++] = shape;
}

uint32_t scrap_world_overlap_sized(scrap_world *world, const scrap_query_def *query, scrap_geometry geometry,
                                   scrap_pose pose, scrap_hit *hits, uint32_t capacity, size_t hit_size) {
    search s;
    if (begin(&s, world, query, pose.position, pose.position) != SCRAP_OK ||
        use_geometry(&s, geometry, pose) != SCRAP_OK)
        return 0;
    s.probe.by_distance = true;
    s.probe.limit = 0;
    run(&s, visit_overlap);
    sc_sort(world->shape_keys, world->shape_keys + s.count, s.count);
    for (uint32_t i = 0; i < sc_min_u32(s.count, capacity); i++)
        give_hit(&s, (finding){.shape = sc_key_low(world->shape_keys[i])}, hits, i, hit_size);
    return sc_filled(hits, capacity, s.count);
}

static void visit_nearest(sc_probe *probe, uint32_t shape) {
    search *s = (search *)probe;
    if (!sees(s, shape))
        return;
    scrap_pose pose = sc_pose(s->world, s->world->shape.body[shape]);
    scrap_vec2 normal;
    float distance =
        sc_hull_distance(&s->world->shapes[shape].hull, pose_unapply(pose, probe->from), &normal);
    normal = v2_rotate(pose.rotation, normal);
    offer(s, (finding){shape, distance, v2_add_scaled(probe->from, normal, -distance), normal});
}

static scrap_result limit_distance(search *s, float max_distance) {
    SC_REQUIRE(s->world->sim, max_distance >= 0, "max_distance is %g; it must be at least 0.", max_distance);
    s->probe.by_distance = true;
    s->probe.limit = s->best.rank = scrap_min(max_distance, 4 * SCRAP_MAX_DISTANCE);
    return SCRAP_OK;
}

bool scrap_world_nearest_sized(scrap_world *world, const scrap_query_def *query, scrap_vec2 point,
                               float max_distance, scrap_hit *hit, size_t hit_size) {
    search s;
    if (begin(&s, world, query, point, point) != SCRAP_OK || limit_distance(&s, max_distance) != SCRAP_OK)
        return false;
    run(&s, visit_nearest);
    return give_best(&s, hit, hit_size);
}

/* Lists the other shape of each contact of a sensor, or else of a body's solid contacts. */
static uint32_t list_contacts(const scrap_world *world, uint32_t owner, bool sensor, scrap_hit *hits,
                              uint32_t capacity, size_t hit_size) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->contacts.count; i++) {
        const sc_contact *contact = (const sc_contact *)world->contacts.data + i;
        uint32_t shapes[2] = {sc_key_high(contact->key), sc_key_low(contact->key)};
        uint32_t own = sensor ? contact->second_senses : world->shape.body[shapes[1]] == owner;
        if ((contact->points == 0) != sensor ||
            (sensor ? shapes[own] : world->shape.body[shapes[own]]) != owner ||
            sc_bits_has(world->is_retired, shapes[0]) || sc_bits_has(world->is_retired, shapes[1]))
            continue;
        if (hits && count < capacity) {
            finding found = {0};
            if (!sensor) {
                sc_mover a = sc_mover_of(world, shapes[own]), b = sc_mover_of(world, shapes[!own]);
                sc_manifold m;
                world->kernels->collide(&a, &b, 0, FLT_MAX, &m);
                found = on_second(&a, &m, shapes[!own]);
            }
            scrap_hit hit = {
                .party = sc_party(world, shapes[!own]), .point = found.point, .normal = found.normal};
            sc_copy_out((char *)hits + count * hit_size, hit_size, &hit, sizeof hit);
        }
        count++;
    }
    return sc_filled(hits, capacity, count);
}

uint32_t scrap_body_touching_sized(const scrap_world *world, scrap_body_id body, scrap_hit *hits,
                                   uint32_t capacity, size_t hit_size) {
    return scrap_body_exists(world, body) ? list_contacts(world, body.index, false, hits, capacity, hit_size)
                                          : 0;
}

uint32_t scrap_sensor_visitors_sized(const scrap_world *world, scrap_shape_id sensor, scrap_hit *hits,
                                     uint32_t capacity, size_t hit_size) {
    return scrap_shape_exists(world, sensor)
               ? list_contacts(world, sensor.index, true, hits, capacity, hit_size)
               : 0;
}
