#include "ai/agent3d.h"

#include <scrapcore/bomb.h>

static const scrap_bomb_def default_bomb = {.range = 40,
                                            .speed = 3,
                                            .swelling_speed = 1,
                                            .acceleration = 6,
                                            .swell_range = 3,
                                            .calm_range = 4,
                                            .swell_seconds = 1.5f,
                                            .calm_seconds = 1,
                                            .blast_radius = 5,
                                            .near_haste = 3,
                                            .far_haste = 1.2f};

void scrap_bomb_def_init(scrap_bomb_def *def, size_t size) {
    sc_def_init(def, size, &default_bomb, sizeof default_bomb);
}

static scrap_result read_bomb(const scrap_sim *sim, const scrap_bomb_def *def, const scrap_bomb *bomb,
                              scrap_bomb_def *into) {
    *into = default_bomb;
    SC_REQUIRE(sim, sim && bomb, "sim or bomb is NULL.");
    SC_TRY(SC_DEF_READ(sim, def, into));
    const sc_amount amounts[] = {SC_AMOUNT(into, range),          SC_AMOUNT(into, speed),
                                 SC_AMOUNT(into, swelling_speed), SC_AMOUNT(into, acceleration),
                                 SC_AMOUNT(into, swell_range),    SC_AMOUNT(into, calm_range),
                                 SC_AMOUNT(into, swell_seconds),  SC_AMOUNT(into, calm_seconds),
                                 SC_AMOUNT(into, blast_radius),   SC_AMOUNT(into, near_haste)};
    SC_TRY(sc_check_amounts(sim, amounts, SC_COUNT_OF(amounts), 1e6f));
    SC_REQUIRE(sim, into->calm_range >= into->swell_range, "calm_range must be at least swell_range.");
    SC_REQUIRE(sim, into->far_haste > 0 && into->far_haste <= into->near_haste,
               "far_haste must be above 0 and at most near_haste.");
    SC_REQUIRE(sim, bomb->mode <= SCRAP_BOMB_BURST && sc_within(bomb->swell, 0, 1) && isfinite(bomb->haste),
               "the bomb's phase, swell or haste is out of range.");
    return SCRAP_OK;
}

static void change_phase(sc_agent3 *agent, const scrap_bomb_def *def, scrap_bomb *bomb, float gap) {
    /* The harm itself has no intent to report to, so the step after it does. */
    bool was_hurt = bomb->mode != SCRAP_BOMB_DOOMED && bomb->haste > 0;
    if (bomb->mode == SCRAP_BOMB_FLOATING && (was_hurt || gap <= def->swell_range)) {
        bomb->mode = SCRAP_BOMB_SWELLING;
        agent->intent.events |= SCRAP_INTENT_WIND_UP;
    }
    if (was_hurt) {
        bomb->mode = SCRAP_BOMB_DOOMED;
    } else if (bomb->mode == SCRAP_BOMB_SWELLING && gap > def->calm_range) {
        bomb->mode = SCRAP_BOMB_FLOATING;
        agent->intent.events |= SCRAP_INTENT_CALMED;
    }
}

static void swell(sc_agent3 *agent, const scrap_bomb_def *def, scrap_bomb *bomb) {
    float seconds = agent->seconds;
    if (bomb->mode == SCRAP_BOMB_FLOATING) {
        bomb->swell = scrap_max(bomb->swell - seconds / scrap_max(def->calm_seconds, seconds), 0);
        return;
    }
    float haste = bomb->mode == SCRAP_BOMB_DOOMED ? bomb->haste : 1;
    float growth = haste * seconds / scrap_max(def->swell_seconds, seconds);
    bomb->swell += growth;
    if (bomb->swell + growth / 2 > 1) {
        *bomb = (scrap_bomb){.mode = SCRAP_BOMB_BURST, .swell = 1};
        agent->intent.events |= SCRAP_INTENT_STRIKE;
    }
}

static void float_on(sc_agent3 *agent, const scrap_bomb_def *def, scrap_bomb *bomb) {
    const scrap_target3 *target = sc_agent3_choose(agent, def->range, SCRAP_PI, &bomb->target);
    change_phase(agent, def, bomb, target ? sc_agent3_gap(agent, target) : INFINITY);
    scrap_vec3 way = target ? v3_normalize(v3_sub(target->position, agent->senses.position)) : v3(0, 0, 0);
    scrap_vec3 wanted = v3_scale(way, bomb->mode == SCRAP_BOMB_FLOATING ? def->speed : def->swelling_speed);
    scrap_vec3 velocity = agent->senses.velocity;
    agent->intent.velocity =
        v3_add(velocity, v3_limit(v3_sub(wanted, velocity), def->acceleration * agent->seconds));
    if (!v3_is_zero(way))
        agent->intent.aim = way;
    swell(agent, def, bomb);
}

scrap_result scrap_bomb_step(const scrap_sim *sim, const scrap_bomb_def *def, scrap_bomb *bomb,
                             const scrap_senses3 *senses, scrap_intent3 *intent) {
    sc_agent3 agent;
    scrap_bomb_def kind;
    SC_TRY(read_bomb(sim, def, bomb, &kind));
    SC_TRY(sc_agent3_begin(&agent, sim, senses));
    SC_REQUIRE(sim, intent, "intent is NULL.");
    if (bomb->mode != SCRAP_BOMB_BURST)
        float_on(&agent, &kind, bomb);
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_bomb_hurt(const scrap_sim *sim, const scrap_bomb_def *def, scrap_bomb *bomb,
                             float distance) {
    scrap_bomb_def kind;
    SC_TRY(read_bomb(sim, def, bomb, &kind));
    SC_REQUIRE(sim, distance >= 0, "distance must be 0 or more.");
    float farness = distance < kind.blast_radius ? distance / kind.blast_radius : 1;
    if (bomb->mode != SCRAP_BOMB_BURST)
        bomb->haste = scrap_max(bomb->haste, scrap_lerp(kind.near_haste, kind.far_haste, farness));
    return SCRAP_OK;
}

scrap_result scrap_bomb_draw(const scrap_sim *sim, const scrap_bomb_def *def, const scrap_bomb *bomb,
                             const scrap_senses3 *senses, const scrap_draw *draw) {
    sc_agent3 agent;
    scrap_bomb_def kind;
    scrap_draw pen;
    SC_TRY(read_bomb(sim, def, bomb, &kind));
    SC_TRY(sc_agent3_begin(&agent, sim, senses));
    SC_TRY(sc_draw_read3(sim, draw, &pen));
    if (pen.flags & SCRAP_DRAW_AI)
        sc_agent3_draw(&agent, &pen, bomb->mode == SCRAP_BOMB_FLOATING ? kind.swell_range : kind.blast_radius,
                       bomb->target);
    return SCRAP_OK;
}
