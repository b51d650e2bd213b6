/* Casts and touches. Ties go to the lower slot and then the lower triangle, whatever the trees' shapes. */
#include "motion/scene.h"

typedef struct query {
    scrap_probe probe;
    scrap_vec3 move; /* Zero for a touch. */
    float reach;
    bool is_cast;
    float limit; /* Of a cast: the fraction of the best hit so far. */
    scrap_hit3 *hits;
    uint32_t count, capacity;
} query;

static const scrap_probe default_probe = {.size = sizeof default_probe, .mask = UINT32_MAX};
static const scrap_space default_space = {0};

void scrap_probe_init(scrap_probe *probe, size_t size) {
    sc_def_init(probe, size, &default_probe, sizeof default_probe);
}

void scrap_space_init(scrap_space *space, size_t size) {
    sc_def_init(space, size, &default_space, sizeof default_space);
}

static bool comes_before(const scrap_hit3 *a, const scrap_hit3 *b) {
    if (a->fraction != b->fraction)
        return a->fraction < b->fraction;
    if (a->gap != b->gap)
        return a->gap < b->gap;
    return a->solid != b->solid ? (uint32_t)a->solid < (uint32_t)b->solid : a->triangle < b->triangle;
}

static void keep(query *asked, const sc_entry *entry, const sc_meeting *meeting, uint32_t triangle) {
    const sc_solid *solid = entry->solid;
    scrap_hit3 hit = {.solid = entry->key,
                      .user = solid->user,
                      .point = meeting->point,
                      .normal = meeting->normal,
                      .fraction = meeting->fraction,
                      .gap = asked->is_cast ? 0 : meeting->gap,
                      .category = solid->category,
                      .triangle = triangle};
    if (!sc_is_unturned(solid->pose.rotation)) {
        hit.point = scrap_quat_apply(solid->pose.rotation, hit.point);
        hit.normal = scrap_quat_apply(solid->pose.rotation, hit.normal);
    }
    hit.point = v3_add(hit.point, solid->pose.position);
    uint32_t place = asked->count;
    for (; place > 0 && comes_before(&hit, &asked->hits[place - 1]); place--)
        if (place < asked->capacity)
            asked->hits[place] = asked->hits[place - 1];
    if (place < asked->capacity)
        asked->hits[place] = hit;
    asked->count = sc_min_u32(asked->count + 1, asked->capacity);
    if (asked->is_cast)
        asked->limit = asked->hits[0].fraction;
}

static void test_convex(query *asked, const sc_entry *entry, const sc_convex *convex,
                        const sc_capsule *capsule, scrap_vec3 move) {
    sc_meeting meeting;
    if (asked->is_cast ? sc_convex_cast(convex, capsule, move, asked->limit, &meeting)
                       : sc_convex_touch(convex, capsule, asked->reach, &meeting))
        keep(asked, entry, &meeting, convex->triangle ? convex->triangle->number : 0);
}

static sc_bvh_item box_about(const sc_capsule *capsule, float reach) {
    scrap_vec3 to = v3_add(capsule->from, capsule->axis);
    scrap_vec3 margin = v3_scale(v3(1, 1, 1), capsule->radius + reach);
    return (sc_bvh_item){v3_sub(v3_min(capsule->from, to), margin), v3_add(v3_max(capsule->from, to), margin),
                         0};
}

static bool misses(const sc_triangle *triangle, scrap_vec3 low, scrap_vec3 high) {
    const scrap_vec3 *at = triangle->corners;
    scrap_vec3 least = v3_min(at[0], v3_min(at[1], at[2])), most = v3_max(at[0], v3_max(at[1], at[2]));
    return (least.x > high.x) | (least.y > high.y) | (least.z > high.z) | (most.x < low.x) |
           (most.y < low.y) | (most.z < low.z);
}

static void test_mesh(query *asked, const sc_entry *entry, const sc_capsule *capsule, scrap_vec3 move) {
    sc_bvh_item box = box_about(capsule, asked->reach + 1e-3f);
    scrap_vec3 low = v3_min(box.low, v3_add(box.low, move)), high = v3_max(box.high, v3_add(box.high, move));
    sc_bvh_walk walk;
    sc_bvh_begin(&walk, entry->mesh->nodes, box.low, box.high, move);
    for (uint32_t i, end; sc_bvh_next(&walk, asked->limit, &i, &end);)
        for (; i < end; i++)
            if (!misses(&entry->mesh->triangles[i], low, high))
                test_convex(asked, entry, &(sc_convex){.triangle = &entry->mesh->triangles[i]}, capsule,
                            move);
}

static void test_solid(query *asked, const sc_entry *entry) {
    const sc_solid *solid = entry->solid;
    if (!(solid->category & asked->probe.mask) || entry->key == asked->probe.ignore)
        return;
    sc_capsule capsule = {v3_sub(asked->probe.from, solid->pose.position), asked->probe.axis,
                          asked->probe.radius};
    scrap_vec3 move = asked->move;
    if (!sc_is_unturned(solid->pose.rotation)) {
        capsule.from = scrap_quat_unapply(solid->pose.rotation, capsule.from);
        capsule.axis = scrap_quat_unapply(solid->pose.rotation, capsule.axis);
        move = scrap_quat_unapply(solid->pose.rotation, move);
    }
    if (entry->mesh)
        test_mesh(asked, entry, &capsule, move);
    else
        test_convex(asked, entry, &(sc_convex){NULL, solid->half_size, solid->radius}, &capsule, move);
}

