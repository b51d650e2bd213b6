/* Reads and writes the data files: splines.csv, enemies.csv and waves.csv. */
#ifndef SAUTH_FILES_H
#define SAUTH_FILES_H

#include "rules/content.h"

/* Loads the three files in `folder`. One that is also in `own_folder`, which may be NULL, is read from there
 * instead. Every mistake goes to `log` as "PATH:LINE: cause"; then the result is false and `*content` is as
 * it was. */
bool sauth_load_content(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                        sauth_content *content);

/* Writes splines.csv into `own_folder`, or into `folder` if that is NULL, all or nothing. It is the file that
 * a load would read, with only the points of the changed splines replaced. */
bool sauth_save_splines(const char *folder, const char *own_folder, scrap_log_fn log, void *user,
                        const sauth_content *content);

#endif
