#include <scrapcore/timer.h>

#include <math.h>

uint32_t scrap_seconds_to_ticks(const scrap_sim *sim, float seconds) {
    if (!sim || !(seconds > 0))
        return 0;
    double ticks = floor((double)seconds * scrap_sim_tick_rate(sim) + 0.5);
    return ticks < 1 ? 1 : ticks < UINT32_MAX ? (uint32_t)ticks : UINT32_MAX;
}

float scrap_ticks_to_seconds(const scrap_sim *sim, uint64_t ticks) {
    return sim ? (float)((double)ticks / scrap_sim_tick_rate(sim)) : 0;
}

void scrap_timer_start(scrap_timer *timer, uint32_t ticks) {
    if (timer)
        *timer = (scrap_timer){.left = ticks, .duration = ticks};
}

void scrap_timer_repeat(scrap_timer *timer, uint32_t ticks) {
    if (timer)
        *timer = (scrap_timer){.left = ticks, .duration = ticks, .repeats = ticks > 0};
}

void scrap_timer_stop(scrap_timer *timer) {
    scrap_timer_start(timer, 0);
}

bool scrap_timer_step(scrap_timer *timer) {
    if (!scrap_timer_is_running(timer) || --timer->left > 0)
        return false;
    if (timer->repeats)
        timer->left = timer->duration;
    return true;
}

bool scrap_timer_is_running(const scrap_timer *timer) {
    return timer && timer->left > 0;
}

float scrap_timer_progress(const scrap_timer *timer) {
    if (!timer)
        return 0;
    if (timer->left == 0)
        return 1;
    return timer->left < timer->duration ? (float)(timer->duration - timer->left) / (float)timer->duration
                                         : 0;
}
