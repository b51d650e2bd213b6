/** @file
 * A 3D character: an upright capsule with mass, driven by two state machines. One moves it on the ground, in
 * the air and on walls; the other is a grappling hook. Each adds a bounded acceleration and neither caps the
 * speed, so a pull, a blast and the player's steering all count at once.
 *
 * @code
 * scrap_character_input input = scrap_default_character_input();
 * input.move = rig.move;
 * input.buttons = scrap_rig_held(&rig, JUMP) ? SCRAP_CHARACTER_JUMP : 0;
 * scrap_character_set_input(characters, hero, &input);
 * scrap_scene_step(scene);
 * scrap_characters_step(characters);
 * scrap_vec3 feet = scrap_character_get_status(characters, hero).position;
 * @endcode
 *
 * Vectors must be finite and within 1e6. Characters do not collide with each other.
 */
#ifndef SCRAPCORE_CHARACTER_H
#define SCRAPCORE_CHARACTER_H

#include <scrapcore/draw.h>
#include <scrapcore/sim.h>
#include <scrapcore/space.h>

SCRAP_BEGIN_DECLS

/** All characters of one space. It lives as long as its sim. */
typedef struct scrap_characters scrap_characters;

/** Names a character. Null when zeroed. */
typedef struct scrap_character_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_character_id;

/** The states of the movement machine. */
typedef enum scrap_movement {
    SCRAP_MOVEMENT_IN_AIR,          /**< Falling, flying or being pulled. */
    SCRAP_MOVEMENT_GROUNDED,        /**< On a floor. */
    SCRAP_MOVEMENT_WALL_TOUCH,      /**< Holding a wall, or just off one. */
    SCRAP_MOVEMENT_FIRST_ADDED = 16 /**< The first state that a game adds; see movement_state.h. */
} scrap_movement;

/** The states of the grapple machine. */
typedef enum scrap_grapple {
    SCRAP_GRAPPLE_IDLE,    /**< The hook is in the hand. */
    SCRAP_GRAPPLE_LATCHED, /**< It is fixed to a solid, with a slack rope. */
    SCRAP_GRAPPLE_PULLING  /**< It draws the character in. */
} scrap_grapple;

/** How to create a character system. */
typedef struct scrap_characters_def {
    uint32_t size;            /**< Set by scrap_default_characters(). */
    uint32_t max_characters;  /**< 1 to 2^24. Default 16. */
    const scrap_space *space; /**< The world, with `cast` and `touch`. Copied. */
} scrap_characters_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_characters_def_init(scrap_characters_def *def, size_t size);

/** The default characters def, with no space yet. */
static inline scrap_characters_def scrap_default_characters(void) {
    scrap_characters_def def;
    scrap_characters_def_init(&def, sizeof def);
    return def;
}

/** Creates the system, between ticks. On failure `*characters` is NULL. */
SCRAP_API scrap_result scrap_characters_create(scrap_sim *sim, const scrap_characters_def *def,
                                               scrap_characters **characters);

/** Steps each character, in slot order. Call it once a tick, after the platforms have moved. */
SCRAP_API scrap_result scrap_characters_step(scrap_characters *characters);

/** Draws capsules, ropes and the normals of floors and walls, under SCRAP_DRAW_SHAPES, SCRAP_DRAW_JOINTS and
 * SCRAP_DRAW_CONTACTS. */
SCRAP_API scrap_result scrap_characters_draw(const scrap_characters *characters, const scrap_draw *draw);

/** The number of points on a def's `drift_curve`. */
#define SCRAP_DRIFT_POINTS 9

