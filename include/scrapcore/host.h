/** @file
 * The host of an online game. It runs the whole game, takes only inputs and messages from its
 * clients, and sends each what has changed, within a budget. Ticks are its only clock.
 *
 * @code
 * inputs[0] = my_input;
 * scrap_host_receive(host, inputs); // fills in the other seats
 * scrap_net_event event;
 * for (uint32_t i = 0; scrap_host_events(host, i, &event, 1); i++) { ... } // seat the newcomers
 * scrap_sim_begin_tick(sim);
 * move(game, inputs);
 * apply_rules(game);
 * scrap_sim_end_tick(sim);
 * scrap_host_send(host);
 * @endcode
 */
#ifndef SCRAPCORE_HOST_H
#define SCRAPCORE_HOST_H

#include <scrapcore/body.h>
#include <scrapcore/cue.h>
#include <scrapcore/replica.h>
#include <scrapcore/session.h>
#include <scrapcore/transport.h>

SCRAP_BEGIN_DECLS

/** A host. It takes all its memory when it is created, and is destroyed before its sim. */
typedef struct scrap_host scrap_host;

/** How to create a host. */
typedef struct scrap_host_def {
    uint32_t size;             /**< Set by scrap_default_host(). */
    uint32_t local_seats;      /**< The first seats, played on this machine. Default 1; 0 is dedicated. */
    uint64_t secret;           /**< Random, and new for each host, so that old packets are worthless. */
    uint32_t send_interval;    /**< Ticks from one state to the next, 1 to 30. Default 3. */
    uint32_t bytes_per_second; /**< For each client, with the transport's overhead. Default 9600. */
    uint32_t message_rate;     /**< Messages a second taken from a client; the rest wait. Default 30. */
    float timeout;             /**< Seconds of silence after which a player is away. Default 5. */
    float hold;                /**< Seconds for which the seat is then held. Default 60. */
    float view_radius;         /**< Metres around a focus in which bodies are in view. 0, the default: all. */
    float far_interval;        /**< Seconds between updates of a moving body out of view. Default 0.5. */
    uint32_t reserved;         /**< Zero. */
    const scrap_transport *transport; /**< Copied. */
    const char *name;                 /**< Of the local players. Copied, and cut to fit. */
    const char *password;             /**< NULL or "" for none. */
    /** Optional, called with the replica's user: false keeps a cue from a seat, to save bandwidth. */
    bool (*cue_reaches)(void *user, uint32_t seat, const scrap_cue *cue);
} scrap_host_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_host_def_init(scrap_host_def *def, size_t size);

/** The default host def. */
static inline scrap_host_def scrap_default_host(void) {
    scrap_host_def def;
    scrap_host_def_init(&def, sizeof def);
    return def;
}

/** Creates a host. On failure `*host` is NULL. */
SCRAP_API scrap_result scrap_host_create(scrap_replica *replica, const scrap_host_def *def,
                                         scrap_host **host);

/** Tells the clients that the game is over, and frees the host. NULL is ignored. */
SCRAP_API void scrap_host_destroy(scrap_host *host);

/**
 * Reads the transport, before each tick. `inputs` has one input for each seat: those of the local
 * seats are read, and the others written. An input that has not arrived is the seat's last, and
 * after half a second, or in a seat without a player, all zeroes. Bad packets are counted and dropped.
 */
SCRAP_API scrap_result scrap_host_receive(scrap_host *host, void *inputs);

/** After each tick: queues its cues, and every `send_interval` ticks sends the state. */
SCRAP_API scrap_result scrap_host_send(scrap_host *host);

/** See scrap_host_events(). */
SCRAP_API uint32_t scrap_host_events_sized(const scrap_host *host, uint32_t first, scrap_net_event *events,
                                           uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events of the last receive, from number `first` on, and returns how many. */
static inline uint32_t scrap_host_events(const scrap_host *host, uint32_t first, scrap_net_event *events,
                                         uint32_t capacity) {
    return scrap_host_events_sized(host, first, events, capacity, sizeof *events);
}

/**
 * Names the body that a seat plays or watches, or null. It and all that is tethered to it come
 * first in the seat's budget, and the view lies around it.
 */
SCRAP_API scrap_result scrap_host_set_focus(scrap_host *host, uint32_t seat, scrap_body_id body);

/**
 * Queues a message, which arrives once and in order while the connection lasts. SCRAP_ERROR_FULL
 * while 8 kB are waiting, and SCRAP_ERROR_NOT_FOUND for a seat without a connected player.
 */
SCRAP_API scrap_result scrap_host_message(scrap_host *host, uint32_t seat, const void *bytes, size_t size);

/** Sends a connected player away and frees the seat. No event follows. */
SCRAP_API scrap_result scrap_host_kick(scrap_host *host, uint32_t seat);

/** See scrap_host_get_seat(). */
SCRAP_API void scrap_host_get_seat_sized(const scrap_host *host, uint32_t seat, scrap_net_seat *out,
                                         size_t size);

/** Who is in a seat. */
static inline scrap_net_seat scrap_host_get_seat(const scrap_host *host, uint32_t seat) {
    scrap_net_seat out;
    scrap_host_get_seat_sized(host, seat, &out, sizeof out);
    return out;
}

/** Totals since the host was created. */
typedef struct scrap_host_stats {
    uint64_t bad_packets;   /**< Malformed, repeated, or from nobody known. */
    uint64_t missed_inputs; /**< Ticks on which a playing client's input had not arrived. */
    uint64_t dropped_cues;  /**< Cues that a client with a long queue did not get. */
    uint64_t refused_joins; /**< Refusals sent. */
} scrap_host_stats;

/** See scrap_host_get_stats(). */
SCRAP_API void scrap_host_get_stats_sized(const scrap_host *host, scrap_host_stats *stats, size_t size);

/** The host's totals. */
static inline scrap_host_stats scrap_host_get_stats(const scrap_host *host) {
    scrap_host_stats stats;
    scrap_host_get_stats_sized(host, &stats, sizeof stats);
    return stats;
}

SCRAP_END_DECLS

#endif
