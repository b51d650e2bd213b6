/* A tether's way around static shapes: straight runs between discs, one for each corner or peg. */
#ifndef SCRAPCORE_PHYSICS_WRAP_H
#define SCRAPCORE_PHYSICS_WRAP_H

#include "physics/world.h"

/* NULL unless the link is a tether that wraps. */
static inline sc_wrapping *sc_wrapping_of(const scrap_world *world, uint32_t link) {
    const sc_link_settings *set = &world->links[link].set;
    return set->kind == SC_LINK_TETHER && set->tether.wrapping != SC_NONE
               ? &world->wrappings[set->tether.wrapping]
               : NULL;
}

/* Follows shapes that were moved, and lets go of those that are gone. */
void sc_wraps_refresh(const scrap_world *world, uint32_t link, const scrap_vec2 *anchors);

/* Moves one of the anchors, unwrapping and wrapping on the way. */
void sc_wraps_follow(const scrap_world *world, uint32_t link, scrap_vec2 *anchors, uint32_t end,
                     scrap_vec2 to);

/* The whole length, and the tether's direction from a to b at each end. */
float sc_wraps_measure(const sc_wrapping *wrapping, const scrap_vec2 *anchors, scrap_vec2 ways[2]);

/* Calls `visit` with each point of any tether's path. */
void sc_tether_walk(const scrap_world *world, uint32_t link, void (*visit)(void *context, scrap_vec2 point),
                    void *context);

#endif
