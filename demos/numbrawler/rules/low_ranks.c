/* Ranks 1 to 5. */
#include "parts.h"

static scrap_sight_def blob_eyes(void) {
    scrap_sight_def def = scrap_default_sight();
    def.range = 6;
    def.memory_seconds = 3;
    return def;
}

void numb_think_blob(numb_thought *t) {
    scrap_sight_def eyes = blob_eyes();
    scrap_sight *sight = &t->foe->mind.sight;
    scrap_intent intent;
    if (scrap_sight_step(t->game->sim, &eyes, sight, &t->senses, &intent))
        return;
    if (intent.events & SCRAP_INTENT_TARGETED)
        numb_cue_of(t->game, NUMB_CUE_NOTICE, t->foe);
    numb_set_pose(t->game, t->foe, sight->target ? NUMB_CHASING : NUMB_ROAMING);
    /* It heads for Pem while it remembers, and so follows round a corner. */
    if (sight->target)
        numb_wish(t, SCRAP_WISH_SEEK, t->pem.position, 0, 1.6f);
    else
        numb_wander(t);
}

static float diagonal(uint32_t number) {
    return SCRAP_PI / 4 + (float)number * SCRAP_PI / 2;
}

static float spinner_run(const numb_thought *t, float angle, float limit) {
    return numb_free_run(t->game, t->foe->shown.position, scrap_vec2_from_angle(angle), numb_radius(t->foe),
                         limit);
}

static void choose_diagonal(numb_thought *t) {
    float longest = -1;
    for (uint32_t i = 0; i < 4; i++) {
        float run = spinner_run(t, diagonal(i), NUMB_WIDTH);
        if (run > longest) {
            longest = run;
            t->foe->shown.heading = diagonal(i);
        }
    }
    scrap_rng *random = scrap_sim_rng(t->game->sim, NUMB_ENEMY_STREAM);
    t->foe->mind.walk_ticks = NUMB_TICKS(1.8f) + scrap_rng_below(random, NUMB_TICKS(1.2f));
}

void numb_think_spinner(numb_thought *t) {
    numb_foe *foe = t->foe;
    if (foe->shown.pose == NUMB_ROAMING) {
        if (foe->mind.walk_ticks == 0)
            choose_diagonal(t);
        float heading = foe->shown.heading;
        if (foe->shown.pose_ticks < foe->mind.walk_ticks && spinner_run(t, heading, 0.2f) >= 0.2f) {
            numb_drive(t, scrap_vec2_scale(scrap_vec2_from_angle(heading), numb_kinds[NUMB_SPINNER].speed),
                       heading);
            return;
        }
        foe->mind.walk_ticks = 0;
        numb_set_pose(t->game, foe, NUMB_WINDING_UP);
        numb_cue_of(t->game, NUMB_CUE_WIND_UP, foe);
    } else if (foe->shown.pose == NUMB_WINDING_UP && numb_pose_ends(foe, NUMB_TICKS(0.7f))) {
        for (uint32_t i = 0; i < 4; i++)
            numb_fire(t->game, NUMB_SHOT_SPINNER, foe->shown.position, diagonal(i));
        numb_set_pose(t->game, foe, NUMB_RECOVERING);
        numb_cue_of(t->game, NUMB_CUE_ATTACK, foe);
    } else if (foe->shown.pose == NUMB_RECOVERING && numb_pose_ends(foe, NUMB_TICKS(0.5f))) {
        numb_set_pose(t->game, foe, NUMB_ROAMING);
    }
    numb_halt(t);
}

/* Shows what a library behaviour is doing, and moves as it wants. `seconds` is the length of its mode, or 0.
 */
static void act(numb_thought *t, const scrap_intent *intent, numb_pose pose, float seconds) {
    numb_set_pose(t->game, t->foe, pose);
    if (seconds > 0)
        numb_pose_ends(t->foe, NUMB_TICKS(seconds));
    numb_drive(t, intent->velocity, scrap_vec2_angle(intent->aim));
}

static void cue_if(numb_thought *t, const scrap_intent *intent, uint32_t event, numb_cue cue) {
    if (intent->events & event)
        numb_cue_of(t->game, cue, t->foe);
}

static scrap_charge_def boulder_charge(void) {
    scrap_charge_def def = scrap_default_charge();
    def.sight_range = 8;
    def.aim_seconds = 0.9f;
    def.charge_speed = 11;
    def.dazed_seconds = 1.8f;
    return def;
}

