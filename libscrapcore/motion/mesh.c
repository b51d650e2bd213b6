/* Meshes: assets that are named by their content. */
#include "motion/scene.h"

#include "base/float_mode.h"
#include "base/slots.h"

static const scrap_mesh_def default_mesh = {0};

void scrap_mesh_def_init(scrap_mesh_def *def, size_t size) {
    sc_def_init(def, size, &default_mesh, sizeof default_mesh);
}

const sc_mesh *sc_scene_mesh(const scrap_scene *scene, uint64_t hash) {
    const sc_mesh *meshes = scene->meshes.data;
    for (uint32_t i = 0; i < scene->meshes.count; i++)
        if (meshes[i].hash == hash)
            return &meshes[i];
    return NULL;
}

static void free_mesh(scrap_sim *sim, const sc_mesh *mesh) {
    sc_free(sim, mesh->triangles);
    sc_free(sim, mesh->nodes);
}

void sc_scene_free_meshes(scrap_scene *scene) {
    for (uint32_t i = 0; i < scene->meshes.count; i++)
        free_mesh(scene->sim, (sc_mesh *)scene->meshes.data + i);
    sc_array_free(scene->sim, &scene->meshes);
}

static uint32_t vertex_of(const scrap_mesh_def *def, uint32_t corner) {
    return def->indices ? def->indices[corner] : corner;
}

static scrap_result check_mesh(const scrap_sim *sim, const scrap_mesh_def *def) {
    SC_REQUIRE(sim, def->vertices, "vertices is NULL.");
    SC_REQUIRE(sim, def->triangle_count >= 1 && def->triangle_count <= SC_MAX_CAPACITY,
               "triangle_count is %u; it must be 1 to 2^24.", def->triangle_count);
    for (uint32_t corner = 0; corner < 3 * def->triangle_count; corner++) {
        uint32_t vertex = vertex_of(def, corner);
        SC_REQUIRE(sim, vertex < def->vertex_count, "triangle %u uses vertex %u, but vertex_count is %u.",
                   corner / 3, vertex, def->vertex_count);
        SC_REQUIRE(sim, v3_within(def->vertices[vertex], SC_SCENE_LIMIT),
                   "vertex %u must be finite and within 1e6.", vertex);
    }
    return SCRAP_OK;
}

/* The normal is zero if the triangle is a point, or a line as far as a float can tell. */
static sc_triangle triangle_of(const scrap_mesh_def *def, uint32_t number) {
    sc_triangle made = {.number = number};
    for (uint32_t i = 0; i < 3; i++)
        made.corners[i] = def->vertices[vertex_of(def, 3 * number + i)];
    double first[3], second[3], cross[3], area = 0, sides = 0;
    const scrap_vec3 *at = made.corners;
    const float corners[3][3] = {
        {at[0].x, at[0].y, at[0].z}, {at[1].x, at[1].y, at[1].z}, {at[2].x, at[2].y, at[2].z}};
    for (int i = 0; i < 3; i++) {
        first[i] = (double)corners[1][i] - corners[0][i];
        second[i] = (double)corners[2][i] - corners[0][i];
        sides += first[i] * first[i] + second[i] * second[i];
    }
    for (int i = 0; i < 3; i++) {
        cross[i] = first[(i + 1) % 3] * second[(i + 2) % 3] - first[(i + 2) % 3] * second[(i + 1) % 3];
        area += cross[i] * cross[i];
    }
    area = sqrt(area);
    if (area > 1e-6 * sides + 1e-12)
        made.normal = v3((float)(cross[0] / area), (float)(cross[1] / area), (float)(cross[2] / area));
    return made;
}

static uint64_t hash_mesh(const scrap_mesh_def *def) {
    struct {
        uint64_t before;
        scrap_vec3 corners[3];
        uint32_t zero;
    } link = {0};
    for (uint32_t corner = 0; corner < 3 * def->triangle_count; corner++) {
        link.corners[corner % 3] = def->vertices[vertex_of(def, corner)];
        if (corner % 3 == 2)
            link.before = scrap_hash(&link, sizeof link);
    }
    return link.before | 1;
}

