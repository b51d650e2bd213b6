/* An announcer's creation, its tables and its part of a snapshot. */
#include "base/bits.h"
#include "base/snapshot.h"
#include "show/announcer_internal.h"
#include "show/line_names.h"

#include <scrapcore/timer.h>

enum {
    MAX_CATEGORIES = 1024,
    MAX_QUEUED = 256,
    MAX_ROW_SIZE = 4096,
    KNOWN_FLAGS = SCRAP_LINE_UNINTERRUPTIBLE | SCRAP_LINE_MUST_PLAY
};

/* Keeps its stream apart from the sim's own, whose keys are small numbers. */
#define STREAM_KEY 0x616E6E6F756E6365u

/* The helpers below speak for the one function that a caller knows. */
#define REQUIRE(sim, holds, ...)                                                                             \
    do {                                                                                                     \
        if (!(holds)) {                                                                                      \
            sc_log(sim, SCRAP_ERROR_ARGUMENT, "scrap_announcer_create", __VA_ARGS__);                        \
            return SCRAP_ERROR_ARGUMENT;                                                                     \
        }                                                                                                    \
    } while (0)

static const scrap_announcer_def default_def = {.line_size = sizeof(scrap_line),
                                                .category_size = sizeof(scrap_line_category),
                                                .max_queued = 8,
                                                .reading_rate = 20,
                                                .repeat_delay = 60,
                                                .idle_category = SCRAP_NO_CATEGORY,
                                                .idle_min = 30,
                                                .idle_max = 60};

void scrap_announcer_def_init(scrap_announcer_def *def, size_t size) {
    sc_def_init(def, size, &default_def, sizeof default_def);
}

static scrap_result check_time(scrap_sim *sim, const char *owner, const char *field, float seconds) {
    REQUIRE(sim, sc_within(seconds, 0, SC_MAX_LINE_SECONDS), "%s of %.64s is %g; it must be 0 to %d seconds.",
            field, owner, (double)seconds, SC_MAX_LINE_SECONDS);
    return SCRAP_OK;
}

static bool is_row_size(uint32_t size, size_t least) {
    return size >= least && size <= MAX_ROW_SIZE;
}

static scrap_result check_def(scrap_sim *sim, const scrap_announcer_def *def) {
    REQUIRE(sim,
            is_row_size(def->line_size, sizeof(scrap_line)) &&
                is_row_size(def->category_size, sizeof(scrap_line_category)),
            "line_size or category_size is not from scrap_default_announcer().");
    REQUIRE(sim, def->line_count <= SC_MAX_LINES, "line_count is %u; it must be 0 to %d.", def->line_count,
            SC_MAX_LINES);
    REQUIRE(sim, def->lines || def->line_count == 0, "lines is NULL.");
    REQUIRE(sim, def->category_count >= 1 && def->category_count <= MAX_CATEGORIES,
            "category_count is %u; it must be 1 to %d.", def->category_count, MAX_CATEGORIES);
    REQUIRE(sim, def->categories, "categories is NULL.");
    REQUIRE(sim, def->max_queued >= 1 && def->max_queued <= MAX_QUEUED,
            "max_queued is %u; it must be 1 to %d.", def->max_queued, MAX_QUEUED);
    REQUIRE(sim, def->reading_rate == 0 || sc_within(def->reading_rate, 1, 1000),
            "reading_rate is %g; it must be 0, or 1 to 1000.", (double)def->reading_rate);
    SC_TRY(check_time(sim, "the def", "repeat_delay", def->repeat_delay));
    SC_TRY(check_time(sim, "the def", "radio_delay", def->radio_delay));
    return check_time(sim, "the def", "gap", def->gap);
}

