/* The title screen and its pages. */
#ifndef SLING_TITLE_H
#define SLING_TITLE_H

#include "stage.h"

typedef enum view_page {
    VIEW_PAGE_MAIN,
    VIEW_PAGE_HANGAR,
    VIEW_PAGE_HOST,
    VIEW_PAGE_JOIN,
    VIEW_PAGE_RECORDS,
    VIEW_PAGE_HOW_TO_PLAY,
    VIEW_PAGE_COUNT
} view_page;

/* Puts up the title's backdrop and first page. */
void view_set_title_scene(sling_view *view);

/* kit_game's callbacks. */
void view_tick_title(kit_app *app);
void view_draw_title(kit_app *app, float alpha);

/* Each shows a page, and returns true when the player goes back. */
bool view_hangar_page(const view_stage *stage);
bool view_host_page(const view_stage *stage);
bool view_join_page(const view_stage *stage);
bool view_records_page(const view_stage *stage);
bool view_how_to_play_page(const view_stage *stage);

/* A menu row that turns through the ships that a rank has unlocked. */
void view_ship_row(kit_ui *ui, const char *label, uint32_t rank, uint32_t *ship);

#endif
