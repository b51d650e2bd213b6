/* The list of touching pairs, and the events that its changes cause. */
#include "physics/world.h"

#include <float.h>

sc_mover sc_mover_of(const scrap_world *world, uint32_t shape) {
    uint32_t body = world->shape.body[shape];
    return (sc_mover){.hull = &world->shapes[shape].hull,
                      .center = sc_center(world, body),
                      .local_center = world->bodies[body].local_center,
                      .rotation = sc_facing(world, body),
                      .reach = world->shape.reach[shape]};
}

static sc_mover solved_mover(const scrap_world *world, uint32_t shape) {
    uint32_t body = world->shape.body[shape];
    sc_mover mover = sc_mover_of(world, shape);
    if (sc_is_awake(world, body)) {
        mover.move = sc_move(world, body);
        mover.turn = world->body.turn[body];
    }
    return mover;
}

static scrap_result report_end(scrap_world *world, const sc_contact *contact, const scrap_party parties[2]) {
    bool senses = contact->points == 0, swap = contact->second_senses;
    if (!(world->def.report & (senses ? SCRAP_REPORT_SENSORS : SCRAP_REPORT_CONTACTS)))
        return SCRAP_OK;
    scrap_world_event event = {.kind = senses ? SCRAP_WORLD_SENSOR_END : SCRAP_WORLD_CONTACT_END,
                               .a = parties[swap],
                               .b = parties[!swap]};
    return sc_events_push(&world->events, &event);
}

scrap_result sc_end_retired_contacts(scrap_world *world) {
    const scrap_party *retired = world->retired.data;
    uint32_t *place_of = world->found, kept = 0;
    if (world->retired.count == 0)
        return SCRAP_OK;
    for (uint32_t i = 0; i < world->retired.count; i++)
        place_of[retired[i].shape.index] = i;
    sc_contact *contacts = world->contacts.data;
    for (uint32_t i = 0; i < world->contacts.count; i++) {
        uint32_t shapes[2] = {sc_key_high(contacts[i].key), sc_key_low(contacts[i].key)};
        if (!sc_bits_has(world->is_retired, shapes[0]) && !sc_bits_has(world->is_retired, shapes[1])) {
            contacts[kept++] = contacts[i];
            continue;
        }
        scrap_party parties[2];
        for (int k = 0; k < 2; k++)
            parties[k] = sc_bits_has(world->is_retired, shapes[k]) ? retired[place_of[shapes[k]]]
                                                                   : sc_party(world, shapes[k]);
        SC_TRY(report_end(world, &contacts[i], parties));
    }
    world->contacts.count = kept;
    for (; world->retired.count > 0; world->retired.count--)
        sc_bits_remove(world->is_retired, retired[world->retired.count - 1].shape.index);
    return SCRAP_OK;
}

/* A shape that passes right through a sensor within the step counts as inside until the next. */
static bool senses(const scrap_world *world, uint64_t key, bool before) {
    sc_mover a = solved_mover(world, sc_key_high(key)), b = solved_mover(world, sc_key_low(key));
    sc_manifold m;
    world->kernels->collide(&a, &b, 1, 0, &m);
    if (m.separation <= 0)
        return true;
    if (before ||
        m.separation > v2_distance(a.move, b.move) + fabsf(a.turn) * a.reach + fabsf(b.turn) * b.reach)
        return false;
    world->kernels->collide(&a, &b, 0, FLT_MAX, &m);
    return m.separation > 0 && world->kernels->sweep(&a, &b, -SC_SLOP / 5, SC_SLOP / 5, &m);
}

static scrap_result report_meeting(scrap_world *world, const sc_contact *contact, const sc_touch *touch) {
    uint32_t point = touch->count == 2 && touch->gap[1] - touch->speed[1] * world->dt <
                                              touch->gap[0] - touch->speed[0] * world->dt;
    bool sensor = touch->flags & SC_TOUCH_SENSOR, swap = contact->second_senses;
    bool begins = !(touch->flags & SC_TOUCH_BEFORE) &&
                  world->def.report & (sensor ? SCRAP_REPORT_SENSORS : SCRAP_REPORT_CONTACTS);
    bool hits = (touch->flags & (SC_TOUCH_PUSHED | SC_TOUCH_HELD)) == SC_TOUCH_PUSHED &&
                touch->speed[point] >= world->def.hit_speed && world->def.report & SCRAP_REPORT_HITS;
    if (!begins && !hits)
        return SCRAP_OK;
    uint32_t shapes[2] = {sc_key_high(contact->key), sc_key_low(contact->key)};
    scrap_world_event event = {.kind = sensor ? SCRAP_WORLD_SENSOR_BEGIN : SCRAP_WORLD_CONTACT_BEGIN,
                               .a = sc_party(world, shapes[swap]),
                               .b = sc_party(world, shapes[!swap])};
    if (!sensor) {
        event.speed = scrap_max(touch->speed[point], 0);
        event.normal = touch->normal;
        event.point = v2_add(touch->center_a, touch->point[point]);
    }
    if (begins)
        SC_TRY(sc_events_push(&world->events, &event));
    event.kind = SCRAP_WORLD_HIT;
    return hits ? sc_events_push(&world->events, &event) : SCRAP_OK;
}