/** How to create a character. Numbers are from 0 to 1e4 unless they say otherwise. */
typedef struct scrap_character_def {
    uint32_t size;       /**< Set by scrap_default_character(). */
    uint32_t mask;       /**< The categories that stop it. Default all. */
    uint64_t user;       /**< Returned in events. */
    scrap_vec3 position; /**< Of its feet. From inside a solid it moves out by the shortest way. */
    float radius;        /**< At least 0.05. Default 0.35. */
    float height;        /**< At least twice the radius. Default 1.8. */
    float mass;          /**< At least 0.001. Default 80. */
    float gravity;       /**< m/s^2 downwards. Default 10. */
    float drag;          /**< The share of its speed lost each second in the air. Default 0. */

    float max_slope;           /**< Radians: anything steeper is a wall. Up to 1.4; default 0.87. */
    float step_height;         /**< It walks up and down steps this high. Default 0.4. */
    float run_speed;           /**< Level m/s, on the ground and along walls. Default 6. */
    float ground_acceleration; /**< m/s^2, to start, turn and stop. Default 50. */
    float skid_braking;        /**< m/s^2, in its place above `run_speed`. Default 15. */
    float air_speed;           /**< m/s up to which steering adds in the air. Default 2. */
    float air_acceleration;    /**< m/s^2. Default 12. */

    float jump_speed;     /**< m/s upwards. Default 5. */
    float buffer_seconds; /**< A jump pressed this long before it is possible still happens. Default 0.12. */
    float ledge_seconds;  /**< It can still jump this long after walking off an edge. Default 0.1. */

    uint32_t wall_mask;      /**< The categories that it can hold. Default all. */
    float wall_reach;        /**< Metres from which it takes hold. Default 0.1. */
    float max_overhang;      /**< Radians by which a wall may lean over it. Up to 1.4; default 0.2. */
    float sink_speed;        /**< m/s down a wall. Default 0.5. */
    float climb_speed;       /**< m/s up a wall. Default 3.5. */
    float wall_acceleration; /**< m/s^2 in the wall's plane. Default 60. */
    float wall_stick;        /**< m/s^2 towards the wall. Default 8. */
    float let_go_seconds;    /**< Of steering away from the wall. Default 0.2. */
    float wall_seconds;      /**< WallTouch lasts this long after the contact. Default 0.1. */
    float wall_jump_out;     /**< m/s along the wall's normal. Default 5. */
    float wall_jump_up;      /**< m/s upwards. Default 4.5. */
    /** The share of `run_speed` along a wall, from 0 to 1, at even steps of the input's dot product with the
     * way into the wall. Default 1 up to 0.625, then 0.8, 0.35 and 0. */
    float drift_curve[SCRAP_DRIFT_POINTS];

    uint32_t hook_mask;      /**< The categories that the hook holds in. Default all. */
    float hook_range;        /**< Metres. Default 30. */
    float pull_speed;        /**< m/s up to which a pull adds along the rope. Default 5. */
    float pull_acceleration; /**< m/s^2, the most that a pull gives. Default 40. */
    float pull_damping;      /**< The share of its speed across the rope lost each second. Default 3. */
    float pull_gap;          /**< Metres from the capsule to the anchor at which it rests. Default 0.15. */
    float hook_jump_speed;   /**< m/s upwards of a jump that lets go in mid-pull. Default 0, for none. */
    uint32_t reserved;       /**< Zero. */
} scrap_character_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_character_def_init(scrap_character_def *def, size_t size);

/** The default character def. */
static inline scrap_character_def scrap_default_character(void) {
    scrap_character_def def;
    scrap_character_def_init(&def, sizeof def);
    return def;
}

/** Creates a character, at rest and in the air. `character` may be NULL, and is null on failure. */
SCRAP_API scrap_result scrap_character_create(scrap_characters *characters, const scrap_character_def *def,
                                              scrap_character_id *character);

/** Destroys a character, with no event or hook. */
SCRAP_API scrap_result scrap_character_destroy(scrap_characters *characters, scrap_character_id character);

/** True until the character is destroyed. */
SCRAP_API bool scrap_character_exists(const scrap_characters *characters, scrap_character_id character);

/** Moves `*character` to the next in slot order; a null handle starts. False at the end. */
SCRAP_API bool scrap_character_next(const scrap_characters *characters, scrap_character_id *character);

/** Replaces all of a character's def but `position`: to crouch, to sprint, or to tune it while playing. */
SCRAP_API scrap_result scrap_character_tune(scrap_characters *characters, scrap_character_id character,
                                            const scrap_character_def *def);

/** What a player holds down, as bits. Those from bit 16 up are for a game's own states. */
enum {
    SCRAP_CHARACTER_JUMP = 1 << 0, /**< Each press is one jump. */
    SCRAP_CHARACTER_HOOK = 1 << 1, /**< Latches as soon as the aim finds a hold, until it is released. */
    SCRAP_CHARACTER_PULL = 1 << 2  /**< Pulls while latched. */
};

/** What a player wants. */
typedef struct scrap_character_input {
    uint32_t size;        /**< Set by scrap_default_character_input(). */
    uint32_t buttons;     /**< SCRAP_CHARACTER_ bits. */
    scrap_vec3 move;      /**< In the world. Its height is dropped, and its length held to 1. */
    scrap_vec3 stride;    /**< Level metres to go in the next step alone, as when walking in a VR room. */
    scrap_vec3 hook_from; /**< Where the hook is fired from. */
    scrap_vec3 hook_aim;  /**< Its direction, of any length. */
} scrap_character_input;

/** Writes the defaults, all zero, into the first `size` bytes. */
SCRAP_API void scrap_character_input_init(scrap_character_input *input, size_t size);

