/* Ropes of colliding links, and cutting. */
#include "physics/wrap.h"

static const scrap_rope_def default_def = {
    .link_count = 16,
    .mass = 1,
    .material = {.friction = 0.6f},
    .filter = {.category = 1, .mask = UINT32_MAX},
};

void scrap_rope_def_init(scrap_rope_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

/* A loose end's link lies on its anchor. A tied end has a tether between the two. */
typedef struct layout {
    scrap_vec2 from, to;
    bool tied_a, tied_b;
    uint32_t gaps;
    float spacing, radius;
} layout;

static scrap_result lay_out(const scrap_world *world, const scrap_rope_def *def, layout *l) {
    const scrap_sim *sim = world->sim;
    *l = (layout){def->anchor_a, def->anchor_b, .tied_a = def->body_a.serial != 0,
                  .tied_b = def->body_b.serial != 0};
    SC_REQUIRE_PLACE(sim, def->anchor_a);
    SC_REQUIRE_PLACE(sim, def->anchor_b);
    if (l->tied_a) {
        SC_FIND(world, body, def->body_a);
        l->from = sc_place(world, def->body_a.index, def->anchor_a);
    }
    if (l->tied_b) {
        SC_FIND(world, body, def->body_b);
        l->to = sc_place(world, def->body_b.index, def->anchor_b);
    }
    SC_REQUIRE_PLACE(sim, l->from);
    SC_REQUIRE_PLACE(sim, l->to);
    SC_REQUIRE(sim, def->link_count >= 1, "link_count is 0; it must be at least 1.");
    SC_REQUIRE_ROOM(world, world->body_slots.count, def->link_count, max_bodies);
    SC_REQUIRE_ROOM(world, world->shape_slots.count, def->link_count, max_shapes);
    l->gaps = def->link_count - 1 + l->tied_a + l->tied_b;
    SC_REQUIRE_ROOM(world, world->tether_count, l->gaps, max_tethers);
    SC_REQUIRE_RANGE(sim, def->length, 0, SCRAP_MAX_DISTANCE);
    l->gaps = sc_max_u32(l->gaps, 1);
    l->spacing = (def->length > 0 ? def->length : v2_distance(l->from, l->to)) / (float)l->gaps;
    SC_REQUIRE(sim, sc_within(l->spacing, SCRAP_MIN_TETHER_LENGTH, SCRAP_MAX_DISTANCE),
               "length and link_count put the links %g m apart; the least is %g.", l->spacing,
               SCRAP_MIN_TETHER_LENGTH);
    if (def->radius != 0)
        SC_REQUIRE_RANGE(sim, def->radius, 0.001f, SCRAP_MAX_DISTANCE);
    l->radius = def->radius > 0 ? def->radius : l->spacing / 2;
    SC_REQUIRE_RANGE(sim, def->mass, 2e-6f * (float)def->link_count, 1e12f);
    SC_REQUIRE_RANGE(sim, def->linear_damping, 0, 1e6f);
    SC_REQUIRE_RANGE(sim, def->snap_tension, 0, SC_MAX_FORCE);
    return sc_material_check(sim, def->material);
}

/* Links do not turn: a rope drags over the ground, where a row of balls would roll. */
static scrap_result add_link(scrap_world *world, const scrap_rope_def *def, const layout *l, uint32_t i,
                             scrap_body_id *link) {
    scrap_body_def body = scrap_default_body();
    body.user = def->user;
    body.position = v2_lerp(l->from, l->to, (float)(i + l->tied_a) / (float)l->gaps);
    body.mass = def->mass / (float)def->link_count;
    body.linear_damping = def->linear_damping;
    body.flags = SCRAP_BODY_FIXED_ROTATION;
    SC_TRY(scrap_body_create(world, &body, link));
    scrap_shape_def shape = scrap_default_shape();
    shape.user = def->user;
    shape.geometry = scrap_circle(l->radius);
    shape.material = def->material;
    shape.filter = def->filter;
    return scrap_shape_create(world, *link, &shape, NULL);
}

scrap_result scrap_rope_create(scrap_world *world, const scrap_rope_def *def, scrap_body_id *links,
                               scrap_tether_id *tethers) {
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    scrap_rope_def own = default_def;
    SC_TRY(SC_DEF_READ(world->sim, def, &own));
    layout l;
    SC_TRY(lay_out(world, &own, &l));
    scrap_tether_def tether = scrap_default_tether();
    tether.flags = SCRAP_TETHER_NO_COLLISION;
    tether.user = own.user;
    tether.length = l.spacing;
    tether.snap_tension = own.snap_tension;
    tether.body_b = own.body_a;
    for (uint32_t i = 0; i <= own.link_count; i++) {
        bool last = i == own.link_count;
        tether.body_a = tether.body_b;
        tether.body_b = own.body_b;
        tether.anchor_a = i == 0 ? own.anchor_a : v2(0, 0);
        tether.anchor_b = last ? own.anchor_b : v2(0, 0);
        if (!last)
            SC_TRY(add_link(world, &own, &l, i, &tether.body_b));
        if (!last && links)
            links[i] = tether.body_b;
        scrap_tether_id made = {0};
        if (tether.body_a.serial != 0 && tether.body_b.serial != 0)
            SC_TRY(scrap_tether_create(world, &tether, &made));
        if (tethers)
            tethers[i] = made;
    }
    return SCRAP_OK;
}

typedef struct blade {
    scrap_vec2 from, to, last;
    bool started, crossed;
} blade;

static bool on_left(scrap_vec2 from, scrap_vec2 to, scrap_vec2 point) {
    return v2_cross(v2_sub(to, from), v2_sub(point, from)) > 0;
}

static void try_blade(void *context, scrap_vec2 point) {
    blade *b = context;
    if (b->started && on_left(b->from, b->to, b->last) != on_left(b->from, b->to, point))
        b->crossed |= on_left(b->last, point, b->from) != on_left(b->last, point, b->to);
    b->last = point;
    b->started = true;
}

static bool crosses(const scrap_world *world, uint32_t link, scrap_vec2 from, scrap_vec2 to) {
    const sc_link_settings *set = &world->links[link].set;
    blade b = {.from = from, .to = to};
    if (set->kind == SC_LINK_TETHER && sc_is_enabled(world, set->body[0]) &&
        sc_is_enabled(world, set->body[1]))
        sc_tether_walk(world, link, try_blade, &b);
    return b.crossed;
}

scrap_result scrap_world_cut_tethers(scrap_world *world, scrap_vec2 from, scrap_vec2 to, uint32_t *cut) {
    if (cut)
        *cut = 0;
    if (!world)
        return SCRAP_ERROR_ARGUMENT;
    SC_REQUIRE_PLACE(world->sim, from);
    SC_REQUIRE_PLACE(world->sim, to);
    uint32_t count = 0;
    SC_FOR_SLOTS (link, &world->link_slots)
        count += crosses(world, link, from, to);
    if (!sc_reserve_pending_events(world, count))
        return SCRAP_ERROR_MEMORY;
    SC_FOR_SLOTS (link, &world->link_slots)
        if (count > 0 && crosses(world, link, from, to))
            sc_link_remove_and_report(world, link, SCRAP_WORLD_TETHER_SNAPPED);
    if (cut)
        *cut = count;
    return SCRAP_OK;
}
