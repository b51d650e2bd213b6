#include "ai/agent3d.h"

#include <scrapcore/sentry.h>
#include <scrapcore/timer.h>

static const uint32_t aim_color = 0xF0F060FF;

static const scrap_sentry_def default_sentry = {.burst = 3,
                                                .range = 20,
                                                .half_angle = SCRAP_PI,
                                                .turn_rate = 3,
                                                .tolerance = 0.05f,
                                                .warning_seconds = 0.5f,
                                                .burst_seconds = 0.15f,
                                                .reload_seconds = 1.5f};

void scrap_sentry_def_init(scrap_sentry_def *def, size_t size) {
    sc_def_init(def, size, &default_sentry, sizeof default_sentry);
}

static scrap_vec3 aim_of(const scrap_sentry *sentry) {
    scrap_rot yaw = scrap_rot_from_angle(sentry->yaw), pitch = scrap_rot_from_angle(sentry->pitch);
    return v3(-yaw.s * pitch.c, pitch.s, -yaw.c * pitch.c);
}

static scrap_result begin(sc_agent3 *agent, const scrap_sim *sim, const scrap_sentry_def *def,
                          const scrap_sentry *sentry, const scrap_senses3 *senses, scrap_sentry_def *into) {
    *into = default_sentry;
    SC_TRY(sc_agent3_begin(agent, sim, senses));
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE(sim, sentry && isfinite(sentry->yaw + sentry->pitch),
               "sentry is NULL, or its aim is not finite.");
    const sc_amount amounts[] = {SC_AMOUNT(into, range),         SC_AMOUNT(into, half_angle),
                                 SC_AMOUNT(into, turn_rate),     SC_AMOUNT(into, tolerance),
                                 SC_AMOUNT(into, shot_speed),    SC_AMOUNT(into, warning_seconds),
                                 SC_AMOUNT(into, burst_seconds), SC_AMOUNT(into, reload_seconds)};
    SC_TRY(sc_check_amounts(sim, amounts, SC_COUNT_OF(amounts), 1e6f));
    SC_REQUIRE(sim, into->burst >= 1, "burst must be at least 1.");
    SC_REQUIRE(sim, fabsf(into->scan_rate) <= 1e6f, "scan_rate must be within 1e6.");
    SC_REQUIRE(sim, fabsf(into->scan_pitch) <= SCRAP_PI / 2, "scan_pitch must be within pi / 2.");
    agent->intent.aim = aim_of(sentry);
    return SCRAP_OK;
}

/* Returns the angle still to go. */
static float turn_head(sc_agent3 *agent, const scrap_sentry_def *def, scrap_sentry *sentry, scrap_vec3 mark) {
    scrap_vec3 offset = v3_sub(mark, agent->senses.position);
    float level = v3_length(v3_level(offset));
    float yaw_error = level > 1e-6f ? scrap_wrap_angle(scrap_atan2(-offset.x, -offset.z) - sentry->yaw) : 0;
    scrap_vec2 turn = scrap_vec2_limit(v2(yaw_error, scrap_atan2(offset.y, level) - sentry->pitch),
                                       def->turn_rate * agent->seconds);
    sentry->yaw = scrap_wrap_angle(sentry->yaw + turn.x);
    sentry->pitch += turn.y;
    return scrap_vec3_angle(aim_of(sentry), offset);
}

static void engage(sc_agent3 *agent, const scrap_sentry_def *def, scrap_sentry *sentry,
                   const scrap_target3 *target) {
    scrap_vec3 mark =
        scrap_intercept3(agent->senses.position, def->shot_speed, target->position, target->velocity);
    float error = turn_head(agent, def, sentry, mark);
    if (sentry->reload_ticks > 0 || (sentry->burst_shots == 0 && error > def->tolerance))
        return;
    agent->intent.events |= SCRAP_INTENT_STRIKE;
    bool goes_on = ++sentry->burst_shots < def->burst;
    sentry->burst_shots *= goes_on;
    sentry->reload_ticks =
        scrap_seconds_to_ticks(agent->sim, goes_on ? def->burst_seconds : def->reload_seconds);
}

scrap_result scrap_sentry_step(const scrap_sim *sim, const scrap_sentry_def *def, scrap_sentry *sentry,
                               const scrap_senses3 *senses, scrap_intent3 *intent) {
    sc_agent3 agent;
    scrap_sentry_def kind;
    SC_TRY(begin(&agent, sim, def, sentry, senses, &kind));
    SC_REQUIRE(sim, intent, "intent is NULL.");
    bool had_target = sentry->target != 0;
    const scrap_target3 *target = sc_agent3_choose(&agent, kind.range, kind.half_angle, &sentry->target);
    sentry->reload_ticks -= sentry->reload_ticks > 0;
    if (!target) {
        sentry->burst_shots = 0;
        sentry->yaw = scrap_wrap_angle(sentry->yaw + kind.scan_rate * agent.seconds);
        sentry->pitch = scrap_move_towards(sentry->pitch, kind.scan_pitch, kind.turn_rate * agent.seconds);
    } else {
        if (!had_target) {
            uint32_t warning = scrap_seconds_to_ticks(sim, kind.warning_seconds);
            sentry->reload_ticks = sc_max_u32(sentry->reload_ticks, warning);
            agent.intent.events |= SCRAP_INTENT_WIND_UP;
        }
        engage(&agent, &kind, sentry, target);
    }
    agent.intent.aim = aim_of(sentry);
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_sentry_draw(const scrap_sim *sim, const scrap_sentry_def *def, const scrap_sentry *sentry,
                               const scrap_senses3 *senses, const scrap_draw *draw) {
    sc_agent3 agent;
    scrap_sentry_def kind;
    scrap_draw pen;
    SC_TRY(begin(&agent, sim, def, sentry, senses, &kind));
    SC_TRY(sc_draw_read3(sim, draw, &pen));
    if (!(pen.flags & SCRAP_DRAW_AI))
        return SCRAP_OK;
    scrap_vec3 at = agent.senses.position, aim = agent.intent.aim;
    bool has_cone = kind.half_angle < SCRAP_PI;
    sc_agent3_draw(&agent, &pen, has_cone ? 0 : kind.range, sentry->target);
    sc_draw_line3(&pen, at, v3_add_scaled(at, aim, has_cone ? kind.range : kind.range / 4), aim_color);
    if (has_cone)
        sc_draw_ring3(&pen, v3_add_scaled(at, aim, kind.range * scrap_cos(kind.half_angle)), aim,
                      kind.range * scrap_sin(kind.half_angle), aim_color);
    return SCRAP_OK;
}
