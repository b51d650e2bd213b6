#include "base/vec2.h"
#include "rules/abilities_internal.h"
#include "rules/health_internal.h"
#include "rules/outline.h"

#include <scrapcore/body.h>

static const scrap_blast_def default_blast = {.radius = 1, .damage = 1, .falloff = 1, .mask = UINT32_MAX};

void scrap_blast_def_init(scrap_blast_def *def, size_t size) {
    sc_def_init(def, size, &default_blast, sizeof default_blast);
}

static scrap_damage_def hit_of(const scrap_blast_def *def) {
    return (scrap_damage_def){
        .type = def->type, .source = def->source, .team = def->team, .flags = def->flags};
}

static scrap_result check_blast(const scrap_healths *healths, const scrap_blast_def *def) {
    const scrap_sim *sim = healths->sim;
    if (!healths->def.world)
        return SC_FAIL(sim, SCRAP_ERROR_STATE, "a blast needs a world in the system's def.");
    SC_REQUIRE(sim, sc_in_world(def->center), "center must lie within 1e6.");
    SC_REQUIRE_RANGE(sim, def, radius, FLT_MIN, SCRAP_MAX_DISTANCE);
    SC_REQUIRE_RANGE(sim, def, damage, 0, SC_MAX_POINTS);
    SC_REQUIRE_RANGE(sim, def, impulse, -SC_MAX_IMPULSE, SC_MAX_IMPULSE);
    SC_REQUIRE_RANGE(sim, def, falloff, 0, 1);
    scrap_damage_def hit = hit_of(def);
    SC_TRY(sc_damage_check(sim, &hit));
    return sc_abilities_check_depth(healths->def.abilities);
}

/* Pushes the nearest shape of each body in reach onto the stack of victims. */
static bool gather_victims(scrap_healths *healths, const scrap_blast_def *def) {
    scrap_query_def query = {.size = sizeof query, .mask = def->mask, .ignore = def->ignore};
    sc_array *shapes = &healths->shapes, *victims = &healths->victims;
    if (!sc_gather_shapes(healths->def.world, &query, scrap_circle(def->radius), def->center, shapes) ||
        !sc_array_reserve(healths->sim, victims, (size_t)victims->count + shapes->count, sizeof(scrap_hit)))
        return false;
    scrap_hit *known = victims->data;
    for (uint32_t i = 0, first = victims->count; i < shapes->count; i++) {
        scrap_hit hit = ((scrap_hit *)shapes->data)[i];
        sc_measure_shape(healths->def.world, def->center, &hit);
        uint32_t place = first;
        while (place < victims->count && !SCRAP_ID_EQUAL(known[place].party.body, hit.party.body))
            place++;
        if (place == victims->count)
            known[victims->count++] = hit;
        else if (hit.distance < known[place].distance)
            known[place] = hit;
    }
    return true;
}

static scrap_result strike(scrap_healths *healths, const scrap_blast_def *def, scrap_hit victim) {
    scrap_world *world = healths->def.world;
    scrap_body_id body = victim.party.body;
    float strength = 1 - def->falloff * scrap_clamp(victim.distance / def->radius, 0, 1);
    scrap_damage_def hit = hit_of(def);
    hit.amount = def->damage * strength;
    hit.point = victim.distance > 0 ? victim.point : def->center;
    hit.direction = v2_neg(victim.normal);
    if (def->impulse != 0 && scrap_body_mass(world, body) > 0)
        SC_TRY(scrap_body_apply_impulse_at(world, body, v2_scale(hit.direction, def->impulse * strength),
                                           hit.point));
    return sc_health_hit(healths, scrap_health_of_body(healths, body), &hit, NULL);
}

scrap_result scrap_healths_blast(scrap_healths *healths, const scrap_blast_def *def) {
    SC_REQUIRE_SYSTEM(healths);
    scrap_blast_def own = default_blast;
    SC_TRY(SC_DEF_READ(healths->sim, def, &own));
    SC_TRY(check_blast(healths, &own));
    uint32_t first = healths->victims.count;
    /* A hook or a step has no way to try again, and would go on with another result. */
    scrap_result result = gather_victims(healths, &own) ? SCRAP_OK : sc_sim_break(healths->sim);
    for (uint32_t i = first; i < healths->victims.count && result == SCRAP_OK; i++)
        result = strike(healths, &own, ((scrap_hit *)healths->victims.data)[i]);
    healths->victims.count = first;
    return result;
}
