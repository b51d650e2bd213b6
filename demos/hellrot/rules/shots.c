/* Shots of both sides. Each sweeps a sphere, so none passes through a wall or a target. */
#include "parts.h"

enum {
    LIFE_TICKS = 150
};

static const float shot_damage = 10;
static const float hostile_damage = 7;
static const float player_radius = 0.4f;

void hell_fire(hell_game *game, scrap_vec3 from, scrap_vec3 velocity, bool hostile) {
    scrap_item_id id;
    if (scrap_pool_count(game->shots) < HELL_MAX_SHOTS && scrap_pool_add(game->shots, &id) == SCRAP_OK)
        *(hell_shot *)scrap_pool_get(game->shots, id) =
            (hell_shot){from, from, velocity, hostile, LIFE_TICKS};
}

/* Shortens `*fraction` if a point that moves meets a ball sooner. */
static bool meets_ball(scrap_vec3 from, scrap_vec3 move, scrap_vec3 center, float radius, float *fraction) {
    scrap_vec3 offset = scrap_vec3_sub(from, center);
    float outside = scrap_vec3_dot(offset, offset) - radius * radius, closing = -scrap_vec3_dot(offset, move);
    float room = closing * closing - scrap_vec3_dot(move, move) * outside;
    if (outside > 0 && (closing <= 0 || room < 0))
        return false;
    float when = outside > 0 ? outside / (closing + sqrtf(room)) : 0;
    if (when >= *fraction)
        return false;
    *fraction = when;
    return true;
}

scrap_item_id hell_first_enemy(const hell_game *game, scrap_vec3 from, scrap_vec3 move, float radius,
                               float *fraction) {
    scrap_item_id first = {0};
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        if (enemy->arrival_ticks == 0 &&
            meets_ball(from, move, enemy->position, hell_enemy_radius(enemy) + radius, fraction))
            first = id;
    }
    return first;
}

static bool meets_player(const hell_game *game, scrap_vec3 from, scrap_vec3 move, float *fraction) {
    scrap_vec3 feet = hell_player_status(game).position;
    scrap_vec3 nearest = scrap_v3(feet.x, scrap_clamp(from.y, feet.y + 0.4f, feet.y + 1.5f), feet.z);
    return meets_ball(from, move, nearest, player_radius + HELL_SHOT_RADIUS, fraction);
}

/* False once it has hit something. */
static bool fly(hell_game *game, hell_shot *shot) {
    scrap_vec3 from = shot->position, move = scrap_vec3_scale(shot->velocity, HELL_TICK_SECONDS);
    scrap_hit3 wall;
    /* Thin against walls, so that what the crosshair sees past an edge can be hit. */
    bool meets_wall = scrap_scene_cast_ray(game->scene, from, scrap_vec3_add(from, move), HELL_SEEN, &wall);
    float fraction = meets_wall ? wall.fraction : 1;
    shot->previous = from;
    shot->position = scrap_vec3_add(from, move);
    if (shot->hostile && meets_player(game, from, move, &fraction)) {
        hell_hurt_player(game, hostile_damage, scrap_vec3_add_scaled(from, move, -20));
        return false;
    }
    scrap_item_id enemy =
        shot->hostile ? (scrap_item_id){0} : hell_first_enemy(game, from, move, HELL_SHOT_RADIUS, &fraction);
    if (!SCRAP_ID_IS_NULL(enemy)) {
        hell_hurt_enemy(game, enemy, shot_damage, 0, true);
        return false;
    }
    if (meets_wall)
        hell_cue_at(game, HELL_CUE_SHOT_WALL, scrap_vec3_add_scaled(wall.point, wall.normal, 0.05f),
                    (float)shot->hostile);
    return !meets_wall;
}

void hell_step_shots(hell_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->shots, &id);) {
        hell_shot *shot = scrap_pool_get(game->shots, id);
        if (!fly(game, shot) || --shot->ticks_left == 0)
            scrap_pool_remove(game->shots, id);
    }
}
