/* Pem's gun, which only wears down shields, and the enemies' bullets. */
#include "parts.h"

static const struct {
    float speed, radius;
    uint32_t targets;
} kinds[] = {[NUMB_SHOT_PEM] = {26, 0.2f, NUMB_ENEMY_SHAPE},
             [NUMB_SHOT_SPINNER] = {5.5f, 0.12f, NUMB_PEM_SHAPE},
             [NUMB_SHOT_SNIPER] = {32, 0.1f, NUMB_PEM_SHAPE}};

void numb_fire(numb_game *game, uint32_t kind, scrap_vec2 from, float angle) {
    scrap_projectile_def shot = scrap_default_projectile();
    shot.user = kind;
    shot.position = from;
    shot.velocity = scrap_vec2_scale(scrap_vec2_from_angle(angle), kinds[kind].speed);
    shot.radius = kinds[kind].radius;
    shot.mask = NUMB_WALLS | kinds[kind].targets;
    scrap_projectile_fire(game->shots, &shot, NULL);
}

static void shoot(numb_game *game, numb_foe *foe, scrap_vec2 point) {
    numb_enemy *shown = &foe->shown;
    if (numb_guards(foe, point)) {
        scrap_sim_cue(game->sim, NUMB_CUE_GUARDED, foe->id.serial, point, NUMB_KING);
        return;
    }
    foe->unshot_ticks = 0;
    if (shown->rank == NUMB_GHOST)
        scrap_lunge_provoke(&foe->mind.lunge, game->pem_body.serial);
    if (shown->shields == 0) {
        numb_cue_at(game, NUMB_CUE_SHOT_SPENT, point, NUMB_SHOT_PEM);
        return;
    }
    shown->shields--;
    shown->flash_ticks = 5;
    scrap_sim_cue(game->sim, NUMB_CUE_SHIELD_HIT, foe->id.serial, point, (float)shown->shields);
    if (shown->shields == 0)
        numb_cue_of(game, NUMB_CUE_SHIELD_BROKEN, foe);
}

void numb_resolve_shots(numb_game *game) {
    scrap_projectile_event event;
    for (uint32_t i = 0; scrap_projectiles_events(game->shots, i, &event, 1); i++) {
        numb_foe *foe = numb_foe_of_serial(game, (uint32_t)event.party.body_user);
        if (foe)
            shoot(game, foe, event.point);
        else
            numb_cue_at(game, NUMB_CUE_SHOT_SPENT, event.point, (float)event.user);
    }
}
