/* The blaster, the winch, its grapnel and rope, and the pointer for a headset's menus. */
#include "hellrot/view/view.h"

#include <math.h>

enum {
    ROPE_PIECES = 20
};

static scrap_transform tracked_hand(const hellrot_view *view, scrap_rig_side side) {
    return scrap_transform_mul(view->room, hellrot_lifted(&view->vr, view->vr.tracking.hands[side].pose));
}

static scrap_transform hand_pose(const hellrot_moment *now, scrap_rig_part part) {
    const hellrot_view *view = now->view;
    const scrap_rig *rig = &now->game->player->rig;
    scrap_rig_side side = scrap_rig_side_of(part, kit_is_played(now->app) ? view->settings.left_handed != 0
                                                                          : rig->left_handed != 0);
    if (view->vr.headset)
        return view->vr.tracking.hands[side].tracked ? tracked_hand(view, side)
                                                     : scrap_transform_mul(view->room, rig->hands[side]);
    const hellrot_poise *poise = &now->poise;
    float out = side == SCRAP_RIG_LEFT ? -1 : 1, swing = sinf(poise->stride * 1.7f) * poise->bob;
    scrap_vec3 trail =
        scrap_vec3_limit(scrap_quat_unapply(poise->facing, scrap_quat_apply(poise->lagging, FORWARDS)), 1);
    /* Drawn in a narrower view, the hands keep their place on the screen. */
    float depth = 0.64f / tanf(view->across / 2) + 0.06f;
    scrap_vec3 at = {out * 0.37f + swing * 0.01f + trail.x * 0.06f,
                     -0.32f + out * swing * 0.012f + sinf(poise->seconds * 1.6f + out) * 0.003f +
                         trail.y * 0.06f - poise->dip * 0.25f,
                     -depth};
    return hellrot_joint(view->camera, at, out * 0.1f, 0.06f, out * 0.12f);
}

static void hold(const hellrot_moment *now, hellrot_model model, scrap_transform pose) {
    hellrot_place(now->frame, model, pose, 1)->in_front = !now->view->vr.headset;
}

static void show_arm(const hellrot_moment *now, scrap_transform hand) {
    hold(now, MODEL_GLOVE, hand);
    if (!now->view->vr.headset)
        hold(now, MODEL_SLEEVE, hand);
}

/* A headset has no crosshair, so each hand marks what it points at. */
static void mark_aim(const hellrot_moment *now, scrap_transform hand, bool hook) {
    if (!now->view->vr.headset || now->view->vr.pointing.in_menu)
        return;
    scrap_vec3 ahead = scrap_quat_apply(hand.rotation, FORWARDS);
    hell_sight sight = hell_look(now->game, hand.position, ahead);
    float distance = scrap_min(scrap_vec3_distance(hand.position, sight.point), 60) * 0.95f;
    if (!hook || sight.hookable)
        hellrot_add_gleam(now->frame,
                          (hellrot_gleam){.texture = hook ? TEXTURE_RING : TEXTURE_STAR,
                                          .at = scrap_vec3_add_scaled(hand.position, ahead, distance),
                                          .radius = distance * 0.02f,
                                          .color = hook          ? 0x1F9688FF
                                                   : sight.enemy ? CORAL
                                                                 : INDIGO});
}

static void show_blaster(const hellrot_moment *now) {
    float recoil = now->poise.recoil;
    scrap_transform aim = hand_pose(now, SCRAP_RIG_DOMINANT);
    scrap_transform hand = hellrot_joint(aim, scrap_v3(0, 0, recoil * 0.05f), 0, recoil * 0.12f, 0);
    hold(now, MODEL_BLASTER, hand);
    hold(now, MODEL_BLASTER_DRUM, hellrot_joint(hand, BLASTER_DRUM, 0, 0, now->poise.drum));
    show_arm(now, hand);
    mark_aim(now, aim, false);
    if (recoil > 0.35f)
        hellrot_add_gleam(now->frame,
                          (hellrot_gleam){.texture = TEXTURE_STAR,
                                          .at = scrap_transform_apply(
                                              hand, scrap_vec3_add_scaled(BLASTER_MUZZLE, FORWARDS, 0.06f)),
                                          .radius = 0.2f * recoil,
                                          .angle = now->poise.drum * 5,
                                          .color = 0xFFE08AFF});
}

