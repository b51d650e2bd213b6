#include <scrapcore/contest.h>

#include "rules/parts.h"

enum {
    MAX_MINIGAMES = 64,
    MAX_ROUNDS = 1000,
    MAX_POINTS = 1000000
};

typedef struct contest_state {
    scrap_rng rng;
    uint64_t played; /* A bit for each minigame that has had its turn. */
    uint32_t phase, round, ticks;
    uint32_t left; /* Steps to the end of the phase; 0 if no clock runs. */
    uint32_t minigame, chosen;
    uint32_t goal_met;
    uint32_t all_ready; /* The lobby's clock is the short one. */
    scrap_contest_seat seats[SCRAP_MAX_CONTEST_SEATS];
} contest_state;

struct scrap_contest {
    scrap_sim *sim;
    scrap_contest_def def;
    contest_state *state;
    sc_events events;
};

static const scrap_contest_def default_def = {.seats = 4,
                                              .min_players = 1,
                                              .rounds = 5,
                                              .tie_breaks = 1,
                                              .goal_points = 3,
                                              .place_points = {5, 3, 2, 1},
                                              .start_seconds = 3,
                                              .lobby_seconds = 30,
                                              .card_seconds = 15,
                                              .countdown_seconds = 3,
                                              .result_seconds = 3,
                                              .standings_seconds = 8,
                                              .winner_seconds = 15,
                                              .glance_seconds = 2};

static const scrap_field state_fields[] = {
    SCRAP_FIELD(contest_state, rng, SCRAP_FIELD_U64),
    SCRAP_FIELD(contest_state, played, SCRAP_FIELD_U64),
    SCRAP_FIELD(contest_state, phase, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, round, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, ticks, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, left, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, minigame, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, chosen, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, goal_met, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, all_ready, SCRAP_FIELD_U32),
    SCRAP_FIELD(contest_state, seats, SCRAP_FIELD_U32),
};

#define FOR_SEATS(seat, contest)                                                                             \
    for (scrap_contest_seat * (seat) = (contest)->state->seats;                                              \
         (seat) < (contest)->state->seats + (contest)->def.seats; (seat)++)

void scrap_contest_def_init(scrap_contest_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

/* A bit for each minigame that takes this many players and has none of the flags `without`. */
static uint64_t fitting(const scrap_contest_def *def, uint32_t players, uint32_t without) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < def->minigame_count; i++) {
        const scrap_minigame *row = &def->minigames[i];
        if (players >= row->min_players && players <= row->max_players && !(row->flags & without))
            bits |= (uint64_t)1 << i;
    }
    return bits;
}

static scrap_result read_minigames(scrap_sim *sim, scrap_contest_def *def) {
    scrap_result result;
    sc_table table = {"minigames", def->minigames, def->minigame_count, 1, def->minigame_size};
    def->minigames = sc_table_own(sim, table, sizeof *def->minigames, &result);
    if (!def->minigames)
        return result;
    for (uint32_t i = 0; i < def->minigame_count; i++) {
        const scrap_minigame *row = &def->minigames[i];
        SC_REQUIRE(sim, row->min_players >= 1 && row->max_players >= row->min_players,
                   "minigames[%u] takes %u to %u players; it must take at least 1.", i, row->min_players,
                   row->max_players);
        SC_REQUIRE(sim, sc_within(row->seconds, 0, SC_MAX_SECONDS),
                   "minigames[%u].seconds is %g; it must be 0 to 1e5.", i, (double)row->seconds);
        SC_REQUIRE(sim, row->flags <= (SCRAP_MINIGAME_COOPERATIVE | SCRAP_MINIGAME_LOW_WINS),
                   "minigames[%u].flags has an unknown bit.", i);
        sc_setup_mix(sim, row, sizeof *row);
    }
    for (uint32_t players = def->min_players; players <= def->seats; players++)
        SC_REQUIRE(sim, fitting(def, players, 0), "minigames has none for %u players.", players);
    return SCRAP_OK;
}

