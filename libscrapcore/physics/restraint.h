/* For a system whose bodies must keep a limit at the end of every step. */
#ifndef SCRAPCORE_PHYSICS_RESTRAINT_H
#define SCRAPCORE_PHYSICS_RESTRAINT_H

#include <scrapcore/world.h>

/* A joint that stops body b from coming less than `gap` to the right of body a. It does not push apart two
 * that are nearer already, as that could drive one through a wall. The caller has made sure of the bodies and
 * of room. */
void sc_world_add_stop(scrap_world *world, scrap_body_id a, scrap_body_id b, float gap, uint64_t user);

/* Called by each step once the bodies have moved. It may query the world and call sc_body_shift(). */
typedef struct sc_restraint {
    void (*apply)(void *system);
    void *system;
    struct sc_restraint *next;
} sc_restraint;

/* The restraint must live as long as the world. */
void sc_world_add_restraint(scrap_world *world, sc_restraint *restraint);

/* Adds to the move that an awake body made in this step. Its previous pose and its contacts stay. */
void sc_body_shift(scrap_world *world, scrap_body_id body, scrap_vec2 shift);

#endif
