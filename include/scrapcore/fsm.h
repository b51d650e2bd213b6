/** @file
 * A table-driven state machine. The machine is a plain value inside the game's state, so it
 * rewinds; the table of hooks is a constant outside it. A restore runs no hook.
 *
 * @code
 * enum { PATROL, CHASE, STUNNED };
 * static void patrol(void *user, scrap_fsm *fsm) {
 *     if (sees_player(user))
 *         scrap_fsm_request(fsm, CHASE);
 * }
 * static const scrap_fsm_state states[] = {
 *     [PATROL] = {.name = "patrol", .update = patrol},
 *     [CHASE] = {.name = "chase", .enter = shout, .update = chase},
 *     [STUNNED] = {.name = "stunned", .timeout_ticks = 90, .timeout_state = PATROL},
 * };
 * static const scrap_fsm_table brain = SCRAP_FSM_TABLE(states);
 *
 * scrap_fsm_step(&brain, &guard->fsm, guard); // once in each tick
 * @endcode
 *
 * These calls know no sim, so they log nothing.
 */
#ifndef SCRAPCORE_FSM_H
#define SCRAPCORE_FSM_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** The most transitions that follow from one request; a further one waits for the next update. */
#define SCRAP_MAX_FSM_CHAIN 16

/** A machine. Zeroed, it enters state 0 at its first update. In a field table it is SCRAP_FIELD_U32. */
typedef struct scrap_fsm {
    uint32_t state;    /**< The present state. Read only, as are the others. */
    uint32_t previous; /**< The state before it, or the same at the start. */
    uint32_t ticks;    /**< Updates finished in this state: 0 during the first. */
    uint32_t next;     /**< The state last requested, which an exit hook can read. */
    uint32_t flags;    /**< The library's own. */
} scrap_fsm;

/** A hook. `user` is what the running call was given. */
typedef void (*scrap_fsm_fn)(void *user, scrap_fsm *fsm);

/** One state. Every field may be zero. */
typedef struct scrap_fsm_state {
    const char *name;       /**< For display. */
    scrap_fsm_fn enter;     /**< Runs when the state becomes the present one. */
    scrap_fsm_fn update;    /**< Runs once in each update. */
    scrap_fsm_fn exit;      /**< Runs before another state is entered. */
    uint32_t timeout_ticks; /**< Unless 0, the machine leaves after this many updates. */
    uint32_t timeout_state; /**< Where it then goes, if no hook asked for another state. */
} scrap_fsm_state;

/** The states of a kind of machine, numbered from 0. Write it with SCRAP_FSM_TABLE(). */
typedef struct scrap_fsm_table {
    uint32_t state_size;           /**< sizeof(scrap_fsm_state). */
    uint32_t count;                /**< Entries in `states`. */
    const scrap_fsm_state *states; /**< Not copied. */
} scrap_fsm_table;

/** The initialiser of a table, from an array of scrap_fsm_state. */
#define SCRAP_FSM_TABLE(states)                                                                              \
    { sizeof((states)[0]), sizeof(states) / sizeof((states)[0]), states }

/**
 * Asks for a state. From a hook, the transition happens as soon as that hook has returned; from
 * elsewhere, at the start of the next update. The latest request wins. One from an exit hook is
 * followed after the state under way has been entered. A request for the present state enters it anew.
 */
SCRAP_API void scrap_fsm_request(scrap_fsm *fsm, uint32_t state);

/**
 * Goes to a state now: runs the exit hook, unless the machine has not started, and the enter hook.
 * From a hook it acts as scrap_fsm_request(). SCRAP_ERROR_ARGUMENT for a state outside the table.
 */
SCRAP_API scrap_result scrap_fsm_change(const scrap_fsm_table *table, scrap_fsm *fsm, uint32_t state,
                                        void *user);

/**
 * Follows a waiting request, runs one update hook, and follows what that hook or the timeout asks for.
 * A request for a state outside the table is dropped, with SCRAP_ERROR_ARGUMENT after the rest has
 * run. SCRAP_ERROR_STATE from a hook of the same machine.
 */
SCRAP_API scrap_result scrap_fsm_step(const scrap_fsm_table *table, scrap_fsm *fsm, void *user);

/** The name of the present state, or "". */
SCRAP_API const char *scrap_fsm_name(const scrap_fsm_table *table, const scrap_fsm *fsm);

SCRAP_END_DECLS

#endif
