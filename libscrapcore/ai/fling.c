#include "ai/agent.h"
#include "ai/walls.h"

#include <scrapcore/fling.h>

/* Metres between two surfaces that count as touching. */
static const float skin = 0.05f;

static const scrap_fling_def default_fling = {
    .hook_speed = 60, .fly_speed = 24, .max_seconds = 1.5f, .recover_seconds = 0.2f};

void scrap_fling_def_init(scrap_fling_def *def, size_t size) {
    sc_def_init(def, size, &default_fling, sizeof default_fling);
}

static scrap_result read_fling(const scrap_sim *sim, const scrap_fling_def *def, scrap_fling_def *into) {
    *into = default_fling;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, hook_speed);
    SC_REQUIRE_AMOUNT(sim, into, fly_speed);
    SC_REQUIRE_AMOUNT(sim, into, max_seconds);
    SC_REQUIRE_AMOUNT(sim, into, recover_seconds);
    return SCRAP_OK;
}

static const scrap_thrown_def default_thrown = {
    .max_bounces = 2, .restitution = 0.8f, .turn_rate = 2, .seconds = 1.5f};

void scrap_thrown_def_init(scrap_thrown_def *def, size_t size) {
    sc_def_init(def, size, &default_thrown, sizeof default_thrown);
}

static scrap_result read_thrown(const scrap_sim *sim, const scrap_thrown_def *def, scrap_thrown_def *into) {
    *into = default_thrown;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, seconds);
    SC_REQUIRE(sim, sc_within(into->restitution, 0, 1), "restitution must be from 0 to 1.");
    return SCRAP_OK;
}

scrap_result scrap_fling_begin(const scrap_sim *sim, scrap_fling *fling, const scrap_senses *senses,
                               uint32_t target_index) {
    sc_agent agent;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_REQUIRE(sim, fling, "fling is NULL.");
    SC_REQUIRE_TARGET(&agent, target_index);
    if (fling->mode != SCRAP_FLING_READY)
        return SC_FAIL(sim, SCRAP_ERROR_REFUSED, "the hook is not ready.");
    *fling = (scrap_fling){.mode = SCRAP_FLING_REACHING,
                           .target = agent.senses.targets[target_index].id,
                           .hook = agent.senses.position,
                           .behind = v2_neg(scrap_vec2_from_angle(agent.senses.heading))};
    return SCRAP_OK;
}

static void let_go(sc_agent *agent, scrap_fling *fling, uint32_t event) {
    SC_ENTER(fling, SCRAP_FLING_RECOVERING);
    fling->target = 0;
    agent->intent.events |= event;
}

static void reach(sc_agent *agent, const scrap_fling_def *def, scrap_fling *fling,
                  const scrap_target *target) {
    scrap_vec2 left = v2_sub(target->position, fling->hook),
               back = v2_sub(agent->senses.position, target->position);
    float step = def->hook_speed * agent->seconds;
    fling->hook = v2_add(fling->hook, scrap_vec2_limit(left, step));
    if (v2_length(back) > skin)
        fling->behind = v2_normalize(back);
    if (v2_length(left) <= step + target->radius) {
        SC_ENTER(fling, SCRAP_FLING_FLYING);
        agent->intent.events |= SCRAP_INTENT_LATCHED;
    }
}

static void fly(sc_agent *agent, const scrap_fling_def *def, scrap_fling *fling, const scrap_target *target) {
    float gap = sc_agent_gap(agent, target) - agent->senses.radius;
    scrap_vec2 way = v2_normalize(v2_sub(target->position, agent->senses.position));
    fling->hook = target->position;
    agent->intent.velocity = v2_scale(way, scrap_clamp(gap / agent->seconds, 0, def->fly_speed));
    if (gap <= skin)
        let_go(agent, fling, SCRAP_INTENT_STRIKE);
}

