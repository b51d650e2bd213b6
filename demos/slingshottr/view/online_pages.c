/* The title screen's pages for hosting and joining. */
#include "title.h"

static void ship_row(const view_stage *stage) {
    sling_view *view = stage->view;
    uint32_t rank = sling_rank_of(view->profile.experience, NULL), ships[SLING_SHIP_COUNT] = {0};
    const char *names[SLING_SHIP_COUNT];
    int count = 0, chosen = 0;
    for (uint32_t ship = 0; ship < SLING_SHIP_COUNT; ship++) {
        if (sling_ship_types[ship].rank > rank)
            continue;
        if (ship == view->pilots[0].next_ship)
            chosen = count;
        ships[count] = ship;
        names[count++] = sling_ship_types[ship].name;
    }
    if (kit_choice(stage->ui, "Ship", &chosen, names, count))
        view->pilots[0].next_ship = ships[chosen];
    kit_hint(stage->ui, sling_ship_types[ships[chosen]].description);
}

static bool online_page(const view_stage *stage, bool hosts) {
    const char *title = hosts ? "Host a game" : "Join a game";
    view_head_page(stage, title);
    kit_menu_begin(stage->ui, title, (kit_menu_style){.width = 290, .hint_lines = 2});
    ship_row(stage);
    kit_link link;
    if (kit_online_rows(stage->app, &stage->view->online_form, hosts, &link))
        kit_start_online(stage->app, &link, 1);
    bool back = kit_button(stage->ui, "Back");
    return kit_menu_end(stage->ui) || back;
}

bool view_host_page(const view_stage *stage) {
    return online_page(stage, true);
}

bool view_join_page(const view_stage *stage) {
    return online_page(stage, false);
}
