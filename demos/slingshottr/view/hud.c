/* Health, balance, upgrades, the quota, Clara's portrait, and the headlines between sectors. */
#include "hud.h"

static const float margin = 4;

kit_rect view_pilot_plate(const view_pane *pane) {
    return (kit_rect){pane->area.x + margin, pane->area.y + margin, 112, 36};
}

/* A split screen has its top taken by the players' own plates. */
kit_rect view_quota_plate(const sling_view *view) {
    if (view->pane_count > 1)
        return (kit_rect){VIEW_RADAR_PLATE.x, VIEW_RADAR_PLATE.y - 35, VIEW_RADAR_PLATE.w, 34};
    return (kit_rect){KIT_WIDTH / 2.0f - 70, margin, 140, 34};
}

static void draw_health(const view_stage *stage, kit_rect bar) {
    const sling_player *player = stage->player;
    float health = view_health(player), trail = stage->view->seats[stage->pane->seat].health_trail;
    kit_bar(stage->ui, bar, health, health > 0.5f ? 0x2F9A50FF : health > 0.25f ? 0xD08F2AFF : 0xC73240FF);
    kit_rect inside = kit_rect_grown(bar, -1);
    if (trail > health)
        kit_fill(stage->canvas,
                 (kit_rect){inside.x + inside.w * health, inside.y, inside.w * (trail - health), inside.h},
                 0xFFD6B8FF);
    kit_textf(stage->canvas, scrap_v2(view_middle(bar).x, bar.y), view_ink(VIEW_TEXT, KIT_CENTER),
              "%.0f / %.0f", (double)ceilf(player->health), (double)ceilf(player->max_health));
    view_icon(stage, "heart", scrap_v2(bar.x - 8, bar.y + 5.5f),
              (kit_look){.scale = health < 0.3f ? 1 + 0.3f * view_pulse(stage, 2) : 1});
}

static void draw_rank(const view_stage *stage, scrap_vec2 at) {
    float fraction = 0;
    uint32_t rank = sling_rank_of(stage->player->profile.experience, &fraction);
    view_icon(stage, "rank_badge", at, (kit_look){.frame = (int)rank - 1});
    kit_bar(stage->ui, (kit_rect){at.x - 9, at.y + 11, 18, 4}, fraction, VIEW_TEAL);
    char text[64] = "The highest rank.";
    if (rank < SLING_MAX_RANK)
        snprintf(text, sizeof text, "%d%% of the way to %s.", (int)(fraction * 100), sling_rank_names[rank]);
    kit_tooltip(stage->ui, (kit_rect){at.x - 12, at.y - 12, 24, 28}, sling_rank_names[rank - 1], text);
}

static void draw_upgrades(const view_stage *stage, scrap_vec2 corner) {
    float size = view_upgrade_size(stage->pane);
    kit_rect cell = {corner.x, corner.y, size, size};
    for (uint32_t i = 0; i < SLING_UPGRADE_COUNT; i++) {
        const sling_upgrade_type *upgrade = &sling_upgrade_types[i];
        uint32_t copies = stage->player->upgrades[i];
        if (!copies)
            continue;
        view_icon(stage, upgrade->sprite, view_middle(cell), (kit_look){.scale = size / 24});
        kit_textf(stage->canvas, scrap_v2(cell.x + size + 2, cell.y + size - 12),
                  view_ink(VIEW_TEXT, KIT_LEFT), "×%u", copies);
        char title[64];
        snprintf(title, sizeof title, "%s ×%u", upgrade->name, copies);
        kit_tooltip(stage->ui, cell, title, upgrade->description);
        cell.y += size + 2;
    }
}

static void draw_name_tags(const view_stage *stage) {
    for (uint32_t seat = 0; seat < SLING_MAX_PLAYERS; seat++) {
        const sling_player *mate = &stage->game->players[seat];
        if (mate == stage->player || !view_has_ship(mate))
            continue;
        scrap_vec2 at =
            kit_to_screen(stage->canvas, view_pose(stage->app, mate->body, stage->alpha).position);
        at.y -= 2.4f * stage->camera.zoom;
        view_label name = view_name(stage->view, seat);
        if (stage->view->pane_count > 1 && !stage->view->names[seat][0])
            snprintf(name.text, sizeof name.text, "P%u", seat + 1);
        kit_text(stage->canvas, scrap_v2(at.x, at.y - 15), view_ink(view_seat_colors[seat], KIT_CENTER),
                 name.text);
        if (view_health(mate) < 1)
            kit_bar(stage->ui, (kit_rect){at.x - 12, at.y - 4, 24, 4}, view_health(mate), VIEW_GREEN);
    }
}

