/* Damaged, replayed and random packets, from strangers and from a peer that holds the connection's key. */
#include "party.h"
#include "tap.h"

#include <string.h>

static uint32_t draw(tap *self, size_t below) {
    self->draws++;
    return (uint32_t)(scrap_hash(&self->draws, sizeof self->draws) % below);
}

static void add_noise(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    tap_pass(self, address, bytes, 1 + draw(self, size - 1));
    tap_pass(self, address, bytes, size + 1 + draw(self, SCRAP_MAX_LINK_PACKET - size));
    uint32_t bit = draw(self, size * 8), old = draw(self, KEPT);
    bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    tap_pass(self, address, bytes, size);
    bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    tap_pass(self, address, bytes, size);
    tap_pass(self, address, bytes, size);
    tap_pass(self, address, self->kept[old].bytes, self->kept[old].size);
    size = 1 + draw(self, 200);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)draw(self, i == TYPE_AT ? 8 : 256);
    tap_pass(self, address, bytes, size);
}

static void damage_and_seal(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    if (bytes[TYPE_AT] == DATA && draw(self, 2)) {
        uint32_t way = draw(self, 4);
        if (way == 0)
            size = DATA_HEADER + 1 + draw(self, draw(self, 2) ? size - DATA_HEADER : 1100);
        for (uint32_t flips = way == 1 ? 200 : 1 + draw(self, 3); flips > 0; flips--)
            bytes[DATA_HEADER + draw(self, size - DATA_HEADER)] ^= (uint8_t)(1 << draw(self, 8));
        seal_data(self, bytes, size);
    }
    tap_pass(self, address, bytes, size);
}

typedef struct trial {
    party *all;
    tap host_tap, client_tap;
    uint64_t key;
} trial;

/* Guest 0 is tapped. Guest 1 tows a crate, and must not be disturbed. */
static void begin_trial(trial *run, uint64_t seed) {
    party *all = run->all = open_party(conditions(0.05f, 0, 0));
    run->key = 0;
    tap_insert(&run->host_tap, &all->def.transport, &run->key, true);
    tap_insert(&run->client_tap, &all->guests[0].def.transport, &run->key, false);
    run->host_tap.draws = run->client_tap.draws = seed << 32;
    add_ship(&all->game, 0, scrap_v2(0, 3000));
    add_ship(&all->game, 1, scrap_v2(0, 0));
    for (uint32_t i = 0; i < 6; i++)
        add_crate(&all->game, all->game.crates, i, scrap_v2(-3 - 2.0f * (float)i, 0));
    join_and_play(all, 0);
    join_and_play(all, 1)->input = (yard_input){.x = 100, .hook = 1};
    run_ticks(all, 120);
}

static size_t memory_in_use(const party *all) {
    return all->game.heap.live_bytes + all->guests[0].game.heap.live_bytes +
           all->guests[1].game.heap.live_bytes;
}

/* Returns where the undisturbed guest draws its load. */
static float end_trial(const trial *run) {
    guest *bo = &run->all->guests[1];
    assert_int_equal(status_of(bo).state, SCRAP_CLIENT_PLAYING);
    assert_int_equal(status_of(bo).desyncs, 0);
    float x = scrap_client_pose(bo->client, find_crate(bo->game.crates, 0)->body, 1).position.x;
    close_party(run->all);
    return x;
}

static float undisturbed_result(uint32_t ticks) {
    static trial run;
    begin_trial(&run, 0);
    run_ticks(run.all, ticks);
    return end_trial(&run);
}

static void truncated_oversized_replayed_and_random_packets_change_nothing(void **state) {
    (void)state;
    static trial run;
    begin_trial(&run, 1);
    size_t memory = memory_in_use(run.all);
    run.host_tap.meddle = run.client_tap.meddle = add_noise;
    run_ticks(run.all, 1200);
    assert_int_equal(memory_in_use(run.all), memory);
    assert_true(scrap_host_get_stats(run.all->host).bad_packets > 1200 * 5);
    assert_int_equal(scrap_host_get_stats(run.all->host).missed_inputs, 0);
    assert_true(status_of(&run.all->guests[0]).bad_packets > 400 * 5);
    assert_int_equal(status_of(&run.all->guests[0]).desyncs, 0);
    assert_int_equal(run.all->events[SCRAP_NET_JOINED], 2);
    assert_int_equal(run.all->events[SCRAP_NET_REJOINED] + run.all->events[SCRAP_NET_LEFT], 0);
    assert_near(end_trial(&run), undisturbed_result(1200), 0);
}

static void a_stranger_gains_no_seat_by_replaying_a_whole_session(void **state) {
    (void)state;
    static trial run;
    begin_trial(&run, 1);
    size_t memory = memory_in_use(run.all);
    const scrap_transport *stranger = scrap_link_end(run.all->link, STRANGER);
    for (uint32_t tick = 0; tick < 300; tick++) {
        for (uint32_t i = 0; i < KEPT; i++)
            stranger->send(stranger->user, i % 8 == 7, run.client_tap.kept[i].bytes,
                           run.client_tap.kept[i].size);
        run_ticks(run.all, 1);
        for (uint8_t answer[SCRAP_MAX_PACKET];
             stranger->receive(stranger->user, &(uint64_t){0}, answer, sizeof answer);)
            assert_int_equal(answer[TYPE_AT], CHALLENGE);
    }
    assert_int_equal(memory_in_use(run.all), memory);
    assert_int_equal(scrap_host_get_seat(run.all->host, 2).state, SCRAP_NET_SEAT_EMPTY);
    assert_int_equal(run.all->events[SCRAP_NET_REJOINED], 0);
    assert_near(end_trial(&run), undisturbed_result(300), 0);
}

