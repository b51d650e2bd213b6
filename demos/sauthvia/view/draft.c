/* The choice of a card at each level. */
#include "view.h"

#include <math.h>
#include <stdio.h>

static const float card_width = 140, card_height = 196, card_gap = 14;
static const float deal_seconds = 0.3f, deal_gap = 0.09f;
/* The cards come up in the thick of a fight. They take no press until they are dealt and the fire button has
 * had a rest, so that nobody picks by accident. */
static const float deaf_seconds = 0.55f, rest_seconds = 0.3f;

kit_rect view_card_place(uint32_t index, uint32_t count) {
    float step = card_width + card_gap;
    return (kit_rect){(KIT_WIDTH + card_gap - step * (float)count) / 2 + step * (float)index, 90, card_width,
                      card_height};
}

void view_open_draft(kit_app *app) {
    sauth_view *view = app->view;
    view->draft = (view_draft){.focus = ((const sauth_game *)app->run)->run->draft.count / 2,
                               .opened_at = view->seconds,
                               .fired_at = VIEW_LONG_AGO,
                               .pointer = kit_pointer(app->input)};
}

static int card_under(scrap_vec2 point, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (kit_rect_contains(view_card_place(i, count), point))
            return (int)i;
    return -1;
}

static void choose(kit_app *app, view_draft *draft, uint32_t count) {
    scrap_vec2 pointer = kit_pointer(app->input);
    int pointed = card_under(pointer, count);
    int focus =
        (int)draft->focus + kit_pressed(app->input, 0, VIEW_RIGHT) - kit_pressed(app->input, 0, VIEW_LEFT);
    if (pointed >= 0 && scrap_vec2_distance(pointer, draft->pointer) > 0)
        focus = pointed;
    draft->pointer = pointer;
    focus = kit_clamp(focus, 0, (int)count - 1);
    if (focus != (int)draft->focus)
        kit_play(app->mixer, "menu_move", (kit_sound){0});
    draft->focus = (uint32_t)focus;
    if (kit_pressed(app->input, 0, VIEW_FIRE) || kit_pressed(app->input, 0, VIEW_SELECT))
        draft->pick = draft->focus + 1;
    else if (kit_pressed(app->input, 0, VIEW_CLICK) && pointed >= 0)
        draft->pick = (uint32_t)pointed + 1;
}

void view_tend_draft(kit_app *app) {
    sauth_view *view = app->view;
    view_draft *draft = &view->draft;
    uint32_t count = ((const sauth_game *)app->run)->run->draft.count;
    float age = view->seconds - draft->opened_at;
    for (uint32_t i = 0; i < count; i++) {
        float since_dealt = age - deal_gap * (float)(i + 1);
        if (since_dealt >= 0 && since_dealt < VIEW_TICK_SECONDS)
            kit_play(app->mixer, "deal", (kit_sound){.pitch = 0.9f + 0.1f * (float)i});
        draft->lift[i] = scrap_lerp(draft->lift[i], draft->armed && i == draft->focus ? 1.0f : 0.0f, 0.3f);
    }
    if (draft->armed)
        choose(app, draft, count);
    else if (kit_pressed(app->input, 0, VIEW_FIRE))
        draft->fired_at = view->seconds;
    draft->armed |=
        kit_is_played(app) && age > deaf_seconds && view->seconds - draft->fired_at > rest_seconds;
}

static void draw_card(const view_stage *stage, uint32_t card, kit_rect place, float lift) {
    const scrap_ability *ability = &sauth_cards[card];
    const sauth_game *game = stage->game;
    kit_canvas *canvas = stage->canvas;
    float x = place.x + place.w / 2, y = place.y + place.h / 2;
    kit_fill_rounded(canvas, (kit_rect){place.x + 4, place.y + 6 + 4 * lift, place.w, place.h},
                     kit_fade(KIT_BLACK, 0.35f));
    for (int ring = 3; lift > 0.05f && ring > 0; ring--)
        kit_fill_rounded(
            canvas, kit_rect_grown(place, 1.5f * (float)ring - 0.5f),
            kit_fade(VIEW_GOLD, lift * (0.8f + 0.2f * view_pulse(stage, 1.5f)) / (float)(ring * ring)));
    kit_draw_sprite(canvas, kit_sprite_named(canvas, "draft_card"), scrap_v2(x, y),
                    (kit_look){.tint = kit_mix(0xDCD0D4FF, KIT_WHITE, lift)});
    kit_draw_sprite(canvas, view_card_icon(canvas, card),
                    scrap_v2(x, y - 48 + 2 * lift * scrap_sin(4 * stage->seconds)), (kit_look){.scale = 2});
    kit_text(canvas, scrap_v2(x, y + 1), kit_headline(stage->ui, VIEW_CREAM, 1), ability->name);
    kit_text(canvas, scrap_v2(x, y + 25),
             (kit_text_style){.color = 0x46242AFF, .align = KIT_CENTER, .wrap = place.w - 24},
             ability->description);
    uint32_t held = scrap_ability_stacks(game->abilities, game->run->dragon.owner, card);
    kit_text_style note = {.color = 0x9A1F31FF, .align = KIT_CENTER};
    if (held > 0)
        kit_textf(canvas, scrap_v2(x, y + 77), note, "You have %u", held);
    else if (ability->max_stacks != 1)
        kit_text(canvas, scrap_v2(x, y + 77), note, "Repeatable");
}

static void draw_prompts(const view_stage *stage) {
    const kit_input *input = stage->app->input;
    kit_label sideways = kit_direction_name(stage->app, 0, VIEW_UP);
    if (!kit_uses_pad(input, 0))
        snprintf(sideways.text, sizeof sideways.text, "%s %s", kit_control_name(input, 0, VIEW_LEFT),
                 kit_control_name(input, 0, VIEW_RIGHT));
    float opacity = stage->view->draft.armed ? 1 : 0.3f;
    kit_prompt(stage->ui, scrap_v2(KIT_WIDTH / 2.0f - 10, 304), KIT_RIGHT, sideways.text, "Choose", opacity);
    kit_prompt(stage->ui, scrap_v2(KIT_WIDTH / 2.0f + 10, 304), KIT_LEFT,
               kit_control_name(input, 0, VIEW_FIRE), "Take it", opacity);
}

void view_draw_draft(const view_stage *stage) {
    const view_draft *draft = &stage->view->draft;
    const sauth_run *run = stage->game->run;
    float age = stage->seconds - draft->opened_at, shown = scrap_clamp(age / deal_seconds, 0, 1);
    kit_fill(stage->canvas, KIT_SCREEN, kit_fade(VIEW_INK, 0.62f * shown));
    kit_textf(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, 26),
              kit_headline(stage->ui, kit_fade(VIEW_GOLD, shown), 3), "LEVEL %u", run->level);
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, 60),
             kit_ink(stage->ui, kit_fade(VIEW_CREAM, shown), KIT_CENTER), "The dragon grows. Choose a gift.");
    for (uint32_t i = 0; i < run->draft.count; i++) {
        float away = 1 - scrap_clamp((age - deal_gap * (float)i) / deal_seconds, 0, 1);
        kit_rect place = view_card_place(i, run->draft.count);
        /* It overshoots a little and settles. */
        place.y += roundf(290 * away * away * (2.4f * away - 1.4f) - 7 * draft->lift[i]);
        draw_card(stage, run->draft.cards[i], place, draft->lift[i]);
    }
    if (kit_is_played(stage->app))
        draw_prompts(stage);
}
