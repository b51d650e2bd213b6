/* Three rollback peers, with the packets between the host and one guest edited in both directions. */
#include "circle.h"
#include "edits.h"
#include "fuzz.h"

enum {
    MOST_TICKS = 120,
    AFTERMATH = 10
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static tap host_tap, guest_tap;
    uint64_t key = 0;
    if (size == 0)
        return 0;
    circle *all = open_circle(0, 0, 0, 1);
    member *host = all->members, *guest = host + 1;
    tap_insert(&host_tap, &host->def.transport, &key, true);
    tap_insert(&guest_tap, &guest->def.transport, &key, false);
    enter(all, 0);
    assert_ok(scrap_rollback_join(guest->sim, &guest->def, &guest->session));

    /* The first byte is how long they are left in peace. */
    begin_edits(data + 1, size - 1);
    for (uint32_t tick = 0; tick < MOST_TICKS && edits_remain(); tick++) {
        if (tick == data[0] % 64u)
            host_tap.meddle = guest_tap.meddle = edit_packet;
        if (tick == 12)
            enter(all, 2);
        if (tick == 16)
            assert_ok(scrap_rollback_start(host->session, "set-up", 6));
        run_updates(all, 1);
    }
    run_updates(all, AFTERMATH);
    assert_int_equal(status_of(host + 2).reason, SCRAP_NET_NO_REASON);
    close_circle(all);
    return 0;
}
