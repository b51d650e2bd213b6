/* Rollback with a peer whose packets are edited and sealed again, as only that peer could. */
#include "circle.h"
#include "tap.h"

#include <scrapcore/bit_stream.h>
#include <scrapcore/random.h>
#include <string.h>

/* Bits into a guest's packet that carries no message, as docs/rollback.md lays it out for three peers. */
enum {
    KIND_AT = 8 * DATA_HEADER + 16 + 16 + 1,
    AGREED_AT = KIND_AT + 2 + 16,
    ACK_AT = AGREED_AT + 16,
    FIRST_TICK_AT = ACK_AT + 2 * 16,
    FIRST_ROW_AT = FIRST_TICK_AT + 16,
    COUNTS_AT = KIND_AT + 2, /* In a handover, in either direction. */
    CHECKED_AT = COUNTS_AT + 4 * 32,
    HANDOVER = 2,
    REPEATED_ROW = 1,
    HEIR_DELAY = 15,
    TICKS = 300
};

static void add_to_field(uint8_t *bytes, uint32_t at, uint32_t bits, uint32_t amount) {
    scrap_bit_reader reader = scrap_bit_reader_make(bytes, SCRAP_MAX_PACKET);
    reader.position = at;
    uint32_t value = scrap_bits_read(&reader, bits), changed = value ^ (value + amount);
    for (uint32_t bit = 0; bit < bits; bit++)
        bytes[(at + bit) / 8] ^= (uint8_t)((changed >> bit & 1) << (at + bit) % 8);
}

static size_t cut_short(uint8_t *bytes, size_t size) {
    (void)bytes;
    (void)size;
    return FIRST_TICK_AT / 8;
}

static size_t pad_out(uint8_t *bytes, size_t size) {
    (void)bytes;
    return size + 2;
}

static size_t change_an_old_input(uint8_t *bytes, size_t size) {
    add_to_field(bytes, FIRST_ROW_AT + 3, 8, 1);
    return size;
}

static size_t skip_ticks(uint8_t *bytes, size_t size) {
    add_to_field(bytes, FIRST_TICK_AT, 16, 50);
    return size;
}

static size_t acknowledge_the_future(uint8_t *bytes, size_t size) {
    add_to_field(bytes, ACK_AT, 16, 50);
    return size;
}

static size_t run_far_ahead(uint8_t *bytes, size_t size) {
    add_to_field(bytes, ACK_AT, 16, 0x10000 - 95);
    return size;
}

static size_t claim_agreement(uint8_t *bytes, size_t size) {
    add_to_field(bytes, AGREED_AT, 16, 50);
    return size;
}

static size_t (*edit)(uint8_t *bytes, size_t size);

static void edit_plain_packets(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    bool carries_message = bytes[(KIND_AT - 1) / 8] >> (KIND_AT - 1) % 8 & 1;
    if (bytes[TYPE_AT] == DATA && !carries_message) {
        size = edit(bytes, size);
        seal_data(self, bytes, size);
    }
    tap_pass(self, address, bytes, size);
}

static tap host_tap, guest_tap;

/* Three peers at play, with taps between the host and the first guest. */
static circle *open_tapped(uint64_t seed, uint64_t *key) {
    circle *all = open_circle(0.06f, 0, 0, seed);
    for (member *self = all->members; self < all->members + 3; self++)
        self->def.last_tick = TICKS;
    *key = 0;
    tap_insert(&host_tap, &all->members[0].def.transport, key, true);
    tap_insert(&guest_tap, &all->members[1].def.transport, key, false);
    begin_play(all, 3);
    return all;
}

static void a_malformed_or_lying_guest_is_dropped_with_its_reason(void **state) {
    (void)state;
    const struct {
        size_t (*edit)(uint8_t *bytes, size_t size);
        scrap_net_reason reason;
    } cases[] = {{cut_short, SCRAP_NET_MALFORMED},         {pad_out, SCRAP_NET_MALFORMED},
                 {change_an_old_input, SCRAP_NET_LIED},    {skip_ticks, SCRAP_NET_LIED},
                 {acknowledge_the_future, SCRAP_NET_LIED}, {run_far_ahead, SCRAP_NET_LIED},
                 {claim_agreement, SCRAP_NET_LIED}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t key;
        circle *all = open_tapped(i, &key);
        run_updates(all, 120);
        edit = cases[i].edit;
        guest_tap.meddle = edit_plain_packets;
        run_to_agreement(all, TICKS);
        for (const member *self = all->members; self < all->members + 3; self++)
            assert_int_equal(scrap_rollback_get_peer(self->session, 1).reason, cases[i].reason);
        assert_int_equal(status_of(all->members + 1).reason, cases[i].reason);
        assert_int_equal(status_of(all->members + 2).state, SCRAP_ROLLBACK_PLAYING);
        close_circle(all);
    }
}

