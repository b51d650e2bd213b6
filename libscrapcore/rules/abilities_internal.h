/* What healths and projectiles need from abilities. */
#ifndef SCRAPCORE_RULES_ABILITIES_INTERNAL_H
#define SCRAPCORE_RULES_ABILITIES_INTERNAL_H

#include <scrapcore/abilities.h>

const scrap_sim *sc_abilities_sim(const scrap_abilities *abilities);

/* Fails if no further hook may run now. `abilities` may be NULL. */
scrap_result sc_abilities_check_depth(const scrap_abilities *abilities);

/* True while a `special` hook runs. `abilities` may be NULL. */
bool sc_abilities_in_special(const scrap_abilities *abilities);

/* Runs the `projectile_fired` hooks, unless one of them is the caller. */
scrap_result sc_owner_projectile_fired(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action,
                                       struct scrap_projectile_def *projectile);

/* scrap_owner_kill(), where the hooks may be denied their say. */
scrap_result sc_owner_kill(scrap_abilities *abilities, scrap_owner_id owner, scrap_action *action,
                           bool may_cancel);

/* Makes an owner, if there is one, living or dead with no hook and no loss. */
void sc_owner_set_alive(scrap_abilities *abilities, scrap_owner_id owner, bool alive);

#endif
