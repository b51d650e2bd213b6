/* Bloaters and crystals: the library's bomb and sentry, with bodies, health and a price. */
#include "parts.h"

enum {
    FLASH_TICKS = 8,
    MAX_COMBO = 8
};

static const struct {
    float health;
    int32_t points;
} kinds[HELL_ENEMY_KIND_COUNT] = {
    [HELL_BLOATER] = {30, 100}, [HELL_CRYSTAL] = {60, 200}, [HELL_SCANNER] = {80, 300}};

static const float blast_damage = 40;
static const float blast_impulse = 900;
static const float chain_damage = 6; /* Little enough to set a Bloater off, and not to kill it. */
static const float crystal_blast_damage = 90;
static const float enemy_shot_speed = 17;
static const float stand_off = 2.5f; /* Nearer to the player, a Bloater would fill the view. */

float hell_enemy_radius(const hell_enemy *enemy) {
    return enemy->kind == HELL_BLOATER
               ? HELL_BLOATER_RADIUS * scrap_lerp(1, HELL_BLOATER_GROWTH, enemy->bomb.swell)
               : HELL_CRYSTAL_RADIUS;
}

static scrap_bomb_def bloater_def(const hell_game *game) {
    scrap_bomb_def def = scrap_default_bomb();
    def.range = hell_is_arena(game->run->level) ? 200 : 15;
    def.speed = scrap_min(2.8f + 0.2f * (float)game->run->wave, 5.4f);
    def.swelling_speed = def.speed / 2;
    def.swell_seconds = 1.6f;
    def.blast_radius = HELL_BLAST_RADIUS;
    def.near_haste = 2;
    def.far_haste = 1.1f;
    return def;
}

static scrap_sentry_def crystal_def(const hell_enemy *enemy) {
    scrap_sentry_def def = scrap_default_sentry();
    def.range = HELL_CRYSTAL_RANGE;
    def.warning_seconds = 0.9f;
    def.reload_seconds = 1.8f;
    def.tolerance = 0.1f;
    /* A scanner can be crept up on, but once it has seen the player it leads its shots. */
    if (enemy->kind == HELL_SCANNER) {
        def.half_angle = HELL_SCANNER_CONE;
        def.scan_rate = 0.9f;
        def.scan_pitch = -0.15f;
        def.shot_speed = enemy_shot_speed;
    }
    return def;
}

void hell_spawn_enemy(hell_game *game, hell_enemy_kind kind, const hell_piece *place,
                      uint32_t arrival_ticks) {
    scrap_item_id id;
    if (scrap_pool_count(game->enemies) == HELL_MAX_ENEMIES || scrap_pool_add(game->enemies, &id))
        return;
    hell_enemy *enemy = scrap_pool_get(game->enemies, id);
    scrap_health_def health = scrap_default_health();
    health.max = kinds[kind].health;
    scrap_health_create(game->healths, &health, &enemy->health);
    enemy->kind = kind;
    enemy->arrival_ticks = arrival_ticks;
    enemy->position = enemy->previous = hell_above(place->at, kind == HELL_BLOATER ? 0 : HELL_CRYSTAL_HEIGHT);
    enemy->sentry.yaw = hell_piece_yaw(place);
    enemy->aim = hell_forward(scrap_quat_from_euler(enemy->sentry.yaw, 0, 0));
    if (arrival_ticks > 0)
        hell_cue_at(game, HELL_CUE_ENEMY_ARRIVES, enemy->position, (float)kind);
}

static void remove_enemy(hell_game *game, scrap_item_id id) {
    scrap_health_destroy(game->healths, ((hell_enemy *)scrap_pool_get(game->enemies, id))->health);
    scrap_pool_remove(game->enemies, id);
}

void hell_clear_enemies(hell_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);)
        remove_enemy(game, id);
    scrap_pool_clear(game->shots);
}

static void score_kill(hell_game *game, const hell_enemy *enemy) {
    hell_run *run = game->run;
    if (run->phase == HELL_GAME_OVER)
        return;
    run->combo += run->combo < MAX_COMBO;
    run->combo_ticks = HELL_COMBO_TICKS;
    /* The game is about moving, so a kill with the feet off the ground is worth more. */
    int32_t points = kinds[enemy->kind].points * (int32_t)run->combo;
    points += hell_player_status(game).movement == SCRAP_MOVEMENT_GROUNDED ? 0 : points / 2;
    run->score += points;
    run->kills++;
    run->counts[HELL_COUNT_KILL]++;
    hell_cue_at(game, HELL_CUE_SCORE, enemy->position, (float)points);
}

