/* Hearts, score and level, the calls between waves, the warnings and the lessons. */
#include "view.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_HEARTS = 10, /* More show as a number. */
    LESSON_TICKS = 45 /* Of using a control, after which its prompt fades. */
};

static const float middle = KIT_WIDTH / 2.0f;

static float heartbeat(const view_stage *stage) {
    return view_afterglow(stage, stage->view->heartbeat_at, 0.6f * VIEW_HEARTBEAT_SECONDS);
}

static void draw_hearts(const view_stage *stage, const sauth_dragon *dragon) {
    const kit_sprite *heart = kit_sprite_named(stage->canvas, "heart");
    int health = scrap_round_to_int(dragon->health), most = scrap_round_to_int(dragon->max_health);
    float hurt = view_afterglow(stage, stage->view->hurt_at, 0.5f);
    float healed = view_afterglow(stage, stage->view->healed_at, 0.6f);
    for (int i = 0; i < (most > MOST_HEARTS ? 1 : most); i++) {
        float flash = i == health ? hurt : i == health - 1 ? healed : 0;
        float swell = scrap_max(flash, i == 0 ? heartbeat(stage) : 0);
        scrap_vec2 at = {15 + 16 * (float)i, 15 + 2 * hurt * scrap_sin(50 * stage->seconds + (float)i)};
        kit_draw_sprite(stage->canvas, heart, at,
                        (kit_look){.frame = i >= health, .scale = 1 + 0.5f * swell, .flash = flash});
    }
    if (most > MOST_HEARTS) {
        kit_text_style style = kit_headline(stage->ui, kit_mix(VIEW_CREAM, VIEW_RED, hurt), 1.5f);
        style.align = KIT_LEFT;
        kit_textf(stage->canvas, scrap_v2(27, 7), style, "%d / %d", health, most);
    }
}

static void draw_level(const view_stage *stage, const sauth_run *run) {
    kit_bar(stage->ui, (kit_rect){8, 26, 64, 7}, stage->view->level_shown, VIEW_GOLD);
    kit_textf(stage->canvas, scrap_v2(76, 24), kit_ink(stage->ui, VIEW_CREAM, KIT_LEFT), "Level %u",
              run->level);
}

/* Along the soil, where nothing flies. */
static void draw_cards_held(const view_stage *stage) {
    const sauth_game *game = stage->game;
    scrap_vec2 at = {14, KIT_HEIGHT - 12};
    for (uint32_t card = 0; card < SAUTH_CARD_COUNT; card++) {
        uint32_t stacks = scrap_ability_stacks(game->abilities, game->run->dragon.owner, card);
        if (stacks == 0)
            continue;
        kit_rect tile = {at.x - 10, at.y - 10, 20, 20};
        kit_fill_rounded(stage->canvas, tile, kit_fade(VIEW_INK, 0.85f));
        kit_draw_border(stage->canvas, tile, 0xA86A28FF);
        kit_draw_sprite(stage->canvas, view_card_icon(stage->canvas, card), at, (kit_look){.scale = 0.6f});
        if (stacks > 1)
            kit_textf(stage->canvas, scrap_v2(at.x + 10, at.y), kit_ink(stage->ui, VIEW_CREAM, KIT_RIGHT),
                      "%u", stacks);
        if (game->run->phase != SAUTH_FLYING)
            kit_tooltip(stage->ui, tile, sauth_cards[card].name, sauth_cards[card].description);
        at.x += 22;
    }
}

