/* Leak Patrol: meteors hole the hull. A palm stops a leak for now and a cork for good. Keep some air. */
#include "parts.h"

enum {
    DISPENSERS = 2,
    SECONDS = 45,
    PLACING_TRIES = 8
};

#define WARNING_SECONDS 1.0f
#define SEALING_DISTANCE 0.6f
#define SUCTION_DISTANCE 1.6f

/* By the number of players: the mean seconds between meteors, and the air that one leak takes a second. */
static const float meteor_seconds[SMACK_SEATS] = {3.5f, 1.9f, 1.35f, 1.1f};
static const float leak_rate[SMACK_SEATS] = {0.013f, 0.011f, 0.009f, 0.008f};

static scrap_result open_room(smack_game *game) {
    smack_add_spot(game->room, SMACK_SPOT_SOURCE, scrap_v2(-7, SMACK_MIDDLE.y), 0.6f);
    smack_add_spot(game->room, SMACK_SPOT_SOURCE, scrap_v2(7, SMACK_MIDDLE.y), 0.6f);
    game->room->gauge = 1;
    scrap_timer_start(&game->room->next, 1);
    return SCRAP_OK;
}

static bool is_crowded(const smack_room *room, scrap_vec2 at) {
    for (const smack_spot *spot = room->spots; spot < room->spots + room->spot_count; spot++)
        if (scrap_vec2_distance(spot->at, at) < (spot->kind == SMACK_SPOT_PATCH ? 1 : 2.2f))
            return true;
    return false;
}

/* With no spot to spare, the oldest patch gives way. SMACK_MAX_SPOTS if there is none. */
static uint32_t spare_spot(smack_room *room) {
    if (room->spot_count < SMACK_MAX_SPOTS)
        return room->spot_count++;
    uint32_t oldest = SMACK_MAX_SPOTS;
    for (uint32_t i = 0; i < SMACK_MAX_SPOTS; i++)
        if (room->spots[i].kind == SMACK_SPOT_PATCH &&
            (oldest == SMACK_MAX_SPOTS || room->spot_ticks[i] > room->spot_ticks[oldest]))
            oldest = i;
    return oldest;
}

/* They come ever faster, and the last ten seconds are a storm that nobody keeps up with. */
static void send_meteor(smack_game *game) {
    smack_room *room = game->room;
    float wait =
        meteor_seconds[room->seat_count - 1] * scrap_lerp(1.25f, 0.35f, room->progress * room->progress);
    scrap_timer_start(&room->next, kit_ticks(wait * scrap_rng_range(smack_rng(game), 0.7f, 1.3f)));
    scrap_vec2 at;
    uint32_t tries = 0;
    do {
        at.x = scrap_rng_range(smack_rng(game), -7.6f, 7.6f);
        at.y = scrap_rng_range(smack_rng(game), 1.2f, SMACK_ROOM_HEIGHT - 1.2f);
    } while (is_crowded(room, at) && ++tries < PLACING_TRIES);
    uint32_t index = spare_spot(room);
    if (index == SMACK_MAX_SPOTS)
        return;
    room->spots[index] =
        (smack_spot){.kind = SMACK_SPOT_WARNING, .seat = SMACK_NOBODY, .at = at, .end = at, .radius = 0.5f};
    room->spot_ticks[index] = 0;
    smack_give_cue(game, SMACK_CUE_METEOR, SMACK_NOBODY, ++room->turn, at, 1);
}

static scrap_result dispense(smack_game *game, uint32_t ticks) {
    const uint32_t period = KIT_TICK_RATE / 2;
    if (ticks % period != 0 || smack_count_items(game, SMACK_CORK) >= game->room->seat_count + 2)
        return SCRAP_OK;
    scrap_vec2 at = game->room->spots[scrap_rng_below(smack_rng(game), DISPENSERS)].at;
    scrap_vec2 velocity = scrap_rng_in_circle(smack_rng(game), 4);
    velocity.x -= at.x * 0.6f;
    return smack_spawn(game, SMACK_CORK, at, velocity, NULL);
}

/* A leak draws loose corks in, so a throw need only come near. */
static scrap_result suck(smack_game *game, uint32_t index) {
    smack_room *room = game->room;
    smack_spot *leak = &room->spots[index];
    for (smack_item *cork = NULL; (cork = smack_next_item(game, cork));) {
        scrap_vec2 way = scrap_vec2_sub(leak->at, smack_item_position(game, cork));
        float distance = scrap_vec2_length(way);
        uint32_t seat = cork->last_seat;
        if (seat == SMACK_NOBODY || distance > SUCTION_DISTANCE)
            continue;
        if (distance > SEALING_DISTANCE) {
            smack_accelerate(game, cork, scrap_vec2_scale(way, 12 * leak->level / distance));
            continue;
        }
        smack_give_cue(game, SMACK_CUE_SEAL, seat, cork->number, leak->at, 1);
        smack_remove(game, cork);
        *leak = (smack_spot){SMACK_SPOT_PATCH, seat, 0, leak->at, leak->at, leak->radius, 0};
        room->spot_ticks[index] = 0;
        return smack_set_tally(game, seat, room->tallies[seat] + 1);
    }
    return SCRAP_OK;
}

static bool is_covered(const smack_game *game, const smack_spot *leak) {
    for (uint32_t place = 0; place < game->room->seat_count; place++)
        if (smack_touches(game, game->room->seats[place], leak))
            return true;
    return false;
}

static void draw_near(smack_game *game, uint32_t index) {
    smack_spot *spot = &game->room->spots[index];
    spot->level = (float)game->room->spot_ticks[index] / (WARNING_SECONDS * KIT_TICK_RATE);
    if (spot->level < 1)
        return;
    spot->kind = SMACK_SPOT_LEAK;
    smack_give_cue(game, SMACK_CUE_LEAK, SMACK_NOBODY, index, spot->at, 1);
}

static scrap_result play(smack_game *game) {
    smack_room *room = game->room;
    scrap_contest_status status = scrap_contest_get_status(game->contest);
    room->progress = status.seconds / SECONDS;
    if (scrap_timer_step(&room->next))
        send_meteor(game);
    SCRAP_TRY(dispense(game, status.ticks));
    float blowing = 0;
    for (uint32_t i = DISPENSERS; i < room->spot_count; i++) {
        smack_spot *spot = &room->spots[i];
        room->spot_ticks[i]++;
        if (spot->kind == SMACK_SPOT_WARNING)
            draw_near(game, i);
        if (spot->kind != SMACK_SPOT_LEAK)
            continue;
        spot->level = is_covered(game, spot) ? 0 : 1;
        blowing += spot->level;
        SCRAP_TRY(suck(game, i));
    }
    if (!smack_drain(game, blowing * leak_rate[room->seat_count - 1] / KIT_TICK_RATE))
        return smack_finish(game, false);
    return scrap_contest_set_goal_met(game->contest, true);
}

static bool excels(const smack_room *room, uint32_t seat) {
    (void)seat;
    return room->gauge > 0.5f;
}

const smack_minigame_rules smack_leak_patrol = {.row = {.min_players = 1,
                                                        .max_players = SMACK_SEATS,
                                                        .seconds = SECONDS,
                                                        .flags = SCRAP_MINIGAME_COOPERATIVE},
                                                .open = open_room,
                                                .play = play,
                                                .excels = excels,
                                                .achievement = SMACK_AIRTIGHT};
