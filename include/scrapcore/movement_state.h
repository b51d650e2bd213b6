/** @file
 * Movement states that a game adds to its characters, such as grinding, swimming or a dash.
 *
 * @code
 * static void glide(void *user, scrap_motion *motion) {
 *     motion->acceleration.y += -4 * motion->velocity.y; // adds to gravity, forces and a pull
 *     if (motion->on_floor || !(motion->buttons & GLIDE))
 *         motion->next = SCRAP_MOVEMENT_IN_AIR;
 * }
 * scrap_movement_state_def def = scrap_default_movement_state();
 * def.name = "gliding";
 * def.update = glide;
 * scrap_characters_add_state(characters, &def, &gliding);
 * scrap_character_request_state(characters, hero, gliding);
 * @endcode
 *
 * What a state remembers belongs in a block or a pool of the game's, so that it rewinds. A restore runs no
 * hook. From a hook, calls that change a character are SCRAP_ERROR_STATE.
 */
#ifndef SCRAPCORE_MOVEMENT_STATE_H
#define SCRAPCORE_MOVEMENT_STATE_H

#include <scrapcore/character.h>

SCRAP_BEGIN_DECLS

/** The most states that can be added to one system. */
#define SCRAP_MAX_ADDED_STATES 16

/** A character as a hook sees it. A hook may change `velocity` and what follows it; what is not finite is
 * ignored. */
typedef struct scrap_motion {
    scrap_character_id character; /**< Whose. */
    uint64_t user;                /**< Its user value. */
    scrap_vec3 position;          /**< Of its feet. */
    scrap_vec3 move;              /**< From the input: level, and at most 1 long. */
    uint32_t buttons;             /**< From the input. */
    uint32_t grapple;             /**< A scrap_grapple. */
    uint32_t ticks;               /**< Steps finished in this state. */
    uint32_t on_floor;            /**< 1 if the last step ended on a floor. */
    float seconds;                /**< Of a step. */
    scrap_vec3 velocity;          /**< Set it only to take over, as a rail does. */
    scrap_vec3 acceleration;      /**< This step's sum so far. Add to it. */
    uint32_t jump;                /**< 1 while a press waits in the buffer. Clear it to report a jump. */
    uint32_t next;                /**< The state to be in: this one, unless the hook names another. */
    uint32_t reserved;            /**< Zero. */
} scrap_motion;

/** A state's hook. `user` is the def's. */
typedef void (*scrap_motion_fn)(void *user, scrap_motion *motion);

/** How an added state differs from being in the air with no steering, as bits. */
enum {
    SCRAP_MOVEMENT_STATE_WEIGHTLESS = 1 << 0, /**< Gravity does not act. */
    SCRAP_MOVEMENT_STATE_GHOST = 1 << 1       /**< It passes through solids. */
};

/** A state. Each hook may be NULL. */
typedef struct scrap_movement_state_def {
    uint32_t size;          /**< Set by scrap_default_movement_state(). */
    uint32_t flags;         /**< SCRAP_MOVEMENT_STATE_ bits. Default none. */
    const char *name;       /**< For display. Must outlive the sim. */
    void *user;             /**< Passed to each hook. */
    scrap_motion_fn enter;  /**< Runs when the state begins. */
    scrap_motion_fn update; /**< Runs in each step, before the character moves. */
    scrap_motion_fn exit;   /**< Runs before another state begins. */
    void *reserved;         /**< Zero. */
} scrap_movement_state_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_movement_state_def_init(scrap_movement_state_def *def, size_t size);

/** The default state def. */
static inline scrap_movement_state_def scrap_default_movement_state(void) {
    scrap_movement_state_def def;
    scrap_movement_state_def_init(&def, sizeof def);
    return def;
}

/** Adds a state, as part of the set-up. States are numbered from SCRAP_MOVEMENT_FIRST_ADDED in the order of
 * these calls. `state` may be NULL. */
SCRAP_API scrap_result scrap_characters_add_state(scrap_characters *characters,
                                                  const scrap_movement_state_def *def, uint32_t *state);

/** Asks for an added state, or for SCRAP_MOVEMENT_IN_AIR, at the start of the next step. Floors and walls are
 * found, not asked for. */
SCRAP_API scrap_result scrap_character_request_state(scrap_characters *characters,
                                                     scrap_character_id character, uint32_t state);

/** The name of a movement state, or "". */
SCRAP_API const char *scrap_characters_state_name(const scrap_characters *characters, uint32_t state);

SCRAP_END_DECLS

#endif
