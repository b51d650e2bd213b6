#include "motion/scene.h"

#include "base/draw.h"

static const uint32_t still_color = 0x80E080FF;
static const uint32_t moving_color = 0x60A0F0FF;

typedef struct pen {
    scrap_draw draw;
    scrap_transform pose;
    uint32_t color;
} pen;

static void draw_edge(const pen *with, scrap_vec3 from, scrap_vec3 to) {
    sc_draw_line3(&with->draw, scrap_transform_apply(with->pose, from), scrap_transform_apply(with->pose, to),
                  with->color);
}

static scrap_vec3 corner_of(scrap_vec3 half, uint32_t bits) {
    return v3(bits & 1 ? half.x : -half.x, bits & 2 ? half.y : -half.y, bits & 4 ? half.z : -half.z);
}

static void draw_box(const pen *with, scrap_vec3 half) {
    for (uint32_t corner = 0; corner < 8; corner++)
        for (uint32_t axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                draw_edge(with, corner_of(half, corner), corner_of(half, corner | axis));
}

static void draw_mesh(const pen *with, const sc_mesh *mesh, scrap_vec3 center, float reach) {
    scrap_vec3 local = scrap_transform_unapply(with->pose, center), arm = v3(reach, reach, reach);
    sc_bvh_walk walk;
    sc_bvh_begin(&walk, mesh->nodes, v3_sub(local, arm), v3_add(local, arm), v3(0, 0, 0));
    for (uint32_t i, end; sc_bvh_next(&walk, 1, &i, &end);)
        for (; i < end; i++)
            for (int edge = 0; edge < 3; edge++)
                draw_edge(with, mesh->triangles[i].corners[edge], mesh->triangles[i].corners[(edge + 1) % 3]);
}

scrap_result scrap_scene_draw(scrap_scene *scene, scrap_vec3 center, float reach, const scrap_draw *draw) {
    if (!scene)
        return SCRAP_ERROR_ARGUMENT;
    pen with;
    SC_TRY(sc_draw_read3(scene->sim, draw, &with.draw));
    SC_REQUIRE(scene->sim, v3_within(center, SC_SCENE_LIMIT) && sc_within(reach, 0, SC_SCENE_LIMIT),
               "center and reach must be finite and within 1e6, and reach not negative.");
    sc_scene_index(scene);
    for (scrap_solid_id id = {0}; (with.draw.flags & SCRAP_DRAW_SHAPES) && scrap_solid_next(scene, &id);) {
        const sc_entry *entry = &scene->entries[id.index];
        const sc_solid *solid = entry->solid;
        with.pose = solid->pose;
        with.color = v3_is_zero(solid->velocity) && v3_is_zero(solid->spin) ? still_color : moving_color;
        if (entry->mesh)
            draw_mesh(&with, entry->mesh, center, reach);
        else if (solid->radius > 0)
            sc_draw_sphere(&with.draw, solid->pose.position, solid->radius, with.color);
        else if (!solid->mesh)
            draw_box(&with, solid->half_size);
    }
    return SCRAP_OK;
}
