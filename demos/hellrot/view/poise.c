/* How the player's body feels from inside: the camera, its lean and dip, and the veil at its edges. */
#include "hellrot/view/view.h"

#include <math.h>

static scrap_quat facing_of(const hell_game *game) {
    return scrap_rig_pose(&game->player->rig, SCRAP_RIG_HEAD, ORIGIN).rotation;
}

void hellrot_reset_poise(hellrot_view *view, const hell_game *game) {
    view->poise = (hellrot_poise){
        .facing = facing_of(game), .lagging = facing_of(game), .seconds = view->poise.seconds};
    view->previous_poise = view->poise;
}

static void ease(float *value, float goal, float rate) {
    *value += (goal - *value) * rate * TICK_SECONDS;
}

static void tick_rope(hellrot_view *view, const scrap_character_status *status) {
    hellrot_poise *poise = &view->poise;
    bool hooked = status->grapple != SCRAP_GRAPPLE_IDLE, pulling = status->grapple == SCRAP_GRAPPLE_PULLING;
    if (hooked)
        view->hook_at = status->anchor;
    float before = poise->rope_out;
    poise->rope_out = scrap_clamp(before + (hooked ? 10.0f : -6.0f) * TICK_SECONDS, 0, 1);
    poise->reel += (before - poise->rope_out) * 6 + (pulling ? 0.35f : 0);
    ease(&poise->slack, pulling ? 0 : 1, 12);
}

void hellrot_tick_poise(hellrot_view *view, const hell_game *game) {
    hellrot_poise *poise = &view->poise;
    scrap_character_status status = hell_player_status(game);
    float speed = scrap_vec3_length(scrap_vec3_sub(status.velocity, status.carried));
    bool on_wall = status.movement == SCRAP_MOVEMENT_WALL_TOUCH;
    bool on_foot = on_wall || status.movement == SCRAP_MOVEMENT_GROUNDED;
    view->previous_poise = *poise;
    poise->seconds += TICK_SECONDS;
    poise->facing = facing_of(game);
    poise->lagging = scrap_quat_slerp(poise->lagging, poise->facing, 0.3f);
    poise->stride += on_foot ? speed * TICK_SECONDS : 0;
    poise->drum += poise->recoil * 0.2f;
    ease(&poise->bob, on_foot ? scrap_min(speed / 6, 1) : 0, 8);
    ease(&poise->recoil, 0, 14);
    ease(&poise->dip, game->run->phase >= HELL_DYING ? 1.1f : 0, game->run->phase >= HELL_DYING ? 3 : 8);
    ease(&poise->lean, on_wall ? -scrap_quat_unapply(poise->facing, status.normal).x : 0, 7);
    ease(&poise->rush, scrap_clamp((speed - 3) / 9, 0, 1), 4);
    ease(&poise->hurt, 0, 3);
    tick_rope(view, &status);
}

hellrot_poise hellrot_poise_between(const hellrot_view *view, float alpha) {
    const hellrot_poise *a = &view->previous_poise, *b = &view->poise;
#define BETWEEN(member) .member = scrap_lerp(a->member, b->member, alpha)
    return (hellrot_poise){.facing = scrap_quat_slerp(a->facing, b->facing, alpha),
                           .lagging = scrap_quat_slerp(a->lagging, b->lagging, alpha),
                           BETWEEN(seconds),
                           BETWEEN(stride),
                           BETWEEN(bob),
                           BETWEEN(recoil),
                           BETWEEN(drum),
                           BETWEEN(reel),
                           BETWEEN(rope_out),
                           BETWEEN(slack),
                           BETWEEN(dip),
                           BETWEEN(lean),
                           BETWEEN(rush),
                           BETWEEN(hurt)};
#undef BETWEEN
}

static void set_veil(const hellrot_moment *now) {
    const hell_run *run = now->game->run;
    hellrot_frame *frame = now->frame;
    /* On a screen it waits for more than a run. */
    float comfort =
        (float)now->view->settings.vignette / 100 *
        scrap_clamp(now->view->vr.headset ? now->poise.rush * 5 : now->poise.rush * 2 - 0.8f, 0, 1);
    float phase = ((float)run->phase_ticks + now->alpha);
    float mist = run->phase == HELL_LEAVING ? phase / HELL_LEAVING_TICKS : 0;
    if (mist > 0) {
        frame->veil = kit_fade(LIMEWASH, 2 * mist);
        frame->veil_start = 1 - 1.6f * mist;
    } else if (now->poise.hurt > 0.05f) {
        frame->veil =
            kit_fade(kit_mix(0xC8323CFF, INK, comfort), scrap_max(now->poise.hurt * 0.8f, comfort * 2));
        frame->veil_start = scrap_min(0.6f, 1.25f - comfort);
    } else if (comfort > 0.02f) {
        frame->veil = kit_fade(INK, comfort * 2);
        frame->veil_start = 1.25f - comfort;
    }
}

static void set_lamp(const hellrot_moment *now) {
    const struct hellrot_flash *flash = now->view->blast.left > 0 ? &now->view->blast : &now->view->flash;
    if (flash->left <= 0)
        return;
    now->frame->lamp = flash->at;
    now->frame->lamp_color = kit_fade(flash->color, flash->left / flash->life);
    now->frame->lamp_reach = flash->reach;
}

void hellrot_place_camera(const hellrot_moment *now) {
    hellrot_view *view = now->view;
    const hell_player *player = now->game->player;
    scrap_vec3 feet = scrap_vec3_lerp(player->previous_feet, player->feet, now->alpha);
    view->room = scrap_rig_room(&player->rig, feet);
    set_veil(now);
    set_lamp(now);
    float sway = (float)now->app->preferences.shake / 100;
    view->across = ((float)view->settings.field_of_view + 6 * now->poise.rush * sway) * SCRAP_PI / 180;
    /* Nothing but the head may move the view in a headset. */
    if (view->vr.headset) {
        view->camera = scrap_transform_mul(view->room, hellrot_lifted(&view->vr, view->vr.tracking.head));
        return;
    }
    scrap_transform head = {scrap_rig_pose(&player->rig, SCRAP_RIG_HEAD, feet).position, now->poise.facing};
    if (kit_is_played(now->app))
        head.rotation = scrap_quat_mul(view->room.rotation, scrap_quat_from_euler(view->yaw, view->pitch, 0));
    head.position.y -= now->poise.dip * sway;
    scrap_vec2 shake = scrap_vec2_scale(scrap_shake_offset(&view->shake), sway);
    view->camera =
        hellrot_joint(head, ORIGIN, shake.x * 0.1f, shake.y * 0.1f, now->poise.lean * 0.13f * sway);
}
