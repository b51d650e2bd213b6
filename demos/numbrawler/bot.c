/* Plays Numbrawler by the solver's hint: it strips the enemy to throw, lines up, and keeps out of harm's way.
 * It has no memory, so the same state always gives the same input. */
#include "rules/parts.h"

#include <math.h>

enum {
    RESTART_AFTER_TICKS = 120,
    /* Up to this many enemies it plays for an empty field, and takes no throw that would spoil one. */
    TIDY_FIELD = 6
};

static void aim_at(const numb_game *game, scrap_vec2 point, numb_input *input) {
    float angle = numb_angle_to(game->pem->position, point);
    input->aim = (uint16_t)scrap_round_to_int(angle / SCRAP_TAU * 65536);
    input->reach = (uint8_t)scrap_clamp(8 * scrap_vec2_distance(game->pem->position, point), 1, 255);
}

static bool spoils_field(const numb_game *game, const numb_lock *lock) {
    if (game->run->missing_rank || (scrap_pool_count(game->enemies) > TIDY_FIELD && !game->run->rest_ticks))
        return false;
    uint32_t ranks[NUMB_MAX_ENEMIES] = {lock->result}, count = lock->result > 0;
    NUMB_FOR_FOES (foe, game) {
        if (!SCRAP_ID_EQUAL(foe->id, lock->enemy) && !SCRAP_ID_EQUAL(foe->id, lock->struck))
            ranks[count++] = foe->shown.rank;
    }
    scrap_rank_verdict verdict;
    return scrap_ranks_solve(game->sim, ranks, count, NUMB_MAX_RANK, &verdict, NULL) || verdict.missing;
}

static bool would_be_parried(const numb_foe *struck, scrap_vec2 from) {
    float off = fabsf(scrap_wrap_angle(numb_angle_to(struck->shown.position, from) - struck->shown.heading));
    return numb_guards(struck, from) || (struck->shown.rank == NUMB_GHOST && struck->temper == NUMB_FIERCE &&
                                         struck->shown.pose != NUMB_DIZZY && off < NUMB_GHOST_HALF_ANGLE);
}

static bool try_throw(numb_game *game, numb_input *input) {
    NUMB_FOR_FOES (foe, game) {
        if (foe->shown.pose == NUMB_THROWN)
            return false;
    }
    NUMB_FOR_FOES (foe, game) {
        if (foe->shown.shields > 0 || !numb_is_solid(foe))
            continue;
        aim_at(game, foe->shown.position, input);
        numb_lock lock = numb_lock_for(game, (float)input->aim * (SCRAP_TAU / 65536), input->reach);
        const numb_foe *struck = scrap_pool_get(game->enemies, lock.struck);
        if (struck && !spoils_field(game, &lock) && !would_be_parried(struck, lock.position)) {
            input->buttons = game->backstage->buttons & NUMB_HOOK ? 0 : NUMB_HOOK;
            return true;
        }
    }
    return false;
}

static bool is_in_sight(const numb_game *game, scrap_vec2 point) {
    float distance = scrap_vec2_distance(game->pem->position, point);
    return numb_free_run(game, game->pem->position, scrap_vec2_direction(game->pem->position, point), 0.2f,
                         distance) >= distance;
}

static void shoot(const numb_game *game, const numb_foe *wanted, numb_input *input) {
    const numb_foe *best = NULL;
    float least = INFINITY;
    NUMB_FOR_FOES (foe, game) {
        float distance = foe == wanted ? 0 : scrap_vec2_distance(game->pem->position, foe->shown.position);
        /* Fire also keeps a sniper's shields from growing back. */
        bool needs_fire = foe->shown.shields > 0 || (foe == wanted && foe->shown.rank == NUMB_SNIPER);
        if (distance < least && needs_fire && numb_is_solid(foe) && !numb_guards(foe, game->pem->position) &&
            is_in_sight(game, foe->shown.position)) {
            least = distance;
            best = foe;
        }
    }
    if (best) {
        aim_at(game, scrap_intercept(game->pem->position, 26, best->shown.position, best->shown.velocity),
               input);
        input->buttons = NUMB_FIRE;
    }
}

/* A place on the line of the two: between them, or beyond the one to be struck. */
static scrap_vec2 throwing_place(const numb_game *game, const numb_foe *thrown, const numb_foe *struck) {
    scrap_vec2 a = thrown->shown.position, b = struck->shown.position, way = scrap_vec2_direction(a, b);
    float apart = scrap_vec2_distance(a, b);
    if (thrown->shown.rank == NUMB_KING && thrown->shown.shields > 0)
        return scrap_vec2_add_scaled(a, scrap_vec2_direction(a, game->pem->position), 3.6f);
    if (apart > 5.5f) {
        float along = scrap_vec2_dot(scrap_vec2_sub(game->pem->position, a), way);
        return scrap_vec2_add_scaled(a, way, scrap_clamp(along, 2.7f, scrap_min(apart - 2.7f, 9)));
    }
    /* It takes the nearer end, unless only the one to be thrown is ready. */
    scrap_vec2 beyond = scrap_vec2_add_scaled(b, way, 3.5f), before = scrap_vec2_add_scaled(a, way, -3.5f);
    if (thrown->shown.shields == 0 && struck->shown.shields > 0)
        return beyond;
    return scrap_vec2_distance(game->pem->position, beyond) < scrap_vec2_distance(game->pem->position, before)
               ? beyond
               : before;
}