/** An input with nothing held. */
static inline scrap_character_input scrap_default_character_input(void) {
    scrap_character_input input;
    scrap_character_input_init(&input, sizeof input);
    return input;
}

/** Sets the input, which holds until the next one. */
SCRAP_API scrap_result scrap_character_set_input(scrap_characters *characters, scrap_character_id character,
                                                 const scrap_character_input *input);

/** Adds a force, in newtons, for the next step. */
SCRAP_API scrap_result scrap_character_apply_force(scrap_characters *characters, scrap_character_id character,
                                                   scrap_vec3 force);

/** Changes the velocity at once, by N s. */
SCRAP_API scrap_result scrap_character_apply_impulse(scrap_characters *characters,
                                                     scrap_character_id character, scrap_vec3 impulse);

/** Sets the velocity in the world. */
SCRAP_API scrap_result scrap_character_set_velocity(scrap_characters *characters,
                                                    scrap_character_id character, scrap_vec3 velocity);

/** Puts the feet somewhere else, at rest. The next step starts in the air, with the hook let go. */
SCRAP_API scrap_result scrap_character_teleport(scrap_characters *characters, scrap_character_id character,
                                                scrap_vec3 position);

/** A character. */
typedef struct scrap_character_status {
    uint64_t user;           /**< The caller's. */
    uint64_t support_user;   /**< The user value of the floor or wall that it is on, or 0. */
    scrap_vec3 position;     /**< Of its feet. */
    scrap_vec3 previous;     /**< Before the last step, for drawing between ticks. */
    scrap_vec3 velocity;     /**< In the world. */
    scrap_vec3 carried;      /**< The part of that which is its platform's. */
    scrap_vec3 normal;       /**< Of the floor or wall that it is on, or zero. */
    scrap_vec3 anchor;       /**< Where the hook is, unless it is idle. */
    uint32_t movement;       /**< A scrap_movement, or a state that the game added. */
    uint32_t movement_ticks; /**< Steps finished in that state. */
    uint32_t grapple;        /**< A scrap_grapple. */
    uint32_t grapple_ticks;  /**< Steps finished in that state. */
    uint64_t crusher_user;   /**< While it is crushed, the user value of the solid that it is in. Else 0. */
    float crush_depth;       /**< Metres that a solid which leaves it no room has gone into it. Else 0. */
    uint32_t reserved;       /**< Zero. */
} scrap_character_status;

/** See scrap_character_get_status(). */
SCRAP_API void scrap_character_get_status_sized(const scrap_characters *characters,
                                                scrap_character_id character, scrap_character_status *status,
                                                size_t size);

/** The status of a character; zero for a stale handle. */
static inline scrap_character_status scrap_character_get_status(const scrap_characters *characters,
                                                                scrap_character_id character) {
    scrap_character_status status;
    scrap_character_get_status_sized(characters, character, &status, sizeof status);
    return status;
}

/** What a scrap_character_event reports. */
typedef enum scrap_character_event_kind {
    SCRAP_CHARACTER_MOVEMENT_CHANGED = 1, /**< The movement machine went `from` one state `to` another. */
    SCRAP_CHARACTER_GRAPPLE_CHANGED,      /**< The grapple machine did. */
    SCRAP_CHARACTER_JUMPED,               /**< Out of the movement state `from`. */
    SCRAP_CHARACTER_HOOK_MISSED,          /**< A press of the hook found no hold. */
    /** A solid has left it no room, and has begun to go into it at `point`, along `normal`. It stays out of
     * what does not move. Hurt it, move it or turn the solid back; its status says how deep that is. */
    SCRAP_CHARACTER_CRUSHED
} scrap_character_event_kind;

/** Something that happened to a character. */
typedef struct scrap_character_event {
    uint32_t kind;                /**< A scrap_character_event_kind. */
    float speed;                  /**< Of a landing or a grab: the m/s that it lost. */
    scrap_character_id character; /**< Whose. */
    uint64_t user;                /**< Its user value. */
    uint32_t from;                /**< The state before. */
    uint32_t to;                  /**< The state after. */
    scrap_vec3 point;             /**< Its feet; or the anchor, or where a missed hook ended. */
    scrap_vec3 normal;            /**< Of the floor or wall that it came to or jumped off. */
} scrap_character_event;

/** See scrap_characters_events(). */
SCRAP_API uint32_t scrap_characters_events_sized(const scrap_characters *characters, uint32_t first,
                                                 scrap_character_event *events, uint32_t capacity,
                                                 size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_characters_events(const scrap_characters *characters, uint32_t first,
                                               scrap_character_event *events, uint32_t capacity) {
    return scrap_characters_events_sized(characters, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
