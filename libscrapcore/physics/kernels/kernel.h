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
    wide q[4];
    load_quads(slots, at, q);
    return (wide_motion){{q[0], q[1]}, q[2]};
}
SC_INLINE void store_motion(float *slots, const uint32_t *at, wide_motion motion) {
    store_quads(slots, at, motion.linear.x, motion.linear.y, motion.angular, zero());
}

SC_INLINE float first_lane(wide a) {
    sc_lanes lanes;
    store(lanes, a);
    return lanes[0];
}
SC_INLINE wide2 get(const sc_lanes2 *lanes) {
    return load2(lanes->x, lanes->y);
}
SC_INLINE void put(sc_lanes2 *lanes, wide2 value) {
    store2(lanes->x, lanes->y, value);
}
SC_INLINE void accrue(float *lanes, wide value) {
    store(lanes, add(load(lanes), value));
}

/* Walks the set bits of a mask from the lowest. */
#define SC_FOR_LANES(lane, bits)                                                                             \
    for (uint32_t left_##lane = (bits), (lane); left_##lane && ((lane) = sc_lowest_bit(left_##lane), true);  \
         left_##lane &= left_##lane - 1)

#endif