static const char *own_text(scrap_sim *sim, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = sc_own(sim, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

static uint32_t category_named(const scrap_announcer *announcer, const char *word, size_t length) {
    for (uint32_t i = 0; i < announcer->category_count; i++)
        if (sc_word_is(word, length, announcer->categories[i].name))
            return i;
    return SCRAP_NO_CATEGORY;
}

static scrap_result add_category(scrap_announcer *announcer, const scrap_announcer_def *def) {
    scrap_sim *sim = announcer->sim;
    uint32_t index = announcer->category_count;
    scrap_line_category row;
    memcpy(&row, (const char *)def->categories + (size_t)index * def->category_size, sizeof row);
    REQUIRE(sim, row.name && *row.name, "category %u has no name.", index);
    REQUIRE(sim, scrap_announcer_find_category(announcer, row.name) == SCRAP_NO_CATEGORY,
            "two categories are named %.64s.", row.name);
    REQUIRE(sim, sc_within(row.chance, 0, 1), "chance of %.64s is %g; it must be 0 to 1.", row.name,
            (double)row.chance);
    REQUIRE(sim, row.flags <= KNOWN_FLAGS, "flags of %.64s has an unknown bit.", row.name);
    SC_TRY(check_time(sim, row.name, "patience", row.patience));
    sc_category *category = &announcer->categories[announcer->category_count++];
    *category = (sc_category){.priority = row.priority,
                              .chance = row.chance,
                              .patience = scrap_seconds_to_ticks(sim, row.patience),
                              .flags = row.flags};
    category->name = own_text(sim, row.name);
    category->members = sc_own(sim, sc_bits_size(def->line_count));
    return category->name && category->members ? SCRAP_OK : SCRAP_ERROR_MEMORY;
}

static void join_category(scrap_announcer *announcer, uint32_t line, const char *word, size_t length) {
    uint32_t index = category_named(announcer, word, length);
    if (index == SCRAP_NO_CATEGORY || sc_bits_has(announcer->categories[index].members, line))
        return;
    sc_bits_add(announcer->categories[index].members, line);
    announcer->categories[index].line_count++;
}

static float reading_seconds(const char *text, float rate) {
    size_t characters = 0;
    for (; *text; text++)
        characters += sc_starts_character(*text);
    return rate > 0 ? scrap_min((float)characters / rate, SC_MAX_LINE_SECONDS) : 0;
}

static scrap_result add_line(scrap_announcer *announcer, const scrap_announcer_def *def) {
    scrap_sim *sim = announcer->sim;
    uint32_t index = announcer->line_count++;
    scrap_line row;
    memcpy(&row, (const char *)def->lines + (size_t)index * def->line_size, sizeof row);
    REQUIRE(sim, row.name && *row.name, "line %u has no name.", index);
    REQUIRE(sim, row.flags <= KNOWN_FLAGS, "flags of %.64s has an unknown bit.", row.name);
    SC_TRY(check_time(sim, row.name, "seconds", row.seconds));
    sc_line *line = &announcer->lines[index];
    line->name = own_text(sim, row.name);
    line->text = own_text(sim, row.text ? row.text : "");
    if (!line->name || !line->text)
        return SCRAP_ERROR_MEMORY;
    uint32_t reading = scrap_seconds_to_ticks(sim, reading_seconds(line->text, def->reading_rate));
    line->clip = scrap_seconds_to_ticks(sim, row.seconds);
    line->duration = sc_max_u32(sc_max_u32(line->clip, reading), 1);
    line->flags = row.flags;

    join_category(announcer, index, row.name, sc_category_length(row.name));
    for (const char *word = row.categories; word && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        join_category(announcer, index, word, length);
        word += length;
    }
    return SCRAP_OK;
}

/* Names and words are left out: they change no result. */
static void mix_tables(const scrap_announcer *announcer) {
    const uint32_t tuning[] = {announcer->line_count,   announcer->category_count, announcer->max_queued,
                               announcer->repeat_delay, announcer->radio_delay,    announcer->gap};
    sc_setup_mix(announcer->sim, tuning, sizeof tuning);
    for (uint32_t i = 0; i < announcer->line_count; i++) {
        const sc_line *line = &announcer->lines[i];
        const uint32_t facts[] = {line->clip, line->duration, line->flags};
        sc_setup_mix(announcer->sim, facts, sizeof facts);
    }
    for (uint32_t i = 0; i < announcer->category_count; i++) {
        const sc_category *category = &announcer->categories[i];
        const uint32_t facts[] = {(uint32_t)category->priority, category->patience, category->flags};
        sc_setup_mix(announcer->sim, facts, sizeof facts);
        sc_setup_mix(announcer->sim, &category->chance, sizeof category->chance);
        sc_setup_mix(announcer->sim, category->members, sc_bits_size(announcer->line_count));
    }
}

static void save(void *system, sc_writer *writer) {
    const scrap_announcer *announcer = system;
    SC_WRITE(writer, "state", announcer->now);
    sc_write_array(writer, "queue", &announcer->queue, sizeof(sc_request));
    sc_write_array(writer, "recent", &announcer->recent, sizeof(sc_recent_line));
}

static void restore(void *system, sc_reader *reader) {
    scrap_announcer *announcer = system;
    sc_read(reader, &announcer->now, sizeof announcer->now);
    sc_read_array(reader, &announcer->queue, sizeof(sc_request));
    sc_read_array(reader, &announcer->recent, sizeof(sc_recent_line));
}

static sc_array own_array(scrap_sim *sim, uint32_t capacity, size_t item_size) {
    return (sc_array){.data = sc_own(sim, capacity * item_size), .capacity = capacity};
}

static scrap_result build(scrap_announcer *made, const scrap_announcer_def *def) {
    static const sc_system_hooks hooks = {.save = save, .restore = restore};
    scrap_sim *sim = made->sim;
    made->max_queued = def->max_queued;
    made->repeat_delay = scrap_seconds_to_ticks(sim, def->repeat_delay);
    made->radio_delay = scrap_seconds_to_ticks(sim, def->radio_delay);
    made->gap = scrap_seconds_to_ticks(sim, def->gap);
    made->lines = sc_own(sim, def->line_count * sizeof(sc_line));
    made->categories = sc_own(sim, def->category_count * sizeof(sc_category));
    made->candidates = sc_own(sim, sc_bits_size(def->line_count));
    made->queue = own_array(sim, def->max_queued, sizeof(sc_request));
    made->recent = own_array(sim, def->line_count, sizeof(sc_recent_line));
    if (!made->lines || !made->categories || !made->candidates || !made->queue.data || !made->recent.data)
        return SCRAP_ERROR_MEMORY;
    while (made->category_count < def->category_count)
        SC_TRY(add_category(made, def));
    while (made->line_count < def->line_count)
        SC_TRY(add_line(made, def));
    mix_tables(made);

    made->now.rng = scrap_rng_fork(scrap_rng_make(scrap_sim_seed(sim)), STREAM_KEY + def->salt);
    made->now.running = sc_no_request;
    made->now.idle.category = SCRAP_NO_CATEGORY;
    SC_TRY(scrap_announcer_set_idle(made, def->idle_category, def->idle_min, def->idle_max));
    SC_TRY(sc_events_init(sim, &made->events, sizeof(scrap_announcer_event), 2 * def->max_queued));
    return sc_system_add(sim, "announcer", &hooks, made);
}

scrap_result scrap_announcer_create(scrap_sim *sim, const scrap_announcer_def *def,
                                    scrap_announcer **announcer) {
    SC_REQUIRE(sim, announcer, "announcer is NULL.");
    *announcer = NULL;
    SC_TRY(SC_BETWEEN_TICKS(sim));
    scrap_announcer_def full = default_def;
    SC_TRY(SC_DEF_READ(sim, def, &full));
    SC_TRY(check_def(sim, &full));
    sc_setup mark = sc_setup_begin(sim);
    scrap_announcer *made = sc_own(sim, sizeof *made);
    if (!made)
        return SCRAP_ERROR_MEMORY;
    made->sim = sim;
    SC_TRY(sc_setup_end(sim, mark, build(made, &full)));
    *announcer = made;
    return SCRAP_OK;
}

uint32_t scrap_announcer_line_count(const scrap_announcer *announcer) {
    return announcer ? announcer->line_count : 0;
}

const char *scrap_announcer_line_name(const scrap_announcer *announcer, uint32_t line) {
    return announcer && line < announcer->line_count ? announcer->lines[line].name : "";
}

const char *scrap_announcer_line_text(const scrap_announcer *announcer, uint32_t line) {
    return announcer && line < announcer->line_count ? announcer->lines[line].text : "";
}

uint32_t scrap_announcer_find_line(const scrap_announcer *announcer, const char *name) {
    for (uint32_t i = 0; announcer && name && i < announcer->line_count; i++)
        if (sc_word_is(name, strlen(name), announcer->lines[i].name))
            return i;
    return SCRAP_NO_LINE;
}

uint32_t scrap_announcer_find_category(const scrap_announcer *announcer, const char *name) {
    return announcer && name ? category_named(announcer, name, strlen(name)) : SCRAP_NO_CATEGORY;
}

uint32_t scrap_announcer_category_line_count(const scrap_announcer *announcer, uint32_t category) {
    return announcer && category < announcer->category_count ? announcer->categories[category].line_count : 0;
}