static uint32_t run_query(scrap_scene *scene, query *asked) {
    sc_scene_index(scene);
    const scrap_probe *probe = &asked->probe;
    sc_bvh_item box = box_about(&(sc_capsule){probe->from, probe->axis, probe->radius}, asked->reach);
    sc_bvh_walk walk;
    asked->limit = 1;
    sc_bvh_begin(&walk, scene->nodes, box.low, box.high, asked->move);
    for (uint32_t i, end; sc_bvh_next(&walk, asked->limit, &i, &end);)
        for (; i < end; i++)
            test_solid(asked, &scene->entries[scene->still[i].index]);

    scrap_vec3 low = v3_min(box.low, v3_add(box.low, asked->move));
    scrap_vec3 high = v3_max(box.high, v3_add(box.high, asked->move));
    for (uint32_t i = 0; i < scene->moving_count; i++) {
        const sc_entry *entry = &scene->entries[scene->moving[i]];
        scrap_vec3 center = entry->solid->pose.position;
        scrap_vec3 away = v3_sub(center, v3_min(v3_max(center, low), high));
        if (v3_within(away, entry->extent * 1.001f + 1e-3f))
            test_solid(asked, entry);
    }
    return asked->count;
}

static scrap_result read_probe(const scrap_scene *scene, const scrap_probe *probe, query *asked) {
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    asked->probe = default_probe;
    SC_TRY(SC_DEF_READ(scene->sim, probe, &asked->probe));
    probe = &asked->probe;
    SC_REQUIRE(scene->sim,
               v3_within(probe->from, SC_SCENE_LIMIT) && v3_within(probe->axis, SC_SCENE_LIMIT) &&
                   v3_within(asked->move, SC_SCENE_LIMIT),
               "a probe's from, axis and move must be finite and within 1e6.");
    SC_REQUIRE(scene->sim,
               sc_within(probe->radius, 0, SC_SCENE_LIMIT) && sc_within(asked->reach, 0, SC_SCENE_LIMIT),
               "a probe's radius and reach must be from 0 to 1e6.");
    SC_REQUIRE(scene->sim, asked->hits || asked->capacity == 0, "hits is NULL.");
    return SCRAP_OK;
}

bool scrap_scene_cast(scrap_scene *scene, const scrap_probe *probe, scrap_vec3 move, scrap_hit3 *hit) {
    scrap_hit3 best = {0};
    query asked = {.move = move, .is_cast = true, .hits = &best, .capacity = 1};
    bool found = read_probe(scene, probe, &asked) == SCRAP_OK && run_query(scene, &asked) > 0;
    if (hit)
        *hit = best;
    return found;
}

bool scrap_scene_cast_sphere(scrap_scene *scene, scrap_vec3 from, float radius, scrap_vec3 move,
                             uint32_t mask, scrap_hit3 *hit) {
    scrap_probe probe = {.size = sizeof probe, .mask = mask, .from = from, .radius = radius};
    return scrap_scene_cast(scene, &probe, move, hit);
}

bool scrap_scene_cast_ray(scrap_scene *scene, scrap_vec3 from, scrap_vec3 to, uint32_t mask,
                          scrap_hit3 *hit) {
    return scrap_scene_cast_sphere(scene, from, 0, scrap_vec3_sub(to, from), mask, hit);
}

uint32_t scrap_scene_touch(scrap_scene *scene, const scrap_probe *probe, float reach, scrap_hit3 *hits,
                           uint32_t capacity) {
    query asked = {.reach = reach, .hits = hits, .capacity = capacity};
    return read_probe(scene, probe, &asked) == SCRAP_OK && capacity > 0 ? run_query(scene, &asked) : 0;
}

static bool cast_in_scene(void *scene, const scrap_probe *probe, scrap_vec3 move, scrap_hit3 *hit) {
    return scrap_scene_cast(scene, probe, move, hit);
}

static uint32_t touch_in_scene(void *scene, const scrap_probe *probe, float reach, scrap_hit3 *hits,
                               uint32_t capacity) {
    return scrap_scene_touch(scene, probe, reach, hits, capacity);
}

static bool locate_in_scene(void *scene, uint64_t key, scrap_solid_state *placement) {
    scrap_solid_id id = scrap_solid_from_key(key);
    const sc_solid *solid =
        scrap_pool_get(((scrap_scene *)scene)->solids, (scrap_item_id){id.index, id.serial});
    if (solid)
        *placement =
            (scrap_solid_state){.pose = solid->pose, .velocity = solid->velocity, .spin = solid->spin};
    return solid;
}

void scrap_scene_space_sized(scrap_scene *scene, scrap_space *space, size_t size) {
    scrap_space own = {
        .user = scene, .cast = cast_in_scene, .touch = touch_in_scene, .locate = locate_in_scene};
    sc_def_init(space, size, scene ? &own : &default_space, sizeof own);
}
