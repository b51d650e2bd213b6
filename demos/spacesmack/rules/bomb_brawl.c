/* Bomb Brawl: keep the bombs out of your area. The fewest bursts win. */
#include "parts.h"

/* Nine in all, so that two players cannot draw. */
static const uint32_t volleys[] = {1, 1, 1, 2, 2, 2};
enum {
    BOMBS = 9
};

#define BLAST_RADIUS 2.6f
#define W SMACK_ROOM_HALF_WIDTH
#define H SMACK_ROOM_HEIGHT
#define FORK (H * 5 / 6) /* Where three areas of one size meet the side walls. */

typedef struct area {
    uint32_t count;
    scrap_vec2 corners[SMACK_MAX_AREA_POINTS];
} area;

static const area areas[SMACK_SEATS - 1][SMACK_SEATS] = {
    {{4, {{-W, 0}, {0, 0}, {0, H}, {-W, H}}}, {4, {{0, 0}, {W, 0}, {W, H}, {0, H}}}},
    {{4, {{-W, 0}, {0, 0}, {0, H / 2}, {-W, FORK}}},
     {4, {{0, 0}, {W, 0}, {W, FORK}, {0, H / 2}}},
     {5, {{0, H / 2}, {W, FORK}, {W, H}, {-W, H}, {-W, FORK}}}},
    {{4, {{-W, H / 2}, {0, H / 2}, {0, H}, {-W, H}}},
     {4, {{0, H / 2}, {W, H / 2}, {W, H}, {0, H}}},
     {4, {{-W, 0}, {0, 0}, {0, H / 2}, {-W, H / 2}}},
     {4, {{0, 0}, {W, 0}, {W, H / 2}, {0, H / 2}}}},
};

uint32_t smack_area(uint32_t places, uint32_t place, scrap_vec2 corners[SMACK_MAX_AREA_POINTS]) {
    const area *found = &areas[places - 2][place];
    for (uint32_t i = 0; i < found->count; i++)
        corners[i] = found->corners[i];
    return found->count;
}

static scrap_vec2 start(const smack_room *room, uint32_t place) {
    const area *own = &areas[room->seat_count - 2][place];
    scrap_vec2 sum = {0, 0};
    for (uint32_t i = 0; i < own->count; i++)
        sum = scrap_vec2_add(sum, own->corners[i]);
    return scrap_vec2_scale(sum, 1 / (float)own->count);
}

static scrap_result open_room(smack_game *game) {
    smack_add_spot(game->room, SMACK_SPOT_SOURCE, SMACK_MIDDLE, 0.7f);
    scrap_timer_start(&game->room->next, 1);
    return SCRAP_OK;
}

/* Bombs drift towards whoever leads, which keeps a round close. */
static uint32_t leading_place(smack_game *game) {
    const smack_room *room = game->room;
    uint32_t first = scrap_rng_below(smack_rng(game), room->seat_count), best = first;
    for (uint32_t i = 1; i < room->seat_count; i++) {
        uint32_t place = (first + i) % room->seat_count;
        if (room->tallies[room->seats[place]] < room->tallies[room->seats[best]])
            best = place;
    }
    return best;
}

static scrap_result light_bombs(smack_game *game) {
    smack_room *room = game->room;
    scrap_vec2 way = scrap_vec2_direction(SMACK_MIDDLE, start(room, leading_place(game)));
    uint32_t fuse = kit_ticks(scrap_rng_range(smack_rng(game), 4.5f, 6.5f));
    for (uint32_t i = 0; i < volleys[room->turn]; i++) {
        scrap_vec2 velocity = scrap_vec2_add_scaled(scrap_rng_in_circle(smack_rng(game), 1), way, i ? -3 : 3);
        smack_item *bomb;
        SCRAP_TRY(smack_spawn(game, SMACK_BOMB, scrap_vec2_add_scaled(SMACK_MIDDLE, velocity, 0.2f), velocity,
                              &bomb));
        if (bomb)
            bomb->ticks = fuse + i * kit_ticks(1.5f);
    }
    room->turn++;
    return SCRAP_OK;
}

static scrap_result burst(smack_game *game, smack_item *bomb) {
    smack_room *room = game->room;
    scrap_vec2 at = smack_item_position(game, bomb);
    uint32_t loser = room->seats[0];
    for (uint32_t place = 0; place < room->seat_count; place++) {
        uint32_t seat = room->seats[place];
        const area *own = &areas[room->seat_count - 2][place];
        if (smack_in_area(own->corners, own->count, at))
            loser = seat;
        scrap_vec2 away = scrap_vec2_sub(scrap_grip_get_status(game->hands, room->grips[seat]).center, at);
        if (scrap_vec2_length(away) < BLAST_RADIUS)
            SCRAP_TRY(scrap_grip_knock(game->hands, room->grips[seat],
                                       scrap_vec2_scale(scrap_vec2_normalize(away), 16), 0.6f));
    }
    smack_give_cue(game, SMACK_CUE_BURST, loser, bomb->number, at, 1);
    smack_remove(game, bomb);
    room->progress = scrap_min(room->progress + 1.0f / BOMBS, 1);
    if (smack_count_items(game, SMACK_BOMB) == 0)
        scrap_timer_start(&room->next, kit_ticks(1.2f));
    return smack_set_tally(game, loser, room->tallies[loser] + 1);
}

static void beep(smack_game *game, const smack_item *bomb) {
    uint32_t period = bomb->ticks > 3 * KIT_TICK_RATE ? 60 : bomb->ticks > KIT_TICK_RATE ? 20 : 10;
    if (bomb->ticks % period == 0)
        smack_give_cue(game, SMACK_CUE_FUSE, SMACK_NOBODY, bomb->number, smack_item_position(game, bomb),
                       (float)bomb->age / (float)(bomb->age + bomb->ticks));
}

static scrap_result play(smack_game *game) {
    for (smack_item *bomb = NULL; (bomb = smack_next_item(game, bomb));) {
        if (--bomb->ticks == 0)
            SCRAP_TRY(burst(game, bomb));
        else
            beep(game, bomb);
    }
    if (!scrap_timer_step(&game->room->next))
        return SCRAP_OK;
    return game->room->turn < SCRAP_COUNT_OF(volleys) ? light_bombs(game)
                                                      : scrap_contest_finish(game->contest);
}

static bool excels(const smack_room *room, uint32_t seat) {
    return room->tallies[seat] == 0;
}

const smack_minigame_rules smack_bomb_brawl = {
    .row = {.min_players = 2, .max_players = SMACK_SEATS, .flags = SCRAP_MINIGAME_LOW_WINS},
    .grip_flags = SCRAP_GRIP_SINGLE,
    .open = open_room,
    .play = play,
    .start = start,
    .excels = excels,
    .achievement = SMACK_UNSCATHED};
