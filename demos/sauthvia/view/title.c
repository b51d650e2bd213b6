/* The title screen, where the dragon chases pixies through a quickened day. */
#include "view.h"

#include <math.h>

void view_tick_title(kit_app *app) {
    sauth_view *view = app->view;
    view->seconds += VIEW_TICK_SECONDS;
    view->flight_seconds = view->seconds;
    view->pace = 1;
    view->scroll += (double)(SAUTH_SCROLL_SPEED * VIEW_TICK_SECONDS);
    view->hour += 0.06f * VIEW_TICK_SECONDS;
    kit_feedback_tick(&view->feedback);
    kit_music(app->mixer, "title", (kit_music_style){.loop = true, .fade = 1});
}

static void draw_vignette(const view_stage *stage) {
    float time = stage->seconds;
    view_draw_land(stage);
    for (int i = 0; i < 5; i++) {
        float turn = 0.9f * time + SCRAP_TAU * (float)i / 5;
        view_put(stage, "pixie", scrap_v2(5.6f + 1.9f * scrap_cos(turn), -0.7f + 1.7f * scrap_sin(turn)),
                 (kit_look){.frame = i, .mirror = true});
    }
    view_put(stage, "wyvern_rider", scrap_v2(5.6f, -0.7f + 0.2f * scrap_sin(1.7f * time)),
             (kit_look){.mirror = true});
    view_put(stage, fmodf(time, 6) > 5.2f ? "dragon_roaring" : "dragon",
             scrap_v2(-5.4f, -0.9f + 0.35f * scrap_sin(1.1f * time)),
             (kit_look){.scale = 2, .angle = 0.08f * scrap_cos(1.1f * time)});
}

static void main_page(const view_stage *stage) {
    kit_app *app = stage->app;
    const float middle = KIT_WIDTH / 2.0f;
    kit_draw_sprite(app->canvas, kit_sprite_named(app->canvas, "logo"),
                    scrap_v2(middle, 76 + 2 * scrap_sin(stage->seconds)), (kit_look){0});
    if (stage->view->best.value > 0)
        kit_textf(app->canvas, scrap_v2(middle, 128), kit_headline(app->ui, VIEW_GOLD, 1), "★ Best %s ★",
                  kit_grouped(stage->view->best.value).text);
    kit_title_begin(app, scrap_v2(middle, 218),
                    "An unofficial re-creation of The Scales of Sauthvia by WillyBMiles and team");
    if (kit_button(app->ui, "Play"))
        kit_start_scene(app, NULL, 1);
    stage->view->reading |= kit_button(app->ui, "How to play");
    if (kit_button(app->ui, "Path editor"))
        kit_start_scene(app, "editor", 1);
    kit_title_end(app);
}

static void draw_bounties(kit_app *app, kit_rect room) {
    const uint32_t columns = 3, rows = 2;
    const sauth_content *content = &((const sauth_view *)app->view)->content;
    kit_text(app->canvas, scrap_v2(room.x, room.y), (kit_text_style){.color = VIEW_GOLD, .bold = true},
             "Bounties");
    for (uint32_t i = 0; i < content->kind_count && i < columns * rows; i++) {
        uint32_t column = i % columns, row = i / columns;
        scrap_vec2 at = {room.x + room.w * ((float)column + 0.5f) / (float)columns,
                         room.y + 32 + 50 * (float)row};
        const kit_sprite *sprite = kit_sprite_named(app->canvas, view_species_of(&content->kinds[i])->sprite);
        kit_draw_sprite(app->canvas, sprite, at,
                        (kit_look){.frame = kit_frame_at(sprite, app->seconds), .mirror = true});
        kit_text(app->canvas, scrap_v2(at.x, at.y + 17), kit_ink(app->ui, VIEW_CREAM, KIT_CENTER),
                 kit_grouped(content->kinds[i].points).text);
    }
}

void view_draw_title(kit_app *app, float alpha) {
    static const kit_topic topics[] = {
        {"dragon", "Fly and burn",
         "Hold the button and the fire keeps coming. Only a hit to the body counts."},
        {"fairy", "Watch the ranks",
         "A flyer glows red before it charges. It never comes at you from behind."},
        {"tower_top", "Mind the ground",
         "Archers aim at you. Towers do not burn, but the guards on them do."},
        {"icon_plain", "Choose a gift",
         "Kills fill the gold bar. Each level brings a choice of three abilities."},
        {"heart", "Grow", "A level also heals a heart, and makes you a bigger target."},
    };
    static const kit_handbook handbook = {.topics = topics,
                                          .topic_count = SCRAP_COUNT_OF(topics),
                                          .movement = "Fly",
                                          .action_count = VIEW_FIRE + 1,
                                          .aside = draw_bounties};
    view_stage stage = view_stage_of(app, alpha);
    draw_vignette(&stage);
    if (stage.view->reading)
        stage.view->reading = !kit_handbook_page(app, &handbook);
    else
        main_page(&stage);
}
