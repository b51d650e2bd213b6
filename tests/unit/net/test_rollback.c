/* Rollback among honest peers: agreement, pace, cues, joining and leaving. */
#include "circle.h"

#include <stdlib.h>
#include <string.h>

static void two_to_four_peers_agree_over_a_bad_link_at_full_speed(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 9; seed++) {
        uint32_t count = 2 + seed % 3;
        circle *all = open_until(1500, 16, 0.12f, 0.05f, seed);
        begin_play(all, count);
        run_updates(all, 300);
        uint32_t allocations = all->members[1].heap.allocations;
        uint64_t before = status_of(all->members).tick;
        run_updates(all, 1000);
        assert_between((double)(status_of(all->members).tick - before), 995, 1000);
        assert_int_equal(all->members[1].heap.allocations, allocations);
        for (const member *self = all->members; self < all->members + count; self++) {
            assert_near((double)status_of(self).tick, (double)status_of(all->members).tick, 5);
            assert_true(status_of(self).rollbacks > 50 && self->deepest <= 16 && self->departures == 0);
            assert_between(scrap_rollback_get_peer(self->session, 1).ping, 90, 170);
        }
        run_to_agreement(all, 1500);
        assert_int_equal(status_of(all->members).peers, count);
        close_circle(all);
    }
}

static void a_game_outlasts_the_sixteen_bits_of_a_tick_on_the_wire(void **state) {
    (void)state;
    circle *all = open_until(0, 16, 0.05f, 0.02f, 1);
    begin_play(all, 2);
    run_updates(all, 70000);
    assert_true(status_of(all->members).agreed_tick > 69000 && status_of(all->members).peers == 2);
    close_circle(all);
}

static void fire_at_100(member *self, uint64_t tick) {
    self->inputs[0].buttons = tick == 100 ? FIRE : 0;
}

static void move_from_105(member *self, uint64_t tick) {
    self->inputs[0].stick = tick >= 105;
}

static void move_from_95(member *self, uint64_t tick) {
    self->inputs[0].stick = tick >= 95;
}

static void jam_from_95(member *self, uint64_t tick) {
    self->inputs[0].buttons = tick >= 95 ? JAM : 0;
}

static uint32_t depth_of_next_rollback(circle *all) {
    all->members[0].deepest = 0;
    run_updates(all, 3);
    return all->members[0].deepest;
}

/* The host fires at tick 100 and the shot bursts at 110. At 112 one guest's news takes it back to 105, and
 * then the other's to 95. Returns the shot as it first was. */
static scrap_item_id rewind_over_a_shot(circle *all, void (*early_news)(member *, uint64_t)) {
    member *host = all->members;
    host->script = fire_at_100;
    all->members[1].script = move_from_105;
    all->members[2].script = early_news;
    begin_play(all, 3);
    run_to(all, 88);
    assert_ok(scrap_link_outage(all->link, 2, 10));
    run_to(all, 98);
    assert_ok(scrap_link_outage(all->link, 1, 10));
    run_to(all, 112);
    scrap_item_id shot = host->last_shot;
    assert_true(host->reports[CUE_SHOT][SCRAP_CUE_NEW] == 1 && host->reports[CUE_BURST][SCRAP_CUE_NEW] == 1);
    host->settles = true;
    assert_ok(scrap_link_outage(all->link, 1, 0));
    assert_int_equal(depth_of_next_rollback(all), 112 - 105);
    host->last_shot = (scrap_item_id){0};
    assert_ok(scrap_link_outage(all->link, 2, 0));
    assert_int_equal(depth_of_next_rollback(all), 112 - 95);
    host->settles = false;
    run_to_agreement(all, 150);
    return shot;
}

static void a_shot_that_is_rewound_twice_is_one_shot_with_one_burst(void **state) {
    (void)state;
    circle *all = open_until(150, 30, 0, 0, 1);
    scrap_item_id shot = rewind_over_a_shot(all, move_from_95);
    for (const member *self = all->members; self < all->members + 3; self++) {
        const uint32_t once[2][3] = {{1, 0, 1}, {1, 0, 1}};
        assert_true(!SCRAP_ID_IS_NULL(shot) && SCRAP_ID_EQUAL(self->last_shot, shot));
        assert_memory_equal(self->reports, once, sizeof once);
    }
    close_circle(all);
}