static void show_rope(const hellrot_moment *now, scrap_vec3 from, scrap_vec3 to) {
    const hellrot_poise *poise = &now->poise;
    float length = scrap_vec3_distance(from, to);
    scrap_vec3 last = from, across = scrap_quat_apply(now->view->camera.rotation, RIGHTWARDS);
    for (int i = 1; i <= ROPE_PIECES; i++) {
        /* Short pieces near the hand, where they are seen large. */
        float t = (float)(i * i) / (ROPE_PIECES * ROPE_PIECES), belly = 4 * t * (1 - t);
        scrap_vec3 next = scrap_vec3_lerp(from, to, t);
        next.y -= belly * length * 0.05f * poise->slack;
        float whip = (1 - poise->rope_out) * 0.4f + (1 - poise->slack) * 0.012f;
        next = scrap_vec3_add_scaled(next, across, belly * whip * sinf(t * 14 - poise->seconds * 40));
        float radius = 0.006f + 0.0022f * t * length;
        scrap_transform pose = {last, scrap_quat_look(scrap_vec3_sub(next, last), UPWARDS)};
        hellrot_place(now->frame, MODEL_ROPE, pose, 1)->scale =
            scrap_v3(radius, radius, scrap_vec3_distance(last, next) + 0.002f);
        last = next;
    }
}

static void show_winch(const hellrot_moment *now) {
    scrap_transform hand = hand_pose(now, SCRAP_RIG_OFF_HAND);
    float out = now->poise.rope_out;
    if (out > 0 && !now->view->vr.headset) {
        scrap_quat towards = scrap_quat_look(scrap_vec3_sub(now->view->hook_at, hand.position),
                                             scrap_quat_apply(hand.rotation, UPWARDS));
        hand.rotation = scrap_quat_slerp(hand.rotation, towards, out * 0.35f);
    }
    hold(now, MODEL_WINCH, hand);
    hold(now, MODEL_REEL, hellrot_joint(hand, WINCH_REEL, 0, now->poise.reel, 0));
    show_arm(now, hand);
    scrap_transform muzzle = hellrot_joint(hand, WINCH_MUZZLE, 0, 0, 0);
    if (out <= 0) {
        hold(now, MODEL_GRAPNEL, muzzle);
        mark_aim(now, hand, true);
        return;
    }
    scrap_vec3 along = scrap_vec3_sub(now->view->hook_at, muzzle.position);
    float size = 1 + scrap_min(scrap_vec3_length(along) * out, 4);
    scrap_vec3 end = scrap_vec3_add_scaled(scrap_vec3_add_scaled(muzzle.position, along, out),
                                           scrap_vec3_normalize(along), -0.11f * size * out);
    hellrot_place(now->frame, MODEL_GRAPNEL, (scrap_transform){end, scrap_quat_look(along, UPWARDS)}, size);
    show_rope(now, muzzle.position, end);
}

void hellrot_show_hands(const hellrot_moment *now) {
    show_blaster(now);
    show_winch(now);
}

void hellrot_show_pointer(hellrot_view *view) {
    if (!view->vr.headset || view->vr.pointing.distance <= 0)
        return;
    scrap_transform hand =
        tracked_hand(view, scrap_rig_side_of(SCRAP_RIG_DOMINANT, view->settings.left_handed));
    hellrot_beam(&view->frame, hand.position,
                 scrap_transform_apply(hand, scrap_v3(0, 0, -view->vr.pointing.distance)), 0.005f, SAFFRON);
}
