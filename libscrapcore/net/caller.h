/* A client's connection: the handshake that lobby.h describes, connecting again after silence, and
 * the host's list of seats. */
#ifndef SCRAPCORE_NET_CALLER_H
#define SCRAPCORE_NET_CALLER_H

#include <scrapcore/replica.h>

#include "net/lobby.h"

typedef enum sc_call_stage {
    SC_CALL_HELLO,
    SC_CALL_JOIN,
    SC_CALL_CONNECTED,
    SC_CALL_ENDED
} sc_call_stage;

typedef struct sc_caller {
    const scrap_sim *sim;
    scrap_transport transport;
    sc_terms terms;
    uint64_t host_address, identity;
    uint32_t seat_count;
    uint32_t timeout, patience; /* In ticks. */
    char name[SCRAP_MAX_NET_NAME];
    uint8_t greeting[SCRAP_MAX_NET_GREETING];
    uint32_t greeting_size;
    void *owner;
    void (*on_connect)(void *owner);
    bool (*on_payload)(void *owner, sc_arrival *arrival); /* False if it is malformed. */
    void (*on_cue)(void *owner, const sc_message *message);

    sc_call_stage stage;
    scrap_net_reason reason;
    bool was_connected;
    uint32_t now, calling_since, stage_since, heard_at;
    uint64_t nonce, challenge;
    uint32_t issued_at;
    uint32_t seat; /* SC_NONE until this connection's welcome. */
    uint64_t bad_packets;
    scrap_net_seat seats[SCRAP_MAX_NET_SEATS];
    sc_channel channel;
    sc_inbox inbox;
} sc_caller;

/* Starts to connect, or gives up the present connection for a new one. */
void sc_caller_dial(sc_caller *caller);

/* Once a tick: reads the transport, refills the inbox, and sends what the handshake needs. */
void sc_caller_update(sc_caller *caller);

void sc_caller_hang_up(sc_caller *caller);

#endif
