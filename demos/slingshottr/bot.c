/* A bot that plays as a person does: it fetches, flings, shops, mends its ship and rescues the others. */
#include "rules/parts.h"

#include <math.h>
#include <stdlib.h>

enum {
    COAST_POINTS = 60,
    SHUNNED = 4,
    /* Ticks without getting nearer, after which it tries something else. */
    PATIENCE = 5 * KIT_TICK_RATE,
    /* Ticks for which a flung piece is left to arrive. */
    FLIGHT_TICKS = 6 * KIT_TICK_RATE
};

static const float black_hole_berth = 21;

struct sling_bot {
    uint32_t sector;
    scrap_body_id quarry;
    float nearest;    /* The least distance so far to where it is going. */
    uint32_t stalled; /* Ticks since that last shrank. */
    bool towing, mending;
    uint32_t next_shunned;
    struct {
        scrap_body_id body;
        uint32_t until;
    } shunned[SHUNNED];
};

/* What it knows during one tick. */
typedef struct pilot {
    const sling_game *game;
    const sling_player *player;
    sling_bot *memory;
    sling_input *input;
    scrap_vec2 position, velocity;
    sling_targets obstacles;
} pilot;

sling_bot *sling_bots_create(void) {
    return calloc(SLING_MAX_PLAYERS, sizeof(sling_bot));
}

static void thrust(pilot *self, scrap_vec2 velocity) {
    scrap_vec2 push = scrap_vec2_add_scaled(velocity, scrap_vec2_sub(velocity, self->velocity), 2.5f);
    scrap_vec2 pull = scrap_world_acceleration_at(self->game->world, self->position, FEELS_GRAVITY);
    push = scrap_vec2_limit(scrap_vec2_scale(scrap_vec2_sub(push, pull), 1 / self->player->top_speed), 1);
    self->input->thrust_x = scrap_axis_pack(push.x);
    self->input->thrust_y = scrap_axis_pack(push.y);
}

static void fly_to(pilot *self, scrap_vec2 goal, float stop_short) {
    const sling_targets *rocks = &self->obstacles;
    float top_speed = self->player->top_speed;
    scrap_vec2 way = scrap_steer_around(self->position, goal, 4, rocks->list, rocks->count);
    float speed = scrap_steer_arrival_speed(scrap_vec2_distance(self->position, goal) - stop_short, top_speed,
                                            top_speed / 2);
    scrap_vec2 ahead = scrap_vec2_add_scaled(self->position, self->velocity, 0.9f);
    if (scrap_steer_first_obstacle(self->position, ahead, 2, rocks->list, rocks->count) != SCRAP_NO_TARGET)
        speed = scrap_min(speed, 12);
    thrust(self, scrap_vec2_scale(way, speed));
}

static void reach_for(pilot *self, scrap_body_id body) {
    sling_input *input = self->input;
    scrap_vec2 aim = scrap_vec2_limit(scrap_vec2_sub(sling_where(self->game, body), self->position), 500);
    input->aim_x = (int16_t)scrap_round_to_int(aim.x * SLING_AIM_STEPS_PER_METRE);
    input->aim_y = (int16_t)scrap_round_to_int(aim.y * SLING_AIM_STEPS_PER_METRE);
    if (self->player->hook_spent || scrap_vec2_length(aim) > self->player->grapple_range)
        return;
    scrap_body_id target = sling_tether_target(self->game, sling_seat_of(self->game, self->player), input);
    if (SCRAP_ID_EQUAL(target, body))
        input->buttons |= SLING_BUTTON_TETHER;
}

static void start_over(sling_bot *memory) {
    memory->nearest = INFINITY;
    memory->stalled = 0;
}

static void shun(pilot *self, scrap_body_id body, uint32_t ticks) {
    sling_bot *memory = self->memory;
    uint32_t slot = memory->next_shunned++ % SHUNNED;
    memory->shunned[slot].body = body;
    memory->shunned[slot].until = sling_now(self->game) + ticks;
    memory->quarry = (scrap_body_id){0};
}

static bool is_shunned(const pilot *self, scrap_body_id body) {
    for (uint32_t i = 0; i < SHUNNED; i++)
        if (SCRAP_ID_EQUAL(self->memory->shunned[i].body, body) &&
            sling_now(self->game) < self->memory->shunned[i].until)
            return true;
    return false;
}

/* Gives a body up for a while when `distance` has stopped shrinking. */
static bool gives_up(pilot *self, scrap_body_id body, float distance) {
    sling_bot *memory = self->memory;
    if (distance < memory->nearest - 1) {
        memory->nearest = distance;
        memory->stalled = 0;
    }
    if (++memory->stalled < PATIENCE)
        return false;
    shun(self, body, 4 * PATIENCE);
    return true;
}

