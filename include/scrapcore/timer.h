/** @file
 * Timers that count ticks. They are plain values: put them in a block or a pool and they rewind.
 *
 * @code
 * scrap_timer_repeat(&game->spawn, scrap_seconds_to_ticks(sim, 2.5f));
 * // Once in each tick:
 * if (scrap_timer_step(&game->spawn))
 *     spawn_enemy(game);
 * @endcode
 */
#ifndef SCRAPCORE_TIMER_H
#define SCRAPCORE_TIMER_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** A countdown, stopped when zeroed. In a field table it is SCRAP_FIELD_U32. */
typedef struct scrap_timer {
    uint32_t left;     /**< Ticks until it fires; 0 when it is not running. */
    uint32_t duration; /**< The ticks that it was started with. */
    uint32_t repeats;  /**< 1 if it starts again when it fires. */
} scrap_timer;

/** The nearest number of ticks: at least 1 for a positive time, 0 for any other, at most UINT32_MAX. */
SCRAP_API uint32_t scrap_seconds_to_ticks(const scrap_sim *sim, float seconds);

/** The length of some ticks in seconds. */
SCRAP_API float scrap_ticks_to_seconds(const scrap_sim *sim, uint64_t ticks);

/** Starts afresh, to fire once on call number `ticks` of scrap_timer_step(). 0 ticks stops it. */
SCRAP_API void scrap_timer_start(scrap_timer *timer, uint32_t ticks);

/** Starts afresh, to fire every `ticks` calls of scrap_timer_step(). 0 ticks stops it. */
SCRAP_API void scrap_timer_repeat(scrap_timer *timer, uint32_t ticks);

/** Stops it without firing. */
SCRAP_API void scrap_timer_stop(scrap_timer *timer);

/** Counts one tick. True if the timer fires. To pause a timer, skip the call. */
SCRAP_API bool scrap_timer_step(scrap_timer *timer);

/** True if it will fire. */
SCRAP_API bool scrap_timer_is_running(const scrap_timer *timer);

/** How much has passed: 0 at the start, and 1 when it is not running, as for a finished cooldown. */
SCRAP_API float scrap_timer_progress(const scrap_timer *timer);

SCRAP_END_DECLS

#endif
