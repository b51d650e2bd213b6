/** @file
 * A string table from a spreadsheet saved as CSV. Part of scrapcore-files.
 *
 * @code
 * // key,en,zh-Hans,notes
 * // play,Play,开始,The title screen's first button
 * static const char *const languages[] = {"en", "zh-Hans"};
 * scrap_file_def file = scrap_default_file("strings.csv");
 * scrap_string_table_load(&file, languages, 2, &table);
 * @endcode
 */
#ifndef SCRAPCORE_STRING_FILE_H
#define SCRAPCORE_STRING_FILE_H

#include <scrapcore/files.h>
#include <scrapcore/string_table.h>

SCRAP_BEGIN_DECLS

/**
 * Loads the column named "key" and one for each of the `count` languages, of which the first is the
 * fallback and is required. Other columns are notes. A row with the key "@version" states the format, which
 * is 1. The table uses the file def's allocator.
 *
 * These are reported, and the rest loads: a missing language, a row with no key or a repeated one, and a
 * translation with other placeholders than its fallback. SCRAP_ERROR_INCOMPATIBLE for a newer format;
 * otherwise it fails as scrap_table_load() does. On failure `*table` is NULL.
 */
SCRAP_API scrap_result scrap_string_table_load(const scrap_file_def *file, const char *const *languages,
                                               uint32_t count, scrap_string_table **table);

SCRAP_END_DECLS

#endif
