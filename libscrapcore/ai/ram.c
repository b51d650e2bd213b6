#include "ai/agent.h"

#include <scrapcore/ram.h>

static const scrap_ram_def default_ram = {.sight_range = 100,
                                          .charge_range = 25,
                                          .cruise_speed = 8,
                                          .charge_speed = 20,
                                          .acceleration = 20,
                                          .turn_rate = 2.5f,
                                          .charge_turn_rate = 0.8f,
                                          .warning_seconds = 1,
                                          .charge_seconds = 2.5f,
                                          .recover_seconds = 1.5f};

void scrap_ram_def_init(scrap_ram_def *def, size_t size) {
    sc_def_init(def, size, &default_ram, sizeof default_ram);
}

static scrap_result read_def(const scrap_sim *sim, const scrap_ram_def *def, scrap_ram_def *into) {
    *into = default_ram;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, into->rule <= SCRAP_TARGET_RANDOM, "rule is no scrap_target_rule.");
    SC_REQUIRE_AMOUNT(sim, into, sight_range);
    SC_REQUIRE_AMOUNT(sim, into, charge_range);
    SC_REQUIRE_AMOUNT(sim, into, cruise_speed);
    SC_REQUIRE_AMOUNT(sim, into, charge_speed);
    SC_REQUIRE_AMOUNT(sim, into, acceleration);
    SC_REQUIRE_AMOUNT(sim, into, turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, charge_turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, warning_seconds);
    SC_REQUIRE_AMOUNT(sim, into, charge_seconds);
    SC_REQUIRE_AMOUNT(sim, into, recover_seconds);
    return SCRAP_OK;
}

static void change_mode(sc_agent *agent, const scrap_ram_def *def, scrap_ram *ram,
                        const scrap_target *target) {
    ram->ticks++;
    if (ram->mode == SCRAP_RAM_RECOVERING && ram->ticks < sc_agent_ticks(agent, def->recover_seconds))
        return;
    if (!target) {
        SC_ENTER(ram, SCRAP_RAM_CRUISING);
    } else if (ram->mode == SCRAP_RAM_CRUISING || ram->mode == SCRAP_RAM_RECOVERING ||
               (agent->intent.events & SCRAP_INTENT_TARGETED) ||
               (ram->mode == SCRAP_RAM_CHARGING &&
                ram->ticks >= sc_agent_ticks(agent, def->charge_seconds))) {
        SC_ENTER(ram, SCRAP_RAM_CLOSING);
    } else if (ram->mode == SCRAP_RAM_CLOSING && sc_agent_gap(agent, target) <= def->charge_range) {
        SC_ENTER(ram, SCRAP_RAM_WARNING);
        agent->intent.events |= SCRAP_INTENT_WIND_UP;
    } else if (ram->mode == SCRAP_RAM_WARNING && ram->ticks >= sc_agent_ticks(agent, def->warning_seconds)) {
        SC_ENTER(ram, SCRAP_RAM_CHARGING);
        agent->intent.events |= SCRAP_INTENT_LAUNCH;
    }
}

static float speed_of(const scrap_ram_def *def, uint32_t mode) {
    switch (mode) {
    case SCRAP_RAM_WARNING:
        return def->cruise_speed / 2;
    case SCRAP_RAM_CHARGING:
        return def->charge_speed;
    case SCRAP_RAM_RECOVERING:
        return -def->cruise_speed;
    default:
        return def->cruise_speed;
    }
}

scrap_result scrap_ram_step(const scrap_sim *sim, const scrap_ram_def *def, scrap_ram *ram,
                            const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_ram_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, ram && intent, "ram or intent is NULL.");
    SC_REQUIRE(sim, isfinite(ram->heading), "the heading is not finite.");
    SC_REQUIRE(sim, kind.rule != SCRAP_TARGET_RANDOM || agent.senses.rng, "the senses' rng is NULL.");

    scrap_target_def choice = {
        .rule = kind.rule, .range = kind.sight_range, .keep_range = INFINITY, .switch_margin = -1};
    const scrap_target *target = sc_agent_choose(&agent, &choice, &ram->target);
    change_mode(&agent, &kind, ram, target);

    scrap_vec2 mark = target ? target->position : agent.senses.home;
    bool charging = ram->mode == SCRAP_RAM_CHARGING;
    if (target && (charging || ram->mode == SCRAP_RAM_WARNING))
        mark = scrap_intercept(agent.senses.position, kind.charge_speed, target->position, target->velocity);
    sc_agent_turn(&agent, &ram->heading, mark, charging ? kind.charge_turn_rate : kind.turn_rate);
    sc_agent_steer(&agent, v2_scale(agent.intent.aim, speed_of(&kind, ram->mode)), kind.acceleration);
    *intent = agent.intent;
    return SCRAP_OK;
}

bool scrap_ram_hit(scrap_ram *ram) {
    if (!ram || ram->mode != SCRAP_RAM_CHARGING)
        return false;
    SC_ENTER(ram, SCRAP_RAM_RECOVERING);
    return true;
}

scrap_result scrap_ram_draw(const scrap_sim *sim, const scrap_ram_def *def, const scrap_ram *ram,
                            const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_ram_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_def(sim, def, &kind));
    SC_REQUIRE(sim, ram, "ram is NULL.");
    return sc_agent_draw(&agent, draw, kind.charge_range, scrap_vec2_from_angle(ram->heading), ram->target);
}
