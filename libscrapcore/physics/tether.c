/* The tethers' API. */
#include "physics/wrap.h"

static const scrap_tether_def default_def = {.wrap_mask = UINT32_MAX};

void scrap_tether_def_init(scrap_tether_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_softness(const scrap_sim *sim, float stiffness, float damping) {
    if (stiffness != 0)
        SC_REQUIRE_RANGE(sim, stiffness, 1e-6f, SC_MAX_FORCE);
    SC_REQUIRE_RANGE(sim, damping, 0, SC_MAX_FORCE);
    return SCRAP_OK;
}

static scrap_result check_def(const scrap_world *world, const scrap_tether_def *def) {
    SC_TRY(sc_link_check_ends(world, def->body_a, def->body_b, def->anchor_a, def->anchor_b));
    SC_REQUIRE_FLAGS(world->sim, def->flags, SCRAP_TETHER_NO_COLLISION | SCRAP_TETHER_WRAPS);
    if (def->length != 0)
        SC_REQUIRE_RANGE(world->sim, def->length, SCRAP_MIN_TETHER_LENGTH, SCRAP_MAX_DISTANCE);
    SC_TRY(check_softness(world->sim, def->stiffness, def->damping));
    SC_REQUIRE_RANGE(world->sim, def->snap_tension, 0, SC_MAX_FORCE);
    if (def->winch_force != 0)
        SC_REQUIRE_RANGE(world->sim, def->winch_force, 1e-6f, SC_MAX_FORCE);
    SC_REQUIRE_ROOM(world, world->tether_count, 1, max_tethers);
    return SCRAP_OK;
}

scrap_result scrap_tether_create(scrap_world *world, const scrap_tether_def *def, scrap_tether_id *tether) {
    if (tether)
        *tether = (scrap_tether_id){0};
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_tether_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    SC_TRY(check_def(world, &own));
    uint32_t wrapping = SC_NONE;
    if (own.flags & SCRAP_TETHER_WRAPS) {
        for (wrapping = 0;
             wrapping < world->def.max_wrapping_tethers && world->wrappings[wrapping].link != SC_NONE;)
            wrapping++;
        SC_REQUIRE_ROOM(world, wrapping, 1, max_wrapping_tethers);
        world->wrappings[wrapping].count = 0;
    }
    scrap_vec2 span = v2_sub(sc_place(world, own.body_b.index, own.anchor_b),
                             sc_place(world, own.body_a.index, own.anchor_a));
    sc_link_settings set = {
        .user = own.user,
        .kind = SC_LINK_TETHER,
        .flags = own.flags,
        .body = {own.body_a.index, own.body_b.index},
        .anchor = {own.anchor_a, own.anchor_b},
        .stiffness = own.stiffness,
        .damping = own.damping,
        .tether = {own.snap_tension, own.winch_force, own.wrap_mask, wrapping, v2_normalize(span)},
    };
    float length = own.length > 0 ? own.length
                                  : scrap_clamp(v2_length(span), SCRAP_MIN_TETHER_LENGTH, SCRAP_MAX_DISTANCE);
    uint32_t link = sc_link_add(world, &set, (sc_link_motion){.tether = {.length = length, .goal = length}});
    if (tether)
        *tether = (scrap_tether_id){link, world->link_slots.serial[link]};
    return SCRAP_OK;
}

scrap_result scrap_tether_get_def(const scrap_world *world, scrap_tether_id tether, scrap_tether_def *def) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    scrap_tether_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    const sc_link_settings *set = &world->links[tether.index].set;
    own = (scrap_tether_def){def->size,
                             set->flags,
                             set->user,
                             sc_body_id(world, set->body[0]),
                             sc_body_id(world, set->body[1]),
                             set->anchor[0],
                             set->anchor[1],
                             world->link_motions[tether.index].tether.length,
                             set->stiffness,
                             set->damping,
                             set->tether.snap_tension,
                             set->tether.winch_force,
                             set->tether.wrap_mask};
    sc_copy_out(def, own.size, &own, sizeof own);
    return SCRAP_OK;
}

scrap_result scrap_tether_destroy(scrap_world *world, scrap_tether_id tether) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    sc_link_remove(world, tether.index);
    return SCRAP_OK;
}

bool scrap_tether_exists(const scrap_world *world, scrap_tether_id tether) {
    return sc_link_holds(world, tether.index, tether.serial, SC_LINK_TETHER);
}

bool scrap_tether_next(const scrap_world *world, scrap_tether_id *tether) {
    if (!world || !tether)
        return false;
    for (scrap_tether_id next = *tether; sc_slots_next(&world->link_slots, &next.index, &next.serial);) {
        if (world->links[next.index].set.kind == SC_LINK_TETHER) {
            *tether = next;
            return true;
        }
    }
    return false;
}

bool scrap_body_next_tether(const scrap_world *world, scrap_body_id body, scrap_tether_id *tether) {
    if (!tether || !scrap_body_exists(world, body))
        return false;
    SC_FOR_LINKS(link, world, body.index) {
        if (world->links[link].set.kind == SC_LINK_TETHER && (tether->serial == 0 || link < tether->index)) {
            *tether = (scrap_tether_id){link, world->link_slots.serial[link]};
            return true;
        }
    }
    return false;
}

static scrap_body_id end_of(const scrap_world *world, scrap_tether_id tether, int end) {
    return scrap_tether_exists(world, tether) ? sc_body_id(world, world->links[tether.index].set.body[end])
                                              : (scrap_body_id){0};
}

