/* The merchant's shelf. It is no menu: the ship flies on, and each player shops in their own pane. */
#include "controls.h"
#include "hud.h"

static const float card_width = 33, card_height = 40, padding = 7;

typedef struct shelf {
    kit_rect panel;
    uint32_t columns;
    float details_top;
} shelf;

static shelf shelf_in(const view_pane *pane) {
    uint32_t columns =
        pane->area.w > SLING_UPGRADE_COUNT * card_width + 2 * padding ? SLING_UPGRADE_COUNT : 5;
    uint32_t rows = (SLING_UPGRADE_COUNT + columns - 1) / columns;
    float cards = (float)rows * card_height;
    float width = scrap_max((float)columns * card_width + 2 * padding, 204);
    float height = cards + 46 + padding;
    float above_subtitles = view_is_cramped(pane) ? 2.0f : 44.0f;
    kit_rect panel = {roundf(view_middle(pane->area).x - width / 2),
                      pane->area.y + pane->area.h - above_subtitles - height, width, height};
    return (shelf){panel, columns, panel.y + padding + cards + 1};
}

static kit_rect card_on(const shelf *on, uint32_t ware) {
    uint32_t row = ware / on->columns, column = ware % on->columns;
    float left = view_middle(on->panel).x - (float)on->columns * card_width / 2;
    return (kit_rect){left + (float)column * card_width, on->panel.y + padding + (float)row * card_height,
                      card_width, card_height};
}

/* It stays shut for a ship that races through, and for one that tows, whose clicks are meant for the winch.
 */
void view_tend_shop(kit_app *app) {
    const float browsing_speed = 10;
    const sling_game *game = app->run;
    for (uint32_t i = 0; i < app->local_players; i++) {
        const sling_player *player = &game->players[app->seat_of[i]];
        view_pilot *pilot = &((sling_view *)app->view)->pilots[i];
        if (player->status != SLING_PLAYER_FLYING || !(player->conditions & SLING_AT_MERCHANT) ||
            !SCRAP_ID_IS_NULL(player->tether)) {
            pilot->shopping = false;
        } else if (!pilot->shopping &&
                   scrap_vec2_length(scrap_body_velocity(game->world, player->body)) < browsing_speed) {
            pilot->shopping = true;
            kit_play(app->mixer, "menu_accept", (kit_sound){0});
        }
    }
}

void view_read_shop(kit_app *app, uint32_t player, sling_input *input) {
    sling_view *view = app->view;
    view_pilot *pilot = &view->pilots[player];
    int step =
        kit_pressed(app->input, player, VIEW_NEXT_WARE) - kit_pressed(app->input, player, VIEW_PREVIOUS_WARE);
    uint32_t ware = (uint32_t)kit_wrap((int)pilot->ware + step, SLING_UPGRADE_COUNT);
    bool buys = kit_pressed(app->input, player, VIEW_BUY);

    if (player == 0 && !kit_uses_pad(app->input, player)) {
        shelf on = shelf_in(&view->panes[player]);
        scrap_vec2 pointer = kit_pointer(app->input);
        bool moved = scrap_vec2_distance(pointer, pilot->pointer) > 0;
        bool clicked = kit_pressed(app->input, player, VIEW_REEL);
        pilot->pointer = pointer;
        for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
            if (kit_rect_contains(card_on(&on, i), pointer) && (moved || clicked)) {
                ware = i;
                buys |= clicked;
            }
    }
    if (ware != pilot->ware)
        kit_play(app->mixer, "menu_move", (kit_sound){.interface = true});
    pilot->ware = ware;
    if (buys)
        input->buy = (uint8_t)(1 + ware);
}

static void draw_card(const view_stage *stage, kit_rect card, uint32_t ware, bool picked) {
    bool affordable = view_can_buy(stage->player, ware);
    if (picked) {
        float paid = view_afterglow(stage, stage->view->seats[stage->pane->seat].paid_at, 0.4f);
        kit_fill_rounded(stage->canvas, card, kit_fade(VIEW_GOLD, 0.2f + 0.7f * paid));
        kit_draw_border(stage->canvas, card, VIEW_GOLD);
    }
    float middle = view_middle(card).x;
    view_icon(stage, sling_upgrade_types[ware].sprite, scrap_v2(middle, card.y + 15),
              (kit_look){.tint = affordable ? KIT_WHITE : 0x808098FF});
    kit_text(stage->canvas, scrap_v2(middle, card.y + 27),
             view_ink(affordable ? VIEW_GOLD : VIEW_DIM, KIT_CENTER),
             view_is_sold_out(stage->player, ware) ? "–" : view_amount(view_price(stage->player, ware)).text);
}

static void draw_shop_controls(const view_stage *stage, kit_rect panel, uint32_t ware) {
    int64_t lacking = view_price(stage->player, ware) - stage->player->balance;
    const kit_input *input = stage->app->input;
    float y = panel.y + panel.h - 18;
    char both[96];
    int used = snprintf(both, sizeof both, "%.40s / ",
                        kit_control_name(input, stage->pane_index, VIEW_PREVIOUS_WARE));
    kit_copy_text(both + used, sizeof both - (size_t)used,
                  kit_control_name(input, stage->pane_index, VIEW_NEXT_WARE));
    kit_prompt(stage->ui, scrap_v2(panel.x + padding, y), KIT_LEFT, both, "Choose", 1);
    scrap_vec2 right = {panel.x + panel.w - padding, y};
    if (view_is_sold_out(stage->player, ware))
        kit_text(stage->canvas, right, view_ink(VIEW_DIM, KIT_RIGHT), "Sold out");
    else if (lacking > 0)
        kit_textf(stage->canvas, right, view_ink(VIEW_RED, KIT_RIGHT), "You need %s more",
                  view_amount(lacking).text);
    else
        kit_prompt(stage->ui, right, KIT_RIGHT, kit_control_name(input, stage->pane_index, VIEW_BUY), "Buy",
                   1);
}

void view_draw_shop(const view_stage *stage) {
    const sling_player *player = stage->player;
    if (!view_is_shopping(stage))
        return;
    shelf on = shelf_in(stage->pane);
    uint32_t ware = stage->view->pilots[stage->pane_index].ware;
    kit_panel(stage->ui, on.panel);
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++)
        draw_card(stage, card_on(&on, i), i, i == ware);

    const sling_upgrade_type *upgrade = &sling_upgrade_types[ware];
    float left = on.panel.x + padding;
    kit_text(stage->canvas, scrap_v2(left, on.details_top),
             (kit_text_style){.color = VIEW_GOLD, .bold = true}, upgrade->name);
    kit_textf(stage->canvas, scrap_v2(on.panel.x + on.panel.w - padding, on.details_top),
              (kit_text_style){.color = VIEW_DIM, .align = KIT_RIGHT}, "You have %u", player->upgrades[ware]);
    kit_text(stage->canvas, scrap_v2(left, on.details_top + 11),
             (kit_text_style){.color = VIEW_TEXT, .wrap = on.panel.w - 2 * padding}, upgrade->description);
    draw_shop_controls(stage, on.panel, ware);
}
