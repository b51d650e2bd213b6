/* Pem: running, shooting and getting hurt. */
#include "parts.h"

static const float run_speed = 6.5f;
static const float acceleration = 70;
static const float knock_back_speed = 10;

enum {
    RELOAD_TICKS = 9,
    REEL_TICKS = 12,
    GRACE_TICKS = 100,
    /* A press of the hook waits this long for something to catch. */
    HOOK_PATIENCE_TICKS = 10,
    HINT_TICKS = 5 * KIT_TICK_RATE
};

static const scrap_vec2 start = {NUMB_WIDTH / 2.0f, NUMB_HEIGHT / 2.0f};

scrap_result numb_build_pem(numb_game *game) {
    SCRAP_TRY(numb_build_circle(game, start, NUMB_PEM_RADIUS, NUMB_PEM_SHAPE, 0, &game->pem_body, NULL));
    scrap_health_def health = scrap_default_health();
    health.body = game->pem_body;
    health.max = NUMB_HEARTS;
    health.grace = (float)GRACE_TICKS / KIT_TICK_RATE;
    return scrap_health_create(game->healths, &health, &game->pem_health);
}

void numb_reset_pem(numb_game *game) {
    *game->pem = (numb_pem){.position = start, .previous = start, .hearts = NUMB_HEARTS};
    scrap_body_set_pose(game->world, game->pem_body, start, 0);
    scrap_body_set_velocity(game->world, game->pem_body, scrap_v2(0, 0));
    scrap_health_revive(game->healths, game->pem_health, 1);
}

void numb_set_pem_pose(numb_game *game, numb_pem_pose pose) {
    if (game->pem->pose != pose)
        game->pem->pose_ticks = 0;
    game->pem->pose = pose;
}

static void read_buttons(numb_game *game, const numb_input *input) {
    numb_backstage *backstage = game->backstage;
    numb_pem *pem = game->pem;
    uint32_t pressed = input->buttons & ~backstage->buttons;
    pem->aim = scrap_wrap_angle((float)input->aim * (SCRAP_TAU / 65536));
    backstage->reach = input->reach;
    if (pressed & NUMB_HOOK)
        backstage->hook_ticks = HOOK_PATIENCE_TICKS;
    if (pressed & NUMB_HINT) {
        game->run->hint_ticks = HINT_TICKS;
        numb_cue_at(game, NUMB_CUE_HINT, pem->position, 0);
    }
    bool hands_free = pem->pose != NUMB_PEM_HOOKING && pem->pose != NUMB_PEM_FLYING;
    if ((input->buttons & NUMB_FIRE) && hands_free && pem->reload_ticks == 0) {
        pem->reload_ticks = RELOAD_TICKS;
        numb_fire(game, NUMB_SHOT_PEM, pem->position, pem->aim);
        numb_cue_at(game, NUMB_CUE_SHOT, pem->position, pem->aim);
    }
}

static void run(numb_game *game, scrap_vec2 stick) {
    numb_backstage *backstage = game->backstage;
    numb_pem *pem = game->pem;
    bool reels = pem->pose == NUMB_PEM_HURT && pem->pose_ticks < REEL_TICKS;
    scrap_vec2 change = scrap_vec2_sub(scrap_vec2_scale(stick, run_speed), backstage->stride);
    change = scrap_vec2_limit(change, acceleration / (reels ? 2.0f : 1) / KIT_TICK_RATE);
    backstage->stride = scrap_vec2_add(backstage->stride, change);
    scrap_body_set_velocity(game->world, game->pem_body, scrap_vec2_add(backstage->stride, backstage->pull));
    backstage->pull = scrap_v2(0, 0);
    if (!reels && pem->pose != NUMB_PEM_DEAD && backstage->fling.mode == SCRAP_FLING_READY)
        numb_set_pem_pose(game, stick.x != 0 || stick.y != 0 ? NUMB_PEM_RUNNING : NUMB_PEM_STANDING);
}

void numb_step_pem(numb_game *game, const numb_input *input) {
    numb_pem *pem = game->pem;
    pem->pose_ticks++;
    pem->reload_ticks -= pem->reload_ticks > 0;
    pem->grace_ticks -= pem->grace_ticks > 0;
    game->run->hint_ticks -= game->run->hint_ticks > 0;
    if (pem->pose == NUMB_PEM_DEAD) {
        run(game, scrap_v2(0, 0));
        return;
    }
    read_buttons(game, input);
    run(game, scrap_stick_unpack(input->move_x, input->move_y));
    numb_step_hook(game);
}

void numb_hurt_pem(numb_game *game, scrap_vec2 from) {
    scrap_damage_def hit = scrap_default_damage();
    hit.direction = scrap_vec2_direction(from, game->pem->position);
    scrap_health_damage(game->healths, game->pem_health, &hit, NULL);
}

static void reel(numb_game *game, scrap_vec2 direction) {
    numb_drop_hook(game);
    game->backstage->stride = scrap_vec2_scale(direction, knock_back_speed);
    game->pem->grace_ticks = GRACE_TICKS;
    game->run->counts[NUMB_COUNT_HURT]++;
    numb_set_pem_pose(game, NUMB_PEM_HURT);
    numb_cue_at(game, NUMB_CUE_HURT, game->pem->position, 0);
}

static void die(numb_game *game) {
    game->pem->grace_ticks = 0;
    game->run->over_ticks = 1;
    game->run->counts[NUMB_COUNT_DEATH]++;
    numb_set_pem_pose(game, NUMB_PEM_DEAD);
    numb_cue_at(game, NUMB_CUE_DEATH, game->pem->position, 0);
}

void numb_resolve_hurts(numb_game *game) {
    scrap_health_event event;
    for (uint32_t i = 0; scrap_healths_events(game->healths, i, &event, 1); i++) {
        if (event.kind == SCRAP_HEALTH_DAMAGED)
            reel(game, event.direction);
        else if (event.kind == SCRAP_HEALTH_DIED)
            die(game);
        else if (event.kind == SCRAP_HEALTH_REPAIRED)
            numb_cue_at(game, NUMB_CUE_HEAL, game->pem->position, 0);
    }
    game->pem->hearts =
        (uint32_t)scrap_round_to_int(scrap_health_get_status(game->healths, game->pem_health).current);
}
