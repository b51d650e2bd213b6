/* The socket that a kit_link asks for, worsened by its lag, jitter and loss. Starts zeroed. */
#ifndef KIT_ONLINE_CONNECTION_H
#define KIT_ONLINE_CONNECTION_H

#include "kit/online.h"

#include <scrapcore/enet.h>
#include <scrapcore/link.h>

typedef struct kit_connection {
    const kit_canvas *canvas; /* Optional, before it is opened: translates a failure. */
    kit_session *session;
    scrap_enet *socket;
    scrap_link *conditions;
    const scrap_transport *transport;
} kit_connection;

/* `sim` lends its allocator, and outlives the connection. False, with the session's message set. */
bool kit_connection_open(kit_connection *connection, kit_session *session, const kit_link *link,
                         scrap_sim *sim);

/* Once a tick: lets time pass, and brings the session's byte counts up to date. */
void kit_connection_tick(kit_connection *connection, kit_session *session);

void kit_connection_close(kit_connection *connection);

/* Another on each call and in each process, and never 0: for a host's secret and a client's identity. */
uint64_t kit_unguessable(void);

#endif
