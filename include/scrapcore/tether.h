/** @file
 * Tethers: a greatest distance between two anchors. A tether goes slack, never pushes, and holds its
 * length whatever the masses at its ends. Tethers that share bodies are solved together, as ropes,
 * trees, loops and nets.
 *
 * @code
 * scrap_tether_def def = scrap_default_tether();
 * def.body_a = ship;
 * def.body_b = crate;
 * def.length = 6;
 * scrap_tether_create(world, &def, &tether);
 * @endcode
 */
#ifndef SCRAPCORE_TETHER_H
#define SCRAPCORE_TETHER_H

#include <scrapcore/shape.h>

SCRAP_BEGIN_DECLS

/** The shortest tether, in metres. */
#define SCRAP_MIN_TETHER_LENGTH 0.01f

/** The most corners and pegs that one tether wraps at a time. It passes through further ones. */
#define SCRAP_MAX_WRAPS 64

/** Options of a tether, as bits. */
enum {
    SCRAP_TETHER_NO_COLLISION = 1 << 0, /**< Its two bodies pass through each other. */
    /** It wraps, without friction, around the solid shapes of static bodies. It follows one that is moved by
     * up to 0.5 m between steps, and lets go of one that is moved farther. */
    SCRAP_TETHER_WRAPS = 1 << 1
};

/** How to create a tether. */
typedef struct scrap_tether_def {
    uint32_t size;        /**< Set by scrap_default_tether(). */
    uint32_t flags;       /**< SCRAP_TETHER_ bits. */
    uint64_t user;        /**< Returned in events. */
    scrap_body_id body_a; /**< One end. */
    scrap_body_id body_b; /**< The other: another body. */
    scrap_vec2 anchor_a;  /**< In body a's frame. */
    scrap_vec2 anchor_b;  /**< In body b's frame. */
    float length;         /**< The greatest distance. 0, the default, is the present one. */
    float stiffness;      /**< N/m beyond the length, for a soft tether. 0, the default, is rigid. */
    float damping;        /**< N s/m, for a soft tether. */
    float snap_tension;   /**< N; it snaps when its tension would pass this. 0, the default, never. */
    float winch_force;    /**< N at which reeling in stalls. 0, the default, is 20 g on the tethered mass. */
    uint32_t wrap_mask;   /**< The categories of the shapes that it wraps around. Default all. */
} scrap_tether_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_tether_def_init(scrap_tether_def *def, size_t size);

/** The default tether def. */
static inline scrap_tether_def scrap_default_tether(void) {
    scrap_tether_def def;
    scrap_tether_def_init(&def, sizeof def);
    return def;
}

/** Creates a tether. One that starts too long draws in gently. `tether` may be NULL. */
SCRAP_API scrap_result scrap_tether_create(scrap_world *world, const scrap_tether_def *def,
                                           scrap_tether_id *tether);

/** Lets go, or cuts a rope here. Both bodies keep their motion. */
SCRAP_API scrap_result scrap_tether_destroy(scrap_world *world, scrap_tether_id tether);

/** True while the tether lives. */
SCRAP_API bool scrap_tether_exists(const scrap_world *world, scrap_tether_id tether);

/** Moves `*tether` to the world's next tether; a null handle starts. False at the end. */
SCRAP_API bool scrap_tether_next(const scrap_world *world, scrap_tether_id *tether);

/** Moves `*tether` to the next tether on a body, from the highest slot down; a null handle starts.
 * False at the end. The walk may destroy the tethers that it has visited. */
SCRAP_API bool scrap_body_next_tether(const scrap_world *world, scrap_body_id body, scrap_tether_id *tether);

/** The first body. */
SCRAP_API scrap_body_id scrap_tether_body_a(const scrap_world *world, scrap_tether_id tether);
/** The second body. */
SCRAP_API scrap_body_id scrap_tether_body_b(const scrap_world *world, scrap_tether_id tether);
/** The user value. */
SCRAP_API uint64_t scrap_tether_user(const scrap_world *world, scrap_tether_id tether);
/** The greatest distance, which reeling changes. */
SCRAP_API float scrap_tether_length(const scrap_world *world, scrap_tether_id tether);
/** The present distance between the anchors, around all that the tether wraps. */
SCRAP_API float scrap_tether_span(const scrap_world *world, scrap_tether_id tether);
/** The mean tension over the last step, in N. 0 when slack. */
SCRAP_API float scrap_tether_tension(const scrap_world *world, scrap_tether_id tether);
/** True until the length that scrap_tether_reel() asked for is reached. */
SCRAP_API bool scrap_tether_is_reeling(const scrap_world *world, scrap_tether_id tether);
/** The length that the tether is reeling towards; else its length. */
SCRAP_API float scrap_tether_reel_target(const scrap_world *world, scrap_tether_id tether);
/** The speed that scrap_tether_reel() asked for; 0 once it is done. */
SCRAP_API float scrap_tether_reel_speed(const scrap_world *world, scrap_tether_id tether);

