/** @file
 * The 2D physics world: its creation, its step and its events. Bodies, shapes, tethers, joints,
 * force fields and queries each have a header, and physics.h includes them all.
 *
 * Positions, lengths and anchors must be finite and within SCRAP_MAX_DISTANCE.
 */
#ifndef SCRAPCORE_WORLD_H
#define SCRAPCORE_WORLD_H

#include <scrapcore/draw.h>
#include <scrapcore/state.h>

SCRAP_BEGIN_DECLS

/** The largest coordinate or length that is accepted. Quality figures hold within 1 km. */
#define SCRAP_MAX_DISTANCE 1.0e6f

/** A physics world. It lives as long as its sim. */
typedef struct scrap_world scrap_world;

/** Names a body. Null when zeroed. */
typedef struct scrap_body_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_body_id;

/** Names a shape. Null when zeroed. */
typedef struct scrap_shape_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_shape_id;

/** Names a tether. Null when zeroed. */
typedef struct scrap_tether_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_tether_id;

/** Names a joint. Null when zeroed. */
typedef struct scrap_joint_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_joint_id;

/** Names a force field. Null when zeroed. */
typedef struct scrap_force_field_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_force_field_id;

/** The instruction set of the vector kernels. All give the same bits. */
typedef enum scrap_isa {
    SCRAP_ISA_BEST,  /**< The fastest that this processor has. */
    SCRAP_ISA_PLAIN, /**< Plain C, always there. */
    SCRAP_ISA_SSE2,  /**< x86-64. */
    SCRAP_ISA_AVX2,  /**< x86-64 since 2013. */
    SCRAP_ISA_NEON   /**< AArch64. */
} scrap_isa;

/** True if this build and this processor can run `isa`. */
SCRAP_API bool scrap_isa_is_available(scrap_isa isa);

/** "plain", "sse2" and so on. For SCRAP_ISA_BEST, the name of the one that it picks. */
SCRAP_API const char *scrap_isa_name(scrap_isa isa);

/** One share of a parallel loop. */
typedef void (*scrap_task_fn)(void *user, uint32_t index);

/**
 * The caller's job system: runs `task(task_user, i)` once for each i below `count`, on any threads
 * and in any order, and returns when all have finished. `count` is at most the def's `workers`. A
 * step calls it up to a few hundred times, so workers should spin briefly before they sleep.
 */
typedef void (*scrap_parallel_for_fn)(void *user, uint32_t count, scrap_task_fn task, void *task_user);

/** What a scrap_world_event reports. */
typedef enum scrap_world_event_kind {
    SCRAP_WORLD_CONTACT_BEGIN = 1, /**< Two solid shapes began to touch. */
    SCRAP_WORLD_CONTACT_END,       /**< They parted, or one is gone. One for each begin. */
    SCRAP_WORLD_SENSOR_BEGIN,      /**< Shape b entered the sensor, shape a. */
    SCRAP_WORLD_SENSOR_END,        /**< It left, or one is gone. One for each begin. */
    SCRAP_WORLD_HIT,               /**< Two solid shapes met at `hit_speed` or more. */
    SCRAP_WORLD_TETHER_SNAPPED,    /**< A tether passed its `snap_tension` and is gone. */
    SCRAP_WORLD_TETHER_GONE,       /**< A tether was destroyed with one of its bodies. */
    SCRAP_WORLD_JOINT_GONE         /**< A joint was destroyed with one of its bodies. */
} scrap_world_event_kind;

/** Which events a world reports, as bits. */
enum {
    SCRAP_REPORT_CONTACTS = 1 << 0, /**< Contact begins and ends. */
    SCRAP_REPORT_SENSORS = 1 << 1,  /**< Sensor begins and ends. */
    SCRAP_REPORT_HITS = 1 << 2,     /**< Hits. */
    SCRAP_REPORT_LINKS = 1 << 3     /**< Tethers and joints that snapped or went with a body. */
};

/** How to create a world. */
typedef struct scrap_world_def {
    uint32_t size;                 /**< Set by scrap_default_world(). */
    scrap_vec2 gravity;            /**< m/s^2. Default (0, -10). */
    uint32_t max_bodies;           /**< Default 4096. Each capacity is at most 2^24. */
    uint32_t max_shapes;           /**< Default 8192. */
    uint32_t max_tethers;          /**< Default 1024. */
    uint32_t max_wrapping_tethers; /**< Of those, with SCRAP_TETHER_WRAPS. Default 16. */
    uint32_t max_joints;           /**< Default 1024. Ignored pairs count as joints. */
    uint32_t max_force_fields;     /**< Default 64. */
    uint32_t substeps;             /**< 1 to 64. Default 4. */
    /** The cap on the tether solver's rounds a substep, 1 to 256. Default 32. A higher cap also lets it
     * solve larger nets whole, at more cost. */
    uint32_t tether_iterations;
    float max_speed;    /**< m/s; faster bodies are slowed to it. Default 1000. */
    float bounce_speed; /**< m/s; slower impacts do not bounce. Default 1. */
    float hit_speed;    /**< m/s; slower impacts are no SCRAP_WORLD_HIT. Default 1. */
    float sleep_speed;  /**< m/s below which a body rests. 0 turns sleep off. Default 0.05. */
    float sleep_delay;  /**< Seconds of rest before sleep. Default 0.5. */
    uint32_t report;    /**< SCRAP_REPORT_ bits. Default: those four. */
    uint32_t isa;       /**< A scrap_isa. Default SCRAP_ISA_BEST. Changes no result. */
    uint32_t workers;   /**< Shares of each parallel loop, 1 to 32. Default 1. Changes no result. */
    uint32_t reserved;  /**< Zero. */
    scrap_parallel_for_fn parallel_for; /**< Needed for more than one worker. */
    void *parallel_user;                /**< Passed to it. */
} scrap_world_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_world_def_init(scrap_world_def *def, size_t size);