scrap_result scrap_fling_step(const scrap_sim *sim, const scrap_fling_def *def, scrap_fling *fling,
                              const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_fling_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_fling(sim, def, &kind));
    SC_REQUIRE(sim, fling && intent, "fling or intent is NULL.");
    SC_REQUIRE(sim, sc_finite2(fling->hook) && sc_finite2(fling->behind),
               "the fling's vectors are not finite.");
    agent.intent.target_index = sc_agent_find(&agent, fling->target);
    fling->ticks += fling->mode != SCRAP_FLING_READY;
    if (fling->mode == SCRAP_FLING_READY || fling->mode >= SCRAP_FLING_RECOVERING) {
        if (fling->ticks >= sc_agent_ticks(&agent, kind.recover_seconds))
            *fling = (scrap_fling){0};
    } else if (agent.intent.target_index == SCRAP_NO_TARGET ||
               fling->ticks > sc_agent_ticks(&agent, kind.max_seconds)) {
        let_go(&agent, fling, SCRAP_INTENT_LOST);
    } else {
        (fling->mode == SCRAP_FLING_REACHING ? reach : fly)(&agent, &kind, fling,
                                                            &agent.senses.targets[agent.intent.target_index]);
    }
    agent.intent.aim =
        fling->mode == SCRAP_FLING_READY ? scrap_vec2_from_angle(agent.senses.heading) : fling->behind;
    *intent = agent.intent;
    return SCRAP_OK;
}

static void home(sc_agent *agent, const scrap_thrown_def *def, uint32_t id) {
    uint32_t index = sc_agent_find(agent, id);
    if (index == SCRAP_NO_TARGET)
        return;
    const scrap_target *target = &agent->senses.targets[index];
    float speed = v2_length(agent->senses.velocity), heading = scrap_vec2_angle(agent->senses.velocity);
    sc_agent_turn(agent, &heading,
                  scrap_intercept(agent->senses.position, speed, target->position, target->velocity),
                  def->turn_rate);
    agent->intent.velocity = v2_scale(agent->intent.aim, speed);
}

/* Names the first target along a move in the intent, and returns the share of the move before it. */
static float first_struck(sc_agent *agent, scrap_vec2 move) {
    float first = INFINITY;
    for (uint32_t i = 0; i < agent->senses.target_count; i++) {
        const scrap_target *target = &agent->senses.targets[i];
        float share = sc_time_to_touch(v2_sub(target->position, agent->senses.position), move,
                                       target->radius + agent->senses.radius);
        if (share <= 1 && share < first) {
            first = share;
            agent->intent.target_index = i;
        }
    }
    return first;
}

static void bounce(sc_agent *agent, const scrap_thrown_def *def, scrap_thrown *thrown, scrap_vec2 normal) {
    scrap_vec2 velocity = agent->intent.velocity;
    velocity = v2_add_scaled(velocity, normal, -2 * v2_dot(velocity, normal));
    agent->intent.velocity = v2_scale(velocity, def->restitution);
    agent->intent.events |=
        SCRAP_INTENT_CRASHED | (thrown->bounces >= def->max_bounces ? SCRAP_INTENT_LOST : 0);
    thrown->bounces++;
    thrown->target = 0;
}

scrap_result scrap_thrown_step(const scrap_sim *sim, const scrap_thrown_def *def, scrap_thrown *thrown,
                               const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_thrown_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_thrown(sim, def, &kind));
    SC_REQUIRE(sim, thrown && intent, "thrown or intent is NULL.");
    home(&agent, &kind, thrown->target);
    scrap_vec2 move = v2_scale(agent.intent.velocity, agent.seconds);
    float share = first_struck(&agent, move);
    sc_walls walls = sc_sensed_walls(&agent.senses);
    scrap_hit hit;
    if (sc_walls_sweep(&walls, agent.senses.position, move, agent.senses.radius, &hit) &&
        hit.fraction < share) {
        share = hit.fraction;
        agent.intent.target_index = SCRAP_NO_TARGET;
        bounce(&agent, &kind, thrown, hit.normal);
    }
    if (agent.intent.target_index != SCRAP_NO_TARGET)
        agent.intent.events |= SCRAP_INTENT_STRIKE;
    else if (++thrown->ticks >= sc_agent_ticks(&agent, kind.seconds))
        agent.intent.events |= SCRAP_INTENT_LOST;
    agent.intent.position = v2_add_scaled(agent.senses.position, move, scrap_min(share, 1));
    agent.intent.aim = v2_normalize(agent.intent.velocity);
    *intent = agent.intent;
    return SCRAP_OK;
}
