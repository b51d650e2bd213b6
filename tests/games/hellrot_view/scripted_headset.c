#include "scripted_headset.h"

scripted_headset script;

static void begin_frame(kit_headset *headset, kit_tracking *tracking) {
    (void)headset;
    *tracking = script.next;
    for (int side = 0; side < KIT_SIDES; side++) {
        float out = side == KIT_LEFT_SIDE ? -1 : 1;
        scrap_transform eye = {{out * script.eye_offset / 2, 0, 0}, scrap_quat_identity()};
        /* Lopsided, as real lenses are. */
        tracking->eyes[side] =
            (kit_eye){scrap_transform_mul(tracking->head, eye), -1 + 0.1f * out, 1 + 0.1f * out, -1.1f, 0.9f};
    }
}

static uint32_t begin_eye(kit_headset *headset, int side) {
    (void)side;
    kit_target_bind(&script.picture, headset->width, headset->height, 0);
    return script.picture.framebuffer;
}

static void end_eye(kit_headset *headset, int side) {
    headset->frames_submitted += side == KIT_RIGHT_SIDE;
}

static void end_frame(kit_headset *headset) {
    (void)headset;
}

static void vibrate(kit_headset *headset, int side, float strength, float seconds) {
    (void)headset;
    if (seconds > 0)
        script.strongest[side] = scrap_max(script.strongest[side], strength);
}

static void close_headset(kit_headset *headset) {
    (void)headset;
    if (script.picture.framebuffer)
        kit_target_free(&script.picture);
    script.open = false;
}

kit_headset *open_scripted_headset(const char *title, char *why, size_t capacity) {
    (void)title;
    if (capacity > 0)
        why[0] = '\0';
    script = (scripted_headset){
        .headset = {512, 512, 0, begin_frame, begin_eye, end_eye, end_frame, vibrate, close_headset},
        .next = {.head = scrap_transform_identity(), .running = true, .visible = true, .focused = true},
        .eye_offset = 0.07f,
        .open = true};
    for (int side = 0; side < KIT_SIDES; side++)
        script.next.hands[side] =
            (kit_hand){.pose = {{side == KIT_LEFT_SIDE ? -0.2f : 0.2f, -0.25f, -0.4f}, scrap_quat_identity()},
                       .tracked = true};
    return &script.headset;
}
