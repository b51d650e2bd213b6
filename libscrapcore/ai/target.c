#include "ai/agent.h"

#include <scrapcore/timer.h>

static const uint32_t range_color = 0xF0A03080;
static const uint32_t facing_color = 0xF0F060FF;
static const uint32_t target_color = 0xF04040FF;

static const scrap_senses default_senses = {0};
static const scrap_target_def default_target = {.range = 20, .keep_range = 25, .switch_margin = -1};

void scrap_senses_init(scrap_senses *senses, size_t size) {
    sc_def_init(senses, size, &default_senses, sizeof default_senses);
}

void scrap_target_def_init(scrap_target_def *def, size_t size) {
    sc_def_init(def, size, &default_target, sizeof default_target);
}

static bool is_place(scrap_vec2 v) {
    return sc_within(v.x, -1e9f, 1e9f) && sc_within(v.y, -1e9f, 1e9f);
}

scrap_result sc_agent_begin(sc_agent *agent, const scrap_sim *sim, const scrap_senses *senses) {
    SC_REQUIRE(sim, sim, "sim is NULL.");
    *agent = (sc_agent){.sim = sim, .seconds = scrap_sim_tick_seconds(sim)};
    SC_TRY(SC_DEF_READ(sim, senses, &agent->senses));
    senses = &agent->senses;
    SC_REQUIRE(sim, is_place(senses->position) && is_place(senses->velocity) && is_place(senses->home),
               "the senses' position, velocity and home must be finite and within 1e9.");
    SC_REQUIRE(sim, isfinite(senses->heading) && sc_within(senses->radius, 0, 1e4f),
               "the senses' heading must be finite, and their radius from 0 to 1e4.");
    SC_REQUIRE(sim, senses->targets || senses->target_count == 0, "the senses' targets are NULL.");
    for (uint32_t i = 0; i < senses->target_count; i++) {
        const scrap_target *target = &senses->targets[i];
        SC_REQUIRE(sim, target->id != 0, "target %u has the id 0.", i);
        SC_REQUIRE(sim,
                   is_place(target->position) && is_place(target->velocity) &&
                       sc_within(target->radius, 0, 1e9f) && sc_within(target->priority, -1e9f, 1e9f),
                   "the numbers of target %u must be finite and within 1e9, and its radius not negative.", i);
    }
    agent->intent = (scrap_intent){.target_index = SCRAP_NO_TARGET,
                                   .velocity = senses->velocity,
                                   .aim = {1, 0},
                                   .position = senses->position};
    return SCRAP_OK;
}

uint32_t sc_agent_ticks(const sc_agent *agent, float seconds) {
    return scrap_seconds_to_ticks(agent->sim, seconds);
}

float sc_agent_gap(const sc_agent *agent, const scrap_target *target) {
    return v2_distance(agent->senses.position, target->position) - target->radius;
}

uint32_t sc_agent_find(const sc_agent *agent, uint32_t id) {
    for (uint32_t i = 0; i < agent->senses.target_count; i++) {
        if (agent->senses.targets[i].id == id)
            return i;
    }
    return SCRAP_NO_TARGET;
}

static float seeming_gap(const sc_agent *agent, uint32_t index) {
    const scrap_target *target = &agent->senses.targets[index];
    return sc_agent_gap(agent, target) - target->priority;
}

static uint32_t pick(const sc_agent *agent, const scrap_target_def *def) {
    uint32_t best = SCRAP_NO_TARGET;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < agent->senses.target_count; i++) {
        if (sc_agent_gap(agent, &agent->senses.targets[i]) > def->range)
            continue;
        seen++;
        if (seen == 1 ||
            (def->rule == SCRAP_TARGET_RANDOM ? scrap_rng_below(agent->senses.rng, seen) == 0
                                              : seeming_gap(agent, i) < seeming_gap(agent, best)))
            best = i;
    }
    return best;
}

