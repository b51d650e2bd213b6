/* Enemies and bystanders: the library's behaviours, with this game's numbers, sounds and damage. */
#include "parts.h"

#include <math.h>

static const float cutter_bite = 3, crab_pinch = 12, ghost_touch = 80;
static const float freighter_speed = 7;
static const float ghost_speed = 7, ghost_orbit = 24;

/* After the opening sectors, enemies keep pace with the upgrades that the crew can afford. */
float sling_menace(const sling_game *game) {
    return scrap_clamp(1 + 0.1f * ((float)game->run->sector.number - 5), 1, 8);
}

static scrap_ram_def pirate_def(const sling_game *game) {
    float haste = scrap_min(0.75f + 0.25f * sling_menace(game), 1.8f);
    scrap_ram_def def = scrap_default_ram();
    def.rule = SCRAP_TARGET_RANDOM;
    def.sight_range = 6 * SLING_SECTOR_HALF;
    def.charge_range = 24 * haste;
    def.cruise_speed = 20 * haste;
    def.charge_speed = 35 * haste;
    def.acceleration = 30 * haste;
    def.charge_turn_rate = 0.9f * haste;
    def.warning_seconds = 0.8f;
    def.charge_seconds = 2;
    return def;
}

static scrap_latch_def cutter_def(void) {
    scrap_latch_def def = scrap_default_latch();
    def.roam_speed = 9;
    def.roam_radius = 45;
    def.sense_range = 5;
    def.dart_speed = 34;
    /* Below a Lander's top speed, and far above a Barge's. */
    def.shake_speed = 26;
    def.stun_seconds = 3;
    return def;
}

static scrap_pounce_def crab_def(void) {
    scrap_pounce_def def = scrap_default_pounce();
    def.far_range = 24;
    def.near_range = 9;
    def.chase_speed = 9;
    def.leap_speed = 28;
    def.acceleration = 40;
    def.wind_up_seconds = 0.9f;
    return def;
}

sling_actor *sling_add_actor(sling_game *game, uint32_t kind, scrap_vec2 position, float angle) {
    scrap_item_id id;
    if (scrap_pool_add(game->actors, &id))
        return NULL;
    sling_actor *actor = scrap_pool_get(game->actors, id);
    *actor = (sling_actor){.kind = kind, .act_tick = sling_now(game), .health = 1, .home = position};
    actor->ram.heading = actor->pounce.heading = angle;
    actor->body = sling_build_actor(game, id);
    scrap_body_set_pose(game->world, actor->body, position, angle);
    if (kind == SLING_ACTOR_FREIGHTER)
        actor->home = scrap_vec2_add_scaled(position, scrap_vec2_from_angle(angle), 4 * SLING_SECTOR_HALF);

    scrap_health_def health = scrap_default_health();
    health.user = sling_tag(TAG_ACTOR, id);
    health.body = actor->body;
    health.team = kind == SLING_ACTOR_FREIGHTER ? TEAM_CREW : TEAM_HOSTILE;
    if (sling_actor_types[kind].health > 0)
        health.max = sling_actor_types[kind].health * sling_menace(game);
    else
        health.immune = 0xffff;
    if (kind == SLING_ACTOR_CRAB)
        health.immune = 1u << DAMAGE_DRONE | 1u << DAMAGE_COLLISION;
    if (kind == SLING_ACTOR_GHOST) {
        health.contact_type = DAMAGE_GHOST;
        health.contact_damage = ghost_touch;
    }
    scrap_health_create(game->healths, &health, &actor->health_id);
    return actor;
}

void sling_remove_actor(sling_game *game, scrap_item_id id) {
    const sling_actor *actor = scrap_pool_get(game->actors, id);
    if (!SCRAP_ID_IS_NULL(actor->health_id))
        scrap_health_destroy(game->healths, actor->health_id);
    if (!SCRAP_ID_IS_NULL(actor->body))
        scrap_body_destroy(game->world, actor->body);
    scrap_pool_remove(game->actors, id);
}

