/* Packs the settings of all bodies, shapes and links. Each record is a mask and the words in which it
 * differs from the record before, since neighbours are mostly alike. */
#include "physics/world.h"

typedef struct body_record {
    uint32_t gap, serial; /* Free slots before it, and the step from the serial before. */
    sc_body_settings set;
} body_record;

typedef struct shape_record {
    uint32_t gap, serial;
    sc_shape_settings set;
    scrap_geometry geometry;
} shape_record;

typedef struct link_record {
    uint32_t gap, serial;
    sc_link_settings set;
} link_record;

typedef union record {
    body_record body;
    shape_record shape;
    link_record link;
    uint32_t words[64];
} record;

_Static_assert(sizeof(record) == 64 * sizeof(uint32_t), "a record's mask has 64 bits");
_Static_assert(sizeof(sc_body_settings) == 40 && sizeof(sc_shape_settings) == 56 &&
                   sizeof(sc_link_settings) == 72,
               "state has no padding");

typedef struct packer {
    uint32_t *at;
    record last;
    uint32_t next_slot, serial;
} packer;

static void start_pool(packer *p) {
    *p = (packer){.at = p->at};
}

static void pack(packer *p, const sc_slots *slots, uint32_t slot, record *next, size_t size) {
    next->words[0] = slot - p->next_slot;
    next->words[1] = slots->serial[slot] - p->serial;
    p->next_slot = slot + 1;
    p->serial = slots->serial[slot];
    for (uint32_t first = 0, words = (uint32_t)(size / sizeof(uint32_t)); first < words; first += 32) {
        uint32_t *mask = p->at++, changed = 0;
        for (uint32_t i = first; i < sc_min_u32(words, first + 32); i++) {
            bool differs = next->words[i] != p->last.words[i];
            changed |= (uint32_t)differs << i % 32;
            *p->at = p->last.words[i] = next->words[i];
            p->at += differs;
        }
        *mask = changed;
    }
}

/* Leaves the record in `last`, and returns its slot. */
static uint32_t unpack(packer *p, sc_slots *slots, size_t size) {
    for (uint32_t first = 0; first < size / sizeof(uint32_t); first += 32)
        for (uint32_t mask = *p->at++; mask; mask &= mask - 1)
            p->last.words[first + sc_lowest_bit(mask)] = *p->at++;
    uint32_t slot = p->next_slot + p->last.words[0];
    p->next_slot = slot + 1;
    p->serial += p->last.words[1];
    sc_slots_put(slots, slot, p->serial);
    return slot;
}

bool sc_pack_settings(scrap_world *world) {
    if (world->settings_are_packed)
        return true;
    size_t most = world->body_slots.count * (sizeof(body_record) + 4) +
                  world->shape_slots.count * (sizeof(shape_record) + 8) +
                  world->link_slots.count * (sizeof(link_record) + 4);
    world->packed_settings.count = 0;
    if (!sc_array_reserve(world->sim, &world->packed_settings, most / sizeof(uint32_t) + 4, sizeof(uint32_t)))
        return false;
    packer p = {.at = world->packed_settings.data};
    record next;
    *p.at++ = world->body_slots.count;
    SC_FOR_SLOTS (body, &world->body_slots) {
        next.body.set = world->bodies[body].set;
        pack(&p, &world->body_slots, body, &next, sizeof next.body);
    }
    start_pool(&p);
    *p.at++ = world->shape_slots.count;
    SC_FOR_SLOTS (shape, &world->shape_slots) {
        next.shape.set = world->shapes[shape].set;
        next.shape.geometry = sc_hull_geometry(&world->shapes[shape].hull);
        pack(&p, &world->shape_slots, shape, &next, sizeof next.shape);
    }
    start_pool(&p);
    *p.at++ = world->link_slots.count;
    SC_FOR_SLOTS (link, &world->link_slots) {
        next.link.set = world->links[link].set;
        pack(&p, &world->link_slots, link, &next, sizeof next.link);
    }
    world->packed_settings.count = (uint32_t)(p.at - (uint32_t *)world->packed_settings.data);
    return world->settings_are_packed = true;
}

void sc_unpack_settings(scrap_world *world) {
    sc_slots_clear(&world->body_slots);
    sc_slots_clear(&world->shape_slots);
    sc_slots_clear(&world->link_slots);
    world->tether_count = 0;
    for (uint32_t i = 0; i < world->def.max_wrapping_tethers; i++)
        world->wrappings[i].link = SC_NONE;
    packer p = {.at = world->packed_settings.data};
    for (uint32_t left = *p.at++; left > 0; left--) {
        uint32_t body = unpack(&p, &world->body_slots, sizeof p.last.body);
        world->bodies[body] =
            (sc_body){.set = p.last.body.set, .first_shape = SC_NONE, .first_link = SC_NONE};
    }
    start_pool(&p);
    for (uint32_t left = *p.at++; left > 0; left--) {
        uint32_t shape = unpack(&p, &world->shape_slots, sizeof p.last.shape);
        world->shapes[shape].set = p.last.shape.set;
        world->shapes[shape].hull = sc_hull_make(&p.last.shape.geometry);
        sc_shape_attach(world, shape);
    }
    start_pool(&p);
    for (uint32_t left = *p.at++; left > 0; left--) {
        uint32_t link = unpack(&p, &world->link_slots, sizeof p.last.link);
        world->links[link].set = p.last.link.set;
        sc_link_attach(world, link);
    }
    SC_FOR_SLOTS (body, &world->body_slots)
        sc_body_derive(world, body);
    sc_links_changed(world);
    world->settings_are_packed = true;
}