static void a_client_that_seals_nonsense_harms_only_itself(void **state) {
    (void)state;
    static trial run;
    begin_trial(&run, 2);
    /* Without a ship, its wild inputs cannot touch the other's tow within the rules. */
    assert_ok(scrap_body_destroy(run.all->game.world, run.all->game.ships[0].body));
    size_t memory = run.all->game.heap.live_bytes;
    run.client_tap.meddle = damage_and_seal;
    run_ticks(run.all, 3000);
    assert_int_equal(run.all->game.heap.live_bytes, memory);
    assert_in_range(scrap_host_get_stats(run.all->host).bad_packets, 300, 1400);
    assert_near(end_trial(&run), undisturbed_result(3000), 0.01);
}

/* A world keeps room for as many bodies as it has had to destroy at once, and a rejoin destroys them all. */
static void raise_high_water_marks(party *all) {
    scrap_item_id ids[16];
    for (uint32_t i = 0; i < COUNT_OF(ids); i++)
        ids[i] = add_crate(&all->game, all->game.crates, 100 + i, scrap_v2(2.0f * (float)i, 50));
    scrap_tether_def def = scrap_default_tether();
    def.body_a = find_crate(all->game.crates, 100)->body;
    def.body_b = find_crate(all->game.crates, 101)->body;
    assert_ok(scrap_tether_create(all->game.world, &def, &find_crate(all->game.crates, 101)->chain));
    run_ticks(all, 15);
    for (uint32_t i = 0; i < COUNT_OF(ids); i++)
        remove_crate(&all->game, ids[i]);
    run_ticks(all, 15);
}

static void a_host_that_seals_nonsense_is_survived(void **state) {
    (void)state;
    static trial run;
    uint64_t bad_packets = 0, desyncs = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        begin_trial(&run, seed);
        guest *ada = &run.all->guests[0];
        raise_high_water_marks(run.all);
        size_t memory = ada->game.heap.live_bytes;
        run.host_tap.meddle = damage_and_seal;
        run_ticks(run.all, 120);
        assert_int_equal(ada->game.heap.live_bytes, memory);
        bad_packets += status_of(ada).bad_packets;
        desyncs += status_of(ada).desyncs;
        end_trial(&run);
    }
    assert_true(bad_packets > 0 && desyncs > 0);
}

static void fill_with_nonsense(party *all) {
    uint64_t tick = scrap_sim_tick(all->game.sim), bits = scrap_hash(&tick, sizeof tick);
    crate *victim = find_crate(all->game.crates, 5);
    victim->type = (uint32_t)bits;
    victim->chain = all->game.ships[1].tether;
    victim->body = bits >> 40 & 1 ? all->game.ships[0].body : (scrap_body_id){(uint32_t)bits, 1};
    memset(all->game.board, (uint8_t)(bits >> 32), offsetof(board, has_post));
}

static void values_beyond_their_bounds_and_wild_handles_are_tamed(void **state) {
    (void)state;
    static trial run;
    begin_trial(&run, 0);
    run.all->rules = fill_with_nonsense;
    for (uint32_t tick = 0; tick < 300; tick++) {
        run_ticks(run.all, 1);
        const yard *copy = &run.all->guests[0].game;
        assert_in_range(find_crate(copy->crates, 5)->type, 0, CRATE_TYPES - 1);
        assert_in_range(strlen(copy->board->text), 0, sizeof copy->board->text - 1);
        assert_in_range(scrap_world_get_stats(copy->world).bodies, 7, 8);
    }
    end_trial(&run);
}

static void claim_a_later_protocol(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    assert_int_equal(bytes[TYPE_AT], HELLO);
    bytes[TYPE_AT + 1]++;
    seal(bytes, size + 8, 0);
    tap_pass(self, address, bytes, size + 8);
}

static void another_protocol_is_told_so(void **state) {
    (void)state;
    static tap client_tap;
    party *all = open_party(conditions(0.05f, 0, 0));
    tap_insert(&client_tap, &all->guests[0].def.transport, &(uint64_t){0}, false);
    client_tap.meddle = claim_a_later_protocol;
    start_host(all);
    run_until(all, join(all, 0), SCRAP_CLIENT_ENDED, 60);
    assert_int_equal(status_of(&all->guests[0]).reason, SCRAP_NET_OTHER_VERSION);
    close_party(all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(truncated_oversized_replayed_and_random_packets_change_nothing),
        cmocka_unit_test(a_stranger_gains_no_seat_by_replaying_a_whole_session),
        cmocka_unit_test(a_client_that_seals_nonsense_harms_only_itself),
        cmocka_unit_test(a_host_that_seals_nonsense_is_survived),
        cmocka_unit_test(values_beyond_their_bounds_and_wild_handles_are_tamed),
        cmocka_unit_test(another_protocol_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
