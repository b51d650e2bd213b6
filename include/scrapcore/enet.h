/** @file
 * scrapcore-enet: a transport over ENet (UDP, IPv4). Traffic is not encrypted.
 *
 * @code
 * scrap_enet_def def = scrap_default_enet();
 * def.address = "192.0.2.7";
 * def.port = 7777;
 * if (scrap_enet_connect(&def, &enet) == SCRAP_OK)
 *     client_def.transport = scrap_enet_transport(enet);
 * @endcode
 */
#ifndef SCRAPCORE_ENET_H
#define SCRAPCORE_ENET_H

#include <scrapcore/transport.h>

SCRAP_BEGIN_DECLS

/** One UDP socket. */
typedef struct scrap_enet scrap_enet;

/** How to open a socket. */
typedef struct scrap_enet_def {
    uint32_t size;      /**< Set by scrap_default_enet(). */
    uint32_t port;      /**< Up to 65535. To listen, 0 picks a free one. */
    uint32_t max_peers; /**< To listen: 1 to 4095, with room for those who will be refused. Default 64. */
    uint32_t reserved;  /**< Zero. */
    /** A name or a dotted address: the host's to connect, or the interface to listen on, where NULL
     * means all. Looking up a name blocks. */
    const char *address;
    scrap_log_fn log;       /**< Gets the sentence about a failure to open. May be NULL. */
    void *log_user;         /**< Passed to `log`. */
    void *reserved_pointer; /**< NULL. */
} scrap_enet_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_enet_def_init(scrap_enet_def *def, size_t size);

/** The default def. */
static inline scrap_enet_def scrap_default_enet(void) {
    scrap_enet_def def;
    scrap_enet_def_init(&def, sizeof def);
    return def;
}

/** Opens a host's socket. SCRAP_ERROR_IO if the port is taken, SCRAP_ERROR_NOT_FOUND for an unknown name. */
SCRAP_API scrap_result scrap_enet_listen(const scrap_enet_def *def, scrap_enet **enet);

/**
 * Opens a client's socket, on which the host's address is 0. It connects in the background, and again
 * when there is something to send and the connection is lost. For a host on loopback, it binds to loopback.
 * It takes no connection until its transport's `reach` is called, as by a rollback guest whose host is gone.
 */
SCRAP_API scrap_result scrap_enet_connect(const scrap_enet_def *def, scrap_enet **enet);

/** Closes the socket, after the host or client that uses it is destroyed. NULL is ignored. */
SCRAP_API void scrap_enet_destroy(scrap_enet *enet);

/** The transport, which lasts as long as the socket. */
SCRAP_API const scrap_transport *scrap_enet_transport(const scrap_enet *enet);

/** The local port. */
SCRAP_API uint32_t scrap_enet_port(const scrap_enet *enet);

/** The UDP payload received so far, ENet's own headers and pings included. */
SCRAP_API uint64_t scrap_enet_bytes_in(const scrap_enet *enet);

/** The UDP payload sent so far. */
SCRAP_API uint64_t scrap_enet_bytes_out(const scrap_enet *enet);

SCRAP_END_DECLS

#endif
