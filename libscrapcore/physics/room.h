/* For a system that makes several things in a world, and must make all or none. */
#ifndef SCRAPCORE_PHYSICS_ROOM_H
#define SCRAPCORE_PHYSICS_ROOM_H

#include <scrapcore/world.h>

/* SCRAP_ERROR_FULL, with a sentence, unless that many more fit. */
scrap_result sc_world_expect_room(const scrap_world *world, uint32_t bodies, uint32_t shapes,
                                  uint32_t tethers, uint32_t joints);

#endif
