/* What is laid over the world. */
#ifndef SLING_HUD_H
#define SLING_HUD_H

#include "stage.h"

/* Where the HUD's fixed panels are. */
kit_rect view_pilot_plate(const view_pane *pane);
kit_rect view_quota_plate(const sling_view *view);
#define VIEW_RADAR_PLATE ((kit_rect){KIT_WIDTH - 88, KIT_HEIGHT - 88, 84, 84})
#define VIEW_CLARA_PLATE ((kit_rect){4, KIT_HEIGHT - 71, 56, 67})

/* Over each pane. */
void view_draw_aim(const view_stage *stage);
void view_draw_pointers(const view_stage *stage);
void view_draw_pilot_hud(const view_stage *stage);
void view_draw_coaching(const view_stage *stage);
void view_draw_shop(const view_stage *stage);

/* Once over the whole screen. */
void view_draw_sector_hud(const view_stage *stage);
void view_draw_radar(const view_stage *stage);
void view_draw_crew(const view_stage *stage);
void view_draw_summary(const view_stage *stage);

/* Notes the controls that each player has tried. Once a tick. */
void view_note_lessons(kit_app *app);
/* Opens and shuts each player's shelf. Once a tick. */
void view_tend_shop(kit_app *app);
void view_read_shop(kit_app *app, uint32_t player, sling_input *input);

/* A quarter of the screen or less has room for the essentials alone. */
static inline bool view_is_cramped(const view_pane *pane) {
    return pane->area.h < KIT_HEIGHT;
}

static inline float view_upgrade_size(const view_pane *pane) {
    return view_is_cramped(pane) ? 12.0f : 24.0f;
}

static inline bool view_is_shopping(const view_stage *stage) {
    return stage->view->pilots[stage->pane_index].shopping;
}

static inline int64_t view_price(const sling_player *player, uint32_t upgrade) {
    return scrap_growth_at(sling_upgrade_types[upgrade].item.price, player->upgrades[upgrade]);
}

static inline bool view_is_sold_out(const sling_player *player, uint32_t upgrade) {
    uint32_t limit = sling_upgrade_types[upgrade].item.limit;
    return limit > 0 && player->upgrades[upgrade] >= limit;
}

static inline bool view_can_buy(const sling_player *player, uint32_t upgrade) {
    return !view_is_sold_out(player, upgrade) && view_price(player, upgrade) <= player->balance;
}

static inline float view_health(const sling_player *player) {
    return player->max_health > 0 ? player->health / player->max_health : 0;
}

#endif
