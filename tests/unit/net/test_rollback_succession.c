/* Rollback when the host goes: a guest takes over, and nothing that was confirmed changes. */
#include "circle.h"

#include <scrapcore/random.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 500
};

static uint32_t reason_for(const member *self, uint32_t peer) {
    return scrap_rollback_get_peer(self->session, peer).reason;
}

static void assert_party(const member *self, uint32_t host, uint32_t peers) {
    scrap_rollback_status status = status_of(self);
    assert_int_equal(status.state, SCRAP_ROLLBACK_PLAYING);
    assert_int_equal(status.host, host);
    assert_int_equal(status.peers, peers);
    assert_false(status.handing_over);
}

static void cut_off(circle *all, uint32_t end, uint32_t ticks) {
    assert_ok(scrap_link_outage(all->link, end, (float)ticks / 60));
}

static void the_rest_play_on_when_the_host_quits_falls_silent_or_stalls(void **state) {
    (void)state;
    const scrap_net_reason reasons[] = {SCRAP_NET_QUIT, SCRAP_NET_TIMED_OUT, SCRAP_NET_TOO_SLOW};
    const circle_input gone = {.buttons = JAM};
    for (uint32_t seed = 0; seed < 27; seed++) {
        scrap_net_reason reason = reasons[seed % 3];
        uint32_t count = 2 + seed / 3 % 3;
        circle *all = open_until(TICKS, 16, 0.12f, 0.05f, seed);
        for (uint32_t end = 0; end < count; end++) {
            all->members[end].def.gone_input = &gone;
            all->members[end].def.timeout = end == 0 ? 2 : 0.5f * (float)(end * end);
            all->members[end].def.window = 8 + 8 * end;
        }
        begin_play(all, count);
        run_to(all, 200 + seed);
        all->members[0].frozen = reason == SCRAP_NET_TIMED_OUT;
        all->members[0].settles = reason == SCRAP_NET_TOO_SLOW;
        if (reason == SCRAP_NET_QUIT)
            depart(all->members);
        run_updates(all, 900);
        depart(all->members);
        run_to_agreement(all, TICKS);
        for (const member *self = all->members + 1; self < all->members + count; self++) {
            assert_party(self, 1, count - 1);
            assert_true(reason_for(self, 0) == reason && self->departures == 1);
            assert_true(self->ran[190][0].stick != 0 && self->ran[TICKS - 1][count - 1].stick != 0);
            assert_memory_equal(&self->ran[TICKS - 1][0], &gone, sizeof gone);
        }
        close_circle(all);
    }
}

static void a_goodbye_costs_under_a_second_and_then_the_pace_is_full(void **state) {
    (void)state;
    circle *all = open_until(0, 16, 0.12f, 0, 1);
    const member *last = all->members + 3;
    begin_play(all, 4);
    run_to(all, 200);
    depart(all->members);
    run_updates(all, 10);
    assert_true(status_of(last).handing_over && status_of(last).host == 1 && status_of(last).ticks_run == 0);
    run_updates(all, 50);
    assert_party(last, 1, 3);
    run_updates(all, 600);
    assert_between((double)status_of(last).tick, 200 + 660 - 45, 200 + 660);
    assert_between(scrap_rollback_get_peer(last->session, 3).ping, 90, 170);
    close_circle(all);
}

/* The new host is cut off first, so the others confirm ticks for which it lacks the inputs of the old. */
static void what_any_guest_has_confirmed_stands(void **state) {
    (void)state;
    circle *all = open_until(TICKS, 40, 0.04f, 0, 1);
    const member *heir = all->members + 1, *other = all->members + 2;
    all->members[1].def.input_delay = 15;
    begin_play(all, 3);
    run_to(all, 200);
    cut_off(all, 1, 30);
    run_updates(all, 28);
    uint64_t confirmed = status_of(other).confirmed_tick, hash = status_of(other).confirmed_hash;
    assert_true(confirmed > status_of(heir).confirmed_tick + 8);
    all->members[0].frozen = true;
    cut_off(all, 0, 9999);
    run_to_agreement(all, TICKS);
    assert_party(other, 1, 2);
    assert_true(straight_hash(heir, confirmed) == hash);
    close_circle(all);
}

static void each_in_turn_takes_over_until_one_is_left(void **state) {
    (void)state;
    circle *all = open_until(1000, 16, 0.1f, 0.05f, 1);
    begin_play(all, 4);
    for (uint32_t end = 0; end < 3; end++) {
        run_updates(all, 200);
        assert_party(all->members + 3, end, 4 - end);
        depart(all->members + end);
    }
    run_to_agreement(all, 1000);
    assert_party(all->members + 3, 3, 1);
    close_circle(all);
}