static const sling_prop *wreck_around(const sling_game *game, scrap_vec2 point) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        float radius = sling_prop_types[prop->kind].radius;
        if (radius > 10 && scrap_vec2_distance(point, prop->position) < radius - 3)
            return prop;
    }
    return NULL;
}

static scrap_vec2 doorstep(const sling_prop *wreck, float beyond) {
    return scrap_vec2_add_scaled(wreck->position, sling_wreck_opening(wreck),
                                 sling_prop_types[wreck->kind].radius + beyond);
}

/* Along the line through a wreck's opening, which steering would take for solid. */
static void thread(pilot *self, const sling_prop *wreck, float speed) {
    scrap_vec2 out = sling_wreck_opening(wreck);
    float aside = scrap_vec2_cross(out, scrap_vec2_sub(self->position, wreck->position));
    thrust(self, scrap_vec2_add_scaled(scrap_vec2_scale(out, speed), scrap_vec2_perp(out), -1.5f * aside));
}

static bool would_land(const pilot *self, scrap_body_id load) {
    scrap_vec2 path[COAST_POINTS];
    bool lands;
    uint32_t count = sling_coast_path(self->game, load, path, COAST_POINTS, &lands);
    if (!lands)
        return false;
    scrap_vec2 from = sling_where(self->game, load), to = path[count - 1];
    float miss = fabsf(scrap_vec2_cross(scrap_vec2_direction(from, to), to));
    return miss < SLING_STATION_FIELD - 3 &&
           scrap_steer_first_obstacle(from, to, 1.8f, self->obstacles.list, self->obstacles.count) ==
               SCRAP_NO_TARGET;
}

static void tow_scrap(pilot *self, scrap_body_id load) {
    scrap_vec2 at = sling_where(self->game, load);
    const sling_prop *wreck = wreck_around(self->game, at);
    if (wreck) {
        thread(self, wreck, 9);
        if (!gives_up(self, load, 1000 + scrap_vec2_distance(at, doorstep(wreck, 0))))
            self->input->buttons |= SLING_BUTTON_TETHER;
    } else if (self->game->run->event.effects & SLING_EFFECT_NO_DEPOSITS) {
        fly_to(self, scrap_v2(0, 0), SLING_STATION_FIELD + 4);
        self->input->buttons |= SLING_BUTTON_TETHER;
    } else if (would_land(self, load)) {
        shun(self, load, FLIGHT_TICKS);
    } else {
        /* Through the station and out on the far side, so that the load follows it in. */
        fly_to(self, scrap_vec2_scale(scrap_vec2_normalize(at), -25), 0);
        if (!gives_up(self, load, scrap_vec2_length(at)))
            self->input->buttons |= SLING_BUTTON_TETHER;
    }
}

static scrap_vec2 station_at(const pilot *self, uint32_t kind) {
    const sling_prop *station = sling_find_prop(self->game, kind);
    return station ? station->position : scrap_v2(0, 0);
}

static void tow_ship(pilot *self, const sling_player *other) {
    scrap_vec2 dock = station_at(self, SLING_PROP_REPAIR_STATION);
    scrap_vec2 way = scrap_vec2_sub(dock, sling_where(self->game, other->body));
    fly_to(self, scrap_vec2_add_scaled(dock, scrap_vec2_normalize(way), 12), 0);
    if (other->status == SLING_PLAYER_DISABLED && !gives_up(self, other->body, scrap_vec2_length(way)))
        self->input->buttons |= SLING_BUTTON_TETHER;
}

static bool near_black_hole(const pilot *self, scrap_vec2 point) {
    return scrap_vec2_length(scrap_world_acceleration_at(self->game->world, point, FEELS_GRAVITY)) > 1;
}

static bool is_taken(const pilot *self, scrap_body_id body) {
    scrap_tether_id tether = {0};
    return scrap_body_next_tether(self->game->world, body, &tether);
}

/* Metres of flying for each unit of value. */
static float cost_of(const pilot *self, const sling_scrap *piece) {
    scrap_vec2 at = sling_where(self->game, piece->body);
    float distance = scrap_vec2_distance(self->position, at);
    float cost = 20 + distance + 0.6f * scrap_vec2_length(at) + (wreck_around(self->game, at) ? 90.0f : 0);
    if (piece->type == SLING_SCRAP_RAD_CRATE)
        cost += 40;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *other = &self->game->players[seat];
        if (other->status == SLING_PLAYER_FLYING && SCRAP_ID_IS_NULL(other->tether) &&
            scrap_vec2_distance(sling_where(self->game, other->body), at) < distance)
            cost += 60;
    }
    return cost / sqrtf((float)piece->value);
}

