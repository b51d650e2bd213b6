/* What each of the rules' cues looks and sounds like. */
#include "effects.h"
#include "soundscape.h"

static const float popup_seconds = 1.6f;

/* The part of a reaction that is the same every time. */
typedef struct reaction {
    const char *sound;
    const char *words;
    kit_color color; /* Of the sparks and the words. */
    int sparks;
    float shake;
    enum {
        NEARBY,
        EVERYWHERE,
        BY_ITS_SEAT
    } heard;
} reaction;

static const reaction reactions[SLING_CUE_COUNT] = {
    [SLING_CUE_TETHER_ATTACH] = {.sound = "tether_attach", .color = VIEW_GOLD, .sparks = 6},
    [SLING_CUE_TETHER_RELEASE] = {.sound = "tether_release"},
    [SLING_CUE_TETHER_MISS] = {.sound = "tether_miss"},
    [SLING_CUE_LUCK] = {.sound = "luck", .words = "Lucky!", .color = VIEW_GREEN, .sparks = 14},
    [SLING_CUE_SECOND_WIND] =
        {.sound = "second_wind", .words = "Second wind!", .color = VIEW_TEAL, .sparks = 40, .shake = 0.3f},
    [SLING_CUE_DEATH] = {.sound = "death", .color = VIEW_GOLD, .sparks = 30, .shake = 0.8f},
    [SLING_CUE_REVIVED] = {.sound = "second_wind", .words = "Repaired!", .color = VIEW_GREEN, .sparks = 30},
    [SLING_CUE_DEPOSIT] =
        {.sound = "deposit", .color = VIEW_TEAL, .sparks = 26, .shake = 0.2f, .heard = EVERYWHERE},
    [SLING_CUE_SECTOR_CLEARED] = {.sound = "sector_cleared", .heard = EVERYWHERE},
    [SLING_CUE_SECTOR_FORFEITED] = {.sound = "sector_forfeited", .heard = EVERYWHERE},
    [SLING_CUE_WARP] = {.sound = "warp", .heard = EVERYWHERE},
    [SLING_CUE_GAME_OVER] = {.sound = "game_over", .heard = EVERYWHERE},
    [SLING_CUE_PURCHASE] = {.sound = "purchase", .heard = BY_ITS_SEAT},
    [SLING_CUE_REFUSAL] = {.sound = "refusal", .heard = BY_ITS_SEAT},
    [SLING_CUE_RANK_UP] = {.sound = "rank_up", .heard = BY_ITS_SEAT},
    [SLING_CUE_PIRATE_HORN] = {.sound = "pirate_horn"},
    [SLING_CUE_PIRATE_RAM] = {.sound = "pirate_ram", .color = VIEW_GOLD, .sparks = 22, .shake = 0.5f},
    [SLING_CUE_CUTTER_LATCH] = {.sound = "cutter_latch", .color = VIEW_RED, .sparks = 10, .shake = 0.15f},
    [SLING_CUE_CUTTER_SHAKEN] = {.sound = "cutter_shaken",
                                 .words = "Shaken off!",
                                 .color = VIEW_TEXT,
                                 .sparks = 10},
    [SLING_CUE_CRAB_TARGET] = {.sound = "crab_target", .words = "!", .color = VIEW_RED},
    [SLING_CUE_CRAB_WIND_UP] = {.sound = "crab_windup"},
    [SLING_CUE_CRAB_JUMP] = {.sound = "crab_jump", .color = VIEW_VIOLET, .sparks = 18, .shake = 0.15f},
    [SLING_CUE_SENTRY_SHOT] = {.sound = "sentry_shot", .color = VIEW_RED, .sparks = 4},
    [SLING_CUE_DRONE_SHOT] = {.sound = "drone_shot"},
    [SLING_CUE_ROCKET] = {.sound = "rocket"},
    [SLING_CUE_SWALLOWED] = {.sound = "black_hole_swallow",
                             .color = VIEW_VIOLET,
                             .sparks = 36,
                             .shake = 0.4f},
};

static void pop_up(sling_view *view, scrap_vec2 at, kit_color color, float size, const char *text) {
    kit_pop_up(&view->popups, at, color, size, popup_seconds, text);
}

static void throw_sparks(kit_app *app, scrap_vec2 at, int count, kit_color color) {
    kit_throw_sparks(app, at, count, 10 + 0.5f * (float)count, color, VIEW_OVER_BODIES);
}

