#include "hellrot/view/scenery.h"

#include "hellrot/rules/game.h"

#include <float.h>
#include <math.h>

#define PROUD 0.025f /* How far trim stands off its wall. */

static const hellrot_texture walls[HELL_MATERIAL_COUNT] = {
    [HELL_MATERIAL_STONE] = TEXTURE_PAVING, [HELL_MATERIAL_PLASTER] = TEXTURE_PLASTER,
    [HELL_MATERIAL_BRICK] = TEXTURE_BRICK,  [HELL_MATERIAL_COPPER] = TEXTURE_COPPER,
    [HELL_MATERIAL_WOOD] = TEXTURE_WOOD,    [HELL_MATERIAL_RUN] = TEXTURE_GLAZED,
    [HELL_MATERIAL_BRASS] = TEXTURE_BRASS,  [HELL_MATERIAL_GLAZE] = TEXTURE_SLICK,
    [HELL_MATERIAL_GLOW] = TEXTURE_PLAIN};

static bool is_masonry(const hell_piece *piece) {
    return piece->material == HELL_MATERIAL_STONE || piece->material == HELL_MATERIAL_PLASTER ||
           piece->material == HELL_MATERIAL_BRICK;
}

/* What invites a run or the hook stands out in the shade too. */
static uint32_t light_needed(const hell_piece *piece) {
    bool inviting = piece->material == HELL_MATERIAL_RUN || piece->material == HELL_MATERIAL_BRASS;
    return piece->material == HELL_MATERIAL_GLOW ? 0 : inviting ? 0x90 : 0xFF;
}

static bool is_covered(const hell_level *level, const hell_piece *but, scrap_vec3 point, float margin) {
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++)
        if (piece != but && hell_piece_is_drawn(piece) && piece->kind != HELL_PIECE_LIFT &&
            hell_piece_contains(piece, point, margin))
            return true;
    return false;
}

static void add_windows(hellrot_scenery *scenery, const hell_piece *piece, scrap_vec3 middle,
                        scrap_vec3 along, scrap_vec3 normal, float width) {
    int columns = kit_clamp((int)(width / 3.6f), width > 1.8f, 40),
        rows = kit_min((int)((piece->size.y + 0.4f) / 4), 20);
    hellrot_use(&scenery->mesh, TEXTURE_WINDOW, KIT_WHITE);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        scrap_vec3 at = scrap_vec3_add_scaled(
            middle, along, (((float)(i % columns) + 0.5f) / (float)columns - 0.5f) * width);
        at.y -= 2.1f + 4 * (float)row;
        if (!is_covered(scenery->level, piece, scrap_vec3_add_scaled(at, normal, 0.9f), 0.85f))
            hellrot_decal(&scenery->mesh, at, scrap_vec3_scale(along, 0.6f), scrap_v3(0, 0.85f, 0), 1);
    }
}

/* A frieze under a wall's top edge, a kerb on it, and windows below. */
static void trim_wall(hellrot_scenery *scenery, const hell_piece *piece, scrap_vec3 right, scrap_vec3 left) {
    hellrot_mesh *mesh = &scenery->mesh;
    float width = scrap_vec3_distance(left, right), band = scrap_min(piece->size.y / 2, 0.3f);
    scrap_vec3 along = scrap_vec3_direction(left, right), normal = scrap_vec3_cross(along, UPWARDS);
    scrap_vec3 edge = scrap_vec3_lerp(left, right, 0.5f), middle = scrap_vec3_add_scaled(edge, normal, PROUD);
    if (width < 0.8f || band < 0.2f)
        return;
    hellrot_use(mesh, TEXTURE_FRIEZE, KIT_WHITE);
    hellrot_decal(mesh, scrap_vec3_add_scaled(middle, UPWARDS, -band),
                  scrap_vec3_scale(along, width / 2 + PROUD), scrap_v3(0, band, 0), roundf(width / 1.2f));
    if (scrap_min(piece->size.x, piece->size.z) > 2.5f) {
        hellrot_use(mesh, TEXTURE_PLAIN, 0xC9805AFF);
        hellrot_decal(mesh,
                      scrap_vec3_add_scaled(scrap_vec3_add_scaled(edge, normal, -0.16f), UPWARDS, 0.012f),
                      scrap_vec3_scale(along, width / 2), scrap_vec3_scale(normal, -0.16f), width);
    }
    if (piece->material != HELL_MATERIAL_STONE)
        add_windows(scenery, piece, middle, along, normal, width);
}

