#include "tap.h"

#include <string.h>

void tap_pass(const tap *self, uint64_t address, const void *bytes, size_t size) {
    self->inner->send(self->inner->user, address, bytes, size);
}

void seal(uint8_t *bytes, size_t size, uint64_t key) {
    uint64_t sum = scrap_hash(bytes + 4, size - 4) ^ key;
    sum = (sum ^ sum >> 30) * 0xBF58476D1CE4E5B9u;
    sum = (sum ^ sum >> 27) * 0x94D049BB133111EBu;
    memcpy(bytes, &(uint32_t){(uint32_t)(sum ^ sum >> 31)}, 4);
}

void seal_data(const tap *self, uint8_t *bytes, size_t size) {
    uint64_t sequence = bytes[5] | (uint64_t)bytes[6] << 8;
    seal(bytes, size, (self->is_host ? *self->key : ~*self->key) + sequence * 0x9E3779B97F4A7C15u);
}

static void send_through(void *user, uint64_t address, const void *given, size_t size) {
    tap *self = user;
    uint8_t bytes[SCRAP_MAX_LINK_PACKET] = {0};
    memcpy(bytes, given, size);
    bool is_watched = address == self->watched;
    if (is_watched && bytes[TYPE_AT] == CHALLENGE && *self->key == 0)
        memcpy(self->key, bytes + TYPE_AT + 5, sizeof *self->key);
    if (is_watched && self->meddle)
        self->meddle(self, address, bytes, size);
    else
        tap_pass(self, address, bytes, size);
    /* The first half keeps the handshake. */
    uint32_t place = self->count < KEPT ? self->count : KEPT / 2 + self->count % (KEPT / 2);
    self->count += is_watched;
    self->kept[place].size = size;
    memcpy(self->kept[place].bytes, given, size);
}

static size_t receive_through(void *user, uint64_t *address, void *bytes, size_t capacity) {
    const tap *self = user;
    return self->inner->receive(self->inner->user, address, bytes, capacity);
}

static size_t introduce_through(void *user, uint64_t address, void *contact, size_t capacity) {
    const tap *self = user;
    return self->inner->introduce(self->inner->user, address, contact, capacity);
}

static bool reach_through(void *user, const void *contact, size_t size, uint64_t *address) {
    const tap *self = user;
    return self->inner->reach(self->inner->user, contact, size, address);
}

void tap_insert(tap *self, const scrap_transport **transport, uint64_t *key, bool is_host) {
    *self = (tap){scrap_default_transport(), *transport, key, is_host, .watched = is_host};
    self->transport.user = self;
    self->transport.send = send_through;
    self->transport.receive = receive_through;
    self->transport.introduce = introduce_through;
    self->transport.reach = reach_through;
    *transport = &self->transport;
}
