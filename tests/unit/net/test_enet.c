/* The ENet transport, between sockets that this program opens on loopback. */
#include "party.h"

#include <scrapcore/enet.h>

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static scrap_enet_def loopback(uint32_t port) {
    scrap_enet_def def = scrap_default_enet();
    def.address = "127.0.0.1";
    def.port = port;
    return def;
}

typedef struct sockets {
    scrap_enet *host, *client;
    party *all;
} sockets;

static void run_slowly(party *all, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        run_ticks(all, 1);
        nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
}

static sockets open_sockets(void) {
    sockets made = {.all = open_party(scrap_default_link())};
    scrap_enet_def def = loopback(0);
    assert_ok(scrap_enet_listen(&def, &made.host));
    def.port = scrap_enet_port(made.host);
    assert_ok(scrap_enet_connect(&def, &made.client));
    made.all->def.transport = scrap_enet_transport(made.host);
    made.all->def.bytes_per_second = 200000;
    made.all->guests[0].def.transport = scrap_enet_transport(made.client);
    start_host(made.all);
    join(made.all, 0);
    run_slowly(made.all, 60);
    assert_int_equal(status_of(&made.all->guests[0]).state, SCRAP_CLIENT_PLAYING);
    return made;
}

static void close_sockets(const sockets *made) {
    close_party(made->all);
    scrap_enet_destroy(made->client);
    scrap_enet_destroy(made->host);
}

static void assert_big_state_arrives(party *all, uint8_t filling) {
    memset(all->game.board->bulk, filling, sizeof all->game.board->bulk);
    run_slowly(all, 30);
    assert_memory_equal(all->guests[0].game.board->bulk, all->game.board->bulk, sizeof all->game.board->bulk);
}

static void a_game_runs_over_it_and_ends_with_a_goodbye(void **state) {
    (void)state;
    sockets made = open_sockets();
    assert_big_state_arrives(made.all, 0xA5);
    assert_true(scrap_enet_bytes_in(made.client) > 3000);
    assert_near((double)scrap_enet_bytes_in(made.client), (double)scrap_enet_bytes_out(made.host), 100);

    scrap_host_destroy(made.all->host);
    made.all->host = NULL;
    run_slowly(made.all, 10);
    assert_int_equal(status_of(&made.all->guests[0]).reason, SCRAP_NET_HOST_CLOSED);
    close_sockets(&made);
}

static void an_older_def_opens_and_so_does_a_newer_one_whose_new_part_is_zero(void **state) {
    (void)state;
    struct {
        scrap_enet_def def;
        uint64_t added;
    } newer = {loopback(0), 0};
    scrap_enet *enet;
    const uint32_t sizes[] = {offsetof(scrap_enet_def, log), sizeof newer};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        newer.def.size = sizes[i];
        assert_ok(scrap_enet_listen(&newer.def, &enet));
        scrap_enet_destroy(enet);
    }
    newer.added = 1;
    assert_int_equal(scrap_enet_listen(&newer.def, &enet), SCRAP_ERROR_INCOMPATIBLE);
}

static void stray_datagrams_of_any_size_are_ignored(void **state) {
    (void)state;
    sockets made = open_sockets();
    int stray = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(stray, (struct sockaddr *)&address, sizeof address), 0);
    static uint64_t noise[1000];
    for (uint32_t size = 1; size < sizeof noise; size += 61) {
        for (uint32_t i = 0; i < COUNT_OF(noise); i++)
            noise[i] = scrap_hash((uint32_t[]){size, i}, 8);
        address.sin_port = htons((uint16_t)scrap_enet_port(size % 2 ? made.host : made.client));
        assert_int_equal(sendto(stray, noise, size, 0, (struct sockaddr *)&address, sizeof address), size);
        run_slowly(made.all, 1);
    }
    close(stray);
    assert_big_state_arrives(made.all, 0x5A);
    assert_int_equal(made.all->events[SCRAP_NET_LEFT], 0);
    close_sockets(&made);
}

