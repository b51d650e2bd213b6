/* An announcer with a small script, and a diary of its events by tick. */
#ifndef TESTS_SHOW_STAGE_H
#define TESTS_SHOW_STAGE_H

#include "support.h"

#include <scrapcore/announcer.h>

#include <stdio.h>
#include <string.h>

enum {
    IDLE,
    QUIP,
    BRIEFING,
    ORDERS,
    DEATH,
    SECTOR,
    ALARM,
    UNUSED
};

static const scrap_line_category stage_categories[] = {
    [IDLE] = {"idle", 0, 1, 0, 0},
    [QUIP] = {"quip", 1, 1, 1, 0},
    [BRIEFING] = {"briefing", 1, 1, 10, SCRAP_LINE_UNINTERRUPTIBLE},
    [ORDERS] = {"orders", 2, 1, 0, SCRAP_LINE_MUST_PLAY},
    [DEATH] = {"death", 3, 0.75f, 10, 0},
    [SECTOR] = {"sector", 3, 0.5f, 10, 0},
    [ALARM] = {"alarm", 9, 1, 10, 0},
    [UNUSED] = {"unused", 0, 1, 0, 0},
};

static const scrap_line stage_lines[] = {
    {"idle_01", "Hum.", NULL, 1, 0},     {"quip_01", "Ha.", NULL, 0.5f, 0},
    {"briefing", "Listen.", NULL, 3, 0}, {"orders_01", "Go.", NULL, 1, 0},
    {"orders_02", "Now.", NULL, 1, 0},   {"death_01", "Oh.", NULL, 1, 0},
    {"DEATH_02", "Ouch.", NULL, 1, 0},   {"sector_01", "Here.", " death  sector typo", 1, 0},
    {"alarm_1", "Run!", NULL, 1, 0},
};

typedef struct stage {
    scrap_sim *sim;
    scrap_announcer *announcer;
    char diary[1024];
} stage;

static inline scrap_announcer_def stage_def(void) {
    scrap_announcer_def def = scrap_default_announcer();
    def.lines = stage_lines;
    def.line_count = COUNT_OF(stage_lines);
    def.categories = stage_categories;
    def.category_count = COUNT_OF(stage_categories);
    return def;
}

/* A stage is always inside a tick, before the announcer's step. */
static inline stage stage_open(const scrap_announcer_def *def, uint64_t seed) {
    stage made = {.sim = make_sim(seed)};
    assert_ok(scrap_announcer_create(made.sim, def, &made.announcer));
    assert_ok(scrap_sim_begin_tick(made.sim));
    return made;
}

/* Runs the ticks before `tick`, noting events as "TICK what category;". */
static inline void run_until(stage *on, uint64_t tick) {
    static const char *const verbs[] = {"",    "open",   "close", "start", "finish",
                                        "cut", "expire", "drop",  "skip",  "stale"};
    while (scrap_sim_tick(on->sim) < tick) {
        assert_ok(scrap_announcer_step(on->announcer));
        scrap_announcer_event event;
        for (uint32_t i = 0; scrap_announcer_events(on->announcer, i, &event, 1); i++) {
            size_t used = strlen(on->diary);
            bool radio = event.category == SCRAP_NO_CATEGORY;
            (void)snprintf(on->diary + used, sizeof on->diary - used, "%s%u %s%s%s;", used ? " " : "",
                           (unsigned)scrap_sim_tick(on->sim), verbs[event.kind], radio ? "" : " ",
                           radio ? "" : stage_categories[event.category].name);
        }
        assert_ok(scrap_sim_end_tick(on->sim));
        assert_ok(scrap_sim_begin_tick(on->sim));
    }
}

static inline void post_at(stage *on, uint64_t tick, uint32_t category) {
    run_until(on, tick);
    assert_ok(scrap_announcer_post(on->announcer, category, 0));
}

/* Runs ten more seconds, compares the diary and closes the stage. */
#define assert_diary(on, expected)                                                                           \
    do {                                                                                                     \
        run_until(on, scrap_sim_tick((on)->sim) + 600);                                                      \
        assert_string_equal((on)->diary, expected);                                                          \
        scrap_sim_destroy((on)->sim);                                                                        \
    } while (0)

#endif
