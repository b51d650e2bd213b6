/* Plays as a person at a screen would. It follows the level's route, each goal in its own way, and shoots at
 * what it sees. An arena's route is a loop. */
#include "rules/parts.h"

#include <stdlib.h>

enum {
    PATIENCE_TICKS = 20 * KIT_TICK_RATE,
    RESTART_TICKS = 2 * KIT_TICK_RATE
};

static const float turn_rate = 7;
static const float fighting_range = 30;

struct hell_bot {
    uint32_t level_ticks; /* As last seen, to notice a new level. */
    uint64_t setbacks;    /* Falls and deaths, likewise. */
    uint32_t goal, goal_ticks;
    bool has_done_it; /* The goal's own move: the rest is a walk. */
    bool was_jumping;
    float yaw, pitch; /* In the room. */
};

/* One tick's knowledge and wishes. */
typedef struct plan {
    hell_game *game;
    hell_bot *bot;
    const hell_piece *goal;
    scrap_character_status self;
    scrap_vec3 eye, move, gaze;
    bool jump, hook, fire, must_aim, arrived;
} plan;

hell_bot *hell_bot_create(void) {
    hell_bot *bot = calloc(1, sizeof *bot);
    if (bot)
        bot->level_ticks = UINT32_MAX;
    return bot;
}

static void take_goal_after(hell_game *game, uint32_t piece) {
    const hell_level *level = hell_level_of(game);
    hell_bot *bot = game->bot;
    bot->goal = piece;
    for (uint32_t tried = 0; tried < level->count; tried++) {
        bot->goal = (bot->goal + 1) % level->count;
        if (level->pieces[bot->goal].kind == HELL_PIECE_ROUTE)
            break;
    }
    bot->goal_ticks = 0;
    bot->has_done_it = false;
}

static scrap_vec3 level_offset(const plan *now, scrap_vec3 point) {
    return hell_level_part(scrap_vec3_sub(point, now->self.position));
}

static bool is_grounded(const plan *now) {
    return now->self.movement == SCRAP_MOVEMENT_GROUNDED;
}

static bool has_floor(const plan *now, scrap_vec3 way, float ahead) {
    scrap_vec3 from =
        hell_above(scrap_vec3_add_scaled(now->self.position, scrap_vec3_normalize(way), ahead), 1.2f);
    return scrap_scene_cast_sphere(now->game->scene, from, 0.15f, scrap_v3(0, -1.8f, 0), HELL_SEEN, NULL);
}

static bool is_blocked(const plan *now, scrap_vec3 way) {
    scrap_hit3 hit;
    scrap_vec3 from = hell_above(now->self.position, 0.7f);
    scrap_vec3 to = scrap_vec3_add_scaled(from, scrap_vec3_normalize(way), 0.6f);
    return scrap_scene_cast_ray(now->game->scene, from, to, HELL_SEEN, &hit) && hit.normal.y < 0.5f;
}

static void head_for(plan *now, scrap_vec3 point, bool leaps) {
    scrap_vec3 offset = level_offset(now, point);
    now->move = scrap_vec3_normalize(offset);
    if (is_grounded(now)) {
        now->jump = is_blocked(now, offset) || (leaps && !has_floor(now, offset, 0.3f));
    } else if (now->self.movement == SCRAP_MOVEMENT_IN_AIR && now->self.position.y > point.y) {
        scrap_vec3 wanted = scrap_vec3_limit(scrap_vec3_scale(offset, 4), 8);
        now->move = scrap_vec3_limit(scrap_vec3_sub(wanted, hell_level_part(now->self.velocity)), 1);
    }
}

static void walk(plan *now, bool leaps) {
    head_for(now, now->goal->at, leaps);
    now->arrived = is_grounded(now) && scrap_vec3_length(level_offset(now, now->goal->at)) < 0.8f &&
                   fabsf(now->goal->at.y - now->self.position.y) < 1.5f;
}

