/* One step of a projectile: seek, steer, sweep and hit. A hook can destroy it, move it or change the world,
 * so it and each shape on its way are looked up again after every hit. */
#include "base/vec2.h"
#include "rules/outline.h"
#include "rules/projectiles_internal.h"

#include <scrapcore/body.h>

/* Widens the search along a path, so that rounding hides no shape from the sweep. */
#define PATH_MARGIN 0.01f

static const sc_health *health_of(const scrap_projectiles *projectiles, scrap_body_id body) {
    const scrap_healths *healths = projectiles->def.healths;
    return sc_health_find(healths, scrap_health_of_body(healths, body));
}

static bool has_passed(const sc_projectile *shot, scrap_body_id body) {
    for (int i = 0; i < SC_PASSED_BODIES; i++)
        if (shot->passed[i] == body.serial)
            return true;
    return false;
}

static bool is_present(const scrap_world *world, scrap_body_id body) {
    return scrap_body_exists(world, body) && !(scrap_body_flags(world, body) & SCRAP_BODY_DISABLED);
}

static bool can_hit(const scrap_projectiles *projectiles, const sc_projectile *shot, scrap_body_id body) {
    const sc_health *health = health_of(projectiles, body);
    return !has_passed(shot, body) && !(health && sc_health_in_team(health, shot->def.team));
}

static bool gather(scrap_projectiles *projectiles, const sc_projectile *shot, uint32_t mask,
                   scrap_geometry geometry) {
    scrap_query_def query = {.size = sizeof query, .mask = mask, .ignore = shot->def.shooter};
    return sc_gather_shapes(projectiles->def.world, &query, geometry, shot->def.position,
                            &projectiles->shapes);
}

static bool choose_target(scrap_projectiles *projectiles, sc_projectile *shot) {
    scrap_projectile_def *def = &shot->def;
    const sc_health *health = health_of(projectiles, def->target);
    if (is_present(projectiles->def.world, def->target) && !has_passed(shot, def->target) &&
        !(health && health->current == 0))
        return true;
    def->target = (scrap_body_id){0};
    if (def->seek_radius == 0)
        return true;
    if (!gather(projectiles, shot, def->seek_mask, scrap_circle(def->seek_radius)))
        return false;
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < projectiles->shapes.count; i++) {
        scrap_hit hit = ((scrap_hit *)projectiles->shapes.data)[i];
        bool prey = !projectiles->def.healths ||
                    sc_health_can_hurt(health_of(projectiles, hit.party.body), def->team, def->damage_type);
        if (!prey || has_passed(shot, hit.party.body) ||
            !(scrap_shape_filter(projectiles->def.world, hit.party.shape).category & def->mask))
            continue;
        sc_measure_shape(projectiles->def.world, def->position, &hit);
        if (hit.distance < nearest) {
            nearest = hit.distance;
            def->target = hit.party.body;
        }
    }
    return true;
}

static void steer(const scrap_world *world, scrap_projectile_def *def, float seconds) {
    bool homes = def->turn_rate > 0 && !SCRAP_ID_IS_NULL(def->target);
    if (homes || def->acceleration != 0) {
        float speed = v2_length(def->velocity);
        scrap_vec2 heading = v2_normalize(def->velocity);
        if (homes) {
            scrap_vec2 wanted = v2_normalize(v2_sub(scrap_body_center(world, def->target), def->position));
            float angle = scrap_atan2(v2_cross(heading, wanted), v2_dot(heading, wanted));
            float most = def->turn_rate * seconds;
            scrap_rot turn = scrap_rot_from_angle(scrap_clamp(angle, -most, most));
            heading = speed > 0 ? v2_rotate(turn, heading) : wanted;
        }
        def->velocity = v2_scale(heading, scrap_max(speed + def->acceleration * seconds, 0));
    }
    def->velocity = scrap_vec2_limit(v2_add_scaled(def->velocity, def->gravity, seconds), def->max_speed);
}

