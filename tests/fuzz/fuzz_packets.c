/* A host and a client whose packets are edited on the way, in both directions. */
#include "edits.h"
#include "fuzz.h"
#include "party.h"

enum {
    MOST_TICKS = 90,
    AFTERMATH = 6
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static tap host_tap, client_tap;
    uint64_t key = 0;
    if (size == 0)
        return 0;
    party *all = open_party(conditions(0, 0, 0));
    tap_insert(&host_tap, &all->def.transport, &key, true);
    tap_insert(&client_tap, &all->guests[0].def.transport, &key, false);
    add_ship(&all->game, 0, scrap_v2(0, 0));
    add_crate(&all->game, all->game.crates, 0, scrap_v2(-3, 0));
    add_crate(&all->game, all->game.comets, 1, scrap_v2(9, 9));
    start_host(all);
    join(all, 0)->input = (yard_input){.x = 100, .hook = 1};

    /* The first byte is how long the two are left in peace. */
    begin_edits(data, 0);
    host_tap.meddle = client_tap.meddle = edit_packet;
    run_ticks(all, data[0] % 16);
    begin_edits(data + 1, size - 1);
    for (int tick = 0; tick < MOST_TICKS && edits_remain(); tick++)
        run_ticks(all, 1);
    run_ticks(all, AFTERMATH);
    close_party(all);
    return 0;
}
