/* The choice of a ship, for each player at this machine in turn. */
#include "scene.h"
#include "title.h"

void view_ship_row(kit_ui *ui, const char *label, uint32_t rank, uint32_t *ship) {
    const char *names[SLING_SHIP_COUNT];
    uint32_t ships[SLING_SHIP_COUNT];
    int count = 0, chosen = 0;
    for (uint32_t i = 0; i < SLING_SHIP_COUNT; i++)
        if (sling_ship_types[i].rank <= rank) {
            chosen = i == *ship ? count : chosen;
            ships[count] = i;
            names[count++] = sling_ship_types[i].name;
        }
    if (count > 0 && kit_choice(ui, label, &chosen, names, count))
        *ship = ships[chosen];
}

static void draw_gauge(const view_stage *stage, scrap_vec2 at, const char *label, float value, float best,
                       const char *unit) {
    kit_text(stage->canvas, at, (kit_text_style){.color = VIEW_DIM}, label);
    kit_bar(stage->ui, (kit_rect){at.x + 48, at.y + 2, 136, 8}, value / best, VIEW_TEAL);
    kit_textf(stage->canvas, scrap_v2(at.x + 230, at.y),
              (kit_text_style){.color = VIEW_TEXT, .align = KIT_RIGHT}, "%.0f%s", (double)value, unit);
}

static void draw_showroom(const view_stage *stage, uint32_t ship, bool unlocked) {
    const sling_ship_type *type = &sling_ship_types[ship];
    const kit_rect panel = {296, 56, 258, 249};
    float middle = view_middle(panel).x;
    kit_panel(stage->ui, panel);

    view_stage close_up = *stage;
    close_up.camera.zoom = 2 * VIEW_ART_SCALE;
    view_look_through(&close_up, &close_up.camera);
    scrap_vec2 at =
        kit_to_world(stage->canvas, scrap_v2(middle + 8, panel.y + 62 + 3 * scrap_sin(2 * stage->seconds)));
    view_glow(&close_up, at, 3.2f, VIEW_TEAL, 0.35f);
    view_draw_ship(&close_up, ship, stage->view->choosing, view_upright(at), unlocked ? 0.8f : 0,
                   (kit_look){.tint = unlocked ? 0 : 0x303048FF});

    kit_text(stage->canvas, scrap_v2(middle, panel.y + 112), view_headline(VIEW_GOLD, 1.5f), type->name);
    kit_text_style words = {
        .color = unlocked ? VIEW_TEXT : VIEW_RED, .align = KIT_CENTER, .wrap = panel.w - 28};
    if (unlocked)
        kit_text(stage->canvas, scrap_v2(middle, panel.y + 134), words, type->description);
    else
        kit_textf(stage->canvas, scrap_v2(middle, panel.y + 134), words, "Reach rank %u, %s, to fly it.",
                  type->rank, sling_rank_names[type->rank - 1]);
    float left = panel.x + 14;
    draw_gauge(stage, scrap_v2(left, panel.y + 180), "Speed", type->speed / SLING_UNITS_PER_METRE, 45,
               " m/s");
    draw_gauge(stage, scrap_v2(left, panel.y + 195), "Hull", type->health, 520, "");
    draw_gauge(stage, scrap_v2(left, panel.y + 210), "Mass", type->mass, 620, " kg");
    draw_gauge(stage, scrap_v2(left, panel.y + 225), "Gravity", 100 * type->gravity_scale, 104, "%");
}

static void choose(kit_app *app, uint32_t ship) {
    sling_view *view = app->view;
    view->pilots[view->choosing].next_ship = ship;
    view_keep_progress(app, &view->profile);
    kit_ui_forget_menu(app->ui, "hangar");
    if (view->choosing < (uint32_t)view->crew)
        view->choosing++;
    else
        kit_start_run(app, (uint32_t)view->crew + 1);
}

bool view_hangar_page(const view_stage *stage) {
    static const char *const crews[SLING_MAX_PLAYERS] = {"1", "2", "3", "4", "5"};
    sling_view *view = stage->view;
    char title[64] = "Choose your ship";
    if (view->crew > 0)
        snprintf(title, sizeof title, "Player %u, choose your ship", view->choosing + 1);
    kit_head_page(stage->app, title);

    uint32_t rank = sling_rank_of(view->profile.experience, NULL),
             shown = view->pilots[view->choosing].next_ship;
    kit_menu_begin(stage->ui, "hangar",
                   (kit_menu_style){.center = {186, 181}, .width = 200, .first_focus = (int)shown});
    for (uint32_t ship = 0; ship < SLING_SHIP_COUNT; ship++) {
        const sling_ship_type *type = &sling_ship_types[ship];
        char lock[32];
        snprintf(lock, sizeof lock, "Rank %u", type->rank);
        if (kit_item(stage->ui, kit_sprite_named(stage->canvas, type->sprite), type->name,
                     type->rank <= rank ? "" : lock, type->rank <= rank))
            choose(stage->app, ship);
        if (kit_row_focused(stage->ui))
            shown = ship;
        kit_hint(stage->ui, type->rank <= rank ? "Launch in this ship." : "Deposits raise your rank.");
    }
    if (view->choosing == 0) {
        kit_choice(stage->ui, "Players", &view->crew, crews, SLING_MAX_PLAYERS);
        kit_hint(stage->ui, "Split screen. Each guest needs a pad.");
    }
    bool back = kit_menu_end(stage->ui);
    draw_showroom(stage, shown, sling_ship_types[shown].rank <= rank);
    if (back && view->choosing > 0) {
        view->choosing--;
        return false;
    }
    return back;
}
