#include <scrapcore/rig.h>

#include "base/system.h"
#include "base/vec3.h"

enum {
    STARTED = 1 << 0,
    HEAD_SEEN = 1 << 1,
    FLICKED = 1 << 2, /* The stick has not come back since the last snap turn. */
    FLICK_AT = 90,
    FLICK_ENDS_AT = 40
};

static const scrap_rig_def default_rig = {
    .eye_height = 1.6f, .snap_angle = SCRAP_PI / 6, .max_stride = 0.25f};

void scrap_rig_def_init(scrap_rig_def *def, size_t size) {
    sc_def_init(def, size, &default_rig, sizeof default_rig);
}

static int16_t quantise(float value, float scale) {
    return (int16_t)scrap_round_to_int(scrap_clamp(value * scale, -32767, 32767));
}

scrap_packed_transform scrap_transform_pack(scrap_transform pose) {
    scrap_vec3 at = pose.position;
    scrap_quat q = pose.rotation;
    if (!isfinite(at.x + at.y + at.z + q.x + q.y + q.z + q.w))
        return (scrap_packed_transform){0};
    q = scrap_quat_normalize(q);
    return (scrap_packed_transform){
        {quantise(at.x, 1000), quantise(at.y, 1000), quantise(at.z, 1000)},
        {quantise(q.x, 32767), quantise(q.y, 32767), quantise(q.z, 32767), quantise(q.w, 32767)}};
}

scrap_transform scrap_transform_unpack(scrap_packed_transform packed) {
    const int16_t *at = packed.position, *q = packed.rotation;
    return (scrap_transform){v3((float)at[0] / 1000, (float)at[1] / 1000, (float)at[2] / 1000),
                             scrap_quat_normalize((scrap_quat){q[0], q[1], q[2], q[3]})};
}

float scrap_quat_heading(scrap_quat rotation) {
    scrap_vec3 forward = scrap_quat_apply(rotation, v3(0, 0, -1));
    scrap_vec3 up = scrap_quat_apply(rotation, v3(0, 1, 0));
    /* At a pole only the crown of the head tells the way, and just past one the face points backwards. */
    if (v3_length(v3_level(forward)) < 0.01f)
        forward = forward.y > 0 ? v3_neg(up) : up;
    else if (up.y < 0 && fabsf(forward.y) > 0.7f && -up.y > 0.7f * v3_length(v3_level(forward)))
        forward = v3_neg(forward);
    return scrap_atan2(-forward.x, -forward.z);
}

static scrap_quat turned(float yaw) {
    return scrap_quat_from_axis_angle(v3(0, 1, 0), yaw);
}

static bool is_tracked(scrap_packed_transform pose) {
    return (pose.rotation[0] | pose.rotation[1] | pose.rotation[2] | pose.rotation[3]) != 0;
}

static void stand(const scrap_rig_def *def, scrap_rig *rig) {
    float hand_height = def->eye_height * 0.8f;
    rig->head = (scrap_transform){v3(0, def->eye_height, 0), scrap_quat_identity()};
    rig->hands[SCRAP_RIG_LEFT] = (scrap_transform){v3(-0.2f, hand_height, -0.3f), scrap_quat_identity()};
    rig->hands[SCRAP_RIG_RIGHT] = (scrap_transform){v3(0.2f, hand_height, -0.3f), scrap_quat_identity()};
    rig->flags |= STARTED;
}

static void follow_head(const scrap_rig_def *def, scrap_rig *rig, const scrap_rig_input *input) {
    rig->stride = v3(0, 0, 0);
    if (!is_tracked(input->head))
        return;
    scrap_transform before = rig->head;
    rig->head = scrap_transform_unpack(input->head);
    scrap_vec3 stride = v3_level(v3_sub(rig->head.position, before.position));
    for (int side = 0; side < 2; side++) /* A hand that is not tracked comes along. */
        rig->hands[side].position = v3_add(rig->hands[side].position, stride);
    if (!(rig->flags & HEAD_SEEN) || input->device != rig->device)
        scrap_rig_face(rig, rig->yaw + scrap_quat_heading(before.rotation));
    else if (v3_length(stride) <= def->max_stride)
        rig->stride = scrap_quat_apply(turned(rig->yaw), stride);
    rig->device = input->device;
    rig->flags |= HEAD_SEEN;
}

static void snap_turn(const scrap_rig_def *def, scrap_rig *rig, int32_t push) {
    int32_t size = push < 0 ? -push : push;
    rig->snapped = 0;
    if (size < FLICK_ENDS_AT)
        rig->flags &= ~(uint32_t)FLICKED;
    if (size < FLICK_AT || (rig->flags & FLICKED))
        return;
    rig->flags |= FLICKED;
    rig->snapped = push > 0 ? -def->snap_angle : def->snap_angle;
    rig->yaw = scrap_wrap_angle(rig->yaw + rig->snapped);
}