static void flash(kit_app *app, scrap_vec2 at, float size, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, "glow"),
                                          .life = 0.45f,
                                          .size = size,
                                          .end_size = 2 * size,
                                          .color = color,
                                          .additive = true,
                                          .layer = VIEW_OVER_BODIES});
}

static void scatter(kit_app *app, const char *sprite, scrap_vec2 at, int count, float speed) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .sprite = kit_sprite_named(app->canvas, sprite),
                                          .count = count,
                                          .spread = SCRAP_TAU,
                                          .speed = speed,
                                          .life = 1.1f,
                                          .vary = 0.6f,
                                          .drag = 2,
                                          .layer = VIEW_OVER_BODIES});
}

static void explode(kit_app *app, scrap_vec2 at, float radius) {
    bool large = radius > 1.1f;
    scatter(app, "smoke", at, large ? 12 : 3, 6 * radius);
    kit_emit(app->particles,
             &(kit_burst){.at = at,
                          .sprite = kit_sprite_named(app->canvas, large ? "explosion" : "explosion_small"),
                          .size = scrap_clamp(radius * (large ? 0.6f : 1.5f), 1, 2),
                          .layer = VIEW_OVER_BODIES});
    flash(app, at, scrap_min(radius, 3), 0xF57D2CFF);
    throw_sparks(app, at, large ? 28 : 8, VIEW_GOLD);
    view_shake(app, at, large ? 0.6f : 0.12f, 50);
    view_play_at(app, large ? "explosion" : "explosion_small", at, 1, 0);
}

static void bump(kit_app *app, const scrap_cue *cue) {
    float force = scrap_clamp(cue->value / 20, 0.15f, 1);
    view_play_at(app, force > 0.45f ? "bump_hard" : "bump_soft", cue->position, 0.5f + 0.5f * force,
                 cue->number);
    throw_sparks(app, cue->position, 2 + (int)(12 * force), 0xD4BD9BFF);
    view_shake(app, cue->position, 0.35f * force, 22);
}

static void deposit(kit_app *app, const scrap_cue *cue) {
    sling_view *view = app->view;
    snprintf(view->takings, sizeof view->takings, "+%s",
             view_amount(llroundf(scrap_clamp(cue->value, 0, 1e18f))).text);
    pop_up(view, cue->position, VIEW_GOLD, 2, view->takings);
    flash(app, cue->position, 1.6f, VIEW_TEAL);
    scatter(app, "sparkle", cue->position, 9, 12);
    view->deposit_at = view->seconds;
}

static void announce(kit_app *app, uint32_t seat, const char *title, const char *detail, const char *icon,
                     uint32_t frame) {
    char heading[256];
    if (app->local_players > 1)
        snprintf(heading, sizeof heading, "%s: %s", view_name(app->view, seat).text, title);
    else
        kit_copy_text(heading, sizeof heading, title);
    kit_banner(app->ui, heading, detail, kit_sprite_named(app->canvas, icon), (int)frame);
}

/* What only the players at this machine are told. A cue can come from a peer, so its value is checked. */
static void tell_player(kit_app *app, const scrap_cue *cue, uint32_t player) {
    uint32_t seat = (uint32_t)cue->key, which = (uint32_t)scrap_round_to_int(cue->value);
    char text[96];
    if (cue->kind == SLING_CUE_PURCHASE && which < SLING_UPGRADE_COUNT) {
        const sling_upgrade_type *upgrade = &sling_upgrade_types[which];
        announce(app, seat, upgrade->name, upgrade->description, upgrade->sprite, 0);
    } else if (cue->kind == SLING_CUE_RANK_UP && which - 1 < SLING_MAX_RANK) {
        snprintf(text, sizeof text, "You are now rank %u: %s.", which, sling_rank_names[which - 1]);
        announce(app, seat, "Promotion", text, "rank_badge", which - 1);
    } else if (cue->kind == SLING_CUE_SHIP_UNLOCKED && which < SLING_SHIP_COUNT) {
        snprintf(text, sizeof text, "The %s is yours to choose for your next run.",
                 sling_ship_types[which].name);
        announce(app, seat, "New ship", text, sling_ship_types[which].sprite, 0);
    } else if (cue->kind == SLING_CUE_TITLE && which < SLING_TITLE_COUNT) {
        snprintf(text, sizeof text, "Title earned: %s", sling_title_types[which].goal.title);
        announce(app, seat, text, sling_title_types[which].description, "medal", 0);
    } else if (cue->kind == SLING_CUE_DEATH) {
        kit_rumble(app->input, player, 1, 0.6f);
    } else if (cue->kind == SLING_CUE_TETHER_ATTACH) {
        kit_rumble(app->input, player, 0.3f, 0.08f);
    }
}

