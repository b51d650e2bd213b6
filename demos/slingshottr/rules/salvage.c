/* Scrap: where it starts, what it does to those near it, and its deposit. */
#include "parts.h"

static const float scrap_health = 30;
static const float radiation_per_second = 7;
/* Metres of free flight that make a deposit worth a cheer. */
static const float long_shot = 40;

enum {
    PIECES_IN_A_WRECK = 2,
    PIECES_NEAR_HOME = 3
};

static sling_scrap *embody(sling_game *game, scrap_piece_id piece_id, scrap_vec2 position, float angle) {
    scrap_item_id id;
    if (scrap_pool_add(game->scrap, &id))
        return NULL;
    sling_scrap *piece = scrap_pool_get(game->scrap, id);
    scrap_piece_status status = scrap_piece_get_status(game->salvage, piece_id);
    *piece = (sling_scrap){.piece = piece_id, .type = status.type, .value = status.value};
    piece->body = sling_build_scrap(game, id);
    scrap_body_set_pose(game->world, piece->body, position, angle);

    scrap_health_def health = scrap_default_health();
    health.user = sling_tag(TAG_SCRAP, id);
    health.team = TEAM_CREW;
    health.body = piece->body;
    health.max = scrap_health * sling_menace(game);
    health.immune = 0xffff & ~(1u << DAMAGE_SENTRY);
    scrap_health_create(game->healths, &health, &piece->health_id);
    return piece;
}

sling_scrap *sling_add_scrap(sling_game *game, uint32_t type, scrap_vec2 position, float angle) {
    scrap_piece_id piece;
    return scrap_piece_add(game->salvage, type, 0, &piece) ? NULL : embody(game, piece, position, angle);
}

void sling_remove_scrap(sling_game *game, scrap_item_id id) {
    const sling_scrap *piece = scrap_pool_get(game->scrap, id);
    scrap_health_destroy(game->healths, piece->health_id);
    scrap_body_destroy(game->world, piece->body);
    scrap_pool_remove(game->scrap, id);
}

static scrap_sector_spot open_spot(sling_game *game, uint32_t number) {
    scrap_placement_def def = scrap_default_placement();
    def.min_radius = 2;
    def.gap = 3;
    def.min_distance = number < PIECES_NEAR_HOME ? 38 : 75;
    def.max_distance = number < PIECES_NEAR_HOME ? 70 : 160;
    def.layers = AREA_SOLID;
    def.avoids = AREA_SOLID | AREA_WELL;
    if (number == 0 && game->run->sector.number == 1) {
        /* A newcomer's first piece is in plain sight. */
        def.center = scrap_v2(37, 0);
        def.min_distance = 0;
        def.max_distance = 6;
    }
    scrap_sector_spot spot = {.position = {40, 4 * (float)number - 40}};
    scrap_sectors_place(game->sectors, &def, &spot, 1);
    return spot;
}

void sling_scatter_scrap(sling_game *game) {
    scrap_salvage_begin(game->salvage, game->run->sector.number);
    scrap_piece_id piece = {0};
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind != SLING_PROP_WRECK_HAULER && prop->kind != SLING_PROP_WRECK_LINER)
            continue;
        for (uint32_t i = 0; i < PIECES_IN_A_WRECK && scrap_piece_next(game->salvage, &piece); i++)
            embody(game, piece,
                   scrap_pose_apply(scrap_pose_at(prop->position, prop->angle), scrap_v2(i ? 2.6f : -1, 0)),
                   prop->angle + 1);
    }
    for (uint32_t number = 0; scrap_piece_next(game->salvage, &piece); number++) {
        scrap_sector_spot spot = open_spot(game, number);
        embody(game, piece, spot.position, spot.angle);
    }

    const sling_prop *hollow = sling_find_prop(game, SLING_PROP_HOLLOW_ASTEROID);
    if (hollow)
        sling_add_scrap(game, SLING_SCRAP_IRIDIUM_BOLT, hollow->position, hollow->angle);
    const sling_scene *scene = sling_scene_of(&game->run->sector);
    for (uint32_t i = 0; scene && i < scene->scrap_count; i++)
        sling_add_scrap(game, scene->scrap[i].kind, scene->scrap[i].position, scene->scrap[i].angle);
}