static void a_guest_leaves_a_host_whose_packets_are_malformed(void **state) {
    (void)state;
    uint64_t key;
    circle *all = open_tapped(1, &key);
    run_updates(all, 120);
    edit = pad_out;
    host_tap.meddle = edit_plain_packets;
    run_to_agreement(all, TICKS);
    assert_int_equal(scrap_rollback_get_peer(all->members[1].session, 0).reason, SCRAP_NET_MALFORMED);
    assert_true(status_of(all->members).peers == 2 && status_of(all->members + 1).host == 1);
    close_circle(all);
}

/* Four peers whose host has just left, with taps between the next host and its first guest. */
static circle *open_handover(uint64_t seed, uint64_t *key) {
    circle *all = open_until(TICKS, 8, 0.06f, 0, seed);
    *key = 0;
    tap_insert(&host_tap, &all->members[1].def.transport, key, true);
    tap_insert(&guest_tap, &all->members[2].def.transport, key, false);
    static const circle_input gone = {.buttons = JAM};
    all->members[0].script = by_hand;
    all->members[1].def.gone_input = &gone;
    all->members[1].def.input_delay = HEIR_DELAY;
    host_tap.watched = 2;
    guest_tap.watched = 1;
    begin_play(all, 4);
    run_to(all, 120);
    depart(all->members);
    return all;
}

static size_t claim_the_far_future(uint8_t *bytes, size_t size) {
    add_to_field(bytes, COUNTS_AT, 32, 200);
    return size;
}

static size_t promise_inputs_that_never_come(uint8_t *bytes, size_t size) {
    add_to_field(bytes, COUNTS_AT, 32, 40);
    return size;
}

static size_t claim_unconfirmed_checks(uint8_t *bytes, size_t size) {
    add_to_field(bytes, CHECKED_AT, 32, 100);
    return size;
}

static void a_guest_who_lies_in_a_handover_is_dropped(void **state) {
    (void)state;
    const struct {
        size_t (*edit)(uint8_t *bytes, size_t size);
        scrap_net_reason reason;
    } cases[] = {{pad_out, SCRAP_NET_MALFORMED},
                 {claim_the_far_future, SCRAP_NET_LIED},
                 {promise_inputs_that_never_come, SCRAP_NET_TOO_SLOW}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t key;
        circle *all = open_handover(i, &key);
        edit = cases[i].edit;
        guest_tap.meddle = edit_plain_packets;
        run_to_agreement(all, TICKS);
        assert_int_equal(status_of(all->members + 2).reason, cases[i].reason);
        assert_int_equal(scrap_rollback_get_peer(all->members[3].session, 2).reason, cases[i].reason);
        assert_true(status_of(all->members + 3).peers == 2 && status_of(all->members + 3).host == 1);
        close_circle(all);
    }
}

static uint32_t forged_until;

/* It says that the old host had sent as many inputs as any peer could. */
static size_t forge_the_old_hosts_inputs(uint8_t *bytes, size_t size) {
    scrap_bit_reader reader = scrap_bit_reader_make(bytes, size);
    reader.position = KIND_AT;
    if (scrap_bits_read(&reader, 2) != HANDOVER)
        return size;
    uint32_t first = scrap_bits_read(&reader, 32) - 10;
    uint8_t forged[SCRAP_MAX_PACKET];
    scrap_bit_writer writer = scrap_bit_writer_make(forged, sizeof forged);
    reader.position = 0;
    while (reader.position < COUNTS_AT)
        scrap_bits_write(&writer, scrap_bits_read(&reader, 1), 1);
    for (uint32_t peer = 0; peer < 4; peer++)
        scrap_bits_write(&writer, peer == 0 ? forged_until : first, 32);
    scrap_bits_write(&writer, 1, 1);
    scrap_bits_write(&writer, first, 16);
    for (uint32_t tick = first; tick < forged_until; tick++)
        scrap_bits_write(&writer, REPEATED_ROW, 2);
    scrap_bits_write(&writer, 0, 4);
    memcpy(bytes, forged, scrap_bits_written(&writer));
    return scrap_bits_written(&writer);
}

