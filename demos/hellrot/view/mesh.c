#include "hellrot/view/mesh.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_CORNERS = 16
};

void hellrot_mesh_clear(hellrot_mesh *mesh) {
    *mesh = (hellrot_mesh){.vertices = mesh->vertices,
                           .capacity = mesh->capacity,
                           .pose = scrap_transform_identity(),
                           .color = KIT_WHITE,
                           .tile = 2};
}

void hellrot_mesh_free(hellrot_mesh *mesh) {
    free(mesh->vertices);
    *mesh = (hellrot_mesh){0};
}

void hellrot_use(hellrot_mesh *mesh, hellrot_texture texture, kit_color color) {
    mesh->texture = texture;
    mesh->color = color;
}

float hellrot_dice(uint32_t seed, uint32_t throw_number) {
    uint32_t bits = seed * 0x9E3779B1u + throw_number * 0x85EBCA77u + 1;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}

static bool make_room(hellrot_mesh *mesh, uint32_t more) {
    if (mesh->count + more <= mesh->capacity)
        return true;
    uint32_t capacity = 2 * mesh->capacity + 1024;
    hellrot_vertex *grown = realloc(mesh->vertices, capacity * sizeof *grown);
    mesh->failed |= !grown;
    if (grown) {
        mesh->vertices = grown;
        mesh->capacity = capacity;
    }
    return grown != NULL;
}

/* Summed over the fan, so that corners which coincide do no harm. */
static scrap_vec3 normal_of(const scrap_vec3 *corners, int count) {
    scrap_vec3 sum = ORIGIN;
    for (int i = 2; i < count; i++)
        sum = scrap_vec3_add(sum, scrap_vec3_cross(scrap_vec3_sub(corners[i - 1], corners[0]),
                                                   scrap_vec3_sub(corners[i], corners[0])));
    return scrap_vec3_normalize(sum);
}

static void add_fan(hellrot_mesh *mesh, const scrap_vec3 *corners, const scrap_vec2 *uvs, int count) {
    if (count < 3 || !make_room(mesh, 3 * (uint32_t)count))
        return;
    scrap_vec3 normal = scrap_quat_apply(mesh->pose.rotation, normal_of(corners, count));
    kit_color color = mesh->color;
    for (int i = 2; i < count; i++) {
        const int picks[] = {0, i - 1, i};
        for (int k = 0; k < 3; k++)
            mesh->vertices[mesh->count++] = (hellrot_vertex){
                scrap_transform_apply(mesh->pose, corners[picks[k]]),
                normal,
                uvs[picks[k]].x,
                uvs[picks[k]].y,
                (float)mesh->texture,
                {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color}};
    }
}

void hellrot_polygon(hellrot_mesh *mesh, const scrap_vec3 *corners, int count) {
    count = kit_min(count, MAX_CORNERS);
    scrap_vec3 normal = normal_of(corners, count);
    scrap_vec3 right =
        fabsf(normal.y) > 0.999f ? RIGHTWARDS : scrap_vec3_normalize(scrap_vec3_cross(UPWARDS, normal));
    scrap_vec3 down = scrap_vec3_cross(right, normal);
    scrap_vec2 uvs[MAX_CORNERS];
    for (int i = 0; i < count; i++)
        uvs[i] = scrap_v2(scrap_vec3_dot(corners[i], right) / mesh->tile,
                          scrap_vec3_dot(corners[i], down) / mesh->tile);
    add_fan(mesh, corners, uvs, count);
}

static scrap_vec3 offset(scrap_vec3 from, scrap_vec3 right, float x, scrap_vec3 up, float y) {
    return scrap_vec3_add_scaled(scrap_vec3_add_scaled(from, right, x), up, y);
}

void hellrot_decal(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 right, scrap_vec3 up, float repeats) {
    scrap_vec3 corners[] = {offset(center, right, -1, up, -1), offset(center, right, 1, up, -1),
                            offset(center, right, 1, up, 1), offset(center, right, -1, up, 1)};
    add_fan(mesh, corners, (scrap_vec2[]){{0, 1}, {repeats, 1}, {repeats, 0}, {0, 0}}, 4);
}

