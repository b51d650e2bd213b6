/* A world without gravity whose bodies have healths, and an owner whose hooks run the test's function. */
#ifndef TESTS_RULES_ARENA_H
#define TESTS_RULES_ARENA_H

#include "harness.h"

#include <scrapcore/physics.h>
#include <scrapcore/projectiles.h>

struct rig {
    scrap_sim *sim;
    scrap_world *world;
    scrap_abilities *abilities;
    scrap_healths *healths;
    scrap_projectiles *projectiles;
    scrap_owner_id owner;
    scrap_ability_fn script;
    uint32_t tally; /* For the test's own use. */
};

static inline void run_script(const scrap_ability_call *call) {
    rig *r = call->user;
    if (r->script)
        r->script(call);
}

static inline void prepare_arena(rig *r) {
    scrap_world_def world = scrap_default_world();
    world.gravity = scrap_v2(0, 0);
    world.max_bodies = world.max_shapes = 256;
    assert_ok(scrap_world_create(r->sim, &world, &r->world));
    scrap_abilities_def def = scrap_default_abilities();
    def.abilities = &(scrap_ability){.projectile_hit = run_script, .death = run_script};
    def.ability_count = 1;
    def.user = r;
    assert_ok(scrap_abilities_create(r->sim, &def, &r->abilities));
    assert_ok(scrap_owner_create(r->abilities, (scrap_sheet_id){0}, 0, &r->owner));
    assert_ok(scrap_ability_add(r->abilities, r->owner, 0));
}

static inline scrap_result create_healths(rig *r) {
    scrap_healths_def def = scrap_default_healths();
    def.world = r->world;
    def.abilities = r->abilities;
    return scrap_healths_create(r->sim, &def, &r->healths);
}

static inline void add_shape(rig *r, scrap_body_id body, scrap_geometry geometry, uint32_t flags) {
    scrap_shape_def def = scrap_default_shape();
    def.geometry = geometry;
    def.flags = flags;
    assert_ok(scrap_shape_create(r->world, body, &def, NULL));
}

/* Of 1 kg, with the user value 50. */
static inline scrap_body_id add_bare_body(rig *r, scrap_body_type type, float x, float y) {
    scrap_body_def def = scrap_default_body();
    def.type = type;
    def.position = scrap_v2(x, y);
    def.mass = 1;
    def.user = 50;
    scrap_body_id body;
    assert_ok(scrap_body_create(r->world, &def, &body));
    return body;
}

static inline scrap_body_id add_body(rig *r, scrap_body_type type, float x, float y,
                                     scrap_geometry geometry) {
    scrap_body_id body = add_bare_body(r, type, x, y);
    add_shape(r, body, geometry, 0);
    return body;
}

static inline scrap_body_id give_health(rig *r, scrap_body_id body, scrap_health_def def) {
    def.body = body;
    assert_ok(scrap_health_create(r->healths, &def, NULL));
    return body;
}

/* A ball of radius 0.5. */
static inline scrap_body_id add_fighter(rig *r, float x, float y, scrap_health_def def) {
    return give_health(r, add_body(r, SCRAP_BODY_DYNAMIC, x, y, scrap_circle(0.5f)), def);
}

static inline scrap_health_id health_of(const rig *r, scrap_body_id body) {
    return scrap_health_of_body(r->healths, body);
}

static inline float points(const rig *r, scrap_body_id body) {
    return scrap_health_get_status(r->healths, health_of(r, body)).current;
}

static inline void step_systems(rig *r) {
    assert_ok(scrap_world_step(r->world));
    assert_ok(scrap_healths_step(r->healths));
    if (r->projectiles)
        assert_ok(scrap_projectiles_step(r->projectiles));
}

static inline void step(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_ok(scrap_sim_begin_tick(r->sim));
        step_systems(r);
        assert_ok(scrap_sim_end_tick(r->sim));
    }
}

#endif
