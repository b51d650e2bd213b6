/** @file
 * Hands that move by velocity in a 2D world: they rest on walls, push, grab, carry, throw and smack.
 * One player's hands, a pair or a single one, are a grip.
 *
 * @code
 * scrap_grip_def def = scrap_default_grip();
 * def.pick_mask = CRATES;
 * scrap_grip_create(hands, &def, &grip);
 *
 * scrap_grip_control(hands, grip, left_stick, right_stick, smack ? SCRAP_CONTROL_SMACK : 0); // on each tick
 * scrap_hands_step(hands);
 * scrap_world_step(world);
 * @endcode
 */
#ifndef SCRAPCORE_HANDS_H
#define SCRAPCORE_HANDS_H

#include <scrapcore/shape.h>

SCRAP_BEGIN_DECLS

/** All grips of a world. It lives as long as its sim. */
typedef struct scrap_hands scrap_hands;

/** Names a grip. Null when zeroed. */
typedef struct scrap_grip_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_grip_id;

/** How to create the system. */
typedef struct scrap_hands_def {
    uint32_t size;      /**< Set by scrap_default_hands(). */
    uint32_t max_grips; /**< 1 to 1024. Default 8. */
    scrap_world *world; /**< Of the same sim. A pair takes two of its bodies, a tether and five joints. */
    void *reserved;     /**< Zero. */
} scrap_hands_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_hands_def_init(scrap_hands_def *def, size_t size);

