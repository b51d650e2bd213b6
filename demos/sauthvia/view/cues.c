/* What each of the rules' cues looks, sounds and feels like. */
#include "view.h"

#include <math.h>

static const float streak_seconds = 1.2f; /* Kills this close together climb a scale. */
static const float headroom = 0.7f;   /* So that a swarm neither drowns the music nor leans on the limiter. */
static const float least_gap = 0.04f; /* Between two sounds of one cue, which would only add up. */

static const kit_reaction reactions[SAUTH_CUE_COUNT] = {
    [SAUTH_CUE_HIT] =
        {.sound = "hit", .vary = 0.12f, .sprite = "impact", .color = VIEW_FLAME, .sparks = 5, .shake = 0.02f},
    [SAUTH_CUE_CLINK] = {.sound = "clink", .vary = 0.15f, .sprite = "impact", .color = VIEW_DIM, .sparks = 3},
    [SAUTH_CUE_CANCEL] = {.sound = "hiss", .vary = 0.1f, .sprite = "smoke", .color = VIEW_ICE, .sparks = 8},
    [SAUTH_CUE_DEFLECT] =
        {.sound = "deflect", .vary = 0.1f, .sprite = "twinkle", .color = VIEW_GOLD, .sparks = 6},
    [SAUTH_CUE_SLOWED] = {.sound = "chill", .vary = 0.1f, .color = VIEW_ICE, .sparks = 3},
    [SAUTH_CUE_WIND_UP] = {.sound = "wind_up", .vary = 0.04f},
    [SAUTH_CUE_HURT] = {.sound = "hurt", .vary = 0.05f, .color = VIEW_RED, .sparks = 24, .rumble = 0.8f},
    [SAUTH_CUE_DODGE] =
        {.sound = "dodge", .words = "Unharmed!", .color = VIEW_ICE, .sparks = 10, .rumble = 0.2f},
    [SAUTH_CUE_HEAL] = {.sound = "heal", .words = "♥", .color = VIEW_ROSE, .sparks = 10},
    [SAUTH_CUE_SHIELD] = {.sound = "ward", .color = VIEW_GOLD, .sparks = 16},
    [SAUTH_CUE_HASTE] = {.sound = "haste", .color = VIEW_GOLD, .sparks = 10},
    [SAUTH_CUE_DEATH] = {.sound = "death", .color = VIEW_FLAME, .sparks = 50, .shake = 0.25f, .rumble = 1},
    [SAUTH_CUE_WAVE] = {.sound = "wave", .everywhere = true},
    [SAUTH_CUE_WAVE_CLEARED] = {.sound = "wave_cleared", .everywhere = true},
    [SAUTH_CUE_DRAFT] = {.sound = "level", .everywhere = true, .rumble = 0.3f},
    [SAUTH_CUE_PICK] = {.sound = "pick",
                        .everywhere = true,
                        .color = VIEW_GOLD,
                        .sparks = 36,
                        .shake = 0.08f,
                        .rumble = 0.4f},
    [SAUTH_CUE_RESTART] = {.sound = "roar", .everywhere = true},
};

static void shock_ring(kit_app *app, scrap_vec2 at, float radius, kit_color color) {
    float size = radius * VIEW_ART_SCALE / 47;
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, "ring"),
                                          .life = 0.3f,
                                          .size = 0.25f * size,
                                          .end_size = size,
                                          .color = color,
                                          .layer = VIEW_IN_FRONT});
}

/* Scales, feathers and splinters, which fall. */
static void scatter_shreds(kit_app *app, scrap_vec2 at, int count, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .velocity = {1, 2},
                                          .gravity = {-1, -11},
                                          .count = count,
                                          .spread = SCRAP_TAU,
                                          .speed = 5,
                                          .life = 1.1f,
                                          .vary = 0.6f,
                                          .drag = 1.2f,
                                          .size = 3,
                                          .end_size = 1,
                                          .color = color,
                                          .end_color = kit_mix(color, VIEW_INK, 0.4f),
                                          .layer = VIEW_IN_FRONT});
}

void view_explode(kit_app *app, scrap_vec2 at, float radius) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, "blast"),
                                          .size = scrap_clamp(radius, 0.75f, 2),
                                          .layer = VIEW_IN_FRONT});
    shock_ring(app, at, 1.2f * radius, VIEW_CREAM);
    kit_throw_sparks(app, at, 12, 7 * radius, VIEW_FLAME, VIEW_IN_FRONT);
}

static const sauth_kind *kind_of(const kit_app *app, uint64_t index) {
    const sauth_content *content = ((const sauth_game *)app->run)->content;
    return &content->kinds[index < content->kind_count ? index : 0];
}

static void ring_streak(kit_app *app) {
    static const float semitones[] = {0, 2, 5, 7, 9, 12, 14, 17, 19};
    sauth_view *view = app->view;
    view->streak = view->seconds - view->killed_at < streak_seconds ? view->streak + 1 : 0;
    view->killed_at = view->seconds;
    float step = semitones[kit_min((int)view->streak, SCRAP_COUNT_OF(semitones) - 1)];
    kit_play(app->mixer, "streak", (kit_sound){.pitch = exp2f(step / 12)});
}