/* Meets the wall at `to`, runs along it, and jumps off for the goal. */
static void run_wall(plan *now) {
    bool is_on_it = now->self.movement == SCRAP_MOVEMENT_WALL_TOUCH;
    scrap_vec3 aim = level_offset(now, now->goal->to), onwards = level_offset(now, now->goal->at);
    if (!is_on_it) {
        now->move = scrap_vec3_normalize(aim);
        now->jump = is_grounded(now) && !has_floor(now, aim, 0.4f);
        return;
    }
    scrap_vec3 along = scrap_vec3_flatten(onwards, now->self.normal);
    bool is_low = now->self.position.y < now->goal->at.y + 0.6f;
    now->move = scrap_vec3_normalize(
        scrap_vec3_add_scaled(scrap_vec3_normalize(along), now->self.normal, is_low ? -0.7f : -0.2f));
    now->gaze = along;
    now->jump = now->arrived = scrap_vec3_length(along) < 5;
}

static void use_hook(plan *now) {
    scrap_vec3 rope = scrap_vec3_sub(now->goal->to, now->eye);
    if (now->self.grapple == SCRAP_GRAPPLE_IDLE) {
        scrap_quat head =
            scrap_rig_pose(&now->game->player->rig, SCRAP_RIG_HEAD, now->self.position).rotation;
        now->must_aim = true;
        now->hook = scrap_vec3_angle(hell_forward(head), rope) < 0.015f;
    } else {
        now->bot->has_done_it = now->self.grapple_ticks > 10 && scrap_vec3_length(now->self.velocity) < 0.5f;
        now->hook = !now->bot->has_done_it;
    }
    now->gaze = rope;
}

static void grind(plan *now) {
    if (now->self.movement != HELL_GRINDING) {
        head_for(now, now->goal->to, true);
        return;
    }
    now->bot->has_done_it = true;
}

/* Goes on only where there is a floor, and so waits for a lift and waits on it. */
static void ride(plan *now) {
    walk(now, false);
    now->jump = false;
    if (!has_floor(now, now->move, 0.7f) || !has_floor(now, now->move, 1.2f))
        now->move = scrap_v3(0, 0, 0);
}

