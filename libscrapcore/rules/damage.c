/* A hit's way through the defences; death, repair and revival. A hook can destroy the health, so it is looked
 * up again after each round of them. */
#include "rules/abilities_internal.h"
#include "rules/health_internal.h"

static const scrap_damage_def default_damage = {.amount = 1};

void scrap_damage_def_init(scrap_damage_def *def, size_t size) {
    sc_def_init(def, size, &default_damage, sizeof default_damage);
}

scrap_result sc_damage_check(const scrap_sim *sim, const scrap_damage_def *hit) {
    SC_REQUIRE_RANGE(sim, hit, amount, 0, SC_MAX_POINTS);
    SC_REQUIRE_ROW(sim, hit->type, SCRAP_MAX_DAMAGE_TYPES);
    SC_REQUIRE(sim, hit->flags <= (SCRAP_DAMAGE_CONTINUOUS | SCRAP_DAMAGE_UNAVOIDABLE),
               "flags has an unknown bit.");
    SC_REQUIRE(sim, sc_finite2(hit->point) && sc_finite2(hit->direction),
               "point or direction is not finite.");
    return SCRAP_OK;
}

static scrap_health_event describe(scrap_health_id id, const sc_health *health, const scrap_damage_def *hit) {
    return (scrap_health_event){.type = hit->type,
                                .health = id,
                                .body = health->def.body,
                                .user = health->def.user,
                                .source = hit->source,
                                .point = hit->point,
                                .direction = hit->direction,
                                .amount = hit->amount,
                                .flags = hit->flags};
}

static scrap_result report(scrap_healths *healths, scrap_health_event event, scrap_health_event_kind kind) {
    event.kind = kind;
    return sc_events_push(&healths->events, &event);
}

static scrap_action action_of(const scrap_health_event *blow) {
    return (scrap_action){.other = blow->source,
                          .point = blow->point,
                          .direction = blow->direction,
                          .amount = blow->amount,
                          .type = blow->type,
                          .flags = blow->flags};
}

static bool is_lucky(scrap_healths *healths, const sc_health *health, uint32_t stat, float own_chance) {
    float chance = sc_health_stat(healths, health, stat, own_chance);
    return chance > 0 && scrap_rng_chance(healths->rng, chance);
}

static float share_of_max(const sc_health *health, float fraction) {
    return scrap_max(health->def.max * fraction, FLT_MIN);
}

/* The blow has left it at 0. */
static scrap_result face_death(scrap_healths *healths, sc_health *health, scrap_health_event blow) {
    bool avoidable = !(blow.flags & SCRAP_DAMAGE_UNAVOIDABLE);
    bool saved =
        avoidable && is_lucky(healths, health, healths->def.cheat_death_stat, health->def.cheat_death_chance);
    if (!saved && scrap_owner_exists(healths->def.abilities, health->def.owner)) {
        scrap_action action = action_of(&blow);
        health->dying = true;
        scrap_result result = sc_owner_kill(healths->def.abilities, health->def.owner, &action, avoidable);
        health = sc_health_find(healths, blow.health);
        if (health)
            health->dying = false;
        SC_TRY(result);
        saved = action.cancelled;
    }
    if (health)
        health->current = saved ? share_of_max(health, health->def.cheat_death_health) : 0;
    return report(healths, blow, saved ? SCRAP_HEALTH_CHEATED_DEATH : SCRAP_HEALTH_DIED);
}

/* Takes the blow's amount, which is at most what is left. */
static scrap_result land(scrap_healths *healths, sc_health *health, scrap_health_event blow) {
    float left = health->current - blow.amount;
    health->current = left >= FLT_MIN ? left : 0;
    health->last_source = blow.source;
    health->last_type = blow.type;
    if (!(blow.flags & (SCRAP_DAMAGE_CONTINUOUS | SCRAP_DAMAGE_UNAVOIDABLE)))
        health->grace = sc_countdown_start(healths->sim, health->def.grace);
    SC_TRY(report(healths, blow, SCRAP_HEALTH_DAMAGED));
    return health->current > 0 ? SCRAP_OK : face_death(healths, health, blow);
}

/* Luck and the `hurt` hooks, which may change the blow's amount and type. What they turn away is left at 0.
 */
static scrap_result defend(scrap_healths *healths, const sc_health *health, scrap_health_event *blow) {
    scrap_action action = action_of(blow);
    action.cancelled = !(blow->flags & SCRAP_DAMAGE_CONTINUOUS) &&
                       is_lucky(healths, health, healths->def.ignore_stat, health->def.ignore_chance);
    if (!action.cancelled && scrap_owner_exists(healths->def.abilities, health->def.owner))
        SC_TRY(scrap_owner_hurt(healths->def.abilities, health->def.owner, &action));
    if (action.cancelled)
        SC_TRY(report(healths, *blow, SCRAP_HEALTH_IGNORED));
    blow->amount = action.cancelled ? 0 : scrap_clamp(action.amount, 0, SC_MAX_POINTS);
    blow->type = action.type < SCRAP_MAX_DAMAGE_TYPES ? action.type : blow->type;
    return SCRAP_OK;
}