static void hurt(kit_app *app, const scrap_cue *cue, view_seat *memory) {
    sling_view *view = app->view;
    /* Steady harm, such as radiation, would otherwise drown all else. */
    if (view->seconds - memory->hurt_at < 0.3f && cue->value < 5)
        return;
    memory->hurt_at = view->seconds;
    float force = scrap_clamp(cue->value / 30, 0.15f, 1);
    view_play_at(app, "damage", cue->position, 0.4f + 0.6f * force, cue->number);
    throw_sparks(app, cue->position, 4 + (int)(10 * force), VIEW_RED);
    int player = view_player_in(app, cue->key);
    if (player >= 0) {
        scrap_shake_add(&view->panes[player].shake, 0.7f * force);
        kit_rumble(app->input, (uint32_t)player, force, 0.2f);
    }
}

static void note_for_seat(kit_app *app, const scrap_cue *cue) {
    sling_view *view = app->view;
    view_seat *memory = &view->seats[cue->key];
    switch (cue->kind) {
    case SLING_CUE_TETHER_ATTACH:
        memory->hooked_at = view->seconds;
        view_play_at(app, "tether_fire", cue->position, 1, cue->number);
        break;
    case SLING_CUE_TETHER_MISS:
        memory->missed_at = view->seconds;
        memory->miss = cue->position;
        view_play_at(app, "tether_fire", cue->position, 1, cue->number);
        break;
    case SLING_CUE_DAMAGE:
        hurt(app, cue, memory);
        break;
    case SLING_CUE_PURCHASE:
        memory->paid_at = view->seconds;
        scatter(app, "sparkle", cue->position, 3, 12);
        break;
    default:
        break;
    }
}

static void react(kit_app *app, const scrap_cue *cue, bool is_local) {
    const reaction *plain = &reactions[cue->kind];
    if (plain->sound && plain->heard == NEARBY)
        view_play_at(app, plain->sound, cue->position, 1, cue->number);
    else if (plain->sound && (plain->heard == EVERYWHERE || is_local))
        kit_play(app->mixer, plain->sound, (kit_sound){0});
    if (plain->sparks)
        throw_sparks(app, cue->position, plain->sparks, plain->color);
    if (plain->words)
        pop_up(app->view, cue->position, plain->color, plain->words[1] ? 1 : 2, plain->words);
    view_shake(app, cue->position, plain->shake, 45);
}

void view_cue(kit_app *app, const scrap_cue *cue) {
    sling_view *view = app->view;
    if (!kit_cue_is_new(app, cue, SLING_CUE_COUNT))
        return;
    int player = view_player_in(app, cue->key);
    react(app, cue, player >= 0);
    if (cue->key < SLING_MAX_PLAYERS)
        note_for_seat(app, cue);
    if (player >= 0)
        tell_player(app, cue, (uint32_t)player);
    switch (cue->kind) {
    case SLING_CUE_BUMP:
        bump(app, cue);
        break;
    case SLING_CUE_DEPOSIT:
        deposit(app, cue);
        break;
    case SLING_CUE_LONG_SHOT:
        view->long_shot = cue->value;
        view->long_shot_at = view->seconds;
        break;
    case SLING_CUE_DEATH:
        explode(app, cue->position, 2);
        break;
    case SLING_CUE_EXPLOSION:
        explode(app, cue->position, scrap_clamp(cue->value, 0.3f, 6));
        break;
    case SLING_CUE_SHOT_HIT:
        explode(app, cue->position, scrap_round_to_int(cue->value) == SLING_SHOT_ROCKET ? 1 : 0.4f);
        break;
    case SLING_CUE_SENTRY_SHOT:
        view->sentry_fired_at[cue->key % SLING_MAX_SENTRIES] = view->seconds;
        break;
    default:
        break;
    }
}
