/* The title, which circles an arena, and the pages behind it. */
#include "hellrot/view/view.h"

#include <math.h>

const char *hellrot_level_title(const hell_level *level) {
    const hell_piece *title = hell_level_find(level, HELL_PIECE_TITLE);
    return title ? title->text : "Untitled";
}

void hellrot_tick_title(kit_app *app) {
    kit_music(app->mixer, "title", (kit_music_style){.fade = 1, .loop = true});
    kit_loop(app->mixer, 0, "wind_loop", (kit_sound){.gain = 0.3f});
}

static void show_backdrop(kit_app *app) {
    hellrot_view *view = app->view;
    hellrot_dress_level(&view->scenery, &view->content, HELL_ARENA_1, NULL);
    hellrot_frame_clear(&view->frame);
    /* A headset stands still. */
    float angle = 0.6f + (view->vr.headset ? 0 : app->seconds * 0.04f);
    scrap_transform hub = hellrot_pose(view->scenery.center, angle, 0, 0);
    view->room = hellrot_joint(hub, scrap_v3(0, 11, view->scenery.reach * 1.25f), 0, 0, 0);
    view->camera =
        hellrot_joint(view->room, scrap_v3(0, HELL_EYE_HEIGHT, 0), 0, view->vr.headset ? 0 : -0.16f, 0);
    view->across = 1.5f;
    for (int side = -1; side <= 1; side += 2) {
        float seconds = app->seconds + (float)side, x = (float)side;
        scrap_vec3 at = {x * 3.9f + 0.6f * scrap_max(x, 0), 0.2f * sinf(seconds) - 0.6f + x * 0.5f,
                         -6.5f - x};
        hellrot_show_bomb(
            &view->frame,
            hellrot_joint(view->camera, at, SCRAP_PI - x * 0.8f + 0.3f * sinf(seconds * 0.6f), 0, 0), 0,
            seconds, 0);
    }
    hellrot_show_ornaments(&view->scenery, &view->frame, app->seconds);
    hellrot_show_pointer(view);
}

static bool is_cleared(const kit_app *app, uint32_t level) {
    return scrap_settings_bool(app->profile, "cleared", hell_scene_names[level], false);
}

static void start_in(kit_app *app, uint32_t level) {
    hellrot_view_of(app)->first_level = (uint8_t)level;
    kit_start_run(app, 1);
}

static void title_page(kit_app *app) {
    hellrot_view *view = app->view;
    kit_draw_sprite(app->canvas, kit_sprite_named(app->canvas, "logo"), scrap_v2(KIT_WIDTH / 2.0f, 66),
                    (kit_look){0});
    if (view->best.value > 0)
        kit_textf(app->canvas, scrap_v2(KIT_WIDTH / 2.0f, 108), kit_headline(app->ui, LIMEWASH, 1),
                  "Best score %s", kit_grouped(view->best.value).text);
    uint32_t next = 0;
    while (next < HELL_ARENA_1 && is_cleared(app, next))
        next++;
    kit_title_begin(app, scrap_v2(KIT_WIDTH / 2.0f, 268), "An unofficial re-creation of Hellrot: VR");
    if (kit_button(app->ui, "Play"))
        start_in(app, next);
    if (kit_button(app->ui, "Choose a level"))
        view->page = PAGE_LEVELS;
    if (kit_button(app->ui, "How to play"))
        view->page = PAGE_HANDBOOK;
    kit_title_end(app);
}

static bool levels_page(kit_app *app) {
    static const char *const hints[HELL_LEVEL_COUNT] = {
        "Running, jumping and lifts.", "Running on walls, climbing, and the hook.",
        "The blaster, and what to use it on.",
        "Wave after wave. After a few, a gate opens to the second arena.",
        "Wave after wave, with further to fall."};
    const hellrot_view *view = app->view;
    kit_menu_begin(app->ui, "levels", (kit_menu_style){.title = "Choose a level", .width = 250, .dim = true});
    for (uint32_t level = 0; level < HELL_LEVEL_COUNT; level++) {
        if (level == 0 || level == HELL_ARENA_1)
            kit_heading(app->ui, level == 0 ? "Lessons" : "Arenas");
        if (kit_item(app->ui, NULL, hellrot_level_title(&view->content.levels[level]),
                     is_cleared(app, level) ? "✓" : "", true))
            start_in(app, level);
        kit_hint(app->ui, hints[level]);
    }
    bool back = kit_button(app->ui, "Back");
    return kit_menu_end(app->ui) || back;
}

static void list_headset_controls(kit_app *app, kit_rect room) {
    const kit_theme *theme = kit_ui_theme(app->ui);
    kit_text(app->canvas, scrap_v2(room.x, room.y + 4),
             (kit_text_style){.color = theme->accent, .bold = true}, "In a headset");
    kit_text(app->canvas, scrap_v2(room.x, room.y + 18),
             (kit_text_style){.color = theme->text, .wrap = room.w},
             "Gun hand: trigger fires, stick turns. Hook hand: grip hooks, trigger winds, stick runs. A or X "
             "jumps.");
}

static bool handbook_page(kit_app *app) {
    static const kit_topic topics[] = {
        {"icon_wall", "Walls",
         "Meet a wall while falling to grab it. Push into it to climb, along it to run, or jump off."},
        {"icon_hook", "The hook",
         "It holds when the crosshair has a ring. Wind in, then let go to keep your speed."},
        {"bomb", BOMB_NAME,
         "It swells when near. Back out of its hoops, or finish it: once hurt, it will burst."},
        {"icon_turret", TURRET_NAME,
         "Its shards whirl when it sees you, and it fires three shots. Keep moving."},
        {"heart", "Score",
         "Kills in a row multiply the points, and one blast sets off the next. Hearts heal."},
    };
    return kit_handbook_page(app, &(kit_handbook){.topics = topics,
                                                  .topic_count = SCRAP_COUNT_OF(topics),
                                                  .movement = "Run",
                                                  .action_count = ACTION_LOOK_UP,
                                                  .aside = list_headset_controls});
}

static void no_headset_page(kit_app *app) {
    hellrot_vr *vr = &hellrot_view_of(app)->vr;
    kit_menu_begin(app->ui, "no headset", (kit_menu_style){.title = "No headset", .width = 270, .dim = true});
    kit_paragraph(app->ui, vr->why);
    bool screen = kit_button(app->ui, "Play on the screen");
    vr->wanted |= kit_button(app->ui, "Try again");
    if (kit_button(app->ui, "Quit"))
        kit_quit(app);
    if (kit_menu_end(app->ui) || screen)
        vr->why[0] = '\0';
}

void hellrot_draw_title(kit_app *app, float alpha) {
    (void)alpha;
    hellrot_view *view = app->view;
    show_backdrop(app);
    if (view->vr.why[0])
        no_headset_page(app);
    else if (view->page == PAGE_TITLE)
        title_page(app);
    else if (view->page == PAGE_LEVELS ? levels_page(app) : handbook_page(app))
        view->page = PAGE_TITLE;
}
