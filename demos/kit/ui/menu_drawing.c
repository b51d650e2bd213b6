/* Lays a menu out and draws it. */
#include "kit/ui/state.h"

#include <math.h>

#define PADDING 10.0f
#define INSET 6.0f
#define ROW_HEIGHT 16.0f
#define TITLE_HEIGHT 28.0f
#define FOOTER_HEIGHT 19.0f

kit_rect kit_row_rect(const kit_menu *menu, const kit_row *row) {
    return (kit_rect){menu->list.x, menu->list.y + row->top - menu->memory->scroll, menu->list.w,
                      row->height};
}

kit_rect kit_row_control(const kit_menu *menu, const kit_row *row) {
    kit_rect rect = kit_row_rect(menu, row);
    float share = row->kind == KIT_ROW_BINDING || row->kind == KIT_ROW_ENTRY ? 0.6f : 0.48f;
    float width = floorf(rect.w * share), for_number = row->kind == KIT_ROW_SLIDER ? 24 : 0;
    return (kit_rect){rect.x + rect.w - 3 - width, rect.y + 2, width - for_number, rect.h - 4};
}

static kit_text_style wrapped(const kit_ui *ui, kit_color color, kit_align align) {
    return (kit_text_style){.color = color,
                            .align = align,
                            .wrap = ui->menu.list.w - 2 * INSET,
                            .outline = ui->menu.style.bare ? ui->theme.panel : 0};
}

static float height_of(const kit_ui *ui, const kit_row *row) {
    if (row->kind == KIT_ROW_PARAGRAPH)
        return kit_text_size(ui->canvas, wrapped(ui, 0, KIT_LEFT), row->label).y + 4;
    return scrap_max(ROW_HEIGHT, row->icon ? ui->menu.icon_room.y + 2 : 0);
}

/* One line in the middle of the rectangle's height. One that is too long loses its end. */
static void line_in(kit_ui *ui, kit_rect rect, kit_text_style style, const char *text) {
    char cut[KIT_TEXT_SIZE + 4];
    for (size_t size = SDL_strlen(text); size > 0 && kit_text_size(ui->canvas, style, text).x > rect.w;
         size--) {
        if (text != cut)
            kit_copy_text(cut, KIT_TEXT_SIZE, text);
        while (size > 1 && (cut[size - 1] & 0xC0) == 0x80)
            size--;
        SDL_strlcpy(cut + size - 1, "…", 4);
        text = cut;
    }
    float x = rect.x + rect.w * (float)style.align / 2;
    kit_text(ui->canvas, scrap_v2(x, rect.y + floorf((rect.h - KIT_LINE_HEIGHT) / 2) + 0.5f), style, text);
}

static kit_rect narrowed(kit_rect rect, float by) {
    return (kit_rect){rect.x + by, rect.y, rect.w - 2 * by, rect.h};
}

static kit_text_style aligned(kit_text_style style, kit_align align) {
    style.align = align;
    return style;
}

static void draw_toggle(kit_ui *ui, kit_rect control, kit_text_style style, bool on) {
    kit_rect track = {control.x + control.w - 23, control.y + 1, 20, 10};
    kit_fill_rounded(ui->canvas, track, on ? ui->theme.accent : ui->theme.border);
    kit_fill_rounded(ui->canvas, (kit_rect){track.x + (on ? 11.0f : 1.0f), track.y + 1, 8, 8},
                     on ? kit_mix(ui->theme.panel, KIT_BLACK, 0.2f) : ui->theme.dim_text);
    control.w -= 28;
    line_in(ui, control, aligned(style, KIT_RIGHT), kit_say(ui->canvas, on ? "On" : "Off"));
}

