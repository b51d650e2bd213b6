#include "harness.h"

#include <scrapcore/contest.h>

enum {
    DUEL,
    SOLO,
    TEAMWORK,
    RACE,
    GOLF,
    MINIGAMES
};

static const scrap_minigame minigames[MINIGAMES] = {[DUEL] = {2, 2, 1, 0},
                                                    [SOLO] = {1, 1, 0, 0},
                                                    [TEAMWORK] = {1, 4, 1, SCRAP_MINIGAME_COOPERATIVE},
                                                    [RACE] = {1, 4, 1, 0},
                                                    [GOLF] = {3, 4, 1, SCRAP_MINIGAME_LOW_WINS}};

struct rig {
    scrap_sim *sim;
    scrap_contest *contest;
    uint32_t winners;
};

static scrap_contest_def contest_def(void) {
    scrap_contest_def def = scrap_default_contest();
    def.minigames = minigames;
    def.minigame_count = MINIGAMES;
    def.rounds = 3;
    return def;
}

static scrap_result create(rig *r) {
    scrap_contest_def def = contest_def();
    return scrap_contest_create(r->sim, &def, &r->contest);
}

/* Most of these calls are refused in most phases, which must rewind too. */
static void play(rig *r, scrap_rng *rng) {
    uint32_t seat = scrap_rng_below(rng, 4), roll = scrap_rng_below(rng, 40);
    if (roll < 8)
        scrap_contest_join(r->contest, seat, roll == 0 ? SCRAP_SEAT_BOT : 0);
    else if (roll == 8)
        scrap_contest_leave(r->contest, seat);
    else if (roll < 20)
        scrap_contest_move_on(r->contest);
    scrap_contest_set_ready(r->contest, seat, true);
    scrap_contest_set_score(r->contest, seat, (int32_t)roll % 3);
    assert_ok(scrap_contest_step(r->contest));
    r->winners += scrap_contest_get_status(r->contest).phase == SCRAP_CONTEST_WINNER;
}

static const scenario plan = {sizeof(rig), NULL, create, play, NULL};

static scrap_contest_status status_of(const rig *r) {
    return scrap_contest_get_status(r->contest);
}

static scrap_contest_seat seat_of(const rig *r, uint32_t seat) {
    return scrap_contest_get_seat(r->contest, seat);
}

static rig *open_with(uint32_t players, uint64_t seed) {
    rig *r = open_rig(&plan, seed);
    for (uint32_t seat = 0; seat < players; seat++)
        assert_ok(scrap_contest_join(r->contest, seat, 0));
    return r;
}

/* The steps until the next phase begins, or 0 if none does in a minute. */
static uint32_t wait_out(rig *r) {
    for (uint32_t steps = 1; steps <= 3600; steps++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        assert_ok(scrap_contest_step(r->contest));
        assert_ok(scrap_sim_end_tick(r->sim));
        scrap_contest_event event;
        if (scrap_contest_events(r->contest, 0, &event, 1)) {
            assert_int_equal(event.kind, SCRAP_CONTEST_PHASE_BEGAN);
            assert_true(event.phase == status_of(r).phase && event.round == status_of(r).round);
            return steps;
        }
    }
    return 0;
}

static void advance_to(rig *r, scrap_contest_phase phase) {
    do
        assert_ok(scrap_contest_move_on(r->contest));
    while (status_of(r).phase != (uint32_t)phase);
}

static void play_round(rig *r, uint32_t minigame, const int32_t scores[4], bool met) {
    assert_ok(scrap_contest_choose(r->contest, minigame));
    advance_to(r, SCRAP_CONTEST_PLAY);
    assert_int_equal(status_of(r).minigame, minigame);
    for (uint32_t seat = 0; seat < 4; seat++)
        if (seat_of(r, seat).flags & SCRAP_SEAT_PLAYING)
            assert_ok(scrap_contest_set_score(r->contest, seat, scores[seat]));
    assert_ok(scrap_contest_set_goal_met(r->contest, met));
    assert_ok(scrap_contest_finish(r->contest));
}

/* A bit for each seat that has the flag. */
static uint32_t seats_with(const rig *r, uint32_t flag) {
    uint32_t bits = 0;
    for (uint32_t seat = 0; seat < 4; seat++)
        bits |= (seat_of(r, seat).flags & flag ? 1U : 0) << seat;
    return bits;
}

