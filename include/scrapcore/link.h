/** @file
 * A simulated network for tests: delay, jitter, loss, duplication, reordering and outages, all
 * decided by a seed. It joins ends in memory, or worsens a real transport.
 *
 * @code
 * scrap_link_def def = scrap_default_link();
 * def.delay = 0.075f;
 * def.loss = 0.05f;
 * scrap_link_create(sim, &def, &link);
 * host_def.transport = scrap_link_end(link, 0);
 * client_def.transport = scrap_link_end(link, 1); // the host's address is 0
 * scrap_link_advance(link, 1.0f / 60);            // once a tick
 * @endcode
 */
#ifndef SCRAPCORE_LINK_H
#define SCRAPCORE_LINK_H

#include <scrapcore/sim.h>
#include <scrapcore/transport.h>

SCRAP_BEGIN_DECLS

/** The largest datagram that a link carries. Larger ones are dropped. */
#define SCRAP_MAX_LINK_PACKET 1500

/** A link. It is no part of its sim's state, and is destroyed before the sim. */
typedef struct scrap_link scrap_link;

/** How to create a link. Each condition holds for every datagram, in either direction. */
typedef struct scrap_link_def {
    uint32_t size;      /**< Set by scrap_default_link(). */
    uint32_t end_count; /**< 1 to 1024. Default 8. An end's number is its address. */
    uint64_t seed;      /**< The same seed and calls give the same deliveries. */
    float delay;        /**< Seconds one way, 0 to 60: half the round trip. */
    float jitter;       /**< The delay varies evenly by up to this much either side, and is never below 0. */
    float loss;         /**< The chance that a datagram is lost, 0 to 1. */
    float duplication;  /**< The chance that it arrives twice. */
    float reordering;   /**< The chance that it is held back 0.05 s more, so that later ones pass it. */
    uint32_t capacity;  /**< Datagrams under way, 1 to 65536; more are lost. Default 1024. */
    uint32_t overhead;  /**< Bytes counted on top of each datagram, as a real transport's header. */
    uint32_t reserved;  /**< Zero. */
    /** Optional, copied. End 0 then speaks to this transport's addresses, under the link's conditions. */
    const scrap_transport *inner;
    void *reserved_pointer; /**< NULL. */
} scrap_link_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_link_def_init(scrap_link_def *def, size_t size);

/** The default link def: a perfect network. */
static inline scrap_link_def scrap_default_link(void) {
    scrap_link_def def;
    scrap_link_def_init(&def, sizeof def);
    return def;
}

/** Creates a link with the sim's allocator and logger. On failure `*link` is NULL. */
SCRAP_API scrap_result scrap_link_create(scrap_sim *sim, const scrap_link_def *def, scrap_link **link);

/** Frees a link. What is still on its way to an inner transport is sent at once. NULL is ignored. */
SCRAP_API void scrap_link_destroy(scrap_link *link);

/** The transport of one end, which lasts as long as the link. NULL for an end that does not exist. */
SCRAP_API const scrap_transport *scrap_link_end(const scrap_link *link, uint32_t end);

/** Lets 0 to 3600 seconds pass. */
SCRAP_API scrap_result scrap_link_advance(scrap_link *link, float seconds);

/** Loses all that is sent to or from an end in the next `seconds`. 0 ends an outage. */
SCRAP_API scrap_result scrap_link_outage(scrap_link *link, uint32_t end, float seconds);

/** What one end has sent and received. Bytes include the def's `overhead`. */
typedef struct scrap_link_traffic {
    uint64_t bytes_sent;       /**< Lost ones too. */
    uint64_t bytes_offered;    /**< Sent to this end, lost ones too. */
    uint64_t bytes_received;   /**< Taken by this end. */
    uint64_t packets_sent;     /**< Lost ones too. */
    uint64_t packets_received; /**< Duplicates too. */
    uint64_t largest_sent;     /**< The bytes of its largest datagram, without overhead. */
} scrap_link_traffic;

/** See scrap_link_get_traffic(). */
SCRAP_API void scrap_link_get_traffic_sized(const scrap_link *link, uint32_t end, scrap_link_traffic *traffic,
                                            size_t size);

/** An end's totals. */
static inline scrap_link_traffic scrap_link_get_traffic(const scrap_link *link, uint32_t end) {
    scrap_link_traffic traffic;
    scrap_link_get_traffic_sized(link, end, &traffic, sizeof traffic);
    return traffic;
}

SCRAP_END_DECLS

#endif