static scrap_result build_contest(scrap_sim *sim, scrap_contest_def *def, scrap_contest **made) {
    SC_TRY(read_minigames(sim, def));
    sc_setup_mix(sim, &def->seats,
                 offsetof(scrap_contest_def, minigames) - offsetof(scrap_contest_def, seats));
    scrap_contest *contest = sc_own(sim, sizeof *contest);
    if (!contest)
        return SCRAP_ERROR_MEMORY;
    *contest = (scrap_contest){.sim = sim, .def = *def};
    scrap_state_def state = SCRAP_STATE_DEF("contest", contest_state, state_fields);
    void *block;
    SC_TRY(scrap_block_create(sim, &state, &block));
    SC_TRY(sc_events_init(sim, &contest->events, sizeof(scrap_contest_event), SC_RESERVED_EVENTS));
    contest->state = block;
    *contest->state = (contest_state){
        .rng = sc_system_rng(sim), .minigame = SCRAP_NO_MINIGAME, .chosen = SCRAP_NO_MINIGAME};
    *made = contest;
    return SCRAP_OK;
}

static scrap_result check_def(const scrap_sim *sim, const scrap_contest_def *def) {
    SC_REQUIRE_COUNT(sim, def, minigame_count, 1, MAX_MINIGAMES);
    SC_REQUIRE_COUNT(sim, def, seats, 1, SCRAP_MAX_CONTEST_SEATS);
    SC_REQUIRE_COUNT(sim, def, min_players, 1, def->seats);
    SC_REQUIRE_COUNT(sim, def, rounds, 1, MAX_ROUNDS);
    SC_REQUIRE_COUNT(sim, def, tie_breaks, 0, MAX_ROUNDS);
    SC_REQUIRE_COUNT(sim, def, goal_points, 0, MAX_POINTS);
    for (uint32_t place = 0; place < SCRAP_MAX_CONTEST_SEATS; place++)
        SC_REQUIRE_COUNT(sim, def, place_points[place], 0, MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, start_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, lobby_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, card_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, countdown_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, result_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, standings_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, winner_seconds, 0, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, glance_seconds, 0, SC_MAX_SECONDS);
    return SCRAP_OK;
}

scrap_result scrap_contest_create(scrap_sim *sim, const scrap_contest_def *def, scrap_contest **contest) {
    scrap_contest_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, contest);
    SC_TRY(check_def(sim, &own));
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_contest(sim, &own, contest));
}

/* The seats whose bits under `mask` are `flags`. */
static uint32_t count_where(const scrap_contest *contest, uint32_t mask, uint32_t flags) {
    uint32_t count = 0;
    FOR_SEATS(seat, contest) {
        count += (seat->flags & mask) == flags;
    }
    return count;
}

static uint32_t count_with(const scrap_contest *contest, uint32_t flags) {
    return count_where(contest, flags, flags);
}

static uint32_t count_people(const scrap_contest *contest, bool ready) {
    return count_where(contest, SCRAP_SEAT_JOINED | SCRAP_SEAT_BOT | SCRAP_SEAT_READY,
                       SCRAP_SEAT_JOINED | (ready ? SCRAP_SEAT_READY : 0));
}

static uint32_t clock_of(const scrap_contest *contest, float seconds) {
    return sc_max_u32(scrap_seconds_to_ticks(contest->sim, seconds), 1);
}

static scrap_result begin_phase(scrap_contest *contest, scrap_contest_phase phase, uint32_t left) {
    contest_state *state = contest->state;
    state->phase = phase;
    state->ticks = state->all_ready = 0;
    state->left = left;
    FOR_SEATS(seat, contest) {
        seat->flags &= ~(uint32_t)SCRAP_SEAT_READY;
    }
    scrap_contest_event event = {SCRAP_CONTEST_PHASE_BEGAN, phase, state->minigame, state->round};
    return sc_events_push(&contest->events, &event);
}

static void rank(scrap_contest *contest) {
    FOR_SEATS(seat, contest) {
        if (!seat->flags)
            continue;
        seat->place = 1;
        FOR_SEATS(other, contest) {
            seat->place += other->points > seat->points;
        }
    }
}

