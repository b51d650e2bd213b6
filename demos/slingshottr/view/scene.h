/* The world, in the order in which it is drawn. */
#ifndef SLING_SCENE_H
#define SLING_SCENE_H

#include "stage.h"

void view_draw_far_backdrop(const view_stage *stage);
void view_draw_places(const view_stage *stage);
void view_draw_ropes(const view_stage *stage);
void view_draw_bodies(const view_stage *stage);
void view_draw_near_backdrop(const view_stage *stage);
void view_draw_warp(const view_stage *stage);

/* A random event: what is behind the bodies, what is over them, and its words and signs. */
void view_draw_event_behind(const view_stage *stage);
void view_draw_event_over(const view_stage *stage);
void view_draw_event_signs(const view_stage *stage);

/* Pieces that the title screen and the menus use too. */
void view_draw_station(const view_stage *stage, scrap_vec2 at, float quota_share, bool open);
void view_draw_ship(const view_stage *stage, uint32_t ship, uint32_t seat, scrap_pose pose, float throttle,
                    kit_look look);
/* A rope of `length` between two points, in waves if that leaves it slack. */
void view_draw_rope(const view_stage *stage, scrap_vec2 from, scrap_vec2 to, float length, bool hook);

/* Where a ship's exhaust leaves it: at y = +spread and -spread. */
typedef struct view_nozzles {
    float x, spread;
} view_nozzles;

extern const view_nozzles view_ship_nozzles[SLING_SHIP_COUNT];

#endif
