#include "net/display.h"

#include "base/vec2.h"

static const float max_extrapolation_seconds = 1;
static const float trailing_gain = 0.02f; /* For each state. It evens out their jitter. */

typedef void (*picture_fn)(sc_display *display, sc_picture *picture, const sc_copy *copy, bool interpolated);

static const scrap_replica *replica_of(const sc_display *display) {
    return display->mirror->history.replica;
}

static void for_each_picture(sc_display *display, picture_fn visit) {
    SC_FOR_KINDS (kind, replica_of(display)) {
        for (uint32_t i = 0; sc_has_body(kind) && i < kind->slot_count; i++) {
            const sc_copy *copy = &display->mirror->copies[kind->first_slot + i];
            if (scrap_body_exists(replica_of(display)->def.world, copy->body))
                visit(display, &display->pictures[kind->first_slot + i], copy,
                      sc_is_interpolated(display->mirror, kind));
        }
    }
}

static const struct sc_sample *sample_before(const sc_picture *picture, uint32_t newer_ones) {
    return &picture->samples[(picture->sample_count - 1 - newer_ones) % SC_SAMPLES];
}

static float ticks_after(const sc_display *display, const struct sc_sample *sample) {
    return (float)(int64_t)(display->tick - sample->tick) - display->trailing;
}

static scrap_pose interpolate(const sc_display *display, const sc_picture *picture) {
    const struct sc_sample *later = sample_before(picture, 0);
    float seconds = ticks_after(display, later) * scrap_sim_tick_seconds(replica_of(display)->sim);
    if (seconds >= 0)
        return (scrap_pose){v2_add_scaled(later->pose.position, picture->velocity,
                                          scrap_min(seconds, max_extrapolation_seconds)),
                            later->pose.rotation};
    for (uint32_t i = 1; i < sc_min_u32(picture->sample_count, SC_SAMPLES); i++) {
        const struct sc_sample *earlier = sample_before(picture, i);
        float past = ticks_after(display, earlier);
        if (past >= 0)
            return scrap_pose_lerp(earlier->pose, later->pose, past / (past - ticks_after(display, later)));
        later = earlier;
    }
    return later->pose;
}

static scrap_pose true_pose(const sc_display *display, const sc_picture *picture, const sc_copy *copy,
                            bool interpolated) {
    return interpolated && picture->sample_count > 0
               ? interpolate(display, picture)
               : scrap_body_pose(replica_of(display)->def.world, copy->body);
}

static void remember(sc_display *display, sc_picture *picture, const sc_copy *copy, bool interpolated) {
    picture->uncorrected = true_pose(display, picture, copy, interpolated);
}

void sc_display_begin_correction(sc_display *display) {
    for_each_picture(display, remember);
}

static void take_sample(sc_display *display, sc_picture *picture, const sc_copy *copy, bool interpolated) {
    const sc_mirror *mirror = display->mirror;
    if (copy->is_new)
        *picture = (sc_picture){0};
    if (!interpolated || (picture->sample_count > 0 && !copy->is_set))
        return;
    const scrap_replica *replica = replica_of(display);
    uint32_t slot = (uint32_t)(copy - mirror->copies);
    const uint32_t *record = mirror->latest + sc_record_at(sc_kind_of(replica, slot), slot);
    /* The world keeps no velocity for a disabled body. */
    picture->velocity =
        v2_scale(v2((float)(int32_t)record[SC_WORD_VELOCITY_X], (float)(int32_t)record[SC_WORD_VELOCITY_Y]),
                 record[SC_WORD_MOVING] ? replica->def.velocity_step : 0);
    picture->samples[picture->sample_count++ % SC_SAMPLES] =
        (struct sc_sample){mirror->tick, scrap_body_pose(replica->def.world, copy->body)};
}

void sc_display_take_state(sc_display *display, bool afresh) {
    display->trailing += (float)(int64_t)(display->mirror->tick - display->tick);
    display->tick = display->mirror->tick;
    bool is_lost =
        fabsf(display->trailing - display->delay) > (float)scrap_sim_tick_rate(replica_of(display)->sim) / 2;
    display->trailing = scrap_lerp(display->trailing, display->delay, afresh || is_lost ? 1 : trailing_gain);
    for_each_picture(display, take_sample);
}

static void absorb(sc_display *display, sc_picture *picture, const sc_copy *copy, bool interpolated) {
    if (!picture->is_shown)
        return;
    scrap_pose pose = true_pose(display, picture, copy, interpolated);
    scrap_vec2 jump = v2_sub(picture->uncorrected.position, pose.position);
    picture->correction = v2_length(jump);
    picture->offset = v2_add(picture->offset, jump);
    picture->angle_offset = scrap_wrap_angle(
        picture->angle_offset + scrap_rot_angle(rot_between(pose.rotation, picture->uncorrected.rotation)));
    picture->is_shown = v2_length(picture->offset) <= display->snap_distance;
}

void sc_display_end_correction(sc_display *display) {
    for_each_picture(display, absorb);
}

static void show(sc_display *display, sc_picture *picture, const sc_copy *copy, bool interpolated) {
    const scrap_replica *replica = replica_of(display);
    scrap_pose pose = true_pose(display, picture, copy, interpolated);
    if (!display->was_corrected)
        picture->correction = 0;
    if (!interpolated)
        picture->offset = v2_add_scaled(picture->offset, scrap_body_velocity(replica->def.world, copy->body),
                                        (float)display->slip * scrap_sim_tick_seconds(replica->sim));
    float kept = picture->is_shown ? display->fade : 0;
    picture->offset = v2_scale(picture->offset, v2_length(picture->offset) > 1e-6f ? kept : 0);
    picture->angle_offset *= fabsf(picture->angle_offset) > 1e-6f ? kept : 0;
    pose = (scrap_pose){v2_add(pose.position, picture->offset),
                        rot_mul(pose.rotation, scrap_rot_from_angle(picture->angle_offset))};
    picture->previous = picture->is_shown ? picture->current : pose;
    picture->current = pose;
    picture->is_shown = true;
}

void sc_display_advance(sc_display *display, int32_t slip, bool was_corrected) {
    display->trailing--;
    display->slip = slip;
    display->was_corrected = was_corrected;
    for_each_picture(display, show);
}
