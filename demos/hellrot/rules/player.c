/* The player: a rig on a character, with a blaster in one hand and a hook in the other. */
#include "parts.h"

enum {
    RELOAD_TICKS = 9
};

static const float chest_height = 1.1f;
static const float crush_damage = 20;
static const float footstep_metres = 1.9f;

scrap_character_status hell_player_status(const hell_game *game) {
    return scrap_character_get_status(game->characters, game->player->character);
}

scrap_vec3 hell_player_center(const hell_game *game) {
    return hell_above(hell_player_status(game).position, chest_height);
}

scrap_result hell_create_player(hell_game *game) {
    scrap_character_def body = scrap_default_character();
    /* Heavier than life, because a true fall feels slow in first person. */
    body.gravity = 16;
    body.jump_speed = 6.4f;
    body.air_acceleration = 16;
    body.wall_reach = 0.4f; /* In first person it is hard to tell how near a wall is. */
    body.wall_stick = 12;
    body.wall_acceleration = 90;
    body.wall_jump_out = 5.5f;
    body.wall_jump_up = 5.8f;
    body.climb_speed = 4;
    body.wall_mask = body.hook_mask = HELL_HOLDS;
    body.hook_range = HELL_HOOK_RANGE + 0.5f; /* The hand is not where the crosshair's ray begins. */
    body.hook_jump_speed = 6.4f;
    body.pull_gap = 0.55f; /* Out of reach of a wall, so that letting go drops. */
    SCRAP_TRY(scrap_character_create(game->characters, &body, &game->player->character));
    scrap_health_def health = scrap_default_health();
    health.max = HELL_PLAYER_HEALTH;
    return scrap_health_create(game->healths, &health, &game->player->health);
}

void hell_respawn(hell_game *game) {
    hell_player *player = game->player;
    const hell_piece *place = &hell_level_of(game)->pieces[game->run->checkpoint];
    scrap_character_teleport(game->characters, player->character, place->at);
    scrap_rig_face(&player->rig, hell_piece_yaw(place));
    scrap_health_set_grace(game->healths, player->health, 1);
    player->feet = player->previous_feet = place->at;
    player->step_lag = 0;
}

static void pulse(hell_game *game, scrap_rig_part part, float strength, uint32_t ticks) {
    scrap_rig_pulse(&game->player->rig, part, strength, ticks);
}

void hell_hurt_player(hell_game *game, float amount, scrap_vec3 from) {
    scrap_damage_def hit = scrap_default_damage();
    float taken = 0;
    hit.amount = amount;
    if (game->run->phase == HELL_PLAYING)
        scrap_health_damage(game->healths, game->player->health, &hit, &taken);
    if (taken == 0)
        return;
    hell_cue_at(game, HELL_CUE_HURT, from, taken);
    pulse(game, SCRAP_RIG_HEAD, 0.5f + taken / 60, 12);
    if (!scrap_health_is_alive(game->healths, game->player->health)) {
        game->run->counts[HELL_COUNT_DEATH]++;
        hell_cue_at(game, HELL_CUE_DEATH, game->player->feet, 0);
        hell_set_phase(game, HELL_DYING);
    }
}

/* A hand that reaches through a wall acts from this side of it. */
static scrap_transform hand_of(const hell_game *game, scrap_rig_part part) {
    scrap_transform hand = scrap_rig_pose(&game->player->rig, part, game->player->feet);
    scrap_vec3 chest = hell_player_center(game),
               arm = scrap_vec3_limit(scrap_vec3_sub(hand.position, chest), 2);
    scrap_hit3 hit;
    bool blocked = scrap_scene_cast_ray(game->scene, chest, scrap_vec3_add(chest, arm), UINT32_MAX, &hit);
    hand.position = scrap_vec3_add_scaled(chest, arm, blocked ? hit.fraction * 0.9f : 1);
    return hand;
}

static scrap_result steer(hell_game *game) {
    const scrap_rig *rig = &game->player->rig;
    scrap_character_input input = scrap_default_character_input();
    if (game->run->phase == HELL_PLAYING) {
        input.move = rig->move;
        input.stride = rig->stride;
        input.buttons = (scrap_rig_held(rig, HELL_JUMP) ? SCRAP_CHARACTER_JUMP : 0u) |
                        (scrap_rig_held(rig, HELL_HOOK) ? SCRAP_CHARACTER_HOOK : 0u) |
                        (scrap_rig_held(rig, HELL_PULL) ? SCRAP_CHARACTER_PULL : 0u);
    }
    if (input.buttons & SCRAP_CHARACTER_HOOK) {
        scrap_transform hand = hand_of(game, SCRAP_RIG_OFF_HAND);
        input.hook_from = hand.position;
        input.hook_aim = hell_forward(hand.rotation);
    }
    return scrap_character_set_input(game->characters, game->player->character, &input);
}

static void shoot(hell_game *game) {
    hell_player *player = game->player;
    player->reload_ticks -= player->reload_ticks > 0;
    if (game->run->phase != HELL_PLAYING || player->reload_ticks > 0 ||
        !scrap_rig_held(&player->rig, HELL_FIRE))
        return;
    scrap_transform hand = hand_of(game, SCRAP_RIG_DOMINANT);
    player->reload_ticks = RELOAD_TICKS;
    hell_fire(game, hand.position, scrap_vec3_scale(hell_forward(hand.rotation), HELL_SHOT_SPEED), false);
    hell_cue_at(game, HELL_CUE_FIRE, hand.position, 0);
    pulse(game, SCRAP_RIG_DOMINANT, 0.45f, 4);
}

