/* What each cue sounds, looks and feels like, and the sounds and particles that go on by themselves. */
#include "view.h"

static const struct {
    kit_reaction reaction;
    int scraps;   /* Of felt, in the seat's colour. */
    float rumble; /* For the seat's pad. */
} responses[SMACK_CUE_KINDS] = {
    [SMACK_CUE_JOIN] = {{.sound = "join"}, 14, 0.4f},
    [SMACK_CUE_LEAVE] = {{.sound = "leave"}, 0, 0},
    [SMACK_CUE_READY] = {{.sound = "ready"}, 0, 0.2f},
    [SMACK_CUE_COUNT] = {{.sound = "count", .everywhere = true}, 0, 0},
    [SMACK_CUE_GRAB] = {{.sound = "grab", .vary = 0.1f}, 3, 0.2f},
    [SMACK_CUE_DROP] = {{.sound = "drop", .vary = 0.1f}, 0, 0},
    [SMACK_CUE_LUNGE] = {{.sound = "lunge", .vary = 0.15f, .sprite = "puff"}, 0, 0},
    [SMACK_CUE_SMACK] = {{.sound = "smack", .vary = 0.12f, .sprite = "pow", .shake = 0.12f}, 12, 0.4f},
    [SMACK_CUE_BAT] = {{.sound = "bat", .vary = 0.12f, .sprite = "ripple", .shake = 0.04f}, 4, 0.3f},
    [SMACK_CUE_BUMP] = {{.sound = "bump", .vary = 0.2f}, 0, 0},
    [SMACK_CUE_BUMPER] = {{.sound = "bumper", .vary = 0.15f, .sprite = "puff"}, 0, 0},
    [SMACK_CUE_SPAWN] = {{.sound = "spawn", .vary = 0.15f, .sprite = "puff"}, 0, 0},
    [SMACK_CUE_FUSE] = {{.sound = "tick"}, 0, 0},
    [SMACK_CUE_BURST] = {{.sound = "burst", .vary = 0.04f, .sprite = "pow", .shake = 0.3f}, 60, 1},
    [SMACK_CUE_TASK] = {{.sound = "task"}, 0, 0},
    [SMACK_CUE_TASK_DONE] = {{.sound = "task_done", .sprite = "ripple", .shake = 0.05f}, 20, 0.4f},
    [SMACK_CUE_METEOR] = {{.sound = "meteor", .vary = 0.1f}, 0, 0},
    [SMACK_CUE_LEAK] = {{.sound = "tear", .vary = 0.1f, .sprite = "ripple", .shake = 0.07f}, 12, 0},
    [SMACK_CUE_SEAL] = {{.sound = "seal", .vary = 0.05f, .sprite = "ripple"}, 10, 0.3f},
    [SMACK_CUE_ALARM] = {{.sound = "alarm", .everywhere = true}, 0, 0},
    [SMACK_CUE_SCORE] = {{.sound = "score", .vary = 0.04f, .sprite = "ripple"}, 12, 0.3f},
    [SMACK_CUE_STACK] = {{.sound = "stack"}, 5, 0.2f},
    [SMACK_CUE_TUMBLE] = {{.sound = "tumble", .vary = 0.08f, .sprite = "puff", .shake = 0.12f}, 10, 0.7f},
};

static void throw_scraps(kit_app *app, scrap_vec2 at, int count, kit_color color) {
    kit_emit(app->particles, &(kit_burst){.at = at,
                                          .count = count,
                                          .spread = SCRAP_TAU,
                                          .speed = 5 + 0.2f * (float)count,
                                          .gravity = {0, -6},
                                          .life = 0.9f,
                                          .vary = 0.6f,
                                          .drag = 3,
                                          .spin = 12,
                                          .sprite = kit_sprite_named(app->canvas, "scrap"),
                                          .size = 0.5f,
                                          .color = color});
}

/* Far enough from the walls to stay in the room as it rises. */
static void pop_up(kit_app *app, scrap_vec2 at, kit_color color, const char *text) {
    kit_pop_up(&smack_view_of(app)->feedback.popups, scrap_v2(scrap_clamp(at.x, -8, 8), scrap_min(at.y, 8)),
               color, 1.5f, 1, text);
}

