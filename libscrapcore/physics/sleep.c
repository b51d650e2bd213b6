/* Bodies that touch or are linked fall asleep together, once all of them rest, and wake together. */
#include "physics/world.h"

static void set_awake(scrap_world *world, uint32_t body, bool awake) {
    sc_bits_add(awake ? world->awake : world->asleep, body);
    sc_bits_remove(awake ? world->asleep : world->awake, body);
    world->sleeper_count += awake ? UINT32_MAX : 1;
    sc_body_file(world, body);
    if (world->bodies[body].link_count > 0)
        sc_links_changed(world);
}

void sc_wake(scrap_world *world, uint32_t body) {
    world->body.rest_time[body] = 0;
    while (sc_bits_has(world->asleep, body)) {
        uint32_t next = world->body.island_next[body];
        world->body.island_next[body] = body;
        world->body.rest_time[body] = 0;
        set_awake(world, body, true);
        body = next;
    }
}

void sc_put_to_sleep(scrap_world *world, uint32_t body) {
    set_awake(world, body, false);
    sc_body_teleported(world, body);
}

/* Waking changes the index, so the search only lists the bodies. */
typedef struct sleeper_search {
    sc_probe probe;
    scrap_world *world;
    uint32_t count;
} sleeper_search;

static void list_sleeper(sc_probe *probe, uint32_t shape) {
    sleeper_search *search = (sleeper_search *)probe;
    uint32_t body = search->world->shape.body[shape];
    if (sc_bits_has(search->world->asleep, body))
        search->world->found[search->count++] = body;
}

void sc_wake_near_shape(scrap_world *world, uint32_t shape) {
    uint32_t body = world->shape.body[shape];
    if (!sc_is_enabled(world, body))
        return;
    sc_wake(world, body);
    if (world->sleeper_count == 0)
        return;
    sleeper_search search = {sc_probe_box(sc_shape_box(world, shape), list_sleeper), world, 0};
    sc_index_prepare(world, &world->resting, 1);
    world->kernels->search(&world->resting, &search.probe);
    for (uint32_t i = 0; i < search.count; i++)
        sc_wake(world, world->found[i]);
}

void sc_wake_with_neighbours(scrap_world *world, uint32_t body) {
    sc_wake(world, body);
    if (world->sleeper_count == 0)
        return;
    SC_FOR_SHAPES(shape, world, body)
    sc_wake_near_shape(world, shape);
    SC_FOR_LINKS(link, world, body)
    sc_link_wake(world, link);
    sc_wake_in_carried_fields(world, body);
}

void sc_wake_across_links(scrap_world *world) {
    for (bool woke = true; woke && world->sleeper_count > 0;) {
        woke = false;
        SC_FOR_SLOTS (link, &world->link_slots) {
            const sc_link_settings *set = &world->links[link].set;
            for (int end = 0; end < 2 && set->kind != SC_LINK_IGNORE; end++) {
                uint32_t other = set->body[!end];
                if (sc_is_awake(world, set->body[end]) && sc_is_dynamic(world, other) &&
                    sc_bits_has(world->asleep, other)) {
                    sc_wake(world, other);
                    woke = true;
                }
            }
        }
    }
}

/* Islands are trees in the bodies' marks. One that reaches SC_NONE has a body that does not rest. */
static uint32_t island_of(uint32_t *parents, uint32_t body) {
    while (body != SC_NONE && parents[body] != body) {
        uint32_t parent = parents[body];
        body = parents[body] = parent == SC_NONE ? SC_NONE : parents[parent];
    }
    return body;
}

static void join(const scrap_world *world, uint32_t a, uint32_t b) {
    uint32_t *parents = world->body.mark;
    if (!sc_is_awake(world, a) || !sc_is_awake(world, b) || (parents[a] == SC_NONE && parents[b] == SC_NONE))
        return;
    uint32_t first = island_of(parents, a), second = island_of(parents, b);
    bool both_dynamic = sc_is_dynamic(world, a) && sc_is_dynamic(world, b);
    if (first != SC_NONE && second != SC_NONE && both_dynamic)
        parents[sc_max_u32(first, second)] = sc_min_u32(first, second);
    else if (first == SC_NONE && second != SC_NONE && sc_is_dynamic(world, b))
        parents[second] = SC_NONE;
    else if (second == SC_NONE && first != SC_NONE && sc_is_dynamic(world, a))
        parents[first] = SC_NONE;
}

static bool is_sleepy(const scrap_world *world, uint32_t body) {
    float rested = world->body.rest_time[body];
    if (rested == 0 || rested < world->def.sleep_delay ||
        world->bodies[body].set.flags & SCRAP_BODY_NEVER_SLEEPS)
        return false;
    SC_FOR_LINKS(link, world, body)
    if (world->links[link].set.kind == SC_LINK_TETHER && world->link_motions[link].tether.reel_speed > 0)
        return false;
    return true;
}

void sc_sleep_resting_islands(scrap_world *world) {
    const sc_body_columns *b = &world->body;
    uint32_t *sleepy = world->found, count = 0;
    for (uint32_t word = 0; word * 64 < world->body_slots.end; word++) {
        for (uint64_t bits = world->awake[word]; bits; bits &= bits - 1) {
            uint32_t body = word * 64 + sc_lowest_bit(bits);
            if (is_sleepy(world, body))
                sleepy[count++] = b->mark[body] = body;
        }
    }
    for (uint32_t i = 0; count > 0 && i < world->touches.count; i++) {
        const sc_touch *touch = (const sc_touch *)world->touches.data + i;
        if (touch->flags & SC_TOUCH_NOW)
            join(world, touch->body[0], touch->body[1]);
    }
    for (uint32_t i = 0; i < count; i++)
        SC_FOR_LINKS(link, world, sleepy[i])
    if (world->links[link].set.kind != SC_LINK_IGNORE)
        join(world, sleepy[i], sc_other_body(world, link, sleepy[i]));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t body = sleepy[i], first = island_of(b->mark, body);
        if (first == SC_NONE)
            continue;
        b->island_next[body] = b->island_next[first];
        b->island_next[first] = body;
        b->vx[body] = b->vy[body] = b->w[body] = 0;
        sc_put_to_sleep(world, body);
    }
    for (uint32_t i = 0; i < count; i++)
        b->mark[sleepy[i]] = SC_NONE;
}
