#include "table.h"

#include <stdio.h>

const sling_content *stand_in_script(void) {
    enum {
        EACH = 3,
        LINES = EACH * SLING_SAY_COUNT
    };
    static char names[LINES][32];
    static scrap_line lines[LINES];
    static const sling_content content = {lines, LINES};
    for (uint32_t i = 0; i < LINES && !lines[LINES - 1].name; i++) {
        snprintf(names[i], sizeof names[i], "%s_%02u", sling_line_categories[i / EACH].name, i % EACH);
        lines[i] = (scrap_line){.name = names[i], .text = names[i], .seconds = 2};
    }
    return &content;
}

table open_game(uint64_t seed, const char *scene, uint32_t seats, uint32_t ship) {
    sling_profile profile = {.experience = ship == SLING_SHIP_LANDER ? 0 : 1000000, .ship = ship};
    uint8_t blob[SLING_MAX_PLAYERS][SLING_PACKED_PROFILE_SIZE];
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        sling_profile_pack(&profile, blob[seat]);
    kit_setup setup = {seed, seats, sizeof blob, blob, scene, stand_in_script()};
    table t = {0};
    assert_ok(sling_create(&setup, &t.game));
    t.run = t.game->run;
    t.players = t.game->players;
    return t;
}

table open_empty(uint32_t seats, uint32_t ship) {
    table t = open_game(1, "meteors", seats, ship);
    sling_game *game = t.game;
    scrap_director_stop(game->director);
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind > SLING_PROP_MERCHANT_STATION) {
            scrap_body_destroy(game->world, prop->body);
            scrap_pool_remove(game->props, id);
        }
    }
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        put(&t, ((sling_scrap *)scrap_pool_get(game->scrap, id))->body, -165 + 4 * (float)id.index, -165, 0,
            0);
    return t;
}

void close_game(table *t) {
    assert_string_equal(scrap_sim_last_error(t->game->sim), "");
    sling_destroy(t->game);
}

void play_ticks(table *t, uint32_t ticks) {
    while (ticks--) {
        for (uint32_t seat = 0; t->bots && seat < SLING_MAX_PLAYERS; seat++) {
            t->inputs[seat] = (sling_input){0};
            sling_bot_play(t->game, seat, &t->inputs[seat]);
        }
        assert_ok(sling_tick(t->game, t->inputs));
        scrap_cue cue;
        for (uint32_t i = 0; scrap_sim_cues(t->game->sim, i, &cue, 1); i++) {
            t->cues[cue.kind]++;
            t->last[cue.kind] = cue;
        }
        scrap_announcer_event event;
        for (uint32_t i = 0; scrap_announcer_events(t->game->announcer, i, &event, 1); i++)
            if (event.kind == SCRAP_ANNOUNCER_LINE_STARTED)
                t->said[event.category]++;
    }
}

void play(table *t, float seconds) {
    play_ticks(t, scrap_seconds_to_ticks(t->game->sim, seconds));
}

void put(table *t, scrap_body_id body, float x, float y, float velocity_x, float velocity_y) {
    assert_ok(scrap_body_set_pose(t->game->world, body, scrap_v2(x, y), 0));
    assert_ok(scrap_body_set_velocity(t->game->world, body, scrap_v2(velocity_x, velocity_y)));
}

scrap_body_id add_scrap(table *t, uint32_t type, float x, float y) {
    return sling_add_scrap(t->game, type, scrap_v2(x, y), 0)->body;
}

sling_actor *add_actor(table *t, uint32_t kind, float x, float y) {
    return sling_add_actor(t->game, kind, scrap_v2(x, y), SCRAP_PI);
}

void hook(table *t, uint32_t seat, scrap_body_id body) {
    scrap_vec2 aim = scrap_vec2_sub(sling_where(t->game, body), sling_where(t->game, t->players[seat].body));
    t->inputs[seat].aim_x = (int16_t)(aim.x * SLING_AIM_STEPS_PER_METRE);
    t->inputs[seat].aim_y = (int16_t)(aim.y * SLING_AIM_STEPS_PER_METRE);
    t->inputs[seat].buttons |= SLING_BUTTON_TETHER;
}

void buy(table *t, uint32_t seat, uint32_t upgrade, uint32_t copies) {
    sling_player *player = &t->players[seat];
    scrap_vec2 was = sling_where(t->game, player->body);
    scrap_vec2 merchant = sling_find_prop(t->game, SLING_PROP_MERCHANT_STATION)->position;
    uint32_t wanted = player->upgrades[upgrade] + copies;
    put(t, player->body, merchant.x, merchant.y + 8, 0, 0);
    while (copies--) {
        scrap_wallet_credit(t->game->shop, player->wallet,
                            scrap_shop_price(t->game->shop, player->wallet, upgrade));
        t->inputs[seat].buy = (uint8_t)(upgrade + 1);
        play_ticks(t, 1);
        t->inputs[seat].buy = 0;
        play_ticks(t, 1);
    }
    assert_int_equal(player->upgrades[upgrade], wanted);
    put(t, player->body, was.x, was.y, 0, 0);
}

void meet_quota(table *t) {
    while (t->run->phase == SLING_PHASE_PLAYING) {
        scrap_item_id id = {0};
        assert_true(scrap_pool_next(t->game->scrap, &id));
        put(t, ((sling_scrap *)scrap_pool_get(t->game->scrap, id))->body, 0, 11, 0, 0);
        play_until(t, !scrap_pool_get(t->game->scrap, id), 1);
    }
    assert_int_equal(t->run->phase, SLING_PHASE_CLEARED);
}

float speed_of(const table *t, scrap_body_id body) {
    return scrap_vec2_length(scrap_body_velocity(t->game->world, body));
}

float distance_between(const table *t, scrap_body_id a, scrap_body_id b) {
    return scrap_vec2_distance(sling_where(t->game, a), sling_where(t->game, b));
}

bool exists(const table *t, scrap_body_id body) {
    return scrap_body_exists(t->game->world, body);
}

uint32_t count_actors(const table *t, uint32_t kind) {
    sling_targets found;
    found.count = 0;
    sling_list_actors(t->game, &found, kind);
    return found.count;
}

uint32_t count_props(const table *t, uint32_t kind) {
    uint32_t count = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(t->game->props, &id);)
        count += ((sling_prop *)scrap_pool_get(t->game->props, id))->kind == kind;
    return count;
}

sling_actor *find_actor(const table *t, uint32_t kind) {
    for (scrap_item_id id = {0}; scrap_pool_next(t->game->actors, &id);) {
        sling_actor *actor = scrap_pool_get(t->game->actors, id);
        if (actor->kind == kind)
            return actor;
    }
    return NULL;
}
