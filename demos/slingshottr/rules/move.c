/* Flight and tethers: the part of a tick that a client predicts. */
#include "parts.h"

#include <math.h>

/* A hooked load is winched to the first length, or with the reel button to the second. */
static const float towing_length = 8, reeled_length = 3.5f;
/* Among pegs the line stays long enough to wrap. */
static const float rigging_length = 16;
static const float winch_speed = 11;
/* The winch stalls at about a ship's thrust, which bounds how much a swing can gain from it. */
static const float winch_force = 3200;

static const uint32_t overtaking_ticks = 2 * KIT_TICK_RATE;

static void fly(sling_game *game, sling_player *player, const sling_input *input) {
    scrap_vec2 stick = scrap_stick_unpack(input->thrust_x, input->thrust_y);
    scrap_vec2 velocity = scrap_body_velocity(game->world, player->body);
    player->throttle = scrap_vec2_length(stick);
    sling_turn_body(game, player->body, stick);
    if (player->throttle == 0 && scrap_vec2_length(velocity) < 0.04f)
        return;
    scrap_vec2 push = scrap_vec2_scale(stick, player->top_speed * (SLING_HULL_DAMPING + SLING_BRAKE_DAMPING));
    push = scrap_vec2_add_scaled(push, velocity, -SLING_BRAKE_DAMPING);
    scrap_body_apply_force(game->world, player->body,
                           scrap_vec2_scale(push, sling_ship_types[player->ship].mass));
}

static void hook(sling_game *game, uint32_t seat, const sling_input *input) {
    sling_player *player = &game->players[seat];
    scrap_body_id load = sling_tether_target(game, seat, input);
    if (SCRAP_ID_IS_NULL(load)) {
        scrap_vec2 aim =
            scrap_vec2_scale(scrap_v2(input->aim_x, input->aim_y), 1 / SLING_AIM_STEPS_PER_METRE);
        if (!(player->buttons & SLING_BUTTON_TETHER))
            scrap_sim_cue(
                game->sim, SLING_CUE_TETHER_MISS, seat,
                scrap_vec2_add(sling_where(game, player->body), scrap_vec2_limit(aim, player->grapple_range)),
                0);
        return;
    }
    scrap_tether_def def = scrap_default_tether();
    def.body_a = player->body;
    def.body_b = load;
    def.length = scrap_max(scrap_vec2_distance(sling_where(game, player->body), sling_where(game, load)), 1);
    def.winch_force = winch_force;
    def.flags = SCRAP_TETHER_NO_COLLISION | (sling_has_ropes(game) ? SCRAP_TETHER_WRAPS : 0);
    def.wrap_mask = HITS_PEG;
    if (scrap_tether_create(game->world, &def, &player->tether))
        return;
    player->hook_spent = 1;
    scrap_sim_cue(game->sim, SLING_CUE_TETHER_ATTACH, seat, sling_where(game, load), 0);
}

static void let_go(sling_game *game, uint32_t seat) {
    sling_player *player = &game->players[seat];
    scrap_body_id load = sling_load_of(game, player);
    scrap_sim_cue(game->sim, SLING_CUE_TETHER_RELEASE, seat, sling_where(game, load),
                  scrap_vec2_length(scrap_body_velocity(game->world, load)));
    scrap_tether_destroy(game->world, player->tether);
    player->tether = (scrap_tether_id){0};
}

static void winch(sling_game *game, const sling_player *player, uint32_t buttons) {
    float length = sling_has_ropes(game) ? rigging_length : towing_length;
    if (buttons & SLING_BUTTON_REEL)
        length = reeled_length;
    if (scrap_tether_length(game->world, player->tether) != length || buttons != player->buttons)
        scrap_tether_reel(game->world, player->tether, length, winch_speed);
}

static void work_tether(sling_game *game, uint32_t seat, const sling_input *input) {
    sling_player *player = &game->players[seat];
    if (!scrap_tether_exists(game->world, player->tether))
        player->tether = (scrap_tether_id){0};
    bool held = input->buttons & SLING_BUTTON_TETHER;
    if (!held)
        player->hook_spent = 0;
    if (!held && !SCRAP_ID_IS_NULL(player->tether))
        let_go(game, seat);
    else if (held && !player->hook_spent && SCRAP_ID_IS_NULL(player->tether))
        hook(game, seat, input);
    if (!SCRAP_ID_IS_NULL(player->tether))
        winch(game, player, input->buttons);
    player->buttons = input->buttons;
}

/* A ship that lets go and stops thrusting is in its load's way, and would spoil its own fling. */
static void let_load_pass(sling_game *game, sling_player *player) {
    scrap_body_id load = sling_load_of(game, player);
    if (!SCRAP_ID_IS_NULL(load))
        player->towed_tick = sling_now(game);
    else if (sling_now(game) - player->towed_tick < overtaking_ticks)
        return;
    if (sling_tag_kind(scrap_body_user(game->world, load)) != TAG_SCRAP)
        load = (scrap_body_id){0};
    if (SCRAP_ID_EQUAL(load, player->last_load))
        return;
    if (scrap_body_exists(game->world, player->last_load))
        scrap_body_ignore(game->world, player->body, player->last_load, false);
    if (!SCRAP_ID_IS_NULL(load))
        scrap_body_ignore(game->world, player->body, load, true);
    player->last_load = load;
}

static float rebound(float position, float velocity) {
    float depth = fabsf(position) - (SLING_SECTOR_HALF - 2);
    if (depth <= 0)
        return velocity;
    float outwards = position > 0 ? 1 : -1;
    float speed = velocity * outwards;
    return outwards * scrap_min(speed > 0 ? -0.5f * speed : speed, -4 * depth);
}

/* The sector's edge turns things back without hurting them, since it cannot be seen coming. */
static void keep_inside(sling_game *game, scrap_body_id body) {
    scrap_vec2 position = sling_where(game, body), velocity = scrap_body_velocity(game->world, body);
    scrap_vec2 turned = scrap_v2(rebound(position.x, velocity.x), rebound(position.y, velocity.y));
    if (turned.x != velocity.x || turned.y != velocity.y)
        scrap_body_set_velocity(game->world, body, turned);
}

static void move_player(sling_game *game, uint32_t seat, const sling_input *input) {
    static const sling_input hands_off;
    sling_player *player = &game->players[seat];
    bool flying = player->status == SLING_PLAYER_FLYING;
    player->throttle = 0;
    if (flying)
        fly(game, player, input);
    work_tether(game, seat, flying ? input : &hands_off);
    let_load_pass(game, player);
    keep_inside(game, player->body);

    float magnet = flying ? player->magnet : 0;
    if (magnet != player->magnet_set)
        scrap_force_field_set_strength(game->world, player->magnet_field, magnet);
    player->magnet_set = magnet;
}

scrap_result sling_move(sling_game *game, const sling_input *inputs) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (scrap_body_exists(game->world, game->players[seat].body))
            move_player(game, seat, &inputs[seat]);
    for (scrap_item_id id = {0}; scrap_pool_next(game->scrap, &id);)
        keep_inside(game, ((const sling_scrap *)scrap_pool_get(game->scrap, id))->body);
    return scrap_world_step(game->world);
}
