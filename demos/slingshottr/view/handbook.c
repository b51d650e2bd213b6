/* The page that explains the game and lists the controls as they are bound now. */
#include "controls.h"
#include "title.h"

static void draw_job(const view_stage *stage, kit_rect panel) {
    static const struct {
        const char *sprite, *heading, *text;
    } steps[] = {
        {"scrap_crate", "Hook it", "Scrap glows gold. Fly close and tether it."},
        {"station", "Fling it",
         "Swing it round and let go when the arrows turn green. Fill the quota to move on."},
        {"merchant_station", "Spend it", "Every deposit pays the whole crew. The merchant's upgrades stack."},
        {"repair_station", "Patch up", "The green field mends ships, and team-mates that you tow in."},
        {"pirate", "Stay alive", "Mind pirates, cutters, crabs and black holes, and listen to Clara."},
    };
    for (size_t i = 0; i < KIT_COUNT_OF(steps); i++) {
        scrap_vec2 at = {panel.x + 58, panel.y + 12 + 47 * (float)i};
        const kit_sprite *sprite = kit_sprite_named(stage->canvas, steps[i].sprite);
        if (sprite)
            view_icon(stage, steps[i].sprite, scrap_v2(at.x - 27, at.y + 18),
                      (kit_look){.scale = 40 / (float)sprite->width});
        kit_text(stage->canvas, at, (kit_text_style){.color = VIEW_GOLD, .bold = true}, steps[i].heading);
        kit_text(stage->canvas, scrap_v2(at.x, at.y + 12),
                 (kit_text_style){.color = VIEW_TEXT, .wrap = panel.w - 70}, steps[i].text);
    }
}

static void list_control(const view_stage *stage, kit_rect *row, const char *control, const char *label) {
    row->y += row->h;
    kit_text(stage->canvas, scrap_v2(row->x, row->y), (kit_text_style){.color = VIEW_TEXT}, label);
    kit_prompt(stage->ui, scrap_v2(row->x + row->w, row->y), KIT_RIGHT, control, "", 1);
}

static void draw_controls(const view_stage *stage, kit_rect panel) {
    kit_rect row = {panel.x + 14, panel.y + 12, panel.w - 28, 24};
    kit_text(stage->canvas, scrap_v2(row.x, row.y), (kit_text_style){.color = VIEW_GOLD, .bold = true},
             "Controls");
    char keys[96];
    view_name_flight_controls(stage->app, 0, keys, sizeof keys);
    list_control(stage, &row, keys, "Fly");
    for (uint32_t action = VIEW_TETHER; action <= VIEW_CREW; action++)
        list_control(stage, &row, kit_control_name(stage->app->input, 0, action), view_actions[action].label);
    list_control(stage, &row, kit_uses_pad(stage->app->input, 0) ? "Start" : "Esc", "Pause");
}

bool view_how_to_play_page(const view_stage *stage) {
    const kit_rect left = {76, 46, 300, 256}, right = {384, 46, 180, 256};
    view_head_page(stage, "How to play");
    kit_panel(stage->ui, left);
    kit_panel(stage->ui, right);
    draw_job(stage, left);
    draw_controls(stage, right);
    return view_offer_way_back(stage, "handbook");
}
