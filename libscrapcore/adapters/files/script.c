/* A table's rows as an announcer's lines. */
#include <scrapcore/script_file.h>

#include "base/hash.h"
#include "show/line_names.h"
#include "table.h"
#include "text.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    FILENAME,
    CUE,
    CATEGORIES,
    FLAGS,
    CONTEXT,
    INFLECTION,
    EFFECT,
    COLUMN_COUNT,
    REQUIRED_COLUMNS = CUE + 1
};

enum {
    MAX_NAME = 64
};

#define LIST_MARKS " ,;|/\t\n"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static const char *const column_names[COLUMN_COUNT] = {"FILENAME", "CUE",        "CATEGORIES", "FLAGS",
                                                       "CONTEXT",  "INFLECTION", "EFFECT"};

/* What a line has beside its scrap_line. */
typedef struct line_origin {
    uint32_t row;
    uint32_t name, categories; /* In the script's strings, which move while it loads. */
} line_origin;

struct scrap_script {
    scf_source source;
    scrap_table *table;
    scf_buffer strings;
    scf_buffer lines;   /* scrap_line */
    scf_buffer origins; /* line_origin */
};

typedef struct row_reader {
    scrap_script *script;
    scrap_script_def def;
    scf_seen names;
    uint32_t row;
} row_reader;

static const scrap_script_def default_def = {.category_size = sizeof(scrap_line_category)};

void scrap_script_def_init(scrap_script_def *def, size_t size) {
    scf_def_init(def, size, &default_def, sizeof default_def);
}

static const char *cell(const row_reader *in, uint32_t column) {
    return scrap_table_text(in->script->table, in->row, column);
}

SC_PRINTF(3) static void report(const row_reader *in, uint32_t column, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    scrap_table_report(in->script->table, in->row, column, cause);
}

/* The first word of a list; of length 0 at its end. */
static scf_span first_word(const char *list) {
    list += strspn(list, LIST_MARKS);
    return (scf_span){list, strcspn(list, LIST_MARKS)};
}

static scf_span next_word(scf_span word) {
    return first_word(word.at + word.length);
}

static int shown_length(scf_span word) {
    return word.length < MAX_NAME ? (int)word.length : MAX_NAME;
}

/* A column called FILENAME invites an extension. */
static bool is_sound_extension(const char *text) {
    static const char *const extensions[] = {".ogg", ".wav", ".mp3", ".flac", ".opus"};
    for (size_t i = 0; i < SC_COUNT_OF(extensions); i++)
        if (sc_word_is(text, strlen(text), extensions[i]))
            return true;
    return false;
}