static void credit(sling_game *game, uint32_t seat, const sling_scrap *piece) {
    game->players[seat].pieces_deposited++;
    game->players[seat].value_deposited += piece->value;
    scrap_progress_record(game->progress, seat, SLING_COUNTER_SCRAP_DEPOSITED, 1);
    scrap_progress_record(game->progress, seat, SLING_COUNTER_VALUE_DEPOSITED, piece->value);
    if (piece->type == SLING_SCRAP_RAD_CRATE)
        scrap_progress_record(game->progress, seat, SLING_COUNTER_RAD_CRATES, 1);
    if (piece->type == SLING_SCRAP_IRIDIUM_BOLT)
        scrap_progress_record(game->progress, seat, SLING_COUNTER_IRIDIUM_BOLTS, 1);

    scrap_vec2 position = sling_where(game, piece->body);
    float flown = scrap_vec2_distance(piece->let_go_at, position);
    scrap_progress_record(game->progress, seat, SLING_COUNTER_LONGEST_FLING, (int64_t)flown);
    if (flown >= long_shot) {
        scrap_progress_earn(game->progress, seat, (int64_t)(flown / 10));
        scrap_sim_cue(game->sim, SLING_CUE_LONG_SHOT, seat, position, flown);
    }
}

static void deposit(sling_game *game, uint64_t tag) {
    const sling_scrap *piece = sling_scrap_of(game, tag);
    if (!piece)
        return;
    uint32_t seat = piece->last_tower - 1;
    if (seat < SLING_MAX_PLAYERS && game->players[seat].status != SLING_PLAYER_ABSENT)
        credit(game, seat, piece);
    else
        seat = SLING_MAX_PLAYERS;
    scrap_piece_deposit(game->salvage, piece->piece, seat);
    scrap_shop_credit_all(game->shop, piece->value);
    game->run->score += piece->value;
    game->run->counts[SLING_COUNT_DEPOSIT]++;
    scrap_sim_cue(game->sim, SLING_CUE_DEPOSIT, seat, sling_where(game, piece->body), (float)piece->value);
    sling_remove_scrap(game, sling_tag_id(tag));
}

static void irradiate(sling_game *game, sling_player *player) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);) {
        const sling_scrap *piece = scrap_pool_get(game->scrap, id);
        if (piece->type != SLING_SCRAP_RAD_CRATE ||
            scrap_vec2_distance(sling_where(game, piece->body), sling_where(game, player->body)) >
                SLING_RADIATION_RANGE)
            continue;
        player->conditions |= SLING_IRRADIATED;
        sling_burn(game, player->health_id, radiation_per_second, DAMAGE_RADIATION);
    }
}

void sling_step_scrap(sling_game *game) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        sling_player *player = &game->players[seat];
        if (player->status != SLING_PLAYER_FLYING)
            continue;
        irradiate(game, player);
        sling_scrap *load = sling_scrap_of(game, scrap_body_user(game->world, sling_load_of(game, player)));
        if (load) {
            load->last_tower = seat + 1;
            load->let_go_at = sling_where(game, load->body);
        }
    }
    if ((game->run->event.effects & SLING_EFFECT_NO_DEPOSITS) || game->run->phase == SLING_PHASE_OVER)
        return;
    /* Visitors, not begin events: scrap parked in the field counts when the spacewalk ends. */
    scrap_hit visitors[SLING_MAX_SCRAP];
    uint32_t count = scrap_sensor_visitors(game->world, game->run->deposit_sensor, visitors, SLING_MAX_SCRAP);
    for (uint32_t i = 0; i < count; i++)
        deposit(game, visitors[i].party.body_user);
}
