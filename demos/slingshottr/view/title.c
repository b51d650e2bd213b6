#include "title.h"

#include "scene.h"

static const scrap_vec2 station_at = {23, -11};

void view_set_title_scene(sling_view *view) {
    view->page = VIEW_PAGE_MAIN;
    view->sector = (sling_sector){.seed = 7, .number = 2, .biome = SLING_BIOME_NORMAL};
    sling_make_backdrop(&view->sector, &view->backdrop);
    view->deposit_at = VIEW_LONG_AGO;
    view->pane_count = 1;
    view->panes[0] = (view_pane){.area = KIT_SCREEN,
                                 .camera = scrap_camera_make(scrap_v2(KIT_WIDTH, KIT_HEIGHT), VIEW_ART_SCALE),
                                 .seat = SLING_MAX_PLAYERS};
    view->panes[0].last_camera = view->panes[0].camera;
}

void view_tick_title(kit_app *app) {
    sling_view *view = app->view;
    view->seconds += VIEW_TICK_SECONDS;
    view_pane *pane = &view->panes[0];
    pane->last_camera = pane->camera;
    pane->camera.position =
        scrap_v2(1.5f * scrap_sin(0.21f * view->seconds), scrap_sin(0.33f * view->seconds));
    kit_music(app->mixer, "title", (kit_music_style){.loop = true, .fade = 1});
}

/* A ship whirls a crate beside the station. */
static void draw_vignette(const view_stage *stage) {
    float time = stage->seconds;
    view_draw_far_backdrop(stage);
    view_put(stage, "asteroid_huge", scrap_pose_at(scrap_v2(-30, -15), 0.03f * time), (kit_look){0});
    view_put(stage, "asteroid_small", scrap_pose_at(scrap_v2(-24, 13), -0.2f * time), (kit_look){.frame = 1});
    view_put(stage, "asteroid_medium", scrap_pose_at(scrap_v2(27, 12), 0.1f * time), (kit_look){.frame = 2});
    view_draw_station(stage, station_at, fmodf(time / 12, 1.1f), true);

    const scrap_vec2 pivot = {-20, -2.5f};
    float turn = 1.5f * time;
    scrap_vec2 out = scrap_vec2_from_angle(turn);
    scrap_vec2 ship = scrap_vec2_add_scaled(pivot, out, -2.2f),
               load = scrap_vec2_add_scaled(pivot, out, 6.5f);
    view_draw_rope(stage, ship, load, 0, true);
    view_glow(stage, load, 3.4f, VIEW_GOLD, 0.4f);
    view_put(stage, "scrap_crate", scrap_pose_at(load, turn), (kit_look){0});
    view_draw_ship(stage, stage->view->profile.ship, 0, scrap_pose_at(ship, turn - 2.1f), 0.9f,
                   (kit_look){0});
    view_draw_near_backdrop(stage);
}

static void link_to(const view_stage *stage, const char *label, view_page page) {
    if (kit_button(stage->ui, label)) {
        stage->view->page = page;
        stage->view->choosing = 0;
    }
}

static bool main_page(const view_stage *stage) {
    view_icon(stage, "logo", scrap_v2(KIT_WIDTH / 2.0f, 66 + 2 * scrap_sin(stage->seconds)), (kit_look){0});
    kit_title_begin(stage->app, scrap_v2(KIT_WIDTH / 2.0f, 222),
                    "An unofficial re-creation of Slingshottr by Eddie Rowe");
    link_to(stage, "Play", VIEW_PAGE_HANGAR);
    link_to(stage, "Host a game", VIEW_PAGE_HOST);
    link_to(stage, "Join a game", VIEW_PAGE_JOIN);
    link_to(stage, "How to play", VIEW_PAGE_HOW_TO_PLAY);
    link_to(stage, "Statistics", VIEW_PAGE_RECORDS);
    kit_title_end(stage->app);
    return false;
}

void view_draw_title(kit_app *app, float alpha) {
    static bool (*const pages[VIEW_PAGE_COUNT])(const view_stage *) = {
        [VIEW_PAGE_MAIN] = main_page,
        [VIEW_PAGE_HANGAR] = view_hangar_page,
        [VIEW_PAGE_HOST] = view_host_page,
        [VIEW_PAGE_JOIN] = view_join_page,
        [VIEW_PAGE_RECORDS] = view_records_page,
        [VIEW_PAGE_HOW_TO_PLAY] = view_how_to_play_page};
    view_stage stage = view_stage_of(app, 0, alpha);
    draw_vignette(&stage);
    if (pages[stage.view->page](&stage))
        stage.view->page = VIEW_PAGE_MAIN;
}