static sc_link_motion motion_of(const scrap_world *world, scrap_tether_id tether) {
    return scrap_tether_exists(world, tether) ? world->link_motions[tether.index] : (sc_link_motion){0};
}

scrap_body_id scrap_tether_body_a(const scrap_world *world, scrap_tether_id tether) {
    return end_of(world, tether, 0);
}

scrap_body_id scrap_tether_body_b(const scrap_world *world, scrap_tether_id tether) {
    return end_of(world, tether, 1);
}

uint64_t scrap_tether_user(const scrap_world *world, scrap_tether_id tether) {
    return scrap_tether_exists(world, tether) ? world->links[tether.index].set.user : 0;
}

float scrap_tether_length(const scrap_world *world, scrap_tether_id tether) {
    return motion_of(world, tether).tether.length;
}

float scrap_tether_span(const scrap_world *world, scrap_tether_id tether) {
    if (!scrap_tether_exists(world, tether))
        return 0;
    const sc_wrapping *wrapping = sc_wrapping_of(world, tether.index);
    scrap_vec2 anchors[2] = {sc_anchor(world, tether.index, 0), sc_anchor(world, tether.index, 1)}, ways[2];
    return wrapping ? sc_wraps_measure(wrapping, anchors, ways) : v2_distance(anchors[0], anchors[1]);
}

float scrap_tether_tension(const scrap_world *world, scrap_tether_id tether) {
    if (!scrap_tether_exists(world, tether))
        return 0;
    const uint32_t *bodies = world->links[tether.index].set.body;
    bool bears = sc_is_enabled(world, bodies[0]) && sc_is_enabled(world, bodies[1]) &&
                 (sc_is_dynamic(world, bodies[0]) || sc_is_dynamic(world, bodies[1]));
    return bears ? world->link_motions[tether.index].tether.tension : 0;
}

bool scrap_tether_is_reeling(const scrap_world *world, scrap_tether_id tether) {
    return scrap_tether_reel_speed(world, tether) > 0;
}

float scrap_tether_reel_target(const scrap_world *world, scrap_tether_id tether) {
    return motion_of(world, tether).tether.goal;
}

float scrap_tether_reel_speed(const scrap_world *world, scrap_tether_id tether) {
    return motion_of(world, tether).tether.reel_speed;
}

typedef struct path {
    scrap_vec2 *points;
    uint32_t capacity, count;
} path;

static void add_to_path(void *context, scrap_vec2 point) {
    path *into = context;
    if (into->count < into->capacity)
        into->points[into->count] = point;
    into->count++;
}

uint32_t scrap_tether_path(const scrap_world *world, scrap_tether_id tether, scrap_vec2 *points,
                           uint32_t capacity) {
    path into = {points, points ? capacity : 0, 0};
    if (scrap_tether_exists(world, tether))
        sc_tether_walk(world, tether.index, add_to_path, &into);
    return sc_filled(points, capacity, into.count);
}

scrap_result scrap_tether_set_length(scrap_world *world, scrap_tether_id tether, float length) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    SC_REQUIRE_RANGE(world->sim, length, SCRAP_MIN_TETHER_LENGTH, SCRAP_MAX_DISTANCE);
    sc_link_motion *motion = &world->link_motions[tether.index];
    motion->tether.length = motion->tether.goal = length;
    motion->tether.reel_speed = 0;
    sc_link_wake(world, tether.index);
    return SCRAP_OK;
}

scrap_result scrap_tether_reel(scrap_world *world, scrap_tether_id tether, float length, float speed) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    SC_REQUIRE_RANGE(world->sim, length, SCRAP_MIN_TETHER_LENGTH, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(world->sim, speed, 0, SC_MAX_SPEED);
    sc_link_motion *motion = &world->link_motions[tether.index];
    bool reels = speed > 0 && length != motion->tether.length;
    motion->tether.goal = reels ? length : motion->tether.length;
    motion->tether.reel_speed = reels ? speed : 0;
    if (reels)
        sc_link_wake(world, tether.index);
    return SCRAP_OK;
}

static sc_link_settings *edit(scrap_world *world, scrap_tether_id tether) {
    sc_link_wake(world, tether.index);
    sc_links_changed(world);
    world->settings_are_packed = false;
    return &world->links[tether.index].set;
}

scrap_result scrap_tether_set_softness(scrap_world *world, scrap_tether_id tether, float stiffness,
                                       float damping) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    SC_TRY(check_softness(world->sim, stiffness, damping));
    sc_link_settings *set = edit(world, tether);
    set->stiffness = stiffness;
    set->damping = damping;
    return SCRAP_OK;
}

scrap_result scrap_tether_set_snap_tension(scrap_world *world, scrap_tether_id tether, float tension) {
    SC_FIND_LINK(world, tether, SC_LINK_TETHER);
    SC_REQUIRE_RANGE(world->sim, tension, 0, SC_MAX_FORCE);
    edit(world, tether)->tether.snap_tension = tension;
    return SCRAP_OK;
}

void sc_tethers_measure_stretch(scrap_world *world) {
    scrap_world_stats *stats = &world->last_step;
    stats->tether_stretch = 0;
    stats->tethers_unconverged = 0;
    for (scrap_tether_id tether = {0}; scrap_tether_next(world, &tether);) {
        if (world->links[tether.index].set.stiffness > 0 || !sc_link_is_awake(world, tether.index))
            continue;
        float stretch = scrap_tether_span(world, tether) / scrap_tether_length(world, tether) - 1;
        stats->tether_stretch = scrap_max(stats->tether_stretch, stretch);
        stats->tethers_unconverged += stretch > SC_CONVERGED_STRETCH;
    }
}