static void gather_items(const scrap_mesh_def *def, sc_bvh_item *items, sc_mesh *mesh) {
    for (uint32_t i = 0; i < def->triangle_count; i++) {
        sc_triangle triangle = triangle_of(def, i);
        const scrap_vec3 *at = triangle.corners;
        if (v3_is_zero(triangle.normal))
            continue;
        sc_bvh_item item = {v3_min(at[0], v3_min(at[1], at[2])), v3_max(at[0], v3_max(at[1], at[2])), i};
        mesh->low = mesh->triangle_count ? v3_min(mesh->low, item.low) : item.low;
        mesh->high = mesh->triangle_count ? v3_max(mesh->high, item.high) : item.high;
        items[mesh->triangle_count++] = item;
    }
}

static bool build_mesh(scrap_sim *sim, const scrap_mesh_def *def, sc_mesh *mesh) {
    sc_bvh_item *items = sc_alloc(sim, def->triangle_count * sizeof *items);
    sc_bvh_node *roomy = items ? sc_alloc(sim, sc_bvh_max_nodes(def->triangle_count) * sizeof *roomy) : NULL;
    if (roomy) {
        gather_items(def, items, mesh);
        size_t bytes = sc_bvh_build(items, mesh->triangle_count, roomy) * sizeof *roomy;
        mesh->nodes = sc_alloc(sim, bytes);
        if (mesh->nodes) {
            memcpy(mesh->nodes, roomy, bytes);
            mesh->triangles = sc_alloc(sim, sc_max_u32(mesh->triangle_count, 1) * sizeof *mesh->triangles);
        }
        for (uint32_t i = 0; mesh->triangles && i < mesh->triangle_count; i++)
            mesh->triangles[i] = triangle_of(def, items[i].index);
    }
    sc_free(sim, roomy);
    sc_free(sim, items);
    return mesh->triangles;
}

scrap_result scrap_mesh_create(scrap_scene *scene, const scrap_mesh_def *def, scrap_mesh_id *mesh) {
    if (mesh)
        *mesh = (scrap_mesh_id){0};
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    scrap_sim *sim = scene->sim;
    scrap_mesh_def own = default_mesh;
    SC_REQUIRE(sim, mesh, "mesh is NULL.");
    SC_TRY(SC_BETWEEN_TICKS(sim));
    SC_TRY(SC_DEF_READ(sim, def, &own));
    SC_TRY(check_mesh(sim, &own));
    sc_mesh made = {.hash = hash_mesh(&own)};
    if (!sc_scene_mesh(scene, made.hash)) {
        sc_float_mode mode = sc_float_mode_enter();
        bool built = build_mesh(sim, &own, &made);
        sc_float_mode_leave(mode);
        sc_mesh *slot = built ? sc_array_push(sim, &scene->meshes, sizeof made) : NULL;
        if (!slot) {
            free_mesh(sim, &made);
            return SCRAP_ERROR_MEMORY;
        }
        *slot = made;
        scene->indexed = false;
    }
    mesh->hash = made.hash;
    return SCRAP_OK;
}

scrap_result scrap_mesh_destroy(scrap_scene *scene, scrap_mesh_id mesh) {
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_BETWEEN_TICKS(scene->sim));
    const sc_mesh *found = sc_scene_mesh(scene, mesh.hash);
    if (!found)
        return SC_FAIL(scene->sim, SCRAP_ERROR_STALE_HANDLE, "mesh names no mesh of this scene.");
    for (scrap_item_id id = {0}; scrap_pool_next(scene->solids, &id);)
        if (((const sc_solid *)scrap_pool_get(scene->solids, id))->mesh == mesh.hash)
            return SC_FAIL(scene->sim, SCRAP_ERROR_STATE, "solid %u still uses the mesh.", id.index);
    sc_mesh *meshes = scene->meshes.data;
    free_mesh(scene->sim, found);
    meshes[found - meshes] = meshes[--scene->meshes.count];
    scene->indexed = false;
    return SCRAP_OK;
}

uint32_t scrap_mesh_triangle_count(const scrap_scene *scene, scrap_mesh_id mesh) {
    const sc_mesh *found = scene ? sc_scene_mesh(scene, mesh.hash) : NULL;
    return found ? found->triangle_count : 0;
}
