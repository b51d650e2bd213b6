/* A crowd's agents: their creation, wishes and status. */
#include "ai/crowd.h"

#include "base/draw.h"
#include "base/parts.h"

#include <scrapcore/body.h>

static const uint32_t wanted_color = 0x40E060FF;
static const uint32_t unwanted_color = 0xF04040FF;
static const uint32_t heading_color = 0xFFFFFFFF;

static const scrap_crowd_def default_crowd = {.max_agents = 1024};
static const scrap_wish default_wish = {.size = sizeof(scrap_wish), .pace = 1};
static const scrap_agent_def default_agent = {.radius = 0.5f,
                                              .speed = 2,
                                              .acceleration = 12,
                                              .turn_rate = 3,
                                              .urgency = 3,
                                              .look_ahead = 1.5f,
                                              .wall_weight = 1,
                                              .neighbour_weight = 1,
                                              .wander_turn = 3,
                                              .wander_rate = 0.5f};

static const scrap_field member_fields[] = {
    SCRAP_FIELD(sc_member, def, SCRAP_FIELD_U32),          SCRAP_FIELD(sc_member, wish, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_member, velocity, SCRAP_FIELD_F32),     SCRAP_FIELD(sc_member, wished, SCRAP_FIELD_F32),
    SCRAP_FIELD(sc_member, wander_angle, SCRAP_FIELD_F32), SCRAP_FIELD(sc_member, age, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_member, serial, SCRAP_FIELD_U32),       SCRAP_FIELD(sc_member, best, SCRAP_FIELD_U32),
    SCRAP_FIELD(sc_member, weights, SCRAP_FIELD_F32),
};

void scrap_crowd_def_init(scrap_crowd_def *def, size_t size) {
    sc_def_init(def, size, &default_crowd, sizeof default_crowd);
}

void scrap_agent_def_init(scrap_agent_def *def, size_t size) {
    sc_def_init(def, size, &default_agent, sizeof default_agent);
}

void scrap_wish_init(scrap_wish *wish, size_t size) {
    sc_def_init(wish, size, &default_wish, sizeof default_wish);
}

static scrap_result build(scrap_sim *sim, const scrap_crowd_def *def, scrap_crowd **made) {
    scrap_crowd *crowd = sc_own(sim, sizeof *crowd);
    if (!crowd)
        return SCRAP_ERROR_MEMORY;
    *crowd = (scrap_crowd){.sim = sim, .walls = sc_walls_of(def->world, def->wall_mask)};
    scrap_state_def members = SCRAP_STATE_DEF("agents", sc_member, member_fields);
    SC_TRY(scrap_pool_create(sim, &members, def->max_agents, &crowd->members));
    crowd->present = sc_own(sim, def->max_agents * sizeof(sc_member *));
    crowd->neighbours = sc_own(sim, def->max_agents * sizeof *crowd->neighbours);
    crowd->bucket_starts = sc_own(sim, (sc_bucket_count(def->max_agents) + 1) * sizeof *crowd->bucket_starts);
    if (!crowd->present || !crowd->neighbours || !crowd->bucket_starts)
        return SCRAP_ERROR_MEMORY;
    sc_setup_mix(sim, &def->wall_mask, sizeof def->wall_mask);
    *made = crowd;
    return SCRAP_OK;
}

scrap_result scrap_crowd_create(scrap_sim *sim, const scrap_crowd_def *def, scrap_crowd **crowd) {
    scrap_crowd_def own = default_crowd;
    SC_CREATE_BEGIN(sim, def, &own, crowd);
    SC_REQUIRE(sim, own.max_agents >= 1 && own.max_agents <= 1u << 24,
               "max_agents is %u; it must be 1 to 2^24.", own.max_agents);
    SC_REQUIRE(sim, !own.world || scrap_world_sim(own.world) == sim, "world is of another sim.");
    sc_setup mark = sc_setup_begin(sim);
    return sc_setup_end(sim, mark, build(sim, &own, crowd));
}

uint32_t scrap_crowd_count(const scrap_crowd *crowd) {
    return crowd ? scrap_pool_count(crowd->members) : 0;
}

static bool is_place(scrap_vec2 at) {
    return fabsf(at.x) <= SCRAP_MAX_DISTANCE && fabsf(at.y) <= SCRAP_MAX_DISTANCE;
}

static scrap_result check_pose(const scrap_sim *sim, scrap_vec2 position, float heading) {
    SC_REQUIRE(sim, is_place(position) && isfinite(heading),
               "position must be finite and within 1e6, and heading finite.");
    return SCRAP_OK;
}

static scrap_result read_def(const scrap_crowd *crowd, const scrap_agent_def *def, scrap_agent_def *into) {
    const scrap_sim *sim = crowd->sim;
    *into = default_agent;
    SC_TRY(SC_DEF_READ(sim, def, into));
    SC_REQUIRE_RANGE(sim, into, radius, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, speed, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, acceleration, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, turn_rate, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, urgency, 1, 1e4f);
    SC_REQUIRE_RANGE(sim, into, look_ahead, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, wall_weight, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, neighbour_weight, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, wander_turn, 0, 1e4f);
    SC_REQUIRE_RANGE(sim, into, wander_rate, 0, 1e4f);
    if (!SCRAP_ID_IS_NULL(into->body) && !scrap_body_exists(crowd->walls.world, into->body))
        return SC_FAIL(sim, SCRAP_ERROR_STALE_HANDLE, "body is destroyed, or the crowd has no world.");
    return check_pose(sim, into->position, into->heading);
}

static sc_member *find(const scrap_crowd *crowd, scrap_agent_id agent) {
    return crowd ? scrap_pool_get(crowd->members, SC_ITEM(agent)) : NULL;
}

