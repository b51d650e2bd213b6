/** @file
 * A 3D collision scene: triangle meshes, boxes and spheres, still or moving, with ray, sphere and capsule
 * casts. Nothing in it falls or bounces; it is the level through which characters and shots move.
 *
 * @code
 * scrap_solid_def lift = scrap_default_solid();
 * lift.half_size = scrap_v3(2, 0.25f, 2);
 * lift.velocity = scrap_v3(0, 1, 0);
 * scrap_solid_create(scene, &lift, NULL);
 *
 * scrap_hit3 hit;
 * if (scrap_scene_cast_ray(scene, muzzle, scrap_vec3_add_scaled(muzzle, aim, 100), UINT32_MAX, &hit))
 *     scorch(hit.point, hit.normal);
 * @endcode
 *
 * Positions, sizes, moves and speeds must be finite and within 1e6.
 */
#ifndef SCRAPCORE_SCENE_H
#define SCRAPCORE_SCENE_H

#include <scrapcore/draw.h>
#include <scrapcore/sim.h>
#include <scrapcore/space.h>

SCRAP_BEGIN_DECLS

/** A scene. It lives as long as its sim. */
typedef struct scrap_scene scrap_scene;

/** How to create a scene. */
typedef struct scrap_scene_def {
    uint32_t size;       /**< Set by scrap_default_scene(). */
    uint32_t max_solids; /**< 1 to 2^24. Default 1024. */
} scrap_scene_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_scene_def_init(scrap_scene_def *def, size_t size);

/** The default scene def. */
static inline scrap_scene_def scrap_default_scene(void) {
    scrap_scene_def def;
    scrap_scene_def_init(&def, sizeof def);
    return def;
}

/** Creates a scene, between ticks. On failure `*scene` is NULL. */
SCRAP_API scrap_result scrap_scene_create(scrap_sim *sim, const scrap_scene_def *def, scrap_scene **scene);

/** Moves the solids that have a velocity or a spin. Call it once a tick, before the characters' step.
 * SCRAP_ERROR_NOT_FOUND, with nothing moved, if a restore has brought a solid whose mesh the scene lacks. */
SCRAP_API scrap_result scrap_scene_step(scrap_scene *scene);

/** Draws the edges of the solids, and of the triangles within `reach` of `center`, under SCRAP_DRAW_SHAPES.
 */
SCRAP_API scrap_result scrap_scene_draw(scrap_scene *scene, scrap_vec3 center, float reach,
                                        const scrap_draw *draw);

/** Names a mesh by its content, so it means the same in every scene that has it. Null when zeroed. */
typedef struct scrap_mesh_id {
    uint64_t hash; /**< Never 0 for a real mesh. */
} scrap_mesh_id;

/** Triangles. Each is solid from its front only, from which its corners run anticlockwise. */
typedef struct scrap_mesh_def {
    uint32_t size;              /**< Set by scrap_default_mesh(). */
    uint32_t vertex_count;      /**< Entries in `vertices`. */
    uint32_t triangle_count;    /**< 1 to 2^24. */
    uint32_t reserved;          /**< Zero. */
    const scrap_vec3 *vertices; /**< Copied. */
    const uint32_t *indices;    /**< Three for each triangle, or NULL to take the vertices in threes. */
} scrap_mesh_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_mesh_def_init(scrap_mesh_def *def, size_t size);

/** The default mesh def. */
static inline scrap_mesh_def scrap_default_mesh(void) {
    scrap_mesh_def def;
    scrap_mesh_def_init(&def, sizeof def);
    return def;
}

/** Builds a mesh and its tree, between ticks, leaving out triangles that have no area. It is an asset:
 * snapshots hold only its id, and any number of solids can use it. The same content gives the same mesh. */
SCRAP_API scrap_result scrap_mesh_create(scrap_scene *scene, const scrap_mesh_def *def, scrap_mesh_id *mesh);

/** Frees a mesh before the sim does, between ticks. SCRAP_ERROR_STATE while a solid uses it. */
SCRAP_API scrap_result scrap_mesh_destroy(scrap_scene *scene, scrap_mesh_id mesh);

/** The number of triangles that were kept. */
SCRAP_API uint32_t scrap_mesh_triangle_count(const scrap_scene *scene, scrap_mesh_id mesh);

/** Names a solid. Null when zeroed. */
typedef struct scrap_solid_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_solid_id;

/** The handle for a hit's `solid`. */
static inline scrap_solid_id scrap_solid_from_key(uint64_t key) {
    scrap_solid_id solid = {(uint32_t)(key & UINT32_MAX), (uint32_t)(key >> 32)};
    return solid;
}