scrap_result sc_health_hit(scrap_healths *healths, scrap_health_id health, const scrap_damage_def *hit,
                           float *taken) {
    sc_health *found = sc_health_find(healths, health);
    bool avoidable = !(hit->flags & SCRAP_DAMAGE_UNAVOIDABLE);
    if (hit->amount == 0 || !sc_health_can_hurt(found, hit->team, hit->type) ||
        (avoidable && found->grace.left > 0))
        return SCRAP_OK;
    if (!SCRAP_ID_IS_NULL(found->def.owner))
        SC_TRY(sc_abilities_check_depth(healths->def.abilities));
    scrap_health_event blow = describe(health, found, hit);
    if (avoidable) {
        SC_TRY(defend(healths, found, &blow));
        found = sc_health_find(healths, health);
        if (!sc_health_can_hurt(found, hit->team, blow.type))
            return SCRAP_OK;
    }
    sc_health_follow_max(healths, found);
    blow.amount = scrap_min(blow.amount * (1 - found->def.resistance[blow.type]), found->current);
    if (blow.amount < FLT_MIN)
        return SCRAP_OK;
    if (taken)
        *taken = blow.amount;
    return land(healths, found, blow);
}

scrap_result scrap_health_damage(scrap_healths *healths, scrap_health_id health, const scrap_damage_def *def,
                                 float *taken) {
    if (taken)
        *taken = 0;
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    scrap_damage_def own = default_damage;
    SC_TRY(SC_DEF_READ(healths->sim, def, &own));
    SC_TRY(sc_damage_check(healths->sim, &own));
    return sc_health_hit(healths, health, &own, taken);
}

scrap_result scrap_health_hurt(scrap_healths *healths, scrap_health_id health, float amount, uint32_t type,
                               uint64_t source) {
    scrap_damage_def hit = {.size = sizeof hit, .type = type, .source = source, .amount = amount};
    return scrap_health_damage(healths, health, &hit, NULL);
}

scrap_result scrap_health_kill(scrap_healths *healths, scrap_health_id health, uint32_t type,
                               uint64_t source) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE_ROW(healths->sim, type, SCRAP_MAX_DAMAGE_TYPES);
    if (found->current == 0)
        return SCRAP_OK;
    if (!SCRAP_ID_IS_NULL(found->def.owner))
        SC_TRY(sc_abilities_check_depth(healths->def.abilities));
    scrap_damage_def hit = {
        .type = type, .source = source, .amount = found->current, .flags = SCRAP_DAMAGE_UNAVOIDABLE};
    return land(healths, found, describe(health, found, &hit));
}

scrap_result scrap_health_repair(scrap_healths *healths, scrap_health_id health, float amount,
                                 uint64_t source) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE(healths->sim, sc_within(amount, 0, SC_MAX_POINTS), "amount is %g; it must be 0 to 1e30.",
               (double)amount);
    if (found->current == 0)
        return SCRAP_OK;
    sc_health_follow_max(healths, found);
    float before = found->current;
    float factor = sc_health_stat(healths, found, healths->def.repair_stat, 1);
    found->current = scrap_clamp(before + amount * factor, before, found->def.max);
    scrap_damage_def gain = {.source = source, .amount = found->current - before};
    return gain.amount > 0 ? report(healths, describe(health, found, &gain), SCRAP_HEALTH_REPAIRED)
                           : SCRAP_OK;
}

scrap_result scrap_health_revive(scrap_healths *healths, scrap_health_id health, float fraction) {
    sc_health *found;
    SC_TRY(sc_health_reach(healths, health, &found));
    SC_REQUIRE(healths->sim, fraction > 0 && fraction <= 1, "fraction is %g; it must be above 0, to 1.",
               (double)fraction);
    if (found->dying)
        return SC_FAIL(healths->sim, SCRAP_ERROR_STATE,
                       "it is still dying; a hook saves it with `cancelled`.");
    if (found->current > 0)
        return SCRAP_OK;
    sc_health_follow_max(healths, found);
    found->current = share_of_max(found, fraction);
    sc_owner_set_alive(healths->def.abilities, found->def.owner, true);
    scrap_damage_def gain = {.amount = found->current};
    return report(healths, describe(health, found, &gain), SCRAP_HEALTH_REVIVED);
}
