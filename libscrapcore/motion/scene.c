/* A scene's solids, and the index of them. */
#include "motion/scene.h"

static const scrap_scene_def default_scene = {.max_solids = 1024};
static const scrap_solid_def default_solid = {
    .pose = {.rotation = {0, 0, 0, 1}}, .half_size = {0.5f, 0.5f, 0.5f}, .radius = 0.5f, .category = 1};

static const scrap_field solid_fields[] = {
    SCRAP_FIELD(sc_solid, user, SCRAP_FIELD_U64),   SCRAP_FIELD(sc_solid, mesh, SCRAP_FIELD_U64),
    SCRAP_FIELD(sc_solid, pose, SCRAP_FIELD_F32),   SCRAP_FIELD(sc_solid, half_size, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_solid, radius, SCRAP_FIELD_F32), SCRAP_FIELD(sc_solid, velocity, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_solid, spin, SCRAP_FIELD_F32),   SCRAP_FIELD(sc_solid, category, SCRAP_FIELD_U32),
};

void scrap_scene_def_init(scrap_scene_def *def, size_t size) {
    sc_def_init(def, size, &default_scene, sizeof default_scene);
}

void scrap_solid_def_init(scrap_solid_def *def, size_t size) {
    sc_def_init(def, size, &default_solid, sizeof default_solid);
}

static void destroy_scene(void *scene) {
    sc_scene_free_meshes(scene);
}

static scrap_result fill_scene(scrap_scene *scene, uint32_t capacity) {
    static const sc_system_hooks hooks = {.destroy = destroy_scene};
    scrap_sim *sim = scene->sim;
    scrap_state_def state = scrap_default_state();
    void *layout;
    state.name = "solid_layout";
    state.item_size = sizeof *scene->layout;
    SC_TRY(scrap_block_create(sim, &state, &layout));
    scene->layout = layout;
    state.name = "solids";
    state.item_size = sizeof(sc_solid);
    state.fields = solid_fields;
    state.field_count = SC_COUNT_OF(solid_fields);
    SC_TRY(scrap_pool_create(sim, &state, capacity, &scene->solids));
    scene->entries = sc_own(sim, capacity * sizeof *scene->entries);
    scene->still = sc_own(sim, capacity * sizeof *scene->still);
    scene->nodes = sc_own(sim, sc_bvh_max_nodes(capacity) * sizeof *scene->nodes);
    scene->moving = sc_own(sim, capacity * sizeof *scene->moving);
    if (!scene->entries || !scene->still || !scene->nodes || !scene->moving)
        return SCRAP_ERROR_MEMORY;
    return sc_system_add(sim, "scene", &hooks, scene);
}

scrap_result scrap_scene_create(scrap_sim *sim, const scrap_scene_def *def, scrap_scene **scene) {
    SC_REQUIRE(sim, scene, "scene is NULL.");
    *scene = NULL;
    scrap_scene_def own = default_scene;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_REQUIRE(sim, own.max_solids >= 1 && own.max_solids <= 1u << 24, "max_solids must be 1 to 2^24.");
    sc_setup mark = sc_setup_begin(sim);
    scrap_scene *made = sc_own(sim, sizeof *made);
    if (made)
        made->sim = sim;
    SC_TRY(sc_setup_end(sim, mark, made ? fill_scene(made, own.max_solids) : SCRAP_ERROR_MEMORY));
    *scene = made;
    return SCRAP_OK;
}

static scrap_item_id item_of(scrap_solid_id solid) {
    return (scrap_item_id){solid.index, solid.serial};
}

static sc_solid *solid_of(const scrap_scene *scene, scrap_solid_id solid) {
    return scene ? scrap_pool_get(scene->solids, item_of(solid)) : NULL;
}

static bool is_moving(const sc_solid *solid) {
    return !v3_is_zero(solid->velocity) || !v3_is_zero(solid->spin);
}

static uint64_t layout_share(scrap_solid_id id, const sc_solid *solid) {
    struct {
        uint64_t key;
        sc_solid solid;
    } seen = {scrap_solid_key(id), *solid};
    if (is_moving(solid)) {
        seen.solid.pose = (scrap_transform){0};
        seen.solid.velocity = seen.solid.spin = v3(0, 0, 0);
    }
    return scrap_hash(&seen, sizeof seen);
}

static void replace_solid(scrap_scene *scene, scrap_solid_id id, sc_solid changed) {
    sc_solid *solid = solid_of(scene, id);
    *scene->layout += layout_share(id, &changed) - layout_share(id, solid);
    *solid = changed;
}

