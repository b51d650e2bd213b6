#include "kit/online/connection.h"

#include "kit/window.h"

#include <string.h>
#include <sys/random.h>

enum {
    DELAYED_PACKETS = 4096
};

/* The adapter's message is "ADDRESS:PORT: cause". */
static void keep_cause(void *user, scrap_result result, const char *message) {
    const kit_connection *connection = user;
    kit_session *session = connection->session;
    (void)result;
    (void)snprintf(session->message, sizeof session->message, "Cannot use %s", message);
    const char *cause = strstr(message, ": ");
    if (!connection->canvas || !cause)
        return;
    char address[KIT_ADDRESS_SIZE];
    kit_copy_text(address, SDL_min((size_t)(cause - message) + 1, sizeof address), message);
    kit_copy_text(session->message, sizeof session->message,
                  KIT_FILL(connection->canvas, "Cannot use {address}: {cause}", {"address", address, 0},
                           {"cause", kit_say(connection->canvas, cause + 2), 0})
                      .text);
}

bool kit_connection_open(kit_connection *connection, kit_session *session, const kit_link *link,
                         scrap_sim *sim) {
    scrap_enet_def def = scrap_default_enet();
    def.address = link->address[0] ? link->address : NULL;
    def.port = link->port;
    def.log = keep_cause;
    def.log_user = connection;
    connection->session = session;
    if ((link->host ? scrap_enet_listen : scrap_enet_connect)(&def, &connection->socket) != SCRAP_OK)
        return false;
    connection->transport = scrap_enet_transport(connection->socket);
    if (link->lag_ms == 0 && link->jitter_ms == 0 && link->loss_percent == 0)
        return true;

    scrap_link_def conditions = scrap_default_link();
    conditions.inner = connection->transport;
    conditions.end_count = 1;
    conditions.capacity = DELAYED_PACKETS;
    conditions.seed = kit_unguessable();
    conditions.delay = (float)link->lag_ms / 2000;
    conditions.jitter = (float)link->jitter_ms / 1000;
    conditions.loss = link->loss_percent / 100;
    if (scrap_link_create(sim, &conditions, &connection->conditions) != SCRAP_OK)
        kit_copy_text(session->message, sizeof session->message, scrap_sim_last_error(sim));
    connection->transport = scrap_link_end(connection->conditions, 0);
    return connection->transport != NULL;
}

void kit_connection_tick(kit_connection *connection, kit_session *session) {
    if (connection->conditions)
        scrap_link_advance(connection->conditions, 1.0f / KIT_TICK_RATE);
    session->bytes_in = scrap_enet_bytes_in(connection->socket);
    session->bytes_out = scrap_enet_bytes_out(connection->socket);
}

void kit_connection_close(kit_connection *connection) {
    scrap_link_destroy(connection->conditions);
    scrap_enet_destroy(connection->socket);
    *connection = (kit_connection){0};
}

uint64_t kit_unguessable(void) {
    uint64_t number;
    if (getentropy(&number, sizeof number) != 0)
        number = SDL_GetPerformanceCounter();
    return number | 1;
}
