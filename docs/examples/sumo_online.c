/* sumo.c online, with the game unchanged: `sumo_online host PORT`, and `sumo_online join PORT` beside it. */
#include "sumo.h"

#include <scrapcore/enet.h>
#include <scrapcore/rollback.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <time.h>

int main(int argc, char **argv) {
    sumo game;
    if (argc != 3 || !sumo_create(&game))
        return 1;
    bool hosts = strcmp(argv[1], "host") == 0;
    scrap_enet_def where = scrap_default_enet();
    where.address = "127.0.0.1"; /* Between machines: NULL to host, and the host's address to join. */
    where.port = (uint32_t)strtoul(argv[2], NULL, 10);
    scrap_enet *socket;
    if ((hosts ? scrap_enet_listen : scrap_enet_connect)(&where, &socket))
        return 1;

    scrap_rollback_def def = scrap_default_rollback();
    def.game = "sumo";
    def.input_size = sizeof(sumo_input);
    def.max_seats = 2;
    def.last_tick = 240;
    def.step = sumo_step;
    def.user = &game;
    def.transport = scrap_enet_transport(socket);
    def.secret = (uint64_t)time(NULL) << 16 | scrap_enet_port(socket); /* Better: the system's entropy. */
    scrap_rollback *session;
    if ((hosts ? scrap_rollback_host : scrap_rollback_join)(game.sim, &def, &session))
        return 1;

    scrap_rollback_status status = {0};
    while (status.state != SCRAP_ROLLBACK_ENDED && status.agreed_tick < def.last_tick) {
        sumo_input input = sumo_read_pad(&game, status.peer);
        scrap_rollback_update(session, &input); /* In place of sumo_step(). */
        status = scrap_rollback_get_status(session);
        if (hosts && status.state == SCRAP_ROLLBACK_GATHERING && status.peers == 2)
            scrap_rollback_start(session, NULL, 0);
        (void)thrd_sleep(&(struct timespec){.tv_nsec = 1000000000 / 60}, NULL);
    }
    if (status.agreed_tick == def.last_tick)
        printf("%u falls to %u, hash %016" PRIx64 "\n", game.falls[0], game.falls[1], status.confirmed_hash);
    else
        puts(scrap_net_reason_text((scrap_net_reason)status.reason));
    scrap_rollback_destroy(session);
    scrap_enet_destroy(socket);
    scrap_sim_destroy(game.sim);
    return status.agreed_tick == def.last_tick ? 0 : 1;
}