static void a_correction_that_removes_the_shot_cancels_its_cues_once(void **state) {
    (void)state;
    circle *all = open_until(150, 30, 0, 0, 1);
    rewind_over_a_shot(all, jam_from_95);
    const uint32_t cancelled[2][3] = {{1, 1, 0}, {1, 1, 0}};
    assert_memory_equal(all->members[0].reports, cancelled, sizeof cancelled);
    assert_true(SCRAP_ID_IS_NULL(all->members[0].last_shot));
    close_circle(all);
}

static void a_stall_longer_than_the_window_waits_and_raises_no_alarm(void **state) {
    (void)state;
    circle *all = open_until(400, 8, 0.04f, 0, 1);
    begin_play(all, 2);
    run_to(all, 100);
    assert_ok(scrap_link_outage(all->link, 1, 30.0f / 60));
    run_updates(all, 30);
    for (const member *self = all->members; self < all->members + 2; self++) {
        assert_int_equal(status_of(self).tick - status_of(self).confirmed_tick, 8);
        assert_int_equal(status_of(self).ticks_run, 0);
    }
    uint64_t rollbacks = status_of(all->members).rollbacks;
    run_updates(all, 6);
    assert_true(status_of(all->members).rollbacks > rollbacks && all->members[0].deepest >= 5);
    run_to_agreement(all, 400);
    assert_true(all->members[0].departures == 0 &&
                status_of(all->members + 1).state == SCRAP_ROLLBACK_PLAYING);
    close_circle(all);
}

static void one_changed_value_raises_an_alarm_that_names_its_tick(void **state) {
    (void)state;
    for (uint64_t tick = 200; tick < 208; tick++) {
        circle *all = open_until(400, 8, 0.08f, 0.1f, tick);
        all->members[2].cheats_at = tick;
        begin_play(all, 3);
        run_to_agreement(all, 400);
        for (const member *self = all->members; self < all->members + 3; self++) {
            scrap_rollback_peer culprit = scrap_rollback_get_peer(self->session, 2);
            assert_true(!culprit.present && culprit.reason == SCRAP_NET_DESYNC && self->departures == 1);
            assert_int_equal(culprit.desync_tick, tick);
        }
        assert_int_equal(status_of(all->members + 2).reason, SCRAP_NET_DESYNC);
        assert_int_equal(status_of(all->members + 1).state, SCRAP_ROLLBACK_PLAYING);
        close_circle(all);
    }
}

static void an_input_counts_after_its_delay_which_spares_rollbacks(void **state) {
    (void)state;
    circle *all = open_until(0, 8, 0.06f, 0, 1);
    all->members[0].def.input_delay = all->members[1].def.input_delay = 7;
    all->members[0].script = fire_at_100;
    begin_play(all, 2);
    run_to(all, 60);
    uint64_t rollbacks = status_of(all->members).rollbacks;
    run_to(all, 100);
    assert_int_equal(all->members[0].reports[CUE_SHOT][SCRAP_CUE_NEW], 0);
    run_to(all, 101);
    assert_int_equal(all->members[0].reports[CUE_SHOT][SCRAP_CUE_NEW], 1);
    assert_int_equal(status_of(all->members).rollbacks, rollbacks);
    assert_ok(scrap_rollback_set_input_delay(all->members[1].session, 0));
    run_to(all, 300);
    assert_true(status_of(all->members).rollbacks > rollbacks);
    close_circle(all);
}

