/* Enemies in flight, and the subtractions that they end in. */
#include "parts.h"

static const float throw_speed = 21;

void numb_throw(numb_game *game, numb_foe *foe, scrap_vec2 way, const numb_foe *mark) {
    numb_set_pose(game, foe, NUMB_THROWN);
    foe->shown.velocity = scrap_vec2_scale(way, throw_speed);
    foe->mind = (numb_mind){.thrown.target = mark ? mark->id.serial : 0};
    game->run->counts[NUMB_COUNT_THROW]++;
    numb_cue_of(game, NUMB_CUE_THROW, foe);
}

static void burst(numb_game *game, const numb_foe *king) {
    numb_cue_of(game, NUMB_CUE_BURST, king);
    NUMB_FOR_FOES (foe, game) {
        float gap = scrap_vec2_distance(foe->shown.position, king->shown.position) - numb_radius(foe);
        if (numb_is_solid(foe) && foe->shown.shields > 0 && gap <= NUMB_BURST_RANGE) {
            foe->shown.shields = 0;
            foe->unshot_ticks = 0;
            numb_cue_of(game, NUMB_CUE_SHIELD_BROKEN, foe);
        }
    }
}

static void reward_empty_field(numb_game *game, scrap_vec2 at) {
    numb_run *run = game->run;
    uint32_t bonus = 10 + 2 * run->wave;
    run->score += bonus;
    run->clears++;
    run->counts[NUMB_COUNT_FIELD_CLEARED]++;
    numb_cue_at(game, NUMB_CUE_FIELD_CLEARED, at, (float)bonus);
    if (game->pem->hearts < NUMB_HEARTS)
        scrap_health_repair(game->healths, game->pem_health, 1, 0);
}

static void subtract(numb_game *game, numb_foe *thrown, numb_foe *struck) {
    uint32_t a = thrown->shown.rank, b = struck->shown.rank, left = scrap_rank_subtract(a, b);
    uint32_t lesser = a < b ? a : b;
    scrap_vec2 at = struck->shown.position, shove = scrap_vec2_limit(thrown->shown.velocity, 6);
    scrap_sim_cue(game->sim, NUMB_CUE_SUBTRACTION, struck->id.serial, at,
                  (float)(10 * (lesser + left) + lesser));
    if (a == NUMB_KING)
        burst(game, thrown);
    if (struck->id.serial == game->backstage->fling.target)
        numb_drop_hook(game);
    numb_remove_foe(game, thrown);
    if (left > 0) {
        numb_set_rank(game, struck, left);
        numb_stun(game, struck, shove);
    } else {
        numb_remove_foe(game, struck);
    }
    if (game->run->over_ticks)
        return;
    game->run->score += a + b - left;
    game->run->subtractions++;
    game->run->counts[NUMB_COUNT_SUBTRACTION]++;
    if (scrap_pool_count(game->enemies) == 0)
        reward_empty_field(game, at);
}

static const numb_foe *find_thief(const numb_game *game, const numb_foe *thrown) {
    NUMB_FOR_FOES (foe, game) {
        if (foe->shown.rank == NUMB_MAGNET && numb_is_solid(foe) && foe->shown.pose != NUMB_DIZZY &&
            scrap_vec2_distance(foe->shown.position, thrown->shown.position) <= NUMB_STEAL_RANGE)
            return foe;
    }
    return NULL;
}

/* Sets what it homes on, and returns how sharply. */
static float guide(const numb_game *game, numb_foe *foe) {
    scrap_thrown *flight = &foe->mind.thrown;
    const numb_foe *magnet = find_thief(game, foe);
    if (magnet) {
        flight->target = magnet->id.serial;
        return 40;
    }
    const numb_foe *mark = numb_foe_of_serial(game, flight->target);
    /* A bounce gets the same help as the throw did. */
    if (!mark || !numb_is_solid(mark)) {
        bool seeks = foe->shown.rank == NUMB_MAGNET || flight->bounces > 0;
        mark = seeks ? numb_find_mark(game, foe, foe->shown.velocity) : NULL;
        flight->target = mark ? mark->id.serial : 0;
    }
    return foe->shown.rank == NUMB_MAGNET ? 14 : 2.5f;
}

static void cue_bounce(numb_game *game, const numb_foe *foe) {
    for (uint32_t i = 0; i < NUMB_BUMPERS; i++) {
        scrap_vec2 bumper = game->arena->bumpers[i];
        if (scrap_vec2_distance(bumper, foe->shown.position) <
            NUMB_BUMPER_RADIUS + numb_radius(foe) + 0.05f) {
            numb_cue_at(game, NUMB_CUE_BUMPER, bumper, (float)i);
            return;
        }
    }
    numb_cue_of(game, NUMB_CUE_BOUNCE, foe);
}

static void fly(numb_game *game, numb_foe *foe) {
    scrap_target others[NUMB_MAX_ENEMIES];
    scrap_senses senses = numb_senses_of(game, foe);
    senses.targets = others;
    senses.target_count = numb_list_solid(game, foe, others);
    scrap_thrown_def def = scrap_default_thrown();
    def.max_bounces = 1;
    def.seconds = 1.4f;
    def.turn_rate = guide(game, foe);
    scrap_intent intent;
    if (scrap_thrown_step(game->sim, &def, &foe->mind.thrown, &senses, &intent))
        return;
    foe->shown.position = intent.position;
    foe->shown.velocity = intent.velocity;
    foe->shown.heading = scrap_vec2_angle(intent.velocity);
    scrap_body_set_pose(game->world, foe->body, intent.position, 0);
    if (intent.events & SCRAP_INTENT_CRASHED)
        cue_bounce(game, foe);
    if (intent.events & SCRAP_INTENT_LOST)
        numb_stun(game, foe, scrap_vec2_limit(intent.velocity, 5));
    if (!(intent.events & SCRAP_INTENT_STRIKE))
        return;
    numb_foe *struck = numb_foe_of_serial(game, others[intent.target_index].id);
    if (numb_guards(struck, intent.position)) {
        scrap_sim_cue(game->sim, NUMB_CUE_GUARDED, struck->id.serial, intent.position, NUMB_KING);
        numb_stun(game, foe,
                  scrap_vec2_scale(scrap_vec2_direction(struck->shown.position, intent.position), 9));
    } else {
        subtract(game, foe, struck);
    }
}

void numb_step_thrown(numb_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        numb_foe *foe = scrap_pool_get(game->enemies, id);
        if (foe->shown.pose == NUMB_THROWN)
            fly(game, foe);
    }
}
