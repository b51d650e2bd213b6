#include "ai/agent3d.h"

static const uint32_t reach_color = 0xF0A03080;
static const uint32_t lock_color = 0xF04040FF;

static const scrap_senses3 default_senses = {0};

void scrap_senses3_init(scrap_senses3 *senses, size_t size) {
    sc_def_init(senses, size, &default_senses, sizeof default_senses);
}

scrap_result sc_agent3_begin(sc_agent3 *agent, const scrap_sim *sim, const scrap_senses3 *senses) {
    SC_REQUIRE(sim, sim, "sim is NULL.");
    *agent = (sc_agent3){.sim = sim, .seconds = scrap_sim_tick_seconds(sim)};
    SC_TRY(SC_DEF_READ(sim, senses, &agent->senses));
    const scrap_senses3 *own = &agent->senses;
    SC_REQUIRE(sim, v3_within(own->position, 1e9f) && v3_within(own->velocity, 1e9f),
               "the senses' position and velocity must be finite and within 1e9.");
    SC_REQUIRE(sim, own->targets || own->target_count == 0, "the senses' targets are NULL.");
    for (uint32_t i = 0; i < own->target_count; i++) {
        scrap_target3 seen = own->targets[i];
        bool is_sound = v3_within(seen.position, 1e9f) && v3_within(seen.velocity, 1e9f) &&
                        sc_within(seen.radius, 0, 1e9f);
        SC_REQUIRE(sim, seen.id != 0, "target %u has the id 0.", i);
        SC_REQUIRE(sim, is_sound,
                   "the numbers of target %u must be finite and within 1e9, and its radius not negative.", i);
    }
    agent->intent =
        (scrap_intent3){.target_index = SCRAP_NO_TARGET, .velocity = own->velocity, .aim = {0, 0, -1}};
    return SCRAP_OK;
}

float sc_agent3_gap(const sc_agent3 *agent, const scrap_target3 *target) {
    return v3_distance(agent->senses.position, target->position) - target->radius;
}

const scrap_target3 *sc_agent3_choose(sc_agent3 *agent, float range, float cone, uint32_t *id) {
    const scrap_target3 *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < agent->senses.target_count; i++) {
        const scrap_target3 *target = &agent->senses.targets[i];
        float gap = sc_agent3_gap(agent, target);
        bool is_kept = target->id == *id;
        /* A rival must be clearly nearer, or two at one distance would take turns. */
        float seeming = is_kept ? gap - range / 4 : gap;
        if (gap > range || seeming >= least)
            continue;
        scrap_vec3 offset = v3_sub(target->position, agent->senses.position);
        if (is_kept || cone >= SCRAP_PI || scrap_vec3_angle(agent->intent.aim, offset) <= cone) {
            best = target;
            least = seeming;
            agent->intent.target_index = i;
        }
    }
    uint32_t chosen = best ? best->id : 0;
    if (chosen != *id)
        agent->intent.events |= best ? SCRAP_INTENT_TARGETED : SCRAP_INTENT_LOST;
    *id = chosen;
    return best;
}

scrap_vec3 scrap_intercept3(scrap_vec3 from, float speed, scrap_vec3 position, scrap_vec3 velocity) {
    /* The chase lies in the plane of the offset and the velocity. */
    scrap_vec3 along = v3_normalize(v3_sub(position, from)), across = v3_flatten(velocity, along);
    scrap_vec2 flat = scrap_intercept(v2(-v3_distance(from, position), 0), speed, v2(0, 0),
                                      v2(v3_dot(velocity, along), v3_length(across)));
    return v3_add_scaled(v3_add_scaled(position, along, flat.x), v3_normalize(across), flat.y);
}

void sc_agent3_draw(const sc_agent3 *agent, const scrap_draw *pen, float radius, uint32_t target) {
    if (radius > 0)
        sc_draw_sphere(pen, agent->senses.position, radius, reach_color);
    for (uint32_t i = 0; i < agent->senses.target_count; i++)
        if (agent->senses.targets[i].id == target)
            sc_draw_line3(pen, agent->senses.position, agent->senses.targets[i].position, lock_color);
}
