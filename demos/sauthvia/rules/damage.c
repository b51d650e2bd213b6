/* Contact damage, and what follows from every hit: cues, score and death. */
#include "parts.h"

#define SHAKE_PER_HIT 0.2f
#define GRACE_AFTER_DODGE 0.6f /* Or a lasting contact would roll the dice again on the next tick. */

enum {
    FLASH_TICKS = 6,
    MAX_TOUCHING = 8
};

/* The same for flyers, walkers and towers. */
void sauth_deal_contact_damage(sauth_game *game) {
    const sauth_dragon *dragon = &game->run->dragon;
    scrap_query_def query = scrap_default_query();
    query.mask = SAUTH_ENEMY_SHAPE | SAUTH_TOWER_SHAPE;
    scrap_hit hits[MAX_TOUCHING];
    uint32_t count =
        scrap_world_overlap(game->world, &query, scrap_circle(SAUTH_DRAGON_RADIUS * dragon->scale),
                            scrap_pose_at(dragon->position, 0), hits, MAX_TOUCHING);
    for (uint32_t i = 0; i < count; i++) {
        const sauth_enemy *enemy =
            scrap_pool_get(game->enemies, scrap_item_from_key(hits[i].party.body_user));
        if (!enemy->harmless &&
            (enemy->role == SAUTH_TOWER || scrap_health_is_alive(game->healths, enemy->life))) {
            scrap_health_hurt(game->healths, dragon->life, 1, SAUTH_DAMAGE_CONTACT, hits[i].party.body_user);
            return;
        }
    }
}

static void settle_dragon(sauth_game *game, const scrap_health_event *event) {
    sauth_run *run = game->run;
    sauth_dragon *dragon = &run->dragon;
    if (event->kind == SCRAP_HEALTH_DAMAGED) {
        run->counts[SAUTH_COUNT_HURT]++;
        scrap_shake_add(&run->shake, SHAKE_PER_HIT);
        sauth_give_cue(game, SAUTH_CUE_HURT, dragon->position,
                       scrap_health_get_status(game->healths, dragon->life).current);
    } else if (event->kind == SCRAP_HEALTH_IGNORED) {
        if (scrap_health_get_status(game->healths, dragon->life).grace_left == 0)
            scrap_health_set_grace(game->healths, dragon->life, GRACE_AFTER_DODGE);
        sauth_give_cue(game, SAUTH_CUE_DODGE, dragon->position, 0);
    } else if (event->kind == SCRAP_HEALTH_REPAIRED) {
        sauth_give_cue(game, SAUTH_CUE_HEAL, dragon->position, event->amount);
    } else if (event->kind == SCRAP_HEALTH_DIED) {
        run->counts[SAUTH_COUNT_DEATH]++;
        dragon->previous = dragon->position;
        dragon->shield = dragon->haste = 0;
        scrap_body_set_enabled(game->world, dragon->body, false);
        sauth_enter_phase(game, SAUTH_DEAD);
        sauth_give_cue(game, SAUTH_CUE_DEATH, dragon->position, 0);
    }
}

static void settle_enemy(sauth_game *game, sauth_enemy *enemy, const scrap_health_event *event) {
    sauth_run *run = game->run;
    enemy->health = scrap_health_get_status(game->healths, enemy->life).fraction;
    if (event->kind == SCRAP_HEALTH_DAMAGED && enemy->health > 0) {
        enemy->flash = FLASH_TICKS;
        sauth_give_cue(game, SAUTH_CUE_HIT, enemy->position, (float)enemy->kind);
    }
    if (event->kind != SCRAP_HEALTH_DIED)
        return;
    /* The score that the death showed is final, whatever the last shots still hit. */
    uint32_t points = run->phase == SAUTH_DEAD ? 0 : game->content->kinds[enemy->kind].points;
    run->score += points;
    run->best = run->score > run->best ? run->score : run->best;
    run->kills++;
    run->level_kills++;
    run->counts[SAUTH_COUNT_KILL]++;
    scrap_sim_cue(game->sim, SAUTH_CUE_KILL, enemy->kind, enemy->position, (float)points);
    sauth_remove_enemy(game, scrap_item_from_key(event->user));
}

void sauth_settle_damage(sauth_game *game) {
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(game->healths, i, &event, 1); i++) {
        sauth_enemy *enemy = scrap_pool_get(game->enemies, scrap_item_from_key(event.user));
        if (enemy)
            settle_enemy(game, enemy, &event);
        else if (event.user == 0)
            settle_dragon(game, &event);
    }
    sauth_refresh_dragon(game);
}