static void forged_inputs_do_not_set_the_new_host_against_an_honest_guest(void **state) {
    (void)state;
    uint64_t key;
    circle *all = open_handover(1, &key);
    forged_until = (uint32_t)status_of(all->members + 1).tick + HEIR_DELAY + 77;
    edit = forge_the_old_hosts_inputs;
    guest_tap.meddle = edit_plain_packets;
    run_to_agreement(all, TICKS);
    assert_true(status_of(all->members + 3).host == 1 && status_of(all->members + 3).peers >= 2);
    assert_int_equal(all->members[3].ran[forged_until - 1][0].buttons, 0);
    assert_int_equal(all->members[3].ran[TICKS - 1][0].buttons, JAM);
    close_circle(all);
}

static void a_guest_leaves_a_new_host_who_lies(void **state) {
    (void)state;
    uint64_t key;
    circle *all = open_handover(1, &key);
    all->members[3].frozen = true; /* So the handover lasts. */
    edit = claim_unconfirmed_checks;
    host_tap.meddle = edit_plain_packets;
    run_updates(all, 60);
    assert_int_equal(scrap_rollback_get_peer(all->members[2].session, 1).reason, SCRAP_NET_LIED);
    close_circle(all);
}

static void damage_and_repeat(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    tap_pass(self, address, bytes, size);
    tap_pass(self, address, self->kept[self->count % KEPT].bytes, self->kept[self->count % KEPT].size);
    bytes[self->count % size] ^= 0x10;
    tap_pass(self, address, bytes, size);
}

static void damaged_and_repeated_packets_drop_nobody(void **state) {
    (void)state;
    uint64_t key;
    circle *all = open_tapped(1, &key);
    run_updates(all, 70);
    host_tap.meddle = guest_tap.meddle = damage_and_repeat;
    run_to_agreement(all, TICKS);
    assert_true(status_of(all->members).peers == 3 && status_of(all->members).bad_packets > 300);
    close_circle(all);
}

static void flip_a_bit(tap *self, uint64_t address, uint8_t *bytes, size_t size) {
    scrap_rng rng = {self->draws};
    uint32_t bit = scrap_rng_below(&rng, 8 * (uint32_t)(size - DATA_HEADER));
    if (bytes[TYPE_AT] == DATA && scrap_rng_chance(&rng, 0.2f)) {
        bytes[DATA_HEADER + bit / 8] ^= (uint8_t)(1 << bit % 8);
        seal_data(self, bytes, size);
    }
    self->draws = rng.state;
    tap_pass(self, address, bytes, size);
}

static void whatever_one_connection_carries_the_others_agree(void **state) {
    (void)state;
    uint32_t dropped = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint64_t key;
        circle *all = open_tapped(seed, &key);
        run_updates(all, (uint32_t)seed % 40);
        tap *meddler = seed % 2 ? &host_tap : &guest_tap;
        meddler->draws = seed;
        meddler->meddle = flip_a_bit;
        run_updates(all, 100);
        meddler->meddle = NULL;
        run_to_agreement(all, TICKS);
        assert_int_equal(status_of(all->members + 2).state, SCRAP_ROLLBACK_PLAYING);
        dropped += all->members[0].departures;
        close_circle(all);
    }
    assert_true(dropped > 150);
}

static void whatever_one_connection_carries_in_a_handover_the_game_goes_on(void **state) {
    (void)state;
    uint32_t dropped = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint64_t key;
        circle *all = open_handover(seed, &key);
        tap *meddler = seed % 2 ? &host_tap : &guest_tap;
        meddler->draws = seed;
        meddler->meddle = flip_a_bit;
        run_updates(all, 20);
        meddler->meddle = NULL;
        run_to_agreement(all, TICKS);
        assert_true(scrap_rollback_get_peer(all->members[1].session, 3).present);
        dropped += !scrap_rollback_get_peer(all->members[1].session, 2).present;
        close_circle(all);
    }
    assert_true(dropped > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_or_lying_guest_is_dropped_with_its_reason),
        cmocka_unit_test(a_guest_leaves_a_host_whose_packets_are_malformed),
        cmocka_unit_test(a_guest_who_lies_in_a_handover_is_dropped),
        cmocka_unit_test(forged_inputs_do_not_set_the_new_host_against_an_honest_guest),
        cmocka_unit_test(a_guest_leaves_a_new_host_who_lies),
        cmocka_unit_test(damaged_and_repeated_packets_drop_nobody),
        cmocka_unit_test(whatever_one_connection_carries_the_others_agree),
        cmocka_unit_test(whatever_one_connection_carries_in_a_handover_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