/* Every minigame that fits has its turn before any has a second, and none runs twice in a row. */
static uint32_t draw_minigame(contest_state *state, uint64_t fit) {
    if (state->chosen != SCRAP_NO_MINIGAME && fit >> state->chosen & 1)
        return state->chosen;
    uint64_t fresh = fit & ~state->played;
    if (!fresh) {
        state->played &= ~fit;
        uint64_t last = state->minigame == SCRAP_NO_MINIGAME ? 0 : (uint64_t)1 << state->minigame;
        fresh = fit == last ? fit : fit & ~last;
    }
    float odds[MAX_MINIGAMES];
    for (uint32_t i = 0; i < MAX_MINIGAMES; i++)
        odds[i] = (float)(fresh >> i & 1);
    return scrap_rng_weighted(&state->rng, odds, MAX_MINIGAMES);
}

static scrap_result begin_round(scrap_contest *contest, uint64_t fit, bool leaders_only) {
    contest_state *state = contest->state;
    state->minigame = draw_minigame(state, fit);
    state->played |= (uint64_t)1 << state->minigame;
    state->chosen = SCRAP_NO_MINIGAME;
    state->round++;
    state->goal_met = 0;
    FOR_SEATS(seat, contest) {
        seat->flags &= SCRAP_SEAT_JOINED | SCRAP_SEAT_BOT;
        if (seat->flags && (!leaders_only || seat->place == 1))
            seat->flags |= SCRAP_SEAT_PLAYING;
        seat->score = 0;
        seat->round_place = seat->round_points = 0;
    }
    return begin_phase(contest, SCRAP_CONTEST_CARD, clock_of(contest, contest->def.card_seconds));
}

static void judge_by_score(scrap_contest *contest, scrap_contest_seat *seat, bool low_wins) {
    uint32_t beaten = 0;
    FOR_SEATS(other, contest) {
        if (!(other->flags & SCRAP_SEAT_PLAYING) || other->score == seat->score)
            continue;
        if ((other->score < seat->score) == low_wins)
            seat->round_place++;
        else
            beaten++;
    }
    bool won = seat->round_place == 1 && beaten > 0;
    seat->flags |= won ? SCRAP_SEAT_WON_ROUND : 0;
    bool tie_break = contest->state->round > contest->def.rounds;
    seat->round_points = tie_break ? won : contest->def.place_points[seat->round_place - 1];
}

static scrap_result end_play(scrap_contest *contest) {
    uint32_t flags = contest->def.minigames[contest->state->minigame].flags;
    bool by_goal = flags & SCRAP_MINIGAME_COOPERATIVE || count_with(contest, SCRAP_SEAT_PLAYING) == 1;
    FOR_SEATS(seat, contest) {
        if (!(seat->flags & SCRAP_SEAT_PLAYING))
            continue;
        seat->round_place = 1;
        if (!by_goal) {
            judge_by_score(contest, seat, flags & SCRAP_MINIGAME_LOW_WINS);
        } else if (contest->state->goal_met) {
            seat->flags |= SCRAP_SEAT_WON_ROUND;
            seat->round_points = contest->def.goal_points;
        }
        seat->points += seat->round_points;
        seat->wins += (seat->flags & SCRAP_SEAT_WON_ROUND) != 0;
    }
    rank(contest);
    return begin_phase(contest, SCRAP_CONTEST_RESULT, clock_of(contest, contest->def.result_seconds));
}

static scrap_result crown(scrap_contest *contest) {
    bool alone = count_with(contest, SCRAP_SEAT_JOINED) == 1;
    FOR_SEATS(seat, contest) {
        if (seat->place == 1 && (!alone || 2 * seat->wins > contest->state->round))
            seat->flags |= SCRAP_SEAT_WINNER;
    }
    return begin_phase(contest, SCRAP_CONTEST_WINNER, clock_of(contest, contest->def.winner_seconds));
}

static scrap_result end_standings(scrap_contest *contest) {
    const scrap_contest_def *def = &contest->def;
    uint32_t players = count_with(contest, SCRAP_SEAT_JOINED), round = contest->state->round;
    if (players < def->min_players)
        return crown(contest);
    if (round < def->rounds)
        return begin_round(contest, fitting(def, players, 0), false);
    uint32_t leaders = 0;
    FOR_SEATS(seat, contest) {
        leaders += seat->place == 1;
    }
    uint64_t fit = fitting(def, leaders, SCRAP_MINIGAME_COOPERATIVE);
    if (leaders > 1 && fit && round < def->rounds + def->tie_breaks)
        return begin_round(contest, fit, true);
    return crown(contest);
}

