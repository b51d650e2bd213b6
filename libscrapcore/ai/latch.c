#include "ai/agent.h"

#include <scrapcore/latch.h>

/* A dart goes on until the target is this many sense ranges away. */
static const float dart_reach = 1.5f;

static const scrap_latch_def default_latch = {.roam_speed = 6,
                                              .roam_radius = 50,
                                              .min_leg_seconds = 0.5f,
                                              .max_leg_seconds = 2,
                                              .sense_range = 5,
                                              .dart_speed = 14,
                                              .hold_distance = 0.4f,
                                              .bite_seconds = 0.5f,
                                              .shake_speed = 20,
                                              .shake_seconds = 1,
                                              .stun_seconds = 2};

void scrap_latch_def_init(scrap_latch_def *def, size_t size) {
    sc_def_init(def, size, &default_latch, sizeof default_latch);
}

static scrap_result read_def(const scrap_sim *sim, const scrap_latch_def *def, scrap_latch_def *into) {
    *into = default_latch;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, roam_speed);
    SC_REQUIRE_AMOUNT(sim, into, roam_radius);
    SC_REQUIRE_AMOUNT(sim, into, min_leg_seconds);
    SC_REQUIRE_AMOUNT(sim, into, max_leg_seconds);
    SC_REQUIRE_AMOUNT(sim, into, sense_range);
    SC_REQUIRE_AMOUNT(sim, into, dart_speed);
    SC_REQUIRE_AMOUNT(sim, into, hold_distance);
    SC_REQUIRE_AMOUNT(sim, into, bite_seconds);
    SC_REQUIRE_AMOUNT(sim, into, shake_speed);
    SC_REQUIRE_AMOUNT(sim, into, shake_seconds);
    SC_REQUIRE_AMOUNT(sim, into, stun_seconds);
    SC_REQUIRE(sim, into->max_leg_seconds >= into->min_leg_seconds,
               "max_leg_seconds must be at least min_leg_seconds.");
    return SCRAP_OK;
}

/* True once the count has run out. */
static bool count_down(scrap_latch *latch) {
    return latch->ticks_left == 0 || --latch->ticks_left == 0;
}

static void roam(sc_agent *agent, const scrap_latch_def *def, scrap_latch *latch) {
    if (latch->mode != SCRAP_LATCH_ROAMING || count_down(latch)) {
        scrap_rng *random = agent->senses.rng;
        scrap_vec2 to_home = v2_sub(agent->senses.home, agent->senses.position);
        float spread = v2_length(to_home) > def->roam_radius ? SCRAP_PI / 3 : SCRAP_PI;
        float angle = scrap_vec2_angle(to_home) + scrap_rng_range(random, -spread, spread);
        float seconds = scrap_rng_range(random, def->min_leg_seconds, def->max_leg_seconds);
        *latch = (scrap_latch){.ticks_left = sc_agent_ticks(agent, seconds),
                               .direction = scrap_vec2_from_angle(angle)};
    }
    agent->intent.aim = latch->direction;
    agent->intent.velocity = v2_scale(latch->direction, def->roam_speed);
}

static void hold(sc_agent *agent, const scrap_latch_def *def, scrap_latch *latch,
                 const scrap_target *target) {
    float step = 1 / (float)sc_max_u32(sc_agent_ticks(agent, def->shake_seconds), 1);
    bool shaking = v2_length(target->velocity) > def->shake_speed;
    latch->strain = scrap_clamp(latch->strain + (shaking ? step : -step), 0, 1);
    agent->intent.aim = v2_neg(latch->direction);
    /* Half a step short of 1, so that rounding adds no tick. */
    if (latch->strain > 1 - step / 2) {
        agent->intent.events |= SCRAP_INTENT_SHAKEN;
        agent->intent.velocity = v2_scale(latch->direction, def->roam_speed);
        *latch = (scrap_latch){.mode = SCRAP_LATCH_STUNNED,
                               .ticks_left = sc_agent_ticks(agent, def->stun_seconds),
                               .direction = latch->direction};
        return;
    }
    scrap_vec2 seat = v2_add_scaled(target->position, latch->direction, target->radius + def->hold_distance);
    agent->intent.velocity =
        v2_add_scaled(target->velocity, v2_sub(seat, agent->senses.position), 1 / agent->seconds);
    if (count_down(latch)) {
        agent->intent.events |= SCRAP_INTENT_STRIKE;
        latch->ticks_left = sc_agent_ticks(agent, def->bite_seconds);
    }
}

static void dart(sc_agent *agent, const scrap_latch_def *def, scrap_latch *latch,
                 const scrap_target *target) {
    scrap_vec2 offset = v2_sub(target->position, agent->senses.position);
    scrap_vec2 towards = scrap_vec2_from_angle(scrap_vec2_angle(offset));
    bool reached = sc_agent_gap(agent, target) <= def->hold_distance + def->dart_speed * agent->seconds;
    latch->mode = reached ? SCRAP_LATCH_HOLDING : SCRAP_LATCH_DARTING;
    latch->direction = reached ? v2_neg(towards) : towards;
    latch->ticks_left = sc_agent_ticks(agent, def->bite_seconds);
    latch->strain = 0;
    agent->intent.events |= reached ? SCRAP_INTENT_LATCHED : 0;
    agent->intent.aim = towards;
    agent->intent.velocity = reached ? target->velocity : v2_scale(towards, def->dart_speed);
}

static void hunt(sc_agent *agent, const scrap_latch_def *def, scrap_latch *latch) {
    /* It keeps its hold through any jolt, but not across a teleport. */
    float reach = def->sense_range * dart_reach + (latch->mode == SCRAP_LATCH_HOLDING ? def->shake_speed : 0);
    scrap_target_def choice = {.range = def->sense_range, .keep_range = reach, .switch_margin = -1};
    const scrap_target *target = sc_agent_choose(agent, &choice, &latch->target);
    if (!target)
        roam(agent, def, latch);
    else if (latch->mode == SCRAP_LATCH_HOLDING && !(agent->intent.events & SCRAP_INTENT_TARGETED))
        hold(agent, def, latch, target);
    else
        dart(agent, def, latch, target);
}

scrap_result scrap_latch_step(const scrap_sim *sim, const scrap_latch_def *def, scrap_latch *latch,
                              const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_latch_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, latch && intent, "latch or intent is NULL.");
    SC_REQUIRE(sim, agent.senses.rng, "the senses' rng is NULL.");
    if (latch->mode == SCRAP_LATCH_STUNNED && !count_down(latch))
        agent.intent.aim = latch->direction;
    else
        hunt(&agent, &kind, latch);
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_latch_draw(const scrap_sim *sim, const scrap_latch_def *def, const scrap_latch *latch,
                              const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_latch_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, latch, "latch is NULL.");
    return sc_agent_draw(&agent, draw, kind.sense_range, latch->direction, latch->target);
}
