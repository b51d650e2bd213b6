/* Hearts, the wave and the score. They lie on the rocks, and so hide nothing. */
#include "stage.h"

#include <math.h>

static void draw_plate(const brawl_stage *stage, float x, float width) {
    kit_draw_nine_slice(stage->canvas, kit_sprite_named(stage->canvas, "panel"), (kit_rect){x, -6, width, 29},
                        8, (kit_look){0});
}

static void draw_hearts(const brawl_stage *stage) {
    uint32_t hearts = stage->game->pem->hearts;
    float hurt = scrap_max(1 - 2.5f * (stage->seconds - stage->view->hurt_at), 0);
    float healed = scrap_max(1 - 1.5f * (stage->seconds - stage->view->healed_at), 0);
    float beat = hearts == 1 ? 0.25f * fabsf(sinf(6 * stage->seconds)) : 0;
    draw_plate(stage, 4, 16 * NUMB_HEARTS + 14);
    for (uint32_t i = 0; i < NUMB_HEARTS; i++) {
        float flash = i == hearts ? hurt : i + 1 == hearts ? healed : 0;
        brawl_icon(stage, "heart", scrap_v2(19.5f + 16 * (float)i, 9),
                   (kit_look){.frame = i >= hearts, .flash = flash, .scale = 1 + flash + (i ? 0 : beat)});
    }
    for (int band = 0; band < 5 && hurt > 0; band++)
        for (int pixel = 0; pixel < 4; pixel++)
            kit_draw_border(stage->canvas, kit_rect_grown(KIT_SCREEN, (float)(-4 * band - pixel)),
                            kit_fade(BRAWL_DANGER, hurt * 0.12f * (float)(5 - band)));
}

static void draw_wave(const brawl_stage *stage) {
    const numb_run *run = stage->game->run;
    kit_text_style left = {.color = BRAWL_TEXT, .bold = true},
                   right = {.color = BRAWL_DIM, .align = KIT_RIGHT};
    scrap_vec2 start = {222, 3}, end = {418, 3};
    draw_plate(stage, 210, 220);
    if (run->scene != NUMB_WHOLE_GAME)
        kit_text(stage->canvas, start, left, "PRACTICE");
    else if (run->rest_ticks > 0)
        kit_textf(stage->canvas, start, left, "SLACK WATER  %u",
                  (run->rest_ticks + KIT_TICK_RATE - 1) / KIT_TICK_RATE);
    else
        kit_textf(stage->canvas, start, left, "WAVE %d", kit_max((int)run->wave, 1));
    if (run->missing_rank) {
        kit_text(stage->canvas, scrap_v2(end.x - 19, end.y), right, "Short of");
        brawl_icon(stage, "tag", scrap_v2(end.x - 7.5f, 9), (kit_look){.frame = (int)run->missing_rank});
    } else {
        right.color = BRAWL_GREEN;
        kit_text(stage->canvas, end, right,
                 scrap_pool_count(stage->game->enemies) ? "✓ Can be cleared" : "Pool is clear");
    }
}

static void draw_score(const brawl_stage *stage) {
    const brawl_view *view = stage->view;
    int64_t shown = stage->game->run->score - (int64_t)view->score_owed;
    draw_plate(stage, 486, 150);
    if (view->best.value == 0)
        kit_text(stage->canvas, scrap_v2(497, 3), (kit_text_style){.color = BRAWL_DIM}, "Score");
    else
        kit_textf(stage->canvas, scrap_v2(497, 3),
                  (kit_text_style){.color = view->best.beaten ? BRAWL_GREEN : BRAWL_DIM}, "Best %s",
                  kit_grouped(view->best.value).text);
    kit_text(stage->canvas, scrap_v2(626, 0),
             (kit_text_style){.color = view->score_owed >= 1 ? KIT_WHITE : BRAWL_GOLD,
                              .size = 1.5f,
                              .align = KIT_RIGHT,
                              .bold = true},
             kit_grouped(shown).text);
}

static void draw_cheer(const brawl_stage *stage) {
    float since = stage->seconds - stage->view->cleared_at, opacity = scrap_min(3 * (2.2f - since), 1);
    if (opacity <= 0)
        return;
    float top = 62 - 30 * expf(-8 * since) * cosf(14 * since);
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, top),
             kit_headline(stage->ui, kit_fade(BRAWL_GOLD, opacity), 3), "ALL SQUARE!");
    kit_textf(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, top + 36),
              kit_headline(stage->ui, kit_fade(BRAWL_TEXT, opacity), 1.5f), "+%s",
              kit_grouped(stage->view->clear_bonus).text);
}

static void draw_ending(const brawl_stage *stage) {
    const numb_run *run = stage->game->run;
    stage->view->restart |=
        kit_game_over(stage->app, &(kit_ending){.title = "WASHED UP",
                                                .age = (float)run->over_ticks * BRAWL_TICK,
                                                .score = run->score,
                                                .best = &stage->view->best,
                                                .tallies = {{"Waves", run->wave},
                                                            {"Subtractions", run->subtractions},
                                                            {"Pools cleared", run->clears}}});
}

void brawl_draw_hud(const brawl_stage *stage) {
    draw_hearts(stage);
    draw_wave(stage);
    draw_score(stage);
    draw_cheer(stage);
    if (stage->game->run->over_ticks > 0)
        draw_ending(stage);
}