static scrap_result reopen_lobby(scrap_contest *contest) {
    FOR_SEATS(seat, contest) {
        *seat = (scrap_contest_seat){.flags = seat->flags & (SCRAP_SEAT_JOINED | SCRAP_SEAT_BOT)};
    }
    rank(contest);
    contest_state *state = contest->state;
    state->played = state->round = state->goal_met = 0;
    state->minigame = SCRAP_NO_MINIGAME;
    return begin_phase(contest, SCRAP_CONTEST_LOBBY, 0);
}

scrap_result scrap_contest_move_on(scrap_contest *contest) {
    SC_REQUIRE_SYSTEM(contest);
    const scrap_contest_def *def = &contest->def;
    uint32_t players = count_with(contest, SCRAP_SEAT_JOINED);
    switch (contest->state->phase) {
    case SCRAP_CONTEST_LOBBY:
        if (players < def->min_players)
            return SC_FAIL(contest->sim, SCRAP_ERROR_REFUSED, "%u players have joined; it takes %u.", players,
                           def->min_players);
        return begin_round(contest, fitting(def, players, 0), false);
    case SCRAP_CONTEST_CARD:
        return begin_phase(contest, SCRAP_CONTEST_COUNTDOWN, clock_of(contest, def->countdown_seconds));
    case SCRAP_CONTEST_COUNTDOWN:
        return begin_phase(
            contest, SCRAP_CONTEST_PLAY,
            scrap_seconds_to_ticks(contest->sim, def->minigames[contest->state->minigame].seconds));
    case SCRAP_CONTEST_PLAY:
        return end_play(contest);
    case SCRAP_CONTEST_RESULT:
        return begin_phase(contest, SCRAP_CONTEST_STANDINGS, clock_of(contest, def->standings_seconds));
    case SCRAP_CONTEST_STANDINGS:
        return end_standings(contest);
    default:
        return reopen_lobby(contest);
    }
}

static void wind_lobby_clock(scrap_contest *contest) {
    contest_state *state = contest->state;
    const scrap_contest_def *def = &contest->def;
    bool wanted =
        count_people(contest, true) > 0 && count_with(contest, SCRAP_SEAT_JOINED) >= def->min_players;
    bool all_ready = wanted && count_people(contest, false) == 0;
    if (!wanted)
        state->left = 0;
    else if (state->left == 0 || all_ready != state->all_ready)
        state->left = clock_of(contest, all_ready ? def->start_seconds : def->lobby_seconds);
    state->all_ready = all_ready;
}

static bool all_have_seen_enough(const scrap_contest *contest) {
    uint32_t phase = contest->state->phase;
    return (phase == SCRAP_CONTEST_CARD || phase >= SCRAP_CONTEST_STANDINGS) &&
           count_people(contest, false) == 0 &&
           contest->state->ticks >= clock_of(contest, contest->def.glance_seconds);
}

scrap_result scrap_contest_step(scrap_contest *contest) {
    SC_REQUIRE_SYSTEM(contest);
    SC_TRY(SC_IN_TICK(contest->sim));
    contest_state *state = contest->state;
    if (state->phase == SCRAP_CONTEST_LOBBY)
        wind_lobby_clock(contest);
    else if (count_with(contest, SCRAP_SEAT_JOINED) == 0)
        return reopen_lobby(contest);
    state->ticks += state->ticks < UINT32_MAX;
    bool time_up = state->left > 0 && --state->left == 0;
    return time_up || all_have_seen_enough(contest) ? scrap_contest_move_on(contest) : SCRAP_OK;
}

static scrap_result check_seat(const scrap_contest *contest, uint32_t seat, uint32_t needed) {
    SC_REQUIRE_SYSTEM(contest);
    SC_REQUIRE_ROW(contest->sim, seat, contest->def.seats);
    if ((contest->state->seats[seat].flags & needed) != needed)
        return SC_FAIL(contest->sim, SCRAP_ERROR_REFUSED, "seat %u is %s.", seat,
                       needed == SCRAP_SEAT_JOINED ? "empty" : "not playing this round");
    return SCRAP_OK;
}

