/* All that kit_main() keeps while a game runs. */
#ifndef KIT_RUN_RUNNER_H
#define KIT_RUN_RUNNER_H

#include "kit/input/devices.h"
#include "kit/online.h"
#include "kit/sound/capture.h"
#include "kit/ui/frame.h"
#include "kit/window.h"

#include <scrapcore/input_log.h>
#include <scrapcore/sync_test.h>

#define KIT_TICK_SECONDS (1.0 / KIT_TICK_RATE)

typedef enum kit_page {
    KIT_NO_PAGE,
    KIT_SETTINGS_PAGE,
    KIT_KEYS_PAGE, /* These three are in the order of kit_device. */
    KIT_PAD_PAGE,
    KIT_SECOND_KEYS_PAGE
} kit_page;

typedef enum kit_request {
    KIT_NO_REQUEST,
    KIT_START_RUN,
    KIT_START_ONLINE,
    KIT_LEAVE_RUN
} kit_request;

/* For the report. Counts and ticks add up over the runs; the rest is the latest run's. */
typedef struct kit_totals {
    uint64_t seed, ticks, hash, counts[KIT_MAX_COUNTS];
    int64_t score;
    bool online;
} kit_totals;

typedef struct kit_logs {
    scrap_sim *host; /* Lends its allocator and logger. */
    FILE *record;
    scrap_input_writer *writer;
    uint8_t *replay;
    size_t replay_size, replay_at;
    scrap_input_reader *reader;
    uint32_t logged_input_size;
    bool checks_hashes;
} kit_logs;

/* Milliseconds, smoothed. */
typedef struct kit_timings {
    float step, draw, frame;
} kit_timings;

typedef struct kit_runner {
    kit_app app; /* First, so that an app leads back to its runner. */
    const kit_rules *rules;
    kit_options options;
    char assets[KIT_PATH_SIZE], config[KIT_PATH_SIZE];
    char fallback_screenshot[KIT_PATH_SIZE];
    bool names_screenshot;
    kit_window window;
    bool gl_is_open;
    kit_capture capture;
    kit_logs logs;
    kit_totals totals;
    kit_timings timings;
    scrap_string_table *strings;

    uint64_t next_seed;
    const char *next_scene;
    uint8_t next_blob[KIT_MAX_BLOB_SIZE];
    char scene[256]; /* With `blob`, what app.setup points to. */
    uint8_t blob[KIT_MAX_BLOB_SIZE];
    scrap_cue_reader *cues;
    scrap_sync_test *sync_test;
    kit_session session;
    bool session_from_menu;

    kit_request request;
    uint32_t requested_players;
    kit_link requested_link;
    kit_page page;
    bool confirming_leave;
    uint64_t ticks; /* Towards --ticks: titles and pauses count too. */
    bool moving;    /* The latest tick changed what is on the screen. */
    bool played, done;
    int status;
} kit_runner;

static inline kit_runner *kit_runner_of(kit_app *app) {
    return (kit_runner *)app;
}

/* Ends the program with status 1. The caller has said why. */
static inline bool kit_fail(kit_runner *runner) {
    runner->done = true;
    runner->status = 1;
    return false;
}

static inline bool kit_can_show_title(const kit_runner *runner) {
    return runner->app.game->draw_title && !runner->options.headless && !runner->app.bot;
}

/* runs.c */
void kit_end_run(kit_runner *runner);
void kit_end_session(kit_runner *runner);
void kit_serve_request(kit_runner *runner);
/* ticks.c */
void kit_tick(kit_runner *runner);
/* loop.c */
void kit_run_loop(kit_runner *runner);
void kit_notice_lost_pad(kit_runner *runner);
void kit_draw_frame(kit_runner *runner, float alpha);
/* pages.c: the pause menu, the settings, and the wait for a host. */
bool kit_page_is_up(const kit_runner *runner);
void kit_draw_pages(kit_runner *runner);
void kit_set_paused(kit_runner *runner, bool paused);
void kit_close_settings(kit_runner *runner);
/* languages.c. False after a message. */
bool kit_open_languages(kit_runner *runner);
/* stored.c */
bool kit_open_stored(kit_runner *runner);
void kit_reset_preferences(kit_runner *runner);
void kit_apply_preferences(kit_runner *runner);
/* logs.c. Those that return false have said why, and failed the program. */
bool kit_logs_open(kit_runner *runner);
void kit_logs_close(kit_runner *runner);
bool kit_record_begin(kit_runner *runner);
void kit_record_end(kit_runner *runner);
/* Records the tick that has just run, and checks it against the replay. */
bool kit_logs_note_tick(kit_runner *runner, const void *inputs);
bool kit_replay_next_run(kit_runner *runner);
/* False when the replay is over. It may begin the log's next run. */
bool kit_replay_next_inputs(kit_runner *runner, uint8_t *inputs);

#endif