static bool datagram_arrives(const scrap_transport *from, uint64_t address, const scrap_transport *to,
                             uint64_t *sender, int tries) {
    uint64_t ignored;
    char text[8] = "";
    for (int i = 0; i < tries && to->receive(to->user, sender, text, sizeof text) == 0; i++) {
        from->receive(from->user, &ignored, (char[8]){0}, 8);
        from->send(from->user, address, "ping", 5);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    bool arrived = strcmp(text, "ping") == 0;
    while (to->receive(to->user, &ignored, text, sizeof text) > 0) {
    }
    return arrived;
}

static void two_clients_meet_once_each_has_reached_for_the_other(void **state) {
    (void)state;
    scrap_enet *enets[3];
    const scrap_transport *ends[3];
    uint64_t seen_as[3], address, caller, answerer;
    scrap_enet_def def = loopback(0);
    for (int i = 0; i < 3; i++) {
        assert_ok((i == 0 ? scrap_enet_listen : scrap_enet_connect)(&def, &enets[i]));
        def.port = scrap_enet_port(enets[0]);
        ends[i] = scrap_enet_transport(enets[i]);
        if (i > 0)
            assert_true(datagram_arrives(ends[i], 0, ends[0], &seen_as[i], 3000));
    }
    uint8_t contact[SCRAP_MAX_CONTACT];
    assert_int_equal(ends[0]->introduce(ends[0]->user, seen_as[1], contact, 5), 0);
    assert_int_equal(ends[0]->introduce(ends[0]->user, 3, contact, sizeof contact), 0);
    size_t size = ends[0]->introduce(ends[0]->user, seen_as[1], contact, sizeof contact);
    assert_false(ends[2]->reach(ends[2]->user, contact, size - 1, &address));
    assert_true(ends[2]->reach(ends[2]->user, contact, size, &address));
    assert_false(datagram_arrives(ends[2], address, ends[1], &caller, 50));
    size = ends[0]->introduce(ends[0]->user, seen_as[2], contact, sizeof contact);
    assert_true(ends[1]->reach(ends[1]->user, contact, size, &caller));
    assert_true(datagram_arrives(ends[2], address, ends[1], &caller, 3000));
    assert_true(datagram_arrives(ends[1], caller, ends[2], &answerer, 3000));
    assert_true(answerer == address && address != 0 && caller != 0);
    contact[size - 2] = contact[size - 1] = 0;
    assert_false(ends[2]->reach(ends[2]->user, contact, size, &address));
    for (int i = 0; i < 3; i++)
        scrap_enet_destroy(enets[i]);
}

static void keep_message(void *user, scrap_result result, const char *message) {
    (void)result;
    (void)snprintf(user, 256, "%s", message);
}

static void a_port_in_use_is_named(void **state) {
    (void)state;
    scrap_enet *first, *second;
    scrap_enet_def def = loopback(0);
    assert_ok(scrap_enet_listen(&def, &first));
    char message[256] = "";
    def.port = scrap_enet_port(first);
    def.log = keep_message;
    def.log_user = message;
    assert_int_equal(scrap_enet_listen(&def, &second), SCRAP_ERROR_IO);
    assert_null(second);
    assert_non_null(strstr(message, "in use"));
    def.port = 70000;
    assert_int_equal(scrap_enet_listen(&def, &second), SCRAP_ERROR_ARGUMENT);
    assert_non_null(strstr(message, "65535"));
    scrap_enet_destroy(first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_runs_over_it_and_ends_with_a_goodbye),
        cmocka_unit_test(an_older_def_opens_and_so_does_a_newer_one_whose_new_part_is_zero),
        cmocka_unit_test(stray_datagrams_of_any_size_are_ignored),
        cmocka_unit_test(two_clients_meet_once_each_has_reached_for_the_other),
        cmocka_unit_test(a_port_in_use_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
