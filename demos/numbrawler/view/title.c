/* The title screen, the page on how to play, and the field guide. */
#include "stage.h"

#include <math.h>

static const numb_arena open_arena = {0};

void brawl_tick_title(kit_app *app) {
    brawl_view *view = app->view;
    view->seconds += BRAWL_TICK;
    kit_music(app->mixer, "calm", (kit_music_style){.loop = true, .fade = 1});
}

static void draw_extra(const brawl_stage *stage, numb_enemy enemy) {
    scrap_item_id id = {.index = enemy.rank};
    enemy.previous = enemy.position;
    brawl_draw_creature(stage, &enemy, id);
    brawl_draw_rank(stage, &enemy, id);
}

/* Pem whirls a blob on one side of the menu, and the rest of the cast mill about on the other. */
static void draw_vignette(const brawl_stage *stage) {
    const scrap_vec2 hero = {6.2f, 6.6f}, crowd = {25.4f, 6.4f};
    float time = stage->seconds;
    for (uint32_t rank = 2; rank <= NUMB_MAX_RANK; rank++) {
        float angle = 0.25f * time + (float)rank * SCRAP_TAU / 7;
        bool middle = rank == NUMB_MAX_RANK;
        draw_extra(stage,
                   (numb_enemy){.position = brawl_ahead(crowd, angle, middle ? 0 : 3.7f),
                                .heading = middle ? SCRAP_PI + 0.4f * sinf(time) : angle + SCRAP_PI / 2,
                                .rank = rank,
                                .shields = numb_kinds[rank].shields,
                                .pose = NUMB_ROAMING});
    }
    scrap_vec2 load = brawl_ahead(hero, 2.4f * time, 3.2f);
    const kit_sprite *puff = kit_sprite_named(stage->canvas, "puff");
    for (int i = 0; i < 18; i++)
        kit_draw_sprite(stage->canvas, puff,
                        kit_to_screen(stage->canvas, brawl_ahead(hero, 2.4f * time - 0.08f * (float)i, 3.2f)),
                        (kit_look){.frame = i / 3,
                                   .angle = (float)i,
                                   .tint = kit_mix(0xFFF28AFF, 0xC83238FF, (float)i / 17)});
    brawl_draw_rope(stage, hero, load, 0.12f);
    draw_extra(stage, (numb_enemy){.position = load, .heading = 2.4f * time, .rank = 1, .pose = NUMB_HOOKED});
    brawl_put(stage, "hero_idle", hero, (kit_look){.scale = 2, .mirror = load.x < hero.x});
}

static void main_page(const brawl_stage *stage) {
    kit_app *app = stage->app;
    draw_vignette(stage);
    brawl_icon(stage, "logo", scrap_v2(KIT_WIDTH / 2.0f, 76), (kit_look){.scale = 1.5f});
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, 124), kit_ink(stage->ui, BRAWL_TEXT, KIT_CENTER),
             "Eight arms. Nine numbers. Leave nothing over.");
    if (stage->view->best.value > 0)
        kit_textf(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, 308), kit_headline(stage->ui, BRAWL_GOLD, 1),
                  "Best %s", kit_grouped(stage->view->best.value).text);
    kit_title_begin(app, scrap_v2(KIT_WIDTH / 2.0f, 226),
                    "An unofficial re-creation of Numbrawler, by Benjamus_Prime");
    if (kit_button(stage->ui, "Play"))
        kit_start_run(app, 1);
    if (kit_button(stage->ui, "Practice"))
        kit_start_scene(app, numb_scene_names[NUMB_SCENE_THROW], 1);
    if (kit_button(stage->ui, "How to play"))
        stage->view->page = BRAWL_PAGE_HOW_TO_PLAY;
    if (kit_button(stage->ui, "Field guide"))
        stage->view->page = BRAWL_PAGE_GUIDE;
    kit_title_end(app);
}

static bool how_to_play_page(const brawl_stage *stage) {
    static const kit_topic topics[] = {
        {"shield", "Shoot",
         "Aim with the mouse, the arrows or the right stick. Shots break shields, but never kill."},
        {"hero_run", "Hook",
         "A gold number has no shields left. Hook it: you jet there and fling it back behind you."},
        {"enemy_3", "Subtract",
         "A 1 thrown into a 3 leaves a 2. Equal numbers both go. You score all that you take away."},
        {"heart", "Clear the pool",
         "An empty pool pays a bonus and a heart. At slack water it can always be done."},
        {"bumper", "Get away", "Hook a bumper to jet out of trouble. Red marks show where a blow will land."},
    };
    return kit_handbook_page(stage->app, &(kit_handbook){.topics = topics,
                                                         .topic_count = SCRAP_COUNT_OF(topics),
                                                         .movement = "Swim",
                                                         .action_count = BRAWL_AIM_UP});
}

static bool guide_page(const brawl_stage *stage) {
    kit_head_page(stage->app, "Field guide");
    for (int rank = 1; rank <= NUMB_MAX_RANK; rank++) {
        const brawl_creature *creature = &brawl_cast[rank];
        int column = (rank - 1) % 3, row = (rank - 1) / 3;
        kit_rect card = {(float)(14 + 205 * column), (float)(44 + 89 * row), 202, 86};
        bool showing_off = (int)stage->seconds % NUMB_MAX_RANK + 1 == rank;
        scrap_vec2 pool = {card.x + 39, card.y + 43};
        kit_panel(stage->ui, card);
        kit_fill_circle(stage->canvas, pool, 31, 0x1B7580FF);
        brawl_icon(stage, showing_off ? creature->strike : creature->sprite, pool, (kit_look){0});
        brawl_icon(stage, "tag", scrap_v2(card.x + 84.5f, card.y + 18), (kit_look){.frame = rank});
        kit_text(stage->canvas, scrap_v2(card.x + 97, card.y + 12),
                 (kit_text_style){.color = creature->color, .bold = true}, numb_kinds[rank].name);
        kit_text(stage->canvas, scrap_v2(card.x + 76, card.y + 29),
                 (kit_text_style){.color = BRAWL_TEXT, .wrap = 116}, numb_kinds[rank].advice);
    }
    return kit_offer_way_back(stage->app, "guide");
}

void brawl_draw_title(kit_app *app, float alpha) {
    brawl_stage stage = brawl_stage_of(app, alpha);
    brawl_draw_floor(&stage);
    brawl_draw_walls(&stage, &open_arena);
    if (stage.view->page == BRAWL_PAGE_MAIN)
        main_page(&stage);
    else if (stage.view->page == BRAWL_PAGE_GUIDE ? guide_page(&stage) : how_to_play_page(&stage))
        stage.view->page = BRAWL_PAGE_MAIN;
}

void brawl_pause_rows(kit_app *app) {
    brawl_view *view = app->view;
    const char *names[NUMB_MAX_RANK];
    for (int i = 0; i < NUMB_MAX_RANK; i++)
        names[i] = numb_kinds[i + 1].name;
    kit_choice(app->ui, "Field guide", &view->guide_row, names, NUMB_MAX_RANK);
    char text[160];
    snprintf(text, sizeof text, "Number %d. %s", view->guide_row + 1, numb_kinds[view->guide_row + 1].advice);
    kit_hint(app->ui, text);
}
