#include "physics/restraint.h"

#include "physics/world.h"

void sc_world_add_stop(scrap_world *world, scrap_body_id a, scrap_body_id b, float gap, uint64_t user) {
    sc_link_settings set = {.user = user,
                            .kind = SC_LINK_JOINT,
                            .flags = SCRAP_JOINT_COLLIDE,
                            .body = {a.index, b.index},
                            .joint = {.type = SC_JOINT_STOP, .rest_length = gap}};
    sc_link_add(world, &set, (sc_link_motion){0});
}

void sc_world_add_restraint(scrap_world *world, sc_restraint *restraint) {
    restraint->next = world->restraints;
    world->restraints = restraint;
}

void sc_body_shift(scrap_world *world, scrap_body_id body, scrap_vec2 shift) {
    float *x = &world->body.x[body.index], *y = &world->body.y[body.index];
    *x = scrap_clamp(*x + shift.x, -SCRAP_MAX_DISTANCE, SCRAP_MAX_DISTANCE);
    *y = scrap_clamp(*y + shift.y, -SCRAP_MAX_DISTANCE, SCRAP_MAX_DISTANCE);
    world->moving_is_filled = false;
}