static bool is_worth_fetching(const pilot *self, scrap_body_id body) {
    const sling_game *game = self->game;
    if (!scrap_body_exists(game->world, body) || is_shunned(self, body) || is_taken(self, body))
        return false;
    const sling_player *other = sling_player_of(game, scrap_body_user(game->world, body));
    scrap_vec2 at = sling_where(game, body);
    if (near_black_hole(self, at))
        return false;
    if (other)
        return other->status == SLING_PLAYER_DISABLED;
    return scrap_vec2_length(at) > SLING_STATION_FIELD &&
           scrap_vec2_length(scrap_body_velocity(game->world, body)) < 12;
}

static void choose_quarry(pilot *self) {
    const sling_game *game = self->game;
    sling_bot *memory = self->memory;
    memory->quarry = (scrap_body_id){0};
    start_over(memory);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (is_worth_fetching(self, game->players[seat].body)) {
            memory->quarry = game->players[seat].body;
            return;
        }
    float least = INFINITY;
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        float cost = is_worth_fetching(self, piece->body) ? cost_of(self, piece) : INFINITY;
        if (cost < least) {
            least = cost;
            memory->quarry = piece->body;
        }
    }
}

static void fetch(pilot *self) {
    if (!is_worth_fetching(self, self->memory->quarry))
        choose_quarry(self);
    scrap_body_id quarry = self->memory->quarry;
    if (SCRAP_ID_IS_NULL(quarry)) {
        fly_to(self, station_at(self, SLING_PROP_REPAIR_STATION), 7);
        return;
    }
    scrap_vec2 at = sling_where(self->game, quarry);
    float distance = scrap_vec2_distance(self->position, at);
    const sling_prop *wreck = wreck_around(self->game, at);
    const sling_prop *inside = wreck_around(self->game, self->position);
    if (wreck) {
        scrap_vec2 out = sling_wreck_opening(wreck), offset = scrap_vec2_sub(self->position, wreck->position);
        bool lined_up = scrap_vec2_dot(out, offset) > 0 && fabsf(scrap_vec2_cross(out, offset)) < 3;
        if (inside == wreck)
            thrust(self, scrap_vec2_limit(scrap_vec2_sub(at, self->position), 8));
        else if (lined_up)
            thread(self, wreck, -scrap_min(distance / 2, self->player->top_speed));
        else
            fly_to(self, doorstep(wreck, 7), 0);
        if (lined_up || inside == wreck)
            reach_for(self, quarry);
        else
            distance = 1000 + scrap_vec2_distance(self->position, doorstep(wreck, 7));
    } else {
        fly_to(self, at, 7);
        reach_for(self, quarry);
    }
    if (inside && inside != wreck)
        thread(self, inside, 12);
    gives_up(self, quarry, distance);
}

/* 1 + the upgrade that it wants and can pay for, or 0. */
static uint8_t wish(const sling_player *player) {
    /* How many times its price each is worth to the bot. */
    static const float liking[SLING_UPGRADE_COUNT] = {
        [SLING_UPGRADE_BOOSTER] = 0.8f,     [SLING_UPGRADE_ARMOUR] = 3,  [SLING_UPGRADE_GRAPPLE] = 0.3f,
        [SLING_UPGRADE_LUCK] = 0.25f,       [SLING_UPGRADE_DRONE] = 5,   [SLING_UPGRADE_PITSTOP] = 0.6f,
        [SLING_UPGRADE_SECOND_WIND] = 0.1f, [SLING_UPGRADE_ROCKETS] = 5, [SLING_UPGRADE_MAGNET] = 0.1f};
    uint32_t best = 0;
    float most = 0;
    int64_t its_price = 0;
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++) {
        const scrap_shop_item *item = &sling_upgrade_types[i].item;
        int64_t price = scrap_growth_at(item->price, player->upgrades[i]);
        if ((!item->limit || player->upgrades[i] < item->limit) && liking[i] / (float)price > most) {
            most = liking[i] / (float)price;
            best = i;
            its_price = price;
        }
    }
    return its_price <= player->balance ? (uint8_t)(best + 1) : 0;
}

static bool shop(pilot *self) {
    scrap_vec2 merchant = station_at(self, SLING_PROP_MERCHANT_STATION);
    uint8_t upgrade = scrap_vec2_distance(self->position, merchant) < 65 ? wish(self->player) : 0;
    if (!upgrade)
        return false;
    fly_to(self, merchant, 7.5f);
    /* Slowly enough for a host's answer to arrive in between. */
    if ((self->player->conditions & SLING_AT_MERCHANT) && sling_now(self->game) % 30 < 10)
        self->input->buy = upgrade;
    return true;
}