/** Fills a def, which came from scrap_default_tether(), with what would create this tether as it is now. */
SCRAP_API scrap_result scrap_tether_get_def(const scrap_world *world, scrap_tether_id tether,
                                            scrap_tether_def *def);

/**
 * The tether's way from anchor a to anchor b, for drawing: two points, and more where it wraps, with
 * arcs in steps of at most 15 degrees. Copies up to `capacity` and returns how many. Given NULL, it only
 * counts.
 */
SCRAP_API uint32_t scrap_tether_path(const scrap_world *world, scrap_tether_id tether, scrap_vec2 *points,
                                     uint32_t capacity);

/** Sets the length at once, and stops any reeling. */
SCRAP_API scrap_result scrap_tether_set_length(scrap_world *world, scrap_tether_id tether, float length);

/** Reels in or out towards `length` at `speed` m/s, stalling at the def's `winch_force`. Speed 0 stops. */
SCRAP_API scrap_result scrap_tether_reel(scrap_world *world, scrap_tether_id tether, float length,
                                         float speed);

/** Sets `stiffness` and `damping` as in the def. */
SCRAP_API scrap_result scrap_tether_set_softness(scrap_world *world, scrap_tether_id tether, float stiffness,
                                                 float damping);

/** Sets `snap_tension` as in the def. */
SCRAP_API scrap_result scrap_tether_set_snap_tension(scrap_world *world, scrap_tether_id tether,
                                                     float tension);

/** How to create a rope: a row of small round bodies that collide, tied by tethers. */
typedef struct scrap_rope_def {
    uint32_t size;           /**< Set by scrap_default_rope(). */
    uint32_t link_count;     /**< Bodies in the rope, at least 1. Default 16. */
    uint64_t user;           /**< For each body, shape and tether. */
    scrap_body_id body_a;    /**< One end, or null to leave it loose. */
    scrap_body_id body_b;    /**< The other, or null. */
    scrap_vec2 anchor_a;     /**< In body a's frame; in the world for a loose end. */
    scrap_vec2 anchor_b;     /**< Likewise. The links start on the line between the anchors. */
    float length;            /**< Of the whole rope. 0, the default, is the anchors' distance. */
    float radius;            /**< Of a link. 0, the default, is half the spacing, which leaves no gaps. */
    float mass;              /**< Of the whole rope, kg. Default 1. */
    float linear_damping;    /**< Of each link, 1/s. Default 0. */
    float snap_tension;      /**< Of each tether. Default 0, never. */
    scrap_material material; /**< Of the links. */
    scrap_filter filter;     /**< Of the links. Neighbours never collide; a group keeps all of them apart. */
} scrap_rope_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_rope_def_init(scrap_rope_def *def, size_t size);

/** The default rope def. */
static inline scrap_rope_def scrap_default_rope(void) {
    scrap_rope_def def;
    scrap_rope_def_init(&def, sizeof def);
    return def;
}

/**
 * Creates a rope, whole or not at all. `links` gets the `link_count` bodies from a to b. `tethers`
 * gets `link_count` + 1 handles, the first tying link 0 to body a, with a null one at a loose end.
 * Either may be NULL. Cut the rope by destroying a tether.
 */
SCRAP_API scrap_result scrap_rope_create(scrap_world *world, const scrap_rope_def *def, scrap_body_id *links,
                                         scrap_tether_id *tethers);

/** Cuts every tether whose path crosses the line from `from` to `to`, reporting each with the next
 * step as SCRAP_WORLD_TETHER_SNAPPED. `cut` may be NULL, or gets how many. */
SCRAP_API scrap_result scrap_world_cut_tethers(scrap_world *world, scrap_vec2 from, scrap_vec2 to,
                                               uint32_t *cut);

SCRAP_END_DECLS

#endif