static void draw_slider(kit_ui *ui, kit_rect control, kit_text_style style, int percent) {
    float filled = roundf(control.w * (float)percent / 100);
    kit_fill_rounded(ui->canvas, (kit_rect){control.x, control.y + 4, control.w, 4}, ui->theme.border);
    kit_fill(ui->canvas, (kit_rect){control.x, control.y + 4, filled, 4}, ui->theme.accent);
    kit_fill_rounded(ui->canvas, (kit_rect){control.x + filled - 2, control.y + 1, 4, 10}, ui->theme.text);
    kit_textf(ui->canvas, scrap_v2(control.x + control.w + 22, control.y + 0.5f), aligned(style, KIT_RIGHT),
              "%d", percent);
}

static void draw_field(kit_ui *ui, kit_rect rect, bool lit) {
    kit_fill_rounded(ui->canvas, rect, kit_fade(KIT_BLACK, 0.45f));
    kit_draw_border(ui->canvas, rect, lit ? ui->theme.accent : kit_fade(ui->theme.border, 0.7f));
}

static void draw_entry(kit_ui *ui, kit_rect control, kit_text_style style, const char *text, bool editing) {
    draw_field(ui, control, editing);
    control = narrowed(control, 4);
    while (editing && *text && kit_text_size(ui->canvas, style, text).x > control.w - 2)
        kit_next_character(&text);
    line_in(ui, control, style, text);
    if (editing && ui->blink < 0.6f)
        kit_fill(ui->canvas,
                 (kit_rect){control.x + kit_text_size(ui->canvas, style, text).x + 1, control.y + 2, 1, 8},
                 ui->theme.accent);
}

static void draw_control(kit_ui *ui, const kit_row *row, kit_text_style style, bool focused) {
    kit_rect control = kit_row_control(&ui->menu, row);
    if (row->kind == KIT_ROW_TOGGLE) {
        draw_toggle(ui, control, style, row->number);
    } else if (row->kind == KIT_ROW_SLIDER) {
        draw_slider(ui, control, style, row->number);
    } else if (row->kind == KIT_ROW_ENTRY) {
        draw_entry(ui, control, style, row->values[0], focused && ui->menu.editing);
    } else if (row->kind == KIT_ROW_CHOICE) {
        line_in(ui, narrowed(control, 9), aligned(style, KIT_CENTER), row->values[0]);
        style.color = focused ? ui->theme.accent : ui->theme.dim_text;
        line_in(ui, narrowed(control, 2), style, "◀");
        line_in(ui, narrowed(control, 2), aligned(style, KIT_RIGHT), "▶");
    } else {
        for (int slot = 0; slot < KIT_SLOTS; slot++) {
            kit_rect field = {control.x + floorf(control.w / 2) * (float)slot + 2, control.y,
                              floorf(control.w / 2) - 2, control.h};
            bool lit = focused && slot == ui->menu.slot, waiting = lit && ui->menu.editing;
            draw_field(ui, field, lit && (!waiting || ui->blink < 0.6f));
            line_in(ui, narrowed(field, 2), aligned(style, KIT_CENTER),
                    waiting ? kit_say(ui->canvas, "Press…") : row->values[slot]);
        }
    }
}

