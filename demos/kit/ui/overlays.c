/* Panels, gauges, prompts, subtitles, banners and tooltips. */
#include "kit/ui/state.h"

#include <math.h>
#include <string.h>

#define BANNER_SECONDS 3.5f
#define BANNER_SLIDE 0.25f

void kit_panel(kit_ui *ui, kit_rect rect) {
    const kit_sprite *sprite = kit_sprite_named(ui->canvas, ui->theme.panel_sprite);
    if (sprite) {
        kit_draw_nine_slice(ui->canvas, sprite, rect, ui->theme.panel_corner,
                            (kit_look){.scale = ui->theme.panel_scale});
        return;
    }
    kit_fill_rounded(ui->canvas, (kit_rect){rect.x + 2, rect.y + 3, rect.w, rect.h},
                     kit_fade(KIT_BLACK, 0.35f));
    kit_fill_rounded(ui->canvas, rect, ui->theme.panel);
    kit_draw_border(ui->canvas, rect, ui->theme.border);
    kit_fill(ui->canvas, (kit_rect){rect.x + 1, rect.y + 1, rect.w - 2, 1}, kit_fade(KIT_WHITE, 0.08f));
}

void kit_bar(kit_ui *ui, kit_rect rect, float fill, kit_color color) {
    kit_fill_rounded(ui->canvas, rect, ui->theme.panel);
    kit_draw_border(ui->canvas, rect, ui->theme.border);
    kit_rect filled = kit_rect_grown(rect, -1);
    filled.w *= scrap_clamp(fill, 0, 1);
    kit_fill_gradient(ui->canvas, filled, kit_mix(color, KIT_WHITE, 0.3f), kit_mix(color, KIT_BLACK, 0.15f));
}

static float cap_width(const kit_ui *ui, const char *control) {
    return scrap_max(kit_text_size(ui->canvas, (kit_text_style){0}, control).x + 6, 11);
}

float kit_prompt(kit_ui *ui, scrap_vec2 at, kit_align align, const char *control, const char *text,
                 float opacity) {
    control = kit_say_control(ui->canvas, control);
    text = kit_say(ui->canvas, text);
    kit_text_style words = {.color = kit_fade(ui->theme.text, opacity),
                            .outline = kit_fade(ui->theme.panel, opacity)};
    float cap = cap_width(ui, control), said = kit_text_size(ui->canvas, words, text).x;
    float width = cap + (said > 0 ? said + 4 : 0);
    at.x = roundf(at.x - width * (float)align / 2);
    kit_fill_rounded(ui->canvas, (kit_rect){at.x, at.y + 9, cap, 4}, kit_fade(ui->theme.border, opacity));
    kit_fill_rounded(ui->canvas, (kit_rect){at.x, at.y, cap, 11.5f}, kit_fade(ui->theme.text, opacity));
    kit_text(ui->canvas, scrap_v2(at.x + cap / 2, at.y),
             (kit_text_style){.color = kit_fade(ui->theme.panel | 0xFF, opacity), .align = KIT_CENTER},
             control);
    kit_text(ui->canvas, scrap_v2(at.x + cap + 4, at.y), words, text);
    return width;
}

void kit_subtitle(kit_ui *ui, const char *speaker, const char *text) {
    if (!ui->subtitles || !text || !text[0])
        return;
    kit_text_style style = {.outline = KIT_BLACK, .wrap = 380, .align = KIT_CENTER};
    scrap_vec2 at = {KIT_WIDTH / 2.0f, KIT_HEIGHT - 14 - kit_text_size(ui->canvas, style, text).y};
    kit_text(ui->canvas, at, style, text);
    style.color = ui->theme.accent;
    style.bold = true;
    kit_text(ui->canvas, scrap_v2(at.x, at.y - KIT_LINE_HEIGHT), style, speaker);
}

void kit_banner(kit_ui *ui, const char *title, const char *detail, const kit_sprite *icon, int icon_frame) {
    if (ui->banner_count == KIT_MAX_BANNERS)
        return;
    kit_banner_card *card = &ui->banners[ui->banner_count++];
    *card = (kit_banner_card){.icon = icon, .icon_frame = icon_frame};
    kit_copy_text(card->title, sizeof card->title, title);
    kit_copy_text(card->detail, sizeof card->detail, detail);
}