/** A handle as hits and probes name it. */
static inline uint64_t scrap_solid_key(scrap_solid_id solid) {
    return (uint64_t)solid.serial << 32 | solid.index;
}

/** The form of a solid. */
typedef enum scrap_solid_type {
    SCRAP_SOLID_BOX,    /**< About its origin, by `half_size`. */
    SCRAP_SOLID_SPHERE, /**< About its origin, by `radius`. */
    SCRAP_SOLID_MESH    /**< The triangles of `mesh`. */
} scrap_solid_type;

/** How to create a solid. One with a velocity or a spin is a moving platform. */
typedef struct scrap_solid_def {
    uint32_t size;        /**< Set by scrap_default_solid(). */
    uint32_t type;        /**< A scrap_solid_type. Default a box. */
    uint64_t user;        /**< Returned in hits. */
    scrap_mesh_id mesh;   /**< For a mesh. */
    scrap_transform pose; /**< Default none. The rotation is normalised. */
    scrap_vec3 half_size; /**< For a box; each above 0. Default 0.5. */
    float radius;         /**< For a sphere; above 0. Default 0.5. */
    scrap_vec3 velocity;  /**< m/s. */
    scrap_vec3 spin;      /**< The axis through its origin, times rad/s. */
    uint32_t category;    /**< Bits, for the masks of probes. Default 1. */
} scrap_solid_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_solid_def_init(scrap_solid_def *def, size_t size);

/** The default solid def. */
static inline scrap_solid_def scrap_default_solid(void) {
    scrap_solid_def def;
    scrap_solid_def_init(&def, sizeof def);
    return def;
}

/** Creates a solid. `solid` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_solid_create(scrap_scene *scene, const scrap_solid_def *def,
                                          scrap_solid_id *solid);

/** Destroys a solid. */
SCRAP_API scrap_result scrap_solid_destroy(scrap_scene *scene, scrap_solid_id solid);

/** True until the solid is destroyed. */
SCRAP_API bool scrap_solid_exists(const scrap_scene *scene, scrap_solid_id solid);

/** Moves `*solid` to the next solid in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_solid_next(const scrap_scene *scene, scrap_solid_id *solid);

/** The solid's user value. */
SCRAP_API uint64_t scrap_solid_user(const scrap_scene *scene, scrap_solid_id solid);

/** Where the solid is. */
SCRAP_API scrap_transform scrap_solid_pose(const scrap_scene *scene, scrap_solid_id solid);

/** Teleports a solid. What stands on it stays behind. */
SCRAP_API scrap_result scrap_solid_set_pose(scrap_scene *scene, scrap_solid_id solid, scrap_transform pose);

/** Sets how a solid moves from the next step on. What stands on it, or holds it, comes along. */
SCRAP_API scrap_result scrap_solid_set_velocity(scrap_scene *scene, scrap_solid_id solid, scrap_vec3 velocity,
                                                scrap_vec3 spin);

/** Sweeps a ray, sphere or capsule by `move`. False if the way is free, and for a bad argument, which is
 * logged. What the probe overlaps at the start is a hit only if the move goes further in, and never for a
 * ray. `hit` may be NULL. */
SCRAP_API bool scrap_scene_cast(scrap_scene *scene, const scrap_probe *probe, scrap_vec3 move,
                                scrap_hit3 *hit);

/** scrap_scene_cast() for a ray from one point to another. */
SCRAP_API bool scrap_scene_cast_ray(scrap_scene *scene, scrap_vec3 from, scrap_vec3 to, uint32_t mask,
                                    scrap_hit3 *hit);

/** scrap_scene_cast() for a sphere. */
SCRAP_API bool scrap_scene_cast_sphere(scrap_scene *scene, scrap_vec3 from, float radius, scrap_vec3 move,
                                       uint32_t mask, scrap_hit3 *hit);

/** Writes a hit for each box, sphere and triangle within `reach` of a probe, nearest first, up to `capacity`,
 * and counts those written. */
SCRAP_API uint32_t scrap_scene_touch(scrap_scene *scene, const scrap_probe *probe, float reach,
                                     scrap_hit3 *hits, uint32_t capacity);

/** See scrap_scene_space(). */
SCRAP_API void scrap_scene_space_sized(scrap_scene *scene, scrap_space *space, size_t size);

/** The scene as a space for characters. It has no callbacks for a NULL scene. */
static inline scrap_space scrap_scene_space(scrap_scene *scene) {
    scrap_space space;
    scrap_scene_space_sized(scene, &space, sizeof space);
    return space;
}

SCRAP_END_DECLS

#endif
