/* The player: flight, size and the one action. */
#include "parts.h"

#define GRACE_SECONDS 1.5f
#define TILT_PER_SPEED 0.07f
#define BEATS_PER_SECOND 2.2f

scrap_result wick_create_moth(wick_game *game) {
    wick_moth *moth = &game->run->moth;
    *moth = (wick_moth){.position = {-5.5f, 0.5f}, .previous = {-5.5f, 0.5f}, .scale = 1};
    scrap_result result =
        wick_make_body(game, 0, moth->position, scrap_circle(WICK_MOTH_RADIUS), WICK_MOTH_SHAPE, &moth->body);
    if (result == SCRAP_OK)
        result = scrap_sheet_create(game->stats, 0, &moth->sheet);
    if (result == SCRAP_OK)
        result = scrap_owner_create(game->abilities, moth->sheet, 0, &moth->owner);
    scrap_health_def def = scrap_default_health();
    def.team = WICK_TEAM_MOTH;
    def.body = moth->body;
    def.sheet = moth->sheet;
    def.owner = moth->owner;
    def.grace = GRACE_SECONDS;
    return result == SCRAP_OK ? scrap_health_create(game->healths, &def, &moth->life) : result;
}

void wick_destroy_moth(wick_game *game) {
    const wick_moth *moth = &game->run->moth;
    scrap_health_destroy(game->healths, moth->life);
    scrap_owner_destroy(game->abilities, moth->owner);
    scrap_sheet_destroy(game->stats, moth->sheet);
    scrap_body_destroy(game->world, moth->body);
}

void wick_refresh_moth(wick_game *game) {
    wick_moth *moth = &game->run->moth;
    scrap_health_status life = scrap_health_get_status(game->healths, moth->life);
    moth->health = life.current;
    moth->max_health = life.max;
    moth->grace = wick_ticks(life.grace_left);
    float scale = wick_stat(game, WICK_STAT_SCALE);
    scrap_shape_id shape = {0};
    if (scale != moth->scale && scrap_body_next_shape(game->world, moth->body, &shape))
        scrap_shape_set_geometry(game->world, shape, scrap_circle(WICK_MOTH_RADIUS * scale));
    moth->scale = scale;
}

scrap_vec2 wick_muzzle(const wick_moth *moth) {
    return scrap_vec2_add_scaled(moth->position, scrap_v2(0.7f, 0.1f), moth->scale);
}

static void fly(wick_game *game, wick_input input) {
    wick_moth *moth = &game->run->moth;
    scrap_vec2 stick = scrap_vec2_limit(scrap_v2((float)input.x / 127, (float)input.y / 127), 1);
    scrap_vec2 wanted = scrap_vec2_scale(stick, wick_stat(game, WICK_STAT_SPEED));
    moth->velocity.x = scrap_ease_towards(moth->velocity.x, wanted.x, WICK_MOTH_EASING, WICK_TICK);
    moth->velocity.y = scrap_ease_towards(moth->velocity.y, wanted.y, WICK_MOTH_EASING, WICK_TICK);

    const float margin = 0.3f;
    scrap_vec2 reached = scrap_vec2_add_scaled(moth->position, moth->velocity, WICK_TICK);
    moth->previous = moth->position;
    moth->position.x = scrap_clamp(reached.x, -WICK_HALF_WIDTH + 2 * margin, WICK_HALF_WIDTH - 3 * margin);
    moth->position.y = scrap_clamp(reached.y, WICK_GROUND + margin, WICK_HALF_HEIGHT - margin);
    moth->velocity.x = moth->position.x == reached.x ? moth->velocity.x : 0;
    moth->velocity.y = moth->position.y == reached.y ? moth->velocity.y : 0;
    scrap_body_set_pose(game->world, moth->body, moth->position, 0);

    float lean = TILT_PER_SPEED * (moth->velocity.y - 0.3f * moth->velocity.x);
    moth->tilt = scrap_ease_towards(moth->tilt, scrap_clamp(lean, -0.5f, 0.5f), WICK_MOTH_EASING, WICK_TICK);
    float climb = scrap_clamp(moth->velocity.y / WICK_MOTH_SPEED, -0.5f, 1);
    moth->wing_beat = fmodf(moth->wing_beat + BEATS_PER_SECOND * (1 + climb) * WICK_TICK, 1);
}

static void attack(wick_game *game) {
    wick_moth *moth = &game->run->moth;
    moth->reload = wick_ticks(1 / wick_stat(game, WICK_STAT_FIRE_RATE));
    scrap_action action = {.point = wick_muzzle(moth), .direction = {1, 0}};
    scrap_owner_attack(game->abilities, moth->owner, &action);
    if (action.cancelled)
        return;
    wick_fire(game, WICK_SHOT_SPARK, action.point, 0);
    wick_give_cue(game, WICK_CUE_FIRE, action.point, WICK_SHOT_SPARK);
}

void wick_step_moth(wick_game *game, wick_input input) {
    wick_moth *moth = &game->run->moth;
    wick_count_down(&moth->reload);
    wick_count_down(&moth->shield);
    wick_count_down(&moth->haste);
    fly(game, input);
    if (input.fire && moth->reload == 0)
        attack(game);
}

bool wick_health_is_low(const wick_game *game) {
    return game->run->phase != WICK_DEAD && game->run->moth.health <= 1;
}