static scrap_projectile_event describe(scrap_projectile_id id, const scrap_projectile_def *def,
                                       uint32_t kind) {
    return (scrap_projectile_event){.kind = kind,
                                    .projectile = id,
                                    .user = def->user,
                                    .source = def->source,
                                    .point = def->position,
                                    .velocity = def->velocity};
}

static scrap_result deal_hit(scrap_projectiles *projectiles, const scrap_projectile_def *def,
                             const scrap_action *action, scrap_projectile_event event) {
    scrap_world *world = projectiles->def.world;
    scrap_healths *healths = projectiles->def.healths;
    scrap_vec2 heading = v2_normalize(def->velocity);
    if (def->impulse != 0 && scrap_body_mass(world, event.party.body) > 0)
        SC_TRY(scrap_body_apply_impulse_at(world, event.party.body, v2_scale(heading, def->impulse),
                                           event.point));
    scrap_damage_def hit = {.type = action->type < SCRAP_MAX_DAMAGE_TYPES ? action->type : def->damage_type,
                            .source = def->source,
                            .amount = scrap_clamp(action->amount, 0, SC_MAX_POINTS),
                            .team = def->team,
                            .point = event.point,
                            .direction = heading};
    SC_TRY(sc_health_hit(healths, scrap_health_of_body(healths, event.party.body), &hit, &event.damage));
    SC_TRY(sc_events_push(&projectiles->events, &event));
    if (!healths || def->blast_radius < FLT_MIN)
        return SCRAP_OK;
    scrap_blast_def blast = scrap_default_blast();
    blast.type = hit.type;
    blast.source = def->source;
    blast.center = def->position;
    blast.ignore = def->shooter;
    blast.radius = def->blast_radius;
    blast.damage = def->blast_damage;
    blast.mask = def->mask;
    blast.team = def->team;
    return scrap_healths_blast(healths, &blast);
}

static scrap_result strike(scrap_projectiles *projectiles, scrap_projectile_id id, const scrap_hit *hit) {
    sc_projectile *shot = sc_projectile_find(projectiles, id);
    const scrap_projectile_def def = shot->def;
    const sc_health *health = health_of(projectiles, hit->party.body);
    bool pierces = health && def.pierce > 0;
    memmove(shot->passed + 1, shot->passed, sizeof shot->passed - sizeof *shot->passed);
    shot->passed[0] = hit->party.body.serial;

    scrap_action action = {.other = health ? health->def.user : hit->party.body_user,
                           .user = def.user,
                           .point = hit->point,
                           .direction = v2_normalize(def.velocity),
                           .amount = def.damage,
                           .type = def.damage_type,
                           .flags = def.special ? SCRAP_ACTION_SPECIAL : 0};
    if (scrap_owner_exists(projectiles->def.abilities, def.owner))
        SC_TRY(scrap_owner_projectile_hit(projectiles->def.abilities, def.owner, &action));
    shot = sc_projectile_find(projectiles, id);
    if (!shot || action.cancelled)
        return SCRAP_OK;
    if (pierces)
        shot->def.pierce--;
    else
        SC_TRY(scrap_pool_remove(projectiles->pool, SC_ITEM(id)));
    scrap_projectile_event event =
        describe(id, &def, pierces ? SCRAP_PROJECTILE_PIERCED : SCRAP_PROJECTILE_HIT);
    event.party = hit->party;
    event.point = hit->point;
    event.normal = hit->normal;
    return deal_hit(projectiles, &def, &action, event);
}

/* Leaves in the scratch the shapes that the path touches, each with its fraction. */
static bool gather_path(scrap_projectiles *projectiles, const sc_projectile *shot, scrap_vec2 way) {
    float reach = shot->def.radius + PATH_MARGIN;
    bool is_long = v2_length(way) > PATH_MARGIN / 2;
    if (!gather(projectiles, shot, shot->def.mask,
                is_long ? scrap_capsule(v2(0, 0), way, reach) : scrap_circle(reach)))
        return false;
    scrap_hit *hits = projectiles->shapes.data;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < projectiles->shapes.count; i++)
        if (sc_sweep_to_shape(projectiles->def.world, shot->def.position, way, shot->def.radius, &hits[i]))
            hits[kept++] = hits[i];
    projectiles->shapes.count = kept;
    return true;
}

