/* How enemies move and shoot. Every kind is the same code and a row of data. */
#include "parts.h"

#define SLOWED_PACE 0.45f
/* Nothing fires at the moth from nearer than this, or from further behind it. */
#define POINT_BLANK 2.0f
#define BEHIND 1.0f
/* A seated flyer fires at this share of its rate for each 1 that the pace of the waves has gained. */
#define SEATED_FIRE 0.7f

void wick_remove_enemy(wick_game *game, scrap_item_id id) {
    const wick_enemy *enemy = scrap_pool_get(game->enemies, id);
    if (scrap_flyer_exists(game->formations, enemy->flyer))
        scrap_flyer_destroy(game->formations, enemy->flyer);
    if (scrap_health_exists(game->healths, enemy->life))
        scrap_health_destroy(game->healths, enemy->life);
    scrap_body_destroy(game->world, enemy->body);
    scrap_pool_remove(game->enemies, id);
}

static float pace_of(const wick_enemy *enemy) {
    return enemy->slowed > 0 ? SLOWED_PACE : 1;
}

static void fly(wick_game *game, wick_enemy *enemy, float wave_pace) {
    scrap_flyer_status flyer = scrap_flyer_get_status(game->formations, enemy->flyer);
    enemy->state = flyer.state;
    enemy->position = flyer.position;
    enemy->velocity = flyer.velocity;
    enemy->harmless = flyer.velocity.x > 0;
    float speed = game->content->kinds[enemy->kind].speed * pace_of(enemy) * wave_pace;
    scrap_flyer_set_speed(game->formations, enemy->flyer, speed);
}

static void scroll(const wick_game *game, wick_enemy *enemy) {
    float walk = enemy->role == WICK_WALKER ? game->content->kinds[enemy->kind].speed * pace_of(enemy) : 0;
    enemy->velocity = scrap_v2(-WICK_SCROLL_SPEED - walk, 0);
    enemy->position = scrap_vec2_add_scaled(enemy->position, enemy->velocity, WICK_TICK);
}

static void shoot(wick_game *game, const wick_enemy *enemy, wick_shot_kind shot, float angle) {
    float radius = game->content->kinds[enemy->kind].radius;
    scrap_vec2 muzzle = scrap_vec2_add_scaled(enemy->position, scrap_vec2_from_angle(angle), radius);
    wick_fire(game, shot, muzzle, angle);
    wick_give_cue(game, WICK_CUE_ENEMY_FIRE, muzzle, (float)shot);
}

static void aim(wick_game *game, wick_enemy *enemy, wick_weapon weapon, bool may_fire) {
    scrap_turret_def def = scrap_default_turret();
    def.range = 14;
    def.turn_rate = 4;
    def.tolerance = 0.08f;
    def.shot_speed = 0; /* Straight at the moth, so that moving is a dodge. */
    def.warning_seconds = 0.6f;
    def.reload_seconds = weapon.reload / pace_of(enemy);
    scrap_target moth = {.id = 1, .position = game->run->moth.position};
    scrap_senses senses = scrap_default_senses();
    senses.position = enemy->position;
    senses.targets = &moth;
    senses.target_count = may_fire;
    scrap_intent intent;
    if (scrap_turret_step(game->sim, &def, &enemy->gun, &senses, &intent) == SCRAP_OK &&
        intent.events & SCRAP_INTENT_STRIKE)
        shoot(game, enemy, weapon.shot, enemy->gun.heading);
}

static bool fires_from_seat(wick_game *game, const wick_enemy *enemy, wick_weapon weapon, float wave_pace) {
    float share = SEATED_FIRE * (wave_pace - 1) * pace_of(enemy);
    return weapon.shot != WICK_SHOT_NONE &&
           scrap_rng_chance(wick_rng(game), share * WICK_TICK / weapon.reload);
}

