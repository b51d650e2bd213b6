/* Rounds of hooks. A hook can change anything, so the owner is looked up again after each. */
#include "rules/abilities_state.h"

static scrap_ability_fn due_hook(const scrap_sim *sim, const scrap_ability *row, holding *held,
                                 round_kind kind) {
    if (kind != TICK)
        return kind == ATTACK             ? row->attack
               : kind == PROJECTILE_HIT   ? row->projectile_hit
               : kind == HURT             ? row->hurt
               : kind == PROJECTILE_FIRED ? row->projectile_fired
                                          : row->death;
    if (row->interval > 0 && !sc_countdown_step(sim, &held->interval))
        return NULL;
    held->interval = sc_countdown_start(sim, row->interval);
    return row->tick;
}

/* Moves `*row` on to the next that a living owner holds, and held when its `gains` were these. */
static holding *next_holding(const scrap_abilities *abilities, scrap_owner_id owner, uint32_t gains,
                             uint32_t *row) {
    owner_state *found = find_owner(abilities, owner);
    for (; found && found->life <= DYING && *row < abilities->def.ability_count; ++*row)
        if (found->holdings[*row].stacks > 0 && found->holdings[*row].gained <= gains)
            return &found->holdings[*row];
    return NULL;
}

static void run_specials(scrap_abilities *abilities, scrap_owner_id owner, uint32_t gains, round_kind kind,
                         scrap_action *action) {
    holding *held;
    for (uint32_t i = 0; (held = next_holding(abilities, owner, gains, &i)) != NULL; i++) {
        const scrap_ability *row = &abilities->def.abilities[i];
        if (!row->special || row->trigger != (uint32_t)kind || --held->triggers_left > 0)
            continue;
        held->triggers_left = row->every;
        abilities->special_depth++;
        sc_ability_call(abilities, row->special, owner, i, held->stacks, action);
        abilities->special_depth--;
        if (row->flags & SCRAP_ABILITY_REPLACES)
            action->cancelled = 1;
    }
}

scrap_result sc_owner_round(scrap_abilities *abilities, scrap_owner_id owner, round_kind kind,
                            scrap_action *action) {
    owner_state *found;
    SC_TRY(sc_owner_reach(abilities, owner, &found));
    scrap_action blank = {0};
    action = action ? action : &blank;
    if (abilities->special_depth > 0)
        action->flags |= SCRAP_ACTION_SPECIAL;
    /* What the hooks of a special action do is special too, or a chain could pass through them. */
    bool special = action->flags & SCRAP_ACTION_SPECIAL;
    abilities->special_depth += special;
    uint32_t gains = found->gains;
    holding *held;
    for (uint32_t i = 0; !action->cancelled && (held = next_holding(abilities, owner, gains, &i)) != NULL;
         i++) {
        scrap_ability_fn hook = due_hook(abilities->sim, &abilities->def.abilities[i], held, kind);
        sc_ability_call(abilities, hook, owner, i, held->stacks, kind == TICK ? NULL : action);
        if (kind == CERTAIN_DEATH)
            action->cancelled = 0;
    }
    abilities->special_depth -= special;
    if (kind <= HURT && !special && !action->cancelled)
        run_specials(abilities, owner, gains, kind, action);
    return SCRAP_OK;
}

scrap_result scrap_owner_attack(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action) {
    return sc_owner_round(abilities, owner, ATTACK, action);
}

scrap_result scrap_owner_projectile_hit(scrap_abilities *abilities, scrap_owner_id owner,
                                        scrap_action *action) {
    return sc_owner_round(abilities, owner, PROJECTILE_HIT, action);
}

scrap_result scrap_owner_hurt(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action) {
    return sc_owner_round(abilities, owner, HURT, action);
}

bool sc_abilities_in_special(const scrap_abilities *abilities) {
    return abilities && abilities->special_depth > 0;
}

scrap_result sc_owner_projectile_fired(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action,
                                       struct scrap_projectile_def *projectile) {
    if (abilities->projectile)
        return SCRAP_OK;
    abilities->projectile = projectile;
    scrap_result result = sc_owner_round(abilities, owner, PROJECTILE_FIRED, action);
    abilities->projectile = NULL;
    return result;
}
