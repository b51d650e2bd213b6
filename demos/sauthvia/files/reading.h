/* What loading and saving share. */
#ifndef WICK_READING_H
#define WICK_READING_H

#include "files.h"

#include <scrapcore/table_file.h>

enum {
    WICK_FORMAT_VERSION = 1,
    WICK_MAX_FILE_SIZE = 1 << 20,
    WICK_PATH_SIZE = 4096,
    WICK_POINTS_TEXT_SIZE = 20 * WICK_MAX_POINTS
};

/* The columns of splines.csv. */
enum {
    WICK_SPLINE_NAME,
    WICK_SPLINE_POINTS,
    WICK_SPLINE_COLUMNS
};
extern const char *const wick_spline_columns[WICK_SPLINE_COLUMNS];

typedef struct wick_source {
    const char *folder, *own_folder;
    scrap_log_fn log;
    void *user;
} wick_source;

/* The def of the file that a load reads under this name. `path` has WICK_PATH_SIZE bytes. */
scrap_file_def wick_find_file(const wick_source *source, const char *name, char *path);

/* Logs "PATH: cause", and returns false. */
bool wick_refuse(const scrap_file_def *file, const char *cause);

/* Equal but for ASCII case, spaces, '_' and '-', as the names of columns are. */
bool wick_same_name(const char *a, const char *b);

/* Reads "(x y) (x y) ...". Returns NULL, or what is wrong. */
const char *wick_parse_points(const char *text, wick_spline *spline);

/* Writes the same into WICK_POINTS_TEXT_SIZE bytes. */
void wick_format_points(const wick_spline *spline, char *text);

#endif
