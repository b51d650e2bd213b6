#include "rules/parts.h"

#include <float.h>

sc_countdown sc_countdown_start(const scrap_sim *sim, float seconds) {
    uint32_t ticks = scrap_seconds_to_ticks(sim, seconds);
    return (sc_countdown){ticks, ticks > 0 ? (uint32_t)scrap_sim_tick(sim) : 0};
}

float sc_amount_ratio(int64_t part, int64_t whole) {
    return part >= whole ? 1 : scrap_min((float)((double)part / (double)whole), 1 - FLT_EPSILON / 2);
}
