/* What an announcer says, and when. */
#include "base/bits.h"
#include "show/announcer_internal.h"
#include "show/line_names.h"

#include <scrapcore/timer.h>

#define REQUIRE_CATEGORY(announcer, category)                                                                \
    do {                                                                                                     \
        if (!(announcer))                                                                                    \
            return SCRAP_ERROR_ARGUMENT;                                                                     \
        SC_REQUIRE((announcer)->sim, (category) < (announcer)->category_count,                               \
                   "category is %u; it must be below %u.", category, (announcer)->category_count);           \
    } while (0)

static scrap_result emit(scrap_announcer *announcer, scrap_announcer_event_kind kind, sc_request about) {
    scrap_announcer_event event = {kind, about.line, about.category, announcer->now.serial, about.user};
    return sc_events_push(&announcer->events, &event);
}

static bool is_running(const scrap_announcer *announcer) {
    return announcer->now.running.line != SCRAP_NO_LINE;
}

static int32_t priority_of(const scrap_announcer *announcer, sc_request request) {
    return announcer->categories[request.category].priority;
}

static void remove_item(sc_array *array, uint32_t at, size_t item_size) {
    char *item = (char *)array->data + at * item_size;
    memmove(item, item + item_size, (--array->count - at) * item_size);
}

static sc_request take_request(scrap_announcer *announcer, uint32_t at) {
    sc_request request = ((const sc_request *)announcer->queue.data)[at];
    remove_item(&announcer->queue, at, sizeof request);
    return request;
}

static void insert_request(scrap_announcer *announcer, sc_request request, bool before_equals) {
    sc_request *queue = announcer->queue.data;
    int64_t passes_below = (int64_t)priority_of(announcer, request) + before_equals;
    uint32_t at = announcer->queue.count++;
    for (; at > 0 && priority_of(announcer, queue[at - 1]) < passes_below; at--)
        queue[at] = queue[at - 1];
    queue[at] = request;
}

/* The last in the queue that may be dropped, or SC_NONE. */
static uint32_t least_request(const scrap_announcer *announcer) {
    const sc_request *queue = announcer->queue.data;
    for (uint32_t i = announcer->queue.count; i-- > 0;)
        if (!(queue[i].flags & SCRAP_LINE_MUST_PLAY))
            return i;
    return SC_NONE;
}

static scrap_result enqueue(scrap_announcer *announcer, const char *function, sc_request request) {
    const sc_category *category = &announcer->categories[request.category];
    request.patience = category->patience;
    request.flags = category->flags | announcer->lines[request.line].flags;
    if (announcer->queue.count == announcer->max_queued) {
        const sc_request *queue = announcer->queue.data;
        uint32_t least = least_request(announcer);
        bool outranks = least != SC_NONE && category->priority > priority_of(announcer, queue[least]);
        if (!outranks && !(request.flags & SCRAP_LINE_MUST_PLAY))
            return emit(announcer, SCRAP_ANNOUNCER_LINE_DROPPED, request);
        if (least == SC_NONE) {
            sc_log(announcer->sim, SCRAP_ERROR_FULL, function,
                   "max_queued is %u, and that many must-play lines wait.", announcer->max_queued);
            return SCRAP_ERROR_FULL;
        }
        SC_TRY(emit(announcer, SCRAP_ANNOUNCER_LINE_DROPPED, take_request(announcer, least)));
    }
    insert_request(announcer, request, false);
    return SCRAP_OK;
}

/* Any fresh line of the category; else the must-play one that was spoken longest ago; else none. */
static uint32_t choose_line(scrap_announcer *announcer, const sc_category *category) {
    uint64_t *candidates = announcer->candidates;
    memcpy(candidates, category->members, sc_bits_size(announcer->line_count));
    const sc_request *queue = announcer->queue.data;
    for (uint32_t i = 0; i < announcer->queue.count; i++)
        sc_bits_remove(candidates, queue[i].line);

    const sc_recent_line *recent = announcer->recent.data;
    uint32_t repeat = SCRAP_NO_LINE, count = 0;
    for (uint32_t i = announcer->recent.count; i-- > 0;) {
        uint32_t line = recent[i].line;
        if (sc_bits_has(candidates, line) &&
            ((category->flags | announcer->lines[line].flags) & SCRAP_LINE_MUST_PLAY))
            repeat = line;
        sc_bits_remove(candidates, line);
    }
    SC_FOR_BITS (line, candidates, announcer->line_count)
        count++;
    uint32_t skip = scrap_rng_below(&announcer->now.rng, count);
    SC_FOR_BITS (line, candidates, announcer->line_count)
        if (skip-- == 0)
            return line;
    return repeat;
}

