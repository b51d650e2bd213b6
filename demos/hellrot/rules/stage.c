/* Turns levels into meshes, rails and solids, and answers questions about them. */
#include "parts.h"

#include <stdlib.h>

const hell_level *hell_level_of(const hell_game *game) {
    return &game->content->levels[game->run->level];
}

static hell_surface surface_of(const hell_piece *piece) {
    if (piece->kind == HELL_PIECE_BARRIER)
        return HELL_SURFACE_UNSEEN;
    return piece->material == HELL_MATERIAL_GLAZE ? HELL_SURFACE_SLICK : HELL_SURFACE_ROUGH;
}

/* With no array, it only counts. */
static uint32_t gather(const hell_level *level, hell_surface surface, hell_triangle *triangles) {
    hell_triangle scratch[HELL_MAX_PIECE_TRIANGLES];
    uint32_t count = 0;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++)
        if (piece->kind != HELL_PIECE_LIFT && piece->kind != HELL_PIECE_TRIM && surface_of(piece) == surface)
            count += hell_piece_triangles(piece, triangles ? triangles + count : scratch);
    return count;
}

static scrap_result build_mesh(hell_game *game, const hell_level *level, hell_surface surface,
                               scrap_mesh_id *mesh) {
    scrap_mesh_def def = scrap_default_mesh();
    def.triangle_count = gather(level, surface, NULL);
    if (def.triangle_count == 0)
        return SCRAP_OK;
    hell_triangle *triangles = malloc(def.triangle_count * sizeof *triangles);
    if (!triangles)
        return SCRAP_ERROR_MEMORY;
    def.vertex_count = 3 * gather(level, surface, triangles);
    def.vertices = (const scrap_vec3 *)triangles;
    scrap_result result = scrap_mesh_create(game->scene, &def, mesh);
    free(triangles);
    return result;
}

static void measure_rail(const hell_game *game, hell_stage *stage, uint32_t rail) {
    scrap_vec3 low = scrap_spline_point3(game->splines, stage->rails[rail], 0), high = low;
    int32_t metres = 1 + (int32_t)scrap_spline_length(game->splines, stage->rails[rail]);
    for (int32_t i = 1; i <= metres; i++) {
        scrap_vec3 at = scrap_spline_point3(game->splines, stage->rails[rail], (float)i);
        low = scrap_v3(scrap_min(low.x, at.x), scrap_min(low.y, at.y), scrap_min(low.z, at.z));
        high = scrap_v3(scrap_max(high.x, at.x), scrap_max(high.y, at.y), scrap_max(high.z, at.z));
    }
    stage->rail_low[rail] = scrap_vec3_sub(low, scrap_v3(2, 2, 2));
    stage->rail_high[rail] = scrap_vec3_add(high, scrap_v3(2, 2, 2));
}

static scrap_result build_rail(hell_game *game, const hell_level *level, hell_stage *stage, uint32_t rail) {
    scrap_vec3 points[HELL_MAX_RAIL_POINTS] = {0};
    scrap_spline_def def = scrap_default_spline();
    def.points3 = points;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++)
        if (piece->kind == HELL_PIECE_RAIL && piece->value == (float)(rail + 1) &&
            def.point_count < HELL_MAX_RAIL_POINTS)
            points[def.point_count++] = piece->at;
    if (def.point_count < 2)
        return SCRAP_OK;
    if (def.point_count > 3 && scrap_vec3_distance(points[0], points[def.point_count - 1]) == 0) {
        def.flags = SCRAP_SPLINE_CLOSED;
        def.point_count--;
    }
    SCRAP_TRY(scrap_spline_create(game->splines, &def, &stage->rails[rail]));
    measure_rail(game, stage, rail);
    return SCRAP_OK;
}

scrap_result hell_build_stages(hell_game *game) {
    for (uint32_t i = 0; i < HELL_LEVEL_COUNT; i++) {
        const hell_level *level = &game->content->levels[i];
        const hell_piece *pit = hell_level_find(level, HELL_PIECE_PIT);
        hell_stage *stage = &game->stages[i];
        if (!pit || !hell_level_find(level, HELL_PIECE_START))
            return SCRAP_ERROR_DATA;
        stage->pit = pit->at.y;
        for (uint32_t surface = 0; surface < HELL_SURFACE_COUNT; surface++)
            SCRAP_TRY(build_mesh(game, level, surface, &stage->meshes[surface]));
        for (uint32_t rail = 0; rail < HELL_MAX_RAILS; rail++)
            SCRAP_TRY(build_rail(game, level, stage, rail));
    }
    return SCRAP_OK;
}

/* A lift's user value is one more than the number of its piece. */
static scrap_result raise_lift(hell_game *game, const hell_piece *lift, uint32_t number) {
    scrap_solid_def def = scrap_default_solid();
    def.user = number + 1;
    def.half_size = scrap_vec3_scale(lift->size, 0.5f);
    def.pose.position = hell_above(lift->at, def.half_size.y);
    def.pose.rotation = scrap_quat_from_euler(hell_piece_yaw(lift), 0, 0);
    def.category = 1u << surface_of(lift);
    return scrap_solid_create(game->scene, &def, NULL);
}

