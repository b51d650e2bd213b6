/* The state of abilities, shared by their files. */
#ifndef SCRAPCORE_RULES_ABILITIES_STATE_H
#define SCRAPCORE_RULES_ABILITIES_STATE_H

#include "rules/abilities_internal.h"
#include "rules/parts.h"

typedef enum owner_life {
    ALIVE,
    DYING, /* Its `death` hooks are running. */
    DEAD,
    LEAVING, /* It is being destroyed, and its `removed` hooks are running. */
    GONE     /* Its slot is kept until no hook runs, since one may still write to its state. */
} owner_life;

typedef struct holding {
    uint32_t stacks;
    uint32_t gained; /* The owner's `gains` with the first stack. */
    sc_countdown time, interval;
    uint32_t triggers_left, unused;
} holding;

typedef struct owner_state {
    uint64_t user;
    scrap_sheet_id sheet;
    uint32_t life, gains;
    holding holdings[];
} owner_state;

struct scrap_abilities {
    scrap_sim *sim;
    scrap_abilities_def def; /* Its state_size is rounded up to 8. */
    scrap_pool *owners;
    sc_events events;
    uint32_t depth;                          /* Hooks that are running. */
    uint32_t special_depth;                  /* Those of them that are specials. */
    struct scrap_projectile_def *projectile; /* During a round of `projectile_fired`. */
    bool any_gone;
};

typedef enum round_kind {
    ATTACK = SCRAP_ON_ATTACK,
    PROJECTILE_HIT = SCRAP_ON_PROJECTILE_HIT,
    HURT = SCRAP_ON_HURT,
    PROJECTILE_FIRED,
    DEATH,
    CERTAIN_DEATH,
    TICK
} round_kind;

static inline owner_state *find_owner(const scrap_abilities *abilities, scrap_owner_id owner) {
    owner_state *found = abilities ? scrap_pool_get(abilities->owners, SC_ITEM(owner)) : NULL;
    return found && found->life != GONE ? found : NULL;
}

/* The owner of a call that may run hooks. */
scrap_result sc_owner_reach(const scrap_abilities *abilities, scrap_owner_id owner, owner_state **found);

/* `hook` and `action` may be NULL. */
void sc_ability_call(scrap_abilities *abilities, scrap_ability_fn hook, scrap_owner_id owner,
                     uint32_t ability, uint32_t previous_stacks, scrap_action *action);

scrap_result sc_owner_round(scrap_abilities *abilities, scrap_owner_id owner, round_kind kind,
                            scrap_action *action);

#endif
