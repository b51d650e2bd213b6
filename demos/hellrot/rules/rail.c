/* Grinding: a movement state that the game adds through the library's public calls. */
#include "parts.h"

static const float catch_radius = 0.85f;
static const float least_ride = 3;
static const float hop_speed = 6.4f;
static const float most_correction = 8; /* m/s at which a rider is drawn onto the rail. */

enum {
    REST_TICKS = 30
};

static scrap_spline_id ridden(const hell_game *game) {
    return game->stages[game->run->level].rails[game->player->rail];
}

static bool is_closed(const hell_game *game, scrap_spline_id rail) {
    return scrap_spline_flags(game->splines, rail) & SCRAP_SPLINE_CLOSED;
}

static void grind(void *user, scrap_motion *motion) {
    hell_game *game = user;
    hell_player *player = game->player;
    scrap_spline_id rail = ridden(game);
    float length = scrap_spline_length(game->splines, rail), speed = player->rail_direction * HELL_RAIL_SPEED;
    float next = player->rail_distance + speed * motion->seconds;
    bool ends = !is_closed(game, rail) && (next < 0 || next > length);
    motion->acceleration = scrap_v3(0, 0, 0);
    if (ends || motion->jump || motion->grapple == SCRAP_GRAPPLE_PULLING) {
        motion->velocity =
            scrap_vec3_scale(scrap_spline_tangent3(game->splines, rail, player->rail_distance), speed);
        if (motion->jump)
            motion->velocity.y = scrap_max(motion->velocity.y, 0) + hop_speed;
        motion->jump = 0;
        motion->next = SCRAP_MOVEMENT_IN_AIR;
        return;
    }
    scrap_vec3 here = scrap_spline_point3(game->splines, rail, player->rail_distance);
    scrap_vec3 along = scrap_vec3_sub(scrap_spline_point3(game->splines, rail, next), here);
    scrap_vec3 onto =
        scrap_vec3_limit(scrap_vec3_sub(here, motion->position), most_correction * motion->seconds);
    motion->velocity = scrap_vec3_scale(scrap_vec3_add(along, onto), 1 / motion->seconds);
    player->rail_distance = fmodf(next + length, length);
}

static void dismount(void *user, scrap_motion *motion) {
    (void)motion;
    ((hell_game *)user)->player->rail_rest_ticks = REST_TICKS;
}

scrap_result hell_add_grinding(hell_game *game) {
    scrap_movement_state_def def = scrap_default_movement_state();
    def.name = "grinding";
    def.flags = SCRAP_MOVEMENT_STATE_WEIGHTLESS | SCRAP_MOVEMENT_STATE_GHOST;
    def.user = game;
    def.update = grind;
    def.exit = dismount;
    return scrap_characters_add_state(game->characters, &def, NULL);
}

static bool is_near(const hell_stage *stage, uint32_t rail, scrap_vec3 at) {
    scrap_vec3 low = stage->rail_low[rail], high = stage->rail_high[rail];
    return at.x > low.x && at.y > low.y && at.z > low.z && at.x < high.x && at.y < high.y && at.z < high.z;
}

static bool mount(hell_game *game, uint32_t index, const scrap_character_status *status) {
    hell_player *player = game->player;
    scrap_spline_id rail = game->stages[game->run->level].rails[index];
    float distance = scrap_spline_nearest3(game->splines, rail, status->position);
    if (scrap_vec3_distance(scrap_spline_point3(game->splines, rail, distance), status->position) >
        catch_radius)
        return false;
    /* The way that the player is going, or failing that is looking. */
    scrap_vec3 gaze = hell_forward(scrap_rig_pose(&player->rig, SCRAP_RIG_HEAD, player->feet).rotation);
    scrap_vec3 intent = hell_level_part(scrap_vec3_add_scaled(status->velocity, gaze, 2));
    bool forwards = scrap_vec3_dot(intent, scrap_spline_tangent3(game->splines, rail, distance)) >= 0;
    float left = forwards ? scrap_spline_length(game->splines, rail) - distance : distance;
    if (left < least_ride && !is_closed(game, rail))
        return false;
    player->rail = index;
    player->rail_distance = distance;
    player->rail_direction = forwards ? 1 : -1;
    return scrap_character_request_state(game->characters, player->character, HELL_GRINDING) == SCRAP_OK;
}

void hell_seek_rail(hell_game *game) {
    scrap_character_status status = hell_player_status(game);
    if (game->player->rail_rest_ticks > 0) {
        game->player->rail_rest_ticks--;
        return;
    }
    bool is_rising = status.movement == SCRAP_MOVEMENT_IN_AIR && status.velocity.y > 2;
    if (status.movement == HELL_GRINDING || status.grapple == SCRAP_GRAPPLE_PULLING || is_rising)
        return;
    for (uint32_t i = 0; i < HELL_MAX_RAILS; i++)
        if (is_near(&game->stages[game->run->level], i, status.position) && mount(game, i, &status))
            return;
}