static sc_bvh_item bounds_of(const sc_entry *entry, uint32_t slot) {
    const sc_solid *solid = entry->solid;
    const sc_mesh *mesh = entry->mesh;
    scrap_vec3 half = mesh ? v3_scale(v3_sub(mesh->high, mesh->low), 0.5f) : solid->half_size;
    scrap_vec3 center = scrap_transform_apply(solid->pose, mesh ? v3_add(mesh->low, half) : v3(0, 0, 0));
    const scrap_vec3 arms[] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    float margin = solid->radius + 1e-5f * entry->extent;
    scrap_vec3 reach = v3(margin, margin, margin);
    for (int i = 0; i < 3; i++)
        reach = v3_add(reach, v3_abs(scrap_quat_apply(solid->pose.rotation, arms[i])));
    return (sc_bvh_item){v3_sub(center, reach), v3_add(center, reach), slot};
}

void sc_scene_index(scrap_scene *scene) {
    if (scene->indexed && scene->indexed_layout == *scene->layout)
        return;
    uint32_t still_count = 0;
    scene->moving_count = 0;
    scene->mesh_missing = false;
    for (scrap_solid_id id = {0}; scrap_solid_next(scene, &id);) {
        sc_solid *solid = solid_of(scene, id);
        const sc_mesh *mesh = solid->mesh ? sc_scene_mesh(scene, solid->mesh) : NULL;
        scrap_vec3 corner = mesh ? v3_max(v3_abs(mesh->low), v3_abs(mesh->high)) : solid->half_size;
        scene->entries[id.index] =
            (sc_entry){solid, mesh, scrap_solid_key(id), v3_length(corner) + solid->radius};
        if (solid->mesh && !mesh)
            scene->mesh_missing = true;
        else if (is_moving(solid))
            scene->moving[scene->moving_count++] = id.index;
        else
            scene->still[still_count++] = bounds_of(&scene->entries[id.index], id.index);
    }
    sc_bvh_build(scene->still, still_count, scene->nodes);
    scene->indexed = true;
    scene->indexed_layout = *scene->layout;
}

scrap_result scrap_scene_step(scrap_scene *scene) {
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_IN_TICK(scene->sim));
    sc_scene_index(scene);
    if (scene->mesh_missing)
        return SC_FAIL(scene->sim, SCRAP_ERROR_NOT_FOUND,
                       "a solid uses a mesh that this scene has not created.");
    float seconds = scrap_sim_tick_seconds(scene->sim);
    const scrap_vec3 edge = {SC_SCENE_LIMIT, SC_SCENE_LIMIT, SC_SCENE_LIMIT};
    for (uint32_t i = 0; i < scene->moving_count; i++) {
        sc_solid *solid = scene->entries[scene->moving[i]].solid;
        scrap_transform *pose = &solid->pose;
        pose->position =
            v3_min(v3_max(v3_add_scaled(pose->position, solid->velocity, seconds), v3_neg(edge)), edge);
        if (!v3_is_zero(solid->spin)) {
            scrap_quat turn = scrap_quat_from_axis_angle(solid->spin, v3_length(solid->spin) * seconds);
            pose->rotation = scrap_quat_normalize(scrap_quat_mul(turn, pose->rotation));
        }
    }
    return SCRAP_OK;
}

static scrap_result check_pose(const scrap_sim *sim, scrap_transform *pose) {
    scrap_quat q = pose->rotation;
    SC_REQUIRE(sim, v3_within(pose->position, SC_SCENE_LIMIT), "the position must be finite and within 1e6.");
    SC_REQUIRE(sim, isfinite(q.x + q.y + q.z + q.w), "the rotation is not finite.");
    pose->rotation = scrap_quat_normalize(q);
    return SCRAP_OK;
}

static scrap_result check_motion(const scrap_sim *sim, scrap_vec3 velocity, scrap_vec3 spin) {
    SC_REQUIRE(sim, v3_within(velocity, SC_SCENE_LIMIT) && v3_within(spin, SC_SCENE_LIMIT),
               "velocity and spin must be finite and within 1e6.");
    return SCRAP_OK;
}