const scrap_target *sc_agent_choose(sc_agent *agent, const scrap_target_def *def, uint32_t *id) {
    uint32_t index = sc_agent_find(agent, *id);
    if (index != SCRAP_NO_TARGET && sc_agent_gap(agent, &agent->senses.targets[index]) > def->keep_range)
        index = SCRAP_NO_TARGET;
    if (index == SCRAP_NO_TARGET) {
        agent->intent.events |= *id ? SCRAP_INTENT_LOST : 0;
        index = pick(agent, def);
    } else if (def->rule == SCRAP_TARGET_NEAREST && def->switch_margin >= 0) {
        uint32_t rival = pick(agent, def);
        if (rival != SCRAP_NO_TARGET &&
            seeming_gap(agent, rival) + def->switch_margin < seeming_gap(agent, index))
            index = rival;
    }
    const scrap_target *target = index == SCRAP_NO_TARGET ? NULL : &agent->senses.targets[index];
    if (target && target->id != *id)
        agent->intent.events |= SCRAP_INTENT_TARGETED;
    *id = target ? target->id : 0;
    agent->intent.target_index = index;
    return target;
}

scrap_result scrap_target_choose(const scrap_sim *sim, const scrap_target_def *def,
                                 const scrap_senses *senses, uint32_t *id, uint32_t *index) {
    sc_agent agent;
    scrap_target_def choice = default_target;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(SC_DEF_READ(sim, def, &choice));
    SC_REQUIRE(sim, id && index, "id or index is NULL.");
    SC_REQUIRE(sim, choice.rule <= SCRAP_TARGET_RANDOM, "rule is no scrap_target_rule.");
    SC_REQUIRE(sim, choice.rule != SCRAP_TARGET_RANDOM || agent.senses.rng, "the senses' rng is NULL.");
    SC_REQUIRE_AMOUNT(sim, &choice, range);
    SC_REQUIRE(sim, choice.keep_range >= choice.range, "keep_range must be at least range.");
    SC_REQUIRE(sim, isfinite(choice.switch_margin), "switch_margin is not finite.");
    sc_agent_choose(&agent, &choice, id);
    *index = agent.intent.target_index;
    return SCRAP_OK;
}

scrap_vec2 scrap_intercept(scrap_vec2 from, float speed, scrap_vec2 position, scrap_vec2 velocity) {
    scrap_vec2 offset = v2_sub(position, from);
    float a = v2_dot(velocity, velocity) - speed * speed;
    float half_b = v2_dot(offset, velocity);
    float c = v2_dot(offset, offset);
    float discriminant = half_b * half_b - a * c;
    if (!(speed > 0 && discriminant >= 0))
        return position;
    /* This form of the root also holds when the two speeds are equal. */
    float divisor = sqrtf(discriminant) - half_b;
    return divisor > 1e-6f ? v2_add_scaled(position, velocity, c / divisor) : position;
}

float sc_agent_turn(sc_agent *agent, float *heading, scrap_vec2 towards, float turn_rate) {
    scrap_vec2 offset = v2_sub(towards, agent->senses.position);
    float error = v2_dot(offset, offset) > 0 ? scrap_wrap_angle(scrap_vec2_angle(offset) - *heading) : 0;
    float turn = scrap_clamp(error, -turn_rate * agent->seconds, turn_rate * agent->seconds);
    *heading = scrap_wrap_angle(*heading + turn);
    agent->intent.aim = scrap_vec2_from_angle(*heading);
    return fabsf(error - turn);
}

void sc_agent_steer(sc_agent *agent, scrap_vec2 wanted, float acceleration) {
    scrap_vec2 change = v2_sub(wanted, agent->intent.velocity);
    agent->intent.velocity =
        v2_add(agent->intent.velocity, scrap_vec2_limit(change, acceleration * agent->seconds));
}

scrap_result sc_agent_draw(const sc_agent *agent, const scrap_draw *draw, float range, scrap_vec2 facing,
                           uint32_t target) {
    scrap_draw pen;
    SC_TRY(sc_draw_read(agent->sim, draw, &pen));
    if (!(pen.flags & SCRAP_DRAW_AI))
        return SCRAP_OK;
    scrap_vec2 at = agent->senses.position;
    sc_draw_circle(&pen, at, range, range_color);
    if (v2_dot(facing, facing) > 0)
        pen.line(pen.user, at, v2_add_scaled(at, facing, range / 4), facing_color);
    uint32_t index = sc_agent_find(agent, target);
    if (index != SCRAP_NO_TARGET)
        pen.line(pen.user, at, agent->senses.targets[index].position, target_color);
    return SCRAP_OK;
}
