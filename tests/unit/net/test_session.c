/* Joining, refusals, leaving, rejoining and messages. */
#include "party.h"

#include <string.h>

static party *open_usual(void) {
    return open_party(conditions(0.1f, 0.01f, 0.05f));
}

static void assert_ends(party *all, const guest *who, scrap_net_reason reason, const char *word) {
    run_until(all, who, SCRAP_CLIENT_ENDED, 16 * 60);
    assert_int_equal(status_of(who).reason, reason);
    assert_non_null(strstr(scrap_net_reason_text(reason), word));
}

static void everyone_learns_names_and_pings(void **state) {
    (void)state;
    party *all = open_usual();
    all->def.local_seats = 1;
    all->def.name = "Host";
    all->guests[1].def.name = "Zo\xC3\xAB\n\xFF%n and far too long a \xE2\x82\xAC\xE2\x82\xAC";
    all->guests[1].def.greeting = "barge";
    all->guests[1].def.greeting_size = 6;
    guest *ada = join_and_play(all, 0);
    assert_int_equal(status_of(join_and_play(all, 1)).seat, 2);
    assert_int_equal(all->last_event.kind, SCRAP_NET_JOINED);
    assert_string_equal((char *)all->last_event.bytes, "barge");
    run_ticks(all, 300);
    assert_string_equal(scrap_client_get_seat(ada->client, 0).name, "Host");
    assert_string_equal(scrap_client_get_seat(ada->client, 2).name,
                        "Zo\xC3\xAB??%n and far too long a \xE2\x82\xAC");
    assert_int_equal(scrap_client_get_seat(ada->client, 3).state, SCRAP_NET_SEAT_EMPTY);
    assert_near(scrap_client_get_seat(ada->client, 2).ping, 100, 20);
    assert_near(status_of(ada).ping, 100, 20);
    close_party(all);
}

static void refusals_say_why(void **state) {
    (void)state;
    party *all = open_usual();
    all->def.local_seats = YARD_SEATS - 1;
    all->def.password = all->guests[0].def.password = all->guests[1].def.password = "secret";
    all->guests[2].def.password = "Secret";
    guest *ada = join_and_play(all, 0);
    assert_ends(all, join(all, 1), SCRAP_NET_GAME_FULL, "full");
    assert_ends(all, join(all, 2), SCRAP_NET_WRONG_PASSWORD, "password");
    open_yard(&all->guests[3].game, "yard", 2);
    assert_ends(all, join(all, 3), SCRAP_NET_OTHER_VERSION, "version");
    open_yard(&all->guests[4].game, "dock", 1);
    assert_ends(all, join(all, 4), SCRAP_NET_OTHER_GAME, "another game");
    assert_int_equal(all->events[SCRAP_NET_JOINED], 1);
    assert_int_equal(status_of(ada).state, SCRAP_CLIENT_PLAYING);
    close_party(all);
}

static void a_client_tries_for_ten_seconds(void **state) {
    (void)state;
    party *all = open_usual();
    guest *ada = join(all, 0);
    assert_near(run_until(all, ada, SCRAP_CLIENT_ENDED, 700), 600, 2);
    assert_int_equal(status_of(ada).reason, SCRAP_NET_NO_ANSWER);
    leave(all, 0);

    guest *bo = join(all, 1);
    run_ticks(all, 9 * 60);
    start_host(all);
    run_until(all, bo, SCRAP_CLIENT_PLAYING, 60);
    close_party(all);
}