static void show_act(sling_game *game, sling_actor *actor, uint32_t act) {
    if (actor->act != act)
        actor->act_tick = sling_now(game);
    actor->act = act;
}

static void drive(sling_game *game, const sling_actor *actor, scrap_vec2 velocity, scrap_vec2 facing) {
    scrap_vec2 now = scrap_body_velocity(game->world, actor->body);
    if (now.x != velocity.x || now.y != velocity.y)
        scrap_body_set_velocity(game->world, actor->body, velocity);
    sling_turn_body(game, actor->body, facing);
}

/* The same speed, turned aside from the rocks of the next two seconds. */
static scrap_vec2 swerve(const sling_targets *rocks, scrap_vec2 position, scrap_vec2 velocity) {
    scrap_vec2 ahead = scrap_vec2_add_scaled(position, velocity, 2);
    if (scrap_steer_first_obstacle(position, ahead, 3, rocks->list, rocks->count) == SCRAP_NO_TARGET)
        return velocity;
    scrap_vec2 beyond = scrap_vec2_add_scaled(position, scrap_vec2_normalize(velocity), 60);
    return scrap_vec2_scale(scrap_steer_around(position, beyond, 3, rocks->list, rocks->count),
                            scrap_vec2_length(velocity));
}

static sling_player *prey_of(const sling_game *game, const sling_targets *targets,
                             const scrap_intent *intent) {
    if (intent->target_index == SCRAP_NO_TARGET)
        return NULL;
    return sling_player_of(game, scrap_body_user(game->world, targets->bodies[intent->target_index]));
}

static void step_pirate(sling_game *game, sling_actor *actor, const sling_targets *prey,
                        const sling_targets *rocks) {
    static const uint32_t acts[] = {[SCRAP_RAM_CLOSING] = SLING_ACT_CHASING,
                                    [SCRAP_RAM_WARNING] = SLING_ACT_WINDING_UP,
                                    [SCRAP_RAM_CHARGING] = SLING_ACT_ATTACKING,
                                    [SCRAP_RAM_RECOVERING] = SLING_ACT_RECOVERING};
    scrap_ram_def def = pirate_def(game);
    scrap_senses senses = sling_senses(game, actor->body, prey);
    scrap_intent intent;
    if (scrap_ram_step(game->sim, &def, &actor->ram, &senses, &intent))
        return;
    const sling_player *player = prey_of(game, prey, &intent);
    if (player && (intent.events & SCRAP_INTENT_TARGETED))
        actor->last_foe = sling_seat_of(game, player) + 1;
    if (intent.events & SCRAP_INTENT_WIND_UP)
        sling_cue_at(game, SLING_CUE_PIRATE_HORN, actor->body, 0);
    show_act(game, actor, acts[actor->ram.mode]);
    /* It never minds a black hole, so it can be baited into one. */
    if (actor->ram.mode <= SCRAP_RAM_CLOSING)
        intent.velocity = swerve(rocks, senses.position, intent.velocity);
    drive(game, actor, intent.velocity, intent.aim);
}

