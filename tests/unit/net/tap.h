/* A tap on a connection, which can change its packets and seal them again. */
#ifndef TESTS_NET_TAP_H
#define TESTS_NET_TAP_H

#include <scrapcore/link.h>

enum {
    KEPT = 64,
    TYPE_AT = 4,
    HELLO = 1,
    CHALLENGE = 3,
    DATA = 5,
    DATA_HEADER = 7
};

/* Sits between one side and the link, and sees what that side sends. */
typedef struct tap {
    scrap_transport transport;
    const scrap_transport *inner;
    uint64_t *key; /* Shared by the taps of one connection. */
    bool is_host;
    uint64_t watched; /* The other side's address. */
    void (*meddle)(struct tap *self, uint64_t address, uint8_t *bytes, size_t size);
    uint64_t draws;
    uint32_t count;
    struct {
        size_t size;
        uint8_t bytes[SCRAP_MAX_PACKET];
    } kept[KEPT];
} tap;

/* Puts the tap in the place of `*transport`. At first a host's watches address 1, and any other 0. */
void tap_insert(tap *self, const scrap_transport **transport, uint64_t *key, bool is_host);
void tap_pass(const tap *self, uint64_t address, const void *bytes, size_t size);

/* Writes the check, as docs/net.md describes it: with a given key, or with that of a data packet. */
void seal(uint8_t *bytes, size_t size, uint64_t key);
void seal_data(const tap *self, uint8_t *bytes, size_t size);

#endif
