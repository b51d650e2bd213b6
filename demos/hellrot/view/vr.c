/* The headset rig: putting it on and taking it off, and what it tells the rules. */
#include "hellrot/view/view.h"

#define DEAD_ZONE 0.15f

void hellrot_close_headset(hellrot_vr *vr) {
    if (vr->headset)
        vr->headset->close(vr->headset);
    vr->headset = NULL;
    vr->wanted = false;
}

static void put_on(kit_app *app, hellrot_vr *vr) {
    *vr = (hellrot_vr){.open = vr->open, .tracking.head = scrap_transform_identity()};
    vr->headset = vr->open(HELLROT_TITLE, vr->why, sizeof vr->why);
    vr->wanted = vr->headset != NULL;
    if (vr->headset)
        return;
    kit_warn("no headset: %s The game can be played on the screen.", vr->why);
    /* The title makes the offer on a page of its own. */
    if (app->run) {
        kit_banner(app->ui, "No headset", "Playing on the screen. The terminal has the reason.", NULL, 0);
        vr->why[0] = '\0';
    }
}

/* With a gap between going down and coming up, so that a resting finger does not chatter. */
static uint16_t squeezed(float amount, uint16_t before, uint16_t button) {
    return amount > (before & button ? 0.35f : 0.55f) ? button : 0;
}

static void note_buttons(hellrot_vr *vr, bool in_menu) {
    for (int side = 0; side < KIT_SIDES; side++) {
        const kit_hand *hand = &vr->tracking.hands[side];
        uint16_t before = vr->buttons[side];
        vr->buttons[side] =
            (uint16_t)(squeezed(hand->trigger, before, SCRAP_RIG_TRIGGER) |
                       squeezed(hand->grip, before, SCRAP_RIG_GRIP) | (hand->button ? SCRAP_RIG_PRIMARY : 0));
        /* A grip that is held through a pause keeps its hook. */
        vr->spent[side] = (uint16_t)(vr->buttons[side] & (in_menu ? ~SCRAP_RIG_GRIP : vr->spent[side]));
        vr->pressed[side] = in_menu ? 0 : (uint16_t)(vr->pressed[side] | (vr->buttons[side] & ~before));
    }
}

bool hellrot_begin_frame(kit_app *app) {
    hellrot_view *view = app->view;
    hellrot_vr *vr = &view->vr;
    if (vr->wanted && !vr->headset)
        put_on(app, vr);
    if (vr->wanted)
        vr->headset->begin_frame(vr->headset, &vr->tracking);
    if (vr->wanted && vr->tracking.ended)
        kit_banner(app->ui, "The headset has stopped", "The game goes on on the screen.", NULL, 0);
    if (!vr->wanted || vr->tracking.ended) {
        hellrot_close_headset(vr);
        return false;
    }
    if (!vr->measured && vr->tracking.visible) {
        vr->lift = HELL_EYE_HEIGHT - vr->tracking.head.position.y;
        vr->measured = true;
    }
    note_buttons(vr, kit_menu_is_open(app->ui));
    kit_pointing_update(&vr->pointing, app, &vr->tracking,
                        (int)scrap_rig_side_of(SCRAP_RIG_DOMINANT, view->settings.left_handed));
    return vr->tracking.running;
}

scrap_transform hellrot_lifted(const hellrot_vr *vr, scrap_transform pose) {
    pose.position.y += vr->lift;
    return pose;
}

void hellrot_read_headset(hellrot_vr *vr, scrap_rig_input *input) {
    if (!vr->measured)
        return;
    input->head = scrap_transform_pack(hellrot_lifted(vr, vr->tracking.head));
    for (int side = 0; side < KIT_SIDES; side++) {
        const kit_hand *hand = &vr->tracking.hands[side];
        /* A hand that is not tracked aims with the head. */
        scrap_transform pose =
            hand->tracked
                ? hand->pose
                : hellrot_joint(vr->tracking.head,
                                scrap_v3(side == KIT_LEFT_SIDE ? -0.2f : 0.2f, -0.22f, -0.35f), 0, 0, 0);
        float push = scrap_vec2_length(hand->stick);
        scrap_vec2 stick =
            scrap_vec2_scale(hand->stick, push > DEAD_ZONE ? (push - DEAD_ZONE) / (1 - DEAD_ZONE) / push : 0);
        input->hands[side] =
            (scrap_rig_hand){scrap_transform_pack(hellrot_lifted(vr, pose)),
                             {scrap_axis_pack(stick.x), scrap_axis_pack(stick.y)},
                             (uint16_t)((vr->buttons[side] | vr->pressed[side]) & ~vr->spent[side])};
        vr->pressed[side] = 0;
    }
}
