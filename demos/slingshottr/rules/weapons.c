/* Sentries, drones and rockets, and the shots that they share. */
#include "parts.h"

static const float sentry_shot_speed = 30, drone_shot_speed = 55;
static const float barrage_range = 26, barrage_reload = 4;
/* Metres that a shot may stray from its published course before that is renewed. */
static const float course_tolerance = 0.25f;

static void fire(sling_game *game, uint32_t kind, scrap_projectile_def *def) {
    scrap_item_id id;
    if (scrap_pool_count(game->shots) == SLING_MAX_SHOTS || scrap_pool_add(game->shots, &id))
        return;
    sling_shot *shot = scrap_pool_get(game->shots, id);
    *shot = (sling_shot){kind, sling_now(game), def->position, def->velocity, {0, 0}};
    def->user = kind;
    def->radius = 0.25f;
    scrap_projectile_fire(game->projectiles, def, &shot->projectile);
}

static scrap_projectile_def crew_shot(const sling_game *game, const sling_player *player) {
    scrap_projectile_def def = scrap_default_projectile();
    def.team = TEAM_CREW;
    def.source = sling_seat_tag(sling_seat_of(game, player));
    def.mask = HITS_ENEMY | HITS_PROP;
    return def;
}

static void step_sentry(sling_game *game, const sling_prop *prop, const sling_targets *marks) {
    scrap_turret_def gun = scrap_default_turret();
    gun.range = 27;
    gun.shot_speed = sentry_shot_speed;
    gun.warning_seconds = 0.8f;
    gun.reload_seconds = 1.3f;
    scrap_turret *turret = &game->run->sentries[prop->variant];
    scrap_senses senses = sling_senses(game, prop->body, marks);
    scrap_intent intent;
    if (scrap_turret_step(game->sim, &gun, turret, &senses, &intent))
        return;
    game->run->sentry_angles[prop->variant] = turret->heading;
    if (!(intent.events & SCRAP_INTENT_STRIKE))
        return;
    scrap_projectile_def shot = scrap_default_projectile();
    shot.team = TEAM_HOSTILE;
    shot.shooter = prop->body;
    shot.position = scrap_vec2_add_scaled(prop->position, intent.aim, 2);
    shot.velocity = scrap_vec2_scale(intent.aim, sentry_shot_speed);
    shot.mask = HITS_SHIP | HITS_SCRAP | HITS_PROP;
    shot.seconds = 1.6f;
    shot.damage = 10 * sling_menace(game);
    shot.damage_type = DAMAGE_SENTRY;
    shot.impulse = 120;
    fire(game, SLING_SHOT_SENTRY, &shot);
    scrap_sim_cue(game->sim, SLING_CUE_SENTRY_SHOT, prop->variant, shot.position, 0);
}

static void step_sentries(sling_game *game) {
    sling_targets marks;
    marks.count = 0;
    sling_list_ships(game, &marks);
    /* They see only what moves, so that no scrap is lost before anyone has touched it. */
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        if (scrap_vec2_length(scrap_body_velocity(game->world, piece->body)) > 1)
            sling_list_body(game, &marks, piece->body, sling_scrap_types[piece->type].outline);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind == SLING_PROP_SENTRY)
            step_sentry(game, prop, &marks);
    }
}

static void list_raiders(const sling_game *game, sling_targets *raiders) {
    raiders->count = 0;
    sling_list_actors(game, raiders, SLING_ACTOR_PIRATE);
    sling_list_actors(game, raiders, SLING_ACTOR_CUTTER);
}

static void step_drones(sling_game *game, sling_player *player) {
    sling_targets raiders;
    list_raiders(game, &raiders);
    scrap_turret_def gun = scrap_default_turret();
    gun.range = 20;
    gun.turn_rate = 14;
    gun.tolerance = 0.08f;
    gun.shot_speed = drone_shot_speed;
    gun.warning_seconds = 0.1f;
    gun.reload_seconds = 0.45f;
    scrap_senses senses = sling_senses(game, player->body, &raiders);
    for (uint32_t i = 0; i < player->drones; i++) {
        scrap_drone_def ring = sling_drone_ring(player, i);
        scrap_intent intent;
        if (scrap_drone_step(game->sim, &ring, &gun, &player->guns[i], &senses, &intent) ||
            !(intent.events & SCRAP_INTENT_STRIKE))
            continue;
        scrap_projectile_def shot = crew_shot(game, player);
        shot.position = intent.position;
        shot.velocity = scrap_vec2_scale(intent.aim, drone_shot_speed);
        shot.seconds = 0.6f;
        shot.damage = 8;
        shot.damage_type = DAMAGE_DRONE;
        fire(game, SLING_SHOT_DRONE, &shot);
        scrap_sim_cue(game->sim, SLING_CUE_DRONE_SHOT, sling_seat_of(game, player), shot.position, 0);
    }
}