static scrap_result check_phase(const scrap_contest *contest, scrap_contest_phase phase) {
    SC_REQUIRE_SYSTEM(contest);
    if (contest->state->phase != (uint32_t)phase)
        return SC_FAIL(contest->sim, SCRAP_ERROR_REFUSED, "the contest is not in %s.",
                       phase == SCRAP_CONTEST_LOBBY ? "the lobby" : "play");
    return SCRAP_OK;
}

scrap_result scrap_contest_join(scrap_contest *contest, uint32_t seat, uint32_t flags) {
    SC_TRY(check_seat(contest, seat, 0));
    SC_REQUIRE(contest->sim, flags == 0 || flags == SCRAP_SEAT_BOT, "flags must be 0 or SCRAP_SEAT_BOT.");
    SC_TRY(check_phase(contest, SCRAP_CONTEST_LOBBY));
    if (contest->state->seats[seat].flags)
        return SC_FAIL(contest->sim, SCRAP_ERROR_REFUSED, "seat %u is taken.", seat);
    contest->state->seats[seat] = (scrap_contest_seat){.flags = SCRAP_SEAT_JOINED | flags, .place = 1};
    return SCRAP_OK;
}

scrap_result scrap_contest_leave(scrap_contest *contest, uint32_t seat) {
    SC_TRY(check_seat(contest, seat, SCRAP_SEAT_JOINED));
    contest->state->seats[seat] = (scrap_contest_seat){0};
    rank(contest);
    return SCRAP_OK;
}

scrap_result scrap_contest_set_ready(scrap_contest *contest, uint32_t seat, bool ready) {
    SC_TRY(check_seat(contest, seat, SCRAP_SEAT_JOINED));
    uint32_t *flags = &contest->state->seats[seat].flags;
    *flags = ready ? *flags | SCRAP_SEAT_READY : *flags & ~(uint32_t)SCRAP_SEAT_READY;
    return SCRAP_OK;
}

scrap_result scrap_contest_set_score(scrap_contest *contest, uint32_t seat, int32_t score) {
    SC_TRY(check_seat(contest, seat, SCRAP_SEAT_PLAYING));
    SC_TRY(check_phase(contest, SCRAP_CONTEST_PLAY));
    contest->state->seats[seat].score = score;
    return SCRAP_OK;
}

scrap_result scrap_contest_set_goal_met(scrap_contest *contest, bool met) {
    SC_TRY(check_phase(contest, SCRAP_CONTEST_PLAY));
    contest->state->goal_met = met;
    return SCRAP_OK;
}

scrap_result scrap_contest_finish(scrap_contest *contest) {
    SC_TRY(check_phase(contest, SCRAP_CONTEST_PLAY));
    return end_play(contest);
}

scrap_result scrap_contest_choose(scrap_contest *contest, uint32_t minigame) {
    SC_REQUIRE_SYSTEM(contest);
    SC_REQUIRE_ROW(contest->sim, minigame, contest->def.minigame_count);
    contest->state->chosen = minigame;
    return SCRAP_OK;
}

void scrap_contest_get_seat_sized(const scrap_contest *contest, uint32_t seat, scrap_contest_seat *status,
                                  size_t size) {
    scrap_contest_seat own = {0};
    if (contest && seat < contest->def.seats)
        own = contest->state->seats[seat];
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

void scrap_contest_get_status_sized(const scrap_contest *contest, scrap_contest_status *status, size_t size) {
    scrap_contest_status own = {.minigame = SCRAP_NO_MINIGAME};
    if (contest) {
        const contest_state *state = contest->state;
        own = (scrap_contest_status){.phase = state->phase,
                                     .minigame = state->minigame,
                                     .round = state->round,
                                     .rounds = contest->def.rounds,
                                     .players = count_with(contest, SCRAP_SEAT_JOINED),
                                     .playing = count_with(contest, SCRAP_SEAT_PLAYING),
                                     .goal_met = state->goal_met,
                                     .ticks = state->ticks,
                                     .seconds = scrap_ticks_to_seconds(contest->sim, state->ticks),
                                     .seconds_left = scrap_ticks_to_seconds(contest->sim, state->left)};
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_contest_events_sized(const scrap_contest *contest, uint32_t first, scrap_contest_event *events,
                                    uint32_t capacity, size_t event_size) {
    return contest ? sc_events_copy(&contest->events, first, events, capacity, event_size) : 0;
}
