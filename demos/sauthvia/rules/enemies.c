/* How enemies move and shoot. Every kind is the same code and a row of data. */
#include "parts.h"

#define SLOWED_PACE 0.45f
/* Nothing fires at the dragon from nearer than this, or from further behind it. */
#define POINT_BLANK 2.0f
#define BEHIND 1.0f
/* A seated flyer fires at this share of its rate for each 1 that the pace of the waves has gained. */
#define SEATED_FIRE 0.7f

void sauth_remove_enemy(sauth_game *game, scrap_item_id id) {
    const sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
    if (scrap_flyer_exists(game->formations, enemy->flyer))
        scrap_flyer_destroy(game->formations, enemy->flyer);
    if (scrap_health_exists(game->healths, enemy->life))
        scrap_health_destroy(game->healths, enemy->life);
    scrap_body_destroy(game->world, enemy->body);
    scrap_pool_remove(game->enemies, id);
}

static float pace_of(const sauth_enemy *enemy) {
    return enemy->slowed > 0 ? SLOWED_PACE : 1;
}

static void fly(sauth_game *game, sauth_enemy *enemy, float wave_pace) {
    scrap_flyer_status flyer = scrap_flyer_get_status(game->formations, enemy->flyer);
    enemy->state = flyer.state;
    enemy->position = flyer.position;
    enemy->velocity = flyer.velocity;
    enemy->harmless = flyer.velocity.x > 0;
    float speed = game->content->kinds[enemy->kind].speed * pace_of(enemy) * wave_pace;
    scrap_flyer_set_speed(game->formations, enemy->flyer, speed);
}

static void scroll(const sauth_game *game, sauth_enemy *enemy) {
    float walk = enemy->role == SAUTH_WALKER ? game->content->kinds[enemy->kind].speed * pace_of(enemy) : 0;
    enemy->velocity = scrap_v2(-SAUTH_SCROLL_SPEED - walk, 0);
    enemy->position = scrap_vec2_add_scaled(enemy->position, enemy->velocity, SAUTH_TICK);
}

static void shoot(sauth_game *game, const sauth_enemy *enemy, sauth_shot_kind shot, float angle) {
    float radius = game->content->kinds[enemy->kind].radius;
    scrap_vec2 muzzle = scrap_vec2_add_scaled(enemy->position, scrap_vec2_from_angle(angle), radius);
    sauth_fire(game, shot, muzzle, angle);
    sauth_give_cue(game, SAUTH_CUE_ENEMY_FIRE, muzzle, (float)shot);
}

static void aim(sauth_game *game, sauth_enemy *enemy, sauth_weapon weapon, bool may_fire) {
    scrap_turret_def def = scrap_default_turret();
    def.range = 14;
    def.turn_rate = 4;
    def.tolerance = 0.08f;
    def.shot_speed = 0; /* Straight at the dragon, so that moving is a dodge. */
    def.warning_seconds = 0.6f;
    def.reload_seconds = weapon.reload / pace_of(enemy);
    scrap_target dragon = {.id = 1, .position = game->run->dragon.position};
    scrap_senses senses = scrap_default_senses();
    senses.position = enemy->position;
    senses.targets = &dragon;
    senses.target_count = may_fire;
    scrap_intent intent;
    if (scrap_turret_step(game->sim, &def, &enemy->gun, &senses, &intent) == SCRAP_OK &&
        intent.events & SCRAP_INTENT_STRIKE)
        shoot(game, enemy, weapon.shot, enemy->gun.heading);
}

static bool fires_from_seat(sauth_game *game, const sauth_enemy *enemy, sauth_weapon weapon,
                            float wave_pace) {
    float share = SEATED_FIRE * (wave_pace - 1) * pace_of(enemy);
    return weapon.shot != SAUTH_SHOT_NONE &&
           scrap_rng_chance(sauth_rng(game), share * SAUTH_TICK / weapon.reload);
}

