/* Cues on their way from the host, and on a client, which of them and of its own to play. */
#ifndef SCRAPCORE_NET_CUES_H
#define SCRAPCORE_NET_CUES_H

#include <scrapcore/cue.h>

#include "net/replica.h"
#include "net/stream.h"

enum {
    SC_CUES_KEPT = 256
};

/* False if the stream is too far behind for a cue to be worth its place. */
bool sc_cue_send(sc_stream *stream, const scrap_replica *replica, const scrap_cue *cue);

/* Starts zeroed. */
typedef struct sc_cue_filter {
    scrap_cue due[SC_CUES_KEPT]; /* To play after this update. */
    uint32_t due_count;
    struct sc_predicted_cue {
        uint64_t key, tick;
        uint32_t kind;
        bool unconfirmed;
    } predicted[SC_CUES_KEPT];
    uint32_t predicted_count;
} sc_cue_filter;

/* Takes the cues of the tick that the sim has just run for the first time. */
void sc_cue_filter_predict(sc_cue_filter *filter, const scrap_sim *sim);

/* Takes one from the host, unless it was predicted or is long past. */
void sc_cue_filter_receive(sc_cue_filter *filter, const scrap_replica *replica, const sc_message *message,
                           uint64_t host_tick);

#endif