/* Paces about the goal until nothing lives within its `value`. */
static void fight(plan *now) {
    float sway = scrap_sin((float)now->bot->goal_ticks * 0.04f);
    head_for(now, scrap_vec3_add(now->goal->at, scrap_v3(2.5f * sway, 0, 0)), false);
    now->arrived = true;
    for (scrap_item_id id = {0}; scrap_pool_next(now->game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(now->game->enemies, id);
        now->arrived &= scrap_vec3_distance(enemy->position, now->goal->at) > now->goal->value;
    }
}

static void pursue_goal(plan *now) {
    now->gaze = scrap_vec3_sub(hell_above(now->goal->at, HELL_EYE_HEIGHT), now->eye);
    if (scrap_vec3_length(hell_level_part(now->gaze)) < 1.5f || now->self.movement == HELL_GRINDING)
        now->gaze = now->self.velocity;
    hell_way way = now->bot->has_done_it ? HELL_WAY_WALK : now->goal->variant;
    if (now->bot->has_done_it && now->goal->variant == HELL_WAY_HOOK &&
        now->self.position.y > now->goal->to.y - 3)
        return; /* It drops clear first, or it would climb what it hooked. */
    if (way == HELL_WAY_WALL_RUN)
        run_wall(now);
    else if (way == HELL_WAY_HOOK)
        use_hook(now);
    else if (way == HELL_WAY_GRIND)
        grind(now);
    else if (way == HELL_WAY_RIDE)
        ride(now);
    else if (way == HELL_WAY_FIGHT)
        fight(now);
    else
        walk(now, way == HELL_WAY_JUMP);
}

static const hell_enemy *worst_threat(const plan *now) {
    const hell_enemy *worst = NULL;
    float least = fighting_range;
    for (scrap_item_id id = {0}; scrap_pool_next(now->game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(now->game->enemies, id);
        float distance = scrap_vec3_distance(enemy->position, now->eye);
        if (distance < least && enemy->arrival_ticks == 0 &&
            hell_can_see(now->game, now->eye, enemy->position)) {
            least = distance;
            worst = enemy;
        }
    }
    return worst;
}

static void look(plan *now) {
    hell_bot *bot = now->bot;
    const hell_enemy *threat = now->must_aim ? NULL : worst_threat(now);
    if (threat)
        now->gaze = scrap_vec3_sub(
            scrap_intercept3(now->eye, HELL_SHOT_SPEED, threat->position, threat->velocity), now->eye);
    float level = scrap_vec3_length(hell_level_part(now->gaze));
    if (level < 0.1f)
        return;
    float pitch = scrap_atan2(now->gaze.y, level);
    if (!threat && !now->must_aim)
        pitch = scrap_clamp(pitch, -0.3f, 0.6f);
    scrap_vec2 error = scrap_v2(
        scrap_wrap_angle(scrap_atan2(-now->gaze.x, -now->gaze.z) - now->game->player->rig.yaw - bot->yaw),
        pitch - bot->pitch);
    scrap_vec2 turn =
        scrap_vec2_limit(scrap_vec2_scale(error, threat ? 0.6f : 0.2f), turn_rate * HELL_TICK_SECONDS);
    bot->yaw = scrap_wrap_angle(bot->yaw + turn.x);
    bot->pitch += turn.y;
    now->fire = threat && scrap_vec2_length(error) * scrap_vec3_length(now->gaze) < 1.2f;
}

static void press(const plan *now, hell_input *input) {
    hell_bot *bot = now->bot;
    hell_pose_for_screen(now->game, bot->yaw, bot->pitch, &input->rig);
    scrap_rig_hand *blaster = &input->rig.hands[SCRAP_RIG_RIGHT], *hook = &input->rig.hands[SCRAP_RIG_LEFT];
    scrap_vec3 stick =
        scrap_quat_unapply(scrap_quat_from_euler(now->game->player->rig.yaw + bot->yaw, 0, 0), now->move);
    hook->stick[0] = scrap_axis_pack(stick.x);
    hook->stick[1] = scrap_axis_pack(-stick.z);
    hook->buttons = now->hook ? SCRAP_RIG_GRIP | SCRAP_RIG_TRIGGER : 0;
    bot->was_jumping = now->jump && !bot->was_jumping;
    blaster->buttons =
        (uint16_t)((now->fire ? SCRAP_RIG_TRIGGER : 0) | (bot->was_jumping ? SCRAP_RIG_PRIMARY : 0));
}

/* After a blast or a slip: the nearest goal that a plain walk leads to. */
static void find_route_again(plan *now) {
    const hell_level *level = hell_level_of(now->game);
    float least = INFINITY;
    uint32_t lost = now->bot->goal;
    take_goal_after(now->game, lost);
    for (uint32_t i = 1; i < level->count; i++) {
        const hell_piece *piece = &level->pieces[i];
        if (piece->kind != HELL_PIECE_ROUTE || piece->variant != HELL_WAY_WALK || i == lost)
            continue;
        float cost = scrap_vec3_distance(piece->at, now->self.position) +
                     4 * fabsf(piece->at.y - now->self.position.y);
        if (cost < least) {
            least = cost;
            now->bot->goal = i;
        }
    }
}

void hell_bot_play(hell_game *game, hell_input *input) {
    hell_bot *bot = game->bot;
    const hell_run *run = game->run;
    uint64_t setbacks = run->counts[HELL_COUNT_FALL] + run->counts[HELL_COUNT_DEATH];
    if (run->level_ticks < bot->level_ticks || setbacks != bot->setbacks || run->phase != HELL_PLAYING)
        take_goal_after(game, run->checkpoint);
    bot->level_ticks = run->level_ticks;
    bot->setbacks = setbacks;
    if (run->phase == HELL_GAME_OVER && run->phase_ticks >= RESTART_TICKS)
        input->command = HELL_COMMAND_RESTART;

    plan now = {.game = game,
                .bot = bot,
                .self = hell_player_status(game),
                .eye = hell_above(game->player->feet, HELL_EYE_HEIGHT)};
    now.goal = &hell_level_of(game)->pieces[bot->goal];
    if (run->phase == HELL_PLAYING) {
        if (now.goal->kind == HELL_PIECE_ROUTE)
            pursue_goal(&now);
        look(&now);
    }
    press(&now, input);
    if (now.arrived)
        take_goal_after(game, bot->goal);
    else if (++bot->goal_ticks > PATIENCE_TICKS)
        find_route_again(&now);
}
