#include "ai/agent.h"
#include "ai/grid.h"

#include <scrapcore/rush.h>
#include <scrapcore/spots.h>

static const scrap_rush_def default_rush = {.ring_count = 12,
                                            .ring_radius = 1.5f,
                                            .spacing = 3,
                                            .strike_range = 2,
                                            .show_seconds = 0.8f,
                                            .hop_seconds = 0.12f,
                                            .pause_seconds = 0.08f,
                                            .wind_up_seconds = 0.3f,
                                            .recover_seconds = 0.7f};

void scrap_rush_def_init(scrap_rush_def *def, size_t size) {
    sc_def_init(def, size, &default_rush, sizeof default_rush);
}

static scrap_result read_rush(const scrap_sim *sim, const scrap_rush_def *def, scrap_rush_def *into) {
    *into = default_rush;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_AMOUNT(sim, into, ring_radius);
    SC_REQUIRE_AMOUNT(sim, into, strike_range);
    SC_REQUIRE_AMOUNT(sim, into, show_seconds);
    SC_REQUIRE_AMOUNT(sim, into, hop_seconds);
    SC_REQUIRE_AMOUNT(sim, into, pause_seconds);
    SC_REQUIRE_AMOUNT(sim, into, wind_up_seconds);
    SC_REQUIRE_AMOUNT(sim, into, recover_seconds);
    SC_REQUIRE(sim, sc_within(into->spacing, 0.01f, 1e6f), "spacing must be from 0.01 to 1e6.");
    SC_REQUIRE(sim, into->ring_count >= 1 && into->ring_count <= 1024,
               "ring_count is %u; it must be 1 to 1024.", into->ring_count);
    return SCRAP_OK;
}

static scrap_ring_def ring_of(const scrap_rush_def *def) {
    return (scrap_ring_def){sizeof(scrap_ring_def), def->ring_count, def->ring_radius};
}

static void plan_straight(const sc_agent *agent, float spacing, scrap_vec2 goal, scrap_rush *rush) {
    scrap_vec2 from = agent->senses.position;
    rush->node_count =
        (uint32_t)ceilf(scrap_clamp(v2_distance(from, goal) / spacing, 1, SCRAP_MAX_RUSH_NODES));
    for (uint32_t i = 0; i < rush->node_count; i++)
        rush->nodes[i] = v2_lerp(from, goal, (float)(i + 1) / (float)rush->node_count);
}

/* Leaves no nodes if there is no route, or none with so few turns. */
static scrap_result plan_on_grid(const sc_agent *agent, float spacing, scrap_vec2 goal, scrap_rush *rush) {
    scrap_path_def def = sc_sensed_path(&agent->senses, goal);
    scrap_vec2 points[SCRAP_MAX_RUSH_NODES + 1];
    scrap_path path = {0};
    def.spacing = spacing;
    SC_TRY(scrap_path_find(agent->senses.grid, &def, &path, points, SC_COUNT_OF(points)));
    while (path.total > path.count && def.spacing < path.length) {
        def.spacing = scrap_max(1.5f * def.spacing, path.length / SCRAP_MAX_RUSH_NODES);
        SC_TRY(scrap_path_find(agent->senses.grid, &def, &path, points, SC_COUNT_OF(points)));
    }
    if (path.status != SCRAP_PATH_FOUND || path.total > path.count)
        return SCRAP_OK;
    rush->node_count = sc_max_u32(path.count - 1, 1);
    memcpy(rush->nodes, points + 1, (path.count - 1) * sizeof *points);
    rush->nodes[rush->node_count - 1] = goal;
    return SCRAP_OK;
}

scrap_result scrap_rush_begin(const scrap_sim *sim, const scrap_rush_def *def, scrap_rush *rush,
                              const scrap_senses *senses, uint32_t target_index) {
    sc_agent agent;
    scrap_rush_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_rush(sim, def, &kind));
    SC_REQUIRE(sim, rush, "rush is NULL.");
    SC_REQUIRE_TARGET(&agent, target_index);
    scrap_rush next = {.mode = SCRAP_RUSH_SHOWING,
                       .target = agent.senses.targets[target_index].id,
                       .heading = agent.senses.heading,
                       .center = agent.senses.targets[target_index].position};
    scrap_ring_def ring = ring_of(&kind);
    scrap_vec2 goal;
    SC_TRY(scrap_ring_point(sim, &ring, senses, next.center, &goal));
    if (agent.senses.grid)
        SC_TRY(plan_on_grid(&agent, kind.spacing, goal, &next));
    else
        plan_straight(&agent, kind.spacing, goal, &next);
    if (next.node_count == 0)
        return SC_FAIL(sim, SCRAP_ERROR_NOT_FOUND, "no route of up to %d nodes leads to the ring.",
                       SCRAP_MAX_RUSH_NODES);
    *rush = next;
    return SCRAP_OK;
}

static uint32_t hop_ticks(const sc_agent *agent, const scrap_rush_def *def) {
    return sc_max_u32(sc_agent_ticks(agent, def->hop_seconds), 1);
}