void numb_think_boulder(numb_thought *t) {
    static const numb_pose poses[] = {NUMB_ROAMING, NUMB_CHASING, NUMB_WINDING_UP, NUMB_ATTACKING,
                                      NUMB_RECOVERING};
    scrap_charge_def def = boulder_charge();
    scrap_charge *charge = &t->foe->mind.charge;
    scrap_intent intent;
    if (scrap_charge_step(t->game->sim, &def, charge, &t->senses, &intent))
        return;
    cue_if(t, &intent, SCRAP_INTENT_TARGETED, NUMB_CUE_NOTICE);
    cue_if(t, &intent, SCRAP_INTENT_WIND_UP, NUMB_CUE_WIND_UP);
    cue_if(t, &intent, SCRAP_INTENT_LAUNCH, NUMB_CUE_ATTACK);
    cue_if(t, &intent, SCRAP_INTENT_CRASHED, NUMB_CUE_CRASH);
    const float seconds[] = {0, 0, def.aim_seconds, 0, def.dazed_seconds};
    if (charge->mode == SCRAP_CHARGE_IDLE) {
        numb_set_pose(t->game, t->foe, NUMB_ROAMING);
        numb_wander(t);
    } else {
        act(t, &intent, poses[charge->mode], seconds[charge->mode]);
    }
}

/* False while it is calm. */
static bool lunge(numb_thought *t, const scrap_lunge_def *def) {
    static const numb_pose poses[] = {NUMB_ROAMING, NUMB_WINDING_UP, NUMB_ATTACKING, NUMB_RECOVERING};
    const float seconds[] = {0, def->wind_up_seconds, def->dart_seconds, def->recover_seconds};
    scrap_lunge *state = &t->foe->mind.lunge;
    scrap_intent intent;
    if (scrap_lunge_step(t->game->sim, def, state, &t->senses, &intent) || state->mode == SCRAP_LUNGE_CALM) {
        numb_set_pose(t->game, t->foe, NUMB_ROAMING);
        return false;
    }
    cue_if(t, &intent, SCRAP_INTENT_WIND_UP, NUMB_CUE_WIND_UP);
    cue_if(t, &intent, SCRAP_INTENT_LAUNCH, NUMB_CUE_ATTACK);
    act(t, &intent, poses[state->mode], seconds[state->mode]);
    return true;
}

static scrap_sight_def ghost_eyes(void) {
    scrap_sight_def def = scrap_default_sight();
    def.range = NUMB_GHOST_RANGE;
    def.half_angle = NUMB_GHOST_HALF_ANGLE;
    def.threat_margin = 0.6f; /* A throw curves. */
    return def;
}

static bool sees_throw(const numb_thought *t) {
    scrap_target thrown[NUMB_MAX_ENEMIES];
    scrap_senses senses = numb_senses_of(t->game, t->foe);
    senses.targets = thrown;
    NUMB_FOR_FOES (other, t->game) {
        if (other->shown.pose == NUMB_THROWN)
            thrown[senses.target_count++] = numb_target_of(other);
    }
    scrap_sight_def eyes = ghost_eyes();
    uint32_t threat;
    return !scrap_sight_threat(t->game->sim, &eyes, &senses, &threat, NULL) && threat != SCRAP_NO_TARGET;
}

void numb_think_ghost(numb_thought *t) {
    numb_foe *foe = t->foe;
    if (foe->shown.pose != NUMB_PHASED && sees_throw(t)) {
        foe->mind.lunge = (scrap_lunge){0};
        numb_set_pose(t->game, foe, NUMB_PHASED);
        numb_cue_of(t->game, NUMB_CUE_PHASE, foe);
    }
    if (foe->shown.pose == NUMB_PHASED && (!numb_pose_ends(foe, NUMB_TICKS(0.9f)) || sees_throw(t))) {
        numb_halt(t);
        return;
    }
    scrap_lunge_def def = scrap_default_lunge();
    def.wind_up_seconds = 0.45f;
    def.speed = 12;
    def.dart_seconds = 0.55f;
    def.recover_seconds = 0.9f;
    if (!lunge(t, &def))
        numb_wander(t);
}

static scrap_rush_def duellist_rush(void) {
    scrap_rush_def def = scrap_default_rush();
    def.strike_range = NUMB_SLASH_RANGE;
    def.ring_radius = 1.4f;
    def.spacing = 2.5f;
    def.show_seconds = 0.9f;
    def.wind_up_seconds = 0.35f;
    def.recover_seconds = 1;
    return def;
}

static scrap_lunge_def duellist_swipe(void) {
    scrap_lunge_def def = scrap_default_lunge();
    def.close_range = 2.6f;
    def.patience_seconds = 0.8f;
    def.wind_up_seconds = 0.35f;
    def.speed = 11;
    def.dart_seconds = 0.25f;
    return def;
}

