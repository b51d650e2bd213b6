/** @file
 * Abilities and upgrades: a table of definitions with hooks, and stacks and state for each owner.
 *
 * @code
 * static void thorns(const scrap_ability_call *call) {
 *     hurt_enemy(call->user, call->action->other, call->stacks);
 * }
 * static const scrap_ability table[] = {
 *     {.name = "Booster", .effects = {{SPEED, SCRAP_MODIFY_PERCENT, 0.05f}}},
 *     {.name = "Thorns", .hurt = thorns},
 * };
 * scrap_ability_add(abilities, owner, THORNS);
 * @endcode
 *
 * Hooks run at once, in the order of the table, whatever the order in which they were gained. A hook may call
 * anything here, also to add or remove abilities or to kill or destroy its owner. A round of hooks skips the
 * abilities that were lost or first gained during it, and stops when the action is cancelled or the owner
 * dies. Hooks nest 16 deep, and a call that could go deeper is SCRAP_ERROR_STATE.
 *
 * A row's `special` hook runs on every Nth attack, hit or hurt, after the round of plain hooks. Whatever it
 * does or fires is special: that still passes the plain hooks, but counts towards no `special` and runs none.
 */
#ifndef SCRAPCORE_ABILITIES_H
#define SCRAPCORE_ABILITIES_H

#include <scrapcore/math2d.h>
#include <scrapcore/stats.h>

SCRAP_BEGIN_DECLS

/** The table and all owners. It lives as long as its sim. */
typedef struct scrap_abilities scrap_abilities;

/** Names something that has abilities. Null when zeroed. */
typedef struct scrap_owner_id {
    uint32_t index;  /**< The slot. */
    uint32_t serial; /**< Unique in the sim. */
} scrap_owner_id;

/** A bit of an action's `flags`. */
enum {
    /** It comes from a special attack. The system sets it, and a caller may. */
    SCRAP_ACTION_SPECIAL = 1 << 16
};

struct scrap_projectile_def;

/** What a round of hooks is about. Each hook sees the changes of those before it. Zero it to start. */
typedef struct scrap_action {
    uint64_t other;       /**< The caller's: who was hit, or who hit or killed the owner. */
    uint64_t user;        /**< The caller's, or the user value of a projectile. */
    scrap_vec2 point;     /**< Where. */
    scrap_vec2 direction; /**< Which way. */
    float amount;         /**< The damage. */
    uint32_t type;        /**< The type of damage. */
    uint32_t flags;       /**< SCRAP_ACTION_SPECIAL, and the SCRAP_DAMAGE_ bits of a hit. */
    uint32_t cancelled;   /**< A hook sets 1 to stop the attack, the hit or the death. */
    uint32_t reserved[4]; /**< Zero. */
} scrap_action;

/** What a hook is given. It and its pointers last for the call only. */
typedef struct scrap_ability_call {
    scrap_owner_id owner;       /**< Whose ability it is. */
    uint64_t owner_user;        /**< The owner's user value. */
    uint32_t ability;           /**< The row. */
    uint32_t stacks;            /**< How many the owner has; in `added` and `removed`, after the change. */
    uint32_t previous_stacks;   /**< How many before the change; in other hooks, `stacks`. */
    uint32_t reserved;          /**< Zero. */
    scrap_abilities *abilities; /**< The system. */
    void *user;                 /**< From the def. */
    void *state; /**< `state_size` bytes of the sim's state, aligned to 8, zeroed with the first stack. */
    scrap_action *action;                    /**< Never NULL; all zero in `added`, `removed` and `tick`. */
    const void *data;                        /**< The row's. */
    struct scrap_projectile_def *projectile; /**< In `projectile_fired`, what it may change; else NULL. */
} scrap_ability_call;

/** A hook. */
typedef void (*scrap_ability_fn)(const scrap_ability_call *call);

/** The most effects in a row. */
#define SCRAP_MAX_EFFECTS 4

/** A modifier that an ability keeps on its owner's sheet, with as many stacks as it has itself. */
typedef struct scrap_effect {
    uint32_t stat; /**< The stat's row. */
    uint32_t op;   /**< A scrap_modifier_op. */
    float value;   /**< Of one stack. An effect that is all zero is unused. */
} scrap_effect;