static scrap_result take_form(const scrap_scene *scene, const scrap_solid_def *def, sc_solid *solid) {
    const scrap_sim *sim = scene->sim;
    scrap_vec3 half = def->half_size;
    switch (def->type) {
    case SCRAP_SOLID_BOX:
        SC_REQUIRE(sim, v3_within(half, SC_SCENE_LIMIT) && half.x > 0 && half.y > 0 && half.z > 0,
                   "each half_size must be above 0 and within 1e6.");
        solid->half_size = half;
        return SCRAP_OK;
    case SCRAP_SOLID_SPHERE:
        SC_REQUIRE(sim, def->radius > 0 && def->radius <= SC_SCENE_LIMIT,
                   "radius must be above 0 and within 1e6.");
        solid->radius = def->radius;
        return SCRAP_OK;
    case SCRAP_SOLID_MESH:
        if (!sc_scene_mesh(scene, def->mesh.hash))
            return SC_FAIL(sim, SCRAP_ERROR_STALE_HANDLE, "mesh names no mesh of this scene.");
        solid->mesh = def->mesh.hash;
        return SCRAP_OK;
    default:
        return SC_FAIL(sim, SCRAP_ERROR_ARGUMENT, "type is no scrap_solid_type.");
    }
}

scrap_result scrap_solid_create(scrap_scene *scene, const scrap_solid_def *def, scrap_solid_id *solid) {
    if (solid)
        *solid = (scrap_solid_id){0};
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    scrap_solid_def own = default_solid;
    SC_TRY(SC_DEF_READ(scene->sim, def, &own));
    SC_TRY(check_pose(scene->sim, &own.pose));
    SC_TRY(check_motion(scene->sim, own.velocity, own.spin));
    sc_solid made = {.user = own.user,
                     .pose = own.pose,
                     .velocity = own.velocity,
                     .spin = own.spin,
                     .category = own.category};
    SC_TRY(take_form(scene, &own, &made));
    scrap_item_id item;
    SC_TRY(scrap_pool_add(scene->solids, &item));
    scrap_solid_id id = {item.index, item.serial};
    *solid_of(scene, id) = made;
    *scene->layout += layout_share(id, &made);
    if (solid)
        *solid = id;
    return SCRAP_OK;
}

static scrap_result check_solid(const scrap_scene *scene, scrap_solid_id solid, const char *function) {
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    if (solid_of(scene, solid))
        return SCRAP_OK;
    sc_log(scene->sim, SCRAP_ERROR_STALE_HANDLE, function, "solid names no living solid.");
    return SCRAP_ERROR_STALE_HANDLE;
}

scrap_result scrap_solid_destroy(scrap_scene *scene, scrap_solid_id solid) {
    SC_TRY(check_solid(scene, solid, __func__));
    *scene->layout -= layout_share(solid, solid_of(scene, solid));
    return scrap_pool_remove(scene->solids, item_of(solid));
}

bool scrap_solid_exists(const scrap_scene *scene, scrap_solid_id solid) {
    return solid_of(scene, solid);
}

bool scrap_solid_next(const scrap_scene *scene, scrap_solid_id *solid) {
    if (!scene || !solid)
        return false;
    scrap_item_id item = item_of(*solid);
    bool found = scrap_pool_next(scene->solids, &item);
    *solid = (scrap_solid_id){item.index, item.serial};
    return found;
}

uint64_t scrap_solid_user(const scrap_scene *scene, scrap_solid_id solid) {
    const sc_solid *found = solid_of(scene, solid);
    return found ? found->user : 0;
}

scrap_transform scrap_solid_pose(const scrap_scene *scene, scrap_solid_id solid) {
    const sc_solid *found = solid_of(scene, solid);
    return found ? found->pose : scrap_transform_identity();
}

scrap_result scrap_solid_set_pose(scrap_scene *scene, scrap_solid_id solid, scrap_transform pose) {
    SC_TRY(check_solid(scene, solid, __func__));
    SC_TRY(check_pose(scene->sim, &pose));
    sc_solid changed = *solid_of(scene, solid);
    changed.pose = pose;
    replace_solid(scene, solid, changed);
    return SCRAP_OK;
}

scrap_result scrap_solid_set_velocity(scrap_scene *scene, scrap_solid_id solid, scrap_vec3 velocity,
                                      scrap_vec3 spin) {
    SC_TRY(check_solid(scene, solid, __func__));
    SC_TRY(check_motion(scene->sim, velocity, spin));
    sc_solid changed = *solid_of(scene, solid);
    changed.velocity = velocity;
    changed.spin = spin;
    replace_solid(scene, solid, changed);
    return SCRAP_OK;
}
