#include "ai/agent.h"

#include <scrapcore/lunge.h>

static const scrap_lunge_def default_lunge = {.patience_seconds = 1,
                                              .speed = 10,
                                              .braking = 40,
                                              .wind_up_seconds = 0.4f,
                                              .dart_seconds = 0.4f,
                                              .recover_seconds = 0.6f};

void scrap_lunge_def_init(scrap_lunge_def *def, size_t size) {
    sc_def_init(def, size, &default_lunge, sizeof default_lunge);
}

static scrap_result read_lunge(const scrap_sim *sim, const scrap_lunge_def *def, scrap_lunge_def *into) {
    *into = default_lunge;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, close_range);
    SC_REQUIRE_AMOUNT(sim, into, patience_seconds);
    SC_REQUIRE_AMOUNT(sim, into, speed);
    SC_REQUIRE_AMOUNT(sim, into, braking);
    SC_REQUIRE_AMOUNT(sim, into, wind_up_seconds);
    SC_REQUIRE_AMOUNT(sim, into, dart_seconds);
    SC_REQUIRE_AMOUNT(sim, into, recover_seconds);
    return SCRAP_OK;
}

static void wait_calmly(sc_agent *agent, const scrap_lunge_def *def, scrap_lunge *lunge) {
    lunge->heading = agent->senses.heading;
    if (!lunge->target) {
        uint32_t close =
            def->close_range > 0 ? sc_agent_nearest_seen(agent, def->close_range, SCRAP_PI) : SCRAP_NO_TARGET;
        if (close == SCRAP_NO_TARGET)
            lunge->ticks = 0;
        else if (lunge->ticks >= sc_agent_ticks(agent, def->patience_seconds))
            lunge->target = agent->senses.targets[close].id;
    }
    if (lunge->target) {
        SC_ENTER(lunge, SCRAP_LUNGE_WINDING_UP);
        agent->intent.events |= SCRAP_INTENT_WIND_UP;
    }
}

static void wind_up(sc_agent *agent, const scrap_lunge_def *def, scrap_lunge *lunge) {
    if (agent->intent.target_index == SCRAP_NO_TARGET) {
        *lunge = (scrap_lunge){.heading = lunge->heading};
        agent->intent.events = SCRAP_INTENT_LOST;
        return;
    }
    sc_agent_turn(agent, &lunge->heading, agent->senses.targets[agent->intent.target_index].position,
                  INFINITY);
    if (lunge->ticks >= sc_agent_ticks(agent, def->wind_up_seconds)) {
        SC_ENTER(lunge, SCRAP_LUNGE_DARTING);
        agent->intent.events |= SCRAP_INTENT_LAUNCH;
    }
}

scrap_result scrap_lunge_step(const scrap_sim *sim, const scrap_lunge_def *def, scrap_lunge *lunge,
                              const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_lunge_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_lunge(sim, def, &kind));
    SC_REQUIRE(sim, lunge && intent, "lunge or intent is NULL.");
    SC_REQUIRE(sim, isfinite(lunge->heading), "the heading is not finite.");
    lunge->ticks++;
    if (lunge->mode == SCRAP_LUNGE_CALM)
        wait_calmly(&agent, &kind, lunge);
    agent.intent.target_index = sc_agent_find(&agent, lunge->target);
    if (lunge->mode == SCRAP_LUNGE_WINDING_UP)
        wind_up(&agent, &kind, lunge);
    else if (lunge->mode == SCRAP_LUNGE_DARTING && lunge->ticks >= sc_agent_ticks(&agent, kind.dart_seconds))
        SC_ENTER(lunge, SCRAP_LUNGE_RECOVERING);
    else if (lunge->mode >= SCRAP_LUNGE_RECOVERING &&
             lunge->ticks >= sc_agent_ticks(&agent, kind.recover_seconds))
        *lunge = (scrap_lunge){.heading = lunge->heading};

    agent.intent.aim = scrap_vec2_from_angle(lunge->heading);
    if (lunge->mode == SCRAP_LUNGE_DARTING)
        agent.intent.velocity = v2_scale(agent.intent.aim, kind.speed);
    else if (lunge->mode != SCRAP_LUNGE_CALM)
        sc_agent_steer(&agent, v2(0, 0), kind.braking);
    *intent = agent.intent;
    return SCRAP_OK;
}

bool scrap_lunge_provoke(scrap_lunge *lunge, uint32_t target_id) {
    if (!lunge || lunge->mode != SCRAP_LUNGE_CALM || target_id == 0)
        return false;
    lunge->target = target_id;
    return true;
}

scrap_result scrap_lunge_draw(const scrap_sim *sim, const scrap_lunge_def *def, const scrap_lunge *lunge,
                              const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_lunge_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_lunge(sim, def, &kind));
    SC_REQUIRE(sim, lunge, "lunge is NULL.");
    return sc_agent_draw(&agent, draw, kind.close_range, scrap_vec2_from_angle(lunge->heading),
                         lunge->target);
}