static scrap_vec3 stick_in_world(const scrap_rig *rig, const scrap_rig_hand *hand, uint32_t source) {
    scrap_quat facing = source == SCRAP_RIG_FROM_LEFT_HAND    ? rig->hands[SCRAP_RIG_LEFT].rotation
                        : source == SCRAP_RIG_FROM_RIGHT_HAND ? rig->hands[SCRAP_RIG_RIGHT].rotation
                                                              : rig->head.rotation;
    scrap_vec3 stick = v3_limit(v3((float)hand->stick[0] / 127, 0, (float)-hand->stick[1] / 127), 1);
    return v3_level(scrap_quat_apply(turned(rig->yaw + scrap_quat_heading(facing)), stick));
}

scrap_result scrap_rig_step(const scrap_sim *sim, const scrap_rig_def *def, scrap_rig *rig,
                            const scrap_rig_input *input) {
    scrap_rig_def kind = default_rig;
    SC_REQUIRE(sim, sim && rig && input, "sim, rig or input is NULL.");
    SC_TRY(SC_DEF_READ(sim, def, &kind));
    SC_REQUIRE(sim, sc_within(kind.eye_height, 0, 30), "eye_height must be from 0 to 30.");
    SC_REQUIRE(sim, sc_within(kind.snap_angle, 0, SCRAP_PI), "snap_angle must be from 0 to pi.");
    SC_REQUIRE(sim, sc_within(kind.max_stride, 0, 100), "max_stride must be from 0 to 100.");
    for (uint32_t i = 0; i < SCRAP_MAX_RIG_ACTIONS; i++)
        SC_REQUIRE(sim, kind.actions[i].hand <= SCRAP_RIG_OFF_HAND,
                   "the hand of action %u is no scrap_rig_part.", i);

    if (!(rig->flags & STARTED))
        stand(&kind, rig);
    follow_head(&kind, rig, input);
    for (int side = 0; side < 2; side++) {
        if (is_tracked(input->hands[side].pose))
            rig->hands[side] = scrap_transform_unpack(input->hands[side].pose);
        if (rig->pulse_ticks[side] > 0 && --rig->pulse_ticks[side] == 0)
            rig->pulse[side] = 0;
    }
    rig->left_handed = input->left_handed != 0;
    const scrap_rig_hand *dominant = &input->hands[scrap_rig_side_of(SCRAP_RIG_DOMINANT, rig->left_handed)];
    const scrap_rig_hand *off_hand = &input->hands[scrap_rig_side_of(SCRAP_RIG_OFF_HAND, rig->left_handed)];
    snap_turn(&kind, rig, dominant->stick[0]);
    rig->move = stick_in_world(rig, off_hand, input->source);

    uint32_t buttons[] = {dominant->buttons | off_hand->buttons, dominant->buttons, off_hand->buttons};
    rig->was_held = rig->held;
    rig->held = 0;
    for (uint32_t i = 0; i < SCRAP_MAX_RIG_ACTIONS; i++)
        rig->held |= (buttons[kind.actions[i].hand] & kind.actions[i].buttons) ? 1u << i : 0;
    return SCRAP_OK;
}

static bool has_action(uint32_t bits, uint32_t action) {
    return action < SCRAP_MAX_RIG_ACTIONS && (bits >> action & 1);
}

bool scrap_rig_held(const scrap_rig *rig, uint32_t action) {
    return rig && has_action(rig->held, action);
}

bool scrap_rig_pressed(const scrap_rig *rig, uint32_t action) {
    return rig && has_action(rig->held & ~rig->was_held, action);
}

bool scrap_rig_released(const scrap_rig *rig, uint32_t action) {
    return rig && has_action(rig->was_held & ~rig->held, action);
}

scrap_transform scrap_rig_room(const scrap_rig *rig, scrap_vec3 feet) {
    if (!rig)
        return scrap_transform_identity();
    scrap_quat rotation = turned(rig->yaw);
    return (scrap_transform){v3_sub(feet, scrap_quat_apply(rotation, v3_level(rig->head.position))),
                             rotation};
}

scrap_transform scrap_rig_pose(const scrap_rig *rig, scrap_rig_part part, scrap_vec3 feet) {
    if (!rig)
        return scrap_transform_identity();
    scrap_transform local =
        part == SCRAP_RIG_HEAD ? rig->head : rig->hands[scrap_rig_side_of(part, rig->left_handed)];
    local.rotation = scrap_quat_normalize(local.rotation); /* It is zero before the first step. */
    return scrap_transform_mul(scrap_rig_room(rig, feet), local);
}

void scrap_rig_face(scrap_rig *rig, float yaw) {
    if (rig && isfinite(yaw))
        rig->yaw = scrap_wrap_angle(yaw - scrap_quat_heading(rig->head.rotation));
}

void scrap_rig_pulse(scrap_rig *rig, scrap_rig_part part, float strength, uint32_t ticks) {
    strength = scrap_clamp(strength, 0, 1);
    for (uint32_t side = 0; rig && ticks > 0 && side < 2; side++) {
        bool meant = part == SCRAP_RIG_HEAD || side == (uint32_t)scrap_rig_side_of(part, rig->left_handed);
        if (meant && strength >= rig->pulse[side]) {
            rig->pulse[side] = strength;
            rig->pulse_ticks[side] = ticks;
        }
    }
}

float scrap_rig_haptic(const scrap_rig *rig, scrap_rig_side side, float intensity) {
    return rig && (uint32_t)side < 2 ? rig->pulse[side] * scrap_clamp(intensity, 0, 1) : 0;
}