/* Two peers go close together, by goodbye or by silence, while outages leave each with other news. */
static void the_other_two_stay_together_whoever_goes_with_the_host_and_whenever(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        scrap_rng rng = scrap_rng_make(seed);
        circle *all = open_until(TICKS, 4 + scrap_rng_below(&rng, 57), 0.12f, 0.1f, seed);
        uint32_t second = 1 + (uint32_t)seed % 3, goes[] = {seed & 4 ? 0 : second, seed & 4 ? second : 0};
        for (uint32_t end = 0; end < 4; end++)
            all->members[end].def.input_delay = scrap_rng_below(&rng, 16);
        begin_play(all, 4);
        run_updates(all, 100);
        for (uint32_t i = 0; i < 2; i++) {
            uint32_t unlucky = 1 + scrap_rng_below(&rng, 3);
            cut_off(all, unlucky, scrap_rng_below(&rng, 40));
            run_updates(all, scrap_rng_below(&rng, 40));
            all->members[goes[i]].frozen = true;
            if (scrap_rng_chance(&rng, 0.6f))
                depart(all->members + goes[i]);
        }
        run_to_agreement(all, TICKS);
        for (uint32_t end = 1; end < 4; end++)
            if (end != second)
                assert_party(all->members + end, second == 1 ? 2 : 1, 2);
        close_circle(all);
    }
}

/* The new host misses the news that the third guest was dropped, and that one calls it. */
static void a_guest_whom_the_old_host_had_dropped_does_not_oust_another(void **state) {
    (void)state;
    for (uint32_t news = 1; news < 40; news++) {
        circle *all = open_until(TICKS, 16, 0.04f, 0, news);
        const member *heir = all->members + 1, *other = all->members + 2;
        all->members[1].def.input_delay = 15;
        all->members[3].def.window = news;
        begin_play(all, 4);
        run_to(all, 100);
        cut_off(all, 3, 360);
        run_updates(all, 295);
        cut_off(all, 1, news + 12);
        run_updates(all, news + 10);
        assert_true(status_of(all->members).peers == 3 && status_of(heir).peers == 4);
        all->members[0].frozen = true;
        run_to_agreement(all, TICKS);
        assert_true(status_of(other).state == SCRAP_ROLLBACK_PLAYING && status_of(other).host == 1);
        assert_true(reason_for(heir, 2) == SCRAP_NET_NO_REASON &&
                    reason_for(other, 3) == reason_for(heir, 3));
        close_circle(all);
    }
}

static void a_peer_that_stalls_just_before_the_last_tick_is_dropped(void **state) {
    (void)state;
    for (uint32_t end = 0; end < 2; end++) {
        circle *all = open_until(TICKS, 16, 0.04f, 0, 1);
        const member *last = all->members + 2;
        begin_play(all, 3);
        run_to(all, TICKS - 8);
        all->members[end].settles = true;
        run_updates(all, 2000);
        assert_true(reason_for(last, end) == SCRAP_NET_TOO_SLOW && status_of(last).agreed_tick == TICKS);
        assert_party(last, end == 0, 2);
        close_circle(all);
    }
}

static void a_host_whose_state_differs_from_all_the_others_is_the_one_to_go(void **state) {
    (void)state;
    for (uint32_t count = 3; count <= 4; count++) {
        circle *all = open_until(TICKS, 16, 0.08f, 0.1f, count);
        all->members[0].cheats_at = 203;
        begin_play(all, count);
        run_to_agreement(all, TICKS);
        assert_int_equal(status_of(all->members).reason, SCRAP_NET_DESYNC);
        for (const member *self = all->members; self < all->members + count; self++) {
            scrap_rollback_peer culprit = scrap_rollback_get_peer(self->session, 0);
            assert_true(culprit.reason == SCRAP_NET_DESYNC && culprit.desync_tick == 203);
        }
        assert_party(all->members + 2, 1, count - 1);
        close_circle(all);
    }
}