static kit_reaction kill(kit_app *app, const scrap_cue *cue) {
    sauth_view *view = app->view;
    const sauth_kind *kind = kind_of(app, cue->key);
    const view_species *species = view_species_of(kind);
    bool large = kind->flies && kind->radius >= 0.45f;
    if (large)
        view_explode(app, cue->position, 2 * kind->radius);
    scatter_shreds(app, cue->position, large ? 18 : 9, species->color);
    kit_pop_up(&view->feedback.popups, cue->position, large ? VIEW_GOLD : VIEW_CREAM, large ? 1.5f : 1, 0.8f,
               kit_grouped(scrap_round_to_int(cue->value)).text);
    if (view->killed_at < view->seconds)
        ring_streak(app);
    return (kit_reaction){.sound = species->death_sound,
                          .vary = 0.1f,
                          .sprite = large ? NULL : "poof",
                          .shake = large ? 0.09f : 0.04f,
                          .rumble = large ? 0.35f : 0.12f};
}

static kit_reaction breathe(kit_app *app, const scrap_cue *cue, const view_missile *missile) {
    sauth_view *view = app->view;
    view->roared_at = view->seconds;
    kit_emit(app->particles, &(kit_burst){.at = cue->position,
                                          .count = 4,
                                          .spread = 1.3f,
                                          .speed = 7,
                                          .life = 0.22f,
                                          .vary = 0.6f,
                                          .drag = 6,
                                          .size = 3,
                                          .end_size = 1,
                                          .color = VIEW_CREAM,
                                          .end_color = missile->color,
                                          .layer = VIEW_IN_FRONT});
    return (kit_reaction){.sound = missile->sound, .vary = 0.09f, .shake = missile->recoil};
}

/* Does what a table cannot say, and returns the rest. */
static kit_reaction reaction_to(kit_app *app, const scrap_cue *cue) {
    sauth_view *view = app->view;
    const sauth_dragon *dragon = &((const sauth_game *)app->run)->run->dragon;
    uint32_t number = (uint32_t)scrap_round_to_int(cue->value);
    switch (cue->kind) {
    case SAUTH_CUE_FIRE:
        return breathe(app, cue, view_missile_of(number));
    case SAUTH_CUE_ENEMY_FIRE:
        return (kit_reaction){.sound = view_missile_of(number)->sound, .vary = 0.06f, .sprite = "twinkle"};
    case SAUTH_CUE_KILL:
        return kill(app, cue);
    case SAUTH_CUE_CHARGE:
        return (kit_reaction){.sound = view_species_of(kind_of(app, number))->charge_sound, .vary = 0.08f};
    case SAUTH_CUE_BLAST:
        view_explode(app, cue->position, cue->value);
        return (kit_reaction){.sound = "blast", .vary = 0.1f, .shake = 0.08f, .rumble = 0.3f};
    case SAUTH_CUE_HURT:
        view->hurt_at = view->seconds;
        shock_ring(app, cue->position, 2, VIEW_RED);
        scatter_shreds(app, cue->position, 12, VIEW_RED);
        break;
    case SAUTH_CUE_HEAL:
        view->healed_at = view->seconds;
        break;
    case SAUTH_CUE_DEATH:
        view->fall =
            (view_fall){.position = dragon->position, .previous = dragon->position, .velocity = {1.2f, 3.5f}};
        view_explode(app, cue->position, dragon->scale);
        kit_save(app);
        break;
    case SAUTH_CUE_WAVE:
        view->wave_at = view->seconds;
        break;
    case SAUTH_CUE_WAVE_CLEARED:
        view->cleared_at = view->seconds;
        break;
    case SAUTH_CUE_PICK:
        view->picked_at = view->seconds;
        view->picked = number < SAUTH_CARD_COUNT ? number : 0;
        shock_ring(app, dragon->position, 3, VIEW_GOLD);
        break;
    case SAUTH_CUE_RESTART:
        view->best = kit_load_best(app, view->best.key);
        break;
    default:
        break;
    }
    return reactions[cue->kind];
}

void view_cue(kit_app *app, const scrap_cue *cue) {
    sauth_view *view = app->view;
    if (!kit_cue_is_new(app, cue, SAUTH_CUE_COUNT))
        return;
    kit_reaction reaction = reaction_to(app, cue);
    bool repeats = view->heard[cue->kind].sound == reaction.sound &&
                   view->seconds - view->heard[cue->kind].at < least_gap;
    if (repeats) {
        reaction.sound = NULL;
        reaction.shake = 0;
    } else {
        view->heard[cue->kind].sound = reaction.sound;
        view->heard[cue->kind].at = view->seconds;
    }
    reaction.gain = reaction.everywhere || cue->kind == SAUTH_CUE_HURT ? 1 : headroom;
    kit_react(app, &view->feedback, &reaction, cue);
}
