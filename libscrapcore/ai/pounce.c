#include "ai/agent.h"

#include <scrapcore/pounce.h>

/* Keeps a target on the edge of the near range from flipping the mode on every tick. */
static const float chase_reach = 1.25f;

static const scrap_pounce_def default_pounce = {.far_range = 20,
                                                .near_range = 8,
                                                .chase_speed = 7,
                                                .leap_speed = 25,
                                                .acceleration = 25,
                                                .turn_rate = 6,
                                                .wind_up_seconds = 1,
                                                .leap_seconds = 0.7f};
static const scrap_gaze_def default_gaze = {
    .blink_seconds = 0.1f, .min_open_seconds = 3, .max_open_seconds = 8};

void scrap_pounce_def_init(scrap_pounce_def *def, size_t size) {
    sc_def_init(def, size, &default_pounce, sizeof default_pounce);
}

void scrap_gaze_def_init(scrap_gaze_def *def, size_t size) {
    sc_def_init(def, size, &default_gaze, sizeof default_gaze);
}

static scrap_result read_def(const scrap_sim *sim, const scrap_pounce_def *def, scrap_pounce_def *into) {
    *into = default_pounce;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, far_range);
    SC_REQUIRE_AMOUNT(sim, into, near_range);
    SC_REQUIRE_AMOUNT(sim, into, chase_speed);
    SC_REQUIRE_AMOUNT(sim, into, leap_speed);
    SC_REQUIRE_AMOUNT(sim, into, acceleration);
    SC_REQUIRE_AMOUNT(sim, into, turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, wind_up_seconds);
    SC_REQUIRE_AMOUNT(sim, into, leap_seconds);
    SC_REQUIRE(sim, into->far_range >= into->near_range, "far_range must be at least near_range.");
    return SCRAP_OK;
}

static scrap_pounce_mode mode_for(const sc_agent *agent, const scrap_pounce_def *def,
                                  const scrap_pounce *pounce, const scrap_target *target) {
    if (!target)
        return SCRAP_POUNCE_IDLE;
    float near_range = def->near_range * (pounce->mode == SCRAP_POUNCE_CHASING ? chase_reach : 1);
    return sc_agent_gap(agent, target) <= near_range ? SCRAP_POUNCE_CHASING : SCRAP_POUNCE_JUMPING;
}

static void act_on_ground(sc_agent *agent, const scrap_pounce_def *def, scrap_pounce *pounce,
                          const scrap_target *target) {
    uint32_t mode = mode_for(agent, def, pounce, target);
    if (mode != pounce->mode || pounce->leaping || (agent->intent.events & SCRAP_INTENT_TARGETED)) {
        pounce->mode = mode;
        pounce->leaping = pounce->ticks = 0;
        agent->intent.events |= mode == SCRAP_POUNCE_JUMPING ? SCRAP_INTENT_WIND_UP : 0;
    }
    if (target)
        sc_agent_turn(agent, &pounce->heading, target->position, def->turn_rate);
    if (mode == SCRAP_POUNCE_JUMPING && pounce->ticks >= sc_agent_ticks(agent, def->wind_up_seconds)) {
        pounce->leaping = 1;
        pounce->ticks = 0;
        agent->intent.events |= SCRAP_INTENT_LAUNCH;
        agent->intent.velocity = v2_scale(agent->intent.aim, def->leap_speed);
        return;
    }
    float speed = mode == SCRAP_POUNCE_CHASING ? def->chase_speed : 0;
    sc_agent_steer(agent, v2_scale(agent->intent.aim, speed), def->acceleration);
}

scrap_result scrap_pounce_step(const scrap_sim *sim, const scrap_pounce_def *def, scrap_pounce *pounce,
                               const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_pounce_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, pounce && intent, "pounce or intent is NULL.");
    SC_REQUIRE(sim, isfinite(pounce->heading), "the heading is not finite.");

    scrap_target_def choice = {
        .range = kind.far_range, .keep_range = kind.far_range, .switch_margin = kind.near_range};
    const scrap_target *target = sc_agent_choose(&agent, &choice, &pounce->target);
    agent.intent.aim = scrap_vec2_from_angle(pounce->heading);
    pounce->ticks++;
    if (!pounce->leaping || pounce->ticks >= sc_agent_ticks(&agent, kind.leap_seconds))
        act_on_ground(&agent, &kind, pounce, target);
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_pounce_draw(const scrap_sim *sim, const scrap_pounce_def *def, const scrap_pounce *pounce,
                               const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_pounce_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, pounce, "pounce is NULL.");
    SC_TRY(sc_agent_draw(&agent, draw, kind.near_range, v2(0, 0), 0));
    return sc_agent_draw(&agent, draw, kind.far_range, scrap_vec2_from_angle(pounce->heading),
                         pounce->target);
}

scrap_result scrap_gaze_step(const scrap_sim *sim, const scrap_gaze_def *def, scrap_gaze *gaze,
                             const scrap_senses *senses, uint32_t target_index) {
    sc_agent agent;
    scrap_gaze_def kind = default_gaze;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(SC_DEF_READ(sim, def, &kind));
    SC_REQUIRE_AMOUNT(sim, &kind, blink_seconds);
    SC_REQUIRE_AMOUNT(sim, &kind, min_open_seconds);
    SC_REQUIRE(sim, sc_within(kind.max_open_seconds, kind.min_open_seconds, 1e6f),
               "max_open_seconds must be from min_open_seconds to 1e6.");
    SC_REQUIRE(sim, gaze && agent.senses.rng, "gaze or the senses' rng is NULL.");
    SC_REQUIRE(sim, target_index == SCRAP_NO_TARGET || target_index < agent.senses.target_count,
               "target_index %u is not among the senses' %u.", target_index, agent.senses.target_count);

    if (gaze->ticks_left > 1) {
        gaze->ticks_left--;
    } else if (gaze->ticks_left == 1 && !gaze->closed) {
        gaze->closed = 1;
        gaze->ticks_left = sc_agent_ticks(&agent, kind.blink_seconds);
    } else {
        scrap_rng *random = agent.senses.rng;
        float seconds = scrap_rng_range(random, kind.min_open_seconds, kind.max_open_seconds);
        gaze->closed = 0;
        gaze->ticks_left = sc_max_u32(sc_agent_ticks(&agent, seconds), 1);
        gaze->look = scrap_vec2_from_angle(scrap_rng_range(random, -SCRAP_PI, SCRAP_PI));
    }
    if (target_index != SCRAP_NO_TARGET)
        gaze->look = v2_normalize(v2_sub(agent.senses.targets[target_index].position, agent.senses.position));
    return SCRAP_OK;
}