static void each_ending_has_its_reason(void **state) {
    (void)state;
    party *all = open_usual();
    for (uint32_t i = 0; i < 4; i++)
        join_and_play(all, i);
    leave(all, 0);
    run_ticks(all, 10);
    assert_true(all->last_event.kind == SCRAP_NET_LEFT && all->last_event.reason == SCRAP_NET_QUIT);
    assert_int_equal(scrap_host_get_seat(all->host, 0).state, SCRAP_NET_SEAT_EMPTY);

    assert_ok(scrap_host_kick(all->host, 1));
    assert_ends(all, &all->guests[1], SCRAP_NET_KICKED, "removed");
    assert_refused(all->game.sim, scrap_host_kick(all->host, 1), SCRAP_ERROR_NOT_FOUND, "seat 1");

    assert_ok(scrap_link_outage(all->link, 3, 1000));
    assert_ends(all, &all->guests[2], SCRAP_NET_TIMED_OUT, "lost");
    assert_int_equal(scrap_host_get_seat(all->host, 2).state, SCRAP_NET_SEAT_AWAY);
    run_ticks(all, 60 * 60);
    assert_int_equal(scrap_host_get_seat(all->host, 2).state, SCRAP_NET_SEAT_EMPTY);

    scrap_host_destroy(all->host);
    all->host = NULL;
    assert_ends(all, &all->guests[3], SCRAP_NET_HOST_CLOSED, "ended");
    close_party(all);
}

static void a_crashed_player_regains_the_seat_by_name(void **state) {
    (void)state;
    party *all = open_usual();
    for (uint32_t i = 0; i < YARD_SEATS; i++)
        join_and_play(all, i);
    assert_ok(scrap_link_outage(all->link, 2, 1000));
    leave(all, 1);
    assert_ends(all, join(all, 4), SCRAP_NET_GAME_FULL, "full");
    all->guests[5].def.name = "Bo";
    assert_int_equal(status_of(join_and_play(all, 5)).seat, 1);
    assert_int_equal(all->last_event.kind, SCRAP_NET_REJOINED);
    close_party(all);
}

static void namesakes_get_a_seat_each_and_an_identity_only_one(void **state) {
    (void)state;
    party *all = open_usual();
    all->guests[1].def.name = "Ada";
    all->guests[2].def.identity = all->guests[0].def.identity;
    guest *first = join_and_play(all, 0);
    assert_int_equal(status_of(join_and_play(all, 1)).seat, 1);
    assert_int_equal(status_of(join_and_play(all, 2)).seat, 0);
    assert_ends(all, first, SCRAP_NET_REPLACED, "again");
    close_party(all);
}

static uint32_t fill_message(uint8_t *bytes, uint32_t number) {
    uint32_t size = number * 197 % (SCRAP_MAX_NET_MESSAGE + 1);
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number + i * 7);
    return size;
}

static void expect_message(const scrap_net_event *event, uint32_t *next) {
    uint8_t bytes[SCRAP_MAX_NET_MESSAGE];
    assert_int_equal(event->kind, SCRAP_NET_MESSAGE);
    assert_int_equal(event->size, fill_message(bytes, (*next)++));
    assert_memory_equal(event->bytes, bytes, event->size);
}

static void messages_arrive_once_and_in_order_on_a_dreadful_link(void **state) {
    (void)state;
    enum {
        COUNT = 300 /* More bytes than the streams' 16-bit offsets count. */
    };
    scrap_link_def link = conditions(0.15f, 0.03f, 0.2f);
    link.duplication = link.reordering = 0.2f;
    party *all = open_party(link);
    guest *ada = join_and_play(all, 0);
    uint32_t sent_down = 0, sent_up = 0, got_down = 0, got_up = 0;
    for (uint32_t tick = 0; tick < 20000 && got_down + got_up < 2 * COUNT; tick++) {
        uint8_t bytes[SCRAP_MAX_NET_MESSAGE];
        sent_down +=
            sent_down < COUNT && !scrap_host_message(all->host, 0, bytes, fill_message(bytes, sent_down));
        sent_up += sent_up < COUNT && !scrap_client_message(ada->client, bytes, fill_message(bytes, sent_up));
        run_ticks(all, 1);
        scrap_net_event event;
        for (uint32_t i = 0; scrap_client_events(ada->client, i, &event, 1); i++)
            expect_message(&event, &got_down);
        for (uint32_t i = 0; scrap_host_events(all->host, i, &event, 1); i++)
            expect_message(&event, &got_up);
    }
    assert_int_equal(got_down, COUNT);
    assert_int_equal(got_up, COUNT);
    close_party(all);
}