static scrap_result end_contact(scrap_world *world, const sc_contact *contact) {
    scrap_party parties[2] = {sc_party(world, sc_key_high(contact->key)),
                              sc_party(world, sc_key_low(contact->key))};
    return report_end(world, contact, parties);
}

/* Contacts that were not among the step's pairs last if both shapes rest, and else have parted. */
static scrap_result pass_contacts_below(scrap_world *world, uint64_t key, uint32_t *at) {
    const sc_contact *old = world->contacts.data;
    for (; *at < world->contacts.count && old[*at].key < key; ++*at) {
        const sc_contact *contact = &old[*at];
        if (sc_bits_has(world->awake_shapes, sc_key_high(contact->key)) ||
            sc_bits_has(world->awake_shapes, sc_key_low(contact->key)))
            SC_TRY(end_contact(world, contact));
        else
            ((sc_contact *)world->next_contacts.data)[world->next_contacts.count++] = *contact;
    }
    return SCRAP_OK;
}

scrap_result sc_update_contacts(scrap_world *world) {
    sc_array *next = &world->next_contacts;
    next->count = 0;
    if (!sc_array_reserve(world->sim, next, (size_t)world->contacts.count + world->touches.count,
                          sizeof(sc_contact)))
        return sc_sim_break(world->sim);
    uint32_t at = 0;
    for (uint32_t i = 0; i < world->touches.count; i++) {
        const sc_touch *touch = (const sc_touch *)world->touches.data + i;
        uint64_t key = ((const uint64_t *)world->broad.pairs.data)[i];
        bool before = touch->flags & SC_TOUCH_BEFORE, sensor = touch->flags & SC_TOUCH_SENSOR;
        bool now = sensor ? senses(world, key, before) : touch->flags & SC_TOUCH_NOW;
        if (!before && !now)
            continue;
        SC_TRY(pass_contacts_below(world, key, &at));
        at += before;
        if (!now) {
            SC_TRY(end_contact(world, (const sc_contact *)world->contacts.data + at - 1));
            continue;
        }
        sc_contact *contact = (sc_contact *)next->data + next->count++;
        *contact = (sc_contact){key,
                                touch->count,
                                sensor && sc_is_sensor(world, sc_key_low(key)),
                                {touch->impulse[0], touch->impulse[1]},
                                touch->friction_impulse,
                                touch->slip,
                                0};
        if (!before || scrap_max(touch->speed[0], touch->speed[1]) >= world->def.hit_speed)
            SC_TRY(report_meeting(world, contact, touch));
    }
    SC_TRY(pass_contacts_below(world, UINT64_MAX, &at));
    sc_array old = world->contacts;
    world->contacts = *next;
    *next = old;
    return SCRAP_OK;
}

typedef struct stopper {
    sc_probe probe;
    const scrap_world *world;
    uint32_t shape;
    sc_mover mover;
    float time;
} stopper;

static void stop_at(sc_probe *probe, uint32_t shape) {
    stopper *s = (stopper *)probe;
    const scrap_world *world = s->world;
    if (sc_is_sensor(world, shape) ||
        !sc_filters_meet(world->shapes[s->shape].set.filter, world->shapes[shape].set.filter) ||
        sc_links_keep_apart(world, world->shape.body[s->shape], world->shape.body[shape]))
        return;
    sc_mover other = sc_mover_of(world, shape);
    sc_manifold m;
    world->kernels->collide(&s->mover, &other, 0, FLT_MAX, &m);
    float depth = scrap_max(s->mover.hull->thickness, SC_SLOP) / 2;
    if (world->kernels->sweep(&s->mover, &other, scrap_min(m.separation, 0) - depth, depth / 2, &m))
        s->time = scrap_min(s->time, m.time);
}

bool sc_stop_at_resting_shapes(scrap_world *world, uint32_t body) {
    stopper s = {.world = world, .time = 1};
    SC_FOR_SHAPES(shape, world, body) {
        if (sc_is_sensor(world, shape))
            continue;
        s.shape = shape;
        s.mover = solved_mover(world, shape);
        float extent = s.mover.reach + s.mover.hull->radius;
        s.probe = (sc_probe){s.mover.center, s.mover.move, v2(extent, extent), .limit = 1, .visit = stop_at};
        world->kernels->search(&world->resting, &s.probe);
    }
    world->body.move_x[body] *= s.time;
    world->body.move_y[body] *= s.time;
    world->body.turn[body] *= s.time;
    return s.time < 1;
}