static scrap_vec2 next_waypoint(numb_game *game, scrap_vec2 goal) {
    goal = scrap_v2(scrap_clamp(goal.x, 2, NUMB_WIDTH - 2), scrap_clamp(goal.y, 2, NUMB_HEIGHT - 2));
    if (is_in_sight(game, goal))
        return goal;
    scrap_path_def def = scrap_default_path();
    def.flags = SCRAP_PATH_SMOOTH;
    def.start = game->pem->position;
    def.goal = goal;
    def.agent_size = 2;
    def.snap = 4;
    scrap_path path = {0};
    scrap_vec2 points[2];
    return !scrap_path_find(game->grid, &def, &path, points, 2) && path.count == 2 ? points[1] : goal;
}

/* How deep a point is inside the margin of something that sweeps from `from` by `sweep`. */
static float peril(scrap_vec2 point, scrap_vec2 from, scrap_vec2 sweep, float margin) {
    float square = scrap_vec2_dot(sweep, sweep);
    float along = square > 0 ? scrap_vec2_dot(scrap_vec2_sub(point, from), sweep) / square : 0;
    float depth =
        margin - scrap_vec2_distance(point, scrap_vec2_add_scaled(from, sweep, scrap_clamp(along, 0, 1)));
    return depth > 0 ? depth * (1 + depth) : 0;
}

static float peril_of_foe(const numb_foe *foe, scrap_vec2 point) {
    const numb_enemy *shown = &foe->shown;
    bool attacks = shown->pose == NUMB_WINDING_UP || shown->pose == NUMB_ATTACKING;
    scrap_vec2 from = shown->position, sweep = scrap_vec2_scale(shown->velocity, 0.5f);
    float margin = numb_radius(foe) + (numb_is_harmful(foe) ? 1.7f : 0.9f);
    if (foe->mind.rush.node_count > 0 && shown->pose != NUMB_RECOVERING)
        return peril(point, foe->mind.rush.nodes[foe->mind.rush.node_count - 1], scrap_v2(0, 0), 2.8f);
    if (attacks && shown->rank == NUMB_KING)
        margin = NUMB_STOMP_RANGE + 1.2f;
    bool has_lane =
        shown->rank == NUMB_SNIPER || (shown->rank >= NUMB_BOULDER && shown->rank <= NUMB_DUELLIST);
    if (has_lane && shown->pose == NUMB_ATTACKING)
        sweep = scrap_vec2_scale(scrap_vec2_from_angle(shown->heading),
                                 shown->rank == NUMB_SNIPER ? NUMB_WIDTH : 8);
    return peril(point, from, sweep, margin);
}

static float peril_at(const numb_game *game, scrap_vec2 point) {
    float sum = 0;
    NUMB_FOR_FOES (foe, game)
        sum += foe->temper == NUMB_FIERCE ? peril_of_foe(foe, point) : 0;
    for (scrap_projectile_id id = {0}; scrap_projectile_next(game->shots, &id);) {
        scrap_projectile_status shot = scrap_projectile_get_status(game->shots, id);
        if (shot.user != NUMB_SHOT_PEM)
            sum += 2 * peril(point, shot.position, scrap_vec2_scale(shot.velocity, 0.6f), 1.1f);
    }
    return sum;
}

static void walk(const numb_game *game, scrap_vec2 goal, numb_input *input) {
    const float stride = 0.8f;
    scrap_vec2 from = game->pem->position;
    float least = scrap_vec2_distance(from, goal) + 2 * peril_at(game, from);
    for (uint32_t i = 0; i < 12; i++) {
        scrap_vec2 way = scrap_vec2_from_angle((float)i * SCRAP_TAU / 12);
        scrap_vec2 to = scrap_vec2_add_scaled(from, way, stride);
        float cost = scrap_vec2_distance(to, goal) + 2 * peril_at(game, to);
        if (cost < least && numb_free_run(game, from, way, NUMB_PEM_RADIUS - 0.05f, stride) >= stride) {
            least = cost;
            input->move_x = scrap_axis_pack(way.x);
            input->move_y = scrap_axis_pack(way.y);
        }
    }
}

void numb_bot_play(numb_game *game, numb_input *input) {
    if (game->run->over_ticks) {
        input->buttons = game->run->over_ticks > RESTART_AFTER_TICKS ? NUMB_RESTART : 0;
        return;
    }
    scrap_item_id thrown_id = {0}, struck_id = {0};
    numb_find_hint(game, &thrown_id, &struck_id);
    const numb_foe *thrown = scrap_pool_get(game->enemies, thrown_id),
                   *struck = scrap_pool_get(game->enemies, struck_id);
    scrap_vec2 middle = {NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f};
    walk(game, next_waypoint(game, thrown && struck ? throwing_place(game, thrown, struck) : middle), input);
    aim_at(game, thrown ? thrown->shown.position : middle, input);
    if (game->backstage->fling.mode != SCRAP_FLING_READY || !try_throw(game, input))
        shoot(game, thrown, input);
}