static void rumble(kit_app *app, uint32_t seat, float strength) {
    if (strength > 0 && kit_is_played(app))
        kit_rumble(app->input, smack_local_player(app, seat), strength, 0.06f + 0.3f * strength);
}

static bool anyone_here_is(const kit_app *app, uint32_t flag) {
    for (uint32_t player = 0; player < app->local_players; player++)
        if (smack_local_player(app, app->seat_of[player]) == player &&
            smack_seat_is(smack_sight_of(app), app->seat_of[player], flag))
            return true;
    return false;
}

static void begin_phase(kit_app *app, const scrap_cue *cue) {
    static const char *const sounds[] = {
        [SCRAP_CONTEST_LOBBY] = "card",       [SCRAP_CONTEST_CARD] = "card",
        [SCRAP_CONTEST_PLAY] = "go",          [SCRAP_CONTEST_RESULT] = "stop",
        [SCRAP_CONTEST_STANDINGS] = "points", [SCRAP_CONTEST_WINNER] = "winner"};
    uint32_t phase = (uint32_t)cue->value;
    smack_look(app->run, &smack_view_of(app)->sight);
    bool has_lost_alone = smack_sight_of(app)->party.players == 1 && !anyone_here_is(app, SCRAP_SEAT_WINNER);
    if (phase < SCRAP_COUNT_OF(sounds))
        kit_play(app->mixer, phase == SCRAP_CONTEST_WINNER && has_lost_alone ? "lost" : sounds[phase],
                 (kit_sound){.key = cue->number});
    if (phase == SCRAP_CONTEST_RESULT)
        kit_play(app->mixer, anyone_here_is(app, SCRAP_SEAT_WON_ROUND) ? "won" : "lost",
                 (kit_sound){.key = cue->number});
    else if (phase != SCRAP_CONTEST_PLAY)
        kit_particles_clear(app->particles);
}

/* Changes the table's reaction by the cue's value, and notes what the view animates. */
static void fit_to_value(kit_app *app, const scrap_cue *cue, kit_reaction *reaction) {
    smack_view *view = smack_view_of(app);
    uint32_t seat = smack_cue_seat(cue->key);
    char points[16];
    if (cue->kind == SMACK_CUE_BUMP) {
        reaction->gain = scrap_clamp(cue->value / 9, 0.2f, 1);
    } else if (cue->kind == SMACK_CUE_SMACK) {
        rumble(app, (uint32_t)cue->value, 0.9f);
    } else if (cue->kind == SMACK_CUE_FUSE || cue->kind == SMACK_CUE_STACK) {
        kit_play(app->mixer, reaction->sound,
                 (kit_sound){.pitch = 0.85f + cue->value * (cue->kind == SMACK_CUE_FUSE ? 0.5f : 0.25f),
                             .key = cue->number,
                             .at = cue->position,
                             .placed = true});
        reaction->sound = NULL;
    } else if (cue->kind == SMACK_CUE_BURST && seat < SMACK_SEATS) {
        view->startled[seat] = 2;
        pop_up(app, cue->position, SMACK_CREAM, kit_say(app->canvas, "pop.burst"));
    } else if (cue->kind == SMACK_CUE_SCORE) {
        reaction->sound = cue->value < 0 ? "junk" : cue->value > 1 ? "score_gold" : "score";
        (void)snprintf(points, sizeof points, "%+d", (int)cue->value);
        pop_up(app, cue->position, cue->value < 0 ? SMACK_RED : SMACK_SUN, points);
    }
}