/* Each upright side of a box or a pillar has one triangle with two corners at the top. */
static void trim_side(hellrot_scenery *scenery, const hell_piece *piece, const scrap_vec3 *corners) {
    float top = piece->at.y + piece->size.y - 0.001f;
    for (int i = 0; i < 3; i++)
        if (corners[i].y > top && corners[(i + 1) % 3].y > top && corners[(i + 2) % 3].y < top)
            trim_wall(scenery, piece, corners[i], corners[(i + 1) % 3]);
}

static void add_shape(hellrot_scenery *scenery, const hell_piece *piece) {
    hellrot_mesh *mesh = &scenery->mesh;
    hell_triangle faces[HELL_MAX_PIECE_TRIANGLES];
    uint32_t count = hell_piece_triangles(piece, faces);
    bool trimmed = is_masonry(piece) && (piece->kind == HELL_PIECE_BOX || piece->kind == HELL_PIECE_PILLAR);
    kit_color color = piece->colour << 8 | light_needed(piece);
    for (uint32_t i = 0; i < count; i++) {
        const scrap_vec3 *corners = faces[i].corners;
        scrap_vec3 normal = scrap_vec3_normalize(
            scrap_vec3_cross(scrap_vec3_sub(corners[1], corners[0]), scrap_vec3_sub(corners[2], corners[0])));
        bool paved = normal.y > 0.7f && (is_masonry(piece) || piece->material == HELL_MATERIAL_RUN);
        hellrot_use(mesh, paved ? TEXTURE_PAVING : walls[piece->material],
                    paved ? kit_mix(color, KIT_WHITE, 0.7f) : color);
        /* Seen from below, steps are all risers: every other one is darker. */
        float lowest = scrap_min(corners[0].y, scrap_min(corners[1].y, corners[2].y));
        float height = scrap_max(corners[0].y, scrap_max(corners[1].y, corners[2].y)) - lowest;
        if (piece->kind == HELL_PIECE_STAIRS && height > 0.01f && height < 0.26f)
            hellrot_use(mesh, TEXTURE_PLAIN,
                        scrap_round_to_int((lowest - piece->at.y) / height) % 2 ? 0xC9805AFF : 0xD9CDB4FF);
        hellrot_polygon(mesh, corners, 3);
        if (trimmed)
            trim_side(scenery, piece, corners);
    }
}

/* What reaches below the pit goes on down, until the clouds have hidden it. */
static void add_foundation(hellrot_scenery *scenery, const hell_piece *piece) {
    float depth = piece->at.y - scenery->cloud_top + HELLROT_CLOUD_DEPTH;
    if ((piece->kind != HELL_PIECE_BOX && piece->kind != HELL_PIECE_PILLAR) ||
        piece->at.y > scenery->cloud_top || depth <= 0)
        return;
    hell_piece pier = *piece;
    pier.material = is_masonry(piece) ? piece->material : HELL_MATERIAL_PLASTER;
    pier.at.y -= depth;
    pier.size.y = depth;
    add_shape(scenery, &pier);
}

