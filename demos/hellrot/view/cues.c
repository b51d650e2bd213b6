/* What each of the rules' cues looks and sounds like. */
#include "hellrot/view/view.h"

#include "kit/reactions.h"

#include <stdio.h>

/* Count, texture, colour, speed, life, radius, growth, gravity, drag, additive. */
static const hellrot_spray dust = {6, TEXTURE_PUFF, 0xF4EDDBA0, 1.8f, 0.6f, 0.08f, 0.22f, -0.5f, 4, false};
static const hellrot_spray sparks = {8, TEXTURE_BEAM, 0xFFB43CFF, 8, 0.4f, 0.025f, 0, 12, 1, false};
static const hellrot_spray embers = {6, TEXTURE_BEAM, CORAL, 6, 0.35f, 0.03f, 0, 12, 1, false};
static const hellrot_spray shreds = {26, TEXTURE_SCRAP, CRIMSON, 8, 1.8f, 0.14f, 0, 4, 2.5f, false};
static const hellrot_spray splinters = {20, TEXTURE_SCRAP, 0xFF5A5AFF, 7, 1.3f, 0.13f, 0, 12, 0.6f, false};
static const hellrot_spray vapour = {10, TEXTURE_PUFF, 0xFFFFFFD0, 3.2f, 0.9f, 0.3f, 0.45f, -0.6f, 3, false};
static const hellrot_spray storm = {14, TEXTURE_PUFF, 0x7A3A3CD0, 11, 1.1f, 0.5f, 0.7f, -0.8f, 4, false};
static const hellrot_spray stars = {14, TEXTURE_STAR, 0xFFD766FF, 4, 1, 0.16f, 0, -1, 2, false};
static const hellrot_spray petals = {14, TEXTURE_STAR, VERDIGRIS, 3, 1, 0.12f, 0, -2, 2, false};

const hellrot_reaction hellrot_reactions[HELL_CUE_COUNT] = {
    [HELL_CUE_LEVEL_CLEARED] = {.sound = "cleared", .sprays = {&stars}},
    [HELL_CUE_EXIT_OPEN] = {.sound = "lesson", .sprays = {&stars}},
    [HELL_CUE_CHECKPOINT] = {.sound = "lesson"},
    [HELL_CUE_RESPAWN] = {.sound = "arrive", .sprays = {&vapour}},
    [HELL_CUE_FOOTSTEP] = {.sound = "step"},
    [HELL_CUE_JUMP] = {.sound = "jump"},
    [HELL_CUE_LAND] = {.sound = "land", .sprays = {&dust}},
    [HELL_CUE_WALL_GRAB] = {.sound = "grab", .sprays = {&dust}, .shake = 0.04f},
    [HELL_CUE_HOOK_HIT] = {.sound = "latch", .sprays = {&sparks, &dust}, .shake = 0.03f},
    [HELL_CUE_HOOK_MISS] = {.sound = "miss"},
    [HELL_CUE_HOOK_PULL] = {.sound = "jump"},
    [HELL_CUE_HOOK_RELEASE] = {.sound = "unlatch"},
    [HELL_CUE_RAIL_ON] = {.sound = "rail_on", .sprays = {&sparks}, .shake = 0.08f},
    [HELL_CUE_RAIL_OFF] = {.sound = "unlatch"},
    [HELL_CUE_FIRE] = {.sound = "fire", .shake = 0.015f, .flash = 0x60481CFF},
    [HELL_CUE_SHOT_WALL] = {.sound = "ricochet", .sprays = {&sparks, &dust}, .placed = true},
    [HELL_CUE_ENEMY_ARRIVES] = {.sound = "arrive", .sprays = {&vapour}, .placed = true},
    [HELL_CUE_ENEMY_HURT] = {.sound = "strike", .sprays = {&sparks}},
    [HELL_CUE_ENEMY_KILLED] = {.sound = "tear",
                               .sprays = {&shreds, &vapour, &stars},
                               .shake = 0.1f,
                               .placed = true},
    [HELL_CUE_SWELL] = {.sound = "arrive", .placed = true},
    [HELL_CUE_CALM] = {.sound = "miss", .sprays = {&dust}, .placed = true},
    [HELL_CUE_BLAST] = {.sound = "thunder", .sprays = {&storm, &shreds}, .shake = 0.7f, .placed = true},
    [HELL_CUE_LOCK_ON] = {.sound = "creak", .placed = true},
    [HELL_CUE_ENEMY_FIRE] = {.sound = "spit", .sprays = {&embers}, .flash = 0xA03020FF, .placed = true},
    [HELL_CUE_HURT] = {.sound = "hurt", .shake = 0.3f},
    [HELL_CUE_FALL] = {.sound = "miss"},
    [HELL_CUE_HEAL] = {.sound = "mend", .sprays = {&petals}},
    [HELL_CUE_DEATH] = {.sound = "fall", .shake = 0.5f},
    [HELL_CUE_WAVE] = {.sound = "wave"},
    [HELL_CUE_WAVE_CLEARED] = {.sound = "cleared"},
};

