#include "ai/agent.h"
#include "ai/grid.h"

#include <scrapcore/charge.h>

static const float replan_seconds = 0.25f;

/* The share of its radius that must pass a wall, so that it can run along one that it touches. */
static const float slimness = 0.95f;

/* The sine of the angle below which it runs on along a wall, and does not crash. */
static const float grazing = 0.1f;

static const scrap_charge_def default_charge = {.sight_range = 10,
                                                .stalk_speed = 3,
                                                .charge_speed = 12,
                                                .acceleration = 40,
                                                .turn_rate = 8,
                                                .aim_seconds = 0.8f,
                                                .charge_seconds = 5,
                                                .dazed_seconds = 1.2f,
                                                .stalk_seconds = 8};

void scrap_charge_def_init(scrap_charge_def *def, size_t size) {
    sc_def_init(def, size, &default_charge, sizeof default_charge);
}

static scrap_result read_charge(const scrap_sim *sim, const scrap_charge_def *def, scrap_charge_def *into) {
    *into = default_charge;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, sight_range);
    SC_REQUIRE_AMOUNT(sim, into, stalk_speed);
    SC_REQUIRE_AMOUNT(sim, into, charge_speed);
    SC_REQUIRE_AMOUNT(sim, into, acceleration);
    SC_REQUIRE_AMOUNT(sim, into, turn_rate);
    SC_REQUIRE_AMOUNT(sim, into, aim_seconds);
    SC_REQUIRE_AMOUNT(sim, into, charge_seconds);
    SC_REQUIRE_AMOUNT(sim, into, dazed_seconds);
    SC_REQUIRE_AMOUNT(sim, into, stalk_seconds);
    return SCRAP_OK;
}

/* Where to run so as to hit a target, even one that is nearer to a wall than the charger can be. */
static scrap_vec2 mark_of(const sc_agent *agent, const scrap_target *target) {
    sc_walls walls = sc_sensed_walls(&agent->senses);
    return sc_walls_push_out(&walls, target->position, agent->senses.radius);
}

static bool has_clear_run(const sc_agent *agent, const scrap_charge_def *def, const scrap_target *target) {
    if (sc_agent_gap(agent, target) > def->sight_range)
        return false;
    const scrap_senses *senses = &agent->senses;
    sc_walls walls = sc_sensed_walls(senses);
    scrap_vec2 run = v2_sub(mark_of(agent, target), senses->position);
    run = scrap_vec2_limit(run, scrap_max(v2_length(run) - target->radius, 0));
    return !sc_walls_sweep(&walls, senses->position, run, senses->radius * slimness, NULL);
}

/* Writes the first points of the way to the target. With no grid there are none. */
static scrap_result find_way(const sc_agent *agent, const scrap_target *target, scrap_vec2 *points,
                             uint32_t capacity, scrap_path *path) {
    *path = (scrap_path){0};
    if (!agent->senses.grid)
        return SCRAP_OK;
    scrap_path_def def = sc_sensed_path(&agent->senses, target->position);
    def.flags |= SCRAP_PATH_ALLOW_PARTIAL;
    return scrap_path_find(agent->senses.grid, &def, path, points, capacity);
}

static scrap_result stalk(sc_agent *agent, const scrap_charge_def *def, scrap_charge *charge,
                          const scrap_target *target) {
    float left = v2_distance(agent->senses.position, charge->waypoint);
    if (charge->ticks % sc_agent_ticks(agent, replan_seconds) == 0 ||
        left < 2 * def->stalk_speed * agent->seconds) {
        scrap_vec2 points[2];
        scrap_path path;
        SC_TRY(find_way(agent, target, points, 2, &path));
        charge->waypoint = path.count == 2 ? points[1] : target->position;
    }
    sc_agent_turn(agent, &charge->heading, charge->waypoint, def->turn_rate);
    scrap_vec2 way = v2_normalize(v2_sub(charge->waypoint, agent->senses.position));
    sc_agent_steer(agent, v2_scale(way, def->stalk_speed), def->acceleration);
    return SCRAP_OK;
}

static void run(sc_agent *agent, const scrap_charge_def *def, scrap_charge *charge) {
    const scrap_senses *senses = &agent->senses;
    scrap_vec2 way = agent->intent.aim;
    /* From its own count of ticks, so that nothing but a wall slows it. */
    float speed =
        scrap_min(def->acceleration * (float)(charge->ticks + 1) * agent->seconds, def->charge_speed);
    sc_walls walls = sc_sensed_walls(senses);
    float slack = senses->radius * (1 - slimness), step = speed * agent->seconds;
    scrap_hit hit;
    for (bool grazed = false; sc_walls_sweep(&walls, senses->position, v2_scale(way, step + 2 * slack),
                                             senses->radius * slimness, &hit);
         grazed = true) {
        if (grazed || v2_dot(hit.normal, way) < -grazing) {
            speed = scrap_clamp(hit.distance - slack, 0, step) / agent->seconds;
            agent->intent.events |= SCRAP_INTENT_CRASHED;
            break;
        }
        way = v2_normalize(v2_add_scaled(way, hit.normal, 1e-3f - v2_dot(hit.normal, way)));
        charge->heading = scrap_vec2_angle(way);
    }
    agent->intent.velocity = v2_scale(way, speed);
    if ((agent->intent.events & SCRAP_INTENT_CRASHED) ||
        charge->ticks >= sc_agent_ticks(agent, def->charge_seconds))
        SC_ENTER(charge, SCRAP_CHARGE_DAZED);
}

