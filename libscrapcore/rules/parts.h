/* What the rules systems add to base/parts.h: countdowns and amounts. */
#ifndef SCRAPCORE_RULES_PARTS_H
#define SCRAPCORE_RULES_PARTS_H

#include "base/parts.h"

#include <scrapcore/growth.h>
#include <scrapcore/world.h>

/* Refuses money, value or experience that is out of range. */
#define SC_REQUIRE_WHOLE(sim, amount)                                                                        \
    SC_REQUIRE(sim, (amount) >= 0 && (amount) <= SCRAP_MAX_AMOUNT,                                           \
               #amount " is %lld; it must be 0 to 1e18.", (long long)(amount))

/* False for NaN. */
static inline bool sc_in_world(scrap_vec2 point) {
    return fabsf(point.x) <= SCRAP_MAX_DISTANCE && fabsf(point.y) <= SCRAP_MAX_DISTANCE;
}

/* Counts steps, but none in the tick that started it: so it lasts as long whether it was started before
 * that tick's step or after it. In a field table it is SCRAP_FIELD_U32. */
typedef struct sc_countdown {
    uint32_t left, started;
} sc_countdown;

/* With 0 seconds it is stopped. */
sc_countdown sc_countdown_start(const scrap_sim *sim, float seconds);

/* True on the step that ends it. */
static inline bool sc_countdown_step(const scrap_sim *sim, sc_countdown *countdown) {
    return countdown->left > 0 && countdown->started != (uint32_t)scrap_sim_tick(sim) &&
           --countdown->left == 0;
}

/* Sums and products of amounts, which stop at SCRAP_MAX_AMOUNT. */
static inline int64_t sc_amount_add(int64_t a, int64_t b) {
    return a + b < SCRAP_MAX_AMOUNT ? a + b : SCRAP_MAX_AMOUNT;
}
static inline int64_t sc_amount_times(int64_t a, int64_t b) {
    return b == 0 || a <= SCRAP_MAX_AMOUNT / b ? a * b : SCRAP_MAX_AMOUNT;
}

/* part / whole, which is 1 only when the part has reached the whole. */
float sc_amount_ratio(int64_t part, int64_t whole);

#endif