static uint32_t ticks_of_mode(const sc_agent *agent, const scrap_rush_def *def, uint32_t mode) {
    if (mode == SCRAP_RUSH_HOPPING)
        return hop_ticks(agent, def) + sc_agent_ticks(agent, def->pause_seconds);
    return sc_agent_ticks(agent, mode == SCRAP_RUSH_SHOWING      ? def->show_seconds
                                 : mode == SCRAP_RUSH_WINDING_UP ? def->wind_up_seconds
                                                                 : def->recover_seconds);
}

static void end_mode(sc_agent *agent, const scrap_rush_def *def, scrap_rush *rush,
                     const scrap_target *target) {
    bool in_reach =
        target && sc_agent_gap(agent, target) <= def->strike_range && sc_agent_has_line(agent, target);
    rush->next_node += rush->mode == SCRAP_RUSH_HOPPING;
    if (rush->mode >= SCRAP_RUSH_RECOVERING) {
        *rush = (scrap_rush){.heading = rush->heading};
    } else if (rush->mode == SCRAP_RUSH_WINDING_UP) {
        SC_ENTER(rush, SCRAP_RUSH_RECOVERING);
        agent->intent.events |= SCRAP_INTENT_STRIKE;
        agent->intent.target_index = in_reach ? agent->intent.target_index : SCRAP_NO_TARGET;
    } else if (rush->next_node < rush->node_count) {
        SC_ENTER(rush, SCRAP_RUSH_HOPPING);
        agent->intent.events |= SCRAP_INTENT_LAUNCH;
    } else {
        SC_ENTER(rush, in_reach ? SCRAP_RUSH_WINDING_UP : SCRAP_RUSH_RECOVERING);
        agent->intent.events |= in_reach ? SCRAP_INTENT_WIND_UP : 0;
    }
}

static scrap_result check_state(const scrap_sim *sim, const scrap_rush *rush) {
    SC_REQUIRE(sim, rush, "rush is NULL.");
    SC_REQUIRE(sim,
               rush->node_count <= SCRAP_MAX_RUSH_NODES && isfinite(rush->heading) &&
                   rush->next_node + (uint64_t)(rush->mode == SCRAP_RUSH_HOPPING) <= rush->node_count,
               "the rush's nodes are out of range, or its heading is not finite.");
    return SCRAP_OK;
}

scrap_result scrap_rush_step(const scrap_sim *sim, const scrap_rush_def *def, scrap_rush *rush,
                             const scrap_senses *senses, scrap_intent *intent) {
    sc_agent agent;
    scrap_rush_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_rush(sim, def, &kind));
    SC_TRY(check_state(sim, rush));
    SC_REQUIRE(sim, intent, "intent is NULL.");
    agent.intent.target_index = sc_agent_find(&agent, rush->target);
    const scrap_target *target = agent.intent.target_index == SCRAP_NO_TARGET
                                     ? NULL
                                     : &agent.senses.targets[agent.intent.target_index];
    if (rush->mode != SCRAP_RUSH_IDLE) {
        agent.intent.velocity = v2(0, 0);
        if (++rush->ticks >= ticks_of_mode(&agent, &kind, rush->mode))
            end_mode(&agent, &kind, rush, target);
    }
    agent.intent.aim = scrap_vec2_from_angle(rush->heading);
    if (rush->mode == SCRAP_RUSH_HOPPING && rush->ticks < hop_ticks(&agent, &kind)) {
        scrap_vec2 node = rush->nodes[rush->next_node];
        float seconds_left = (float)(hop_ticks(&agent, &kind) - rush->ticks) * agent.seconds;
        agent.intent.velocity = v2_scale(v2_sub(node, agent.senses.position), 1 / seconds_left);
        sc_agent_turn(&agent, &rush->heading, node, INFINITY);
    } else if (target && (rush->mode == SCRAP_RUSH_SHOWING || rush->mode == SCRAP_RUSH_WINDING_UP)) {
        sc_agent_turn(&agent, &rush->heading, target->position, INFINITY);
    }
    *intent = agent.intent;
    return SCRAP_OK;
}

scrap_result scrap_rush_draw(const scrap_sim *sim, const scrap_rush_def *def, const scrap_rush *rush,
                             const scrap_senses *senses, const scrap_draw *draw) {
    sc_agent agent;
    scrap_rush_def kind;
    SC_TRY(sc_agent_begin(&agent, sim, senses));
    SC_TRY(read_rush(sim, def, &kind));
    SC_TRY(check_state(sim, rush));
    scrap_vec2 points[SCRAP_MAX_RUSH_NODES + 1] = {agent.senses.position};
    uint32_t left = rush->node_count - rush->next_node;
    memcpy(points + 1, rush->nodes + rush->next_node, left * sizeof *points);
    SC_TRY(scrap_path_draw(sim, points, left ? left + 1 : 0, draw));
    if (left == 0)
        return SCRAP_OK;
    /* Seen from the goal, the ring has the points that were tried. */
    scrap_ring_def ring = ring_of(&kind);
    agent.senses.position = points[left];
    return scrap_ring_draw(sim, &ring, &agent.senses, rush->center, draw);
}
