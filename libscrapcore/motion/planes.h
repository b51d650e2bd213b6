/* The vector nearest to a wanted one that keeps to the outside of some planes. It needs no world. */
#ifndef SCRAPCORE_MOTION_PLANES_H
#define SCRAPCORE_MOTION_PLANES_H

#include "base/vec3.h"

enum {
    SC_MAX_PLANES = 8
};

/* Each asks for dot(normal, vector) >= least. */
typedef struct sc_planes {
    scrap_vec3 normals[SC_MAX_PLANES];
    float least[SC_MAX_PLANES];
    uint32_t count;
} sc_planes;

/* Does nothing once it is full. */
void sc_planes_add(sc_planes *planes, scrap_vec3 normal, float least);

/* Exact, so that a corner gives the same answer on every tick. If the planes leave no room, those that ask
 * the most are given up. */
scrap_vec3 sc_planes_solve(const sc_planes *planes, scrap_vec3 wanted);

#endif
