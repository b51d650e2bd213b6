/* Reads the levels that people edit. It needs scrapcore-files. */
#ifndef HELL_LEVEL_FILE_H
#define HELL_LEVEL_FILE_H

#include "rules/level.h"

#include <scrapcore/files.h>

/* Each problem goes to the file's logger as "PATH:LINE: cause". After any, the level is empty. */
scrap_result hell_level_load(const scrap_file_def *file, hell_level *level);
void hell_level_free(hell_level *level);

/* Loads every level from a folder. One that has a problem is reported and the built-in one takes its place.
 * Returns how many did. */
uint32_t hell_content_load(const char *folder, scrap_log_fn log, void *log_user, hell_content *content);
void hell_content_free(hell_content *content);

#endif
