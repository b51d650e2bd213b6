/** @file
 * Settings and profiles in INI files that people may edit. Part of scrapcore-files.
 *
 * @code
 * scrap_file_def file = scrap_default_file(path);
 * scrap_settings *settings;
 * scrap_settings_load(&file, 1, &settings);
 * float music = scrap_settings_float(settings, "audio", "music", 0.8f, 0, 1);
 * scrap_settings_set_float(settings, "audio", "music", 0.5f);
 * scrap_settings_save(settings);
 * scrap_settings_destroy(settings);
 * @endcode
 *
 * A getter returns `fallback` for a missing key or NULL settings, and for a bad value, which it reports
 * once. In names, ASCII case, spaces, '_' and '-' do not count. The format version is the key `version`
 * of the section `file`. A key and its value fit in 190 bytes, and a section's name in 48.
 */
#ifndef SCRAPCORE_SETTINGS_FILE_H
#define SCRAPCORE_SETTINGS_FILE_H

#include <scrapcore/files.h>

SCRAP_BEGIN_DECLS

/** A loaded settings file. */
typedef struct scrap_settings scrap_settings;

/**
 * Loads a file for a program whose format is at `version` (1 or more). A missing file is empty, and a
 * broken line is reported and skipped; both are SCRAP_OK. With no path, or with `text`, it lives in memory.
 *
 * These results are reported and still give usable settings, which cannot be saved over that file:
 * SCRAP_ERROR_INCOMPATIBLE for a newer version, whose values can be read, and SCRAP_ERROR_IO or
 * SCRAP_ERROR_DATA for a file that cannot be read. After any other failure `*settings` is NULL.
 */
SCRAP_API scrap_result scrap_settings_load(const scrap_file_def *file, uint32_t version,
                                           scrap_settings **settings);

/** Frees the settings without saving. NULL is ignored. */
SCRAP_API void scrap_settings_destroy(scrap_settings *settings);

/**
 * Writes the changes and the format version, as scrap_file_replace() does. It reads the file again first
 * and changes only the lines of changed keys, so comments, unknown keys and edits made meanwhile stay.
 * A newer or unreadable file is refused as by scrap_settings_load(). After a failure the changes wait for
 * the next save. Settings in memory alone write nothing, and succeed.
 */
SCRAP_API scrap_result scrap_settings_save(scrap_settings *settings);

/** The version that the file had when loaded, for migrations. 0 if there was no file or it had none. */
SCRAP_API uint32_t scrap_settings_version(const scrap_settings *settings);

/** The number of problems reported so far. */
SCRAP_API uint32_t scrap_settings_problem_count(const scrap_settings *settings);

/** True if the key has a line, whatever its value. */
SCRAP_API bool scrap_settings_has(const scrap_settings *settings, const char *section, const char *key);

/** The name of key number `index` of a section, or NULL past the last. It lasts as text does. */
SCRAP_API const char *scrap_settings_key(const scrap_settings *settings, const char *section, uint32_t index);

/** A whole number from `min` to `max`. */
SCRAP_API int64_t scrap_settings_int(scrap_settings *settings, const char *section, const char *key,
                                     int64_t fallback, int64_t min, int64_t max);

/** A number from `min` to `max`, with a decimal point or comma, or a percentage. */
SCRAP_API float scrap_settings_float(scrap_settings *settings, const char *section, const char *key,
                                     float fallback, float min, float max);

/** true, yes, on or 1, and false, no, off or 0. */
SCRAP_API bool scrap_settings_bool(scrap_settings *settings, const char *section, const char *key,
                                   bool fallback);

/** The index of the value among `count` names. Store one with scrap_settings_set_text(). */
SCRAP_API uint32_t scrap_settings_choice(scrap_settings *settings, const char *section, const char *key,
                                         uint32_t fallback, const char *const *names, uint32_t count);

/** Text, without any quotes around it. It lasts until the next set, remove, save or destroy. */
SCRAP_API const char *scrap_settings_text(scrap_settings *settings, const char *section, const char *key,
                                          const char *fallback);

/** Reports a value that the caller cannot use, as `PATH:LINE: [section] key is "text"; cause`. */
SCRAP_API void scrap_settings_report(scrap_settings *settings, const char *section, const char *key,
                                     const char *cause);

/**
 * Sets a value, to be written by the next save. An equal value changes nothing, and a value that was
 * reported as bad stays in the file as a comment. Names have no padding and none of `[]=:;#`.
 */
SCRAP_API scrap_result scrap_settings_set_int(scrap_settings *settings, const char *section, const char *key,
                                              int64_t value);

/** The same for a finite number, which reads back exactly. */
SCRAP_API scrap_result scrap_settings_set_float(scrap_settings *settings, const char *section,
                                                const char *key, float value);

/** The same for a truth value. */
SCRAP_API scrap_result scrap_settings_set_bool(scrap_settings *settings, const char *section, const char *key,
                                               bool value);

/** The same for one line of UTF-8, which is quoted if it needs to be. */
SCRAP_API scrap_result scrap_settings_set_text(scrap_settings *settings, const char *section, const char *key,
                                               const char *value);

/** Removes a key, if it is there. */
SCRAP_API scrap_result scrap_settings_remove(scrap_settings *settings, const char *section, const char *key);

SCRAP_END_DECLS

#endif
