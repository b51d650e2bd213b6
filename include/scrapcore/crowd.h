/** @file
 * Context steering for crowds. Each agent weighs 16 directions by its wish, by the walls and by its
 * neighbours, and turns towards the best.
 *
 * @code
 * scrap_agent_def def = scrap_default_agent();
 * def.body = slime; // or none: the crowd then moves it
 * scrap_agent_create(crowd, &def, &agent);
 *
 * scrap_wish wish = scrap_default_wish(); // at any time; until then it wanders
 * wish.type = SCRAP_WISH_SEEK;
 * wish.point = player;
 * scrap_agent_set_wish(crowd, agent, &wish);
 *
 * scrap_crowd_step(crowd); // on each tick, before scrap_world_step()
 * @endcode
 */
#ifndef SCRAPCORE_CROWD_H
#define SCRAPCORE_CROWD_H

#include <scrapcore/world.h>

SCRAP_BEGIN_DECLS

/** The directions that an agent weighs. Number i is i sixteenths of a turn anticlockwise from the right. */
#define SCRAP_CROWD_DIRECTIONS 16

/** Agents that avoid one another. It lives as long as its sim. */
typedef struct scrap_crowd scrap_crowd;

/** Names an agent. Null when zeroed. */
typedef struct scrap_agent_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_agent_id;

/** How to create a crowd. */
typedef struct scrap_crowd_def {
    uint32_t size;       /**< Set by scrap_default_crowd(). */
    uint32_t max_agents; /**< Default 1024. */
    uint32_t wall_mask;  /**< The categories of shape that are walls. 0 is every static shape. */
    uint32_t reserved;   /**< Zero. */
    scrap_world *world;  /**< For walls and bodies, of the same sim; or NULL. */
} scrap_crowd_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_crowd_def_init(scrap_crowd_def *def, size_t size);

/** The default crowd def. */
static inline scrap_crowd_def scrap_default_crowd(void) {
    scrap_crowd_def def;
    scrap_crowd_def_init(&def, sizeof def);
    return def;
}

/** Creates a crowd, between ticks. On failure `*crowd` is NULL. */
SCRAP_API scrap_result scrap_crowd_create(scrap_sim *sim, const scrap_crowd_def *def, scrap_crowd **crowd);

/** Steers every agent by where all were at its start, inside a tick. It allocates nothing. */
SCRAP_API scrap_result scrap_crowd_step(scrap_crowd *crowd);

/** The number of agents. */
SCRAP_API uint32_t scrap_crowd_count(const scrap_crowd *crowd);

/** Draws each agent's weights, green above zero and red below, and its heading in white, under
 * SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_crowd_draw(const scrap_crowd *crowd, const scrap_draw *draw);

/** How to create an agent. Amounts are from 0 to 1e4. */
typedef struct scrap_agent_def {
    uint32_t size; /**< Set by scrap_default_agent(). */
    float radius;  /**< Default 0.5. */
    uint64_t user; /**< Returned in its status. */
    /** Null, or the body whose place it takes and whose velocity it sets. While that is disabled or gone,
     * the agent is idle and unseen. */
    scrap_body_id body;
    scrap_vec2 position; /**< Where one with no body starts. */
    float heading;       /**< Radians, at the start. */
    float speed;         /**< m/s. Default 2. */
    float acceleration;  /**< m/s^2. Default 12. */
    float turn_rate;     /**< rad/s. Default 3. */
    float urgency;       /**< Times faster, at least 1, while its heading has a negative weight. Default 3. */
    float look_ahead;    /**< Metres beyond its edge within which it minds things. Default 1.5. */
    float wall_weight;   /**< How much it minds a wall. Default 1. */
    float neighbour_weight; /**< How much it minds another agent. Default 1. */
    float wander_turn; /**< rad/s by which the noise, at its strongest, bends a wanderer's wish. Default 3. */
    float wander_rate; /**< Features of the noise a second. Default 0.5. */
} scrap_agent_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_agent_def_init(scrap_agent_def *def, size_t size);

/** The default agent def. */
static inline scrap_agent_def scrap_default_agent(void) {
    scrap_agent_def def;
    scrap_agent_def_init(&def, sizeof def);
    return def;
}

