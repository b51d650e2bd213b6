/* Slingshottr over any transport. Like the rules, this needs the core library alone. */
#ifndef SLING_NETPLAY_H
#define SLING_NETPLAY_H

#include "slingshottr/rules/game.h"

/* Metres from a ship to the corner of its screen at full speed, and a little more. */
#define SLING_VIEW_RADIUS 80.0f

/* What travels. A client's game comes from sling_create_empty(). */
scrap_result sling_make_replica(sling_game *game, scrap_replica **replica);

/* The library's defaults, with the game's view and the reach of its cues. */
scrap_host_def sling_default_host(void);

/* One tick of the host: seats and unseats players, steps and sends. `inputs` has SLING_MAX_PLAYERS, with the
 * local ones filled in. While nobody is seated, or when `frozen`, time passes and nothing happens. */
scrap_result sling_host_tick(sling_game *game, scrap_host *host, sling_input *inputs, bool frozen);

/* Of what all players must agree on: the sector, the quota, the event, Clara, the counts and the accounts. */
uint64_t sling_shared_hash(const sling_game *game);

#endif