static void a_press_during_a_stall_is_not_lost(void **state) {
    (void)state;
    circle *all = open_until(200, 8, 0, 0, 1);
    member *host = all->members;
    host->script = by_hand;
    begin_play(all, 2);
    run_to(all, 50);
    all->members[1].frozen = true;
    run_updates(all, 20);
    host->inputs[0].buttons = FIRE;
    run_updates(all, 1);
    assert_int_equal(status_of(host).ticks_run, 0);
    host->inputs[0].buttons = 0;
    run_updates(all, 5);
    all->members[1].frozen = false;
    run_to_agreement(all, 200);
    assert_int_equal(all->members[1].reports[CUE_SHOT][SCRAP_CUE_CONFIRMED], 1);
    close_circle(all);
}

static void guests_with_fast_and_slow_clocks_keep_the_hosts_pace(void **state) {
    (void)state;
    circle *all = open_until(0, 16, 0.1f, 0, 1);
    begin_play(all, 3);
    member *host = all->members, *slow = host + 1, *fast = host + 2;
    for (uint32_t update = 1; update <= 3000; update++) {
        slow->frozen = update % 50 == 0;
        run_updates(all, 1);
        if (update % 50 == 25)
            assert_ok(scrap_rollback_update(fast->session, fast->inputs));
        if (update > 100) {
            assert_near((double)status_of(slow).tick, (double)status_of(host).tick, 4);
            assert_near((double)status_of(fast).tick, (double)status_of(host).tick, 4);
        }
    }
    assert_between((double)status_of(host).tick, 2995, 3000);
    close_circle(all);
}

static uint8_t handed_out[SCRAP_MAX_ROLLBACK_SETUP];

static scrap_result check_start(void *user, const scrap_rollback_start_info *info, scrap_sim **sim) {
    static const uint32_t first_seats[] = {0, 0, 3};
    const member *self = user;
    assert_true(*sim == self->sim && info->seats == 4 && info->first_seat == first_seats[self->end]);
    assert_int_equal(info->setup_size, sizeof handed_out);
    assert_memory_equal(info->setup, handed_out, sizeof handed_out);
    assert_int_equal(scrap_rollback_settle(self->session), SCRAP_ERROR_STATE);
    return SCRAP_OK;
}

static void peers_bring_any_number_of_seats_and_get_the_hosts_set_up(void **state) {
    (void)state;
    circle *all = open_until(300, 8, 0.05f, 0.1f, 1);
    const uint32_t seats[] = {0, 3, 1};
    for (size_t i = 0; i < sizeof handed_out; i++)
        handed_out[i] = (uint8_t)(i * 7 + i / 256);
    for (uint32_t end = 0; end < 3; end++) {
        all->members[end].def.local_seats = seats[end];
        all->members[end].def.begin = check_start;
        enter(all, end);
    }
    assert_int_equal(status_of(enter(all, 3)).reason, SCRAP_NET_GAME_FULL);
    assert_ok(scrap_rollback_start(all->members[0].session, handed_out, sizeof handed_out));
    run_to_agreement(all, 300);
    for (uint32_t seat = 0; seat < CIRCLE_SEATS; seat++)
        assert_int_not_equal(all->members[2].ran[299][seat].stick, 0);
    assert_string_equal(scrap_rollback_get_peer(all->members[2].session, 1).name, "Ada");
    assert_int_equal(all->members[2].joins, 3);
    close_circle(all);
}

static uint32_t reason_for_guest(circle *all) {
    member *guest = enter(all, 1);
    uint32_t reason = status_of(guest).reason;
    depart(guest);
    guest->def = all->members[2].def;
    guest->def.transport = scrap_link_end(all->link, 1);
    guest->def.user = guest;
    guest->def.secret = 7;
    run_updates(all, 5);
    return reason;
}

