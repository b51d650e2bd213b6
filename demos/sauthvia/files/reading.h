/* What loading and saving share. */
#ifndef SAUTH_READING_H
#define SAUTH_READING_H

#include "files.h"

#include <scrapcore/table_file.h>

enum {
    SAUTH_FORMAT_VERSION = 1,
    SAUTH_MAX_FILE_SIZE = 1 << 20,
    SAUTH_PATH_SIZE = 4096,
    SAUTH_POINTS_TEXT_SIZE = 20 * SAUTH_MAX_POINTS
};

/* The columns of splines.csv. */
enum {
    SAUTH_SPLINE_NAME,
    SAUTH_SPLINE_POINTS,
    SAUTH_SPLINE_COLUMNS
};
extern const char *const sauth_spline_columns[SAUTH_SPLINE_COLUMNS];

typedef struct sauth_source {
    const char *folder, *own_folder;
    scrap_log_fn log;
    void *user;
} sauth_source;

/* The def of the file that a load reads under this name. `path` has SAUTH_PATH_SIZE bytes. */
scrap_file_def sauth_find_file(const sauth_source *source, const char *name, char *path);

/* Logs "PATH: cause", and returns false. */
bool sauth_refuse(const scrap_file_def *file, const char *cause);

/* Equal but for ASCII case, spaces, '_' and '-', as the names of columns are. */
bool sauth_same_name(const char *a, const char *b);

/* Reads "(x y) (x y) ...". Returns NULL, or what is wrong. */
const char *sauth_parse_points(const char *text, sauth_spline *spline);

/* Writes the same into SAUTH_POINTS_TEXT_SIZE bytes. */
void sauth_format_points(const sauth_spline *spline, char *text);

#endif