/** The default hands def. */
static inline scrap_hands_def scrap_default_hands(void) {
    scrap_hands_def def;
    scrap_hands_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*hands` is NULL. */
SCRAP_API scrap_result scrap_hands_create(scrap_sim *sim, const scrap_hands_def *def, scrap_hands **hands);

/** Smacks, drops, grabs and sets the velocities of hands and loads. Call it before scrap_world_step(),
 * after which every pair is within 1 mm of `min_spread` and `max_spread`, whatever has struck it. */
SCRAP_API scrap_result scrap_hands_step(scrap_hands *hands);

/** Draws the three grab volumes of each pair, and a line to its load, under SCRAP_DRAW_AI. */
SCRAP_API scrap_result scrap_hands_draw(const scrap_hands *hands, const scrap_draw *draw);

/** Options of a grip, as bits. */
enum {
    SCRAP_GRIP_SINGLE = 1 << 0, /**< One hand, which either stick moves and which cannot grab. */
    SCRAP_GRIP_LEVELS = 1 << 1  /**< It turns its load to the nearest quarter turn, for stacking. */
};

/** How to create a grip. Lengths, speeds and times are at most 1000. */
typedef struct scrap_grip_def {
    uint32_t size;       /**< Set by scrap_default_grip(). */
    uint32_t flags;      /**< SCRAP_GRIP_ bits. */
    uint64_t user;       /**< Returned in events, and the user value of its bodies. */
    scrap_vec2 position; /**< Of the midpoint. A pair starts level and `open_spread` apart. */
    scrap_filter filter; /**< Of each hand. Static shapes in its mask are walls. */
    uint32_t pick_mask;  /**< The categories of the dynamic bodies that it can grab. Default all. */
    float radius;        /**< Of a hand, from 0.01. Default 0.4. */
    float mass;          /**< Of a hand, 0.001 to 1e6. Default 2. */
    float speed;         /**< m/s at full stick. Default 8. */
    float
        acceleration; /**< m/s^2, up to 1e6; half of it with a load. With `mass`, its strength. Default 90. */
    float load_drag;  /**< 1/kg: a load divides the speed by 1 + its mass times this. Default 0.1. */
    float wall_gap;   /**< How far from a wall a hand stops, from 0.001. Default 0.02. */
    float min_spread; /**< The right hand's centre stays this far to the right of the left's. Default 0.85. */
    float open_spread; /**< Under SCRAP_CONTROL_TOGETHER; from `min_spread`. Default 2.6. */
    float max_spread;  /**< Between the centres; from `open_spread`. Default 4. */
    float reach;       /**< How far a hand's box reaches past its palm, and a smack past it. Default 0.25. */
    float center_radius;  /**< Of the circle at the midpoint. Default 0.35. */
    float smack_speed;    /**< m/s of the lunge. Default 18. */
    float smack_seconds;  /**< Of the lunge; with 0 it cannot smack. Default 0.13. */
    float smack_cooldown; /**< Seconds from one smack to the next. Default 0.9. */
    float knock_speed;    /**< m/s given to what it smacks; less to a body heavier than a hand. Default 13. */
    float daze_seconds;   /**< Without control after it is smacked. Default 0.7. */
    float guard_seconds;  /**< After a daze, in which smacks pass it by. Default 1. */
    uint32_t reserved;    /**< Zero. */
} scrap_grip_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_grip_def_init(scrap_grip_def *def, size_t size);

/** The default grip def. */
static inline scrap_grip_def scrap_default_grip(void) {
    scrap_grip_def def;
    scrap_grip_def_init(&def, sizeof def);
    return def;
}

/** Creates a grip and its bodies. `grip` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_grip_create(scrap_hands *hands, const scrap_grip_def *def, scrap_grip_id *grip);

/** Destroys a grip and its bodies, which drops its load. A step does this once one of its bodies is gone. */
SCRAP_API scrap_result scrap_grip_destroy(scrap_hands *hands, scrap_grip_id grip);

/** True while the grip lives. */
SCRAP_API bool scrap_grip_exists(const scrap_hands *hands, scrap_grip_id grip);

/** Moves `*grip` to the next grip in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_grip_next(const scrap_hands *hands, scrap_grip_id *grip);

/** The grip that holds a body, or null. */
SCRAP_API scrap_grip_id scrap_grip_holding(const scrap_hands *hands, scrap_body_id body);

/** What scrap_grip_control() asks for, as bits. */
enum {
    /** A lunge the way it moves, or last moved, if it has recharged. With a load, a throw. */
    SCRAP_CONTROL_SMACK = 1 << 0,
    /** For keys or a mouse: the sticks move both hands, which open and drop their load unless they pinch. */
    SCRAP_CONTROL_TOGETHER = 1 << 1,
    SCRAP_CONTROL_PINCH = 1 << 2 /**< The hands close level, and keep their load whatever the sticks do. */
};

/** Sets the sticks, cut to a length of 1, and the SCRAP_CONTROL_ bits. All but the smack last until the next
 * call. A pair that holds a load is locked: either stick moves both, and the two moved apart drop it. */
SCRAP_API scrap_result scrap_grip_control(scrap_hands *hands, scrap_grip_id grip, scrap_vec2 left,
                                          scrap_vec2 right, uint32_t controls);

/** Lets go of the load, if it has one. The load keeps its velocity. */
SCRAP_API scrap_result scrap_grip_drop(scrap_hands *hands, scrap_grip_id grip);

/** Throws the hands at `velocity`, knocks the load loose and dazes for 0 to 1000 `seconds`, as a blast would.
 */
SCRAP_API scrap_result scrap_grip_knock(scrap_hands *hands, scrap_grip_id grip, scrap_vec2 velocity,
                                        float seconds);

/** What a view or a bot needs. */
typedef struct scrap_grip_status {
    uint64_t user;       /**< The def's. */
    scrap_body_id left;  /**< The left hand, or the single one. */
    scrap_body_id right; /**< Null for a single hand. */
    scrap_body_id load;  /**< What it holds, or null. */
    scrap_vec2 center;   /**< The midpoint. */
    scrap_vec2 facing;   /**< The unit direction of the present or next smack. */
    float recharge;      /**< Of the smack, from 0 to 1, when it is ready. */
    float daze_left;     /**< Seconds. */
    float guard_left;    /**< Seconds until it can be smacked again. */
    uint32_t smacking;   /**< 1 during a lunge. */
} scrap_grip_status;

/** See scrap_grip_get_status(). */
SCRAP_API void scrap_grip_get_status_sized(const scrap_hands *hands, scrap_grip_id grip,
                                           scrap_grip_status *status, size_t size);

/** A grip's status. */
static inline scrap_grip_status scrap_grip_get_status(const scrap_hands *hands, scrap_grip_id grip) {
    scrap_grip_status status;
    scrap_grip_get_status_sized(hands, grip, &status, sizeof status);
    return status;
}

/** What a scrap_hands_event reports. Each grab is followed by one drop or one loss. */
typedef enum scrap_hands_event_kind {
    SCRAP_HANDS_GRABBED = 1, /**< The grip took `body`. */
    SCRAP_HANDS_DROPPED,     /**< It let go of `body`, or threw it, or one of the two is gone. */
    SCRAP_HANDS_LOST,        /**< `body` was knocked or torn loose: by `other`, unless that is null. */
    SCRAP_HANDS_LUNGED,      /**< It began a smack. */
    SCRAP_HANDS_SMACKED,     /**< Its smack landed on the grip `other`. */
    SCRAP_HANDS_BATTED       /**< Its smack landed on the loose `body`. */
} scrap_hands_event_kind;

/** Something that a grip did or suffered. */
typedef struct scrap_hands_event {
    uint32_t kind;       /**< A scrap_hands_event_kind. */
    float speed;         /**< Of `body` afterwards, m/s. */
    scrap_grip_id grip;  /**< Whom it concerns. */
    scrap_grip_id other; /**< Another grip, or null. */
    scrap_body_id body;  /**< A body, or null. */
    uint64_t grip_user;  /**< The user value of `grip`. */
    uint64_t other_user; /**< That of `other`. */
    uint64_t body_user;  /**< That of `body`. */
    scrap_vec2 point;    /**< Where. */
} scrap_hands_event;

/** See scrap_hands_events(). */
SCRAP_API uint32_t scrap_hands_events_sized(const scrap_hands *hands, uint32_t first,
                                            scrap_hands_event *events, uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_hands_events(const scrap_hands *hands, uint32_t first, scrap_hands_event *events,
                                          uint32_t capacity) {
    return scrap_hands_events_sized(hands, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
