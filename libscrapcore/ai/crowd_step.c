/* From wishes to weights to motion. */
#include "ai/crowd.h"

#include <scrapcore/body.h>
#include <scrapcore/noise.h>
#include <scrapcore/steer.h>

/* The length of the opposite wish that one direction's danger adds. A wall at touch fills seven directions,
 * and so outweighs the wish twice over. */
static const float repulsion = 0.5f;

/* Settles a tie, as when it heads squarely at a wall, in favour of the way that it already leans. */
static const float persistence = 0.02f;

/* Metres off its distance at which an agent that keeps one heads straight in or out. */
static const float distance_band = 1.5f;

typedef struct aim {
    scrap_vec2 way;
    float speed, look_ahead;
    bool wanders;
} aim;

static float noise_of(const scrap_crowd *crowd, const sc_member *member, float seconds, float rate) {
    /* Rows two apart share no lattice point. */
    float row = (float)(member->serial % 1024) * 2 + 0.5f;
    uint64_t seed = scrap_sim_seed(crowd->sim) + member->serial / 1024;
    return scrap_noise2(seed, (float)member->age * seconds * rate + 0.25f, row);
}

static aim aim_of(const scrap_crowd *crowd, sc_member *member, float seconds) {
    const scrap_agent_def *def = &member->def;
    const scrap_wish *wish = &member->wish;
    scrap_vec2 offset = v2_sub(wish->point, def->position), towards = v2_normalize(offset);
    float distance = v2_length(offset);
    aim a = {towards, def->speed * wish->pace, def->look_ahead, false};
    if (wish->type == SCRAP_WISH_SEEK || wish->type == SCRAP_WISH_ARRIVE) {
        /* What lies beyond the goal is not in the way. */
        a.look_ahead = scrap_min(a.look_ahead, distance - def->radius);
        float left = distance - wish->distance - 0.01f;
        /* Slow enough to stop, and to turn inside the way that is left. */
        if (wish->type == SCRAP_WISH_ARRIVE)
            a.speed = scrap_steer_arrival_speed(left, scrap_min(a.speed, distance * def->turn_rate / 2),
                                                def->acceleration / 2);
    } else if (wish->type == SCRAP_WISH_KEEP_DISTANCE) {
        float inwards = scrap_clamp((distance - wish->distance) / distance_band, -1, 1);
        float side = noise_of(crowd, member, seconds, def->wander_rate / 4) < 0 ? -1 : 1;
        a.way =
            v2_add_scaled(v2_scale(towards, inwards), v2_perp(towards), side * sqrtf(1 - inwards * inwards));
    } else if (wish->type == SCRAP_WISH_FLEE && (wish->distance == 0 || distance < wish->distance)) {
        a.way = v2_neg(towards);
    } else if (wish->type == SCRAP_WISH_STAND) {
        a = (aim){0};
    } else {
        member->wander_angle +=
            noise_of(crowd, member, seconds, def->wander_rate) * def->wander_turn * seconds;
        a.way = scrap_vec2_from_angle(member->wander_angle);
        a.wanders = true;
    }
    a.way = v2_add(a.way, wish->bias);
    return a;
}

/* Returns the greatest danger. Weights are cosines, so the opposite wishes can be summed first. */
static float weigh(sc_member *member, const sc_view *view) {
    /* In a heap every direction is taken and the opposite wishes cancel, so the way out has a wish of its
     * own. */
    scrap_vec2 sum =
        v2_add_scaled(member->wished, v2_normalize(view->way_out), 2 * member->def.neighbour_weight);
    float worst = 0;
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++) {
        sum = v2_add_scaled(sum, sc_directions[i], -repulsion * view->dangers[i]);
        worst = scrap_max(worst, view->dangers[i]);
    }
    scrap_vec2 lean = v2_scale(scrap_vec2_from_angle(member->def.heading), persistence);
    float best = -INFINITY;
    for (uint32_t i = 0; i < SCRAP_CROWD_DIRECTIONS; i++) {
        member->weights[i] = v2_dot(sc_directions[i], sum) - view->dangers[i];
        float score = member->weights[i] + v2_dot(sc_directions[i], lean);
        member->best = score > best ? i : member->best;
        best = scrap_max(best, score);
    }
    return worst;
}

static float turned(float angle, float towards, float most) {
    return scrap_wrap_angle(angle + scrap_clamp(scrap_wrap_angle(towards - angle), -most, most));
}