static void draw_row(kit_ui *ui, const kit_row *row, bool focused) {
    const kit_theme *theme = &ui->theme;
    kit_rect rect = kit_row_rect(&ui->menu, row), inside = narrowed(rect, INSET);
    kit_text_style style = {.color = row->disabled ? theme->dim_text : theme->text,
                            .outline = ui->menu.style.bare ? theme->panel : 0};
    if (focused && row->kind == KIT_ROW_BUTTON) {
        kit_fill_rounded(ui->canvas, narrowed(kit_rect_grown(rect, -0.5f), -0.5f), theme->accent);
        style = (kit_text_style){.color = theme->panel | 0xFF, .bold = true};
    } else if (focused) {
        kit_fill_rounded(ui->canvas, rect, kit_fade(theme->accent, 0.16f));
        kit_draw_border(ui->canvas, rect, kit_fade(theme->accent, 0.7f));
    }

    if (row->kind == KIT_ROW_BUTTON) {
        line_in(ui, inside, aligned(style, KIT_CENTER), row->label);
    } else if (row->kind == KIT_ROW_PARAGRAPH) {
        kit_text(ui->canvas, scrap_v2(inside.x, rect.y + 2), wrapped(ui, theme->text, KIT_LEFT), row->label);
    } else if (row->kind == KIT_ROW_HEADING) {
        style.color = theme->accent;
        style.bold = true;
        float width = row->label[0] ? kit_text_size(ui->canvas, style, row->label).x + 5 : 0;
        line_in(ui, inside, style, row->label);
        kit_fill(ui->canvas, (kit_rect){inside.x + width, rect.y + 8, inside.w - width, 1}, theme->border);
    } else if (row->kind == KIT_ROW_ITEM) {
        line_in(ui, inside, aligned(style, KIT_RIGHT), row->values[0]);
        float icon = ui->menu.icon_room.x, indent = row->icon ? icon + 3 : 0;
        kit_draw_sprite(ui->canvas, row->icon, scrap_v2(inside.x - 2 + icon / 2, rect.y + rect.h / 2),
                        (kit_look){.tint = row->disabled ? 0x909090C0 : 0});
        inside.x += indent;
        inside.w -= indent + kit_text_size(ui->canvas, style, row->values[0]).x + 4;
        line_in(ui, inside, style, row->label);
    } else {
        inside.w = kit_row_control(&ui->menu, row).x - inside.x +
                   (row->kind == KIT_ROW_TOGGLE ? rect.w * 0.48f - 48 : -3);
        line_in(ui, inside, style, row->label);
        draw_control(ui, row, style, focused);
    }
}

static void draw_list(kit_ui *ui) {
    kit_menu *menu = &ui->menu;
    kit_rect list = menu->list;
    float *scroll = &menu->memory->scroll, hidden = menu->content_height - list.h;
    if (menu->follow_focus) {
        /* A little beyond the row, so that the player sees that there is more. */
        const kit_row *row = &menu->rows[menu->memory->focus];
        *scroll = scrap_clamp(*scroll, row->top + row->height + ROW_HEIGHT - list.h, row->top - ROW_HEIGHT);
    }
    *scroll = scrap_clamp(*scroll, 0, hidden);
    kit_clip(ui->canvas, list);
    for (int i = 0; i < menu->row_count; i++)
        draw_row(ui, &menu->rows[i], i == menu->memory->focus && kit_row_takes_focus(&menu->rows[i]));
    kit_clip(ui->canvas, KIT_SCREEN);
    if (hidden > 0) {
        float shown = list.h / menu->content_height;
        kit_fill(ui->canvas, (kit_rect){list.x + list.w + 2, list.y, 2, list.h},
                 kit_fade(ui->theme.border, 0.6f));
        kit_fill(ui->canvas, (kit_rect){list.x + list.w + 2, list.y + *scroll * shown, 2, list.h * shown},
                 ui->theme.accent);
    }
}

static const char *verb_of(const kit_row *row) {
    switch (row->kind) {
    case KIT_ROW_TOGGLE:
    case KIT_ROW_SLIDER:
    case KIT_ROW_CHOICE:
    case KIT_ROW_BINDING:
        return "Change";
    case KIT_ROW_ENTRY:
        return "Edit";
    default:
        return "Select";
    }
}

static void draw_footer(kit_ui *ui, float y) {
    kit_menu *menu = &ui->menu;
    const kit_row *row = &menu->rows[menu->memory->focus];
    bool pad = kit_input_pad_was_last(ui->input);
    scrap_vec2 left = {menu->list.x, y}, right = {menu->list.x + menu->list.w, y};
    const char *accept = row->kind == KIT_ROW_SLIDER ? "← →" : pad ? "A" : "Enter";
    if (menu->editing && row->kind == KIT_ROW_BINDING) {
        kit_prompt(ui, left, KIT_LEFT, "Delete", "Clear", 0.8f);
        kit_prompt(ui, right, KIT_RIGHT, pad ? "Start" : "Esc", "Cancel", 0.8f);
    } else if (menu->editing) {
        kit_prompt(ui, left, KIT_LEFT, accept, "Done", 0.8f);
        if (pad)
            kit_prompt(ui, right, KIT_RIGHT, "↑ ↓ ← →", "Spell", 0.8f);
    } else {
        if (menu->row_count > 0 && kit_row_takes_focus(row) && !row->disabled)
            kit_prompt(ui, left, KIT_LEFT, accept, verb_of(row), 0.8f);
        if (!menu->style.no_back) {
            float width = kit_prompt(ui, right, KIT_RIGHT, pad ? "B" : "Esc", "Back", 0.8f);
            menu->back_button = kit_rect_grown((kit_rect){right.x - width, y, width, KIT_LINE_HEIGHT}, 2);
        }
    }
}