void hell_hurt_enemy(hell_game *game, scrap_item_id id, float amount, float distance, bool by_player) {
    hell_enemy *enemy = scrap_pool_get(game->enemies, id);
    scrap_health_hurt(game->healths, enemy->health, amount, 0, 0);
    enemy->provoked |= by_player;
    enemy->flash_ticks = FLASH_TICKS;
    if (!scrap_health_is_alive(game->healths, enemy->health)) {
        hell_cue_at(game, HELL_CUE_ENEMY_KILLED, enemy->position, (float)enemy->kind);
        if (enemy->provoked)
            score_kill(game, enemy);
        remove_enemy(game, id);
        return;
    }
    hell_cue_at(game, HELL_CUE_ENEMY_HURT, enemy->position, (float)enemy->kind);
    if (enemy->kind == HELL_BLOATER) {
        scrap_bomb_def def = bloater_def(game);
        scrap_bomb_hurt(game->sim, &def, &enemy->bomb, distance);
    } else if (by_player) { /* A scanner that is shot turns on the shooter. */
        enemy->sentry.target = game->player->character.serial;
    }
}

/* From 1 at the centre to a quarter at the edge, and 0 beyond it or behind a wall. */
static float blast_share(const hell_game *game, scrap_vec3 center, scrap_vec3 point) {
    float distance = scrap_vec3_distance(center, point);
    return distance <= HELL_BLAST_RADIUS && hell_can_see(game, center, point)
               ? 1 - 0.75f * distance / HELL_BLAST_RADIUS
               : 0;
}

static void burst(hell_game *game, scrap_item_id bloater) {
    const hell_enemy gone = *(hell_enemy *)scrap_pool_get(game->enemies, bloater);
    remove_enemy(game, bloater);
    game->run->counts[HELL_COUNT_BLAST]++;
    hell_cue_at(game, HELL_CUE_BLAST, gone.position, HELL_BLAST_RADIUS);
    if (gone.provoked)
        score_kill(game, &gone);
    scrap_vec3 chest = hell_player_center(game);
    float share = blast_share(game, gone.position, chest);
    if (share > 0) {
        scrap_vec3 way = scrap_vec3_normalize(hell_above(scrap_vec3_direction(gone.position, chest), 0.7f));
        scrap_character_apply_impulse(game->characters, game->player->character,
                                      scrap_vec3_scale(way, blast_impulse * share));
        hell_hurt_player(game, blast_damage * share, gone.position);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *other = scrap_pool_get(game->enemies, id);
        share = other->arrival_ticks == 0 ? blast_share(game, gone.position, other->position) : 0;
        if (share > 0)
            hell_hurt_enemy(game, id,
                            share * (other->kind == HELL_BLOATER ? chain_damage : crystal_blast_damage),
                            scrap_vec3_distance(gone.position, other->position), gone.provoked);
    }
}

/* In an arena a Bloater knows where the player is. All else must see them. */
static scrap_senses3 senses_of(const hell_game *game, const hell_enemy *enemy, scrap_target3 *target) {
    scrap_character_status status = hell_player_status(game);
    *target = (scrap_target3){
        game->player->character.serial, 0.35f, hell_above(status.position, 1.3f), status.velocity, {0}};
    bool hunts = enemy->kind == HELL_BLOATER && hell_is_arena(game->run->level);
    bool is_near = scrap_vec3_distance(enemy->position, target->position) < HELL_CRYSTAL_RANGE + 1;
    scrap_senses3 senses = scrap_default_senses3();
    senses.position = enemy->position;
    senses.velocity = enemy->velocity;
    senses.targets = target;
    senses.target_count = game->run->phase == HELL_PLAYING &&
                          (hunts || (is_near && hell_can_see(game, enemy->position, target->position)));
    return senses;
}

static scrap_vec3 elbow_room(const hell_game *game, const hell_enemy *enemy) {
    scrap_vec3 push = {0}, from_player = scrap_vec3_sub(enemy->position, hell_player_center(game));
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *other = scrap_pool_get(game->enemies, id);
        scrap_vec3 apart = scrap_vec3_sub(enemy->position, other->position);
        float overlap = hell_enemy_radius(enemy) + hell_enemy_radius(other) + 0.5f - scrap_vec3_length(apart);
        if (overlap > 0)
            push = scrap_vec3_add_scaled(push, scrap_vec3_normalize(apart), 12 * overlap);
    }
    float too_near = stand_off - scrap_vec3_length(from_player);
    return scrap_vec3_add_scaled(push, scrap_vec3_normalize(from_player), 40 * scrap_max(too_near, 0));
}

