/* The table of the crew, and the summary when a run is over. */
#include "hud.h"
#include "title.h"

static const float table_width = 392, row_height = 20;
static const float mourning = 1.5f; /* Seconds from the end of a run to its summary. */

static float table_height(const sling_game *game) {
    float height = 16;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        height += game->players[seat].status != SLING_PLAYER_ABSENT ? row_height : 0;
    return height;
}

/* Right-aligned cells. The last is left out offline. */
static void draw_cells(const view_stage *stage, scrap_vec2 row, kit_color color, const char *const cells[5]) {
    int count = stage->app->online ? 5 : 4;
    for (int i = 0; i < count; i++)
        kit_text(stage->canvas, scrap_v2(row.x + table_width - 18 - 45 * (float)(count - 1 - i), row.y),
                 (kit_text_style){.color = color, .align = KIT_RIGHT}, cells[i]);
}

static void draw_member(const view_stage *stage, scrap_vec2 row, uint32_t seat) {
    const sling_player *player = &stage->game->players[seat];
    kit_rect band = {row.x + 10, row.y, table_width - 20, row_height - 2};
    kit_fill_rounded(stage->canvas, band, kit_fade(view_seat_colors[seat], 0.13f));
    view_icon(stage, "rank_badge", scrap_v2(row.x + 21, row.y + 9),
              (kit_look){.frame = (int)player->rank - 1, .scale = 0.75f});
    view_icon(
        stage, sling_ship_types[player->ship].sprite, scrap_v2(row.x + 42, row.y + 9),
        (kit_look){.scale = 0.5f, .tint = player->status == SLING_PLAYER_FLYING ? KIT_WHITE : 0x905050FF});
    kit_clip(stage->canvas, (kit_rect){row.x, row.y, 165, row_height});
    kit_text(stage->canvas, scrap_v2(row.x + 57, row.y + 3),
             (kit_text_style){.color = view_seat_colors[seat], .bold = true},
             view_name(stage->view, seat).text);
    kit_clip(stage->canvas, KIT_SCREEN);

    view_label pieces = view_amount(player->pieces_deposited), value = view_amount(player->value_deposited);
    view_label balance = view_amount(player->balance), deaths = view_amount(player->deaths), ping = {"–"};
    if (stage->view->pings[seat] >= 0)
        snprintf(ping.text, sizeof ping.text, "%d ms", stage->view->pings[seat]);
    draw_cells(stage, scrap_v2(row.x, row.y + 3), VIEW_TEXT,
               (const char *const[]){pieces.text, value.text, balance.text, deaths.text, ping.text});
}

static void draw_table(const view_stage *stage, scrap_vec2 corner) {
    kit_text(stage->canvas, scrap_v2(corner.x + 14, corner.y), (kit_text_style){.color = VIEW_DIM},
             "Scrapper");
    draw_cells(stage, corner, VIEW_DIM,
               (const char *const[]){"Pieces", "Value", "Balance", "Deaths", "Ping"});
    corner.y += 14;
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++)
        if (stage->game->players[seat].status != SLING_PLAYER_ABSENT) {
            draw_member(stage, corner, seat);
            corner.y += row_height;
        }
}

void view_draw_crew(const view_stage *stage) {
    float height = table_height(stage->game) + 38;
    kit_rect panel = {(KIT_WIDTH - table_width) / 2, roundf((KIT_HEIGHT - height) * 0.35f), table_width,
                      height};
    kit_panel(stage->ui, panel);
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, panel.y + 8), view_headline(VIEW_GOLD, 1.5f),
             "Deposits");
    draw_table(stage, scrap_v2(panel.x, panel.y + 30));
}

static void draw_totals(const view_stage *stage, float top) {
    const sling_run *run = stage->game->run;
    uint32_t seconds = (run->phase_tick - run->run_tick) / KIT_TICK_RATE;
    view_label figures[] = {
        view_amount(run->sector.number), view_amount(run->sectors_cleared), view_amount(run->score), {""}};
    snprintf(figures[3].text, sizeof figures[3].text, "%u:%02u", seconds / 60, seconds % 60);
    const char *const captions[] = {"Sector reached", "Quotas met", "Scrap value", "Time on shift"};
    for (size_t i = 0; i < SCRAP_COUNT_OF(captions); i++) {
        float x = KIT_WIDTH / 2.0f + 86 * ((float)i - 1.5f);
        kit_text(stage->canvas, scrap_v2(x, top), view_headline(VIEW_GOLD, 2), figures[i].text);
        kit_text(stage->canvas, scrap_v2(x, top + 22), view_ink(VIEW_DIM, KIT_CENTER), captions[i]);
    }
}

static void offer_ships(kit_app *app, uint32_t player) {
    sling_view *view = app->view;
    const sling_game *game = app->run;
    uint32_t seat = app->seat_of[player];
    view_label label = app->local_players > 1 ? view_name(view, seat) : (view_label){"Ship"};
    view_ship_row(app->ui, label.text, game->players[seat].rank, &view->pilots[player].next_ship);
}

static void offer_choices(kit_app *app, float top, float height) {
    sling_view *view = app->view;

    kit_menu_begin(app->ui, "summary",
                   (kit_menu_style){.center = {KIT_WIDTH / 2.0f, top + height / 2},
                                    .max_height = height,
                                    .bare = true,
                                    .no_back = true});
    if (kit_button(app->ui, "Fly again"))
        view->restart = true;
    for (uint32_t player = 0; player < app->local_players; player++)
        offer_ships(app, player);
    if (kit_button(app->ui, "Leave"))
        kit_leave_run(app);
    kit_menu_end(app->ui);
}

void view_draw_summary(const view_stage *stage) {
    float since = sling_seconds_since(stage->game, stage->game->run->phase_tick, stage->alpha);
    kit_fill(stage->canvas, KIT_SCREEN, kit_fade(VIEW_INK, 0.6f * scrap_min(since / mourning, 1)));
    if (since < mourning)
        kit_ui_forget_menu(stage->ui, "summary");
    if (since < mourning || stage->app->paused)
        return;
    bool asks = kit_is_played(stage->app);
    float menu = asks ? scrap_min(52 + 16 * (float)stage->app->local_players, 100) : 8;
    float table = table_height(stage->game), height = 84 + table + menu;
    kit_rect panel = {(KIT_WIDTH - table_width) / 2, roundf((KIT_HEIGHT - 44 - height) / 2), table_width,
                      height};
    kit_panel(stage->ui, panel);
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, panel.y + 6), view_headline(VIEW_RED, 3),
             "SHIFT OVER");
    draw_totals(stage, panel.y + 42);
    draw_table(stage, scrap_v2(panel.x, panel.y + 84));
    if (asks)
        offer_choices(stage->app, panel.y + 84 + table, menu);
}
