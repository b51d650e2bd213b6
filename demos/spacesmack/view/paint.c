/* Small pieces that every screen is made of. */
#include "view.h"

#include <math.h>

kit_color smack_color(uint32_t seat) {
    static const kit_color colors[SMACK_SEATS] = {0xF4706AFF, 0x62B4F0FF, SMACK_SUN, 0x74CE7FFF};
    return seat < SMACK_SEATS ? colors[seat] : SMACK_CREAM;
}

const char *smack_name(const kit_app *app, uint32_t seat) {
    static const char *const names[SMACK_SEATS] = {"name.red", "name.blue", "name.yellow", "name.green"};
    return kit_say(app->canvas, names[seat % SMACK_SEATS]);
}

void smack_stamp(kit_app *app, const char *name, scrap_vec2 at, kit_look look) {
    look.scale = kit_or(look.scale, 1) / KIT_SCALE;
    kit_draw_sprite(app->canvas, kit_sprite_named(app->canvas, name), at, look);
}

void smack_animate(kit_app *app, const char *name, scrap_vec2 at, kit_look look) {
    look.frame += kit_frame_at(kit_sprite_named(app->canvas, name), smack_view_of(app)->seconds);
    smack_stamp(app, name, at, look);
}

void smack_sign(kit_app *app, const char *name, scrap_vec2 at, float age) {
    float spring = age < 0.6f ? 1 - expf(-11 * age) * cosf(20 * age) : 1;
    kit_draw_sprite(app->canvas, kit_local_sprite(app->canvas, name), at,
                    (kit_look){.scale = scrap_max(spring, 0.05f) / KIT_SCALE});
}

void smack_face(kit_app *app, const char *set, uint32_t seat, scrap_vec2 at, kit_look look) {
    char name[32];
    (void)snprintf(name, sizeof name, "%s_%u", set, seat);
    smack_stamp(app, name, at, look);
}

smack_mood smack_idle_mood(const kit_app *app, uint32_t seat) {
    return fmodf(smack_view_of(app)->seconds + 1, 3.1f + 0.43f * (float)seat) < 0.13f ? SMACK_BLINKING
                                                                                      : SMACK_CALM;
}

void smack_thread(kit_app *app, const char *name, scrap_vec2 from, scrap_vec2 to, kit_color color) {
    kit_draw_strip(app->canvas, kit_sprite_named(app->canvas, name), (scrap_vec2[]){from, to}, 2, 0,
                   (kit_look){.scale = 1.0f / KIT_SCALE, .tint = color});
}

void smack_label(kit_app *app, kit_rect rect, kit_color color) {
    kit_draw_nine_slice(app->canvas, kit_sprite_named(app->canvas, "label"), rect, 16,
                        (kit_look){.scale = 1.0f / KIT_SCALE, .tint = color});
}

void smack_write(kit_app *app, scrap_vec2 at, kit_text_style style, const char *key) {
    style.color = style.color ? style.color : SMACK_CREAM;
    kit_text(app->canvas, at, style, kit_say(app->canvas, key));
}

void smack_announce(kit_app *app, float y, kit_color color, float size, const char *text) {
    kit_text_style style = kit_headline(app->ui, color, size);
    scrap_vec2 extent = kit_text_size(app->canvas, style, text);
    float width = 2 * ceilf(extent.x / 2 + 14);
    kit_panel(app->ui, (kit_rect){SMACK_MIDDLE - width / 2, y - 7, width, extent.y + 14});
    kit_text(app->canvas, scrap_v2(SMACK_MIDDLE, y), style, text);
}

void smack_gauge(kit_app *app, kit_rect rect, float fill, kit_color color) {
    kit_fill_rounded(app->canvas, rect, SMACK_INK);
    rect = kit_rect_grown(rect, -1);
    rect.w *= scrap_clamp(fill, 0, 1);
    if (rect.h < 8 || rect.w < 8)
        kit_fill(app->canvas, rect, color);
    else
        kit_draw_nine_slice(app->canvas, kit_sprite_named(app->canvas, "cushion"), rect, 8,
                            (kit_look){.scale = 1.0f / KIT_SCALE, .tint = color});
}