static void note_movement(hell_game *game, const scrap_character_event *event) {
    if (event->from == HELL_GRINDING)
        hell_cue_at(game, HELL_CUE_RAIL_OFF, event->point, 0);
    if (event->to == HELL_GRINDING) {
        game->run->counts[HELL_COUNT_GRIND]++;
        hell_cue_at(game, HELL_CUE_RAIL_ON, event->point, 0);
        pulse(game, SCRAP_RIG_HEAD, 0.4f, 8);
    } else if (event->to == SCRAP_MOVEMENT_WALL_TOUCH) {
        game->run->counts[HELL_COUNT_WALL_TOUCH]++;
        hell_cue_at(game, HELL_CUE_WALL_GRAB, event->point, 0);
        pulse(game, SCRAP_RIG_HEAD, 0.3f, 5);
    } else if (event->to == SCRAP_MOVEMENT_GROUNDED && event->speed > 2) {
        hell_cue_at(game, HELL_CUE_LAND, event->point, event->speed);
        pulse(game, SCRAP_RIG_HEAD, event->speed / 30, 5);
    }
}

static void note_grapple(hell_game *game, const scrap_character_event *event) {
    if (event->from == SCRAP_GRAPPLE_IDLE) {
        hell_cue_at(game, HELL_CUE_HOOK_HIT, event->point, 0);
        pulse(game, SCRAP_RIG_OFF_HAND, 0.7f, 5);
    } else if (event->to == SCRAP_GRAPPLE_IDLE) {
        hell_cue_at(game, HELL_CUE_HOOK_RELEASE, event->point, 0);
    } else if (event->to == SCRAP_GRAPPLE_PULLING) {
        game->run->counts[HELL_COUNT_PULL]++;
        hell_cue_at(game, HELL_CUE_HOOK_PULL, event->point, 0);
    }
}

static void note_events(hell_game *game) {
    scrap_character_event event;
    for (uint32_t i = 0; scrap_characters_events(game->characters, i, &event, 1); i++) {
        if (event.kind == SCRAP_CHARACTER_MOVEMENT_CHANGED) {
            note_movement(game, &event);
        } else if (event.kind == SCRAP_CHARACTER_GRAPPLE_CHANGED) {
            note_grapple(game, &event);
        } else if (event.kind == SCRAP_CHARACTER_JUMPED) {
            game->run->counts[HELL_COUNT_JUMP]++;
            hell_cue_at(game, HELL_CUE_JUMP, event.point,
                        event.from == SCRAP_MOVEMENT_WALL_TOUCH ? 1.0f : 0.0f);
        } else if (event.kind == SCRAP_CHARACTER_CRUSHED) {
            hell_hurt_player(game, crush_damage, event.point);
        } else if (event.kind == SCRAP_CHARACTER_HOOK_MISSED) {
            hell_cue_at(game, HELL_CUE_HOOK_MISS, event.point, 0);
        }
    }
}

static void follow_body(hell_game *game) {
    hell_player *player = game->player;
    scrap_character_status status = hell_player_status(game);
    bool on_wall = status.movement == SCRAP_MOVEMENT_WALL_TOUCH,
         on_floor = status.movement == SCRAP_MOVEMENT_GROUNDED;
    /* The height that the velocity does not explain is a step's, and the eyes take it up gently. */
    if (on_floor && status.movement_ticks > 0)
        player->step_lag -= status.position.y - status.previous.y - status.velocity.y * HELL_TICK_SECONDS;
    player->step_lag =
        scrap_ease_towards(scrap_clamp(player->step_lag, -0.6f, 0.6f), 0, 12, HELL_TICK_SECONDS);
    player->previous_feet = player->feet;
    player->feet = hell_above(status.position, player->step_lag);

    float speed = scrap_vec3_length(scrap_vec3_sub(status.velocity, status.carried));
    float before = player->stride;
    if ((on_wall || on_floor) && speed > 1)
        player->stride = fmodf(before + speed * HELL_TICK_SECONDS, 1000 * footstep_metres);
    if (floorf(player->stride / footstep_metres) != floorf(before / footstep_metres))
        hell_cue_at(game, HELL_CUE_FOOTSTEP, status.position, on_wall);
    if (status.grapple == SCRAP_GRAPPLE_PULLING && speed > 1)
        pulse(game, SCRAP_RIG_OFF_HAND, 0.2f, 2);
}

scrap_result hell_step_player(hell_game *game, const hell_input *input) {
    scrap_rig_def rig = scrap_default_rig();
    rig.eye_height = HELL_EYE_HEIGHT;
    rig.actions[HELL_FIRE] = (scrap_rig_binding){SCRAP_RIG_DOMINANT, SCRAP_RIG_TRIGGER};
    rig.actions[HELL_JUMP] = (scrap_rig_binding){SCRAP_RIG_HEAD, SCRAP_RIG_PRIMARY};
    rig.actions[HELL_HOOK] = (scrap_rig_binding){SCRAP_RIG_OFF_HAND, SCRAP_RIG_GRIP};
    rig.actions[HELL_PULL] = (scrap_rig_binding){SCRAP_RIG_OFF_HAND, SCRAP_RIG_TRIGGER};
    SCRAP_TRY(scrap_rig_step(game->sim, &rig, &game->player->rig, &input->rig));
    shoot(game);
    SCRAP_TRY(steer(game));
    SCRAP_TRY(scrap_characters_step(game->characters));
    note_events(game);
    follow_body(game);
    hell_seek_rail(game);
    return SCRAP_OK;
}
