/** @file
 * An announcer: it chooses lines, queues them and times their subtitles. It plays no sound.
 *
 * @code
 * scrap_announcer_def def = scrap_default_announcer();
 * def.lines = lines;
 * def.line_count = line_count;
 * def.categories = categories;
 * def.category_count = CATEGORY_COUNT;
 * scrap_announcer_create(sim, &def, &announcer);
 *
 * scrap_announcer_post(announcer, CATEGORY_DEATH, 0); // when it happens
 * scrap_announcer_step(announcer);                    // last in each tick
 * scrap_announcer_status now = scrap_announcer_get_status(announcer);
 * @endcode
 *
 * Its time passes only in scrap_announcer_step(), so leaving that out pauses it. It has a random
 * stream of its own: what it says changes nothing else in the sim. Times are 0 to 3600 seconds.
 */
#ifndef SCRAPCORE_ANNOUNCER_H
#define SCRAPCORE_ANNOUNCER_H

#include <scrapcore/sim.h>

SCRAP_BEGIN_DECLS

/** An announcer. It lives as long as its sim. */
typedef struct scrap_announcer scrap_announcer;

/** In place of a line's index: none. */
#define SCRAP_NO_LINE UINT32_MAX
/** In place of a category's index: none. */
#define SCRAP_NO_CATEGORY UINT32_MAX

/** Bits for a line, or for every line posted through a category. */
enum {
    /** Nothing cuts it off. */
    SCRAP_LINE_UNINTERRUPTIBLE = 1 << 0,
    /** It never expires or loses its place, and starts again if it is cut off. It is repeated early
     * when its category has nothing fresh. */
    SCRAP_LINE_MUST_PLAY = 1 << 1
};

/** One thing to say. */
typedef struct scrap_line {
    const char *name;       /**< Names the clip. Less a trailing "_NN", it is also a category. */
    const char *text;       /**< The subtitle, in UTF-8. NULL for none. */
    const char *categories; /**< Further categories, separated by spaces. NULL for none. */
    float seconds;          /**< The length of the clip; 0 without one. */
    uint32_t flags;         /**< SCRAP_LINE_ bits. */
} scrap_line;

/** An occasion to speak. Its index in the table is what a game posts. */
typedef struct scrap_line_category {
    const char *name; /**< As the lines spell it, in any ASCII case. It may have no lines. */
    int32_t priority; /**< A higher one goes first, and cuts off a lower one. */
    float chance;     /**< That a post is spoken, 0 to 1. Zero means never. */
    float patience;   /**< Seconds that a line may wait before it is dropped. Zero: now or never. */
    uint32_t flags;   /**< SCRAP_LINE_ bits. */
} scrap_line_category;

/** How to create an announcer. The tables and their text are copied. */
typedef struct scrap_announcer_def {
    uint32_t size;           /**< Set by scrap_default_announcer(). */
    uint32_t line_size;      /**< Set by scrap_default_announcer(). */
    uint32_t category_size;  /**< Set by scrap_default_announcer(). */
    uint32_t line_count;     /**< 0 to 65536. */
    uint32_t category_count; /**< 1 to 1024. */
    uint32_t max_queued;     /**< Lines that can wait, 1 to 256. Default 8. */
    float reading_rate;      /**< Characters a second, 1 to 1000; 0 to time by the clip alone. Default 20. */
    float repeat_delay;      /**< Seconds from a line's start until it can be chosen again. Default 60. */
    float radio_delay;       /**< Seconds from the radio opening to the first line. Default 0. */
    float gap;               /**< Seconds after a line, before the next or the radio closing. Default 0. */
    uint32_t idle_category;  /**< Posted after a silence. Default SCRAP_NO_CATEGORY. */
    float idle_min;          /**< The shortest such silence, in seconds. Default 30. */
    float idle_max;          /**< The longest. Default 60. */
    uint32_t salt;           /**< Joins the sim's seed, so that two announcers differ. Default 0. */
    const scrap_line *lines; /**< `line_count` of them. */
    const scrap_line_category *categories; /**< `category_count` of them, each with another name. */
} scrap_announcer_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_announcer_def_init(scrap_announcer_def *def, size_t size);

/** The default announcer def. */
static inline scrap_announcer_def scrap_default_announcer(void) {
    scrap_announcer_def def;
    scrap_announcer_def_init(&def, sizeof def);
    def.line_size = sizeof(scrap_line);
    def.category_size = sizeof(scrap_line_category);
    return def;
}

/** Creates a silent announcer, between ticks. On failure `*announcer` is NULL. */
SCRAP_API scrap_result scrap_announcer_create(scrap_sim *sim, const scrap_announcer_def *def,
                                              scrap_announcer **announcer);

/**
 * Asks for a line of a category: rolls its chance, picks a line that is not recent, and queues it for
 * the next step. Saying nothing is no error; an event gives the reason. `user` comes back in the events
 * and the status. SCRAP_ERROR_FULL only for a must-play line when the queue is full of others.
 */
SCRAP_API scrap_result scrap_announcer_post(scrap_announcer *announcer, uint32_t category, uint64_t user);

/** Queues one given line, however recent, with the priority, patience and flags of `category`. */
SCRAP_API scrap_result scrap_announcer_say(scrap_announcer *announcer, uint32_t line, uint32_t category,
                                           uint64_t user);

/** Drops a category's waiting lines and cuts off its running one, whatever their flags. */
SCRAP_API scrap_result scrap_announcer_cancel(scrap_announcer *announcer, uint32_t category);