static bool mend(pilot *self) {
    const sling_player *player = self->player;
    float health = player->health / player->max_health;
    scrap_vec2 dock = station_at(self, SLING_PROP_REPAIR_STATION);
    float worry = scrap_vec2_distance(self->position, dock) < 55 ? 0.7f : 0.5f;
    if (health < worry || (player->conditions & SLING_BEING_CUT))
        self->memory->mending = true;
    else if (health > 0.95f)
        self->memory->mending = false;
    if (!self->memory->mending)
        return false;
    const sling_prop *inside = wreck_around(self->game, self->position);
    if (inside)
        thread(self, inside, 12);
    else
        fly_to(self, dock, 7);
    return true;
}

/* Sidesteps a beam, a ghost or a charge, whatever else it is doing. */
static void dodge(pilot *self) {
    const sling_game *game = self->game;
    float speed = self->player->top_speed;
    for (scrap_item_id id = {0}; scrap_pool_next(game->actors, &id);) {
        const sling_actor *actor = scrap_pool_get(game->actors, id);
        scrap_vec2 away = scrap_vec2_sub(self->position, sling_where(game, actor->body));
        scrap_vec2 closing = scrap_vec2_sub(scrap_body_velocity(game->world, actor->body), self->velocity);
        bool ghost = actor->kind == SLING_ACTOR_GHOST;
        bool charging = actor->act == SLING_ACT_ATTACKING && actor->kind != SLING_ACTOR_CUTTER;
        scrap_vec2 way = scrap_vec2_normalize(closing);
        float miss = scrap_vec2_cross(way, away), ahead = scrap_vec2_dot(way, away);
        if (ghost && scrap_vec2_length(away) < 12)
            thrust(self, scrap_vec2_scale(scrap_vec2_normalize(away), speed));
        else if ((ghost || charging) && ahead > 0 && ahead < scrap_vec2_length(closing) &&
                 fabsf(miss) < (ghost ? 10.0f : 4.0f))
            thrust(self, scrap_vec2_scale(scrap_vec2_perp(way), miss < 0 ? -speed : speed));
    }
    if (game->run->event.effects & (SLING_EFFECT_ALARM | SLING_EFFECT_BEAM)) {
        scrap_vec2 across = scrap_vec2_perp(scrap_vec2_from_angle(game->run->event.angle));
        float aside = scrap_vec2_dot(across, self->position), side = aside < 0 ? -1 : 1;
        if (side * (aside + 0.8f * scrap_vec2_dot(across, self->velocity)) < 12 || fabsf(aside) < 9)
            thrust(self, scrap_vec2_scale(across, side * 10));
        self->memory->stalled = 0;
    }
}

void sling_bot_play(sling_game *game, uint32_t seat, sling_input *input) {
    if (seat >= SLING_MAX_PLAYERS)
        return;
    const sling_player *player = &game->players[seat];
    if (game->run->phase == SLING_PHASE_OVER && sling_seconds_since(game, game->run->phase_tick, 1) > 3)
        input->buttons = sling_now(game) % 20 < 10 ? SLING_BUTTON_RESTART : 0;
    if (player->status != SLING_PLAYER_FLYING || !(player->top_speed > 0))
        return;

    pilot self;
    self.game = game;
    self.player = player;
    self.memory = &game->bots[seat];
    self.input = input;
    self.position = sling_where(game, player->body);
    self.velocity = scrap_body_velocity(game->world, player->body);
    self.obstacles.count = 0;
    sling_list_props(game, &self.obstacles, black_hole_berth);
    sling_list_actors(game, &self.obstacles, SLING_ACTOR_FREIGHTER);
    sling_list_actors(game, &self.obstacles, SLING_ACTOR_CRAB);
    sling_list_actors(game, &self.obstacles, SLING_ACTOR_ROPE_LINK);
    for (const sling_player *mate = game->players; mate < game->players + SLING_MAX_PLAYERS; mate++)
        if (mate != player && mate->status == SLING_PLAYER_FLYING)
            sling_list_body(game, &self.obstacles, mate->body, sling_ship_types[mate->ship].outline);

    scrap_body_id load = sling_load_of(game, player);
    bool towing = !SCRAP_ID_IS_NULL(load);
    if (self.memory->sector != game->run->sector.serial)
        *self.memory = (sling_bot){.sector = game->run->sector.serial};
    if (self.memory->towing != towing)
        start_over(self.memory);
    self.memory->towing = towing;

    const sling_player *other = sling_player_of(game, scrap_body_user(game->world, load));
    if (other)
        tow_ship(&self, other);
    else if (towing)
        tow_scrap(&self, load);
    else if (mend(&self) || shop(&self))
        self.memory->quarry = (scrap_body_id){0};
    else
        fetch(&self);
    dodge(&self);
}