void sling_fire_barrage(const scrap_ability_call *call) {
    sling_game *game = call->user;
    const sling_player *player = sling_player_of(game, call->owner_user);
    scrap_timer *reload = call->state;
    scrap_timer_step(reload);
    if (scrap_timer_is_running(reload) || player->status != SLING_PLAYER_FLYING)
        return;
    sling_targets enemies;
    list_raiders(game, &enemies);
    sling_list_actors(game, &enemies, SLING_ACTOR_CRAB);
    scrap_target_def choice = scrap_default_target();
    choice.range = choice.keep_range = barrage_range;
    scrap_senses senses = sling_senses(game, player->body, &enemies);
    uint32_t id = 0, nearest;
    if (scrap_target_choose(game->sim, &choice, &senses, &id, &nearest) || nearest == SCRAP_NO_TARGET)
        return;

    scrap_timer_start(reload, scrap_seconds_to_ticks(game->sim, barrage_reload));
    float bearing = scrap_vec2_angle(scrap_vec2_sub(enemies.list[nearest].position, senses.position));
    for (uint32_t i = 0; i <= call->stacks; i++) {
        scrap_projectile_def rocket = crew_shot(game, player);
        scrap_vec2 way = scrap_vec2_from_angle(bearing - 0.9f + 1.8f * (float)i / (float)call->stacks);
        rocket.position = senses.position;
        rocket.velocity = scrap_vec2_scale(way, 16);
        rocket.target = enemies.bodies[nearest];
        rocket.acceleration = 35;
        rocket.max_speed = 42;
        rocket.turn_rate = 6;
        rocket.seek_radius = barrage_range;
        rocket.seek_mask = HITS_ENEMY;
        rocket.seconds = 2.5f;
        rocket.damage = 18;
        rocket.damage_type = DAMAGE_ROCKET;
        rocket.impulse = 300;
        fire(game, SLING_SHOT_ROCKET, &rocket);
    }
    sling_cue_seat(game, SLING_CUE_ROCKET, sling_seat_of(game, player), 0);
}

static void publish_shots(sling_game *game) {
    uint32_t after_tick = sling_now(game) + 1;
    for (scrap_item_id id = {0}; scrap_pool_next(game->shots, &id);) {
        sling_shot *shot = scrap_pool_get(game->shots, id);
        if (!scrap_projectile_exists(game->projectiles, shot->projectile)) {
            scrap_pool_remove(game->shots, id);
            continue;
        }
        scrap_projectile_status status = scrap_projectile_get_status(game->projectiles, shot->projectile);
        scrap_vec2 shown = scrap_vec2_add_scaled(shot->position, shot->velocity,
                                                 (float)(after_tick - shot->tick) / KIT_TICK_RATE);
        if (scrap_vec2_distance(shown, status.position) > course_tolerance)
            *shot =
                (sling_shot){shot->kind, sling_now(game), status.previous, status.velocity, shot->projectile};
    }
}

void sling_step_weapons(sling_game *game) {
    step_sentries(game);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (game->players[seat].status == SLING_PLAYER_FLYING && game->players[seat].drones)
            step_drones(game, &game->players[seat]);
    scrap_projectiles_step(game->projectiles);
    scrap_projectile_event event;
    for (uint32_t i = 0; scrap_projectiles_events(game->projectiles, i, &event, 1); i++)
        if (event.kind == SCRAP_PROJECTILE_HIT)
            scrap_sim_cue(game->sim, SLING_CUE_SHOT_HIT, event.projectile.index, event.point,
                          (float)event.user);
    publish_shots(game);
}
