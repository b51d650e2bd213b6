/* A scenario played online with a second one, over a poor simulated link, and recorded in an input log. */
#ifndef TESTS_ABUSE_SESSION_H
#define TESTS_ABUSE_SESSION_H

#include "scenario.h"

typedef enum session_kind {
    REPLICATED,
    ROLLED_BACK
} session_kind;

typedef struct session {
    session_kind kind;
    scenario *game, guest;
    scrap_link *link;
    scrap_host *host;
    scrap_client *client;
    scrap_rollback *peers[SEATS];
    scrap_input_writer *log;
    uint64_t digest; /* Of the traffic, the log and what the guest saw. */
    uint32_t updates, messages;
} session;

/* `game` is filled and outlives the session. `*online` stays where it is, and is closed after a failure too.
 */
scrap_result open_session(session *online, scenario *game, session_kind kind);
scrap_result play_session(session *online, uint32_t updates);
void close_session(session *online);

/* The updates within which a session has connected and played. */
enum {
    SHORT_SESSION = 100
};

/* What it has not yet done, or NULL. */
const char *session_shortfall(const session *online);

#endif
