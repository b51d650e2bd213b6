/* A host's seats and connections: who may join, who is back, and who has fallen silent.
 *
 * A client says hello, gets a challenge, and joins with it. The host keeps nothing until the join,
 * and the challenge is bound to an address and a time, so forged and replayed packets take no seat. */
#ifndef SCRAPCORE_NET_LOBBY_H
#define SCRAPCORE_NET_LOBBY_H

#include "net/channel.h"
#include "net/inbox.h"

/* What both sides must agree on. */
typedef struct sc_terms {
    uint64_t game, version, password;
} sc_terms;

static inline uint64_t sc_hash_text(const char *text) {
    return text ? scrap_hash(text, strlen(text)) : scrap_hash("", 0);
}

/* Shows that a client knows the password, for one challenge only. */
static inline uint64_t sc_password_proof(const sc_terms *terms, uint64_t challenge) {
    uint64_t both[] = {terms->password, challenge};
    return scrap_hash(both, sizeof both);
}

typedef struct sc_lobby_seat {
    scrap_net_seat shown; /* The name outlasts the player, for a rejoin. */
    bool connected;
    uint64_t identity;
    uint32_t joined_at, left_at;
    uint32_t untold; /* Bit n: this client has yet to hear how seat n changed. */
    float message_credit;
    sc_channel channel;
} sc_lobby_seat;

typedef struct sc_lobby {
    const scrap_sim *sim;
    scrap_transport transport;
    sc_terms terms;
    uint64_t secret;
    uint32_t seat_count, local_seats;
    uint32_t timeout, hold; /* In ticks. */
    uint32_t message_rate;
    sc_lobby_seat *seats;
    void *owner;
    /* Optional: a reason to refuse a player who would get the seat. */
    scrap_net_reason (*vet)(void *owner, uint32_t seat, const uint8_t *greeting, uint32_t size);
    void (*on_join)(void *owner, uint32_t seat);
    bool (*on_payload)(void *owner, uint32_t seat, sc_arrival *arrival); /* False if it is malformed. */

    uint32_t now, answers_left;
    uint64_t bad_packets, refused_joins;
    sc_inbox inbox;
} sc_lobby;

/* After the first group of members is filled in. */
void sc_lobby_open(sc_lobby *lobby, const char *local_name);

/* Once a tick: reads the transport and refills the inbox. */
void sc_lobby_update(sc_lobby *lobby);

/* Says goodbye and frees the seat, without an event. */
void sc_lobby_dismiss(sc_lobby *lobby, uint32_t seat, scrap_net_reason reason);

#endif
