/* The hook: what it locks on, the flight, and the start of a throw. */
#include "parts.h"

#include <math.h>

static const float lock_half_angle = 0.3f;

/* A throw is bent onto an enemy that is this near to its line, and follows it up to twice as far. */
static const float assist_half_angle = 0.28f;

/* Pem is safe in flight, and for this long after it. */
static const float landing_seconds = 0.35f;

enum {
    MAX_CATCHES = NUMB_MAX_ENEMIES + NUMB_BUMPERS
};

uint32_t numb_list_solid(const numb_game *game, const numb_foe *except, scrap_target *targets) {
    uint32_t count = 0;
    NUMB_FOR_FOES (foe, game) {
        if (foe != except && numb_is_solid(foe))
            targets[count++] = numb_target_of(foe);
    }
    return count;
}

/* Pem's senses, with all that the hook could be aimed at. The bumpers come last. */
static scrap_senses sense_catches(const numb_game *game, float aim, scrap_target *catches) {
    scrap_senses senses = numb_senses_at(game, game->pem->position, aim, NUMB_PEM_RADIUS);
    senses.targets = catches;
    senses.target_count = numb_list_solid(game, NULL, catches);
    for (uint32_t i = 0; i < NUMB_BUMPERS; i++)
        catches[senses.target_count++] = (scrap_target){
            .id = game->bumpers[i].serial, .radius = NUMB_BUMPER_RADIUS, .position = game->arena->bumpers[i]};
    return senses;
}

static bool can_reach(const numb_game *game, const numb_foe *thrown, const scrap_target *mark) {
    scrap_vec2 from = thrown->shown.position;
    float gap = scrap_max(scrap_vec2_distance(from, mark->position) - mark->radius - numb_radius(thrown), 0);
    return numb_free_run(game, from, scrap_vec2_direction(from, mark->position), numb_radius(thrown), gap) >=
           gap;
}

bool numb_throw_is_open(const numb_game *game, scrap_item_id thrown, scrap_item_id struck) {
    scrap_target mark = numb_target_of(scrap_pool_get(game->enemies, struck));
    return can_reach(game, scrap_pool_get(game->enemies, thrown), &mark);
}

numb_foe *numb_find_mark(const numb_game *game, const numb_foe *thrown, scrap_vec2 way) {
    scrap_target others[NUMB_MAX_ENEMIES];
    scrap_senses senses = numb_senses_at(game, thrown->shown.position, scrap_vec2_angle(way), 0);
    senses.targets = others;
    senses.target_count = numb_list_solid(game, thrown, others);
    /* Of two on the line, the nearer is the one that it meets. */
    for (uint32_t i = 0; i < senses.target_count; i++)
        others[i].priority = -0.15f * scrap_vec2_distance(senses.position, others[i].position);
    scrap_sight_def cone = scrap_default_sight();
    cone.range = 24;
    cone.half_angle = thrown->shown.rank == NUMB_MAGNET ? SCRAP_PI : assist_half_angle;
    uint32_t index;
    while (!scrap_sight_aim(game->sim, &cone, &senses, &index) && index != SCRAP_NO_TARGET) {
        if (can_reach(game, thrown, &others[index]))
            return numb_foe_of_serial(game, others[index].id);
        others[index] = others[--senses.target_count];
    }
    return NULL;
}

static numb_lock lock_on_foe(const numb_game *game, const numb_foe *foe, scrap_vec2 behind,
                             const numb_foe *mark) {
    scrap_vec2 at = foe->shown.position;
    numb_lock lock = {.kind = NUMB_LOCK_ENEMY, .enemy = foe->id, .position = at};
    if (mark) {
        lock.struck = mark->id;
        lock.throw_end = mark->shown.position;
        lock.result = scrap_rank_subtract(foe->shown.rank, mark->shown.rank);
    } else {
        lock.throw_end =
            scrap_vec2_add_scaled(at, behind, numb_free_run(game, at, behind, numb_radius(foe), NUMB_WIDTH));
    }
    return lock;
}