static void the_lobby_waits_for_people_but_not_for_ever(void **state) {
    (void)state;
    rig *r = open_with(0, 1);
    assert_ok(scrap_contest_join(r->contest, 3, SCRAP_SEAT_BOT));
    assert_int_equal(wait_out(r), 0);
    assert_ok(scrap_contest_join(r->contest, 0, 0));
    assert_ok(scrap_contest_join(r->contest, 1, 0));
    assert_int_equal(wait_out(r), 0);
    assert_ok(scrap_contest_set_ready(r->contest, 0, true));
    assert_int_equal(wait_out(r), 30 * 60);
    advance_to(r, SCRAP_CONTEST_LOBBY);
    assert_true(seats_with(r, SCRAP_SEAT_JOINED) == 0xB && seats_with(r, SCRAP_SEAT_BOT) == 8);
    assert_true(seat_of(r, 0).points == 0 && status_of(r).minigame == SCRAP_NO_MINIGAME);
    assert_ok(scrap_contest_set_ready(r->contest, 0, true));
    assert_ok(scrap_contest_set_ready(r->contest, 1, true));
    assert_int_equal(wait_out(r), 3 * 60);
    close_rig(r);
}

static void phases_last_their_time_and_readiness_cuts_a_card_short(void **state) {
    (void)state;
    rig *r = open_with(2, 1);
    advance_to(r, SCRAP_CONTEST_CARD);
    assert_ok(scrap_contest_set_ready(r->contest, 0, true));
    const uint32_t seconds[] = {15, 3, 1, 3, 8};
    for (uint32_t i = 0; i < COUNT_OF(seconds); i++) {
        assert_true(status_of(r).phase == SCRAP_CONTEST_CARD + i && status_of(r).round == 1);
        assert_near(status_of(r).seconds_left, seconds[i], 1e-5);
        assert_int_equal(wait_out(r), 60 * seconds[i]);
    }
    assert_true(status_of(r).round == 2 && seats_with(r, SCRAP_SEAT_READY) == 0);
    assert_ok(scrap_contest_set_ready(r->contest, 0, true));
    assert_ok(scrap_contest_set_ready(r->contest, 1, true));
    assert_int_equal(wait_out(r), 2 * 60);
    close_rig(r);
}

static void minigames_fit_the_players_and_each_has_its_turn(void **state) {
    (void)state;
    const uint32_t fit[] = {0, 1 << SOLO, 1 << DUEL, 1 << GOLF, 1 << GOLF};
    uint32_t openers = 0;
    for (uint32_t seed = 0; seed < 80; seed++) {
        uint32_t players = 1 + seed % 4, seen = 0;
        rig *r = open_with(players, seed);
        assert_ok(scrap_contest_choose(r->contest, players == 1 ? DUEL : SOLO));
        for (uint32_t round = 0; round < 3; round++) {
            advance_to(r, SCRAP_CONTEST_CARD);
            seen |= 1U << status_of(r).minigame;
            openers |= round == 0 ? seen : 0;
        }
        assert_int_equal(seen, fit[players] | 1 << TEAMWORK | 1 << RACE);
        uint32_t last = status_of(r).minigame;
        if (players > 1) {
            advance_to(r, SCRAP_CONTEST_CARD);
            assert_true(status_of(r).minigame != last && status_of(r).minigame != TEAMWORK);
        }
        close_rig(r);
    }
    assert_int_equal(openers, (1 << MINIGAMES) - 1);
}

static void equal_scores_share_a_place_and_a_goal_is_won_together(void **state) {
    (void)state;
    rig *r = open_with(4, 1);
    play_round(r, RACE, (int32_t[]){7, 9, 9, -1}, false);
    const uint32_t places[] = {3, 1, 1, 4}, points[] = {2, 5, 5, 1};
    for (uint32_t seat = 0; seat < 4; seat++)
        assert_true(seat_of(r, seat).round_place == places[seat] && seat_of(r, seat).place == places[seat] &&
                    seat_of(r, seat).round_points == points[seat]);
    assert_int_equal(seats_with(r, SCRAP_SEAT_WON_ROUND), 6);
    play_round(r, GOLF, (int32_t[]){0, 2, 1, 3}, false);
    assert_true(seats_with(r, SCRAP_SEAT_WON_ROUND) == 1 && seat_of(r, 2).points == 8);
    play_round(r, TEAMWORK, (int32_t[]){5, 0, 0, 0}, true);
    assert_true(seats_with(r, SCRAP_SEAT_WON_ROUND) == 15 && seat_of(r, 3).points == 5);
    advance_to(r, SCRAP_CONTEST_WINNER);
    assert_true(seats_with(r, SCRAP_SEAT_WINNER) == 4 && status_of(r).round == 3 && seat_of(r, 2).wins == 2);
    close_rig(r);
}

static void level_leaders_play_a_tie_break_and_share_the_win_if_that_is_level(void **state) {
    (void)state;
    for (int32_t lead = 0; lead < 2; lead++) {
        rig *r = open_with(3, 1);
        play_round(r, RACE, (int32_t[]){4, 0, 4, 0}, false);
        play_round(r, TEAMWORK, (int32_t[]){0, 0, 0, 0}, false);
        assert_true(seats_with(r, SCRAP_SEAT_WON_ROUND) == 0 && seat_of(r, 0).points == 5);
        play_round(r, GOLF, (int32_t[]){1, 1, 1, 0}, false);
        assert_int_equal(seats_with(r, SCRAP_SEAT_WON_ROUND), 0);
        play_round(r, DUEL, (int32_t[]){0, 0, lead, 0}, false);
        assert_true(status_of(r).round == 4 && seats_with(r, SCRAP_SEAT_PLAYING) == 5);
        advance_to(r, SCRAP_CONTEST_WINNER);
        assert_true(seats_with(r, SCRAP_SEAT_WINNER) == (lead ? 4 : 5) && status_of(r).round == 4);
        close_rig(r);
    }
}

