/* The projectile system and the life of each projectile. A step is in flight.c. */
#include "base/draw.h"
#include "base/vec2.h"
#include "rules/abilities_internal.h"
#include "rules/projectiles_internal.h"

#include <scrapcore/body.h>

#define MAX_SPEED 1e5f
#define MAX_ACCELERATION 1e6f
#define MAX_RADIUS 1e4f

static const scrap_projectiles_def default_def = {.max_projectiles = 1024};
static const scrap_projectile_def default_projectile = {.radius = 0.1f,
                                                        .seconds = 5,
                                                        .mask = UINT32_MAX,
                                                        .damage = 1,
                                                        .max_speed = 1000,
                                                        .seek_mask = UINT32_MAX};

static const scrap_field projectile_fields[] = {
    SCRAP_FIELD(sc_projectile, def, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_projectile, previous, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_projectile, ticks_left, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_projectile, waits, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_projectile, passed, SCRAP_FIELD_U32),
};

void scrap_projectiles_def_init(scrap_projectiles_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

void scrap_projectile_def_init(scrap_projectile_def *def, size_t size) {
    sc_def_init(def, size, &default_projectile, sizeof default_projectile);
}

static void free_scratch(void *self) {
    scrap_projectiles *projectiles = self;
    sc_array_free(projectiles->sim, &projectiles->shapes);
}

static scrap_result build_projectiles(scrap_sim *sim, const scrap_projectiles_def *def,
                                      scrap_projectiles **made) {
    static const sc_system_hooks hooks = {.destroy = free_scratch};
    scrap_projectiles *projectiles = sc_own(sim, sizeof *projectiles);
    if (!projectiles)
        return SCRAP_ERROR_MEMORY;
    *projectiles = (scrap_projectiles){.sim = sim, .def = *def};
    const uint8_t setup[] = {!def->world, !def->healths, !def->abilities};
    sc_setup_mix(sim, setup, sizeof setup);
    scrap_state_def items = SCRAP_STATE_DEF("projectiles", sc_projectile, projectile_fields);
    SC_TRY(scrap_pool_create(sim, &items, def->max_projectiles, &projectiles->pool));
    SC_TRY(sc_system_add(sim, "projectile_scratch", &hooks, projectiles));
    SC_TRY(sc_events_init(sim, &projectiles->events, sizeof(scrap_projectile_event), SC_RESERVED_EVENTS));
    *made = projectiles;
    return SCRAP_OK;
}

scrap_result scrap_projectiles_create(scrap_sim *sim, const scrap_projectiles_def *def,
                                      scrap_projectiles **projectiles) {
    scrap_projectiles_def own = default_def;
    SC_CREATE_BEGIN(sim, def, &own, projectiles);
    SC_REQUIRE(sim, !own.world || scrap_world_sim(own.world) == sim, "world is of another sim.");
    SC_REQUIRE(sim, !own.healths || own.healths->sim == sim, "healths is of another sim.");
    SC_REQUIRE(sim, !own.healths || !own.world || own.healths->def.world == own.world,
               "healths must have the same world.");
    SC_REQUIRE(sim, !own.abilities || sc_abilities_sim(own.abilities) == sim, "abilities is of another sim.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build_projectiles(sim, &own, projectiles));
}

void scrap_projectiles_clear(scrap_projectiles *projectiles) {
    if (projectiles)
        scrap_pool_clear(projectiles->pool);
}

uint32_t scrap_projectiles_count(const scrap_projectiles *projectiles) {
    return projectiles ? scrap_pool_count(projectiles->pool) : 0;
}

scrap_result scrap_projectiles_draw(const scrap_projectiles *projectiles, const scrap_draw *draw) {
    const uint32_t shot_color = 0xFFD040FF, aim_color = 0xFF604080;
    SC_REQUIRE_SYSTEM(projectiles);
    scrap_draw own;
    SC_TRY(sc_draw_read(projectiles->sim, draw, &own));
    for (scrap_projectile_id id = {0};
         own.flags & SCRAP_DRAW_AI && scrap_projectile_next(projectiles, &id);) {
        const scrap_projectile_def *shot = &sc_projectile_find(projectiles, id)->def;
        if (shot->radius > 0)
            sc_draw_circle(&own, shot->position, shot->radius, shot_color);
        else
            sc_draw_point(&own, shot->position, shot_color);
        if (scrap_body_exists(projectiles->def.world, shot->target))
            own.line(own.user, shot->position, scrap_body_center(projectiles->def.world, shot->target),
                     aim_color);
    }
    return SCRAP_OK;
}

static scrap_result check_motion(const scrap_sim *sim, scrap_vec2 position, scrap_vec2 velocity) {
    SC_REQUIRE(sim, sc_in_world(position), "position must lie within 1e6.");
    SC_REQUIRE(sim, v2_length(velocity) <= MAX_SPEED, "velocity must be at most 1e5.");
    return SCRAP_OK;
}

static scrap_result check_projectile(const scrap_projectiles *projectiles, const scrap_projectile_def *def) {
    const scrap_sim *sim = projectiles->sim;
    SC_TRY(check_motion(sim, def->position, def->velocity));
    SC_REQUIRE(sim, v2_length(def->gravity) <= MAX_ACCELERATION, "gravity must be at most 1e6.");
    SC_REQUIRE_RANGE(sim, def, radius, 0, MAX_RADIUS);
    SC_REQUIRE_RANGE(sim, def, seconds, FLT_MIN, SC_MAX_SECONDS);
    SC_REQUIRE_RANGE(sim, def, damage, 0, SC_MAX_POINTS);
    SC_REQUIRE_ROW(sim, def->damage_type, SCRAP_MAX_DAMAGE_TYPES);
    SC_REQUIRE_RANGE(sim, def, impulse, -SC_MAX_IMPULSE, SC_MAX_IMPULSE);
    SC_REQUIRE_RANGE(sim, def, blast_radius, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, def, blast_damage, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, acceleration, -MAX_ACCELERATION, MAX_ACCELERATION);
    SC_REQUIRE_RANGE(sim, def, max_speed, 0, MAX_SPEED);
    SC_REQUIRE_RANGE(sim, def, turn_rate, 0, 1e6f);
    SC_REQUIRE_RANGE(sim, def, seek_radius, 0, SCRAP_MAX_DISTANCE);
    SC_REQUIRE(sim, SCRAP_ID_IS_NULL(def->owner) || projectiles->def.abilities,
               "an owner needs abilities in the system's def.");
    return SCRAP_OK;
}

static scrap_result let_owner_modify(scrap_projectiles *projectiles, scrap_projectile_def *def) {
    scrap_abilities *abilities = projectiles->def.abilities;
    def->special = def->special || sc_abilities_in_special(abilities);
    if (!scrap_owner_exists(abilities, def->owner))
        return SCRAP_OK;
    scrap_action action = {.user = def->user,
                           .point = def->position,
                           .direction = v2_normalize(def->velocity),
                           .amount = def->damage,
                           .type = def->damage_type,
                           .flags = def->special ? SCRAP_ACTION_SPECIAL : 0};
    SC_TRY(sc_owner_projectile_fired(abilities, def->owner, &action, def));
    if (action.cancelled)
        return SC_FAIL(projectiles->sim, SCRAP_ERROR_REFUSED,
                       "a hook of its owner cancelled the projectile.");
    return check_projectile(projectiles, def);
}

scrap_result scrap_projectile_fire(scrap_projectiles *projectiles, const scrap_projectile_def *def,
                                   scrap_projectile_id *projectile) {
    if (projectile)
        *projectile = (scrap_projectile_id){0};
    SC_REQUIRE_SYSTEM(projectiles);
    scrap_projectile_def own = default_projectile;
    SC_TRY(SC_DEF_READ(projectiles->sim, def, &own));
    SC_TRY(check_projectile(projectiles, &own));
    SC_TRY(let_owner_modify(projectiles, &own));
    scrap_item_id id;
    SC_TRY(scrap_pool_add(projectiles->pool, &id));
    sc_projectile *made = scrap_pool_get(projectiles->pool, id);
    *made = (sc_projectile){.def = own,
                            .previous = own.position,
                            .ticks_left = scrap_seconds_to_ticks(projectiles->sim, own.seconds),
                            .waits = projectiles->stepping};
    if (projectile)
        *projectile = SC_ID_AS(scrap_projectile_id, id);
    return SCRAP_OK;
}

static scrap_result reach_projectile(const scrap_projectiles *projectiles, scrap_projectile_id projectile,
                                     sc_projectile **found) {
    SC_REQUIRE_SYSTEM(projectiles);
    *found = sc_projectile_find(projectiles, projectile);
    SC_REQUIRE_FOUND(projectiles->sim, *found, projectile);
    return SCRAP_OK;
}

scrap_result scrap_projectile_destroy(scrap_projectiles *projectiles, scrap_projectile_id projectile) {
    sc_projectile *found;
    SC_TRY(reach_projectile(projectiles, projectile, &found));
    return scrap_pool_remove(projectiles->pool, SC_ITEM(projectile));
}

bool scrap_projectile_exists(const scrap_projectiles *projectiles, scrap_projectile_id projectile) {
    return sc_projectile_find(projectiles, projectile) != NULL;
}

bool scrap_projectile_next(const scrap_projectiles *projectiles, scrap_projectile_id *projectile) {
    return projectiles && projectile &&
           sc_pool_walk(projectiles->pool, &projectile->index, &projectile->serial);
}

scrap_result scrap_projectile_set_motion(scrap_projectiles *projectiles, scrap_projectile_id projectile,
                                         scrap_vec2 position, scrap_vec2 velocity) {
    sc_projectile *found;
    SC_TRY(reach_projectile(projectiles, projectile, &found));
    SC_TRY(check_motion(projectiles->sim, position, velocity));
    found->def.position = position;
    found->def.velocity = velocity;
    return SCRAP_OK;
}

scrap_result scrap_projectile_set_target(scrap_projectiles *projectiles, scrap_projectile_id projectile,
                                         scrap_body_id target) {
    sc_projectile *found;
    SC_TRY(reach_projectile(projectiles, projectile, &found));
    SC_REQUIRE_FOUND(projectiles->sim,
                     SCRAP_ID_IS_NULL(target) || scrap_body_exists(projectiles->def.world, target), target);
    found->def.target = target;
    return SCRAP_OK;
}

void scrap_projectile_get_status_sized(const scrap_projectiles *projectiles, scrap_projectile_id projectile,
                                       scrap_projectile_status *status, size_t size) {
    const sc_projectile *found = sc_projectile_find(projectiles, projectile);
    scrap_projectile_status own = {0};
    if (found)
        own = (scrap_projectile_status){.user = found->def.user,
                                        .source = found->def.source,
                                        .target = found->def.target,
                                        .position = found->def.position,
                                        .previous = found->previous,
                                        .velocity = found->def.velocity,
                                        .radius = found->def.radius,
                                        .seconds_left =
                                            scrap_ticks_to_seconds(projectiles->sim, found->ticks_left),
                                        .team = found->def.team,
                                        .damage_type = found->def.damage_type};
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

uint32_t scrap_projectiles_events_sized(const scrap_projectiles *projectiles, uint32_t first,
                                        scrap_projectile_event *events, uint32_t capacity,
                                        size_t event_size) {
    return projectiles ? sc_events_copy(&projectiles->events, first, events, capacity, event_size) : 0;
}