void hellrot_disc(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 normal, float radius) {
    scrap_vec3 right = scrap_vec3_perp(normal), up = scrap_vec3_cross(normal, right), corners[MAX_CORNERS];
    scrap_vec2 uvs[MAX_CORNERS];
    for (int i = 0; i < MAX_CORNERS; i++) {
        float x = cosf((float)i * SCRAP_TAU / MAX_CORNERS), y = sinf((float)i * SCRAP_TAU / MAX_CORNERS);
        corners[i] = offset(center, right, x * radius, up, y * radius);
        uvs[i] = scrap_v2(0.5f + x / 2, 0.5f - y / 2);
    }
    add_fan(mesh, corners, uvs, MAX_CORNERS);
}

void hellrot_box(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 half) {
    static const int faces[6][4] = {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3},
                                    {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}};
    for (int face = 0; face < 6; face++) {
        scrap_vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            int bits = faces[face][i];
            corners[i] =
                scrap_vec3_add(center, scrap_v3(bits & 1 ? half.x : -half.x, bits & 2 ? half.y : -half.y,
                                                bits & 4 ? half.z : -half.z));
        }
        hellrot_polygon(mesh, corners, 4);
    }
}

void hellrot_lathe(hellrot_mesh *mesh, scrap_vec3 base, scrap_vec3 axis, int sides, const scrap_vec2 *profile,
                   int count) {
    scrap_vec3 right = scrap_vec3_perp(axis), ahead = scrap_vec3_cross(axis, right);
    float widest = 0, travelled = 0;
    for (int i = 0; i < count; i++)
        widest = scrap_max(widest, profile[i].x);
    /* A whole number of repeats, so that the texture meets itself. */
    float per_side = scrap_max(roundf(widest * SCRAP_TAU / mesh->tile), 1) / (float)sides;
    for (int i = 1; i < count; i++) {
        float v0 = -travelled / mesh->tile;
        travelled += scrap_vec2_distance(profile[i - 1], profile[i]);
        float v1 = -travelled / mesh->tile;
        for (int side = 0; side < sides; side++) {
            scrap_vec3 corners[4];
            for (int k = 0; k < 4; k++) {
                scrap_vec2 at = profile[i - 1 + k / 2];
                float angle = ((float)(side + (k == 1 || k == 2)) + 0.5f) * SCRAP_TAU / (float)sides;
                corners[k] = offset(scrap_vec3_add_scaled(base, axis, at.y), right, at.x * cosf(angle), ahead,
                                    at.x * sinf(angle));
            }
            float u0 = (float)side * per_side, u1 = u0 + per_side;
            add_fan(mesh, corners, (scrap_vec2[]){{u0, v0}, {u1, v0}, {u1, v1}, {u0, v1}}, 4);
        }
    }
}

void hellrot_rod(hellrot_mesh *mesh, scrap_vec3 from, scrap_vec3 to, float from_radius, float to_radius,
                 int sides) {
    float length = scrap_vec3_distance(from, to);
    HELLROT_LATHE(mesh, from, scrap_vec3_direction(from, to), sides, {0, 0}, {from_radius, 0},
                  {to_radius, length}, {0, length});
}

void hellrot_ball(hellrot_mesh *mesh, scrap_vec3 center, float radius) {
    HELLROT_LATHE(mesh, center, UPWARDS, 7, {0, -radius}, {0.72f * radius, -0.7f * radius}, {radius, 0},
                  {0.72f * radius, 0.7f * radius}, {0, radius});
}

void hellrot_plate(hellrot_mesh *mesh, float half, const scrap_vec2 *outline, int count) {
    scrap_vec3 right[MAX_CORNERS] = {{0}}, left[MAX_CORNERS] = {{0}};
    count = kit_min(count, MAX_CORNERS);
    for (int i = 0; i < count; i++) {
        scrap_vec2 a = outline[i], b = outline[(i + 1) % count];
        right[i] = scrap_v3(half, a.y, -a.x);
        left[count - 1 - i] = scrap_v3(-half, a.y, -a.x);
        hellrot_polygon(
            mesh,
            (scrap_vec3[]){{half, a.y, -a.x}, {-half, a.y, -a.x}, {-half, b.y, -b.x}, {half, b.y, -b.x}}, 4);
    }
    hellrot_polygon(mesh, right, count);
    hellrot_polygon(mesh, left, count);
}