scrap_result hell_raise_stage(hell_game *game) {
    for (scrap_solid_id id = {0}; scrap_solid_next(game->scene, &id);)
        SCRAP_TRY(scrap_solid_destroy(game->scene, id));
    for (uint32_t surface = 0; surface < HELL_SURFACE_COUNT; surface++) {
        scrap_solid_def def = scrap_default_solid();
        def.type = SCRAP_SOLID_MESH;
        def.mesh = game->stages[game->run->level].meshes[surface];
        def.category = 1u << surface;
        if (def.mesh.hash)
            SCRAP_TRY(scrap_solid_create(game->scene, &def, NULL));
    }
    const hell_level *level = hell_level_of(game);
    for (uint32_t i = 0; i < level->count; i++)
        if (level->pieces[i].kind == HELL_PIECE_LIFT)
            SCRAP_TRY(raise_lift(game, &level->pieces[i], i));
    return SCRAP_OK;
}

scrap_result hell_move_lifts(hell_game *game) {
    for (scrap_solid_id id = {0}; scrap_solid_next(game->scene, &id);) {
        uint64_t user = scrap_solid_user(game->scene, id);
        if (!user)
            continue;
        const hell_piece *lift = &hell_level_of(game)->pieces[user - 1];
        scrap_vec3 due = scrap_vec3_add(hell_above(lift->at, lift->size.y / 2),
                                        hell_lift_offset(lift, game->run->level_ticks));
        scrap_vec3 way = scrap_vec3_sub(due, scrap_solid_pose(game->scene, id).position);
        SCRAP_TRY(scrap_solid_set_velocity(game->scene, id, scrap_vec3_scale(way, KIT_TICK_RATE),
                                           scrap_v3(0, 0, 0)));
    }
    return scrap_scene_step(game->scene);
}

bool hell_can_see(const hell_game *game, scrap_vec3 from, scrap_vec3 to) {
    return !scrap_scene_cast_ray(game->scene, from, to, HELL_SEEN, NULL);
}

static scrap_spline_id rail_of(const hell_game *game, uint32_t level, uint32_t rail) {
    return level < HELL_LEVEL_COUNT && rail < HELL_MAX_RAILS ? game->stages[level].rails[rail]
                                                             : (scrap_spline_id){0};
}

float hell_rail_length(const hell_game *game, uint32_t level, uint32_t rail) {
    return scrap_spline_length(game->splines, rail_of(game, level, rail));
}

scrap_vec3 hell_rail_point(const hell_game *game, uint32_t level, uint32_t rail, float distance) {
    return scrap_spline_point3(game->splines, rail_of(game, level, rail), distance);
}

hell_sight hell_look(const hell_game *game, scrap_vec3 from, scrap_vec3 direction) {
    const float range = 100;
    scrap_vec3 ray = scrap_vec3_scale(direction, range);
    scrap_hit3 hit;
    bool met = scrap_scene_cast_ray(game->scene, from, scrap_vec3_add(from, ray), HELL_SEEN, &hit);
    float fraction = met ? hit.fraction : 1;
    bool hookable = met && (hit.category & HELL_HOLDS) && fraction * range <= HELL_HOOK_RANGE;
    bool enemy = !SCRAP_ID_IS_NULL(hell_first_enemy(game, from, ray, HELL_SHOT_RADIUS, &fraction));
    return (hell_sight){scrap_vec3_add_scaled(from, ray, fraction), enemy, hookable};
}

void hell_pose_for_screen(const hell_game *game, float yaw, float pitch, scrap_rig_input *input) {
    scrap_transform head = {{0, HELL_EYE_HEIGHT, 0}, scrap_quat_from_euler(yaw, pitch, 0)};
    scrap_quat in_world = scrap_quat_mul(scrap_quat_from_euler(game->player->rig.yaw, 0, 0), head.rotation);
    scrap_vec3 eye = hell_above(game->player->feet, HELL_EYE_HEIGHT);
    /* Not at something so near that the hands would turn inwards. */
    float depth = scrap_max(scrap_vec3_distance(eye, hell_look(game, eye, hell_forward(in_world)).point), 3);
    input->head = scrap_transform_pack(head);
    for (uint32_t side = 0; side < 2; side++) {
        scrap_vec3 at = scrap_v3(side == SCRAP_RIG_LEFT ? -0.2f : 0.2f, -0.2f, -0.35f);
        scrap_quat aim = scrap_quat_between(scrap_v3(0, 0, -1), scrap_vec3_sub(scrap_v3(0, 0, -depth), at));
        input->hands[side].pose = scrap_transform_pack(scrap_transform_mul(head, (scrap_transform){at, aim}));
    }
}
