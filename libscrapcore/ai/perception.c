#include "ai/agent.h"
#include "ai/walls.h"

#include <scrapcore/perception.h>

static const scrap_sight_def default_sight = {
    .range = 10, .half_angle = SCRAP_PI, .memory_seconds = 3, .threat_seconds = 1, .threat_margin = 0.25f};

void scrap_sight_def_init(scrap_sight_def *def, size_t size) {
    sc_def_init(def, size, &default_sight, sizeof default_sight);
}

static scrap_result read_sight(const scrap_sim *sim, const scrap_sight_def *def, scrap_sight_def *into) {
    *into = default_sight;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, range);
    SC_REQUIRE_AMOUNT(sim, into, half_angle);
    SC_REQUIRE_AMOUNT(sim, into, memory_seconds);
    SC_REQUIRE_AMOUNT(sim, into, threat_seconds);
    SC_REQUIRE_AMOUNT(sim, into, threat_margin);
    return SCRAP_OK;
}

bool sc_agent_has_line(const sc_agent *agent, const scrap_target *target) {
    sc_walls walls = sc_sensed_walls(&agent->senses);
    scrap_vec2 eye = agent->senses.position, offset = v2_sub(target->position, eye);
    /* Just outside its surface, so that its own shape hides nothing. */
    scrap_vec2 reach = v2_scale(v2_normalize(offset), target->radius + 0.01f), side = v2_perp(reach);
    return v2_length(offset) <= target->radius + 0.01f ||
           !sc_walls_between(&walls, eye, v2_sub(target->position, reach)) ||
           !sc_walls_between(&walls, eye, v2_add(target->position, side)) ||
           !sc_walls_between(&walls, eye, v2_sub(target->position, side));
}

static bool in_cone(const sc_agent *agent, const scrap_target *target, float half_angle) {
    scrap_vec2 offset = v2_sub(target->position, agent->senses.position);
    float distance = v2_length(offset);
    if (half_angle >= SCRAP_PI || distance <= target->radius)
        return true;
    float half_width = SCRAP_PI / 2 - scrap_acos(target->radius / distance);
    return fabsf(scrap_wrap_angle(scrap_vec2_angle(offset) - agent->senses.heading)) <=
           half_angle + half_width;
}

static bool sees(const sc_agent *agent, const scrap_target *target, float range, float half_angle) {
    return sc_agent_gap(agent, target) <= range && in_cone(agent, target, half_angle) &&
           sc_agent_has_line(agent, target);
}

uint32_t sc_agent_nearest_seen(const sc_agent *agent, float range, float half_angle) {
    uint32_t best = SCRAP_NO_TARGET;
    float least = INFINITY;
    for (uint32_t i = 0; i < agent->senses.target_count; i++) {
        const scrap_target *target = &agent->senses.targets[i];
        float gap = sc_agent_gap(agent, target) - target->priority;
        if (gap < least && sees(agent, target, range, half_angle)) {
            least = gap;
            best = i;
        }
    }
    return best;
}

static scrap_result look_at(const scrap_sim *sim, const scrap_sight_def *def, const scrap_senses *senses,
                            uint32_t target, bool *seen) {
    sc_agent agent;
    scrap_sight_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_sight(sim, def, &kind));
    SC_REQUIRE_TARGET(&agent, target);
    *seen = sees(&agent, &agent.senses.targets[target], kind.range, kind.half_angle);
    return SCRAP_OK;
}

bool scrap_sight_sees(const scrap_sim *sim, const scrap_sight_def *def, const scrap_senses *senses,
                      uint32_t target_index) {
    bool seen = false;
    return look_at(sim, def, senses, target_index, &seen) == SCRAP_OK && seen;
}

scrap_result scrap_sight_step(const scrap_sim *sim, const scrap_sight_def *def, scrap_sight *sight,
                              const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_sight_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_sight(sim, def, &kind));
    SC_REQUIRE(sim, sight && intent, "sight or intent is NULL.");
    uint32_t index = sc_agent_find(&agent, sight->target);
    if (index == SCRAP_NO_TARGET || !sees(&agent, &agent.senses.targets[index], kind.range, kind.half_angle))
        index = sc_agent_nearest_seen(&agent, kind.range, kind.half_angle);
    if (index != SCRAP_NO_TARGET) {
        const scrap_target *target = &agent.senses.targets[index];
        agent.intent.events |= target->id != sight->target ? SCRAP_INTENT_TARGETED : 0;
        *sight =
            (scrap_sight){.target = target->id, .position = target->position, .velocity = target->velocity};
    } else if (sight->target && ++sight->unseen_ticks >= sc_agent_ticks(&agent, kind.memory_seconds)) {
        agent.intent.events |= SCRAP_INTENT_LOST;
        sight->target = 0;
    }
    agent.intent.target_index = index;
    agent.intent.aim = scrap_vec2_from_angle(agent.senses.heading);
    *intent = agent.intent;
    return SCRAP_OK;
}

