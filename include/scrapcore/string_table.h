/** @file
 * A game's text in several languages, with a fallback language and named placeholders.
 *
 * @code
 * static const char *const languages[] = {"en", "fr"};
 * static const char *const cells[] = {"play", "Play", "Jouer",
 *                                     "wins", "{name} wins", "{name} gagne"};
 * scrap_string_table_def def = scrap_default_string_table();
 * def.languages = languages, def.language_count = 2;
 * def.cells = cells, def.row_count = 2;
 * scrap_string_table_create(&def, &table);
 *
 * uint32_t language = scrap_string_table_match(table, "fr_CA.UTF-8");
 * scrap_string_value winner = {.name = "name", .text = player_name};
 * scrap_string_format(table, language, "wins", &winner, 1, line, sizeof line);
 * @endcode
 *
 * Text is UTF-8. A placeholder is ASCII letters, digits and '_' between braces; "{{" and "}}" give one
 * brace, and any other brace is plain text. A table never changes and is no part of a sim, so threads can
 * share one, and each player of an online game can read their own language. string_file.h loads one.
 */
#ifndef SCRAPCORE_STRING_TABLE_H
#define SCRAPCORE_STRING_TABLE_H

#include <scrapcore/core.h>

SCRAP_BEGIN_DECLS

/** Texts by key and language. What it returns lasts until it is destroyed. */
typedef struct scrap_string_table scrap_string_table;

/** The most languages in a table. */
#define SCRAP_MAX_LANGUAGES 256

/** The most rows in a table. */
#define SCRAP_MAX_STRINGS 1048576

/** How to create a string table. All text is copied. */
typedef struct scrap_string_table_def {
    uint32_t size;           /**< Set by scrap_default_string_table(). */
    uint32_t language_count; /**< 1 to SCRAP_MAX_LANGUAGES. */
    uint32_t row_count;      /**< Up to SCRAP_MAX_STRINGS. */
    uint32_t reserved;       /**< Zero. */
    /** Tags such as "en" and "zh-Hans". Language 0 is the fallback. */
    const char *const *languages;
    /**
     * Row by row: a key, then a text for each language. A NULL or empty text falls back to language 0,
     * and that to the key. A translation has the same placeholders as what it would fall back to.
     */
    const char *const *cells;
    scrap_allocate_fn allocate; /**< NULL, with `release`, for malloc and free. */
    scrap_release_fn release;   /**< Set with `allocate`. */
    void *allocator_user;       /**< Passed to both. */
    scrap_log_fn log;           /**< Receives the reason if creation fails. NULL for none. */
    void *log_user;             /**< Passed to `log`. */
    void *reserved_pointer;     /**< Zero. */
} scrap_string_table_def;

/** What a placeholder stands for. This struct never grows. */
typedef struct scrap_string_value {
    const char *name; /**< The placeholder, without its braces. */
    const char *text; /**< Put in as it is: braces in it mean nothing. NULL puts in `number`. */
    int64_t number;   /**< Written in plain digits. */
} scrap_string_value;

/** Writes the defaults into the first `size` bytes of a def. */
SCRAP_API void scrap_string_table_def_init(scrap_string_table_def *def, size_t size);

/** The default string table def. */
static inline scrap_string_table_def scrap_default_string_table(void) {
    scrap_string_table_def def;
    scrap_string_table_def_init(&def, sizeof def);
    return def;
}

/**
 * Creates a table. SCRAP_ERROR_ARGUMENT for an empty or repeated key, or a translation with other
 * placeholders than its fallback. On failure `*table` is NULL.
 */
SCRAP_API scrap_result scrap_string_table_create(const scrap_string_table_def *def,
                                                 scrap_string_table **table);

/** Frees a table. NULL is ignored. */
SCRAP_API void scrap_string_table_destroy(scrap_string_table *table);

/** The number of languages. */
SCRAP_API uint32_t scrap_string_table_language_count(const scrap_string_table *table);

/** A language's tag, or "" for an index out of range. */
SCRAP_API const char *scrap_string_table_language(const scrap_string_table *table, uint32_t language);

/**
 * The language for a tag or a locale's name, such as "pt-BR" or "zh_CN.UTF-8": the one that shares the
 * most leading parts with it, in any ASCII case, and of those the shortest. 0 if none shares the first.
 */
SCRAP_API uint32_t scrap_string_table_match(const scrap_string_table *table, const char *locale);

/** The number of rows. */
SCRAP_API uint32_t scrap_string_table_row_count(const scrap_string_table *table);

/** A row's key, in the order given, or "" for an index out of range. */
SCRAP_API const char *scrap_string_table_key(const scrap_string_table *table, uint32_t row);

/** True if the language has a text of its own for the key. Keys are compared exactly. */
SCRAP_API bool scrap_string_exists(const scrap_string_table *table, uint32_t language, const char *key);

/**
 * The text in that language, or else in language 0, or else `key` itself, also for a NULL table. Its
 * placeholders and doubled braces are as written. "" for a NULL key.
 */
SCRAP_API const char *scrap_string_text(const scrap_string_table *table, uint32_t language, const char *key);

/**
 * Writes scrap_string_text() with its placeholders filled in, and always a NUL. SCRAP_ERROR_TOO_SMALL if it
 * had to be cut, which happens between characters. SCRAP_ERROR_NOT_FOUND if a placeholder has no value, and
 * so stays as written. `text` must not overlap the key or a value.
 */
SCRAP_API scrap_result scrap_string_format(const scrap_string_table *table, uint32_t language,
                                           const char *key, const scrap_string_value *values,
                                           uint32_t value_count, char *text, size_t capacity);

SCRAP_END_DECLS

#endif