/* What can be hooked comes before what cannot; with a pointer, what is near it comes first. */
static uint32_t pick_catch(const numb_game *game, const scrap_senses *senses, scrap_target *catches,
                           uint32_t reach) {
    for (uint32_t i = 0; i < senses->target_count; i++) {
        const numb_foe *foe = numb_foe_of_serial(game, catches[i].id);
        float distance = scrap_vec2_distance(senses->position, catches[i].position);
        catches[i].priority = (foe && foe->shown.shields == 0 ? 2.0f : 0) -
                              (reach ? 0.25f * fabsf(distance - (float)reach / 8) : 0.05f * distance);
    }
    scrap_sight_def cone = scrap_default_sight();
    cone.range = NUMB_HOOK_RANGE;
    cone.half_angle = lock_half_angle;
    uint32_t index = SCRAP_NO_TARGET;
    scrap_sight_aim(game->sim, &cone, senses, &index);
    return index;
}

static numb_lock lock_on(const numb_game *game, const scrap_target *target) {
    const numb_foe *foe = numb_foe_of_serial(game, target->id);
    if (!foe)
        return (numb_lock){.kind = NUMB_LOCK_BUMPER, .position = target->position};
    if (foe->shown.shields > 0)
        return (numb_lock){.kind = NUMB_LOCK_SHIELDED, .enemy = foe->id, .position = target->position};
    scrap_vec2 behind = scrap_vec2_direction(target->position, game->pem->position);
    return lock_on_foe(game, foe, behind, numb_find_mark(game, foe, behind));
}

numb_lock numb_lock_for(numb_game *game, float aim, uint32_t reach) {
    scrap_target catches[MAX_CATCHES];
    scrap_senses senses = sense_catches(game, aim, catches);
    uint32_t index = pick_catch(game, &senses, catches, reach);
    return index == SCRAP_NO_TARGET ? (numb_lock){0} : lock_on(game, &catches[index]);
}

numb_lock numb_find_lock(numb_game *game) {
    const numb_backstage *backstage = game->backstage;
    if (game->run->over_ticks)
        return (numb_lock){0};
    if (!backstage->fling.target)
        return numb_lock_for(game, game->pem->aim, backstage->reach);
    const numb_foe *foe = numb_foe_of_serial(game, backstage->fling.target);
    if (foe)
        return lock_on_foe(game, foe, backstage->fling.behind,
                           scrap_pool_get(game->enemies, backstage->mark));
    for (uint32_t i = 0; i < NUMB_BUMPERS; i++) {
        if (game->bumpers[i].serial == backstage->fling.target)
            return (numb_lock){.kind = NUMB_LOCK_BUMPER, .position = game->arena->bumpers[i]};
    }
    return (numb_lock){0};
}

static void try_hook(numb_game *game, const scrap_senses *senses, scrap_target *catches) {
    numb_backstage *backstage = game->backstage;
    backstage->hook_ticks--;
    if (backstage->fling.mode != SCRAP_FLING_READY)
        return;
    uint32_t index = pick_catch(game, senses, catches, backstage->reach);
    numb_lock lock = index == SCRAP_NO_TARGET ? (numb_lock){0} : lock_on(game, &catches[index]);
    if (lock.kind == NUMB_LOCK_ENEMY || lock.kind == NUMB_LOCK_BUMPER) {
        scrap_fling_begin(game->sim, &backstage->fling, senses, index);
        backstage->mark = lock.struck;
        backstage->hook_ticks = 0;
        numb_set_pem_pose(game, NUMB_PEM_HOOKING);
        numb_cue_at(game, NUMB_CUE_HOOK_OUT, game->pem->position, 0);
    } else if (backstage->hook_ticks == 0) {
        numb_cue_at(game, NUMB_CUE_HOOK_REFUSED, game->pem->position, 0);
    }
}

