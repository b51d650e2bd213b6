/* Distances to one shape of the world. The world's own queries leave out one body and find the first shape;
 * a blast needs every shape's distance, and a projectile passes through any number of friends. */
#ifndef SCRAPCORE_RULES_OUTLINE_H
#define SCRAPCORE_RULES_OUTLINE_H

#include "base/system.h"

#include <scrapcore/query.h>

/* Fills an array of scrap_hit with the shapes that overlap a geometry. False if it cannot grow. */
bool sc_gather_shapes(scrap_world *world, const scrap_query_def *query, scrap_geometry geometry,
                      scrap_vec2 position, sc_array *hits);

/* For the shape in `hit->party`: its nearest point to `from`, the normal there and the distance, which is
 * negative inside. */
void sc_measure_shape(const scrap_world *world, scrap_vec2 from, scrap_hit *hit);

/* The same where a sliding circle first touches it, with the `fraction` of the way. False if it does not. */
bool sc_sweep_to_shape(const scrap_world *world, scrap_vec2 from, scrap_vec2 translation, float radius,
                       scrap_hit *hit);

#endif