static void add_rails(hellrot_mesh *mesh, const hell_game *game, uint32_t level) {
    for (uint32_t rail = 0; rail < HELL_MAX_RAILS; rail++) {
        float length = hell_rail_length(game, level, rail);
        int pieces = kit_min((int)ceilf(length / 0.8f), 2000);
        for (int i = 0; i < pieces; i++) {
            scrap_vec3 from = hell_rail_point(game, level, rail, length * (float)i / (float)pieces);
            scrap_vec3 to = hell_rail_point(game, level, rail, length * (float)(i + 1) / (float)pieces);
            hellrot_use(mesh, TEXTURE_PLAIN, i % 2 ? 0xF7B93CC0 : 0x2D8A7EC0);
            HELLROT_LATHE(mesh, from, scrap_vec3_direction(from, to), 5, {0.09f, -0.02f},
                          {0.09f, scrap_vec3_distance(from, to) + 0.02f});
            if (i == 0 || i == pieces - 1)
                hellrot_ball(mesh, i ? to : from, 0.22f);
        }
    }
}

static void measure(hellrot_scenery *scenery) {
    const hell_level *level = scenery->level;
    scrap_vec3 low = {FLT_MAX, FLT_MAX, FLT_MAX}, high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        if (!hell_piece_is_drawn(piece) && piece->kind != HELL_PIECE_START)
            continue;
        float top = piece->at.y + piece->size.y;
        low = scrap_v3(scrap_min(low.x, piece->at.x - piece->size.x / 2), scrap_min(low.y, top),
                       scrap_min(low.z, piece->at.z - piece->size.z / 2));
        high = scrap_v3(scrap_max(high.x, piece->at.x + piece->size.x / 2), scrap_max(high.y, top),
                        scrap_max(high.z, piece->at.z + piece->size.z / 2));
    }
    const hell_piece *pit = hell_level_find(level, HELL_PIECE_PIT);
    scenery->center = scrap_vec3_lerp(low, high, 0.5f);
    scenery->reach = scrap_vec3_distance(low, high) / 2 + 4;
    scenery->cloud_top = pit ? pit->at.y : low.y - 8;
}

static void add_lifts(hellrot_scenery *scenery) {
    const hell_level *level = scenery->level;
    uint32_t lifts = 0;
    scenery->lift_starts[0] = scenery->mesh.count;
    for (const hell_piece *piece = level->pieces; piece < level->pieces + level->count; piece++) {
        if (piece->kind == HELL_PIECE_LIFT && lifts < HELL_MAX_LIFTS) {
            add_shape(scenery, piece);
            scenery->lift_starts[++lifts] = scenery->mesh.count;
        }
    }
}

void hellrot_dress_level(hellrot_scenery *scenery, const hell_content *content, uint32_t level,
                         const hell_game *game) {
    if (scenery->level == &content->levels[level] && scenery->has_rails == (game != NULL))
        return;
    hellrot_mesh *mesh = &scenery->mesh;
    scenery->level = &content->levels[level];
    scenery->has_rails = game != NULL;
    const hell_piece *sky = hell_level_find(scenery->level, HELL_PIECE_SKY);
    scenery->weather = &hellrot_weathers[sky ? sky->variant : HELL_SKY_MORNING];
    scenery->ornament_count = 0;
    scenery->edition++;
    hellrot_mesh_clear(mesh);
    measure(scenery);
    for (const hell_piece *piece = scenery->level->pieces;
         piece < scenery->level->pieces + scenery->level->count; piece++) {
        if (piece->kind == HELL_PIECE_DECOR) {
            hellrot_add_decor(scenery, piece);
        } else if (piece->kind == HELL_PIECE_EXIT) {
            hellrot_add_gate(scenery, piece);
        } else if (hell_piece_is_drawn(piece) && piece->kind != HELL_PIECE_LIFT) {
            add_shape(scenery, piece);
            add_foundation(scenery, piece);
        }
    }
    if (game)
        add_rails(mesh, game, level);
    scenery->casting_count = mesh->count;
    hellrot_add_skyline(scenery, level);
    scenery->fixed_count = mesh->count;
    add_lifts(scenery);
    if (mesh->failed)
        kit_warn("out of memory, so part of the level is not drawn");
}

void hellrot_free_scenery(hellrot_scenery *scenery) {
    hellrot_mesh_free(&scenery->mesh);
    scenery->level = NULL;
}
