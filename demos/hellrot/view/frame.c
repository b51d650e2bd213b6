#include "hellrot/view/frame.h"

#include <math.h>

void hellrot_frame_clear(hellrot_frame *frame) {
    frame->prop_count = frame->gleam_count = 0;
    frame->lamp_color = frame->veil = 0;
    frame->lamp_reach = 1;
}

hellrot_prop *hellrot_place(hellrot_frame *frame, hellrot_model model, scrap_transform pose, float scale) {
    /* The last place takes whatever overflows, and is never drawn. */
    hellrot_prop *prop = &frame->props[frame->prop_count];
    frame->prop_count += frame->prop_count < HELLROT_MAX_PROPS - 1;
    *prop = (hellrot_prop){.model = model, .pose = pose, .scale = {scale, scale, scale}};
    return prop;
}

void hellrot_add_gleam(hellrot_frame *frame, hellrot_gleam gleam) {
    if (frame->gleam_count < HELLROT_MAX_GLEAMS)
        frame->gleams[frame->gleam_count++] = gleam;
}

void hellrot_glow(hellrot_frame *frame, scrap_vec3 at, float radius, kit_color color) {
    hellrot_add_gleam(
        frame, (hellrot_gleam){
                   .texture = TEXTURE_GLOW, .at = at, .radius = radius, .color = color, .additive = true});
}

void hellrot_beam(hellrot_frame *frame, scrap_vec3 from, scrap_vec3 to, float radius, kit_color color) {
    hellrot_add_gleam(frame, (hellrot_gleam){.kind = GLEAM_BEAM,
                                             .texture = TEXTURE_BEAM,
                                             .at = from,
                                             .other = to,
                                             .radius = radius,
                                             .color = color});
}

void hellrot_hoop(hellrot_frame *frame, scrap_vec3 center, scrap_vec3 axis, float radius, float thickness,
                  kit_color color) {
    const int pieces = 32;
    scrap_quat step = scrap_quat_from_axis_angle(axis, SCRAP_TAU / (float)pieces);
    scrap_vec3 spoke = scrap_vec3_scale(scrap_vec3_perp(axis), radius);
    for (int i = 0; i < pieces; i++) {
        scrap_vec3 next = scrap_quat_apply(step, spoke);
        hellrot_beam(frame, scrap_vec3_add(center, spoke), scrap_vec3_add(center, next), thickness, color);
        spoke = next;
    }
}

scrap_vec3 hellrot_any_direction(uint32_t seed) {
    float y = 2 * hellrot_dice(seed, 101) - 1, angle = SCRAP_TAU * hellrot_dice(seed, 102),
          across = sqrtf(1 - y * y);
    return scrap_v3(across * cosf(angle), y, across * sinf(angle));
}

void hellrot_lightning(hellrot_frame *frame, scrap_vec3 from, scrap_vec3 to, uint32_t seed, kit_color color) {
    const uint32_t bends = 6;
    float stray = scrap_vec3_distance(from, to) * 0.09f;
    scrap_vec3 last = from;
    for (uint32_t i = 1; i <= bends; i++) {
        scrap_vec3 next = scrap_vec3_add_scaled(scrap_vec3_lerp(from, to, (float)i / (float)bends),
                                                hellrot_any_direction(seed * 8 + i), i < bends ? stray : 0);
        hellrot_beam(frame, last, next, 0.07f, color);
        hellrot_beam(frame, last, next, 0.025f, color | 0xFFFFFF00);
        last = next;
    }
}
