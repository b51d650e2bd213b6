/* Reads and writes the data files: splines.csv, enemies.csv and waves.csv. */
#ifndef WICK_FILES_H
#define WICK_FILES_H

#include "rules/content.h"

/* Loads the three files in `folder`. One that is also in `own_folder`, which may be NULL, is read from there
 * instead. Every mistake goes to `log` as "PATH:LINE: cause"; then the result is false and `*content` is as
 * it was. */
bool wick_load_content(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                       wick_content *content);

/* Writes splines.csv into `own_folder`, or into `folder` if that is NULL, all or nothing. It is the file that
 * a load would read, with only the points of the changed splines replaced. */
bool wick_save_splines(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                       const wick_content *content);

#endif
