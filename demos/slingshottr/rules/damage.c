/* Collisions, black holes and the quasar's beam, and what becomes of whatever they hurt. */
#include "parts.h"

#include <math.h>

static const float ram_damage = 20, ram_recoil = 20;
/* Flung scrap hurts an enemy by this much for each m/s above the threshold. */
static const float fling_damage = 3, fling_threshold = 10;
static const float beam_per_second = 75;

void sling_burn(sling_game *game, scrap_health_id health, float per_second, uint32_t type) {
    scrap_damage_def def = scrap_default_damage();
    def.type = type;
    def.amount = per_second / KIT_TICK_RATE;
    def.flags = SCRAP_DAMAGE_CONTINUOUS;
    scrap_health_damage(game->healths, health, &def, NULL);
}

static void ram(sling_game *game, sling_actor *pirate, const scrap_party *victim, scrap_vec2 point) {
    const sling_actor *actor = sling_actor_of(game, victim->body_user);
    bool is_ship =
        sling_player_of(game, victim->body_user) || (actor && actor->kind == SLING_ACTOR_FREIGHTER);
    if (!scrap_ram_hit(&pirate->ram) || !is_ship)
        return;
    scrap_health_hurt(game->healths, scrap_health_of_body(game->healths, victim->body),
                      ram_damage * sling_menace(game), DAMAGE_RAM, 0);
    scrap_health_hurt(game->healths, pirate->health_id, ram_recoil * sling_menace(game), DAMAGE_RAM,
                      victim->body_user);
    scrap_sim_cue(game->sim, SLING_CUE_PIRATE_RAM, pirate->body.index, point, 0);
}

/* What `one` does to `other`, or suffers from it. */
static void meet(sling_game *game, const scrap_party *one, const scrap_party *other,
                 const scrap_world_event *event) {
    sling_actor *actor = sling_actor_of(game, one->body_user);
    sling_scrap *piece = sling_scrap_of(game, other->body_user);
    const sling_player *player = sling_player_of(game, one->body_user);
    if (player && piece && !piece->last_tower) {
        piece->last_tower = sling_seat_of(game, player) + 1;
        piece->let_go_at = event->point;
    }
    if (!actor)
        return;
    if (actor->kind == SLING_ACTOR_PIRATE)
        ram(game, actor, other, event->point);
    const sling_player *victim = sling_player_of(game, other->body_user);
    if (actor->kind == SLING_ACTOR_CRAB && victim)
        sling_pinch(game, actor, victim);
    if (piece && piece->last_tower && event->speed > fling_threshold &&
        actor->kind != SLING_ACTOR_FREIGHTER && !SCRAP_ID_IS_NULL(actor->health_id))
        scrap_health_hurt(game->healths, actor->health_id, fling_damage * (event->speed - fling_threshold),
                          DAMAGE_COLLISION, sling_seat_tag(piece->last_tower - 1));
}

static bool is_rope(const sling_game *game, const scrap_party *party) {
    const sling_actor *actor = sling_actor_of(game, party->body_user);
    return actor && actor->kind == SLING_ACTOR_ROPE_LINK;
}

static void swallow(sling_game *game, const sling_prop *hole, scrap_body_id body, scrap_health_id health) {
    if (SCRAP_ID_IS_NULL(health) || scrap_vec2_distance(sling_where(game, body), hole->position) >
                                        sling_prop_types[hole->kind].radius + 1)
        return;
    sling_cue_at(game, SLING_CUE_SWALLOWED, body, 0);
    scrap_health_kill(game->healths, health, DAMAGE_BLACK_HOLE, 0);
    /* A ship that is already disabled cannot die again, but it is gone all the same. */
    sling_player *player = sling_player_of(game, scrap_body_user(game->world, body));
    if (player && player->status == SLING_PLAYER_DISABLED) {
        player->status = SLING_PLAYER_LOST;
        sling_remove_ship(game, player);
    }
}

static void feed(sling_game *game, const sling_prop *hole) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        swallow(game, hole, game->players[seat].body, game->players[seat].health_id);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        swallow(game, hole, piece->body, piece->health_id);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        if (actor->kind != SLING_ACTOR_GHOST)
            swallow(game, hole, actor->body, actor->health_id);
    }
}

static void sweep_beam(sling_game *game) {
    sling_targets ships;
    ships.count = 0;
    sling_list_ships(game, &ships);
    sling_list_actors(game, &ships, SLING_ACTOR_PIRATE);
    sling_list_actors(game, &ships, SLING_ACTOR_FREIGHTER);
    scrap_vec2 along = scrap_vec2_from_angle(game->run->event.angle);
    for (uint32_t i = 0; i < ships.count; i++)
        if (fabsf(scrap_vec2_cross(along, ships.list[i].position)) <
            SLING_BEAM_HALF_WIDTH + ships.list[i].radius)
            sling_burn(game, scrap_health_of_body(game->healths, ships.bodies[i]), beam_per_second,
                       DAMAGE_QUASAR);
}