static void a_lone_player_must_win_most_rounds(void **state) {
    (void)state;
    for (uint32_t wins = 0; wins <= 3; wins++) {
        rig *r = open_with(1, 1);
        for (uint32_t round = 0; round < 3; round++)
            play_round(r, RACE, (int32_t[]){9, 0, 0, 0}, round < wins);
        advance_to(r, SCRAP_CONTEST_WINNER);
        assert_true(seats_with(r, SCRAP_SEAT_WINNER) == (wins >= 2) && seat_of(r, 0).points == 3 * wins);
        close_rig(r);
    }
}

static void the_contest_goes_on_without_those_who_leave(void **state) {
    (void)state;
    rig *r = open_with(3, 1);
    play_round(r, GOLF, (int32_t[]){0, 1, 2, 0}, false);
    assert_ok(scrap_contest_leave(r->contest, 0));
    assert_true(seat_of(r, 1).place == 1 && seat_of(r, 0).points == 0);
    play_round(r, DUEL, (int32_t[]){0, 1, 2, 0}, false);
    assert_ok(scrap_contest_leave(r->contest, 1));
    assert_ok(scrap_contest_leave(r->contest, 2));
    assert_true(wait_out(r) == 1 && status_of(r).phase == SCRAP_CONTEST_LOBBY);
    close_rig(r);
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    rig *r = open_with(0, 1);
    scrap_contest *contest = r->contest, *other;
    assert_untouched(r->sim, scrap_contest_move_on(contest), SCRAP_ERROR_REFUSED, "it takes 1");
    assert_ok(scrap_contest_join(contest, 0, 0));
    assert_bad(r->sim, scrap_contest_join(contest, 4, 0), "seat is 4");
    assert_bad(r->sim, scrap_contest_join(contest, 1, SCRAP_SEAT_WINNER), "flags");
    assert_bad(r->sim, scrap_contest_choose(contest, MINIGAMES), "minigame is 5");
    assert_untouched(r->sim, scrap_contest_join(contest, 0, 0), SCRAP_ERROR_REFUSED, "taken");
    assert_untouched(r->sim, scrap_contest_leave(contest, 1), SCRAP_ERROR_REFUSED, "empty");
    assert_untouched(r->sim, scrap_contest_set_score(contest, 0, 1), SCRAP_ERROR_REFUSED, "not playing");
    assert_untouched(r->sim, scrap_contest_step(contest), SCRAP_ERROR_STATE, "tick");
    advance_to(r, SCRAP_CONTEST_CARD);
    assert_untouched(r->sim, scrap_contest_join(contest, 1, 0), SCRAP_ERROR_REFUSED, "lobby");
    assert_untouched(r->sim, scrap_contest_finish(contest), SCRAP_ERROR_REFUSED, "play");
    assert_int_equal(scrap_contest_finish(NULL), SCRAP_ERROR_ARGUMENT);
    assert_true(scrap_contest_get_status(NULL).minigame == SCRAP_NO_MINIGAME && seat_of(r, 99).flags == 0);

    scrap_contest_def def = contest_def();
    def.card_seconds = NAN;
    assert_bad(r->sim, scrap_contest_create(r->sim, &def, &other), "card_seconds");
    def = contest_def();
    def.seats = 5;
    assert_bad(r->sim, scrap_contest_create(r->sim, &def, &other), "none for 5 players");
    def.minigame_count = 1;
    def.minigames = &(scrap_minigame){3, 2, 0, 0};
    assert_bad(r->sim, scrap_contest_create(r->sim, &def, &other), "minigames[0]");
    close_rig(r);
}

static void it_rewinds(void **state) {
    (void)state;
    rig *r = play_with_rollbacks(&plan, 1000);
    assert_true(r->winners > 0);
    close_rig(r);
}

static void it_survives_refused_memory(void **state) {
    (void)state;
    check_refused_memory(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_waits_for_people_but_not_for_ever),
        cmocka_unit_test(phases_last_their_time_and_readiness_cuts_a_card_short),
        cmocka_unit_test(minigames_fit_the_players_and_each_has_its_turn),
        cmocka_unit_test(equal_scores_share_a_place_and_a_goal_is_won_together),
        cmocka_unit_test(level_leaders_play_a_tie_break_and_share_the_win_if_that_is_level),
        cmocka_unit_test(a_lone_player_must_win_most_rounds),
        cmocka_unit_test(the_contest_goes_on_without_those_who_leave),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(it_rewinds),
        cmocka_unit_test(it_survives_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