static void a_refusal_names_its_cause(void **state) {
    (void)state;
    circle *all = open_until(0, 8, 0.02f, 0, 1);
    scrap_rollback_def *def = &all->members[1].def;
    assert_int_equal(reason_for_guest(all), SCRAP_NET_NO_ANSWER);
    all->members[0].def.max_peers = 2;
    enter(all, 0);
    def->game = "pong";
    assert_int_equal(reason_for_guest(all), SCRAP_NET_OTHER_GAME);
    def->version = 2;
    assert_int_equal(reason_for_guest(all), SCRAP_NET_OTHER_VERSION);
    def->password = "sesame";
    assert_int_equal(reason_for_guest(all), SCRAP_NET_WRONG_PASSWORD);
    assert_int_equal(reason_for_guest(all), SCRAP_NET_NO_REASON);
    assert_true(status_of(all->members).peers == 1 && status_of(all->members).seats == 1);
    enter(all, 2);
    assert_int_equal(reason_for_guest(all), SCRAP_NET_GAME_FULL);
    assert_ok(scrap_rollback_start(all->members[0].session, NULL, 0));
    assert_int_equal(reason_for_guest(all), SCRAP_NET_ALREADY_BEGUN);
    close_circle(all);
}

static void a_guest_calls_again_after_an_outage_before_the_start(void **state) {
    (void)state;
    circle *all = open_until(100, 8, 0.02f, 0, 1);
    enter(all, 0);
    member *guest = enter(all, 1);
    assert_ok(scrap_link_outage(all->link, 1, 6));
    run_updates(all, 350);
    assert_true(status_of(guest).state == SCRAP_ROLLBACK_CONNECTING && status_of(all->members).peers == 1);
    run_updates(all, 60);
    assert_ok(scrap_rollback_start(all->members[0].session, NULL, 0));
    run_to_agreement(all, 100);
    assert_int_equal(status_of(guest).state, SCRAP_ROLLBACK_PLAYING);
    close_circle(all);
}

static void the_rest_play_on_after_a_quit_a_silence_a_stall_or_a_kick(void **state) {
    (void)state;
    const scrap_net_reason reasons[] = {SCRAP_NET_QUIT, SCRAP_NET_TIMED_OUT, SCRAP_NET_TOO_SLOW,
                                        SCRAP_NET_KICKED};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        circle *all = open_until(500, 16, 0.12f, 0.05f, i);
        member *leaver = &all->members[2];
        begin_play(all, 4);
        run_to(all, 200);
        leaver->frozen = reasons[i] == SCRAP_NET_TIMED_OUT;
        leaver->settles = reasons[i] == SCRAP_NET_TOO_SLOW;
        if (reasons[i] == SCRAP_NET_KICKED)
            assert_ok(scrap_rollback_kick(all->members[0].session, 2));
        if (reasons[i] == SCRAP_NET_QUIT)
            depart(leaver);
        run_to_agreement(all, 500);
        const member *other = &all->members[3];
        assert_true(status_of(other).peers == 3 && other->departures == 1);
        assert_int_equal(scrap_rollback_get_peer(other->session, 2).reason, reasons[i]);
        assert_true(other->ran[190][2].stick != 0 && other->ran[499][2].stick == 0);
        leaver->frozen = false;
        run_updates(all, 400);
        /* One that was cut off was not told, so to it the host fell silent. */
        if (reasons[i] == SCRAP_NET_TIMED_OUT)
            assert_int_equal(scrap_rollback_get_peer(leaver->session, 0).reason, SCRAP_NET_TIMED_OUT);
        else if (leaver->session)
            assert_int_equal(status_of(leaver).reason, reasons[i]);
        close_circle(all);
    }
}

static scrap_result run_no_tick(void *user, const void *inputs) {
    (void)user;
    (void)inputs;
    return SCRAP_OK;
}