static void a_new_host_checks_hashes_kicks_and_lets_no_stranger_in(void **state) {
    (void)state;
    circle *all = open_until(TICKS, 16, 0.05f, 0, 1);
    member *heir = all->members + 1, *stranger = all->members + 4;
    all->members[2].cheats_at = 300;
    begin_play(all, 4);
    run_to(all, 200);
    all->members[3].frozen = true;
    depart(all->members);
    stranger->def.host_address = 1;
    stranger->def.name = "Cy";
    assert_int_equal(status_of(enter(all, 4)).reason, SCRAP_NET_ALREADY_BEGUN);
    assert_true(status_of(heir).handing_over);
    all->members[3].frozen = false;
    run_updates(all, 200);
    assert_int_equal(scrap_rollback_get_peer(heir->session, 2).desync_tick, 300);
    assert_int_equal(scrap_rollback_kick(heir->session, 1), SCRAP_ERROR_NOT_FOUND);
    assert_ok(scrap_rollback_kick(heir->session, 3));
    run_to_agreement(all, TICKS);
    assert_int_equal(status_of(all->members + 3).reason, SCRAP_NET_KICKED);
    close_circle(all);
}

static void a_guest_who_calls_too_late_is_told_that_it_was_lost(void **state) {
    (void)state;
    circle *all = open_until(TICKS, 16, 0.05f, 0, 1);
    begin_play(all, 3);
    run_to(all, 200);
    all->members[2].frozen = true;
    depart(all->members);
    run_to_agreement(all, TICKS);
    assert_int_equal(reason_for(all->members + 1, 2), SCRAP_NET_TIMED_OUT);
    all->members[2].frozen = false;
    run_updates(all, 60);
    assert_int_equal(status_of(all->members + 2).reason, SCRAP_NET_TIMED_OUT);
    close_circle(all);
}

static void over_a_transport_with_no_contacts_each_plays_on_alone_at_once(void **state) {
    (void)state;
    circle *all = open_until(TICKS, 16, 0.05f, 0, 1);
    scrap_transport plain = *all->members[0].def.transport;
    all->members[0].def.transport = &plain;
    plain.introduce = NULL;
    scrap_sim *sim = all->members[0].sim;
    assert_refused(sim, scrap_rollback_host(sim, &all->members[0].def, &all->members[0].session),
                   SCRAP_ERROR_ARGUMENT, "introduce");
    plain.reach = NULL;
    begin_play(all, 3);
    run_to(all, 200);
    depart(all->members);
    run_updates(all, 10);
    assert_party(all->members + 1, 1, 1);
    assert_party(all->members + 2, 2, 1);
    close_circle(all);
}

/* The sanitizers see a late read of it. */
static void a_guest_that_takes_over_does_not_need_its_defs_name(void **state) {
    (void)state;
    circle *all = open_until(TICKS, 16, 0.05f, 0, 1);
    char *name = malloc(sizeof "Eve");
    assert_non_null(name);
    all->members[1].def.name = memcpy(name, "Eve", sizeof "Eve");
    begin_play(all, 3);
    free(name);
    run_to(all, 100);
    depart(all->members);
    run_to_agreement(all, TICKS);
    assert_party(all->members + 2, 1, 2);
    assert_string_equal(scrap_rollback_get_peer(all->members[2].session, 1).name, "Eve");
    close_circle(all);
}

static void a_host_that_goes_before_the_start_ends_it_for_all(void **state) {
    (void)state;
    circle *all = open_until(0, 8, 0.05f, 0, 1);
    enter(all, 0);
    const member *guest = enter(all, 1);
    depart(all->members);
    run_updates(all, 10);
    assert_int_equal(status_of(guest).reason, SCRAP_NET_HOST_CLOSED);
    close_circle(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rest_play_on_when_the_host_quits_falls_silent_or_stalls),
        cmocka_unit_test(a_goodbye_costs_under_a_second_and_then_the_pace_is_full),
        cmocka_unit_test(what_any_guest_has_confirmed_stands),
        cmocka_unit_test(each_in_turn_takes_over_until_one_is_left),
        cmocka_unit_test(the_other_two_stay_together_whoever_goes_with_the_host_and_whenever),
        cmocka_unit_test(a_guest_whom_the_old_host_had_dropped_does_not_oust_another),
        cmocka_unit_test(a_peer_that_stalls_just_before_the_last_tick_is_dropped),
        cmocka_unit_test(a_host_whose_state_differs_from_all_the_others_is_the_one_to_go),
        cmocka_unit_test(a_new_host_checks_hashes_kicks_and_lets_no_stranger_in),
        cmocka_unit_test(a_guest_who_calls_too_late_is_told_that_it_was_lost),
        cmocka_unit_test(over_a_transport_with_no_contacts_each_plays_on_alone_at_once),
        cmocka_unit_test(a_guest_that_takes_over_does_not_need_its_defs_name),
        cmocka_unit_test(a_host_that_goes_before_the_start_ends_it_for_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