/* The pane's top and bottom redden with a blow, and throb when the hull is nearly gone. */
static void draw_pain(const view_stage *stage) {
    float pain = 0.4f * view_afterglow(stage, stage->view->seats[stage->pane->seat].hurt_at, 0.5f);
    if (stage->player->status == SLING_PLAYER_FLYING && view_health(stage->player) < 0.25f)
        pain = scrap_max(pain, 0.25f * view_pulse(stage, 1));
    if (pain <= 0)
        return;
    kit_rect area = stage->pane->area;
    float depth = area.h / 5;
    kit_color strong = kit_fade(0xC73240FF, pain), clear = kit_fade(0xC73240FF, 0);
    kit_fill_gradient(stage->canvas, (kit_rect){area.x, area.y, area.w, depth}, strong, clear);
    kit_fill_gradient(stage->canvas, (kit_rect){area.x, area.y + area.h - depth, area.w, depth}, clear,
                      strong);
}

void view_draw_pilot_hud(const view_stage *stage) {
    draw_name_tags(stage);
    if (!stage->player || stage->player->status == SLING_PLAYER_ABSENT)
        return;
    draw_pain(stage);
    kit_rect plate = view_pilot_plate(stage->pane);
    kit_panel(stage->ui, plate);
    draw_rank(stage, scrap_v2(plate.x + 15, plate.y + 16));
    draw_health(stage, (kit_rect){plate.x + 42, plate.y + 6, 64, 11});
    float paid = view_afterglow(stage, stage->view->deposit_at, 0.8f);
    kit_draw_sprite(stage->canvas, kit_sprite_named(stage->canvas, "coin"),
                    scrap_v2(plate.x + 34, plate.y + 25), (kit_look){.frame = (int)(12 * (1 - paid))});
    kit_text_style money = view_ink(kit_mix(VIEW_GOLD, KIT_WHITE, paid), KIT_LEFT);
    money.bold = true;
    kit_text(stage->canvas, scrap_v2(plate.x + 43, plate.y + 20), money,
             view_amount(stage->player->balance).text);
    if (stage->view->pane_count > 1)
        kit_textf(stage->canvas, scrap_v2(plate.x + plate.w - 7, plate.y + 20),
                  view_ink(view_seat_colors[stage->pane->seat], KIT_RIGHT), "P%u", stage->pane->seat + 1);
    draw_upgrades(stage, scrap_v2(plate.x + 1, plate.y + plate.h + 3));
}

static void draw_quota(const view_stage *stage) {
    const sling_run *run = stage->game->run;
    kit_rect panel = view_quota_plate(stage->view);
    float middle = view_middle(panel).x;
    kit_panel(stage->ui, panel);
    kit_textf(stage->canvas, scrap_v2(middle, panel.y + 4), view_headline(VIEW_TEXT, 1), "SECTOR %u",
              run->sector.number);
    kit_rect bar = {panel.x + 6, panel.y + 17, panel.w - 12, 11};
    kit_bar(stage->ui, bar, stage->view->quota_shown,
            kit_mix(0x1C8A9CFF, KIT_WHITE, view_afterglow(stage, stage->view->deposit_at, 0.5f)));
    kit_textf(stage->canvas, scrap_v2(middle, bar.y), view_ink(VIEW_TEXT, KIT_CENTER), "%s%s / %s",
              stage->view->pane_count > 1 ? "" : "Quota ", view_amount(run->deposited).text,
              view_amount(run->quota).text);
    kit_tooltip(stage->ui, bar, "Quota", "The value of scrap that the station needs before it jumps.");
}

