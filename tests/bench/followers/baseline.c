#include "baseline.h"

static inline scrap_vec2 evaluate(const plain_spline *spline, uint32_t sample, float fraction) {
    const scrap_vec2 *p = &spline->points[(size_t)(sample / SAMPLES_PER_SEGMENT) * 3];
    float t = ((float)(sample % SAMPLES_PER_SEGMENT) + fraction) / SAMPLES_PER_SEGMENT, u = 1 - t;
    float a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
    return scrap_v2(a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                    a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y);
}

void measure_spline(plain_spline *spline) {
    const int parts = 16;
    spline->lengths[0] = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        float length = 0;
        for (int k = 0; k < parts; k++)
            length += scrap_vec2_distance(evaluate(spline, i, (float)k / (float)parts),
                                          evaluate(spline, i, (float)(k + 1) / (float)parts));
        spline->lengths[i + 1] = spline->lengths[i] + length;
    }
}

void step_plain_followers(plain_follower *followers, scrap_vec2 *positions, uint32_t count, float seconds) {
    for (uint32_t i = 0; i < count; i++) {
        plain_follower *follower = &followers[i];
        const float *lengths = follower->spline->lengths;
        float distance = follower->distance + follower->speed * seconds;
        if (distance >= lengths[SAMPLES])
            distance -= lengths[SAMPLES];
        follower->distance = distance;
        uint32_t low = 0, high = SAMPLES;
        while (high - low > 1) {
            uint32_t middle = (low + high) / 2;
            if (lengths[middle] <= distance)
                low = middle;
            else
                high = middle;
        }
        float fraction = (distance - lengths[low]) / (lengths[low + 1] - lengths[low]);
        positions[i] = scrap_vec2_add(evaluate(follower->spline, low, fraction), follower->offset);
    }
}
