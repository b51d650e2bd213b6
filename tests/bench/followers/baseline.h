// The usual way to follow a spline: a binary search of an arc-length table, then the curve's formula.
#ifndef BENCH_FOLLOWERS_BASELINE_H
#define BENCH_FOLLOWERS_BASELINE_H

#include <scrapcore/math2d.h>

enum {
    SEGMENTS = 8,
    SAMPLES_PER_SEGMENT = 32,
    SAMPLES = SEGMENTS * SAMPLES_PER_SEGMENT
};

// A closed cubic Bezier spline.
typedef struct plain_spline {
    scrap_vec2 points[3 * SEGMENTS + 1];
    float lengths[SAMPLES + 1];
} plain_spline;

typedef struct plain_follower {
    const plain_spline *spline;
    float distance, speed;
    scrap_vec2 offset;
} plain_follower;

// Fills `lengths` from `points`.
void measure_spline(plain_spline *spline);

void step_plain_followers(plain_follower *followers, scrap_vec2 *positions, uint32_t count, float seconds);

#endif
