/* Contact damage, and what follows from every hit: cues, score and death. */
#include "parts.h"

#define SHAKE_PER_HIT 0.2f
#define GRACE_AFTER_DODGE 0.6f /* Or a lasting contact would roll the dice again on the next tick. */

enum {
    FLASH_TICKS = 6,
    MAX_TOUCHING = 8
};

/* The same for flyers, walkers and towers. */
void wick_deal_contact_damage(wick_game *game) {
    const wick_moth *moth = &game->run->moth;
    scrap_query_def query = scrap_default_query();
    query.mask = WICK_ENEMY_SHAPE | WICK_TOWER_SHAPE;
    scrap_hit hits[MAX_TOUCHING];
    uint32_t count = scrap_world_overlap(game->world, &query, scrap_circle(WICK_MOTH_RADIUS * moth->scale),
                                         scrap_pose_at(moth->position, 0), hits, MAX_TOUCHING);
    for (uint32_t i = 0; i < count && i < MAX_TOUCHING; i++) {
        const wick_enemy *enemy = scrap_pool_get(game->enemies, wick_id_of(hits[i].party.body_user));
        if (!enemy->harmless &&
            (enemy->role == WICK_TOWER || scrap_health_is_alive(game->healths, enemy->life))) {
            scrap_health_hurt(game->healths, moth->life, 1, WICK_DAMAGE_CONTACT, hits[i].party.body_user);
            return;
        }
    }
}

static void settle_moth(wick_game *game, const scrap_health_event *event) {
    wick_run *run = game->run;
    wick_moth *moth = &run->moth;
    if (event->kind == SCRAP_HEALTH_DAMAGED) {
        run->counts[WICK_COUNT_HURT]++;
        scrap_shake_add(&run->shake, SHAKE_PER_HIT);
        wick_give_cue(game, WICK_CUE_HURT, moth->position,
                      scrap_health_get_status(game->healths, moth->life).current);
    } else if (event->kind == SCRAP_HEALTH_IGNORED) {
        if (scrap_health_get_status(game->healths, moth->life).grace_left == 0)
            scrap_health_set_grace(game->healths, moth->life, GRACE_AFTER_DODGE);
        wick_give_cue(game, WICK_CUE_DODGE, moth->position, 0);
    } else if (event->kind == SCRAP_HEALTH_REPAIRED) {
        wick_give_cue(game, WICK_CUE_HEAL, moth->position, event->amount);
    } else if (event->kind == SCRAP_HEALTH_DIED) {
        run->counts[WICK_COUNT_DEATH]++;
        moth->previous = moth->position;
        moth->shield = moth->haste = 0;
        scrap_body_set_enabled(game->world, moth->body, false);
        wick_enter_phase(game, WICK_DEAD);
        wick_give_cue(game, WICK_CUE_DEATH, moth->position, 0);
    }
}

static void settle_enemy(wick_game *game, wick_enemy *enemy, const scrap_health_event *event) {
    wick_run *run = game->run;
    enemy->health = scrap_health_get_status(game->healths, enemy->life).fraction;
    if (event->kind == SCRAP_HEALTH_DAMAGED && enemy->health > 0) {
        enemy->flash = FLASH_TICKS;
        wick_give_cue(game, WICK_CUE_HIT, enemy->position, (float)enemy->kind);
    }
    if (event->kind != SCRAP_HEALTH_DIED)
        return;
    /* The score that the death showed is final, whatever the last shots still hit. */
    uint32_t points = run->phase == WICK_DEAD ? 0 : game->content->kinds[enemy->kind].points;
    run->score += points;
    run->best = run->score > run->best ? run->score : run->best;
    run->kills++;
    run->level_kills++;
    run->counts[WICK_COUNT_KILL]++;
    scrap_sim_cue(game->sim, WICK_CUE_KILL, enemy->kind, enemy->position, (float)points);
    wick_remove_enemy(game, wick_id_of(event->user));
}

void wick_settle_damage(wick_game *game) {
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(game->healths, i, &event, 1); i++) {
        wick_enemy *enemy = scrap_pool_get(game->enemies, wick_id_of(event.user));
        if (enemy)
            settle_enemy(game, enemy, &event);
        else if (event.user == 0)
            settle_moth(game, &event);
    }
    wick_refresh_moth(game);
}