/** Options of an ability, as bits. */
enum {
    SCRAP_ABILITY_LOST_ON_DEATH = 1 << 0, /**< A death removes it, as it does every timed ability. */
    /** Its `special` takes the place of the attack, hit or hurt, which ends up cancelled. Other specials that
     * are due still run. */
    SCRAP_ABILITY_REPLACES = 1 << 1
};

/** What a row's `every` counts. */
typedef enum scrap_trigger {
    SCRAP_ON_ATTACK,         /**< The owner's attacks. */
    SCRAP_ON_PROJECTILE_HIT, /**< The hits of its projectiles. */
    SCRAP_ON_HURT            /**< The hits that it is about to take. */
} scrap_trigger;

/** A row of the table of abilities. Every field may be zero. */
typedef struct scrap_ability {
    uint32_t max_stacks; /**< 1 if it is not repeatable. 0 is 2^20. */
    uint32_t flags;      /**< SCRAP_ABILITY_ bits. */
    float seconds;       /**< To 1e5. If not 0, all stacks go this long after the latest was added. */
    float interval;      /**< Seconds between the calls of `tick`. 0 is every tick. */
    /** `special` runs on every this many triggers, from a random phase so that abilities do not fire
     * together. 0 counts as 1. */
    uint32_t every;
    uint32_t trigger;                        /**< A scrap_trigger. */
    scrap_effect effects[SCRAP_MAX_EFFECTS]; /**< They need `stats` in the def and a sheet on the owner. */
    const char *name;         /**< For messages and the caller's screens. Must outlive the sim. */
    const char *description;  /**< For the caller's screens. Must outlive the sim. */
    scrap_ability_fn added;   /**< The stacks rose. The effects are already on. */
    scrap_ability_fn removed; /**< The stacks fell, for whatever reason. The effects are already off. */
    scrap_ability_fn attack;  /**< The owner attacks. */
    scrap_ability_fn projectile_hit; /**< The owner's projectile is about to do its damage. */
    scrap_ability_fn hurt;           /**< The owner is about to take a hit. */
    scrap_ability_fn death;          /**< The owner is about to die. */
    scrap_ability_fn tick;           /**< Time passes for a living owner. */
    scrap_ability_fn special;        /**< Its turn has come: see `every`. */
    /** The owner's projectile is about to be fired. One that this hook fires does not pass it again. */
    scrap_ability_fn projectile_fired;
    const void *data; /**< The caller's. */
} scrap_ability;

/** How to create an ability system. */
typedef struct scrap_abilities_def {
    uint32_t size;          /**< Set by scrap_default_abilities(). */
    uint32_t ability_size;  /**< Set by scrap_default_abilities(). */
    uint32_t ability_count; /**< 1 to 1024. */
    uint32_t max_owners;    /**< Default 64. */
    uint32_t state_size;    /**< Bytes for each ability of each owner, 0 to 4096, with no padding or pointers.
                               Default 16. */
    uint32_t reserved;      /**< Zero. */
    const scrap_ability *abilities; /**< Copied. */
    scrap_stats *stats;             /**< Of the same sim; NULL if no row has effects. */
    void *user;                     /**< Passed to every hook. */
    void *reserved_pointer;         /**< Zero. */
} scrap_abilities_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_abilities_def_init(scrap_abilities_def *def, size_t size);

/** The default abilities def. */
static inline scrap_abilities_def scrap_default_abilities(void) {
    scrap_abilities_def def;
    scrap_abilities_def_init(&def, sizeof def);
    def.ability_size = sizeof(scrap_ability);
    return def;
}

/** Creates the system, between ticks. On failure `*abilities` is NULL. */
SCRAP_API scrap_result scrap_abilities_create(scrap_sim *sim, const scrap_abilities_def *def,
                                              scrap_abilities **abilities);

/** For each owner in slot order: removes the timed abilities whose time is up, then runs the tick hooks. */
SCRAP_API scrap_result scrap_abilities_step(scrap_abilities *abilities);

/** Creates a living owner with no abilities. `sheet` is null, or takes the effects of this owner alone. */
SCRAP_API scrap_result scrap_owner_create(scrap_abilities *abilities, scrap_sheet_id sheet, uint64_t user,
                                          scrap_owner_id *owner);

/** Removes all of an owner's abilities, with their `removed` hooks, and destroys it. Its sheet stays. */
SCRAP_API scrap_result scrap_owner_destroy(scrap_abilities *abilities, scrap_owner_id owner);