static void fire_from_seat(wick_game *game, wick_enemy *enemy, float wave_pace) {
    const wick_kind *kind = &game->content->kinds[enemy->kind];
    if (fires_from_seat(game, enemy, kind->ahead, wave_pace))
        shoot(game, enemy, kind->ahead.shot, SCRAP_PI);
    if (fires_from_seat(game, enemy, kind->aimed, wave_pace)) {
        enemy->gun.heading = scrap_vec2_angle(scrap_vec2_sub(game->run->moth.position, enemy->position));
        shoot(game, enemy, kind->aimed.shot, enemy->gun.heading);
    }
}

static void use_weapons(wick_game *game, wick_enemy *enemy, float wave_pace) {
    const wick_kind *kind = &game->content->kinds[enemy->kind];
    scrap_vec2 from_moth = scrap_vec2_sub(enemy->position, game->run->moth.position);
    bool flies = enemy->role == WICK_FLYER;
    bool may_fire = game->run->phase == WICK_FLYING && wick_on_screen(enemy->position, -0.2f) &&
                    from_moth.x > (flies ? 0 : -BEHIND) && scrap_vec2_length(from_moth) > POINT_BLANK;
    if (may_fire && flies && enemy->state == SCRAP_FLYER_SEATED)
        fire_from_seat(game, enemy, wave_pace);
    may_fire &= !flies || (enemy->state == SCRAP_FLYER_CHARGING && !enemy->harmless);
    if (kind->aimed.shot != WICK_SHOT_NONE)
        aim(game, enemy, kind->aimed, may_fire);
    if (kind->ahead.shot == WICK_SHOT_NONE || !may_fire)
        return;
    wick_count_down(&enemy->reload);
    if (enemy->reload == 0) {
        shoot(game, enemy, kind->ahead.shot, SCRAP_PI);
        enemy->reload = wick_ticks(kind->ahead.reload / pace_of(enemy));
    }
}

static void announce_charges(wick_game *game) {
    scrap_flyer_event event;
    for (uint32_t i = 0; scrap_formations_events(game->formations, i, &event, 1); i++) {
        wick_enemy *enemy = scrap_pool_get(game->enemies, wick_id_of(event.user));
        if (event.state == SCRAP_FLYER_WINDING_UP)
            wick_give_cue(game, WICK_CUE_WIND_UP, event.position, (float)enemy->kind);
        if (event.state == SCRAP_FLYER_CHARGING) {
            enemy->reload = wick_ticks(game->content->kinds[enemy->kind].ahead.reload / 2);
            game->run->counts[WICK_COUNT_CHARGE]++;
            wick_give_cue(game, WICK_CUE_CHARGE, event.position, (float)enemy->kind);
        }
    }
}

/* Off the screen an enemy can be neither hit nor sought. */
static void place_body(wick_game *game, const wick_enemy *enemy) {
    bool present = wick_on_screen(enemy->position, WICK_TOWER_WIDTH / 2) &&
                   (enemy->role != WICK_FLYER || enemy->state != SCRAP_FLYER_WAITING);
    if (present)
        scrap_body_set_pose(game->world, enemy->body, enemy->position, 0);
    if (present != !(scrap_body_flags(game->world, enemy->body) & SCRAP_BODY_DISABLED))
        scrap_body_set_enabled(game->world, enemy->body, present);
}

void wick_step_enemies(wick_game *game) {
    float wave_pace = scrap_waves_get_status(game->waves).pace;
    scrap_formations_step(game->formations, game->run->moth.position);
    announce_charges(game);
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        wick_enemy *enemy = scrap_pool_get(game->enemies, id);
        enemy->age++;
        enemy->previous = enemy->position;
        wick_count_down(&enemy->flash);
        wick_count_down(&enemy->slowed);
        if (enemy->role == WICK_FLYER)
            fly(game, enemy, wave_pace);
        else
            scroll(game, enemy);
        place_body(game, enemy);
        if (enemy->role != WICK_TOWER)
            use_weapons(game, enemy, wave_pace);
        if (enemy->role != WICK_FLYER && enemy->position.x < -WICK_HALF_WIDTH - WICK_TOWER_WIDTH)
            wick_remove_enemy(game, id);
    }
}
