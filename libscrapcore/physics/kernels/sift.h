/* A first look at eight pairs at once. It settles the two common cases, shapes that stay apart and sharp
 * polygons that rest face on face, and leaves the rest to the narrow phase's general code. */
#ifndef SCRAPCORE_PHYSICS_KERNELS_SIFT_H
#define SCRAPCORE_PHYSICS_KERNELS_SIFT_H

#include "physics/kernels/kernel.h"

/* The face of hull b is taken only if it is clearly better, so that the choice does not flicker. */
#define FACE_PREFERENCE 0.0005f

typedef struct sc_sifted {
    uint32_t apart, resting, closing; /* Lanes. */
    sc_lanes separation;
    sc_lanes2 normal, center_b, point[2];
    sc_lanes gap[2], speed[2];
} sc_sifted;

void SC_KERNEL(sift)(const scrap_world *world, const uint64_t *pairs, uint32_t count, sc_sifted *sifted);

#endif
