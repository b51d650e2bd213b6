/* Rollback with a peer whose packets are edited and sealed again, as only that peer could. */
#include "circle.h"
#include "tap.h"

#include <scrapcore/bit_stream.h>
#include <scrapcore/random.h>
#include <string.h>

/* Bits into a guest's packet that carries no message, as docs/rollback.md lays it out for three peers. */
enum {
    PLAYS_AT = 8 * DATA_HEADER + 16 + 16 + 1,
    AGREED_AT = PLAYS_AT + 1 + 16,
    ACK_AT = AGREED_AT + 16,
    FIRST_TICK_AT = ACK_AT + 2 * 16,
    FIRST_ROW_AT = FIRST_TICK_AT + 16,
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
    bool carries_message = bytes[(PLAYS_AT - 1) / 8] >> (PLAYS_AT - 1) % 8 & 1;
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
    assert_int_equal(status_of(all->members + 1).reason, SCRAP_NET_MALFORMED);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_or_lying_guest_is_dropped_with_its_reason),
        cmocka_unit_test(a_guest_leaves_a_host_whose_packets_are_malformed),
        cmocka_unit_test(damaged_and_repeated_packets_drop_nobody),
        cmocka_unit_test(whatever_one_connection_carries_the_others_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
