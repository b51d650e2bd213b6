/* Puts any kit_rules online by rollback, with local and remote players mixed.
 *
 *     static const kit_game pong = {.rules = &pong_rules, .online = &kit_peers_online, ...};
 *
 * The host makes the run's set-up once its peers have joined, and every machine plays the same run. A view
 * finds its own players in app->seat_of, and leaves what cannot be taken back to SCRAP_CUE_CONFIRMED.
 */
#ifndef KIT_ONLINE_PEERS_H
#define KIT_ONLINE_PEERS_H

#include "kit/online.h"

#include <scrapcore/rollback.h>

extern const kit_online kit_peers_online;

/* For pings and who is gone. NULL offline, which the session's getters take as empty. */
const scrap_rollback *kit_peers_session(kit_app *app);

#endif