/* False once it is over. */
static bool rush(numb_thought *t, const scrap_rush_def *def) {
    static const numb_pose poses[] = {NUMB_ROAMING, NUMB_PLOTTING, NUMB_HOPPING, NUMB_WINDING_UP,
                                      NUMB_RECOVERING};
    const float slash_seconds = 0.2f;
    const float seconds[] = {0, def->show_seconds, 0, def->wind_up_seconds, def->recover_seconds};
    numb_foe *foe = t->foe;
    scrap_rush *state = &foe->mind.rush;
    scrap_intent intent;
    if (scrap_rush_step(t->game->sim, def, state, &t->senses, &intent) || state->mode == SCRAP_RUSH_IDLE)
        return false;
    cue_if(t, &intent, SCRAP_INTENT_LAUNCH, NUMB_CUE_HOP);
    cue_if(t, &intent, SCRAP_INTENT_WIND_UP, NUMB_CUE_WIND_UP);
    cue_if(t, &intent, SCRAP_INTENT_STRIKE, NUMB_CUE_ATTACK);
    bool strikes = intent.events & SCRAP_INTENT_STRIKE;
    if (strikes && intent.target_index != SCRAP_NO_TARGET)
        numb_hurt_pem(t->game, foe->shown.position);
    if (strikes || (foe->shown.pose == NUMB_ATTACKING && state->ticks < NUMB_TICKS(slash_seconds)))
        act(t, &intent, NUMB_ATTACKING, slash_seconds);
    else
        act(t, &intent, poses[state->mode], seconds[state->mode]);
    if (state->mode == SCRAP_RUSH_HOPPING)
        foe->shown.progress = scrap_min((float)state->ticks / (def->hop_seconds * KIT_TICK_RATE), 1);
    return true;
}

void numb_think_duellist(numb_thought *t) {
    numb_mind *mind = &t->foe->mind;
    scrap_rush_def rush_def = duellist_rush();
    if (mind->has_turn && t->foe->shown.pose == NUMB_ROAMING) {
        mind->has_turn = false;
        if (t->senses.target_count && !scrap_rush_begin(t->game->sim, &rush_def, &mind->rush, &t->senses, 0))
            numb_cue_of(t->game, NUMB_CUE_PLOT, t->foe);
    }
    scrap_lunge_def swipe = duellist_swipe();
    if (!rush(t, &rush_def) && !lunge(t, &swipe))
        numb_wish(t, SCRAP_WISH_KEEP_DISTANCE, t->pem.position, 6, 1);
}

void numb_take_turns(numb_game *game) {
    scrap_target group[NUMB_MAX_ENEMIES];
    scrap_senses senses = scrap_default_senses();
    senses.targets = group;
    senses.rng = scrap_sim_rng(game->sim, NUMB_ENEMY_STREAM);
    NUMB_FOR_FOES (foe, game) {
        if (foe->shown.rank == NUMB_DUELLIST && numb_is_solid(foe))
            group[senses.target_count++] = numb_target_of(foe);
    }
    scrap_turns_def def = scrap_default_turns();
    def.min_seconds = 4;
    def.max_seconds = 6;
    uint32_t chosen;
    if (!scrap_turns_step(game->sim, &def, &game->backstage->turns, &senses, &chosen) &&
        chosen != SCRAP_NO_TARGET)
        numb_foe_of_serial(game, group[chosen].id)->mind.has_turn = true;
}

uint32_t numb_find_route(const numb_game *game, scrap_item_id enemy, scrap_vec2 nodes[NUMB_MAX_ROUTE]) {
    const numb_foe *foe = scrap_pool_get(game->enemies, enemy);
    uint32_t count = 0;
    for (uint32_t i = foe ? foe->mind.rush.next_node : 0; foe && i < foe->mind.rush.node_count; i++)
        nodes[count++] = foe->mind.rush.nodes[i];
    return count;
}

void numb_draw_low_rank(const numb_thought *t, const scrap_draw *draw) {
    const scrap_sim *sim = t->game->sim;
    const numb_mind *mind = &t->foe->mind;
    uint32_t rank = t->foe->shown.rank;
    if (rank == NUMB_BLOB || rank == NUMB_GHOST) {
        scrap_sight_def eyes = rank == NUMB_BLOB ? blob_eyes() : ghost_eyes();
        scrap_sight_draw(sim, &eyes, &mind->sight, &t->senses, draw);
    } else if (rank == NUMB_BOULDER) {
        scrap_charge_def charge = boulder_charge();
        scrap_charge_draw(sim, &charge, &mind->charge, &t->senses, draw);
    } else if (rank == NUMB_DUELLIST) {
        scrap_rush_def rush_def = duellist_rush();
        scrap_lunge_def swipe = duellist_swipe();
        scrap_rush_draw(sim, &rush_def, &mind->rush, &t->senses, draw);
        scrap_lunge_draw(sim, &swipe, &mind->lunge, &t->senses, draw);
    }
}