static bool read_name(row_reader *in, char name[MAX_NAME + 1]) {
    const char *text = cell(in, FILENAME);
    size_t length = strspn(text, NAME_CHARACTERS);
    if (length == 0 || length > MAX_NAME || (text[length] && !is_sound_extension(text + length))) {
        report(in, FILENAME, "it must be 1 to %d letters, digits, '_' or '-', so the row is skipped",
               MAX_NAME);
        return false;
    }
    if (!*cell(in, CUE)) {
        report(in, CUE, "a line needs its words, so the row is skipped");
        return false;
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = sc_mix64(hash + (uint64_t)sc_ascii_lower(text[i]));
    uint32_t *first_line = scf_seen_slot(&in->names, hash);
    if (*first_line) {
        report(in, FILENAME, "line %u already has that name, so the row is skipped", *first_line);
        return false;
    }
    *first_line = scrap_table_line(in->script->table, in->row);
    memcpy(name, text, length);
    name[length] = '\0';
    return true;
}

static const char *category_name(const scrap_script_def *def, uint32_t index) {
    const char *name;
    memcpy(&name, (const char *)def->categories + (size_t)index * def->category_size, sizeof name);
    return name ? name : "";
}

static bool is_category(const row_reader *in, scf_span word) {
    for (uint32_t i = 0; i < in->def.category_count; i++)
        if (sc_word_is(word.at, word.length, category_name(&in->def, i)))
            return true;
    return in->def.category_count == 0;
}

/* Stores the further categories with single spaces between them, and returns where. */
static uint32_t read_categories(const row_reader *in, const char *name) {
    scrap_script *script = in->script;
    size_t start = script->strings.size;
    for (scf_span word = first_word(cell(in, CATEGORIES)); word.length > 0; word = next_word(word)) {
        if (!is_category(in, word)) {
            report(in, CATEGORIES, "the game has no category %.*s", shown_length(word), word.at);
            continue;
        }
        scf_append(&script->source, &script->strings, " ", script->strings.size > start);
        scf_append(&script->source, &script->strings, word.at, word.length);
    }
    scf_span own = {name, sc_category_length(name)};
    if (script->strings.size == start && !is_category(in, own))
        report(in, FILENAME, "the game has no category %.*s, so the line is never picked", shown_length(own),
               own.at);
    scf_append(&script->source, &script->strings, NULL, 1);
    return (uint32_t)start;
}

static uint32_t flag_named(scf_span word) {
    if (scf_same_name(word, scf_span_of("uninterruptible")))
        return SCRAP_LINE_UNINTERRUPTIBLE;
    return scf_same_name(word, scf_span_of("must_play")) ? SCRAP_LINE_MUST_PLAY : 0;
}

static uint32_t read_flags(const row_reader *in) {
    uint32_t flags = 0;
    for (scf_span word = first_word(cell(in, FLAGS)); word.length > 0; word = next_word(word)) {
        scf_span next = next_word(word), two_words = {word.at, (size_t)(next.at - word.at) + next.length};
        if (flag_named(two_words))
            word = two_words;
        if (!flag_named(word))
            report(in, FLAGS, "%.*s is ignored: the flags are uninterruptible and must_play",
                   shown_length(word), word.at);
        flags |= flag_named(word);
    }
    return flags;
}

static float read_seconds(const row_reader *in, const char *name) {
    float seconds = 0;
    if (in->def.clip_length && !in->def.clip_length(in->def.clip_user, name, &seconds))
        report(in, FILENAME, "its clip is missing or unreadable, so the line is a subtitle alone");
    else if (!sc_within(seconds, 0, SC_MAX_LINE_SECONDS))
        report(in, FILENAME, "its clip does not last 0 to %d seconds, so the line is a subtitle alone",
               SC_MAX_LINE_SECONDS);
    else
        return seconds;
    return 0;
}

static void read_row(row_reader *in) {
    scrap_script *script = in->script;
    char name[MAX_NAME + 1];
    if (!read_name(in, name))
        return;
    line_origin origin = {.row = in->row};
    origin.name = scf_append_string(&script->source, &script->strings, name, strlen(name));
    origin.categories = read_categories(in, name);
    scrap_line line = {.text = cell(in, CUE), .flags = read_flags(in)};
    line.seconds = read_seconds(in, name);
    scf_append(&script->source, &script->origins, &origin, sizeof origin);
    scf_append(&script->source, &script->lines, &line, sizeof line);
}

static scrap_result read_lines(row_reader *in) {
    scrap_script *script = in->script;
    uint32_t rows = scrap_table_row_count(script->table);
    if (rows > SC_MAX_LINES)
        return scf_report(&script->source, SCRAP_ERROR_DATA, 0, "it has %u rows, and the limit is %d.", rows,
                          SC_MAX_LINES);
    if (scf_seen_init(&script->source, &in->names, rows))
        for (in->row = 0; in->row < rows; in->row++)
            read_row(in);
    scf_buffer_free(&script->source, &in->names.slots);
    SC_TRY(scf_memory_result(&script->source));

    scrap_line *lines = (void *)script->lines.data;
    const line_origin *origins = (const void *)script->origins.data;
    for (uint32_t i = 0; i < scrap_script_line_count(script); i++) {
        lines[i].name = script->strings.data + origins[i].name;
        lines[i].categories = script->strings.data + origins[i].categories;
    }
    return SCRAP_OK;
}

scrap_result scrap_script_load(const scrap_file_def *file, const scrap_script_def *def,
                               scrap_script **script) {
    if (script)
        *script = NULL;
    scf_source source;
    row_reader in = {.def = default_def};
    SC_TRY(scf_source_init(&source, file));
    SCF_REQUIRE(&source, script, "script is NULL.");
    SC_TRY(scf_def_read(&source, "script", def, &in.def, sizeof in.def));
    SCF_REQUIRE(&source, in.def.category_size >= sizeof(const char *),
                "the script def is not from scrap_default_script().");
    SCF_REQUIRE(&source, in.def.categories || in.def.category_count == 0, "categories is NULL.");
    in.script = scf_object_create(&source, sizeof *in.script);
    if (!in.script)
        return SCRAP_ERROR_MEMORY;
    scrap_result result =
        scrap_table_load(file, column_names, COLUMN_COUNT, REQUIRED_COLUMNS, &in.script->table);
    if (result == SCRAP_OK)
        result = read_lines(&in);
    if (result == SCRAP_OK)
        *script = in.script;
    else
        scrap_script_destroy(in.script);
    return result;
}

void scrap_script_destroy(scrap_script *script) {
    if (!script)
        return;
    scrap_table_destroy(script->table);
    scf_buffer_free(&script->source, &script->strings);
    scf_buffer_free(&script->source, &script->lines);
    scf_buffer_free(&script->source, &script->origins);
    scf_object_destroy(&script->source, sizeof *script);
}

uint32_t scrap_script_line_count(const scrap_script *script) {
    return script ? (uint32_t)(script->lines.size / sizeof(scrap_line)) : 0;
}

const scrap_line *scrap_script_line(const scrap_script *script, uint32_t index) {
    if (!script || index >= scrap_script_line_count(script))
        return NULL;
    return (const scrap_line *)(const void *)script->lines.data + index;
}

void scrap_script_fill(const scrap_script *script, scrap_announcer_def *def) {
    if (!def || def->size < offsetof(scrap_announcer_def, categories))
        return;
    def->lines = scrap_script_line(script, 0);
    def->line_count = scrap_script_line_count(script);
    def->line_size = sizeof(scrap_line);
}

const char *scrap_script_cell(const scrap_script *script, uint32_t index, const char *column) {
    if (!scrap_script_line(script, index))
        return "";
    const line_origin *origins = (const void *)script->origins.data;
    return scrap_table_text(script->table, origins[index].row,
                            scrap_table_find_column(script->table, column));
}

uint32_t scrap_script_problem_count(const scrap_script *script) {
    return script ? scrap_table_problem_count(script->table) : 0;
}