static void fire_from_seat(sauth_game *game, sauth_enemy *enemy, float wave_pace) {
    const sauth_kind *kind = &game->content->kinds[enemy->kind];
    if (fires_from_seat(game, enemy, kind->ahead, wave_pace))
        shoot(game, enemy, kind->ahead.shot, SCRAP_PI);
    if (fires_from_seat(game, enemy, kind->aimed, wave_pace)) {
        enemy->gun.heading = scrap_vec2_angle(scrap_vec2_sub(game->run->dragon.position, enemy->position));
        shoot(game, enemy, kind->aimed.shot, enemy->gun.heading);
    }
}

static void use_weapons(sauth_game *game, sauth_enemy *enemy, float wave_pace) {
    const sauth_kind *kind = &game->content->kinds[enemy->kind];
    scrap_vec2 from_dragon = scrap_vec2_sub(enemy->position, game->run->dragon.position);
    bool flies = enemy->role == SAUTH_FLYER;
    bool may_fire = game->run->phase == SAUTH_FLYING && sauth_on_screen(enemy->position, -0.2f) &&
                    from_dragon.x > (flies ? 0 : -BEHIND) && scrap_vec2_length(from_dragon) > POINT_BLANK;
    if (may_fire && flies && enemy->state == SCRAP_FLYER_SEATED)
        fire_from_seat(game, enemy, wave_pace);
    may_fire &= !flies || (enemy->state == SCRAP_FLYER_CHARGING && !enemy->harmless);
    if (kind->aimed.shot != SAUTH_SHOT_NONE)
        aim(game, enemy, kind->aimed, may_fire);
    if (kind->ahead.shot == SAUTH_SHOT_NONE || !may_fire)
        return;
    sauth_count_down(&enemy->reload);
    if (enemy->reload == 0) {
        shoot(game, enemy, kind->ahead.shot, SCRAP_PI);
        enemy->reload = kit_ticks(kind->ahead.reload / pace_of(enemy));
    }
}

static void announce_charges(sauth_game *game) {
    scrap_flyer_event event;
    for (uint32_t i = 0; scrap_formations_events(game->formations, i, &event, 1); i++) {
        sauth_enemy *enemy = scrap_pool_get(game->enemies, scrap_item_from_key(event.user));
        if (event.state == SCRAP_FLYER_WINDING_UP)
            sauth_give_cue(game, SAUTH_CUE_WIND_UP, event.position, (float)enemy->kind);
        if (event.state == SCRAP_FLYER_CHARGING) {
            enemy->reload = kit_ticks(game->content->kinds[enemy->kind].ahead.reload / 2);
            game->run->counts[SAUTH_COUNT_CHARGE]++;
            sauth_give_cue(game, SAUTH_CUE_CHARGE, event.position, (float)enemy->kind);
        }
    }
}

/* Off the screen an enemy can be neither hit nor sought. */
static void place_body(sauth_game *game, const sauth_enemy *enemy) {
    bool present = sauth_on_screen(enemy->position, SAUTH_TOWER_WIDTH / 2) &&
                   (enemy->role != SAUTH_FLYER || enemy->state != SCRAP_FLYER_WAITING);
    if (present)
        scrap_body_set_pose(game->world, enemy->body, enemy->position, 0);
    if (present != !(scrap_body_flags(game->world, enemy->body) & SCRAP_BODY_DISABLED))
        scrap_body_set_enabled(game->world, enemy->body, present);
}

void sauth_step_enemies(sauth_game *game) {
    float wave_pace = scrap_waves_get_status(game->waves).pace;
    scrap_formations_step(game->formations, game->run->dragon.position);
    announce_charges(game);
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        sauth_enemy *enemy = scrap_pool_get(game->enemies, id);
        enemy->age++;
        enemy->previous = enemy->position;
        sauth_count_down(&enemy->flash);
        sauth_count_down(&enemy->slowed);
        if (enemy->role == SAUTH_FLYER)
            fly(game, enemy, wave_pace);
        else
            scroll(game, enemy);
        place_body(game, enemy);
        if (enemy->role != SAUTH_TOWER)
            use_weapons(game, enemy, wave_pace);
        if (enemy->role != SAUTH_FLYER && enemy->position.x < -SAUTH_HALF_WIDTH - SAUTH_TOWER_WIDTH)
            sauth_remove_enemy(game, id);
    }
}
