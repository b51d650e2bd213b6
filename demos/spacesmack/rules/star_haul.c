/* Star Haul: carry or throw the fountain's stars into your portal, and its junk into a rival's. */
#include "parts.h"

enum {
    FOUNTAIN,
    FIRST_PORTAL,
    LONE_GOAL = 14,
    JUNK_LIFE = 15 * KIT_TICK_RATE
};

/* The fountain's round. Gold is heavy and slow, and so there is time to fight over it. */
static const smack_thing_kind pattern[] = {SMACK_STAR, SMACK_STAR, SMACK_STAR, SMACK_STAR, SMACK_GOLD,
                                           SMACK_STAR, SMACK_JUNK, SMACK_STAR, SMACK_STAR};

static scrap_vec2 portal_of(const smack_room *room, uint32_t place) {
    static const scrap_vec2 corners[SMACK_SEATS] = {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};
    scrap_vec2 corner = corners[room->seat_count == 2 && place == 1 ? 3 : place];
    return scrap_v2(corner.x * 7.6f, SMACK_MIDDLE.y + corner.y * 3);
}

static scrap_vec2 start(const smack_room *room, uint32_t place) {
    return scrap_vec2_lerp(SMACK_MIDDLE, portal_of(room, place), 0.75f);
}

static scrap_result open_room(smack_game *game) {
    smack_room *room = game->room;
    smack_add_spot(room, SMACK_SPOT_SOURCE, SMACK_MIDDLE, 0.7f);
    for (uint32_t place = 0; place < room->seat_count; place++)
        smack_add_spot(room, SMACK_SPOT_PORTAL, portal_of(room, place), 1)->seat = room->seats[place];
    room->goal = room->seat_count == 1 ? LONE_GOAL : 0;
    scrap_timer_start(&room->next, 1);
    SCRAP_TRY(smack_add_wall(game, (smack_wall){{-5.4f, SMACK_MIDDLE.y}, {0.6f, 0.6f}, 1}));
    return smack_add_wall(game, (smack_wall){{5.4f, SMACK_MIDDLE.y}, {0.6f, 0.6f}, 1});
}

static scrap_result spout(smack_game *game) {
    smack_room *room = game->room;
    bool opening = room->turn < room->seat_count;
    scrap_timer_start(&room->next, kit_ticks(opening ? 0.15f : 1.9f - 0.25f * (float)room->seat_count));
    smack_thing_kind kind = pattern[room->turn % SCRAP_COUNT_OF(pattern)];
    if (kind == SMACK_STAR && smack_count_items(game, SMACK_STAR) > room->seat_count + 1)
        kind = smack_count_items(game, SMACK_GOLD) == 0 ? SMACK_GOLD : SMACK_THING_KINDS;
    if (kind == SMACK_THING_KINDS)
        return SCRAP_OK;
    room->turn++;
    scrap_vec2 velocity = scrap_rng_in_ring(smack_rng(game), 2, 5);
    return smack_spawn(game, kind, SMACK_MIDDLE, scrap_vec2_scale(velocity, kind == SMACK_GOLD ? 0.3f : 1),
                       NULL);
}

static scrap_result swallow(smack_game *game, const smack_spot *portal, smack_item *item) {
    int32_t points = item->kind == SMACK_STAR ? 1 : item->kind == SMACK_GOLD ? 3 : -2;
    if (points < 0 && item->last_seat != portal->seat)
        smack_award(game, item->last_seat, SMACK_SPECIAL_PARCEL);
    smack_give_cue(game, SMACK_CUE_SCORE, portal->seat, item->number, portal->at, (float)points);
    smack_remove(game, item);
    int32_t tally = game->room->tallies[portal->seat] + points;
    return smack_set_tally(game, portal->seat, tally > 0 ? tally : 0);
}

/* A portal draws in what comes near, so that a throw need not be exact. */
static scrap_result visit_portals(smack_game *game, smack_item *item) {
    const smack_room *room = game->room;
    for (const smack_spot *portal = &room->spots[FIRST_PORTAL]; portal < room->spots + room->spot_count;
         portal++) {
        scrap_vec2 way = scrap_vec2_sub(portal->at, smack_item_position(game, item));
        float distance = scrap_vec2_length(way);
        if (distance < portal->radius)
            return swallow(game, portal, item);
        if (distance < 1.7f * portal->radius)
            smack_accelerate(game, item, scrap_vec2_scale(way, 8 / distance));
    }
    return SCRAP_OK;
}

static scrap_result play(smack_game *game) {
    if (scrap_timer_step(&game->room->next))
        SCRAP_TRY(spout(game));
    for (smack_item *item = NULL; (item = smack_next_item(game, item));) {
        if (item->kind == SMACK_JUNK && item->age > JUNK_LIFE && smack_holder(game, item) == SMACK_NOBODY)
            smack_remove(game, item);
        else
            SCRAP_TRY(visit_portals(game, item));
    }
    return SCRAP_OK;
}

const smack_minigame_rules smack_star_haul = {
    .row = {.min_players = 1, .max_players = SMACK_SEATS, .seconds = 45},
    .open = open_room,
    .play = play,
    .start = start};