static void draw_score(const view_stage *stage, const sauth_run *run) {
    const sauth_view *view = stage->view;
    kit_color color = kit_mix(VIEW_CREAM, VIEW_GOLD, view_afterglow(stage, view->killed_at, 0.4f));
    kit_text_style style = kit_headline(stage->ui, color, 2);
    style.align = KIT_RIGHT;
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH - 8, 3), style, kit_grouped(llround(view->score_shown)).text);
    if (view->best.beaten)
        kit_text(stage->canvas, scrap_v2(KIT_WIDTH - 8, 24), kit_ink(stage->ui, VIEW_GOLD, KIT_RIGHT),
                 "★ Your best");
    else if (view->best.value > 0)
        kit_textf(stage->canvas, scrap_v2(KIT_WIDTH - 8, 24), kit_ink(stage->ui, VIEW_CREAM, KIT_RIGHT),
                  "Best %s", kit_grouped(view->best.value).text);
    if (run->wave > 0)
        kit_textf(stage->canvas, scrap_v2(middle, 6), kit_headline(stage->ui, VIEW_CREAM, 1), "Wave %u",
                  run->wave);
}

/* Words that sweep in from the right, hang, and sweep on. */
static void call_out(const view_stage *stage, float moment, kit_color color, float size, const char *text) {
    float left = view_afterglow(stage, moment, 1.9f), off = 2 * left - 1;
    if (left > 0)
        kit_text(stage->canvas, scrap_v2(middle + 14 * off + 420 * powf(off, 11), 62),
                 kit_headline(stage->ui, color, size), text);
}

static void draw_calls(const view_stage *stage, const sauth_run *run) {
    const sauth_view *view = stage->view;
    kit_label wave;
    snprintf(wave.text, sizeof wave.text, "WAVE %u", run->wave);
    if (view->wave_at >= view->cleared_at)
        call_out(stage, view->wave_at, VIEW_GOLD, 3, wave.text);
    else
        call_out(stage, view->cleared_at, VIEW_CREAM, 2, "The sky is clear");
    float named = view_afterglow(stage, view->picked_at, 2);
    if (named > 0)
        kit_text(stage->canvas, scrap_v2(middle, 30),
                 kit_headline(stage->ui, kit_fade(VIEW_GOLD, scrap_min(4 * named, 1)), 1.5f),
                 sauth_cards[view->picked].name);
}

static void draw_warnings(const view_stage *stage, bool low) {
    float red = scrap_max(view_afterglow(stage, stage->view->hurt_at, 0.5f),
                          low ? 0.35f + 0.3f * heartbeat(stage) : 0);
    if (red > 0)
        kit_draw_sprite(stage->canvas, kit_sprite_named(stage->canvas, "vignette"),
                        scrap_v2(middle, KIT_HEIGHT / 2.0f),
                        (kit_look){.scale = 2, .tint = kit_fade(0xE01828FF, red)});
    if (low) {
        kit_text_style style = kit_headline(stage->ui, kit_mix(VIEW_RED, VIEW_CREAM, heartbeat(stage)), 1);
        style.align = KIT_LEFT;
        kit_text(stage->canvas, scrap_v2(8, 37), style, "LAST HEART");
    }
}

static void teach(const view_stage *stage, float x, uint32_t practice, const char *control,
                  const char *text) {
    float opacity = scrap_min(4 - 3 * (float)practice / LESSON_TICKS, 1);
    if (opacity > 0)
        kit_prompt(stage->ui, scrap_v2(x, KIT_HEIGHT - 78), KIT_CENTER, control, text, opacity);
}

void view_draw_hud(const view_stage *stage) {
    const sauth_view *view = stage->view;
    const sauth_run *run = stage->game->run;
    draw_warnings(stage, run->phase == SAUTH_FLYING && sauth_health_is_low(stage->game));
    draw_hearts(stage, &run->dragon);
    draw_level(stage, run);
    draw_score(stage, run);
    draw_cards_held(stage);
    if (run->phase != SAUTH_FLYING)
        return;
    draw_calls(stage, run);
    if (view->teaches && kit_is_played(stage->app)) {
        teach(stage, middle - 80, view->flown_ticks, kit_direction_name(stage->app, 0, VIEW_UP).text, "Fly");
        teach(stage, middle + 60, view->fired_ticks, kit_control_name(stage->app->input, 0, VIEW_FIRE),
              "Hold to breathe fire");
    }
}
