/* A Slingshottr host and its clients in one process, at 150 ms round trip, with 30 ms of jitter and 5% loss
 * each way. The benchmark and the game's online suite share it. A failure of the library ends the program. */
#ifndef BENCH_NET_CREW_H
#define BENCH_NET_CREW_H

#include "slingshottr/online/netplay.h"

typedef struct member {
    sling_game *game;
    scrap_client *client; /* NULL for a player who has not joined, or is the host's own. */
    sling_input input;
} member;

typedef struct crew {
    sling_game *game;
    scrap_link *link; /* The host is end 0, and member n is end n + 1. */
    scrap_host *host;
    const sling_content *content;
    uint32_t local_seats;
    bool frozen;                       /* The host only sends. */
    member members[SLING_MAX_PLAYERS]; /* By seat, if they join in order. */
} crew;

/* The set-up's seats are the host's own, and its seed is the link's too. */
crew crew_open(const kit_setup *setup);
void crew_close(crew *all);

/* Runs until the new client plays. `profile` may be NULL. */
void crew_join(crew *all, uint32_t seat, uint32_t client_flags, const sling_profile *profile);
void crew_leave(crew *all, uint32_t seat);

void crew_run(crew *all, uint32_t ticks);

#endif
