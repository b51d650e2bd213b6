#include "soundscape.h"

#include "stage.h"

static const float earshot = 28;     /* Metres within which a sound is at full volume. */
static const float headroom = 0.75f; /* So that a busy sector neither drowns Clara nor hits the limiter. */
static const uint64_t line_key = UINT64_MAX; /* No cue has this number. */

/* The listener stays at the origin, and each sound is placed as the nearest pane would hear it. */
static kit_sound placed(const sling_view *view, scrap_vec2 at, float gain) {
    scrap_vec2 nearest = scrap_vec2_sub(at, view->panes[0].camera.position);
    for (uint32_t i = 1; i < view->pane_count; i++) {
        scrap_vec2 offset = scrap_vec2_sub(at, view->panes[i].camera.position);
        if (view->panes[i].seat < SLING_MAX_PLAYERS && scrap_vec2_length(offset) < scrap_vec2_length(nearest))
            nearest = offset;
    }
    return (kit_sound){.placed = true, .at = nearest, .gain = gain * headroom};
}

void view_play_at(kit_app *app, const char *name, scrap_vec2 at, float gain, uint64_t key) {
    kit_sound sound = placed(app->view, at, gain);
    sound.pitch = kit_random(app->particles, 0.95f, 1.05f);
    sound.key = key;
    kit_play(app->mixer, name, sound);
}

static void creak(kit_app *app, uint32_t seat, scrap_vec2 at) {
    const sling_game *game = app->run;
    sling_view *view = app->view;
    const sling_player *player = &game->players[seat];
    if (!scrap_tether_exists(game->world, player->tether) ||
        view->seconds - view->seats[seat].creaked_at < 1.2f)
        return;
    float pull = scrap_tether_tension(game->world, player->tether) / sling_ship_types[player->ship].mass;
    if (pull > 25 || (player->buttons & SLING_BUTTON_REEL)) {
        view->seats[seat].creaked_at = view->seconds;
        view_play_at(app, "tether_creak", at, 1, 0);
    }
}

static void sound_ship(kit_app *app, uint32_t seat) {
    static const struct {
        uint32_t condition;
        const char *loop;
    } loops[] = {{SLING_BEING_REPAIRED, "repair_loop"},
                 {SLING_IRRADIATED, "geiger_loop"},
                 {SLING_BEING_CUT, "cutter_cut_loop"}};
    const sling_game *game = app->run;
    const sling_player *player = &game->players[seat];
    scrap_vec2 at = view_pose(app, player->body, 1).position;
    if (player->status == SLING_PLAYER_FLYING && player->throttle > 0.05f) {
        kit_sound thrust = placed(app->view, at, player->throttle);
        thrust.pitch =
            0.85f + scrap_min(scrap_vec2_length(scrap_body_velocity(game->world, player->body)), 50) / 100;
        kit_loop(app->mixer, seat, "thrust_loop", thrust);
    }
    for (size_t i = 0; i < SCRAP_COUNT_OF(loops); i++)
        if (player->conditions & loops[i].condition)
            kit_loop(app->mixer, seat, loops[i].loop, placed(app->view, at, 1));
    creak(app, seat, at);
}

static void sound_black_holes(kit_app *app) {
    const sling_game *game = app->run;
    for (scrap_item_id id = {0}; scrap_pool_next(game->props, &id);) {
        const sling_prop *prop = scrap_pool_get(game->props, id);
        if (prop->kind != SLING_PROP_BLACK_HOLE)
            continue;
        kit_sound hum = placed(app->view, prop->position, 1);
        if (scrap_vec2_length(hum.at) < 3 * earshot)
            kit_loop(app->mixer, id.index, "black_hole_loop", hum);
    }
}

static void sound_event(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    uint32_t effects = game->run->event.effects;
    float muffle = effects & SLING_EFFECT_MUFFLED ? 1.0f : 0.0f;
    kit_set_muffle(app->mixer, KIT_EFFECTS, muffle);
    kit_set_muffle(app->mixer, KIT_VOICE, muffle);
    kit_set_echo(app->mixer, KIT_EFFECTS, 0.8f * muffle);
    kit_set_echo(app->mixer, KIT_VOICE, 0.6f * muffle);
    if (effects & SLING_EFFECT_ALARM)
        kit_loop(app->mixer, 0, "alarm_loop", (kit_sound){0});
    if (effects & SLING_EFFECT_BEAM)
        kit_loop(app->mixer, 0, "quasar_loop", (kit_sound){0});
    if (effects & SLING_EFFECT_EERIE)
        kit_loop(app->mixer, 0, "ghost_loop", (kit_sound){0});

    bool whales = view_event_is(game, SLING_EVENT_WHALES);
    if ((whales || view_event_is(game, SLING_EVENT_METEORS)) && game->run->event.stage == SCRAP_STAGE_MAIN &&
        view->seconds >= view->next_call_at) {
        view->next_call_at = view->seconds + (whales ? 7 : 1.2f) * kit_random(app->particles, 0.7f, 1.3f);
        kit_sound call = {.placed = true, .at = {kit_random(app->particles, -earshot, earshot), 0}};
        call.pitch = kit_random(app->particles, 0.85f, 1.15f);
        kit_play(app->mixer, whales ? "whale_song" : "meteor", call);
    }
}

static void keep_music(kit_app *app) {
    static const char *const tracks[SLING_MUSIC_TRACKS] = {"ambient_1", "ambient_2", "ambient_3"};
    sling_view *view = app->view;
    const sling_run *run = ((const sling_game *)app->run)->run;
    if (view->music_serial != run->music_serial) {
        view->music_serial = run->music_serial;
        view->music_resume = 0;
    }
    if (run->event.effects & SLING_EFFECT_EERIE) {
        kit_music(app->mixer, "ghost", (kit_music_style){.fade = 3, .loop = true});
    } else if (run->event.effects & SLING_EFFECT_NO_MUSIC) {
        kit_music(app->mixer, NULL, (kit_music_style){.fade = 0.6f});
    } else {
        kit_music(app->mixer, tracks[run->music_track % SLING_MUSIC_TRACKS],
                  (kit_music_style){.fade = 1.5f, .start = view->music_resume});
        view->music_resume += VIEW_TICK_SECONDS;
    }
}

static void voice_clara(kit_app *app) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    sling_clara now = game->run->clara, before = view->clara;
    view->clara = now;
    const kit_sound voice = {.bus = KIT_VOICE};
    bool new_line = now.serial != before.serial && now.line < view->content.line_count;
    if (new_line || (before.speaking && now.line == SCRAP_NO_LINE))
        kit_stop(app->mixer, line_key);
    if (now.radio_open != before.radio_open) {
        view->radio_changed_at = view->seconds;
        kit_play(app->mixer, now.radio_open ? "radio_open" : "radio_close", voice);
    }
    if (new_line && view->content.lines[now.line].seconds > 0) {
        char clip[KIT_PATH_SIZE];
        if (kit_path(clip, "clara/%s", view->content.lines[now.line].name))
            kit_play(app->mixer, clip, (kit_sound){.bus = KIT_VOICE, .key = line_key});
    }
}

void view_keep_sounding(kit_app *app) {
    const sling_game *game = app->run;
    kit_set_listener(app->mixer, scrap_v2(0, 0), earshot);
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (view_has_ship(&game->players[seat]))
            sound_ship(app, seat);
    sound_black_holes(app);
    sound_event(app);
    keep_music(app);
    voice_clara(app);
}
