/* Debug drawing for systems: fills in for the callbacks that a caller left out. */
#ifndef SCRAPCORE_BASE_DRAW_H
#define SCRAPCORE_BASE_DRAW_H

#include <scrapcore/draw.h>
#include <scrapcore/sim.h>

/* Copies a caller's table, which must have `line`. The other functions take the copy. */
scrap_result sc_draw_read(const scrap_sim *sim, const scrap_draw *draw, scrap_draw *into);

void sc_draw_circle(const scrap_draw *draw, scrap_vec2 center, float radius, uint32_t color);
void sc_draw_point(const scrap_draw *draw, scrap_vec2 at, uint32_t color);
void sc_draw_box(const scrap_draw *draw, scrap_aabb box, uint32_t color);

/* Anticlockwise through `sweep` radians, from the unit vector `from`. */
void sc_draw_arc(const scrap_draw *draw, scrap_vec2 center, float radius, scrap_vec2 from, float sweep,
                 uint32_t color);

/* The same for 3D systems, whose table must have `line` or `line3`. */
scrap_result sc_draw_read3(const scrap_sim *sim, const scrap_draw *draw, scrap_draw *into);

void sc_draw_line3(const scrap_draw *draw, scrap_vec3 from, scrap_vec3 to, uint32_t color);

/* A circle about an axis. */
void sc_draw_ring3(const scrap_draw *draw, scrap_vec3 center, scrap_vec3 axis, float radius, uint32_t color);
void sc_draw_sphere(const scrap_draw *draw, scrap_vec3 center, float radius, uint32_t color);

#endif
