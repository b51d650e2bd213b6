/** @file
 * Rollback sessions, for any game that lives in a sim. Each of up to four peers runs the whole game and
 * guesses the inputs that have not come yet. When a guess was wrong, the session restores the sim and runs
 * the ticks again. Only inputs and hashes cross the wire, and all of them pass through the host. When
 * the host goes, a guest takes over and the rest play on.
 *
 * @code
 * scrap_rollback_def def = scrap_default_rollback();
 * def.game = "pong";
 * def.input_size = sizeof(pong_input);
 * def.step = step_pong; // as the local game calls it
 * def.user = pong;
 * def.transport = scrap_enet_transport(socket);
 * def.secret = random_number;
 * scrap_rollback_host(sim, &def, &session); // or scrap_rollback_join()
 *
 * scrap_rollback_update(session, &my_input); // once for each tick's worth of time
 * if (hosting && !started && scrap_rollback_get_status(session).peers == 2)
 *     started = !scrap_rollback_start(session, NULL, 0);
 * @endcode
 *
 * The session steps and restores the game's sim: the caller only reads it. The sim's cue readers report each
 * cue once, then as cancelled or confirmed.
 */
#ifndef SCRAPCORE_ROLLBACK_H
#define SCRAPCORE_ROLLBACK_H

#include <scrapcore/session.h>
#include <scrapcore/sim.h>
#include <scrapcore/transport.h>

SCRAP_BEGIN_DECLS

/** The most peers in a session. Peer 0 is the first host. */
#define SCRAP_MAX_ROLLBACK_PEERS 4
/** The most seats of all peers together. */
#define SCRAP_MAX_ROLLBACK_SEATS 8
/** The most bytes that a host hands out at the start. */
#define SCRAP_MAX_ROLLBACK_SETUP 5120

/** A session. It is no part of any sim's state, and is destroyed before the sims that it uses. */
typedef struct scrap_rollback scrap_rollback;

/** What all peers start from. */
typedef struct scrap_rollback_start_info {
    uint32_t seats;      /**< Of all peers together. */
    uint32_t first_seat; /**< This peer's seats follow on from it. */
    uint32_t setup_size; /**< Of `setup`. */
    uint32_t reserved;   /**< Zero. */
    const void *setup;   /**< As the host gave it: check before use. It lasts for the call. */
} scrap_rollback_start_info;

/** How to host or join. Peers must agree on `game`, `version`, `input_size`, `max_seats` and the tick rate.
 */
typedef struct scrap_rollback_def {
    uint32_t size;        /**< Set by scrap_default_rollback(). */
    uint32_t version;     /**< The game's: raise it when the same inputs give another run. */
    uint32_t input_size;  /**< Bytes in one seat's input, 1 to 64. Any bit pattern may arrive. */
    uint32_t max_seats;   /**< 1 to SCRAP_MAX_ROLLBACK_SEATS. Default 4. */
    uint32_t max_peers;   /**< For a host: 1 to SCRAP_MAX_ROLLBACK_PEERS, itself included. Default 4. */
    uint32_t local_seats; /**< Played on this machine, up to `max_seats`. Default 1; 0 only watches. */
    uint32_t input_delay; /**< Ticks before a local input counts, 0 to 15. Default 2. */
    uint32_t window;      /**< The most ticks that it guesses before it waits, 1 to 60. Default 8. */
    /** Seconds of silence, or of holding all up, that end a peer's part. Default 5. From the start on, the
     * first host's counts for all. */
    float timeout;
    float patience;        /**< Seconds for which a joining peer tries to connect. Default 10. */
    uint64_t secret;       /**< Random, not 0, and new for each session on each machine. */
    uint64_t host_address; /**< As the transport knows it. Default 0, which suits a link and ENet. */
    uint64_t last_tick;    /**< The game stops when the sim has this many ticks. 0, the default: never. */
    const scrap_transport *transport; /**< Copied. */
    const char *game;                 /**< Tells games apart. */
    const char *name;                 /**< Of the local players. Copied, and cut to fit. */
    const char *password;             /**< NULL or "" for none. It does not travel as text. */
    /** Runs one whole tick, from scrap_sim_begin_tick() to scrap_sim_end_tick(). `inputs` has one input for
     * each of `max_seats`: all zero in a seat that is empty, and `gone_input` in one whose peer is gone. */
    scrap_result (*step)(void *user, const void *inputs);
    /** Optional, called once at the start to set the game up. `*sim` is the session's sim, and may be
     * changed to another with the same tick rate. */
    scrap_result (*begin)(void *user, const scrap_rollback_start_info *info, scrap_sim **sim);
    void *user; /**< Passed to both. */
    /** One input, copied: what a seat plays once its peer is gone, from the same tick on for all. A mark in
     * it lets the game free the seat or hand it to a bot. NULL, the default: all zero. */
    const void *gone_input;
} scrap_rollback_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_rollback_def_init(scrap_rollback_def *def, size_t size);

/** The default rollback def. */
static inline scrap_rollback_def scrap_default_rollback(void) {
    scrap_rollback_def def;
    scrap_rollback_def_init(&def, sizeof def);
    return def;
}

/** Creates a session that others can join, with the sim's allocator, logger and tick rate. On failure
 * `*session` is NULL. */
SCRAP_API scrap_result scrap_rollback_host(scrap_sim *sim, const scrap_rollback_def *def,
                                           scrap_rollback **session);

/** Creates a session that starts to connect to a host. On failure `*session` is NULL. */
SCRAP_API scrap_result scrap_rollback_join(scrap_sim *sim, const scrap_rollback_def *def,
                                           scrap_rollback **session);

/** Says goodbye and frees the session. Before the start, a host's goodbye ends it for all. NULL is ignored.
 */
