/** @file
 * A client of an online game. Its sim runs a little ahead of the host's, so that its inputs arrive
 * just in time. When a state comes, the client goes back to that tick, writes the state, and steps
 * every body to the present again, with its own inputs and the others' last. All bodies are thus on
 * one timeline, and a load weighs what it weighs on the host.
 *
 * @code
 * scrap_client_update(client, &my_input); // once for each tick's worth of time
 * if (scrap_client_get_status(client).state == SCRAP_CLIENT_PLAYING)
 *     draw_ship(scrap_client_pose(client, ship->body, alpha));
 * @endcode
 *
 * The client steps and restores its sim: the caller only reads it. After an update the sim's cues are
 * those to play now: the ones that `move` emitted on a new tick, and the host's. A cue of the host's is
 * left out if one of the same kind and key was predicted within a quarter of a second of its tick, or if it
 * comes more than 1.5 s late. A cue reader hears of these cues alone, and none is ever cancelled.
 */
#ifndef SCRAPCORE_CLIENT_H
#define SCRAPCORE_CLIENT_H

#include <scrapcore/body.h>
#include <scrapcore/replica.h>
#include <scrapcore/session.h>
#include <scrapcore/transport.h>

SCRAP_BEGIN_DECLS

/** A client. It is destroyed before its sim. */
typedef struct scrap_client scrap_client;

/** Options of a client, as bits. */
enum {
    SCRAP_CLIENT_NO_PREDICTION = 1 << 0 /**< Never call `move`, and interpolate every body. */
};

/** How to create a client. */
typedef struct scrap_client_def {
    uint32_t size;         /**< Set by scrap_default_client(). */
    uint32_t flags;        /**< SCRAP_CLIENT_ bits. */
    uint64_t host_address; /**< As the transport knows it. Default 0, which suits a link and ENet. */
    /** Random, not 0, and the player's own: whoever brings it again regains the seat. A seat that is
     * away also goes to a player of the same name. */
    uint64_t identity;
    float timeout;  /**< Seconds of silence after which it connects again. Default 5. */
    float patience; /**< Seconds for which it tries to connect. Default 10. */
    float
        max_prediction; /**< Seconds that it runs past the host's last state, at most 100 ticks. Default 1. */
    float smoothing;    /**< A shown correction shrinks by e^-smoothing a second. Default 10. */
    float snap_distance;    /**< Metres beyond which a correction is shown at once. Default 8. */
    float interpolation;    /**< Seconds by which interpolated bodies trail the host's states. Default 0.1. */
    uint32_t input_margin;  /**< Ticks by which inputs should be early, 0 to 30. Default 1. */
    uint32_t greeting_size; /**< At most SCRAP_MAX_NET_GREETING. */
    const void *greeting;   /**< For the host's rules, such as a choice of ship. Copied. */
    const scrap_transport *transport; /**< Copied. */
    const char *name;                 /**< Copied, and cut to fit. */
    const char *password;             /**< NULL or "" for none. It does not travel as text. */
} scrap_client_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_client_def_init(scrap_client_def *def, size_t size);

/** The default client def. */
static inline scrap_client_def scrap_default_client(void) {
    scrap_client_def def;
    scrap_client_def_init(&def, sizeof def);
    return def;
}

/** Creates a client, which starts to connect. When it first plays, it empties the replicated pools. */
SCRAP_API scrap_result scrap_client_create(scrap_replica *replica, const scrap_client_def *def,
                                           scrap_client **client);

/** Tells the host that the player has left, and frees the client. NULL is ignored. */
SCRAP_API void scrap_client_destroy(scrap_client *client);

/**
 * Receives, corrects, runs the next tick with `input`, and sends. Call it between ticks, at the tick
 * rate, whatever the state. To keep in step with the host it now and then runs no tick, or more than one.
 * The end of the connection is no failure: see the status. SCRAP_ERROR_MEMORY ends it too.
 */
SCRAP_API scrap_result scrap_client_update(scrap_client *client, const void *input);

