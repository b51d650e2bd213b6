/* The host's side of the records: it reads them from the sim and notes when each word last changed.
 * States are numbered from 1, alike for all clients. */
#ifndef SCRAPCORE_NET_CAPTURE_H
#define SCRAPCORE_NET_CAPTURE_H

#include "net/body_index.h"
#include "net/delta.h"

typedef struct sc_source {
    scrap_item_id item;
    scrap_body_id body;
    uint32_t life, body_life;
    uint32_t born_at, news_at,
        drifted_at; /* The states of the last change of life, of a steady word, of another. */
} sc_source;

typedef struct sc_capture {
    sc_history history;
    uint32_t state;
    uint32_t *changed_at; /* For each word. */
    sc_source *sources;   /* For each slot. */
    sc_body_index bodies;
} sc_capture;

/* After a failure too, it needs sc_capture_free(). */
bool sc_capture_init(sc_capture *capture, const scrap_replica *replica);
void sc_capture_free(sc_capture *capture, scrap_sim *sim);

/* Takes the next state. */
void sc_capture_take(sc_capture *capture);

static inline bool sc_capture_holds(const sc_capture *capture, const sc_kind *kind, uint32_t slot) {
    return sc_image(&capture->history, capture->state)[sc_record_at(kind, slot) + SC_WORD_LIFE] != 0;
}

#endif
