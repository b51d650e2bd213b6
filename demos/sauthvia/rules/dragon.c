/* The player: flight, size and the one action. */
#include "parts.h"

#define GRACE_SECONDS 1.5f
#define TILT_PER_SPEED 0.07f
#define BEATS_PER_SECOND 2.2f

scrap_result sauth_create_dragon(sauth_game *game) {
    sauth_dragon *dragon = &game->run->dragon;
    *dragon = (sauth_dragon){.position = {-5.5f, 0.5f}, .previous = {-5.5f, 0.5f}, .scale = 1};
    scrap_result result = sauth_make_body(game, 0, dragon->position, scrap_circle(SAUTH_DRAGON_RADIUS),
                                          SAUTH_DRAGON_SHAPE, &dragon->body);
    if (result == SCRAP_OK)
        result = scrap_sheet_create(game->stats, 0, &dragon->sheet);
    if (result == SCRAP_OK)
        result = scrap_owner_create(game->abilities, dragon->sheet, 0, &dragon->owner);
    scrap_health_def def = scrap_default_health();
    def.team = SAUTH_TEAM_DRAGON;
    def.body = dragon->body;
    def.sheet = dragon->sheet;
    def.owner = dragon->owner;
    def.grace = GRACE_SECONDS;
    return result == SCRAP_OK ? scrap_health_create(game->healths, &def, &dragon->life) : result;
}

void sauth_destroy_dragon(sauth_game *game) {
    const sauth_dragon *dragon = &game->run->dragon;
    scrap_health_destroy(game->healths, dragon->life);
    scrap_owner_destroy(game->abilities, dragon->owner);
    scrap_sheet_destroy(game->stats, dragon->sheet);
    scrap_body_destroy(game->world, dragon->body);
}

void sauth_refresh_dragon(sauth_game *game) {
    sauth_dragon *dragon = &game->run->dragon;
    scrap_health_status life = scrap_health_get_status(game->healths, dragon->life);
    dragon->health = life.current;
    dragon->max_health = life.max;
    dragon->grace = kit_ticks(life.grace_left);
    float scale = sauth_stat(game, SAUTH_STAT_SCALE);
    scrap_shape_id shape = {0};
    if (scale != dragon->scale && scrap_body_next_shape(game->world, dragon->body, &shape))
        scrap_shape_set_geometry(game->world, shape, scrap_circle(SAUTH_DRAGON_RADIUS * scale));
    dragon->scale = scale;
}

scrap_vec2 sauth_muzzle(const sauth_dragon *dragon) {
    return scrap_vec2_add_scaled(dragon->position, scrap_v2(0.7f, 0.1f), dragon->scale);
}

static void fly(sauth_game *game, sauth_input input) {
    sauth_dragon *dragon = &game->run->dragon;
    scrap_vec2 stick = scrap_stick_unpack(input.x, input.y);
    scrap_vec2 wanted = scrap_vec2_scale(stick, sauth_stat(game, SAUTH_STAT_SPEED));
    dragon->velocity.x = scrap_ease_towards(dragon->velocity.x, wanted.x, SAUTH_DRAGON_EASING, SAUTH_TICK);
    dragon->velocity.y = scrap_ease_towards(dragon->velocity.y, wanted.y, SAUTH_DRAGON_EASING, SAUTH_TICK);

    const float margin = 0.3f;
    scrap_vec2 reached = scrap_vec2_add_scaled(dragon->position, dragon->velocity, SAUTH_TICK);
    dragon->previous = dragon->position;
    dragon->position.x =
        scrap_clamp(reached.x, -SAUTH_HALF_WIDTH + 2 * margin, SAUTH_HALF_WIDTH - 3 * margin);
    dragon->position.y = scrap_clamp(reached.y, SAUTH_GROUND + margin, SAUTH_HALF_HEIGHT - margin);
    dragon->velocity.x = dragon->position.x == reached.x ? dragon->velocity.x : 0;
    dragon->velocity.y = dragon->position.y == reached.y ? dragon->velocity.y : 0;
    scrap_body_set_pose(game->world, dragon->body, dragon->position, 0);

    float lean = TILT_PER_SPEED * (dragon->velocity.y - 0.3f * dragon->velocity.x);
    dragon->tilt =
        scrap_ease_towards(dragon->tilt, scrap_clamp(lean, -0.5f, 0.5f), SAUTH_DRAGON_EASING, SAUTH_TICK);
    float climb = scrap_clamp(dragon->velocity.y / SAUTH_DRAGON_SPEED, -0.5f, 1);
    dragon->wing_beat = fmodf(dragon->wing_beat + BEATS_PER_SECOND * (1 + climb) * SAUTH_TICK, 1);
}

static void attack(sauth_game *game) {
    sauth_dragon *dragon = &game->run->dragon;
    dragon->reload = kit_ticks(1 / sauth_stat(game, SAUTH_STAT_FIRE_RATE));
    scrap_action action = {.point = sauth_muzzle(dragon), .direction = {1, 0}};
    scrap_owner_attack(game->abilities, dragon->owner, &action);
    if (action.cancelled)
        return;
    sauth_fire(game, SAUTH_SHOT_FIREBALL, action.point, 0);
    sauth_give_cue(game, SAUTH_CUE_FIRE, action.point, SAUTH_SHOT_FIREBALL);
}

void sauth_step_dragon(sauth_game *game, sauth_input input) {
    sauth_dragon *dragon = &game->run->dragon;
    sauth_count_down(&dragon->reload);
    sauth_count_down(&dragon->shield);
    sauth_count_down(&dragon->haste);
    fly(game, input);
    if (input.fire && dragon->reload == 0)
        attack(game);
}

bool sauth_health_is_low(const sauth_game *game) {
    return game->run->phase != SAUTH_DEAD && game->run->dragon.health <= 1;
}
