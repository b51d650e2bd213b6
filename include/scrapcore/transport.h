/** @file
 * What the netcode sends through: datagrams that may be lost, repeated or reordered. The simulated
 * link (link.h) and scrapcore-enet (enet.h) each supply a transport, and a game can write its own.
 */
#ifndef SCRAPCORE_TRANSPORT_H
#define SCRAPCORE_TRANSPORT_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** The most bytes that the netcode puts in one datagram. It fits every usual MTU. */
#define SCRAP_MAX_PACKET 1200
/** The most bytes in a contact, which tells one party how to reach another. */
#define SCRAP_MAX_CONTACT 64

/** A table of callbacks. An address is any number by which the transport knows another party. */
typedef struct scrap_transport {
    uint32_t size;     /**< Set by scrap_default_transport(). */
    uint32_t overhead; /**< Bytes that the transport adds to a datagram, which a budget counts. */
    void *user;        /**< Passed to the callbacks. */
    /** Sends a datagram, or drops it. */
    void (*send)(void *user, uint64_t address, const void *bytes, size_t size);
    /** Copies the next datagram and returns its size, or 0 if none waits. It drops any that are
     * empty or larger than `capacity`, and never blocks. */
    size_t (*receive)(void *user, uint64_t *address, void *bytes, size_t capacity);
    /** Optional, with `reach`: they let rollback guests find each other when their host is gone. Writes a
     * contact for the party at `address`, and returns its size, or 0 if there is none that fits. */
    size_t (*introduce)(void *user, uint64_t address, void *contact, size_t capacity);
    /** Gives the address for a contact, or false if it is of no use here. The contact comes from another
     * machine: check before use. The two parties each call it for the other, and it never blocks. A session
     * needs only the addresses from its last three calls. */
    bool (*reach)(void *user, const void *contact, size_t size, uint64_t *address);
} scrap_transport;

/** Writes the defaults into the first `size` bytes of a table. */
SCRAP_API void scrap_transport_init(scrap_transport *transport, size_t size);

/** An empty table, for a transport of the caller's own. */
static inline scrap_transport scrap_default_transport(void) {
    scrap_transport transport;
    scrap_transport_init(&transport, sizeof transport);
    return transport;
}

SCRAP_END_DECLS

#endif
