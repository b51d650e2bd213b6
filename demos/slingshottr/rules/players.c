/* Seats and their ships: joining, launching, repairs and purchases. */
#include "parts.h"

/* The share of a ship's unarmoured health that the repair station restores in a second. */
static const float repair_rate = 0.12f;
/* Metres of flight that are counted at once, so that a profile does not change on every tick. */
static const float distance_batch = 50;

static bool holds_seat(const sling_player *player) {
    return !SCRAP_ID_IS_NULL(player->wallet);
}

void sling_remove_ship(sling_game *game, sling_player *player) {
    if (SCRAP_ID_IS_NULL(player->body))
        return;
    scrap_health_destroy(game->healths, player->health_id);
    scrap_body_destroy(game->world, player->body);
    player->health_id = (scrap_health_id){0};
    player->body = (scrap_body_id){0};
    player->tether = (scrap_tether_id){0};
    player->conditions = player->last_tower = 0;
    player->throttle = 0;
}

static void strip(sling_game *game, sling_player *player) {
    sling_remove_ship(game, player);
    if (!holds_seat(player))
        return;
    scrap_owner_destroy(game->abilities, player->owner);
    scrap_sheet_destroy(game->stats, player->sheet);
    scrap_wallet_destroy(game->shop, player->wallet);
}

/* A new ship of the player's choice, with no upgrades and no money. */
static void outfit(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    strip(game, player);
    *player = (sling_player){.status = player->status,
                             .ship = player->profile.ship,
                             .profile = player->profile,
                             .restart_held = player->restart_held};
    const sling_ship_type *type = &sling_ship_types[player->ship];
    uint64_t tag = sling_seat_tag(seat);
    scrap_wallet_create(game->shop, tag, &player->wallet);
    scrap_sheet_create(game->stats, tag, &player->sheet);
    scrap_owner_create(game->abilities, player->sheet, tag, &player->owner);
    scrap_stat_set_base(game->stats, player->sheet, STAT_SPEED, type->speed / SLING_UNITS_PER_METRE);
    scrap_stat_set_base(game->stats, player->sheet, STAT_HEALTH, type->health);
    scrap_stat_set_base(game->stats, player->sheet, STAT_DRONES, (float)type->drones);
    player->health = type->health;
}

void sling_outfit_players(sling_game *game) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (holds_seat(&game->players[seat]))
            outfit(game, seat);
}

static scrap_vec2 berth(const sling_game *game, uint32_t seat) {
    static const scrap_vec2 formation[SLING_MAX_PLAYERS] = {{0, 0}, {3, 5}, {3, -5}, {8, 8}, {8, -8}};
    const sling_scene *scene = sling_scene_of(&game->run->sector);
    return scrap_vec2_add(scene ? scene->start : scrap_v2(19, 0), formation[seat]);
}

static void launch(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    sling_remove_ship(game, player);
    player->status = SLING_PLAYER_FLYING;
    player->body = sling_build_ship(game, seat);
    scrap_body_set_pose(game->world, player->body, berth(game, seat), 0);
    scrap_owner_revive(game->abilities, player->owner);

    scrap_health_def def = scrap_default_health();
    def.user = sling_seat_tag(seat);
    def.team = TEAM_CREW;
    def.body = player->body;
    def.sheet = player->sheet;
    def.owner = player->owner;
    def.max = scrap_stat_value(game->stats, player->sheet, STAT_HEALTH);
    /* So that a ram is not also a crash. */
    def.grace = 0.15f;
    def.impact_type = DAMAGE_COLLISION;
    def.impact_speed = 15;
    def.impact_damage = 0.9f;
    scrap_health_create(game->healths, &def, &player->health_id);
    scrap_health_set(game->healths, player->health_id, scrap_min(player->health, def.max), def.max);
}

void sling_launch_players(sling_game *game) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        sling_player *player = &game->players[seat];
        /* Damage carries over, but the dead return whole. */
        if (holds_seat(player) && player->health <= 0)
            player->health = scrap_stat_value(game->stats, player->sheet, STAT_HEALTH);
        if (player->status != SLING_PLAYER_ABSENT)
            launch(game, seat);
    }
}

scrap_result sling_join(sling_game *game, uint32_t seat, const sling_profile *profile) {
    if (seat >= SLING_MAX_PLAYERS)
        return SCRAP_ERROR_ARGUMENT;
    sling_player *player = &game->players[seat];
    if (player->status != SLING_PLAYER_ABSENT)
        return SCRAP_ERROR_STATE;
    if (!holds_seat(player)) {
        sling_load_profile(game, seat, profile);
        outfit(game, seat);
    }
    player->status = SLING_PLAYER_LOST;
    if (player->health > 0 && game->run->phase != SLING_PHASE_OVER)
        launch(game, seat);
    sling_publish_players(game);
    return SCRAP_OK;
}

void sling_step_away(sling_game *game, uint32_t seat) {
    if (seat >= SLING_MAX_PLAYERS)
        return;
    sling_remove_ship(game, &game->players[seat]);
    game->players[seat].status = SLING_PLAYER_ABSENT;
}

