/* Builds flat-shaded, textured triangles from simple solids.
 *
 *     hellrot_use(mesh, TEXTURE_BRASS, KIT_WHITE);
 *     hellrot_box(mesh, scrap_v3(0, 1, 0), scrap_v3(0.5f, 1, 0.5f));
 */
#ifndef HELLROT_VIEW_MESH_H
#define HELLROT_VIEW_MESH_H

#include "kit/canvas.h"
#include "kit/common.h"

#include <scrapcore/math3d.h>

/* The frames of sprites/textures.png. */
typedef enum hellrot_texture {
    TEXTURE_PLAIN,
    TEXTURE_PAVING,
    TEXTURE_PLASTER,
    TEXTURE_BRICK,
    TEXTURE_COPPER,
    TEXTURE_WOOD,
    TEXTURE_GLAZED,
    TEXTURE_BRASS,
    TEXTURE_IRON,
    TEXTURE_HIDE,
    TEXTURE_ROPE,
    TEXTURE_LEAVES,
    TEXTURE_FRIEZE,
    TEXTURE_WINDOW,
    TEXTURE_COMPASS,
    TEXTURE_SLICK,
    TEXTURE_GLOW,
    TEXTURE_PUFF,
    TEXTURE_STAR,
    TEXTURE_RING,
    TEXTURE_BEAM,
    TEXTURE_SCRAP,
    TEXTURE_COUNT
} hellrot_texture;

#define INK 0x141A33FFu
#define LIMEWASH 0xFFFAECFFu
#define SAFFRON 0xF7B93CFFu
#define VERDIGRIS 0x76C9A8FFu
#define INDIGO 0x5B62CFFFu
#define CRIMSON 0xC8283CFFu
#define CORAL 0xF5604FFFu

typedef struct hellrot_vertex {
    scrap_vec3 position, normal;
    float u, v, texture;
    uint8_t color[4]; /* A solid's alpha is how much light it needs: 0 glows by itself. */
} hellrot_vertex;

/* Starts zeroed, and then takes hellrot_mesh_clear(). The members after `failed` apply to what is added. */
typedef struct hellrot_mesh {
    hellrot_vertex *vertices;
    uint32_t count, capacity;
    bool failed; /* Out of memory: some triangles are missing. */
    scrap_transform pose;
    hellrot_texture texture;
    kit_color color;
    float tile; /* Metres that a texture covers. */
} hellrot_mesh;

void hellrot_mesh_clear(hellrot_mesh *mesh);
void hellrot_mesh_free(hellrot_mesh *mesh);
void hellrot_use(hellrot_mesh *mesh, hellrot_texture texture, kit_color color);
/* The colour for a part that glows. */
static inline kit_color hellrot_glowing(kit_color color) {
    return color & 0xFFFFFF00;
}

/* Corners go anticlockwise, seen from outside. A convex polygon, with the texture upright on it. */
void hellrot_polygon(hellrot_mesh *mesh, const scrap_vec3 *corners, int count);
/* A rectangle from its centre and half sides, with the texture `repeats` times along `right`. */
void hellrot_decal(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 right, scrap_vec3 up, float repeats);
/* A round one, with the texture once across it. */
void hellrot_disc(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 normal, float radius);
void hellrot_box(hellrot_mesh *mesh, scrap_vec3 center, scrap_vec3 half);
/* Turns a profile of (radius, distance along the axis) about an axis. The distances should rise. */
void hellrot_lathe(hellrot_mesh *mesh, scrap_vec3 base, scrap_vec3 axis, int sides, const scrap_vec2 *profile,
                   int count);
#define HELLROT_LATHE(mesh, base, axis, sides, ...)                                                          \
    hellrot_lathe(mesh, base, axis, sides, (const scrap_vec2[]){__VA_ARGS__},                                \
                  (int)SCRAP_COUNT_OF(((const scrap_vec2[]){__VA_ARGS__})))
/* A closed rod with a radius at each end. */
void hellrot_rod(hellrot_mesh *mesh, scrap_vec3 from, scrap_vec3 to, float from_radius, float to_radius,
                 int sides);
void hellrot_ball(hellrot_mesh *mesh, scrap_vec3 center, float radius);
/* A convex outline of (forwards, up), anticlockwise, cut from a sheet that reaches `half` each way in x. */
void hellrot_plate(hellrot_mesh *mesh, float half, const scrap_vec2 *outline, int count);
#define HELLROT_PLATE(mesh, half, ...)                                                                       \
    hellrot_plate(mesh, half, (const scrap_vec2[]){__VA_ARGS__},                                             \
                  (int)SCRAP_COUNT_OF(((const scrap_vec2[]){__VA_ARGS__})))

#define UPWARDS ((scrap_vec3){0, 1, 0})
#define FORWARDS ((scrap_vec3){0, 0, -1})
#define RIGHTWARDS ((scrap_vec3){1, 0, 0})
#define ORIGIN ((scrap_vec3){0, 0, 0})

static inline scrap_transform hellrot_pose(scrap_vec3 at, float yaw, float pitch, float roll) {
    return (scrap_transform){at, scrap_quat_from_euler(yaw, pitch, roll)};
}
/* A pose given in the frame of another. */
static inline scrap_transform hellrot_joint(scrap_transform parent, scrap_vec3 at, float yaw, float pitch,
                                            float roll) {
    return scrap_transform_mul(parent, hellrot_pose(at, yaw, pitch, roll));
}
/* From 0 to 1, the same for the same numbers: variety that needs no memory. */
float hellrot_dice(uint32_t seed, uint32_t throw_number);

#endif
