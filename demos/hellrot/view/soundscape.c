/* Where sounds come from, and those that follow the state: loops and music. */
#include "hellrot/view/view.h"

#define PAN_RANGE 10.0f
#define HALF_GAIN_DISTANCE 14.0f

/* The mixer's world is flat, so a sound is put left or right of a listener who stays at its origin. */
kit_sound hellrot_sound_from(const hell_game *game, scrap_vec3 at) {
    scrap_vec3 local =
        scrap_transform_unapply(scrap_rig_pose(&game->player->rig, SCRAP_RIG_HEAD, game->player->feet), at);
    float distance = scrap_vec3_length(local);
    return (kit_sound){.gain = 1 / (1 + distance / HALF_GAIN_DISTANCE),
                       .at = {PAN_RANGE * local.x / (distance + 0.5f), 0},
                       .placed = true};
}

static void keep_enemies_audible(kit_mixer *mixer, const hell_game *game) {
    for (scrap_item_id id = {0}; scrap_pool_next(game->enemies, &id);) {
        const hell_enemy *enemy = scrap_pool_get(game->enemies, id);
        kit_sound sound = hellrot_sound_from(game, enemy->position);
        if (enemy->kind != HELL_BLOATER || sound.gain < 0.5f)
            continue;
        sound.gain = 2 * sound.gain - 0.99f;
        sound.pitch = 0.9f + 0.2f * hellrot_dice(id.index, 0) + 1.3f * enemy->bomb.swell;
        kit_loop(mixer, id.index, enemy->bomb.swell > 0 ? "charge_loop" : "rotor_loop", sound);
    }
}

void hellrot_keep_sounds_going(kit_app *app) {
    static const char *const tracks[HELL_LEVEL_COUNT] = {"lessons", "lessons", "lessons", "squall",
                                                         "tempest"};
    static const hellrot_spray rail_sparks = {2, TEXTURE_BEAM, 0xFFB43CFF, 4, 0.5f, 0.012f, 0, 6, 1, false};
    hellrot_view *view = app->view;
    const hell_game *game = app->run;
    kit_mixer *mixer = app->mixer;
    scrap_character_status status = hell_player_status(game);
    bool down = game->run->phase >= HELL_DYING;
    kit_set_listener(mixer, scrap_v2(0, 0), PAN_RANGE);
    kit_music(mixer, tracks[game->run->level], (kit_music_style){.fade = 1.5f, .loop = true});
    kit_set_muffle(mixer, KIT_MUSIC, down ? 0.85f : 0);
    kit_loop(mixer, 0, "wind_loop",
             (kit_sound){.gain = 0.3f + view->poise.rush, .pitch = 0.9f + 0.7f * view->poise.rush});
    if (down)
        return;
    if (status.movement == SCRAP_MOVEMENT_WALL_TOUCH)
        kit_loop(mixer, 0, "scrape_loop", (kit_sound){0});
    if (status.movement == HELL_GRINDING) {
        kit_loop(mixer, 0, "rail_loop", (kit_sound){0});
        hellrot_emit(&view->motes, &rail_sparks, status.position, scrap_vec3_scale(status.velocity, 1.5f));
    }
    if (status.grapple == SCRAP_GRAPPLE_PULLING)
        kit_loop(mixer, 0, "winch_loop", (kit_sound){.pitch = 0.9f + 0.5f * view->poise.rush});
    if (view->hud.shown_health < 0.3f)
        kit_loop(mixer, 0, "pulse_loop", (kit_sound){0});
    keep_enemies_audible(mixer, game);
}