scrap_result scrap_announcer_post(scrap_announcer *announcer, uint32_t category, uint64_t user) {
    REQUIRE_CATEGORY(announcer, category);
    sc_request request = {.user = user, .line = SCRAP_NO_LINE, .category = category};
    scrap_rng before = announcer->now.rng;
    if (!scrap_rng_chance(&announcer->now.rng, announcer->categories[category].chance))
        return emit(announcer, SCRAP_ANNOUNCER_CHANCE_FAILED, request);
    request.line = choose_line(announcer, &announcer->categories[category]);
    if (request.line == SCRAP_NO_LINE)
        return emit(announcer, SCRAP_ANNOUNCER_NOTHING_FRESH, request);
    scrap_result result = enqueue(announcer, __func__, request);
    if (result == SCRAP_ERROR_FULL)
        announcer->now.rng = before;
    return result;
}

scrap_result scrap_announcer_say(scrap_announcer *announcer, uint32_t line, uint32_t category,
                                 uint64_t user) {
    REQUIRE_CATEGORY(announcer, category);
    SC_REQUIRE(announcer->sim, line < announcer->line_count, "line is %u; it must be below %u.", line,
               announcer->line_count);
    return enqueue(announcer, __func__, (sc_request){.user = user, .line = line, .category = category});
}

static scrap_result end_line(scrap_announcer *announcer, scrap_announcer_event_kind how) {
    sc_request ended = announcer->now.running;
    announcer->now.running = sc_no_request;
    announcer->now.elapsed = 0;
    announcer->now.pause = announcer->gap;
    return emit(announcer, how, ended);
}

/* SCRAP_NO_CATEGORY stands for all of them. */
static scrap_result cancel(scrap_announcer *announcer, uint32_t category) {
    bool all = category == SCRAP_NO_CATEGORY;
    if (is_running(announcer) && (all || announcer->now.running.category == category))
        SC_TRY(end_line(announcer, SCRAP_ANNOUNCER_LINE_CUT_OFF));
    const sc_request *queue = announcer->queue.data;
    for (uint32_t i = 0; i < announcer->queue.count;) {
        if (all || queue[i].category == category)
            SC_TRY(emit(announcer, SCRAP_ANNOUNCER_LINE_DROPPED, take_request(announcer, i)));
        else
            i++;
    }
    return SCRAP_OK;
}

scrap_result scrap_announcer_cancel(scrap_announcer *announcer, uint32_t category) {
    REQUIRE_CATEGORY(announcer, category);
    return cancel(announcer, category);
}

scrap_result scrap_announcer_cancel_all(scrap_announcer *announcer) {
    return announcer ? cancel(announcer, SCRAP_NO_CATEGORY) : SCRAP_ERROR_ARGUMENT;
}

static void restart_idle(sc_announcer_state *now) {
    now->idle_left = 0;
    if (now->idle.category != SCRAP_NO_CATEGORY)
        now->idle_left = now->idle.min + scrap_rng_below(&now->rng, now->idle.max - now->idle.min + 1);
}

scrap_result scrap_announcer_set_idle(scrap_announcer *announcer, uint32_t category, float min_seconds,
                                      float max_seconds) {
    if (!announcer)
        return SCRAP_ERROR_ARGUMENT;
    scrap_sim *sim = announcer->sim;
    sc_idle idle = {.category = category};
    if (category != SCRAP_NO_CATEGORY) {
        SC_REQUIRE(sim, category < announcer->category_count, "the idle category is %u; it must be below %u.",
                   category, announcer->category_count);
        SC_REQUIRE(sim, min_seconds >= 0 && sc_within(max_seconds, min_seconds, SC_MAX_LINE_SECONDS),
                   "the idle times are %g and %g; they must be in order, and 0 to %d seconds.",
                   (double)min_seconds, (double)max_seconds, SC_MAX_LINE_SECONDS);
        idle.min = scrap_seconds_to_ticks(sim, min_seconds);
        idle.max = scrap_seconds_to_ticks(sim, max_seconds);
    }
    if (memcmp(&idle, &announcer->now.idle, sizeof idle) != 0) {
        announcer->now.idle = idle;
        restart_idle(&announcer->now);
    }
    return SCRAP_OK;
}

/* The running line stays recent, however short the delay. */
static void forget_old_lines(scrap_announcer *announcer) {
    const sc_recent_line *oldest = announcer->recent.data;
    while (announcer->recent.count > 0 && oldest->fresh_at <= announcer->now.clock &&
           oldest->line != announcer->now.running.line)
        remove_item(&announcer->recent, 0, sizeof *oldest);
}

static void remember_line(scrap_announcer *announcer, uint32_t line) {
    sc_recent_line *recent = announcer->recent.data;
    for (uint32_t i = announcer->recent.count; i-- > 0;)
        if (recent[i].line == line)
            remove_item(&announcer->recent, i, sizeof *recent);
    recent[announcer->recent.count++] =
        (sc_recent_line){.fresh_at = announcer->now.clock + announcer->repeat_delay, .line = line};
}