void sling_step_collisions(sling_game *game) {
    scrap_world_event event;
    for (uint32_t i = 0; scrap_world_events(game->world, i, &event, 1); i++) {
        if (event.kind != SCRAP_WORLD_HIT || is_rope(game, &event.a) || is_rope(game, &event.b))
            continue;
        meet(game, &event.a, &event.b, &event);
        meet(game, &event.b, &event.a, &event);
        scrap_sim_cue(game->sim, SLING_CUE_BUMP, event.a.body.index, event.point, event.speed);
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind == SLING_PROP_BLACK_HOLE)
            feed(game, prop);
    }
    if (game->run->event.effects & SLING_EFFECT_BEAM)
        sweep_beam(game);
}

static void explode(sling_game *game, const scrap_health_event *event, sling_outline outline) {
    if (event->type != DAMAGE_BLACK_HOLE)
        sling_cue_at(game, SLING_CUE_EXPLOSION, event->body, sling_outline_radius(outline));
}

static void disable(sling_game *game, sling_player *player, const scrap_health_event *event) {
    game->run->counts[SLING_COUNT_DEATH]++;
    player->deaths++;
    player->health = 0;
    player->conditions = 0;
    player->status = event->type == DAMAGE_BLACK_HOLE ? SLING_PLAYER_LOST : SLING_PLAYER_DISABLED;
    sling_cue_seat(game, SLING_CUE_DEATH, sling_seat_of(game, player), 0);
    sling_say(game, SLING_SAY_DEATH);
    if (player->status == SLING_PLAYER_LOST)
        sling_remove_ship(game, player);
}

static void affect_player(sling_game *game, sling_player *player, const scrap_health_event *event) {
    /* Steady damage is shown a few times a second, not on every tick. */
    static const uint32_t burn_ticks = 15;
    uint32_t seat = sling_seat_of(game, player);
    bool steady = event->flags & SCRAP_DAMAGE_CONTINUOUS;
    if (event->kind == SCRAP_HEALTH_DAMAGED && (!steady || sling_now(game) % burn_ticks == 0))
        sling_cue_seat(game, SLING_CUE_DAMAGE, seat, event->amount * (steady ? (float)burn_ticks : 1));
    else if (event->kind == SCRAP_HEALTH_IGNORED)
        sling_cue_seat(game, SLING_CUE_LUCK, seat, 0);
    else if (event->kind == SCRAP_HEALTH_CHEATED_DEATH)
        sling_cue_seat(game, SLING_CUE_SECOND_WIND, seat, 0);
    else if (event->kind == SCRAP_HEALTH_DIED)
        disable(game, player, event);
}

static void affect_actor(sling_game *game, sling_actor *actor, const scrap_health_event *event) {
    const sling_player *attacker = sling_player_of(game, event->source);
    if (attacker)
        actor->last_foe = sling_seat_of(game, attacker) + 1;
    if (event->kind != SCRAP_HEALTH_DIED)
        return;
    /* A black hole's kill goes to whoever was chased into it; a freighter's goes to nobody. */
    if (actor->kind == SLING_ACTOR_PIRATE && actor->last_foe &&
        (attacker || event->type == DAMAGE_BLACK_HOLE)) {
        game->run->counts[SLING_COUNT_PIRATE_KILLED]++;
        scrap_progress_record(game->progress, actor->last_foe - 1, SLING_COUNTER_PIRATES_KILLED, 1);
    }
    explode(game, event, sling_actor_types[actor->kind].outline);
    sling_remove_actor(game, sling_tag_id(event->user));
}

void sling_step_casualties(sling_game *game) {
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(game->healths, i, &event, 1); i++) {
        sling_player *player = sling_player_of(game, event.user);
        sling_actor *actor = sling_actor_of(game, event.user);
        const sling_scrap *piece = sling_scrap_of(game, event.user);
        if (player) {
            affect_player(game, player, &event);
        } else if (actor) {
            affect_actor(game, actor, &event);
        } else if (piece && event.kind == SCRAP_HEALTH_DIED) {
            game->run->counts[SLING_COUNT_SCRAP_LOST]++;
            explode(game, &event, sling_scrap_types[piece->type].outline);
            scrap_piece_lose(game->salvage, piece->piece);
            sling_remove_scrap(game, sling_tag_id(event.user));
        }
    }
}
