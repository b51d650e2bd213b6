#include "physics/room.h"

#include "physics/world.h"

scrap_result sc_world_expect_room(const scrap_world *world, uint32_t bodies, uint32_t shapes,
                                  uint32_t tethers, uint32_t joints) {
    SC_REQUIRE_ROOM(world, world->body_slots.count, bodies, max_bodies);
    SC_REQUIRE_ROOM(world, world->shape_slots.count, shapes, max_shapes);
    SC_REQUIRE_ROOM(world, world->tether_count, tethers, max_tethers);
    SC_REQUIRE_ROOM(world, world->link_slots.count - world->tether_count, joints, max_joints);
    return SCRAP_OK;
}
