/* A yard's host and clients on a simulated link. The host is end 0, and guest n is end n + 1. */
#ifndef TESTS_NET_PARTY_H
#define TESTS_NET_PARTY_H

#include "yard.h"

enum {
    MAX_GUESTS = 6,
    STRANGER = MAX_GUESTS + 1 /* An end that nobody plays on. */
};

typedef struct guest {
    yard game;
    scrap_client *client;
    yard_input input;
    scrap_client_def def; /* Ready to be changed before join(). */
} guest;

typedef struct party {
    scrap_sim *link_sim;
    scrap_link *link;
    yard game;
    scrap_host *host;
    scrap_host_def def;                     /* A dedicated host's, ready to be changed before start_host(). */
    yard_input inputs[YARD_SEATS];          /* Of the host's last tick. */
    void (*rules)(struct party *self);      /* Optional, inside each of the host's ticks. */
    uint32_t events[SCRAP_NET_MESSAGE + 1]; /* How many of each kind the host has had. */
    scrap_net_event last_event;
    guest guests[MAX_GUESTS];
} party;

/* Seconds of round trip and of jitter each way, and the chance of loss. */
scrap_link_def conditions(float round_trip, float jitter, float loss);

party *open_party(scrap_link_def link);
void close_party(party *all);
void start_host(party *all);

/* Creates the guest's client, in a new yard unless it has opened one. */
guest *join(party *all, uint32_t number);
void leave(party *all, uint32_t number);

void run_ticks(party *all, uint32_t ticks);

/* Runs until the guest is in a state, and returns the ticks that it took. Fails after `limit`. */
uint32_t run_until(party *all, const guest *who, scrap_client_state state, uint32_t limit);

/* Starts the host if need be, joins, and runs until the guest plays. */
guest *join_and_play(party *all, uint32_t number);

/* The guest has exactly the host's crates, within `tolerance` metres, and no body besides. */
void assert_same_crates(const party *all, const guest *who, float tolerance);

static inline scrap_client_status status_of(const guest *who) {
    return scrap_client_get_status(who->client);
}

#endif
