/* What one client has of the host's items, and which of them the next state brings it. */
#ifndef SCRAPCORE_NET_FEED_H
#define SCRAPCORE_NET_FEED_H

#include "net/capture.h"

enum {
    SC_ACK_WINDOW = 128, /* States after which an acknowledgement comes too late. */
    SC_ACK_BITS = 16,
    SC_SUM_BITS = 16
};

/* Shared by all of a host's feeds. */
typedef struct sc_feed_rules {
    const sc_capture *capture;
    float view_radius;
    uint32_t far_states;
    struct sc_candidate {
        float urgency;
        uint32_t slot;
    } * candidates; /* Scratch, one for each slot. */
} sc_feed_rules;

typedef struct sc_feed {
    uint32_t seat, joined_at;
    scrap_body_id focus;
    struct sc_feed_slot {
        uint32_t sent, acked, focused; /* The last state for which each was so, or 0. */
    } * slots;
    uint64_t *carried;               /* For each state in the window, a set of slots. */
    uint32_t waiting[SC_ACK_WINDOW]; /* That state's number, until it is acknowledged. */
} sc_feed;

/* After a failure too, it needs sc_feed_free(). */
bool sc_feed_init(sc_feed *feed, const scrap_replica *replica, uint32_t seat);
void sc_feed_free(sc_feed *feed, scrap_sim *sim);

/* For a client that has nothing. */
void sc_feed_restart(sc_feed *feed, const sc_capture *capture);

void sc_feed_acknowledge(sc_feed *feed, const sc_capture *capture, uint32_t state);

/* Writes the most urgent items until the writer holds `budget` bytes. The first may go beyond it. */
void sc_feed_write(sc_feed *feed, const sc_feed_rules *rules, scrap_bit_writer *writer, uint32_t budget);

#endif