/* Takes out the earliest hit; of two at once, that of the shape in the lower slot. */
static scrap_hit take_first(sc_array *shapes) {
    scrap_hit *hits = shapes->data;
    uint32_t first = 0;
    for (uint32_t i = 1; i < shapes->count; i++)
        if (hits[i].fraction < hits[first].fraction)
            first = i;
    scrap_hit taken = hits[first];
    memmove(hits + first, hits + first + 1, (--shapes->count - first) * sizeof *hits);
    return taken;
}

static scrap_result sweep(scrap_projectiles *projectiles, scrap_projectile_id id, scrap_vec2 way) {
    const scrap_world *world = projectiles->def.world;
    sc_projectile *shot = sc_projectile_find(projectiles, id);
    scrap_vec2 start = shot->def.position;
    if (world && !gather_path(projectiles, shot, way))
        return sc_sim_break(projectiles->sim);
    while (projectiles->shapes.count > 0) {
        scrap_hit hit = take_first(&projectiles->shapes);
        if (!scrap_shape_exists(world, hit.party.shape) || !is_present(world, hit.party.body) ||
            !can_hit(projectiles, shot, hit.party.body))
            continue;
        shot->def.position = v2_add_scaled(start, way, hit.fraction);
        const scrap_vec2 position = shot->def.position, velocity = shot->def.velocity;
        SC_TRY(strike(projectiles, id, &hit));
        shot = sc_projectile_find(projectiles, id);
        if (!shot || v2_distance(position, shot->def.position) > 0 ||
            v2_distance(velocity, shot->def.velocity) > 0)
            return SCRAP_OK;
    }
    shot->def.position = v2_add(start, way);
    return SCRAP_OK;
}

static scrap_result fly(scrap_projectiles *projectiles, scrap_projectile_id id) {
    sc_projectile *shot = sc_projectile_find(projectiles, id);
    if (shot->waits)
        return SCRAP_OK;
    float seconds = scrap_sim_tick_seconds(projectiles->sim);
    if (!projectiles->def.world)
        shot->def.target = (scrap_body_id){0};
    else if (!choose_target(projectiles, shot))
        return sc_sim_break(projectiles->sim);
    steer(projectiles->def.world, &shot->def, seconds);
    shot->previous = shot->def.position;
    scrap_vec2 way = v2_scale(shot->def.velocity, seconds);
    if (sc_in_world(v2_add(shot->def.position, way))) {
        SC_TRY(sweep(projectiles, id, way));
        shot = sc_projectile_find(projectiles, id);
        if (!shot || --shot->ticks_left > 0)
            return SCRAP_OK;
    }
    scrap_projectile_event event = describe(id, &shot->def, SCRAP_PROJECTILE_EXPIRED);
    SC_TRY(scrap_pool_remove(projectiles->pool, SC_ITEM(id)));
    return sc_events_push(&projectiles->events, &event);
}

scrap_result scrap_projectiles_step(scrap_projectiles *projectiles) {
    SC_REQUIRE_SYSTEM(projectiles);
    SC_TRY(SC_IN_TICK(projectiles->sim));
    if (projectiles->stepping)
        return SC_FAIL(projectiles->sim, SCRAP_ERROR_STATE, "a hook cannot step the projectiles.");
    projectiles->stepping = true;
    scrap_result result = SCRAP_OK;
    for (scrap_projectile_id id = {0}; result == SCRAP_OK && scrap_projectile_next(projectiles, &id);)
        result = fly(projectiles, id);
    for (scrap_projectile_id id = {0}; scrap_projectile_next(projectiles, &id);)
        sc_projectile_find(projectiles, id)->waits = false;
    projectiles->stepping = false;
    return result;
}