/** Adds an agent that wanders, along a row of the noise of its own. `agent` may be NULL, and is null on
 * failure. */
SCRAP_API scrap_result scrap_agent_create(scrap_crowd *crowd, const scrap_agent_def *def,
                                          scrap_agent_id *agent);

/** Removes an agent. Its body stays. */
SCRAP_API scrap_result scrap_agent_destroy(scrap_crowd *crowd, scrap_agent_id agent);

/** True until the agent is destroyed. */
SCRAP_API bool scrap_agent_exists(const scrap_crowd *crowd, scrap_agent_id agent);

/** Moves `*agent` to the next agent in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_agent_next(const scrap_crowd *crowd, scrap_agent_id *agent);

/** Takes all of a def but its position and heading. */
SCRAP_API scrap_result scrap_agent_tune(scrap_crowd *crowd, scrap_agent_id agent, const scrap_agent_def *def);

/** Turns an agent at once, and moves it if it has no body. */
SCRAP_API scrap_result scrap_agent_set_pose(scrap_crowd *crowd, scrap_agent_id agent, scrap_vec2 position,
                                            float heading);

/** What an agent is after. */
typedef enum scrap_wish_type {
    SCRAP_WISH_WANDER,        /**< Onwards, bent left and right by noise. */
    SCRAP_WISH_SEEK,          /**< To `point`, at full speed. */
    SCRAP_WISH_ARRIVE,        /**< To `point`, braking to stop within `distance` of it. */
    SCRAP_WISH_FLEE,          /**< Away from `point`. Beyond `distance`, unless that is 0, it wanders. */
    SCRAP_WISH_KEEP_DISTANCE, /**< To `distance` from `point`, and there round it. */
    SCRAP_WISH_STAND,         /**< To a halt. It still steps out of an overlap. */
    SCRAP_WISH_MANUAL         /**< The game moves it. Others still avoid it. */
} scrap_wish_type;

/** A wish. It holds until the next. */
typedef struct scrap_wish {
    uint32_t size;    /**< Set by scrap_default_wish(). */
    uint32_t type;    /**< A scrap_wish_type. Default wander. */
    scrap_vec2 point; /**< What it is about. */
    float distance;   /**< Metres, 0 to 1e4. */
    float pace;       /**< Times the agent's speed, 0 to 1e4. Default 1. */
    scrap_vec2 bias;  /**< Added to the wished direction, which is 1 long: a current, or a second aim. */
} scrap_wish;

/** Writes the defaults into the first `size` bytes of a wish. */
SCRAP_API void scrap_wish_init(scrap_wish *wish, size_t size);

/** The wish to wander. */
static inline scrap_wish scrap_default_wish(void) {
    scrap_wish wish;
    scrap_wish_init(&wish, sizeof wish);
    return wish;
}

/** Replaces an agent's wish. */
SCRAP_API scrap_result scrap_agent_set_wish(scrap_crowd *crowd, scrap_agent_id agent, const scrap_wish *wish);

/** An agent, after the last step. */
typedef struct scrap_agent_status {
    uint64_t user;                         /**< The caller's. */
    scrap_vec2 position;                   /**< With a body, where that was when the step began. */
    scrap_vec2 velocity;                   /**< m/s. */
    scrap_vec2 wished;                     /**< The direction that it would take with nothing in the way. */
    float heading;                         /**< Radians. */
    uint32_t best;                         /**< The direction that it turns towards. */
    float weights[SCRAP_CROWD_DIRECTIONS]; /**< With nothing in the way, the cosines to `wished`. */
} scrap_agent_status;

/** See scrap_agent_get_status(). */
SCRAP_API void scrap_agent_get_status_sized(const scrap_crowd *crowd, scrap_agent_id agent,
                                            scrap_agent_status *status, size_t size);

/** The status of an agent; zero for a stale handle. */
static inline scrap_agent_status scrap_agent_get_status(const scrap_crowd *crowd, scrap_agent_id agent) {
    scrap_agent_status status;
    scrap_agent_get_status_sized(crowd, agent, &status, sizeof status);
    return status;
}

SCRAP_END_DECLS

#endif