float sc_time_to_touch(scrap_vec2 offset, scrap_vec2 velocity, float distance) {
    float closing = v2_dot(offset, velocity), beyond = v2_dot(offset, offset) - distance * distance;
    float discriminant = closing * closing - v2_dot(velocity, velocity) * beyond;
    if (!(closing > 0 && discriminant >= 0))
        return INFINITY;
    return scrap_max(beyond / (closing + sqrtf(discriminant)), 0);
}

scrap_result scrap_sight_threat(const scrap_sim *sim, const scrap_sight_def *def, const scrap_senses *senses,
                                uint32_t *index, float *seconds) {
    sc_agent agent;
    scrap_sight_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_sight(sim, def, &kind));
    SC_REQUIRE(sim, index, "index is NULL.");
    *index = SCRAP_NO_TARGET;
    float soonest = INFINITY;
    for (uint32_t i = 0; i < agent.senses.target_count; i++) {
        const scrap_target *target = &agent.senses.targets[i];
        scrap_vec2 offset = v2_sub(agent.senses.position, target->position);
        float time = sc_time_to_touch(offset, v2_sub(target->velocity, agent.senses.velocity),
                                      agent.senses.radius + target->radius + kind.threat_margin);
        if (v2_dot(offset, target->velocity) > 0 && time <= kind.threat_seconds && time < soonest &&
            sees(&agent, target, kind.range, kind.half_angle)) {
            soonest = time;
            *index = i;
        }
    }
    if (seconds)
        *seconds = *index == SCRAP_NO_TARGET ? 0 : soonest;
    return SCRAP_OK;
}

scrap_result scrap_sight_aim(const scrap_sim *sim, const scrap_sight_def *def, const scrap_senses *senses,
                             uint32_t *index) {
    sc_agent agent;
    scrap_sight_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_sight(sim, def, &kind));
    SC_REQUIRE(sim, index, "index is NULL.");
    *index = SCRAP_NO_TARGET;
    scrap_vec2 way = scrap_vec2_from_angle(agent.senses.heading);
    float least = INFINITY;
    for (uint32_t i = 0; i < agent.senses.target_count; i++) {
        const scrap_target *target = &agent.senses.targets[i];
        scrap_vec2 offset = v2_sub(target->position, agent.senses.position);
        float miss = v2_distance(offset, v2_scale(way, v2_length(offset))) - target->priority;
        if (miss < least && sees(&agent, target, kind.range, kind.half_angle)) {
            least = miss;
            *index = i;
        }
    }
    return SCRAP_OK;
}

scrap_result scrap_sight_draw(const scrap_sim *sim, const scrap_sight_def *def, const scrap_sight *sight,
                              const scrap_senses *senses, const scrap_draw *draw) {
    const uint32_t cone_color = 0xF0E06080, seen_color = 0xF04040FF, memory_color = 0xC080F0FF;
    sc_agent agent;
    scrap_sight_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_sight(sim, def, &kind));
    scrap_draw pen;
    SC_TRY(sc_draw_read(sim, draw, &pen));
    if (!(pen.flags & SCRAP_DRAW_AI))
        return SCRAP_OK;
    scrap_vec2 eye = agent.senses.position;
    if (kind.half_angle >= SCRAP_PI) {
        sc_draw_circle(&pen, eye, kind.range, cone_color);
    } else {
        scrap_vec2 right = scrap_vec2_from_angle(agent.senses.heading - kind.half_angle);
        scrap_vec2 left = scrap_vec2_from_angle(agent.senses.heading + kind.half_angle);
        pen.line(pen.user, eye, v2_add_scaled(eye, right, kind.range), cone_color);
        pen.line(pen.user, eye, v2_add_scaled(eye, left, kind.range), cone_color);
        sc_draw_arc(&pen, eye, kind.range, right, 2 * kind.half_angle, cone_color);
    }
    if (sight && sight->target)
        pen.line(pen.user, eye, sight->position, sight->unseen_ticks ? memory_color : seen_color);
    return SCRAP_OK;
}
