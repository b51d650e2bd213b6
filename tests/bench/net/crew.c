#include "crew.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENET_HEADER = 10,
    JOIN_TICKS = 10 * KIT_TICK_RATE
};

static void insist(scrap_result result, const sling_game *game) {
    if (result == SCRAP_OK)
        return;
    (void)fprintf(stderr, "%s. %s\n", scrap_result_text(result), game ? scrap_sim_last_error(game->sim) : "");
    exit(1);
}

crew crew_open(const kit_setup *setup) {
    crew all = {.content = setup->content, .local_seats = setup->seats};
    insist(sling_create(setup, &all.game), NULL);
    scrap_link_def link = scrap_default_link();
    link.seed = setup->seed;
    link.delay = 0.075f;
    link.jitter = 0.03f;
    link.loss = 0.05f;
    link.overhead = ENET_HEADER;
    insist(scrap_link_create(all.game->sim, &link, &all.link), all.game);
    scrap_replica *replica;
    insist(sling_make_replica(all.game, &replica), all.game);
    scrap_host_def host = sling_default_host();
    host.local_seats = setup->seats;
    host.transport = scrap_link_end(all.link, 0);
    insist(scrap_host_create(replica, &host, &all.host), all.game);
    return all;
}

void crew_close(crew *all) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        crew_leave(all, seat);
    scrap_host_destroy(all->host);
    scrap_link_destroy(all->link);
    sling_destroy(all->game);
}

void crew_join(crew *all, uint32_t seat, uint32_t client_flags, const sling_profile *profile) {
    member *who = &all->members[seat];
    scrap_replica *replica;
    insist(sling_create_empty(0, all->content, &who->game), NULL);
    insist(sling_make_replica(who->game, &replica), who->game);
    uint8_t greeting[SLING_PACKED_PROFILE_SIZE];
    sling_profile_pack(profile ? profile : &(sling_profile){0}, greeting);
    scrap_client_def def = scrap_default_client();
    def.flags = client_flags;
    def.identity = 1 + seat;
    def.greeting = greeting;
    def.greeting_size = sizeof greeting;
    def.transport = scrap_link_end(all->link, 1 + seat);
    insist(scrap_client_create(replica, &def, &who->client), who->game);
    for (uint32_t tick = 0; scrap_client_get_status(who->client).state != SCRAP_CLIENT_PLAYING; tick++) {
        insist(tick < JOIN_TICKS ? SCRAP_OK : SCRAP_ERROR_REFUSED, who->game);
        crew_run(all, 1);
    }
}

void crew_leave(crew *all, uint32_t seat) {
    scrap_client_destroy(all->members[seat].client);
    sling_destroy(all->members[seat].game);
    all->members[seat] = (member){0};
}

void crew_run(crew *all, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        sling_input inputs[SLING_MAX_PLAYERS] = {0};
        for (uint32_t seat = 0; seat < all->local_seats; seat++)
            inputs[seat] = all->members[seat].input;
        insist(sling_host_tick(all->game, all->host, inputs, all->frozen), all->game);
        for (member *who = all->members; who < all->members + SLING_MAX_PLAYERS; who++)
            if (who->client)
                insist(scrap_client_update(who->client, &who->input), who->game);
        insist(scrap_link_advance(all->link, 1.0f / KIT_TICK_RATE), all->game);
    }
}
