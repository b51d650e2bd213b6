/* Rollback peers, with the packets between a host and one guest edited in both directions. */
#include "circle.h"
#include "edits.h"
#include "fuzz.h"

enum {
    MOST_TICKS = 120,
    AFTERMATH = 10,
    IN_HANDOVER = 1 << 7
};

static tap host_tap, guest_tap;

static void insert_taps(member *host, uint64_t *key) {
    tap_insert(&host_tap, &host[0].def.transport, key, true);
    tap_insert(&guest_tap, &host[1].def.transport, key, false);
    host_tap.watched = host[1].end;
    guest_tap.watched = host[0].end;
}

static void meddle_from_the_start(circle *all, uint32_t peace) {
    member *host = all->members, *guest = host + 1;
    enter(all, 0);
    assert_ok(scrap_rollback_join(guest->sim, &guest->def, &guest->session));
    for (uint32_t tick = 0; tick < MOST_TICKS && edits_remain(); tick++) {
        if (tick == peace)
            host_tap.meddle = guest_tap.meddle = edit_packet;
        if (tick == 12)
            enter(all, 2);
        if (tick == 16)
            assert_ok(scrap_rollback_start(host->session, "set-up", 6));
        run_updates(all, 1);
    }
}

/* The new host has missed the last inputs of the old. */
static void meddle_in_a_handover(circle *all, uint32_t peace) {
    begin_play(all, 3);
    run_updates(all, 5);
    assert_ok(scrap_link_outage(all->link, 1, 1));
    run_updates(all, 3);
    assert_ok(scrap_link_outage(all->link, 1, 0));
    depart(all->members);
    for (uint32_t tick = 0; tick < MOST_TICKS && edits_remain(); tick++) {
        if (tick == peace)
            host_tap.meddle = guest_tap.meddle = edit_packet;
        run_updates(all, 1);
    }
}

/* The first byte says which host it is, and for how long the two are left in peace. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint64_t key = 0;
    if (size == 0)
        return 0;
    bool hands_over = data[0] & IN_HANDOVER;
    circle *all = open_circle(0, 0, 0, 1);
    insert_taps(all->members + hands_over, &key);
    begin_edits(data + 1, size - 1);
    if (hands_over)
        meddle_in_a_handover(all, data[0] % 16u);
    else
        meddle_from_the_start(all, data[0] % 64u);
    run_updates(all, AFTERMATH);
    assert_int_equal(status_of(all->members + (hands_over ? 1 : 2)).reason, SCRAP_NET_NO_REASON);
    close_circle(all);
    return 0;
}
