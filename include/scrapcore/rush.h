/** @file
 * A rusher plans a route to a free point beside its target, shows it, hops along it, and strikes if the
 * target is still in reach. The game says when, as by turns.h. See target.h for the loop.
 */
#ifndef SCRAPCORE_RUSH_H
#define SCRAPCORE_RUSH_H

#include <scrapcore/target.h>

SCRAP_BEGIN_DECLS

/** The most nodes of a route. */
#define SCRAP_MAX_RUSH_NODES 24

/** What a rusher is doing. */
typedef enum scrap_rush_mode {
    SCRAP_RUSH_IDLE,       /**< It leaves its velocity to the game. */
    SCRAP_RUSH_SHOWING,    /**< Standing, while the game shows the route. */
    SCRAP_RUSH_HOPPING,    /**< From node to node. */
    SCRAP_RUSH_WINDING_UP, /**< At the end, with the target in reach. */
    SCRAP_RUSH_RECOVERING  /**< After the strike, or with nothing to strike. */
} scrap_rush_mode;

/** A rusher's state. Zero it to start. In a field table it is one SCRAP_FIELD_U32. */
typedef struct scrap_rush {
    uint32_t mode;                          /**< A scrap_rush_mode. */
    uint32_t ticks;                         /**< Since the mode or the hop began. */
    uint32_t target;                        /**< The target's id, or 0. */
    float heading;                          /**< Radians. */
    uint32_t node_count;                    /**< Of the route, whose last node is the point of the ring. */
    uint32_t next_node;                     /**< The one that it has yet to reach. */
    scrap_vec2 center;                      /**< Of the ring: where the target was. */
    uint32_t reserved[2];                   /**< Zero. */
    scrap_vec2 nodes[SCRAP_MAX_RUSH_NODES]; /**< The route, without its start. */
} scrap_rush;

/** A kind of rusher. */
typedef struct scrap_rush_def {
    uint32_t size;         /**< Set by scrap_default_rush(). */
    uint32_t ring_count;   /**< Points of the ring, 1 to 1024. Default 12. */
    float ring_radius;     /**< Metres. Default 1.5. */
    float spacing;         /**< The longest hop, at least 0.01 m. A long route widens it. Default 3. */
    float strike_range;    /**< Metres, to the target's surface. Default 2. */
    float show_seconds;    /**< Default 0.8. */
    float hop_seconds;     /**< Default 0.12. */
    float pause_seconds;   /**< On each node. Default 0.08. */
    float wind_up_seconds; /**< Default 0.3. */
    float recover_seconds; /**< Default 0.7. */
} scrap_rush_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_rush_def_init(scrap_rush_def *def, size_t size);

/** The default rush def. */
static inline scrap_rush_def scrap_default_rush(void) {
    scrap_rush_def def;
    scrap_rush_def_init(&def, sizeof def);
    return def;
}

/**
 * Plans a rush at the senses' target of this index. With no grid the route is straight.
 * SCRAP_ERROR_NOT_FOUND, with the state as it was, if the ring has no free point or no route leads there.
 */
SCRAP_API scrap_result scrap_rush_begin(const scrap_sim *sim, const scrap_rush_def *def, scrap_rush *rush,
                                        const scrap_senses *senses, uint32_t target_index);

/** Advances a rusher by one tick. Reports LAUNCH for each hop, WIND_UP and STRIKE. A strike names its target
 * in the intent only if that is still in reach. */
SCRAP_API scrap_result scrap_rush_step(const scrap_sim *sim, const scrap_rush_def *def, scrap_rush *rush,
                                       const scrap_senses *senses, scrap_intent *intent);

/** Draws the route and the points of the ring. */
SCRAP_API scrap_result scrap_rush_draw(const scrap_sim *sim, const scrap_rush_def *def,
                                       const scrap_rush *rush, const scrap_senses *senses,
                                       const scrap_draw *draw);

SCRAP_END_DECLS

#endif
