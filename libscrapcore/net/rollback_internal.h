/* What the files of a rollback session share. docs/rollback.md describes the protocol.
 *
 * Ticks here count from the start of the session. */
#ifndef SCRAPCORE_NET_ROLLBACK_INTERNAL_H
#define SCRAPCORE_NET_ROLLBACK_INTERNAL_H

#include <scrapcore/rollback.h>

#include "net/caller.h"
#include "net/clock.h"

enum {
    SC_PEERS = SCRAP_MAX_ROLLBACK_PEERS,
    SC_MAX_WINDOW = 60,
    SC_MAX_DELAY = 15,
    SC_SPARE_INPUTS = 2, /* Kept beyond the delay, so that a short press survives an update with no tick. */
    /* No honest peer has inputs this far past those that it has of the others. */
    SC_MAX_LEAD = SC_MAX_WINDOW + SC_MAX_DELAY + SC_SPARE_INPUTS + 1,
    SC_HISTORY = 256, /* Ticks of inputs and hashes that are kept: over three leads. */
    SC_MAX_ROW = SCRAP_MAX_ROLLBACK_SEATS * SCRAP_MAX_NET_INPUT
};

/* What every peer knows of each. A row is the inputs of a peer's seats for one tick. */
typedef struct sc_peer {
    scrap_rollback_peer shown;
    bool plays;     /* It was there at the start. The host makes up its rows once it is gone. */
    uint32_t known; /* Its rows are here for all ticks below this. */
    /* From the first host, for when that is gone. Only this peer and that one were told the key. */
    uint64_t key;
    uint32_t contact_size;
    uint8_t contact[SCRAP_MAX_CONTACT];
} sc_peer;

/* The other end of a channel: for the host each guest, and for a guest the host. */
typedef struct sc_partner {
    uint32_t has[SC_PEERS]; /* What it has acknowledged of each peer's rows. */
    scrap_net_reason fault; /* What its packets have given away. */
    bool has_reported;      /* In a handover, `has` has come. */
    /* The rest is the host's. */
    sc_clock_meter meter;
    uint32_t hashes[SC_HISTORY], hash_count;
    uint32_t agreed;  /* What it has heard. */
    uint32_t blame;   /* Updates for which it has held all up, less those for which it has not. */
    uint32_t parting; /* Updates left in which to tell why it was dropped. It may be the host itself. */
} sc_partner;

/* The game's ticks: what was run with which inputs, and the states to go back to. */
typedef struct sc_ticks {
    scrap_sim *sim;
    uint64_t base; /* The sim's tick at the start. */
    uint32_t count, confirmed;
    uint64_t confirmed_hash;
    uint32_t hashes[SC_HISTORY];              /* Of the state after each confirmed tick. */
    scrap_snapshot states[SC_MAX_WINDOW + 1]; /* Before each tick, by tick % (window + 1). */
    uint8_t *used;                            /* The inputs of all seats, by the same index. */
} sc_ticks;

struct scrap_rollback {
    scrap_sim *sim;
    scrap_rollback_def def;
    scrap_rollback_state state;
    scrap_net_reason reason;
    bool is_host, is_busy, roster_changed, start_has_come;
    bool hands_over; /* No tick runs until the new host has all the rows that anyone has. */
    uint32_t self, host, max_peers, seats;
    uint8_t gone_input[SCRAP_MAX_NET_INPUT];
    sc_peer peers[SC_PEERS];
    sc_partner partners[SC_PEERS];
    uint8_t *rows; /* SC_HISTORY times the inputs of all seats. */
    sc_ticks ticks;
    uint32_t checked; /* The host has found all hashes equal below this tick. */
    uint32_t agreed;  /* The same, but on the host only once all guests have heard so. */
    uint32_t ticks_run, ticks_replayed;
    uint64_t rollbacks;
    scrap_net_event events[4 * SC_PEERS];
    uint32_t event_count;

    sc_lobby lobby; /* The host's. */
    sc_lobby_seat lobby_seats[SC_PEERS];
    uint32_t seats_asked; /* By the guest who is being let in. */

    sc_caller caller; /* A guest's. */
    sc_clock clock;
    uint32_t stalled; /* Updates for which the host has held it up without a break. */
    uint32_t hashes_sent, setup_size;
    uint8_t setup[SCRAP_MAX_ROLLBACK_SETUP];
};

/* Bytes in the inputs of all seats, rounded up so that any input struct is aligned. */
static inline size_t sc_inputs_stride(const scrap_rollback *session) {
    return ((size_t)session->def.max_seats * session->def.input_size + 15) & ~(size_t)15;
}