static scrap_vec2 largest_icon(const kit_menu *menu) {
    scrap_vec2 size = {0, 0};
    for (const kit_row *row = menu->rows; row < menu->rows + menu->row_count; row++)
        if (row->icon)
            size = scrap_v2(scrap_max(size.x, (float)row->icon->width),
                            scrap_max(size.y, (float)row->icon->height));
    return size;
}

void kit_menu_draw(kit_ui *ui) {
    kit_menu *menu = &ui->menu;
    kit_menu_style style = menu->style;
    float width = kit_or(style.width, 200), hints = (float)style.hint_lines * KIT_LINE_HEIGHT;
    menu->list.w = width - 2 * PADDING;
    menu->content_height = 0;
    menu->icon_room = largest_icon(menu);
    for (kit_row *row = menu->rows; row < menu->rows + menu->row_count; row++) {
        row->top = menu->content_height;
        row->height = height_of(ui, row);
        menu->content_height += row->height;
        hints = scrap_max(hints, kit_text_size(ui->canvas, wrapped(ui, 0, KIT_CENTER), row->hint).y);
    }
    bool has_footer = !(style.bare && style.no_back);
    float above = PADDING + (menu->title[0] ? TITLE_HEIGHT : 0);
    float below = (hints > 0 ? hints + 5 : 0) + (has_footer ? FOOTER_HEIGHT : 0) + PADDING;
    menu->list.h =
        scrap_min(menu->content_height,
                  scrap_max(kit_or(style.max_height, KIT_HEIGHT - 16) - above - below, ROW_HEIGHT));
    float height = above + menu->list.h + below;
    scrap_vec2 center = style.center.x == 0 && style.center.y == 0
                            ? scrap_v2(KIT_WIDTH / 2.0f, KIT_HEIGHT / 2.0f)
                            : style.center;
    kit_rect panel = {floorf(scrap_clamp(center.x - width / 2, 0, KIT_WIDTH - width)),
                      floorf(scrap_clamp(center.y - height / 2, 0, KIT_HEIGHT - height)), width, height};
    menu->list.x = panel.x + PADDING;
    menu->list.y = panel.y + above;
    menu->back_button = (kit_rect){0};

    if (style.dim)
        kit_fill(ui->canvas, KIT_SCREEN, kit_fade(KIT_BLACK, 0.55f));
    if (!style.bare)
        kit_panel(ui, panel);
    kit_text_style title = {
        .color = ui->theme.accent, .shadow = KIT_BLACK, .size = 2, .align = KIT_CENTER, .bold = true};
    while (title.size > 1 && kit_text_size(ui->canvas, title, menu->title).x > menu->list.w)
        title.size -= 0.5f;
    kit_text(ui->canvas, scrap_v2(panel.x + width / 2, panel.y + PADDING + (2 - title.size) * 6), title,
             menu->title);
    draw_list(ui);
    if (menu->row_count > 0)
        kit_text(ui->canvas, scrap_v2(panel.x + width / 2, menu->list.y + menu->list.h + 5),
                 wrapped(ui, ui->theme.dim_text, KIT_CENTER), menu->rows[menu->memory->focus].hint);
    if (has_footer)
        draw_footer(ui, panel.y + height - PADDING - KIT_LINE_HEIGHT);
}
