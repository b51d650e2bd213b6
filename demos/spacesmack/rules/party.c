/* The lobby's buttons, and what each phase of the party does to the room. */
#include "parts.h"

enum {
    LAST_SECONDS = 5,
    CONFETTI_TICKS = 12,
    CONFETTI_STARS = 20
};

static uint32_t flags_of(const smack_game *game, uint32_t seat) {
    return scrap_contest_get_seat(game->contest, seat).flags;
}

static bool has_person(const smack_game *game, uint32_t seat) {
    return (flags_of(game, seat) & (SCRAP_SEAT_JOINED | SCRAP_SEAT_BOT)) == SCRAP_SEAT_JOINED;
}

static scrap_vec2 lobby_place(uint32_t seat) {
    return scrap_v2(((float)seat - 1.5f) * 4.5f, 4);
}

static scrap_result join(smack_game *game, uint32_t seat, uint32_t flags) {
    SCRAP_TRY(scrap_contest_join(game->contest, seat, flags));
    smack_give_cue(game, SMACK_CUE_JOIN, seat, 0, lobby_place(seat), 0);
    return smack_give_hands(game, seat, lobby_place(seat));
}

static scrap_result leave(smack_game *game, uint32_t seat) {
    smack_give_cue(game, SMACK_CUE_LEAVE, seat, 0, lobby_place(seat), 0);
    SCRAP_TRY(scrap_grip_destroy(game->hands, game->room->grips[seat]));
    game->room->grips[seat] = (scrap_grip_id){0};
    return scrap_contest_leave(game->contest, seat);
}

/* Bots fill the seats from the last, which leaves the first for people. */
static scrap_result add_bot(smack_game *game) {
    for (uint32_t seat = SMACK_SEATS; seat-- > 0;)
        if (!flags_of(game, seat))
            return join(game, seat, SCRAP_SEAT_BOT);
    return SCRAP_OK;
}

static scrap_result remove_bot(smack_game *game) {
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (flags_of(game, seat) & SCRAP_SEAT_BOT)
            return leave(game, seat);
    return SCRAP_OK;
}

/* A bot in the seat moves over, if there is room. */
static scrap_result sit_down(smack_game *game, uint32_t seat) {
    bool taken = flags_of(game, seat) != 0;
    if (taken)
        SCRAP_TRY(leave(game, seat));
    SCRAP_TRY(join(game, seat, 0));
    return taken ? add_bot(game) : SCRAP_OK;
}

static scrap_result get_ready(smack_game *game, uint32_t seat) {
    if (!(flags_of(game, seat) & SCRAP_SEAT_READY))
        smack_give_cue(game, SMACK_CUE_READY, seat, 0, lobby_place(seat), 0);
    return scrap_contest_set_ready(game->contest, seat, true);
}

scrap_result smack_press_buttons(smack_game *game, uint32_t seat, uint32_t pressed) {
    uint32_t phase = scrap_contest_get_status(game->contest).phase, flags = flags_of(game, seat);
    bool seated = has_person(game, seat);
    bool waits = phase <= SCRAP_CONTEST_CARD || phase >= SCRAP_CONTEST_STANDINGS;
    if (pressed & SMACK_CONFIRM && seated && waits)
        return get_ready(game, seat);
    if (phase != SCRAP_CONTEST_LOBBY)
        return SCRAP_OK;
    if (!seated)
        return pressed & SMACK_CONFIRM ? sit_down(game, seat) : SCRAP_OK;
    if (pressed & SMACK_BACK)
        return flags & SCRAP_SEAT_READY ? scrap_contest_set_ready(game->contest, seat, false)
                                        : leave(game, seat);
    if (pressed & SMACK_ADD_BOT)
        return add_bot(game);
    return pressed & SMACK_REMOVE_BOT ? remove_bot(game) : SCRAP_OK;
}

scrap_result smack_stand_in(smack_game *game, uint32_t seat) {
    if (!has_person(game, seat))
        return SCRAP_OK;
    return scrap_contest_get_status(game->contest).phase == SCRAP_CONTEST_LOBBY
               ? leave(game, seat)
               : smack_press_buttons(game, seat, SMACK_CONFIRM);
}