void kit_pass_banner_time(kit_ui *ui, float seconds) {
    if (ui->banner_count == 0 || seconds <= 0)
        return;
    if (ui->banner_age == 0)
        kit_ui_sound(ui, ui->theme.banner_sound);
    /* A queue hurries, so that its last banner is still news. */
    ui->banner_age += seconds * (ui->banner_count > 1 ? 2.0f : 1.0f);
    if (ui->banner_age < BANNER_SECONDS)
        return;
    ui->banner_age = 0;
    memmove(ui->banners, ui->banners + 1, (size_t)--ui->banner_count * sizeof *ui->banners);
}

static kit_text_style heading_style(const kit_ui *ui, float wrap) {
    return (kit_text_style){.color = ui->theme.accent, .bold = true, .wrap = wrap};
}

static scrap_vec2 note_size(const kit_ui *ui, const char *title, const char *text, float wrap) {
    title = kit_say(ui->canvas, title);
    text = kit_say(ui->canvas, text);
    scrap_vec2 top = kit_text_size(ui->canvas, heading_style(ui, wrap), title);
    scrap_vec2 bottom = kit_text_size(ui->canvas, (kit_text_style){.wrap = wrap}, text);
    return scrap_v2(scrap_max(top.x, bottom.x), top.y + bottom.y);
}

static void draw_note(kit_ui *ui, scrap_vec2 at, const char *title, const char *text, float wrap) {
    at.y += kit_text(ui->canvas, at, heading_style(ui, wrap), kit_say(ui->canvas, title)).y;
    kit_text(ui->canvas, at, (kit_text_style){.color = ui->theme.text, .wrap = wrap},
             kit_say(ui->canvas, text));
}

static void draw_banner(kit_ui *ui, const kit_banner_card *card) {
    const float wrap = 280;
    scrap_vec2 note = note_size(ui, card->title, card->detail, wrap);
    scrap_vec2 icon =
        card->icon ? scrap_v2((float)card->icon->width, (float)card->icon->height) : scrap_v2(0, 0);
    float indent = card->icon ? icon.x + 6 : 0;
    kit_rect rect = {.w = indent + note.x + 20, .h = scrap_max(note.y, icon.y) + 14};
    float out =
        1 - scrap_clamp(scrap_min(ui->banner_age, BANNER_SECONDS - ui->banner_age) / BANNER_SLIDE, 0, 1);
    rect.x = floorf((KIT_WIDTH - rect.w) / 2);
    rect.y = roundf(40 - out * out * (rect.h + 44));
    kit_panel(ui, rect);
    kit_draw_sprite(ui->canvas, card->icon, scrap_v2(rect.x + 10 + icon.x / 2, rect.y + rect.h / 2),
                    (kit_look){.frame = card->icon_frame});
    draw_note(ui, scrap_v2(rect.x + 10 + indent, rect.y + (rect.h - note.y) / 2), card->title, card->detail,
              wrap);
}

void kit_tooltip(kit_ui *ui, kit_rect area, const char *title, const char *text) {
    if (ui->covered || kit_input_pad_was_last(ui->input) || !kit_rect_contains(area, kit_pointer(ui->input)))
        return;
    ui->has_tooltip = true;
    kit_copy_text(ui->tooltip_title, sizeof ui->tooltip_title, title);
    kit_copy_text(ui->tooltip_text, sizeof ui->tooltip_text, text);
}

static void draw_tooltip(kit_ui *ui) {
    const float wrap = 170;
    scrap_vec2 note = note_size(ui, ui->tooltip_title, ui->tooltip_text, wrap),
               pointer = kit_pointer(ui->input);
    kit_rect rect = {pointer.x + 10, pointer.y + 8, note.x + 16, note.y + 13};
    if (rect.x + rect.w > KIT_WIDTH)
        rect.x = pointer.x - 6 - rect.w;
    rect.x = floorf(rect.x);
    rect.y = floorf(scrap_min(rect.y, KIT_HEIGHT - 2 - rect.h));
    kit_panel(ui, rect);
    draw_note(ui, scrap_v2(rect.x + 8, rect.y + 7), ui->tooltip_title, ui->tooltip_text, wrap);
}

void kit_draw_overlays(kit_ui *ui) {
    if (ui->banner_count > 0)
        draw_banner(ui, &ui->banners[0]);
    if (ui->has_tooltip)
        draw_tooltip(ui);
    ui->has_tooltip = false;
}
