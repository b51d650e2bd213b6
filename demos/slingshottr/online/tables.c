/* Which members of the state travel. Whatever indexes a table is bounded, so no host can lead a view astray.
 */
#include "netplay.h"

#define U32(type, member) SCRAP_NET_FIELD(type, member, SCRAP_NET_U32)
#define I64(type, member) SCRAP_NET_FIELD(type, member, SCRAP_NET_I64)
#define F32(type, member) SCRAP_NET_FIELD(type, member, SCRAP_NET_F32)
#define UP_TO(type, member, max) SCRAP_NET_BOUNDED(type, member, SCRAP_NET_U32, max)

static const scrap_net_field run_fields[] = {
    SCRAP_NET_DRIFTING(sling_run, sentry_angles, 0.02f),
    SCRAP_NET_FIELD(sling_run, sector.seed, SCRAP_NET_U64),
    U32(sling_run, sector.number),
    UP_TO(sling_run, sector.biome, SLING_BIOME_COUNT - 1),
    U32(sling_run, sector.scene),
    U32(sling_run, sector.serial),
    I64(sling_run, quota),
    I64(sling_run, deposited),
    I64(sling_run, score),
    UP_TO(sling_run, phase, SLING_PHASE_COUNT - 1),
    U32(sling_run, phase_tick),
    U32(sling_run, run_tick),
    U32(sling_run, sectors_cleared),
    UP_TO(sling_run, event.kind, SLING_EVENT_COUNT - 1),
    UP_TO(sling_run, event.stage, SCRAP_STAGE_END),
    U32(sling_run, event.effects),
    U32(sling_run, event.seed),
    U32(sling_run, event.stage_tick),
    F32(sling_run, event.angle),
    F32(sling_run, event.origin),
    U32(sling_run, clara),
    UP_TO(sling_run, music_track, SLING_MUSIC_TRACKS - 1),
    U32(sling_run, music_serial),
    U32(sling_run, counts),
};

static const scrap_net_field player_fields[] = {
    SCRAP_NET_FIELD(sling_player, body, SCRAP_NET_BODY),
    SCRAP_NET_DRIFTING(sling_player, throttle, 1.0f / 16),
    SCRAP_NET_FIELD(sling_player, tether, SCRAP_NET_TETHER),
    UP_TO(sling_player, status, SLING_PLAYER_LOST),
    UP_TO(sling_player, ship, SLING_SHIP_COUNT - 1),
    U32(sling_player, conditions),
    U32(sling_player, hook_spent),
    U32(sling_player, buttons),
    SCRAP_NET_ROUNDED(sling_player, health, 1.0f / 16),
    SCRAP_NET_ROUNDED(sling_player, max_health, 1.0f / 16),
    F32(sling_player, top_speed),
    F32(sling_player, grapple_range),
    F32(sling_player, magnet),
    UP_TO(sling_player, drones, SLING_MAX_DRONES),
    U32(sling_player, upgrades),
    UP_TO(sling_player, rank, SLING_MAX_RANK),
    U32(sling_player, pieces_deposited),
    U32(sling_player, deaths),
    I64(sling_player, value_deposited),
    I64(sling_player, balance),
    I64(sling_player, profile.experience),
    I64(sling_player, profile.counters),
    U32(sling_player, profile.titles),
    UP_TO(sling_player, profile.ship, SLING_SHIP_COUNT - 1),
};

static const scrap_net_field scrap_fields[] = {
    SCRAP_NET_FIELD(sling_scrap, body, SCRAP_NET_BODY),
    I64(sling_scrap, value),
    UP_TO(sling_scrap, type, SLING_SCRAP_COUNT - 1),
};

static const scrap_net_field actor_fields[] = {
    SCRAP_NET_FIELD(sling_actor, body, SCRAP_NET_BODY),
    SCRAP_NET_DRIFTING(sling_actor, gaze.look, 0.125f),
    UP_TO(sling_actor, gaze.closed, 1),
    UP_TO(sling_actor, kind, SLING_ACTOR_COUNT - 1),
    UP_TO(sling_actor, act, SLING_ACT_COUNT - 1),
    U32(sling_actor, act_tick),
    SCRAP_NET_ROUNDED(sling_actor, health, 1.0f / 64),
    SCRAP_NET_FIELD(sling_actor, tether, SCRAP_NET_TETHER),
};