static scrap_result reach(const scrap_crowd *crowd, scrap_agent_id agent, sc_member **member) {
    SC_REQUIRE(NULL, crowd, "crowd is NULL.");
    *member = find(crowd, agent);
    return *member ? SCRAP_OK : SC_FAIL(crowd->sim, SCRAP_ERROR_STALE_HANDLE, "agent is null or destroyed.");
}

static void place(const scrap_crowd *crowd, sc_member *member, scrap_vec2 position, float heading) {
    scrap_agent_def *def = &member->def;
    def->position =
        SCRAP_ID_IS_NULL(def->body) ? position : scrap_body_position(crowd->walls.world, def->body);
    def->heading = member->wander_angle = scrap_wrap_angle(heading);
}

scrap_result scrap_agent_create(scrap_crowd *crowd, const scrap_agent_def *def, scrap_agent_id *agent) {
    if (agent)
        *agent = (scrap_agent_id){0};
    SC_REQUIRE(NULL, crowd, "crowd is NULL.");
    scrap_agent_def own;
    SC_TRY(read_def(crowd, def, &own));
    scrap_item_id id;
    SC_TRY(scrap_pool_add(crowd->members, &id));
    sc_member *member = scrap_pool_get(crowd->members, id);
    *member = (sc_member){.def = own, .wish = default_wish, .serial = id.serial};
    place(crowd, member, own.position, own.heading);
    if (agent)
        *agent = (scrap_agent_id){id.index, id.serial};
    return SCRAP_OK;
}

scrap_result scrap_agent_destroy(scrap_crowd *crowd, scrap_agent_id agent) {
    sc_member *member;
    SC_TRY(reach(crowd, agent, &member));
    return scrap_pool_remove(crowd->members, SC_ITEM(agent));
}

bool scrap_agent_exists(const scrap_crowd *crowd, scrap_agent_id agent) {
    return find(crowd, agent) != NULL;
}

bool scrap_agent_next(const scrap_crowd *crowd, scrap_agent_id *agent) {
    return crowd && agent && sc_pool_walk(crowd->members, &agent->index, &agent->serial);
}

scrap_result scrap_agent_tune(scrap_crowd *crowd, scrap_agent_id agent, const scrap_agent_def *def) {
    sc_member *member;
    scrap_agent_def own;
    SC_TRY(reach(crowd, agent, &member));
    SC_TRY(read_def(crowd, def, &own));
    own.position = member->def.position;
    own.heading = member->def.heading;
    member->def = own;
    return SCRAP_OK;
}

scrap_result scrap_agent_set_pose(scrap_crowd *crowd, scrap_agent_id agent, scrap_vec2 position,
                                  float heading) {
    sc_member *member;
    SC_TRY(reach(crowd, agent, &member));
    SC_TRY(check_pose(crowd->sim, position, heading));
    place(crowd, member, position, heading);
    return SCRAP_OK;
}

scrap_result scrap_agent_set_wish(scrap_crowd *crowd, scrap_agent_id agent, const scrap_wish *wish) {
    sc_member *member;
    scrap_wish own = default_wish;
    SC_TRY(reach(crowd, agent, &member));
    SC_TRY(SC_DEF_READ(crowd->sim, wish, &own));
    SC_REQUIRE(crowd->sim, own.type <= SCRAP_WISH_MANUAL, "type is no scrap_wish_type.");
    SC_REQUIRE(crowd->sim, is_place(own.point) && is_place(own.bias),
               "point and bias must be finite and within 1e6.");
    SC_REQUIRE_RANGE(crowd->sim, &own, distance, 0, 1e4f);
    SC_REQUIRE_RANGE(crowd->sim, &own, pace, 0, 1e4f);
    member->wish = own;
    return SCRAP_OK;
}

void scrap_agent_get_status_sized(const scrap_crowd *crowd, scrap_agent_id agent, scrap_agent_status *status,
                                  size_t size) {
    const sc_member *member = find(crowd, agent);
    scrap_agent_status own = {0};
    if (member) {
        own = (scrap_agent_status){.user = member->def.user,
                                   .position = member->def.position,
                                   .velocity = member->velocity,
                                   .wished = member->wished,
                                   .heading = member->def.heading,
                                   .best = member->best};
        memcpy(own.weights, member->weights, sizeof own.weights);
    }
    if (status)
        sc_copy_out(status, size, &own, sizeof own);
}

static void draw_spoke(const scrap_draw *pen, const scrap_agent_def *def, scrap_vec2 way, float weight,
                       uint32_t color) {
    scrap_vec2 edge = v2_add_scaled(def->position, way, def->radius);
    pen->line(pen->user, edge, v2_add_scaled(edge, way, scrap_min(fabsf(weight), 1.5f) * def->radius * 1.5f),
              color);
}

scrap_result scrap_crowd_draw(const scrap_crowd *crowd, const scrap_draw *draw) {
    SC_REQUIRE(NULL, crowd, "crowd is NULL.");
    scrap_draw pen;
    SC_TRY(sc_draw_read(crowd->sim, draw, &pen));
    for (scrap_item_id id = {0}; (pen.flags & SCRAP_DRAW_AI) && scrap_pool_next(crowd->members, &id);) {
        const sc_member *member = scrap_pool_get(crowd->members, id);
        bool steers = false;
        for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++) {
            float weight = member->weights[i];
            if (weight != 0)
                draw_spoke(&pen, &member->def, sc_directions[i], weight,
                           weight > 0 ? wanted_color : unwanted_color);
            steers |= weight != 0;
        }
        if (steers)
            draw_spoke(&pen, &member->def, scrap_vec2_from_angle(member->def.heading), 1.5f, heading_color);
    }
    return SCRAP_OK;
}