/** True until the owner is destroyed. */
SCRAP_API bool scrap_owner_exists(const scrap_abilities *abilities, scrap_owner_id owner);

/** True from creation or revival until death. A dead owner runs only `added` and `removed` hooks. */
SCRAP_API bool scrap_owner_is_alive(const scrap_abilities *abilities, scrap_owner_id owner);

/** Runs the `attack` hooks, then the specials that are due. Make the basic attack unless it is cancelled.
 * Here and below `action` may be NULL. */
SCRAP_API scrap_result scrap_owner_attack(scrap_abilities *abilities, scrap_owner_id owner,
                                          scrap_action *action);

/** Runs the `projectile_hit` hooks. projectiles.h does it for a projectile that has an owner. */
SCRAP_API scrap_result scrap_owner_projectile_hit(scrap_abilities *abilities, scrap_owner_id owner,
                                                  scrap_action *action);

/** Runs the `hurt` hooks. health.h does it for a health that has an owner. */
SCRAP_API scrap_result scrap_owner_hurt(scrap_abilities *abilities, scrap_owner_id owner,
                                        scrap_action *action);

/** Runs the `death` hooks. Unless one cancels, the owner dies and loses its timed abilities and its sheet's
 * timed modifiers. For one that is dead or dying it does nothing. If the owner has a health, use
 * scrap_health_kill(). */
SCRAP_API scrap_result scrap_owner_kill(scrap_abilities *abilities, scrap_owner_id owner,
                                        scrap_action *action);

/** Brings a dead owner back, with the abilities that it kept. */
SCRAP_API scrap_result scrap_owner_revive(scrap_abilities *abilities, scrap_owner_id owner);

/** Adds a stack. At `max_stacks` a timed ability is renewed, and another is SCRAP_ERROR_REFUSED. */
SCRAP_API scrap_result scrap_ability_add(scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability);

/** Removes a stack. SCRAP_ERROR_NOT_FOUND if there is none. */
SCRAP_API scrap_result scrap_ability_remove(scrap_abilities *abilities, scrap_owner_id owner,
                                            uint32_t ability);

/** Sets the stacks, with one call of `added` or `removed` if they change: for a client or a saved run. */
SCRAP_API scrap_result scrap_ability_set_stacks(scrap_abilities *abilities, scrap_owner_id owner,
                                                uint32_t ability, uint32_t stacks);

/** How many stacks an owner has. */
SCRAP_API uint32_t scrap_ability_stacks(const scrap_abilities *abilities, scrap_owner_id owner,
                                        uint32_t ability);

/** The time until a timed ability ends; else 0. */
SCRAP_API float scrap_ability_seconds_left(const scrap_abilities *abilities, scrap_owner_id owner,
                                           uint32_t ability);

/** The triggers until its `special` runs, where 1 is the next; 0 without a stack or a `special`. */
SCRAP_API uint32_t scrap_ability_triggers_left(const scrap_abilities *abilities, scrap_owner_id owner,
                                               uint32_t ability);

/** The state that the hooks see, or NULL without a stack. */
SCRAP_API void *scrap_ability_state(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t ability);

/** What a scrap_ability_event reports. */
typedef enum scrap_ability_event_kind {
    SCRAP_ABILITY_ADDED = 1, /**< The stacks rose. */
    SCRAP_ABILITY_REMOVED    /**< They fell. */
} scrap_ability_event_kind;

/** A change of stacks. */
typedef struct scrap_ability_event {
    uint32_t kind;            /**< A scrap_ability_event_kind. */
    uint32_t ability;         /**< The row. */
    scrap_owner_id owner;     /**< Whose. */
    uint64_t owner_user;      /**< The owner's user value. */
    uint32_t stacks;          /**< After the change. */
    uint32_t previous_stacks; /**< Before it. */
} scrap_ability_event;

/** See scrap_abilities_events(). */
SCRAP_API uint32_t scrap_abilities_events_sized(const scrap_abilities *abilities, uint32_t first,
                                                scrap_ability_event *events, uint32_t capacity,
                                                size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_abilities_events(const scrap_abilities *abilities, uint32_t first,
                                              scrap_ability_event *events, uint32_t capacity) {
    return scrap_abilities_events_sized(abilities, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
