#include "physics/room.h"

#include "physics/world.h"

scrap_result sc_world_expect_room(const scrap_world *world, uint32_t bodies, uint32_t shapes,
                                  uint32_t tethers) {
    SC_REQUIRE_ROOM(world, world->body_slots.count, bodies, max_bodies);
    SC_REQUIRE_ROOM(world, world->shape_slots.count, shapes, max_shapes);
    SC_REQUIRE_ROOM(world, world->tether_count, tethers, max_tethers);
    return SCRAP_OK;
}