static scrap_result start_line(scrap_announcer *announcer, sc_request request) {
    announcer->now.running = request;
    announcer->now.pause = 0;
    announcer->now.serial++;
    remember_line(announcer, request.line);
    return emit(announcer, SCRAP_ANNOUNCER_LINE_STARTED, request);
}

static scrap_result interrupt(scrap_announcer *announcer) {
    sc_request running = announcer->now.running;
    const sc_request *first = announcer->queue.data;
    if ((running.flags & SCRAP_LINE_UNINTERRUPTIBLE) ||
        priority_of(announcer, *first) <= priority_of(announcer, running))
        return SCRAP_OK;
    /* Taken first, which makes room for the line that it displaces. */
    sc_request urgent = take_request(announcer, 0);
    SC_TRY(end_line(announcer, SCRAP_ANNOUNCER_LINE_CUT_OFF));
    if (running.flags & SCRAP_LINE_MUST_PLAY)
        insert_request(announcer, running, true);
    return start_line(announcer, urgent);
}

static scrap_result start_next(scrap_announcer *announcer) {
    if (!announcer->now.radio_open) {
        announcer->now.radio_open = 1;
        announcer->now.pause = announcer->radio_delay;
        SC_TRY(emit(announcer, SCRAP_ANNOUNCER_RADIO_OPENED, sc_no_request));
    }
    return announcer->now.pause == 0 ? start_line(announcer, take_request(announcer, 0)) : SCRAP_OK;
}

static scrap_result age_queue(scrap_announcer *announcer) {
    sc_request *queue = announcer->queue.data;
    /* A line that waits only for the radio's click or the gap is as good as started. */
    for (uint32_t i = is_running(announcer) ? 0 : 1; i < announcer->queue.count;) {
        if (queue[i].flags & SCRAP_LINE_MUST_PLAY)
            i++;
        else if (queue[i].patience > 0)
            queue[i++].patience--;
        else
            SC_TRY(emit(announcer, SCRAP_ANNOUNCER_LINE_EXPIRED, take_request(announcer, i)));
    }
    return SCRAP_OK;
}

static scrap_result chatter(scrap_announcer *announcer) {
    sc_announcer_state *now = &announcer->now;
    if (now->idle.category == SCRAP_NO_CATEGORY || (now->idle_left > 0 && --now->idle_left > 0))
        return SCRAP_OK;
    restart_idle(now);
    return scrap_announcer_post(announcer, now->idle.category, 0);
}

scrap_result scrap_announcer_step(scrap_announcer *announcer) {
    if (!announcer)
        return SCRAP_ERROR_ARGUMENT;
    SC_TRY(SC_IN_TICK(announcer->sim));
    sc_announcer_state *now = &announcer->now;
    if (now->pause > 0)
        now->pause--;
    if (is_running(announcer) && ++now->elapsed >= announcer->lines[now->running.line].duration)
        SC_TRY(end_line(announcer, SCRAP_ANNOUNCER_LINE_FINISHED));
    if (!now->radio_open && announcer->queue.count == 0)
        SC_TRY(chatter(announcer));

    if (announcer->queue.count > 0) {
        SC_TRY(is_running(announcer) ? interrupt(announcer) : start_next(announcer));
        SC_TRY(age_queue(announcer));
    } else if (now->radio_open && !is_running(announcer) && now->pause == 0) {
        now->radio_open = 0;
        restart_idle(now);
        SC_TRY(emit(announcer, SCRAP_ANNOUNCER_RADIO_CLOSED, sc_no_request));
    }
    now->clock++;
    forget_old_lines(announcer);
    return SCRAP_OK;
}

uint32_t scrap_announcer_events_sized(const scrap_announcer *announcer, uint32_t first,
                                      scrap_announcer_event *events, uint32_t capacity, size_t event_size) {
    return announcer ? sc_events_copy(&announcer->events, first, events, capacity, event_size) : 0;
}

void scrap_announcer_get_status_sized(const scrap_announcer *announcer, scrap_announcer_status *status,
                                      size_t size) {
    scrap_announcer_status full = {.line = SCRAP_NO_LINE, .category = SCRAP_NO_CATEGORY};
    if (announcer) {
        full.serial = announcer->now.serial;
        full.radio_open = announcer->now.radio_open;
        full.queued = announcer->queue.count;
    }
    if (announcer && is_running(announcer)) {
        const sc_announcer_state *now = &announcer->now;
        const sc_line *line = &announcer->lines[now->running.line];
        full.line = now->running.line;
        full.category = now->running.category;
        full.user = now->running.user;
        full.speaking = now->elapsed < line->clip;
        full.elapsed = scrap_ticks_to_seconds(announcer->sim, now->elapsed);
        full.duration = scrap_ticks_to_seconds(announcer->sim, line->duration);
    }
    if (status)
        sc_copy_out(status, size, &full, sizeof full);
}
