/* What tethers, joints and ignored pairs share. */
#include "physics/wrap.h"

scrap_result sc_link_check_ends(const scrap_world *world, scrap_body_id body_a, scrap_body_id body_b,
                                scrap_vec2 anchor_a, scrap_vec2 anchor_b) {
    SC_FIND(world, body, body_a);
    SC_FIND(world, body, body_b);
    SC_REQUIRE(world->sim, body_a.index != body_b.index, "body_a and body_b are the same body.");
    SC_REQUIRE_PLACE(world->sim, anchor_a);
    SC_REQUIRE_PLACE(world->sim, anchor_b);
    return SCRAP_OK;
}

/* Where a link belongs, or is, in a body's list. */
static uint32_t *place_in_list(scrap_world *world, uint32_t link, uint32_t body) {
    uint32_t *at = &world->bodies[body].first_link;
    while (*at != SC_NONE && *at > link)
        at = &world->links[*at].next[world->links[*at].set.body[1] == body];
    return at;
}

void sc_link_attach(scrap_world *world, uint32_t link) {
    sc_link *own = &world->links[link];
    for (int end = 0; end < 2; end++) {
        uint32_t *at = place_in_list(world, link, own->set.body[end]);
        own->next[end] = *at;
        *at = link;
        world->bodies[own->set.body[end]].link_count++;
    }
    world->tether_count += own->set.kind == SC_LINK_TETHER;
    if (sc_wrapping_of(world, link))
        sc_wrapping_of(world, link)->link = link;
    sc_links_changed(world);
}

void sc_link_wake(scrap_world *world, uint32_t link) {
    sc_wake(world, world->links[link].set.body[0]);
    sc_wake(world, world->links[link].set.body[1]);
}

uint32_t sc_link_add(scrap_world *world, const sc_link_settings *settings, sc_link_motion motion) {
    uint32_t link = sc_slots_add(world->sim, &world->link_slots);
    world->links[link].set = *settings;
    world->link_motions[link] = motion;
    sc_link_attach(world, link);
    sc_link_wake(world, link);
    world->settings_are_packed = false;
    return link;
}

void sc_link_remove(scrap_world *world, uint32_t link) {
    const sc_link *own = &world->links[link];
    sc_link_wake(world, link);
    for (int end = 0; end < 2; end++) {
        *place_in_list(world, link, own->set.body[end]) = own->next[end];
        world->bodies[own->set.body[end]].link_count--;
    }
    world->tether_count -= own->set.kind == SC_LINK_TETHER;
    if (sc_wrapping_of(world, link))
        sc_wrapping_of(world, link)->link = SC_NONE;
    sc_slots_remove(&world->link_slots, link);
    sc_links_changed(world);
    world->settings_are_packed = false;
}

bool sc_link_holds(const scrap_world *world, uint32_t index, uint32_t serial, sc_link_kind kind) {
    return world && sc_slots_holds(&world->link_slots, index, serial) && world->links[index].set.kind == kind;
}

bool sc_link_is_awake(const scrap_world *world, uint32_t link) {
    uint32_t a = world->links[link].set.body[0], b = world->links[link].set.body[1];
    bool moves = (sc_is_awake(world, a) && sc_is_dynamic(world, a)) ||
                 (sc_is_awake(world, b) && sc_is_dynamic(world, b));
    return moves && sc_is_enabled(world, a) && sc_is_enabled(world, b);
}

/* Walks the shorter of the two bodies' lists. Returns the first link between them that `fits`. */
static uint32_t find_link(const scrap_world *world, uint32_t a, uint32_t b,
                          bool (*fits)(const sc_link_settings *)) {
    uint32_t body = world->bodies[a].link_count < world->bodies[b].link_count ? a : b;
    SC_FOR_LINKS(link, world, body)
    if (sc_other_body(world, link, body) == a + b - body && fits(&world->links[link].set))
        return link;
    return SC_NONE;
}

static bool ignores(const sc_link_settings *set) {
    return set->kind == SC_LINK_IGNORE;
}

static bool stops_collision(const sc_link_settings *set) {
    return set->kind == SC_LINK_TETHER ? set->flags & SCRAP_TETHER_NO_COLLISION
                                       : !(set->flags & SCRAP_JOINT_COLLIDE);
}

bool sc_links_keep_apart(const scrap_world *world, uint32_t body_a, uint32_t body_b) {
    return find_link(world, body_a, body_b, stops_collision) != SC_NONE;
}

scrap_world_event sc_link_event(const scrap_world *world, uint32_t link, scrap_world_event_kind kind) {
    const sc_link_settings *set = &world->links[link].set;
    scrap_world_event event = {
        .kind = kind,
        .a = {.body = sc_body_id(world, set->body[0]), .body_user = world->bodies[set->body[0]].set.user},
        .b = {.body = sc_body_id(world, set->body[1]), .body_user = world->bodies[set->body[1]].set.user},
        .point = v2_lerp(sc_anchor(world, link, 0), sc_anchor(world, link, 1), 0.5f),
        .user = set->user,
    };
    if (set->kind == SC_LINK_TETHER)
        event.tether = (scrap_tether_id){link, world->link_slots.serial[link]};
    else
        event.joint = (scrap_joint_id){link, world->link_slots.serial[link]};
    return event;
}

bool sc_reserve_pending_events(scrap_world *world, uint32_t more) {
    return sc_array_reserve(world->sim, &world->pending_events, (size_t)world->pending_events.count + more,
                            sizeof(scrap_world_event));
}

void sc_link_remove_and_report(scrap_world *world, uint32_t link, scrap_world_event_kind kind) {
    if (!ignores(&world->links[link].set) && world->def.report & SCRAP_REPORT_LINKS)
        ((scrap_world_event *)world->pending_events.data)[world->pending_events.count++] =
            sc_link_event(world, link, kind);
    sc_link_remove(world, link);
}

scrap_result scrap_body_ignore(scrap_world *world, scrap_body_id a, scrap_body_id b, bool ignore) {
    SC_FIND(world, body, a);
    SC_FIND(world, body, b);
    SC_REQUIRE(world->sim, a.index != b.index, "a and b are the same body.");
    uint32_t link = find_link(world, a.index, b.index, ignores);
    if (ignore && link == SC_NONE) {
        SC_REQUIRE_ROOM(world, world->link_slots.count - world->tether_count, 1, max_joints);
        sc_link_add(world, &(sc_link_settings){.kind = SC_LINK_IGNORE, .body = {a.index, b.index}},
                    (sc_link_motion){0});
    } else if (!ignore && link != SC_NONE) {
        sc_link_remove(world, link);
    }
    return SCRAP_OK;
}