void smack_take_cue(kit_app *app, const scrap_cue *cue) {
    smack_view *view = smack_view_of(app);
    uint32_t seat = smack_cue_seat(cue->key);
    if (cue->kind == SMACK_CUE_ACHIEVEMENT && cue->status == SCRAP_CUE_CONFIRMED)
        smack_earn(app, seat, (uint32_t)cue->value);
    if (!kit_cue_is_new(app, cue, SMACK_CUE_KINDS))
        return;
    if (cue->kind == SMACK_CUE_PHASE)
        begin_phase(app, cue);
    kit_reaction reaction = responses[cue->kind].reaction;
    fit_to_value(app, cue, &reaction);
    /* The kit would draw the sprite at twice its size. */
    if (reaction.sprite)
        kit_emit(app->particles, &(kit_burst){.at = cue->position,
                                              .size = 1.0f / KIT_SCALE,
                                              .sprite = kit_sprite_named(app->canvas, reaction.sprite)});
    reaction.sprite = NULL;
    kit_react(app, &view->feedback, &reaction, cue);
    if (responses[cue->kind].scraps > 0)
        throw_scraps(app, cue->position, responses[cue->kind].scraps, smack_color(seat));
    rumble(app, seat, responses[cue->kind].rumble);
}

static void keep_music(kit_app *app) {
    static const char *const tracks[SMACK_PLAYGROUND + 1] = {
        [SMACK_BOMB_BRAWL] = "tiptoe",        [SMACK_BRIDGE_BLITZ] = "flight_path",
        [SMACK_LEAK_PATROL] = "tiptoe",       [SMACK_STAR_HAUL] = "star_polka",
        [SMACK_TOWER_TUMBLE] = "flight_path", [SMACK_PLAYGROUND] = "orbit_waltz"};
    const smack_sight *sight = smack_sight_of(app);
    uint32_t phase = sight->party.phase;
    kit_music(app->mixer, phase == SCRAP_CONTEST_RESULT ? NULL : tracks[sight->room],
              (kit_music_style){.loop = true, .fade = 0.5f});
    kit_set_muffle(app->mixer, KIT_MUSIC,
                   phase == SCRAP_CONTEST_CARD || phase == SCRAP_CONTEST_COUNTDOWN ? 0.7f : 0);
}

static void keep_draughts(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    float blowing = 0;
    for (const smack_spot *spot = sight->spots; spot < sight->spots + sight->spot_count; spot++) {
        if (spot->kind != SMACK_SPOT_LEAK || spot->level < 0.5f)
            continue;
        blowing += 0.3f;
        if (sight->tick % 4 == 0)
            kit_emit(app->particles, &(kit_burst){.at = spot->at,
                                                  .radius = 0.2f,
                                                  .spread = SCRAP_TAU,
                                                  .speed = 2.5f,
                                                  .gravity = {0, -2},
                                                  .life = 0.9f,
                                                  .vary = 0.4f,
                                                  .spin = 4,
                                                  .sprite = kit_sprite_named(app->canvas, "sequin"),
                                                  .size = 0.3f,
                                                  .color = 0xD8F0FFFF});
    }
    if (blowing > 0)
        kit_loop(app->mixer, 0, "draught_loop", (kit_sound){.gain = scrap_min(0.3f + blowing, 1.4f)});
}

void smack_keep_ambience(kit_app *app) {
    const smack_sight *sight = smack_sight_of(app);
    keep_music(app);
    if (sight->party.phase == SCRAP_CONTEST_PLAY) {
        keep_draughts(app);
        if (sight->room == SMACK_BRIDGE_BLITZ)
            kit_loop(app->mixer, 0, "engine_loop", (kit_sound){.pitch = 0.55f + sight->gauge});
    }
    for (uint32_t seat = 0; seat < SMACK_SEATS; seat++)
        if (sight->party.phase == SCRAP_CONTEST_WINNER && smack_seat_is(sight, seat, SCRAP_SEAT_WINNER))
            kit_emit(app->particles, &(kit_burst){.at = {kit_random(app->particles, -9.5f, 9.5f), 9.4f},
                                                  .velocity = {0, -2},
                                                  .gravity = {0, -2},
                                                  .spread = SCRAP_TAU,
                                                  .speed = 2,
                                                  .drag = 0.8f,
                                                  .life = 4,
                                                  .spin = 7,
                                                  .size = 0.5f,
                                                  .sprite = kit_sprite_named(app->canvas, "scrap"),
                                                  .color = smack_color((uint32_t)(sight->tick % 5))});
}
