/* The title screen's pages for hosting and joining. */
#include "title.h"

static bool online_page(const view_stage *stage, bool hosts) {
    const char *title = hosts ? "Host a game" : "Join a game";
    kit_head_page(stage->app, title);
    kit_menu_begin(stage->ui, title, (kit_menu_style){.width = 290, .hint_lines = 2});
    uint32_t *ship = &stage->view->pilots[0].next_ship;
    view_ship_row(stage->ui, "Ship", sling_rank_of(stage->view->profile.experience, NULL), ship);
    kit_hint(stage->ui, sling_ship_types[*ship].description);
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
