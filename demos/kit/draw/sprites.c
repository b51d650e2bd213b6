#include "kit/draw/raster.h"

#include <math.h>

static int frames_gone(const kit_sprite *sprite, float seconds) {
    return scrap_round_to_int(floorf(seconds * sprite->frames_per_second));
}

int kit_frame_at(const kit_sprite *sprite, float seconds) {
    return sprite ? kit_wrap(frames_gone(sprite, seconds), sprite->frames) : 0;
}

int kit_frame_once(const kit_sprite *sprite, float seconds) {
    return sprite ? kit_clamp(frames_gone(sprite, seconds), 0, sprite->frames - 1) : 0;
}

static kit_stamp stamp_of(const kit_sprite *sprite, kit_look look) {
    float scale = kit_or(look.scale, 1), c = cosf(look.angle), s = sinf(look.angle);
    float wide = look.mirror ? -scale : scale, high = scale * kit_or(look.squash, 1);
    return (kit_stamp){.pixels = sprite->pixels + kit_wrap(look.frame, sprite->frames) * sprite->width,
                       .width = sprite->width,
                       .height = sprite->height,
                       .stride = sprite->width * sprite->frames,
                       .across = {c * wide, -s * wide},
                       .down = {s * high, c * high},
                       .to = (float)sprite->width,
                       .tint = look.tint,
                       .flash = look.flash,
                       .additive = look.additive};
}

/* On the grid of real pixels, an upright sprite's pixels all come out the same size. */
static scrap_vec2 snapped(scrap_vec2 at) {
    return scrap_v2(roundf(at.x * KIT_SCALE) / KIT_SCALE, roundf(at.y * KIT_SCALE) / KIT_SCALE);
}

void kit_draw_sprite(kit_canvas *canvas, const kit_sprite *sprite, scrap_vec2 at, kit_look look) {
    if (!sprite)
        return;
    kit_stamp stamp = stamp_of(sprite, look);
    stamp.origin = scrap_vec2_add_scaled(snapped(at), stamp.across, (float)sprite->width / -2);
    stamp.origin = scrap_vec2_add_scaled(stamp.origin, stamp.down, (float)sprite->height / -2);
    kit_raster_stamp(canvas, &stamp);
}

void kit_draw_tiled(kit_canvas *canvas, const kit_sprite *sprite, kit_rect area, scrap_vec2 origin,
                    kit_look look) {
    if (!sprite)
        return;
    kit_stamp stamp = stamp_of(sprite, look);
    stamp.origin = snapped(origin);
    stamp.area = &area;
    kit_raster_stamp(canvas, &stamp);
}

void kit_draw_nine_slice(kit_canvas *canvas, const kit_sprite *sprite, kit_rect area, int corner,
                         kit_look look) {
    if (!sprite)
        return;
    corner = kit_clamp(corner, 0, (kit_min(sprite->width, sprite->height) - 1) / 2);
    float scale = kit_or(look.scale, 1);
    corner = (int)scrap_clamp(scrap_min(area.w, area.h) / 2 / scale, 0, (float)corner);
    scrap_vec2 at = snapped(scrap_v2(area.x, area.y));
    float rim = (float)corner * scale;
    const float xs[] = {at.x, at.x + rim, at.x + area.w - rim, at.x + area.w};
    const float ys[] = {at.y, at.y + rim, at.y + area.h - rim, at.y + area.h};
    const int us[] = {0, corner, sprite->width - corner, sprite->width};
    const int vs[] = {0, corner, sprite->height - corner, sprite->height};
    look.angle = look.squash = 0;
    look.mirror = false;
    for (int part = 0; part < 9; part++) {
        int i = part % 3, j = part / 3;
        kit_rect rect = {xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j]};
        kit_stamp stamp = stamp_of(sprite, look);
        stamp.pixels += vs[j] * stamp.stride + us[i];
        stamp.width = us[i + 1] - us[i];
        stamp.height = vs[j + 1] - vs[j];
        stamp.origin = scrap_v2(rect.x, rect.y);
        stamp.area = &rect;
        if (stamp.width > 0 && stamp.height > 0)
            kit_raster_stamp(canvas, &stamp);
    }
}

void kit_draw_strip(kit_canvas *canvas, const kit_sprite *sprite, const scrap_vec2 *points, int count,
                    float offset, kit_look look) {
    if (!sprite)
        return;
    kit_stamp stamp = stamp_of(sprite, look);
    float scale = kit_or(look.scale, 1);
    stamp.to = offset / scale;
    for (int i = 0; i + 1 < count; i++) {
        scrap_vec2 along = scrap_vec2_sub(points[i + 1], points[i]);
        stamp.across = scrap_vec2_scale(scrap_vec2_normalize(along), scale);
        stamp.down = scrap_vec2_scale(scrap_vec2_perp(stamp.across), kit_or(look.squash, 1));
        stamp.from = fmodf(stamp.to, (float)sprite->width);
        stamp.to = stamp.from + scrap_vec2_length(along) / scale;
        stamp.origin = scrap_vec2_add_scaled(points[i], stamp.across, -stamp.from);
        stamp.origin = scrap_vec2_add_scaled(stamp.origin, stamp.down, (float)sprite->height / -2);
        kit_raster_stamp(canvas, &stamp);
    }
}