SCRAP_API void scrap_rollback_destroy(scrap_rollback *session);

/** Starts the game for those who have joined, and hands each of them `setup`, such as a seed. Nobody can
 * join afterwards. SCRAP_ERROR_STATE unless this is a host that is gathering. */
SCRAP_API scrap_result scrap_rollback_start(scrap_rollback *session, const void *setup, size_t size);

/**
 * Receives, corrects, runs the next tick and sends. Call it between ticks, at the tick rate, whatever the
 * state. `inputs` has one input for each local seat. To keep in step it now and then runs no tick, or up to
 * four; an input that differs from the last still counts, up to two of them in a row. The end of the session
 * is no failure: see the status. A failure of a callback or of memory is passed on, and ends it too.
 */
SCRAP_API scrap_result scrap_rollback_update(scrap_rollback *session, const void *inputs);

/** The same without a new tick. To part with a checked result, call it until `agreed_tick` reaches `tick`. */
SCRAP_API scrap_result scrap_rollback_settle(scrap_rollback *session);

/** Changes the def's `input_delay`, at any time. Each peer has its own. */
SCRAP_API scrap_result scrap_rollback_set_input_delay(scrap_rollback *session, uint32_t ticks);

/** Sends a peer away. SCRAP_ERROR_STATE unless this is the host, SCRAP_ERROR_NOT_FOUND if it is not there. */
SCRAP_API scrap_result scrap_rollback_kick(scrap_rollback *session, uint32_t peer);

/** How far a session has come. */
typedef enum scrap_rollback_state {
    SCRAP_ROLLBACK_CONNECTING, /**< It has not yet been let in. */
    SCRAP_ROLLBACK_GATHERING,  /**< It waits for the host to start. */
    SCRAP_ROLLBACK_PLAYING,    /**< The game runs. */
    SCRAP_ROLLBACK_ENDED       /**< For good; see `reason`. */
} scrap_rollback_state;

/** A session's state and totals. Ticks are the game sim's. */
typedef struct scrap_rollback_status {
    uint32_t state;          /**< A scrap_rollback_state. */
    uint32_t reason;         /**< A scrap_net_reason, once it has ended. */
    uint32_t peer;           /**< Its own number, once it has been let in. */
    uint32_t peers;          /**< Those present, itself included. */
    uint32_t max_peers;      /**< The host's. */
    uint32_t seats;          /**< Of those present, or from the start on, of those who started. */
    uint32_t ticks_run;      /**< New ticks in the last update. */
    uint32_t ticks_replayed; /**< Ticks that the last update ran again. */
    uint32_t host;           /**< The peer that hosts, or is about to. */
    uint32_t handing_over;   /**< 1 while the game stands still for a new host, else 0. */
    uint64_t tick;           /**< Ticks finished, guessed ones included. */
    uint64_t confirmed_tick; /**< The ticks below it ran with everyone's real inputs, and are final. */
    uint64_t confirmed_hash; /**< scrap_sim_hash() as it is after those. */
    uint64_t agreed_tick;    /**< All who are present have confirmed the ticks below it, with equal hashes. */
    uint64_t rollbacks;      /**< Restores so far. */
    uint64_t bad_packets;    /**< Damaged, repeated, or from nobody known. */
} scrap_rollback_status;

/** See scrap_rollback_get_status(). */
SCRAP_API void scrap_rollback_get_status_sized(const scrap_rollback *session, scrap_rollback_status *status,
                                               size_t size);

/** The session's status. */
static inline scrap_rollback_status scrap_rollback_get_status(const scrap_rollback *session) {
    scrap_rollback_status status;
    scrap_rollback_get_status_sized(session, &status, sizeof status);
    return status;
}

/** One peer. */
typedef struct scrap_rollback_peer {
    uint32_t present;    /**< 1 or 0. */
    uint32_t reason;     /**< A scrap_net_reason, once it is gone. */
    uint32_t first_seat; /**< Its seats follow on from this. They are fixed from the start on. */
    uint32_t seats;      /**< How many it has. */
    uint32_t ping;       /**< The round trip to the host, in milliseconds. */
    uint32_t reserved;   /**< Zero. */
    /** With SCRAP_NET_DESYNC: the first tick after which its state was not the others'. */
    uint64_t desync_tick;
    char name[SCRAP_MAX_NET_NAME]; /**< Valid UTF-8 without control characters. It outlasts the peer. */
} scrap_rollback_peer;

/** See scrap_rollback_get_peer(). */
SCRAP_API void scrap_rollback_get_peer_sized(const scrap_rollback *session, uint32_t peer,
                                             scrap_rollback_peer *status, size_t size);

/** A peer, which may be this one. */
static inline scrap_rollback_peer scrap_rollback_get_peer(const scrap_rollback *session, uint32_t peer) {
    scrap_rollback_peer status;
    scrap_rollback_get_peer_sized(session, peer, &status, sizeof status);
    return status;
}

/** See scrap_rollback_events(). */
SCRAP_API uint32_t scrap_rollback_events_sized(const scrap_rollback *session, uint32_t first,
                                               scrap_net_event *events, uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events of the last update, from number `first` on, and returns how many. Every
 * peer gets SCRAP_NET_JOINED and SCRAP_NET_LEFT for each, itself too, with the peer's number as `seat`.
 * SCRAP_NET_REJOINED follows if a new host keeps a peer that this one had given up. */
static inline uint32_t scrap_rollback_events(const scrap_rollback *session, uint32_t first,
                                             scrap_net_event *events, uint32_t capacity) {
    return scrap_rollback_events_sized(session, first, events, capacity, sizeof *events);
}

SCRAP_END_DECLS

#endif
