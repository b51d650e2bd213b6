/** @file
 * What hosts and clients both report: seats, events and the reasons why a connection ends.
 * Traffic is neither encrypted nor proof against someone who can read it on its way.
 */
#ifndef SCRAPCORE_SESSION_H
#define SCRAPCORE_SESSION_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** The bytes of a player's name, with its terminator. */
#define SCRAP_MAX_NET_NAME 32
/** The most bytes that a client hands over as it joins. */
#define SCRAP_MAX_NET_GREETING 256
/** The most bytes in a message. */
#define SCRAP_MAX_NET_MESSAGE 1024

/** Why a connection was refused or ended. */
typedef enum scrap_net_reason {
    SCRAP_NET_NO_REASON,      /**< It has not ended. */
    SCRAP_NET_WRONG_PASSWORD, /**< Refused. */
    SCRAP_NET_OTHER_VERSION,  /**< Refused: another protocol, behaviour version or set of tables. */
    SCRAP_NET_OTHER_GAME,     /**< Refused. */
    SCRAP_NET_GAME_FULL,      /**< Refused. */
    SCRAP_NET_NO_ANSWER,      /**< No host answered. */
    SCRAP_NET_TIMED_OUT,      /**< The other side fell silent. */
    SCRAP_NET_HOST_CLOSED,    /**< The host ended the game. */
    SCRAP_NET_KICKED,         /**< The host sent the player away. */
    SCRAP_NET_QUIT,           /**< The player left. */
    SCRAP_NET_REPLACED,       /**< The same player joined again from elsewhere. */
    SCRAP_NET_ALREADY_BEGUN,  /**< Refused: a rollback game takes nobody after its start. */
    SCRAP_NET_MALFORMED,      /**< A rollback peer sent what no peer would. */
    SCRAP_NET_LIED,           /**< It changed an input, or claimed what it cannot have. */
    SCRAP_NET_DESYNC,         /**< Its state differs from the others'. */
    SCRAP_NET_TOO_SLOW        /**< It kept the others waiting. */
} scrap_net_reason;

/** An English sentence for the player. Never NULL. */
SCRAP_API const char *scrap_net_reason_text(scrap_net_reason reason);

/** Who is in a seat. */
typedef enum scrap_net_seat_state {
    SCRAP_NET_SEAT_EMPTY,   /**< Nobody. */
    SCRAP_NET_SEAT_PRESENT, /**< A player, on the host's machine or connected. */
    SCRAP_NET_SEAT_AWAY     /**< A player who fell silent, and for whom it is held. */
} scrap_net_seat_state;

/** One seat. */
typedef struct scrap_net_seat {
    uint32_t state;                /**< A scrap_net_seat_state. */
    uint32_t ping;                 /**< The round trip to the host, in milliseconds. */
    char name[SCRAP_MAX_NET_NAME]; /**< Valid UTF-8 without control characters. */
} scrap_net_seat;

/** What a scrap_net_event reports. */
typedef enum scrap_net_event_kind {
    SCRAP_NET_JOINED = 1, /**< A new player has the seat. On the host, `bytes` is the greeting. */
    SCRAP_NET_REJOINED,   /**< The seat's last player is back. Messages under way before were lost. */
    SCRAP_NET_LEFT,       /**< On a host, or any rollback peer: the player is gone, for `reason`. */
    SCRAP_NET_MESSAGE     /**< A message: from the seat on a host, from the host on a client. */
} scrap_net_event_kind;

/** Something that the last scrap_host_receive() or scrap_client_update() found. A client hears of
 * its own seat only. */
typedef struct scrap_net_event {
    uint32_t kind;                        /**< A scrap_net_event_kind. */
    uint32_t seat;                        /**< Whom it concerns. */
    uint32_t reason;                      /**< A scrap_net_reason. */
    uint32_t size;                        /**< Of `bytes`. */
    uint8_t bytes[SCRAP_MAX_NET_MESSAGE]; /**< As the other side sent them: check before use. */
} scrap_net_event;

SCRAP_END_DECLS

#endif