static void a_flood_of_requests_is_held_to_the_rate(void **state) {
    (void)state;
    party *all = open_usual();
    guest *ada = join_and_play(all, 0);
    for (uint32_t tick = 0; tick < 600; tick++) {
        while (scrap_client_message(ada->client, "buy", 3) == SCRAP_OK)
            continue;
        run_ticks(all, 1);
    }
    assert_between(all->events[SCRAP_NET_MESSAGE], 290, 330);
    static const uint8_t too_long[SCRAP_MAX_NET_MESSAGE + 1];
    assert_refused(ada->game.sim, scrap_client_message(ada->client, too_long, sizeof too_long),
                   SCRAP_ERROR_ARGUMENT, "1024");
    close_party(all);
}

static void a_session_outlasts_its_short_numbers(void **state) {
    (void)state;
    party *all = open_usual();
    all->def.send_interval = 1;
    all->guests[0].def.flags = SCRAP_CLIENT_NO_PREDICTION;
    guest *ada = join_and_play(all, 0);
    for (uint32_t round = 1; round <= 67; round++) {
        all->game.board->u32 = round;
        ada->input.x = (int8_t)round;
        run_ticks(all, 1000);
        assert_int_equal(ada->game.board->u32, round);
        assert_int_equal(all->inputs[0].x, round);
    }
    assert_int_equal(all->events[SCRAP_NET_REJOINED], 0);
    close_party(all);
}

static void bad_defs_and_a_refusing_allocator_leave_nothing_behind(void **state) {
    (void)state;
    party *all = open_usual();
    scrap_sim *sim = all->game.sim;
    scrap_host_def host_def = all->def;
    host_def.local_seats = YARD_SEATS + 1;
    assert_refused(sim, scrap_host_create(all->game.replica, &host_def, &all->host), SCRAP_ERROR_ARGUMENT,
                   "local_seats");
    scrap_client *client;
    scrap_client_def client_def = scrap_default_client();
    assert_refused(sim, scrap_client_create(all->game.replica, &client_def, &client), SCRAP_ERROR_ARGUMENT,
                   "identity");
    size_t before = all->game.heap.live_bytes;
    for (uint32_t allowed = 1; !all->host; allowed++) {
        all->game.heap.fail_from = all->game.heap.allocations + allowed;
        scrap_result result = scrap_client_create(all->game.replica, &all->guests[0].def, &client);
        assert_int_equal(result, client ? SCRAP_OK : SCRAP_ERROR_MEMORY);
        scrap_client_destroy(client);
        assert_int_equal(all->game.heap.live_bytes, before);
        all->game.heap.fail_from = all->game.heap.allocations + allowed;
        result = scrap_host_create(all->game.replica, &all->def, &all->host);
        assert_int_equal(result, all->host ? SCRAP_OK : SCRAP_ERROR_MEMORY);
    }
    assert_refused(sim, scrap_client_create(all->game.replica, &all->guests[0].def, &client),
                   SCRAP_ERROR_STATE, "already");
    assert_int_equal(scrap_host_receive(NULL, NULL), SCRAP_ERROR_ARGUMENT);
    assert_int_equal(scrap_client_update(NULL, NULL), SCRAP_ERROR_ARGUMENT);
    assert_near(scrap_client_pose(NULL, (scrap_body_id){0}, 0).rotation.c, 1, 0);
    close_party(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_learns_names_and_pings),
        cmocka_unit_test(refusals_say_why),
        cmocka_unit_test(a_client_tries_for_ten_seconds),
        cmocka_unit_test(each_ending_has_its_reason),
        cmocka_unit_test(a_crashed_player_regains_the_seat_by_name),
        cmocka_unit_test(namesakes_get_a_seat_each_and_an_identity_only_one),
        cmocka_unit_test(messages_arrive_once_and_in_order_on_a_dreadful_link),
        cmocka_unit_test(a_flood_of_requests_is_held_to_the_rate),
        cmocka_unit_test(a_session_outlasts_its_short_numbers),
        cmocka_unit_test(bad_defs_and_a_refusing_allocator_leave_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
