/* What each cue looks, sounds and feels like. */
#include "view.h"

#include <math.h>

const kit_reaction brawl_reactions[NUMB_CUE_COUNT] = {
    [NUMB_CUE_SHOT] = {.sound = "shoot", .vary = 0.12f},
    [NUMB_CUE_SHOT_SPENT] = {.sound = "shot_spent", .vary = 0.2f},
    [NUMB_CUE_SHIELD_HIT] = {.sprite = "shield_hit", .sparks = 3, .color = BRAWL_PALE},
    [NUMB_CUE_SHIELD_BROKEN] = {.sound = "shield_broken",
                                .sprite = "shield_hit",
                                .sparks = 14,
                                .color = BRAWL_GOLD,
                                .rumble = 0.15f},
    [NUMB_CUE_SHIELD_GROWN] = {.sound = "regrow", .sprite = "ripple"},
    [NUMB_CUE_GUARDED] = {.sound = "guard", .vary = 0.08f, .sparks = 5, .color = BRAWL_TEXT},
    [NUMB_CUE_HOOK_OUT] = {.sound = "hook_out", .vary = 0.06f},
    [NUMB_CUE_HOOK_REFUSED] = {.sound = "refused"},
    [NUMB_CUE_HOOK_CAUGHT] = {.sound = "hook_caught", .vary = 0.08f, .sprite = "ripple", .rumble = 0.2f},
    [NUMB_CUE_BUMPER] = {.sound = "bumper", .vary = 0.08f, .sparks = 8, .color = BRAWL_PALE, .shake = 0.06f},
    [NUMB_CUE_THROW] = {.sound = "throw", .vary = 0.08f, .shake = 0.06f, .rumble = 0.3f},
    [NUMB_CUE_BOUNCE] = {.sound = "bounce", .vary = 0.1f, .sparks = 8, .color = BRAWL_PALE, .shake = 0.08f},
    [NUMB_CUE_SUBTRACTION] =
        {.sprite = "splash", .sparks = 18, .color = BRAWL_PALE, .shake = 0.2f, .rumble = 0.5f},
    [NUMB_CUE_BURST] = {.sound = "burst", .sparks = 50, .color = BRAWL_PALE, .shake = 0.35f, .rumble = 0.8f},
    [NUMB_CUE_FIELD_CLEARED] = {.sound = "cleared", .everywhere = true, .sparks = 60, .color = BRAWL_GOLD},
    [NUMB_CUE_HEAL] = {.sound = "heal", .words = "+ ♥", .color = 0xFF9EC0FF},
    [NUMB_CUE_HURT] = {.sound = "hurt", .sparks = 14, .color = BRAWL_DANGER, .shake = 0.3f, .rumble = 0.8f},
    [NUMB_CUE_DEATH] = {.sound = "death", .everywhere = true, .sprite = "splash", .shake = 0.4f, .rumble = 1},
    [NUMB_CUE_RESTART] = {.sound = "appeared", .everywhere = true},
    [NUMB_CUE_WAVE] = {.sound = "wave", .everywhere = true},
    [NUMB_CUE_REST] = {.sound = "rest", .everywhere = true},
    [NUMB_CUE_HINT] = {.sound = "hint", .everywhere = true},
    [NUMB_CUE_APPEARING] = {.sound = "appearing", .vary = 0.2f, .sprite = "ripple"},
    [NUMB_CUE_APPEARED] =
        {.sound = "appeared", .vary = 0.2f, .sprite = "ripple", .sparks = 8, .color = BRAWL_PALE},
    [NUMB_CUE_NOTICE] = {.sound = "notice", .vary = 0.15f, .sprite = "ripple"},
    [NUMB_CUE_CRASH] = {.sound = "crash", .sparks = 12, .color = 0x93859EFF, .shake = 0.18f},
    [NUMB_CUE_PHASE] = {.sound = "phase", .words = "Ducked", .color = BRAWL_DUST},
    [NUMB_CUE_PLOT] = {.sound = "plot"},
    [NUMB_CUE_HOP] = {.sound = "hop", .vary = 0.15f, .sprite = "ripple"},
};

static void cloud(kit_app *app, scrap_vec2 at, int count, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .count = count,
                                          .spread = SCRAP_TAU,
                                          .speed = 0.5f * (float)count,
                                          .life = 0.4f + 0.07f * (float)count,
                                          .vary = 0.6f,
                                          .drag = 4,
                                          .sprite = kit_sprite_named(app->canvas, "puff"),
                                          .color = color,
                                          .layer = BRAWL_ON_FLOOR});
}

static void play_at(kit_app *app, const scrap_cue *cue, const char *sound, float pitch) {
    kit_play(app->mixer, sound, (kit_sound){.pitch = pitch, .at = cue->position, .placed = true});
}

