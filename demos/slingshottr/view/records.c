/* The page of rank, lifetime statistics and titles. */
#include "title.h"

static void draw_standing(const view_stage *stage, kit_rect panel) {
    const sling_profile *profile = &stage->view->profile;
    float fraction = 0;
    uint32_t rank = sling_rank_of(profile->experience, &fraction);
    view_icon(stage, "rank_badge", scrap_v2(panel.x + 34, panel.y + 36),
              (kit_look){.frame = (int)rank - 1, .scale = 2});
    kit_text(stage->canvas, scrap_v2(panel.x + 62, panel.y + 12),
             (kit_text_style){.color = VIEW_GOLD, .size = 1.5f, .bold = true}, sling_rank_names[rank - 1]);
    kit_textf(stage->canvas, scrap_v2(panel.x + 62, panel.y + 31), (kit_text_style){.color = VIEW_DIM},
              "Rank %u of %d  •  %s experience", rank, SLING_MAX_RANK, view_amount(profile->experience).text);
    kit_bar(stage->ui, (kit_rect){panel.x + 62, panel.y + 46, panel.w - 76, 8}, fraction, VIEW_TEAL);
}

static void draw_statistics(const view_stage *stage, kit_rect panel) {
    for (uint32_t i = 0; i < SLING_COUNTER_COUNT; i++) {
        kit_rect row = {panel.x + 10, panel.y + 68 + 16 * (float)i, panel.w - 20, 16};
        if (i % 2 == 0)
            kit_fill_rounded(stage->canvas, row, kit_fade(VIEW_TEAL, 0.07f));
        kit_text(stage->canvas, scrap_v2(row.x + 4, row.y + 2), (kit_text_style){.color = VIEW_TEXT},
                 sling_counters[i].title);
        kit_text(stage->canvas, scrap_v2(row.x + row.w - 4, row.y + 2),
                 (kit_text_style){.color = VIEW_GOLD, .align = KIT_RIGHT},
                 view_amount(stage->view->profile.counters[i]).text);
    }
}

static void draw_titles(const view_stage *stage, kit_rect panel) {
    const sling_profile *profile = &stage->view->profile;
    for (uint32_t i = 0; i < SLING_TITLE_COUNT; i++) {
        const sling_title_type *title = &sling_title_types[i];
        bool earned = profile->titles >> i & 1;
        scrap_vec2 at = {panel.x + 40, panel.y + 11 + 40 * (float)i};
        view_icon(stage, "medal", scrap_v2(at.x - 18, at.y + 14),
                  (kit_look){.tint = earned ? KIT_WHITE : 0x40486CFF});
        kit_text(stage->canvas, at, (kit_text_style){.color = earned ? VIEW_GOLD : VIEW_TEXT, .bold = true},
                 title->goal.title);
        kit_text(stage->canvas, scrap_v2(at.x, at.y + 12),
                 (kit_text_style){.color = VIEW_DIM, .wrap = panel.w - 52}, title->description);
        scrap_vec2 right = {panel.x + panel.w - 14, at.y};
        if (earned)
            kit_text(stage->canvas, right, view_ink(VIEW_GREEN, KIT_RIGHT), "✓");
        else if (title->goal.count > 0)
            kit_textf(stage->canvas, right, view_ink(VIEW_DIM, KIT_RIGHT), "%s / %s",
                      view_amount(profile->counters[title->goal.counter]).text,
                      view_amount(title->goal.count).text);
    }
}

bool view_records_page(const view_stage *stage) {
    const kit_rect left = {56, 46, 260, 256}, right = {324, 46, 260, 256};
    kit_head_page(stage->app, "Statistics");
    kit_panel(stage->ui, left);
    kit_panel(stage->ui, right);
    draw_standing(stage, left);
    draw_statistics(stage, left);
    draw_titles(stage, right);
    return kit_offer_way_back(stage->app, "records");
}