static void bad_arguments_are_named(void **state) {
    (void)state;
    circle *all = open_circle(0, 0, 0, 1);
    member *host = all->members;
    scrap_sim *sim = host->sim;
    scrap_rollback *other;
#define REFUSED(member, value)                                                                               \
    do {                                                                                                     \
        scrap_rollback_def def = host->def;                                                                  \
        def.member = value;                                                                                  \
        assert_refused(sim, scrap_rollback_host(sim, &def, &other), SCRAP_ERROR_ARGUMENT, #member);          \
    } while (0)
    REFUSED(input_size, 65);
    REFUSED(max_seats, 0);
    REFUSED(max_peers, 5);
    REFUSED(local_seats, 5);
    REFUSED(input_delay, 16);
    REFUSED(window, 61);
    REFUSED(timeout, 0);
    REFUSED(secret, 0);
    REFUSED(step, NULL);
    REFUSED(transport, NULL);
    assert_int_equal(scrap_rollback_join(NULL, &host->def, &other), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_rollback_update(NULL, NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_rollback_get_status(NULL).peers + scrap_rollback_get_peer(NULL, 9).present, 0);

    host->def.step = run_no_tick;
    enter(all, 0);
    member *guest = enter(all, 1);
    assert_refused(sim, scrap_rollback_update(host->session, NULL), SCRAP_ERROR_ARGUMENT, "inputs");
    assert_refused(sim, scrap_rollback_start(host->session, NULL, 1), SCRAP_ERROR_ARGUMENT, "setup");
    assert_refused(sim, scrap_rollback_set_input_delay(host->session, 16), SCRAP_ERROR_ARGUMENT, "ticks");
    assert_refused(sim, scrap_rollback_kick(host->session, 2), SCRAP_ERROR_NOT_FOUND, "peer 2");
    assert_refused(guest->sim, scrap_rollback_kick(guest->session, 1), SCRAP_ERROR_STATE, "host");
    assert_refused(guest->sim, scrap_rollback_start(guest->session, NULL, 0), SCRAP_ERROR_STATE, "host");
    assert_ok(scrap_rollback_start(host->session, NULL, 0));
    assert_refused(sim, scrap_rollback_update(host->session, host->inputs), SCRAP_ERROR_STATE, "one tick");
    assert_int_equal(status_of(host).state, SCRAP_ROLLBACK_ENDED);
    close_circle(all);
}

static void refused_memory_ends_a_session_cleanly(void **state) {
    (void)state;
    scrap_result result = SCRAP_ERROR_MEMORY;
    uint32_t refusals = 0;
    for (; result != SCRAP_OK; refusals++) {
        circle *all = open_circle(0, 0, 0, 1);
        member *host = all->members;
        host->heap.fail_from = host->heap.allocations + refusals + 1;
        result = scrap_rollback_host(host->sim, &host->def, &host->session);
        if (result == SCRAP_OK)
            result = scrap_rollback_start(host->session, NULL, 0);
        for (int i = 0; i < 20 && result == SCRAP_OK; i++)
            result = scrap_rollback_update(host->session, host->inputs);
        if (result != SCRAP_OK)
            assert_true(result == SCRAP_ERROR_MEMORY &&
                        (!host->session || status_of(host).state == SCRAP_ROLLBACK_ENDED));
        close_circle(all);
    }
    assert_true(refusals > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_to_four_peers_agree_over_a_bad_link_at_full_speed),
        cmocka_unit_test(a_game_outlasts_the_sixteen_bits_of_a_tick_on_the_wire),
        cmocka_unit_test(a_shot_that_is_rewound_twice_is_one_shot_with_one_burst),
        cmocka_unit_test(a_correction_that_removes_the_shot_cancels_its_cues_once),
        cmocka_unit_test(a_stall_longer_than_the_window_waits_and_raises_no_alarm),
        cmocka_unit_test(one_changed_value_raises_an_alarm_that_names_its_tick),
        cmocka_unit_test(an_input_counts_after_its_delay_which_spares_rollbacks),
        cmocka_unit_test(a_press_during_a_stall_is_not_lost),
        cmocka_unit_test(guests_with_fast_and_slow_clocks_keep_the_hosts_pace),
        cmocka_unit_test(peers_bring_any_number_of_seats_and_get_the_hosts_set_up),
        cmocka_unit_test(a_refusal_names_its_cause),
        cmocka_unit_test(a_guest_calls_again_after_an_outage_before_the_start),
        cmocka_unit_test(the_rest_play_on_after_a_quit_a_silence_a_stall_or_a_kick),
        cmocka_unit_test(bad_arguments_are_named),
        cmocka_unit_test(refused_memory_ends_a_session_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