static inline uint32_t sc_row_size(const scrap_rollback *session, uint32_t peer) {
    return session->peers[peer].shown.seats * session->def.input_size;
}

static inline uint8_t *sc_row(const scrap_rollback *session, uint32_t peer, uint32_t tick) {
    return session->rows + tick % SC_HISTORY * sc_inputs_stride(session) +
           (size_t)session->peers[peer].shown.first_seat * session->def.input_size;
}

static inline bool sc_is_wait(float seconds) {
    return sc_within(seconds, 0.01f, 3600);
}

static inline bool sc_is_guest(const scrap_rollback *session, uint32_t peer) {
    return peer != session->host && session->peers[peer].shown.present;
}

/* rollback_ticks.c */
scrap_result sc_rollback_begin(scrap_rollback *session, const void *setup, uint32_t size);
/* The ticks for which all inputs are here. */
uint32_t sc_rollback_known(const scrap_rollback *session);
/* Runs again what was guessed wrong, and confirms. */
scrap_result sc_rollback_correct(scrap_rollback *session);
/* Whether an update has no new tick to run, and only waits for agreement. */
bool sc_rollback_rests(const scrap_rollback *session, bool advances);
/* Runs up to `due` new ticks. */
scrap_result sc_rollback_advance(scrap_rollback *session, const void *inputs, uint32_t due);

/* rollback_wire.c */
void sc_rollback_send(scrap_rollback *session, uint32_t partner, sc_channel *channel, uint32_t now);
/* False, with the partner's fault set, unless the payload is well formed and honest. */
bool sc_rollback_take(scrap_rollback *session, uint32_t partner, scrap_bit_reader payload);

/* Shares the rest of the packet among the unacknowledged rows of `peers`, which has a bit for each. In a
 * handover those bits are sent too. */
void sc_runs_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to, uint32_t peers);
/* False if a peer's rows skip a tick, differ from what came before, or reach `limit`. */
bool sc_rows_read(scrap_rollback *session, scrap_bit_reader *reader, uint32_t index, uint32_t limit,
                  bool keeps);

/* rollback_handover.c */
void sc_handover_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to);
scrap_net_reason sc_handover_read(scrap_rollback *session, uint32_t from, scrap_bit_reader reader,
                                  bool keeps);

/* rollback_succession.c */
/* What a guest is told at the start: the timeout, and a key and a contact for each other guest. */
void sc_succession_write(const scrap_rollback *session, scrap_bit_writer *writer, uint32_t to);
bool sc_succession_read(scrap_rollback *session, scrap_bit_reader *reader);
/* Updates for which the new host and its guests wait for each other. */
uint32_t sc_succession_patience(const scrap_rollback *session);
/* A guest gives its host up, and calls the next or becomes it. */
void sc_succession_begin(scrap_rollback *session, scrap_net_reason reason);
/* The new host's turn, until the handover is done. */
void sc_succession_await(scrap_rollback *session);

/* rollback_hashes.c: the host's. */
scrap_net_reason sc_hashes_take(scrap_rollback *session, const scrap_net_event *message);
void sc_hashes_check(scrap_rollback *session);

/* rollback_roster.c: the reliable messages, which start with one of these. */
enum {
    SC_TELL_ROSTER,
    SC_TELL_SETUP,
    SC_TELL_START,
    SC_TELL_HASHES
};
void sc_roster_add(scrap_rollback *session, uint32_t peer, uint32_t seats, const char *name);
void sc_roster_remove(scrap_rollback *session, uint32_t peer, scrap_net_reason reason, uint64_t desync_tick);
bool sc_roster_write(const scrap_rollback *session, sc_stream *stream);
bool sc_roster_read(scrap_rollback *session, scrap_bit_reader *reader);
void sc_rollback_end(scrap_rollback *session, scrap_net_reason reason);

/* rollback_host.c */
void sc_rollback_host_open(scrap_rollback *session, const scrap_transport *transport, sc_terms terms);
void sc_rollback_open_lobby(scrap_rollback *session, const scrap_transport *transport, sc_terms terms);
/* The peer may be the host itself. */
void sc_rollback_drop(scrap_rollback *session, uint32_t peer, scrap_net_reason reason, uint64_t desync_tick);
scrap_result sc_rollback_host_update(scrap_rollback *session, const void *inputs, bool advances);
void sc_rollback_host_close(scrap_rollback *session);

/* rollback_guest.c */
void sc_rollback_guest_open(scrap_rollback *session, const scrap_transport *transport, sc_terms terms);
scrap_result sc_rollback_guest_update(scrap_rollback *session, const void *inputs, bool advances);

#endif