static void step_cutter(sling_game *game, sling_actor *actor, const sling_targets *ships) {
    static const uint32_t acts[] = {[SCRAP_LATCH_DARTING] = SLING_ACT_CHASING,
                                    [SCRAP_LATCH_HOLDING] = SLING_ACT_ATTACKING,
                                    [SCRAP_LATCH_STUNNED] = SLING_ACT_RECOVERING};
    scrap_latch_def def = cutter_def();
    scrap_senses senses = sling_senses(game, actor->body, ships);
    senses.home = actor->home;
    scrap_intent intent;
    if (scrap_latch_step(game->sim, &def, &actor->latch, &senses, &intent))
        return;
    sling_player *player = prey_of(game, ships, &intent);
    if (player && actor->latch.mode == SCRAP_LATCH_HOLDING) {
        player->conditions |= SLING_BEING_CUT;
        if (intent.events & SCRAP_INTENT_STRIKE)
            scrap_health_hurt(game->healths, player->health_id, cutter_bite * sling_menace(game), DAMAGE_CUT,
                              0);
    }
    if (intent.events & SCRAP_INTENT_LATCHED) {
        sling_cue_at(game, SLING_CUE_CUTTER_LATCH, actor->body, 0);
        sling_say(game, SLING_SAY_CUTTER);
    }
    if (intent.events & SCRAP_INTENT_SHAKEN)
        sling_cue_at(game, SLING_CUE_CUTTER_SHAKEN, actor->body, 0);
    if (sling_in_field(sling_find_prop(game, SLING_PROP_REPAIR_STATION), senses.position))
        scrap_health_kill(game->healths, actor->health_id, DAMAGE_REPAIR_FIELD, 0);
    show_act(game, actor, acts[actor->latch.mode]);
    drive(game, actor, intent.velocity, intent.aim);
}

static void pinch(sling_game *game, sling_actor *crab) {
    scrap_hit touching[8];
    uint32_t count = scrap_body_touching(game->world, crab->body, touching, 8);
    for (uint32_t i = 0; i < count; i++) {
        const sling_player *player = sling_player_of(game, touching[i].party.body_user);
        if (player)
            sling_pinch(game, crab, player);
    }
}

void sling_pinch(sling_game *game, sling_actor *crab, const sling_player *player) {
    if (crab->bite_wait)
        return;
    crab->bite_wait = KIT_TICK_RATE;
    scrap_health_hurt(game->healths, player->health_id, crab_pinch * sling_menace(game), DAMAGE_PINCH, 0);
}

static void step_crab(sling_game *game, sling_actor *actor, const sling_targets *ships) {
    scrap_pounce_def def = crab_def();
    scrap_gaze_def eyes = scrap_default_gaze();
    scrap_senses senses = sling_senses(game, actor->body, ships);
    scrap_intent intent;
    if (scrap_pounce_step(game->sim, &def, &actor->pounce, &senses, &intent))
        return;
    scrap_gaze_step(game->sim, &eyes, &actor->gaze, &senses, intent.target_index);
    if (intent.events & SCRAP_INTENT_TARGETED) {
        sling_cue_at(game, SLING_CUE_CRAB_TARGET, actor->body, 0);
        sling_say(game, SLING_SAY_CRAB);
    }
    if (intent.events & SCRAP_INTENT_WIND_UP)
        sling_cue_at(game, SLING_CUE_CRAB_WIND_UP, actor->body, 0);
    if (intent.events & SCRAP_INTENT_LAUNCH)
        sling_cue_at(game, SLING_CUE_CRAB_JUMP, actor->body, 0);
    if (actor->bite_wait)
        actor->bite_wait--;
    if (actor->pounce.mode == SCRAP_POUNCE_CHASING)
        pinch(game, actor);

    uint32_t jump = actor->pounce.leaping ? SLING_ACT_ATTACKING : SLING_ACT_WINDING_UP;
    uint32_t walk = actor->pounce.mode == SCRAP_POUNCE_CHASING ? SLING_ACT_CHASING : SLING_ACT_IDLE;
    show_act(game, actor, actor->pounce.mode == SCRAP_POUNCE_JUMPING ? jump : walk);
    drive(game, actor, intent.velocity, intent.aim);
}

/* Eases towards a velocity, so that a shove still shows. */
static void cruise(sling_game *game, const sling_actor *actor, scrap_vec2 way, float speed) {
    scrap_vec2 velocity = scrap_body_velocity(game->world, actor->body);
    scrap_vec2 change = scrap_vec2_sub(scrap_vec2_scale(way, speed), velocity);
    velocity = scrap_vec2_add(velocity, scrap_vec2_limit(change, 8.0f / KIT_TICK_RATE));
    drive(game, actor, velocity, velocity);
}