static void turn(sc_member *member, float seconds) {
    scrap_agent_def *def = &member->def;
    const float sector = SCRAP_TAU / SCRAP_CROWD_DIRECTIONS;
    uint32_t facing = (uint32_t)scrap_round_to_int(def->heading / sector) % SCRAP_CROWD_DIRECTIONS;
    float rate = def->turn_rate * (member->weights[facing] < 0 ? def->urgency : 1);
    def->heading = turned(def->heading, (float)member->best * sector, rate * seconds);
}

static void move(const scrap_crowd *crowd, sc_member *member, bool near_wall, float seconds) {
    scrap_agent_def *def = &member->def;
    if (!SCRAP_ID_IS_NULL(def->body)) {
        scrap_body_set_velocity(crowd->walls.world, def->body, member->velocity);
        return;
    }
    scrap_vec2 step = v2_scale(member->velocity, seconds);
    scrap_hit hit;
    bool is_long = v2_dot(step, step) > def->radius * def->radius / 4;
    if (is_long && sc_walls_sweep(&crowd->walls, def->position, step, def->radius, &hit))
        step = v2_scale(step, hit.fraction);
    scrap_vec2 to = v2_add(def->position, step);
    if (near_wall)
        to = sc_walls_push_out(&crowd->walls, to, def->radius);
    def->position = v2(scrap_clamp(to.x, -SCRAP_MAX_DISTANCE, SCRAP_MAX_DISTANCE),
                       scrap_clamp(to.y, -SCRAP_MAX_DISTANCE, SCRAP_MAX_DISTANCE));
}

static void steer(scrap_crowd *crowd, sc_member *member, float seconds) {
    scrap_agent_def *def = &member->def;
    aim a = aim_of(crowd, member, seconds);
    sc_view view = sc_crowd_look(crowd, member, a.look_ahead);
    member->age++;
    member->wished = a.way;
    float danger = weigh(member, &view);
    if (view.overlaps && member->wish.type == SCRAP_WISH_STAND)
        a.speed = def->speed * member->wish.pace;
    if (a.speed > 0)
        turn(member, seconds);
    /* A wanderer that is turned aside takes up the new course, and does not press on at the wall. */
    member->wander_angle = a.wanders ? turned(member->wander_angle, def->heading,
                                              scrap_min(4 * danger, 1) * def->turn_rate * seconds)
                                     : def->heading;
    scrap_vec2 change = v2_sub(v2_scale(scrap_vec2_from_angle(def->heading), a.speed), member->velocity);
    member->velocity = v2_add(member->velocity, scrap_vec2_limit(change, def->acceleration * seconds));
    move(crowd, member, view.near_wall, seconds);
}

/* False if its body is out of the world. */
static bool follow_body(const scrap_world *world, sc_member *member) {
    scrap_body_id body = member->def.body;
    if (SCRAP_ID_IS_NULL(body))
        return true;
    if (!scrap_body_exists(world, body) || (scrap_body_flags(world, body) & SCRAP_BODY_DISABLED))
        return false;
    member->def.position = scrap_body_position(world, body);
    member->velocity = scrap_body_velocity(world, body);
    return true;
}

/* Agents are steered in the order of the index, which leaps about a pool too large for the cache. */
static void prefetch(const sc_member *member) {
    for (size_t offset = 0; offset < sizeof *member; offset += 64)
        SC_PREFETCH((const char *)member + offset);
    SC_PREFETCH(&member->weights[SCRAP_CROWD_DIRECTIONS - 1]);
}

scrap_result scrap_crowd_step(scrap_crowd *crowd) {
    SC_REQUIRE(NULL, crowd, "crowd is NULL.");
    SC_TRY(SC_IN_TICK(crowd->sim));
    crowd->present_count = 0;
    for (scrap_item_id id = {0}; scrap_pool_next(crowd->members, &id);) {
        sc_member *member = scrap_pool_get(crowd->members, id);
        bool is_present = follow_body(crowd->walls.world, member);
        if (is_present)
            crowd->present[crowd->present_count++] = member;
        if (!is_present || member->wish.type == SCRAP_WISH_MANUAL) {
            memset(member->weights, 0, sizeof member->weights);
            member->wished = v2(0, 0);
        }
    }
    sc_crowd_index(crowd);
    float seconds = scrap_sim_tick_seconds(crowd->sim);
    for (uint32_t i = 0; i < crowd->present_count; i++) {
        sc_member *member = crowd->neighbours[i].member;
        if (i + 2 < crowd->present_count)
            prefetch(crowd->neighbours[i + 2].member);
        if (member->wish.type != SCRAP_WISH_MANUAL)
            steer(crowd, member, seconds);
    }
    return SCRAP_OK;
}