/* A rocket's course changes on every tick. An older one is still whole, and is drawn a little off. */
static const scrap_net_field shot_fields[] = {
    SCRAP_NET_FIELD_WITH(sling_shot, tick, SCRAP_NET_U32, SCRAP_NET_DRIFTS, 0, 0),
    SCRAP_NET_DRIFTING(sling_shot, position, 1.0f / 16),
    SCRAP_NET_DRIFTING(sling_shot, velocity, 1.0f / 16),
    UP_TO(sling_shot, kind, SLING_SHOT_COUNT - 1),
};

static void move(void *game, const void *inputs) {
    sling_move(game, inputs);
}

static void refresh(void *user) {
    sling_game *game = user;
    /* Ranks count from 1, and a table can bound them only from above. */
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        game->players[seat].rank += game->players[seat].rank == 0;
    sling_build_scenery(game);
}

static scrap_body_id build_ship(void *game, scrap_item_id id, void *item) {
    (void)item;
    return sling_build_ship(game, id.index);
}

static scrap_body_id build_scrap(void *game, scrap_item_id id, void *item) {
    (void)item;
    return sling_build_scrap(game, id);
}

static scrap_body_id build_actor(void *game, scrap_item_id id, void *item) {
    (void)item;
    return sling_build_actor(game, id);
}

#define KIND(type, table, share)                                                                             \
    .size = sizeof(scrap_net_kind_def), .name = #type, .item_size = sizeof(type), .fields = (table),         \
    .field_count = SCRAP_COUNT_OF(table), .priority = (share)

scrap_result sling_make_replica(sling_game *game, scrap_replica **replica) {
    scrap_replica_def def = scrap_default_replica();
    def.game = sling_rules.name;
    def.version = sling_rules.version;
    def.max_seats = SLING_MAX_PLAYERS;
    def.input_size = sizeof(sling_input);
    def.position_step = 1.0f / 128;
    def.velocity_step = 1.0f / 32;
    def.world = game->world;
    def.user = game;
    def.move = move;
    def.refresh = refresh;
    const scrap_net_kind_def kinds[] = {
        {KIND(sling_run, run_fields, 2), .items = game->run, .item_count = 1},
        {KIND(sling_player, player_fields, 2), .items = game->players, .item_count = SLING_MAX_PLAYERS,
         .build = build_ship},
        {KIND(sling_scrap, scrap_fields, 1), .pool = game->scrap, .build = build_scrap},
        {KIND(sling_actor, actor_fields, 1), .pool = game->actors, .build = build_actor},
        {KIND(sling_shot, shot_fields, 0.25f), .pool = game->shots},
    };
    scrap_result result = scrap_replica_create(game->sim, &def, replica);
    for (uint32_t i = 0; i < SCRAP_COUNT_OF(kinds) && result == SCRAP_OK; i++)
        result = scrap_replica_add(*replica, &kinds[i]);
    return result;
}

uint64_t sling_shared_hash(const sling_game *game) {
    const sling_run *run = game->run;
    uint64_t hash = 0;
    for (const sling_player *player = game->players; player < game->players + SLING_MAX_PLAYERS; player++) {
        uint64_t account[] = {hash, player->status, (uint64_t)player->balance,
                              (uint64_t)player->value_deposited,
                              scrap_hash(player->upgrades, sizeof player->upgrades)};
        hash = scrap_hash(account, sizeof account);
    }
    uint64_t facts[] = {
        hash,
        scrap_hash(&run->sector, sizeof run->sector),
        (uint64_t)run->quota,
        (uint64_t)run->deposited,
        run->phase,
        run->event.stage == SCRAP_STAGE_IDLE ? 0 : (uint64_t)run->event.kind << 8 | run->event.stage,
        run->event.effects,
        scrap_hash(&run->clara, sizeof run->clara),
        scrap_hash(run->counts, sizeof run->counts)};
    return scrap_hash(facts, sizeof facts);
}