/** The default world def. */
static inline scrap_world_def scrap_default_world(void) {
    scrap_world_def def;
    scrap_world_def_init(&def, sizeof def);
    return def;
}

/** Creates a world in a sim, between ticks. On failure `*world` is NULL. */
SCRAP_API scrap_result scrap_world_create(scrap_sim *sim, const scrap_world_def *def, scrap_world **world);

/** The sim that holds the world. */
SCRAP_API scrap_sim *scrap_world_sim(const scrap_world *world);

/** Allocates now for this many pairs of nearby shapes and their events, which would else grow on demand. */
SCRAP_API scrap_result scrap_world_reserve(scrap_world *world, uint32_t pairs);

/**
 * Advances the world by one tick's time, inside a tick, and clears the applied forces. After
 * SCRAP_ERROR_MEMORY the sim waits for a restore.
 */
SCRAP_API scrap_result scrap_world_step(scrap_world *world);

/** The uniform gravity. */
SCRAP_API scrap_vec2 scrap_world_gravity(const scrap_world *world);

/** Changes the uniform gravity and wakes every body. */
SCRAP_API scrap_result scrap_world_set_gravity(scrap_world *world, scrap_vec2 gravity);

/** One of the two parties to an event, or what a query found. The handles may be stale by now. */
typedef struct scrap_party {
    scrap_body_id body;   /**< The body. */
    scrap_shape_id shape; /**< Its shape; null in the events of tethers and joints. */
    uint64_t body_user;   /**< The body's user value. */
    uint64_t shape_user;  /**< The shape's user value. */
} scrap_party;

/** Something that happened in a step. What a call such as a destroy causes comes with the next step. */
typedef struct scrap_world_event {
    uint32_t kind;          /**< A scrap_world_event_kind. */
    float speed;            /**< Contact begins and hits: the closing speed, m/s. */
    scrap_party a;          /**< The sensor, a link's first body, or the shape in the lower slot. */
    scrap_party b;          /**< The other. */
    scrap_vec2 point;       /**< Contact begins and hits: where. A snap: the tether's middle. */
    scrap_vec2 normal;      /**< Contact begins and hits: from a to b. */
    scrap_tether_id tether; /**< The tether that is gone. */
    scrap_joint_id joint;   /**< The joint that is gone. */
    uint64_t user;          /**< That tether's or joint's user value. */
} scrap_world_event;

/** See scrap_world_events(). */
SCRAP_API uint32_t scrap_world_events_sized(const scrap_world *world, uint32_t first,
                                            scrap_world_event *events, uint32_t capacity, size_t event_size);

/**
 * Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins.
 * @code
 * scrap_world_event event;
 * for (uint32_t i = 0; scrap_world_events(world, i, &event, 1); i++) { ... }
 * @endcode
 */
static inline uint32_t scrap_world_events(const scrap_world *world, uint32_t first, scrap_world_event *events,
                                          uint32_t capacity) {
    return scrap_world_events_sized(world, first, events, capacity, sizeof *events);
}

/** Counts, and how the last step went. */
typedef struct scrap_world_stats {
    uint32_t bodies;              /**< Living bodies. */
    uint32_t awake_bodies;        /**< Those that a step moves. */
    uint32_t shapes;              /**< Living shapes. */
    uint32_t tethers;             /**< Living tethers. */
    uint32_t joints;              /**< Living joints and ignored pairs. */
    uint32_t contacts;            /**< Touching pairs of solid shapes, sleeping ones too. */
    uint32_t pairs;               /**< Last step: pairs of shapes that were near enough to test. */
    uint32_t tether_iterations;   /**< Last step: the most rounds that a substep needed. */
    uint32_t tethers_unconverged; /**< Last step: tethers left more than 0.1% too long. */
    float tether_stretch;         /**< Last step: the worst excess of a rigid tether, as a fraction. */
} scrap_world_stats;

/** See scrap_world_get_stats(). */
SCRAP_API void scrap_world_get_stats_sized(const scrap_world *world, scrap_world_stats *stats, size_t size);

/** The world's counts. The figures of the last step are not state, and a restore zeroes them. */
static inline scrap_world_stats scrap_world_get_stats(const scrap_world *world) {
    scrap_world_stats stats;
    scrap_world_get_stats_sized(world, &stats, sizeof stats);
    return stats;
}

/** Draws shapes, joints, tethers, contacts and fields through the callbacks. */
SCRAP_API scrap_result scrap_world_draw(const scrap_world *world, const scrap_draw *draw);

SCRAP_END_DECLS

#endif