static void step_freighter(sling_game *game, scrap_item_id id, const sling_actor *actor) {
    scrap_vec2 position = sling_where(game, actor->body);
    if (scrap_max(fabsf(position.x), fabsf(position.y)) > SLING_SECTOR_HALF + 20) {
        sling_remove_actor(game, id);
        return;
    }
    sling_targets hazards;
    hazards.count = 0;
    sling_list_props(game, &hazards, 24);
    scrap_vec2 ahead = scrap_vec2_add(position, scrap_vec2_limit(scrap_vec2_sub(actor->home, position), 70));
    cruise(game, actor, scrap_steer_around(position, ahead, 5, hazards.list, hazards.count), freighter_speed);
}

/* It makes for the station, and then circles it. */
static void step_ghost(sling_game *game, const sling_actor *actor) {
    scrap_vec2 position = sling_where(game, actor->body);
    scrap_vec2 outwards = scrap_vec2_normalize(position);
    float inwards = (scrap_vec2_length(position) - ghost_orbit) / 6;
    cruise(game, actor,
           scrap_vec2_normalize(scrap_vec2_add_scaled(scrap_vec2_perp(outwards), outwards, -inwards)),
           ghost_speed);
}

/* She bobs at the end of her line. */
static void step_clara(sling_game *game, const sling_actor *actor) {
    float seconds = sling_seconds_since(game, actor->act_tick, 1);
    scrap_vec2 drift =
        scrap_vec2_from_angle(scrap_vec2_angle(actor->home) + 0.9f * scrap_sin(0.5f * seconds));
    scrap_body_apply_force(game->world, actor->body, scrap_vec2_scale(drift, 50));
}

void sling_step_actors(sling_game *game) {
    if (!scrap_pool_count(game->actors))
        return;
    sling_targets ships, prey, rocks;
    ships.count = prey.count = rocks.count = 0;
    sling_list_ships(game, &ships);
    sling_list_ships(game, &prey);
    sling_list_actors(game, &prey, SLING_ACTOR_FREIGHTER);

    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        sling_actor *actor = scrap_pool_get(game->actors, id);
        actor->health = scrap_health_get_status(game->healths, actor->health_id).fraction;
        switch (actor->kind) {
        case SLING_ACTOR_PIRATE:
            if (!rocks.count)
                sling_list_props(game, &rocks, 0);
            step_pirate(game, actor, &prey, &rocks);
            break;
        case SLING_ACTOR_CUTTER:
            step_cutter(game, actor, &ships);
            break;
        case SLING_ACTOR_CRAB:
            step_crab(game, actor, &ships);
            break;
        case SLING_ACTOR_FREIGHTER:
            step_freighter(game, id, actor);
            break;
        case SLING_ACTOR_GHOST:
            step_ghost(game, actor);
            break;
        case SLING_ACTOR_CLARA:
            step_clara(game, actor);
            break;
        default:
            if (!scrap_tether_exists(game->world, actor->tether))
                actor->tether = (scrap_tether_id){0};
        }
    }
}

void sling_draw_actors(sling_game *game, const scrap_draw *draw) {
    scrap_ram_def pirate = pirate_def(game);
    scrap_latch_def cutter = cutter_def();
    scrap_pounce_def crab = crab_def();
    sling_targets prey;
    prey.count = 0;
    sling_list_ships(game, &prey);
    sling_list_actors(game, &prey, SLING_ACTOR_FREIGHTER);
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        scrap_senses senses = sling_senses(game, actor->body, &prey);
        if (actor->kind == SLING_ACTOR_PIRATE)
            scrap_ram_draw(game->sim, &pirate, &actor->ram, &senses, draw);
        else if (actor->kind == SLING_ACTOR_CUTTER)
            scrap_latch_draw(game->sim, &cutter, &actor->latch, &senses, draw);
        else if (actor->kind == SLING_ACTOR_CRAB)
            scrap_pounce_draw(game->sim, &crab, &actor->pounce, &senses, draw);
    }
}