static void change_mode(sc_agent *agent, const scrap_charge_def *def, scrap_charge *charge,
                        const scrap_target *target) {
    charge->ticks++;
    if (charge->mode == SCRAP_CHARGE_RUNNING ||
        (charge->mode == SCRAP_CHARGE_DAZED && charge->ticks < sc_agent_ticks(agent, def->dazed_seconds)))
        return;
    bool is_clear = target && has_clear_run(agent, def, target);
    if (!target || (charge->mode == SCRAP_CHARGE_STALKING &&
                    charge->ticks >= sc_agent_ticks(agent, def->stalk_seconds))) {
        agent->intent.events |= charge->target ? SCRAP_INTENT_LOST : 0;
        agent->intent.target_index = SCRAP_NO_TARGET;
        *charge = (scrap_charge){.heading = charge->heading};
    } else if (charge->mode == SCRAP_CHARGE_AIMING) {
        if (charge->ticks < sc_agent_ticks(agent, def->aim_seconds))
            return;
        SC_ENTER(charge, is_clear ? SCRAP_CHARGE_RUNNING : SCRAP_CHARGE_STALKING);
        agent->intent.events |= is_clear ? SCRAP_INTENT_LAUNCH : 0;
    } else if (is_clear) {
        SC_ENTER(charge, SCRAP_CHARGE_AIMING);
        agent->intent.events |= SCRAP_INTENT_WIND_UP;
    } else if (charge->mode != SCRAP_CHARGE_STALKING) {
        SC_ENTER(charge, SCRAP_CHARGE_STALKING);
    }
}

static const scrap_target *watch(sc_agent *agent, const scrap_charge_def *def, scrap_charge *charge) {
    uint32_t index = sc_agent_find(agent, charge->target);
    if (charge->mode == SCRAP_CHARGE_IDLE) {
        charge->heading = agent->senses.heading;
        index = sc_agent_nearest_seen(agent, def->sight_range, SCRAP_PI);
        charge->target = index == SCRAP_NO_TARGET ? 0 : agent->senses.targets[index].id;
        agent->intent.events |= charge->target ? SCRAP_INTENT_TARGETED : 0;
    }
    agent->intent.target_index = index;
    return index == SCRAP_NO_TARGET ? NULL : &agent->senses.targets[index];
}

scrap_result scrap_charge_step(const scrap_sim *sim, const scrap_charge_def *def, scrap_charge *charge,
                               const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_charge_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_charge(sim, def, &kind));
    SC_REQUIRE(sim, charge && intent, "charge or intent is NULL.");
    SC_REQUIRE(sim, isfinite(charge->heading) && sc_finite2(charge->waypoint),
               "the heading or the waypoint is not finite.");
    scrap_charge next = *charge;
    const scrap_target *target = watch(&agent, &kind, &next);
    change_mode(&agent, &kind, &next, target);
    agent.intent.aim = scrap_vec2_from_angle(next.heading);
    if (next.mode == SCRAP_CHARGE_RUNNING) {
        run(&agent, &kind, &next);
    } else if (target && next.mode == SCRAP_CHARGE_STALKING) {
        SC_TRY(stalk(&agent, &kind, &next, target));
    } else if (next.mode == SCRAP_CHARGE_DAZED && next.ticks == 1) {
        agent.intent.velocity = v2(0, 0);
    } else if (next.mode != SCRAP_CHARGE_IDLE) {
        if (target && next.mode == SCRAP_CHARGE_AIMING)
            sc_agent_turn(&agent, &next.heading, mark_of(&agent, target), kind.turn_rate);
        sc_agent_steer(&agent, v2(0, 0), kind.acceleration);
    }
    *charge = next;
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_charge_draw(const scrap_sim *sim, const scrap_charge_def *def, const scrap_charge *charge,
                               const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_charge_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_charge(sim, def, &kind));
    SC_REQUIRE(sim, charge, "charge is NULL.");
    SC_TRY(sc_agent_draw(&agent, draw, kind.sight_range, scrap_vec2_from_angle(charge->heading),
                         charge->target));
    uint32_t index = sc_agent_find(&agent, charge->target);
    if (charge->mode != SCRAP_CHARGE_STALKING || index == SCRAP_NO_TARGET)
        return SCRAP_OK;
    scrap_vec2 points[32];
    scrap_path path;
    SC_TRY(find_way(&agent, &agent.senses.targets[index], points, SC_COUNT_OF(points), &path));
    return scrap_path_draw(sim, points, path.count, draw);
}
