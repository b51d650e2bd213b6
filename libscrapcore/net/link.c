#include <scrapcore/link.h>

#include "base/hash.h"
#include "net/packet.h"

enum {
    MAX_ENDS = 1024,
    MAX_CAPACITY = 65536,
    OUTSIDE = MAX_ENDS /* The inner transport, as a destination. */
};

static const double microseconds = 1e6;
static const float reordering_delay = 0.05f;

typedef struct datagram {
    uint64_t due, order;
    uint64_t address; /* The sender's; on the way outside, the receiver's. */
    uint32_t to, size;
    uint8_t *bytes;
} datagram;

typedef struct link_end {
    scrap_transport transport;
    scrap_link *link;
    uint32_t number;
    uint64_t down_until;
    scrap_link_traffic traffic;
} link_end;

struct scrap_link {
    scrap_sim *sim;
    scrap_link_def def;
    scrap_transport inner;
    uint64_t now, random, order;
    link_end *ends;
    datagram *queue; /* The first `count` are under way, and the others keep their buffers. */
    uint32_t count;
    uint8_t *buffers;
};

static const scrap_link_def default_def = {.end_count = 8, .capacity = 1024};

void scrap_link_def_init(scrap_link_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static float draw(scrap_link *link) {
    link->random += SC_GOLDEN_64;
    return (float)(sc_mix64(link->random) >> 40) / (float)(1 << 24);
}

static bool is_down(const scrap_link *link, uint32_t end) {
    return end != OUTSIDE && link->now < link->ends[end].down_until;
}

static void post(scrap_link *link, uint32_t from, uint32_t to, uint64_t address, const void *bytes,
                 size_t size) {
    if (to != OUTSIDE)
        link->ends[to].traffic.bytes_offered += size + link->def.overhead;
    if (size == 0 || size > SCRAP_MAX_LINK_PACKET || is_down(link, from) || is_down(link, to) ||
        draw(link) < link->def.loss)
        return;
    uint32_t copies = draw(link) < link->def.duplication ? 2 : 1;
    for (; copies > 0 && link->count < link->def.capacity; copies--) {
        float delay = scrap_max(link->def.delay + link->def.jitter * (2 * draw(link) - 1), 0);
        if (draw(link) < link->def.reordering)
            delay += reordering_delay;
        datagram *slot = &link->queue[link->count++];
        *slot = (datagram){link->now + (uint64_t)(delay * microseconds),
                           link->order++,
                           address,
                           to,
                           (uint32_t)size,
                           slot->bytes};
        memcpy(slot->bytes, bytes, size);
    }
}

/* Removes the first datagram that is due at `to`. It stays readable until the next post. */
static const datagram *take(scrap_link *link, uint32_t to) {
    datagram *first = NULL;
    for (datagram *d = link->queue; d < link->queue + link->count; d++)
        if (d->to == to && d->due <= link->now &&
            (!first || d->due < first->due || (d->due == first->due && d->order < first->order)))
            first = d;
    if (!first)
        return NULL;
    datagram *last = &link->queue[--link->count];
    datagram taken = *first;
    *first = *last;
    *last = taken;
    return last;
}

static void flush_outside(scrap_link *link) {
    for (const datagram *d; link->inner.send && (d = take(link, OUTSIDE));)
        link->inner.send(link->inner.user, d->address, d->bytes, d->size);
}

static void fetch_outside(scrap_link *link) {
    uint8_t bytes[SCRAP_MAX_LINK_PACKET];
    for (uint32_t i = 0; i < link->def.capacity; i++) {
        uint64_t address = 0;
        size_t size = link->inner.receive(link->inner.user, &address, bytes, sizeof bytes);
        if (size == 0)
            break;
        post(link, OUTSIDE, 0, address, bytes, size);
    }
}

static bool faces_outside(const link_end *end) {
    return end->number == 0 && end->link->inner.send;
}

static void send_from_end(void *user, uint64_t address, const void *bytes, size_t size) {
    link_end *end = user;
    scrap_link *link = end->link;
    end->traffic.packets_sent++;
    end->traffic.bytes_sent += size + link->def.overhead;
    if (size > end->traffic.largest_sent)
        end->traffic.largest_sent = size;
    if (faces_outside(end)) {
        post(link, 0, OUTSIDE, address, bytes, size);
        flush_outside(link);
    } else if (address < link->def.end_count) {
        post(link, end->number, (uint32_t)address, end->number, bytes, size);
    }
}

static size_t receive_at_end(void *user, uint64_t *address, void *bytes, size_t capacity) {
    link_end *end = user;
    if (faces_outside(end))
        fetch_outside(end->link);
    for (const datagram *d; (d = take(end->link, end->number));) {
        end->traffic.packets_received++;
        end->traffic.bytes_received += d->size + end->link->def.overhead;
        if (d->size > capacity)
            continue;
        *address = d->address;
        memcpy(bytes, d->bytes, d->size);
        return d->size;
    }
    return 0;
}

static size_t introduce_end(void *user, uint64_t address, void *contact, size_t capacity) {
    const link_end *end = user;
    const scrap_transport *inner = &end->link->inner;
    if (faces_outside(end))
        return inner->introduce ? inner->introduce(inner->user, address, contact, capacity) : 0;
    scrap_bit_writer writer = scrap_bit_writer_make(contact, capacity);
    scrap_bits_write_u64(&writer, address);
    return scrap_bits_written(&writer);
}

static bool reach_end(void *user, const void *contact, size_t size, uint64_t *address) {
    const link_end *end = user;
    const scrap_transport *inner = &end->link->inner;
    if (faces_outside(end))
        return inner->reach && inner->reach(inner->user, contact, size, address);
    scrap_bit_reader reader = scrap_bit_reader_make(contact, size);
    *address = scrap_bits_read_u64(&reader);
    return scrap_bits_finished(&reader) && *address < end->link->def.end_count;
}

static scrap_result check_link_def(const scrap_sim *sim, const scrap_link_def *def) {
    SC_REQUIRE(sim, def->end_count >= 1 && def->end_count <= MAX_ENDS, "end_count is %u; it must be 1 to %d.",
               def->end_count, MAX_ENDS);
    SC_REQUIRE(sim, def->capacity >= 1 && def->capacity <= MAX_CAPACITY,
               "capacity is %u; it must be 1 to %d.", def->capacity, MAX_CAPACITY);
    SC_REQUIRE(sim, sc_within(def->delay, 0, 60) && sc_within(def->jitter, 0, 60),
               "delay and jitter must be 0 to 60 seconds.");
    SC_REQUIRE(sim,
               sc_within(def->loss, 0, 1) && sc_within(def->duplication, 0, 1) &&
                   sc_within(def->reordering, 0, 1),
               "loss, duplication and reordering must be 0 to 1.");
    SC_REQUIRE(sim, def->overhead <= SC_MAX_OVERHEAD, "overhead is %u; it must be at most %d.", def->overhead,
               SC_MAX_OVERHEAD);
    return SCRAP_OK;
}

scrap_result scrap_link_create(scrap_sim *sim, const scrap_link_def *def, scrap_link **link) {
    SC_REQUIRE(sim, link, "link is NULL.");
    *link = NULL;
    SC_REQUIRE(sim, sim, "sim is NULL.");
    scrap_link draft = {.sim = sim, .def = default_def};
    SC_TRY(SC_DEF_READ(sim, def, &draft.def));
    SC_TRY(check_link_def(sim, &draft.def));
    if (draft.def.inner)
        SC_TRY(sc_transport_read(sim, draft.def.inner, &draft.inner));
    draft.random = sc_mix64(draft.def.seed);

    scrap_link *made = sc_alloc(sim, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    *made = draft;
    made->ends = sc_alloc(sim, made->def.end_count * sizeof *made->ends);
    made->queue = sc_alloc(sim, made->def.capacity * sizeof *made->queue);
    made->buffers = sc_alloc(sim, (size_t)made->def.capacity * SCRAP_MAX_LINK_PACKET);
    if (!made->ends || !made->queue || !made->buffers) {
        scrap_link_destroy(made);
        return SCRAP_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < made->def.capacity; i++)
        made->queue[i].bytes = made->buffers + (size_t)i * SCRAP_MAX_LINK_PACKET;
    for (uint32_t i = 0; i < made->def.end_count; i++) {
        link_end *end = &made->ends[i];
        *end = (link_end){.link = made, .number = i};
        end->transport = (scrap_transport){sizeof end->transport,
                                           made->def.overhead + made->inner.overhead,
                                           end,
                                           send_from_end,
                                           receive_at_end,
                                           introduce_end,
                                           reach_end};
    }
    *link = made;
    return SCRAP_OK;
}

void scrap_link_destroy(scrap_link *link) {
    if (!link)
        return;
    link->now = UINT64_MAX;
    if (link->count > 0)
        flush_outside(link);
    sc_free(link->sim, link->ends);
    sc_free(link->sim, link->queue);
    sc_free(link->sim, link->buffers);
    sc_free(link->sim, link);
}

const scrap_transport *scrap_link_end(const scrap_link *link, uint32_t end) {
    return link && end < link->def.end_count ? &link->ends[end].transport : NULL;
}

scrap_result scrap_link_advance(scrap_link *link, float seconds) {
    if (!link)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(link->sim, sc_within(seconds, 0, 3600), "seconds must be 0 to 3600.");
    link->now += (uint64_t)ceil(seconds * microseconds);
    flush_outside(link);
    return SCRAP_OK;
}

scrap_result scrap_link_outage(scrap_link *link, uint32_t end, float seconds) {
    if (!link)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE(link->sim, end < link->def.end_count, "end is %u; the link has %u.", end, link->def.end_count);
    SC_REQUIRE(link->sim, sc_within(seconds, 0, 1e9f), "seconds must be 0 to 1e9.");
    link->ends[end].down_until = link->now + (uint64_t)(seconds * microseconds);
    return SCRAP_OK;
}

void scrap_link_get_traffic_sized(const scrap_link *link, uint32_t end, scrap_link_traffic *traffic,
                                  size_t size) {
    static const scrap_link_traffic none;
    if (traffic)
        sc_copy_out(traffic, size, link && end < link->def.end_count ? &link->ends[end].traffic : &none,
                    sizeof none);
}