/** How far a client has come. */
typedef enum scrap_client_state {
    SCRAP_CLIENT_CONNECTING,   /**< It has not yet got a seat and the whole state. */
    SCRAP_CLIENT_PLAYING,      /**< Its sim holds the game. */
    SCRAP_CLIENT_RECONNECTING, /**< It has played, and is connecting again. The sim stands still. */
    SCRAP_CLIENT_ENDED         /**< For good; see `reason`. */
} scrap_client_state;

/** A client's state and totals. */
typedef struct scrap_client_status {
    uint32_t state;        /**< A scrap_client_state. */
    uint32_t reason;       /**< A scrap_net_reason, once it has ended. */
    uint32_t seat;         /**< Its own, once it has played. */
    uint32_t ping;         /**< The round trip, in milliseconds. */
    uint64_t host_tick;    /**< The tick of the last state from the host. */
    uint32_t ticks_run;    /**< New ticks in the last update. With 0, the input was not used. */
    uint32_t states_taken; /**< States from the host that the last update applied. */
    float silence;         /**< Seconds since the host was heard. */
    uint32_t desyncs;      /**< Times that its copy failed the host's checksum, and it connected again. */
    uint64_t bad_packets;  /**< Malformed, repeated, or not from the host. */
} scrap_client_status;

/** See scrap_client_get_status(). */
SCRAP_API void scrap_client_get_status_sized(const scrap_client *client, scrap_client_status *status,
                                             size_t size);

/** The client's status. */
static inline scrap_client_status scrap_client_get_status(const scrap_client *client) {
    scrap_client_status status;
    scrap_client_get_status_sized(client, &status, sizeof status);
    return status;
}

/**
 * Where to draw a body, `alpha` of the way (0 to 1) from the last update but one to the last, with
 * corrections smoothed. It serves bodies that do not travel too.
 */
SCRAP_API scrap_pose scrap_client_pose(const scrap_client *client, scrap_body_id body, float alpha);

/** How well a client knows a body. */
typedef struct scrap_net_body_report {
    uint64_t host_tick; /**< The tick of the last state that carried it. */
    float correction;   /**< Metres by which the last update's states moved its present position. */
    uint32_t updates;   /**< The states that have carried it. */
} scrap_net_body_report;

/** See scrap_client_get_body_report(). */
SCRAP_API void scrap_client_get_body_report_sized(const scrap_client *client, scrap_body_id body,
                                                  scrap_net_body_report *report, size_t size);

/** For tuning and tests. Zeroes for a body that does not travel. */
static inline scrap_net_body_report scrap_client_get_body_report(const scrap_client *client,
                                                                 scrap_body_id body) {
    scrap_net_body_report report;
    scrap_client_get_body_report_sized(client, body, &report, sizeof report);
    return report;
}

/** See scrap_client_events(). */
SCRAP_API uint32_t scrap_client_events_sized(const scrap_client *client, uint32_t first,
                                             scrap_net_event *events, uint32_t capacity, size_t event_size);

/** Copies up to `capacity` events of the last update, from number `first` on, and returns how many. */
static inline uint32_t scrap_client_events(const scrap_client *client, uint32_t first,
                                           scrap_net_event *events, uint32_t capacity) {
    return scrap_client_events_sized(client, first, events, capacity, sizeof *events);
}

/**
 * Queues a request for the host, which arrives once and in order while the connection lasts.
 * SCRAP_ERROR_FULL while 8 kB are waiting, and SCRAP_ERROR_STATE unless it is playing.
 */
SCRAP_API scrap_result scrap_client_message(scrap_client *client, const void *bytes, size_t size);

/** See scrap_client_get_seat(). */
SCRAP_API void scrap_client_get_seat_sized(const scrap_client *client, uint32_t seat, scrap_net_seat *out,
                                           size_t size);

/** Who is in a seat, as the host last said. */
static inline scrap_net_seat scrap_client_get_seat(const scrap_client *client, uint32_t seat) {
    scrap_net_seat out;
    scrap_client_get_seat_sized(client, seat, &out, sizeof out);
    return out;
}

SCRAP_END_DECLS

#endif