void sling_leave(sling_game *game, uint32_t seat) {
    if (seat >= SLING_MAX_PLAYERS)
        return;
    strip(game, &game->players[seat]);
    game->players[seat] = (sling_player){0};
}

static void repair(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    if (player->status == SLING_PLAYER_DISABLED && game->run->phase != SLING_PHASE_OVER) {
        scrap_health_revive(game->healths, player->health_id, 0.2f);
        player->status = SLING_PLAYER_FLYING;
        if (player->last_tower)
            scrap_progress_record(game->progress, player->last_tower - 1, SLING_COUNTER_RESCUES, 1);
        sling_cue_seat(game, SLING_CUE_REVIVED, seat, 0);
    }
    if (player->status != SLING_PLAYER_FLYING || player->health >= player->max_health)
        return;
    player->conditions |= SLING_BEING_REPAIRED;
    scrap_health_repair(game->healths, player->health_id,
                        repair_rate * sling_ship_types[player->ship].health / KIT_TICK_RATE, 0);
}

static void buy(sling_game *game, uint32_t seat, uint32_t upgrade) {
    sling_player *player = &game->players[seat];
    if (!(player->conditions & SLING_AT_MERCHANT) ||
        !scrap_shop_can_buy(game->shop, player->wallet, upgrade)) {
        sling_cue_seat(game, SLING_CUE_REFUSAL, seat, (float)upgrade);
        return;
    }
    scrap_shop_buy(game->shop, player->wallet, upgrade);
    scrap_ability_add(game->abilities, player->owner, upgrade);
    game->run->counts[SLING_COUNT_PURCHASE]++;
    sling_cue_seat(game, SLING_CUE_PURCHASE, seat, (float)upgrade);
    sling_say(game, SLING_SAY_PURCHASE);
}

static void take_requests(sling_game *game, uint32_t seat, const sling_input *input) {
    sling_player *player = &game->players[seat];
    if (input->buy != player->last_buy && input->buy >= 1 && input->buy <= SLING_UPGRADE_COUNT)
        buy(game, seat, input->buy - 1u);
    player->last_buy = input->buy;
    if (input->ship >= 1 && input->ship <= SLING_SHIP_COUNT &&
        sling_ship_types[input->ship - 1].rank <= player->rank)
        player->profile.ship = input->ship - 1u;
}

static void log_distance(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    float speed = 0;
    if (player->status == SLING_PLAYER_FLYING)
        speed = scrap_vec2_length(scrap_body_velocity(game->world, player->body));
    player->distance_unpaid += speed / KIT_TICK_RATE;
    if (player->distance_unpaid < (speed < 1 ? 1 : distance_batch))
        return;
    int32_t metres = (int32_t)player->distance_unpaid;
    scrap_progress_record(game->progress, seat, SLING_COUNTER_DISTANCE_FLOWN, metres);
    player->distance_unpaid -= (float)metres;
}

void sling_step_players(sling_game *game, const sling_input *inputs) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        sling_player *player = &game->players[seat];
        if (player->status == SLING_PLAYER_ABSENT)
            continue;
        player->conditions = 0;
        scrap_vec2 position = sling_where(game, player->body);
        if (player->status != SLING_PLAYER_LOST &&
            sling_in_field(sling_find_prop(game, SLING_PROP_REPAIR_STATION), position))
            repair(game, seat);
        if (player->status == SLING_PLAYER_FLYING &&
            sling_in_field(sling_find_prop(game, SLING_PROP_MERCHANT_STATION), position))
            player->conditions |= SLING_AT_MERCHANT;
        take_requests(game, seat, &inputs[seat]);
        log_distance(game, seat);

        if (player->status == SLING_PLAYER_FLYING)
            player->last_tower = 0;
        sling_player *towed =
            sling_player_of(game, scrap_body_user(game->world, sling_load_of(game, player)));
        if (towed && towed->status == SLING_PLAYER_DISABLED)
            towed->last_tower = seat + 1;
        if (player->status == SLING_PLAYER_FLYING &&
            scrap_progress_has(game->progress, seat, SLING_TITLE_RADIATION_CERTIFIED))
            scrap_health_set_resistance(game->healths, player->health_id, DAMAGE_RADIATION, 0.5f);
    }
}

void sling_publish_players(sling_game *game) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        sling_player *player = &game->players[seat];
        if (player->status == SLING_PLAYER_ABSENT)
            continue;
        if (!scrap_tether_exists(game->world, player->tether))
            player->tether = (scrap_tether_id){0};
        player->health = scrap_health_get_status(game->healths, player->health_id).current;
        player->max_health = scrap_stat_value(game->stats, player->sheet, STAT_HEALTH);
        player->top_speed = scrap_stat_value(game->stats, player->sheet, STAT_SPEED);
        player->grapple_range = scrap_stat_value(game->stats, player->sheet, STAT_GRAPPLE);
        player->magnet = scrap_stat_value(game->stats, player->sheet, STAT_MAGNET);
        player->drones = (uint32_t)scrap_stat_value(game->stats, player->sheet, STAT_DRONES);
        player->balance = scrap_wallet_balance(game->shop, player->wallet);
        for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
            player->upgrades[i] = scrap_ability_stacks(game->abilities, player->owner, i);
        sling_publish_profile(game, seat);
    }
}