static void release(numb_game *game) {
    NUMB_FOR_FOES (foe, game) {
        if (foe->shown.pose == NUMB_HOOKED)
            numb_stun(game, foe, scrap_v2(0, 0));
    }
}

void numb_drop_hook(numb_game *game) {
    release(game);
    game->backstage->fling = (scrap_fling){0};
}

static void throw_behind(numb_game *game, numb_foe *foe, scrap_vec2 behind) {
    scrap_vec2 from = foe->shown.position;
    const numb_foe *mark = scrap_pool_get(game->enemies, game->backstage->mark);
    if (!mark || scrap_vec2_dot(scrap_vec2_direction(from, mark->shown.position), behind) <
                     scrap_cos(2 * assist_half_angle))
        mark = numb_find_mark(game, foe, behind);
    /* A magnet leaves straight, and then curves. */
    if (mark && foe->shown.rank != NUMB_MAGNET && scrap_vec2_distance(from, mark->shown.position) > 0.01f)
        behind = scrap_vec2_direction(from, mark->shown.position);
    numb_throw(game, foe, behind, mark);
}

static void land(numb_game *game, const scrap_senses *senses, const scrap_intent *intent) {
    const scrap_target *target = &senses->targets[intent->target_index];
    numb_foe *foe = numb_foe_of_serial(game, target->id);
    numb_set_pem_pose(game, NUMB_PEM_THROWING);
    /* Pem goes on through the place of a thrown enemy, and springs back from a bumper. */
    game->backstage->stride = scrap_vec2_scale(intent->aim, foe ? -8 : 10);
    if (foe)
        throw_behind(game, foe, intent->aim);
    else
        numb_cue_at(game, NUMB_CUE_BUMPER, target->position,
                    (float)(intent->target_index + NUMB_BUMPERS - senses->target_count));
}

static void latch(numb_game *game) {
    numb_foe *foe = numb_foe_of_serial(game, game->backstage->fling.target);
    /* A sniper's shield may have grown back under the hook. */
    if (foe && foe->shown.shields > 0) {
        numb_drop_hook(game);
        numb_cue_at(game, NUMB_CUE_HOOK_REFUSED, game->pem->position, 0);
        return;
    }
    if (foe) {
        foe->mind = (numb_mind){0};
        numb_set_pose(game, foe, NUMB_HOOKED);
    }
    numb_set_pem_pose(game, NUMB_PEM_FLYING);
    numb_cue_at(game, NUMB_CUE_HOOK_CAUGHT, game->backstage->fling.hook, foe ? (float)foe->shown.rank : 0);
}

void numb_step_hook(numb_game *game) {
    numb_backstage *backstage = game->backstage;
    if (backstage->hook_ticks == 0 && backstage->fling.mode == SCRAP_FLING_READY)
        return;
    scrap_target catches[MAX_CATCHES];
    scrap_senses senses = sense_catches(game, game->pem->aim, catches);
    if (backstage->hook_ticks > 0)
        try_hook(game, &senses, catches);
    scrap_fling_def def = scrap_default_fling();
    def.hook_speed = 70;
    def.fly_speed = 26;
    def.max_seconds = 0.9f;
    scrap_intent intent;
    if (scrap_fling_step(game->sim, &def, &backstage->fling, &senses, &intent))
        return;
    game->pem->hook = backstage->fling.hook;
    if (intent.events & SCRAP_INTENT_LATCHED)
        latch(game);
    else if (intent.events & SCRAP_INTENT_STRIKE)
        land(game, &senses, &intent);
    else if (intent.events & SCRAP_INTENT_LOST)
        numb_drop_hook(game);
    if (backstage->fling.mode != SCRAP_FLING_FLYING)
        return;
    scrap_body_set_velocity(game->world, game->pem_body, intent.velocity);
    if (scrap_health_get_status(game->healths, game->pem_health).grace_left < landing_seconds)
        scrap_health_set_grace(game->healths, game->pem_health, landing_seconds);
}
