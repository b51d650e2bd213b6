/* What each file of kernels starts with. */
#ifndef SCRAPCORE_PHYSICS_KERNEL_H
#define SCRAPCORE_PHYSICS_KERNEL_H

#include "physics/kernels/wide.h"
#include "physics/world.h"

#include <float.h>

#define SC_DECLARE_KERNEL(type, name) type SC_KERNEL(name);
SC_EACH_KERNEL(SC_DECLARE_KERNEL)

/* A velocity, or a move. */
typedef struct wide_motion {
    wide2 linear;
    wide angular;
} wide_motion;

SC_INLINE wide_motion load_motion(const float *slots, const uint32_t *at) {
    wide_motion motion;
    load_triples(slots, at, &motion.linear.x, &motion.linear.y, &motion.angular);
    return motion;
}
SC_INLINE void store_motion(float *slots, const uint32_t *at, wide_motion motion) {
    store_triples(slots, at, motion.linear.x, motion.linear.y, motion.angular);
}

/* Walks the set bits of a mask from the lowest. */
#define SC_FOR_LANES(lane, bits)                                                                             \
    for (uint32_t left_##lane = (bits), (lane); left_##lane && ((lane) = sc_lowest_bit(left_##lane), true);  \
         left_##lane &= left_##lane - 1)

#endif
