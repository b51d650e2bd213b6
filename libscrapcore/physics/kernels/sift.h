/* A first look at eight pairs at once. It finds those that stay apart, and the present manifolds of circles
 * and sharp polygons. Sweeps, lines and rounded polygons are left to the narrow phase's general code. */
#ifndef SCRAPCORE_PHYSICS_KERNELS_SIFT_H
#define SCRAPCORE_PHYSICS_KERNELS_SIFT_H

#include "physics/kernels/kernel.h"

/* The face of hull b is taken only if it is clearly better, so that the choice does not flicker. */
#define FACE_PREFERENCE 0.0005f
/* Metres in a step below which the nearest points stay the nearest. */
#define CREEP 0.01f

typedef struct sc_sifted {
    uint32_t apart, found; /* Lanes, as are the next four. */
    uint32_t settled;      /* Needs no sweep, even if the pair was not pressed together. */
    uint32_t on_face, closing, has_point[2];
    sc_lanes separation;
    sc_lanes2 normal, center_b, point[2];
    sc_lanes gap[2], speed[2];
} sc_sifted;

void SC_KERNEL(sift)(const scrap_world *world, const uint64_t *pairs, sc_sifted *sifted);

#endif
