#include "ai/agent.h"

#include <scrapcore/turret.h>

static const scrap_turret_def default_turret = {.burst = 1,
                                                .range = 20,
                                                .turn_rate = 3,
                                                .tolerance = 0.05f,
                                                .shot_speed = 30,
                                                .warning_seconds = 0.5f,
                                                .burst_seconds = 0.1f,
                                                .reload_seconds = 1};
static const scrap_drone_def default_drone = {.count = 1, .radius = 3, .lap_seconds = 3};

void scrap_turret_def_init(scrap_turret_def *def, size_t size) {
    sc_def_init(def, size, &default_turret, sizeof default_turret);
}

void scrap_drone_def_init(scrap_drone_def *def, size_t size) {
    sc_def_init(def, size, &default_drone, sizeof default_drone);
}

static scrap_result read_turret(const scrap_sim *sim, const scrap_turret_def *def, scrap_turret_def *into) {
    *into = default_turret;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, into->burst >= 1, "burst must be at least 1.");
    SC_REQUIRE_AMOUNT(sim, into, range);
    SC_REQUIRE_AMOUNT(sim, into, turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, tolerance);
    SC_REQUIRE_AMOUNT(sim, into, shot_speed);
    SC_REQUIRE_AMOUNT(sim, into, warning_seconds);
    SC_REQUIRE_AMOUNT(sim, into, burst_seconds);
    SC_REQUIRE_AMOUNT(sim, into, reload_seconds);
    return SCRAP_OK;
}

static void fire(sc_agent *agent, const scrap_turret_def *def, scrap_turret *turret) {
    agent->intent.events |= SCRAP_INTENT_STRIKE;
    turret->burst_shots = turret->burst_shots + 1 < def->burst ? turret->burst_shots + 1 : 0;
    turret->reload_ticks =
        sc_agent_ticks(agent, turret->burst_shots ? def->burst_seconds : def->reload_seconds);
}

static scrap_result step_gun(sc_agent *agent, const scrap_turret_def *def, scrap_turret *turret,
                             scrap_intent *intent) {
    scrap_turret_def kind;
    SC_TRY(read_turret(agent->sim, def, &kind));
    SC_REQUIRE(agent->sim, turret && intent, "turret or intent is NULL.");
    SC_REQUIRE(agent->sim, isfinite(turret->heading), "the heading is not finite.");

    bool was_idle = turret->target == 0;
    scrap_target_def choice = {
        .range = kind.range, .keep_range = kind.range, .switch_margin = kind.range / 4};
    const scrap_target *target = sc_agent_choose(agent, &choice, &turret->target);
    agent->intent.aim = scrap_vec2_from_angle(turret->heading);
    if (turret->reload_ticks > 0)
        turret->reload_ticks--;
    if (target && was_idle) {
        agent->intent.events |= SCRAP_INTENT_WIND_UP;
        turret->reload_ticks = sc_max_u32(turret->reload_ticks, sc_agent_ticks(agent, kind.warning_seconds));
        turret->burst_shots = 0;
    }
    if (target) {
        scrap_vec2 mark =
            scrap_intercept(agent->senses.position, kind.shot_speed, target->position, target->velocity);
        float error = sc_agent_turn(agent, &turret->heading, mark, kind.turn_rate);
        if (error <= kind.tolerance && turret->reload_ticks == 0)
            fire(agent, &kind, turret);
    }
    *intent = agent->intent;
    return SCRAP_OK;
}

static scrap_result draw_gun(const sc_agent *agent, const scrap_turret_def *def, const scrap_turret *turret,
                             const scrap_draw *draw) {
    scrap_turret_def kind;
    SC_TRY(read_turret(agent->sim, def, &kind));
    SC_REQUIRE(agent->sim, turret, "turret is NULL.");
    return sc_agent_draw(agent, draw, kind.range, scrap_vec2_from_angle(turret->heading), turret->target);
}

scrap_result scrap_turret_step(const scrap_sim *sim, const scrap_turret_def *def, scrap_turret *turret,
                               const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    return step_gun(&agent, def, turret, intent);
}

scrap_result scrap_turret_draw(const scrap_sim *sim, const scrap_turret_def *def, const scrap_turret *turret,
                               const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    return draw_gun(&agent, def, turret, draw);
}

static scrap_result read_drone(const scrap_sim *sim, const scrap_drone_def *def, scrap_drone_def *into) {
    *into = default_drone;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, into->slot < into->count, "slot %u must be below count %u.", into->slot, into->count);
    SC_REQUIRE_AMOUNT(sim, into, radius);
    SC_REQUIRE(sim, sc_within(into->lap_seconds, scrap_sim_tick_seconds(sim), 1e5f),
               "lap_seconds must be from one tick to 1e5.");
    return SCRAP_OK;
}

static scrap_vec2 ring_offset(const scrap_sim *sim, const scrap_drone_def *ring, float fraction) {
    /* Whole laps are dropped as integers, so the angle stays exact however long the sim runs. */
    uint32_t lap = (uint32_t)scrap_round_to_int(ring->lap_seconds * (float)scrap_sim_tick_rate(sim));
    float turns =
        ((float)(scrap_sim_tick(sim) % lap) + fraction) / (float)lap + (float)ring->slot / (float)ring->count;
    return v2_scale(scrap_vec2_from_angle(turns * SCRAP_TAU), ring->radius);
}

scrap_vec2 scrap_drone_offset(const scrap_sim *sim, const scrap_drone_def *def, float fraction) {
    scrap_drone_def ring;
    if (!sim || read_drone(sim, def, &ring))
        return v2(0, 0);
    return ring_offset(sim, &ring, fraction);
}

/* Moves an agent from the owner out to its place on the ring. */
static void join_ring(sc_agent *agent, const scrap_drone_def *ring) {
    scrap_vec2 offset = ring_offset(agent->sim, ring, 0);
    agent->senses.position = agent->intent.position = v2_add(agent->senses.position, offset);
    agent->intent.velocity =
        v2_add_scaled(agent->senses.velocity, v2_perp(offset), SCRAP_TAU / ring->lap_seconds);
}

scrap_result scrap_drone_step(const scrap_sim *sim, const scrap_drone_def *def, const scrap_turret_def *gun,
                              scrap_turret *turret, const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_drone_def ring;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_drone(sim, def, &ring));
    join_ring(&agent, &ring);
    return step_gun(&agent, gun, turret, intent);
}

scrap_result scrap_drone_draw(const scrap_sim *sim, const scrap_drone_def *def, const scrap_turret_def *gun,
                              const scrap_turret *turret, const scrap_senses *senses,
                              const scrap_draw *draw) {
    sc_agent agent;
    scrap_drone_def ring;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_drone(sim, def, &ring));
    SC_TRY(sc_agent_draw(&agent, draw, ring.radius, v2(0, 0), 0));
    join_ring(&agent, &ring);
    return draw_gun(&agent, gun, turret, draw);
}