static void count_round(smack_game *game) {
    const smack_minigame_rules *rules = smack_rooms[game->room->kind];
    game->run->counts[SMACK_COUNT_MINIGAME]++;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        scrap_contest_seat result = scrap_contest_get_seat(game->contest, seat);
        if (!(result.flags & SCRAP_SEAT_BOT))
            game->run->score += result.round_points;
        if (result.flags & SCRAP_SEAT_WON_ROUND && rules->excels && rules->excels(game->room, seat))
            smack_award(game, seat, rules->achievement);
    }
}

static void count_party(smack_game *game, uint32_t rounds) {
    game->run->counts[SMACK_COUNT_PARTY]++;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++) {
        scrap_contest_seat result = scrap_contest_get_seat(game->contest, seat);
        if (result.flags & SCRAP_SEAT_WINNER)
            smack_award(game, seat, SMACK_CHAMPION);
        if (result.wins == rounds)
            smack_award(game, seat, SMACK_CLEAN_SWEEP);
    }
}

static scrap_result begin_phase(smack_game *game, const scrap_contest_event *event) {
    smack_give_cue(game, SMACK_CUE_PHASE, SMACK_NOBODY, event->phase, SMACK_MIDDLE, (float)event->phase);
    switch (event->phase) {
    case SCRAP_CONTEST_CARD:
        return smack_open_room(game, (smack_minigame)event->minigame);
    case SCRAP_CONTEST_RESULT:
        count_round(game);
        return SCRAP_OK;
    case SCRAP_CONTEST_WINNER:
        count_party(game, event->round);
        return SCRAP_OK;
    case SCRAP_CONTEST_LOBBY:
    case SCRAP_CONTEST_STANDINGS:
        return smack_open_room(game, SMACK_PLAYGROUND);
    default:
        return SCRAP_OK;
    }
}

static void count_down(smack_game *game, const scrap_contest_status *status) {
    uint32_t left = kit_ticks(status->seconds_left), seconds = left / KIT_TICK_RATE;
    bool counts = status->phase == SCRAP_CONTEST_COUNTDOWN || status->phase == SCRAP_CONTEST_PLAY;
    if (counts && left % KIT_TICK_RATE == 0 && seconds >= 1 && seconds <= LAST_SECONDS)
        smack_give_cue(game, SMACK_CUE_COUNT, SMACK_NOBODY, seconds, SMACK_MIDDLE, (float)seconds);
}

static scrap_result rain_stars(smack_game *game, uint32_t ticks) {
    if (ticks % CONFETTI_TICKS != 0 || ticks > CONFETTI_STARS * CONFETTI_TICKS)
        return SCRAP_OK;
    scrap_vec2 at = {scrap_rng_range(smack_rng(game), -8, 8), SMACK_ROOM_HEIGHT - 1};
    return smack_spawn(game, ticks % (4 * CONFETTI_TICKS) ? SMACK_STAR : SMACK_GOLD, at, scrap_v2(0, 0),
                       NULL);
}

static bool anyone_has_won(const smack_game *game) {
    uint32_t flags = 0;
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        flags |= flags_of(game, seat);
    return flags & SCRAP_SEAT_WINNER;
}

scrap_result smack_step_party(smack_game *game) {
    scrap_contest_status status = scrap_contest_get_status(game->contest);
    count_down(game, &status);
    if (status.phase == SCRAP_CONTEST_PLAY)
        SCRAP_TRY(smack_rooms[game->room->kind]->play(game));
    if (anyone_has_won(game))
        SCRAP_TRY(rain_stars(game, status.ticks));
    SCRAP_TRY(scrap_contest_step(game->contest));
    scrap_contest_event event;
    for (uint32_t i = 0; scrap_contest_events(game->contest, i, &event, 1); i++)
        SCRAP_TRY(begin_phase(game, &event));
    return SCRAP_OK;
}
