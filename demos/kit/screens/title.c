/* The title's menu and the pages behind it. */
#include "kit/screens.h"

void kit_title_begin(kit_app *app, scrap_vec2 center, const char *credit) {
    kit_text(app->canvas, scrap_v2(KIT_WIDTH / 2.0f, KIT_HEIGHT - 15),
             kit_ink(app->ui, kit_ui_theme(app->ui)->dim_text, KIT_CENTER), credit);
    kit_menu_begin(app->ui, "title", (kit_menu_style){.center = center, .width = 150, .no_back = true});
}

void kit_title_end(kit_app *app) {
    if (kit_button(app->ui, "Settings"))
        kit_open_settings(app);
    if (kit_button(app->ui, "Quit"))
        kit_quit(app);
    kit_menu_end(app->ui);
}

void kit_head_page(kit_app *app, const char *title) {
    kit_text_style style = kit_headline(app->ui, kit_ui_theme(app->ui)->accent, 2);
    kit_fill(app->canvas, KIT_SCREEN, kit_fade(style.outline, 0.6f));
    kit_text(app->canvas, scrap_v2(KIT_WIDTH / 2.0f, 14), style, title);
}

bool kit_offer_way_back(kit_app *app, const char *id) {
    kit_menu_begin(app->ui, id,
                   (kit_menu_style){.center = {KIT_WIDTH / 2.0f, 328}, .width = 170, .bare = true});
    bool used = kit_button(app->ui, "Back");
    return kit_menu_end(app->ui) || used;
}

static void draw_topic(kit_app *app, const kit_topic *topic, scrap_vec2 at, float width) {
    const kit_theme *theme = kit_ui_theme(app->ui);
    const kit_sprite *sprite = topic->sprite ? kit_sprite_named(app->canvas, topic->sprite) : NULL;
    if (sprite)
        kit_draw_sprite(app->canvas, sprite, scrap_v2(at.x - 27, at.y + 18),
                        (kit_look){.frame = kit_frame_at(sprite, app->seconds),
                                   .scale = 40 / (float)kit_max(sprite->width, sprite->height)});
    kit_text(app->canvas, at, (kit_text_style){.color = theme->accent, .bold = true}, topic->heading);
    kit_text(app->canvas, scrap_v2(at.x, at.y + 12), (kit_text_style){.color = theme->text, .wrap = width},
             topic->text);
}

static void list_control(kit_app *app, kit_rect *row, const char *control, const char *label) {
    row->y += row->h;
    kit_text(app->canvas, scrap_v2(row->x, row->y), (kit_text_style){.color = kit_ui_theme(app->ui)->text},
             label);
    kit_prompt(app->ui, scrap_v2(row->x + row->w, row->y), KIT_RIGHT, control, "", 1);
}

static void draw_controls(kit_app *app, const kit_handbook *handbook, kit_rect panel) {
    uint32_t first = handbook->movement ? 4 : 0;
    uint32_t end = handbook->action_count ? handbook->action_count : app->game->action_count;
    int lines = (int)(end - first) + (handbook->movement ? 3 : 2);
    kit_rect row = {panel.x + 14, panel.y + 12, panel.w - 28,
                    (float)kit_min(24, ((int)panel.h - 16) / lines)};
    kit_text(app->canvas, scrap_v2(row.x, row.y),
             (kit_text_style){.color = kit_ui_theme(app->ui)->accent, .bold = true}, "Controls");
    if (handbook->movement)
        list_control(app, &row, kit_direction_name(app, 0, 0).text, handbook->movement);
    for (uint32_t action = first; action < end; action++)
        list_control(app, &row, kit_control_name(app->input, 0, action), app->game->actions[action].label);
    list_control(app, &row, kit_uses_pad(app->input, 0) ? "Start" : "Esc", "Pause");
    float below = row.y + row.h;
    if (handbook->aside)
        handbook->aside(app, (kit_rect){row.x, below, row.w, panel.y + panel.h - 8 - below});
}

bool kit_handbook_page(kit_app *app, const kit_handbook *handbook) {
    const kit_rect left = {76, 46, 300, 256}, right = {384, 46, 180, 256};
    kit_head_page(app, "How to play");
    kit_panel(app->ui, left);
    kit_panel(app->ui, right);
    for (uint32_t i = 0; i < handbook->topic_count; i++) {
        uint32_t top = 12 + 235 * i / handbook->topic_count;
        draw_topic(app, &handbook->topics[i], scrap_v2(left.x + 58, left.y + (float)top), left.w - 70);
    }
    draw_controls(app, handbook, right);
    return kit_offer_way_back(app, "handbook");
}