/** scrap_announcer_cancel() for every category. */
SCRAP_API scrap_result scrap_announcer_cancel_all(scrap_announcer *announcer);

/** Changes the idle chatter, or ends it with SCRAP_NO_CATEGORY. The same values again change nothing. */
SCRAP_API scrap_result scrap_announcer_set_idle(scrap_announcer *announcer, uint32_t category,
                                                float min_seconds, float max_seconds);

/** Advances by one tick, inside a tick: ends, drops, cuts off and starts lines. */
SCRAP_API scrap_result scrap_announcer_step(scrap_announcer *announcer);

/** What a scrap_announcer_event reports. */
typedef enum scrap_announcer_event_kind {
    SCRAP_ANNOUNCER_RADIO_OPENED = 1, /**< A run of lines begins. */
    SCRAP_ANNOUNCER_RADIO_CLOSED,     /**< The run is over. One for each opening. */
    SCRAP_ANNOUNCER_LINE_STARTED,     /**< Play the clip and show the subtitle. */
    SCRAP_ANNOUNCER_LINE_FINISHED,    /**< Both the clip and the reading time are over. */
    SCRAP_ANNOUNCER_LINE_CUT_OFF,     /**< By a higher priority or a cancel: stop the clip. */
    SCRAP_ANNOUNCER_LINE_EXPIRED,     /**< It waited longer than its patience. */
    SCRAP_ANNOUNCER_LINE_DROPPED,     /**< It was cancelled, or was the least of a full queue. */
    SCRAP_ANNOUNCER_CHANCE_FAILED,    /**< A post lost its roll. */
    SCRAP_ANNOUNCER_NOTHING_FRESH     /**< A post found every line recent or queued, or none at all. */
} scrap_announcer_event_kind;

/** Something that the announcer decided. */
typedef struct scrap_announcer_event {
    uint32_t kind;     /**< A scrap_announcer_event_kind. */
    uint32_t line;     /**< An index into the lines, or SCRAP_NO_LINE. */
    uint32_t category; /**< The one posted, or SCRAP_NO_CATEGORY for the radio. */
    uint32_t serial;   /**< The status's `serial` at that moment: a key for a cue. */
    uint64_t user;     /**< The post's user value; 0 for idle chatter. */
} scrap_announcer_event;

/** See scrap_announcer_events(). */
SCRAP_API uint32_t scrap_announcer_events_sized(const scrap_announcer *announcer, uint32_t first,
                                                scrap_announcer_event *events, uint32_t capacity,
                                                size_t event_size);

/** Copies up to `capacity` events, from number `first` on, and returns how many. They last until the next
 * tick begins. */
static inline uint32_t scrap_announcer_events(const scrap_announcer *announcer, uint32_t first,
                                              scrap_announcer_event *events, uint32_t capacity) {
    return scrap_announcer_events_sized(announcer, first, events, capacity, sizeof *events);
}

/** All that a view needs, with no events. For a client, a host sends `line`, `serial` and `radio_open`. */
typedef struct scrap_announcer_status {
    uint32_t line;       /**< The line whose subtitle shows, or SCRAP_NO_LINE. */
    uint32_t category;   /**< The category that it was posted in, or SCRAP_NO_CATEGORY. */
    uint32_t serial;     /**< Lines started so far. When it changes, start the clip of `line`. */
    uint32_t radio_open; /**< 1 during a run of lines. When it changes, play a click. */
    uint32_t speaking;   /**< 1 while the clip runs, which may be shorter than the subtitle. */
    uint32_t queued;     /**< Lines that wait. */
    float elapsed;       /**< Seconds since the line started. */
    float duration;      /**< Seconds that it lasts: the clip or the reading time, whichever is longer. */
    uint64_t user;       /**< The post's user value. */
} scrap_announcer_status;

/** See scrap_announcer_get_status(). */
SCRAP_API void scrap_announcer_get_status_sized(const scrap_announcer *announcer,
                                                scrap_announcer_status *status, size_t size);

/** What is being said now. For a NULL announcer, nothing. */
static inline scrap_announcer_status scrap_announcer_get_status(const scrap_announcer *announcer) {
    scrap_announcer_status status;
    scrap_announcer_get_status_sized(announcer, &status, sizeof status);
    return status;
}

/** The number of lines in the table. */
SCRAP_API uint32_t scrap_announcer_line_count(const scrap_announcer *announcer);

/** A line's name, or "" for an index out of range. It lasts as long as the sim. */
SCRAP_API const char *scrap_announcer_line_name(const scrap_announcer *announcer, uint32_t line);

/** A line's subtitle, or "" for an index out of range, such as SCRAP_NO_LINE. */
SCRAP_API const char *scrap_announcer_line_text(const scrap_announcer *announcer, uint32_t line);

/** The index of the first line of this name, in any ASCII case, or SCRAP_NO_LINE. */
SCRAP_API uint32_t scrap_announcer_find_line(const scrap_announcer *announcer, const char *name);

/** The index of the category of this name, in any ASCII case, or SCRAP_NO_CATEGORY. */
SCRAP_API uint32_t scrap_announcer_find_category(const scrap_announcer *announcer, const char *name);

/** The number of lines in a category. */
SCRAP_API uint32_t scrap_announcer_category_line_count(const scrap_announcer *announcer, uint32_t category);

SCRAP_END_DECLS

#endif