/* A good fling lands out of sight, so its result shows beside the quota too. */
static void draw_takings(const view_stage *stage) {
    const sling_view *view = stage->view;
    kit_rect plate = view_quota_plate(view);
    bool split = view->pane_count > 1;
    scrap_vec2 at = split ? scrap_v2(plate.x, plate.y - 30) : scrap_v2(plate.x + plate.w + 5, plate.y + 2);
    float fresh = scrap_min(5 * view_afterglow(stage, view->deposit_at, 2.5f), 1);
    float far = scrap_min(5 * view_afterglow(stage, view->long_shot_at, 2.5f), 1);
    kit_text_style large = view_headline(kit_fade(VIEW_GOLD, fresh), 1.5f);
    large.align = KIT_LEFT;
    if (fresh > 0)
        kit_text(stage->canvas, at, large, view->takings);
    if (far > 0)
        kit_textf(stage->canvas, scrap_v2(at.x, at.y + 16), view_ink(kit_fade(VIEW_TEAL, far), KIT_LEFT),
                  "Long shot! %.0f m", (double)view->long_shot);
}

static void draw_clara(const view_stage *stage) {
    sling_clara clara = stage->game->run->clara;
    bool has_portrait = stage->view->pane_count == 1;
    if (clara.line < stage->view->content.line_count && stage->view->content.lines[clara.line].text)
        kit_subtitle(stage->ui, has_portrait ? NULL : "Clara", stage->view->content.lines[clara.line].text);
    float in = scrap_min((stage->seconds - stage->view->radio_changed_at) * 6, 1);
    float shown = clara.radio_open ? in : 1 - in;
    if (shown <= 0 || !has_portrait)
        return;
    static const int mouths[] = {1, 2, 3, 1, 4, 2, 0, 3, 4, 1, 2};
    int frame = clara.speaking ? mouths[(size_t)(stage->seconds * 11) % SCRAP_COUNT_OF(mouths)] : 0;
    if (fmodf(stage->seconds, 3.3f) < 0.12f)
        frame = 5;
    kit_rect panel = VIEW_CLARA_PLATE;
    panel.x -= 64 * (1 - shown);
    kit_panel(stage->ui, panel);
    view_icon(stage, "clara_portrait", scrap_v2(panel.x + 28, panel.y + 28), (kit_look){.frame = frame});
    kit_text(stage->canvas, scrap_v2(panel.x + 28, panel.y + 52), view_headline(VIEW_GOLD, 1), "CLARA");
}

static void draw_headline(const view_stage *stage, float opacity, kit_color color, const char *words,
                          const char *detail) {
    if (opacity <= 0)
        return;
    const float top = 80;
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, top), view_headline(kit_fade(color, opacity), 3),
             words);
    kit_text(stage->canvas, scrap_v2(KIT_WIDTH / 2.0f, top + 35),
             view_ink(kit_fade(VIEW_TEXT, opacity), KIT_CENTER), detail);
}

static void draw_headlines(const view_stage *stage) {
    const sling_run *run = stage->game->run;
    float since = sling_seconds_since(stage->game, run->phase_tick, stage->alpha);
    char words[32], detail[96];
    if (run->phase == SLING_PHASE_CLEARED || run->phase == SLING_PHASE_FORFEITED) {
        bool cleared = run->phase == SLING_PHASE_CLEARED;
        snprintf(detail, sizeof detail, "%sJumping in %.0f", cleared ? "" : "Too little scrap is left. ",
                 (double)scrap_max(ceilf(SLING_WARP_SECONDS - since), 1));
        draw_headline(stage, scrap_min(since * 5, 1), cleared ? VIEW_GREEN : VIEW_GOLD,
                      cleared ? "QUOTA MET" : "MOVING ON", detail);
    } else if (run->phase == SLING_PHASE_PLAYING && !(run->event.effects & SLING_EFFECT_ALARM)) {
        snprintf(words, sizeof words, "SECTOR %u", run->sector.number);
        snprintf(detail, sizeof detail, "%s  •  Quota %s", sling_biome_types[run->sector.biome].name,
                 view_amount(run->quota).text);
        draw_headline(stage, scrap_min(6 * view_afterglow(stage, stage->view->arrived_at, 3), 1), VIEW_TEAL,
                      words, detail);
    }
}

void view_draw_sector_hud(const view_stage *stage) {
    if (stage->game->run->phase != SLING_PHASE_OVER) {
        draw_quota(stage);
        draw_takings(stage);
        view_draw_radar(stage);
    }
    draw_clara(stage);
    draw_headlines(stage);
}
