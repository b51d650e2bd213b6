/** @file
 * An announcer's lines from a spreadsheet saved as CSV. Part of scrapcore-files.
 *
 * @code
 * scrap_file_def file = scrap_default_file("voice/script.csv");
 * scrap_script_def def = scrap_default_script();
 * def.clip_length = measure_clip;
 * scrap_script_load(&file, &def, &script);
 *
 * scrap_announcer_def announcer_def = scrap_default_announcer();
 * scrap_script_fill(script, &announcer_def);
 * @endcode
 *
 * FILENAME and CUE are required. CONTEXT, INFLECTION and EFFECT are notes for people. CATEGORIES lists
 * further categories, and FLAGS may hold `uninterruptible` and `must_play`.
 */
#ifndef SCRAPCORE_SCRIPT_FILE_H
#define SCRAPCORE_SCRIPT_FILE_H

#include <scrapcore/announcer.h>
#include <scrapcore/files.h>

SCRAP_BEGIN_DECLS

/** A loaded script. */
typedef struct scrap_script scrap_script;

/**
 * Sets `*seconds` to the length of a clip, or returns false if it is missing. `name` has only letters,
 * digits, '_' and '-', so it is safe in a path.
 */
typedef bool (*scrap_clip_length_fn)(void *user, const char *name, float *seconds);

/** How to load a script. */
typedef struct scrap_script_def {
    uint32_t size;           /**< Set by scrap_default_script(). */
    uint32_t category_size;  /**< Set by scrap_default_script(). */
    uint32_t category_count; /**< Entries in `categories`. */
    uint32_t reserved;       /**< Zero. */
    /** Optional: the game's categories, so that a mistyped one is reported. */
    const scrap_line_category *categories;
    /** A line whose clip is missing is reported, and kept as a subtitle. NULL if no line has a clip. */
    scrap_clip_length_fn clip_length;
    void *clip_user;        /**< Passed to it. */
    void *reserved_pointer; /**< Zero. */
} scrap_script_def;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_script_def_init(scrap_script_def *def, size_t size);

/** The default script def. */
static inline scrap_script_def scrap_default_script(void) {
    scrap_script_def def;
    scrap_script_def_init(&def, sizeof def);
    def.category_size = sizeof(scrap_line_category);
    return def;
}

/** Loads a script. A bad row is reported and the others load. It fails as scrap_table_load() does. */
SCRAP_API scrap_result scrap_script_load(const scrap_file_def *file, const scrap_script_def *def,
                                         scrap_script **script);

/** Frees a script. NULL is ignored. An announcer made from it keeps its own copy. */
SCRAP_API void scrap_script_destroy(scrap_script *script);

/** Points a def's `lines`, `line_count` and `line_size` at the script. A NULL script has no lines. */
SCRAP_API void scrap_script_fill(const scrap_script *script, scrap_announcer_def *def);

/** The number of lines. */
SCRAP_API uint32_t scrap_script_line_count(const scrap_script *script);

/** A line, or NULL for an index out of range. It lasts as long as the script. */
SCRAP_API const scrap_line *scrap_script_line(const scrap_script *script, uint32_t index);

/** A line's cell in any column, such as "EFFECT", or "". */
SCRAP_API const char *scrap_script_cell(const scrap_script *script, uint32_t index, const char *column);

/** The number of problems that loading reported. */
SCRAP_API uint32_t scrap_script_problem_count(const scrap_script *script);

SCRAP_END_DECLS

#endif
