/** @file
 * The three questions that a character asks of a 3D world. scrap_scene_space() answers them from a scene;
 * fill in the table yourself to put another engine behind it.
 *
 * @code
 * scrap_space space = scrap_default_space();
 * space.user = my_engine;
 * space.cast = sweep_capsule;
 * space.touch = collide_capsule;
 * space.locate = find_body; // only for moving platforms
 * @endcode
 *
 * A run rewinds and repeats exactly only if the answers do.
 */
#ifndef SCRAPCORE_SPACE_H
#define SCRAPCORE_SPACE_H

#include <scrapcore/math3d.h>

SCRAP_BEGIN_DECLS

/** The shape that a query uses: a capsule, a sphere if `axis` is zero, and a point if `radius` is too. */
typedef struct scrap_probe {
    uint32_t size;     /**< Set by scrap_default_probe(). */
    uint32_t mask;     /**< It meets solids whose category shares a bit. Default all. */
    uint64_t ignore;   /**< 0, or a solid to pass through, as a hit names it. */
    scrap_vec3 from;   /**< The centre of one end. */
    scrap_vec3 axis;   /**< From there to the centre of the other. */
    float radius;      /**< Metres, 0 or more. */
    uint32_t reserved; /**< Zero. */
} scrap_probe;

/** Writes the defaults into the first `size` bytes of a probe. */
SCRAP_API void scrap_probe_init(scrap_probe *probe, size_t size);

/** A point at the origin that meets everything. */
static inline scrap_probe scrap_default_probe(void) {
    scrap_probe probe;
    scrap_probe_init(&probe, sizeof probe);
    return probe;
}

/** Where a probe meets a solid. */
typedef struct scrap_hit3 {
    uint64_t solid;       /**< Names the solid: not 0, and the same on every tick. */
    uint64_t user;        /**< The solid's user value. */
    scrap_vec3 point;     /**< On its surface. */
    scrap_vec3 normal;    /**< The unit vector from there towards the probe. */
    float fraction;       /**< Of a cast: how much of the move is free, 0 to 1. */
    float gap;            /**< Of a touch: metres between the two surfaces, negative if they overlap. */
    uint32_t category;    /**< The solid's. A character takes 0 as 1. */
    uint32_t triangle;    /**< In a mesh, the triangle's number as it was given. Otherwise 0. */
    uint32_t reserved[4]; /**< Zero. */
} scrap_hit3;

/** Where a solid is, and how it moves. */
typedef struct scrap_solid_state {
    scrap_transform pose; /**< Now. */
    scrap_vec3 velocity;  /**< Of its origin, in m/s. */
    scrap_vec3 spin;      /**< The axis through its origin, times rad/s. */
    uint32_t reserved[3]; /**< Zero. */
} scrap_solid_state;

/** A 3D world. Outputs arrive zeroed, and normals must be finite unit vectors. */
typedef struct scrap_space {
    uint32_t size;     /**< Set by scrap_default_space(). */
    uint32_t reserved; /**< Zero. */
    void *user;        /**< Passed to each callback. */
    /** Sweeps a probe by `move`, and gives the first hit or false. What it overlaps at the start is a hit
     * only if the move goes further in. */
    bool (*cast)(void *user, const scrap_probe *probe, scrap_vec3 move, scrap_hit3 *hit);
    /** Writes a hit for each surface within `reach` metres of a probe, and counts them. Of more than
     * `capacity`, it keeps the nearest. */
    uint32_t (*touch)(void *user, const scrap_probe *probe, float reach, scrap_hit3 *hits, uint32_t capacity);
    /** Finds a solid; false if it is gone. NULL if nothing moves or goes. */
    bool (*locate)(void *user, uint64_t solid, scrap_solid_state *placement);
} scrap_space;

/** Writes the defaults into the first `size` bytes of a table. */
SCRAP_API void scrap_space_init(scrap_space *space, size_t size);

/** The default table, with no callbacks yet. */
static inline scrap_space scrap_default_space(void) {
    scrap_space space;
    scrap_space_init(&space, sizeof space);
    return space;
}

SCRAP_END_DECLS

#endif