static void show_subtraction(kit_app *app, const scrap_cue *cue) {
    brawl_view *view = app->view;
    int greater = (int)cue->value / 10, lesser = (int)cue->value % 10;
    char points[16];
    snprintf(points, sizeof points, "+%d", 2 * lesser);
    scrap_vec2 at = {cue->position.x, scrap_min(cue->position.y + 0.6f, NUMB_HEIGHT - 3)};
    kit_pop_up(&view->feedback.popups, at, BRAWL_GOLD, lesser > 3 ? 2 : 1.5f, 1.1f, points);
    kit_throw_sparks(app, cue->position, 6 + 2 * lesser, 9, brawl_cast[lesser].color, BRAWL_IN_AIR);
    play_at(app, cue, greater == lesser ? "cancel" : "subtract", 1);
    brawl_learn(view, BRAWL_LESSON_SUBTRACT);
}

static void show_attack(kit_app *app, const scrap_cue *cue) {
    brawl_view *view = app->view;
    int rank = (int)cue->value;
    play_at(app, cue, cue->kind == NUMB_CUE_ATTACK ? brawl_cast[rank].strike : brawl_cast[rank].windup, 1);
    if (cue->kind == NUMB_CUE_ATTACK && rank == NUMB_KING) {
        scrap_shake_add(&view->feedback.shake, 0.25f);
        cloud(app, cue->position, 16, BRAWL_DUST);
    }
}

static void add_effects(kit_app *app, const scrap_cue *cue) {
    switch (cue->kind) {
    case NUMB_CUE_SHOT_SPENT:
        cloud(app, cue->position, 2, (int)cue->value == NUMB_SHOT_PEM ? BRAWL_HERO : BRAWL_DANGER);
        break;
    case NUMB_CUE_SHIELD_HIT:
        /* The pitch climbs as the shields run out. */
        play_at(app, cue, "shield_hit", powf(2, (4 - cue->value) / 9));
        break;
    case NUMB_CUE_SUBTRACTION:
        show_subtraction(app, cue);
        break;
    case NUMB_CUE_BURST:
        kit_emit(app->particles, &(kit_burst){.at = cue->position,
                                              .sprite = kit_sprite_named(app->canvas, "splash"),
                                              .size = NUMB_BURST_RANGE * BRAWL_SCALE / 30,
                                              .layer = BRAWL_ON_FLOOR});
        break;
    case NUMB_CUE_HURT:
    case NUMB_CUE_DEATH:
        cloud(app, cue->position, 12, 0x2C1856FF);
        break;
    case NUMB_CUE_PHASE:
    case NUMB_CUE_CRASH:
        cloud(app, cue->position, 8, BRAWL_DUST);
        break;
    case NUMB_CUE_WIND_UP:
    case NUMB_CUE_ATTACK:
        show_attack(app, cue);
        break;
    default:
        break;
    }
}

static void remember(kit_app *app, const scrap_cue *cue) {
    const numb_game *game = app->run;
    brawl_view *view = app->view;
    switch (cue->kind) {
    case NUMB_CUE_SHIELD_BROKEN:
        brawl_learn(view, BRAWL_LESSON_FIRE);
        break;
    case NUMB_CUE_THROW:
        brawl_learn(view, BRAWL_LESSON_HOOK);
        break;
    case NUMB_CUE_HINT:
        brawl_learn(view, BRAWL_LESSON_HINT);
        break;
    case NUMB_CUE_BUMPER:
        view->bumper_hit_at[(int)cue->value] = view->seconds;
        if (game->pem->pose == NUMB_PEM_THROWING && game->pem->pose_ticks <= 1)
            brawl_learn(view, BRAWL_LESSON_BUMPER);
        break;
    case NUMB_CUE_FIELD_CLEARED:
        view->cleared_at = view->seconds;
        view->clear_bonus = (int64_t)cue->value;
        break;
    case NUMB_CUE_HEAL:
        view->healed_at = view->seconds;
        break;
    case NUMB_CUE_HURT:
        view->hurt_at = view->seconds;
        break;
    case NUMB_CUE_WAVE:
        view->wave_at = view->seconds;
        break;
    case NUMB_CUE_RESTART:
        brawl_begin_life(app);
        break;
    default:
        break;
    }
}

void brawl_cue(kit_app *app, const scrap_cue *cue) {
    brawl_view *view = app->view;
    if (!kit_cue_is_new(app, cue, NUMB_CUE_COUNT))
        return;
    remember(app, cue);
    kit_react(app, &view->feedback, &brawl_reactions[cue->kind], cue);
    add_effects(app, cue);
}