/* What is in the way, it rises over; under a roof, it slides on until it is out. */
static void drift(hell_game *game, hell_enemy *enemy) {
    scrap_vec3 move = scrap_vec3_scale(enemy->velocity, HELL_TICK_SECONDS);
    scrap_hit3 hit;
    for (int i = 0; i < 3; i++) {
        if (!scrap_scene_cast_sphere(game->scene, enemy->position, HELL_BLOATER_RADIUS, move, UINT32_MAX,
                                     &hit)) {
            enemy->position = scrap_vec3_add(enemy->position, move);
            return;
        }
        scrap_vec3 onwards =
            fabsf(hit.normal.y) < 0.7f ? scrap_v3(0, 1, 0) : hell_level_part(enemy->velocity);
        onwards = scrap_vec3_normalize(scrap_vec3_flatten(onwards, hit.normal));
        enemy->position = scrap_vec3_add_scaled(scrap_vec3_add_scaled(enemy->position, move, hit.fraction),
                                                hit.normal, 0.002f);
        scrap_vec3 slid = scrap_vec3_flatten(enemy->velocity, hit.normal);
        enemy->velocity = scrap_vec3_add_scaled(slid, onwards, scrap_vec3_length(slid) < 3.5f ? 0.2f : 0);
        move = scrap_vec3_scale(enemy->velocity, HELL_TICK_SECONDS * (1 - hit.fraction));
    }
}

static void step_bloater(hell_game *game, scrap_item_id id, hell_enemy *enemy, const scrap_senses3 *senses) {
    scrap_bomb_def def = bloater_def(game);
    scrap_intent3 intent;
    if (scrap_bomb_step(game->sim, &def, &enemy->bomb, senses, &intent))
        return;
    if (intent.target_index != SCRAP_NO_TARGET)
        enemy->aim = intent.aim;
    enemy->velocity = scrap_vec3_add_scaled(intent.velocity, elbow_room(game, enemy), HELL_TICK_SECONDS);
    drift(game, enemy);
    if (intent.events & SCRAP_INTENT_WIND_UP)
        hell_cue_at(game, HELL_CUE_SWELL, enemy->position, 0);
    if (intent.events & SCRAP_INTENT_CALMED)
        hell_cue_at(game, HELL_CUE_CALM, enemy->position, 0);
    if (intent.events & SCRAP_INTENT_STRIKE)
        burst(game, id);
    else if (enemy->position.y < game->stages[game->run->level].pit)
        remove_enemy(game, id);
}

static void step_crystal(hell_game *game, hell_enemy *enemy, const scrap_senses3 *senses) {
    scrap_sentry_def def = crystal_def(enemy);
    scrap_intent3 intent;
    if (scrap_sentry_step(game->sim, &def, &enemy->sentry, senses, &intent))
        return;
    enemy->aim = intent.aim;
    if (intent.events & SCRAP_INTENT_WIND_UP)
        hell_cue_at(game, HELL_CUE_LOCK_ON, enemy->position, 0);
    if (intent.events & SCRAP_INTENT_STRIKE) {
        hell_fire(game, scrap_vec3_add_scaled(enemy->position, intent.aim, HELL_CRYSTAL_RADIUS),
                  scrap_vec3_scale(intent.aim, enemy_shot_speed), true);
        hell_cue_at(game, HELL_CUE_ENEMY_FIRE, enemy->position, 0);
    }
}

void hell_step_enemies(hell_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        enemy->previous = enemy->position;
        enemy->flash_ticks -= enemy->flash_ticks > 0;
        if (enemy->arrival_ticks > 0) {
            enemy->arrival_ticks--;
            continue;
        }
        scrap_target3 player;
        scrap_senses3 senses = senses_of(game, enemy, &player);
        if (enemy->kind == HELL_BLOATER)
            step_bloater(game, id, enemy, &senses);
        else
            step_crystal(game, enemy, &senses);
    }
}

void hell_draw_enemies(hell_game *game, const scrap_draw *draw) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        scrap_target3 player;
        scrap_senses3 senses = senses_of(game, enemy, &player);
        scrap_bomb_def bomb = bloater_def(game);
        scrap_sentry_def sentry = crystal_def(enemy);
        if (enemy->kind == HELL_BLOATER)
            scrap_bomb_draw(game->sim, &bomb, &enemy->bomb, &senses, draw);
        else
            scrap_sentry_draw(game->sim, &sentry, &enemy->sentry, &senses, draw);
    }
}