static const hellrot_reaction turret_killed = {
    .sound = "clatter", .sprays = {&splinters, &sparks, &stars}, .shake = 0.1f, .placed = true};

static void react(kit_app *app, const hellrot_reaction *reaction, const scrap_cue *cue, scrap_vec3 at) {
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    kit_sound sound = reaction->placed ? hellrot_sound_from(game, at) : (kit_sound){0};
    sound.key = cue->number;
    /* Bells stay in tune with the music. */
    if (cue->kind >= HELL_CUE_FOOTSTEP && cue->kind <= HELL_CUE_HURT)
        sound.pitch = kit_random(app->particles, 0.92f, 1.08f);
    if (reaction->sound)
        kit_play(app->mixer, reaction->sound, sound);
    for (size_t i = 0; i < SCRAP_COUNT_OF(reaction->sprays); i++)
        hellrot_emit(&view->motes, reaction->sprays[i], at, ORIGIN);
    scrap_shake_add_at(&view->shake, reaction->shake,
                       reaction->placed ? scrap_vec3_distance(at, game->player->feet) : 0, 25);
    if (reaction->flash)
        view->flash = (struct hellrot_flash){at, reaction->flash, 5, 0.1f, 0.1f};
}

static void move_the_body(hellrot_view *view, const hell_game *game, const scrap_cue *cue, scrap_vec3 at) {
    switch (cue->kind) {
    case HELL_CUE_LEVEL:
    case HELL_CUE_RESPAWN:
        view->pitch = 0;
        hellrot_reset_poise(view, game);
        break;
    case HELL_CUE_LAND:
        view->poise.dip = scrap_clamp(cue->value * 0.018f, 0, 0.3f);
        break;
    case HELL_CUE_FIRE:
        view->poise.recoil = 1;
        break;
    case HELL_CUE_HOOK_MISS:
        view->hook_at = scrap_transform_apply(
            scrap_rig_pose(&game->player->rig, SCRAP_RIG_OFF_HAND, game->player->feet), scrap_v3(0, 0, -7));
        view->poise.rope_out = 1;
        break;
    case HELL_CUE_HURT:
        view->poise.hurt = 1;
        break;
    case HELL_CUE_BLAST:
        view->blast = (struct hellrot_flash){at, 0x90A0FFFF, 3 * cue->value, 0.4f, 0.4f};
        break;
    default:
        break;
    }
}

static void tell_the_player(kit_app *app, const scrap_cue *cue, scrap_vec3 at) {
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    hellrot_hud *hud = &view->hud;
    char wave[32];
    switch (cue->kind) {
    case HELL_CUE_LEVEL:
        hellrot_announce(view, hellrot_level_title(hell_level_of(game)), "");
        if (game->run->score == 0)
            view->best = kit_load_best(app, "score");
        break;
    case HELL_CUE_LEVEL_CLEARED:
        if (kit_run_earns(app))
            scrap_settings_set_bool(app->profile, "cleared", hell_scene_names[game->run->level], true);
        kit_save(app);
        break;
    case HELL_CUE_GAME_OVER:
        kit_save(app);
        break;
    case HELL_CUE_EXIT_OPEN:
        if (game->run->level_ticks > KIT_TICK_RATE)
            hellrot_announce(view, "The bell gate is open", "");
        break;
    case HELL_CUE_WAVE:
    case HELL_CUE_WAVE_CLEARED:
        snprintf(wave, sizeof wave, "Wave %d", scrap_round_to_int(cue->value));
        hellrot_announce(view, wave, cue->kind == HELL_CUE_WAVE ? "Weather coming in" : "Clear skies");
        break;
    case HELL_CUE_ENEMY_HURT:
    case HELL_CUE_ENEMY_KILLED:
        hud->hit_left = 0.18f;
        break;
    case HELL_CUE_SCORE:
        hud->notes[hud->next_note++ % HELLROT_MAX_NOTES] =
            (struct hellrot_note){at, scrap_round_to_int(cue->value), 1.1f};
        break;
    case HELL_CUE_HURT:
        hud->harm_from = at;
        hud->harm_left = 1;
        break;
    default:
        break;
    }
}

void hellrot_take_cue(kit_app *app, const scrap_cue *cue) {
    if (!kit_cue_is_new(app, cue, HELL_CUE_COUNT))
        return;
    scrap_vec3 at = {cue->position.x, cue->position.y, cue->z};
    bool turret = cue->kind == HELL_CUE_ENEMY_KILLED && scrap_round_to_int(cue->value) != HELL_BLOATER;
    react(app, turret ? &turret_killed : &hellrot_reactions[cue->kind], cue, at);
    move_the_body(app->view, app->run, cue, at);
    tell_the_player(app, cue, at);
}
